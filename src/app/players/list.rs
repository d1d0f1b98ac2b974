//! The file `players.json`: everyone's name, colour and picture.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::name::{folded, tidy};
use super::{Avatar, COLOURS, Experience, LONGEST_NAME, NameError, PICTURES};
use crate::storage::{Folders, Stored};

const GUEST: &str = "Guest";

/// Everyone who plays here, by id.
///
/// An id is the name that a player first had. Version 0.1 kept progress and games under names, so those need no
/// rewriting, and the list can be made again from them if its file is lost. No entry is ever removed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerList {
    /// Whether the names in the other stored files have been made players.
    pub(super) migrated: bool,
    /// The id of whoever has not said who they are.
    guest: String,
    pub(super) players: BTreeMap<String, Player>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Player {
    pub name: String,
    colour: String,
    picture: String,
    /// From the answer to the newcomer's question.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_rating: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub merged_into: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    deleted: bool,
}

/// A player or the guest, as the screens and the progress files know them.
#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub id: String,
    pub name: String,
    pub avatar: Avatar,
    pub is_guest: bool,
    /// The ids of those who were merged into this player.
    pub merged: Vec<String>,
}

/// A deleted or merged player, who can be brought back.
#[derive(Clone, Debug, PartialEq)]
pub struct RemovedPlayer {
    pub id: String,
    pub name: String,
    pub avatar: Avatar,
    /// The name of the player who now has this one's results.
    pub merged_into: Option<String>,
}

impl Person {
    /// Every id under which this person's progress is kept, the person's own first.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.id).chain(&self.merged).map(String::as_str)
    }
}

impl Default for PlayerList {
    fn default() -> PlayerList {
        PlayerList { migrated: false, guest: GUEST.to_owned(), players: BTreeMap::new() }
    }
}

impl Stored for PlayerList {
    fn path(folders: &Folders) -> PathBuf {
        folders.data("players.json")
    }
}

impl PlayerList {
    /// The players to choose from, by name. The guest is not among them.
    pub fn people(&self) -> Vec<Person> {
        let mut people: Vec<Person> = self.listed().map(|(id, _)| self.describe(id)).collect();
        people.sort_by_cached_key(|person| person.name.to_lowercase());
        people
    }

    pub fn guest(&self) -> Person {
        self.describe(&self.guest)
    }

    /// Whom an id stands for today: the guest, if that player is deleted or unknown.
    pub fn person(&self, id: &str) -> Person {
        let id = self.resolve(id);
        if self.players.get(id).is_some_and(|player| !player.deleted) { self.describe(id) } else { self.guest() }
    }

    pub fn removed(&self) -> Vec<RemovedPlayer> {
        let removed = self.players.iter().filter(|(id, player)| player.deleted || self.resolve(id) != *id);
        let describe = |(id, player): (&String, &Player)| RemovedPlayer {
            id: id.clone(),
            name: player.name.clone(),
            avatar: self.avatar(id),
            merged_into: (!player.deleted).then(|| self.name(self.resolve(id)).to_owned()),
        };
        removed.map(describe).collect()
    }

    /// The picture and colour that the fewest players have.
    pub fn free_avatar(&self) -> Avatar {
        let wearers = |has: &dyn Fn(&Player) -> bool| self.listed().filter(|(_, player)| has(player)).count();
        let picture = PICTURES.into_iter().min_by_key(|name| wearers(&|player| player.picture == *name));
        let colour = COLOURS.into_iter().min_by_key(|name| wearers(&|player| player.colour == *name));
        Avatar::person(picture.unwrap_or_default(), colour.unwrap_or_default())
    }

    /// Gives the new player's id.
    pub fn add(&mut self, name: &str, avatar: Avatar) -> Result<String, NameError> {
        let name = self.check_name(name, None)?;
        let id = self.unused_id(&name);
        self.insert(&id, name, avatar);
        Ok(id)
    }

    /// Changes a player's name and picture. A guest who gets a name keeps all that the guest had, and a new guest starts.
    pub fn change(&mut self, id: &str, name: &str, avatar: Avatar) -> Result<(), NameError> {
        // A name that an earlier version stored may be kept, even if it could not be given today.
        let is_kept = id != self.guest && self.name(id) == name;
        let name = if is_kept { name.to_owned() } else { self.check_name(name, Some(id))? };
        self.insert(id, name, avatar);
        if id == self.guest {
            self.guest = self.unused_id(GUEST);
        }
        Ok(())
    }

