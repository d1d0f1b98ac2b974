//! Runs the program in the folder of sample files, and holds it to the rules of its output.

use std::process::Output;

use assert_cmd::Command;
use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_culica-cli");
pub const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/inputs");
pub const CUBAR: &str = "3/3/3/12/12/rrr9/3/3/3 yygb,rryggbb 2";

pub fn cli(args: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(args).current_dir(SAMPLES).env_remove("DISPLAY");
    command
}

/// The standard output of a run that must succeed, with no message.
pub fn printed(args: &[&str]) -> String {
    String::from_utf8(cli(args).assert().success().stderr("").get_output().stdout.clone()).unwrap()
}

pub fn shown(args: &[&str]) -> Value {
    serde_json::from_str(&printed(&[&["show", "--json"], args].concat())).unwrap()
}

#[track_caller]
pub fn assert_failed(output: &Output, status: i32, wanted: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{message}");
    assert!(message.contains(wanted), "{message:?} does not say {wanted:?}");
    assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "{message:?}");
}

#[track_caller]
pub fn assert_fails(args: &[&str], status: i32, wanted: &str) {
    assert_failed(&cli(args).output().unwrap(), status, wanted);
}
