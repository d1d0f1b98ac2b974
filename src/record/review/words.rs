//! The sentences of a review, for the window, the command line and exported games. In English, none holds
//! a round bracket.

use culica_core::cubar::review as cubar;
use culica_core::cuchess::review::{Judgement, Merit, Reason};
use culica_core::cuchess::tactics::Theme;
use culica_core::cuchess::{Move, Role, Side};

use super::{CubarMistake, CuchessMistake, GameReview, MarkedMove, MistakeDetail};
use crate::locale::{describe_pegs, sentences, tr};
use crate::record::{Game, Tree};

/// Who is told of a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reader {
    /// The player who made it: "your rook".
    Mover,
    /// "White's rook".
    Anyone,
}

impl MarkedMove {
    /// As in `Qb2-a3 is a blunder`.
    pub fn title(&self) -> String {
        let MistakeDetail::CuChess(mistake) = &self.detail else {
            return match self.judgement {
                Judgement::Blunder => tr!("review-way-out-title").to_owned(),
                Judgement::Mistake | Judgement::Inaccuracy => tr!("review-better-turn-title").to_owned(),
            };
        };
        let played = mistake.position.written(mistake.played);
        match self.judgement {
            Judgement::Inaccuracy => tr!("review-inaccuracy", played = played),
            Judgement::Mistake => tr!("review-mistake", played = played),
            Judgement::Blunder => tr!("review-blunder", played = played),
        }
    }

    /// The title for a screen that shows the move, and so needs no notation.
    pub fn headline(&self) -> String {
        match (&self.detail, self.judgement) {
            (MistakeDetail::CuChess(_), Judgement::Inaccuracy) => tr!("review-headline-inaccuracy").to_owned(),
            (MistakeDetail::CuChess(_), Judgement::Mistake) => tr!("review-headline-mistake").to_owned(),
            (MistakeDetail::CuChess(_), Judgement::Blunder) => tr!("review-headline-blunder").to_owned(),
            _ => self.title(),
        }
    }

    /// Why it is a mistake, and what was better, in whole sentences.
    pub fn text(&self, reader: Reader) -> String {
        match &self.detail {
            MistakeDetail::CuChess(mistake) => sentences([mistake.why(reader), mistake.advice()]),
            MistakeDetail::CuBar(mistake) => mistake.text(),
        }
    }

    pub fn turning_point_label(&self, tree: &Tree) -> String {
        match self.detail {
            MistakeDetail::CuChess(_) => tr!("review-turning-move-label", played = self.place(tree)),
            MistakeDetail::CuBar(_) => tr!("review-turning-turn-label", number = tree.node(self.id).ply()),
        }
    }

    /// As in `12... Qb2-a3` or, for the command line, `turn 7`.
    pub fn place(&self, tree: &Tree) -> String {
        let node = tree.node(self.id);
        match &self.detail {
            MistakeDetail::CuChess(_) => {
                format!("{}{} {}", tree.move_number(self.id), [".", "..."][self.seat], node.text())
            }
            MistakeDetail::CuBar(_) => format!("turn {number}", number = node.ply()),
        }
    }
}

impl CuchessMistake {
    /// What is wrong with the move. It does not give the better one away.
    pub fn why(&self, reader: Reader) -> String {
        let side = self.position.side_to_move();
        let opponent = !side;
        let reader = match reader {
            Reader::Mover => "mover",
            Reader::Anyone => "anyone",
        };
        let reply = self.reply().map(|reply| self.position.after(self.played).written(reply)).unwrap_or_default();
        let is_round_edge = self.reply().is_some_and(Move::crosses_edge);
        let [before, after] = [self.mistake.better.score.chances(), self.evaluation.chances(side)].map(percent);
        match self.explanation.reason {
            Reason::AllowsMate { moves: 1, piece, victim: None } if is_round_edge => {
                tr!("review-mates-round-edge", reader = reader, attacker = piece, reply = reply, side = side)
            }
            Reason::AllowsMate { moves: 1, piece, victim: None } => {
                tr!("review-mates", reader = reader, attacker = piece, reply = reply, side = side)
            }
            Reason::AllowsMate { moves: 1, piece, victim: Some(victim) } => {
                tr!(
                    "review-takes-and-mates",
                    reader = reader,
                    attacker = piece,
                    victim = victim,
                    reply = reply,
                    side = side
                )
            }
            Reason::AllowsMate { moves, victim: None, .. } => {
                tr!("review-forces-mate", opponent = opponent, moves = moves, reply = reply)
            }
            Reason::AllowsMate { moves, piece, victim: Some(victim) } => {
                tr!(
                    "review-takes-and-forces-mate",
                    reader = reader,
                    attacker = piece,
                    victim = victim,
                    reply = reply,
                    opponent = opponent,
                    moves = moves,
                    side = side
                )
            }
            Reason::HangsPiece { taker, victim, square, in_return } if is_round_edge => with_return(
                tr!(
                    "review-takes-round-edge",
                    reader = reader,
                    attacker = taker,
                    victim = victim,
                    square = square,
                    side = side
                ),
                in_return,
            ),
            Reason::HangsPiece { taker, victim, square, in_return } => with_return(
                tr!("review-takes", reader = reader, attacker = taker, victim = victim, square = square, side = side),
                in_return,
            ),
            Reason::LosesPiece { victim, square, in_return } => {
                let sentence = match self.tactic_against(victim) {
                    Some(Theme::Fork) => tr!(
                        "review-fork",
                        reader = reader,
                        reply = reply,
                        victim = victim,
                        square = square,
                        side = side
                    ),
                    Some(Theme::Skewer) => {
                        tr!(
                            "review-skewer",
                            reader = reader,
                            reply = reply,
                            victim = victim,
                            square = square,
                            side = side
                        )
                    }
                    Some(Theme::Pin) => {
                        tr!("review-pin", reader = reader, reply = reply, victim = victim, square = square, side = side)
                    }
                    Some(Theme::Discovery) => {
                        tr!(
                            "review-discovery",
                            reader = reader,
                            reply = reply,
                            victim = victim,
                            square = square,
                            side = side
                        )
                    }
                    Some(Theme::TrappedPiece) => tr!(
                        "review-traps",
                        reader = reader,
                        reply = reply,
                        victim = victim,
                        square = square,
                        side = side
                    ),
                    Some(Theme::Deflection | Theme::RemovingDefender) => {
                        tr!(
                            "review-removes-defender",
                            reader = reader,
                            reply = reply,
                            victim = victim,
                            square = square,
                            side = side
                        )
                    }
                    _ => tr!(
                        "review-wins-piece",
                        reader = reader,
                        opponent = opponent,
                        reply = reply,
                        victim = victim,
                        square = square,
                        side = side
                    ),
                };
                with_return(sentence, in_return)
            }
            Reason::AllowsPromotion { square } if self.reply().is_some_and(|mv| mv.promotion().is_some()) => {
                tr!("review-promotes", opponent = opponent, square = square)
            }
            Reason::AllowsPromotion { square } => {
                tr!("review-promotes-later", opponent = opponent, reply = reply, square = square)
            }
            Reason::Stalemates => tr!("review-stalemates", opponent = opponent),
            Reason::Draws => tr!("review-draws").to_owned(),
            Reason::Misses(Merit::Mates { moves: 1 }) => tr!("review-misses-checkmate").to_owned(),
            Reason::Misses(Merit::Mates { moves }) => tr!("review-misses-mate", moves = moves),
            Reason::Misses(Merit::Wins { victim }) => tr!("review-misses-piece", victim = victim),
            Reason::Misses(Merit::Promotes) => tr!("review-misses-promotion").to_owned(),
            Reason::AllowsAttack { target } => {
                tr!(
                    "review-attacks",
                    reader = reader,
                    reply = reply,
                    target = target,
                    before = before,
                    after = after,
                    side = side
                )
            }
            Reason::Positional => {
                tr!("review-positional", reader = reader, reply = reply, before = before, after = after, side = side)
            }
        }
    }

