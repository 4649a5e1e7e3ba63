//! A comparison in words, while it is played and once it is over.

use std::fmt;

use joute_game::{Message, message};
use joute_stats::{Estimate, Verdict};
use joute_terminal::progress::Gauge;
use joute_terminal::{BOLD, GREEN, RED, table};
use joute_tournament::comparison::{ComparedGame, Evidence, NEW, OLD};

use super::{ComparisonReport, Totals};
use crate::output::Reader;
use crate::output::breakdown::breakdown;

impl ComparisonReport<'_> {
    pub(super) fn summary(&self) -> Message {
        let evidence = self.evidence;
        let [new, old] = [NEW, OLD].map(|version| self.name(version));
        let old = if evidence.is_against_field() {
            message!("command-against-field", old)
        } else {
            Message::plain(old)
        };
        let claim =
            |verdict: Verdict| message!("command-claim", new, old = &old, verdict = verdict.name());
        let plainly = |verdict| message!("command-plainly", claim = claim(verdict));
        let lacks_points = evidence.wins_trials_but_not_points();
        match evidence.verdict() {
            verdict @ (Verdict::NotBetter | Verdict::NotWorse) if evidence.alike => {
                message!("command-same-moves", claim = claim(verdict))
            }
            verdict @ Verdict::NotBetter if lacks_points => {
                message!("command-ahead-but-behind", claim = claim(verdict))
            }
            verdict @ Verdict::Worse if lacks_points => {
                message!("command-level-but-behind", claim = claim(verdict))
            }
            Verdict::NotBetter if evidence.estimate().interval[1] < 0.0 => plainly(Verdict::Worse),
            verdict @ (Verdict::NotBetter | Verdict::NotWorse) => {
                let margin = evidence.test.margin().to_string();
                message!("command-within-margin", claim = claim(verdict), margin)
            }
            verdict @ (Verdict::Better | Verdict::Worse) => plainly(verdict),
            Verdict::Undecided if evidence.repeats() => message!("command-undecided-repeats"),
            Verdict::Undecided => {
                let verdict = evidence.test.verdicts()[1].name();
                message!("command-undecided", new, verdict)
            }
        }
    }

    fn extent(&self) -> Message {
        let difference = if self.evidence.repeats() {
            message!("command-no-elo")
        } else {
            difference(self.evidence.estimate())
        };
        message!(
            "command-compared",
            difference,
            games = self.evidence.games,
            game = self.rules.game().name(),
            seed = self.contest.seed
        )
    }

    fn totals_table(&self) -> String {
        let header = [
            Message::plain(""),
            message!("command-wins"),
            message!("command-draws"),
            message!("command-losses"),
            message!("command-points"),
        ];
        let row = |totals: Totals| {
            let Totals { name, against, .. } = totals;
            let mut cells = vec![self.reader.line(message!("command-pair", name, against))];
            cells.extend([totals.wins, totals.draws, totals.losses].map(|it| it.to_string()));
            cells.push(self.reader.figure(totals.points));
            cells
        };
        let header = header.map(|heading| self.reader.line(heading));
        table(&header, 0, self.totals().map(row))
    }

    fn write_faults(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for faults in self.faults() {
            let label = self.reader.line(message!(
                "command-faults-in-games",
                name = faults.name,
                kind = faults.kind.name(),
                games = faults.games
            ));
            let example = self.reader.lines(faults.example, 2);
            writeln!(f, "\n{RED}{label}{RED:#} {example}\n  {}", faults.command)?;
        }
        Ok(())
    }

    fn write_worst_losses(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut losses = self.evidence.worst_losses().peekable();
        if losses.peek().is_some() {
            let heading = if self.evidence.is_against_field() {
                message!("command-worst-by-comparison")
            } else {
                message!("command-worst-losses")
            };
            writeln!(f, "\n{}", self.reader.line(heading))?;
        }
        for game in losses {
            let command = self.rematches.of(&game.seating);
            writeln!(f, "  {command}    # {}", self.reader.line(self.score(game)))?;
        }
        Ok(())
    }

    /// From the new version's side.
    fn score(&self, game: &ComparedGame) -> Message {
        let [own, others] = [true, false].map(|is_own| {
            let seats = (game.scores.enumerate())
                .filter(|&(seat, _)| (game.seating.seats[seat] == NEW) == is_own);
            Vec::from_iter(seats.map(|(_, score)| score.to_string())).join(", ")
        });
        let unit = self.rules.conventions().score_unit;
        message!("command-score", own, others, unit)
    }
}

impl fmt::Display for ComparisonReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ComparisonReport {
            evidence, reader, ..
        } = *self;
        let style = if evidence.verdict() == evidence.test.verdicts()[1] {
            GREEN
        } else {
            BOLD
        };
        writeln!(f, "{style}{}{style:#}", reader.line(self.summary()))?;
        if evidence.games == 0 {
            return Ok(());
        }
        writeln!(f, "{}\n", reader.line(self.extent()))?;
        writeln!(f, "{}\n", self.totals_table())?;
        let breakdowns = Vec::from_iter(self.breakdowns());
        writeln!(f, "{}", breakdown(&breakdowns, reader))?;
        self.write_faults(f)?;
        self.write_worst_losses(f)?;
        if let Some(page) = &self.page {
            let path = page.display().to_string();
            writeln!(f, "\n{}", reader.line(message!("command-results", path)))?;
        }
        Ok(())
    }
}

pub(crate) fn show_evidence(gauge: &Gauge, evidence: &Evidence, reader: Reader) {
    let progress = evidence.test.progress(&evidence.counts);
    let percent = (100.0 * progress.abs()) as u64;
    let verdict = evidence.test.verdicts()[usize::from(progress > 0.0)].name();
    let label = message!("command-leaning", percent, verdict, games = evidence.games);
    let detail = difference(evidence.estimate());
    gauge.show(percent, reader.line(label), reader.line(detail));
}

/// A sweep bounds the difference on one side only.
pub(in crate::output) fn difference(estimate: Estimate) -> Message {
    let figures =
        [estimate.elo, estimate.interval[0], estimate.interval[1]].map(|elo| elo.round() as i32);
    let is_unbounded = [-figures[1], figures[2]].map(|end| end >= Estimate::LIMIT);
    let [elo, low, high] = figures.map(|elo| format!("{elo:+}"));
    match is_unbounded {
        [false, true] => message!("command-difference-at-least", low),
        [true, false] => message!("command-difference-at-most", high),
        _ => message!("command-difference", elo, low, high),
    }
}
