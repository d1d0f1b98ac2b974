//! Reads all that precedes a game's moves: its tags, and the comments among them.

use std::collections::HashMap;

use culica_core::cuchess::{HouseRules, Position};

use super::fields::{self, RuleTag};
use super::lexer::Token;
use super::result::{self, Reason};
use super::tokens::GameTokens;
use crate::locale::lazy_tr;
use crate::record::error::{ErrorKind, MAX_TAGS, invalid};
use crate::record::text::{excerpt, is_blank};
use crate::record::{AnySetup, Error, Header, Points, read_setup};

/// An error, and the offset in the text that it is about.
pub(super) struct Located {
    pub at: usize,
    pub error: Error,
}

/// What a game's tags say.
pub(super) struct Preamble<'a> {
    pub header: Header,
    pub start: Position,
    pub names_variant: bool,
    pub points: Option<Points>,
    /// As in `[Result "1-0 (time)"]`.
    pub reason: Option<Reason>,
    /// The comments among the tags, with their offsets.
    pub comments: Vec<(usize, Token<'a>)>,
    rules: HouseRules,
}

impl<'a> Preamble<'a> {
    /// Takes the tokens up to the last tag. Of a repeated tag, the last value counts.
    pub fn read(start: Position, tokens: &mut GameTokens<'a>) -> Result<Preamble<'a>, Located> {
        let (mut tags, mut places, mut comments) = (Vec::new(), HashMap::new(), Vec::new());
        for (at, token) in tokens.clone() {
            let error = match token {
                Token::Tag(_) if tags.len() == MAX_TAGS => ErrorKind::TooManyTags.into(),
                Token::Tag(tag) => {
                    match *places.entry(tag.name).or_insert(tags.len()) {
                        place if place == tags.len() => tags.push((at, tag)),
                        place => tags[place] = (at, tag),
                    }
                    comments.extend(tokens.by_ref().take_while(|&(earlier, _)| earlier < at));
                    continue;
                }
                Token::UnclosedTag(line) => invalid!("pgn-unclosed-tag").at(excerpt(line)),
                _ if token.is_comment() => continue,
                _ => break,
            };
            return Err(Located { at, error });
        }
        let (header, rules) = (Header::new(2), HouseRules::default());
        let mut preamble =
            Preamble { header, start, names_variant: false, points: None, reason: None, comments, rules };
        for (at, tag) in tags {
            preamble.apply(tag.name, tag.value()).map_err(|error| Located { at, error })?;
        }
        fields::sort_roster(&mut preamble.header);
        Ok(Preamble { start: preamble.start.with_rules(preamble.rules), ..preamble })
    }

    fn apply(&mut self, name: &str, value: String) -> Result<(), Error> {
        let word = value.trim_matches(is_blank);
        let is_unknown = matches!(word, "" | "?" | "-");
        let in_tag = |tag: RuleTag, error: Error| error.at_lazy(lazy_tr!("pgn-place-tag", name = tag.name()));
        match RuleTag::named(name) {
            Some(_) if is_unknown => {}
            // Some sites say so of any game with a FEN tag.
            Some(RuleTag::Variant) if word.eq_ignore_ascii_case("from position") => {}
            Some(RuleTag::Variant) => {
                check_variant(word)?;
                self.names_variant = true;
            }
            Some(RuleTag::Fen) => {
                self.start = read_setup(word).and_then(cuchess_start).map_err(|error| in_tag(RuleTag::Fen, error))?
            }
            Some(RuleTag::FiftyMoves) if word.eq_ignore_ascii_case("chess") => self.rules.chess_fifty_moves = true,
            Some(RuleTag::FiftyMoves) if word.eq_ignore_ascii_case("cuchess") => {}
            Some(RuleTag::FiftyMoves) => {
                return Err(in_tag(
                    RuleTag::FiftyMoves,
                    invalid!("pgn-unknown-rule", text = excerpt(word).into_owned()),
                ));
            }
            Some(RuleTag::Result) => {
                let result = result::read_tag(word);
                self.points = result.map(|(points, _)| points);
                self.reason = result.and_then(|(_, words)| Reason::from_words(words));
            }
            Some(RuleTag::SetUp) => {}
            None if fields::read(&mut self.header, name, &value).is_some() => {}

            None => self.header.tags.push((name.into(), value)),
        }
        Ok(())
    }
}

pub(super) fn cuchess_start(setup: AnySetup) -> Result<Position, Error> {
    match setup {
        AnySetup::CuChess(setup) => Position::from_setup(&setup).map_err(Error::from_reason),
        AnySetup::CuBar(_) => Err(invalid!("pgn-no-cubar")),
    }
}

fn check_variant(variant: &str) -> Result<(), Error> {
    let letters: String = variant.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect();
    match letters.as_str() {
        "cuchess" => Ok(()),
        "standard" | "chess" | "normal" => Err(invalid!("pgn-ordinary-chess")),
        _ => Err(invalid!("pgn-other-variant", variant = excerpt(variant).into_owned())),
    }
}
