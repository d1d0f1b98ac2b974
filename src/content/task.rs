//! What a puzzle asks: a position with a goal, and the answer to it.

use std::fmt;
use std::sync::atomic::AtomicBool;

use crate::cubar::{self, Placement, SeatView, State, Turn};
use crate::cuchess::solver::{LONGEST_MATE, Solver, Stopped};
use crate::cuchess::{Move, Position, Side};
use crate::record::{self, Error, Game, Kind, ReadOptions, Setup};

/// A goal as its author gives it, not yet checked against a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    Mate(u32),
    GoOut,
    Line(String),
}

/// A playable position, not yet over, with a goal that suits it.
#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    CuChess(Box<Position>, ChessGoal),
    CuBar(State, BarGoal),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ChessGoal {
    Mate(u32),
    /// The moves of both sides, the solver's first.
    Line(Vec<Move>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BarGoal {
    GoOut,
    /// Only one turn, since the next would rest on hidden racks.
    Turn(Placement),
}

impl Task {
    /// `rules` are for CuBar. No house rule of CuChess bears on a puzzle.
    pub fn new(setup: &Setup, rules: cubar::HouseRules, goal: &Goal) -> Result<Task, Error> {
        match setup {
            Setup::CuChess(setup) => {
                let position = Position::from_setup(setup).map_err(Error::faulty)?;
                let goal = ChessGoal::new(&position, goal)?;
                Ok(Task::CuChess(Box::new(position), goal))
            }
            Setup::CuBar(setup) => {
                let state = State::from_setup_with_bag(setup, rules, setup.bag().pegs().collect());
                let state = state.map_err(Error::faulty)?;
                let goal = BarGoal::new(&state.view(state.to_move()), goal)?;
                Ok(Task::CuBar(state, goal))
            }
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Task::CuChess(..) => Kind::CuChess,
            Task::CuBar(..) => Kind::CuBar,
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
        applies.then_some("The limit of four counts any colour")
    }

    pub fn goal(&self) -> Goal {
        match self {
            Task::CuChess(_, ChessGoal::Mate(moves)) => Goal::Mate(*moves),
            Task::CuChess(position, ChessGoal::Line(moves)) => Goal::Line(written_line(position, moves)),
            Task::CuBar(_, BarGoal::GoOut) => Goal::GoOut,
            Task::CuBar(_, BarGoal::Turn(pegs)) => Goal::Line(Turn::Place(*pegs).to_string()),
        }
    }

    /// The answer as it is written. None if there is none.
    pub fn written_solution(&self, stop: &AtomicBool) -> Option<String> {
        match self {
            Task::CuChess(position, goal) => Some(written_line(position, &goal.solution(position, stop).ok()??)),
            Task::CuBar(state, goal) => {
                Some(Turn::Place(goal.solution(&state.view(state.to_move()), stop)?).to_string())
            }
        }
    }
}

/// What is asked, as in `White mates in 2`.
impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Task::CuChess(position, ChessGoal::Mate(moves)) => {
                write!(f, "{} mates in {moves}", position.side_to_move())
            }
            Task::CuChess(position, ChessGoal::Line(_)) => write!(f, "Find the line for {}", position.side_to_move()),
            Task::CuBar(_, BarGoal::GoOut) => f.write_str("Go out in one turn"),
            Task::CuBar(_, BarGoal::Turn(_)) => f.write_str("Find the author's turn"),
        }
    }
}

impl ChessGoal {
    fn new(position: &Position, goal: &Goal) -> Result<ChessGoal, Error> {
        match goal {
            _ if position.legal_moves().is_empty() => {
                Err(Error::faulty(format!("{} has no move, so the game is over", position.side_to_move())))
            }
            Goal::Mate(moves @ 1..=LONGEST_MATE) => Ok(ChessGoal::Mate(*moves)),
            Goal::Mate(moves) => Err(Error::faulty(format!("a mate takes 1 to {LONGEST_MATE} moves, not {moves}"))),
            Goal::GoOut => Err(Error::faulty("going out is a goal for CuBar, and this position is of CuChess")),
            Goal::Line(text) => match read_line(position, text)? {
                moves if moves.is_empty() => Err(Error::faulty("the author's line has no moves")),
                moves => Ok(ChessGoal::Line(moves)),
            },
        }
    }

