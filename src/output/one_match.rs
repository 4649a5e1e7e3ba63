//! The result of one match.

use std::fmt;

use joute_game::text::micros;
use joute_game::{End, Fault, PerSeat, Points, Record, Seat, message};
use joute_terminal::{BOLD, RED, safe, table, verdict};
use serde::Serialize;

use super::Reader;

#[derive(Serialize)]
pub(crate) struct MatchJson<'a> {
    game: &'a str,
    seed: u64,
    end: &'static str,
    winner: Option<usize>,
    ending: &'a str,
    seats: PerSeat<SeatJson<'a>>,
    /// Only `replay` has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
}

#[derive(Serialize)]
struct SeatJson<'a> {
    name: &'a str,
    rank: u8,
    score: Points,
    fault: Option<Fault>,
}

impl MatchJson<'_> {
    pub(crate) fn new(record: &Record) -> MatchJson<'_> {
        let outcome = &record.outcome;
        let ranks = outcome.ranks();
        MatchJson {
            game: &record.game,
            seed: record.seed,
            end: outcome.end.name(),
            winner: outcome.end.winner().map(Seat::index),
            ending: &outcome.ending,
            seats: PerSeat::from_fn(record.seats.count(), |seat| SeatJson {
                name: &record.seats[seat].name,
                rank: ranks[seat],
                score: outcome.seats[seat].score,
                fault: record.fault(seat),
            }),
            command: None,
        }
    }
}

pub(crate) struct MatchText<'a> {
    pub record: &'a Record,
    pub score_unit: &'a str,
    pub reader: Reader,
}

impl MatchText<'_> {
    /// More than two seats are listed by rank, each with its number.
    fn table(&self) -> String {
        let outcome = &self.record.outcome;
        let reader = self.reader;
        let mut header = vec![String::new(), reader.name("unit", self.score_unit)];
        let usage = [
            message!("command-start-up"),
            message!("command-median-reply"),
            message!("command-slowest"),
            message!("command-cpu"),
            message!("command-memory"),
        ];
        header.extend(usage.map(|heading| reader.line(heading)));
        let mut seats = Vec::from_iter(outcome.seats.seats());
        if seats.len() == 2 || outcome.end == End::Void {
            return table(&header, 0, seats.into_iter().map(|seat| self.row(seat)));
        }
        let ranks = outcome.ranks();
        seats.sort_by_key(|&seat| ranks[seat]);
        header.insert(0, reader.line(message!("command-rank")));
        header.insert(2, reader.line(message!("command-seat")));
        let rows = seats.into_iter().map(|seat| {
            let mut cells = self.row(seat);
            cells.insert(0, ranks[seat].to_string());
            cells.insert(2, (seat.index() + 1).to_string());
            cells
        });
        table(&header, 1, rows)
    }

    fn row(&self, seat: Seat) -> Vec<String> {
        let played = &self.record.seats[seat];
        let mut replies = played.transcript.reply_micros().to_vec();
        replies.sort_unstable();
        let time = |time: Option<u32>| time.map_or("-".into(), |time| micros(time.into()));
        let mebibytes = |bytes| format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20));
        let figures = [
            self.record.outcome.seats[seat].score.to_string(),
            time(played.transcript.startup_micros()),
            time(replies.get(replies.len() / 2).copied()),
            time(replies.last().copied()),
            micros(played.usage.cpu_micros),
            played.usage.peak_memory_bytes.map_or("-".into(), mebibytes),
        ];
        let figures = figures.map(|figure| self.reader.figure(figure));
        [safe(&played.name)].into_iter().chain(figures).collect()
    }
}

impl fmt::Display for MatchText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Record {
            game,
            seed,
            seats,
            outcome,
            ..
        } = self.record;
        let reader = self.reader;
        let verdict = reader.line(verdict(outcome, &seats.map(|seat| seat.name.as_str())));
        let ending = reader.ending(&outcome.ending);
        let setup = reader.line(message!("command-game-and-seed", game, seed));
        writeln!(f, "{BOLD}{verdict}{BOLD:#} ({ending}). {setup}\n")?;
        writeln!(f, "{}", self.table())?;
        for seat in seats.seats() {
            if let Some(Fault { kind, detail }) = self.record.fault(seat) {
                let kind = reader.name("fault", kind.name());
                let label = reader.label(&format!("{}, {kind}", seats[seat].name));
                writeln!(f, "\n{RED}{label}{RED:#} {}", reader.lines(&detail, 2))?;
            }
        }
        Ok(())
    }
}
