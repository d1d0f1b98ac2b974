//! What can be passed to a message.

use std::borrow::Cow;

use culica_core::cubar::{Colour, Seat};
use culica_core::cuchess::{Piece, Role, Side};
use culica_core::geometry::Square;
use fluent_bundle::FluentValue;

use super::Word;

/// A number, which can choose a plural; a word of the glossary, which can be declined; or text, shown as it is.
pub struct Argument<'a>(pub(super) FluentValue<'a>);

macro_rules! arguments {
    ($($kind:ty),+ => |$value:ident| $converted:expr) => {
        $(impl<'a> From<$kind> for Argument<'a> {
            fn from($value: $kind) -> Argument<'a> {
                Argument($converted.into())
            }
        })+
    };
}

arguments!(u8, u16, u32, u64, usize, i16, i32, i64, &'a str, String, Cow<'a, str> => |value| value);
arguments!(&'a String => |text| text.as_str());
arguments!(Role, Piece, Side, Colour => |word| word.id());
arguments!(Square => |square| square.to_string());
arguments!(Seat => |seat| seat.number());