    fn advice(&self) -> String {
        let better = self.position.written(self.better());
        match (self.explanation.reason, self.explanation.merit) {
            (Reason::Misses(_), _) | (_, None | Some(Merit::Mates { moves: 1 })) => {
                tr!("review-better", better = better)
            }
            (_, Some(Merit::Mates { moves })) => tr!("review-better-mates", better = better, moves = moves),
            (_, Some(Merit::Wins { victim })) => tr!("review-better-wins", better = better, victim = victim),
            (_, Some(Merit::Promotes)) => tr!("review-better-promotes", better = better),
        }
    }
}

impl CubarMistake {
    fn text(&self) -> String {
        let pegs = describe_pegs(&self.better);
        let why = match self.reason {
            cubar::Reason::MissesWayOut => return tr!("review-missed-way-out", pegs = pegs),
            cubar::Reason::Strands { colour } => tr!("review-strands", colour = colour),
            cubar::Reason::Opens { colour } => tr!("review-opens", colour = colour),
            cubar::Reason::PlacesTooFew { more: 1 } => tr!("review-one-too-few").to_owned(),
            cubar::Reason::PlacesTooFew { more } => tr!("review-too-few", more = more),
            cubar::Reason::PlacesTooMany => tr!("review-too-many").to_owned(),
            cubar::Reason::Positional => tr!("review-worse-cube").to_owned(),
        };
        let wins = self.loss.div_ceil(10);
        sentences([why, tr!("review-better-pegs", wins = wins, pegs = pegs)])
    }
}

impl GameReview {
    /// As in `1 blunder, 2 inaccuracies`.
    pub fn tally(&self, seat: usize) -> String {
        let in_words = |judgement| match (judgement, self.count(seat, judgement)) {
            (_, 0) => None,
            (Judgement::Blunder, count) => Some(tr!("review-count-blunders", count = count)),
            (Judgement::Mistake, count) => Some(tr!("review-count-mistakes", count = count)),
            (Judgement::Inaccuracy, count) => Some(tr!("review-count-inaccuracies", count = count)),
        };
        let counts = Judgement::ALL.into_iter().rev().filter_map(in_words);
        let list = counts.reduce(|first, second| tr!("review-count-list", first = first, second = second));
        list.unwrap_or_else(|| tr!("review-count-none").to_owned())
    }

    /// A sentence for each seat's accuracy, and one for the turning point. They name sides and seats, and not people.
    pub fn summary(&self, game: &Game) -> Vec<String> {
        let mut sentences = Vec::new();
        for seat in 0..game.header().seats.len() {
            let Some(percent) = self.accuracy(seat) else { continue };
            sentences.push(match game {
                Game::CuChess(_) => tr!("review-side-accuracy", side = Side::ALL[seat], percent = percent),
                Game::CuBar(_) => tr!("review-seat-accuracy", seat = seat + 1, percent = percent),
            });
        }
        if let Some(mistake) = self.turning_point() {
            sentences.push(match game {
                Game::CuChess(_) => tr!("review-turning-move", played = mistake.place(game)),
                Game::CuBar(_) => tr!("review-turning-turn", number = game.node(mistake.id).ply()),
            });
        }
        sentences
    }
}

fn with_return(sentence: String, in_return: Option<Role>) -> String {
    match in_return {
        Some(role) => sentences([sentence, tr!("review-too-little", piece = role)]),
        None => sentence,
    }
}

fn percent(share: f32) -> u8 {
    (100.0 * share).round() as u8
}
