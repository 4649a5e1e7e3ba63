//! The result of a comparison.

use std::fmt;
use std::path::{Path, PathBuf};

use joute_game::text::count;
use joute_game::{Fault, FaultKind, PerSeat, Points, Rules};
use joute_stats::{Estimate, Verdict};
use joute_terminal::progress::Gauge;
use joute_terminal::{BOLD, GREEN, RED, safe, safe_lines, table};
use joute_tournament::comparison::{ComparedGame, Evidence, NEW, OLD, VersionTotals};
use joute_tournament::{BreakdownRow, Contest};
use serde::Serialize;

use super::Reader;
use super::breakdown::breakdown;
use crate::rematches::Rematches;

pub(crate) struct ComparisonReport<'a> {
    pub evidence: &'a Evidence,
    pub rules: &'a dyn Rules,
    pub contest: &'a Contest,
    pub rematches: &'a Rematches<'a>,
    /// If the games are kept.
    pub page: Option<PathBuf>,
}

#[derive(Serialize)]
pub(crate) struct ComparisonJson<'a> {
    game: &'a str,
    seed: u64,
    new: &'a str,
    old: &'a str,
    verdict: &'static str,
    summary: String,
    margin: f64,
    elo: f64,
    interval: [f64; 2],
    superiority: f64,
    games: usize,
    repeats: bool,
    results: Vec<Totals<'a>>,
    faults: Vec<Faults<'a>>,
    worst_losses: Vec<Loss<'a>>,
    breakdown: Vec<NamedRow<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    page: Option<&'a Path>,
}

#[derive(Serialize)]
struct NamedRow<'a> {
    name: &'a str,
    #[serde(flatten)]
    row: BreakdownRow<'a>,
}

/// How one version did against one opponent.
#[derive(Serialize)]
struct Totals<'a> {
    name: &'a str,
    against: &'a str,
    wins: u32,
    draws: u32,
    losses: u32,
    points: Points,
}

/// One bot's faults of one kind, with the first as an example.
#[derive(Serialize)]
struct Faults<'a> {
    name: &'a str,
    kind: FaultKind,
    games: u32,
    example: String,
    command: String,
}

#[derive(Serialize)]
struct Loss<'a> {
    seed: u64,
    seats: PerSeat<&'a str>,
    scores: &'a PerSeat<Points>,
    command: String,
}

impl ComparisonReport<'_> {
    pub(crate) fn json(&self) -> ComparisonJson<'_> {
        let evidence = self.evidence;
        let Estimate {
            elo,
            interval,
            superiority,
        } = evidence.estimate();
        let losses = evidence.worst_losses().map(|game| Loss {
            seed: game.seating.seed,
            seats: game.seating.seats.map(|&entry| self.name(entry)),
            scores: &game.scores,
            command: self.rematches.of(&game.seating),
        });
        ComparisonJson {
            game: self.rules.game().name(),
            seed: self.contest.seed,
            new: self.name(NEW),
            old: self.name(OLD),
            verdict: evidence.verdict().name(),
            summary: self.sentence(),
            margin: evidence.test.margin(),
            elo,
            interval,
            superiority,
            games: evidence.games,
            repeats: evidence.repeats(),
            results: self.totals().collect(),
            faults: self.faults().collect(),
            worst_losses: losses.collect(),
            breakdown: self
                .breakdowns()
                .flat_map(|(name, rows)| rows.into_iter().map(move |row| NamedRow { name, row }))
                .collect(),
            page: self.page.as_deref(),
        }
    }

    fn sentence(&self) -> String {
        let evidence = self.evidence;
        let new = self.name(NEW);
        let old = self.name(OLD);
        let field = if evidence.is_against_field() {
            " against this field"
        } else {
            ""
        };
        let not_better = format!("{new} is not better than {old}{field}");
        let not_worse = format!("{new} is not worse than {old}{field}");
        match evidence.verdict() {
            Verdict::Better => format!("{new} is better than {old}{field}."),
            Verdict::NotBetter if evidence.alike => {
                format!("{not_better}: they make the same moves.")
            }
            Verdict::NotBetter if evidence.wins_trials_but_not_points() => {
                format!("{not_better}: it is ahead with most seeds, but behind on points.")
            }
            Verdict::NotBetter if evidence.estimate().interval[1] < 0.0 => {
                format!("{new} is worse than {old}{field}.")
            }
            Verdict::NotBetter => {
                format!(
                    "{not_better}, or by less than {} Elo.",
                    evidence.test.margin()
                )
            }
            Verdict::NotWorse if evidence.alike => {
                format!("{not_worse}: they make the same moves.")
            }
            Verdict::NotWorse => format!(
                "{not_worse}, or by less than {} Elo.",
                evidence.test.margin()
            ),
            Verdict::Worse if evidence.wins_trials_but_not_points() => {
                format!(
                    "{new} is worse than {old}{field}: it keeps up with most seeds, but is behind on points."
                )
            }
            Verdict::Worse => format!("{new} is worse than {old}{field}."),
            Verdict::Undecided if evidence.repeats() => {
                "Undecided: the bots are deterministic and repeat the same games with every seed, \
                 so try --against @random."
                    .into()
            }
            Verdict::Undecided => {
                let claim = words(evidence.test.verdicts()[1]);
                format!("Undecided: it takes more games to tell whether {new} is {claim}.")
            }
        }
    }

    fn name(&self, entry: usize) -> &str {
        &self.contest.entrants[entry].name
    }

    fn totals(&self) -> impl Iterator<Item = Totals<'_>> {
        self.evidence
            .totals
            .iter()
            .flat_map(move |(&opponent, totals)| {
                [NEW, OLD].map(|version| {
                    let VersionTotals {
                        results: [losses, draws, wins],
                        points,
                    } = totals[version];
                    let against = self.name(if opponent == version { NEW } else { opponent });
                    Totals {
                        name: self.name(version),
                        against,
                        wins,
                        draws,
                        losses,
                        points,
                    }
                })
            })
    }

    fn faults(&self) -> impl Iterator<Item = Faults<'_>> {
        self.evidence
            .faults
            .iter()
            .filter_map(|(&(entry, kind), (games, first))| {
                let Fault { detail, .. } = first.faults_of(entry).find(|it| it.kind == kind)?;
                Some(Faults {
                    name: self.name(entry),
                    kind,
                    games: *games,
                    example: detail.to_string(),
                    command: self.rematches.of(&first.seating),
                })
            })
    }

    /// Without a field, the old version's would only mirror the new one's.
    fn breakdowns(&self) -> impl Iterator<Item = (&str, Vec<BreakdownRow<'_>>)> {
        let versions = [NEW]
            .into_iter()
            .chain(self.evidence.is_against_field().then_some(OLD));
        versions.map(|it| {
            (
                self.name(it),
                self.evidence.breakdowns[it].rows(self.contest),
            )
        })
    }
}

