//! The position in the editor, which may be unplayable. One of each game is kept.

use culica_core::cubar::{self, Colour, Placement, Rack, State};
use culica_core::cuchess::{self, Position, SetupError};
use culica_core::geometry::{Evidence, Heading, Solid, Square, Symmetry};
use serde::{Deserialize, Serialize};

use crate::app::StatusMessage;
use crate::app::board::{cubar_scene, cubar_words, cuchess_scene};
use crate::app::new_game_options::KindInFile;
use crate::content::ProblemText;
use crate::locale::{Describe, in_english, tr};
use crate::record::{AnyPosition, AnySetup, GameKind, Status};
use crate::scene::{PegArt, Scene, Standing};

/// A set-up of each game with its house rules, and which of them is being edited.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    #[serde(with = "KindInFile")]
    pub game: GameKind,
    #[serde(with = "as_text")]
    pub cuchess: cuchess::Setup,
    #[serde(with = "as_text")]
    pub cubar: cubar::Setup,
    pub chess_fifty_moves: bool,
    pub may_draw_freely: bool,
    pub limit_counts_any_colour: bool,
}

impl Default for Draft {
    fn default() -> Draft {
        let one_of_each = Rack::from_fn(|_| 1);
        Draft {
            game: GameKind::CuChess,
            cuchess: cuchess::Setup::start(),
            cubar: cubar::Setup { racks: vec![one_of_each; 2], ..cubar::Setup::empty(2) },
            chess_fifty_moves: false,
            may_draw_freely: false,
            limit_counts_any_colour: false,
        }
    }
}

impl Draft {
    pub fn setup(&self) -> AnySetup {
        match self.game {
            GameKind::CuChess => AnySetup::CuChess(Box::new(self.cuchess.clone())),
            GameKind::CuBar => AnySetup::CuBar(self.cubar.clone()),
        }
    }

    pub fn set_setup(&mut self, setup: AnySetup) {
        match setup {
            AnySetup::CuChess(setup) => {
                self.game = GameKind::CuChess;
                self.cuchess = *setup;
            }
            AnySetup::CuBar(setup) => {
                self.game = GameKind::CuBar;
                self.cubar = setup;
            }
        }
    }

    /// Takes a problem's position, with the one house rule that it can have.
    pub fn set_problem(&mut self, problem: &ProblemText) {
        self.set_setup(problem.setup.clone());
        if self.game == GameKind::CuBar {
            self.limit_counts_any_colour = problem.rules.limit_counts_any_colour;
        }
    }

    /// Takes a copy of a position, with its house rules.
    pub fn copy(&mut self, start: &AnyPosition) {
        match start {
            AnyPosition::Drill(setup) => self.set_setup(AnySetup::CuChess(Box::new(setup.clone()))),
            AnyPosition::CuChess(position) => {
                self.set_setup(AnySetup::CuChess(Box::new(position.to_setup())));
                self.chess_fifty_moves = position.rules().chess_fifty_moves;
            }
            AnyPosition::CuBar(state) => {
                self.set_setup(AnySetup::CuBar(state.to_setup()));
                self.may_draw_freely = state.rules().may_draw_freely;
                self.limit_counts_any_colour = state.rules().limit_counts_any_colour;
            }
        }
    }

    pub fn cubar_rules(&self) -> cubar::HouseRules {
        cubar::HouseRules {
            may_draw_freely: self.may_draw_freely,
            limit_counts_any_colour: self.limit_counts_any_colour,
        }
    }

    /// The position, if it is playable. CuBar's bag is shuffled anew each time.
    pub fn start(&self) -> Option<AnyPosition> {
        Some(match self.game {
            GameKind::CuChess => {
                let rules = cuchess::HouseRules { chess_fifty_moves: self.chess_fifty_moves };
                AnyPosition::CuChess(Position::from_setup(&self.cuchess).ok()?.with_rules(rules))
            }
            GameKind::CuBar => {
                AnyPosition::CuBar(State::from_setup(&self.cubar, self.cubar_rules(), &mut rand::rng()).ok()?)
            }
        })
    }

