//! What the panel says of the puzzle on the board: who is to play, and once it is over what it showed.

use culica_core::cubar::Colour;
use culica_core::cuchess::Side;

use egui::{Label, RichText, Sense, Ui, Vec2};

use super::picture;
use crate::app::board::{cubar_scene, cuchess_scene};
use crate::app::puzzles::{ListedPuzzle, OpenPuzzle, ThemeLabel, TrainingMode};
use crate::content::{CuchessGoal, TacticAim, Task};
use crate::locale::tr;
use crate::record::printable;
use crate::scene::{Icon, PegArt, PieceSet};
use crate::ui::board::paint;
use crate::ui::theme::Colours;
use crate::ui::widgets::strong;

const PEG_SIZE: f32 = 46.0;
const PICTURE_SIZE: f32 = 126.0;
/// A note from a file may be of any length.
const MAX_NOTE_LINES: usize = 40;
/// The first themes tell most, and more would not be read.
const MAX_THEMES: usize = 2;

/// The shape of the panel of a rated puzzle whose buttons are in the bar. Any other is compact.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum PanelShape {
    Wide,
    Tall,
    Compact,
}

/// The king of the side to play, or a peg of the rack.
pub(super) fn art(task: &Task) -> PegArt {
    match task {
        Task::CuChess(position, _) => cuchess_scene::king_art(position.side_to_move()),
        Task::CuBar(state, _) => cubar_scene::art(state.rack(state.to_move()).colours().next().unwrap_or(Colour::Red)),
    }
}

/// With a piece set, it begins with the task's peg.
pub(super) fn card(ui: &mut Ui, open: &OpenPuzzle, mode: &TrainingMode, piece_set: Option<PieceSet>) {
    let task = &open.listed.puzzle.task;
    let role = match task {
        Task::CuChess(_, CuchessGoal::Helpmate { .. }) => tr!("puzzle-you-play-both").to_owned(),
        Task::CuChess(position, _) => tr!("puzzle-you-play", side = position.side_to_move()),
        Task::CuBar(state, _) => tr!("puzzle-you-have-pegs", count = state.rack(state.to_move()).len()),
    };
    ui.horizontal(|ui| {
        if let Some(piece_set) = piece_set {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(PEG_SIZE), Sense::hover());
            paint::peg(ui.painter(), rect, art(task), piece_set, 1.0);
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.add_space(2.0);
            ui.add(Label::new(strong(role, if piece_set.is_some() { 19.0 } else { 17.0 })).wrap());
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
pub(super) fn details(ui: &mut Ui, open: &OpenPuzzle, mode: &TrainingMode, shape: PanelShape) {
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
            explain(ui, theme);
        }
    } else if let TrainingMode::Theme(theme) = mode {
        explain(ui, theme);
    } else if open.listed.rating.is_some() {
        let title = if open.is_retry { tr!("puzzle-missed-before") } else { tr!("puzzle-how-to-look") };
        paragraph(ui, Icon::Eye, title, advice(&puzzle.task));
        if let Some(side) = attacked_side(&puzzle.task).filter(|_| shape == PanelShape::Tall) {
            ui.add_space(16.0);
            picture::cuchess(ui, side);
            ui.add_space(6.0);
        }
        if shape != PanelShape::Wide && is_hint_costly(open) {
            ui.add_space(10.0);
            ui.label(RichText::new(tr!("puzzle-hint-cost")).size(13.0).color(Colours::of(ui).weak));
        }
    }
}

/// The details beside a picture of a row, and under them the puzzle's number, where the headline has told the task.
pub(super) fn illustrated(ui: &mut Ui, open: &OpenPuzzle, mode: &TrainingMode) {
    ui.add_space(4.0);
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        let (_, place) = ui.allocate_space(Vec2::splat(PICTURE_SIZE));
        picture::cubar(ui, place, art(&open.listed.puzzle.task));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.x = 8.0;
            ui.add_space(10.0);
            details(ui, open, mode, PanelShape::Wide);
            ui.add_space(8.0);
            let about = RichText::new(printable(&about(open, mode))).size(13.0).color(Colours::of(ui).weak);
            ui.add(Label::new(about).wrap()).on_hover_text(tr!("puzzle-rating-note"));
        });
    });
}

/// The side that the advice's checks, captures and threats are against. A defence has other advice.
fn attacked_side(task: &Task) -> Option<Side> {
    match task {
        Task::CuChess(_, CuchessGoal::Tactic(tactic)) if tactic.aim == TacticAim::Defend => None,
        Task::CuChess(position, _) => Some(!position.side_to_move()),
        Task::CuBar(..) => None,
    }
}

/// Whether a hint would still count against the player.
pub(super) fn is_hint_costly(open: &OpenPuzzle) -> bool {
    open.listed.rating.is_some() && open.result.is_none() && !open.is_retry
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

fn explain(ui: &mut Ui, theme: &ThemeLabel) {
    paragraph(ui, Icon::Book, &theme.title(), theme.meaning());
}

fn paragraph(ui: &mut Ui, icon: Icon, title: &str, text: &str) {
    let colours = Colours::of(ui);
    ui.spacing_mut().interact_size.y = 24.0;
    ui.horizontal(|ui| {
        let (_, place) = ui.allocate_space(Vec2::splat(18.0));
        paint::icon(ui.painter(), place.center(), place.width(), icon, colours.gold);
        ui.add(Label::new(strong(title, 14.5).color(colours.gold)).wrap());
    });
    if !text.is_empty() {
        ui.label(RichText::new(text).size(14.5).line_height(Some(21.0)).color(colours.text));
    }
}
