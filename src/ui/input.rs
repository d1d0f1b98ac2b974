//! Keeps quick input apart. egui merges all that arrives within one frame, so on a slow display a second click, or
//! the letters after an Enter, would be lost.

use std::collections::VecDeque;

use egui::{Context, Event, Key, RawInput};

/// Input that has come and has not been given to a frame.
#[derive(Debug, Default)]
pub struct InputQueue {
    waiting: VecDeque<Event>,
    /// How many events were given out that no frame has used. While the window is hidden, they come back first.
    unused: usize,
}

impl InputQueue {
    /// Leaves this frame the events up to the first that completes something, and keeps the rest for the next.
    pub fn pace(&mut self, input: &mut RawInput) {
        self.waiting.extend(input.events.drain(self.unused.min(input.events.len())..).map(with_digit_by_place));
        if input.events.is_empty() {
            let count = self.waiting.iter().position(completes_something).map_or(self.waiting.len(), |last| last + 1);
            input.events.extend(self.waiting.drain(..count));
        }
        self.unused = input.events.len();
    }

    /// A frame is using the events. A held Enter or Space presses only once, or it would uncover the next player's rack.
    pub fn begin_pass(&mut self, ctx: &Context) {
        self.unused = 0;
        if !self.waiting.is_empty() {
            ctx.request_repaint();
        }
        if !ctx.text_edit_focused() {
            let is_held =
                |event: &Event| matches!(event, Event::Key { key: Key::Enter | Key::Space, repeat: true, .. });
            ctx.input_mut(|input| input.events.retain(|event| !is_held(event)));
        }
    }
}

/// The keys 0 to 4 are for CuBar's rack. On AZERTY they type other characters, so they count by their place.
fn with_digit_by_place(mut event: Event) -> Event {
    if let Event::Key {
        key,
        physical_key: Some(digit @ (Key::Num0 | Key::Num1 | Key::Num2 | Key::Num3 | Key::Num4)),
        modifiers,
        ..
    } = &mut event
        && !modifiers.command
    {
        *key = *digit;
    }
    event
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
