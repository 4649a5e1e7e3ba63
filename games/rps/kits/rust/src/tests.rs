use crate::random::Random;
use crate::strategy::{Match, Move, Round, choose_move};

#[test]
fn it_answers_rock_with_paper() {
    let game = Match {
        payoff: [[1, 0, 5], [5, 1, 0], [0, 5, 1]],
        rounds: vec![Round {
            mine: Move::Rock,
            theirs: Move::Rock,
            my_gain: 1,
            their_gain: 1,
        }],
        ..Match::default()
    };
    let mut random = Random::from_environment();
    assert_eq!(choose_move(&game, &mut random), Move::Paper);
}
