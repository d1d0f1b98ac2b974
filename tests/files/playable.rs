//! Whatever file is accepted can be resumed and played. The tests and the fuzz target share this.

use std::time::Duration;

use culica::app::board::BoardInput;
use culica::app::{GameController, Mode, Waker, rematch, result};
use culica::record::{AnyPosition, Game, NodeId, Summary, read, write_culica};
use culica::scene::{Net, Orientation, Pointing};
use culica_core::cubar::Turn;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::faithful::SEEDED;

/// Gives how many of the input's first games were accepted.
pub fn play_accepted_games(input: &[u8]) -> usize {
    let Ok(games) = read(input, &SEEDED) else { return 0 };
    (0..games.count().min(3)).filter_map(|index| games.game(index).ok()).map(play).count()
}

fn play(game: Game) {
    let mut controller = GameController::resumed(game, &Waker::new(|| {}));
    let steps: [fn(&mut GameController); 10] = [
        |_| {},
        |controller| controller.set_paused(false),
        play_a_legal_move,
        play_a_legal_move,
        GameController::undo,
        GameController::redo,
        |controller| controller.set_mode(Mode::Analysis),
        play_a_legal_move,
        |controller| controller.view(NodeId::START),
        GameController::leave,
    ];
    for (step, tenths) in steps.into_iter().zip(0..) {
        step(&mut controller);
        controller.tick(Duration::from_millis(100 * tenths));
        controller.picture(
            Pointing::default(),
            &Net::new(controller.game().kind().solid(), Orientation::default()),
            true,
        );
        controller.seat_cards();
        controller.take_effects();
    }
    let game = controller.game();
    result::summary(game, &Summary::of(game).outcome);
    for game in [game, &rematch(game, &mut Xoshiro256PlusPlus::seed_from_u64(1))] {
        let saved = write_culica(game).unwrap();
        assert_eq!(read(saved.as_bytes(), &SEEDED).unwrap().game(0).unwrap().position_text(), game.position_text());
    }
}

fn play_a_legal_move(controller: &mut GameController) {
    let mv = match controller.game().position_at(controller.state().shown()) {
        AnyPosition::CuChess(position) => position.legal_moves().first().map(ToString::to_string),
        AnyPosition::CuBar(state) => {
            let step = state.steps().first().map(|&step| Turn::Place(step));
            Some(step.unwrap_or_else(|| state.view(state.to_move()).draw_or_pass()).to_string())
        }
        AnyPosition::Drill(_) => None,
    };
    if let Some(mv) = mv {
        controller.input(&BoardInput::Typed(mv));
    }
}
