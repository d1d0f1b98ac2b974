//! A puzzle as a sheet shows it, and puzzles as one web page: the diagrams, and the solutions on pages of their own.

use std::fmt::Write;

use culica_core::NEVER;
use culica_core::cubar::Placement;
use culica_core::cuchess::Side;

use super::ListedPuzzle;
use crate::app::board::{cubar_scene, cubar_words, cuchess_scene};
use crate::app::printing::solve_all;
use crate::app::words::sentence;
use crate::content::{CubarGoal, Puzzle, Task};
use crate::locale::{Language, sentences, tr};
use crate::scene::diagram::{self, Options, escape};
use crate::scene::{Orientation, Palette, Rgba, Scene, Style};

const STYLE: &str = "\
@page { margin: 14mm }
body { font: 10.5pt/1.35 Inter, Helvetica, Arial, sans-serif; max-width: 182mm; margin: 0 auto }
h1 { font-size: 16pt; margin: 0 0 3mm }
figure { display: inline-block; vertical-align: top; width: 48%; margin: 0 1% 5mm; break-inside: avoid }
figure svg { width: 100%; height: auto }
figcaption, p { overflow-wrap: anywhere }
p { margin: 0 0 1.5mm }
section { break-before: page }
";

/// The position that a task starts from, and the way round that its solver sees it.
pub fn picture(task: &Task) -> (Scene, Orientation) {
    let turned = matches!(task, Task::CuChess(position, _) if position.side_to_move() == Side::Black);
    let scene = match task {
        Task::CuChess(position, _) => cuchess_scene::scene(position, None, false),
        Task::CuBar(state, _) => cubar_scene::scene(state.cube(), &Placement::NONE),
    };
    (scene, Orientation { turned, ..Orientation::default() })
}

/// What is asked, with all that a diagram does not show.
pub fn caption(task: &Task) -> String {
    let Task::CuBar(state, goal) = task else { return task.to_string() };
    let pegs = cubar_words::rack_in_words(state.rack(state.to_move()));
    let asked = match goal {
        CubarGoal::GoOut => tr!("worksheet-caption-go-out", pegs = pegs),
        CubarGoal::Turn(_) => tr!("worksheet-caption-turn", pegs = pegs),
    };
    match task.house_rule() {
        Some(rule) => sentences([sentence(asked).as_str(), rule]),
        None => asked,
    }
}

/// Its number in its collection, and its goal.
pub fn heading(listed: &ListedPuzzle) -> String {
    tr!("worksheet-heading", number = listed.number, goal = listed.puzzle.task.to_string())
}

/// Its title and its author, as far as it has them.
pub fn credit(puzzle: &Puzzle) -> String {
    match (puzzle.title.trim(), puzzle.author.trim()) {
        (title, "") => title.to_owned(),
        ("", author) => tr!("puzzle-by", author = author),
        (title, author) => tr!("worksheet-credit", title = title, author = author),
    }
}

/// What helps to choose a puzzle for a sheet, on one line.
pub fn details(listed: &ListedPuzzle) -> String {
    let rating = listed.rating.map(|rating| tr!("worksheet-rated-about", rating = rating)).unwrap_or_default();
    let credit = credit(&listed.puzzle);
    let parts = [credit, rating].into_iter().chain(listed.themes.iter().map(|theme| theme.title()));
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// It solves the puzzles, which may take some seconds.
pub fn html(title: &str, puzzles: &[ListedPuzzle]) -> String {
    let results = solve_all(puzzles, &NEVER);
    let (title, mut figures, mut solutions) = (escape(title), String::new(), String::new());
    for (ListedPuzzle { number, puzzle, .. }, result) in puzzles.iter().zip(results) {
        figures += &figure(*number, puzzle);
        let label = escape(&tr!("worksheet-solution-label", number = *number));
        _ = writeln!(solutions, "<p><b>{label}</b> {}</p>", escape(result.text()));
    }
    let (language, heading) = (Language::current().tag(), escape(tr!("worksheet-solutions")));
    format!(
        "<!DOCTYPE html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n<title>{title}</title>\n<style>\n{STYLE}</style>\n\
         <h1>{title}</h1>\n{figures}\n<section>\n<h1>{heading}</h1>\n{solutions}</section>\n</html>\n"
    )
}

fn figure(number: usize, puzzle: &Puzzle) -> String {
    let (scene, orientation) = picture(&puzzle.task);
    let style = Style { palette: Palette { background: Rgba::WHITE, ..Palette::LIGHT }, ..Style::default() };
    let svg = diagram::svg(&scene, &Options { style, orientation, caption: String::new() });
    let credit = credit(puzzle);
    let lines = [credit.as_str()].into_iter().chain(puzzle.note.lines()).filter(|line| !line.is_empty());
    let lines: String = lines.map(|line| format!("<br>{}", escape(line))).collect();
    format!(
        "<figure>\n{svg}<figcaption><b>{number}. {}</b>{lines}</figcaption>\n</figure>",
        escape(&caption(&puzzle.task))
    )
}
