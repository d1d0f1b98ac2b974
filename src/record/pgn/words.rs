//! The shapes of words among the moves: remarks, signs, and moves that were typed in pieces.
//!
//! Only the extent of a move is settled here. What it means is for the game's own notation to say.

use culica_core::geometry::Square;

use crate::record::Nag;
use crate::record::text::{is_blank, is_dash, skip_spaces};

/// Words that say again what the board shows.
const REMARKS: [&str; 12] =
    ["(e.p.)", "(ep)", "e.p.", "e. p.", "e.p", "ep", "checkmate", "check", "ch", "mate", "stalemate", "result:"];

const NULL_MOVES: [&str; 6] = ["--", "z0", "0000", "@@@@", "null", "pass"];

/// Characters that part words and mean nothing: a spreadsheet's or a table's, and the marks of a quotation.
pub(super) fn is_separator(c: char) -> bool {
    is_blank(c) || matches!(c, ',' | '|' | '"' | '\'' | '`' | '>' | '“' | '”' | '‘' | '’' | '•')
}

fn ends_word(c: char) -> bool {
    !c.is_ascii_alphanumeric() && (is_separator(c) || matches!(c, '{' | '}' | '(' | ')' | '[' | ';' | '$' | '*'))
}

/// The first word of some text, and the rest. A huge word comes in pieces, so that no part of it is scanned often.
pub(super) fn split_word(text: &str) -> (&str, &str) {
    const LONGEST: usize = 80;
    let start = &text[..text.floor_char_boundary(LONGEST)];
    text.split_at(start.find(ends_word).unwrap_or(start.len()))
}

/// What follows `word`, in any case, if the text opens with it as a whole word.
pub(super) fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    (start.eq_ignore_ascii_case(word) && !rest.starts_with(char::is_alphanumeric)).then_some(rest)
}

pub(super) fn after_remark(text: &str) -> Option<&str> {
    REMARKS.iter().find_map(|remark| after_word(text, remark))
}

/// Whether a word opens as a CuBar turn does: `r:a1`.
pub(super) fn is_cubar_turn(word: &str) -> bool {
    matches!(word.as_bytes(), [b'r' | b'y' | b'g' | b'b', b':', ..])
}

pub(super) fn is_null_move(word: &str) -> bool {
    NULL_MOVES.iter().any(|null| word.eq_ignore_ascii_case(null))
}

/// A line ruled across the page, or a dash that joins nothing.
pub(super) fn is_ornament(word: &str) -> bool {
    let mut chars = word.chars();
    let lone_dash = chars.next().is_some_and(is_dash) && chars.next().is_none();
    lone_dash || (word.len() > 2 && word.chars().all(|c| is_dash(c) || matches!(c, '=' | '_')))
}

/// Reads a run of signs such as `+!?` or `±`, passing over marks of check. False if anything else is in it.
pub(super) fn read_signs(mut signs: &str, mut each: impl FnMut(Nag)) -> bool {
    const LONGEST: usize = 3;
    while let Some(first) = signs.chars().next() {
        let (mut plain, mut found) = (String::new(), None);
        for (at, c) in signs.char_indices().take(LONGEST) {
            plain.push(if is_dash(c) { '-' } else { c });
            found = Nag::of_sign(&plain).map(|nag| (nag, at + c.len_utf8())).or(found);
        }
        let length = match found {
            Some((nag, length)) => {
                each(nag);
                length
            }
            None if matches!(first, '+' | '#' | '†' | '‡' | '.') => first.len_utf8(),
            None => return false,
        };
        signs = &signs[length..];
    }
    true
}

fn is_figurine(c: char) -> bool {
    matches!(c, '♔'..='♟')
}

/// Phones add an invisible character after a figurine, to say how it is to be drawn.
fn is_selector(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}

fn is_piece(c: char) -> bool {
    is_figurine(c) || matches!(c.to_ascii_uppercase(), 'K' | 'Q' | 'R' | 'B' | 'N' | 'P')
}

fn is_joint(c: char) -> bool {
    is_dash(c) || matches!(c, 'x' | 'X' | '×' | ':')
}

fn after_piece(text: &str) -> Option<&str> {
    text.strip_prefix(is_piece).map(|rest| rest.trim_start_matches(is_selector))
}

fn square(text: &str) -> Option<(Square, &str)> {
    let (name, rest) = text.split_at_checked(2)?;
    let &[column, row @ b'1'..=b'6'] = name.as_bytes() else { return None };
    Some((Square::named(column.into(), row - b'0')?, rest))
}

