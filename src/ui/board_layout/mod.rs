//! The layout of every screen with a board: the main view and its corners, the headline, the other view and a panel.

mod areas;
mod cards;
mod prompt;
mod view_buttons;

use std::cell::RefCell;

pub use areas::{Areas, BAR_HEIGHT};
use areas::{GAP, Plan};

use culica_core::geometry::Solid;
use egui::{Align, Event, Rect, Ui, UiBuilder, Vec2};
pub use prompt::Emblem;
use prompt::Prompt;
use view_buttons::ViewButtons;

use super::board::{Board, View, paint};
use super::context::{AppContext, Request};
use super::theme::Colours;
use super::{promotion, theme, widgets};
use crate::app::board::{BoardInput, Picture};
use crate::app::{Effect, Tone};
use crate::scene::{Camera, Finish, Mark};

const PANEL_PADDING: f32 = 10.0;
/// Of a panel whose buttons are in the bar.
const ROOMY_PADDING: Vec2 = Vec2::new(14.0, 11.0);

/// What a screen asks of the layout.
#[derive(Clone, Copy, Debug)]
pub struct PanelNeeds {
    /// The least height for its panel. The second view takes only what is left.
    pub height: f32,
    /// More height that the panel has a use for just now. The second view shrinks for it, or else is left out.
    pub extra_height: f32,
    /// Whether there is a switch for threats among the view buttons.
    pub threats: bool,
    /// Whether a large rack stands under the board.
    pub rack: bool,
    /// Whether the prompt stands in the net's corner even with no rack, which leaves its height to the second view.
    pub prompt_in_corner: bool,
    /// Whether the screen can put its buttons in a bar outside the panel. `height` still counts them.
    pub bar: bool,
    /// Whether it has a use for a card under the tower.
    pub card_under_tower: bool,
    pub cards: CardNeeds,
    /// Whether the engine's lines are shown.
    pub lines: bool,
    pub emblem: Option<Emblem>,
}

/// The players' cards that a screen shows.
#[derive(Clone, Copy, Debug, Default)]
pub struct CardNeeds {
    /// At most four.
    pub count: usize,
    pub height: f32,
    /// The height of a panel that has been folded, which leaves room for a whole row for each card.
    pub folded_panel: Option<f32>,
}

impl Default for PanelNeeds {
    fn default() -> PanelNeeds {
        PanelNeeds {
            height: 400.0,
            extra_height: 0.0,
            threats: false,
            rack: false,
            prompt_in_corner: false,
            bar: false,
            card_under_tower: false,
            cards: CardNeeds::default(),
            lines: false,
            emblem: None,
        }
    }
}

/// What was done to the board in one frame.
pub struct BoardResponse {
    pub inputs: Vec<BoardInput>,
}

/// The places round the board that a screen can fill.
pub struct Surroundings {
    pub areas: Areas,
    /// The place for a winner's picture, if it is asked for and there is room.
    pub winner: Option<Rect>,
    /// The ghost faces that lie in the corners just now.
    ghosts: Vec<Rect>,
    /// The places in the corners that have been handed out in this frame.
    taken: RefCell<Vec<Rect>>,
}

impl Surroundings {
    /// Paints the panel, and gives its inside.
    pub fn panel(&self, ui: &mut Ui) -> Ui {
        self.panel_at(ui, "panel", self.areas.panel)
    }

