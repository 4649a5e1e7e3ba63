//! The lines of a program's output that say why it failed.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::text::escape;

/// Starts each line of evidence, which is how the page tells it from prose.
const INDENT: &str = "    ";
const MOST_LINES: usize = 14;
const LAST_LINES: usize = 8;
const LONGEST_LINE: usize = 300;
const GAP: &str = "...";

/// Whether the line matches. The pattern is compiled once.
macro_rules! is {
    ($line:expr, $pattern:expr) => {{
        static PATTERN: LazyLock<Regex> =
            LazyLock::new(|| Regex::new($pattern).expect("it is a pattern"));
        PATTERN.is_match($line)
    }};
}

/// One runtime's or compiler's account of a failure.
struct Report<'a> {
    lines: Vec<&'a str>,
    /// The line that names the error.
    headline: &'a str,
}

type Reader = for<'a> fn(&[&'a str]) -> Option<Report<'a>>;

/// The first that finds its report decides.
const READERS: [Reader; 8] = [sanitizer, python, rust, go, java, php, node, compiler];

/// A crash report's or a compiler's telling lines, or else the output's last lines. They are
/// escaped, indented and bounded in size, and no line feed ends them. Blank output gives nothing.
///
/// ```
/// let output = b"cc -c a.c\na.c:1:9: error: no x\n  1 | return x;\nmake: *** [a.o] Error 1\n";
/// let shown = "    a.c:1:9: error: no x\n      1 | return x;";
/// assert_eq!(joute_game::text::evidence(output), shown);
/// ```
pub fn evidence(output: &[u8]) -> String {
    let lines = safe_lines(output);
    let lines = Vec::from_iter(lines.iter().map(String::as_str));
    let chosen = match report(&lines) {
        Some(report) => report.lines,
        None => ending(&lines, LAST_LINES),
    };
    let indented = chosen.iter().map(|line| format!("{INDENT}{line}"));
    Vec::from_iter(indented.take(MOST_LINES)).join("\n")
}

/// The one line that names the error, if the output has a report of a known kind.
pub fn headline(output: &[u8]) -> Option<String> {
    let lines = safe_lines(output);
    let lines = Vec::from_iter(lines.iter().map(String::as_str));
    report(&lines).map(|report| report.headline.trim().into())
}

fn report<'a>(lines: &[&'a str]) -> Option<Report<'a>> {
    READERS.iter().find_map(|read| read(lines))
}

/// Without colours, blank lines, or the JVM's echo of the options that confinement gave it.
fn safe_lines(output: &[u8]) -> Vec<String> {
    static COLOUR: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\\u\{1b\}\[[0-9;]*[mK]").expect("it is a pattern"));
    let safe = |line: &[u8]| {
        let parts = line.trim_ascii_end().split(|&byte| byte == b'\t');
        let line = Vec::from_iter(parts.map(escape)).join(INDENT);
        let line = COLOUR.replace_all(&line, "");
        match line.char_indices().nth(LONGEST_LINE) {
            Some((cut, _)) => format!("{}{GAP}", &line[..cut]),
            None => line.into(),
        }
    };
    output
        .split(|&byte| byte == b'\n')
        .map(safe)
        .filter(|line| !line.is_empty() && !line.starts_with("Picked up JAVA_TOOL_OPTIONS"))
        .collect()
}

/// The last lines, after a mark if there were more.
fn ending<'a>(lines: &[&'a str], most: usize) -> Vec<&'a str> {
    let cut = lines.len().saturating_sub(most);
    let mark = (cut > 0).then_some(GAP);
    mark.into_iter().chain(lines[cut..].to_vec()).collect()
}

/// The first line as the headline, and at most that many more for as long as they belong to it.
fn opening<'a>(lines: &[&'a str], most: usize, belongs: impl Fn(&str) -> bool) -> Report<'a> {
    let rest = lines[1..].iter().take_while(|line| belongs(line));
    Report {
        lines: lines[..1].iter().chain(rest.take(most)).copied().collect(),
        headline: lines[0],
    }
}

fn is_indented(line: &str) -> bool {
    line.starts_with(' ')
}

fn sanitizer<'a>(lines: &[&'a str]) -> Option<Report<'a>> {
    let is_start = |line: &&str| is!(line, r"(ERROR|WARNING): \w+Sanitizer");
    let lines = &lines[lines.iter().position(is_start)?..];
    let mut report = opening(lines, 8, |line| !is!(line, "^(SUMMARY|0x|Address 0x)"));
    if let Some(summary) = lines.iter().find(|line| line.starts_with("SUMMARY: ")) {
        report.lines.push(summary);
        report.headline = summary.trim_start_matches("SUMMARY: ");
    }
    Some(report)
}

