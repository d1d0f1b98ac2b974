//! Every command of the menu, with its name and keys. The menu, the keyboard and the shortcuts sheet read this table.

use egui::{Context, Event, Key, KeyboardShortcut, ModifierNames, Modifiers};

use super::widgets::Choice;
use crate::app::Settings;
use crate::locale::tr;
use crate::record::GameKind;
use crate::scene::Icon;

/// Something that the menu or a shortcut can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    NewGame,
    Open,
    Save,
    SaveAs,
    ExportPgn,
    ExportPdf,
    ExportSvg,
    ExportPng,
    Quit,
    Undo,
    Redo,
    CopyPosition,
    CopyPgn,
    Paste,
    EditPosition,
    Settings,
    Hint,
    Pause,
    Step,
    OfferDraw,
    Resign,
    Rematch,
    Seats,
    RevealRacks,
    Analyse,
    Review,
    PlayFromHere,
    Comment,
    Promote,
    DeleteLine,
    Back,
    Forward,
    First,
    Last,
    RollLeft,
    RollRight,
    TurnBoard,
    SwapViews,
    Threats,
    Coach,
    Tracker,
    Mute,
    Larger,
    Smaller,
    Rules,
    Lessons,
    Shortcuts,
    About,
}

use Command::*;

/// A part of the main menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    File,
    Edit,
    Game,
    View,
    Help,
}

impl Menu {
    pub const ALL: [Menu; 5] = [Menu::File, Menu::Edit, Menu::Game, Menu::View, Menu::Help];

    pub fn label(self) -> &'static str {
        match self {
            Menu::File => tr!("menu-file"),
            Menu::Edit => tr!("menu-edit"),
            Menu::Game => tr!("menu-game"),
            Menu::View => tr!("menu-view"),
            Menu::Help => tr!("menu-help"),
        }
    }

    /// Its commands, in the groups that lines divide.
    pub fn groups(self) -> &'static [&'static [Command]] {
        match self {
            Menu::File => &[&[NewGame, Open], &[Save, SaveAs], &[ExportPgn, ExportPdf, ExportSvg, ExportPng], &[Quit]],
            Menu::Edit => &[
                &[Undo, Redo],
                &[CopyPosition, CopyPgn, Paste, EditPosition],
                &[Comment, Promote, DeleteLine],
                &[Settings],
            ],
            Menu::Game => &[
                &[Hint, Pause, Step],
                &[Back, Forward, First, Last, PlayFromHere],
                &[OfferDraw, Resign, Rematch],
                &[Seats, RevealRacks, Analyse, Review],
            ],
            Menu::View => {
                &[&[RollLeft, RollRight, TurnBoard, SwapViews], &[Threats, Coach, Tracker], &[Larger, Smaller, Mute]]
            }
            Menu::Help => &[&[Rules, Lessons], &[Shortcuts, About]],
        }
    }
}

const COMMAND_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

impl Command {
    pub fn all() -> impl Iterator<Item = Command> {
        Menu::ALL.into_iter().flat_map(Menu::groups).flat_map(|group| group.iter().copied())
    }

