//! The board's colours, light and dark.

use super::{Ink, Mark, TrailKind};

/// An sRGB colour with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgba(pub [u8; 4]);

impl Rgba {
    pub const WHITE: Rgba = Rgba::hex(0xffffff);
    /// The dark of outlines and of writing on tiles.
    pub const INK: Rgba = Rgba::hex(0x10141d);

    pub const fn hex(rgb: u32) -> Rgba {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Rgba([red, green, blue, 255])
    }

    pub fn faded(self, opacity: f32) -> Rgba {
        let [red, green, blue, alpha] = self.0;
        Rgba([red, green, blue, (f32::from(alpha) * opacity).round() as u8])
    }

    pub fn mixed(self, other: Rgba, share: f32) -> Rgba {
        Rgba(std::array::from_fn(|i| {
            (f32::from(self.0[i]) * (1.0 - share) + f32::from(other.0[i]) * share).round() as u8
        }))
    }

    /// `#rrggbb`, without the alpha.
    pub fn css(self) -> String {
        format!("#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }

    /// The contrast ratio of WCAG 2, from 1 to 21.
    pub fn contrast(self, other: Rgba) -> f32 {
        let (one, other) = (self.luminance() + 0.05, other.luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    /// Ink or white, whichever reads better on this colour.
    pub fn writing(self) -> Rgba {
        if self.contrast(Rgba::INK) >= self.contrast(Rgba::WHITE) { Rgba::INK } else { Rgba::WHITE }
    }

    fn luminance(self) -> f32 {
        let linear = |channel: u8| match f32::from(channel) / 255.0 {
            value if value <= 0.04045 => value / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(self.0[0]) + 0.7152 * linear(self.0[1]) + 0.0722 * linear(self.0[2])
    }
}

/// The colours that differ between the light and the dark theme.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub background: Rgba,
    /// Lines and writing on the background.
    pub foreground: Rgba,
    pub tiles: [Rgba; 2],
    pub ghost_tiles: [Rgba; 2],
    pub grout: Rgba,
}

impl Palette {
    pub const DARK: Palette = Palette {
        background: Rgba::hex(0x161a23),
        foreground: Rgba::hex(0xe9edf5),
        tiles: [Rgba::hex(0xa9b5cb), Rgba::hex(0x8a98b4)],
        ghost_tiles: [Rgba::hex(0x3f475a), Rgba::hex(0x313848)],
        grout: Rgba::hex(0x5b6782),
    };

    pub const LIGHT: Palette = Palette {
        background: Rgba::hex(0xf4f5f8),
        foreground: Rgba::hex(0x1b2130),
        tiles: [Rgba::hex(0xc9d3e4), Rgba::hex(0xa3b2cd)],
        ghost_tiles: [Rgba::hex(0xeaeef5), Rgba::hex(0xdce2ed)],
        grout: Rgba::hex(0x76849f),
    };

    /// The colour of what can be done now.
    pub const GO: Rgba = Rgba::hex(0x5ff0cf);
    pub const DANGER: Rgba = Rgba::hex(0xff6b5e);
    pub const LAST: Rgba = Rgba::hex(0xf3e38b);

    /// The seven pairs of twin edges, by number from 1.
    pub fn twin(number: u8) -> Rgba {
        let colours = [0xf59331, 0x22bfae, 0xb585f5, 0xf777ad, 0x86c23a, 0x55aef7, 0xd9b81c];
        Rgba::hex(colours[usize::from(number - 1)])
    }

    pub fn ink(ink: Ink) -> Rgba {
        Rgba::hex(match ink {
            Ink::Green => 0x2fbf5b,
            Ink::Red => 0xf0483e,
            Ink::Blue => 0x3d8bfd,
            Ink::Yellow => 0xffc61a,
        })
    }

    pub fn trail(kind: TrailKind) -> Rgba {
        match kind {
            TrailKind::Move => Palette::GO,
            TrailKind::LastMove => Palette::LAST,
            TrailKind::Attack => Palette::DANGER,
            TrailKind::Line { is_best } => Rgba::hex(if is_best { 0x4f9dff } else { 0xb4d3ff }),
            TrailKind::Arrow(ink) => Palette::ink(ink),
            TrailKind::Run(hue) => hue.colour(),
        }
    }

    /// A tile's colour under a mark.
    pub fn tinted(tile: Rgba, mark: Mark) -> Rgba {
        match mark {
            Mark::LastMove | Mark::Recent => tile.mixed(Palette::LAST, 0.72),
            Mark::Selected | Mark::Hint => tile.mixed(Palette::GO, 0.8),
            Mark::Check | Mark::Fault => tile.mixed(Palette::DANGER, 0.8),
            Mark::Suggestion => tile.mixed(Rgba::WHITE, 0.85),
            Mark::OnRing => tile.mixed(Rgba::WHITE, 0.42),
            Mark::Pointed | Mark::Across => tile.mixed(Rgba::WHITE, 0.38),
            _ => tile,
        }
    }
}
