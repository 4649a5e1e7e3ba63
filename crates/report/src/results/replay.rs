//! `replays/NUMBER.json`: one match's frames, and every line that was exchanged.

use std::borrow::Cow;

use joute_game::{PerSeat, Points, Record, Rules, Seat, Translations};
use serde::Serialize;

use super::exchange::{Contents, Message, Way, listen};
use super::translated::FaultJson;
use super::{Disclosure, to_json};

/// Comparing a line with the one before is this much cheaper than writing and packing it.
const TRAFFIC_DISCOUNT: usize = 16;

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

/// A request is mostly the one before it, so a 19 MB game of Filler takes a few hundred kB.
#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
enum Part<'a> {
    Line(Cow<'a, str>),
    /// This many lines, as at the same position in the previous request to that seat.
    Same(usize),
    Failure(Translations),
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
        let [mut frames, mut scores, mut exchange] = <[Array; 3]>::default();
        let mut requests = record.seats.map(|_| Vec::new());
        let mut traffic = 0;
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
                Contents::Lines(lines) if matches!(way, Way::To) => {
                    traffic += lines.len();
                    let changed = parts(lines, &requests[seat]);
                    lines.clone_into(&mut requests[seat]);
                    changed
                }
                Contents::Lines(lines) => parts(lines, &[]),
            };
            exchange.push(&(frame, seat.index(), way, micros, parts));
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
        Replay {
            cost: json.len() + traffic / TRAFFIC_DISCOUNT,
            json,
        }
    }
}

fn parts<'a>(lines: &'a [u8], previous: &[u8]) -> Vec<Part<'a>> {
    let mut earlier = split(previous).filter(|_| !previous.is_empty());
    let mut parts = Vec::new();
    for line in split(lines) {
        match (earlier.next() == Some(line), parts.last_mut()) {
            (true, Some(Part::Same(count))) => *count += 1,
            (true, _) => parts.push(Part::Same(1)),
            (false, _) => parts.push(Part::Line(String::from_utf8_lossy(line))),
        }
    }
    parts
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
}
