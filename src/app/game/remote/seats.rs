//! Who holds which seat from a device, and what each of them is shown.

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};
use std::net::SocketAddr;
use std::sync::Arc;

use culica_core::cubar::Turn;

use super::hub::{HubOwner, Views};
use super::input::{DeviceInput, SeatPosition};
use super::notice::{Notice, TableEvent};
use super::page::OwnSeat;
use super::view::PublicGame;
use super::{Hub, Secret};
use crate::app::game::offers::Vote;
use crate::app::game::{GameController, Occupant};
use crate::app::{StatusMessage, rematch_rotates};
use crate::locale::Language;
use crate::record::{AnyMove, Game, NodeId, Outcome, SeatKind};
use crate::storage::{DeviceFile, GameFile, Saver, SeatAccess};

/// How many of the latest notices a page is sent.
const NOTICES_KEPT: usize = 5;
/// No game gets this far, and a page could not count much further.
const LARGEST_REVISION: u64 = 1 << 52;

/// Whether the person who has a seat on a device is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// The invitation has not been used.
    Invited,
    Here,
    Away,
}

/// The devices of one game, or of the rounds of a match. Call [`DeviceSeats::tick`] after each tick of the controller.
pub struct DeviceSeats {
    pub(super) access: DeviceFile,
    pub(super) owner: HubOwner,
    pub(super) inputs: Vec<DeviceInput>,
    /// The id of each seat's latest action.
    pub(super) last_actions: Vec<Option<u64>>,
    pub(super) revision: u64,
    /// Whether something that [`Published`] does not cover has changed.
    pub(super) is_stale: bool,
    /// Where the game stood, and who played it, at the last look.
    position: (NodeId, Outcome),
    occupants: Vec<Occupant>,
    disclosures: usize,
    notices: Vec<Notice>,
    notices_given: usize,
    /// The game is paused only until the player to move turns up.
    waits_for_mover: bool,
    published: Option<Published>,
    /// What the game's private file holds.
    saved: Option<DeviceFile>,
}

/// What the published views were made from.
#[derive(PartialEq)]
struct Published {
    record_revision: u64,
    is_paused: bool,
    clock_running: bool,
    vote: Option<Vote>,
    presence: Vec<Presence>,
    translations: HashSet<(Secret, Language)>,
}

impl DeviceSeats {
    /// Invites the people that the controller has on devices.
    pub fn new(controller: &GameController, address: SocketAddr) -> DeviceSeats {
        let invite = |occupant| (occupant == Occupant::Remote).then(SeatAccess::invite);
        let access = DeviceFile {
            game_started: started(controller.game()),
            address,
            revision_base: 0,
            seats: occupants(controller).into_iter().map(invite).collect(),
            watch_invitation: Secret::random(),
            watcher_keys: Vec::new(),
        };
        DeviceSeats::with_access(controller, access)
    }

    /// Puts people back in the seats that a game's private file gives them. None if the file is not this game's.
    pub fn resume(controller: &mut GameController, mut access: DeviceFile) -> Option<DeviceSeats> {
        let seats = &controller.game().header().seats;
        if access.game_started != started(controller.game())
            || access.seats.len() != seats.len()
            || access.revision_base > LARGEST_REVISION
        {
            return None;
        }
        for (access, seat) in access.seats.iter_mut().zip(seats) {
            access.take_if(|_| seat.player != SeatKind::Person);
        }
        controller.seat_devices(&seats_with_access(&access));
        Some(DeviceSeats::with_access(controller, access))
    }

    fn with_access(controller: &GameController, access: DeviceFile) -> DeviceSeats {
        let game = controller.game();
        DeviceSeats {
            owner: HubOwner::new(&controller.waker),
            inputs: access.seats.iter().map(|_| DeviceInput::default()).collect(),
            last_actions: vec![None; access.seats.len()],
            revision: access.revision_base + game.node(game.current()).ply() as u64,
            is_stale: true,
            position: (game.current(), controller.state().outcome().clone()),
            occupants: occupants(controller),
            disclosures: game.header().disclosures.len(),
            notices: Vec::new(),
            notices_given: 0,
            waits_for_mover: controller.is_paused(),
            published: None,
            saved: None,
            access,
        }
    }

    /// Goes on to the rematch that `controller` has. Each link and key follows its player to their new seat.
    pub fn next_round(&mut self, finished: &Game, controller: &mut GameController) {
        self.access.seats.rotate_left(usize::from(rematch_rotates(finished)));
        self.access.game_started = started(controller.game());
        controller.seat_devices(&seats_with_access(&self.access));
        self.occupants = occupants(controller);
        self.disclosures = 0;
        self.notices.clear();
        self.saved = None;
        self.begin_revision(controller, false);
    }

