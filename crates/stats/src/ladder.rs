//! Bradley-Terry ratings where each player has a prior of its own and has met few of the others.
//!
//! The work grows with the number of meetings, not with the cube of the number of players.

use nalgebra::DVector;

use crate::elo::SCALE;
use crate::{Meeting, Rating};

/// In Elo.
const TOLERANCE: f64 = 1e-3;
const MOST_STEPS: u32 = 100;
/// Each step is solved for until what is left of the slope is this part of it.
const STEP_PRECISION: f64 = 1e-3;

/// What is known of a field's strengths.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    /// What each player's rating would be without these meetings.
    pub priors: &'a [Rating],
    pub meetings: &'a [Meeting],
    /// In each match, which gave a game for each pair in it.
    pub seats: usize,
}

/// The log-probability of the strengths around one point, in log-odds.
struct Shape {
    slope: DVector<f64>,
    /// The diagonal of the negated Hessian.
    precisions: DVector<f64>,
    /// The rest of it, for each meeting.
    information: Vec<f64>,
}

impl Evidence<'_> {
    /// The likeliest ratings. Each one's error takes its opponents' ratings as known.
    pub fn ratings(&self) -> Vec<Rating> {
        let mut strengths = strengths_of(self.priors);
        let mut shape = self.shape(&strengths);
        for _ in 0..MOST_STEPS {
            let mut step = self.newton_step(&shape);
            let is_negligible = |step: &DVector<f64>| SCALE * step.amax() < TOLERANCE;
            let mut next = self.shape(&(&strengths + &step));
            while !is_negligible(&step) && next.slope.norm() >= shape.slope.norm() {
                step /= 2.0;
                next = self.shape(&(&strengths + &step));
            }
            strengths += &step;
            shape = next;
            if is_negligible(&step) {
                break;
            }
        }
        let players = strengths.iter().zip(&shape.precisions);
        (players.map(|(&strength, &precision)| rating(strength, precision))).collect()
    }

    /// Priors that give the others these same ratings without their meetings with those that leave.
    pub fn priors_without(
        &self,
        ratings: &[Rating],
        leaves: impl Fn(usize) -> bool,
    ) -> Vec<Rating> {
        let strengths = strengths_of(ratings);
        let mut remaining = Evidence {
            meetings: &[],
            ..*self
        }
        .shape(&strengths);
        for meeting in self.meetings {
            let [a, b] = meeting.players;
            let (surprise, information) = self.weigh(meeting, &strengths);
            for (own, other, surprise) in [(a, b, surprise), (b, a, -surprise)] {
                if leaves(other) {
                    // Games say less against an opponent whose own strength is in doubt.
                    let doubt = 1.0 + information / precision_of(&ratings[other]);
                    remaining.slope[own] += surprise;
                    remaining.precisions[own] += information / doubt;
                }
            }
        }
        let prior = |player: usize| {
            let precision = remaining.precisions[player];
            rating(
                strengths[player] + remaining.slope[player] / precision,
                precision,
            )
        };
        (0..ratings.len()).map(prior).collect()
    }

    /// How much more the first player won than these strengths foretell, and what that is worth.
    fn weigh(&self, meeting: &Meeting, strengths: &DVector<f64>) -> (f64, f64) {
        let weight = game_weight(self.seats);
        let [won, lost] = meeting.points().map(|points| weight * points);
        let [chance, other_chance] = meeting.chances(strengths);
        (
            won * other_chance - lost * chance,
            (won + lost) * chance * other_chance,
        )
    }

    fn shape(&self, strengths: &DVector<f64>) -> Shape {
        let precisions = DVector::from_vec(self.priors.iter().map(precision_of).collect());
        let mut shape = Shape {
            slope: (strengths_of(self.priors) - strengths).component_mul(&precisions),
            precisions,
            information: Vec::with_capacity(self.meetings.len()),
        };
        for meeting in self.meetings {
            let [a, b] = meeting.players;
            let (surprise, information) = self.weigh(meeting, strengths);
            shape.slope[a] += surprise;
            shape.slope[b] -= surprise;
            shape.precisions[a] += information;
            shape.precisions[b] += information;
            shape.information.push(information);
        }
        shape
    }

    /// By conjugate gradients, with the diagonal as the preconditioner.
    fn newton_step(&self, shape: &Shape) -> DVector<f64> {
        let mut step = DVector::zeros(shape.slope.len());
        let mut residual = shape.slope.clone();
        let mut direction = residual.component_div(&shape.precisions);
        let mut size = residual.dot(&direction);
        let enough = size * STEP_PRECISION.powi(2);
        for _ in 0..step.len() {
            if size <= enough {
                break;
            }
            let mut bent = direction.component_mul(&shape.precisions);
            for (meeting, information) in self.meetings.iter().zip(&shape.information) {
                let [a, b] = meeting.players;
                bent[a] -= information * direction[b];
                bent[b] -= information * direction[a];
            }
            let length = size / direction.dot(&bent);
            step.axpy(length, &direction, 1.0);
            residual.axpy(-length, &bent, 1.0);
            let scaled = residual.component_div(&shape.precisions);
            let next_size = residual.dot(&scaled);
            direction.axpy(1.0, &scaled, next_size / size);
            size = next_size;
        }
        step
    }
}