/// Whether a word was meant as a move, legal or not. It is how a title or a farewell is told from a game.
pub(super) fn is_move_shaped(word: &str) -> bool {
    let Some(digit) = word.find(|c: char| c.is_ascii_digit()) else { return false };
    let fits = |c: char| {
        let lettered = Square::named(c, 1).is_some() && c.is_ascii();
        lettered || is_piece(c) || is_joint(c) || is_blank(c) || is_selector(c)
    };
    let letters = word[..digit].chars().filter(char::is_ascii_alphabetic).count();
    // A position may open as a move does: `k2/3/3/…`.
    (1..=4).contains(&letters)
        && word.bytes().filter(|&byte| byte == b'/').count() < 2
        && word[..digit].chars().all(fits)
        && !word[digit + 1..].starts_with(|c: char| c.is_ascii_digit())
}

/// Splits the move that opens some text from all that follows it, its signs included.
pub(super) fn split_move(text: &str) -> (&str, &str) {
    let rest = after_joined_squares(text).unwrap_or_else(|| after_core(text));
    let rest = after_promotion(&text[..text.len() - rest.len()], rest).unwrap_or(rest);
    text.split_at(text.len() - rest.len())
}

/// What follows the letters and digits of the first word, and whatever joins them.
fn after_core(text: &str) -> &str {
    let (word, _) = split_word(text);
    let is_solid = |c: char| c.is_alphanumeric() && c != '½' || is_figurine(c) || is_selector(c);
    let end = word.find(['!', '?', '+', '#']).unwrap_or(word.len());
    let core = word[..end].trim_end_matches(|c| !is_solid(c));
    &text[if core.is_empty() { word.len() } else { core.len() }..]
}

/// What follows a move with blanks inside: `B1 - B3`, `K4 x J3`, `Q x b4`, `♘ z3-e2`.
fn after_joined_squares(text: &str) -> Option<&str> {
    fn destination(text: &str) -> Option<&str> {
        let joined = text.trim_start_matches(is_blank).strip_prefix(is_joint)?.trim_start_matches(is_blank);
        square(joined).map(|_| after_core(joined))
    }
    fn from_square(text: &str) -> Option<&str> {
        destination(square(text)?.1)
    }
    let apart = |rest: &&str| rest.starts_with(is_blank);
    let named = after_piece(text);
    (from_square(text).or_else(|| from_square(skip_spaces(named?))))
        .or_else(|| destination(named.or_else(|| text.strip_prefix(char::is_alphabetic)).filter(apart)?))
        .or_else(|| {
            let next = skip_spaces(named.filter(apart)?);
            square(next).map(|_| after_core(next))
        })
}

/// What follows a promotion that stands in brackets or apart from its move: `(R)`, ` =Q`, ` Q`.
fn after_promotion<'a>(played: &str, rest: &'a str) -> Option<&'a str> {
    let (to, _) = square(played.get(played.len().checked_sub(2)?..)?)?;
    if !to.face().is_base() {
        return None;
    }
    let rest = skip_spaces(rest);
    let marked = rest.strip_prefix(['=', '/']).map(skip_spaces);
    let piece = marked.unwrap_or(rest);
    if let Some(inside) = piece.strip_prefix('(') {
        return after_piece(inside.strip_prefix('=').unwrap_or(inside))?.strip_prefix(')');
    }
    // A piece letter may also open the next move, as in `Kx2 N u3-b5`, where no pawn has moved.
    let by_a_piece = played.starts_with(['K', 'Q', 'R', 'N', 'B']) && square(played).is_none();
    let after = after_piece(piece).filter(|after| !after.starts_with(char::is_alphanumeric))?;
    (!by_a_piece && !after.starts_with(is_dash)).then_some(after)
}

/// A move as the game's notation should see it: no blanks, and plain marks.
pub(super) fn normalised(played: &str) -> String {
    let plain = |c| match c {
        '×' | ':' => 'x',
        c if is_dash(c) => '-',
        c => c,
    };
    let mut tidy: String = played.chars().filter(|&c| !is_blank(c) && !is_selector(c)).map(plain).collect();
    if tidy.get(tidy.len().saturating_sub(3)..).is_some_and(|end| end.eq_ignore_ascii_case("e.p")) {
        tidy.push('.');
    }
    tidy
}
