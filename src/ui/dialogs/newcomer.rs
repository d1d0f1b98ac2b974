//! The one question that a newcomer is asked, so that the first opponent is about right.

use egui::{Align, Button, Context, Label, Layout, Rect, RichText, Ui, Vec2, vec2};

use crate::app::players::{Avatar, Experience, Person};
use crate::app::{NewGameOptions, levels};
use crate::locale::{shown_name, tr};
use crate::record::{AnyPosition, printable};
use crate::ui::avatar;
use crate::ui::theme::Colours;
use crate::ui::widgets::{Answer, chooser, strong};

const ANSWER_HEIGHT: f32 = 52.0;

/// The question, and the game that waits for its answer.
pub struct NewcomerDialog {
    pub person: Person,
    pub options: NewGameOptions,
    pub start: Option<AnyPosition>,
}

impl NewcomerDialog {
    pub fn show(&self, ctx: &Context) -> Answer<Experience> {
        chooser(ctx, (tr!("new-game-experience"), 400.0), |ui| {
            let words = if self.person.is_guest {
                tr!("new-game-experience-note").to_owned()
            } else {
                tr!("new-game-experience-note-named", name = printable(&shown_name(&self.person.name)).into_owned())
            };
            ui.label(words);
            ui.add_space(4.0);
            let mut chosen = None;
            for experience in Experience::ALL {
                if answer_button(ui, experience) {
                    chosen = Some(experience);
                }
            }
            ui.add_space(4.0);
            ui.add(
                Label::new(RichText::new(tr!("players-rating-scale")).size(12.0).color(Colours::of(ui).weak)).wrap(),
            );
            chosen
        })
    }
}

/// The answer, beside the picture of the opponent that it leads to.
fn answer_button(ui: &mut Ui, experience: Experience) -> bool {
    let size = vec2(ui.available_width(), ANSWER_HEIGHT);
    let button = ui.allocate_ui_with_layout(size, Layout::top_down_justified(Align::Min), |ui| {
        ui.spacing_mut().button_padding.x = ANSWER_HEIGHT + 6.0;
        ui.add(Button::new(strong(experience.answer(), 15.0)).min_size(size).wrap())
    });
    let opponent = levels::seat_at_rating(experience.rating()).character.unwrap_or_default();
    let picture = Rect::from_min_size(button.inner.rect.min, Vec2::splat(ANSWER_HEIGHT)).shrink(6.0);
    avatar::paint(ui, picture, Avatar::character(&opponent));
    button.inner.clicked()
}
