//! Home: the game to continue, and a new one of either kind one click away.

use culica_core::cubar::Placement;
use culica_core::cuchess::Position;
use egui::text::LayoutJob;
use egui::{Align, Button, Context, FontId, Frame, Label, Layout, Rect, RichText, ScrollArea, Ui, vec2};

use super::{Screen, thumbnail};
use crate::app::board::{cubar_scene, cuchess_scene};
use crate::app::{NewGameOptions, game_scene, result};
use crate::locale::{Language, tr};
use crate::record::{Game, GameKind, printable, shortened};
use crate::scene::Scene;
use crate::ui::context::{AppContext, Request, Tab};
use crate::ui::player_chooser;
use crate::ui::theme::Colours;
use crate::ui::widgets::{picture_ground, primary, strong, text_width};

/// A few rows for CuBar's picture.
const SAMPLE_ROWS: &str = "r:b2,c2,d2+g:c3,u3,u2+y:a1,b1,c1+b:f1,f2,f3";

const CONTINUE_HEIGHT: f32 = 104.0;

/// The Home tab.
#[derive(Default)]
pub struct HomeScreen {
    open_game: Option<OpenGame>,
}

/// What the Continue card says of the game that is open. It holds no rack.
struct OpenGame {
    kind: GameKind,
    board: Scene,
    players: String,
    state: String,
    is_over: bool,
    /// The language of the words above.
    language: Language,
}

impl HomeScreen {
    pub fn set_game(&mut self, game: Option<&Game>) {
        self.open_game = game.map(|game| {
            let (outcome, current) = (game.outcome(), game.current());
            let state = if outcome.is_over() {
                result::summary(game, &outcome)
            } else {
                let name = game.seat_name(game.seat_to_move(current));
                tr!("home-to-move", name = name)
            };
            OpenGame {
                kind: game.kind(),
                board: game_scene::of(game),
                players: player_names(game),
                state,
                is_over: outcome.is_over(),
                language: Language::current(),
            }
        });
    }
}

/// Empty if nobody has a name.
fn player_names(game: &Game) -> String {
    let seats = &game.header().seats;
    if seats.iter().all(|seat| seat.name.trim().is_empty()) {
        return String::new();
    }
    let name = |seat| shortened(&game.seat_name(seat), 60).into_owned();
    (0..seats.len()).map(name).collect::<Vec<_>>().join(" – ")
}

impl Screen for HomeScreen {
    fn tick(&mut self, _: &Context, app: &mut AppContext) {
        // The window gives the open game anew whenever a tab is entered.
        if self.open_game.as_ref().is_some_and(|game| game.language != Language::current()) {
            app.request(Request::Go(Tab::Home));
        }
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let room = ui.available_rect_before_wrap();
        // All but the two pictures, which take what is left.
        let fixed = 390.0 + if self.open_game.is_some() { CONTINUE_HEIGHT + 42.0 } else { 0.0 };
        let picture_height = (room.height() - fixed - 16.0).clamp(90.0, 380.0);
        let width = (room.width() - 40.0).min(900.0);
        let top = ((room.height() - picture_height - fixed) / 2.0 - 6.0).max(0.0);
        let column = Rect::from_min_max(
            room.center_top() + vec2(-width / 2.0, top),
            room.center_bottom() + vec2(width / 2.0, 0.0),
        );
        let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(column));
        ScrollArea::vertical().show(&mut ui, |ui| {
            title(ui, app);
            ui.spacing_mut().item_spacing.x = 18.0;
            if let Some(game) = &self.open_game {
                continue_card(ui, app, game);
                ui.add_space(12.0);
            }
            ui.columns_const(|[left, right]| {
                game_card(left, app, GameKind::CuChess, picture_height);
                game_card(right, app, GameKind::CuBar, picture_height);
            });
        });
    }
}

