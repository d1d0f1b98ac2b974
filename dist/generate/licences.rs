//! The licences of the crates and fonts that are built into the programs, from the crates' own files.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde::Deserialize;

use crate::Result;

const PREFACE: &str = "\
Culica is built with Rust's standard library (MIT OR Apache-2.0) and the crates listed here, none of them changed.
Each line names a crate's licence, its authors and where its source is. The licence files of the crates, and of the
fonts in them, follow the list. A crate that has no such file is under the standard text of the licence that it names.
";

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    authors: Vec<String>,
    repository: Option<String>,
    /// Our own packages have none.
    source: Option<String>,
    manifest_path: PathBuf,
}

pub fn text(target: &str) -> Result<String> {
    // The metadata also lists what only builds or tests the programs, and the tree does not.
    let tree =
        cargo(&["tree", "--package=culica", "--edges=normal,no-proc-macro", "--prefix=none", "--target", target])?;
    let built_in: BTreeSet<&str> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata: Metadata =
        serde_json::from_str(&cargo(&["metadata", "--format-version=1", "--filter-platform", target])?)?;

    let mut text = format!("{PREFACE}\n");
    let mut places_by_licence = BTreeMap::<String, Vec<String>>::new();
    for package in metadata.packages {
        let title = format!("{} v{}", package.name, package.version);
        if package.source.is_none() || !built_in.contains(&*title) {
            continue;
        }
        let licence = package.license.ok_or_else(|| format!("{title} names no licence"))?;
        let facts: Vec<_> = [licence].into_iter().chain(package.authors).chain(package.repository).collect();
        writeln!(text, "{title}: {}", facts.join("; "))?;
        for file in licence_files(&package.manifest_path.with_file_name(""))? {
            let licence = String::from_utf8_lossy(&fs::read(&file)?).replace("\r\n", "\n");
            let place = format!("{title}, {}", file.file_name().unwrap_or_default().display());
            places_by_licence.entry(licence.trim_matches('\n').to_owned()).or_default().push(place);
        }
    }
    let rule = "=".repeat(80);
    for (licence, places) in places_by_licence {
        writeln!(text, "\n{rule}\n{}\n{rule}\n\n{licence}", places.join("\n"))?;
    }
    Ok(text)
}

fn licence_files(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let mut files = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_licence = ["licen", "copying", "copyright", "notice"].iter().any(|word| name.contains(word));
        if path.is_dir() {
            files.extend(licence_files(&path)?);
        } else if (is_licence && !name.ends_with(".rs")) || (folder.ends_with("fonts") && name.ends_with(".txt")) {
            files.insert(path);
        }
    }
    Ok(files)
}

fn cargo(arguments: &[&str]) -> Result<String> {
    let mut command = Command::new(env!("CARGO"));
    command.args(arguments).args(["--locked", "--color=never"]).current_dir(env!("CARGO_MANIFEST_DIR"));
    let output = command.stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("cargo {} failed", arguments.join(" ")).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
