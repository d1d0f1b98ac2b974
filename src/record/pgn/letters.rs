//! Piece letters in other languages.

use super::words;

/// The letters that a game is read with.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Letters {
    /// As the messages `pgn-letters-used` and `pgn-letters-ambiguous` name it.
    pub language: &'static str,
    /// King, queen, rook, bishop, knight.
    pieces: [char; 5],
}

impl Letters {
    pub const ENGLISH: Letters = Letters { language: "english", pieces: ['K', 'Q', 'R', 'B', 'N'] };
    pub const OTHERS: [Letters; 3] = [
        Letters { language: "german", pieces: ['K', 'D', 'T', 'L', 'S'] },
        Letters { language: "french", pieces: ['R', 'D', 'T', 'F', 'C'] },
        Letters { language: "spanish", pieces: ['R', 'D', 'T', 'A', 'C'] },
    ];

    /// A move as the game's notation should see it.
    pub fn translate(self, word: &str) -> String {
        let word = words::normalised(word);
        if self == Letters::ENGLISH {
            return word;
        }
        let mut letters: Vec<char> = word.chars().collect();
        match &mut letters[..] {
            // A capital before a row is a column in `T1-A3`, and a piece in `T1a3`.
            [_, '1'..='6', rest @ ..] if !rest.iter().any(|&c| c.is_ascii_lowercase() && c != 'x') => {}
            [piece, _, _, ..] => *piece = self.to_english(*piece),
            _ => {}
        }
        let last_row = letters.iter().rposition(char::is_ascii_digit).unwrap_or(0);
        let mut promotion = letters.iter_mut().skip(last_row + 1).filter(|c| c.is_alphabetic());
        if let (Some(piece), None) = (promotion.next(), promotion.next()) {
            *piece = self.to_english(piece.to_ascii_uppercase());
        }
        letters.into_iter().collect()
    }

    /// A letter that only English has becomes no letter at all, so that a faulty English game is not taken for another.
    fn to_english(self, letter: char) -> char {
        match self.pieces.iter().position(|&own| own == letter) {
            Some(role) => Letters::ENGLISH.pieces[role],
            None if Letters::ENGLISH.pieces.contains(&letter) => '?',
            None => letter,
        }
    }
}
