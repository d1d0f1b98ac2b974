//! Imports go one way, and only the window knows egui.

use std::path::{Path, PathBuf};

/// A layer may use only those in later groups. The layers of one group may not use each other.
///
/// The server is a front end with no program of its own, so the other two stand above it, and each starts it.
const LAYERS: [&[&str]; 8] = [
    &["ui", "cli"],
    &["server", "tools"],
    &["app"],
    &["storage"],
    &["content"],
    &["record", "print"],
    &["scene"],
    &["locale"],
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// The first names after each `crate::`, those in a group of braces included.
fn used_layers(code: &str) -> Vec<&str> {
    let name = |text: &'_ str| text.trim_start().find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    let firsts = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    firsts.map(|text| &text.trim_start()[..name(text).min(text.trim_start().len())]).collect()
}

#[test]
fn imports_point_down_the_list() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let rank = |layer: &str| LAYERS.iter().position(|group| group.contains(&layer));
    let folders = std::fs::read_dir(&src)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_dir() && !path.ends_with("bin"));
    let mut imports = 0;
    for folder in folders {
        let layer = folder.file_name().unwrap().to_str().unwrap();
        let own = rank(layer).unwrap_or_else(|| panic!("{layer} is not in the list of layers"));
        for path in sources(&folder) {
            let text = std::fs::read_to_string(&path).unwrap();
            let code: String = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            assert!(
                layer == "ui" || !code.contains("egui") && !code.contains("eframe"),
                "{} knows egui",
                path.display()
            );
            for used in used_layers(&code).into_iter().filter(|&used| used != layer) {
                assert!(rank(used).is_none_or(|rank| rank > own), "{} uses {used}", path.display());
                imports += 1;
            }
        }
    }
    assert!(imports > 100, "the imports were not found");
}

/// The programs give a `Hub` to `Server::start`, and that is all that passes between them and the server.
#[test]
fn the_server_has_no_way_to_a_hidden_rack() {
    let server = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/server");
    assert!(!std::fs::read_to_string(server.join("mod.rs")).unwrap().contains("pub mod"));
    for path in sources(&server) {
        let code = std::fs::read_to_string(&path).unwrap();
        for name in ["crate::record", "crate::storage", "GameController", "DeviceSeats"] {
            assert!(!code.contains(name), "{} uses {name}", path.display());
        }
    }
}
