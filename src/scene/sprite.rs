//! The small pictures that a board uses many times over. An SVG defines each once, and the window caches its pixels.

use resvg::{tiny_skia, usvg};

use super::art::{SHARED_DEFS, face_down_peg};
use super::{Figure, Icon, PegArt, PieceSet, Rgba};

/// A picture in a square box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    /// A peg seen from above, with its shadow.
    Peg(PegArt, PieceSet),
    /// The top of a peg that stands on the solid.
    PegTop(PegArt, PieceSet),
    /// A chessman or a peg on paper.
    Printed(PegArt),
    /// A chessman as small as a letter.
    Figurine(PegArt),
    /// A slice of the thickness of a chessman on the solid.
    Silhouette(Figure, Rgba),
    /// An empty place on CuBar's cube, with its slot along x.
    Socket,
    /// The grain of three by three wooden squares, which runs along x in the middle one.
    Grain,
    /// A soft round light or shadow.
    Glow(Rgba),
    /// A white disc, to be tinted. It leaves a margin for its smoothed edge.
    Disc,
    /// A peg whose colour cannot be seen.
    FaceDownPeg,
    /// The white ring round a peg that can still be lifted.
    Halo,
    Star,
    Sparkle,
    /// For a winner's picture.
    Crown,
    Icon(Icon),
}

/// A picture, as premultiplied RGBA.
pub struct Raster {
    /// The width and the height.
    pub size: [usize; 2],
    pub pixels: Vec<u8>,
}

impl Sprite {
    /// How much of its box [`Sprite::Disc`] spans.
    pub const DISC_SHARE: f32 = 0.88;

    pub fn rasterise(self, size: [usize; 2]) -> Raster {
        rasterise(&self.svg(), size)
    }