/// The last traceback's end. A syntax error has a frame, but no heading.
fn python<'a>(lines: &[&'a str]) -> Option<Report<'a>> {
    let is_frame = |line: &&str| is!(line, r#"^  File ".*", line \d+"#);
    let frame = lines.iter().rposition(is_frame)?;
    let error = frame + lines[frame..].iter().position(|it| !is_indented(it))?;
    let start = match lines[..frame].iter().rposition(|it| !is_indented(it)) {
        Some(heading) if lines[heading].contains("Traceback") => heading,
        Some(other) => other + 1,
        None => 0,
    };
    // Python underlines most of each frame, which helps only in a syntax error.
    let is_syntax_error = is!(lines[error], "^(Syntax|Indentation|Tab)Error");
    let telling = lines[start..=error]
        .iter()
        .filter(|line| is_syntax_error || !is!(line, "^[ ~^]+$"));
    Some(Report {
        lines: ending(&Vec::from_iter(telling.copied()), MOST_LINES - 1),
        headline: lines[error],
    })
}

fn rust<'a>(lines: &[&'a str]) -> Option<Report<'a>> {
    let is_start = |line: &&str| is!(line, "^ *thread '.*panicked at ");
    let lines = &lines[lines.iter().position(is_start)?..];
    let mut report = opening(lines, 4, |line| !is!(line, "^ *(note: |stack backtrace)"));
    if let [place, message, ..] = report.lines[..]
        && place.ends_with(':')
    {
        report.headline = message;
    }
    Some(report)
}

fn go<'a>(lines: &[&'a str]) -> Option<Report<'a>> {
    lines.iter().find(|line| is!(line, r"^goroutine \d+ "))?;
    let is_start = |line: &&str| is!(line, "^(panic|fatal error): ");
    let start = lines.iter().position(is_start)?;
    Some(opening(&lines[start..], 10, |_| true))
}

/// Also .NET, whose reports have the same shape.
fn java<'a>(lines: &[&'a str]) -> Option<Report<'a>> {
    let is_start = |line: &&str| is!(line, r#"^(Exception in thread "|Unhandled exception\.)"#);
    let lines = &lines[lines.iter().position(is_start)?..];
    let mut report = opening(lines, 8, is_indented);
    if let Some(cause) = lines.iter().rposition(|it| it.starts_with("Caused by: ")) {
        let cause = opening(&lines[cause..], 4, is_indented);
        report.lines.extend(cause.lines);
        report.headline = cause.headline.trim_start_matches("Caused by: ");
    }
    Some(report)
}

fn php<'a>(lines: &[&'a str]) -> Option<Report<'a>> {
    let is_start = |line: &&str| {
        is!(
            line,
            r"^(PHP )?(Fatal|Parse) error: .*( on line |:)\d+|^(PHP )?Fatal error: +Uncaught"
        )
    };
    let start = lines.iter().position(is_start)?;
    Some(opening(&lines[start..], 6, |_| true))
}

/// The place and its source come before the error, and the frames after it.
fn node<'a>(lines: &[&'a str]) -> Option<Report<'a>> {
    let frame = lines.iter().rposition(|it| is!(it, r"^ +at .*:\d+:\d+"))?;
    let is_error = |line: &&str| is!(line, r"^\w*Error\b");
    let error = lines[..frame].iter().rposition(is_error)?;
    let is_place = |&index: &usize| is!(lines[index], r"^[^ ].*:\d+$");
    let place = (error.saturating_sub(3)..error).find(is_place);
    let start = place.filter(|&place| !lines[place].starts_with("node:"));
    let own = lines[start.unwrap_or(error)..=frame]
        .iter()
        .filter(|line| !is!(line, r"^ +at (.*\()?(node:|internal/)"));
    Some(Report {
        lines: own.copied().take(10).collect(),
        headline: lines[error],
    })
}

/// The first error, since the others often follow from it.
fn compiler<'a>(lines: &[&'a str]) -> Option<Report<'a>> {
    let start = lines.iter().position(|line| is_build_error(line))?;
    let is_other_matter = |line: &str| {
        is_build_error(line)
            || is!(
                line,
                r"(^|: )warning\b|: [Ii]n .*function |^In file included"
            )
            || is!(
                line,
                r"^(g?make|cc1\w*|-- |\d+ (error|warning)|For more |\[INFO\])"
            )
    };
    let mut report = opening(&lines[start..], 8, |line| !is_other_matter(line));
    if let Some(before) = lines[..start].last()
        && is!(before, ": [Ii]n .*function ")
    {
        report.lines.insert(0, before);
    }
    Some(report)
}

fn is_build_error(line: &str) -> bool {
    // gcc, clang, javac and their linkers; rustc; go; cmake; Maven; make itself.
    is!(line, r"^[^ ].*: (fatal |runtime )?error: ")
        || is!(
            line,
            "undefined reference to|multiple definition of|cannot find -l|^Undefined symbols"
        )
        || is!(line, r"^error(\[E\d+\])?: ")
        || is!(line, r"^[^ ]+\.go:\d+:\d+: ")
        || is!(line, "^CMake Error")
        || is!(line, r"^\[ERROR\] (.*:\[\d+,\d+\]|Failed to execute)")
        || is!(
            line,
            r"\*\*\* (No rule to make|missing separator|No targets)"
        )
}
