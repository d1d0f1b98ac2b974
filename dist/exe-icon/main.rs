//! `exe-icon ICO EXE` puts an icon into a linked program, so that building needs no resource compiler.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [icon, program] = &arguments[..] else { return Err("usage: exe-icon ICO EXE".into()) };
    let mut image = editpe::Image::parse_file(program)?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(std::fs::read(icon)?)?;
    image.set_resource_directory(resources)?;
    Ok(image.write_file(program)?)
}
