//! Every command of the menu, with its name and keys. The menu, the keyboard and the shortcuts sheet read this table.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use crate::app::Settings;
use crate::record::GameKind;

/// Something that the menu or a shortcut can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// Each menu's name and its groups of commands.
pub const MENUS: [(&str, &[&[Command]]); 5] = [
    ("File", &[&[NewGame, Open], &[Save, SaveAs], &[ExportPgn, ExportPdf, ExportSvg, ExportPng], &[Quit]]),
    (
        "Edit",
        &[&[Undo, Redo], &[CopyPosition, CopyPgn, Paste, EditPosition], &[Comment, Promote, DeleteLine], &[Settings]],
    ),
    (
        "Game",
        &[
            &[Hint, Pause, Step],
            &[Back, Forward, First, Last, PlayFromHere],
            &[OfferDraw, Resign, Rematch],
            &[Seats, RevealRacks, Analyse, Review],
        ],
    ),
    ("View", &[&[RollLeft, RollRight, TurnBoard, SwapViews], &[Threats, Coach, Tracker], &[Larger, Smaller, Mute]]),
    ("Help", &[&[Rules, Lessons], &[Shortcuts, About]]),
];

const COMMAND_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

impl Command {
    pub fn all() -> impl Iterator<Item = Command> {
        MENUS.into_iter().flat_map(|(_, groups)| groups).flat_map(|group| group.iter().copied())
    }

    pub fn label(self) -> &'static str {
        self.entry().0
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
        self.entry().1.iter().map(|&(modifiers, key)| KeyboardShortcut::new(modifiers, key))
    }

    /// Its shortcuts as this platform writes them, with a sign in place of a sign's name.
    pub fn keys_in_words(self, ctx: &Context) -> impl Iterator<Item = String> {
        self.shortcuts().map(|keys| {
            let (text, sign) = (ctx.format_shortcut(&keys), keys.logical_key.symbol_or_name());
            if sign.is_ascii() { text.replace(keys.logical_key.name(), sign) } else { text }
        })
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
                command.map(|command| commands.push(command)).is_none()
            });
        });
        if !commands.is_empty() {
            ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        commands
    }

    fn entry(self) -> (&'static str, &'static [(Modifiers, Key)]) {
        const COMMAND: Modifiers = Modifiers::COMMAND;
        const NONE: Modifiers = Modifiers::NONE;
        match self {
            NewGame => ("New game…", &[(COMMAND, Key::N)]),
            Open => ("Open…", &[(COMMAND, Key::O)]),
            Save => ("Save", &[(COMMAND, Key::S)]),
            SaveAs => ("Save as…", &[(COMMAND_SHIFT, Key::S)]),
            ExportPgn => ("Export PGN…", &[]),
            ExportPdf => ("Export the game as PDF…", &[]),
            ExportSvg => ("Export diagram as SVG…", &[]),
            ExportPng => ("Export diagram as PNG…", &[]),
            Quit => ("Quit", &[(COMMAND, Key::Q)]),
            Undo => ("Undo", &[(COMMAND, Key::Z)]),
            Redo => ("Redo", &[(COMMAND_SHIFT, Key::Z), (COMMAND, Key::Y)]),
            // The window system turns the next three's keys into events of their own.
            CopyPosition => ("Copy position", &[(COMMAND, Key::C)]),
            CopyPgn => ("Copy PGN", &[(COMMAND_SHIFT, Key::C)]),
            Paste => ("Paste a game or position", &[(COMMAND, Key::V)]),
            EditPosition => ("Edit this position", &[(COMMAND, Key::E)]),
            Settings => ("Settings…", &[(COMMAND, Key::Comma)]),
            Hint => ("Hint", &[(NONE, Key::F2)]),
            Pause => ("Pause", &[(COMMAND, Key::P)]),
            Step => ("Let the computer make one move", &[(COMMAND, Key::Period)]),
            OfferDraw => ("Offer a draw", &[]),
            Resign => ("Resign…", &[]),
            Rematch => ("Rematch", &[(COMMAND, Key::R)]),
            Seats => ("Change seats…", &[]),
            RevealRacks => ("Show all racks…", &[]),
            Analyse => ("Analyse", &[(COMMAND, Key::L)]),
            Review => ("Review the game", &[]),
            PlayFromHere => ("Play from here", &[]),
            Comment => ("Comment on this move…", &[(COMMAND, Key::D)]),
            Promote => ("Promote variation", &[]),
            DeleteLine => ("Delete from here", &[]),
            Back => ("Previous move", &[(NONE, Key::ArrowLeft)]),
            Forward => ("Next move", &[(NONE, Key::ArrowRight)]),
            First => ("Start of the game", &[(NONE, Key::Home)]),
            Last => ("Latest move", &[(NONE, Key::End)]),
            RollLeft => ("Slide the net left", &[(NONE, Key::OpenBracket), (NONE, Key::PageUp)]),
            RollRight => ("Slide the net right", &[(NONE, Key::CloseBracket), (NONE, Key::PageDown)]),
            TurnBoard => ("Flip the board", &[(COMMAND, Key::F)]),
            SwapViews => ("Swap the net and the solid", &[(COMMAND, Key::B)]),
            Threats => ("Show threats", &[(COMMAND, Key::T)]),
            Coach => ("Coach: warn before a bad move", &[]),
            Tracker => ("Show the peg tracker", &[(COMMAND, Key::K)]),
            Mute => ("Mute", &[(NONE, Key::F8)]),
            Larger => ("Larger", &[(COMMAND, Key::Plus), (COMMAND, Key::Equals)]),
            Smaller => ("Smaller", &[(COMMAND, Key::Minus)]),
            Rules => ("Rules of the game", &[]),
            Lessons => ("Lessons", &[]),
            Shortcuts => ("Keys and mouse", &[(NONE, Key::F1)]),
            About => ("About Culica", &[]),
        }
    }
}
