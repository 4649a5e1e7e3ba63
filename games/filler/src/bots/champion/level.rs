//! How hard the champion thinks.

/// With fewer deals than this, looking ahead is more noise than news.
const FEWEST_DEALS: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct Level {
    /// How many of the legal moves are weighed.
    pub(super) weighed: usize,
    /// How many of the best of those are played on.
    pub(super) candidates: usize,
    /// For how many pieces of each player.
    pub(super) rounds: usize,
    /// Over how many deals at first, on a small map.
    deals: usize,
}

const LEVELS: [Level; 5] = [
    Level {
        weighed: 2,
        candidates: 1,
        rounds: 0,
        deals: 0,
    },
    Level {
        weighed: 96,
        candidates: 1,
        rounds: 0,
        deals: 0,
    },
    Level {
        weighed: 96,
        candidates: 4,
        rounds: 2,
        deals: 8,
    },
    Level {
        weighed: 96,
        candidates: 8,
        rounds: 2,
        deals: 32,
    },
    Level {
        weighed: 96,
        candidates: 8,
        rounds: 4,
        deals: 128,
    },
];

/// Where a future takes more steps than this to weigh, there are fewer deals in proportion.
const FULL_DEALS_UP_TO: usize = 1000;

impl Level {
    pub(crate) const DEFAULT: Level = LEVELS[2];

    /// From "1" to "5".
    pub(crate) fn numbered(number: &str) -> Option<Level> {
        (1..)
            .zip(LEVELS)
            .find_map(|(rank, level)| (rank.to_string() == number).then_some(level))
    }

    /// How many deals to start with when a future takes so many steps to weigh, if it is worth any.
    pub(super) fn deals(self, steps: usize) -> Option<usize> {
        let deals = self.deals * FULL_DEALS_UP_TO / steps.max(FULL_DEALS_UP_TO);
        (deals >= FEWEST_DEALS).then_some(deals)
    }
}
