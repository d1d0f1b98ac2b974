//! One stored game or match: its last position, its players, its result, and what can be done with it.

use std::path::{Path, PathBuf};

use egui::text::LayoutJob;
use egui::{
    Button, Color32, CursorIcon, FontId, Popup, Rect, Response, Sense, Stroke, StrokeKind, Ui, UiBuilder, vec2,
};

use super::seats;
use crate::app::listing::{Listed, TwoLines};
use crate::locale::tr;
use crate::record::{self, Game, GameKind, Summary};
use crate::scene::Icon;
use crate::ui::board::paint;
use crate::ui::context::{AppContext, Request};
use crate::ui::dialogs::file::FileAsk;
use crate::ui::screens::thumbnail;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{fitting_font, label_at, label_width, one_line, primary, strong, text_width};

pub const LEAST_WIDTH: f32 = 340.0;
pub const HEIGHT: f32 = 330.0;
const PICTURE_HEIGHT: f32 = 246.0;
const BUTTON_HEIGHT: f32 = 34.0;

/// What was asked of a card.
pub enum CardAction {
    Request(Request),
    /// An export that must ask first, since the game has hidden racks.
    ExportRacks(Request),
    /// Shows or hides the rounds of the match.
    ToggleRounds,
}

/// What a card is drawn from.
pub struct GameCard<'a> {
    pub listed: &'a Listed,
    /// Whether it is one round of the match before it.
    pub is_round: bool,
    pub app: &'a AppContext,
}

impl GameCard<'_> {
    /// Fills the whole of `ui`.
    pub fn show(&self, ui: &mut Ui) -> Option<CardAction> {
        let (rect, colours) = (ui.max_rect(), Colours::of(ui));
        theme::paint_panel(ui, rect);
        let picture = Rect::from_min_size(rect.min, vec2(rect.width(), PICTURE_HEIGHT + 12.0)).shrink(6.0);
        let response = ui.interact(picture, ui.scope_id().with("picture"), Sense::CLICK);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, tr!("games-picture")));
        if ui.is_rect_visible(picture)
            && let Some(pegs) = self.summary().and_then(Summary::final_board)
        {
            thumbnail::paint_large(ui, picture, &pegs, &self.app.settings);
        }
        let can_open = self.summary().is_some();
        if self.is_round || (can_open && response.hovered()) {
            let colour = if response.hovered() { colours.good } else { colours.gold };
            ui.painter().rect_stroke(rect, theme::PANEL_RADIUS, Stroke::new(2.0, colour), StrokeKind::Inside);
        }

        let room = rect.with_min_y(picture.bottom() + 7.0).shrink2(vec2(14.0, 0.0));
        let (mut upper, mut lower) = room.split_top_bottom_at_y(room.top() + BUTTON_HEIGHT);
        let Listed { players, result, .. } = self.listed;
        let date = one_line(ui, self.listed.date(), FontId::proportional(12.5), colours.weak, 0.6 * lower.width());
        let date_place = take_right(&mut lower, date.size().x).min + vec2(0.0, 5.0);
        if let Some(summary) = self.summary() {
            self.players(ui, picture, summary);
            let length = one_line(ui, &players.detail, FontId::proportional(12.5), colours.weak, lower.width() - 6.0);
            label_at(ui, "length", lower.min + vec2(0.0, 5.0), length);
        } else {
            two_lines(ui, "file", picture.shrink(20.0), players, colours.text);
        }
        label_at(ui, "date", date_place, date);
        let pressed = self.buttons(ui, &mut upper);
        one_or_two_lines(ui, upper, result, if self.is_over() { colours.gold } else { colours.text });

        if can_open && response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            return Some(CardAction::Request(Request::Open(self.path())));
        }
        pressed
    }

    fn players(&self, ui: &Ui, picture: Rect, summary: &Summary) {
        // A match shows its latest round, whose winner need not be the match's.
        let winners = if self.is_over() && self.listed.rounds.is_empty() { &summary.outcome.winners[..] } else { &[] };
        seats::paint(ui, picture, summary, winners, &self.app.players);
        let names = ui.interact(picture, ui.scope_id().with("players"), Sense::hover());
        names.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &self.listed.players.text));
    }

    /// At the right of a row, which is left with the rest.
    fn buttons(&self, ui: &mut Ui, row: &mut Rect) -> Option<CardAction> {
        let is_match = !self.listed.rounds.is_empty();
        let more_width = if is_match { (label_width(ui, tr!("games-rounds")) + 14.0).max(68.0) } else { BUTTON_HEIGHT };
        let more_place = take_right(row, more_width);
        let label = if self.is_over() { tr!("common-open") } else { tr!("games-resume") };
        let open_width = (text_width(ui, label, theme::strong(14.0)) + 20.0).max(88.0);
        let open = if self.is_over() { Button::new(strong(label, 14.0)) } else { primary(ui, label) };
        let opens = self.summary().is_some() && put(ui, "open", take_right(row, open_width), open).clicked();
        let more = if is_match {
            put(ui, "rounds", more_place, Button::new(tr!("games-rounds")))
                .clicked()
                .then_some(CardAction::ToggleRounds)
        } else {
            self.menu(ui, more_place)
        };
        if opens { Some(CardAction::Request(Request::Open(self.path()))) } else { more }
    }

    fn menu(&self, ui: &mut Ui, place: Rect) -> Option<CardAction> {
        let button = put(ui, "more", place, Button::new("").frame_when_inactive(false));
        paint::icon(ui.painter(), place.center(), 20.0, Icon::Dots, Colours::of(ui).text);
        let button = button.accessible_name(tr!("games-more")).on_hover_text(tr!("games-more-note"));
        let items = |ui: &mut Ui| {
            ui.set_min_width(150.0);
            let mut chosen = None;
            if let Some(summary) = self.summary() {
                if ui.button(tr!("games-replay")).clicked() {
                    chosen = Some(CardAction::Request(Request::Replay(self.path())));
                }
                if ui.button(tr!("games-export")).clicked() {
                    let request = export(self.path(), summary.kind);
                    let has_racks = summary.kind == GameKind::CuBar && !self.is_over();
                    chosen =
                        Some(if has_racks { CardAction::ExportRacks(request) } else { CardAction::Request(request) });
                }
            }
            if ui.button(tr!("common-delete")).clicked() {
                chosen = Some(CardAction::Request(Request::Delete(self.path())));
            }
            chosen
        };
        Popup::menu(&button).show(items)?.inner
    }

    /// None if the file cannot be read.
    fn summary(&self) -> Option<&Summary> {
        self.listed.entry.summary.as_ref().ok()
    }

    fn is_over(&self) -> bool {
        self.summary().is_none_or(|summary| summary.outcome.is_over() && !summary.rewound)
    }

    fn path(&self) -> PathBuf {
        self.listed.entry.path.clone()
    }
}

