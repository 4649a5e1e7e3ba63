//! The champion's figures.

use std::io;
use std::time::Instant;

use joute_game::{Bot, seed};
use joute_rps::{Payoff, Throw};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::opponent::{Opponent, Throws};

pub(crate) struct Trial<'a> {
    pub(crate) champion: &'a dyn Fn() -> Box<dyn Bot>,
    pub(crate) matches: u64,
    pub(crate) seed: u64,
}

/// A mean, and the variance of that mean.
#[derive(Clone, Copy)]
struct Estimate {
    mean: f64,
    variance: f64,
}

impl Trial<'_> {
    /// The benchmark of Lanctot et al. (2023): wins less losses in 1,000 throws.
    pub(crate) fn benchmark(&self, bots: &[Opponent]) -> io::Result<()> {
        let margins = self.table(bots, 1000, joute_rps::payoff(1, 0, -1), 1.0)?;
        let worst = margins
            .iter()
            .map(|margin| margin.mean)
            .fold(f64::MAX, f64::min);
        let mean = print_mean("return", &margins);
        println!(
            "{:<20}{:>9.3}\n{:<20}{:>9.3}",
            "exploitability",
            -worst,
            "aggregate",
            mean + worst
        );
        Ok(())
    }

    pub(crate) fn class(&self, classes: &[Opponent], rounds: u32) -> io::Result<()> {
        let points = self.table(classes, rounds, Payoff::default(), rounds.into())?;
        print_mean("points a round", &points);
        Ok(())
    }

    /// Wins less losses in 1,000 throws. A script that fails in any match is left out.
    pub(crate) fn scripts(&self, scripts: &[Opponent]) {
        let mut margins = Vec::new();
        for script in scripts {
            match self.row(script, 1000, joute_rps::payoff(1, 0, -1), 1.0) {
                Ok(margin) => margins.push(margin),
                Err(error) => eprintln!("left out: {error}"),
            }
        }
        print_mean(&format!("{} scripts", margins.len()), &margins);
    }

    fn table(
        &self,
        opponents: &[Opponent],
        rounds: u32,
        payoff: Payoff,
        unit: f64,
    ) -> io::Result<Vec<Estimate>> {
        let row = |opponent| self.row(opponent, rounds, payoff, unit);
        opponents.iter().map(row).collect()
    }

    fn row(
        &self,
        opponent: &Opponent,
        rounds: u32,
        payoff: Payoff,
        unit: f64,
    ) -> io::Result<Estimate> {
        let score = |number: u64| {
            let seed = seed::derive(self.seed, &[&number.to_le_bytes()]);
            let throws = opponent.play((self.champion)(), rounds, payoff, seed)?;
            Ok(points(&throws, payoff) as f64 / unit)
        };
        let scores = (0..self.matches)
            .map(score)
            .collect::<io::Result<Vec<_>>>()?;
        let estimate = Estimate::of(&scores);
        estimate.print(&opponent.name);
        Ok(estimate)
    }
}

impl Estimate {
    fn of(samples: &[f64]) -> Estimate {
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
        Estimate {
            mean,
            variance: squares / (count - 1.0) / count,
        }
    }

    fn print(self, label: &str) {
        println!(
            "{label:<19} {:>9.3} ± {:.3}",
            self.mean,
            self.variance.sqrt()
        );
    }
}

fn print_mean(label: &str, parts: &[Estimate]) -> f64 {
    let count = parts.len() as f64;
    let mean = parts.iter().map(|part| part.mean).sum::<f64>() / count;
    let variance = parts.iter().map(|part| part.variance).sum::<f64>() / count.powi(2);
    println!();
    Estimate { mean, variance }.print(label);
    mean
}

fn points(throws: &Throws, payoff: Payoff) -> i64 {
    throws
        .iter()
        .map(|&(mine, theirs)| payoff.gain(mine, theirs))
        .sum()
}

pub(crate) fn margin(throws: &Throws) -> i64 {
    points(throws, joute_rps::payoff(1, 0, -1))
}

/// Times the replies in a match of 200,000 rounds against random throws.
pub(crate) fn times(mut champion: Box<dyn Bot>) {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut line = "start".to_owned();
    let mut reply = Vec::new();
    let mut times = Vec::new();
    for _ in 0..200_000 {
        reply.clear();
        let asked = Instant::now();
        champion.hear(line.as_bytes(), &mut reply);
        times.push(asked.elapsed());
        let theirs = Throw::ALL[rng.random_range(0..3)];
        line = format!(
            "round {} {theirs} 0 0",
            String::from_utf8_lossy(reply.trim_ascii())
        );
    }
    for rounds in [0..1000, 1000..10_000, 10_000..100_000, 100_000..200_000] {
        let times = &mut times[rounds.clone()];
        times.sort();
        let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100]);
        println!("rounds {rounds:?}: median {median:.1?}, 99th percentile {slow:.1?}");
    }
}
