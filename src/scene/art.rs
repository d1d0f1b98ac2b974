//! The pegs and the chessmen, as SVG elements in a box of 100.

use culica_core::cubar::Colour;
use culica_core::cuchess::{Piece, Role, Side};

use super::{PieceSet, Rgba};
use crate::locale::tr;

/// The gradients and outlines that the art refers to. A document holds them once.
pub(super) const SHARED_DEFS: &str = concat!(
    r##"<radialGradient id="drop"><stop offset=".84" stop-opacity=".5"/><stop offset="1" stop-opacity="0"/></radialGradient>"##,
    r##"<linearGradient id="gloss" x1=".2" x2=".8" y2="1"><stop stop-color="#fff" stop-opacity=".42"/><stop offset=".45" stop-color="#fff" stop-opacity="0"/><stop offset=".55" stop-opacity="0"/><stop offset="1" stop-opacity=".24"/></linearGradient>"##,
    r##"<linearGradient id="ivory" gradientUnits="userSpaceOnUse" x1="38" x2="78"><stop stop-color="#fff"/><stop offset="1" stop-color="#e6dac2"/></linearGradient>"##,
    r##"<linearGradient id="ebony" gradientUnits="userSpaceOnUse" x1="28" x2="66"><stop stop-color="#56545e"/><stop offset="1" stop-color="#222127"/></linearGradient>"##,
    r##"<path id="star" d="M0-15 4.4-6.1 14.3-4.6 7.1 2.3 8.8 12.1 0 7.5-8.8 12.1-7.1 2.3-14.3-4.6-4.4-6.1z" stroke-linejoin="round"/>"##,
);

const PEG_SHADOW: &str = r#"<circle cx="51" cy="53" r="47" fill="url(#drop)"/>"#;

/// The four colours of pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hue {
    Red,
    Yellow,
    Green,
    Blue,
}

impl Hue {
    pub fn colour(self) -> Rgba {
        Rgba::hex([0xe5443c, 0xf7bf23, 0x30ad57, 0x2f80ed][self as usize])
    }

    /// The shape that stands for the colour, for those who cannot tell it.
    fn emblem(self) -> &'static str {
        match self {
            Hue::Red => r#"<circle cx="50" cy="50" r="14.5"/>"#,
            Hue::Yellow => r#"<path d="M50 32 66.5 60.5h-33z"/>"#,
            Hue::Green => r#"<path d="M37.5 37.5h25v25h-25z"/>"#,
            Hue::Blue => r#"<path d="M50 28q4.5 17.5 22 22-17.5 4.5-22 22-4.5-17.5-22-22 17.5-4.5 22-22z"/>"#,
        }
    }
}

