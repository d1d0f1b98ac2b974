//! The line drawings on buttons and cards.

use serde::Deserialize;

/// A small picture of an action or a thing. It is drawn in white, to be tinted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Icon {
    Again,
    Bin,
    Book,
    Bulb,
    Calendar,
    Chart,
    Comment,
    Cross,
    Cube,
    Dice,
    Dots,
    Equal,
    Eraser,
    Eye,
    First,
    Flag,
    Flip,
    Keyboard,
    Last,
    Left,
    Magnifier,
    Menu,
    Move,
    Pause,
    People,
    Play,
    Redo,
    Right,
    Skip,
    Star,
    Stopwatch,
    Tick,
    Trophy,
    Undo,
    Warning,
}

impl Icon {
    /// An SVG element in a box of 100.
    pub(super) fn element(self) -> String {
        let width = match self {
            Icon::Dots => 3.6,
            Icon::Tick | Icon::Cross => 3.0,
            _ => 2.0,
        };
        format!(
            r##"<path d="{}" transform="scale(4.1667)" fill="none" stroke="#fff" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/>"##,
            self.path()
        )
    }

    /// In a box of 24.
    fn path(self) -> &'static str {
        match self {
            Icon::Again => "M5.2 8.4A7.8 7.8 0 1 1 4.3 13.5M4.4 3.6v5h5",
            Icon::Bin => "M4.5 7h15M9.5 6.5V4h5v2.5M6.5 7.5l.9 12.5h9.2l.9-12.5M10.2 11v5.5M13.8 11v5.5",
            Icon::Book => "M12 7Q8 4 3 5v13q5-1 9 2 4-3 9-2V5q-5-1-9 2v13",
            Icon::Bulb => "M9 16.5q0-1.8-1.4-3.3a6 6 0 1 1 8.8 0Q15 14.7 15 16.5zM10 20.5h4",
            Icon::Calendar => {
                "M6 5.5h12q2 0 2 2v11q0 2-2 2H6q-2 0-2-2v-11q0-2 2-2zM4 10h16M8.5 3v4M15.5 3v4M8.5 14.5h2v2h-2z"
            }
            Icon::Chart => "M4 20v-7h4v7zM10 20V4h4v16zM16 20V9h4v11z",
            Icon::Comment => "M6 4.5h12q2.5 0 2.5 2.5v7q0 2.5-2.5 2.5h-7L6.5 20.5v-4H6q-2.5 0-2.5-2.5V7q0-2.5 2.5-2.5z",
            Icon::Cross => "M7.5 7.5l9 9M16.5 7.5l-9 9",
            Icon::Cube => "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
            Icon::Dice => {
                "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01"
            }
            Icon::Dots => "M5 12h.01M12 12h.01M19 12h.01",
            Icon::Equal => "M12 3a9 9 0 1 0 .01 0zM8.5 10h7M8.5 14h7",
            Icon::Eraser => "M14 4l7 7-9 9H7.5L3.5 16V14.5zM9 9l7 7M12 20h9",
            Icon::Eye => "M2.5 12Q6.5 5.5 12 5.5t9.5 6.5q-4 6.5-9.5 6.5T2.5 12zM12 9.4a2.6 2.6 0 1 0 .01 0z",
            Icon::First => "M6.5 6v12M17.5 6l-6 6 6 6",
            Icon::Flag => "M5.5 21V4.5q3.5-2 7 0t7 0V14q-3.5 2-7 0t-7 0",
            Icon::Flip => "M8.5 20V4.5L4 9M15.5 4v15.5L20 15",
            Icon::Keyboard => {
                "M4.5 6h15q2 0 2 2v8q0 2-2 2h-15q-2 0-2-2V8q0-2 2-2zM7 10h.01M10.3 10h.01M13.7 10h.01M17 10h.01M8 14.3h8"
            }
            Icon::Last => "M17.5 6v12M6.5 6l6 6-6 6",
            Icon::Left => "M15 5l-7 7 7 7",
            Icon::Magnifier => "M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5l5 5",
            Icon::Menu => "M4 6h16M4 12h16M4 18h16",
            Icon::Move => {
                "M12 3v18M3 12h18M9.5 5.5 12 3l2.5 2.5M9.5 18.5 12 21l2.5-2.5M5.5 9.5 3 12l2.5 2.5M18.5 9.5 21 12l-2.5 2.5"
            }
            Icon::Pause => "M7 5h2.5v14H7zM14.5 5H17v14h-2.5z",
            Icon::People => "M9 4.5a3.4 3.4 0 1 0 .01 0zM3 20q0-5.5 6-5.5t6 5.5M16 5a3.2 3.2 0 0 1 0 6M18 15q3 1 3 5",
            Icon::Play => "M7.5 4.5v15L19.5 12z",
            Icon::Redo => "M15 4l5 5-5 5M19.5 9H9.5a5.5 5.5 0 0 0 0 11H13",
            Icon::Right => "M9 5l7 7-7 7",
            Icon::Skip => "M5.5 6l6 6-6 6M13 6l6 6-6 6",
            Icon::Star => "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1L7.6 14 3 9.6l6.3-.8z",
            Icon::Stopwatch => "M12 6a7.5 7.5 0 1 0 .01 0zM12 9.5v4l2.8 1.7M9.5 2.5h5M12 3v3",
            Icon::Tick => "M6.5 12.5l4 4 7-8.5",
            Icon::Trophy => "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5q0 5 4.3 5.5M17 6h3.5q0 5-4.3 5.5M12 14v6M8 20h8",
            Icon::Undo => "M9 4 4 9l5 5M4.5 9h10a5.5 5.5 0 0 1 0 11H11",
            Icon::Warning => "M12 4l9.5 16h-19zM12 10v4.5M12 17.2h.01",
        }
    }
}
