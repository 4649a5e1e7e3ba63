use std::collections::BTreeSet;

use joute_filler::{Board, Illegal, Piece, Point, RuleSet, School, Size};
use joute_game::Side;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn judge(rules: RuleSet, piece: &[&str], row: i32, column: i32) -> Result<(), Illegal> {
    let board = Board::from_map(School::FortyTwo, "O.#.\nO...\nX..O").unwrap();
    let size = Size::new(piece.len() as i32, piece[0].len() as i32);
    let piece = Piece::from_fn(size, |at| {
        piece[at.row as usize].as_bytes()[at.column as usize] == b'*'
    });
    rules.judge(&board, Side::First, &piece, Point::new(row, column))
}

#[test]
fn a_piece_covers_one_own_cell_and_otherwise_free_ones() {
    let strict = |piece, row, column| judge(RuleSet::Strict, piece, row, column);
    assert_eq!(strict(&["**"], 0, 0), Ok(()));
    assert_eq!(strict(&["...", ".**"], -1, -1), Ok(()));
    assert_eq!(strict(&["*", "*"], 0, 0), Err(Illegal::Contacts(2)));
    assert_eq!(strict(&["**"], 1, 1), Err(Illegal::Contacts(0)));
    assert_eq!(
        strict(&["*", "*"], 1, 0),
        Err(Illegal::OnOpponent(Point::new(2, 0)))
    );
    assert_eq!(
        strict(&["***"], 0, 0),
        Err(Illegal::OnWall(Point::new(0, 2)))
    );
    assert_eq!(
        strict(&["**"], 0, -1),
        Err(Illegal::OffTheMap(Point::new(0, -1)))
    );
}

#[test]
fn only_negative_coordinates_wrap_and_only_once() {
    let wrap = |piece, row, column| judge(RuleSet::Wrap, piece, row, column).is_ok();
    assert!(wrap(&["**"], 0, -1));
    assert!(wrap(&["**"], -3, -4));
    assert!(wrap(&["*", "*"], -1, 3));
    assert!(!wrap(&["*", "*"], 2, 3));
    assert!(!wrap(&["**"], 0, -5));
    assert!(!wrap(&["..", "**"], -4, 0));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_legal_moves_are_all_that_brute_force_finds_once_each(
        rows in prop::collection::vec("[.....OX#]{6}", 5),
        filled in prop::array::uniform12(prop::bool::weighted(0.25)),
        rules in prop::sample::select(&[RuleSet::Strict, RuleSet::Wrap][..]),
    ) {
        let board = Board::from_map(School::FortyTwo, &rows.join("\n")).unwrap();
        let size = Size::new(3, 4);
        let piece = Piece::from_fn(size, |at| filled[size.index(at)]);
        let covered = |corner| rules.targets(&board, &piece, corner).collect::<Vec<_>>();

        let brute_force: BTreeSet<_> = Size::new(30, 30)
            .points()
            .map(|point| point - Point::new(15, 15))
            .filter(|&corner| rules.judge(&board, Side::First, &piece, corner).is_ok())
            .map(covered)
            .collect();
        let mut listed: Vec<_> = rules.legal_moves(&board, Side::First, &piece).map(covered).collect();
        listed.sort();
        prop_assert_eq!(listed, Vec::from_iter(brute_force));
    }
}
