//! A pseudo-language for tests.

use std::borrow::Cow;

/// The tag that Android and browsers use for theirs.
pub const TAG: &str = "en-XA";

const VOWELS: [char; 12] = ['a', 'e', 'i', 'o', 'u', 'y', 'A', 'E', 'I', 'O', 'U', 'Y'];
const ACCENTED: [char; 12] = ['ā', 'ē', 'ī', 'ō', 'ū', 'ȳ', 'Ā', 'Ē', 'Ī', 'Ō', 'Ū', 'Ȳ'];
/// It is about as wide as an average letter.
const PADDING: char = 'ĕ';

/// Gives each vowel an accent, and pads the vowels until the text is 40% longer.
pub(super) fn transform(text: &str) -> Cow<'_, str> {
    let accented = |letter| VOWELS.iter().position(|&vowel| vowel == letter).map(|index| ACCENTED[index]);
    let vowels = text.chars().filter_map(accented).count();
    let extra = (text.chars().count() * 2).div_ceil(5);
    let mut result = String::new();
    let mut seen = 0;
    for letter in text.chars() {
        if let Some(vowel) = accented(letter) {
            result.push(vowel);
            result.extend(std::iter::repeat_n(PADDING, extra * (seen + 1) / vowels - extra * seen / vowels));
            seen += 1;
        } else {
            result.push(letter);
        }
    }
    result.into()
}

/// The English that a text of the pseudo-language was made from.
pub fn original(text: &str) -> String {
    let plain = |letter| ACCENTED.iter().position(|&vowel| vowel == letter).map_or(letter, |index| VOWELS[index]);
    text.chars().filter(|&letter| letter != PADDING).map(plain).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_two_fifths_longer_and_can_be_read_back() {
        assert_eq!(transform("Try again!"), "Trȳĕ āĕgāĕīĕn!");
        assert_eq!(original("Trȳĕ āĕgāĕīĕn!"), "Try again!");
    }
}
