//! Saving when things go wrong: a killed process, a full disk, a folder that cannot be written.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, fs, thread};

use culica::record::{Game, NodeId, read_culica, write_culica};
use culica::storage::{Folders, GameFile, GameStore, Saver};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tempfile::tempdir;

use crate::common::{assert_says, game, moves};

/// Set for a test that this program runs again, as a process of its own, in this home.
const CHILD_HOME: &str = "CULICA_TEST_CHILD_HOME";
const PATIENCE: Duration = Duration::from_secs(60);

fn as_child<'a>(command: &'a mut Command, test: &str, home: &Path) -> &'a mut Command {
    command.args(["--exact", test, "--nocapture"]).env(CHILD_HOME, home).stdout(Stdio::piped())
}

/// A game whose file takes a while to write.
fn bulky(text: &str) -> Game {
    let mut game = game(text);
    game.notes_mut(NodeId::START).comment = text.repeat(20_000);
    game
}

fn saved(home: &Path, game: &Game) -> GameFile {
    let file = GameStore::new(&Folders::at(home)).create(game);
    file.save(&Saver::new(|| {}), game);
    file
}

#[test]
fn a_process_killed_while_it_saves_leaves_the_old_game_or_the_new() {
    let versions = [bulky("b3"), bulky("b3 a4")];
    if let Some(home) = env::var_os(CHILD_HOME) {
        let (mut opened, saver) = (GameStore::new(&Folders::at(home)).resume().unwrap().unwrap(), Saver::new(|| {}));
        // As the window does once it has drawn the game.
        drop(opened.marker.take());
        for version in versions.iter().cycle().skip(opened.game.move_count()).take(10_000) {
            opened.file.save(&saver, version);
            println!("saving");
            saver.flush();
        }
        return;
    }
    let home = tempdir().unwrap();
    let path = saved(home.path(), &versions[0]).path().to_owned();
    let texts = versions.each_ref().map(|version| write_culica(version).unwrap());
    let (mut rng, mut seen) = (Xoshiro256PlusPlus::seed_from_u64(1), [0; 2]);
    for _ in 0..200 {
        let test = "saving::a_process_killed_while_it_saves_leaves_the_old_game_or_the_new";
        let mut child = as_child(&mut Command::new(env::current_exe().unwrap()), test, home.path()).spawn().unwrap();
        let mut said = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert!(said.by_ref().filter(|line| line.ends_with("saving")).nth(rng.random_range(0..3)).is_some());
        thread::sleep(Duration::from_micros(rng.random_range(0..3000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let found = write_culica(&read_culica(&path).unwrap()).unwrap();
        seen[texts.iter().position(|text| *text == found).expect("one of the two games")] += 1;
    }
    assert!(seen.iter().all(|&times| times > 0), "{seen:?}");
    assert_eq!(GameStore::new(&Folders::at(home.path())).list().len(), 1, "a dead process's claim forced a copy");
}

/// A limit on the size of files fails a write part of the way through, as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk_gives_a_notice_and_leaves_the_earlier_file() {
    if let Some(home) = env::var_os(CHILD_HOME) {
        let (opened, saver) = (GameStore::new(&Folders::at(home)).resume().unwrap().unwrap(), Saver::new(|| {}));
        opened.file.save(&saver, &bulky("b3 a4"));
        saver.flush();
        return println!("{}", saver.failure().unwrap());
    }
    let home = tempdir().unwrap();
    let path = saved(home.path(), &game("b3")).path().to_owned();
    let mut limited = Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 8; exec \"$0\" \"$@\""]).arg(env::current_exe().unwrap());
    let test = "saving::a_full_disk_gives_a_notice_and_leaves_the_earlier_file";
    let said = as_child(&mut limited, test, home.path()).output().unwrap().stdout;
    assert_says(&String::from_utf8_lossy(&said), &format!("{} could not be saved: ", path.display()));
    assert_eq!(moves(&read_culica(&path).unwrap()), "b1-b3");
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1, "a part of a file was left");
}

#[cfg(unix)]
#[test]
fn in_a_read_only_folder_the_notice_lasts_until_the_latest_game_is_saved() {
    let home = tempdir().unwrap();
    let file = saved(home.path(), &game("b3"));
    // The file is protected along with its folder, as `chmod -R` would do, since a folder alone does not stop root.
    let protected =
        [file.path(), file.path().parent().unwrap()].map(|path| (path, path.metadata().unwrap().permissions()));
    for (path, mut permissions) in protected.clone() {
        permissions.set_readonly(true);
        fs::set_permissions(path, permissions).unwrap();
    }
    let (wake, woken) = mpsc::channel();
    let saver = Saver::new(move || _ = wake.send(()));
    for text in ["b3 a4", "b3 a4 c3"] {
        file.save(&saver, &game(text));
        saver.flush();
        assert_says(&saver.failure().unwrap(), "could not be saved");
        assert_eq!(moves(&read_culica(file.path()).unwrap()), "b1-b3");
    }
    protected.into_iter().for_each(|(path, permissions)| fs::set_permissions(path, permissions).unwrap());
    while saver.failure().is_some() {
        woken.recv_timeout(PATIENCE).unwrap();
    }
    assert_eq!(moves(&read_culica(file.path()).unwrap()), "b1-b3 a6-a4 c1-c3");
}

#[test]
fn with_no_folder_to_be_had_the_game_can_still_be_opened_again() {
    let home = tempfile::NamedTempFile::new().unwrap();
    let (game_store, saver) = (GameStore::new(&Folders::at(home.path())), Saver::new(|| {}));
    let file = game_store.create(&game("b3"));
    file.save(&saver, &game("b3"));
    saver.flush();
    assert_says(&saver.failure().unwrap(), "could not be saved");
    assert_eq!(moves(&game_store.open(file.path()).unwrap().game), "b1-b3");
}

#[test]
fn saving_does_not_wait_for_the_disk_and_the_last_word_stands() {
    let home = tempdir().unwrap();
    let (saver, path) = (Saver::new(|| {}), home.path().join("file"));
    let (release, held) = mpsc::channel::<()>();
    saver.save(home.path().join("slow"), move || Ok(format!("{:?}", held.recv_timeout(PATIENCE))));
    (1..=100).for_each(|number| saver.save(path.clone(), move || Ok(number.to_string())));
    assert!(!path.exists());
    drop((release, saver));
    assert_eq!(fs::read_to_string(path).unwrap(), "100");
}

#[cfg(unix)]
#[test]
fn a_write_follows_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let home = tempdir().unwrap();
    let [file, link] = ["file", "link"].map(|name| home.path().join(name));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    culica::storage::write_atomically(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(
        (fs::read(&file).unwrap(), file.metadata().unwrap().permissions().mode() & 0o777),
        (b"new".into(), 0o640)
    );
}
