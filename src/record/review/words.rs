//! The sentences of a review, for the window, the command line and exported games. None holds a round bracket.

use culica_core::cubar::review::{self as cubar, describe_pegs};
use culica_core::cuchess::review::{Judgement, Merit, Reason};
use culica_core::cuchess::tactics::Theme;
use culica_core::cuchess::{Move, Role, Side};

use super::{CubarMistake, CuchessMistake, GameReview, MarkedMove, MistakeDetail};
use crate::record::{Game, GameKind, Tree};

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
                Judgement::Blunder => "A missed way out".to_owned(),
                Judgement::Mistake | Judgement::Inaccuracy => "There was a better turn".to_owned(),
            };
        };
        let played = mistake.position.written(mistake.played);
        match self.judgement {
            Judgement::Inaccuracy => format!("{played} is an inaccuracy"),
            Judgement::Mistake => format!("{played} is a mistake"),
            Judgement::Blunder => format!("{played} is a blunder"),
        }
    }

    /// Why it is a mistake, and what was better, in whole sentences.
    pub fn text(&self, reader: Reader) -> String {
        match &self.detail {
            MistakeDetail::CuChess(mistake) => [mistake.why(reader), mistake.advice()].join(" "),
            MistakeDetail::CuBar(mistake) => mistake.text(),
        }
    }

    /// As in `12... Qb2-a3` or `turn 7`.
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
        let whose = match (reader, side) {
            (Reader::Mover, _) => "your",
            (Reader::Anyone, Side::White) => "White's",
            (Reader::Anyone, Side::Black) => "Black's",
        };
        let reply = self.reply().map(|reply| self.position.after(self.played).written(reply)).unwrap_or_default();
        let is_round_edge = self.reply().is_some_and(Move::crosses_edge);
        let [before, after] = [self.mistake.better.score.chances(), self.evaluation.chances(side)].map(percent);
        match self.explanation.reason {
            Reason::AllowsMate { moves: 1, piece, victim: None } if is_round_edge => {
                format!("The {piece} comes round the edge and mates {whose} king: {reply}.")
            }
            Reason::AllowsMate { moves: 1, piece, victim: None } => format!("The {piece} mates {whose} king: {reply}."),
            Reason::AllowsMate { moves: 1, piece, victim: Some(victim) } => {
                format!("The {piece} takes {whose} {victim} and gives mate: {reply}.")
            }
            Reason::AllowsMate { moves, victim: None, .. } => {
                format!("{opponent} can now force mate in {moves}, starting with {reply}.")
            }
            Reason::AllowsMate { moves, piece, victim: Some(victim) } => {
                format!("The {piece} takes {whose} {victim} with {reply}, and {opponent} forces mate in {moves}.")
            }
            Reason::HangsPiece { taker, victim, square, in_return } if is_round_edge => {
                with_return(format!("The {taker} takes {whose} {victim} on {square} from round the edge."), in_return)
            }
            Reason::HangsPiece { taker, victim, square, in_return } => {
                with_return(format!("The {taker} takes {whose} {victim} on {square}."), in_return)
            }
            Reason::LosesPiece { victim, square, in_return } => {
                let sentence = match self.tactic_against(victim) {
                    Some(Theme::Fork) => format!("The reply {reply} is a fork, and wins {whose} {victim} on {square}."),
                    Some(Theme::Skewer) => {
                        format!("The reply {reply} is a skewer, and wins {whose} {victim} on {square}.")
                    }
                    Some(Theme::Pin) => format!("The reply {reply} uses a pin to win {whose} {victim} on {square}."),
                    Some(Theme::Discovery) => {
                        format!("The reply {reply} uncovers an attack, and wins {whose} {victim} on {square}.")
                    }
                    Some(Theme::TrappedPiece) => format!("The reply {reply} traps {whose} {victim} on {square}."),
                    Some(Theme::Deflection | Theme::RemovingDefender) => {
                        format!(
                            "The reply {reply} leaves {whose} {victim} on {square} without its defender, and wins it."
                        )
                    }
                    _ => format!("{opponent} replies {reply}, and goes on to win {whose} {victim} on {square}."),
                };
                with_return(sentence, in_return)
            }
            Reason::AllowsPromotion { square } if self.reply().is_some_and(|mv| mv.promotion().is_some()) => {
                format!("{opponent} promotes a pawn on {square}.")
            }
            Reason::AllowsPromotion { square } => {
                format!("{opponent} replies {reply}, and goes on to promote a pawn on {square}.")
            }
            Reason::Stalemates => format!("This is stalemate: {opponent} has no move, so the game is only a draw."),
            Reason::Draws => "This ends the game in a draw.".to_owned(),
            Reason::Misses(Merit::Mates { moves: 1 }) => "This misses a checkmate.".to_owned(),
            Reason::Misses(Merit::Mates { moves }) => format!("This misses a mate in {moves}."),
            Reason::Misses(Merit::Wins { victim }) => format!("This misses the chance to win a {victim}."),
            Reason::Misses(Merit::Promotes) => "This misses the chance to promote a pawn.".to_owned(),
            Reason::AllowsAttack { target } => {
                format!(
                    "The reply {reply} attacks {whose} {target}, and {whose} chances fall from {before}% to {after}%."
                )
            }
            Reason::Positional => {
                format!("Nothing is lost at once, but after {reply} {whose} chances fall from {before}% to {after}%.")
            }
        }
    }

    fn advice(&self) -> String {
        let better = self.position.written(self.better());
        match (self.explanation.reason, self.explanation.merit) {
            (Reason::Misses(_), _) | (_, None | Some(Merit::Mates { moves: 1 })) => format!("Better was {better}."),
            (_, Some(Merit::Mates { moves })) => format!("Better was {better}, which mates in {moves}."),
            (_, Some(Merit::Wins { victim })) => format!("Better was {better}, which wins a {victim}."),
            (_, Some(Merit::Promotes)) => format!("Better was {better}, which gets a pawn promoted."),
        }
    }
}

