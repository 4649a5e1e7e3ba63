//! `NAME` and `FIGURE`, with which a translation adapts the arguments that are stored as English text.

use super::Language;
use super::catalogue::format;
use crate::Message;

/// Starts the id of each name's translation. English has none.
pub(super) const NAME_PREFIX: &str = "name-";

/// Of one name, or of several with commas between them.
pub(super) fn name(language: Language, kind: &str, english: &str) -> String {
    let translate = |name: &str| {
        let key = name.to_lowercase().replace([' ', '\''], "-");
        let message = Message::with_id(format!("{NAME_PREFIX}{kind}-{key}"));
        format(&message, language).unwrap_or_else(|| name.into())
    };
    Vec::from_iter(english.split(", ").map(translate)).join(", ")
}

pub(super) fn figure(language: Language, english: &str) -> String {
    if language == Language::English {
        return english.into();
    }
    let number = english.trim_end_matches(|letter: char| !letter.is_ascii_digit());
    let unit = english[number.len()..].trim_start().replace("iB", "io");
    let space = if number.is_empty() || unit.is_empty() {
        ""
    } else {
        "\u{a0}"
    };
    format!("{}{space}{unit}", number.replace('.', ","))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{FaultKind, Seat};

    #[test]
    fn every_seat_and_kind_of_fault_has_a_french_name() {
        let seats = Seat::all(Seat::MOST).map(|seat| ("seat", seat.into()));
        for (kind, english) in seats.chain(FaultKind::ALL.map(|it| ("fault", it.name()))) {
            assert_ne!(name(Language::French, kind, english), english);
            assert_eq!(name(Language::English, kind, english), english);
        }
        assert_eq!(
            name(Language::French, "check", "builds, Own"),
            "compilation, Own"
        );
    }

    #[test]
    fn french_has_a_decimal_comma_and_a_space_before_a_unit() {
        let figures =
            ["1.5s", "5%", "12.5 MiB", "-38.7", "-"].map(|it| figure(Language::French, it));
        assert_eq!(
            figures,
            ["1,5\u{a0}s", "5\u{a0}%", "12,5\u{a0}Mio", "-38,7", "-"]
        );
    }
}
