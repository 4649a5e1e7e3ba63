//! One guess at how the opponent works, and the best way to play if it is right.

use super::memory::Memory;
use super::tuning::Tuning;
use crate::Stance;

/// Of value iteration, each round. It goes on from the last round's values.
const SWEEPS: usize = 6;

/// From 0 to 1, by the champion's move and then the opponent's.
pub(super) type Gains = [[f64; 2]; 2];

/// The opponent's moves in one situation.
#[derive(Clone, Copy, Default)]
pub(super) struct Counts {
    rounds: f64,
    foes: f64,
}

impl Counts {
    pub(super) fn add(&mut self, theirs: Stance, forgetting: f64) {
        self.rounds = self.rounds * (1.0 - forgetting) + 1.0;
        self.foes = self.foes * (1.0 - forgetting) + f64::from(theirs as u8);
    }

    /// Of `foe`, given odds that are worth `prior` rounds.
    pub(super) fn odds(self, expected: f64, prior: f64) -> f64 {
        (self.foes + expected * prior) / (self.rounds + prior)
    }
}

struct State {
    next: [[usize; 2]; 2],
    situation: usize,
    /// How much the champion has lately been a foe, from 0 to 1, if the opponent heeds it.
    provocation: Option<f64>,
    odds_of_foe: f64,
    novelty: f64,
}

pub(super) struct Model {
    prior: f64,
    states: Vec<State>,
    counts: Vec<Counts>,
    values: Vec<f64>,
    current: usize,
}

impl Model {
    pub(super) fn new(memory: Memory, prior: f64, tuning: &Tuning) -> Model {
        let state = |state| State {
            next: Stance::BOTH
                .map(|mine| Stance::BOTH.map(|theirs| memory.next(state, mine, theirs))),
            situation: memory.situation(state),
            provocation: provocation(&memory.my_moves(state), tuning),
            odds_of_foe: 0.5,
            novelty: 0.0,
        };
        Model {
            prior,
            states: (0..memory.states()).map(state).collect(),
            counts: vec![Counts::default(); memory.states()],
            values: vec![0.5 / (1.0 - tuning.discount); memory.states()],
            current: memory.first(),
        }
    }

    pub(super) fn heeds_the_champion(&self) -> bool {
        self.states[self.current].provocation.is_some()
    }

    /// Gives the odds that it had put on the opponent's move.
    pub(super) fn learn(&mut self, mine: Stance, theirs: Stance, tuning: &Tuning) -> f64 {
        let state = &self.states[self.current];
        self.counts[state.situation].add(theirs, tuning.forgetting);
        self.current = state.next[mine as usize][theirs as usize];
        match theirs {
            Stance::Friend => 1.0 - state.odds_of_foe,
            Stance::Foe => state.odds_of_foe,
        }
    }

    /// What each move is worth from now on. `expected` has the odds of `foe` after each of the
    /// champion's moves, for situations that have not come yet.
    pub(super) fn plan(&mut self, expected: [f64; 2], gains: &Gains, tuning: &Tuning) -> [f64; 2] {
        let curiosity = [tuning.curiosity_after_friend, tuning.curiosity_after_foe];
        for state in &mut self.states {
            let counts = self.counts[state.situation];
            let between = |[low, high]: [f64; 2]| Some(low + (high - low) * state.provocation?);
            let expected = between(expected).unwrap_or(tuning.odds_regardless);
            state.odds_of_foe = counts.odds(expected, self.prior);
            state.novelty = between(curiosity).unwrap_or(0.0) / (1.0 + counts.rounds);
        }
        for _ in 0..SWEEPS {
            for state in 0..self.states.len() {
                let [friend, foe] = self.worth(state, gains, tuning);
                self.values[state] = friend.max(foe) + self.states[state].novelty;
            }
        }
        self.worth(self.current, gains, tuning)
    }

    fn worth(&self, state: usize, gains: &Gains, tuning: &Tuning) -> [f64; 2] {
        let state = &self.states[state];
        let after = |mine: usize, theirs: usize| {
            gains[mine][theirs] + tuning.discount * self.values[state.next[mine][theirs]]
        };
        let worth =
            |mine| after(mine, 0) * (1.0 - state.odds_of_foe) + after(mine, 1) * state.odds_of_foe;
        [worth(0), worth(1)]
    }
}

fn provocation(latest_first: &[Stance], tuning: &Tuning) -> Option<f64> {
    let oldest_first = latest_first.iter().rev().map(|&mine| f64::from(mine as u8));
    oldest_first.reduce(|earlier, later| later + (earlier - later) * tuning.earlier_moves)
}
