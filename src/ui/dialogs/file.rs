//! Choosing a file: in the system's dialog, or where none can open, in a path box of our own.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use egui::{Context, Key, TextEdit, Ui};

use crate::app::{Job, Waker};
use crate::ui::theme::Colours;
use crate::ui::widgets::{dialog, primary};

/// Nobody cancels a dialog this fast, so one that ends sooner never opened.
const NEVER_OPENED: Duration = Duration::from_millis(400);

/// rfd answers a missing dialog as it does Cancel. Only its log tells them apart.
static DIALOG_FAILED: AtomicBool = AtomicBool::new(false);

struct FailureWatch;

impl log::Log for FailureWatch {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.level() == log::Level::Error && metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record<'_>) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("with zenity") {
            DIALOG_FAILED.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}

pub fn watch_for_failures() {
    if log::set_logger(&FailureWatch).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
}

/// Which file is wanted.
#[derive(Clone, Debug)]
pub struct FileAsk {
    pub title: &'static str,
    /// What the files are called, and their extensions. A saved file that has none gets the first.
    pub kind: (&'static str, &'static [&'static str]),
    /// The name to suggest, if the file is to be written.
    pub save_as: Option<String>,
}

pub enum Answer<T = PathBuf> {
    Waiting,
    Cancelled,
    Chosen(T),
}

pub struct FileDialog {
    ask: FileAsk,
    system: Option<(Job<Option<PathBuf>>, Instant)>,
    /// What a relative path starts from.
    base: PathBuf,
    typed: String,
    fault: Option<String>,
    /// A file that is there already, and is replaced if it is chosen again.
    warned_of: Option<PathBuf>,
}

impl FileDialog {
    /// With a `parent` window it asks the system, and without one it shows the path box. With a `sandbox`, that folder
    /// stands for both the home folder and the working one, so that tests touch neither.
    pub fn new(ask: FileAsk, parent: Option<&eframe::Frame>, sandbox: Option<PathBuf>, waker: &Waker) -> FileDialog {
        let (suggested, base) = (sandbox.clone().unwrap_or_else(home), sandbox.unwrap_or_default());
        let system = parent.map(|parent| (ask_the_system(&ask, parent, waker), Instant::now()));
        let typed = ask.save_as.as_ref().map_or_else(String::new, |name| suggested.join(name).display().to_string());
        FileDialog { ask, system, base, typed, fault: None, warned_of: None }
    }

    pub fn show(&mut self, ctx: &Context) -> Answer {
        if let Some((job, opened)) = &mut self.system {
            match job.poll() {
                Some(Some(path)) => {
                    let completed = self.with_extension(path.clone());
                    // The system asked about replacing the name that it saw, not the one with our extension.
                    if completed == path || !completed.exists() {
                        return Answer::Chosen(completed);
                    }
                    (self.system, self.typed) = (None, completed.display().to_string());
                    return self.submit();
                }
                Some(None) if DIALOG_FAILED.load(Ordering::Relaxed) || opened.elapsed() < NEVER_OPENED => {
                    self.system = None;
                }
                Some(None) => return Answer::Cancelled,
                None => {}
            }
        }
        let (answer, dismissed) = dialog(ctx, (self.ask.title, 480.0), self, FileDialog::body, FileDialog::footer);
        if dismissed && self.system.is_none() { Answer::Cancelled } else { answer }
    }

    fn body(ui: &mut Ui, this: &mut FileDialog) {
        if this.system.is_some() {
            ui.label("Choose the file in the system's dialog.");
            return;
        }
        let label = ui.label("Path of the file");
        let field =
            ui.add(TextEdit::singleline(&mut this.typed).desired_width(f32::INFINITY).margin(6)).labelled_by(label.id);
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        if field.changed() {
            (this.fault, this.warned_of) = (None, None);
        }
        if let Some(fault) = &this.fault {
            ui.colored_label(Colours::of(ui).bad, fault);
        }
    }

    fn footer(ui: &mut Ui, this: &mut FileDialog) -> Answer {
        if this.system.is_some() {
            if ui.button("Type a path instead").clicked() {
                this.system = None;
            }
            return Answer::Waiting;
        }
        let verb = match (&this.ask.save_as, &this.warned_of) {
            (None, _) => "Open",
            (Some(_), None) => "Save",
            (Some(_), Some(_)) => "Replace",
        };
        let submitted = ui.add(primary(ui, verb)).clicked();
        if ui.button("Cancel").clicked() {
            Answer::Cancelled
        } else if submitted || ui.input(|input| input.key_pressed(Key::Enter)) {
            this.submit()
        } else {
            Answer::Waiting
        }
    }

    fn submit(&mut self) -> Answer {
        let typed = self.base.join(typed_path(&self.typed));
        let path = self.with_extension(typed.clone());
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        self.fault = Some(match self.ask.save_as {
            _ if self.typed.trim().is_empty() => "Type the file's path.".to_owned(),
            _ if typed.is_dir() => format!("{} is a folder. Add the file's name.", typed.display()),
            None if !path.exists() => format!("There is no file {}.", path.display()),
            Some(_) if !folder.is_dir() => format!("There is no folder {}.", folder.display()),
            Some(_) if path.exists() && self.warned_of.as_ref() != Some(&path) => {
                format!("{} is there already.", self.warned_of.insert(path).display())
            }
            _ => return Answer::Chosen(path),
        });
        Answer::Waiting
    }

    fn with_extension(&self, path: PathBuf) -> PathBuf {
        let extensions = self.ask.kind.1;
        let is_known =
            path.extension().is_some_and(|own| extensions.iter().any(|known| own.eq_ignore_ascii_case(known)));
        match extensions.first() {
            Some(first) if self.ask.save_as.is_some() && !is_known => path.with_added_extension(first),
            _ => path,
        }
    }
}

/// The future is made here, on the UI thread, as macOS requires; only the wait for it is on another.
fn ask_the_system(ask: &FileAsk, parent: &eframe::Frame, waker: &Waker) -> Job<Option<PathBuf>> {
    DIALOG_FAILED.store(false, Ordering::Relaxed);
    let dialog = rfd::AsyncFileDialog::new().set_parent(parent).set_title(ask.title);
    let (kind, extensions) = ask.kind;
    let chosen: std::pin::Pin<Box<dyn Future<Output = _> + Send>> = match &ask.save_as {
        Some(name) => Box::pin(dialog.add_filter(kind, extensions).set_file_name(name).save_file()),
        // On macOS the filters are merged into one, in which `*` is just another extension.
        None if cfg!(target_os = "macos") => Box::pin(dialog.pick_file()),
        None => Box::pin(dialog.add_filter(kind, extensions).add_filter("All files", &["*"]).pick_file()),
    };
    Job::spawn(waker, |_| pollster::block_on(chosen).map(|file| file.path().to_owned()))
}

fn home() -> PathBuf {
    directories::UserDirs::new().map(|dirs| dirs.home_dir().to_owned()).unwrap_or_default()
}

/// A path as people type or paste it: perhaps in quotes, perhaps from `~`.
fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    let path = Path::new(text.strip_prefix("file://").unwrap_or(text));
    path.strip_prefix("~").map_or_else(|_| path.to_owned(), |rest| home().join(rest))
}
