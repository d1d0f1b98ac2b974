//! A page of the rules reference, beside its live diagram.

use egui::{RichText, Ui};

use super::Go;
use super::controls::{self, fold_words};
use crate::app::learn::{Place, Sandbox};
use crate::content::{Rule, pages};
use crate::ui::board::Board;
use crate::ui::board_layout;
use crate::ui::context::AppContext;
use crate::ui::theme::Colours;
use crate::ui::widgets::{Choice, button_row, card, fill_above, pick, scrolling, strong};

pub struct RulePage {
    pub board: Board,
    rule: Rule,
    sandbox: Sandbox,
    is_folded: bool,
}

impl RulePage {
    pub fn new(rule: Rule) -> RulePage {
        let board = Board::for_teaching(rule.page().board.as_ref().is_none_or(|diagram| !diagram.bare));
        RulePage { board, rule, sandbox: Sandbox::new(rule), is_folded: false }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, app: &mut AppContext, back: &str) -> Option<Go> {
        let RulePage { board, rule, sandbox, is_folded } = self;
        let (scene, mut status) = sandbox.picture(board.pointing(), &board.net(sandbox.bench().position().solid()));
        status.rule.take_if(|linked| linked == rule);
        let (mut to, (game, index)) = (None, rule.place());
        let needs = board_layout::Needs { height: 540.0, threats: false };
        let response = board_layout::show_with(needs, ui, app, board, (scene, &status), |ui, _| {
            to = controls::heading(ui, back, "Rules").then_some(Go::Back);
            let titles = || pages(game).iter().map(|page| (page.rule, page.title.clone())).collect();
            to = pick(ui, ("Rule", &rule.page().title, ui.available_width()), rule, titles).map(Go::Rule).or(to);
            let foot = |ui: &mut Ui, (): &mut ()| {
                let seat = sandbox.bench().view().map(|view| view.seat());
                let act =
                    seat.and_then(|seat| controls::rack(ui, sandbox.bench(), seat, &format!("Seat {}", seat.number())));
                act.into_iter().for_each(|act| sandbox.attempt(false, act));
                let turn = |text, index: Option<usize>| {
                    let rule = index.and_then(|index| pages(game).get(index)).map(|page| page.rule);
                    Choice::new(text, rule).enabled(rule.is_some())
                };
                let fold = Choice::new(if *is_folded { "Open" } else { "Fold" }, None).named(fold_words(*is_folded));
                let reset = turn("Reset", Some(index));
                match button_row(
                    ui,
                    [turn("Previous", index.checked_sub(1)), reset, fold, turn("Next", Some(index + 1))],
                ) {
                    Some(Some(rule)) => to = Some(Go::Rule(rule)),
                    Some(None) => *is_folded = !*is_folded,
                    None => {}
                }
            };
            let mut lesson = None;
            fill_above(ui, &mut (), |ui, ()| lesson = words(ui, *rule), foot);
            to = lesson.map(Go::Exercise).or(to);
        });
        board.set_folded(ui, *is_folded);
        response.gestures.iter().for_each(|&gesture| sandbox.gesture(gesture));
        if response.gestures.is_empty() {
            controls::promotion(ui, board, sandbox.bench()).into_iter().for_each(|act| sandbox.attempt(true, act));
        }
        board_layout::act(sandbox.take_effects(), board, app);
        to
    }
}

/// Gives the lesson on the rule, if it was asked for.
fn words(ui: &mut Ui, rule: Rule) -> Option<Place> {
    let (page, colours) = (rule.page(), Colours::of(ui));
    let size = if ui.available_height() > 280.0 { 15.0 } else { 14.0 };
    let shown = scrolling(&page.title).show(ui, |ui| {
        ui.label(RichText::new(&page.text).size(size).line_height(Some(size * 1.32)).color(colours.text));
        if !page.rulings.is_empty() {
            card(ui, false).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.label(strong("Our ruling, beyond the rulebook", 13.0).color(controls::gold(ui)));
                page.rulings.iter().for_each(|ruling| _ = ui.label(ruling));
            });
        }
        let lesson = Place::all(rule.place().0).find(|place| place.lesson().teaches.contains(&rule));
        lesson.filter(|place| ui.button(format!("Practise it: {}", place.lesson().title)).clicked())
    });
    shown.inner
}
