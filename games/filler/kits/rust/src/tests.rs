use crate::strategy::{Square, Turn, choose_move};

#[test]
fn the_box_may_lie_off_the_board() {
    let turn = Turn {
        board: vec![vec![Square::Mine, Square::Free, Square::Theirs]],
        piece: vec![(0, 1), (0, 2)],
        ..Turn::default()
    };
    assert_eq!(choose_move(&turn), Some((0, -1)));
}
