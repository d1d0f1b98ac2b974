//! The first start: both games, each one click away.

use culica_core::cubar::Placement;
use culica_core::cuchess::Position;
use egui::{Button, Frame, Label, Rect, RichText, ScrollArea, Ui, vec2};

use super::Screen;
use crate::app::board::{cubar_scene, cuchess_scene};
use crate::app::{NewGameOptions, SeatChoice};
use crate::record::GameKind;
use crate::scene::{self, Camera, Net, Orientation, Scene};
use crate::ui::board::{self, paint};
use crate::ui::context::{AppContext, Request};
use crate::ui::theme::Colours;
use crate::ui::widgets::{primary, strong};

/// A few rows for CuBar's picture.
const SAMPLE_ROWS: &str = "r:b2,c2,d2+g:c3,u3,u2+y:a1,b1,c1+b:f1,f2,f3";

pub struct Home;

impl Screen for Home {
    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let room = ui.available_rect_before_wrap();
        let picture_height = (room.height() - 440.0).clamp(120.0, 360.0);
        let width = (room.width() - 40.0).min(860.0);
        let top = ((room.height() - picture_height - 420.0) / 2.0).max(10.0);
        let column = Rect::from_min_max(
            room.center_top() + vec2(-width / 2.0, top),
            room.center_bottom() + vec2(width / 2.0, 0.0),
        );
        let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(column));
        ScrollArea::vertical().show(&mut ui, |ui| {
            ui.vertical_centered(|ui| {
                ui.label(strong("Culica", 32.0));
                ui.label(
                    RichText::new("Two games of pegs on the surface of a cube").size(15.0).color(Colours::of(ui).weak),
                );
            });
            ui.add_space(12.0);
            ui.spacing_mut().item_spacing.x = 18.0;
            ui.columns_const(|[left, right]| {
                game_card(left, app, GameKind::CuChess, picture_height);
                game_card(right, app, GameKind::CuBar, picture_height);
            });
        });
    }
}

fn game_card(ui: &mut Ui, app: &mut AppContext, kind: GameKind, picture_height: f32) {
    let (scene, words) = match kind {
        GameKind::CuChess => (
            cuchess_scene::scene(&Position::start(), None, false),
            "Chess wrapped round two joined cubes. A move may cross one edge.",
        ),
        GameKind::CuBar => {
            let rows = if let Ok(culica_core::cubar::Turn::Place(pegs)) = SAMPLE_ROWS.parse() {
                pegs
            } else {
                Placement::NONE
            };
            (
                cubar_scene::scene(&rows, &Placement::NONE),
                "Lay rows of three or four from a hidden rack. The first to run out wins.",
            )
        }
    };
    Frame::new().fill(Colours::of(ui).panel).corner_radius(14).inner_margin(16).show(ui, |ui| {
        ui.vertical_centered_justified(|ui| {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), picture_height));
            paint_solid(ui, rect, &scene, app);
            ui.label(strong(kind.name(), 22.0));
            ui.vertical_centered(|ui| {
                ui.set_min_height(40.0);
                ui.add(Label::new(words).wrap());
            });
            ui.spacing_mut().interact_size.y = 34.0;
            let named = |what: &str| format!("Play {} against {what}", kind.name());
            let computer = ui.add(primary(ui, "Play the computer")).accessible_name(named("the computer")).clicked();
            let friend = ui.button("Play a friend").accessible_name(named("a friend")).clicked();
            if computer || friend {
                let mut choices = NewGameOptions { game: kind, ..NewGameOptions::default() };
                if friend {
                    (choices.cuchess.seats[1], choices.cubar.seats[1]) = (SeatChoice::default(), SeatChoice::default());
                }
                app.request(Request::Play(Box::new(choices.game(None, &mut rand::rng()))));
                app.settings.new_game = choices;
            }
            if ui.button(format!("New to it? Learn {}", kind.name())).clicked() {
                app.request(Request::Learn(kind));
            }
            let more = ui.add(Button::new("More choices…").frame_when_inactive(false));
            if more.accessible_name(format!("More choices for {}", kind.name())).clicked() {
                app.settings.new_game.game = kind;
                app.request(Request::NewGame(None));
            }
        });
    });
}

fn paint_solid(ui: &Ui, rect: Rect, scene: &Scene, app: &AppContext) {
    let cuts = Net::new(scene.solid, Orientation::default()).cuts();
    let projection =
        Camera::default().project(scene.solid, cuts, paint::to_point(rect.min), paint::to_point(rect.size().to_pos2()));
    let style = scene::Style { coordinates: false, ..board::style(ui, &app.settings) };
    paint::shapes(ui.painter(), scene::draw(scene, &projection, &style));
}
