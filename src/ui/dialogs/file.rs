//! Choosing a file: in the system's dialog, or in a path box of our own.

use std::path::{Path, PathBuf};

use egui::{Align2, Area, Context, Event, Frame, Id, Key, Order, TextEdit, Ui, vec2};
use percent_encoding::percent_decode_str;

use crate::app::{Job, Waker};
use crate::locale::{Describe, tr};
use crate::storage::folder_of;
use crate::ui::theme::Colours;
use crate::ui::widgets::{Answer, dialog, focus_by_default, primary};

/// Which file is wanted.
#[derive(Clone, Debug)]
pub struct FileAsk {
    pub title: &'static str,
    /// What the files are called, and their extensions. A saved file that has none gets the first.
    pub kind: (&'static str, &'static [&'static str]),
    /// The name to suggest, if the file is to be written.
    pub save_as: Option<String>,
}

enum Stage {
    System(Job<Option<PathBuf>>),
    /// The system's dialog was cancelled or is missing, which look alike on Linux.
    NothingChosen,
    Typing,
    /// The disk is asked about a path.
    Checking(Job<Result<PathBuf, PathError>>),
}

enum PathError {
    Empty,
    IsFolder(PathBuf),
    NoFile(PathBuf),
    NoFolder(PathBuf),
    /// The file is replaced if it is chosen again.
    Exists(PathBuf),
}

impl Describe for PathError {
    fn describe(&self) -> String {
        match self {
            PathError::Empty => tr!("file-path-empty").to_owned(),
            PathError::IsFolder(path) => tr!("file-path-is-folder", path = path.to_string_lossy()),
            PathError::NoFile(path) => tr!("file-path-no-file", path = path.to_string_lossy()),
            PathError::NoFolder(path) => tr!("file-path-no-folder", path = path.to_string_lossy()),
            PathError::Exists(path) => tr!("file-path-exists", path = path.to_string_lossy()),
        }
    }
}

/// Asks for one file, to open or to write.
pub struct FileDialog {
    ask: FileAsk,
    stage: Stage,
    /// What a relative path starts from.
    base: PathBuf,
    typed: String,
    error: Option<PathError>,
    waker: Waker,
}

impl FileDialog {
    /// With a `parent` window it asks the system, and without one it shows the path box. With a `sandbox`, that folder
    /// stands for both the home folder and the working one, so that tests touch neither.
    pub fn new(ask: FileAsk, parent: Option<&eframe::Frame>, sandbox: Option<PathBuf>, waker: &Waker) -> FileDialog {
        let (suggested, base) = (sandbox.clone().unwrap_or_else(home), sandbox.unwrap_or_default());
        let stage = parent.map_or(Stage::Typing, |parent| Stage::System(ask_the_system(&ask, parent, waker)));
        let typed = ask.save_as.as_ref().map_or_else(String::new, |name| suggested.join(name).display().to_string());
        FileDialog { ask, stage, base, typed, error: None, waker: waker.clone() }
    }

    /// Whether it keeps input from the rest of the window.
    pub fn is_modal(&self) -> bool {
        !matches!(self.stage, Stage::NothingChosen)
    }

    pub fn show(&mut self, ctx: &Context) -> Answer<PathBuf> {
        match &mut self.stage {
            Stage::System(job) => match job.poll() {
                Some(Some(path)) if self.ask.with_extension(&path) == path => return Answer::Chosen(path),
                // The system asked about replacing the name that it saw, not the one with our extension.
                Some(Some(path)) => {
                    self.typed = self.ask.with_extension(&path).display().to_string();
                    self.check(path);
                }
                Some(None) if cfg!(target_os = "linux") => {
                    self.stage = Stage::NothingChosen;
                    return Answer::Waiting;
                }
                Some(None) => return Answer::Cancelled,
                None => {}
            },
            Stage::Checking(job) => match job.poll() {
                Some(Ok(path)) => return Answer::Chosen(path),
                Some(Err(error)) => {
                    self.stage = Stage::Typing;
                    self.error = Some(error);
                }
                None => {}
            },
            Stage::NothingChosen => return self.offer_path_box(ctx),
            Stage::Typing => {}
        }
        let (cancelled, dismissed) = dialog(ctx, (self.ask.title, 480.0), self, FileDialog::body, FileDialog::footer);
        if cancelled || (dismissed && !matches!(self.stage, Stage::System(_))) {
            Answer::Cancelled
        } else {
            Answer::Waiting
        }
    }

    /// A note that is in nobody's way: whatever else the user does closes it.
    fn offer_path_box(&mut self, ctx: &Context) -> Answer<PathBuf> {
        let area =
            Area::new(Id::unique("no file")).order(Order::Foreground).anchor(Align2::CENTER_TOP, vec2(0.0, 56.0));
        let button = area
            .show(ctx, |ui| {
                let row = |ui: &mut Ui| {
                    ui.label(tr!("file-none-chosen"));
                    ui.button(tr!("file-type-a-path"))
                };
                Frame::window(ui.style()).inner_margin(10).show(ui, |ui| ui.horizontal(row).inner).inner
            })
            .inner;
        let is_action = |event: &Event| {
            matches!(
                event,
                Event::Key { pressed: true, repeat: false, .. } | Event::PointerButton { pressed: false, .. }
            )
        };
        if button.clicked() {
            self.stage = Stage::Typing;
        } else if ctx.input(|input| input.events.iter().any(is_action)) {
            return Answer::Cancelled;
        } else {
            button.request_focus();
        }
        Answer::Waiting
    }

    fn body(ui: &mut Ui, this: &mut FileDialog) {
        if let Stage::System(_) = this.stage {
            ui.label(tr!("file-use-system-dialog"));
            return;
        }
        let label = ui.label(tr!("file-path-label"));
        let field =
            ui.add(TextEdit::singleline(&mut this.typed).desired_width(f32::INFINITY).margin(6)).labelled_by(label.id);
        focus_by_default(&field);
        if field.changed() {
            this.stage = Stage::Typing;
            this.error = None;
        }
        if let Some(error) = &this.error {
            ui.colored_label(Colours::of(ui).bad, error.describe());
        }
    }

    /// Returns whether the dialog was cancelled.
    fn footer(ui: &mut Ui, this: &mut FileDialog) -> bool {
        if let Stage::System(_) = this.stage {
            if ui.button(tr!("file-type-a-path")).clicked() {
                this.stage = Stage::Typing;
            }
            return false;
        }
        let verb = match (&this.ask.save_as, &this.error) {
            (None, _) => tr!("common-open"),
            (Some(_), Some(PathError::Exists(_))) => tr!("file-replace"),
            (Some(_), _) => tr!("common-save"),
        };
        let submitted = ui.add(primary(ui, verb)).clicked() || ui.input(|input| input.key_pressed(Key::Enter));
        if submitted && this.typed.trim().is_empty() {
            this.error = Some(PathError::Empty);
        } else if submitted {
            this.check(this.base.join(typed_path(&this.typed)));
        }
        ui.button(tr!("common-cancel")).clicked()
    }

    fn check(&mut self, typed: PathBuf) {
        let (ask, may_replace) = (self.ask.clone(), matches!(self.error, Some(PathError::Exists(_))));
        self.stage = Stage::Checking(Job::spawn(&self.waker, move |_| ask.check(typed, may_replace)));
    }
}

impl FileAsk {
    /// It waits for the disk.
    fn check(&self, typed: PathBuf, may_replace: bool) -> Result<PathBuf, PathError> {
        let path = self.with_extension(&typed);
        let folder = folder_of(&path);
        match self.save_as {
            _ if typed.is_dir() => Err(PathError::IsFolder(typed)),
            None if !path.exists() => Err(PathError::NoFile(path)),
            Some(_) if !folder.is_dir() => Err(PathError::NoFolder(folder.to_owned())),
            Some(_) if path.exists() && !may_replace => Err(PathError::Exists(path)),
            _ => Ok(path),
        }
    }

    fn with_extension(&self, path: &Path) -> PathBuf {
        let extensions = self.kind.1;
        let is_known =
            path.extension().is_some_and(|own| extensions.iter().any(|known| own.eq_ignore_ascii_case(known)));
        match extensions.first() {
            Some(first) if self.save_as.is_some() && !is_known => path.with_added_extension(first),
            _ => path.to_owned(),
        }
    }
}

/// The future is made here, on the UI thread, as macOS requires; only the wait for it is on another.
fn ask_the_system(ask: &FileAsk, parent: &eframe::Frame, waker: &Waker) -> Job<Option<PathBuf>> {
    let dialog = rfd::AsyncFileDialog::new().set_parent(parent).set_title(ask.title);
    let (kind, extensions) = ask.kind;
    let chosen: std::pin::Pin<Box<dyn Future<Output = _> + Send>> = match &ask.save_as {
        Some(name) => Box::pin(dialog.add_filter(kind, extensions).set_file_name(name).save_file()),
        // On macOS the filters are merged into one, in which `*` is just another extension.
        None if cfg!(target_os = "macos") => Box::pin(dialog.pick_file()),
        None => Box::pin(dialog.add_filter(kind, extensions).add_filter(tr!("file-kind-all"), &["*"]).pick_file()),
    };
    Job::spawn(waker, |_| pollster::block_on(chosen).map(|file| file.path().to_owned()))
}

fn home() -> PathBuf {
    directories::UserDirs::new().map(|dirs| dirs.home_dir().to_owned()).unwrap_or_default()
}

/// A path as people type or paste it: perhaps in quotes, from `~`, or as a `file://` address.
fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    if let Some(address) = text.strip_prefix("file://") {
        let path = percent_decode_str(address.strip_prefix("localhost").unwrap_or(address)).decode_utf8_lossy();
        // Windows writes a drive as `file:///C:/`.
        return PathBuf::from(if cfg!(windows) { path.trim_start_matches('/') } else { &path });
    }
    let path = Path::new(text);
    path.strip_prefix("~").map_or_else(|_| path.to_owned(), |rest| home().join(rest))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_decoded_and_a_path_is_not() {
        for typed in
            ["file:///games/Zo%C3%AB%20100%25.pgn", "'file://localhost/games/Zoë 100%25.pgn'", "/games/Zoë 100%.pgn"]
        {
            assert_eq!(typed_path(typed), Path::new("/games/Zoë 100%.pgn"));
        }
        assert_eq!(typed_path("a%20b"), Path::new("a%20b"));
    }
}
