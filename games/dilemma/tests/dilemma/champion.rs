use std::collections::BTreeMap;

use joute_dilemma::Dilemma;
use joute_game::Game;
use joute_game::Side::First;

use crate::support::play;

/// Of a round robin of all the built-ins, with three matches for each pair.
fn assert_ranks_first(settings: &str) {
    let bots = Dilemma.built_ins();
    let mut totals = BTreeMap::<&str, i64>::new();
    let mut seed = 0;
    for (index, first) in bots.iter().enumerate() {
        for second in bots[..index].iter().flat_map(|bot| [bot; 3]) {
            seed += 1;
            let scores = play(settings, first.name, second.name, seed).scores();
            for (bot, score) in [first, second].into_iter().zip(scores) {
                *totals.entry(bot.name).or_default() += score;
            }
        }
    }
    let champion = totals.remove("champion");
    assert!(
        champion > totals.values().copied().max(),
        "{champion:?}, {totals:?}"
    );
}

#[test]
fn it_ranks_first_among_the_textbook_strategies() {
    assert_ranks_first("");
}

#[test]
fn it_ranks_first_among_the_textbook_strategies_with_noise() {
    assert_ranks_first("noise=0.05");
}

#[test]
fn it_is_never_the_first_to_be_a_foe() {
    assert_eq!(
        play("rounds=2000", "champion", "cooperator", 1).scores(),
        [6000; 2]
    );
}

#[test]
fn its_moves_depend_on_neither_names_nor_the_length_nor_its_seed() {
    let moves = |settings, seed| play(settings, "champion", "prober", seed).said[First].clone();
    assert!(moves("rounds=300 reveal-names=true", 2).starts_with(&moves("rounds=200", 1)));
}

#[test]
fn it_plays_by_the_matchs_payoffs() {
    let foes = |settings, opponent| {
        let played = play(settings, "champion", opponent, 1);
        played.said[First].matches('X').count()
    };
    assert!(foes("", "defector") > 180);
    // As in the game of chicken, two foes do worst of all.
    assert!(foes("payoff=3,1,5,-10", "defector") < 20);
    assert!(foes("payoff=1,0,5,3", "cooperator") > 180);
}
