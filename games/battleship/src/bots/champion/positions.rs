//! Sets of ship positions, one bit each.

use std::array;
use std::ops::{BitAnd, Index};
use std::sync::LazyLock;

use crate::ship::{LENGTHS, slot};
use crate::{Cells, Ship};

/// Some positions of one length, as indices into [`Ship::positions`].
#[derive(Clone, Copy, Default)]
pub(super) struct Places([u64; 3]);

impl Places {
    pub(super) const CAPACITY: usize = 3 * 64;

    fn avoiding(cells: Cells, length: usize) -> Places {
        let mut words = [0; 3];
        for (word, ships) in words.iter_mut().zip(Ship::positions(length).chunks(64)) {
            let is_clear = |ship: &Ship| u64::from(!ship.cells.meets(cells));
            *word = ships
                .iter()
                .rfold(0, |word, ship| word << 1 | is_clear(ship));
        }
        Places(words)
    }

    pub(super) fn len(self) -> u32 {
        self.0.into_iter().map(u64::count_ones).sum()
    }

    pub(super) fn iter(self) -> impl Iterator<Item = usize> {
        let Places([mut word, mut second, mut third]) = self;
        let mut start = 0;
        std::iter::from_fn(move || {
            while word == 0 {
                if second | third == 0 {
                    return None;
                }
                word = second;
                second = third;
                third = 0;
                start += 64;
            }
            let place = start + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(place)
        })
    }
}

impl BitAnd for Places {
    type Output = Places;

    fn bitand(self, other: Places) -> Places {
        Places(array::from_fn(|i| self.0[i] & other.0[i]))
    }
}

/// The places that are left for a ship of each length.
#[derive(Clone, Copy)]
pub(super) struct FreePositions([Places; LENGTHS.len()]);

impl FreePositions {
    pub(super) fn avoiding(cells: Cells) -> FreePositions {
        FreePositions(LENGTHS.map(|length| Places::avoiding(cells, length)))
    }

    /// For each position of that length, the positions that a ship there leaves to the others.
    pub(super) fn left_by(length: usize) -> &'static [FreePositions] {
        static FREE: LazyLock<[Vec<FreePositions>; LENGTHS.len()]> = LazyLock::new(|| {
            let around = |ship: &Ship| FreePositions::avoiding(ship.halo);
            LENGTHS.map(|length| Ship::positions(length).iter().map(around).collect())
        });
        &FREE[slot(length)]
    }
}

impl Index<usize> for FreePositions {
    type Output = Places;

    fn index(&self, length: usize) -> &Places {
        &self.0[slot(length)]
    }
}

impl BitAnd for &FreePositions {
    type Output = FreePositions;

    fn bitand(self, other: &FreePositions) -> FreePositions {
        FreePositions(array::from_fn(|i| self.0[i] & other.0[i]))
    }
}
