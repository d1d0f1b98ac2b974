//! Words for the typed reasons and errors of the rules.

use culica_core::{cubar, cuchess};

/// Says in the current language what the library's `Display` says in English.
pub trait Describe {
    fn describe(&self) -> String;
}

macro_rules! in_english_only {
    ($($kind:ty),+) => {
        $(impl Describe for $kind {
            fn describe(&self) -> String {
                self.to_string()
            }
        })+
    };
}

in_english_only!(cuchess::IllegalMove, cuchess::MoveError, cuchess::ParsePositionError, cuchess::ParseSetupError);
in_english_only!(cuchess::SetupError, cuchess::UnplayableError, cubar::IllegalMove, cubar::ParseSetupError);
in_english_only!(cubar::SetupError, cubar::UnplayableError, cubar::ParsePositionError, cubar::ParseTurnError);
