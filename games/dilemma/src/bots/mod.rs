//! The built-in bots.

pub mod champion;
mod textbook;

use joute_game::{Bot, BuiltIn};
use joute_matrix::Player;

use textbook::Textbook;

const fn first_revision(name: &'static str, about: &'static str) -> BuiltIn {
    BuiltIn {
        name,
        about,
        revision: 1,
    }
}

pub(crate) const CATALOGUE: &[BuiltIn] = &[
    first_revision(
        "champion",
        "The strongest built-in: a friend until it is wronged, then plans by models of its opponent",
    ),
    first_revision(
        "tit-for-tat",
        "Starts as a friend, then repeats its opponent's last move",
    ),
    first_revision(
        "generous-tit-for-tat",
        "Tit for tat, but forgives one foe in three",
    ),
    first_revision("tit-for-two-tats", "A foe only after two foes in a row"),
    first_revision("two-tits-for-tat", "Answers each foe with two"),
    first_revision("suspicious-tit-for-tat", "Tit for tat, but starts as a foe"),
    first_revision(
        "grudger",
        "A friend until it meets a foe, then a foe for ever",
    ),
    first_revision(
        "pavlov",
        "Keeps its move after a friend, and changes it after a foe",
    ),
    first_revision(
        "majority",
        "Plays its opponent's usual move, and friend if there is none",
    ),
    first_revision(
        "prober",
        "Opens foe, friend, friend. Stays a foe if that goes unpunished, or else plays tit for tat",
    ),
    first_revision("joss", "Tit for tat, but betrays one friend in ten"),
    first_revision("alternator", "Friend, foe, friend, foe"),
    first_revision("random", "Either move, evenly"),
    first_revision("cooperator", "Always friend"),
    first_revision("defector", "Always foe"),
];

pub(crate) fn by_name(name: &str, seed: u64) -> Option<Box<dyn Bot>> {
    let is_foe = match name {
        "champion" => return Some(champion::trained(seed)),
        "tit-for-tat" => textbook::tit_for_tat,
        "generous-tit-for-tat" => textbook::generous_tit_for_tat,
        "tit-for-two-tats" => textbook::tit_for_two_tats,
        "two-tits-for-tat" => textbook::two_tits_for_tat,
        "suspicious-tit-for-tat" => textbook::suspicious_tit_for_tat,
        "grudger" => textbook::grudger,
        "pavlov" => textbook::pavlov,
        "majority" => textbook::majority,
        "prober" => textbook::prober,
        "joss" => textbook::joss,
        "alternator" => textbook::alternator,
        "random" => textbook::random,
        "cooperator" => |_: &_, _: &mut _| false,
        "defector" => |_: &_, _: &mut _| true,
        _ => return None,
    };
    Some(Player::boxed(move || Textbook(is_foe), seed))
}
