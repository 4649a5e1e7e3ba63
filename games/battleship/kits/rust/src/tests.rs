use crate::random::Random;
use crate::strategy::{Answer, Cell, choose_shot, grid};

#[test]
fn it_shoots_at_the_last_untried_cell() {
    let last = Cell { column: 1, row: 6 };
    let tried = grid().filter(|&cell| cell != last);
    let answers = tried.map(|cell| (cell, Answer::Miss)).collect();
    let mut random = Random::from_environment();
    assert_eq!(choose_shot(&answers, &[], &mut random), last);
}
