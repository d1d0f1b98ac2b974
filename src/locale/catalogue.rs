//! One language's messages.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Message};
use unic_langid::LanguageIdentifier;

use super::glossary::{Forms, Glossary};
use super::{Argument, Language, capitalised, formats};

const GLOSSARY_FILE: &str = "glossary.ftl";

type Bundle = FluentBundle<Arc<FluentResource>>;
/// Changes the words of every message, and not its arguments.
pub(super) type Transform = fn(&str) -> Cow<str>;

/// A Fluent file of a language.
#[derive(Clone)]
pub struct CatalogueFile {
    pub name: String,
    pub text: Cow<'static, str>,
}

impl CatalogueFile {
    /// The first line that is not Fluent, counted from 1.
    pub fn first_bad_line(&self) -> Option<usize> {
        let (_, errors) = FluentResource::try_new(self.text.to_string()).err()?;
        let start = errors.first()?.slice.as_ref()?.start;
        Some(self.text.bytes().take(start).filter(|&byte| byte == b'\n').count() + 1)
    }
}

/// The messages of a language. `fl!` calls [`Catalogue::get`] and [`Catalogue::get_args_concrete`] by those names.
pub struct Catalogue {
    bundle: Bundle,
    /// Each message with no arguments is formatted once, since the window asks for it in every frame.
    formatted: HashMap<String, OnceLock<String>>,
    fallback: Option<Language>,
}

impl Catalogue {
    /// A message in a later file takes the place of one in an earlier file. One that cannot be read is left out.
    pub(super) fn new(
        tag: &LanguageIdentifier,
        files: &[CatalogueFile],
        transform: Option<Transform>,
        fallback: Option<Language>,
    ) -> Catalogue {
        let mut bundle = Bundle::new_concurrent(vec![tag.clone()]);
        // egui has no right-to-left text, and would draw the marks that isolate an argument.
        bundle.set_use_isolating(false);
        bundle.set_transform(transform);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(formats::decimal(number.value, 0)),
            _ => None,
        }));
        let mut formatted = HashMap::new();
        let mut glossary = Glossary::new();
        for file in files {
            let resource = Arc::new(FluentResource::try_new(file.text.to_string()).unwrap_or_else(|(rest, _)| rest));
            bundle.add_resource_overriding(Arc::clone(&resource));
            for entry in resource.entries() {
                let Entry::Message(message) = entry else { continue };
                formatted.insert(message.id.name.to_owned(), OnceLock::new());
                if file.name == GLOSSARY_FILE {
                    glossary.insert(message.id.name.to_owned(), forms(&bundle, message));
                }
            }
        }
        add_functions(&mut bundle, glossary);
        Catalogue { bundle, formatted, fallback }
    }

    pub fn get(&'static self, id: &'static str) -> &'static str {
        self.lookup(id).unwrap_or(id)
    }

    pub fn get_args_concrete(&self, id: &str, arguments: HashMap<&str, Argument>) -> String {
        let arguments = arguments.into_iter().map(|(name, argument)| (name, argument.0)).collect();
        let text = self.format(id, Some(&arguments));
        text.or_else(|| self.fallback?.catalogue().format(id, Some(&arguments))).unwrap_or_else(|| id.to_owned())
    }

    pub(super) fn lookup(&'static self, id: &str) -> Option<&'static str> {
        let fallback = || self.fallback?.catalogue().lookup(id);
        let Some(formatted) = self.formatted.get(id) else { return fallback() };
        Some(formatted.get_or_init(|| self.format(id, None).or_else(|| Some(fallback()?.into())).unwrap_or_default()))
    }

    /// None if the message is missing, or asks for an argument or a word that there is not.
    fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(self.bundle.get_message(id)?.value()?, arguments, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

fn forms(bundle: &Bundle, word: &Message<&str>) -> Forms {
    let text = |pattern| bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned();
    Forms {
        plain: word.value.as_ref().map(text).unwrap_or_default(),
        named: word.attributes.iter().map(|form| (form.id.name.to_owned(), text(&form.value))).collect(),
    }
}

/// Fluent's own terms cannot be chosen by an argument, so `WORD($piece, form: "dative")` reads the glossary.
fn add_functions(bundle: &mut Bundle, glossary: Glossary) {
    _ = bundle.add_function("WORD", move |positional, named| {
        let Some(FluentValue::String(id)) = positional.first() else { return FluentValue::Error };
        let Some(forms) = glossary.get(id.as_ref()) else {
            return Language::english().catalogue().lookup(id).map_or(FluentValue::Error, FluentValue::from);
        };
        let form = match named.get("form") {
            Some(FluentValue::String(form)) => forms.named.get(form.as_ref()),
            _ => None,
        };
        form.unwrap_or(&forms.plain).clone().into()
    });
    _ = bundle.add_function("CAPITAL", |positional, _| match positional.first() {
        Some(FluentValue::String(text)) => capitalised(text).into(),
        _ => FluentValue::Error,
    });
}
