//! The pictures of people and of the computer's characters, from `assets/avatars`.

use resvg::{tiny_skia, usvg};

use crate::locale::tr;
use crate::scene::Rgba;

/// The pictures that a player can choose from, as the players file names them.
pub const PICTURES: [&str; 12] =
    ["rocket", "flower", "crown", "boat", "star", "mushroom", "kite", "moon", "guitar", "ice-cream", "tree", "planet"];
/// The colours that a player can choose from, as the players file names them.
pub const COLOURS: [&str; 8] = ["blue", "orange", "green", "purple", "red", "teal", "pink", "brown"];
/// White stands out against each.
const COLOUR_VALUES: [u32; COLOURS.len()] =
    [0x2f6fd6, 0xd9660b, 0x2e8b46, 0x7d4fd1, 0xcf3838, 0x0e8791, 0xcc3f8d, 0x8a5a38];
const GREY: u32 = 0x66728a;

macro_rules! drawings {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../../assets/avatars/", $name, ".svg")))),*] };
}

#[rustfmt::skip]
const DRAWINGS: &[(&str, &str)] = drawings![
    "rocket", "flower", "crown", "boat", "star", "mushroom", "kite", "moon", "guitar", "ice-cream", "tree", "planet",
    "pip", "clover", "mo", "duchess", "hopper", "bramble", "penny", "moss", "twist", "ember", "bruno", "sage",
    "dot", "nibbles", "ink", "guest", "computer", "even",
];

/// A picture on a coloured ground: a disc for a person, and a rounded square for the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Avatar {
    picture: &'static str,
    /// An index of [`COLOURS`]; none for grey.
    colour: Option<usize>,
    is_person: bool,
}

impl Avatar {
    pub const GUEST: Avatar = Avatar { picture: "guest", colour: None, is_person: true };
    /// The computer at a bare level.
    pub const COMPUTER: Avatar = Avatar { picture: "computer", colour: None, is_person: false };
    /// The even opponent, before it is known who that is.
    pub const EVEN: Avatar = Avatar { picture: "even", colour: None, is_person: false };

    /// A picture or a colour that this version lacks is shown as the first.
    pub fn person(picture: &str, colour: &str) -> Avatar {
        Avatar {
            picture: PICTURES.into_iter().find(|known| *known == picture).unwrap_or(PICTURES[0]),
            colour: Some(COLOURS.iter().position(|known| *known == colour).unwrap_or(0)),
            is_person: true,
        }
    }

    pub fn character(id: &str) -> Avatar {
        let drawing = DRAWINGS.iter().find(|(name, _)| *name == id);
        drawing.map_or(Avatar::COMPUTER, |&(picture, _)| Avatar { picture, ..Avatar::COMPUTER })
    }

    pub fn picture(self) -> &'static str {
        self.picture
    }

    pub fn colour_name(self) -> &'static str {
        self.colour.map_or("grey", |index| COLOURS[index])
    }

    /// What a person's picture shows, in the current language.
    pub fn picture_label(self) -> &'static str {
        match self.picture {
            "rocket" => tr!("avatar-rocket"),
            "flower" => tr!("avatar-flower"),
            "crown" => tr!("avatar-crown"),
            "boat" => tr!("avatar-boat"),
            "star" => tr!("avatar-star"),
            "mushroom" => tr!("avatar-mushroom"),
            "kite" => tr!("avatar-kite"),
            "moon" => tr!("avatar-moon"),
            "guitar" => tr!("avatar-guitar"),
            "ice-cream" => tr!("avatar-ice-cream"),
            "tree" => tr!("avatar-tree"),
            "planet" => tr!("avatar-planet"),
            other => other,
        }
    }

    /// A person's colour, in the current language.
    pub fn colour_label(self) -> &'static str {
        match self.colour_name() {
            "blue" => tr!("avatar-blue"),
            "orange" => tr!("avatar-orange"),
            "green" => tr!("avatar-green"),
            "purple" => tr!("avatar-purple"),
            "red" => tr!("avatar-red"),
            "teal" => tr!("avatar-teal"),
            "pink" => tr!("avatar-pink"),
            "brown" => tr!("avatar-brown"),
            other => other,
        }
    }

    pub fn colour(self) -> Rgba {
        Rgba::hex(self.colour.map_or(GREY, |index| COLOUR_VALUES[index]))
    }

    /// The radius of its corners, as a share of its side. People are round, and computers nearly square.
    pub fn rounding(self) -> f32 {
        if self.is_person { 0.5 } else { 14.0 / 64.0 }
    }

    /// A square of premultiplied RGBA pixels, at least one across.
    pub fn rasterise(self, side: u32) -> Vec<u8> {
        let drawing = DRAWINGS.iter().find(|(name, _)| *name == self.picture).map_or("", |(_, drawing)| drawing);
        let (radius, colour) = (64.0 * self.rounding(), self.colour().css());
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" color="{colour}">
                <clipPath id="frame"><rect width="64" height="64" rx="{radius}"/></clipPath>
                <g clip-path="url(#frame)"><rect width="64" height="64" fill="{colour}"/>{drawing}</g>
            </svg>"#
        );
        let tree = usvg::Tree::from_str(&svg, &usvg::Options::default(), &usvg::Resolvers::default())
            .expect("our own drawings are valid SVG");
        let mut pixmap = tiny_skia::Pixmap::new(side, side).expect("the side is not zero");
        let scale = side as f32 / tree.size().width();
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        pixmap.take()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::app::levels;
    use crate::record::GameKind;

    #[test]
    fn every_picture_and_character_has_a_drawing_of_its_own() {
        let characters = [GameKind::CuChess, GameKind::CuBar].into_iter().flat_map(levels::characters);
        let avatars: Vec<Avatar> = (characters.map(|character| Avatar::character(character.id)))
            .chain(PICTURES.map(|picture| Avatar::person(picture, "blue")))
            .chain([Avatar::GUEST, Avatar::COMPUTER, Avatar::EVEN])
            .collect();
        let images: HashSet<Vec<u8>> = avatars.iter().map(|avatar| avatar.rasterise(24)).collect();
        assert_eq!((avatars.len(), images.len()), (DRAWINGS.len(), DRAWINGS.len()));
    }
}
