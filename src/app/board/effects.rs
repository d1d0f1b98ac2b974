//! How a move is animated, sounded and announced.

use culica_core::cubar::Turn;

use super::{cuchess_scene, cuchess_words};
use crate::app::{Effect, Sound};
use crate::record::{AnyMove, AnyPosition};
use crate::scene::{Peg, Standing};

/// The effects of a legal move. A turn of CuBar is not announced, since only a game knows who made it.
pub fn move_effects(before: &AnyPosition, mv: AnyMove, slides: bool) -> Vec<Effect> {
    let mv = match mv {
        AnyMove::CuChess(mv) => mv,
        AnyMove::CuBar(Turn::Place(pegs)) => {
            return vec![Effect::Sound(Sound::Move), Effect::Show(pegs.occupied().iter().collect())];
        }
        AnyMove::CuBar(_) => return vec![Effect::Sound(Sound::Move)],
    };
    let (from, to) = (mv.from(), mv.to());
    let captured = before.pieces().and_then(|pieces| pieces.captured(mv));
    let taken =
        captured.map(|(square, piece)| Peg { square, art: cuchess_scene::art(piece), standing: Standing::Fixed });
    let sound = if taken.is_some() { Sound::Capture } else { Sound::Move };
    let mut effects = vec![Effect::Show(vec![to, from]), Effect::Sound(sound)];
    if slides {
        effects.push(Effect::Slide { from, to, taken });
    }
    if let AnyPosition::CuChess(position) = before {
        if position.after(mv).in_check() {
            effects.push(Effect::Sound(Sound::Check));
        }
        effects.push(Effect::Announce(cuchess_words::move_in_words(position, mv)));
    }
    effects
}
