//! Keeps quick input apart. egui merges all that arrives within one frame, so on a slow display a second click, or
//! the letters after an Enter, would be lost.

use std::collections::VecDeque;

use egui::{Context, Event, Key, RawInput};

#[derive(Debug, Default)]
pub struct InputQueue {
    waiting: VecDeque<Event>,
}

impl InputQueue {
    /// Leaves this frame the events up to the first that completes something, and keeps the rest for the next.
    pub fn pace(&mut self, ctx: &Context, input: &mut RawInput) {
        self.waiting.extend(input.events.drain(..));
        let count = self.waiting.iter().position(completes_something).map_or(self.waiting.len(), |last| last + 1);
        input.events.extend(self.waiting.drain(..count));
        if !self.waiting.is_empty() {
            ctx.request_repaint();
        }
    }
}

fn completes_something(event: &Event) -> bool {
    match event {
        Event::PointerButton { .. } | Event::Paste(_) | Event::Copy => true,
        Event::Key { key, pressed: true, repeat: false, modifiers, .. } => {
            modifiers.command || key.name().len() > 1 && !matches!(key, Key::Minus | Key::Colon | Key::Comma)
        }
        _ => false,
    }
}
