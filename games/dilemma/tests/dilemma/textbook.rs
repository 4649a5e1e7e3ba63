use joute_game::Side::First;

use crate::support::play;

#[test]
fn each_strategy_answers_as_the_textbooks_say() {
    for (bot, opponent, moves) in [
        ("alternator", "cooperator", "oXoXoXoX"),
        ("tit-for-tat", "alternator", "ooXoXoXo"),
        ("suspicious-tit-for-tat", "alternator", "XoXoXoXo"),
        ("tit-for-two-tats", "alternator", "oooooooo"),
        ("tit-for-two-tats", "defector", "ooXXXXXX"),
        ("two-tits-for-tat", "prober", "oXXoXXXX"),
        ("grudger", "alternator", "ooXXXXXX"),
        ("pavlov", "alternator", "ooXXooXX"),
        ("majority", "alternator", "oooooooo"),
        ("majority", "prober", "oXoooooo"),
        ("prober", "cooperator", "XooXXXXX"),
        ("prober", "tit-for-tat", "Xooooooo"),
    ] {
        assert_eq!(
            play("rounds=8", bot, opponent, 1).said[First],
            moves,
            "{bot}"
        );
    }
}

#[test]
fn the_random_strategies_keep_to_their_odds() {
    for (bot, opponent, expected) in [
        ("generous-tit-for-tat", "defector", 2000),
        ("joss", "cooperator", 300),
        ("random", "cooperator", 1500),
    ] {
        let played = play("rounds=3000", bot, opponent, 1);
        let foes = played.said[First].matches('X').count();
        assert!(foes.abs_diff(expected) < 80, "{bot}: {foes}");
    }
}