fn title(ui: &mut Ui, app: &mut AppContext) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 62.0), Layout::right_to_left(Align::Center), |ui| {
        let tagline_width = text_width(ui, tr!("home-tagline"), FontId::proportional(15.0));
        player_chooser::large(ui, app, ui.available_width() - (tagline_width + 140.0).max(360.0));
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.label(strong("Culica", 34.0));
            let words = RichText::new(tr!("home-tagline")).size(15.0).color(Colours::of(ui).weak);
            ui.add(Label::new(words).wrap());
        });
    });
    ui.add_space(6.0);
}

fn panel(ui: &Ui) -> Frame {
    Frame::new().fill(Colours::of(ui).panel).corner_radius(14).inner_margin(16)
}

fn continue_card(ui: &mut Ui, app: &mut AppContext, game: &OpenGame) {
    panel(ui).inner_margin(12).show(ui, |ui| {
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), CONTINUE_HEIGHT),
            Layout::right_to_left(Align::Center),
            |ui| {
                ui.add_space(8.0);
                let button = primary(ui, if game.is_over { tr!("home-see-game") } else { tr!("home-continue") });
                if ui.add_sized([170.0, 44.0], button).clicked() {
                    app.request(Request::Go(Tab::Play));
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    thumbnail::of_scene(ui, CONTINUE_HEIGHT, &game.board);
                    ui.vertical(|ui| {
                        ui.add_space(if game.players.is_empty() { 26.0 } else { 14.0 });
                        ui.add(Label::new(strong(tr!("home-open-game", game = game.kind.name()), 22.0)).wrap());
                        if !game.players.is_empty() {
                            ui.add(Label::new(RichText::new(printable(&game.players)).size(15.0)).truncate());
                        }
                        let mut state = LayoutJob::simple_singleline(
                            printable(&game.state).into_owned(),
                            FontId::proportional(14.0),
                            Colours::of(ui).weak,
                        );
                        // A name from a file may be very long.
                        state.wrap.max_rows = 3;
                        ui.add(Label::new(state).wrap());
                    });
                });
            },
        );
    });
}

fn game_card(ui: &mut Ui, app: &mut AppContext, kind: GameKind, picture_height: f32) {
    let (scene, words) = match kind {
        GameKind::CuChess => (cuchess_scene::scene(&Position::start(), None, false), tr!("home-about-cuchess")),
        GameKind::CuBar => {
            let rows = if let Ok(culica_core::cubar::Turn::Place(pegs)) = SAMPLE_ROWS.parse() {
                pegs
            } else {
                Placement::NONE
            };
            (cubar_scene::scene(&rows, &Placement::NONE), tr!("home-about-cubar"))
        }
    };
    panel(ui).show(ui, |ui| {
        ui.vertical_centered_justified(|ui| {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), picture_height));
            picture_ground(ui, rect, scene.solid);
            thumbnail::paint_solid(ui, rect.shrink(6.0), &scene, &app.settings);
            ui.label(strong(kind.name(), 26.0));
            ui.vertical_centered(|ui| {
                ui.set_min_height(40.0);
                ui.add(Label::new(words).wrap());
            });
            ui.spacing_mut().interact_size.y = 34.0;
            let game = kind.name();
            let computer = ui
                .add(primary(ui, tr!("home-play-computer")))
                .accessible_name(tr!("home-play-computer-name", game = game))
                .clicked();
            let friend =
                ui.button(tr!("home-play-friend")).accessible_name(tr!("home-play-friend-name", game = game)).clicked();
            if computer {
                app.play_even_game(kind);
            }
            if friend {
                app.start_game(NewGameOptions::with_a_friend(kind, &app.current_player()), None);
            }
            if ui.button(tr!("home-learn", game = game)).clicked() {
                app.request(Request::Learn(kind));
            }
            let more = ui.add(Button::new(tr!("home-more-choices")).frame_when_inactive(false));
            if more.accessible_name(tr!("home-more-choices-name", game = game)).clicked() {
                app.settings.new_game.game = kind;
                app.request(Request::NewGame(None));
            }
        });
    });
}
