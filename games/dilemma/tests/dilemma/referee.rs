use joute_dilemma::Dilemma;
use joute_game::Side::{First, Second};
use joute_game::{Game, Settings};

use crate::support::play;

#[test]
fn the_default_match_has_200_rounds_and_the_classic_payoffs() {
    assert_eq!(play("", "cooperator", "cooperator", 1).scores(), [600, 600]);
    assert_eq!(play("", "cooperator", "defector", 1).scores(), [0, 1000]);
    assert_eq!(play("", "defector", "defector", 1).scores(), [200, 200]);
}

#[test]
fn a_bot_hears_the_matrix_and_each_round_but_not_the_length() {
    let played = play(
        "rounds=2 payoff=4,-1,7,2 reveal-names=true",
        "tit-for-tat",
        "defector",
        1,
    );
    assert_eq!(
        played.heard[First],
        "start side=a seed=8445297362904742 payoff=4,-1,7,2 name=tit-for-tat opponent=defector\n\
         round friend foe -1 7\n\
         end foe foe 2 2\n"
    );
}

#[test]
fn noise_changes_its_share_of_the_moves_and_both_bots_are_told_what_was_played() {
    let played = play("rounds=4000 noise=0.1", "cooperator", "cooperator", 1);
    let told = |side, column: usize| {
        let rounds = played.heard[side].lines().skip(1);
        Vec::from_iter(rounds.map(|line| line.split(' ').nth(column) == Some("foe")))
    };
    for side in [First, Second] {
        assert_eq!(told(side, 1), told(!side, 2));
        let foes = told(side, 1).iter().filter(|&&it| it).count() as u32;
        assert!((340..460).contains(&foes), "{foes}");
        let tally = &played.outcome.seats[side].tally;
        assert_eq!([tally["foe"], tally["flipped"]], [foes; 2]);
    }
    assert_ne!(told(First, 1), told(Second, 1));
    assert_eq!(
        play("noise=1", "cooperator", "defector", 1).scores(),
        [1000, 0]
    );
}

/// A stored match is refereed again from its seed, so these can never change.
#[test]
fn the_noise_follows_the_matchs_seed() {
    let scores = |seed| play("noise=0.05", "cooperator", "cooperator", seed).scores();
    assert_eq!([1, 2].map(scores), [[605, 580], [613, 568]]);
}

#[test]
fn settings_have_one_spelling() {
    for (typed, stored) in [("5e-2", "0.05"), ("-0", "0"), ("1.0", "1")] {
        let rules = Dilemma.configure(&Settings::default().with("noise", typed));
        assert_eq!(rules.unwrap().settings().get("noise"), Some(stored));
    }
}

#[test]
fn bad_settings_name_the_cause() {
    for (option, value, cause) in [
        ("noise", "5", "from 0 to 1"),
        ("noise", "-0.1", "from 0 to 1"),
        ("noise", "NaN", "from 0 to 1"),
        ("noise", "5%", "such as 0.05"),
        ("payoff", "5,1,0", "four values"),
    ] {
        let refused = Dilemma.configure(&Settings::default().with(option, value));
        assert!(
            refused.is_err_and(|it| it.problem.contains(cause)),
            "{value}"
        );
    }
}
