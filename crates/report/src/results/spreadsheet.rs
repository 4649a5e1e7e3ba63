//! CSV files that a spreadsheet opens as they are meant.

use std::io::{self, Write};

use joute_game::text::escape;

/// Without it, Excel reads UTF-8 as Windows-1252.
pub(super) const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) fn spreadsheet<W: Write>(mut out: W, columns: &str) -> io::Result<csv::Writer<W>> {
    writeln!(out, "{BYTE_ORDER_MARK}{columns}")?;
    Ok(csv::WriterBuilder::new()
        .has_headers(false)
        .from_writer(out))
}

/// An apostrophe goes before whatever a spreadsheet could take for a formula, a number or a date.
/// In French, it also starts a cell after each semicolon.
pub(super) fn as_text(text: &str) -> String {
    let guard = |part: &str| {
        let is_word = part.is_empty() || part.starts_with(char::is_alphabetic);
        format!("{}{part}", if is_word { "" } else { "'" })
    };
    Vec::from_iter(escape(text.as_bytes()).split(';').map(guard)).join(";")
}

/// For a cell that another program must find unchanged, such as a student's number. Only what a
/// spreadsheet would run as a formula gets an apostrophe, whichever separator it expects.
pub(super) fn without_formula(text: &str) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches(|it: char| it.is_whitespace() || it == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    text.split_inclusive([';', ',', '\n']).map(guard).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_students_cell_changes_only_if_it_would_be_a_formula() {
        for same in ["007", "ada@example.org", "Jean-Luc; Zoé", ""] {
            assert_eq!(without_formula(same), same);
        }
        assert_eq!(without_formula(" =1+1,@A1"), "' =1+1,'@A1");
    }

    #[test]
    fn a_name_is_never_a_formula_or_a_number() {
        for (name, cell) in [
            ("Zoé", "Zoé"),
            ("=1+1", "'=1+1"),
            ("@SUM(A1)", "'@SUM(A1)"),
            (" -2", "' -2"),
            ("007", "'007"),
            ("a;=b", "a;'=b"),
            ("a\n=b\x1b", r"a\n=b\u{1b}"),
        ] {
            assert_eq!(as_text(name), cell);
        }
    }
}
