//! Plays one game between two levels, and looks for a puzzle at each blunder.

use culica_core::cuchess::engine::{Engine, LEVELS, Limits, PrincipalVariation};
use culica_core::cuchess::tactics::{capture_gain, defence_themes, material_lead, themes, threats};
use culica_core::cuchess::{CHESS_VALUES, Move, Playout, Position, Role};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::line::{Effort, HOLDING, LEAST_GAIN, centipawns, expected_lead, only_line, sure_lead};
use super::quota::Quota;
use crate::content::RatedGoal;
use crate::tools::cuchess::rate::SolvedPuzzle;

/// How often each level plays, in a thousand. The weak ones make most of the blunders, and cost least.
const LEVEL_SHARES: [u32; LEVELS as usize] = [30, 130, 340, 300, 110, 55, 22, 8, 3, 2];
const RANDOM_OPENING_PLIES: usize = 4;
const MOST_PLIES: usize = 170;
/// The quick look at every position, which finds the blunders.
const SCAN_NODES: u64 = 700;
/// A move is a blunder if it loses this much, in hundredths of a pawn.
const BLUNDER: i32 = 220;
/// A game is given up once one side is this far ahead.
const DECIDED: i32 = 550;
/// The solver starts at most three pawns ahead.
const GREATEST_LEAD: i32 = 300;
/// Two puzzles of one game are at least so many half-moves apart.
const SPACING: usize = 6;

/// The puzzles of one game that `quota` wants. A blunder is taken back once it has been looked at, so that the game
/// stays even.
pub(super) fn puzzles_of_a_game(engine: &mut Engine, quota: &Quota, rng: &mut impl Rng) -> Vec<SolvedPuzzle> {
    engine.clear();
    let all_levels: Vec<u8> = (1..=LEVELS).collect();
    let mut draw = || *all_levels.choose_weighted(rng, |&level| LEVEL_SHARES[usize::from(level) - 1]).unwrap_or(&1);
    let levels = [draw(), draw()];
    // From the usual start alone, a few early traps would come up again and again.
    let start = if rng.random() { Position::start() } else { Position::shuffled(rng) };
    let mut game = Playout::random(&start, RANDOM_OPENING_PLIES, rng);
    let mut finder = Finder { engine, quota, found: Vec::new() };
    let mut resume_at = 0;
    let mut scan = finder.scan(game.position());
    while let Some(best) = scan.take() {
        let ply = game.moves().len();
        if game.is_over() || ply >= MOST_PLIES || centipawns(best.score).abs() >= DECIDED {
            break;
        }
        let limits = Limits::level(levels[ply % 2], rng.random());
        let Some(mut mv) = finder.engine.best_move(&game, &limits) else { break };
        scan = finder.scan(&game.position().after(mv));
        if ply >= resume_at && finder.try_trap(&game, mv) {
            resume_at = ply + SPACING;
        }
        if let Some(answer) = &scan
            && mv != best.moves[0]
            && centipawns(best.score) + centipawns(answer.score) >= BLUNDER
        {
            if ply >= resume_at && (finder.try_win(&game, mv, answer) || finder.try_defence(&game, &best)) {
                resume_at = ply + SPACING;
            }
            mv = best.moves[0];
            scan = finder.scan(&game.position().after(mv));
        }
        game.play(mv);
    }
    finder.found
}

/// The search for the puzzles of one game.
struct Finder<'a> {
    engine: &'a mut Engine,
    quota: &'a Quota,
    found: Vec<SolvedPuzzle>,
}

