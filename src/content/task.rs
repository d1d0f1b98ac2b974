//! What a puzzle asks: a position with a goal, and the answer to it.

use std::fmt;
use std::sync::atomic::AtomicBool;

use culica_core::cubar::{self, Placement, SeatView, State, Turn};
use culica_core::cuchess::solver::{LONGEST_MATE, MateKind, Solver, SolverProgress, Stipulation, Stopped};
use culica_core::cuchess::{Move, Position, Side};

use super::{Tactic, TacticAim};
use crate::locale::tr;
use crate::record::{self, AnyPosition, AnySetup, Error, Game, GameKind, ReadOptions, invalid};

/// A goal as its author gives it, not yet checked against a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    Mate(u32),
    Helpmate(u32),
    Selfmate(u32),
    GoOut,
    Line(String),
}

impl Goal {
    /// Reads the words that [`Goal`] displays, or a composer's sign such as `h#2`. `line` is for the goal of that name.
    pub(super) fn read(words: &str, line: &str) -> Option<Goal> {
        let words = words.trim().trim_end_matches('.').to_lowercase();
        match words.split_whitespace().collect::<Vec<_>>()[..] {
            ["go", "out"] | ["go-out"] => Some(Goal::GoOut),
            ["line"] => Some(Goal::Line(line.to_owned())),
            _ => words.parse::<Stipulation>().ok().map(Goal::from),
        }
    }

    /// What the solver is to prove, if the goal is a mate of any kind.
    pub fn stipulation(&self) -> Option<Stipulation> {
        match *self {
            Goal::Mate(moves) => Some(Stipulation { kind: MateKind::Direct, moves }),
            Goal::Helpmate(moves) => Some(Stipulation { kind: MateKind::Helpmate, moves }),
            Goal::Selfmate(moves) => Some(Stipulation { kind: MateKind::Selfmate, moves }),
            Goal::GoOut | Goal::Line(_) => None,
        }
    }
}

impl From<Stipulation> for Goal {
    fn from(Stipulation { kind, moves }: Stipulation) -> Goal {
        match kind {
            MateKind::Direct => Goal::Mate(moves),
            MateKind::Helpmate => Goal::Helpmate(moves),
            MateKind::Selfmate => Goal::Selfmate(moves),
        }
    }
}

/// As a book's file has it: `helpmate in 2`, `go out` or `line`.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.stipulation(), self) {
            (Some(stipulation), _) => stipulation.fmt(f),
            (None, Goal::GoOut) => f.write_str("go out"),
            (None, _) => f.write_str("line"),
        }
    }
}

/// A playable position, not yet over, with a goal that suits it.
#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    CuChess(Box<Position>, CuchessGoal),
    CuBar(State, CubarGoal),
}

#[derive(Clone, Debug, PartialEq)]
pub enum CuchessGoal {
    Mate(u32),
    /// The solver plays for both sides, so what is left is counted in half-moves.
    Helpmate {
        plies: u32,
    },
    Selfmate(u32),
    /// The moves of both sides, the solver's first.
    Line(Vec<Move>),
    Tactic(Tactic),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CubarGoal {
    GoOut,
    /// Only one turn, since the next would rest on hidden racks.
    Turn(Placement),
}

impl Task {
    /// `rules` are for CuBar. No house rule of CuChess bears on a puzzle.
    pub fn new(setup: &AnySetup, rules: cubar::HouseRules, goal: &Goal) -> Result<Task, Error> {
        match setup {
            AnySetup::CuChess(setup) => {
                let position = Position::from_setup(setup).map_err(Error::from_reason)?;
                let goal = CuchessGoal::new(&position, goal)?;
                Ok(Task::CuChess(Box::new(position), goal))
            }
            AnySetup::CuBar(setup) => {
                let state = State::from_setup_with_bag(setup, rules, setup.bag().pegs().collect());
                let state = state.map_err(Error::from_reason)?;
                let goal = CubarGoal::new(&state.view(state.to_move()), goal)?;
                Ok(Task::CuBar(state, goal))
            }
        }
    }

    pub fn kind(&self) -> GameKind {
        match self {
            Task::CuChess(..) => GameKind::CuChess,
            Task::CuBar(..) => GameKind::CuBar,
        }
    }

    /// The position to play from. CuBar's bag is shuffled, since a puzzle gives it no order.
    pub fn start(&self) -> AnyPosition {
        match self {
            Task::CuChess(position, _) => AnyPosition::CuChess((**position).clone()),
            Task::CuBar(state, _) => {
                let shuffled = State::from_setup(&state.to_setup(), state.rules(), &mut rand::rng());
                AnyPosition::CuBar(shuffled.unwrap_or_else(|_| state.clone()))
            }
        }
    }

