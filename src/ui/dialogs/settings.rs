//! The settings dialog. A change applies at once.

use egui::{Align2, Context, FontId, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::app::{Settings, ThemeChoice};
use crate::locale::tr;
use crate::print::Paper;
use crate::scene::{BoardTheme, Figure, PegArt, PieceSet};
use crate::ui::board::paint;
use crate::ui::language;
use crate::ui::theme::{self, Colours, RADIUS};
use crate::ui::widgets::{check_box, fitting_font, group_in, segmented, sheet, well};

/// The space round a preview and between two of them.
const PADDING: f32 = 6.0;
const LABEL_HEIGHT: f32 = 22.0;
/// It makes the two columns about equally long.
const CHECK_BOX_GAP: f32 = 10.0;

/// Returns whether the dialog stays open.
pub fn show(ctx: &Context, settings: &mut Settings) -> bool {
    sheet(ctx, "settings", (tr!("settings-title"), 900.0), |ui| {
        ui.spacing_mut().item_spacing = vec2(10.0, 10.0);
        ui.columns_const(|[left, right]| {
            card(left, tr!("language-heading"), |ui| language::chooser(ui, settings));
            card(left, tr!("settings-pieces"), |ui| piece_sets(ui, settings));
            card(left, tr!("settings-board"), |ui| board_themes(ui, settings));
            card(left, tr!("settings-theme"), |ui| light_or_dark(ui, settings));
            card(left, tr!("settings-scale"), |ui| scales(ui, settings));
            card(right, tr!("settings-while-playing"), |ui| while_playing(ui, settings));
            card(right, tr!("settings-comfort"), |ui| comfort(ui, settings));
            card(right, tr!("settings-paper"), |ui| papers(ui, settings));
        });
    })
}

fn card(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    group_in(well(ui).inner_margin(16), ui, title, contents);
}

fn light_or_dark(ui: &mut Ui, settings: &mut Settings) {
    let themes = [
        (ThemeChoice::System, tr!("settings-theme-system")),
        (ThemeChoice::Light, tr!("settings-theme-light")),
        (ThemeChoice::Dark, tr!("settings-theme-dark")),
    ];
    segmented(ui, &mut settings.theme, &themes);
}

fn scales(ui: &mut Ui, settings: &mut Settings) {
    let names = Settings::SCALES.map(|scale| tr!("common-percent", number = (scale * 100.0).round() as u32));
    let scales: Vec<(f32, &str)> = Settings::SCALES.into_iter().zip(names.iter().map(String::as_str)).collect();
    segmented(ui, &mut settings.scale, &scales);
}

fn papers(ui: &mut Ui, settings: &mut Settings) {
    let mut paper = settings.paper();
    segmented(ui, &mut paper, &Paper::NAMED);
    settings.set_paper(paper);
}

fn while_playing(ui: &mut Ui, settings: &mut Settings) {
    ui.spacing_mut().item_spacing.y = CHECK_BOX_GAP;
    check_box(ui, &mut settings.coordinates, tr!("settings-coordinates"));
    check_box(ui, &mut settings.second_view, tr!("settings-second-view"));
    check_box(ui, &mut settings.solid_turns, tr!("settings-solid-turns"));
    check_box(ui, &mut settings.turn_for_mover, tr!("settings-turn-for-mover"));
    check_box(ui, &mut settings.attacked_squares, tr!("settings-attacked-squares"));
    check_box(ui, &mut settings.coach, tr!("command-coach")).on_hover_text(tr!("settings-coach"));
}

fn comfort(ui: &mut Ui, settings: &mut Settings) {
    ui.spacing_mut().item_spacing.y = CHECK_BOX_GAP;
    check_box(ui, &mut settings.reduced_motion, tr!("settings-reduced-motion"));
    check_box(ui, &mut settings.muted, tr!("settings-muted"));
    check_box(ui, &mut settings.system_dialogs, tr!("settings-system-dialogs"));
}

fn piece_sets(ui: &mut Ui, settings: &mut Settings) {
    let width = card_width(ui, PieceSet::ALL.len());
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = PADDING;
        for pieces in PieceSet::ALL {
            let preview = Preview { theme: settings.board_theme, pieces };
            if preview.card(ui, width, pieces.name(), pieces == settings.piece_set()) {
                settings.set_piece_set(pieces);
            }
        }
    });
}

fn board_themes(ui: &mut Ui, settings: &mut Settings) {
    let width = card_width(ui, BoardTheme::ALL.len());
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = PADDING;
        for theme in BoardTheme::ALL {
            let preview = Preview { theme, pieces: settings.piece_set() };
            if preview.card(ui, width, theme.name(), theme == settings.board_theme) {
                settings.board_theme = theme;
            }
        }
    });
}

fn card_width(ui: &Ui, count: usize) -> f32 {
    ((ui.available_width() + PADDING) / count as f32 - PADDING).floor()
}

/// Three squares of a board, with a piece of each side.
#[derive(Clone, Copy)]
struct Preview {
    theme: BoardTheme,
    pieces: PieceSet,
}

impl Preview {
    const BORDER: f32 = 4.0;

    /// A radio button that shows the preview over its name. Returns whether it was clicked.
    fn card(self, ui: &mut Ui, width: f32, name: &str, is_chosen: bool) -> bool {
        let side = ((width - 2.0 * (PADDING + Self::BORDER)) / 3.0).floor();
        let board = vec2(3.0 * side, side) + egui::Vec2::splat(2.0 * Self::BORDER);
        let (rect, response) = ui.allocate_exact_size(vec2(width, board.y + PADDING + LABEL_HEIGHT), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, name));
        let colours = Colours::of(ui);
        let visuals = ui.style().interact(&response);
        let fill = if is_chosen { colours.chosen } else { visuals.bg_fill };
        let stroke =
            if is_chosen && !response.has_focus() { Stroke::new(2.0, colours.outline) } else { visuals.bg_stroke };
        ui.painter().rect(rect, RADIUS, fill, stroke, StrokeKind::Inside);
        self.paint(ui, Align2::CENTER_TOP.align_size_within_rect(board, rect.shrink(PADDING)));
        let label = rect.center_bottom() - vec2(0.0, LABEL_HEIGHT / 2.0 + 1.0);
        let font = fitting_font(ui, name, FontId::proportional(13.0), width - PADDING);
        ui.painter().text(label, Align2::CENTER_CENTER, name, font, colours.text);
        response.clicked()
    }

    fn paint(self, ui: &Ui, rect: Rect) {
        let colours = self.theme.colours();
        ui.painter().rect_filled(rect, 4, theme::colour(colours.border));
        let inside = rect.shrink(Self::BORDER);
        let side = inside.height();
        let piece = |figure, black| Some(PegArt::Piece { figure, black });
        let squares = [
            (colours.dark, piece(Figure::Queen, false)),
            (colours.light, None),
            (colours.dark, piece(Figure::Knight, true)),
        ];
        for (index, (colour, art)) in squares.into_iter().enumerate() {
            let square = Rect::from_min_size(inside.min + vec2(index as f32 * side, 0.0), egui::Vec2::splat(side));
            ui.painter().rect_filled(square, 0, theme::colour(colour));
            if let Some(art) = art {
                paint::peg(ui.painter(), square.shrink(1.0), art, self.pieces, 1.0);
            }
        }
    }
}
