//! Turns what widgets change into edits that can be undone.

use crate::app::editor::{Draft, EditorController, UndoGroup};

/// Lets widgets work on a copy of the draft, and makes an edit of whatever they change.
pub fn change(editor: &mut EditorController, widgets: impl FnOnce(&mut Draft)) {
    change_in(editor, None, widgets);
}

pub fn change_in(editor: &mut EditorController, group: Option<UndoGroup>, widgets: impl FnOnce(&mut Draft)) {
    let mut changed = editor.draft().clone();
    widgets(&mut changed);
    if changed != *editor.draft() {
        editor.edit_in(group, |draft| *draft = changed);
    }
}
