//! The standings and the matches, for a spreadsheet or a script.

use std::collections::HashSet;
use std::io::{self, Write};

use joute_game::{End, FaultKind, PerSeat, Points, Seat, choices};
use joute_tournament::{Part, Played, Store};
use serde::Serialize;
use serde_json::json;

use super::Results;
use super::spreadsheet::{as_text, spreadsheet};
use super::standings::RowJson;
use crate::Error;

const STANDINGS_COLUMNS: &str = "rank,name,points,wins,draws,losses,voids,faults,rating,rating_low,rating_high,mean_reply_micros";

choices! {
    #[derive(Hash)]
    pub enum Export {
        StandingsCsv = "standings.csv",
        StandingsJson = "standings.json",
        MatchesCsv = "matches.csv",
        MatchesJson = "matches.json",
        /// For the organiser alone.
        MarksCsv = "marks.csv",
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
    stage: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    map: Option<&'a str>,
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
                serde_json::to_writer(&mut out, &self.published_standings())
                    .map_err(io::Error::from)?;
                writeln!(out)?;
            }
            Export::MatchesCsv => self.matches_csv(&mut out)?,
            Export::MatchesJson => self.matches_json(&mut out)?,
            Export::MarksCsv => self.marks_csv(&mut out)?,
        }
        Ok(out.flush()?)
    }

    fn standings_csv(&self, out: impl Write) -> io::Result<()> {
        let has_groups = self.contest().has_groups();
        let more = if has_groups { ",scaled" } else { "" };
        let mut sheet = spreadsheet(out, &format!("{STANDINGS_COLUMNS}{more}"))?;
        for RowJson { row, rating, .. } in self.ranking() {
            let counts = [row.wins, row.draws, row.losses, row.voids, row.faults];
            let name = as_text(&row.name);
            let scaled = Vec::from_iter(has_groups.then_some(row.scaled));
            sheet.serialize((
                row.rank,
                name,
                row.points,
                counts,
                rating,
                row.mean_reply_micros,
                scaled,
            ))?;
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
        let contest = self.contest();
        let has_stages = self.parts().count() > 1;
        let mut columns = matches_columns(contest.seats);
        columns.extend(has_stages.then_some(",stage"));
        columns.extend(contest.variants.first().map(|_| ",map"));
        let mut sheet = spreadsheet(out, &columns)?;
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
                Vec::from_iter(has_stages.then_some(played.stage.name())),
                Vec::from_iter(
                    contest
                        .variants
                        .get(played.variant)
                        .map(|it| as_text(&it.name)),
                ),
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
                    stage: played.stage.name(),
                    map: contest.variants.get(played.variant).map(|it| &*it.name),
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
        let (store, _) = Store::read(&self.folder)?;
        let of_final = HashSet::<u64>::from_iter(self.final_matches());
        for part in self.parts() {
            store.for_each_in(self.contest(), part, |played| {
                if written.is_ok() && (part != Part::Final || of_final.contains(&played.number)) {
                    written = write(self.standings.never_moved.correct(played));
                }
            })?;
        }
        Ok(written?)
    }

    fn parts(&self) -> impl Iterator<Item = Part> {
        let panel = self.panel_listing.as_ref().map(|_| Part::Panel);
        let knockout = self.contest().finalists.map(|_| Part::Final);
        [self.contest().ranked_part()]
            .into_iter()
            .chain(panel)
            .chain(knockout)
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
