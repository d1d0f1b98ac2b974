//! Closing the window without losing anything: on the user's word, or on a signal.

use std::sync::atomic::{AtomicBool, Ordering};

use egui::{Context, ViewportCommand};

use super::{App, AppDialog};
use crate::locale::tr;
use crate::record::printable;
use crate::ui::context::Request;
use crate::ui::screens::Screen;
use crate::ui::widgets::confirm_irreversible;

static IS_SIGNALLED: AtomicBool = AtomicBool::new(false);

/// SIGINT, SIGTERM and SIGHUP save and close, with no question. A second one ends a program that hangs.
#[cfg(unix)]
pub fn close_on_signals(ctx: &Context) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM]) else { return };
    let ctx = ctx.clone();
    std::thread::spawn(move || {
        for _ in signals.forever() {
            if IS_SIGNALLED.swap(true, Ordering::Relaxed) {
                std::process::exit(1);
            }
            ctx.request_repaint();
        }
    });
}

impl App {
    /// Holds a request to close back until everything has been saved.
    pub(super) fn guard_closing(&mut self, ctx: &Context) {
        if IS_SIGNALLED.load(Ordering::Relaxed) {
            self.close(ctx);
        }
        if !self.may_close && ctx.input(|input| input.viewport().close_requested()) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            if !matches!(self.dialog, Some(AppDialog::Unsaved(_))) {
                self.save_and_quit();
            }
        }
    }

    pub(super) fn save_and_quit(&mut self) {
        self.leave_screens();
        let saver = self.context.saver.clone();
        let flush = move |_: &mut _| {
            saver.flush();
            Ok(saver.failure())
        };
        self.context.on_disk(flush, |app, failure| app.request(Request::Close { failure }));
    }

    pub(super) fn close_unless(&mut self, failure: Option<String>, ctx: &Context) {
        let Some(failure) = failure else { return self.close(ctx) };
        self.dialog = Some(AppDialog::Unsaved(failure));
        ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
    }

    pub(super) fn close(&mut self, ctx: &Context) {
        self.may_close = true;
        ctx.send_viewport_cmd(ViewportCommand::Close);
    }

    pub(super) fn leave_screens(&mut self) {
        self.screens.get(self.tab).leave(&mut self.context);
        if let Some(game) = &mut self.screens.game {
            game.leave(&mut self.context);
        }
    }
}

/// Whether to quit although a file could not be saved; none until that is answered.
pub fn ask_about_unsaved(ctx: &Context, failure: &str) -> Option<bool> {
    let question = tr!("window-unsaved-question", failure = printable(failure));
    confirm_irreversible(ctx, tr!("window-unsaved-title"), question, [tr!("window-quit-anyway"), tr!("window-stay")])
}
