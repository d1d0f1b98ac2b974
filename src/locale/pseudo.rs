//! A pseudo-language for tests.

use std::borrow::Cow;

/// The tag that Android and browsers use for theirs.
pub const TAG: &str = "en-XA";

const PLAIN: &str = "aeiouyAEIOUY";
const ACCENTED: &str = "åéîöûýÅÉÎÖÛÝ";

/// Gives each vowel an accent, and repeats vowels until the text is 40% longer.
pub fn transform(text: &str) -> Cow<'_, str> {
    let accented = |letter| PLAIN.find(letter).and_then(|index| ACCENTED.chars().nth(index));
    let vowels = text.chars().filter_map(accented).count();
    let extra = (text.chars().count() * 2).div_ceil(5);
    let mut result = String::new();
    let mut seen = 0;
    for letter in text.chars() {
        if let Some(vowel) = accented(letter) {
            let copies = 1 + extra * (seen + 1) / vowels - extra * seen / vowels;
            result.extend(std::iter::repeat_n(vowel, copies));
            seen += 1;
        } else {
            result.push(letter);
        }
    }
    result.into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_is_two_fifths_longer() {
        assert_eq!(super::transform("Play again"), "Plåýý åågååîîn");
    }
}
