//! Two sides: the seats of a game for two, or the two entries of a pair.

use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

use crate::{PerSeat, Seat};

/// `!side` is the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];

    pub const fn seat(self) -> Seat {
        match self {
            Side::First => Seat::FIRST,
            Side::Second => Seat::SECOND,
        }
    }

    /// In a game for two.
    pub fn of(seat: Seat) -> Side {
        Side::BOTH[seat.index()]
    }

    /// 0 or 1.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl From<Side> for Seat {
    fn from(side: Side) -> Seat {
        side.seat()
    }
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }
}

/// One value for each side. In JSON it is an array of two.
///
/// ```
/// use joute_game::{BySide, Side};
///
/// let mut scores = BySide::new(3, 5);
/// scores[Side::First] += 1;
/// assert_eq!(scores.leader(), Some(Side::Second));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BySide<T>([T; 2]);

impl<T> BySide<T> {
    pub const fn new(first: T, second: T) -> Self {
        BySide([first, second])
    }

    pub fn from_fn(value: impl FnMut(Side) -> T) -> Self {
        BySide(Side::BOTH.map(value))
    }

    pub fn try_from_fn<E>(mut value: impl FnMut(Side) -> Result<T, E>) -> Result<Self, E> {
        Ok(BySide::new(value(Side::First)?, value(Side::Second)?))
    }

    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> BySide<U> {
        BySide(self.0.map(convert))
    }

    pub fn zip<U>(self, other: BySide<U>) -> BySide<(T, U)> {
        let BySide([a, b]) = self;
        let BySide([c, d]) = other;
        BySide::new((a, c), (b, d))
    }

    pub fn as_ref(&self) -> BySide<&T> {
        BySide(self.0.each_ref())
    }

    pub fn swapped(mut self) -> Self {
        self.0.reverse();
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut()
    }

    /// The seat with the greater value, unless they are level.
    pub fn leader(&self) -> Option<Side>
    where
        T: Ord,
    {
        Side::BOTH
            .into_iter()
            .find(|&side| self[side] > self[!side])
    }
}

impl<T: Copy> BySide<&T> {
    pub fn copied(self) -> BySide<T> {
        self.map(|value| *value)
    }
}

impl<T> PerSeat<T> {
    /// In a game for two.
    pub fn duel(&self) -> BySide<&T> {
        BySide::from_fn(|side| &self[side])
    }
}

impl<T> From<BySide<T>> for PerSeat<T> {
    fn from(sides: BySide<T>) -> PerSeat<T> {
        sides.0.into()
    }
}

impl<T> From<BySide<T>> for [T; 2] {
    fn from(sides: BySide<T>) -> [T; 2] {
        sides.0
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side.index()]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side.index()]
    }
}
