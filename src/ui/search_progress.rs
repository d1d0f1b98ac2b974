//! The progress of the exact solver, in the editor and the trainer.

use std::time::{Duration, Instant};

use culica_core::cuchess::solver::MEMORY_LIMIT_MB;
use egui::{Button, Context, ProgressBar, RichText, Ui};

use crate::app::editor::SearchProgress;
use crate::locale::tr;

/// A search that ends this soon needs no progress, which would only flash.
const QUICK_SEARCH: Duration = Duration::from_millis(300);

/// Whether a search has run long enough to be shown. If not, it asks for a frame at the time when it will have.
pub fn is_slow(ctx: &Context, begun: Instant) -> bool {
    let Some(wait) = QUICK_SEARCH.checked_sub(begun.elapsed()) else { return true };
    ctx.request_repaint_after(wait);
    false
}

pub fn bar(ui: &mut Ui, progress: &SearchProgress) {
    ui.add(ProgressBar::new(progress.fraction).text(&progress.text).desired_height(22.0).corner_radius(6));
    ui.label(RichText::new(tr!("solver-memory", megabytes = MEMORY_LIMIT_MB)).size(12.0).weak());
}

/// The bar with a Cancel button, once the search is slow. Says whether that was clicked.
pub fn cancellable(ui: &mut Ui, progress: &SearchProgress, begun: Instant) -> bool {
    if !is_slow(ui.ctx(), begun) {
        return false;
    }
    bar(ui, progress);
    let size = [ui.available_width(), ui.spacing().interact_size.y];
    ui.add_sized(size, Button::new(tr!("common-cancel"))).clicked()
}
