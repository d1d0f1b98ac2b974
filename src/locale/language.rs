//! The languages that there are, and the one that this thread speaks.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, OnceLock, PoisonError, RwLock};

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use include_dir::{Dir, include_dir};
use unic_langid::LanguageIdentifier;

use super::catalogue::{Catalogue, CatalogueFile, Transform};
use super::formats::Formats;
use super::{pseudo, tr};

const ENGLISH_TAG: &str = "en";

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

static SHIPPED: LazyLock<Vec<Language>> = LazyLock::new(shipped_languages);
static ALL: LazyLock<RwLock<Vec<Language>>> = LazyLock::new(|| RwLock::new(SHIPPED.clone()));
static ENGLISH: LazyLock<Language> =
    LazyLock::new(|| *SHIPPED.iter().find(|shipped| shipped.tag() == ENGLISH_TAG).expect("English is shipped"));

thread_local! {
    static CURRENT: Cell<Option<Language>> = const { Cell::new(None) };
}

/// A language's files, which are parsed when it is first used.
struct Translation {
    tag: LanguageIdentifier,
    files: Vec<CatalogueFile>,
    transform: Option<Transform>,
    catalogue: Arc<OnceLock<Catalogue>>,
    formats: OnceLock<Formats>,
}

impl Translation {
    fn new(tag: LanguageIdentifier, files: Vec<CatalogueFile>) -> Translation {
        Translation { tag, files, transform: None, catalogue: Arc::default(), formats: OnceLock::new() }
    }
}

fn shipped_languages() -> Vec<Language> {
    let file = |file: &'static include_dir::File| {
        let name = file.path().file_name()?.to_str()?.to_owned();
        Some(CatalogueFile { name, text: Cow::Borrowed(file.contents_utf8()?) })
    };
    let translation = |folder: &'static Dir| {
        let tag = folder.path().to_str()?.parse().ok()?;
        Some(Translation::new(tag, folder.files().filter_map(file).collect()))
    };
    FILES.dirs().filter_map(translation).map(Language::register).collect()
}

/// A language that has a catalogue.
#[derive(Clone, Copy)]
pub struct Language(&'static Translation);

impl Language {
    pub fn all() -> impl Iterator<Item = Language> {
        ALL.read().unwrap_or_else(PoisonError::into_inner).clone().into_iter()
    }

    /// Adds a language, or lays these files over those of a shipped one, for as long as the program runs.
    pub fn add(tag: LanguageIdentifier, files: Vec<CatalogueFile>) {
        let shipped = SHIPPED.iter().map(|language| language.0).filter(|shipped| shipped.tag == tag);
        let files = shipped.flat_map(|shipped| shipped.files.clone()).chain(files).collect();
        let mut all = ALL.write().unwrap_or_else(PoisonError::into_inner);
        all.retain(|language| language.0.tag != tag);
        all.push(Language::register(Translation::new(tag, files)));
        all.sort_by_key(|language| language.tag());
    }

    pub fn english() -> Language {
        *ENGLISH
    }

    /// English with accents and 40% longer, which shows up text that is not translated or has no room.
    pub fn pseudo() -> Language {
        static PSEUDO: LazyLock<Language> = LazyLock::new(|| {
            let english =
                Translation::new(pseudo::TAG.parse().expect("a valid tag"), Language::english().0.files.clone());
            Language::register(Translation { transform: Some(pseudo::transform), ..english })
        });
        *PSEUDO
    }

    /// The language that best serves someone who reads these, given in order of preference. It may be English.
    pub fn negotiate(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Language {
        let wanted: Vec<LanguageIdentifier> = tags.into_iter().filter_map(|tag| tag.as_ref().parse().ok()).collect();
        if wanted.first().is_some_and(|tag| *tag == pseudo::TAG) {
            return Language::pseudo();
        }
        let all: Vec<Language> = Language::all().collect();
        let best = negotiate_languages(&wanted, &all, None, NegotiationStrategy::Matching);
        best.first().map_or_else(Language::english, |language| **language)
    }

    pub fn current() -> Language {
        CURRENT.get().unwrap_or_else(Language::english)
    }

    /// Makes it this thread's language from now on.
    pub fn make_current(self) {
        CURRENT.set(Some(self));
    }

    /// Makes it this thread's language while `work` runs.
    pub fn scope<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(Some(self));
        let result = work();
        CURRENT.set(before);
        result
    }

    /// As in `de` and `zh-CN`.
    pub fn tag(self) -> String {
        self.0.tag.to_string()
    }

    /// Its name for itself.
    pub fn name(self) -> &'static str {
        self.scope(|| tr!("language-name"))
    }

    pub fn english_name(self) -> &'static str {
        self.scope(|| tr!("language-name-in-english"))
    }

    pub fn catalogue(self) -> &'static Catalogue {
        let own = self.0;
        own.catalogue.get_or_init(|| {
            let is_english = Arc::ptr_eq(&own.catalogue, &Language::english().0.catalogue);
            let fallback = if is_english { None } else { Some(Language::english()) };
            Catalogue::new(&own.tag, &own.files, own.transform, fallback)
        })
    }

    pub(super) fn formats(self) -> &'static Formats {
        let own = self.0;
        own.formats.get_or_init(|| Formats::regional(&own.tag))
    }

    /// A translation lasts as long as the program, so that its messages can be lent as `&'static str`.
    fn register(translation: Translation) -> Language {
        Language(Box::leak(Box::new(translation)))
    }
}

/// For text that is stored or exported, which is the same in every language and region.
pub fn in_english<T>(work: impl FnOnce() -> T) -> T {
    static WITHOUT_REGION: LazyLock<Language> = LazyLock::new(|| {
        let english = Language::english().0;
        let formats = Formats::without_region(&english.tag).into();
        Language::register(Translation {
            formats,
            catalogue: Arc::clone(&english.catalogue),
            ..Translation::new(english.tag.clone(), english.files.clone())
        })
    });
    WITHOUT_REGION.scope(work)
}

impl AsRef<LanguageIdentifier> for Language {
    fn as_ref(&self) -> &LanguageIdentifier {
        &self.0.tag
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Language {}

impl Hash for Language {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.tag)
    }
}