    /// The end that a server is given.
    pub fn hub(&self) -> Hub {
        self.owner.hub.clone()
    }

    pub fn address(&self) -> SocketAddr {
        self.access.address
    }

    pub fn set_address(&mut self, address: SocketAddr) {
        self.access.address = address;
    }

    /// The seats that are on devices.
    pub fn device_seats(&self) -> Vec<usize> {
        seats_with_access(&self.access)
    }

    /// What follows `#` in a seat's link.
    pub fn invitation(&self, seat: usize) -> Option<Secret> {
        self.access.seats[seat].map(|access| access.invitation)
    }

    pub fn watch_invitation(&self) -> Secret {
        self.access.watch_invitation
    }

    /// A seat that is not on a device counts as here.
    pub fn presence(&self, seat: usize) -> Presence {
        match self.access.seats[seat] {
            Some(SeatAccess { key: None, .. }) => Presence::Invited,
            Some(SeatAccess { key: Some(key), .. }) if self.owner.pages.lock().get(&key).is_none_or(Vec::is_empty) => {
                Presence::Away
            }
            _ => Presence::Here,
        }
    }

    /// Shuts out the device that has a seat, invites another, and tells every player.
    pub fn give_new_code(&mut self, controller: &mut GameController, seat: usize) {
        let Some(access) = &mut self.access.seats[seat] else { return };
        let had_joined = std::mem::replace(access, SeatAccess::invite()).key.is_some();
        if had_joined && controller.state().has_secrets() {
            controller.disclose(Some(seat));
        }
        self.disclosures = controller.game().header().disclosures.len();
        self.tell_all(controller, TableEvent::NewCode { seat });
    }

    /// Answers the devices' requests, and shows them what has changed.
    pub fn tick(&mut self, controller: &mut GameController) {
        self.follow_seats(controller);
        self.follow_position(controller);
        let replies = self.serve_requests(controller);
        for input in &mut self.inputs {
            self.is_stale |= input.poll_hint();
        }
        self.wait_for_people(controller);
        self.pass_on_news(controller);
        controller.presence = (0..self.inputs.len()).map(|seat| self.presence(seat)).collect();
        self.publish(controller);
        // A device that is answered reads its view next, so that must be there first.
        for send_reply in replies {
            send_reply();
        }
    }

    /// Keeps the private file beside the game up to date.
    pub fn save(&mut self, file: &GameFile, saver: &Saver) {
        if self.saved.as_ref() != Some(&self.access) {
            self.saved = Some(self.access.clone());
            file.save_devices(saver, self.saved.clone());
        }
    }

    pub(super) fn follow_position(&mut self, controller: &GameController) {
        let (game, (before, outcome)) = (controller.game(), &self.position);
        if game.current() != *before || controller.state().outcome() != outcome {
            let is_onward = game.backwards(game.current()).skip(1).any(|id| id == *before);
            self.begin_revision(controller, is_onward);
        }
    }

    /// No revision comes twice, and none tells of anything hidden: it counts moves, and jumps ahead at any other change.
    fn begin_revision(&mut self, controller: &GameController, is_onward: bool) {
        let game = controller.game();
        if !is_onward {
            self.access.revision_base = self.revision + 1;
        }
        self.revision = self.access.revision_base + game.node(game.current()).ply() as u64;
        self.position = (game.current(), controller.state().outcome().clone());
        self.inputs.fill_with(DeviceInput::default);
        self.is_stale = true;
    }

    /// Invites or shuts out whoever the screen has moved to or from a device.
    fn follow_seats(&mut self, controller: &mut GameController) {
        for (seat, now) in occupants(controller).into_iter().enumerate() {
            if std::mem::replace(&mut self.occupants[seat], now) == now {
                continue;
            }
            let old =
                std::mem::replace(&mut self.access.seats[seat], (now == Occupant::Remote).then(SeatAccess::invite));
            if now == Occupant::Local && old.is_some_and(|old| old.key.is_some()) && controller.state().has_secrets() {
                controller.disclose(Some(seat));
            }
            self.inputs[seat] = DeviceInput::default();
            self.disclosures = controller.game().header().disclosures.len();
            self.tell_all(controller, TableEvent::SeatChanged { seat, now });
        }
    }

