//! What the board, the headline and the status line show of an exercise.
//!
//! Until a hint is asked for, nothing shows that would do the learner's work: no name or neighbour of the square that
//! is pointed at, and no tick where a peg fits.

use culica_core::geometry::{Edge, Square};

use super::{ExerciseController, targets};
use crate::app::board::{Headline, Picture, cubar_scene, cubar_words, cuchess_words};
use crate::app::lessons::{Quiz, ending, highlight, judge};
use crate::app::{Phase, StatusMessage};
use crate::content::{Aim, Challenge, EndingGoal, ExerciseStep, Question};
use crate::locale::{and_list, in_english, split_last_sentence, tr};
use crate::record::AnyMove;
use crate::scene::{Finish, Mark, Net, Pointing, Scene, TrailKind};

impl ExerciseController {
    pub fn picture(&self, pointing: Pointing, net: &Net) -> Picture {
        let mut scene = self.scene(pointing, net);
        if self.exercise.is_for_children {
            return self.picture_for_children(scene);
        }
        let status = match self.shown {
            Some(mv) => show_answer(&mut scene, mv, net),
            None => self.status(net),
        };
        Picture { headline: Headline::new(self.headline()), ..self.board.picture(scene, status, pointing, net) }
    }

    /// Whether pieces and pegs can be moved.
    fn is_live(&self) -> bool {
        let task = &self.exercise.task;
        self.phase == Phase::Solving && !task.is_clicked() && !matches!(task, Challenge::Fold)
    }

    /// Whether dots and ticks show where the colour in hand fits. They would lead away from stars.
    fn shows_places(&self) -> bool {
        let has_begun_row = self.exercise.is_for_children
            && self.board.mover_view().is_some_and(|view| !view.loose_pegs(self.board.placed()).is_empty());
        (self.has_hint || has_begun_row) && self.starred_slots().is_empty() && self.stray_peg().is_none()
    }

    fn scene(&self, pointing: Pointing, net: &Net) -> Scene {
        let (exercise, is_solved) = (self.exercise, self.phase == Phase::Solved);
        let mut scene = self.board.scene_with_input(pointing, self.is_live(), self.shows_places());
        cubar_scene::mark_placed(&mut scene, self.board.last_move().and_then(AnyMove::cubar));
        scene.is_quiz = !is_solved && !self.has_hint && !matches!(exercise.task, Challenge::Fold);
        if self.phase == Phase::Solving && self.step == 0 || exercise.task.is_clicked() {
            highlight(&mut scene, &exercise.board);
        }
        // Every language names the same squares and edges, and English is the easiest to find them in.
        in_english(|| {
            scene.label_edges_in(exercise.goal.get());
            if self.phase == Phase::Solving && self.current_step().is_some_and(|step| matches!(step.aim, Aim::Answer)) {
                scene.label_names_in(self.prompt());
            }
        });
        match &exercise.task {
            // A child sees only the edges that a row goes over.
            Challenge::Fold if exercise.is_for_children => {
                let steps = scene.trails.iter().flat_map(|trail| trail.through.windows(2));
                scene.named_edges.extend(steps.filter_map(|step| Edge::between(step[0].face(), step[1].face())));
            }
            Challenge::Fold => scene.named_edges.extend(net.cuts().map(|cut| cut.edge)),
            Challenge::Collect { .. } => scene.mark_all(self.left, Mark::Star),
            Challenge::Reach(from) => scene.mark_all(from.0.iter().copied(), Mark::Selected),
            _ => {}
        }
        if let Some(quiz) = Quiz::of(exercise) {
            quiz.pose(&mut scene);
            if is_solved {
                quiz.explain(&mut scene);
            }
        }
        if exercise.task.is_clicked() {
            let found = targets(exercise) & !self.left;
            scene.mark_all(found, Mark::Hint);
            scene.mark_all(found, Mark::Finish);
            if self.was_shown {
                scene.mark_all(self.left, Mark::Star);
            }
        } else if !exercise.is_for_children {
            let is_empty = |slot: &Square| scene.peg_at(*slot).is_none();
            let stars: Vec<Square> = self.starred_slots().iter().copied().filter(is_empty).collect();
            scene.mark_all(stars, Mark::Star);
        }
        scene
    }

