//! The result of a tournament.

use std::fmt;
use std::path::Path;

use joute_game::{Message, message};
use joute_report::Results;
use joute_terminal::{BOLD, RED, YELLOW};
use joute_tournament::{Disqualified, Faults, Remark, Standings};

use super::Reader;
use super::bracket::FinalText;
use super::breakdown::breakdown;
use super::ranking::ranking;

pub(crate) struct StandingsText<'a> {
    results: &'a Results,
    played_now: u64,
    page: Option<&'a Path>,
    reader: Reader,
}

impl<'a> StandingsText<'a> {
    pub(crate) fn new(results: &'a Results, played_now: u64) -> StandingsText<'a> {
        StandingsText {
            results,
            played_now,
            page: None,
            reader: Reader(results.contest().presentation.language.unwrap_or_default()),
        }
    }

    /// It then ends by saying where that is.
    pub(crate) fn with_page(self, page: &'a Path) -> StandingsText<'a> {
        StandingsText {
            page: Some(page),
            ..self
        }
    }

    /// On one line, with the cause that most of the disqualified entries share.
    fn why_nobody_plays(&self) -> Option<String> {
        let standings = &self.results.standings;
        let cause_of = |entry: &Disqualified| {
            let reason = entry.reason.translate(self.reader.0);
            reason.lines().next().unwrap_or_default().to_owned()
        };
        let disqualified = standings
            .disqualified
            .iter()
            .filter(|_| standings.scheduled == 0);
        let causes = Vec::from_iter(disqualified.map(|entry| (&entry.name, cause_of(entry))));
        let sharing = |cause: &str| causes.iter().filter(|(_, other)| other == cause).count();
        let (name, cause) = (causes.iter().rev()).max_by_key(|(_, cause)| sharing(cause))?;
        let most = message!(
            "command-most-disqualified",
            count = causes.len(),
            entries = standings.contest.entrants.len(),
            name = *name,
            more = sharing(cause) - 1,
            cause
        );
        Some(self.sentences(standings.lack_of_entries().into_iter().chain([most])))
    }

    /// What a gauntlet's order is based on.
    fn basis(&self) -> Option<String> {
        let standings = &self.results.standings;
        let contest = &standings.contest;
        let first = &contest
            .entrants
            .first()
            .filter(|_| contest.is_gauntlet())?
            .name;
        if standings.disqualified.iter().any(|entry| entry.place == 0) {
            return Some(self.reader.line(message!("command-gauntlet-void", first)));
        }
        let projected = (!standings.is_complete()).then(|| message!("command-gauntlet-projected"));
        Some(
            self.sentences(
                [message!("command-gauntlet-lead", first)]
                    .into_iter()
                    .chain(projected),
            ),
        )
    }

    fn sentences(&self, sentences: impl Iterator<Item = Message>) -> String {
        Vec::from_iter(sentences.map(|sentence| self.reader.line(sentence))).join(" ")
    }

    fn write_tables(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            results, reader, ..
        } = *self;
        let standings = &results.standings;
        let contest = &standings.contest;
        let mut matches = message!("command-matches", matches = standings.matches);
        if self.played_now < standings.matches {
            matches = message!("command-played-now", matches, played = self.played_now);
        }
        let title = reader.label(&reader.name("game", &contest.title));
        let extent = reader.line(message!("command-extent", matches, seed = contest.seed));
        writeln!(f, "{BOLD}{title}{BOLD:#} {extent}\n")?;
        writeln!(f, "{}\n", ranking(&standings.rows, results, reader))?;
        for (variant, rows) in contest.variants.iter().zip(&standings.variants) {
            let title = reader.line(message!("command-on-map", map = &variant.name));
            writeln!(
                f,
                "{BOLD}{title}{BOLD:#}\n{}\n",
                ranking(rows, results, reader)
            )?;
        }
        if let Some(rows) = standings.breakdown.as_ref().map(|it| it.rows(contest))
            && !rows.is_empty()
        {
            writeln!(
                f,
                "{}\n",
                breakdown(&[(&contest.entrants[0].name, rows)], reader)
            )?;
        }
        let final_text = |bracket| FinalText {
            bracket,
            contest,
            reader,
        };
        (standings.bracket.as_ref())
            .map_or(Ok(()), |bracket| writeln!(f, "{}", final_text(bracket)))
    }

    fn write_notes(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reader = self.reader;
        let standings = &self.results.standings;
        let contest = &standings.contest;
        let panel = contest
            .panel()
            .map(|place| Message::plain(&contest.entrants[place].name));
        let panel = panel
            .reduce(Message::and)
            .map(|names| message!("command-panel", names));
        for note in panel.into_iter().chain(standings.notes_on_groups()) {
            writeln!(f, "{}", reader.line(note))?;
        }
        if let Some(basis) = self.basis() {
            writeln!(f, "{basis}")?;
        }
        let ending =
            |(ending, matches): &(String, u64)| format!("{} {matches}", reader.ending(ending));
        let endings = Vec::from_iter(standings.endings.iter().map(ending)).join(", ");
        if !endings.is_empty() {
            writeln!(f, "{}", reader.line(message!("command-endings", endings)))?;
        }
        Ok(())
    }

    fn write_entries(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reader = self.reader;
        let Standings {
            contest,
            faults,
            remarks,
            disqualified,
            ..
        } = &self.results.standings;
        let is_ranked =
            |faults: &&Faults| disqualified.iter().all(|entry| entry.name != faults.name);
        for Faults {
            name,
            kind,
            matches,
            example,
        } in faults.iter().filter(is_ranked)
        {
            let matches = message!("command-matches", matches);
            let count = reader.line(message!(
                "command-entry-faults",
                name,
                kind = kind.name(),
                matches
            ));
            let example = reader.lines(&message!("command-first-fault", example), 2);
            writeln!(f, "\n{BOLD}{count}{BOLD:#}{example}")?;
        }
        for entrant in &contest.entrants {
            let remarks = entrant.remarks();
            if !remarks.is_empty() {
                let heading = reader.line(message!("command-on-admission", name = &entrant.name));
                writeln!(f, "\n{YELLOW}{heading}{YELLOW:#}")?;
            }
            for remark in &remarks {
                writeln!(f, "  {}", reader.lines(remark, 4))?;
            }
        }
        for Remark { name, remark } in remarks {
            let name = reader.label(name);
            writeln!(f, "\n{YELLOW}{name}{YELLOW:#} {}", reader.lines(remark, 2))?;
        }
        for Disqualified { name, reason, .. } in disqualified {
            let heading = reader.line(message!("command-disqualified", name));
            writeln!(f, "\n{RED}{heading}{RED:#} {}", reader.lines(reason, 2))?;
        }
        Ok(())
    }
}

impl fmt::Display for StandingsText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(reason) = self.why_nobody_plays() {
            let heading = self.reader.line(message!("command-nobody-left"));
            writeln!(f, "{RED}{heading}{RED:#} {reason}\n")?;
        }
        self.write_tables(f)?;
        self.write_notes(f)?;
        self.write_entries(f)?;
        self.page.map_or(Ok(()), |page| {
            let path = page.display().to_string();
            writeln!(
                f,
                "\n{}",
                self.reader.line(message!("command-results", path))
            )
        })
    }
}