    pub fn text(&self) -> String {
        match self.game {
            GameKind::CuChess => self.cuchess.to_string(),
            GameKind::CuBar => self.cubar.to_string(),
        }
    }

    /// What a diagram of the position does not show. It goes into a file, so it is in English.
    pub fn caption(&self) -> String {
        match (self.game, self.cubar.racks.get(self.cubar.to_move.index())) {
            (GameKind::CuChess, _) => format!("{} to move", self.cuchess.side_to_move),
            (GameKind::CuBar, Some(&rack)) => {
                format!("The mover holds {}", in_english(|| cubar_words::rack_in_words(rack)))
            }
            (GameKind::CuBar, None) => String::new(),
        }
    }

    pub fn solid(&self) -> Solid {
        self.game.solid()
    }

    pub fn peg_at(&self, square: Square) -> Option<PegArt> {
        match self.game {
            GameKind::CuChess => self.cuchess.piece_at(square).map(cuchess_scene::art),
            GameKind::CuBar => self.cubar.cube.peg_at(square).map(cubar_scene::art),
        }
    }

    /// Puts a peg on a square, or empties it.
    pub fn set(&mut self, square: Square, peg: Option<PegArt>) {
        match self.game {
            GameKind::CuChess => self.cuchess.set(square, peg.and_then(cuchess_scene::piece_of)),
            GameKind::CuBar => {
                self.cubar.cube.remove(square);
                if let Some(art) = peg {
                    self.cubar.cube.insert(square, cubar_scene::colour_of(art));
                }
            }
        }
    }

    /// Empties the board, and in CuBar the mover's rack.
    pub fn clear(&mut self) {
        match self.game {
            GameKind::CuChess => self.cuchess = cuchess::Setup::empty(),
            GameKind::CuBar => {
                self.cubar.cube = Placement::NONE;
                if let Some(rack) = self.cubar.racks.get_mut(self.cubar.to_move.index()) {
                    *rack = Rack::EMPTY;
                }
            }
        }
    }

    /// The start of a game, which in CuBar is a new deal.
    pub fn restart(&mut self) {
        match self.game {
            GameKind::CuChess => self.cuchess = cuchess::Setup::start(),
            GameKind::CuBar => {
                let players = self.cubar.racks.len().clamp(*cubar::PLAYERS.start(), *cubar::PLAYERS.end());
                self.cubar = State::deal(players, self.cubar_rules(), &mut rand::rng()).to_setup();
            }
        }
    }

    pub fn mirror(&mut self) {
        self.transform(Symmetry::left_right(self.solid()));
    }

    /// Turns the position a quarter about the axis through the bases, so that each long face's pegs go to the next.
    pub fn roll(&mut self) {
        let takes = |symmetry: &Symmetry, from, to| {
            Square::named(from, 1).map(|from| symmetry.apply(from)) == Square::named(to, 1)
        };
        let is_quarter_turn = |symmetry: &&Symmetry| takes(symmetry, 'a', 'd') && takes(symmetry, 'b', 'e');
        if let Some(turn) = Symmetry::all(self.solid()).iter().find(is_quarter_turn) {
            self.transform(turn);
        }
    }

    fn transform(&mut self, symmetry: &Symmetry) {
        match self.game {
            GameKind::CuChess => self.cuchess = self.cuchess.transformed(symmetry),
            GameKind::CuBar => self.cubar.cube = self.cubar.cube.turned(symmetry),
        }
    }

