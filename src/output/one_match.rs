//! The result of one match.

use std::fmt;

use joute_game::text::micros;
use joute_game::{BySide, End, Fault, Record, Side};
use serde::Serialize;

use super::{BOLD, RED, safe, table};

#[derive(Serialize)]
pub(crate) struct MatchJson<'a> {
    game: &'a str,
    seed: u64,
    end: &'static str,
    winner: Option<usize>,
    ending: &'a str,
    seats: BySide<SeatJson<'a>>,
}

#[derive(Serialize)]
struct SeatJson<'a> {
    name: &'a str,
    score: i64,
    fault: Option<Fault>,
}

impl MatchJson<'_> {
    pub(crate) fn new(record: &Record) -> MatchJson<'_> {
        let outcome = &record.outcome;
        MatchJson {
            game: &record.game,
            seed: record.seed,
            end: outcome.end.name(),
            winner: outcome.end.winner().map(Side::index),
            ending: &outcome.ending,
            seats: BySide::from_fn(|side| SeatJson {
                name: &record.seats[side].name,
                score: outcome.seats[side].score,
                fault: record.fault(side),
            }),
        }
    }
}

pub(crate) fn verdict(end: End, names: BySide<&str>) -> String {
    match end {
        End::Win(side) => format!("{} wins", safe(names[side])),
        End::Draw => "A draw".into(),
        End::Void => "Void".into(),
    }
}

pub(crate) struct MatchText<'a> {
    pub record: &'a Record,
    pub score_unit: &'a str,
}

impl MatchText<'_> {
    fn row(&self, side: Side) -> Vec<String> {
        let seat = &self.record.seats[side];
        let mut replies = seat.transcript.reply_micros().to_vec();
        replies.sort_unstable();
        let time = |time: Option<u32>| time.map_or("-".into(), |time| micros(time.into()));
        let mebibytes = |bytes| format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20));
        vec![
            safe(&seat.name),
            self.record.outcome.seats[side].score.to_string(),
            time(seat.transcript.startup_micros()),
            time(replies.get(replies.len() / 2).copied()),
            time(replies.last().copied()),
            micros(seat.usage.cpu_micros),
            seat.usage.peak_memory_bytes.map_or("-".into(), mebibytes),
        ]
    }
}

impl fmt::Display for MatchText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Record { game, seed, seats, outcome, .. } = self.record;
        let verdict = verdict(outcome.end, seats.as_ref().map(|seat| seat.name.as_str()));
        let ending = safe(&outcome.ending);
        writeln!(f, "{BOLD}{verdict}{BOLD:#} ({ending}). {game}, seed {seed}\n")?;
        let header = ["", self.score_unit, "start-up", "median reply", "slowest", "CPU", "memory"];
        writeln!(f, "{}", table(&header, 0, Side::BOTH.into_iter().map(|side| self.row(side))))?;
        for side in Side::BOTH {
            if let Some(Fault { kind, detail }) = self.record.fault(side) {
                writeln!(
                    f,
                    "\n{RED}{}, {kind}:{RED:#} {}",
                    safe(&seats[side].name),
                    safe(&detail)
                )?;
            }
        }
        Ok(())
    }
}