    /// No clock runs against someone who has yet to turn up, and the next round does not wait for someone who has left.
    fn wait_for_people(&mut self, controller: &mut GameController) {
        let has_turned_up = match self.access.seats[controller.state().mover()] {
            Some(access) => access.key.is_some_and(|key| self.owner.pages.lock().contains_key(&key)),
            None => true,
        };
        self.waits_for_mover &= controller.is_paused();
        if !has_turned_up && controller.running_clock().is_some() {
            controller.set_paused(true);
            self.waits_for_mover = true;
        } else if has_turned_up
            && self.waits_for_mover
            && !controller.state().seats().is_local(controller.state().mover())
        {
            controller.set_paused(false);
            controller.waker.wake();
        }
        for seat in (0..self.inputs.len()).filter(|&seat| self.presence(seat) != Presence::Here) {
            controller.agree_to_next_round(seat);
        }
    }

    fn pass_on_news(&mut self, controller: &mut GameController) {
        let mut events: Vec<TableEvent> = controller.offers.news.drain(..).map(TableEvent::News).collect();
        let disclosures = &controller.game().header().disclosures;
        if disclosures.len() > self.disclosures {
            events.extend(disclosures.last().copied().map(TableEvent::Disclosure));
        }
        self.disclosures = disclosures.len();
        for event in events {
            self.tell_all(controller, event);
        }
    }

    fn tell_all(&mut self, controller: &mut GameController, event: TableEvent) {
        controller.say(StatusMessage::plain(event.in_words(controller)));
        self.notices_given += 1;
        self.notices.push(Notice { id: format!("{}.{}", self.revision, self.notices_given), event });
        if self.notices.len() > NOTICES_KEPT {
            self.notices.remove(0);
        }
        self.is_stale = true;
    }

    fn publish(&mut self, controller: &GameController) {
        let game = controller.game();
        let now = Published {
            record_revision: game.revision(),
            is_paused: controller.is_paused(),
            clock_running: controller.running_clock().is_some(),
            vote: controller.offers.vote().cloned(),
            presence: controller.presence.clone(),
            translations: self.owner.pages.translations(),
        };
        if !std::mem::take(&mut self.is_stale) && self.published.as_ref() == Some(&now) {
            return;
        }
        let seat_keys = self.access.seats.iter().flatten().filter_map(|access| access.key);
        let all_keys = seat_keys.chain(self.access.watcher_keys.iter().copied()).collect();
        let mut keys: HashMap<Language, Vec<Secret>> = HashMap::from([(Language::english(), all_keys)]);
        for &(key, language) in &now.translations {
            // A page may still be open with a key that has been shut out.
            if self.seat_of(key).is_some() || self.access.watcher_keys.contains(&key) {
                keys.entry(language).or_default().push(key);
            }
        }
        let mut views = Views::new();
        for (language, keys) in keys {
            language.scope(|| self.add_views(controller, &keys, &mut views));
        }
        self.owner.views.send_replace(views);
        self.published = Some(now);
    }

    /// In the current language. Watchers share one view.
    fn add_views(&self, controller: &GameController, keys: &[Secret], views: &mut Views) {
        let public = PublicGame::new(controller, self.revision, &self.notices);
        let for_watchers = LazyCell::new(|| Arc::new(public.device_view(None)));
        for &key in keys {
            let view = match self.seat_of(key) {
                Some(seat) => Arc::new(public.device_view(self.own_seat(controller, seat).as_ref())),
                None => Arc::clone(&for_watchers),
            };
            views.insert((key, Language::current()), view);
        }
    }

    pub(super) fn seat_of(&self, key: Secret) -> Option<usize> {
        self.access.seats.iter().position(|seat| seat.is_some_and(|seat| seat.key == Some(key)))
    }

    fn own_seat(&self, controller: &GameController, seat: usize) -> Option<OwnSeat<'_>> {
        let game = controller.game();
        let own_draw = |(index, id)| match game.move_at(id) {
            Some(AnyMove::CuBar(Turn::Draw(Some(colour)))) if game.mover(id) == seat => Some((index, colour)),
            _ => None,
        };
        Some(OwnSeat {
            seat,
            position: SeatPosition::new(&game.position_at(game.current()), seat)?,
            draws: game.path_to(game.current()).into_iter().enumerate().filter_map(own_draw).collect(),
            input: &self.inputs[seat],
            can_undo: controller.undo_target_of(seat).is_some(),
        })
    }
}

fn occupants(controller: &GameController) -> Vec<Occupant> {
    (0..controller.game().header().seats.len()).map(|seat| controller.state().seats().occupant(seat)).collect()
}

fn seats_with_access(access: &DeviceFile) -> Vec<usize> {
    (0..access.seats.len()).filter(|&seat| access.seats[seat].is_some()).collect()
}

fn started(game: &Game) -> Option<i64> {
    game.header().started.map(|time| time.as_second())
}