    /// The position with every peg of the long faces one square further, and those of the bases where they are.
    /// None if there is no such peg, or if one would leave the long faces.
    pub fn shifted(&self, heading: Heading) -> Option<Draft> {
        let solid = self.solid();
        let mut shifted = self.clone();
        let mut landings = Vec::new();
        for from in solid.squares().filter(|&from| !from.face().is_base() && self.peg_at(from).is_some()) {
            shifted.set(from, None);
            landings.push((solid.step(from, heading).0, self.peg_at(from)));
        }
        if landings.is_empty() || landings.iter().any(|(to, _)| to.face().is_base()) {
            return None;
        }
        for (to, peg) in landings {
            shifted.set(to, peg);
        }
        if self.game == GameKind::CuChess {
            // On another row, the pawn cannot just have stepped twice.
            shifted.cuchess.en_passant = match heading {
                Heading::Left | Heading::Right => self.cuchess.en_passant.map(|square| solid.step(square, heading).0),
                Heading::Up | Heading::Down => None,
            };
        }
        Some(shifted)
    }

    /// The same position for the other side, or in CuBar with each colour turned into the next.
    pub fn swap_colours(&mut self) {
        let next = |colour: Colour| Colour::ALL[(colour.index() + 1) % Colour::ALL.len()];
        match self.game {
            GameKind::CuChess => self.cuchess = self.cuchess.transformed(Symmetry::end_to_end(Solid::Tower)),
            GameKind::CuBar => {
                self.cubar.cube = self.cubar.cube.recoloured(next);
                for rack in &mut self.cubar.racks {
                    *rack = rack.pegs().map(next).collect();
                }
            }
        }
    }

    /// A new seat gets a peg, so that it has not won already.
    pub fn set_players(&mut self, players: usize) {
        let spare = Colour::ALL.into_iter().max_by_key(|&colour| self.cubar.bag()[colour]);
        self.cubar.racks.resize(players, spare.into_iter().collect());
        if self.cubar.to_move.index() >= players {
            self.cubar.to_move = cubar::Seat::FIRST;
        }
    }

    /// The squares that a pawn can just have stepped over.
    pub fn en_passant_squares(&self) -> Vec<Square> {
        let is_possible = |&square: &Square| {
            let mut setup = self.cuchess.clone();
            setup.en_passant = Some(square);
            !setup.errors().iter().any(|error| matches!(error, SetupError::EnPassant(..)))
        };
        Solid::Tower.squares().filter(is_possible).collect()
    }

    /// All that makes the position unplayable, each with its squares.
    pub fn errors(&self) -> Vec<StatusMessage> {
        let lit = |squares: &[Square]| Evidence { squares: squares.to_vec(), ..Evidence::default() };
        match self.game {
            GameKind::CuChess => self
                .cuchess
                .errors()
                .iter()
                .map(|error| StatusMessage::error(error.describe()).with_evidence(error.evidence()))
                .collect(),
            GameKind::CuBar => {
                let errors = self.cubar.errors(self.cubar_rules());
                errors
                    .iter()
                    .map(|error| StatusMessage::error(error.describe()).with_evidence(lit(error.squares())))
                    .collect()
            }
        }
    }

    /// Why no move can follow, in a playable position.
    pub fn ending(&self) -> Option<&'static str> {
        Some(match self.start()?.outcome().status {
            Status::Checkmate => tr!("editor-over-checkmate"),
            Status::Stalemate => tr!("editor-over-stalemate"),
            Status::InsufficientMaterial => tr!("editor-over-material"),
            Status::FiftyMoves => tr!("editor-over-fifty-moves"),
            Status::Out => tr!("editor-over-out"),
            Status::Blocked => tr!("editor-over-blocked"),
            _ => return None,
        })
    }

    pub fn scene(&self, standing: Standing) -> Scene {
        let mut scene = match self.game {
            GameKind::CuChess => Scene::empty(Solid::Tower),
            GameKind::CuBar => cubar_scene::scene(&self.cubar.cube, &Placement::NONE),
        };
        scene.pegs.clear();
        for square in self.solid().squares() {
            if let Some(art) = self.peg_at(square) {
                scene.put(square, art, standing);
            }
        }
        scene
    }
}

mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(from: D) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(de::Error::custom)
    }
}
