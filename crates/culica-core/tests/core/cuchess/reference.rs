//! Compares the rules with an independent reference implementation, whose path is in `CULICA_REFERENCE`.

use std::io::Write;
use std::process::{Command, Stdio};

use super::common::{position, random_positions, sorted};
use super::vectors::status;

fn ask(arguments: &[&str], questions: String) -> Vec<String> {
    let program = std::env::var_os("CULICA_REFERENCE").expect("CULICA_REFERENCE names the reference program");
    let mut child = Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    std::thread::spawn(move || input.write_all(questions.as_bytes()));
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap().lines().map(str::to_owned).collect()
}

#[test]
#[ignore = "needs the reference program"]
fn moves_status_and_play_agree_with_the_reference() {
    let mut positions: Vec<_> =
        ask(&["positions", "1", "100000"], String::new()).iter().map(|text| position(text)).collect();
    assert_eq!(positions.len(), 100_000);
    positions.extend(random_positions(6, 20_000));
    let mut exchanges = Vec::new();
    for (number, before) in positions.iter().enumerate() {
        let moves = before.legal_moves();
        exchanges.push((format!("moves;{before}\n"), sorted(moves.clone())));
        exchanges.push((format!("status;{before}\n"), status(before).to_owned()));
        if let Some(&mv) = moves.get(number % moves.len().max(1)) {
            let after = before.after(mv);
            exchanges.push((format!("play {mv};{before}\n"), format!("{};{after}", status(&after))));
        }
    }
    let answers = ask(&["serve"], exchanges.iter().map(|(question, _)| question.as_str()).collect());
    assert_eq!(answers.len(), exchanges.len());
    for ((question, ours), theirs) in exchanges.iter().zip(&answers) {
        assert_eq!(ours, theirs, "{question}");
    }
}
