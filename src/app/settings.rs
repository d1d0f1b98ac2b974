//! The settings file: how the window looks and sounds, and the last choices for a new game.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::NewGameOptions;
use crate::print::Paper;
use crate::record::{json, read_bytes};
use crate::scene::{BoardTheme, PieceSet};
use crate::storage::{Folders, Stored};

/// The file `settings.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A language's tag, or none to follow the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    pub theme: ThemeChoice,
    /// The interface's size, where 1 is the system's own.
    pub scale: f32,
    pub reduced_motion: bool,
    pub muted: bool,
    /// Whether CuChess's pieces show their figures. Without them they are the toy set.
    pub figures: bool,
    /// Whether those figures are chessmen, and not stickers on pegs.
    pub classic_pieces: bool,
    pub board_theme: BoardTheme,
    pub coordinates: bool,
    /// Whether the solid has the large place and the net the small one.
    pub solid_is_main: bool,
    pub second_view: bool,
    /// Whether the solid turns by itself to show each move.
    pub solid_turns: bool,
    pub turn_for_mover: bool,
    pub threats: bool,
    /// Whether Threats also crosses every square that the other side attacks.
    pub attacked_squares: bool,
    pub tracker: bool,
    /// Whether CuBar's turns are listed in notation, and not in words and pegs.
    pub notation: bool,
    /// Whether a move of CuChess that loses a piece or allows mate is held back with a warning.
    pub coach: bool,
    /// Whether the engine shows its lines in analysis.
    pub engine: bool,
    /// Whether files are chosen in the system's dialogs, or always in the app's own path box.
    pub system_dialogs: bool,
    /// None until the user chooses: see [`Settings::paper`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paper: Option<Paper>,
    /// The window's last width and height, at the system's scale.
    pub window_size: Option<[u16; 2]>,
    pub new_game: NewGameOptions,
    /// The id of the current player, whose progress in puzzles and lessons is being kept.
    pub learner: String,
    /// The names that version 0.1 knew, of which players are made.
    pub other_learners: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeChoice {
    System,
    Light,
    Dark,
}

impl Settings {
    pub const SCALES: [f32; 7] = [0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 2.0];

    /// What is stored, for what must be known before the window opens. The app reports a damaged file later.
    pub fn peek(folders: &Folders) -> Settings {
        read_bytes(&Settings::path(folders)).and_then(|bytes| json::read(&bytes, Settings::FORMAT)).unwrap_or_default()
    }

    pub fn piece_set(&self) -> PieceSet {
        match (self.figures, self.classic_pieces) {
            (false, _) => PieceSet::Toy,
            (true, false) => PieceSet::Stickers,
            (true, true) => PieceSet::Classic,
        }
    }

    pub fn set_piece_set(&mut self, set: PieceSet) {
        self.figures = set != PieceSet::Toy;
        self.classic_pieces = set == PieceSet::Classic;
    }

    /// The paper to print on: the user's choice, or else the locale's.
    pub fn paper(&self) -> Paper {
        self.paper.unwrap_or_else(Paper::local)
    }

    pub fn set_paper(&mut self, paper: Paper) {
        if paper != self.paper() {
            self.paper = Some(paper);
        }
    }

    /// Goes to the next larger or smaller scale, if there is one.
    pub fn step_scale(&mut self, larger: bool) {
        let mut scales = Settings::SCALES.into_iter();
        let next =
            if larger { scales.find(|&scale| scale > self.scale) } else { scales.rfind(|&scale| scale < self.scale) };
        self.scale = next.unwrap_or(self.scale);
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            theme: ThemeChoice::System,
            scale: 1.0,
            reduced_motion: false,
            muted: false,
            figures: true,
            classic_pieces: false,
            board_theme: BoardTheme::default(),
            coordinates: true,
            solid_is_main: false,
            second_view: true,
            solid_turns: true,
            turn_for_mover: false,
            threats: false,
            attacked_squares: false,
            tracker: false,
            notation: false,
            coach: false,
            engine: true,
            system_dialogs: true,
            paper: None,
            window_size: None,
            new_game: NewGameOptions::default(),
            learner: "Guest".to_owned(),
            other_learners: Vec::new(),
        }
    }
}

impl Stored for Settings {
    fn path(folders: &Folders) -> PathBuf {
        folders.settings()
    }
}