impl CubarMistake {
    fn text(&self) -> String {
        let pegs = describe_pegs(&self.better);
        let why = match self.reason {
            cubar::Reason::MissesWayOut => return format!("The whole rack could have gone down and won: {pegs}."),
            cubar::Reason::Strands { colour } => format!("This leaves {colour} in the rack with no place to go."),
            cubar::Reason::Opens { colour } => format!("This gives the others a place for a single {colour} peg."),
            cubar::Reason::PlacesTooFew { more: 1 } => "One more peg could have gone down.".to_owned(),
            cubar::Reason::PlacesTooFew { more } => format!("Another {more} pegs could have gone down."),
            cubar::Reason::PlacesTooMany => "This spends pegs that were worth keeping for later.".to_owned(),
            cubar::Reason::Positional => "This leaves a worse cube for the pegs that remain.".to_owned(),
        };
        let wins = self.loss.div_ceil(10);
        [why, format!("About {wins} more games in 100 are won with {pegs}.")].join(" ")
    }
}

impl GameReview {
    /// As in `1 blunder, 2 inaccuracies`.
    pub fn tally(&self, seat: usize) -> String {
        let in_words = |judgement| match (judgement, self.count(seat, judgement)) {
            (_, 0) => None,
            (Judgement::Blunder, 1) => Some("1 blunder".to_owned()),
            (Judgement::Blunder, count) => Some(format!("{count} blunders")),
            (Judgement::Mistake, 1) => Some("1 mistake".to_owned()),
            (Judgement::Mistake, count) => Some(format!("{count} mistakes")),
            (Judgement::Inaccuracy, 1) => Some("1 inaccuracy".to_owned()),
            (Judgement::Inaccuracy, count) => Some(format!("{count} inaccuracies")),
        };
        let counts: Vec<String> = Judgement::ALL.into_iter().rev().filter_map(in_words).collect();
        if counts.is_empty() { "no mistakes".to_owned() } else { counts.join(", ") }
    }

    /// A sentence for each seat's accuracy, and one for the turning point. They name sides and seats, and not people.
    pub fn summary(&self, game: &Game) -> Vec<String> {
        let mut sentences = Vec::new();
        for seat in 0..game.header().seats.len() {
            let name = GameKind::seat_name(game.kind(), &[], seat);
            sentences.extend(self.accuracy(seat).map(|percent| format!("{name} played with {percent}% accuracy.")));
        }
        if let Some(mistake) = self.turning_point() {
            sentences.push(format!("The turning point was {place}.", place = mistake.place(game)));
        }
        sentences
    }
}

fn with_return(sentence: String, in_return: Option<Role>) -> String {
    match in_return {
        Some(role) => [sentence, format!("A {role} is too little in return.")].join(" "),
        None => sentence,
    }
}

fn percent(share: f32) -> f32 {
    (100.0 * share).round()
}
