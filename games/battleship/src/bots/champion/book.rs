//! The opening, worked out beforehand: a process lives for one game, and has no time to.

use super::prior;
use super::symmetry::Symmetry;
use crate::bots::Aim;
use crate::{Cell, Cells, Chart};

/// Moves in ascending order, searched where they lie.
static BOOK: &[[u8; BookMove::BYTES]] = include_bytes!("book.bin").as_chunks().0;

type Key = [u8; 4];

/// A position of the book, and the shot to fire there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BookMove {
    key: Key,
    pub shot: Cell,
}

impl BookMove {
    const BYTES: usize = size_of::<Key>() + 1;

    /// From an exact count, however long that takes; `None` if no fleet fits.
    pub fn work_out(chart: &Chart) -> Option<BookMove> {
        let counts = prior::posterior(chart, u64::MAX);
        let odds = |length| prior::odds(&counts, length);
        let shot = Aim::STANDARD
            .best_shots(chart, odds, Cell::is_dark)
            .first()?;
        Some(BookMove {
            key: key(chart, Symmetry::IDENTITY),
            shot,
        })
    }

    pub fn to_bytes(self) -> [u8; BookMove::BYTES] {
        let [a, b, c, d] = self.key;
        [a, b, c, d, self.shot.index() as u8]
    }
}

/// Should another position have this one's key, the shot is still one that is worth firing.
pub(super) fn look_up(chart: &Chart, view: Symmetry) -> Option<Cell> {
    let key = key(chart, view);
    let found = BOOK.binary_search_by_key(&key, |&[key @ .., _]| key).ok()?;
    let [.., shot] = BOOK[found];
    chart
        .unknown()
        .iter()
        .find(|&cell| view.apply(cell).index() == usize::from(shot))
}

/// A sum over cells, so that the order of the shots does not matter.
fn key(chart: &Chart, view: Symmetry) -> Key {
    let layers: [Cells; 3] = [chart.ruled_out(), chart.damaged(), chart.sunk()];
    let marks = layers.into_iter().enumerate().flat_map(|(layer, cells)| {
        cells
            .iter()
            .map(move |cell| layer * Cell::COUNT + view.apply(cell).index())
    });
    (marks
        .map(|mark| scramble(mark as u64))
        .fold(0, u64::wrapping_add) as u32)
        .to_be_bytes()
}

/// SplitMix64: the standard library's hashers may change, and the book's keys may not.
fn scramble(n: u64) -> u64 {
    let n = (n + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let n = (n ^ n >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let n = (n ^ n >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    n ^ n >> 31
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;

    use super::*;
    use crate::{Answer, Fleet};

    #[test]
    fn the_book_is_sorted_and_has_one_shot_for_a_key() {
        assert!(BOOK.is_sorted_by(|[a @ .., _], [b @ .., _]| a < b));
    }

    #[test]
    fn the_book_is_what_the_code_would_work_out_now() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut checked = 0;
        for _ in 0..20 {
            let fleet = Fleet::random(&mut rng);
            let mut chart = Chart::default();
            while let Some(shot) = look_up(&chart, Symmetry::IDENTITY) {
                // The first book moves take too long for a test.
                if !chart.sunk().is_empty() {
                    assert_eq!(BookMove::work_out(&chart).unwrap().shot, shot, "{chart:?}");
                    checked += 1;
                }
                chart.mark(shot, fleet.answer(shot, chart.shots())).unwrap();
            }
        }
        assert!(checked > 50, "only {checked} moves were reached");
    }

    #[test]
    fn every_view_reads_the_same_line_of_the_book() {
        let line = |view: Symmetry| {
            let mut chart = Chart::default();
            let next = || {
                let shot = look_up(&chart, view)?;
                chart.mark(shot, Answer::Miss).unwrap();
                Some(view.apply(shot))
            };
            std::iter::from_fn(next).collect::<Vec<Cell>>()
        };
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let expected = line(Symmetry::IDENTITY);
        assert!(expected.len() > 15);
        (0..40).for_each(|_| assert_eq!(line(Symmetry::random(&mut rng)), expected));
    }
}
