//! Each player's mistakes from reviewed games, which come back as puzzles at growing intervals.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use culica_core::cubar;
use culica_core::cuchess::review::{self, Judgement, Merit, Reason, USUAL_NODES};
use culica_core::cuchess::solver::Stopped;
use culica_core::cuchess::{Move, Position};
use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::ListedPuzzle;
use crate::app::players::Person;
use crate::content::{CuchessGoal, Goal, Puzzle, Tactic, TacticAim, Task};
use crate::locale::{in_english, shown_name, tr};
use crate::record::{
    AnyMove, CuchessMistake, Game, GameReview, MarkedMove, MistakeDetail, NodeId, Reader, printable, read_setup,
};
use crate::storage::{Folders, Stored};

/// The days until a mistake comes back, after each time in a row that it is put right. After the last it is learned.
const INTERVALS: [i32; 6] = [1, 3, 7, 16, 35, 90];

/// The file `mistakes.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mistakes {
    /// By the player's id, and then by the text of the position before the mistake, which is the puzzle's id.
    players: BTreeMap<String, BTreeMap<String, StoredMistake>>,
}

impl Stored for Mistakes {
    fn path(folders: &Folders) -> PathBuf {
        folders.data("mistakes.json")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct StoredMistake {
    played: String,
    /// CuChess's better move. In CuBar the task is to go out.
    #[serde(skip_serializing_if = "Option::is_none")]
    better: Option<String>,
    /// CuBar's house rule.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    limit_counts_any_colour: bool,
    /// The next seat's name.
    opponent: String,
    /// Of the move, or of CuBar's turn.
    number: u64,
    /// When each game began in which it was made, to tell a mistake that is made again from a game that is read again.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    games: BTreeSet<String>,
    /// How many times in a row it has been put right.
    streak: usize,
    /// A day such as `2025-03-31`. With none it is due at once.
    #[serde(skip_serializing_if = "Option::is_none")]
    due: Option<String>,
}

/// Why a move in one of these puzzles is a mistake too.
#[derive(Clone, Debug, PartialEq)]
pub struct Refutation {
    pub reply: Option<Move>,
    pub why: String,
}

impl Mistakes {
    /// Takes in the mistakes of a person's seat. One that a final review clears is dropped.
    pub fn collect(&mut self, player: &Person, game: &Game, review: &GameReview, seat: usize) {
        for &id in review.moves.iter().filter(|&&id| game.mover(id) == seat) {
            let (position, played) = (position_before(game, id), game.node(id).text());
            let found = review.mistake_at(id).filter(|mistake| makes_a_puzzle(mistake));
            let owner = self.owner(player, &position).unwrap_or(&player.id).to_owned();
            if let Some(mistake) = found {
                let stored = self.players.entry(owner).or_default().entry(position).or_default();
                stored.update(game, mistake);
            } else if review.is_final
                && let Some(own) = self.players.get_mut(&owner)
                && own.get(&position).is_some_and(|stored| stored.played == played)
            {
                own.remove(&position);
            }
        }
    }

    /// The puzzles that wait for a player: the new ones, and then those that have waited longest.
    pub fn due(&self, player: &Person, today: Date) -> Vec<ListedPuzzle> {
        let mut due: Vec<_> = self.unlearned(player).filter(|(_, stored)| stored.due_on() <= today).collect();
        due.sort_by_key(|(_, stored)| (stored.due_on(), stored.number));
        let puzzles = due.into_iter().filter_map(|(position, stored)| Some((position, stored.puzzle(position)?)));
        let listed = |((id, puzzle), number): ((&String, Puzzle), usize)| ListedPuzzle::new(id.clone(), number, puzzle);
        puzzles.zip(1..).map(listed).collect()
    }

    /// The first day on which a mistake is due, which may be long past. None if the player has none left to learn.
    pub fn next_due(&self, player: &Person) -> Option<Date> {
        self.unlearned(player).map(|(_, stored)| stored.due_on()).min()
    }

    /// A miss starts the intervals again. Solving a puzzle before it is due changes nothing.
    pub fn record(&mut self, player: &Person, id: &str, is_solved: bool, today: Date) {
        let Some(owner) = self.owner(player, id) else { return };
        let Some(stored) = self.players.get_mut(owner).and_then(|own| own.get_mut(id)) else { return };
        if is_solved && stored.due_on() > today {
            return;
        }
        let days = if is_solved { INTERVALS.get(stored.streak) } else { INTERVALS.first() };
        stored.streak = if is_solved { stored.streak.saturating_add(1) } else { 0 };
        stored.due = days.map(|days| today.saturating_add(days.days()).to_string());
    }

    /// Which of a player's ids holds a mistake. Those merged into the player bring theirs along.
    fn owner<'a>(&self, player: &'a Person, position: &str) -> Option<&'a str> {
        player.ids().find(|&id| self.players.get(id).is_some_and(|own| own.contains_key(position)))
    }

