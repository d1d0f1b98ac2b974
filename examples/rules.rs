//! Writes `docs/rules.md` and its diagrams from the data that the window's rules reference shows.

use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    fs::create_dir_all(docs.join("rules"))?;
    culica::app::lessons::manual::files().into_iter().try_for_each(|(path, text)| fs::write(docs.join(path), text))
}