/// The six kinds of chessmen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Figure {
    fn hue(self) -> Hue {
        match self {
            Figure::Pawn => Hue::Yellow,
            Figure::Knight => Hue::Green,
            Figure::Bishop | Figure::Queen => Hue::Red,
            Figure::Rook | Figure::King => Hue::Blue,
        }
    }

    /// The figure's file without its `svg` element, in a group with these attributes. Details take the `color`.
    fn drawing(self, attributes: &str) -> String {
        let file = match self {
            Figure::Pawn => include_str!("../../assets/pieces/pawn.svg"),
            Figure::Knight => include_str!("../../assets/pieces/knight.svg"),
            Figure::Bishop => include_str!("../../assets/pieces/bishop.svg"),
            Figure::Rook => include_str!("../../assets/pieces/rook.svg"),
            Figure::Queen => include_str!("../../assets/pieces/queen.svg"),
            Figure::King => include_str!("../../assets/pieces/king.svg"),
        };
        let shapes: String =
            file.lines().filter(|line| !line.starts_with("<svg") && !line.starts_with("</svg")).collect();
        format!(r#"<g {attributes} stroke-linejoin="round" stroke-linecap="round">{shapes}</g>"#)
    }

    /// The whole figure in one colour.
    pub(super) fn silhouette(self, colour: Rgba) -> String {
        let colour = colour.css();
        self.drawing(&format!(r#"fill="{colour}" stroke="{colour}" color="{colour}" stroke-width="3.2""#))
    }
}

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PegArt {
    /// A CuBar peg.
    Plain(Hue),
    /// A CuChess piece.
    Piece { figure: Figure, black: bool },
}

impl PegArt {
    pub fn hue(self) -> Hue {
        match self {
            PegArt::Plain(hue) => hue,
            PegArt::Piece { figure, .. } => figure.hue(),
        }
    }

    /// As in `white pawn` or `red peg`, in the current language.
    pub fn label(self) -> String {
        match self {
            PegArt::Plain(hue) => tr!("scene-peg", colour = Colour::ALL[hue as usize]),
            PegArt::Piece { figure, black } => {
                tr!("scene-piece", piece = Piece::new(Side::ALL[usize::from(black)], Role::ALL[figure as usize]))
            }
        }
    }

    /// As [`PegArt::label`], but always in English, for ids.
    pub fn name(self) -> String {
        match self {
            PegArt::Plain(hue) => format!("{hue:?} peg"),
            PegArt::Piece { figure, black } => format!("{} {figure:?}", if black { "black" } else { "white" }),
        }
        .to_lowercase()
    }

    /// In flat colours for paper. The four pegs' colours are also four distinct greys.
    pub(super) fn printed(self) -> String {
        match self {
            PegArt::Piece { figure, black } => {
                let (body, details) = if black { ("#000", "#fff") } else { ("#fff", "#000") };
                let place = r#"transform="translate(-2.5 0) scale(1.05)""#;
                figure.drawing(&format!(r##"{place} fill="{body}" stroke="#000" color="{details}" stroke-width="4""##))
            }
            PegArt::Plain(hue) => {
                let (body, sign) = match hue {
                    Hue::Red => ("#e8554a", "#fff"),
                    Hue::Yellow => ("#fff3a0", "#000"),
                    Hue::Green => ("#86d498", "#000"),
                    Hue::Blue => ("#10307c", "#fff"),
                };
                let emblem = hue.emblem();
                format!(
                    r##"<circle cx="50" cy="50" r="42" fill="{body}" stroke="#000" stroke-width="3.5"/><g transform="translate(-20 -20) scale(1.4)" fill="{sign}">{emblem}</g>"##
                )
            }
        }
    }

    /// Outlined in the other side's colour, so that it shows on a light page and on a dark one.
    pub(super) fn figurine(self) -> String {
        let PegArt::Piece { figure, black } = self else { return self.printed() };
        let (body, ink) = if black { ("#15141a", "#dde3e6") } else { ("#f4efe2", "#4a443c") };
        figure.drawing(&format!(r#"fill="{body}" stroke="{ink}" color="{ink}" stroke-width="4.5""#))
    }

    /// The shadow that it casts when seen from above.
    pub(super) fn shadow(self, set: PieceSet) -> String {
        match (self, set) {
            (PegArt::Piece { figure, .. }, PieceSet::Classic) => {
                format!(r#"<g transform="translate(2 2.5)" opacity=".22">{}</g>"#, figure.silhouette(Rgba::BLACK))
            }
            _ => PEG_SHADOW.to_owned(),
        }
    }

    /// Seen from above. A peg's radius is 44, and its stars stand out over the rim.
    pub(super) fn top(self, set: PieceSet) -> String {
        let hue = self.hue();
        let colour = hue.colour();
        match (self, set) {
            (PegArt::Plain(_), _) => plastic(colour) + &moulding(colour) + &emblem(hue),
            (PegArt::Piece { figure, black }, PieceSet::Stickers) => {
                plastic(colour) + &sticker(figure, black) + &stars(figure, black, set)
            }
            (PegArt::Piece { figure, black }, PieceSet::Toy) => {
                plastic(colour) + &moulding(colour) + &stars(figure, black, set)
            }
            (PegArt::Piece { figure, black: false }, PieceSet::Classic) => {
                figure.drawing(r##"fill="url(#ivory)" stroke="#2b2420" color="#2b2420" stroke-width="3.2""##)
            }
            (PegArt::Piece { figure, black: true }, PieceSet::Classic) => {
                figure.drawing(r##"fill="url(#ebony)" stroke="#0e0d10" color="#d8d4cc" stroke-width="3.2""##)
            }
        }
    }
}

/// A bare peg in a grey that is none of the four colours.
pub(super) fn face_down_peg() -> String {
    let grey = Rgba::hex(0xb3ab9c);
    [PEG_SHADOW, &plastic(grey), &moulding(grey)].concat()
}

fn plastic(colour: Rgba) -> String {
    let rim = colour.mixed(Rgba::BLACK, 0.42).css();
    let colour = colour.css();
    format!(
        r#"<circle cx="50" cy="50" r="43.3" fill="{colour}" stroke="{rim}" stroke-width="1.4"/><circle cx="50" cy="50" r="42.6" fill="url(#gloss)"/>"#
    )
}

/// The shallow dish in the top of a bare peg, which catches the light on its far side.
fn moulding(colour: Rgba) -> String {
    let colour = colour.css();
    format!(
        r#"<circle cx="50" cy="50" r="33" fill="{colour}" stroke="url(#gloss)" stroke-width="3.5" transform="rotate(180 50 50)"/>"#
    )
}

fn emblem(hue: Hue) -> String {
    let colour =
        if matches!(hue, Hue::Yellow | Hue::Green) { hue.colour().mixed(Rgba::BLACK, 0.68) } else { Rgba::WHITE };
    let colour = colour.css();
    format!(r#"<g fill="{colour}" stroke="{colour}" stroke-width="4" stroke-linejoin="round">{}</g>"#, hue.emblem())
}

fn sticker(figure: Figure, black: bool) -> String {
    let (paper, ink) = if black {
        ("#17161b", r##"fill="#232229" stroke="#f4f1ea" color="#f4f1ea" stroke-width="3.5""##)
    } else {
        ("#fdf8ec", r##"fill="#fff" stroke="#2b2420" color="#2b2420" stroke-width="3.9""##)
    };
    let drawing = figure.drawing(&format!(r#"transform="translate(16 15.5) scale(.68)" {ink}"#));
    // The outline keeps a light piece apart from a light square.
    let outline = r##"<circle cx="50" cy="50" r="43.6" fill="none" stroke="#2b2420" stroke-width="2.4"/>"##;
    format!(
        r##"{outline}<circle cx="50" cy="50" r="36.5" fill="{paper}" stroke="#000" stroke-opacity=".25"/>{drawing}"##
    )
}

/// Gold for a queen or a king, and silver for Black: on the rim beside a sticker, and in the middle of a bare peg.
fn stars(figure: Figure, black: bool, set: PieceSet) -> String {
    let is_royal = matches!(figure, Figure::Queen | Figure::King);
    let star = |side: f32, fill: &str| {
        let (x, y, scale) = match set {
            PieceSet::Toy if is_royal && black => (50.0 + side * 18.0, 51.0, 1.25),
            PieceSet::Toy => (50.0, 52.0, 1.8),
            _ => (50.0 + side * 31.0, 21.0, 0.72),
        };
        format!(
            r##"<use href="#star" transform="translate({x} {y}) scale({scale})" fill="{fill}" stroke="#2b2420" stroke-width="1.6"/>"##
        )
    };
    let gold = if is_royal { star(-1.0, "#ffd23f") } else { String::new() };
    let silver = if black { star(1.0, "#e3e7ee") } else { String::new() };
    gold + &silver
}
