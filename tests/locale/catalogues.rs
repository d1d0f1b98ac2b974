//! Every language says all that English does.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::syntax::{Messages, paths};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Fails with all that `faults` finds, so that a translator can mend them in one go.
fn check(faults: impl Fn(&Messages, &Messages) -> Vec<String>) {
    let english = Messages::read("en");
    let named = |language: &Messages| -> Vec<String> {
        faults(&english, language).iter().map(|fault| format!("{}: {fault}", language.tag)).collect()
    };
    let found: Vec<String> = Messages::all().iter().flat_map(named).collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

fn shared_ids<'a>(english: &'a Messages, language: &'a Messages) -> impl Iterator<Item = &'a String> {
    english.by_id.keys().filter(|&id| language.by_id.contains_key(id))
}

#[test]
fn every_catalogue_has_every_message_in_its_file_and_no_other() {
    check(|english, language| {
        let missing = english.files.iter().filter(|&(id, file)| language.files.get(id) != Some(file));
        let extra = language.files.keys().filter(|&id| !english.files.contains_key(id));
        let missing = missing.map(|(id, file)| format!("{file} lacks {id}"));
        missing.chain(extra.map(|id| format!("English has no {id}"))).collect()
    });
}

#[test]
fn every_message_has_the_same_arguments() {
    check(|english, language| {
        let mut faults = Vec::new();
        for id in shared_ids(english, language) {
            let (wanted, own) = (english.uses(id), language.uses(id));
            if own.arguments != wanted.arguments {
                faults.push(format!("{id} has {:?}, and not {:?}", own.arguments, wanted.arguments));
            }
            for word in wanted.words.intersection(&own.printed) {
                faults.push(format!("{id} prints ${word} without WORD"));
            }
            for text in own.words.intersection(&wanted.printed) {
                faults.push(format!("{id} gives WORD ${text}, which is not in the glossary"));
            }
        }
        faults
    });
}

#[test]
fn every_choice_has_the_cases_of_the_english_and_the_plurals_of_its_own_language() {
    let is_number = |key: &String| PLURALS.contains(&key.as_str()) || key.parse::<u32>().is_ok();
    check(|english, language| {
        let mut faults = Vec::new();
        for id in shared_ids(english, language) {
            let (wanted, own) = (english.uses(id), language.uses(id));
            for (name, keys) in wanted.choices.iter().filter(|(name, _)| !wanted.words.contains(name)) {
                let own_keys = own.choices.iter().filter(|choice| choice.0 == *name).flat_map(|choice| &choice.1);
                let own_keys: BTreeSet<&String> = own_keys.collect();
                let lost = keys.iter().filter(|&key| !is_number(key) && !own_keys.contains(key) && keys.len() > 1);
                faults.extend(lost.map(|key| format!("{id} lacks the case [{key}] of ${name}")));
            }
            let lacks_few = |keys: &BTreeSet<String>| keys.contains("one") && !keys.contains("few");
            if language.tag == "ru" && own.choices.iter().any(|(_, keys)| lacks_few(keys)) {
                faults.push(format!("{id} has [one] and no [few]"));
            }
        }
        faults
    });
}

#[test]
fn the_glossary_has_every_form_that_a_message_asks_for() {
    check(|_, language| {
        let forms = |id: &str| -> BTreeSet<&String> {
            language.by_id[id].attributes.iter().map(|attribute| &attribute.id.name).collect()
        };
        let roles = ["pawn", "knight", "bishop", "rook", "queen", "king"];
        let kinds: [Vec<String>; 4] = [
            roles.map(String::from).into(),
            ["white", "black"].iter().flat_map(|side| roles.map(|role| format!("{side}-{role}"))).collect(),
            ["white", "black"].map(String::from).into(),
            ["red", "yellow", "green", "blue"].map(String::from).into(),
        ];
        let mut faults = Vec::new();
        for words in &kinds {
            let odd = words.iter().filter(|word| forms(word) != forms(&words[0]));
            faults.extend(odd.map(|word| format!("{word} has other forms than {}", words[0])));
        }
        let known: BTreeSet<&String> = kinds.iter().flat_map(|words| forms(&words[0])).collect();
        for id in language.by_id.keys() {
            let unknown = language.uses(id).forms.into_iter().filter(|form| !known.contains(form));
            faults.extend(unknown.map(|form| format!("{id} asks for the form {form}")));
        }
        faults
    });
}

#[test]
fn no_sentence_is_left_in_english() {
    check(|english, language| {
        let is_sentence = |text: &str| text.split(' ').filter(|word| word.len() > 3).count() > 3;
        let is_copied = |id: &&String| {
            let text = english.uses(id).text;
            language.tag != english.tag && is_sentence(&text) && language.uses(id).text == text
        };
        shared_ids(english, language).filter(is_copied).map(|id| format!("{id} is in English")).collect()
    });
}

#[test]
fn the_code_uses_every_message() {
    let code: String = paths(Path::new("src")).iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    let quoted: BTreeSet<&str> = code.split('"').collect();
    let english = Messages::read("en");
    let referred: BTreeSet<String> = english.by_id.keys().flat_map(|id| english.uses(id).messages).collect();
    let ids = english.files.iter().filter(|(_, file)| *file == "culica.ftl").map(|(id, _)| id);
    let unused: Vec<&String> = ids.filter(|&id| !quoted.contains(id.as_str()) && !referred.contains(id)).collect();
    assert!(unused.is_empty(), "{unused:#?}");
}