    /// Makes one player's games and progress count for another.
    pub fn merge(&mut self, id: &str, into: &str) {
        let into = self.person(into);
        if into.id != id
            && !into.is_guest
            && id != self.guest
            && let Some(player) = self.players.get_mut(id)
        {
            player.merged_into = Some(into.id);
        }
    }

    /// Hides a player. The games stay, and still count for the opponents.
    pub fn delete(&mut self, id: &str) {
        if id != self.guest
            && let Some(player) = self.players.get_mut(id)
        {
            player.deleted = true;
        }
    }

    /// Takes back a deletion or a merge. If the name has been given to another since, it gets a number.
    pub fn restore(&mut self, id: &str) {
        let name = numbered(self.name(id), |name| self.namesake(name, Some(id)).is_none());
        if let Some(player) = self.players.get_mut(id) {
            player.name = name;
            player.deleted = false;
            player.merged_into = None;
        }
    }

    pub fn set_experience(&mut self, id: &str, experience: Experience) {
        self.players.entry(id.to_owned()).or_default().first_rating = Some(experience.rating());
    }

    pub(super) fn guest_id(&self) -> &str {
        &self.guest
    }

    /// Follows merges. Two windows can merge two players into each other, and then both stay as they were.
    pub(super) fn resolve<'a>(&'a self, id: &'a str) -> &'a str {
        let mut current = id;
        for _ in 0..=self.players.len() {
            match self.players.get(current).and_then(|player| player.merged_into.as_deref()) {
                Some(next) if self.players.contains_key(next) => current = next,
                _ => return current,
            }
        }
        id
    }

    pub(super) fn name<'a>(&'a self, id: &'a str) -> &'a str {
        match self.players.get(id) {
            _ if id == self.guest => GUEST,
            Some(player) if !player.name.is_empty() => &player.name,
            _ => id,
        }
    }

    pub(super) fn avatar(&self, id: &str) -> Avatar {
        match self.players.get(id) {
            Some(player) if id != self.guest => Avatar::person(&player.picture, &player.colour),
            _ => Avatar::GUEST,
        }
    }

    pub(super) fn insert(&mut self, id: &str, name: String, avatar: Avatar) {
        let player = self.players.entry(id.to_owned()).or_default();
        player.name = name;
        avatar.picture().clone_into(&mut player.picture);
        avatar.colour_name().clone_into(&mut player.colour);
    }

    /// The id of whoever is called so, the guest included, other than `except`.
    pub(super) fn namesake(&self, name: &str, except: Option<&str>) -> Option<&str> {
        let name = folded(name);
        let mut others =
            self.listed().map(|(id, _)| id.as_str()).filter(|&id| Some(id) != except).chain([&*self.guest]);
        others.find(|id| folded(self.name(id)) == name)
    }

    fn listed(&self) -> impl Iterator<Item = (&String, &Player)> {
        self.players.iter().filter(|(id, player)| **id != self.guest && !player.deleted && self.resolve(id) == *id)
    }

    fn describe(&self, id: &str) -> Person {
        let was_merged = |(other, player): &(&String, &Player)| {
            player.merged_into.is_some() && *other != id && self.resolve(other) == id
        };
        Person {
            id: id.to_owned(),
            name: self.name(id).to_owned(),
            avatar: self.avatar(id),
            is_guest: id == self.guest,
            merged: self.players.iter().filter(was_merged).map(|(other, _)| other.clone()).collect(),
        }
    }

    fn check_name(&self, name: &str, owner: Option<&str>) -> Result<String, NameError> {
        let name = tidy(name);
        match name.chars().count() {
            0 => Err(NameError::Empty),
            length if length > LONGEST_NAME => Err(NameError::TooLong(length)),
            _ if let Some(other) = self.namesake(&name, owner) => {
                Err(NameError::Duplicate(self.name(other).to_owned()))
            }
            _ => Ok(name),
        }
    }

    fn unused_id(&self, name: &str) -> String {
        numbered(name, |id| self.players.keys().chain([&self.guest]).all(|used| folded(used) != folded(id)))
    }
}

/// The first of `Ann`, `Ann (2)`, `Ann (3)` and so on that is free.
fn numbered(name: &str, is_free: impl Fn(&str) -> bool) -> String {
    let mut candidates = std::iter::once(name.to_owned()).chain((2..).map(|number| format!("{name} ({number})")));
    candidates.find(|name| is_free(name)).expect("there are more numbers than players")
}