impl Finder<'_> {
    fn scan(&mut self, position: &Position) -> Option<PrincipalVariation> {
        self.engine.think(position, &[], &Limits::nodes(SCAN_NODES)).lines.pop()
    }

    /// The quick look is too short to see most traps, so the board is asked for those.
    fn try_trap(&mut self, game: &Playout, last: Move) -> bool {
        let position = game.position().after(last);
        let draft = |line| draft(&position, last, RatedGoal::Win, line);
        material_lead(&position) <= GREATEST_LEAD
            && position.legal_moves().into_iter().any(|mv| may_trap(&position, mv))
            && self.try_line(&position, RatedGoal::Win, winning_lead(game, &position), draft)
    }

    /// Looks for the one way to punish `blunder`.
    fn try_win(&mut self, game: &Playout, blunder: Move, answer: &PrincipalVariation) -> bool {
        let position = game.position().after(blunder);
        let wanted_lead = winning_lead(game, &position);
        let is_promising = material_lead(&position) <= GREATEST_LEAD && centipawns(answer.score) >= HOLDING;
        // Most blunders just hang a piece, and those need no search once there are enough of them.
        let is_simple = sure_lead(&position, &answer.moves[..1]) >= wanted_lead;
        let draft = |line| draft(&position, blunder, RatedGoal::Win, line);
        is_promising
            && expected_lead(&position, &answer.moves) >= wanted_lead - 100
            && (!is_simple || self.quota.wants(&draft(vec![answer.moves[0]])))
            && self.try_line(&position, RatedGoal::Win, wanted_lead, draft)
    }

    /// Looks for the one defence that the blunder missed. It may cost a pawn.
    fn try_defence(&mut self, game: &Playout, best: &PrincipalVariation) -> bool {
        let position = game.position();
        let Some(&last) = game.moves().last() else { return false };
        let lead = material_lead(position);
        let draft = |line| draft(position, last, RatedGoal::Defend, line);
        lead <= GREATEST_LEAD
            && centipawns(best.score) >= HOLDING
            && !threats(position).is_empty()
            && self.quota.wants(&draft(vec![best.moves[0]]))
            && self.try_line(position, RatedGoal::Defend, lead - 100, draft)
    }

    fn try_line(
        &mut self,
        position: &Position,
        goal: RatedGoal,
        wanted_lead: i32,
        draft: impl Fn(Vec<Move>) -> SolvedPuzzle,
    ) -> bool {
        let mut attempt = |effort| {
            let puzzle = draft(only_line(self.engine, position, goal, wanted_lead, effort)?);
            let is_new = !self.found.iter().any(|earlier| is_same_idea(earlier, &puzzle));
            (is_new && self.quota.wants(&puzzle)).then_some(puzzle)
        };
        let Some(puzzle) = attempt(Effort::Find).and_then(|_| attempt(Effort::Confirm)) else { return false };
        self.found.push(puzzle);
        true
    }
}

/// The lead in material that makes a win of `position`, which follows the game's. Taking back what was just taken is no
/// gain.
fn winning_lead(game: &Playout, position: &Position) -> i32 {
    let lead_of_solver = |earlier: &Position| {
        if earlier.side_to_move() == position.side_to_move() { material_lead(earlier) } else { -material_lead(earlier) }
    };
    game.positions().iter().rev().take(2).map(lead_of_solver).fold(material_lead(position), i32::max) + LEAST_GAIN
}

/// Whether a move, with no check and no loss, attacks a better piece all of whose squares are attacked too.
fn may_trap(position: &Position, mv: Move) -> bool {
    let side = position.side_to_move();
    let Some(mover) = position.piece_at(mv.from()) else { return false };
    let after = position.after(mv);
    let is_better = |role: &Role| CHESS_VALUES[role.index()] > CHESS_VALUES[mover.role.index()];
    let is_trapped = |victim| {
        let mut escapes = after.legal_moves().into_iter().filter(|escape| escape.from() == victim);
        escapes.all(|escape| !after.after(escape).attackers(escape.to(), side).is_empty())
    };
    let mut victims = Role::PROMOTIONS.into_iter().filter(is_better).flat_map(|role| after.squares_of(!side, role));
    mover.role != Role::King
        && !after.in_check()
        && victims.any(|victim| after.attackers(victim, side).contains(mv.to()) && is_trapped(victim))
        && capture_gain(&after) < LEAST_GAIN
}

fn draft(position: &Position, last: Move, goal: RatedGoal, line: Vec<Move>) -> SolvedPuzzle {
    let themes = if goal == RatedGoal::Defend { defence_themes(position, line[0]) } else { themes(position, &line) };
    SolvedPuzzle { position: position.clone(), last: Some(last), goal, line, themes }
}

/// A blunder that was taken back may be made again a few moves later.
fn is_same_idea(one: &SolvedPuzzle, other: &SolvedPuzzle) -> bool {
    one.line.first() == other.line.first() || one.line.last() == other.line.last()
}
