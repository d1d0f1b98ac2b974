//! `match cubar`: one level's share of the wins against another, with its interval.

use std::io::Write;
use std::time::Duration;

use clap::builder::RangedI64ValueParser;
use culica_core::cubar::HouseRules;
use culica_core::cubar::player::LEVELS;

use crate::cli::source::seat_counts;
use crate::cli::{Failure, ProgressReporter};
use crate::tools::cubar::matches::{Match, MatchScore};

/// Play each CuBar deal from every seat, and print one player's share of the wins
#[derive(clap::Args)]
pub(super) struct Args {
    /// The number of seats, 2 to 4
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = seat_counts())]
    players: usize,

    /// The number of games, rounded up to a whole number of deals
    #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,

    /// The level of the player who is measured
    #[arg(long, value_name = "N", default_value_t = LEVELS, value_parser = levels())]
    level: u8,

    /// The level in the other seats; 2 is the greedy player
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = levels())]
    against: u8,

    /// Fixes the deals and every choice left to chance
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// House rule: a player may draw although he could place
    #[arg(long)]
    may_draw_freely: bool,

    /// House rule: the limit of four counts adjoining pegs of any colour
    #[arg(long)]
    limit_counts_any_colour: bool,
}

fn levels() -> RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(1..=i64::from(LEVELS))
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let Args { players, games, level, against, seed, may_draw_freely, limit_counts_any_colour } = self;
        let rules = HouseRules { may_draw_freely, limit_counts_any_colour };
        let plan = Match { players, rules, level, against, seed };
        let deals = (games as usize).div_ceil(players);
        let mut score = MatchScore::default();
        let mut progress = ProgressReporter::new(deals * players, "games");
        for _ in 0..deals {
            plan.play_deal(&mut score);
            progress.advance(players);
        }
        drop(progress);

        let percent = |share: f64| format!("{:.2}%", share.clamp(0.0, 1.0) * 100.0);
        let ms = |time: Duration| format!("{:.2} ms", time.as_secs_f64() * 1000.0);
        let rate = score.win_rate();
        let margin = score.margin();
        let low = percent(rate - margin);
        let high = percent(rate + margin);
        writeln!(out, "level {level} against level {against}: {players} seats, {} games, seed {seed}", score.games)?;
        writeln!(out, "wins: {}, 95% interval {low} to {high}", percent(rate))?;
        writeln!(out, "an equal would win: {}", percent(1.0 / players as f64))?;
        Ok(writeln!(out, "time a turn: {} on average, {} at most", ms(score.time_a_turn()), ms(score.longest_turn))?)
    }
}
