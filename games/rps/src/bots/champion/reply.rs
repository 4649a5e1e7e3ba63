//! The throw to play against a forecast.

use crate::{ByThrow, Payoff, Throw};

/// The most that a draw is worth, on a scale from a loss to a win.
///
/// The throw that draws is often the safest, but it evens out the counts that the opponent keeps
/// of my throws. Uneven counts make an opponent that learns easier to foresee.
const DRAW_WORTH: f64 = 0.2;

pub(super) fn best_reply(odds: ByThrow<f32>, payoff: &Payoff) -> Throw {
    let expected = ByThrow::from_fn(|mine| -> f64 {
        let worths = worths(mine, payoff);
        let share = |theirs| f64::from(odds[theirs]) * worths[theirs];
        Throw::ALL.map(share).iter().sum()
    });
    let better = |a, b| if expected[b] > expected[a] { b } else { a };
    Throw::ALL.into_iter().fold(Throw::Rock, better)
}

/// What my throw is worth against each of theirs. Payoffs that favour draws are taken as they are.
fn worths(mine: Throw, payoff: &Payoff) -> ByThrow<f64> {
    let mut worths = ByThrow::from_fn(|theirs| payoff.gain(mine, theirs) as f64);
    let loss = worths[mine.counter()];
    let win = worths[mine.counter().counter()];
    if worths[mine] <= loss.midpoint(win) {
        worths[mine] = worths[mine].min(loss + DRAW_WORTH * (win - loss));
    }
    worths
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::payoff;

    #[test]
    fn a_close_call_goes_against_the_draw_unless_draws_pay_well() {
        // In wins less losses, paper earns 0.35 and scissors 0.21.
        let odds = ByThrow([0.38, 0.59, 0.03]);
        assert_eq!(best_reply(odds, &payoff(1, 0, -1)), Throw::Scissors);
        assert_eq!(best_reply(odds, &payoff(5, 3, 0)), Throw::Paper);
    }

    #[test]
    fn a_clear_call_may_still_draw() {
        let odds = ByThrow([0.5, 0.5, 0.0]);
        assert_eq!(best_reply(odds, &payoff(1, 0, -1)), Throw::Paper);
    }
}
