//! Text that is worded when it is shown.

use std::fmt;
use std::sync::Arc;

use super::in_english;

/// Text that is worded each time that it is shown, in the language that is current then.
///
/// It suits an error, which may be discarded unread, kept across a change of language, or made on a thread that has
/// no language.
#[derive(Clone)]
pub struct LazyText(Arc<dyn Fn() -> String + Send + Sync>);

impl LazyText {
    pub fn new(word: impl Fn() -> String + Send + Sync + 'static) -> LazyText {
        LazyText(Arc::new(word))
    }

    /// Text that is the same in every language, or is worded already.
    pub fn fixed(text: impl fmt::Display) -> LazyText {
        let text = text.to_string();
        LazyText::new(move || text.clone())
    }

    pub fn to_english(&self) -> String {
        in_english(&*self.0)
    }
}

impl fmt::Display for LazyText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&(self.0)())
    }
}

impl fmt::Debug for LazyText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.to_english())
    }
}

impl PartialEq for LazyText {
    fn eq(&self, other: &LazyText) -> bool {
        self.to_english() == other.to_english()
    }
}

impl Eq for LazyText {}

/// As `tr!`, but it gives a [`LazyText`], which owns the arguments.
macro_rules! lazy_tr {
    ($id:tt $(, $name:ident = $value:expr)* $(,)?) => {{
        $(
            #[allow(clippy::redundant_locals, reason = "an argument may be a local of the same name")]
            let $name = $value;
        )*
        $crate::locale::LazyText::new(move || $crate::locale::tr!($id $(, $name = Clone::clone(&$name))*).into())
    }};
}
pub(crate) use lazy_tr;
