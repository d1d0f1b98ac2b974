//! Text for people, in their language, from the Fluent catalogues in `assets/locales`.
//!
//! Each thread has a current [`Language`], which is English until it is set. The window sets its own, a job takes
//! that of its caller, and the command line sets none. Whatever is stored is written under [`in_english`].

mod argument;
mod catalogue;
mod formats;
mod glossary;
mod language;
mod lazy;
mod names;
pub mod pseudo;
mod reasons;

pub use argument::Argument;
pub use catalogue::{Catalogue, CatalogueFile};
pub use formats::{
    and_list, date, date_and_time, day_and_month, decimal, number, or_list, sentences, signed_decimal,
    split_last_sentence, use_region_of,
};
pub use glossary::{Word, capitalised};
pub use language::{Language, in_english};
pub use lazy::LazyText;
pub(crate) use lazy::lazy_tr;
pub use names::shown_name;
pub use reasons::{Describe, describe_pegs};

/// A message of `culica.ftl` in the current language. Its id and the names of its arguments are checked at compile
/// time. With no arguments it is a `&'static str`, and with some a `String`.
macro_rules! tr {
    ($id:tt $(, $name:ident = $value:expr)* $(,)?) => {
        i18n_embed_fl::fl!(
            $crate::locale::Language::current().catalogue(),
            $id $(, $name = $crate::locale::Argument::from($value))*
        )
    };
}
pub(crate) use tr;

/// A message with no arguments whose id is made at run time, as those of the lessons are.
pub fn lookup(id: &str) -> Option<&'static str> {
    Language::current().catalogue().lookup(id)
}
