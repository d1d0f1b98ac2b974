//! `culica-cli host`: its links, its errors, and stopping and resuming.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::{SocketAddr, TcpListener};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use culica::record::{read_culica, write_culica};
use serde_json::json;

use crate::client::{Device, try_to_join};
use crate::play::CUBAR;
use crate::table::game;

struct Host {
    child: Child,
    lines: Vec<String>,
}

fn command(home: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_culica-cli"));
    command.arg("host").args(args).current_dir(home).env("CULICA_HOME", home).env("CULICA_LOOPBACK_ONLY", "1");
    command
}

impl Host {
    fn start(home: &Path, args: &[&str]) -> Host {
        let mut child = command(home, args).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut lines = Vec::new();
        for line in BufReader::new(child.stdout.take().unwrap()).lines() {
            lines.push(line.unwrap());
            if lines.last().unwrap().starts_with("watch ") {
                break;
            }
        }
        Host { child, lines }
    }

    fn link(&self, label: &str) -> (SocketAddr, &str) {
        let link = self.lines.iter().find_map(|line| line.strip_prefix(&format!("{label} http://"))).unwrap();
        let (address, invitation) = link.split_once("/#").unwrap();
        (address.parse().unwrap(), invitation)
    }

    fn join(&self, label: &str) -> Device {
        let (address, invitation) = self.link(label);
        Device::join(address, invitation)
    }

    fn stop(mut self, signal: &str) -> Vec<String> {
        let script = format!("kill -{signal} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
        assert!(self.child.wait().unwrap().success());
        std::mem::take(&mut self.lines)
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn saved_games(home: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(home.join("games")).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().unwrap() == "culica").collect()
}

#[test]
fn it_prints_a_link_for_each_person_and_the_computer_plays() {
    let home = tempfile::tempdir().unwrap();
    let host = Host::start(home.path(), &["cuchess", "--computer", "1:1"]);
    assert_eq!(host.lines.len(), 2);
    assert!(host.lines[0].starts_with("seat 2 http://127.0.0.1:"), "{:?}", host.lines);
    host.join("seat 2").listen().view_where(|view| view["to_move"] == 2);
    assert_eq!(saved_games(home.path()).len(), 1);
}

#[test]
fn wrong_arguments_and_a_port_in_use_are_clear_errors() {
    let home = tempfile::tempdir().unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let cases = [
        (["--listen", &address], 1, "is in use"),
        (["--listen", "nowhere"], 2, "--listen"),
        (["--computer", "3"], 2, "seats 1 to 2"),
        (["--computer", "2:99"], 2, "has levels 1 to"),
        (["--computer", "two"], 2, "as in 2 or 2:3"),
        (["--new-code", "0"], 2, "seats 1 to 2"),
    ];
    for (args, status, words) in cases {
        let output = command(home.path(), &["cuchess"]).args(args).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{message}");
        assert!(message.contains(words), "{message}");
    }
    assert!(!home.path().join("games").exists(), "a host that could not start saves nothing");
}

#[test]
fn a_signal_saves_and_the_same_file_is_served_again_to_the_same_keys() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("game.culica");
    fs::write(&path, write_culica(&game(CUBAR, 1)).unwrap()).unwrap();
    let host = Host::start(home.path(), &["game.culica"]);
    let (first, watcher) = (host.join("seat 1"), host.join("watch"));
    let after = first.play("r:a1,b1,c1").ok();
    let lines = host.stop("TERM");
    assert_eq!(read_culica(&path).unwrap().move_count(), 1);
    let private = home.path().join("game.culica.devices");
    assert_eq!(fs::metadata(&private).unwrap().permissions().mode() & 0o777, 0o600);
    let saved = fs::read_to_string(&path).unwrap();
    for secret in lines.iter().map(|line| &line[line.len() - 32..]).chain([first.key.as_str(), "127.0.0.1"]) {
        assert!(!saved.contains(secret) && fs::read_to_string(&private).unwrap().contains(secret));
    }

    let host = Host::start(home.path(), &["game.culica"]);
    assert_eq!(host.lines, lines);
    assert_eq!(first.view(), after);
    assert_eq!(watcher.view()["moves"], after["moves"]);
    assert_eq!(try_to_join(first.address, host.link("seat 1").1).status, 403);
    let second = host.join("seat 2");
    second.play("draw").ok();
    first.play("r:d1").ok();
    let mut page = first.listen();
    page.page_saying("You win");
    first.act(json!("next-round")).ok();
    page.view_where(|view| view["status"] == "playing");
    host.stop("INT");
    assert!(read_culica(&saved_games(home.path())[0]).unwrap().outcome().is_over(), "the finished round is kept");

    let host = Host::start(home.path(), &["game.culica", "--new-code", "1"]);
    assert_eq!((&first.view()["seat"], &first.view()["moves"]), (&json!(2), &json!([])));
    assert_eq!(second.send("GET /api/view", "").status, 401);
    assert_eq!(host.join("seat 1").view()["seat"], 1);
}

#[test]
fn a_private_file_of_format_1_opens_and_a_damaged_one_gives_new_links() {
    let home = tempfile::tempdir().unwrap();
    let mut undated = game(CUBAR, 1);
    undated.header_mut().started = None;
    fs::write(home.path().join("game.culica"), write_culica(&undated).unwrap()).unwrap();
    let private = home.path().join("game.culica.devices");
    fs::write(&private, include_str!("format-1.devices")).unwrap();
    let host = Host::start(home.path(), &["game.culica"]);
    let device = Device { address: host.link("watch").0, key: "2".repeat(32), language: None };
    assert_eq!((&device.view()["seat"], &device.view()["revision"]), (&json!(1), &json!(7)));
    drop(host);

    fs::write(&private, "{").unwrap();
    let host = Host::start(home.path(), &["game.culica"]);
    assert_eq!(host.join("seat 1").view()["rack"], "rrrr");
}
