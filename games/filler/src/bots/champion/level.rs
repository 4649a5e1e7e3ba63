//! How hard the champion thinks.

#[derive(Clone, Copy)]
pub(crate) struct Level {
    /// How many of the legal moves are weighed.
    pub(super) weighed: usize,
}

impl Level {
    pub(crate) const FULL: Level = Level { weighed: 96 };

    /// From "1" to "5". More work than level 2's wins no more games, so the levels above it are
    /// other names for it.
    pub(crate) fn numbered(number: &str) -> Option<Level> {
        match number {
            "1" => Some(Level { weighed: 2 }),
            "2" | "3" | "4" | "5" => Some(Level::FULL),
            _ => None,
        }
    }
}
