//! Strangers' bytes as text that is safe to show.

use std::fmt::Write;

pub use crate::evidence::{evidence, headline};

const QUOTED_BYTES: usize = 120;
const KEPT: [char; 3] = ['"', '\'', '\\'];

/// The bytes on one line, with whatever a terminal would act on or hide written as an escape.
///
/// ```
/// assert_eq!(joute_game::text::escape(b"caf\xc3\xa9 \x1b[2J\xff\n"), r"café \u{1b}[2J\xff\n");
/// ```
pub fn escape(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        // Quotes and backslashes stay, so that escaping twice changes nothing.
        for part in chunk.valid().split_inclusive(KEPT) {
            let escaped = part.trim_end_matches(KEPT);
            text.extend(escaped.escape_debug());
            text += &part[escaped.len()..];
        }
        for byte in chunk.invalid() {
            let _ = write!(text, "\\x{byte:02x}");
        }
    }
    text
}

/// The start of the bytes, escaped and in quotes.
pub fn quote(bytes: &[u8]) -> String {
    match bytes.split_at_checked(QUOTED_BYTES) {
        Some((start, rest)) if !rest.is_empty() => format!("\"{}\"...", escape(start)),
        _ => format!("\"{}\"", escape(bytes)),
    }
}

/// The last `length` bytes at most, escaped and in quotes.
pub fn quote_end(bytes: &[u8], length: usize) -> String {
    let bytes = bytes.trim_ascii();
    let (cut, end) = bytes.split_at(bytes.len().saturating_sub(length));
    format!(
        "{}\"{}\"",
        if cut.is_empty() { "" } else { "..." },
        escape(end)
    )
}

/// A number with a noun that agrees with it: "1 match", "2 matches".
pub fn count(number: impl Into<u64>, one: &str, several: &str) -> String {
    let number = number.into();
    format!("{number} {}", if number == 1 { one } else { several })
}

/// A short time to three or so figures: "840 µs", "12.5 ms", "3.20 s".
pub fn micros(micros: u64) -> String {
    match micros {
        0..1000 => format!("{micros} µs"),
        1000..1_000_000 => format!("{:.1} ms", micros as f64 / 1e3),
        _ => format!("{:.2} s", micros as f64 / 1e6),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn direction_overrides_are_escaped() {
        assert_eq!(escape("a\u{202e}b\u{9b}".as_bytes()), r"a\u{202e}b\u{9b}");
    }

    #[test]
    fn accents_and_quotes_are_left_alone() {
        let text = "Zoe\u{301} \"l'a\\b\"";
        assert_eq!(escape(text.as_bytes()), text);
    }

    #[test]
    fn long_text_is_cut_and_says_so() {
        assert_eq!(quote(&[b'a'; 121]), format!("\"{}\"...", "a".repeat(120)));
        assert_eq!(quote_end(b"one two\n", 3), "...\"two\"");
    }
}
