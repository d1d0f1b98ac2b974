//! Choosing a language, falling back to English, and a language's numbers and dates.

use std::fs;

use culica::locale::{self, Language, Word};
use culica::storage::{Folders, load_translations};
use culica_core::cuchess::Role;

fn language(tag: &str) -> Language {
    Language::negotiate([tag])
}

#[test]
fn the_first_language_that_there_is_wins() {
    let cases: [(&[&str], &str); 8] = [
        (&["de-AT"], "de"),
        (&["es-419", "de"], "es"),
        (&["ja-JP", "fr-CA", "en"], "fr"),
        (&["en-US", "ru"], "en"),
        (&["ru_RU"], "ru"),
        (&["zh-Hans-CN"], "zh-CN"),
        (&["zh"], "zh-CN"),
        (&["C", "", "ja"], "en"),
    ];
    for (wanted, tag) in cases {
        assert_eq!(Language::negotiate(wanted).tag(), tag, "{wanted:?}");
    }
}

#[test]
fn numbers_dates_and_lists_follow_the_language() {
    let day = jiff::civil::date(2026, 3, 9);
    let written = |tag| {
        language(tag).scope(|| {
            let numbers = [locale::number(1200), locale::number(12_000), locale::signed_decimal(0.25, 2)];
            format!("{} | {} | {}", numbers.join(" "), locale::date(day), locale::or_list(["a1", "b1", "c1"]))
        })
    };
    assert_eq!(written("en"), "1200 12,000 +0.25 | Mar 9, 2026 | a1, b1 or c1");
    assert_eq!(written("de"), "1200 12.000 +0,25 | 09.03.2026 | a1, b1 oder c1");
    assert_eq!(written("zh-CN"), "1200 12,000 +0.25 | 2026年3月9日 | a1、b1或c1");
    assert_eq!([0.0, -0.04, -1.26, 10.0].map(|value| locale::decimal(value, 1)), ["0.0", "0.0", "-1.3", "10.0"]);
}

#[test]
fn a_users_own_files_add_a_language_and_english_fills_its_gaps() {
    let home = tempfile::tempdir().unwrap();
    let (folder, misnamed) = (home.path().join("locales/eo"), home.path().join("locales/my words"));
    fs::create_dir_all(&folder).unwrap();
    fs::create_dir_all(&misnamed).unwrap();
    let text = "\u{feff}language-name = Esperanto\r\ncommon-save = { Konservi\r\ncommon-open = Malfermi ĝin\r\n";
    fs::write(folder.join("culica.ftl"), format!("{text}common-close = Fermi {{ $what }}\r\n")).unwrap();
    fs::write(folder.join("glossary.ftl"), "rook = turo").unwrap();

    let errors: Vec<String> = load_translations(&Folders::at(home.path())).iter().map(ToString::to_string).collect();
    assert!(errors[0].starts_with("Line 2 of") && errors[0].contains("culica.ftl"), "{errors:?}");
    assert!(errors[1].contains("my words is not named with a language's tag"), "{errors:?}");
    assert_eq!(language("eo").name(), "Esperanto");
    language("eo").scope(|| {
        let texts = ["common-open", "common-save", "common-close", "common-next"].map(|id| locale::lookup(id).unwrap());
        assert_eq!(texts, ["Malfermi ĝin", "Save", "Close", "Next"]);
        assert_eq!([Role::Rook.label(), Role::King.label()], ["Turo", "King"]);
    });
    assert_eq!(Language::current(), Language::english());
}
