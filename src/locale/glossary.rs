//! The words that messages decline: pieces, sides and colours. Each language gives them the forms that it needs.

use std::collections::HashMap;

use culica_core::cubar::Colour;
use culica_core::cuchess::{Piece, Role, Side};

use super::Language;

/// A word of `glossary.ftl`. Pass it to a message as it is, so that the message can choose its form.
pub trait Word: Copy {
    fn id(self) -> &'static str;

    /// The word alone, with a capital, as on a button.
    fn label(self) -> String {
        capitalised(Language::current().catalogue().get(self.id()))
    }
}

impl Word for Role {
    fn id(self) -> &'static str {
        self.name()
    }
}

impl Word for Side {
    fn id(self) -> &'static str {
        ["white", "black"][self.index()]
    }
}

impl Word for Colour {
    fn id(self) -> &'static str {
        self.name()
    }
}

impl Word for Piece {
    fn id(self) -> &'static str {
        let ids = [
            ["white-pawn", "white-knight", "white-bishop", "white-rook", "white-queen", "white-king"],
            ["black-pawn", "black-knight", "black-bishop", "black-rook", "black-queen", "black-king"],
        ];
        ids[self.side.index()][self.role.index()]
    }
}

/// A word's plain form, and its others by name.
pub(super) struct Forms {
    pub plain: String,
    pub named: HashMap<String, String>,
}

/// One language's words by their ids.
pub(super) type Glossary = HashMap<String, Forms>;

/// With its first letter a capital.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
