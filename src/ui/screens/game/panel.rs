//! The panel beside the board: the state of the match, the moves and the buttons.

use egui::{Align, Label, Layout, RichText, Ui};

use super::buttons::{actions, buttons, buttons_and, under_the_list};
use super::tracker::TrackerPanel;
use super::{bar, coach, commands, result_card, review};
use crate::app::analysis::Analysis;
use crate::app::game::SeatCard;
use crate::app::{GameController, Mode};
use crate::locale::tr;
use crate::record::{GameKind, NodeId, Privacy, printable};
use crate::scene::Icon;
use crate::ui::board_layout::Surroundings;
use crate::ui::command::Command;
use crate::ui::context::AppContext;
use crate::ui::move_box::MoveBox;
use crate::ui::move_list::{MoveAction, MoveList, Moves};
use crate::ui::theme::Colours;
use crate::ui::widgets::{Choice, fill_above, pick, strong};

/// With less height than this, the tracker takes the place of the list of turns.
const ROOM_FOR_BOTH: f32 = 150.0;
const ROW_HEIGHT: f32 = 32.0;

/// The state of the panel's widgets.
#[derive(Default)]
pub struct GamePanel {
    moves: MoveList,
    move_box: MoveBox,
    tracker: TrackerPanel,
    /// Whether the turns of CuBar were asked for, or put away.
    wants_turns: Option<bool>,
}

/// Something asked for in the panel that needs a dialog.
pub enum PanelRequest {
    Comment(NodeId),
    OpenRacks,
}

impl GamePanel {
    /// Whether the box for typed moves is in use.
    pub fn is_typing(&self, ui: &Ui) -> bool {
        self.move_box.is_wanted(ui)
    }

    /// At a CuBar table the cards tell of the latest turns, so the list and its controls wait until they are wanted.
    pub fn is_folded(&self, ui: &Ui, app: &AppContext, controller: &GameController) -> bool {
        self.can_fold(ui, app, controller) && !self.wants_turns.unwrap_or(app.settings.notation)
    }

    fn can_fold(&self, ui: &Ui, app: &AppContext, controller: &GameController) -> bool {
        let (game, state) = (controller.game(), controller.state());
        let has_news = state.outcome().is_over() || controller.is_warned() || !game.header().disclosures.is_empty();
        let is_in_use = state.is_browsing() || app.settings.tracker || self.is_typing(ui);
        game.kind() == GameKind::CuBar && state.mode() == Mode::Play && !has_news && !is_in_use
    }

    /// The round of a match, and the buttons of the game.
    fn show_folded(&mut self, ui: &mut Ui, app: &mut AppContext, controller: &GameController) {
        ui.horizontal(|ui| {
            if let Some(series) = &controller.game().header().series {
                ui.label(strong(tr!("game-round", round = series.round, rounds = series.rounds), 14.0));
            }
            let [mut row, _] = actions(controller);
            row.retain(|choice| choice.value != Command::Redo || commands::can(controller, Command::Redo));
            let more = Choice::new(tr!("common-more"), ()).icon(Icon::Dots).named(tr!("game-more-name"));
            if buttons_and(ui, app, controller, row, Some(more)) {
                self.wants_turns = Some(true);
            }
        });
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        around: &Surroundings,
        app: &mut AppContext,
        controller: &mut GameController,
        analysis: &mut Analysis,
        seats: &[SeatCard],
    ) -> Option<PanelRequest> {
        let is_play = controller.state().mode() == Mode::Play;
        if around.areas.is_folded {
            self.show_folded(&mut around.bar_at(ui, around.areas.panel), app, controller);
            return None;
        }
        let has_bar = around.areas.bar.is_some();
        let request = self.show_panel(&mut around.panel(ui), has_bar, app, controller, analysis, seats);

        match around.bar(ui) {
            Some(mut ui) if is_play => bar::in_play(&mut ui, app, controller),
            Some(mut ui) => bar::in_analysis(&mut ui, app, controller, analysis, &mut self.move_box),
            None => {}
        }
        request
    }

