//! The explorer's page: a piece to study, and blockers.

use culica_core::cuchess::{Piece, Role, Side};
use culica_core::geometry::Solid;
use egui::{Button, RichText, Ui};

use super::{Destination, controls};
use crate::app::board::{BoardInput, Headline, cuchess_scene};
use crate::app::lessons::Explorer;
use crate::locale::{Word, tr};
use crate::scene::PieceSet;
use crate::ui::board::Board;
use crate::ui::board_layout;
use crate::ui::context::AppContext;
use crate::ui::theme::Colours;
use crate::ui::widgets::{peg_button, scrolling, section, segmented};

#[derive(Default)]
pub struct ExplorerPage {
    pub board: Board,
    explorer: Explorer,
}

impl ExplorerPage {
    pub(super) fn show(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Destination> {
        let mut picture = self.explorer.picture(self.board.pointing(), &self.board.net(Solid::Tower));
        picture.headline = Headline::new(tr!("explorer-headline", piece = self.explorer.piece().role));
        let mut to = None;
        let response = board_layout::show(ui, app, &mut self.board, picture, |ui, app| {
            to =
                controls::heading(ui, tr!("learn-back-to-lessons"), tr!("explorer-title")).then_some(Destination::Menu);
            scrolling("explorer").show(ui, |ui| panel(ui, &mut self.explorer, app.settings.piece_set()));
        });
        for input in response.inputs {
            if let BoardInput::Gesture(gesture) = input {
                self.explorer.gesture(gesture);
            }
        }
        to
    }
}

fn panel(ui: &mut Ui, explorer: &mut Explorer, piece_set: PieceSet) {
    let (studied, weak) = (explorer.piece(), Colours::of(ui).weak);
    let side = ((ui.available_width() - 5.0 * ui.spacing().item_spacing.x) / 6.0).floor().min(48.0);
    section(ui, tr!("explorer-piece"));
    ui.horizontal(|ui| {
        for piece in Role::ALL.map(|role| Piece::new(studied.side, role)) {
            let name = tr!("explorer-study", piece = piece.role);
            let button = peg_button(ui, cuchess_scene::art(piece), side, &name, piece == studied, piece_set);
            if button.clicked() || button.drag_started() {
                explorer.study(piece);
            }
        }
    });
    let mut owner = studied.side;
    let labels = Side::ALL.map(Word::label);
    segmented(ui, &mut owner, &Side::ALL.map(|side| (side, labels[side.index()].as_str())));
    if owner != studied.side {
        explorer.study(Piece::new(owner, studied.role));
    }
    ui.label(RichText::new(tr!("explorer-piece-help")).color(weak));
    section(ui, tr!("explorer-blockers"));
    ui.horizontal(|ui| {
        for piece in Side::ALL.map(|side| Piece::new(side, Role::Knight)) {
            let (name, is_in_hand) = (tr!("explorer-blocker", side = piece.side), explorer.blocker() == Some(piece));
            let button = peg_button(ui, cuchess_scene::art(piece), side, &name, is_in_hand, piece_set);
            if button.clicked() || button.drag_started() && !is_in_hand {
                explorer.choose_blocker(piece);
            }
        }
        if ui.add_enabled(explorer.has_blockers(), Button::new(tr!("explorer-clear"))).clicked() {
            explorer.clear_blockers();
        }
    });
    ui.label(RichText::new(tr!("explorer-blockers-help")).color(weak));
}
