//! What an opponent might remember of a match, as a finite automaton.

use crate::Stance;

/// A lead or a deficit beyond this is remembered as this.
const LONGEST_LEAD: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Memory {
    /// How many of the champion's last moves.
    pub mine: u32,
    /// How many of its own.
    pub theirs: u32,
    pub counter: Counter,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Counter {
    None,
    /// The round's place in a cycle of this length.
    Cycle(usize),
    /// Whether the champion has been a foe more often than a friend.
    Majority,
    /// Whether the champion has been a foe more often than the opponent has.
    Lead,
}

impl Counter {
    fn values(self) -> usize {
        match self {
            Counter::None => 1,
            Counter::Cycle(length) => length,
            Counter::Majority | Counter::Lead => 2 * LONGEST_LEAD + 1,
        }
    }

    fn first(self) -> usize {
        match self {
            Counter::None | Counter::Cycle(_) => 0,
            Counter::Majority | Counter::Lead => LONGEST_LEAD,
        }
    }

    fn next(self, count: usize, mine: Stance, theirs: Stance) -> usize {
        let less = match self {
            Counter::None | Counter::Cycle(_) => return (count + 1) % self.values(),
            Counter::Majority => mine.other(),
            Counter::Lead => theirs,
        };
        (count + mine as usize)
            .saturating_sub(less as usize)
            .min(2 * LONGEST_LEAD)
    }

    /// The one value that stands for all those that the opponent treats alike.
    fn rounded(self, count: usize) -> usize {
        match self {
            Counter::None | Counter::Cycle(_) => count,
            Counter::Majority | Counter::Lead => count.clamp(LONGEST_LEAD - 1, LONGEST_LEAD + 1),
        }
    }
}

/// A state's number packs the counter, the opponent's moves and the champion's. The latest of a
/// player's moves is its lowest bit.
impl Memory {
    pub(super) fn all() -> Vec<Memory> {
        let recent = [
            (0, 0),
            (0, 1),
            (0, 2),
            (0, 3),
            (1, 0),
            (1, 1),
            (2, 0),
            (2, 1),
            (2, 2),
            (3, 0),
            (3, 1),
            (4, 0),
        ];
        let recent = recent.map(|(mine, theirs)| (mine, theirs, Counter::None));
        let cycles = (3..=6).map(|length| (0, 0, Counter::Cycle(length)));
        let others = [
            (1, 0, Counter::Cycle(2)),
            (0, 0, Counter::Majority),
            (1, 0, Counter::Majority),
            (1, 0, Counter::Lead),
        ];
        let memory = |(mine, theirs, counter)| Memory {
            mine,
            theirs,
            counter,
        };
        let all = recent.into_iter().chain(cycles).chain(others);
        all.map(memory).collect()
    }

    pub(super) fn states(self) -> usize {
        self.counter.values() << self.moves()
    }

    pub(super) fn moves(self) -> u32 {
        self.mine + self.theirs
    }

    /// As if both had always been friends.
    pub(super) fn first(self) -> usize {
        self.counter.first() << self.moves()
    }

    pub(super) fn next(self, state: usize, mine: Stance, theirs: Stance) -> usize {
        let push = |moves: usize, last: Stance, length: u32| {
            (moves << 1 | last as usize) & ((1 << length) - 1)
        };
        self.counter.next(state >> self.moves(), mine, theirs) << self.moves()
            | push(state >> self.mine, theirs, self.theirs) << self.mine
            | push(state, mine, self.mine)
    }

    /// The one state that stands for all those that the opponent treats alike.
    pub(super) fn situation(self, state: usize) -> usize {
        let moves = state % (1 << self.moves());
        self.counter.rounded(state >> self.moves()) << self.moves() | moves
    }

    /// The champion's moves, latest first, or else its usual move, if the opponent heeds either.
    pub(super) fn my_moves(self, state: usize) -> Vec<Stance> {
        if self.mine == 0 && self.counter == Counter::Majority {
            return vec![Stance::foe_if(state >> self.moves() > LONGEST_LEAD)];
        }
        let ages = 0..self.mine;
        ages.map(|age| Stance::foe_if(state >> age & 1 == 1))
            .collect()
    }
}
