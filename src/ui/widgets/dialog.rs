//! Dialogs over the whole window.

use egui::{Align, Color32, Context, Frame, Id, Layout, Modal, ScrollArea, TextStyle, Theme, Ui, WidgetText, vec2};

use super::{Choice, large_button, primary};
use crate::locale::tr;

/// The height of the buttons under a form.
const LARGE_BUTTON: f32 = 44.0;

/// How a dialog stands after a frame.
pub enum Answer<T> {
    Waiting,
    Cancelled,
    Chosen(T),
}

impl<T> Answer<T> {
    fn new(chosen: Option<T>, is_cancelled: bool) -> Answer<T> {
        match chosen {
            Some(chosen) => Answer::Chosen(chosen),
            None if is_cancelled => Answer::Cancelled,
            None => Answer::Waiting,
        }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Answer<U> {
        match self {
            Answer::Waiting => Answer::Waiting,
            Answer::Cancelled => Answer::Cancelled,
            Answer::Chosen(chosen) => Answer::Chosen(change(chosen)),
        }
    }
}

/// A dialog over the whole window. Its body scrolls if the window is small; its footer is laid out from the right,
/// and wraps.
///
/// Returns what the footer returns, and whether the dialog was dismissed with Escape or a click beside it.
pub fn dialog<State, R>(
    ctx: &Context,
    (title, width): (&str, f32),
    state: &mut State,
    body: impl FnOnce(&mut Ui, &mut State),
    footer: impl FnOnce(&mut Ui, &mut State) -> R,
) -> (R, bool) {
    modal(ctx, Outline::new(ctx, title, width), state, body, footer)
}

/// A dialog without its contents.
struct Outline<'a> {
    id: Id,
    title: &'a str,
    width: f32,
    button_height: f32,
}

