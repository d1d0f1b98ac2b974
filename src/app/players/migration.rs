//! Makes players of the names in the other stored files: those of version 0.1, or all after the list was lost.

use std::collections::HashSet;

use super::directory::Directory;
use super::name::{folded, is_placeholder, tidy};
use super::{LONGEST_NAME, PlayerList, SavedResults};
use crate::app::Settings;
use crate::record::SeatKind;

impl PlayerList {
    /// This part needs no disk, so the last learner is known from the first frame.
    pub(super) fn migrate_settings(&mut self, settings: &Settings) {
        if self.migrated {
            return;
        }
        for id in std::iter::once(&settings.learner).chain(&settings.other_learners) {
            self.adopt(id);
        }
        for seat in settings.new_game.cuchess.seats.iter().chain(&settings.new_game.cubar.seats) {
            if !is_placeholder(&seat.player) {
                self.adopt_name(&seat.player);
            }
        }
    }

    pub(super) fn migrate(&mut self, saved: &SavedResults) {
        if self.migrated {
            return;
        }
        // The latest game comes first, and has a player's latest name.
        let seats = || saved.games.iter().flat_map(|game| &game.summary.seats);
        let mut named = HashSet::new();
        for seat in seats() {
            let Some(id) = &seat.player_id else { continue };
            self.adopt(id);
            if !is_placeholder(&seat.name) && named.insert(id) {
                let avatar = if id == self.guest_id() { self.free_avatar() } else { self.avatar(id) };
                // If that name is taken, the id will do.
                _ = self.change(id, &seat.name, avatar);
            }
        }
        for id in saved.lessons.player_ids().chain(saved.puzzles.player_ids()) {
            self.adopt(id);
        }
        let mut names: Vec<&str> = seats()
            .filter(|seat| seat.player == SeatKind::Person && seat.player_id.is_none())
            .map(|seat| seat.name.as_str())
            .collect();
        names.sort_unstable();
        names.dedup();
        // Version 0.1 took no longer name, so such a one is from another program's file.
        for name in names.into_iter().filter(|name| !is_placeholder(name) && name.chars().count() <= LONGEST_NAME) {
            self.adopt_name(name);
        }
        self.migrated = true;
    }

    /// Adds a player for a name that is no key to any progress, unless it is known in some spelling.
    fn adopt_name(&mut self, name: &str) {
        if Directory::new(self).id_of_name(name).is_none() {
            self.adopt(&tidy(name));
        }
    }

    /// Adds a player with this id and name. A second spelling of a name is merged into the first.
    fn adopt(&mut self, id: &str) {
        if id == self.guest_id() || self.players.contains_key(id) || folded(id).is_empty() {
            return;
        }
        let namesake = self.namesake(id, None).map(str::to_owned);
        self.insert(id, tidy(id), self.free_avatar());
        if let Some(namesake) = namesake {
            self.players.entry(namesake.clone()).or_default();
            self.players.entry(id.to_owned()).or_default().merged_into = Some(namesake);
        }
    }
}