    fn show_panel(
        &mut self,
        ui: &mut Ui,
        has_bar: bool,
        app: &mut AppContext,
        controller: &mut GameController,
        analysis: &mut Analysis,
        seats: &[SeatCard],
    ) -> Option<PanelRequest> {
        let is_cubar = controller.game().kind() == GameKind::CuBar;
        let is_play = controller.state().mode() == Mode::Play;
        let mut request = None;
        if !is_play {
            if !has_bar {
                review::show(ui, app, controller, analysis);
            }
        } else if result_card::is_due(controller) {
            result_card::show(ui, controller, seats);
            super::next_opponent::show(ui, app, controller);
            if !is_cubar && !has_bar {
                result_card::buttons(ui, app, controller, 42.0);
            }
        } else if controller.is_warned() {
            coach::show(ui, controller);
        } else if !has_bar || controller.game().header().series.is_some() {
            request = terms(ui, controller);
        }
        for disclosure in controller.game().header().disclosures.iter().rev().take(2) {
            let words = controller.disclosure_in_words(disclosure);
            ui.label(RichText::new(printable(&words)).size(12.5).color(Colours::of(ui).bad));
        }

        // A small window has the list even when it is not wanted.
        let can_fold = self.can_fold(ui, app, controller) && !self.is_folded(ui, app, controller);
        let review = analysis.review();
        let sign = |id| Some(review?.mistake_at(id)?.judgement.sign());
        let mut picked = None;
        let mut list = |ui: &mut Ui, (controller, app): &mut (&mut GameController, &mut AppContext)| {
            if is_cubar && app.settings.tracker {
                let room = ui.available_size();
                if room.y >= ROOM_FOR_BOTH {
                    ui.allocate_ui(egui::vec2(room.x, room.y * 0.55), |ui| self.tracker.show(ui, controller));
                    ui.separator();
                } else if controller.tracked_seat().is_some() {
                    return self.tracker.show(ui, controller);
                }
            }
            picked = self.moves.show(ui, Moves { controller, sign: &sign, notation: app.settings.notation });
        };
        if has_bar && !is_play {
            list(ui, &mut (controller, app));
        } else {
            fill_above(ui, &mut (&mut *controller, app), list, |ui, (controller, app)| {
                ui.horizontal(|ui| under_the_list(ui, app, controller, &mut self.move_box));
                if has_bar {
                    return;
                }
                ui.spacing_mut().interact_size.y = ROW_HEIGHT;
                let [first, second] = actions(controller);
                // It stands where the button that unfolds the panel did.
                let less = can_fold.then(|| Choice::new(tr!("game-less"), ()).named(tr!("game-less-name")));
                if (!first.is_empty() || can_fold) && buttons_and(ui, app, controller, first, less) {
                    self.wants_turns = Some(false);
                }
                if !second.is_empty() {
                    buttons(ui, app, controller, second);
                }
            });
        }
        match picked {
            Some((id, MoveAction::View)) => controller.view(id),
            Some((id, MoveAction::Edit(edit))) => controller.edit_line(id, edit),
            Some((id, MoveAction::Mark(mark))) => controller.toggle_mark(id, mark),
            Some((id, MoveAction::Comment)) => request = Some(PanelRequest::Comment(id)),
            None => {}
        }
        request
    }
}

/// The round of a match, and how the racks are hidden.
fn terms(ui: &mut Ui, controller: &mut GameController) -> Option<PanelRequest> {
    let header = controller.game().header();
    let title = match (&header.series, controller.game().kind()) {
        (Some(series), _) => tr!("game-round", round = series.round, rounds = series.rounds),
        (None, GameKind::CuBar) => tr!("game-turns").to_owned(),
        (None, GameKind::CuChess) => tr!("game-moves").to_owned(),
    };
    let mut chosen = None;
    ui.horizontal(|ui| {
        ui.add(Label::new(strong(title, 15.0)).truncate());
        if controller.can_set_privacy() {
            let current = privacy_label(header.privacy);
            let can_peek = controller.state().seats().people() > 1;
            let offered = [Privacy::Covered, Privacy::Peek, Privacy::Open]
                .into_iter()
                .filter(|&privacy| can_peek || privacy != Privacy::Peek);
            let options = || offered.map(|privacy| (privacy, privacy_label(privacy).to_owned())).collect();
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                chosen =
                    pick(ui, (tr!("game-racks"), current, ui.available_width().min(215.0)), &header.privacy, options);
            });
        }
    });
    let privacy = chosen?;
    if privacy == Privacy::Open && controller.state().has_secrets() {
        return Some(PanelRequest::OpenRacks);
    }
    controller.set_privacy(privacy);
    None
}

fn privacy_label(privacy: Privacy) -> &'static str {
    match privacy {
        Privacy::Covered => tr!("game-racks-covered"),
        Privacy::Peek => tr!("game-racks-peek"),
        Privacy::Open => tr!("game-racks-open"),
    }
}
