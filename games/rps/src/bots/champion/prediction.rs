//! What one expert says of the next throw.

use crate::{ByThrow, Throw};

/// How much more than evenly each throw is expected. The three values add up to zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Prediction(pub ByThrow<f32>);

impl Prediction {
    pub(super) fn towards(throw: Throw) -> Prediction {
        let mut prediction = ByThrow([-1.0 / 3.0; 3]);
        prediction[throw] = 2.0 / 3.0;
        Prediction(prediction)
    }

    /// In proportion to the counts, and weaker while they are few.
    pub(super) fn by_share(counts: ByThrow<f32>) -> Prediction {
        Prediction::centred(counts, 1.0)
    }

    /// Towards the greatest value, or all that tie for it.
    pub(super) fn to_greatest(ByThrow([rock, paper, scissors]): ByThrow<f32>) -> Prediction {
        let is_greatest = |value, a, b| f32::from(u8::from((value >= a) & (value >= b)));
        let greatest = [
            is_greatest(rock, paper, scissors),
            is_greatest(paper, scissors, rock),
            is_greatest(scissors, rock, paper),
        ];
        Prediction::centred(ByThrow(greatest), 0.0)
    }

    /// Towards the greatest value. A tie goes to rock before paper, and paper before scissors.
    pub(super) fn to_first_greatest(values: ByThrow<f32>) -> Prediction {
        Prediction::to_greatest_in_order(values, Throw::ALL)
    }

    pub(super) fn to_last_greatest(values: ByThrow<f32>) -> Prediction {
        Prediction::to_greatest_in_order(values, [Throw::Scissors, Throw::Paper, Throw::Rock])
    }

    fn to_greatest_in_order(
        values: ByThrow<f32>,
        [first, second, third]: [Throw; 3],
    ) -> Prediction {
        let greater = |a, b| if values[b] > values[a] { b } else { a };
        let greatest = greater(greater(first, second), third);
        if values[greatest] > 0.0 {
            Prediction::towards(greatest)
        } else {
            Prediction::default()
        }
    }

    fn centred(ByThrow(counts): ByThrow<f32>, doubt: f32) -> Prediction {
        let total = counts[0] + counts[1] + counts[2];
        let scale = 1.0 / (total + doubt);
        Prediction(ByThrow(
            counts.map(|count| (count - total * (1.0 / 3.0)) * scale),
        ))
    }
}

/// Each throw's wins less losses against these counts.
pub(super) fn margins(ByThrow([rock, paper, scissors]): ByThrow<f32>) -> ByThrow<f32> {
    ByThrow([scissors - paper, rock - scissors, paper - rock])
}

/// The throw that is `steps` further along rock, paper, scissors, rock.
pub(super) fn turned(throw: Throw, steps: usize) -> Throw {
    Throw::ALL[(throw as usize + steps) % 3]
}

/// How many steps turn one throw into the other.
pub(super) fn steps(from: Throw, to: Throw) -> usize {
    (3 + to as usize - from as usize) % 3
}
