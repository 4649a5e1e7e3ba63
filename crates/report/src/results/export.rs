//! The standings and the matches, for a spreadsheet or a script.

use std::io::{self, Write};

use joute_game::text::escape;
use joute_game::{BySide, FaultKind, Points, Seat, Side, choices};
use joute_tournament::{Played, Store};
use serde::Serialize;
use serde_json::json;

use super::standings::RowJson;
use super::{Results, to_json};
use crate::Error;

/// Without it, Excel reads UTF-8 as Windows-1252.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const STANDINGS_COLUMNS: &str = "rank,name,points,wins,draws,losses,voids,faults,rating,rating_low,rating_high,mean_reply_micros";
const MATCHES_COLUMNS: &str =
    "number,first,second,end,winner,ending,first_score,second_score,first_fault,second_fault";

choices! {
    #[derive(Hash)]
    pub enum Export {
        StandingsCsv = "standings.csv",
        StandingsJson = "standings.json",
        MatchesCsv = "matches.csv",
        MatchesJson = "matches.json",
    }
}

#[derive(Serialize)]
struct MatchJson<'a> {
    number: u64,
    seed: Option<u64>,
    end: &'static str,
    winner: Option<usize>,
    ending: &'a str,
    seats: BySide<SeatJson<'a>>,
}

#[derive(Serialize)]
struct SeatJson<'a> {
    name: &'a str,
    score: Points,
    fault: Option<FaultKind>,
}

impl Results {
    pub fn export(&self, export: Export, out: impl Write) -> Result<(), Error> {
        let mut out = io::BufWriter::with_capacity(1 << 16, out);
        match export {
            Export::StandingsCsv => self.standings_csv(&mut out)?,
            Export::StandingsJson => {
                out.write_all(&to_json(&self.published_standings()))?;
                writeln!(out)?;
            }
            Export::MatchesCsv => self.matches_csv(&mut out)?,
            Export::MatchesJson => self.matches_json(&mut out)?,
        }
        Ok(out.flush()?)
    }

    fn standings_csv(&self, out: impl Write) -> io::Result<()> {
        let mut sheet = spreadsheet(out, STANDINGS_COLUMNS)?;
        for RowJson { row, estimates } in self.ranking() {
            let counts = [row.wins, row.draws, row.losses, row.voids, row.faults];
            let name = as_text(&row.name);
            sheet.serialize((row.rank, name, row.points, counts, estimates))?;
        }
        sheet.flush()
    }

    /// Without seeds, whose last digit a spreadsheet would round away.
    fn matches_csv(&self, out: impl Write) -> Result<(), Error> {
        let names = Vec::from_iter(
            self.contest()
                .entrants
                .iter()
                .map(|entrant| as_text(&entrant.name)),
        );
        let mut sheet = spreadsheet(out, MATCHES_COLUMNS)?;
        self.write_each_match(
            |Played {
                 number,
                 places,
                 end,
                 ending,
                 seats,
                 ..
             }| {
                let names = places.map(|place| &names[place]);
                let winner = end.winner().map(|seat| names[Side::of(seat)]);
                let scores = seats.map(|seat| seat.score);
                let faults = seats.map(|seat| seat.fault);
                Ok(sheet.serialize((
                    number,
                    names,
                    end.name(),
                    winner,
                    as_text(ending),
                    scores,
                    faults,
                ))?)
            },
        )?;
        Ok(sheet.flush()?)
    }

    fn matches_json(&self, mut out: impl Write) -> Result<(), Error> {
        let contest = self.contest();
        write!(out, r#"{{"game":{},"matches":["#, json!(contest.game))?;
        let mut separator = "\n";
        self.write_each_match(|played| {
            let Played {
                number,
                places,
                end,
                ending,
                seats,
                ..
            } = played;
            let seats = places.zip(seats).map(|(place, seat)| SeatJson {
                name: &contest.entrants[place].name,
                score: seat.score,
                fault: seat.fault,
            });
            let seed = self
                .disclosure
                .seeds
                .then(|| played.seed(contest, &*self.rules));
            let winner = end.winner().map(Seat::index);
            out.write_all(std::mem::replace(&mut separator, ",\n").as_bytes())?;
            Ok(serde_json::to_writer(
                &mut out,
                &MatchJson {
                    number,
                    seed,
                    end: end.name(),
                    winner,
                    ending,
                    seats,
                },
            )?)
        })?;
        Ok(writeln!(out, "\n]}}")?)
    }

    /// On a connection of its own, so that a long export holds up no other document.
    fn write_each_match(
        &self,
        mut write: impl FnMut(Played) -> io::Result<()>,
    ) -> Result<(), Error> {
        let mut written = Ok(());
        Store::read(&self.folder)?
            .0
            .for_each_played(self.contest(), |played| {
                if written.is_ok() {
                    written = write(self.standings.never_moved.correct(played));
                }
            })?;
        Ok(written?)
    }
}

fn spreadsheet<W: Write>(mut out: W, columns: &str) -> io::Result<csv::Writer<W>> {
    writeln!(out, "{BYTE_ORDER_MARK}{columns}")?;
    Ok(csv::WriterBuilder::new()
        .has_headers(false)
        .from_writer(out))
}

/// An apostrophe goes before whatever a spreadsheet could take for a formula, a number or a date.
/// In French, it also starts a cell after each semicolon.
fn as_text(text: &str) -> String {
    let guard = |part: &str| {
        let is_word = part.is_empty() || part.starts_with(char::is_alphabetic);
        format!("{}{part}", if is_word { "" } else { "'" })
    };
    Vec::from_iter(escape(text.as_bytes()).split(';').map(guard)).join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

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
