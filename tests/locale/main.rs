//! The catalogues, and the words that are chosen from them.

mod catalogues;
mod languages;
mod reasons;
mod syntax;
