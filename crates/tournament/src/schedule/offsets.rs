//! Groups of places on a circle, chosen so that every distance comes up about equally often.
//!
//! When a group is turned once round the circle, two players meet as many times as their distance
//! occurs in it. Stored tournaments depend on these groups, so they can never change.

use joute_game::{PerSeat, seed};

/// How many times each member of a group is chosen again, once the others are known.
const REVISIONS: usize = 3;

/// An endless series of groups. Each makes up for the distances that those before it lacked.
pub(super) struct Offsets {
    size: usize,
    /// How often each distance has come up, measured both ways round.
    uses: Vec<u64>,
    made: u64,
}

impl Offsets {
    /// The circle has at least as many places as a group.
    pub(super) fn new(places: usize, size: usize) -> Offsets {
        Offsets {
            size,
            uses: vec![0; places],
            made: 0,
        }
    }

    /// Whether any two players have met by now.
    pub(super) fn has_every_distance(&self) -> bool {
        !self.uses[1..].contains(&0)
    }

    pub(super) fn next_group(&mut self) -> PerSeat<usize> {
        let mut group = Vec::with_capacity(self.size);
        for step in 0..self.size * (1 + REVISIONS) {
            if group.len() == self.size {
                let member = group.remove(0);
                self.count(member, &group, |uses| uses - 1);
            }
            let member = self.best_addition(&group, step);
            self.count(member, &group, |uses| uses + 1);
            group.push(member);
        }
        // Otherwise the same players could tend to sit side by side.
        group.sort_by_cached_key(|&member| self.draw(b"seat", member));
        self.made += 1;
        group.into_iter().collect()
    }

    /// The place that adds least to the sum of the squares of the uses.
    fn best_addition(&mut self, group: &[usize], step: usize) -> usize {
        let places = self.uses.len();
        let start = (self.draw(b"start", step) % places as u64) as usize;
        let free = (start..places)
            .chain(0..start)
            .filter(|place| !group.contains(place));
        let cost = |&place: &usize| {
            let cost = self.count(place, group, |uses| uses + 1);
            self.count(place, group, |uses| uses - 1);
            cost
        };
        free.min_by_key(cost).unwrap_or(start)
    }

    /// Changes the uses of the distances from a place to the group, and adds them up on the way.
    fn count(&mut self, place: usize, group: &[usize], change: impl Fn(u64) -> u64) -> u64 {
        let mut sum = 0;
        for &member in group {
            let distance = place.abs_diff(member);
            for distance in [distance, self.uses.len() - distance] {
                sum += self.uses[distance];
                self.uses[distance] = change(self.uses[distance]);
            }
        }
        sum
    }

    fn draw(&self, purpose: &[u8], number: usize) -> u64 {
        seed::derive(self.made, &[purpose, &(number as u64).to_le_bytes()])
    }
}
