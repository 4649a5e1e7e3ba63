//! Weighs the models by their forecasts, and takes the move that they think is worth more.

use super::memory::{Counter, Memory};
use super::model::{Counts, Gains, Model};
use super::tuning::Tuning;
use crate::Stance;

/// The power of a model's promise that full optimism multiplies its weight by.
const MOST_OPTIMISM: f64 = 32.0;
/// No model is ruled out by one surprise, which may be noise.
const LEAST_LIKELIHOOD: f64 = 0.002;

struct Weighted {
    model: Model,
    first_weight: f64,
    weight: f64,
}

pub(super) struct Planner {
    tuning: Tuning,
    gains: Gains,
    models: Vec<Weighted>,
    /// The opponent's moves, by the champion's move of the round before.
    answers: [Counts; 2],
    last: Option<(Stance, Stance)>,
    goodwill: f64,
    is_provoked: bool,
}

impl Planner {
    pub(super) fn new(gains: Gains, tuning: Tuning) -> Planner {
        let kinds = [
            (tuning.strict_prior, 1.0),
            (10.0 * tuning.erratic_prior, tuning.erratic_weight),
        ];
        let mut models = Vec::new();
        for memory in Memory::all() {
            for (prior, mut weight) in kinds {
                let model = Model::new(memory, prior, &tuning);
                weight *= power(tuning.memory_weight, memory.moves());
                if memory.counter != Counter::None {
                    weight *= tuning.counter_weight;
                }
                if !model.heeds_the_champion() {
                    weight *= tuning.inattentive_weight;
                }
                models.push(Weighted {
                    model,
                    first_weight: weight,
                    weight,
                });
            }
        }
        let [[both_friends, _], [_, both_foes]] = gains;
        Planner {
            tuning,
            gains,
            models,
            answers: Default::default(),
            last: None,
            goodwill: tuning.goodwill,
            // Under other payoffs, there may be no friendship that is worth keeping.
            is_provoked: both_friends <= both_foes,
        }
    }

    pub(super) fn learn(&mut self, mine: Stance, theirs: Stance) {
        let tuning = &self.tuning;
        let mut total = 0.0;
        for Weighted { model, weight, .. } in &mut self.models {
            *weight *= model.learn(mine, theirs, tuning).max(LEAST_LIKELIHOOD);
            total += *weight;
        }
        let doubt = tuning.doubt * tuning.doubt;
        for it in &mut self.models {
            it.weight = it.weight / total + doubt * it.first_weight;
        }
        if let Some((before, _)) = self.last {
            self.answers[before as usize].add(theirs, tuning.forgetting);
            if (before, theirs) == (Stance::Friend, Stance::Foe) {
                self.goodwill *= 1.0 - tuning.impatience;
            }
        }
        self.last = Some((mine, theirs));
        self.is_provoked |= theirs == Stance::Foe;
    }

    pub(super) fn choose(&mut self) -> Stance {
        let advantage = self.advantage_of_foe();
        let mut threshold = self.goodwill;
        if self.last == Some((Stance::Friend, Stance::Friend)) {
            threshold += self.tuning.loyalty;
        }
        if self.is_provoked && advantage > threshold {
            Stance::Foe
        } else {
            Stance::Friend
        }
    }

    fn advantage_of_foe(&mut self) -> f64 {
        let tuning = &self.tuning;
        let expected = [tuning.odds_after_friend, tuning.odds_after_foe];
        let expected = [0, 1].map(|mine| {
            let seen = self.answers[mine].odds(expected[mine], 1.0);
            expected[mine] + (seen - expected[mine]) * tuning.experience
        });
        let optimism = (tuning.optimism * MOST_OPTIMISM) as u32;
        let mut advantage = 0.0;
        let mut total = 0.0;
        for Weighted { model, weight, .. } in &mut self.models {
            let [friend, foe] = model.plan(expected, &self.gains, tuning);
            let promise = 1.0 + friend.max(foe) * (1.0 - tuning.discount);
            let weight = *weight * power(promise, optimism);
            advantage += weight * (foe - friend);
            total += weight;
        }
        advantage / total
    }
}

/// `powi` may round differently from one machine to another.
fn power(base: f64, exponent: u32) -> f64 {
    (0..exponent).fold(1.0, |product, _| product * base)
}