    /// The same for a part of the panel's place.
    pub fn panel_at(&self, ui: &mut Ui, name: &str, rect: Rect) -> Ui {
        let padding = if self.areas.bar.is_some() { ROOMY_PADDING } else { Vec2::splat(PANEL_PADDING) };
        theme::paint_panel(ui, rect);
        let mut panel = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect.shrink2(padding)));
        panel.shrink_clip_rect(rect);
        panel
    }

    /// The place for the screen's buttons, if they need not go in the panel.
    pub fn bar(&self, ui: &mut Ui) -> Option<Ui> {
        Some(self.bar_at(ui, self.areas.bar?))
    }

    /// A place on the table for a row of large buttons.
    pub fn bar_at(&self, ui: &mut Ui, rect: Rect) -> Ui {
        let mut bar = ui.new_child(UiBuilder::new().id_salt("bar").max_rect(rect));
        bar.spacing_mut().interact_size.y = rect.height();
        bar.visuals_mut().widgets.inactive.weak_bg_fill = Colours::of(ui).key;
        bar
    }

    /// A place in a corner of the net. It fades away while a ghost lies there, and leaves the clicks to the ghost.
    pub fn corner(&self, ui: &mut Ui, name: &str, rect: Rect) -> Ui {
        let mut corner = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
        self.taken.borrow_mut().push(rect);
        let is_covered = self.ghosts.iter().any(|ghost| ghost.intersects(rect));
        let opacity = ui.animate_bool(corner.scope_id().with("is in sight"), !is_covered);
        if is_covered {
            corner.disable();
        }
        corner.set_opacity(opacity);
        corner
    }

    /// The prompt steps aside for a ghost, since it is needed most while a peg is in hand.
    fn prompt(&self) -> Rect {
        let prompt = self.areas.prompt;
        let Some(ghost) = self.ghosts.iter().find(|ghost| ghost.intersects(prompt)) else { return prompt };
        if ghost.center().x < prompt.center().x {
            prompt.with_min_x(ghost.right() + GAP)
        } else {
            prompt.with_max_x(ghost.left() - GAP)
        }
    }
}

/// Draws the board, the headline and the status, and the panel, whose contents the caller supplies.
pub fn show(
    ui: &mut Ui,
    app: &mut AppContext,
    board: &mut Board,
    picture: Picture,
    contents: impl FnOnce(&mut Ui, &mut AppContext),
) -> BoardResponse {
    show_with(PanelNeeds::default(), ui, app, board, picture, contents)
}

pub fn show_with(
    needs: PanelNeeds,
    ui: &mut Ui,
    app: &mut AppContext,
    board: &mut Board,
    picture: Picture,
    contents: impl FnOnce(&mut Ui, &mut AppContext),
) -> BoardResponse {
    show_around(needs, ui, app, board, picture, |ui, app, around| contents(&mut around.panel(ui), app))
}

/// As [`show_with`], for a screen that fills the corners and the rack's place as well as the panel.
pub fn show_around(
    needs: PanelNeeds,
    ui: &mut Ui,
    app: &mut AppContext,
    board: &mut Board,
    Picture { mut scene, headline, status, promotion }: Picture,
    contents: impl FnOnce(&mut Ui, &mut AppContext, &Surroundings),
) -> BoardResponse {
    let all = ui.available_rect_before_wrap();
    let plan = Plan { solid: scene.solid, needs, settings: &app.settings };
    let mut areas = plan.areas(all);
    // Over the second view they hide no headline and no button.
    app.banners.set_place(areas.second.unwrap_or(areas.panel));

    theme::Backdrop { all, middle: areas.main.center() }.paint(ui, scene.solid);
    let solid_place = if app.settings.solid_is_main { Some(&mut areas.main) } else { areas.second.as_mut() };
    if let Some(place) = solid_place {
        light_solid(ui, place, scene.solid);
    }

    if areas.has_prompt_card {
        let is_check = scene.marks.iter().any(|&(_, mark)| mark == Mark::Check);
        let is_alarm = status.tone == Tone::Error
            || is_check && status.tone == Tone::Plain && matches!(needs.emblem, Some(Emblem::Peg(_)));
        areas.prompt = prompt::paint_card(ui, areas.prompt, needs.emblem, is_alarm, app.settings.piece_set());
    }
    let winner = if needs.emblem == Some(Emblem::Winner) { prompt::take_winner(&mut areas.prompt) } else { None };

    let [main, second] = View::in_order(&app.settings);
    if scene.finish == Finish::Diagram {
        scene.finish = Finish::Window;
    }
    scene.show_evidence(&status.evidence);
    scene.label_names_in(&status.text);

    board.begin(ui, &mut scene, &app.settings);
    board.show(ui, areas.main, main, true, &scene, &app.settings);
    // CuBar's words are few, and leave the foot of their corner to the rows that bend there.
    let written = areas.prompt.split_top_bottom_at_fraction(if needs.rack { 0.56 } else { 1.0 }).0;
    let around = Surroundings { areas, winner, ghosts: ghosts(board), taken: RefCell::new(vec![written]) };
    around.taken.borrow_mut().extend(winner);
    if let Some(rect) = areas.second {
        board.show(ui, rect, second, false, &scene, &app.settings);
    }
    let align = if areas.has_prompt_card { Align::Center } else { Align::Min };
    let prompt = Prompt { headline: &headline, status: &status, align };
    if let Some(rule) = prompt.show(ui, around.prompt()) {
        app.request(Request::Rule(rule));
    }
    contents(ui, app, &around);
    // They may come closer to the base than a card does.
    let corner = areas.corners.bottom_left;
    let corner =
        if app.settings.solid_is_main { corner } else { corner.with_max_x(corner.right() + 0.06 * corner.width()) };
    let buttons = ViewButtons::new(ui, corner, &app.settings, needs.threats);
    let corner = around.corner(ui, "view", buttons.place());
    if let Some(command) = buttons.show(&corner, &app.settings) {
        app.command(command);
    }

    board.set_obstacles(ui, &around.taken.borrow());

    let mut inputs: Vec<BoardInput> = board.end(ui).into_iter().map(BoardInput::Gesture).collect();
    if inputs.is_empty()
        && let Some(pawn) = promotion
    {
        inputs.extend(promotion::show(ui, board, pawn, app.settings.piece_set()));
    }
    BoardResponse { inputs }
}

