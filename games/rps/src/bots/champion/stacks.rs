//! Experts that add up the others, by a logistic regression learnt during the match.

use super::advice::{Advice, EXPERTS, PerExpert, PerTurn};
use super::math::{add_scaled, dot, softmax};
use super::prediction::Prediction;
use crate::{ByThrow, Throw};

const LEARNING_RATES: [f32; 5] = [0.0002, 0.0007, 0.002, 0.008, 0.03];

#[derive(Clone)]
struct Stack {
    weights: PerTurn<PerExpert>,
    odds: ByThrow<f32>,
}

pub(super) struct Stacks([Stack; LEARNING_RATES.len()]);

impl Stacks {
    pub(super) const EXPERTS: usize = LEARNING_RATES.len();

    pub(super) fn new() -> Stacks {
        let blank = |_| Stack {
            weights: [[0.0; EXPERTS]; 3],
            odds: ByThrow([1.0 / 3.0; 3]),
        };
        Stacks(LEARNING_RATES.map(blank))
    }

    pub(super) fn learn(&mut self, advice: &Advice, theirs: Throw) {
        for (stack, rate) in self.0.iter_mut().zip(LEARNING_RATES) {
            for throw in Throw::ALL {
                let error = f32::from(u8::from(throw == theirs)) - stack.odds[throw];
                for (turn, weights) in stack.weights.iter_mut().enumerate() {
                    add_scaled(weights, rate * error, advice.towards(throw, turn));
                }
            }
        }
    }

    pub(super) fn advise(&mut self, advice: &Advice) -> [Prediction; Stacks::EXPERTS] {
        self.0.each_mut().map(|stack| {
            stack.odds = ByThrow::from_fn(|throw| {
                (0..3)
                    .map(|turn| dot(&stack.weights[turn], advice.towards(throw, turn)))
                    .sum()
            });
            softmax(&mut stack.odds.0);
            Prediction(ByThrow(stack.odds.0.map(|odds| odds - 1.0 / 3.0)))
        })
    }
}
