//! The courses and the rules agree with the messages that hold their words.

use std::collections::BTreeSet;

use culica::content::{LessonText, courses, pages};
use culica::locale::Language;
use culica::record::GameKind;

use crate::support::{exercise, exercises};

const FILES: [&str; 2] =
    [include_str!("../../assets/locales/en/lessons.ftl"), include_str!("../../assets/locales/en/rules.ftl")];

/// All but the headlines, which the exercises of a lesson may share.
fn own_texts() -> Vec<&'static LessonText> {
    let mut texts = Vec::new();
    for game in [GameKind::CuChess, GameKind::CuBar] {
        for course in courses(game) {
            texts.extend([&course.title, &course.summary]);
            texts.extend(course.lessons.iter().flat_map(|lesson| [&lesson.title, &lesson.summary]));
        }
        for page in pages(game) {
            texts.extend([&page.title, &page.text]);
            texts.extend(&page.rulings);
        }
    }
    for exercise in exercises() {
        texts.extend([&exercise.goal, &exercise.hint, &exercise.done]);
        texts.extend(&exercise.wrong);
        texts.extend(exercise.task.steps().iter().flat_map(|step| &step.say));
    }
    texts
}

#[test]
fn every_course_lesson_exercise_and_rule_has_texts_of_its_own() {
    let mut ids = BTreeSet::new();
    for text in own_texts() {
        assert!(!text.get().is_empty(), "{} is missing", text.id());
        assert!(ids.insert(text.id()), "{} has two owners", text.id());
    }
}

#[test]
fn every_message_has_an_owner_and_stands_once() {
    let headlines = exercises().flat_map(|exercise| &exercise.headline);
    let mut unseen: BTreeSet<&str> = own_texts().into_iter().chain(headlines).map(LessonText::id).collect();
    for line in FILES.iter().flat_map(|file| file.lines()) {
        if line.starts_with(|first: char| first.is_ascii_alphabetic()) {
            let (id, _) = line.split_once('=').unwrap();
            assert!(unseen.remove(id.trim()), "{id} has no owner, or stands twice");
        }
    }
    assert!(unseen.is_empty(), "{unseen:?} stand in another file");
}

#[test]
fn the_words_follow_a_change_of_language() {
    let goal = &exercise("cubar/rows/three").goal;
    assert_eq!((goal.id(), goal.get()), ("lesson-cubar-rows-three-goal", "Put a peg on each star."));
    assert!(Language::pseudo().scope(|| goal.get()).starts_with("Pū"));
}