    pub fn position_text(&self) -> String {
        match self {
            Task::CuChess(position, _) => position.to_string(),
            Task::CuBar(state, _) => state.to_string(),
        }
    }

    /// The house rule that the solver must know of, if there is one.
    pub fn house_rule(&self) -> Option<&'static str> {
        let applies = matches!(self, Task::CuBar(state, _) if state.rules().limit_counts_any_colour);
        applies.then_some(tr!("learn-task-house-rule"))
    }

    pub fn goal(&self) -> Goal {
        match self {
            Task::CuChess(_, CuchessGoal::Mate(moves)) => Goal::Mate(*moves),
            Task::CuChess(_, CuchessGoal::Helpmate { plies }) => Goal::Helpmate(plies.div_ceil(2)),
            Task::CuChess(_, CuchessGoal::Selfmate(moves)) => Goal::Selfmate(*moves),
            Task::CuChess(position, CuchessGoal::Line(moves)) => Goal::Line(written_line(position, moves)),
            Task::CuChess(position, CuchessGoal::Tactic(tactic)) => Goal::Line(written_line(position, &tactic.line)),
            Task::CuBar(_, CubarGoal::GoOut) => Goal::GoOut,
            Task::CuBar(_, CubarGoal::Turn(pegs)) => Goal::Line(Turn::Place(*pegs).to_string()),
        }
    }

    /// The answer as it is written. None if there is none.
    pub fn written_solution(&self, stop: &AtomicBool) -> Option<String> {
        match self {
            Task::CuChess(position, goal) => {
                Some(goal.written(position, &goal.solution(position, stop, |_| ()).ok()??))
            }
            Task::CuBar(state, goal) => {
                Some(Turn::Place(goal.solution(&state.view(state.to_move()), stop)?).to_string())
            }
        }
    }
}

/// What is asked, as in `White mates in 2`.
impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (side, goal) = match self {
            Task::CuChess(position, goal) => (position.side_to_move(), goal),
            Task::CuBar(_, CubarGoal::GoOut) => return f.write_str(tr!("learn-task-go-out")),
            Task::CuBar(_, CubarGoal::Turn(_)) => return f.write_str(tr!("learn-task-turn")),
        };
        f.write_str(&match goal {
            CuchessGoal::Mate(moves) => tr!("learn-task-mate", side = side, moves = *moves),
            CuchessGoal::Helpmate { plies } => {
                tr!("learn-task-helpmate", side = side, other = !side, moves = plies.div_ceil(2))
            }
            CuchessGoal::Selfmate(moves) => tr!("learn-task-selfmate", side = side, other = !side, moves = *moves),
            CuchessGoal::Line(_) => tr!("learn-task-line", side = side),
            CuchessGoal::Tactic(tactic) => tactic.aim.task(side),
        })
    }
}

impl CuchessGoal {
    fn new(position: &Position, goal: &Goal) -> Result<CuchessGoal, Error> {
        match goal {
            _ if position.legal_moves().is_empty() => {
                Err(invalid!("learn-goal-no-move", side = position.side_to_move()))
            }
            Goal::Mate(moves @ 1..=LONGEST_MATE) => Ok(CuchessGoal::Mate(*moves)),
            Goal::Helpmate(moves @ 1..=LONGEST_MATE) => Ok(CuchessGoal::Helpmate { plies: 2 * moves }),
            Goal::Selfmate(moves @ 1..=LONGEST_MATE) => Ok(CuchessGoal::Selfmate(*moves)),
            Goal::Mate(moves) | Goal::Helpmate(moves) | Goal::Selfmate(moves) => {
                Err(invalid!("learn-goal-mate-length", most = LONGEST_MATE, moves = moves.to_string()))
            }
            Goal::GoOut => Err(invalid!("learn-goal-is-for-cubar")),
            Goal::Line(text) => match read_line(position, text)? {
                moves if moves.is_empty() => Err(invalid!("learn-goal-empty-line")),
                moves => Ok(CuchessGoal::Line(moves)),
            },
        }
    }

    /// What is left to do after so many right half-moves.
    pub fn after(&self, played: usize) -> CuchessGoal {
        match self {
            CuchessGoal::Mate(moves) => CuchessGoal::Mate(moves.saturating_sub(played as u32 / 2)),
            CuchessGoal::Helpmate { plies } => CuchessGoal::Helpmate { plies: plies.saturating_sub(played as u32) },
            CuchessGoal::Selfmate(moves) => CuchessGoal::Selfmate(moves.saturating_sub(played as u32 / 2)),
            CuchessGoal::Tactic(tactic) => CuchessGoal::Tactic(tactic.after(played)),
            CuchessGoal::Line(moves) => CuchessGoal::Line(moves.get(played..).unwrap_or_default().to_vec()),
        }
    }