/// Animates, sounds and announces what a controller asked for.
pub fn apply_effects(effects: impl IntoIterator<Item = Effect>, board: &mut Board, app: &mut AppContext) {
    let mut last_sound = None;
    for effect in effects {
        match effect {
            Effect::CancelMotion => board.settle(),
            Effect::Slide { from, to, taken } => board.slide(from, to, taken),
            Effect::DropPegs(slots) => board.drop_in(&slots),
            Effect::Celebrate(squares) => board.celebrate(&squares),
            // Only a game's screen has a bag to draw from.
            Effect::DrawPeg { .. } => {}
            Effect::Show(squares) => board.show_squares(&squares),
            Effect::Sound(sound) => last_sound = Some(sound),
            Effect::Announce(words) => app.announce(&words),
        }
    }
    if let Some(sound) = last_sound {
        app.sound(sound);
    }
}

/// Whatever was done in this frame is drawn in the next.
pub fn repaint_after_input(ui: &Ui) {
    let is_action = |event: &Event| !matches!(event, Event::PointerMoved(_) | Event::MouseMoved(_));
    if ui.input(|input| input.events.iter().any(is_action)) {
        ui.request_repaint();
    }
}

/// Paints the card that the solid stands out against, and leaves its place a margin if there is room.
fn light_solid(ui: &mut Ui, place: &mut Rect, solid: Solid) {
    let mut behind = ui.new_child(UiBuilder::new());
    widgets::picture_ground(ui, *place, solid);
    behind.shrink_clip_rect(*place);
    let spare = place.size() - paint::to_pos(Camera::smallest_size(solid)).to_vec2();
    *place = place.shrink((spare.min_elem() / 2.0).clamp(0.0, if solid == Solid::Cube { GAP } else { 1.5 * GAP }));
    let side = 1.3 * place.size().min_elem();
    let pool = Rect::from_center_size(place.center(), Vec2::new(side, side.max(place.height()).min(1.5 * side)));
    widgets::spotlight(&behind, pool, solid);
}

/// Where the ghosts of the net lie, if it has been drawn in this frame.
fn ghosts(board: &Board) -> Vec<Rect> {
    let Some(net) = board.projection(View::Net) else { return Vec::new() };
    let mut ghosts = Vec::new();
    for panel in net.panels.iter().filter(|panel| panel.ghost) {
        let centres = panel.squares.iter().map(|&square| paint::to_pos(panel.point(net.solid.local_centre(square))));
        let squares = centres.map(|centre| Rect::from_center_size(centre, Vec2::splat(net.unit)));
        ghosts.extend(squares.reduce(Rect::union));
    }
    ghosts
}
