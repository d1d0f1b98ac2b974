//! The program `culica`: its arguments, and opening the window or saying why not.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{CommandFactory, Parser};
use egui::{IconData, ViewportBuilder};

use super::language::WindowLanguage;
use super::{App, Launch, window_size};
use crate::locale::{LazyText, lazy_tr, tr};
use crate::record::{Error, ReadOptions};
use crate::scene;
use crate::storage::{Folders, Import};

/// Play CuChess and CuBar, two peg games on the surface of a cube.
#[derive(Parser)]
#[command(name = "culica", version)]
struct Arguments {
    /// cuchess, cubar, - for standard input, a game's file, a puzzle book or a position; with none, the last game
    source: Option<OsString>,
    /// Moves to play on from there
    #[arg(long, value_name = "MOVES", requires = "source", allow_hyphen_values = true)]
    after: Option<String>,
    /// Which game of a file of many, from 1; with none, a picker asks
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,
    /// The number of seats in a new CuBar deal
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(2..=4))]
    players: u8,
    /// The seed of a new CuBar deal or bag; with none, a random one
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Show a SOURCE that is refused in the window, as suits a start from a file manager
    #[arg(long)]
    from_desktop: bool,
}

/// For the man page and shell completions.
pub fn command_line() -> clap::Command {
    Arguments::command()
}

pub fn run() -> ExitCode {
    let arguments = Arguments::try_parse().unwrap_or_else(|words| {
        if cfg!(windows) {
            show_message(&words.to_string());
        }
        words.exit()
    });
    // On Windows the window's program has no console, even when one starts it.
    let has_terminal = !arguments.from_desktop && !cfg!(windows);
    let opened = match arguments.launch() {
        Ok(launch) => open_window(launch),
        Err(error) if has_terminal => Err(LazyText::new(move || error.to_string())),
        Err(error) => open_window(Launch::Error(error)),
    };
    let Err(error) = opened else { return ExitCode::SUCCESS };
    _ = writeln!(std::io::stderr(), "culica: {}", error.to_english());
    if !has_terminal {
        WindowLanguage::start(&Folders::find(), true);
        show_message(&tr!("window-cannot-start", cause = error.to_string()));
    }
    ExitCode::FAILURE
}

/// The system's own message box, which needs no OpenGL.
fn show_message(text: &str) {
    rfd::MessageDialog::new().set_title("Culica").set_description(text).show();
}

impl Arguments {
    fn launch(&self) -> Result<Launch, Error> {
        let Some(source) = &self.source else { return Ok(Launch::Resume) };
        let games = match Import::from_source(source, &ReadOptions { players: self.players.into(), seed: self.seed })? {
            Import::Games(games) => games,
            Import::Book(book) => return Ok(Launch::Book(book)),
        };
        if self.game.is_none() && self.after.is_none() && games.count() > 1 {
            return Ok(Launch::Pick(games));
        }
        let game =
            games.game_after(self.game.map_or(0, |game| game as usize - 1), self.after.as_deref().unwrap_or(""))?;
        // With more moves it is no longer the file's game.
        let path = Some(PathBuf::from(source)).filter(|path| path.is_file() && self.after.is_none());
        Ok(Launch::Game(Box::new(game), path))
    }
}

fn open_window(launch: Launch) -> Result<(), LazyText> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux") && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set) {
        return Err(lazy_tr!("window-no-display"));
    }

    let create = |context: &eframe::CreationContext| {
        #[cfg(target_os = "linux")]
        super::system_theme::follow(&context.egui_ctx);
        context.egui_ctx.add_font_provider(Arc::new(egui_system_font_provider::SystemFontProvider::new()));
        Ok(Box::new(App::new(&context.egui_ctx, Folders::find(), launch, true)) as Box<dyn eframe::App>)
    };
    eframe::run_native("Culica", options(), Box::new(create)).map_err(|error| match error {
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => {
            lazy_tr!("window-display-unreachable")
        }
        _ => lazy_tr!("window-no-opengl"),
    })
}

fn options() -> eframe::NativeOptions {
    let icon = scene::icon(128);
    let rgba = icon
        .pixels
        .chunks(4)
        .flat_map(|p| egui::Color32::from_rgba_premultiplied(p[0], p[1], p[2], p[3]).to_srgba_unmultiplied());
    let viewport = ViewportBuilder::default()
        .with_app_id("culica")
        .with_inner_size(window_size::at_start(&Folders::find()))
        .with_min_inner_size(window_size::SMALLEST)
        .with_icon(IconData { rgba: rgba.collect(), width: icon.size[0] as u32, height: icon.size[1] as u32 });
    eframe::NativeOptions { viewport, renderer: eframe::Renderer::Glow, centered: true, ..Default::default() }
}
