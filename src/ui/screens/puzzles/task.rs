//! What the panel says of the puzzle on the board: who is to play, and once it is over what it showed.

use culica_core::cubar::Colour;
use culica_core::cuchess::{Piece, Role};
use egui::{Label, RichText, Sense, Ui, Vec2};

use crate::app::board::{cubar_scene, cuchess_scene};
use crate::app::puzzles::{ListedPuzzle, OpenPuzzle, ThemeLabel, TrainingMode};
use crate::content::{CuchessGoal, TacticAim, Task};
use crate::locale::tr;
use crate::record::printable;
use crate::scene::PieceSet;
use crate::ui::board::paint;
use crate::ui::theme::Colours;
use crate::ui::widgets::strong;

/// The sizes of the task's parts, in points.
#[derive(Clone, Copy)]
struct Sizes {
    peg: f32,
    title: f32,
    text: f32,
    space: f32,
}

impl Sizes {
    fn new(is_large: bool) -> Sizes {
        if is_large {
            Sizes { peg: 60.0, title: 19.0, text: 16.0, space: 11.0 }
        } else {
            Sizes { peg: 46.0, title: 18.0, text: 13.5, space: 3.0 }
        }
    }
}

/// A note from a file may be of any length.
const MAX_NOTE_LINES: usize = 40;
/// The first themes tell most, and more would not be read.
const MAX_THEMES: usize = 2;

pub(super) fn card(ui: &mut Ui, open: &OpenPuzzle, mode: &TrainingMode, piece_set: PieceSet, is_large: bool) {
    let sizes = Sizes::new(is_large);
    let (art, role) = match &open.listed.puzzle.task {
        Task::CuChess(position, goal) => {
            let side = position.side_to_move();
            let role = match goal {
                CuchessGoal::Helpmate { .. } => tr!("puzzle-you-play-both").to_owned(),
                _ => tr!("puzzle-you-play", side = side),
            };
            (cuchess_scene::art(Piece::new(side, Role::King)), role)
        }
        Task::CuBar(state, _) => {
            let rack = state.rack(state.to_move());
            let role = tr!("puzzle-you-have-pegs", count = rack.len());
            (cubar_scene::art(rack.colours().next().unwrap_or(Colour::Red)), role)
        }
    };
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(sizes.peg), Sense::hover());
        paint::peg(ui.painter(), rect, art, piece_set, 1.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.add_space(sizes.space);
            ui.add(Label::new(strong(role, sizes.title)).wrap());
            let about = RichText::new(printable(&about(open, mode))).size(13.0).color(Colours::of(ui).weak);
            // A title or a name from a book may be of any length.
            let is_ours = open.listed.rating.is_some();
            let label = ui.add(if is_ours { Label::new(about).wrap() } else { Label::new(about).truncate() });
            if is_ours {
                label.on_hover_text(tr!("puzzle-rating-note"));
            }
        });
    });
}

fn about(open: &OpenPuzzle, mode: &TrainingMode) -> String {
    let ListedPuzzle { number, puzzle, rating, .. } = &open.listed;
    let mut parts = vec![match mode {
        TrainingMode::Daily => tr!("puzzle-daily").to_owned(),

        _ if puzzle.title.is_empty() => tr!("puzzle-number", number = *number),
        _ => puzzle.title.clone(),
    }];
    if !puzzle.author.is_empty() {
        parts.push(tr!("puzzle-by", author = &puzzle.author));
    }
    if let Some(rating) = rating {
        parts.push(tr!("puzzle-rated-about", rating = *rating));
    }
    parts.join(" · ")
}

/// The moves so far and the notes. The themes would give the answer away, so they wait until the puzzle is over.
pub(super) fn details(ui: &mut Ui, open: &OpenPuzzle, mode: &TrainingMode, is_large: bool) {
    let sizes = Sizes::new(is_large);
    let puzzle = &open.listed.puzzle;
    let is_over = open.controller.phase().is_over();
    ui.spacing_mut().item_spacing.y = 2.0;
    let line = open.controller.line().1;
    if !line.is_empty() {
        ui.add_space(2.0);
        ui.label(strong(line, 15.0));
    }
    for note in puzzle.task.house_rule().into_iter().chain(puzzle.note.lines().take(MAX_NOTE_LINES)) {
        ui.label(printable(note));
    }
    if is_over {
        for theme in explained_themes(&open.listed) {
            // Two themes and the line need the room.
            explain(ui, theme, Sizes::new(false));
        }
    } else if let TrainingMode::Theme(theme) = mode {
        explain(ui, theme, sizes);
    } else if open.listed.rating.is_some() {
        let title = if open.is_retry { tr!("puzzle-missed-before") } else { tr!("puzzle-how-to-look") };
        paragraph(ui, title, advice(&puzzle.task), sizes);
        if open.result.is_none() && !open.is_retry {
            ui.add_space(4.0);
            ui.label(RichText::new(tr!("puzzle-hint-cost")).size(13.5).color(Colours::of(ui).weak));
        }
    }
}

pub(super) fn explained_themes(listed: &ListedPuzzle) -> impl Iterator<Item = &ThemeLabel> {
    listed.themes.iter().filter(|theme| !theme.meaning().is_empty()).take(MAX_THEMES)
}

/// The same for every puzzle of a kind, so that it tells nothing of this one.
fn advice(task: &Task) -> &'static str {
    match task {
        Task::CuBar(..) => tr!("puzzle-advice-cubar"),
        Task::CuChess(_, CuchessGoal::Tactic(tactic)) if tactic.aim == TacticAim::Defend => {
            tr!("puzzle-advice-defend")
        }
        Task::CuChess(..) => tr!("puzzle-advice-attack"),
    }
}

fn explain(ui: &mut Ui, theme: &ThemeLabel, sizes: Sizes) {
    paragraph(ui, &theme.title(), theme.meaning(), sizes);
}

fn paragraph(ui: &mut Ui, title: &str, text: &str, sizes: Sizes) {
    let colours = Colours::of(ui);
    ui.add_space(sizes.space);
    ui.label(strong(title, sizes.text + 0.5).color(colours.gold));
    if !text.is_empty() {
        ui.label(RichText::new(text).size(sizes.text).color(colours.text));
    }
}