    fn unlearned(&self, player: &Person) -> impl Iterator<Item = (&String, &StoredMistake)> {
        let mut all = BTreeMap::new();
        for (position, stored) in player.ids().filter_map(|id| self.players.get(id)).flatten() {
            all.entry(position).or_insert(stored);
        }
        all.into_iter().filter(|(_, stored)| stored.streak <= INTERVALS.len())
    }
}

impl StoredMistake {
    fn new(game: &Game, mistake: &MarkedMove) -> StoredMistake {
        let node = game.node(mistake.id);
        let opponent = in_english(|| game.seat_name(game.seat_to_move(mistake.id)));
        let stored = StoredMistake { played: node.text().to_owned(), opponent, ..StoredMistake::default() };
        match (game, mistake.better()) {
            (Game::CuBar(record), _) => StoredMistake {
                limit_counts_any_colour: record.start().rules().limit_counts_any_colour,
                number: node.ply() as u64,
                ..stored
            },
            (Game::CuChess(_), AnyMove::CuChess(better)) => {
                StoredMistake { better: Some(better.to_string()), number: game.move_number(mistake.id), ..stored }
            }
            (Game::CuChess(_), AnyMove::CuBar(_)) => stored,
        }
    }

    /// A mistake that is made again in another game is due at once, however well it was learned.
    fn update(&mut self, game: &Game, mistake: &MarkedMove) {
        let mut earlier = std::mem::replace(self, StoredMistake::new(game, mistake));
        let is_another_game = game.header().started.is_some_and(|started| earlier.games.insert(started.to_string()));
        self.games = earlier.games;
        if !is_another_game {
            self.streak = earlier.streak;
            self.due = earlier.due;
        }
    }

    fn due_on(&self) -> Date {
        self.due.as_ref().and_then(|day| day.parse().ok()).unwrap_or(Date::MIN)
    }

    /// None if the file's entry is faulty.
    fn puzzle(&self, position: &str) -> Option<Puzzle> {
        let opponent = printable(&shown_name(&self.opponent)).into_owned();
        let (played, number) = (printable(&self.played), self.number);
        let (task, note) = if let Some(better) = &self.better {
            let position: Position = position.parse().ok()?;
            let best = position.read_move(better).ok()?;
            let note = tr!("mistakes-note-move", opponent = opponent, number = number, played = played);
            let mistake = position.read_move(&self.played).ok();
            let tactic = Tactic { mistake, ..Tactic::new(TacticAim::Improve, vec![best]) };
            (Task::CuChess(Box::new(position), CuchessGoal::Tactic(tactic)), note)
        } else {
            let rules =
                cubar::HouseRules { limit_counts_any_colour: self.limit_counts_any_colour, ..Default::default() };
            let note = tr!("mistakes-note-turn", opponent = opponent, number = number);
            (Task::new(&read_setup(position).ok()?, rules, &Goal::GoOut).ok()?, note)
        };
        Some(Puzzle { title: tr!("mistakes-puzzle-title").to_owned(), author: String::new(), note, task })
    }
}

/// Judges a legal move as a review does, so that any sound move solves the puzzle. None if the move is sound.
pub fn refute(before: &Position, mv: Move, stop: &AtomicBool) -> Result<Option<Refutation>, Stopped> {
    let reviewed = review::review(before, &[mv], USUAL_NODES, stop, |_, _| ())?.moves.remove(0);
    let mistake =
        reviewed.mistake.and_then(|mistake| CuchessMistake::new(before.clone(), mv, reviewed.evaluation, mistake));
    Ok(mistake.map(|mistake| Refutation { reply: mistake.reply(), why: mistake.why(Reader::Mover) }))
}

/// A puzzle needs a clear answer that the position alone shows. An inaccuracy has none unless a mate is at stake, a
/// repetition rests on earlier moves, and CuBar's better turns on what the player had seen.
fn makes_a_puzzle(mistake: &MarkedMove) -> bool {
    match &mistake.detail {
        MistakeDetail::CuChess(detail) => match detail.explanation.reason {
            Reason::Draws => false,
            Reason::Misses(Merit::Mates { moves: ..=2 }) => true,
            _ => mistake.judgement >= Judgement::Mistake,
        },
        MistakeDetail::CuBar(detail) => detail.reason == cubar::review::Reason::MissesWayOut,
    }
}

fn position_before(game: &Game, id: NodeId) -> String {
    let before = game.node(id).parent().unwrap_or(id);
    match game {
        Game::CuChess(record) => record.position_at(before).to_string(),
        Game::CuBar(record) => record.position_at(before).to_string(),
    }
}
