//! Colours, and those that mean the same on every board.

use super::{Ink, TrailKind};

/// An sRGB colour with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgba(pub [u8; 4]);

impl Rgba {
    pub const WHITE: Rgba = Rgba::hex(0xffffff);
    pub const BLACK: Rgba = Rgba::hex(0);
    /// The dark of outlines and of writing on tiles.
    pub const INK: Rgba = Rgba::hex(0x17161b);

    pub const fn hex(rgb: u32) -> Rgba {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Rgba([red, green, blue, 255])
    }

    pub(super) fn faded(self, opacity: f32) -> Rgba {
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

/// The colours of the page that the board lies on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub background: Rgba,
    /// Lines and writing on the background.
    pub foreground: Rgba,
}

impl Palette {
    pub const DARK: Palette = Palette { background: Rgba::hex(0x161a23), foreground: Rgba::hex(0xe9edf5) };
    pub const LIGHT: Palette = Palette { background: Rgba::hex(0xf4f5f8), foreground: Rgba::hex(0x1b2130) };

    /// The colour of what can be done now, on a dark ground.
    pub const GO: Rgba = Rgba::hex(0x5fe8c0);
    /// The same on a light ground.
    pub(super) const DEEP_GO: Rgba = Rgba::hex(0x0c6b58);
    pub(super) const DANGER: Rgba = Rgba::hex(0xd42f2a);
    pub(super) const LAST: Rgba = Rgba::hex(0xf4e24f);
    /// CuBar's cube, in full light.
    pub const PLASTIC: Rgba = Rgba::hex(0x27282e);
    pub const GOLD: Rgba = Rgba::hex(0xffcf3d);

    pub(super) fn is_dark(self) -> bool {
        self.background.luminance() < self.foreground.luminance()
    }

    /// The colour of an edge, by its number. The four long edges share one, since the net cuts only one of them.
    pub(super) fn twin(number: u8) -> Rgba {
        let colours = [0xff9d42, 0x2fd0bf, 0xc09af8, 0xfb8aba, 0x9ad34c, 0x66b9fb, 0xe8c92e, 0xff8f80, 0xaab6ff];
        Rgba::hex(*colours.get(usize::from(number - 1)).unwrap_or(&colours[0]))
    }

    pub(super) fn ink(ink: Ink) -> Rgba {
        Rgba::hex(match ink {
            Ink::Green => 0x2fb457,
            Ink::Red => 0xf0483e,
            Ink::Blue => 0x3d8bfd,
            Ink::Yellow => 0xffc61a,
        })
    }

    /// The colour of a review's sign: `?!`, `?` or `??`.
    pub fn sign(sign: &str) -> Rgba {
        Rgba::hex(match sign {
            "?" => 0xf59331,
            "??" => 0xf0483e,
            _ => 0x5ca2ff,
        })
    }

    pub fn trail(kind: TrailKind) -> Rgba {
        match kind {
            TrailKind::Move => Rgba::hex(0x1fc39b),
            TrailKind::LastMove => Rgba::hex(0xc9a61c),
            TrailKind::Attack | TrailKind::Threat => Rgba::hex(0xee4a40),
            TrailKind::Line { is_best } => Rgba::hex(if is_best { 0x3d8bfd } else { 0x9cc3fb }),
            TrailKind::Arrow(ink) => Palette::ink(ink),
            TrailKind::Run(hue) => hue.colour().mixed(Rgba::BLACK, 0.06),
        }
    }
}
