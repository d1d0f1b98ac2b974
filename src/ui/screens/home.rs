//! Home: the game to continue, and a new one of either kind one click away.

use egui::text::LayoutJob;
use egui::{Align, Button, Context, FontId, Frame, Label, Layout, RichText, Ui, UiBuilder, vec2};

use super::{Screen, thumbnail};
use crate::app::{NewGameOptions, game_scene, result};
use crate::locale::{Language, tr};
use crate::record::{Game, GameKind, printable, shortened};
use crate::scene::{Icon, Scene};
use crate::ui::context::{AppContext, Request, Tab};
use crate::ui::theme::Colours;
use crate::ui::widgets::{Choice, button_row, centred_column, primary, scrolling, strong, text_width};
use crate::ui::{game_picture, player_chooser};

const WIDEST: f32 = 1080.0;
const MARGIN: f32 = 18.0;

/// The Home tab.
#[derive(Default)]
pub struct HomeScreen {
    open_game: Option<OpenGame>,
    /// The height of all but the two pictures, as last drawn. The pictures take what is left.
    fixed_height: f32,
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
        let spare = room.height() - self.fixed_height - 2.0 * MARGIN;
        let picture_height = spare.clamp(70.0, 380.0).floor();
        let top = MARGIN + (spare - picture_height).max(0.0) / 2.0;
        let shown = scrolling("home").show(ui, |ui| {
            ui.add_space(top.floor());
            let column = centred_column(ui.available_rect_before_wrap().shrink2(vec2(20.0, 0.0)), WIDEST);
            let contents = ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
                title(ui, app);
                ui.spacing_mut().item_spacing.x = MARGIN;
                if let Some(game) = &self.open_game {
                    continue_card(ui, app, game, if room.height() < 680.0 { 68.0 } else { 96.0 });
                    ui.add_space(8.0);
                }
                ui.columns_const(|[left, right]| {
                    game_card(left, app, GameKind::CuChess, picture_height);
                    game_card(right, app, GameKind::CuBar, picture_height);
                });
            });
            contents.response.rect.height() - picture_height
        });
        if (shown.inner - self.fixed_height).abs() > 1.0 {
            self.fixed_height = shown.inner;
            ui.request_discard("the pictures on Home have another height to fill");
            ui.request_repaint();
        }
    }
}

fn title(ui: &mut Ui, app: &mut AppContext) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 62.0), Layout::right_to_left(Align::Center), |ui| {
        let tagline_width = text_width(ui, tr!("home-tagline"), FontId::proportional(15.0));
        player_chooser::large(ui, app, ui.available_width() - (tagline_width + 170.0).max(360.0));
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.label(strong("Culica", 44.0));
            let words = RichText::new(tr!("home-tagline")).size(15.0).color(Colours::of(ui).weak);
            // Lower than the middle, to stand on the name's baseline.
            let place = ui.available_rect_before_wrap().translate(vec2(0.0, 10.0));
            let place = UiBuilder::new().max_rect(place.with_min_x(place.left() + 8.0)).layout(*ui.layout());
            ui.new_child(place).add(Label::new(words).wrap());
        });
    });
    ui.add_space(10.0);
}

fn panel(ui: &Ui) -> Frame {
    Frame::new().fill(Colours::of(ui).panel).corner_radius(14).inner_margin(16)
}

fn continue_card(ui: &mut Ui, app: &mut AppContext, game: &OpenGame, height: f32) {
    panel(ui).inner_margin(12).show(ui, |ui| {
        ui.allocate_ui_with_layout(vec2(ui.available_width(), height), Layout::right_to_left(Align::Center), |ui| {
            ui.add_space(8.0);
            let button = primary(ui, if game.is_over { tr!("home-see-game") } else { tr!("home-continue") });
            if ui.add_sized([170.0, 44.0], button).clicked() {
                app.request(Request::Go(Tab::Play));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                thumbnail::of_scene(ui, height, &game.board);
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    let text_height = if game.players.is_empty() { 52.0 } else { 70.0 };
                    ui.add_space((height - text_height).max(0.0) / 2.0);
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
        });
    });
}

/// The two buttons that share a line of a game's card.
enum OtherStart {
    Friend,
    Lesson,
}

fn game_card(ui: &mut Ui, app: &mut AppContext, kind: GameKind, picture_height: f32) {
    panel(ui).show(ui, |ui| {
        ui.vertical_centered_justified(|ui| {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), picture_height));
            game_picture::paint(ui, rect, kind, &app.settings);
            ui.label(strong(kind.name(), 30.0));
            ui.vertical_centered(|ui| {
                ui.set_min_height(44.0);
                ui.set_max_width(ui.available_width().min(340.0));
                ui.add(Label::new(RichText::new(game_picture::caption(kind)).size(15.0).weak()).wrap());
            });
            ui.spacing_mut().interact_size.y = if ui.content_rect().height() >= 680.0 { 44.0 } else { 34.0 };
            let game = kind.name();
            let name = tr!("home-play-computer-name", game = game);
            if button_row(ui, [Choice::new(tr!("home-play-computer"), ()).named(&name).icon(Icon::Play).primary()])
                .is_some()
            {
                app.play_even_game(kind);
            }
            let (friend, learn) = (tr!("home-play-friend-name", game = game), tr!("home-learn", game = game));
            let others = [
                Choice::new(tr!("home-play-friend"), OtherStart::Friend).named(&friend).icon(Icon::People),
                Choice::new(&learn, OtherStart::Lesson).icon(Icon::Book),
            ];
            match button_row(ui, others) {
                Some(OtherStart::Friend) => {
                    app.start_game(NewGameOptions::with_a_friend(kind, &app.current_player()), None)
                }
                Some(OtherStart::Lesson) => app.request(Request::Learn(kind)),
                None => {}
            }
            ui.spacing_mut().interact_size.y = 28.0;
            let more = ui.add(Button::new(tr!("home-more-choices")).frame_when_inactive(false));
            if more.accessible_name(tr!("home-more-choices-name", game = game)).clicked() {
                app.settings.new_game.game = kind;
                app.request(Request::NewGame(None));
            }
        });
    });
}
