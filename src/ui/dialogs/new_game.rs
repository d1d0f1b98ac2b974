//! The New game dialog: who plays and for how long, with all else folded away.

use culica_core::cuchess::Side;
use egui::{
    Color32, Context, CursorIcon, DragValue, FontId, Frame, Key, Label, Popup, RichText, Role, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::more_choices;
use super::seats::{self, DIALOG_WIDTH, ROW, in_pairs};
use crate::app::board::cuchess_scene;
use crate::app::players::{Person, Players};
use crate::app::{ClockChoice, NewGameOptions, Settings, SideChoice};
use crate::locale::{Word, tr};
use crate::record::{AnyPosition, GameKind, Privacy};
use crate::scene::Icon;
use crate::ui::board::paint;
use crate::ui::game_picture;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{Answer, Choice, form, group_in, picture_ground, segmented, segmented_row};

const CHOICE_HEIGHT: f32 = 44.0;

/// The dialog, with the choices made so far.
pub struct NewGame {
    options: NewGameOptions,
    /// A set-up position, which settles the game, its house rules and its number of seats.
    start: Option<AnyPosition>,
    shows_own_clock: bool,
    shows_more: bool,
}

impl NewGame {
    pub fn new(last: &NewGameOptions, start: Option<AnyPosition>, current: &Person, players: &Players) -> NewGame {
        let mut options = last.clone();
        options.game = start.as_ref().map_or(options.game, AnyPosition::kind);
        options.cubar.players = options.cubar.players.clamp(2, 4);
        options.include(current, players);
        let clock = options.cuchess.clock;
        NewGame {
            options,
            start,
            shows_own_clock: clock.on && !ClockChoice::PRESETS.contains(&clock),
            shows_more: false,
        }
    }

    pub fn show(
        &mut self,
        ctx: &Context,
        players: &mut Players,
        settings: &Settings,
    ) -> Answer<(NewGameOptions, Option<AnyPosition>)> {
        let title = if self.start.is_some() { tr!("new-game-title-from-position") } else { tr!("new-game-title") };
        let on_a_button = ctx.memory(|memory| memory.focused().is_some()) && !ctx.text_edit_focused();
        let entered = !on_a_button && !Popup::is_any_open(ctx) && ctx.input(|input| input.key_pressed(Key::Enter));
        let answer = form(ctx, (title, DIALOG_WIDTH), tr!("new-game-start"), |ui| self.body(ui, players, settings));
        let answer = if entered { Answer::Chosen(()) } else { answer };
        answer.map(|()| (self.options.clone(), self.start.take()))
    }

    fn body(&mut self, ui: &mut Ui, players: &mut Players, settings: &Settings) {
        ui.spacing_mut().item_spacing = vec2(12.0, 14.0);
        ui.add_space(2.0);
        if self.start.is_none() {
            ui.columns_const(|[left, right]| {
                game_card(left, GameKind::CuChess, &mut self.options.game, settings);
                game_card(right, GameKind::CuBar, &mut self.options.game, settings);
            });
        }
        match self.options.game {
            GameKind::CuChess => self.cuchess(ui, players),
            GameKind::CuBar => self.cubar(ui, players),
        }
        let (has_rating, mut is_toggled) = (self.options.game == GameKind::CuChess, false);
        in_pairs(ui, 1 + usize::from(has_rating), |ui, part| match part {
            0 => is_toggled = more_choices::heading(ui, self.shows_more, &self.options, self.start.as_ref()),
            _ => rating_note(ui, self.options.is_rated(self.start.as_ref(), players)),
        });
        self.shows_more ^= is_toggled;
        if self.shows_more {
            more_choices::show(ui, &mut self.options, self.start.as_ref());
            if is_toggled {
                ui.scroll_to_cursor(None);
            }
        }
    }

    fn seats(&mut self, ui: &mut Ui, players: &mut Players) {
        let kind = self.options.game;
        let choices = self.options.seats_mut(self.start.as_ref());
        in_pairs(ui, choices.len(), |ui, seat| seats::card(ui, &seat_title(kind, seat), kind, choices, seat, players));
    }

    fn cuchess(&mut self, ui: &mut Ui, players: &mut Players) {
        self.seats(ui, players);
        in_pairs(ui, 2, |ui, part| match part {
            0 => headed(ui, tr!("new-game-first-player-side"), |ui| self.sides(ui)),
            _ => headed(ui, tr!("new-game-clock"), |ui| self.clock(ui)),
        });
    }

    fn sides(&mut self, ui: &mut Ui) {
        let ([white, black], side) = (Side::ALL.map(Word::label), &mut self.options.cuchess.side);
        let choice = |text, value| Choice::new(text, value).selected(value == *side);
        let choices = [
            choice(&white, SideChoice::White).peg(cuchess_scene::king_art(Side::White)),
            choice(&black, SideChoice::Black).peg(cuchess_scene::king_art(Side::Black)),
            choice(tr!("new-game-either-side"), SideChoice::Random).icon(Icon::Dice),
        ];
        *side = segmented_row(ui, choices).unwrap_or(*side);
    }

    fn clock(&mut self, ui: &mut Ui) {
        self.clock_presets(ui);
        if self.shows_own_clock {
            let clock = &mut self.options.cuchess.clock;
            ui.spacing_mut().interact_size.y = ROW;
            ui.horizontal_wrapped(|ui| {
                let minutes = ui.add(DragValue::new(&mut clock.minutes).range(1..=180).speed(0.1));
                minutes.labelled_by(ui.label(tr!("new-game-minutes-unit", count = clock.minutes)).id);
                let increment = ui.add(DragValue::new(&mut clock.increment_seconds).range(0..=180).speed(0.1));
                increment.labelled_by(ui.label(tr!("new-game-seconds-unit", count = clock.increment_seconds)).id);
            });
        }
    }

    fn clock_presets(&mut self, ui: &mut Ui) {
        let (clock, is_own) = (self.options.cuchess.clock, self.shows_own_clock);
        let words = ClockChoice::PRESETS.map(|ClockChoice { minutes, increment_seconds, .. }| {
            [
                tr!("new-game-clock-preset", minutes = minutes),
                tr!("new-game-clock-preset-name", minutes = minutes, seconds = increment_seconds),
            ]
        });
        let presets = ClockChoice::PRESETS.into_iter().zip(&words).map(|(preset, [text, name])| {
            Choice::new(text, Some(preset)).named(name).selected(clock == preset && !is_own)
        });
        let none = Choice::new(tr!("new-game-no-clock"), Some(ClockChoice { on: false, ..clock })).selected(!clock.on);
        let own = Choice::new(tr!("new-game-own-clock"), None).named(tr!("new-game-own-clock-name")).selected(is_own);
        if let Some(chosen) = segmented_row(ui, std::iter::once(none).chain(presets).chain([own])) {
            self.shows_own_clock = chosen.is_none();
            self.options.cuchess.clock = chosen.unwrap_or(ClockChoice { on: true, ..clock });
        }
    }

    fn cubar(&mut self, ui: &mut Ui, players: &mut Players) {
        let counts =
            [(2, tr!("new-game-two-seats")), (3, tr!("new-game-three-seats")), (4, tr!("new-game-four-seats"))];
        let racks = [
            (Privacy::Covered, tr!("new-game-racks-covered")),
            (Privacy::Peek, tr!("new-game-racks-peek")),
            (Privacy::Open, tr!("new-game-racks-open")),
        ];
        let (is_dealt, options) = (self.start.is_none(), &mut self.options.cubar);
        in_pairs(ui, 1 + usize::from(is_dealt), |ui, part| match part {
            0 if is_dealt => headed(ui, tr!("new-game-table"), |ui| segmented(ui, &mut options.players, &counts)),
            _ => headed(ui, tr!("new-game-racks"), |ui| segmented(ui, &mut options.racks, &racks)),
        });
        self.seats(ui, players);
    }
}

fn rating_note(ui: &mut Ui, is_rated: bool) {
    let colours = Colours::of(ui);
    let (words, tint) =
        if is_rated { (tr!("new-game-rated"), colours.gold) } else { (tr!("new-game-unrated"), colours.weak) };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 8.0;
        let (_, place) = ui.allocate_space(Vec2::splat(18.0));
        paint::icon(ui.painter(), place.center(), place.width(), Icon::Trophy, tint);
        ui.add(Label::new(RichText::new(words).size(13.0).color(colours.weak)).wrap());
    });
}

