//! Making games, and playing them as a person would.

use std::time::Duration;

use culica::app::board::BoardInput;
use culica::app::{Effect, GameController, Mode, Waker};
use culica::record::{self, Game, ReadOptions};
use culica::scene::{Net, Orientation, Pointing};

pub fn game(text: &str) -> Game {
    record::read(text.as_bytes(), &ReadOptions { seed: Some(1), ..ReadOptions::default() }).unwrap().game(0).unwrap()
}

pub fn controller(game: Game) -> GameController {
    GameController::new(game, Mode::Play, &Waker::new(|| {}))
}

#[track_caller]
pub fn play(controller: &mut GameController, moves: &str) {
    for text in moves.split(' ') {
        assert!(controller.input(&BoardInput::Typed(text.into())), "{text}: {}", status(controller));
    }
}

pub fn status(controller: &GameController) -> String {
    let net = Net::new(controller.game().kind().solid(), Orientation::default());
    controller.picture(Pointing::default(), &net, false).status.text
}

pub fn announced(effects: Vec<Effect>) -> Vec<String> {
    effects
        .into_iter()
        .filter_map(|effect| if let Effect::Announce(words) = effect { Some(words) } else { None })
        .collect()
}

pub fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}
