//! The seats of a match, of which there are two or more.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

const ORDINALS: [&str; Seat::MOST] = [
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth",
];

/// One seat. It prints, and is stored, as `first`, `second` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Seat(u8);

impl Seat {
    pub const FIRST: Seat = Seat(0);
    pub const SECOND: Seat = Seat(1);
    pub const MOST: usize = 8;

    /// Those of a match of that many, or of the largest match.
    pub fn all(seats: usize) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        (0..seats.min(Seat::MOST) as u8).map(Seat)
    }

    /// From 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl From<Seat> for &str {
    fn from(seat: Seat) -> &'static str {
        ORDINALS[seat.index()]
    }
}

impl TryFrom<String> for Seat {
    type Error = String;

    fn try_from(word: String) -> Result<Seat, String> {
        let seat = Seat::all(Seat::MOST).find(|seat| ORDINALS[seat.index()] == word);
        seat.ok_or_else(|| format!("{word:?} is not a seat"))
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad((*self).into())
    }
}

/// One value for each seat. In JSON it is an array.
///
/// ```
/// use joute_game::{PerSeat, Seat};
///
/// let mut scores = PerSeat::from([3, 5, 4]);
/// scores[Seat::FIRST] += 1;
/// assert_eq!(scores.leader(), Some(Seat::SECOND));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PerSeat<T>(SmallVec<[T; 2]>);

impl<T> PerSeat<T> {
    pub fn from_fn(seats: usize, value: impl FnMut(Seat) -> T) -> Self {
        Seat::all(seats).map(value).collect()
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<T> {
        Seat::all(self.count())
    }

    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }

    pub fn iter_mut(&mut self) -> std::slice::IterMut<'_, T> {
        self.0.iter_mut()
    }

    pub fn enumerate(&self) -> impl Iterator<Item = (Seat, &T)> {
        self.seats().zip(self.iter())
    }

    pub fn map<'a, U>(&'a self, convert: impl FnMut(&'a T) -> U) -> PerSeat<U> {
        self.iter().map(convert).collect()
    }

    /// The seat with the greatest value, unless another is level with it.
    pub fn leader(&self) -> Option<Seat>
    where
        T: Ord,
    {
        let (seat, best) = self.enumerate().max_by_key(|&(_, value)| value)?;
        (self.iter().filter(|&value| value == best).count() == 1).then_some(seat)
    }

    /// The greatest value has rank 1, and equal values share a rank, as in 1 2 2 4.
    pub fn ranks(&self) -> PerSeat<u8>
    where
        T: Ord,
    {
        self.map(|value| 1 + self.iter().filter(|&other| other > value).count() as u8)
    }
}

impl<T> Default for PerSeat<T> {
    fn default() -> Self {
        PerSeat(SmallVec::new())
    }
}

impl<T, const N: usize> From<[T; N]> for PerSeat<T> {
    fn from(values: [T; N]) -> Self {
        values.into_iter().collect()
    }
}

impl<T> FromIterator<T> for PerSeat<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        PerSeat(values.into_iter().collect())
    }
}

impl<T> IntoIterator for PerSeat<T> {
    type Item = T;
    type IntoIter = smallvec::IntoIter<[T; 2]>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<T, S: Into<Seat>> Index<S> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: S) -> &T {
        &self.0[seat.into().index()]
    }
}

impl<T, S: Into<Seat>> IndexMut<S> for PerSeat<T> {
    fn index_mut(&mut self, seat: S) -> &mut T {
        &mut self.0[seat.into().index()]
    }
}
