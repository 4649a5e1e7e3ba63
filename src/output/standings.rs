//! The result of a tournament.

use std::fmt;

use joute_game::Points;
use joute_game::text::{count, micros};
use joute_report::Results;
use joute_terminal::{BOLD, RED, YELLOW, safe, safe_lines, table};
use joute_tournament::{Disqualified, Faults, Rated, Remark, Row, Standings};

use super::bracket::FinalText;

pub(crate) struct StandingsText<'a> {
    standings: &'a Standings,
    played_now: u64,
    times_beside_ties: bool,
}

impl StandingsText<'_> {
    pub(crate) fn new(results: &Results, played_now: u64) -> StandingsText<'_> {
        let times_beside_ties = results.rules.conventions().times_beside_ties;
        StandingsText {
            standings: &results.standings,
            played_now,
            times_beside_ties,
        }
    }

    fn ranking(&self, rows: &[Row]) -> String {
        let is_timed = |row: &Row| self.times_beside_ties && row.is_tied_among(rows);
        let is_gauntlet = self.standings.contest.is_gauntlet();
        let mut header = vec!["rank", "entry"];
        header.extend(is_gauntlet.then_some("lead"));
        if self.standings.contest.is_ladder() {
            header.extend(["rating", "±"]);
        }
        let is_scaled = rows.iter().any(|row| row.scaled.is_some());
        header.extend(is_scaled.then_some("scaled"));
        header.extend(["points", "wins", "draws", "losses", "voids", "faults"]);
        header.extend(rows.iter().any(is_timed).then_some("mean reply"));
        let rows = rows.iter().map(|row| {
            let mut cells = vec![row.rank.to_string(), safe(&row.name)];
            cells.extend(is_gauntlet.then(|| row.lead.map_or("-".into(), signed)));
            if let Some(Rated { rating, .. }) = row.rated {
                let margin = rating.interval()[1] - rating.elo;
                cells.extend([rating.elo, margin].map(|elo| (elo.round() as i64).to_string()));
            }
            cells.extend(is_scaled.then(|| row.scaled.map_or("-".into(), |it| it.to_string())));
            cells.push(row.points.to_string());
            cells.extend(
                [row.wins, row.draws, row.losses, row.voids, row.faults].map(|n| n.to_string()),
            );
            cells.extend(row.mean_reply_micros.filter(|_| is_timed(row)).map(micros));
            cells
        });
        table(&header, 1, rows)
    }

    /// On one line, with the cause that most of the disqualified entries share.
    fn why_nobody_plays(&self) -> Option<String> {
        let Standings {
            contest,
            disqualified,
            scheduled,
            ..
        } = self.standings;
        let causes = Vec::from_iter(
            disqualified
                .iter()
                .filter(|_| *scheduled == 0)
                .map(|entry| {
                    let reason = entry.reason.to_string();
                    (
                        &entry.name,
                        reason.lines().next().unwrap_or_default().to_owned(),
                    )
                }),
        );
        let sharing = |cause: &str| causes.iter().filter(|(_, other)| other == cause).count();
        let (name, cause) = causes
            .iter()
            .rev()
            .max_by_key(|(_, cause)| sharing(cause))?;
        let who = match sharing(cause) - 1 {
            0 => safe(name),
            more => format!("{} and {more} more", safe(name)),
        };
        let verb = if causes.len() == 1 { "is" } else { "are" };
        let seats = (self.standings.lack_of_entries()).map_or(String::new(), |it| format!("{it} "));
        Some(format!(
            "{seats}{} of the {} entries {verb} disqualified. For {who}: {}",
            causes.len(),
            contest.entrants.len(),
            safe(cause)
        ))
    }

    /// What a gauntlet's order is based on.
    fn basis(&self) -> Option<String> {
        let Standings {
            contest,
            disqualified,
            ..
        } = self.standings;
        let first = safe(
            &contest
                .entrants
                .first()
                .filter(|_| contest.is_gauntlet())?
                .name,
        );
        if disqualified.iter().any(|entry| entry.place == 0) {
            return Some(format!(
                "This gauntlet ranks nobody, since {first} is disqualified."
            ));
        }
        let mut basis = format!(
            "The lead over {first} decides the rank: the points that an entry took from {first}, \
             less those that {first} took from it."
        );
        if !self.standings.is_complete() {
            basis += " Each lead is projected to all of a pair's matches.";
        }
        Some(basis)
    }
}

impl fmt::Display for StandingsText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Standings {
            contest,
            matches,
            endings,
            faults,
            disqualified,
            ..
        } = self.standings;
        if let Some(reason) = self.why_nobody_plays() {
            writeln!(f, "{RED}Nobody is left to play:{RED:#} {reason}\n")?;
        }
        write!(
            f,
            "{BOLD}{}{BOLD:#}: {}",
            safe(&contest.title),
            count(*matches, "match", "matches")
        )?;
        if self.played_now < *matches {
            write!(f, " ({} played now)", self.played_now)?;
        }
        writeln!(
            f,
            ", seed {}\n\n{}\n",
            contest.seed,
            self.ranking(&self.standings.rows)
        )?;
        for (variant, rows) in contest.variants.iter().zip(&self.standings.variants) {
            writeln!(
                f,
                "{BOLD}On {}{BOLD:#}\n{}\n",
                safe(&variant.name),
                self.ranking(rows)
            )?;
        }
        if let Some(bracket) = &self.standings.bracket {
            writeln!(f, "{}", FinalText { bracket, contest })?;
        }
        let panel = Vec::from_iter(
            contest
                .panel()
                .map(|place| safe(&contest.entrants[place].name)),
        );
        if !panel.is_empty() {
            writeln!(f, "The panel, which is not ranked: {}", panel.join(", "))?;
        }
        for note in self.standings.notes_on_groups() {
            writeln!(f, "{note}")?;
        }
        if let Some(basis) = self.basis() {
            writeln!(f, "{basis}")?;
        }

        let endings: Vec<_> = endings
            .iter()
            .map(|(ending, matches)| format!("{ending} {matches}"))
            .collect();
        if !endings.is_empty() {
            writeln!(f, "How matches ended: {}", safe(&endings.join(", ")))?;
        }
        let is_ranked =
            |faults: &&Faults| disqualified.iter().all(|entry| entry.name != faults.name);
        for Faults {
            name,
            kind,
            matches,
            example,
        } in faults.iter().filter(is_ranked)
        {
            let matches = count(*matches, "match", "matches");
            writeln!(
                f,
                "\n{BOLD}{}: {kind} in {matches}{BOLD:#}, first {}",
                safe(name),
                safe_lines(example, 2)
            )?;
        }
        for entrant in &contest.entrants {
            let remarks = entrant.remarks();
            if !remarks.is_empty() {
                writeln!(
                    f,
                    "\n{YELLOW}{}, on admission:{YELLOW:#}",
                    safe(&entrant.name)
                )?;
                remarks
                    .iter()
                    .try_for_each(|remark| writeln!(f, "  {}", safe_lines(remark, 4)))?;
            }
        }
        for Remark { name, remark } in &self.standings.remarks {
            writeln!(
                f,
                "\n{YELLOW}{}:{YELLOW:#} {}",
                safe(name),
                safe_lines(remark, 2)
            )?;
        }
        for Disqualified { name, reason, .. } in disqualified {
            writeln!(
                f,
                "\n{RED}{} is disqualified:{RED:#} {}",
                safe(name),
                safe_lines(reason, 2)
            )?;
        }
        Ok(())
    }
}

fn signed(points: Points) -> String {
    if points > Points::default() {
        format!("+{points}")
    } else {
        points.to_string()
    }
}
