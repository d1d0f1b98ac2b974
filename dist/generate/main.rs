//! `generate TARGET FOLDER` writes the files that packages derive from the sources: manual pages, shell completions,
//! icons, and the licences of what is built in for that target.

mod icons;
mod licences;

use std::fs;
use std::path::Path;

use clap_complete::Shell;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [target, folder] = &arguments[..] else { return Err("usage: generate TARGET FOLDER".into()) };
    let folder = Path::new(folder);
    let [man, completions, icons] = ["man", "completions", "icons"].map(|name| folder.join(name));
    [&man, &completions, &icons].into_iter().try_for_each(fs::create_dir_all)?;

    for mut command in [culica::ui::command_line(), culica::cli::command()] {
        clap_mangen::generate_to(command.clone(), &man)?;
        let name = command.get_name().to_owned();
        for shell in [Shell::Bash, Shell::Fish, Shell::PowerShell, Shell::Zsh] {
            clap_complete::generate_to(shell, &mut command, &name, &completions)?;
        }
    }
    icons::write(&icons)?;
    Ok(fs::write(folder.join("THIRD-PARTY-LICENSES.txt"), licences::text(target)?)?)
}
