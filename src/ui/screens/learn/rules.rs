//! A page of the rules reference, beside its live diagram.

use egui::{RichText, Ui};

use super::Destination;
use super::controls::{self, fold_words};
use crate::app::board::Headline;
use crate::app::lessons::{ExerciseIndex, RuleDiagram};
use crate::content::{Rule, pages};
use crate::locale::tr;
use crate::ui::board::Board;
use crate::ui::board_layout;
use crate::ui::context::AppContext;
use crate::ui::theme::Colours;
use crate::ui::widgets::{Choice, button_row, card, fill_above, pick, scrolling, strong};

pub struct RuleScreen {
    pub board: Board,
    rule: Rule,
    rule_diagram: RuleDiagram,
    is_folded: bool,
}

impl RuleScreen {
    pub fn new(rule: Rule) -> RuleScreen {
        let board = Board::for_teaching(rule.page().board.as_ref().is_none_or(|diagram| !diagram.bare));
        RuleScreen { board, rule, rule_diagram: RuleDiagram::new(rule), is_folded: false }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, app: &mut AppContext, back: &str) -> Option<Destination> {
        let RuleScreen { board, rule, rule_diagram, is_folded } = self;
        let mut picture = rule_diagram.picture(board.pointing(), &board.net(rule_diagram.board().position().solid()));
        picture.headline = Headline::new(rule.page().title.get());
        picture.status.rule.take_if(|linked| linked == rule);
        let (mut to, (game, index)) = (None, rule.place());
        let needs = board_layout::PanelNeeds { height: 540.0, ..Default::default() };
        let response = board_layout::show_with(needs, ui, app, board, picture, |ui, _| {
            to = controls::heading(ui, back, tr!("learn-rules")).then_some(Destination::Back);
            let titles = || pages(game).iter().map(|page| (page.rule, page.title.get().to_owned())).collect();
            to = pick(ui, (tr!("learn-rule-list"), rule.page().title.get(), ui.available_width()), rule, titles)
                .map(Destination::Rule)
                .or(to);
            let foot = |ui: &mut Ui, (): &mut ()| {
                let seat = rule_diagram.board().mover_view().map(|view| view.seat());
                let input = seat
                    .and_then(|seat| controls::rack(ui, rule_diagram.board(), seat, &tr!("learn-seat", seat = seat)));
                if let Some(input) = input {
                    rule_diagram.input(&input);
                }
                let turn = |text, index: Option<usize>| {
                    let rule = index.and_then(|index| pages(game).get(index)).map(|page| page.rule);
                    Choice::new(text, rule).enabled(rule.is_some())
                };
                let fold = Choice::new(if *is_folded { tr!("learn-unfold") } else { tr!("learn-fold") }, None)
                    .named(fold_words(*is_folded));
                let reset = turn(tr!("learn-rule-reset"), Some(index));
                match button_row(
                    ui,
                    [
                        turn(tr!("learn-rule-previous"), index.checked_sub(1)),
                        reset,
                        fold,
                        turn(tr!("common-next"), Some(index + 1)),
                    ],
                ) {
                    Some(Some(rule)) => to = Some(Destination::Rule(rule)),
                    Some(None) => *is_folded = !*is_folded,
                    None => {}
                }
            };
            let mut lesson = None;
            fill_above(ui, &mut (), |ui, ()| lesson = words(ui, *rule), foot);
            to = lesson.map(Destination::Exercise).or(to);
        });
        board.set_folded(ui, *is_folded);
        for input in &response.inputs {
            rule_diagram.input(input);
        }
        board_layout::apply_effects(rule_diagram.take_effects(), board, app);
        to
    }
}

/// Gives the lesson on the rule, if it was asked for.
fn words(ui: &mut Ui, rule: Rule) -> Option<ExerciseIndex> {
    let (page, colours) = (rule.page(), Colours::of(ui));
    let size = if ui.available_height() > 280.0 { 15.0 } else { 14.0 };
    let shown = scrolling(page.title.id()).show(ui, |ui| {
        ui.label(RichText::new(page.text.get()).size(size).line_height(Some(size * 1.32)).color(colours.text));
        if !page.rulings.is_empty() {
            card(ui, false).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.label(strong(tr!("learn-ruling"), 13.0).color(colours.gold));
                for ruling in &page.rulings {
                    ui.label(ruling.get());
                }
            });
        }
        let first = ExerciseIndex::all(rule.place().0).find(|index| index.lesson().teaches.contains(&rule))?;
        ui.button(tr!("learn-practise", lesson = first.lesson().title.get())).clicked().then_some(first)
    });
    shown.inner
}
