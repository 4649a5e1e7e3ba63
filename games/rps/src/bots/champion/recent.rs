//! The last few rounds, and the experts that need nothing more.

use std::ops::Range;

use super::prediction::{Prediction, steps, turned};
use crate::{ByThrow, Throw};

const KEPT: usize = 50;
const ECHOES: usize = 6;
/// Lengths of the windows in which an opponent may be counting throws.
const WINDOWS: [usize; 4] = [5, 10, 20, KEPT];

/// Newest first. Rounds before the first count as rock against rock.
pub(super) struct Recent {
    mine: [Throw; KEPT],
    theirs: [Throw; KEPT],
    rounds: usize,
}

impl Default for Recent {
    fn default() -> Recent {
        Recent {
            mine: [Throw::Rock; KEPT],
            theirs: [Throw::Rock; KEPT],
            rounds: 0,
        }
    }
}

impl Recent {
    pub(super) const EXPERTS: usize = 4 + 2 * ECHOES + 3 * WINDOWS.len();
    /// The first experts to speak.
    pub(super) const ROCK_AND_LAST_ROUND: Range<usize> = 0..3;

    pub(super) fn rounds(&self) -> usize {
        self.rounds
    }

    pub(super) fn mine(&self, age: usize) -> Throw {
        self.mine[age]
    }

    pub(super) fn theirs(&self, age: usize) -> Throw {
        self.theirs[age]
    }

    /// 0 for a draw, 1 for a win, 2 for a loss.
    pub(super) fn outcome(&self, age: usize) -> usize {
        steps(self.theirs[age], self.mine[age])
    }

    pub(super) fn push(&mut self, mine: Throw, theirs: Throw) {
        for (throws, throw) in [(&mut self.mine, mine), (&mut self.theirs, theirs)] {
            throws.copy_within(..KEPT - 1, 1);
            throws[0] = throw;
        }
        self.rounds += 1;
    }

    pub(super) fn advise(&self, say: &mut impl FnMut(Prediction)) {
        let mut echo = |rounds_needed, throw| {
            say(if self.rounds >= rounds_needed {
                Prediction::towards(throw)
            } else {
                Prediction::default()
            });
        };
        echo(0, Throw::Rock);
        for age in 0..ECHOES {
            echo(age + 1, self.mine[age]);
            echo(age + 1, self.theirs[age]);
        }
        echo(1, turned(self.theirs[0], self.mine[0] as usize));
        echo(1, turned(self.theirs[0], self.rounds));
        echo(0, turned(Throw::Rock, self.rounds));

        for window in WINDOWS.map(|window| window.min(self.rounds)) {
            let mine = count(&self.mine[..window]);
            say(Prediction::to_greatest(mine));
            say(Prediction::to_greatest(ByThrow(mine.0.map(|count| -count))));
            say(Prediction::by_share(count(&self.theirs[..window])));
        }
    }
}

fn count(throws: &[Throw]) -> ByThrow<f32> {
    ByThrow::from_fn(|kind| throws.iter().filter(|&&throw| throw == kind).count() as f32)
}