impl fmt::Display for ComparisonReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let evidence = self.evidence;
        let style = if evidence.verdict() == evidence.test.verdicts()[1] {
            GREEN
        } else {
            BOLD
        };
        writeln!(f, "{style}{}{style:#}", safe(&self.sentence()))?;
        if evidence.games == 0 {
            return Ok(());
        }
        let game = self.rules.game().name();
        let seed = self.contest.seed;
        let elo = if evidence.repeats() {
            "No Elo".into()
        } else {
            elo_text(evidence.estimate())
        };
        writeln!(
            f,
            "{elo}, after {} games. {game}, seed {seed}\n",
            evidence.games
        )?;

        let rows = self.totals().map(
            |Totals {
                 name,
                 against,
                 wins,
                 draws,
                 losses,
                 points,
             }| {
                let mut cells = vec![safe(&format!("{name} against {against}"))];
                cells.extend([wins, draws, losses].map(|games| games.to_string()));
                cells.push(points.to_string());
                cells
            },
        );
        writeln!(
            f,
            "{}",
            table(&["", "wins", "draws", "losses", "points"], 0, rows)
        )?;

        writeln!(
            f,
            "\n{}",
            breakdown(&Vec::from_iter(self.breakdowns()), Reader::default())
        )?;

        for Faults {
            name,
            kind,
            games,
            example,
            command,
        } in self.faults()
        {
            let games = count(games, "game", "games");
            writeln!(
                f,
                "\n{RED}{}, {kind} in {games}:{RED:#} {}",
                safe(name),
                safe_lines(&example, 2)
            )?;
            writeln!(f, "  {command}")?;
        }
        for (
            rank,
            ComparedGame {
                seating, scores, ..
            },
        ) in evidence.worst_losses().enumerate()
        {
            if rank == 0 {
                let heading = if evidence.is_against_field() {
                    "Where it did worst by comparison"
                } else {
                    "Its worst losses"
                };
                writeln!(f, "\n{heading}; add --watch or --trace to see why:")?;
            }
            let [own, others] = [true, false].map(|is_own| {
                let seats = scores
                    .enumerate()
                    .filter(|&(seat, _)| (seating.seats[seat] == NEW) == is_own);
                Vec::from_iter(seats.map(|(_, score)| score.to_string())).join(", ")
            });
            let unit = self.rules.conventions().score_unit;
            writeln!(
                f,
                "  {}    # {own} to {others} {unit}",
                self.rematches.of(seating)
            )?;
        }
        (self.page.as_ref()).map_or(Ok(()), |page| writeln!(f, "\nResults: {}", page.display()))
    }
}

pub(crate) fn show_evidence(gauge: &Gauge, evidence: &Evidence) {
    let progress = evidence.test.progress(&evidence.counts);
    let percent = (100.0 * progress.abs()) as u64;
    let leaning = words(evidence.test.verdicts()[usize::from(progress > 0.0)]);
    let label = format!(
        "{percent}% of the way to {leaning:?}, after {} games",
        evidence.games
    );
    gauge.show(percent, label, elo_text(evidence.estimate()));
}

fn words(verdict: Verdict) -> String {
    verdict.name().replace('-', " ")
}

/// A sweep bounds the difference on one side only.
pub(super) fn elo_text(estimate: Estimate) -> String {
    let [elo, low, high] =
        [estimate.elo, estimate.interval[0], estimate.interval[1]].map(|elo| elo.round() as i32);
    match (-low >= Estimate::LIMIT, high >= Estimate::LIMIT) {
        (false, true) => format!("The difference is at least {low:+} Elo"),
        (true, false) => format!("The difference is at most {high:+} Elo"),
        _ => format!("The difference is {elo:+} Elo (95% interval: {low:+} to {high:+})"),
    }
}
