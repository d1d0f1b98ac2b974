//! The tiles for the other ways to train: the puzzle of the day, the run, the themes and the player's own mistakes.

use egui::{Color32, CursorIcon, FontId, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::{PuzzleDialog, PuzzlesScreen};
use crate::app::puzzles::{PuzzleStatus, TrainingMode, puzzle_of_the_day};
use crate::locale::{self, tr};
use crate::scene::Icon;
use crate::ui::board::paint;
use crate::ui::context::AppContext;
use crate::ui::theme::{self, Colours, RADIUS};
use crate::ui::widgets::one_line;

const TILES: usize = 4;
const HEIGHT: f32 = 54.0;
const GAP: f32 = 8.0;
const LEAST_WIDTH: f32 = 190.0;

#[derive(Clone, Copy)]
enum ModeAction {
    Daily,
    Run,
    Themes,
    Mistakes,
    /// Goes back to the usual training.
    Stop,
}

/// Which of the tiles to show.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tiles {
    All,
    InUse,
    /// Two: the puzzle of the day, and the one in use or else the run.
    Favourites,
}

/// A button with a picture, a title and how things stand.
struct ModeTile {
    icon: Icon,
    title: &'static str,
    caption: String,
    is_active: bool,
    action: ModeAction,
}

impl PuzzlesScreen {
    /// A book has no other ways to train, and a run is not interrupted.
    pub(super) fn offers_modes(&self) -> bool {
        self.trainer.collection().source.game().is_some() && self.trainer.timed_run().is_none()
    }

    pub(super) fn modes(&mut self, ui: &mut Ui, app: &mut AppContext, which: Tiles) {
        let tiles = self.tiles(app);
        let in_use = tiles.iter().position(|tile| tile.is_active).filter(|&index| index > 0);
        let is_shown = |&(index, ref tile): &(usize, ModeTile)| {
            which == Tiles::All
                || tile.is_active
                || which == Tiles::Favourites && (index == 0 || index == 1 && in_use.is_none())
        };
        let columns = if which == Tiles::Favourites && ui.available_width() >= 2.0 * LEAST_WIDTH { 2 } else { 1 };
        let step = (ui.available_width() + GAP) / columns as f32;
        let mut row = Rect::NOTHING;
        for (place, (index, mut tile)) in tiles.into_iter().enumerate().filter(is_shown).enumerate() {
            if place % columns == 0 {
                row = ui.allocate_space(vec2(ui.available_width(), HEIGHT)).1;
            }
            if tile.is_active {
                tile.caption = tr!("puzzle-tile-stop").to_owned();
                tile.action = ModeAction::Stop;
            }
            let rect = Rect::from_min_size(
                row.min + vec2(step * (place % columns) as f32, 0.0),
                vec2(step - GAP, row.height()),
            );
            if tile.show(ui, rect, index) {
                self.start(tile.action, app);
            }
        }
    }

