//! The window's language: the user's choice or else the system's, if a font can show it.

use egui::{ComboBox, Context, FontId, Ui};

use super::banners::Banners;
use crate::app::Settings;
use crate::locale::{self, Language, tr};
use crate::storage::{self, Folders};

/// Keeps the UI thread's language in step with the settings.
pub struct WindowLanguage {
    system: Language,
    /// The choice last followed, whose script has been looked for in the fonts. None before the first frame.
    checked: Option<Option<String>>,
    errors: Vec<String>,
}

impl WindowLanguage {
    /// Sets the language before anything is said. Tests do not follow the system.
    pub fn start(folders: &Folders, follows_system: bool) -> WindowLanguage {
        let errors = storage::load_translations(folders);
        let locales: Vec<String> = if follows_system { sys_locale::get_locales().collect() } else { Vec::new() };
        if let Some(first) = locales.first() {
            locale::use_region_of(first);
        }
        let mut language = WindowLanguage { system: Language::negotiate(&locales), checked: None, errors: Vec::new() };
        language.wanted(&Settings::peek(folders)).make_current();
        language.errors = errors.iter().map(ToString::to_string).collect();
        language
    }

    fn wanted(&self, settings: &Settings) -> Language {
        settings.language.as_ref().map_or(self.system, |tag| Language::negotiate([tag]))
    }

    /// Call it in each frame before anything is drawn, since egui has no fonts outside one.
    pub fn follow(&mut self, ctx: &Context, settings: &Settings, banners: &mut Banners) {
        if self.checked.as_ref() == Some(&settings.language) {
            return;
        }
        self.checked = Some(settings.language.clone());
        let wanted = self.wanted(settings);
        if has_font(ctx, wanted) {
            wanted.make_current();
        } else {
            Language::english().make_current();
            banners.error(tr!("language-no-font", language = wanted.english_name()));
        }
        for error in self.errors.drain(..) {
            banners.error(error);
        }
    }
}

fn has_font(ctx: &Context, language: Language) -> bool {
    ctx.fonts_mut(|fonts| fonts.has_glyphs(&FontId::proportional(14.0), language.name()))
}

/// A list of the languages, each under its own name.
pub fn chooser(ui: &mut Ui, settings: &mut Settings) {
    let name = |ctx: &Context, language: Language| {
        if has_font(ctx, language) { language.name() } else { language.english_name() }
    };
    let chosen = settings.language.as_ref().map(|tag| name(ui, Language::negotiate([tag])));
    let list = ComboBox::from_id_salt("language").width(220.0).height(320.0);
    let shown = list.selected_text(chosen.unwrap_or(tr!("language-of-system"))).show_ui(ui, |ui| {
        ui.selectable_value(&mut settings.language, None, tr!("language-of-system"));
        for language in Language::all() {
            let name = name(ui, language);
            ui.selectable_value(&mut settings.language, Some(language.tag()), name);
        }
    });
    shown.response.accessible_name(tr!("language-heading"));
    if Language::current() != Language::english() {
        ui.weak(tr!("language-made-by"));
    }
}