impl Rating {
    /// How much one more game between the two would add to the precision of each, in 1/Elo².
    pub fn information_against(&self, other: &Rating, seats: usize) -> f64 {
        let chance = crate::elo::expected_score(self.elo - other.elo);
        game_weight(seats) * chance * (1.0 - chance) / SCALE.powi(2)
    }
}

/// The games of one match [rise and fall together](crate::bradley_terry_in_groups).
fn game_weight(seats: usize) -> f64 {
    3.0 / (seats + 1) as f64
}

fn strengths_of(ratings: &[Rating]) -> DVector<f64> {
    DVector::from_vec(ratings.iter().map(|rating| rating.elo / SCALE).collect())
}

fn precision_of(rating: &Rating) -> f64 {
    (SCALE / rating.standard_error).powi(2)
}

fn rating(strength: f64, precision: f64) -> Rating {
    Rating {
        elo: SCALE * strength,
        standard_error: SCALE / precision.sqrt(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{PRIOR_DEVIATION, bradley_terry};

    const UNKNOWN: Rating = Rating {
        elo: 0.0,
        standard_error: PRIOR_DEVIATION,
    };

    fn meetings() -> Vec<Meeting> {
        let games = [
            (0, 1, 9, 1),
            (1, 2, 30, 20),
            (2, 3, 4, 6),
            (0, 3, 5, 0),
            (3, 4, 40, 0),
        ];
        let meeting = |(a, b, won, lost)| Meeting {
            players: [a, b],
            wins: [won, lost],
            draws: 1,
        };
        games.map(meeting).into()
    }

    fn fit(priors: &[Rating], meetings: &[Meeting]) -> Vec<Rating> {
        let evidence = Evidence {
            priors,
            meetings,
            seats: 2,
        };
        evidence.ratings()
    }

    fn assert_close(found: &[Rating], expected: &[Rating]) {
        for (found, expected) in found.iter().zip(expected) {
            assert!(
                (found.elo - expected.elo).abs() < 0.01,
                "{found:?}, not {expected:?}"
            );
        }
    }

    #[test]
    fn with_one_prior_for_all_it_agrees_with_the_dense_fit() {
        let dense = bradley_terry(5, &meetings(), Some(PRIOR_DEVIATION));
        assert_close(&fit(&[UNKNOWN; 5], &meetings()), &dense);
    }

    #[test]
    fn a_player_who_has_not_played_keeps_its_prior() {
        let prior = Rating {
            elo: 321.0,
            standard_error: 200.0,
        };
        let ratings = fit(&[&[UNKNOWN; 5][..], &[prior]].concat(), &meetings());
        assert_close(&ratings[5..], &[prior]);
        assert_eq!(fit(&[], &[]), []);
    }

    #[test]
    fn the_others_keep_their_ratings_when_a_player_leaves() {
        let mut meetings = meetings();
        let evidence = Evidence {
            priors: &[UNKNOWN; 5],
            meetings: &meetings,
            seats: 2,
        };
        let before = evidence.ratings();
        let priors = evidence.priors_without(&before, |player| player == 4);
        meetings.pop();
        assert_close(&fit(&priors, &meetings)[..4], &before);
        assert!(priors[3].standard_error < PRIOR_DEVIATION);
    }
}
