//! What every player is told. It is kept as what happened, and worded for each reader.

use crate::app::game::question::News;
use crate::app::game::{GameController, Occupant};
use crate::locale::tr;
use crate::record::Disclosure;

pub(super) struct Notice {
    /// By this a page knows what it has shown.
    pub id: String,
    pub event: TableEvent,
}

pub(super) enum TableEvent {
    News(News),
    Disclosure(Disclosure),
    NewCode { seat: usize },
    SeatChanged { seat: usize, now: Occupant },
}

impl TableEvent {
    pub fn in_words(&self, controller: &GameController) -> String {
        match *self {
            TableEvent::News(news) => news.in_words(|seat| controller.seat_name(seat)),
            TableEvent::Disclosure(ref disclosure) => controller.disclosure_in_words(disclosure),
            TableEvent::NewCode { seat } => tr!("devices-notice-new-code", name = controller.seat_name(seat)),
            TableEvent::SeatChanged { seat, now } => {
                let name = controller.seat_name(seat);
                match now {
                    Occupant::Local => tr!("devices-notice-at-screen", name = name),
                    Occupant::Remote => tr!("devices-notice-on-device", name = name),
                    Occupant::Computer { .. } => tr!("devices-notice-computer", name = name),
                }
            }
        }
    }
}