    /// The author's line, or the shortest mate against the toughest defence.
    pub fn solution(
        &self,
        position: &Position,
        stop: &AtomicBool,
        progress: impl FnMut(SolverProgress),
    ) -> Result<Option<Vec<Move>>, Stopped> {
        let solver = |kind| Solver::for_kind(kind, stop).with_every_core().with_progress(progress);
        match self {
            CuchessGoal::Mate(moves) => solver(MateKind::Direct).main_line(position, *moves),
            CuchessGoal::Helpmate { plies } => solver(MateKind::Helpmate).shortest_help(position, *plies),
            CuchessGoal::Selfmate(moves) => solver(MateKind::Selfmate).main_line(position, *moves),
            CuchessGoal::Line(moves) | CuchessGoal::Tactic(Tactic { line: moves, .. }) => Ok(Some(moves.clone())),
        }
    }

    /// Moves from the start of a puzzle with this goal, with their numbers.
    pub fn written(&self, start: &Position, moves: &[Move]) -> String {
        match self {
            CuchessGoal::Helpmate { .. } => written_helpmate(start, moves),
            // It comes from the middle of a game, whose own numbers would differ.
            CuchessGoal::Tactic(Tactic { aim: TacticAim::Improve, .. }) => written_moves(start, moves),
            _ => written_line(start, moves),
        }
    }
}

impl CubarGoal {
    fn new(view: &SeatView, goal: &Goal) -> Result<CubarGoal, Error> {
        match goal {
            _ if view.is_over() => Err(invalid!("learn-goal-game-over")),
            Goal::Mate(_) | Goal::Helpmate(_) | Goal::Selfmate(_) => Err(invalid!("learn-goal-is-for-cuchess")),
            Goal::GoOut => Ok(CubarGoal::GoOut),
            Goal::Line(text) if text.trim().is_empty() => Err(invalid!("learn-goal-empty-turn")),
            Goal::Line(text) => match text.parse::<Turn>().map_err(Error::from_reason)? {
                Turn::Place(pegs) => view.check(&pegs).map(|()| CubarGoal::Turn(pegs)).map_err(Error::from_reason),
                Turn::Draw(_) | Turn::Pass => Err(invalid!("learn-goal-must-place")),
            },
        }
    }

    pub fn solution(self, view: &SeatView, stop: &AtomicBool) -> Option<Placement> {
        match self {
            CubarGoal::Turn(pegs) => Some(pegs),
            CubarGoal::GoOut => {
                Some(cubar::solver::solve(view, stop)).filter(|found| found.goes_out()).map(|found| found.best)
            }
        }
    }
}

/// The position after legal moves.
pub fn end_of(position: &Position, line: &[Move]) -> Position {
    line.iter().fold(position.clone(), |position, &mv| position.after(mv))
}

/// Reads moves as the list of any game is read: with or without numbers, in any accepted notation.
pub fn read_line(position: &Position, text: &str) -> Result<Vec<Move>, Error> {
    let mut setup = position.to_setup();
    setup.fifty_count = 0;
    setup.move_number = 1;
    Ok(match record::read(setup.to_string().as_bytes(), &ReadOptions::default())?.game_after(0, text)? {
        Game::CuChess(record) => {
            record.path_to(record.current()).into_iter().filter_map(|id| record.move_at(id)).collect()
        }
        Game::CuBar(_) => Vec::new(),
    })
}

/// Legal moves numbered from 1, as in `1. Qy3-b4+ Kt1-t2 2. Rx3-s3#`.
pub fn written_line(position: &Position, moves: &[Move]) -> String {
    numbered(position, moves, Side::White)
}

/// A helpmate's moves are numbered from the side that starts, as composers do, so that the mate has the last number.
pub fn written_helpmate(position: &Position, moves: &[Move]) -> String {
    numbered(position, moves, position.side_to_move())
}

/// Legal moves with no numbers.
pub fn written_moves(position: &Position, moves: &[Move]) -> String {
    let written = moves.iter().scan(position.clone(), |position, &mv| {
        let text = position.written(mv);
        *position = position.after(mv);
        Some(text)
    });
    written.collect::<Vec<_>>().join(" ")
}

/// Each number stands before a move of `first`.
fn numbered(position: &Position, moves: &[Move], first: Side) -> String {
    let mut position = position.clone();
    let mut number = 1;
    let mut words = Vec::new();
    for &mv in moves {
        if position.side_to_move() == first {
            words.push(format!("{number}."));
        } else {
            if words.is_empty() {
                words.push("1...".to_owned());
            }
            number += 1;
        }
        words.push(position.written(mv));
        position = position.after(mv);
    }
    words.join(" ")
}
