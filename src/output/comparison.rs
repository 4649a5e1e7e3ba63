//! The result of a comparison.

use std::fmt;

use joute_entry::Entry;
use joute_game::text::count;
use joute_game::{Fault, Rules};
use joute_stats::{Estimate, Verdict};
use serde_json::{Value, json};

use super::{BOLD, GREEN, RED, safe, table};
use crate::comparison::{Evidence, Fixture, NEW, OLD, Played, Totals};
use crate::rematch::Rematch;

pub(crate) struct ComparisonReport<'a> {
    pub evidence: &'a Evidence,
    pub rules: &'a dyn Rules,
    pub seed: u64,
    pub entries: &'a [Entry],
    /// The entries, as they were typed.
    pub bots: &'a [&'a str],
    /// What `joute play` needs to play the same games.
    pub flags: &'a [String],
}

impl ComparisonReport<'_> {
    pub(crate) fn json(&self) -> Value {
        let evidence = self.evidence;
        let Estimate { elo, interval, superiority } = evidence.estimate();
        let totals = self.totals().map(|(name, opponent, Totals { results, points })| {
            let [losses, draws, wins] = results;
            json!({"name": name, "against": opponent, "wins": wins, "draws": draws, "losses": losses, "points": points})
        });
        let faults = self.faults().map(|(name, games, fault, game)| {
            let command = self.rematch(game.fixture);
            json!({"name": name, "kind": fault.kind, "games": games, "example": fault.detail, "command": command})
        });
        let losses = evidence.worst_losses().map(|Played { fixture, scores, .. }| {
            let (seats, command) =
                (fixture.seats.map(|entry| self.name(entry)), self.rematch(*fixture));
            json!({"seed": fixture.seed, "seats": seats, "scores": scores, "command": command})
        });
        json!({
            "game": self.rules.game().name(), "seed": self.seed, "new": self.name(NEW), "old": self.name(OLD),
            "verdict": evidence.verdict().name(), "summary": self.sentence(), "margin": evidence.test.elo1,
            "elo": elo, "interval": interval, "superiority": superiority, "games": evidence.games,
            "repeats": evidence.repeats(), "results": Value::from_iter(totals),
            "faults": Value::from_iter(faults), "worst_losses": Value::from_iter(losses),
        })
    }

    fn sentence(&self) -> String {
        let (evidence, new, old) = (self.evidence, self.name(NEW), self.name(OLD));
        let field = if evidence.is_against_field() { " against this field" } else { "" };
        let not_better = format!("{new} is not better than {old}{field}");
        match evidence.verdict() {
            Verdict::Better => format!("{new} is better than {old}{field}."),
            Verdict::NotBetter if evidence.alike => {
                format!("{not_better}: they make the same moves.")
            }
            Verdict::NotBetter if evidence.is_ahead_in_vain() => {
                format!("{not_better}: it is ahead with most seeds, but behind on points.")
            }
            Verdict::NotBetter if evidence.estimate().interval[1] < 0.0 => {
                format!("{new} is worse than {old}{field}.")
            }
            Verdict::NotBetter => {
                format!("{not_better}, or by less than {} Elo.", evidence.test.elo1)
            }
            Verdict::Undecided if evidence.repeats() => {
                "Undecided: the bots are deterministic and repeat the same games with every seed, \
                 so try --against @random."
                    .into()
            }
            Verdict::Undecided => {
                format!("Undecided: it takes more games to tell whether {new} is better.")
            }
        }
    }

    fn name(&self, entry: usize) -> &str {
        &self.entries[entry].name
    }

    /// Each version's name, its opponent's, and how it did.
    fn totals(&self) -> impl Iterator<Item = (&str, &str, Totals)> {
        self.evidence.totals.iter().flat_map(move |(&opponent, totals)| {
            [NEW, OLD].map(|version| {
                let opponent = if opponent == version { NEW } else { opponent };
                (self.name(version), self.name(opponent), totals[version])
            })
        })
    }

    /// Who had a kind of fault, in how many games, and the first such fault with its game.
    fn faults(&self) -> impl Iterator<Item = (&str, u32, &Fault, &Played)> {
        self.evidence.faults.iter().filter_map(|(&(entry, _), (games, first))| {
            let fault = first.faults[first.fixture.side_of(entry)].as_ref()?;
            Some((self.name(entry), *games, fault, first))
        })
    }

    fn rematch(&self, Fixture { seed, seats }: Fixture) -> String {
        let (names, bots) =
            (seats.map(|entry| self.name(entry)), seats.map(|entry| self.bots[entry]));
        Rematch {
            game: self.rules.game().name(),
            names: names.into(),
            bots: bots.into(),
            seed,
            flags: self.flags,
        }
        .to_string()
    }
}

impl fmt::Display for ComparisonReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let evidence = self.evidence;
        let style = if evidence.verdict() == Verdict::Better { GREEN } else { BOLD };
        writeln!(f, "{style}{}{style:#}", safe(&self.sentence()))?;
        if evidence.games == 0 {
            return Ok(());
        }
        let (game, seed) = (self.rules.game().name(), self.seed);
        let elo = if evidence.repeats() { "No Elo".into() } else { elo_text(evidence.estimate()) };
        writeln!(f, "{elo}, after {} games. {game}, seed {seed}\n", evidence.games)?;

        let rows = self.totals().map(|(name, opponent, Totals { results, points })| {
            let figures = results.iter().rev().map(u32::to_string).chain([points.to_string()]);
            [safe(&format!("{name} against {opponent}"))].into_iter().chain(figures).collect()
        });
        writeln!(f, "{}", table(&["", "wins", "draws", "losses", "points"], 0, rows))?;

        for (name, games, Fault { kind, detail }, game) in self.faults() {
            let games = count(games, "game", "games");
            writeln!(f, "\n{RED}{}, {kind} in {games}:{RED:#} {}", safe(name), safe(detail))?;
            writeln!(f, "  {}", self.rematch(game.fixture))?;
        }
        for (rank, Played { fixture, scores, .. }) in evidence.worst_losses().enumerate() {
            if rank == 0 {
                let heading = if evidence.is_against_field() {
                    "Where it did worst by comparison"
                } else {
                    "Its worst losses"
                };
                writeln!(f, "\n{heading}; add --watch or --trace to see why:")?;
            }
            let (side, unit) = (fixture.side_of(NEW), self.rules.conventions().score_unit);
            writeln!(
                f,
                "  {}    # {} to {} {unit}",
                self.rematch(*fixture),
                scores[side],
                scores[!side]
            )?;
        }
        Ok(())
    }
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
