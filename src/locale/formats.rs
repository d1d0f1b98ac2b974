//! Numbers, dates and lists as the current language writes them.

use std::fmt::Display;
use std::sync::OnceLock;

use icu_datetime::fieldsets::{MD, YMD, YMDT};
use icu_datetime::input::{Date, DateTime, Time};
use icu_datetime::{DateTimeFormatterPreferences, FixedCalendarDateTimeFormatter};
use icu_decimal::DecimalFormatter;
use icu_decimal::input::{Decimal, SignDisplay};
use icu_decimal::options::GroupingStrategy;
use icu_list::ListFormatter;
use icu_list::options::ListFormatterOptions;
use icu_locale_core::{Locale, locale};
use unic_langid::LanguageIdentifier;

use super::Language;

type DateFormatter<Fields> = FixedCalendarDateTimeFormatter<icu_calendar::Gregorian, Fields>;

/// ICU falls back to its root locale, which is compiled in.
const HAS_DATA: &str = "every locale has data";

static SYSTEM_LOCALE: OnceLock<Locale> = OnceLock::new();

/// Has the system's region count in its own language, so that English in Britain puts the day first.
pub fn use_region_of(system_locale: &str) {
    if let Ok(locale) = system_locale.parse() {
        _ = SYSTEM_LOCALE.set(locale);
    }
}

/// The formatters of one language.
pub(super) struct Formats {
    number: DecimalFormatter,
    and_list: ListFormatter,
    or_list: ListFormatter,
    date: DateFormatter<YMD>,
    date_and_time: DateFormatter<YMDT>,
    day_and_month: DateFormatter<MD>,
}

impl Formats {
    pub fn regional(tag: &LanguageIdentifier) -> Formats {
        let system = SYSTEM_LOCALE.get().filter(|system| system.id.language.as_str() == tag.language.as_str());
        system.map_or_else(|| Formats::without_region(tag), Formats::new)
    }

    pub fn without_region(tag: &LanguageIdentifier) -> Formats {
        Formats::new(&tag.to_string().parse().unwrap_or(Locale::UNKNOWN))
    }

    fn new(locale: &Locale) -> Formats {
        // The English messages are British, and have no comma before "and".
        let lists = if locale.id.language.as_str() == "en" { locale!("en-GB") } else { locale.clone() };
        let dates = DateTimeFormatterPreferences::from(locale);
        Formats {
            // A rating or a year has four digits and no separator.
            number: DecimalFormatter::try_new(locale.into(), GroupingStrategy::Min2.into()).expect(HAS_DATA),
            and_list: ListFormatter::try_new_and((&lists).into(), ListFormatterOptions::default()).expect(HAS_DATA),
            or_list: ListFormatter::try_new_or((&lists).into(), ListFormatterOptions::default()).expect(HAS_DATA),
            date: DateFormatter::try_new(dates, YMD::medium()).expect(HAS_DATA),
            date_and_time: DateFormatter::try_new(dates, YMD::medium().with_time_hm()).expect(HAS_DATA),
            day_and_month: DateFormatter::try_new(dates, MD::long()).expect(HAS_DATA),
        }
    }
}

fn formats() -> &'static Formats {
    Language::current().formats()
}

/// A whole number that stands alone. One in a message is passed to it as a number.
pub fn number(value: impl Into<Decimal>) -> String {
    formats().number.format(&value.into()).to_string()
}

/// With this many digits after the decimal sign.
pub fn decimal(value: f64, digits: u8) -> String {
    number(rounded(value, digits).with_sign_display(SignDisplay::Negative))
}

/// As [`decimal`], with a plus unless it is negative or zero.
pub fn signed_decimal(value: f64, digits: u8) -> String {
    number(rounded(value, digits).with_sign_display(SignDisplay::ExceptZero))
}

fn rounded(value: f64, digits: u8) -> Decimal {
    let mut decimal = Decimal::from((value * 10_f64.powi(digits.into())).round() as i64);
    decimal.multiply_pow10(-i16::from(digits));
    decimal.trim_start();
    decimal.pad_end(-i16::from(digits));
    decimal
}

/// As in `a1, b1 and c1`.
pub fn and_list(items: impl IntoIterator<Item = impl Display>) -> String {
    list(&formats().and_list, items)
}

/// As in `a1, b1 or c1`.
pub fn or_list(items: impl IntoIterator<Item = impl Display>) -> String {
    list(&formats().or_list, items)
}

fn list(formatter: &ListFormatter, items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    formatter.format(items.iter()).to_string()
}

/// As in `Dec 25, 2026`.
pub fn date(day: jiff::civil::Date) -> String {
    formats().date.format(&icu_date(day)).to_string()
}

/// As in `December 25`.
pub fn day_and_month(day: jiff::civil::Date) -> String {
    formats().day_and_month.format(&icu_date(day)).to_string()
}

/// As in `Dec 25, 2026, 7:30 PM`.
pub fn date_and_time(moment: jiff::civil::DateTime) -> String {
    let time = Time::try_new(moment.hour() as u8, moment.minute() as u8, 0, 0).expect("jiff's times are valid");
    formats().date_and_time.format(&DateTime { date: icu_date(moment.date()), time }).to_string()
}

fn icu_date(day: jiff::civil::Date) -> Date<icu_calendar::Gregorian> {
    Date::try_new_gregorian(day.year().into(), day.month() as u8, day.day() as u8).expect("jiff's dates are valid")
}

/// All that comes before the last sentence, and that sentence.
pub fn split_last_sentence(text: &str) -> (&str, &str) {
    let ends = [". ", "! ", "? ", "。", "！", "？"];
    let starts = ends.into_iter().flat_map(|end| text.match_indices(end)).map(|(index, end)| index + end.len());
    let start = starts.filter(|&start| text[start..].contains(char::is_alphabetic)).max().unwrap_or(0);
    (text[..start].trim_end(), &text[start..])
}

/// Whole sentences, one after another. Empty ones are left out.
pub fn sentences(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut text = String::new();
    for part in parts.into_iter().filter(|part| !part.as_ref().is_empty()) {
        // The full-width marks of Chinese and Japanese hold their own space.
        if !text.is_empty() && !text.ends_with(['。', '！', '？']) {
            text.push(' ');
        }
        text.push_str(part.as_ref());
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_sentence_is_split_off() {
        assert_eq!(split_last_sentence("One. Two! Click b1."), ("One. Two!", "Click b1."));
        assert_eq!(split_last_sentence("Click b1."), ("", "Click b1."));
        assert_eq!(split_last_sentence("车走直线。收集星星。"), ("车走直线。", "收集星星。"));
    }
}
