//! The icon as each platform wants it. ICO and ICNS are each a short header round PNG files.

use std::fs;
use std::path::Path;

use resvg::tiny_skia::{IntSize, Pixmap};

use crate::Result;

const SIDES: [u32; 7] = [16, 24, 32, 48, 64, 128, 256];

/// The kinds of ICNS entry that hold a PNG, and their sides in pixels.
const ICNS_ENTRIES: [(&[u8; 4], u32); 8] = [
    (b"ic11", 32),
    (b"ic12", 64),
    (b"ic07", 128),
    (b"ic08", 256),
    (b"ic13", 256),
    (b"ic09", 512),
    (b"ic14", 512),
    (b"ic10", 1024),
];

pub fn write(folder: &Path) -> Result<()> {
    for side in SIDES {
        fs::write(folder.join(format!("{side}x{side}.png")), png(side)?)?;
    }
    fs::write(folder.join("culica.ico"), ico()?)?;
    Ok(fs::write(folder.join("culica.icns"), icns()?)?)
}

fn png(side: u32) -> Result<Vec<u8>> {
    let pixels = culica::scene::icon(side as usize).pixels;
    let pixmap = IntSize::from_wh(side, side).and_then(|size| Pixmap::from_vec(pixels, size));
    Ok(pixmap.ok_or("the icon is not of the size asked for")?.encode_png()?)
}

fn ico() -> Result<Vec<u8>> {
    let mut header = [0, 1, SIDES.len() as u16].map(u16::to_le_bytes).concat();
    let (first_image, mut images) = (header.len() + 16 * SIDES.len(), Vec::new());
    for side in SIDES {
        let image = png(side)?;
        // The width and height, where 0 means 256; no palette; one plane; 32 bits a pixel.
        header.extend([side as u8, side as u8, 0, 0, 1, 0, 32, 0]);
        header.extend((image.len() as u32).to_le_bytes());
        header.extend(((first_image + images.len()) as u32).to_le_bytes());
        images.extend(image);
    }
    Ok([header, images].concat())
}

fn icns() -> Result<Vec<u8>> {
    let block = |kind: &[u8; 4], body: &[u8]| [kind, &(body.len() as u32 + 8).to_be_bytes(), body].concat();
    let entries: Result<Vec<_>> = ICNS_ENTRIES.iter().map(|&(kind, side)| Ok(block(kind, &png(side)?))).collect();
    Ok(block(b"icns", &entries?.concat()))
}
