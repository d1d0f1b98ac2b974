//! Input of any size, for the tests of the limits and for the benchmark.

const TAG: &str = "[Variant \"CuChess\"]\n\n";
const SHUFFLE: [&str; 4] = ["Ky1-y2", "Kt1-t2", "Ky2-y1", "Kt2-t1"];

fn shuffling(moves: usize) -> impl Iterator<Item = &'static str> {
    SHUFFLE.into_iter().cycle().take(moves)
}

/// One line in which the kings step to and fro.
pub fn long_pgn(moves: usize) -> String {
    shuffling(moves).fold(TAG.to_owned(), |text, mv| text + mv + "\n")
}

pub fn long_culica(moves: usize) -> String {
    let moves: Vec<String> = shuffling(moves).map(|mv| format!("{{\"move\":\"{mv}\"}}")).collect();
    let start = culica_core::cuchess::Position::start();
    format!(r#"{{"format":1,"game":"cuchess","start":"{start}","moves":[{}]}}"#, moves.join(",\n"))
}

/// So many moves in all, nearly every one an alternative to the first.
pub fn wide_pgn(moves: usize) -> String {
    format!("{TAG}1. b1-b3 {}*", "(1. c1-c3) ".repeat(moves - 1))
}

/// Variations each inside the last.
pub fn deep_pgn(depth: usize) -> String {
    let reply = |king: &str| if king.starts_with("Ky") { "b6-b4" } else { "b1-b3" };
    let opened: String = shuffling(depth).map(|king| format!("({king} {} ", reply(king))).collect();
    format!("{TAG}b1-b3 {opened}{} *", ")".repeat(depth))
}
