//! What people are asked, and how it ended. Each is worded when shown, since each reader has a language.

use super::offers::Proposal;
use crate::locale::tr;

/// Something that people are asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    pub(super) topic: Topic,
    pub(super) proposal: Proposal,
}

/// What a question is about, and whom it names. No `asker` stands for the host.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Topic {
    Resign {
        seat: usize,
    },
    ComputerResigns {
        seat: usize,
    },
    ShowRackAgain {
        seat: usize,
    },
    Draw {
        offerer: usize,
    },
    /// `taken_back` is 0 for a move that is not an earlier one.
    Undo {
        asker: Option<usize>,
        mover: usize,
        taken_back: usize,
    },
    Reveal {
        asker: Option<usize>,
    },
    OpenRacks {
        asker: Option<usize>,
    },
    NextRound {
        asker: usize,
    },
}

/// A [`Question`] in one language.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct QuestionText {
    pub title: &'static str,
    pub text: String,
    pub yes: &'static str,
    pub no: &'static str,
}

impl Question {
    /// Whether a yes shows a rack, which no undo can hide again.
    pub fn is_irreversible(&self) -> bool {
        matches!(self.proposal, Proposal::Rewind(_))
    }

    pub fn in_words(&self, name: impl Fn(usize) -> String) -> QuestionText {
        let about_racks = |text| QuestionText {
            title: tr!("offer-reveal-title"),
            text,
            yes: tr!("offer-reveal-yes"),
            no: tr!("offer-reveal-no"),
        };
        match self.topic {
            Topic::Resign { seat } => QuestionText {
                title: tr!("offer-resign-title"),
                text: tr!("offer-resign", loser = name(seat), winner = name(1 - seat)),
                yes: tr!("offer-resign-yes"),
                no: tr!("offer-play-on"),
            },
            Topic::ComputerResigns { seat } => QuestionText {
                title: tr!("offer-computer-resigns-title"),
                text: tr!("offer-computer-resigns", name = name(seat)),
                yes: tr!("offer-computer-resigns-yes"),
                no: tr!("offer-computer-resigns-no"),
            },
            Topic::ShowRackAgain { seat } => QuestionText {
                title: tr!("offer-show-rack-again-title"),
                text: tr!("offer-show-rack-again", name = name(seat)),
                yes: tr!("offer-show-rack-again-yes"),
                no: tr!("offer-show-rack-again-no"),
            },
            Topic::Draw { offerer } => QuestionText {
                title: tr!("offer-draw-title"),
                text: tr!("offer-draw", name = name(offerer), opponent = name(1 - offerer)),
                yes: tr!("offer-draw-yes"),
                no: tr!("offer-draw-no"),
            },
            Topic::Undo { asker, mover, taken_back } => QuestionText {
                title: tr!("offer-undo-title"),
                text: match asker {
                    Some(seat) => tr!("offer-undo", name = name(seat), mover = name(mover), count = taken_back),
                    None => tr!("offer-undo-by-host", mover = name(mover), count = taken_back),
                },
                yes: tr!("offer-undo-yes"),
                no: tr!("offer-play-on"),
            },
            Topic::Reveal { asker: Some(seat) } => about_racks(tr!("offer-reveal", name = name(seat))),
            Topic::Reveal { asker: None } => about_racks(tr!("offer-reveal-by-host").to_owned()),
            Topic::OpenRacks { asker: Some(seat) } => about_racks(tr!("offer-open-racks", name = name(seat))),
            Topic::OpenRacks { asker: None } => about_racks(tr!("offer-open-racks-by-host").to_owned()),
            Topic::NextRound { asker } => QuestionText {
                title: tr!("offer-next-round-title"),
                text: tr!("offer-next-round", name = name(asker)),
                yes: tr!("offer-next-round-yes"),
                no: tr!("offer-next-round-no"),
            },
        }
    }
}

/// How a question ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum News {
    Declined { seat: usize, proposal: Proposal },
    ComputerDeclinedDraw,
    TakenBack { mover: usize },
    RacksShown,
}

impl News {
    pub fn in_words(self, name: impl Fn(usize) -> String) -> String {
        match self {
            News::Declined { seat, proposal } => {
                let name = name(seat);
                match proposal {
                    Proposal::Declare(_) => tr!("offer-draw-declined", name = name),
                    Proposal::Rewind(_) => tr!("offer-undo-declined", name = name),
                    Proposal::Reveal | Proposal::OpenRacks => tr!("offer-reveal-declined", name = name),
                    Proposal::NextRound => tr!("offer-next-round-declined", name = name),
                }
            }
            News::ComputerDeclinedDraw => tr!("offer-draw-declined-by-computer").to_owned(),
            News::TakenBack { mover } => tr!("offer-taken-back", name = name(mover)),
            News::RacksShown => tr!("offer-racks-shown").to_owned(),
        }
    }
}
