//! What differs between the two schools' games.

use joute_game::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum School {
    FortyTwo,
    ZeroOne,
}

impl School {
    /// How a player's cells are drawn.
    pub const fn symbol(self, side: Side) -> u8 {
        match self {
            School::FortyTwo => b"OX"[side.index()],
            School::ZeroOne => b"@$"[side.index()],
        }
    }

    /// How a player's latest piece is drawn.
    pub const fn latest_symbol(self, side: Side) -> u8 {
        match self {
            School::FortyTwo => b"ox"[side.index()],
            School::ZeroOne => b"as"[side.index()],
        }
    }

    pub(crate) const fn piece_symbol(self) -> u8 {
        match self {
            School::FortyTwo => b'*',
            School::ZeroOne => b'O',
        }
    }

    pub(crate) const fn board_word(self) -> &'static str {
        match self {
            School::FortyTwo => "Plateau",
            School::ZeroOne => "Anfield",
        }
    }

    /// Puts a row and a column in the order of this school's wire format, or takes them out of it.
    pub(crate) const fn reorder(self, pair: (i32, i32)) -> (i32, i32) {
        match self {
            School::FortyTwo => pair,
            School::ZeroOne => (pair.1, pair.0),
        }
    }
}
