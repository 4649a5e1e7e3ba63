//! Which games a comparison plays.

use joute_game::{PerSeat, Seat, seed};

use crate::{Pairing, Stage};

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
    /// In each game.
    pub seats: usize,
    /// A trial is played on each, so that bots without chance still repeat whole trials.
    pub variants: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    pub seed: u64,
    pub variant: usize,
    /// An entry may have several.
    pub seats: PerSeat<usize>,
}

impl Trials {
    pub fn games_per_trial(self) -> usize {
        self.games_per_variant() * self.variants
    }

    fn games_per_variant(self) -> usize {
        (self.games_per_opponent() * self.field).max(2)
    }

    fn games_per_opponent(self) -> usize {
        2 * self.seats
    }

    /// How many outcomes a trial can have. Against a field it is lost, drawn or won. Otherwise each
    /// of its games has a loss, a draw or a win for each new seat against each old one.
    pub(super) fn outcomes(self) -> usize {
        if self.field > 0 {
            return 3;
        }
        4 * (self.seats / 2) * self.seats.div_ceil(2) * self.variants + 1
    }

    /// Without a field, the versions take every other seat. With one, a version has each seat in
    /// turn, and the field fills the others, starting from each of its members in turn.
    pub fn seating(self, game: usize) -> Seating {
        let trial = game / self.games_per_trial();
        let variant = game % self.games_per_trial() / self.games_per_variant();
        let place = game % self.games_per_variant();
        let role = place / self.games_per_opponent();
        let own_seat = place / 2 % self.seats;
        let entry = |seat: Seat| match (seat.index() + self.seats - own_seat) % self.seats {
            later if later == 0 || self.field == 0 => [NEW, OLD][(place + later) % 2],
            later => OLD + 1 + (role + later - 1) % self.field,
        };
        let [role, trial] = [role, trial].map(|number| (number as u64).to_le_bytes());
        Seating {
            seed: seed::derive(self.seed, &[b"compare", &role, &trial]),
            variant,
            seats: PerSeat::from_fn(self.seats, entry),
        }
    }
}

impl Seating {
    /// `arguments` are those of the new version and the old, if they are not their entries' own.
    pub(crate) fn pairing(self, position: u64, arguments: Option<&[Vec<String>; 2]>) -> Pairing {
        let of_seat = |&entry: &usize| arguments.and_then(|both| both.get(entry).cloned());
        let words = arguments.into_iter().flatten().flatten();
        let key = seed::derive(self.seed, &Vec::from_iter(words.map(String::as_bytes)));
        Pairing {
            position,
            stage: Stage::Trial { key },
            variant: self.variant,
            arguments: self.seats.map(of_seat),
            players: self.seats,
            leg: position as u32,
            seed: self.seed,
        }
    }

    pub fn seats_of(&self, entry: usize) -> impl Iterator<Item = Seat> {
        (self.seats.seats()).filter(move |&seat| self.seats[seat] == entry)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_versions_meet_each_opponent_from_both_seats_with_one_seed() {
        let games: Vec<Seating> = (0..9)
            .map(|game| {
                Trials {
                    seed: 1,
                    field: 2,
                    seats: 2,
                    variants: 1,
                }
                .seating(game)
            })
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
                .map(|game| game.seats.clone())
                .eq(seats.map(|(a, b)| PerSeat::from([a, b])))
        );
        assert!(
            games
                .chunk_by(|a, b| a.seed == b.seed)
                .map(<[_]>::len)
                .eq([4, 4, 1])
        );
        assert_ne!(games[0].seed, games[8].seed);
    }

    #[test]
    fn with_more_seats_each_version_still_has_every_seat_with_each_seed() {
        let trial = |field| {
            let trials = Trials {
                seed: 1,
                field,
                seats: 3,
                variants: 1,
            };
            let games = (0..trials.games_per_trial()).map(|game| trials.seating(game));
            let digits = |game: Seating| game.seats.iter().map(usize::to_string).collect();
            games.map(digits).collect::<Vec<String>>().join(" ")
        };
        assert_eq!(trial(0), "010 101");
        assert_eq!(trial(1), "022 122 202 212 220 221");
        assert_eq!(trial(2), "023 123 302 312 230 231 032 132 203 213 320 321");
    }
}
