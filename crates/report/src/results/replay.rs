//! `replays/NUMBER.json`: one match's frames, and every line that was exchanged.

use std::borrow::Cow;
use std::io;

use flate2::Compression;
use joute_game::{MoveLog, PerSeat, Points, Record, Rules, Seat, Translations};
use serde::Serialize;

use super::document::gzip_at;
use super::exchange::{Contents, Message, Way, listen};
use super::translated::FaultJson;
use super::{Disclosure, to_json};

/// Comparing a line with the one before is this much cheaper than writing and packing it.
const TRAFFIC_DISCOUNT: usize = 16;
/// The same for a request that is left out, which the referee must still make.
const LEFT_OUT_DISCOUNT: usize = 128;
const LONGEST_SHORT_REQUEST: usize = 2000;
/// A shorter line packs better whole.
const SHORTEST_PATCHED_LINE: usize = 32;
/// Replays are most of a page, so they are worth more work than the other documents.
const COMPRESSION: Compression = Compression::new(6);

/// Which of the referee's requests a replay keeps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Requests {
    All,
    /// A match with a fault keeps them all even so.
    Short,
}

pub(crate) struct Replay {
    pub json: Vec<u8>,
    /// What it took to make, in bytes written or their equivalent.
    pub cost: usize,
}

/// All of the document but its long arrays, which are written as the match is refereed again.
#[derive(Serialize)]
struct Heading<'a> {
    number: Option<u64>,
    game: &'a str,
    seed: Option<String>,
    score_unit: &'a str,
    seats: PerSeat<SeatJson<'a>>,
    end: &'a str,
    winner: Option<usize>,
    ending: &'a str,
    is_faithful: bool,
}

#[derive(Serialize)]
struct SeatJson<'a> {
    name: &'a str,
    rank: u8,
    score: Points,
    fault: Option<FaultJson>,
    stderr: Option<&'a str>,
}

/// A request is mostly the one before it, so a 19 MB game of Filler packs into 100 kB.
#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
enum Part<'a> {
    Line(Cow<'a, str>),
    /// This many lines, as at the same position in the previous request to that seat.
    Same(usize),
    /// The line at that position, with this text written over it from this column.
    Patch(usize, Cow<'a, str>),
    Failure(Translations),
    /// A whole request.
    LeftOut {
        left_out: bool,
    },
}

/// A JSON array, written as its items come.
#[derive(Default)]
struct Array(Vec<u8>);

impl Replay {
    pub(crate) fn of(
        record: &Record,
        number: Option<u64>,
        rules: &dyn Rules,
        disclosure: Disclosure,
    ) -> Replay {
        Replay::with(Requests::All, record, number, rules, disclosure)
    }

    pub(crate) fn with(
        requests: Requests,
        record: &Record,
        number: Option<u64>,
        rules: &dyn Rules,
        disclosure: Disclosure,
    ) -> Replay {
        let has_fault = record.outcome.seats.iter().any(|seat| seat.fault.is_some());
        let keeps_all = requests == Requests::All || has_fault;
        let [mut frames, mut scores, mut exchange] = <[Array; 3]>::default();
        let mut previous = record.seats.map(|_| Vec::new());
        let mut traffic_cost = 0;
        let mut last_frame = 0;
        let hear = |message: Message| {
            let Message {
                frame,
                seat,
                micros,
                ..
            } = message;
            let (way, contents) = message.contents();
            let parts = match contents {
                Contents::Failure(fault) => vec![Part::Failure(fault.detail.translations())],
                Contents::Lines(lines) if !matches!(way, Way::To) => parts(lines, &[]),
                Contents::Lines(lines) if keeps_all || lines.len() <= LONGEST_SHORT_REQUEST => {
                    traffic_cost += lines.len() / TRAFFIC_DISCOUNT;
                    let changed = parts(lines, &previous[seat]);
                    lines.clone_into(&mut previous[seat]);
                    changed
                }
                Contents::Lines(lines) => {
                    traffic_cost += lines.len() / LEFT_OUT_DISCOUNT;
                    previous[seat].clear();
                    vec![Part::LeftOut { left_out: true }]
                }
            };
            let frames_on = frame - std::mem::replace(&mut last_frame, frame);
            exchange.push(&(frames_on, seat.index(), way, micros, parts));
        };
        let outcome = listen(record, rules, hear, |frame| {
            frames.push(&frame.change());
            scores.push(&frame.scores());
        });

        let ranks = record.outcome.ranks();
        let seat = |seat| SeatJson {
            name: &record.seats[seat].name,
            rank: ranks[seat],
            score: record.outcome.seats[seat].score,
            fault: record.outcome.seats[seat]
                .fault
                .as_ref()
                .map(FaultJson::from),
            stderr: disclosure.stderr.then_some(&record.seats[seat].stderr),
        };
        let mut json = to_json(&Heading {
            number,
            game: &record.game,
            seed: disclosure.seeds.then(|| record.seed.to_string()),
            score_unit: rules.conventions().score_unit,
            seats: PerSeat::from_fn(record.seats.count(), seat),
            end: record.outcome.end.name(),
            winner: record.outcome.end.winner().map(Seat::index),
            ending: &record.outcome.ending,
            is_faithful: outcome.is_ok_and(|outcome| outcome.end == record.outcome.end),
        });
        for (key, array) in [
            ("frames", frames),
            ("scores", scores),
            ("exchange", exchange),
        ] {
            array.add_to(&mut json, key);
        }
        if disclosure.logs {
            let mut logs = Array::default();
            for MoveLog {
                number,
                seat,
                entry,
            } in record.move_logs(rules)
            {
                logs.push(&(number, seat.index(), entry.text, entry.left_out));
            }
            logs.add_to(&mut json, "logs");
        }
        Replay {
            cost: json.len() + traffic_cost,
            json,
        }
    }

    pub(crate) fn gzip(&self) -> io::Result<Vec<u8>> {
        gzip_at(COMPRESSION, &self.json)
    }
}

fn parts<'a>(lines: &'a [u8], previous: &[u8]) -> Vec<Part<'a>> {
    let mut earlier = split(previous).filter(|_| !previous.is_empty());
    let mut parts = Vec::new();
    for line in split(lines) {
        let before = earlier.next();
        match (before == Some(line), parts.last_mut()) {
            (true, Some(Part::Same(count))) => *count += 1,
            (true, _) => parts.push(Part::Same(1)),
            (false, _) => parts.push(changed_line(line, before.unwrap_or_default())),
        }
    }
    parts
}

