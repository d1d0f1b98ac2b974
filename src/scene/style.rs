//! What a player can choose about the board's look.

use serde::{Deserialize, Serialize};

use super::{Palette, Rgba};
use crate::locale::tr;

/// How the board is drawn, whatever is on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub palette: Palette,
    pub theme: BoardTheme,
    pub pieces: PieceSet,
    /// Whether the border carries letters and numbers, and the square pointed at its name.
    pub coordinates: bool,
}

impl Default for Style {
    fn default() -> Style {
        Style { palette: Palette::LIGHT, theme: BoardTheme::default(), pieces: PieceSet::default(), coordinates: true }
    }
}

/// How CuChess's pieces are drawn. CuBar's pegs are the same in every set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum PieceSet {
    /// The toy's pegs, each with a light or dark sticker that bears its figure.
    #[default]
    Stickers,
    /// Plain pegs and stars, like the real set.
    Toy,
    /// Chessmen.
    Classic,
}

impl PieceSet {
    pub const ALL: [PieceSet; 3] = [PieceSet::Stickers, PieceSet::Toy, PieceSet::Classic];

    pub fn name(self) -> &'static str {
        match self {
            PieceSet::Stickers => tr!("scene-pieces-stickers"),
            PieceSet::Toy => tr!("scene-pieces-toy"),
            PieceSet::Classic => tr!("scene-pieces-classic"),
        }
    }
}

/// What the board is made of. Each suits both the light and the dark interface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BoardTheme {
    Meadow,
    Slate,
    Plum,
    /// Also stands in for a theme that only a later version knows.
    #[default]
    #[serde(other)]
    Wood,
}

/// The colours of a [`BoardTheme`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardColours {
    pub light: Rgba,
    pub dark: Rgba,
    pub border: Rgba,
}

impl BoardTheme {
    pub const ALL: [BoardTheme; 4] = [BoardTheme::Wood, BoardTheme::Meadow, BoardTheme::Slate, BoardTheme::Plum];

    pub fn name(self) -> &'static str {
        match self {
            BoardTheme::Wood => tr!("scene-theme-wood"),
            BoardTheme::Meadow => tr!("scene-theme-meadow"),
            BoardTheme::Slate => tr!("scene-theme-slate"),
            BoardTheme::Plum => tr!("scene-theme-plum"),
        }
    }

    pub fn colours(self) -> BoardColours {
        let [light, dark, border] = match self {
            BoardTheme::Wood => [0xecd9b6, 0xc39c6e, 0x62422b],
            BoardTheme::Meadow => [0xe9ebcf, 0x92b07a, 0x37543f],
            BoardTheme::Slate => [0xd6dfea, 0x97abc6, 0x3d4c66],
            BoardTheme::Plum => [0xeadfec, 0xb79cc6, 0x553d68],
        }
        .map(Rgba::hex);
        BoardColours { light, dark, border }
    }
}