impl<'a> Outline<'a> {
    fn new(ctx: &Context, title: &'a str, width: f32) -> Outline<'a> {
        let button_height = ctx.global_style().spacing.interact_size.y;
        Outline { id: Id::unique(("dialog", title)), title, width, button_height }
    }
}

fn modal<State, R>(
    ctx: &Context,
    Outline { id, title, width, button_height }: Outline,
    state: &mut State,
    body: impl FnOnce(&mut Ui, &mut State),
    footer: impl FnOnce(&mut Ui, &mut State) -> R,
) -> (R, bool) {
    let screen = ctx.content_rect();
    let frame = Frame::window(&ctx.global_style());
    let backdrop = Color32::from_black_alpha(if ctx.theme() == Theme::Dark { 175 } else { 110 });

    let shown = Modal::new(id).frame(frame).backdrop_color(backdrop).show(ctx, |ui| {
        ui.set_width(width.min(screen.width() - 70.0));
        let title_lines = (ui.heading(title).rect.height() / ui.text_style_height(&TextStyle::Heading)).round();
        ui.add_space(6.0);
        // The body gives way to any further lines of the title and the footer.
        let more_title = (title_lines - 1.0) * ui.text_style_height(&TextStyle::Heading);
        let more_footer: f32 = ui.data(|data| data.get_temp(id.with("footer"))).unwrap_or_default();
        let height = screen.height() - 137.0 - button_height - more_title - more_footer;
        ui.spacing_mut().scroll.floating_allocated_width = 10.0;
        let area = ScrollArea::vertical().auto_shrink([false, true]).max_height(height).min_scrolled_height(height);
        area.show(ui, |ui| body(ui, state));
        ui.add_space(10.0);
        ui.spacing_mut().interact_size.y = button_height;
        let row = vec2(ui.available_width(), button_height);
        let layout = Layout::right_to_left(Align::Center).with_main_wrap(true);
        let shown = ui.allocate_ui_with_layout(row, layout, |ui| footer(ui, state));
        let overflow = (shown.response.rect.height() - row.y).max(0.0);
        if (overflow - more_footer).abs() > 0.5 {
            ui.data_mut(|data| data.insert_temp(id.with("footer"), overflow));
            ui.request_repaint();
        }
        shown.inner
    });
    let dismissed = shown.should_close();
    (shown.inner, dismissed)
}

/// A dialog with only a Close button. Returns whether it stays open.
///
/// It is known by `name` and not by its title, so it keeps its place and its focus when the language changes.
pub fn sheet(ctx: &Context, name: &str, (title, width): (&str, f32), body: impl FnOnce(&mut Ui)) -> bool {
    let outline = Outline { id: Id::unique(("sheet", name)), title, width, button_height: 36.0 };
    let close =
        |ui: &mut Ui, (): &mut ()| ui.add(primary(ctx, tr!("common-close")).min_size(vec2(120.0, 0.0))).clicked();
    let (closed, dismissed) = modal(ctx, outline, &mut (), |ui, ()| body(ui), close);
    !closed && !dismissed
}

/// A dialog with Cancel, and a button that accepts what has been filled in.
pub fn form(ctx: &Context, (title, width): (&str, f32), accept: &str, body: impl FnOnce(&mut Ui)) -> Answer<()> {
    let outline = Outline { button_height: LARGE_BUTTON, ..Outline::new(ctx, title, width) };
    let buttons = |ui: &mut Ui, (): &mut ()| {
        let accepted = large_button(ui, Choice::new(accept, ()).primary(), vec2(180.0, LARGE_BUTTON));
        (accepted, large_button(ui, Choice::new(tr!("common-cancel"), ()), vec2(110.0, LARGE_BUTTON)))
    };
    let ((accepted, cancelled), dismissed) = modal(ctx, outline, &mut (), |ui, ()| body(ui), buttons);
    Answer::new(accepted.then_some(()), cancelled || dismissed)
}

/// A dialog with only a Cancel button, in whose body something is chosen.
pub fn chooser<T>(ctx: &Context, title_and_width: (&str, f32), body: impl FnOnce(&mut Ui) -> Option<T>) -> Answer<T> {
    let mut chosen = None;
    let cancel = |ui: &mut Ui, (): &mut ()| ui.button(tr!("common-cancel")).clicked();
    let (cancelled, dismissed) = dialog(ctx, title_and_width, &mut (), |ui, ()| chosen = body(ui), cancel);
    Answer::new(chosen, cancelled || dismissed)
}

/// A question with a yes and a no. None until it is answered.
pub fn confirm(ctx: &Context, title: &str, question: impl Into<WidgetText>, answers: [&str; 2]) -> Option<bool> {
    ask(ctx, title, question, answers, true)
}

/// As [`confirm`], where a yes cannot be taken back, so the no is the default.
pub fn confirm_irreversible(
    ctx: &Context,
    title: &str,
    question: impl Into<WidgetText>,
    answers: [&str; 2],
) -> Option<bool> {
    ask(ctx, title, question, answers, false)
}

fn ask(
    ctx: &Context,
    title: &str,
    question: impl Into<WidgetText>,
    [yes, no]: [&str; 2],
    default: bool,
) -> Option<bool> {
    let buttons = |ui: &mut Ui, (): &mut ()| {
        let (first, second) = if default { (yes, no) } else { (no, yes) };
        let takes_default = ui.add(primary(ctx, first)).clicked();
        (ui.button(second).clicked() || takes_default).then_some(takes_default == default)
    };
    let (answer, dismissed) = dialog(ctx, (title, 380.0), &mut (), |ui, ()| _ = ui.label(question), buttons);
    answer.or(dismissed.then_some(false))
}

/// Asks before a file is written that holds the racks of a game that is not over.
pub fn confirm_writing_racks(ctx: &Context) -> Option<bool> {
    let answers = [tr!("widget-write-racks-yes"), tr!("common-cancel")];
    confirm_irreversible(ctx, tr!("widget-write-racks-title"), tr!("widget-write-racks-question"), answers)
}