    fn picture_for_children(&self, mut scene: Scene) -> Picture {
        scene.hides_coordinates = true;
        scene.finish = Finish::Bare;
        scene.is_quiz |= self.phase == Phase::Solved;
        scene.ghosts_of = None;
        scene.marks.retain(|&(_, mark)| mark != Mark::OnRing);
        // The stars of one colour at a time.
        if self.phase == Phase::Solving
            && let (Some(pegs), Some((_, colour))) = (self.dictated_pegs(), self.next_peg())
        {
            scene.mark_all((pegs[colour] - self.board.placed().occupied()).iter(), Mark::Star);
        }
        if let Some(slot) = self.stray_peg() {
            scene.mark(slot, Mark::Fault);
        }
        Picture { headline: Headline::new(self.sentence()), ..Picture::new(scene, StatusMessage::default()) }
    }

    /// What to do, in a few words that give no answer away.
    pub fn headline(&self) -> &'static str {
        match (self.phase, &self.exercise.headline) {
            (Phase::Solved | Phase::Shown, _) => tr!("exercise-headline-solved"),
            (Phase::Wrong, _) => tr!("exercise-headline-wrong"),
            (_, Some(headline)) if self.step == 0 || self.prompt().is_empty() => headline.get(),
            _ => self.task_in_brief(),
        }
    }

    fn task_in_brief(&self) -> &'static str {
        let is_cubar = self.board.position().cubar().is_some();
        match (&self.exercise.task, self.current_step().map(|step| &step.aim)) {
            (Challenge::Fold, _) => tr!("exercise-headline-fold"),
            (Challenge::Find(_), _) => split_last_sentence(self.exercise.goal.get()).1,
            (Challenge::Reach(_), _) => tr!("exercise-headline-reach"),
            (Challenge::Spot(Question::Attacked), _) if targets(self.exercise).len() > 1 => {
                tr!("exercise-headline-attacked")
            }
            (Challenge::Spot(_), _) => Quiz::of(self.exercise).map_or("", |quiz| quiz.headline()),
            (Challenge::Collect { .. }, _) => tr!("exercise-headline-collect"),
            (Challenge::Mate(_) | Challenge::Ending { goal: EndingGoal::Mate, .. }, _) | (_, Some(Aim::Mate)) => {
                tr!("exercise-headline-mate")
            }
            (Challenge::Ending { goal: EndingGoal::Promote, .. }, _) => tr!("exercise-headline-promote"),
            (Challenge::Ending { goal: EndingGoal::Hold, .. }, _) => tr!("exercise-headline-hold"),
            (_, Some(Aim::Check)) => tr!("exercise-headline-check"),
            (_, Some(Aim::Draw)) => tr!("exercise-headline-draw"),
            (_, Some(Aim::Safe)) => tr!("exercise-headline-safe"),
            (_, Some(Aim::Develop(_))) => tr!("exercise-headline-develop"),
            (_, Some(Aim::Free(_))) => tr!("exercise-headline-free"),
            (_, Some(Aim::Pegs(_))) => tr!("exercise-headline-pegs"),
            (_, Some(Aim::Win)) => tr!("exercise-headline-win"),
            (_, Some(Aim::Deny)) => tr!("exercise-headline-deny"),
            (_, Some(Aim::Stop)) => tr!("exercise-headline-stop"),
            (_, Some(Aim::To(_))) if is_cubar => tr!("exercise-headline-cover"),
            _ if is_cubar => tr!("exercise-headline-turn"),
            _ => tr!("exercise-headline-move"),
        }
    }

    fn status(&self, net: &Net) -> StatusMessage {
        let is_cubar = self.board.position().cubar().is_some();
        if self.is_live()
            && (!is_cubar || self.shows_places())
            && let Some(guidance) = self.board.guidance(net)
        {
            return guidance;
        }
        let task = &self.exercise.task;

        match (self.phase, task) {
            (Phase::Solved, _) => StatusMessage::good(tr!("exercise-status-solved")),
            // A search may yet find fault with the move.
            (Phase::Waiting, _) if self.reply.is_none() => StatusMessage::plain(tr!("exercise-status-thinking")),
            (Phase::Waiting, _) => StatusMessage::plain(tr!("exercise-status-reply")),
            (_, Challenge::Fold) if self.has_folded => StatusMessage::plain(tr!("exercise-status-open")),
            (_, Challenge::Fold) => StatusMessage::plain(tr!("exercise-status-fold")),
            _ if task.is_clicked() && self.was_shown => {
                StatusMessage::plain(tr!("exercise-click-squares", squares = and_list(self.left)))
            }
            _ if self.left.len() == 1
                && let Some(quiz) = Quiz::of(self.exercise) =>
            {
                quiz.instruction()
            }
            _ if task.is_clicked() => StatusMessage::plain(tr!("exercise-squares-left", count = self.left.len())),
            (_, &Challenge::Ending { goal, par }) if self.step > 0 => self.ending_status(goal, par),
            _ if is_cubar => StatusMessage::plain(self.cubar_instruction()),
            _ if self.exercise.typed => StatusMessage::plain(tr!("exercise-status-type")),
            _ => StatusMessage::plain(tr!("exercise-status-move")),
        }
    }

    /// How far there is to go. A move has been judged by now, so the tables are built and this does not wait.
    fn ending_status(&self, goal: EndingGoal, par: usize) -> StatusMessage {
        StatusMessage::plain(match goal {
            EndingGoal::Mate => {
                let to_mate = self.board.position().cuchess().and_then(ending::moves_to_mate).unwrap_or_default();
                tr!("exercise-mate-distance", moves = to_mate)
            }
            EndingGoal::Promote => tr!("exercise-still-winning").to_owned(),
            EndingGoal::Hold => {
                let to_hold = par.saturating_sub(self.step);
                tr!("exercise-still-drawn", moves = to_hold)
            }
        })
    }

    fn cubar_instruction(&self) -> &'static str {
        let has_colour = self.board.colour_in_hand().is_some();
        match self.board.mover_view() {
            Some(view) if !view.can_place() => tr!("exercise-no-peg-fits"),
            _ if !has_colour => tr!("exercise-choose-colour"),
            _ if self.board.can_end_turn() => tr!("exercise-end-turn"),
            _ if !self.starred_slots().is_empty() => tr!("exercise-click-stars"),
            _ if self.board.placed().is_empty() => tr!("exercise-click-slot"),
            _ => tr!("exercise-finish-row"),
        }
    }

    /// In CuBar, the slots that this step must fill.
    fn starred_slots(&self) -> &'static [Square] {
        match self.current_step() {
            Some(ExerciseStep { aim: Aim::To(slots), answer: AnyMove::CuBar(_), .. }) => &slots.0,
            _ => &[],
        }
    }
}

/// Draws a right move, and gives its words.
fn show_answer(scene: &mut Scene, mv: AnyMove, net: &Net) -> StatusMessage {
    match mv {
        AnyMove::CuChess(mv) => {
            let (from, to) = (mv.from(), mv.to());
            scene.mark(from, Mark::Hint);
            scene.join(from, to, TrailKind::Move);
            let route = cuchess_words::way_in_words(net, mv);
            StatusMessage::good(tr!("exercise-show-move", from = from, to = to, route = route))
        }
        AnyMove::CuBar(turn) => {
            cubar_scene::suggest(scene, &judge::placed(turn));
            StatusMessage::good(cubar_words::turn_as_advice(&turn))
        }
    }
}
