//! Which games a comparison plays.

use joute_game::{BySide, Side, seed};

/// Places in the list of entries. The field comes after these two.
pub const NEW: usize = 0;
pub const OLD: usize = 1;

/// Games come in trials, which are the test's samples, and within a trial in twins: two games that
/// differ only in that the new and the old version have changed places.
#[derive(Clone, Copy)]
pub struct Trials {
    pub seed: u64,
    /// The number of opponents. With none, the two versions play each other.
    pub field: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    pub seed: u64,
    pub seats: BySide<usize>,
}

impl Trials {
    pub fn games_per_trial(self) -> usize {
        if self.field == 0 { 2 } else { 4 * self.field }
    }

    pub fn seating(self, game: usize) -> Seating {
        let trial = game / self.games_per_trial();
        let place = game % self.games_per_trial();
        let (version, other) = if place.is_multiple_of(2) {
            (NEW, OLD)
        } else {
            (OLD, NEW)
        };
        let opponent = if self.field == 0 {
            other
        } else {
            OLD + 1 + place / 4
        };
        let seats = BySide::new(version, opponent);
        let [role, trial] = [place / 4, trial].map(|number| (number as u64).to_le_bytes());
        Seating {
            seed: seed::derive(self.seed, &[b"compare", &role, &trial]),
            seats: if place % 4 < 2 {
                seats
            } else {
                seats.swapped()
            },
        }
    }
}

impl Seating {
    pub fn side_of(self, entry: usize) -> Side {
        if self.seats[Side::First] == entry {
            Side::First
        } else {
            Side::Second
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_versions_meet_each_opponent_from_both_seats_with_one_seed() {
        let games: Vec<Seating> = (0..9)
            .map(|game| Trials { seed: 1, field: 2 }.seating(game))
            .collect();
        let seats = [
            (0, 2),
            (1, 2),
            (2, 0),
            (2, 1),
            (0, 3),
            (1, 3),
            (3, 0),
            (3, 1),
            (0, 2),
        ];
        assert!(
            games
                .iter()
                .map(|game| game.seats)
                .eq(seats.map(|(a, b)| BySide::new(a, b)))
        );
        assert!(
            games
                .chunk_by(|a, b| a.seed == b.seed)
                .map(<[_]>::len)
                .eq([4, 4, 1])
        );
        assert_ne!(games[0].seed, games[8].seed);
    }
}
