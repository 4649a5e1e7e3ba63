//! An entry's times, memory and habits, from a sample of its records.

use std::collections::BTreeMap;

use joute_game::Habits;
use serde::Serialize;

use super::Results;
use crate::Error;

/// In the samples of all the entries together.
const REPLIES: u64 = 4_000_000;
const MOST_MATCHES: u64 = 400;
const STEPS_IN_OCTAVE: f64 = 16.0;
const STEPS_IN_BAR: usize = 8;

#[derive(Serialize)]
pub(super) struct Measures {
    matches: usize,
    reply_micros: Option<Spread>,
    /// Each bar's lower edge, upper edge and count.
    reply_bars: Vec<(f64, f64, u64)>,
    startup_micros: Option<Spread>,
    cpu_micros: Option<Spread>,
    memory_bytes: Option<Spread>,
    /// In how many of the matches it was seen to work outside its turn.
    worked_off_turn: usize,
    habits: Habits,
}

#[derive(Debug, PartialEq, Serialize)]
struct Spread {
    median: u64,
    p99: u64,
    most: u64,
}

/// Counts on a logarithmic scale, each step 4% wide, with the least value that fell in each.
#[derive(Default)]
struct Histogram {
    steps: Vec<(u64, u64)>,
    most: u64,
}

impl Results {
    pub(super) fn measures(&self, place: usize) -> Result<Measures, Error> {
        let entries = self.contest().entrants.len() as u64;
        let size = (REPLIES / entries / self.listing.mean_length).clamp(1, MOST_MATCHES);
        let sample = self.listing.sample(place, size as usize);
        let [mut replies, mut startup, mut cpu, mut memory] = <[Histogram; 4]>::default();
        let mut own_habits = Habits::default();
        let mut worked_off_turn = 0;
        for &(listed, own) in &sample {
            let record = self.record(listed.number)?;
            let seat = &record.seats[own];
            replies.extend(
                seat.transcript
                    .reply_micros()
                    .iter()
                    .copied()
                    .map(u64::from),
            );
            startup.extend(seat.transcript.startup_micros().map(u64::from));
            cpu.extend([seat.usage.cpu_micros]);
            memory.extend(seat.usage.peak_memory_bytes);
            worked_off_turn += usize::from(seat.usage.worked_off_turn);
            if self.rules.conventions().has_habits {
                let mut habits = record.seats.map(|_| Habits::default());
                // A record that today's rules cannot finish still shows the habits of its moves.
                let _ = record.observe(self.rules_of(&record), &mut |frame| {
                    frame.count(&mut habits)
                });
                own_habits.merge(&habits[own]);
            }
        }
        Ok(Measures {
            matches: sample.len(),
            reply_micros: replies.spread(),
            reply_bars: replies.bars(),
            startup_micros: startup.spread(),
            cpu_micros: cpu.spread(),
            memory_bytes: memory.spread(),
            worked_off_turn,
            habits: own_habits,
        })
    }
}

impl Histogram {
    fn extend(&mut self, values: impl IntoIterator<Item = u64>) {
        for value in values {
            let step = ((value.max(1) as f64).log2() * STEPS_IN_OCTAVE) as usize;
            if self.steps.len() <= step {
                self.steps.resize(step + 1, (0, u64::MAX));
            }
            let (count, least) = &mut self.steps[step];
            (*count, *least) = (*count + 1, value.min(*least));
            self.most = self.most.max(value);
        }
    }

    fn spread(&self) -> Option<Spread> {
        let total: u64 = self.steps.iter().map(|(count, _)| count).sum();
        let percentile = |percent: u64| {
            let mut seen = 0;
            self.steps.iter().find_map(|&(count, least)| {
                seen += count;
                (100 * seen >= percent * total).then_some(least)
            })
        };
        Some(Spread {
            median: percentile(50)?,
            p99: percentile(99)?,
            most: self.most,
        })
    }

    fn bars(&self) -> Vec<(f64, f64, u64)> {
        let mut bars = BTreeMap::new();
        for (step, &(count, _)) in self
            .steps
            .iter()
            .enumerate()
            .filter(|(_, (count, _))| *count > 0)
        {
            *bars.entry(step / STEPS_IN_BAR).or_default() += count;
        }
        let edge = |bar: usize| ((bar * STEPS_IN_BAR) as f64 / STEPS_IN_OCTAVE).exp2();
        bars.into_iter()
            .map(|(bar, count)| (edge(bar), edge(bar + 1), count))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_within_a_step() {
        let mut histogram = Histogram::default();
        assert_eq!(histogram.spread(), None);
        histogram.extend(0..=1000);
        assert_eq!(
            histogram.spread(),
            Some(Spread {
                median: 491,
                p99: 981,
                most: 1000
            })
        );
        assert_eq!(histogram.bars().iter().map(|bar| bar.2).sum::<u64>(), 1001);
    }
}