    /// What is left to do after so many right half-moves.
    pub fn after(&self, played: usize) -> ChessGoal {
        match self {
            ChessGoal::Mate(moves) => ChessGoal::Mate(moves.saturating_sub(played as u32 / 2)),
            ChessGoal::Line(moves) => ChessGoal::Line(moves.get(played..).unwrap_or_default().to_vec()),
        }
    }

    /// The author's line, or the shortest mate against the toughest defence.
    pub fn solution(&self, position: &Position, stop: &AtomicBool) -> Result<Option<Vec<Move>>, Stopped> {
        let within = match self {
            ChessGoal::Line(moves) => return Ok(Some(moves.clone())),
            ChessGoal::Mate(moves) => *moves,
        };
        let (mut solver, mut position, mut line) = (Solver::new(stop), position.clone(), Vec::new());
        let mut next = solver.solve(&position, within)?;
        while let Some(mate) = next.take() {
            position = position.after(mate.keys[0]);
            line.push(mate.keys[0]);
            if let Some(defence) = solver.toughest_defence(&position, mate.moves - 1)? {
                (position, next) = (position.after(defence.mv), defence.reply);
                line.push(defence.mv);
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}

impl BarGoal {
    fn new(view: &SeatView, goal: &Goal) -> Result<BarGoal, Error> {
        match goal {
            _ if view.is_over() => Err(Error::faulty("the game is over already: a rack is empty, or nobody can place")),
            Goal::Mate(_) => Err(Error::faulty("mate is a goal for CuChess, and this position is of CuBar")),
            Goal::GoOut => Ok(BarGoal::GoOut),
            Goal::Line(text) if text.trim().is_empty() => Err(Error::faulty("the author's turn has no pegs")),
            Goal::Line(text) => match text.parse().map_err(Error::faulty)? {
                Turn::Place(pegs) => view.check(&pegs).map(|()| BarGoal::Turn(pegs)).map_err(Error::faulty),
                Turn::Draw(_) | Turn::Pass => Err(Error::faulty("the author's turn must place pegs")),
            },
        }
    }

    pub fn solution(self, view: &SeatView, stop: &AtomicBool) -> Option<Placement> {
        match self {
            BarGoal::Turn(pegs) => Some(pegs),
            BarGoal::GoOut => {
                Some(cubar::solver::solve(view, stop)).filter(|found| found.goes_out()).map(|found| found.best)
            }
        }
    }
}

/// Reads moves as the list of any game is read: with or without numbers, in any accepted notation.
pub fn read_line(position: &Position, text: &str) -> Result<Vec<Move>, Error> {
    let mut setup = position.to_setup();
    (setup.fifty_count, setup.move_number) = (0, 1);
    Ok(match record::read(setup.to_string().as_bytes(), &ReadOptions::default())?.game_after(0, text)? {
        Game::CuChess(record) => {
            record.path_to(record.current()).into_iter().filter_map(|id| record.move_at(id)).collect()
        }
        Game::CuBar(_) => Vec::new(),
    })
}

/// Legal moves numbered from 1, as in `1. Qy3-b4+ Kt1-t2 2. Rx3-s3#`.
pub fn written_line(position: &Position, moves: &[Move]) -> String {
    let (mut position, mut number, mut words) = (position.clone(), 1, Vec::new());
    for &mv in moves {
        match position.side_to_move() {
            Side::White => words.push(format!("{number}.")),
            Side::Black => {
                words.extend(words.is_empty().then(|| "1...".to_owned()));
                number += 1;
            }
        }
        words.push(position.written(mv));
        position = position.after(mv);
    }
    words.join(" ")
}