    fn tiles(&self, app: &AppContext) -> [ModeTile; TILES] {
        let trainer = &self.trainer;
        let daily = match trainer.status(puzzle_of_the_day(trainer.collection(), self.today), &self.progress) {
            PuzzleStatus::New => tr!("puzzle-daily-new"),
            PuzzleStatus::Missed => tr!("puzzle-daily-missed"),
            PuzzleStatus::Solved => tr!("puzzle-daily-solved"),
        };
        let run = match trainer.collection().source.game().map(|game| self.progress.best_run(trainer.player(), game)) {
            Some(best @ 1..) => tr!("run-tile-best", best = best),
            _ => tr!("run-tile-invitation").to_owned(),
        };
        let themes = match trainer.summary().weakest() {
            Some(weakest) => tr!("theme-tile-weakest", theme = weakest.theme.title()),
            None => tr!("theme-tile-invitation").to_owned(),
        };
        let mistakes = match (self.due_mistakes.len(), app.mistakes.next_due(trainer.player())) {
            (0, None) => tr!("mistakes-none-yet").to_owned(),
            (0, Some(_)) => tr!("mistakes-none-today").to_owned(),
            (due, _) => tr!("mistakes-to-retry", count = due),
        };
        [
            ModeTile {
                icon: Icon::Calendar,
                title: tr!("puzzle-daily"),
                caption: daily.to_owned(),
                is_active: *trainer.mode() == TrainingMode::Daily,
                action: ModeAction::Daily,
            },
            ModeTile {
                icon: Icon::Stopwatch,
                title: tr!("run-tile"),
                caption: run,
                is_active: false,
                action: ModeAction::Run,
            },
            ModeTile {
                icon: Icon::Chart,
                title: tr!("theme-results"),
                caption: themes,
                is_active: matches!(trainer.mode(), TrainingMode::Theme(_)),
                action: ModeAction::Themes,
            },
            ModeTile {
                icon: Icon::Again,
                title: tr!("mistakes-tile"),
                caption: mistakes,
                is_active: matches!(trainer.mode(), TrainingMode::Mistakes(_)),
                action: ModeAction::Mistakes,
            },
        ]
    }

    fn start(&mut self, action: ModeAction, app: &mut AppContext) {
        if matches!(action, ModeAction::Daily | ModeAction::Mistakes) {
            self.find_due_mistakes(app);
        }
        match action {
            ModeAction::Daily => self.trainer.start_daily(self.today, &self.progress),
            ModeAction::Run => self.trainer.start_run(app.now, &self.progress),
            ModeAction::Themes => self.dialog = Some(PuzzleDialog::Themes),
            ModeAction::Mistakes if self.due_mistakes.is_empty() => {
                app.banners.info(match app.mistakes.next_due(self.trainer.player()) {
                    Some(day) => tr!("mistakes-next-due", day = locale::day_and_month(day)),
                    None => tr!("mistakes-how-to-get").to_owned(),
                });
            }
            ModeAction::Mistakes => self.trainer.start_mistakes(self.due_mistakes.clone(), &self.progress),
            ModeAction::Stop => self.trainer.practise(None, &self.progress),
        }
    }
}

impl ModeTile {
    /// Says whether it was clicked.
    fn show(&self, ui: &Ui, rect: Rect, index: usize) -> bool {
        let colours = Colours::of(ui);
        let colour = colours.of_icon(self.icon);
        let response = ui.interact(rect, ui.scope_id().with(("mode", index)), Sense::click());
        let name = tr!("puzzle-tile-name", title = self.title, caption = &self.caption);
        response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, ui.is_enabled(), self.is_active, &name));
        let fill = if self.is_active {
            colours.chosen
        } else if response.hovered() {
            colours.hover
        } else {
            colours.card
        };
        let edge = if response.has_focus() { colours.text } else { Color32::TRANSPARENT };
        ui.painter().rect(rect, RADIUS, fill, Stroke::new(1.0, edge), StrokeKind::Inside);

        let response = response.on_hover_cursor(CursorIcon::PointingHand);

        let (side, margin) = (24.0, 12.0);
        let picture = Rect::from_min_size(pos2(rect.left() + margin, rect.center().y - side / 2.0), Vec2::splat(side));
        paint::icon(ui.painter(), picture.center(), side, self.icon, colour);
        let left = picture.right() + margin;
        let width = rect.right() - left - 4.0;
        let title = one_line(ui, self.title, theme::strong(14.0), colours.text, width);
        let caption = one_line(ui, &self.caption, FontId::proportional(12.0), colours.weak, width);
        let is_cut = title.elided || caption.elided;
        ui.painter().galley(pos2(left, rect.center().y - title.size().y), title, colours.text);
        ui.painter().galley(pos2(left, rect.center().y + 1.0), caption, colours.weak);
        let response = if is_cut { response.on_hover_text(name) } else { response };
        response.clicked()
    }
}
