//! A language's files as they are on disk, and what each message in them uses.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement, VariantKey};

/// Cargo runs a test in the package's folder.
const FOLDER: &str = "assets/locales";

pub fn paths(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { paths(&path) } else { vec![path] }).collect()
}

/// All the messages of one language.
pub struct Messages {
    pub tag: String,
    pub by_id: BTreeMap<String, Message<String>>,
    /// The name of each message's file.
    pub files: BTreeMap<String, String>,
}

/// What a message uses, with those that it refers to.
#[derive(Default)]
pub struct Uses {
    pub arguments: BTreeSet<String>,
    /// For each choice between variants, the argument that makes it, and their keys.
    pub choices: Vec<(String, BTreeSet<String>)>,
    /// The arguments that are given to `WORD`.
    pub words: BTreeSet<String>,
    pub forms: BTreeSet<String>,
    /// The arguments that are put into the text as they are.
    pub printed: BTreeSet<String>,
    pub messages: BTreeSet<String>,
    pub text: String,
}

impl Messages {
    pub fn all() -> Vec<Messages> {
        let folders = fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().file_name());
        folders.map(|tag| Messages::read(tag.to_str().unwrap())).collect()
    }

    pub fn read(tag: &str) -> Messages {
        let mut messages = Messages { tag: tag.to_owned(), by_id: BTreeMap::new(), files: BTreeMap::new() };
        for path in paths(&Path::new(FOLDER).join(tag)) {
            let parsed = fluent_syntax::parser::parse_runtime(fs::read_to_string(&path).unwrap());
            let resource = parsed.unwrap_or_else(|(resource, _)| {
                let junk: Vec<_> = resource.body.iter().filter(|entry| matches!(entry, Entry::Junk { .. })).collect();
                panic!("{} is not Fluent: {junk:#?}", path.display())
            });
            for entry in resource.body {
                let Entry::Message(message) = entry else { continue };
                let id = message.id.name.clone();
                messages.files.insert(id.clone(), path.file_name().unwrap().to_str().unwrap().to_owned());
                assert!(messages.by_id.insert(id.clone(), message).is_none(), "{tag} has {id} twice");
            }
        }
        messages
    }

    pub fn uses(&self, id: &str) -> Uses {
        let mut uses = Uses::default();
        self.visit_message(id, &mut uses);
        uses
    }

    fn visit_message(&self, id: &str, uses: &mut Uses) {
        let value = self.by_id.get(id).and_then(|message| message.value.as_ref());
        self.visit_pattern(value.unwrap_or_else(|| panic!("{} has no {id}", self.tag)), uses);
    }

    fn visit_pattern(&self, pattern: &Pattern<String>, uses: &mut Uses) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => uses.text.push_str(value),
                PatternElement::Placeable { expression } => self.visit_expression(expression, uses),
            }
        }
    }

    fn visit_expression(&self, expression: &Expression<String>, uses: &mut Uses) {
        match expression {
            Expression::Inline(inline) => {
                uses.printed.extend(variable(inline));
                self.visit_inline(inline, uses);
            }
            Expression::Select { selector, variants } => {
                self.visit_inline(selector, uses);
                let keys = variants.iter().map(|variant| match &variant.key {
                    VariantKey::Identifier { name } => name.clone(),
                    VariantKey::NumberLiteral { value } => value.clone(),
                });
                uses.choices.extend(variable(selector).map(|name| (name, keys.collect())));
                for variant in variants {
                    self.visit_pattern(&variant.value, uses);
                }
            }
        }
    }

    fn visit_inline(&self, inline: &InlineExpression<String>, uses: &mut Uses) {
        uses.arguments.extend(variable(inline));
        match inline {
            InlineExpression::FunctionReference { id, arguments } => {
                assert!(["WORD", "CAPITAL"].contains(&id.name.as_str()), "{} calls {}", self.tag, id.name);
                for argument in &arguments.positional {
                    let kind = if id.name == "WORD" { &mut uses.words } else { &mut uses.printed };
                    kind.extend(variable(argument));
                    self.visit_inline(argument, uses);
                }
                for argument in &arguments.named {
                    if let InlineExpression::StringLiteral { value } = &argument.value {
                        uses.forms.insert(value.clone());
                    }
                }
            }
            InlineExpression::MessageReference { id, .. } => {
                uses.messages.insert(id.name.clone());
                self.visit_message(&id.name, uses);
            }
            InlineExpression::Placeable { expression } => self.visit_expression(expression, uses),
            _ => {}
        }
    }
}

fn variable(inline: &InlineExpression<String>) -> Option<String> {
    if let InlineExpression::VariableReference { id } = inline { Some(id.name.clone()) } else { None }
}
