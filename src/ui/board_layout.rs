//! The layout of every screen with a board: the main view, the status line under it, and a panel with the other view.

use egui::accesskit::Live;
use egui::text::LayoutJob;
use egui::{Align2, Area, Event, FontId, Frame, Id, Label, Rect, Ui, UiBuilder, pos2, vec2};

use super::board::{Board, View, paint};
use super::command::Command;
use super::context::{AppContext, Request};
use super::promotion;
use super::theme::{self, Colours, RADIUS};
use super::widgets::{Choice, button_row};
use crate::app::board::{BoardInput, Picture};
use crate::app::{Effect, StatusMessage, Tone};
use crate::content::Rule;

const MARGIN: f32 = 10.0;
const STATUS_HEIGHT: f32 = 46.0;

/// What a screen asks of the panel.
#[derive(Clone, Copy, Debug)]
pub struct PanelNeeds {
    /// The least height for its own contents. The second view takes only what is left.
    pub height: f32,
    /// Whether there is a switch for threats among the board's tools.
    pub threats: bool,
}

impl Default for PanelNeeds {
    fn default() -> PanelNeeds {
        PanelNeeds { height: 400.0, threats: false }
    }
}

/// Where the parts go. They depend on the window's size alone, so the board never moves under the pointer.
#[derive(Clone, Copy, Debug)]
struct BoardLayout {
    main: Rect,
    status: Rect,
    panel: Rect,
    second: Option<Rect>,
    tools: Rect,
    contents: Rect,
}

impl BoardLayout {
    fn in_rect(all: Rect, wants_second: bool, contents_height: f32) -> BoardLayout {
        let is_portrait = all.width() < all.height() * 0.95;
        let (board, panel) = if is_portrait {
            let board_height = (all.width() + STATUS_HEIGHT).min(all.height() - contents_height - MARGIN);
            let (board, panel) = all.split_top_bottom_at_y(all.top() + board_height.max(all.height() * 0.5));
            (board.with_max_y(board.bottom() - MARGIN), panel)
        } else {
            let (board, panel) = all.split_left_right_at_x(all.right() - (all.width() * 0.28).clamp(280.0, 440.0));
            (board.with_max_x(board.right() - MARGIN), panel)
        };
        let (main, status) = board.split_top_bottom_at_y(board.bottom() - STATUS_HEIGHT);
        let inside = panel.shrink(MARGIN);
        let (views, contents) = if is_portrait {
            let (views, contents) = inside.split_left_right_at_fraction(0.42);
            (views.with_max_x(views.right() - MARGIN), contents)
        } else {
            let room = (inside.height() - contents_height - 28.0).min(inside.height() * 0.38);
            let second_height = if wants_second && room >= 90.0 { room } else { 0.0 };
            let (views, contents) = inside.split_top_bottom_at_y(inside.top() + second_height + 28.0);
            (views, contents.with_min_y(contents.top() + 8.0))
        };
        let (second, tools) = views.split_top_bottom_at_y(views.bottom() - 28.0);
        let second = (wants_second && second.height() > 50.0).then(|| second.with_max_y(second.bottom() - 4.0));
        BoardLayout { main: main.with_max_y(main.bottom() - 4.0), status, panel, second, tools, contents }
    }
}

/// What was done to the board in one frame.
pub struct BoardResponse {
    pub inputs: Vec<BoardInput>,
    /// The empty top right corner of the main view, where a card hides no square.
    corner: Rect,
}

impl BoardResponse {
    /// Shows a card in the net's empty corner.
    pub fn card<R>(&self, ui: &Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let area = Area::new(Id::unique("corner card")).pivot(Align2::CENTER_CENTER).fixed_pos(self.corner.center());
        let frame = Frame::window(ui.style()).inner_margin(10);
        let width = (self.corner.width() - 26.0).clamp(190.0, 300.0);
        let shown = area.show(ui, |ui| {
            frame.show(ui, |ui| {
                ui.set_width(width);
                ui.vertical_centered(contents).inner
            })
        });
        shown.inner.inner
    }
}

