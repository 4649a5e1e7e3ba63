//! The result of a comparison.

mod text;

use std::path::{Path, PathBuf};

use joute_game::{Fault, FaultKind, Message, PerSeat, Points, Rules};
use joute_stats::Estimate;
use joute_tournament::comparison::{Evidence, NEW, OLD, VersionTotals};
use joute_tournament::{BreakdownRow, Contest};
use serde::Serialize;

use super::Reader;
use crate::rematches::Rematches;
pub(super) use text::difference;
pub(crate) use text::show_evidence;

pub(crate) struct ComparisonReport<'a> {
    pub evidence: &'a Evidence,
    pub rules: &'a dyn Rules,
    pub contest: &'a Contest,
    pub rematches: &'a Rematches<'a>,
    /// If the games are kept.
    pub page: Option<PathBuf>,
    pub reader: Reader,
}

#[derive(Serialize)]
pub(crate) struct ComparisonJson<'a> {
    game: &'a str,
    seed: u64,
    new: &'a str,
    old: &'a str,
    verdict: &'static str,
    summary: Message,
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
    example: &'a Message,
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
            summary: self.summary(),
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
                    example: detail,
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