    pub fn label(self) -> &'static str {
        match self {
            NewGame => tr!("command-new-game"),
            Open => tr!("command-open"),
            Save => tr!("common-save"),
            SaveAs => tr!("command-save-as"),
            ExportPgn => tr!("command-export-pgn"),
            ExportPdf => tr!("command-export-pdf"),
            ExportSvg => tr!("command-export-svg"),
            ExportPng => tr!("command-export-png"),
            Quit => tr!("command-quit"),
            Undo => tr!("common-undo"),
            Redo => tr!("command-redo"),
            CopyPosition => tr!("command-copy-position"),
            CopyPgn => tr!("command-copy-pgn"),
            Paste => tr!("command-paste"),
            EditPosition => tr!("command-edit-position"),
            Settings => tr!("command-settings"),
            Hint => tr!("common-hint"),
            Pause => tr!("command-pause"),
            Step => tr!("command-step"),
            OfferDraw => tr!("command-offer-draw"),
            Resign => tr!("command-resign"),
            Rematch => tr!("command-rematch"),
            Seats => tr!("command-seats"),
            RevealRacks => tr!("command-reveal-racks"),
            Analyse => tr!("command-analyse"),
            Review => tr!("command-review"),
            PlayFromHere => tr!("command-play-from-here"),
            Comment => tr!("command-comment"),
            Promote => tr!("command-promote"),
            DeleteLine => tr!("command-delete-line"),
            Back => tr!("command-back"),
            Forward => tr!("command-forward"),
            First => tr!("command-first"),
            Last => tr!("command-last"),
            RollLeft => tr!("command-roll-left"),
            RollRight => tr!("command-roll-right"),
            TurnBoard => tr!("command-turn-board"),
            SwapViews => tr!("command-swap-views"),
            Threats => tr!("command-threats"),
            Coach => tr!("command-coach"),
            Tracker => tr!("command-tracker"),
            Mute => tr!("command-mute"),
            Larger => tr!("command-larger"),
            Smaller => tr!("command-smaller"),
            Rules => tr!("command-rules"),
            Lessons => tr!("command-lessons"),
            Shortcuts => tr!("command-shortcuts"),
            About => tr!("command-about"),
        }
    }

    /// A button with its icon.
    pub fn button(self, text: &str) -> Choice<'_, Command> {
        Choice::new(text, self).icon(self.icon())
    }

    /// For its button.
    pub fn icon(self) -> Option<Icon> {
        Some(match self {
            Undo => Icon::Undo,
            Redo => Icon::Redo,
            Hint => Icon::Bulb,
            Pause => Icon::Pause,
            OfferDraw => Icon::Equal,
            Resign => Icon::Flag,
            Rematch => Icon::Again,
            Analyse | Review => Icon::Magnifier,
            PlayFromHere => Icon::Play,
            Comment => Icon::Comment,
            Back | RollLeft => Icon::Left,
            Forward | RollRight | Step => Icon::Right,
            First => Icon::First,
            Last => Icon::Last,
            TurnBoard => Icon::Flip,
            SwapViews => Icon::Cube,
            Threats => Icon::Warning,
            _ => return None,
        })
    }

    /// Whether this game has such a thing at all.
    pub fn suits(self, game: GameKind) -> bool {
        match self {
            ExportPgn | CopyPgn | OfferDraw | Resign | Threats | Coach => game == GameKind::CuChess,
            RevealRacks | Tracker => game == GameKind::CuBar,
            _ => true,
        }
    }

    /// The first is the one that the menu shows. None is a bare letter, since letters start the move box.
    fn shortcuts(self) -> impl Iterator<Item = KeyboardShortcut> {
        self.keys().iter().map(|&(modifiers, key)| KeyboardShortcut::new(modifiers, key))
    }

    /// Its shortcuts as this platform and the current language write them.
    pub fn keys_in_words(self, ctx: &Context) -> impl Iterator<Item = String> {
        self.shortcuts().map(|shortcut| shortcut_in_words(ctx, shortcut))
    }

    /// The setting that this turns on and off, if that is all that it does.
    pub fn switch(self, settings: &mut Settings) -> Option<&mut bool> {
        match self {
            SwapViews => Some(&mut settings.solid_is_main),
            Threats => Some(&mut settings.threats),
            Coach => Some(&mut settings.coach),
            Tracker => Some(&mut settings.tracker),
            Mute => Some(&mut settings.muted),
            _ => None,
        }
    }

    /// The commands whose keys were pressed in this frame, in order. Keys that a text box or the board uses
    /// are left to whichever has the focus.
    pub fn pressed(ctx: &Context, arrows_are_taken: bool) -> Vec<Command> {
        let typing = ctx.text_edit_focused();
        let owner = |modifiers: Modifiers, key: Key| {
            let fits = |shortcut: &KeyboardShortcut| {
                // Some layouts need Shift for a sign, so Shift counts only with letters.
                let is_letter = key.name().len() == 1;
                shortcut.logical_key == key
                    && if is_letter {
                        modifiers.matches_exact(shortcut.modifiers)
                    } else {
                        modifiers.matches_logically(shortcut.modifiers)
                    }
            };
            let command = Command::all().find(|command| command.shortcuts().any(|shortcut| fits(&shortcut)))?;
            let edits_text =
                matches!(command, Undo | Redo | Back | Forward | First | Last | RollLeft | RollRight | CopyPosition);
            let walks = arrows_are_taken && matches!(command, Back | Forward);
            (!(typing && edits_text || walks || command == Paste)).then_some(command)
        };
        let mut commands = Vec::new();
        ctx.input_mut(|input| {
            let shift = input.modifiers.shift;
            input.events.retain(|event| {
                let command = match event {
                    Event::Key { key, pressed: true, modifiers, .. } => owner(*modifiers, *key),
                    Event::Copy if !typing => Some(if shift { CopyPgn } else { CopyPosition }),
                    _ => None,
                };
                commands.extend(command);
                command.is_none()
            });
        });
        if !commands.is_empty() {
            ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        commands
    }

    fn keys(self) -> &'static [(Modifiers, Key)] {
        const COMMAND: Modifiers = Modifiers::COMMAND;
        const NONE: Modifiers = Modifiers::NONE;
        match self {
            NewGame => &[(COMMAND, Key::N)],
            Open => &[(COMMAND, Key::O)],
            Save => &[(COMMAND, Key::S)],
            SaveAs => &[(COMMAND_SHIFT, Key::S)],
            Quit => &[(COMMAND, Key::Q)],
            Undo => &[(COMMAND, Key::Z)],
            Redo => &[(COMMAND_SHIFT, Key::Z), (COMMAND, Key::Y)],
            // The window system turns the next three's keys into events of their own.
            CopyPosition => &[(COMMAND, Key::C)],
            CopyPgn => &[(COMMAND_SHIFT, Key::C)],
            Paste => &[(COMMAND, Key::V)],
            EditPosition => &[(COMMAND, Key::E)],
            Settings => &[(COMMAND, Key::Comma)],
            Hint => &[(NONE, Key::F2)],
            Pause => &[(COMMAND, Key::P)],
            Step => &[(COMMAND, Key::Period)],
            Rematch => &[(COMMAND, Key::R)],
            Analyse => &[(COMMAND, Key::L)],
            Comment => &[(COMMAND, Key::D)],
            Back => &[(NONE, Key::ArrowLeft)],
            Forward => &[(NONE, Key::ArrowRight)],
            First => &[(NONE, Key::Home)],
            Last => &[(NONE, Key::End)],
            RollLeft => &[(NONE, Key::OpenBracket), (NONE, Key::PageUp)],
            RollRight => &[(NONE, Key::CloseBracket), (NONE, Key::PageDown)],
            TurnBoard => &[(COMMAND, Key::F)],
            SwapViews => &[(COMMAND, Key::B)],
            Threats => &[(COMMAND, Key::T)],
            Tracker => &[(COMMAND, Key::K)],
            Mute => &[(NONE, Key::F8)],
            Larger => &[(COMMAND, Key::Plus), (COMMAND, Key::Equals)],
            Smaller => &[(COMMAND, Key::Minus)],
            Shortcuts => &[(NONE, Key::F1)],
            ExportPgn | ExportPdf | ExportSvg | ExportPng | OfferDraw | Resign | Seats | RevealRacks | Review
            | PlayFromHere | Promote | DeleteLine | Coach | Rules | Lessons | About => &[],
        }
    }
}

fn shortcut_in_words(ctx: &Context, shortcut: KeyboardShortcut) -> String {
    // A Mac's symbols are the same in every language.
    if ctx.format_modifiers(Modifiers::SHIFT) == ModifierNames::SYMBOLS.shift {
        return ctx.format_shortcut(&shortcut);
    }
    let names = ModifierNames {
        alt: tr!("key-alt"),
        ctrl: tr!("key-ctrl"),
        shift: tr!("key-shift"),
        mac_cmd: tr!("key-command"),
        mac_alt: tr!("key-option"),
        ..ModifierNames::NAMES
    };
    let modifiers = names.format(&shortcut.modifiers, ctx.os().is_mac());
    let key = match shortcut.logical_key {
        Key::ArrowLeft => tr!("key-left"),
        Key::ArrowRight => tr!("key-right"),
        Key::Home => tr!("key-home"),
        Key::End => tr!("key-end"),
        Key::PageUp => tr!("key-page-up"),
        Key::PageDown => tr!("key-page-down"),
        Key::Minus => tr!("key-minus"),
        other => other.symbol_or_name(),
    };
    if modifiers.is_empty() { key.to_owned() } else { [&modifiers, key].join(names.concat) }
}