    /// As an SVG document of its own.
    pub fn svg(self) -> String {
        let elements = self.elements();
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><defs>{SHARED_DEFS}</defs>{elements}</svg>"#
        )
    }

    /// Its name in an SVG. It is the same in every document, since a page may hold several.
    pub(super) fn id(self) -> String {
        let peg = |art: PegArt, set: PieceSet| format!("{}-{set:?}", art.name().replace(' ', "-"));
        match self {
            Sprite::Peg(art, set) => format!("peg-{}", peg(art, set)),
            Sprite::PegTop(art, set) => format!("top-{}", peg(art, set)),
            Sprite::Printed(art) => format!("printed-{}", art.name().replace(' ', "-")),
            Sprite::Figurine(art) => format!("figurine-{}", art.name().replace(' ', "-")),
            Sprite::Silhouette(figure, colour) => format!("{figure:?}-{}", &colour.css()[1..]),
            Sprite::Glow(colour) => format!("glow-{}", &colour.css()[1..]),
            Sprite::Star => "goal".to_owned(),
            Sprite::Icon(icon) => format!("icon-{icon:?}"),
            Sprite::Socket
            | Sprite::Grain
            | Sprite::Disc
            | Sprite::FaceDownPeg
            | Sprite::Halo
            | Sprite::Sparkle
            | Sprite::Crown => {
                format!("{self:?}")
            }
        }
        .to_lowercase()
    }

    /// SVG elements in a box of 100.
    pub(super) fn elements(self) -> String {
        match self {
            Sprite::Peg(art, set) => art.shadow(set) + &art.top(set),
            Sprite::PegTop(art, set) => art.top(set),
            Sprite::Printed(art) => art.printed(),
Sprite::Figurine(art) => art.figurine(),
            Sprite::Silhouette(figure, colour) => figure.silhouette(colour),
            Sprite::Glow(colour) => {
                let (id, colour) = (self.id(), colour.css());
                let stop = |offset, opacity| format!(r#"<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>"#);
                let stops = [stop(0.3, 1.0), stop(0.6, 0.62), stop(0.85, 0.14), stop(1.0, 0.0)].concat();
                format!(r#"<radialGradient id="{id}-fade">{stops}</radialGradient><circle cx="50" cy="50" r="50" fill="url(#{id}-fade)"/>"#)
            }
            Sprite::Socket => concat!(
                r##"<rect x="4" y="4" width="92" height="92" rx="13" fill="#fff" fill-opacity=".085" stroke="#000" stroke-opacity=".35" stroke-width="2"/>"##,
                r##"<rect x="8" y="8" width="84" height="84" rx="10" fill="none" stroke="#fff" stroke-opacity=".04" stroke-width="4"/>"##,
                r##"<rect x="23" y="42" width="54" height="16" rx="8" fill="#08080a" stroke="#fff" stroke-opacity=".16" stroke-width="2.5"/>"##,
            )
            .to_owned(),
            Sprite::Icon(icon) => icon.element(),
            Sprite::Grain => grain(),
            Sprite::FaceDownPeg => face_down_peg(),
            Sprite::Disc => format!(r##"<circle cx="50" cy="50" r="{}" fill="#fff"/>"##, 50.0 * Sprite::DISC_SHARE),
            Sprite::Halo => {
                r##"<circle cx="50" cy="50" r="42.5" fill="none" stroke="#fff" stroke-width="6"/>"##.to_owned()
            }
            Sprite::Crown => concat!(
                r##"<g fill="#ffcf3d" stroke="#6b4600" stroke-width="4" stroke-linejoin="round"><path d="M19 78 10 36l23 18 17-30 17 30 23-18-9 42z"/>"##,
                r##"<circle cx="10" cy="33" r="7"/><circle cx="50" cy="21" r="7"/><circle cx="90" cy="33" r="7"/><path d="M18 72h64v12H18z" fill="#f0a91c"/></g>"##,
            )
            .to_owned(),
            Sprite::Star => {
                r##"<use href="#star" transform="translate(50 53) scale(3.2)" fill="#ffcf3d" stroke="#5c3d00" stroke-width="1.3"/>"##.to_owned()
            }
            Sprite::Sparkle => {
                r##"<path d="M50 2q6 42 48 48-42 6-48 48-6-42-48-48 42-6 48-48z" fill="#fff3b8" stroke="#d99a00" stroke-width="4"/>"##.to_owned()
            }
        }
    }
}

/// Each square is a veneer laid across its neighbours, and mirrored so that no two in a row are alike.
fn grain() -> String {
    let veneer = concat!(
        r##"<defs><g id="veneer" fill="none" stroke="#6b3d12"><path d="M-50-38q30 5 55 1t45 2M-50 4q20-7 48-3t52-4M-50 33q35 6 60 0t40 3" stroke-width="7" stroke-opacity=".045"/>"##,
        r##"<path d="M-50-45q40 3 100 0M-50-27q25 5 52 1t48 1M-50-17q30 1 50-3t50 0M-50-6q22-6 50-3t50-3M-50 15q20-6 45-2t55-3M-50 23q30 2 55-1t45 2M-50 43q45 4 100 1" stroke-width="1.3" stroke-opacity=".085"/></g></defs>"##,
    );
    let square = |index: usize| {
        let [x, y] = [index % 3, index / 3].map(|cell| 100 * cell + 50);
        let mirror = ["1 1", "-1 1", "1 -1", "-1 -1"][index / 2 % 4];
        let turn = 90 * (index % 2);
        format!(r##"<use href="#veneer" transform="translate({x} {y}) rotate({turn}) scale({mirror})"/>"##)
    };
    format!(r#"{veneer}<g transform="scale(.3333)">{}</g>"#, (0..9).map(square).collect::<String>())
}

/// The app's icon.
pub fn icon(side: usize) -> Raster {
    rasterise(include_str!("../../assets/icon.svg"), [side; 2])
}

fn rasterise(svg: &str, size: [usize; 2]) -> Raster {
    let size = size.map(|side| side.max(1));
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())
        .expect("our own art is valid SVG");
    let mut pixmap = tiny_skia::Pixmap::new(size[0] as u32, size[1] as u32).expect("neither side is zero");
    let [across, down] = size.map(|side| side as f32 / tree.size().width());
    resvg::render(&tree, tiny_skia::Transform::from_scale(across, down), &mut pixmap.as_mut());
    Raster { size, pixels: pixmap.take() }
}