/// A row of large choices under its title.
fn headed(ui: &mut Ui, title: &str, choices: impl FnOnce(&mut Ui)) {
    group_in(Frame::NONE, ui, title, |ui| {
        ui.spacing_mut().interact_size.y = CHOICE_HEIGHT;
        choices(ui);
    });
}

/// A button with the game's picture and name. In a window that is high enough it also says what the game is.
fn game_card(ui: &mut Ui, kind: GameKind, chosen: &mut GameKind, settings: &Settings) {
    let is_roomy = ui.content_rect().height() >= 680.0;
    let size = vec2(ui.available_width(), if is_roomy { 176.0 } else { 104.0 });
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    if response.clicked() {
        *chosen = kind;
    }
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, *chosen == kind, kind.name()));
    let colours = Colours::of(ui);

    picture_ground(ui, rect, kind.solid());
    if *chosen != kind {
        ui.painter().rect_filled(rect, 12, colours.well.gamma_multiply(0.35));
    }
    let inside = rect.shrink2(vec2(16.0, 12.0));
    let (picture, words) = inside.split_left_right_at_x(inside.left() + (0.42 * inside.width()).min(inside.height()));
    game_picture::paint_solid(ui, picture, &game_picture::sample(kind), settings);

    let (words, painter) = (words.with_min_x(words.left() + 14.0), ui.painter());
    let name = painter.layout_no_wrap(kind.name().to_owned(), theme::strong(32.0), colours.text);
    let caption = game_picture::caption(kind).to_owned();
    let caption = painter.layout(caption, FontId::proportional(14.5), colours.text, words.width());
    let height = name.size().y + if is_roomy { 6.0 + caption.size().y } else { 0.0 };
    let corner = words.left_center() - vec2(0.0, height / 2.0);
    if is_roomy {
        painter.galley(corner + vec2(0.0, name.size().y + 6.0), caption, colours.weak);
    }
    painter.galley(corner, name, colours.text);
    let tick = rect.right_top() + vec2(-22.0, 22.0);
    if *chosen == kind {
        painter.circle_filled(tick, 12.0, colours.accent);
        paint::icon(painter, tick, 20.0, Icon::Tick, Color32::WHITE);
    } else {
        painter.circle_stroke(tick, 11.0, Stroke::new(1.5, colours.weak));
    }
    painter.rect_stroke(rect, 12, (1.0, colours.hover), StrokeKind::Inside);
    if *chosen == kind || response.has_focus() || response.hovered() {
        let colour = if response.has_focus() { colours.text } else { colours.outline };
        painter.rect_stroke(rect, 12, Stroke::new(2.5, colour), StrokeKind::Inside);
    }
    response.on_hover_cursor(CursorIcon::PointingHand);
}

pub(super) fn seat_title(kind: GameKind, seat: usize) -> String {
    match kind {
        GameKind::CuChess => tr!("name-player", number = seat + 1),
        GameKind::CuBar => tr!("name-seat", number = seat + 1),
    }
}
