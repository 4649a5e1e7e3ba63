//! The standings and the matches, for a spreadsheet or a script.

use std::io::{self, Write};

use joute_game::text::escape;
use joute_game::{End, FaultKind, PerSeat, Points, Seat, choices};
use joute_tournament::{Played, Store};
use serde::Serialize;
use serde_json::json;

use super::standings::RowJson;
use super::{Results, to_json};
use crate::Error;

/// Without it, Excel reads UTF-8 as Windows-1252.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const STANDINGS_COLUMNS: &str = "rank,name,points,wins,draws,losses,voids,faults,rating,rating_low,rating_high,mean_reply_micros";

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
    seats: PerSeat<SeatJson<'a>>,
}

#[derive(Serialize)]
struct SeatJson<'a> {
    name: &'a str,
    rank: u8,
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
        let has_groups = self.contest().has_groups();
        let more = if has_groups { ",scaled" } else { "" };
        let mut sheet = spreadsheet(out, &format!("{STANDINGS_COLUMNS}{more}"))?;
        for RowJson { row, estimates } in self.ranking() {
            let counts = [row.wins, row.draws, row.losses, row.voids, row.faults];
            let name = as_text(&row.name);
            let scaled = Vec::from_iter(has_groups.then_some(row.scaled));
            sheet.serialize((row.rank, name, row.points, counts, estimates, scaled))?;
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
        let mut sheet = spreadsheet(out, &matches_columns(self.contest().seats))?;
        self.write_each_match(|played| {
            let Played { end, seats, .. } = &played;
            let names = played.places.map(|&place| &names[place]);
            // The winner says it all of two seats.
            let ranked = seats.iter().filter(|_| seats.count() > 2);
            let ranks = ranked.map(|seat| (*end != End::Void).then_some(seat.rank));
            Ok(sheet.serialize((
                played.number,
                &names,
                end.name(),
                end.winner().map(|seat| names[seat]),
                as_text(played.ending),
                seats.map(|seat| seat.score),
                seats.map(|seat| seat.fault),
                Vec::from_iter(ranks),
            ))?)
        })?;
        Ok(sheet.flush()?)
    }

    fn matches_json(&self, mut out: impl Write) -> Result<(), Error> {
        let contest = self.contest();
        write!(out, r#"{{"game":{},"matches":["#, json!(contest.game))?;
        let mut separator = "\n";
        self.write_each_match(|played| {
            let Played {
                number,
                ref places,
                end,
                ending,
                ref seats,
                ..
            } = played;
            let seats = PerSeat::from_fn(seats.count(), |seat| SeatJson {
                name: &contest.entrants[places[seat]].name,
                rank: seats[seat].rank,
                score: seats[seat].score,
                fault: seats[seat].fault,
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

fn matches_columns(seats: usize) -> String {
    let each = |suffix| Vec::from_iter(Seat::all(seats).map(|seat| format!("{seat}{suffix}")));
    let mut columns = vec!["number".to_owned()];
    columns.extend(each(""));
    columns.push("end,winner,ending".into());
    columns.extend(each("_score"));
    columns.extend(each("_fault"));
    if seats > 2 {
        columns.extend(each("_rank"));
    }
    columns.join(",")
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
