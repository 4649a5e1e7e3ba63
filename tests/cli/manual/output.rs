//! Compares the output that a page shows with what was printed.

/// Stands for lines that a page leaves out.
const GAP: &str = "...";
const UNITS: [&str; 7] = ["µs", "ms", "s", "KiB", "MiB", "Kio", "Mio"];

pub(super) fn assert_shows(shown: &str, printed: &str) {
    if let Some(line) = first_missing(shown, printed) {
        panic!("{line:?} is not in its place in:\n{printed}");
    }
}

fn first_missing<'a>(shown: &'a str, printed: &str) -> Option<&'a str> {
    let mut printed = printed.lines().map(steady_words);
    shown
        .lines()
        .filter(|line| !["", GAP].contains(&line.trim()))
        .find(|line| !printed.any(|words| words == steady_words(line)))
}

/// Leaves out the times and sizes, which differ from one run to the next.
fn steady_words(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    // A CSV export starts with a byte-order mark.
    for word in line.trim_start_matches('\u{feff}').split_whitespace() {
        let is_trace_time = word.len() == 8 && word.find('.') == Some(1);
        if UNITS.contains(&word.trim_end_matches([')', ','])) {
            words.pop();
        } else if !(is_trace_time && words.is_empty()) {
            words.push(word);
        }
    }
    words
}

#[test]
fn only_times_sizes_and_gaps_may_differ() {
    let printed = "ada wins\n\n ada  17  61.2 ms  13.4 MiB\n 0.000066 bob < H7  (4 µs)\n";
    let missing = |shown| first_missing(shown, printed);
    assert_eq!(
        missing("ada 17 3 µs 9.0 MiB\n1.250000 bob < H7 (1.0 ms)"),
        None
    );
    assert_eq!(missing("ada wins\n...\n0.000001 bob < H7 (1 µs)"), None);
    for wrong in ["ada", "bob wins", "ada 16 61.2 ms 13.4 MiB"] {
        assert_eq!(missing(wrong), Some(wrong));
    }
    assert_eq!(missing("ada 17 1 ms 1 MiB\nada wins"), Some("ada wins"));
}
