//! The words of the lessons and the rules, which stand in `lessons.ftl` and `rules.ftl` of each language.

use std::fmt::Display;

use crate::locale;

/// One message of a course or a rule. Its id is made once, and its words are looked up when they are shown.
#[derive(Clone, Debug, Default)]
pub struct LessonText {
    id: String,
}

impl LessonText {
    /// `owner` is the start of the id, as in `lesson-board-twins`.
    pub(super) fn new(owner: &str, field: impl Display) -> LessonText {
        LessonText { id: format!("{owner}-{field}") }
    }

    /// None unless its author has written it.
    pub(super) fn optional(owner: &str, field: impl Display) -> Option<LessonText> {
        let text = LessonText::new(owner, field);
        locale::in_english(|| locale::lookup(&text.id)).is_some().then_some(text)
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// In the current language. A test finds any that is missing.
    pub fn get(&self) -> &'static str {
        locale::lookup(&self.id).unwrap_or_default()
    }
}
