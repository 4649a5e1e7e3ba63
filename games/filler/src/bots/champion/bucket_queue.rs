//! A priority queue for times that are close together and never go back.

use super::arrival_times::Time;
use crate::bots::grid::Spot;

/// Longer than any step.
const RING: usize = 256;

pub(super) struct BucketQueue {
    now: Time,
    waiting: usize,
    /// The latest entry for each time.
    latest: [Option<u32>; RING],
    /// A cell, and the entry before it for the same time.
    entries: Vec<(Spot, Option<u32>)>,
}

impl BucketQueue {
    pub(super) fn with_capacity(capacity: usize) -> BucketQueue {
        BucketQueue {
            now: 0,
            waiting: 0,
            latest: [None; RING],
            entries: Vec::with_capacity(capacity),
        }
    }

    pub(super) fn push(&mut self, time: Time, spot: Spot) {
        let before = self.latest[time as usize % RING].replace(self.entries.len() as u32);
        self.entries.push((spot, before));
        self.waiting += 1;
    }

    pub(super) fn pop(&mut self) -> Option<(Time, Spot)> {
        self.waiting = self.waiting.checked_sub(1)?;
        loop {
            let latest = &mut self.latest[self.now as usize % RING];
            if let Some(entry) = *latest {
                let (spot, before) = self.entries[entry as usize];
                *latest = before;
                return Some((self.now, spot));
            }
            self.now += 1;
        }
    }
}
