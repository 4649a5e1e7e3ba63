use crate::random::Random;
use crate::strategy::{Match, Move, Round, choose_move};

#[test]
fn it_is_a_friend_to_a_friend() {
    let game = Match {
        payoff: [[3, 0], [5, 1]],
        rounds: vec![Round {
            mine: Move::Foe,
            theirs: Move::Friend,
            my_gain: 5,
            their_gain: 0,
        }],
        ..Match::default()
    };
    let mut random = Random::from_environment();
    assert_eq!(choose_move(&game, &mut random), Move::Friend);
}