/// Draws the board, the status line and the panel, whose contents the caller supplies.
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
    Picture { mut scene, status, promotion, .. }: Picture,
    contents: impl FnOnce(&mut Ui, &mut AppContext),
) -> BoardResponse {
    let layout =
        BoardLayout::in_rect(ui.available_rect_before_wrap().shrink(MARGIN), app.settings.second_view, needs.height);
    let views = if app.settings.solid_is_main { [View::Solid, View::Net] } else { [View::Net, View::Solid] };
    scene.show_evidence(&status.evidence);
    scene.label_names_in(&status.text);
    board.begin(ui, &mut scene, &app.settings);
    board.show(ui, layout.main, views[0], true, &scene, &app.settings);
    let corner = empty_corner(board, layout.main);
    if let Some(rule) = status_line(ui, layout.status, &status) {
        app.request(Request::Rule(rule));
    }
    ui.painter().rect_filled(layout.panel, 10, Colours::of(ui).panel);
    if let Some(second) = layout.second {
        board.show(ui, second, views[1], false, &scene, &app.settings);
    }
    let mut panel = ui.new_child(UiBuilder::new().id_salt("panel").max_rect(layout.contents));
    panel.shrink_clip_rect(layout.panel);
    contents(&mut panel, app);
    let tool = |text, command: Command| Choice::new(text, command).named(command.label());
    let tools = [
        tool("← Roll", Command::RollLeft),
        tool("Roll →", Command::RollRight),
        tool("Turn", Command::TurnBoard),
        tool("Swap", Command::SwapViews),
    ];
    let threats = needs.threats.then(|| tool("Threats", Command::Threats).selected(app.settings.threats));
    let tools = tools.into_iter().chain(threats);
    if let Some(command) =
        button_row(&mut ui.new_child(UiBuilder::new().id_salt("tools").max_rect(layout.tools)), tools)
    {
        app.command(command);
    }
    let mut inputs: Vec<BoardInput> = board.end(ui).into_iter().map(BoardInput::Gesture).collect();
    if inputs.is_empty()
        && let Some(pawn) = promotion
    {
        inputs.extend(promotion::show(ui, board, pawn, app.settings.piece_set()));
    }
    BoardResponse { inputs, corner }
}

/// Animates, sounds and announces what a controller asked for.
pub fn apply_effects(effects: impl IntoIterator<Item = Effect>, board: &mut Board, app: &mut AppContext) {
    let mut last_sound = None;
    for effect in effects {
        match effect {
            Effect::CancelMotion => board.settle(),
            Effect::Slide { from, to, taken } => board.slide(from, to, taken),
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

fn empty_corner(board: &Board, main: Rect) -> Rect {
    let Some(net) = board.projection(View::Net) else {
        return Rect::from_min_size(pos2(main.right() - 220.0, main.top()), vec2(220.0, 130.0));
    };
    let middle = net.panel(board.orientation().middle);
    let edge = net.solid.size(middle.face).as_vec2() / 2.0 + 0.35;
    let inner = paint::to_pos(middle.centre()) + vec2(edge.x, -edge.y) * net.unit;
    Rect::from_two_pos(inner, inner + vec2(6.3, -3.2) * net.unit).intersect(main)
}

/// One line, or two in a narrow window, in the largest type that fits. Gives a rule whose link was clicked.
fn status_line(ui: &mut Ui, rect: Rect, status: &StatusMessage) -> Option<Rule> {
    let colours = Colours::of(ui);
    let (sign, colour) = match status.tone {
        Tone::Plain => ("", colours.text),
        Tone::Good => ("✓", colours.good),
        Tone::Error => ("⚠", colours.bad),
    };
    ui.painter().rect_filled(rect, RADIUS, colours.panel);
    let mut inside = rect.shrink2(vec2(14.0, 1.0));
    let asked_for = status.rule.filter(|rule| {
        let place = Align2::RIGHT_CENTER.align_size_within_rect(vec2(76.0, 28.0), rect.shrink(8.0));
        inside.max.x = place.left() - 6.0;
        let link = ui.new_child(UiBuilder::new().id_salt("rule").max_rect(place)).button("The rule");
        link.accessible_name(format!("Read the rule: {}", rule.page().title)).clicked()
    });
    if !sign.is_empty() {
        inside.min.x =
            ui.painter().text(inside.left_center(), Align2::LEFT_CENTER, sign, theme::strong(16.0), colour).right()
                + 8.0;
    }
    let lay_out = |size: f32| {
        let mut job = LayoutJob::simple(status.text.clone(), FontId::proportional(size), colour, inside.width());
        job.wrap.max_rows = if size < 13.0 { 3 } else { 2 };
        ui.painter().layout_job(job)
    };
    let galley = [15.0, 13.0].into_iter().map(lay_out).find(|galley| !galley.elided).unwrap_or_else(|| lay_out(11.5));
    let place = Align2::LEFT_CENTER.align_size_within_rect(galley.size(), inside);
    let label = ui.new_child(UiBuilder::new().id_salt("status").max_rect(place)).add(Label::new(galley));
    if status.tone != Tone::Plain {
        ui.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
    }
    asked_for
}