fn changed_line<'a>(line: &'a [u8], before: &[u8]) -> Part<'a> {
    // Only in ASCII does the page count columns as they are counted here.
    let is_alike = line.len() == before.len() && line.is_ascii() && before.is_ascii();
    if !is_alike || line.len() < SHORTEST_PATCHED_LINE {
        return Part::Line(String::from_utf8_lossy(line));
    }
    let differs = |(now, then): (&u8, &u8)| now != then;
    let first = line.iter().zip(before).position(differs).unwrap_or(0);
    let last = line.iter().zip(before).rposition(differs).unwrap_or(0);
    Part::Patch(first, String::from_utf8_lossy(&line[first..=last]))
}

/// Several times as fast as the slice's own `split`, which looks at a byte at a time.
fn split(lines: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', lines).chain([lines.len()]);
    ends.map(move |end| &lines[std::mem::replace(&mut start, end + 1)..end])
}

impl Array {
    fn push(&mut self, item: &impl Serialize) {
        self.0.extend((!self.0.is_empty()).then_some(b','));
        serde_json::to_writer(&mut self.0, item).expect("a frame has only strings for keys");
    }

    fn add_to(self, object: &mut Vec<u8>, key: &str) {
        object.pop();
        object.extend(format!(",\"{key}\":[").bytes().chain(self.0).chain(*b"]}"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_lines_that_changed_are_kept() {
        let kept = parts(b"a\nb\nC\nd\ne", b"a\nb\nc\nd");
        assert_eq!(serde_json::to_string(&kept).unwrap(), r#"[2,"C",1,"e"]"#);
        assert_eq!(parts(b"", b""), [Part::Line("".into())]);
    }

    #[test]
    fn a_long_line_keeps_only_what_changed_in_it() {
        let row = |middle: &str| format!("{0}{middle}{0}", ".".repeat(20)).into_bytes();
        assert_eq!(
            parts(&row("X.X"), &row("...")),
            [Part::Patch(20, "X.X".into())]
        );
        assert!(matches!(
            parts(&row("X.X"), &row("é."))[..],
            [Part::Line(_)]
        ));
    }
}