/// The detail follows on the same line if there is room for it.
fn one_or_two_lines(ui: &Ui, room: Rect, lines: &TwoLines, colour: Color32) {
    let text = ui.painter().layout_no_wrap(lines.text.clone(), theme::strong(18.0), colour);
    let detail = ui.painter().layout_no_wrap(lines.detail.clone(), FontId::proportional(14.0), Colours::of(ui).weak);
    if text.size().x + detail.size().x + 14.0 > room.width() {
        return two_lines(ui, "result", room, lines, colour);
    }
    let first = label_at(ui, "result", room.left_center() - vec2(0.0, text.size().y / 2.0), text).rect;
    if !lines.detail.is_empty() {
        label_at(ui, ("result", "detail"), first.right_bottom() + vec2(7.0, -detail.size().y - 1.0), detail);
    }
}

/// The detail takes a second row if the room is high enough, and else a smaller font.
fn two_lines(ui: &Ui, salt: &str, room: Rect, TwoLines { text, detail }: &TwoLines, colour: Color32) {
    const DETAIL_HEIGHT: f32 = 16.0;
    let width = room.width();
    let text = one_line(ui, text, theme::strong(14.5), colour, width);
    let rows = ((room.height() - text.size().y) / DETAIL_HEIGHT).floor().max(1.0);
    // Rows that break between words are not quite full.
    let font = fitting_font(ui, detail, FontId::proportional(12.5), width * (0.6 * rows + 0.4));
    let mut job = LayoutJob::simple(detail.clone(), font, Colours::of(ui).weak, width);
    job.wrap.max_rows = rows as usize;
    let galley = ui.painter().layout_job(job);
    let detail_height = if detail.is_empty() { 0.0 } else { galley.size().y + 1.0 };
    let corner = room.left_center() - vec2(0.0, (text.size().y + detail_height) / 2.0);
    let first = label_at(ui, salt, corner, text).rect;
    if !detail.is_empty() {
        label_at(ui, (salt, "detail"), first.left_bottom() + vec2(0.0, 1.0), galley);
    }
}

fn take_right(row: &mut Rect, width: f32) -> Rect {
    let right = row.with_min_x(row.right() - width);
    row.max.x = right.left() - 4.0;
    right
}

/// A button that comes into sight when it gets the keyboard's focus.
fn put(ui: &mut Ui, salt: &str, place: Rect, button: Button) -> Response {
    let mut child = ui.new_child(UiBuilder::new().id_salt(salt).max_rect(place));
    child.spacing_mut().button_padding.x = 0.0;
    let response = child.add_sized(place.size(), button);
    if response.gained_focus() {
        ui.scroll_to_rect(ui.max_rect(), None);
    }
    response
}

/// As PGN if the name that is chosen says so, and else whole.
fn export(from: PathBuf, kind: GameKind) -> Request {
    let extensions: &[&str] = if kind == GameKind::CuChess { &["pgn", "culica"] } else { &["culica"] };
    let name = Path::new(from.file_name().unwrap_or_default()).with_extension(extensions[0]).display().to_string();
    let ask =
        FileAsk { title: tr!("games-export-title"), kind: (tr!("games-file-kind"), extensions), save_as: Some(name) };
    let write = |to: PathBuf| {
        let as_pgn = to.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pgn"));
        let text = move || match record::read_culica(&from)? {
            Game::CuChess(record) if as_pgn => record::write_pgn(&record),
            game => record::write_culica(&game),
        };
        Request::Write(to, Box::new(move || text().map(String::into_bytes).map_err(|error| error.to_string())))
    };
    Request::ChooseFile(ask, Box::new(write))
}
