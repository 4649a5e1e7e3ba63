//! What Rock-Paper-Scissors adds to a matrix game.

use joute_game::{
    BuiltIn, EntryFormats, Files, Game, Habits, Kits, OptionKind, OptionSpec, Rules, SettingError,
    Settings, Side, message,
};
use joute_matrix::{Move, Played, Variant};

use crate::{Throw, bots};

pub struct RockPaperScissors;

static VARIANT: Variant<Throw> = Variant {
    game: &RockPaperScissors,
    default_rounds: 1000,
    has_noise: false,
    built_in: bots::by_name,
    // A constant opponent reaches code, such as a division by a count of zero, that a random one
    // does not.
    admission_opponents: &["random", "rock"],
    expected: || message!("rps-expected"),
    typing_hint: || message!("rps-typing-hint"),
    letter,
    legend: || message!("rps-legend"),
    count_habits,
};

impl Game for RockPaperScissors {
    fn name(&self) -> &'static str {
        "rps"
    }

    fn title(&self) -> &'static str {
        "Rock-Paper-Scissors"
    }

    fn options(&self) -> &'static [OptionSpec] {
        &[
            OptionSpec {
                name: "rounds",
                kind: OptionKind::Value("N"),
                help: "Rounds in a match [default: 1000]",
                affects_play: true,
            },
            OptionSpec {
                name: "payoff",
                kind: OptionKind::Value("W,D,L"),
                help: "Points for a win, a draw and a loss, or the nine of a whole matrix \
                       [default: 5,1,0]",
                affects_play: true,
            },
            joute_matrix::REVEAL_NAMES,
        ]
    }

    fn built_ins(&self) -> &'static [BuiltIn] {
        bots::CATALOGUE
    }

    fn viewer(&self) -> &'static str {
        include_str!("viewer.js")
    }

    fn viewer_modules(&self) -> Files {
        joute_matrix::VIEWER_MODULES
    }

    fn entry_formats(&self) -> &'static EntryFormats {
        &crate::entries::FORMATS
    }

    fn kits(&self) -> Kits {
        joute_matrix::kits!()
    }

    fn configure(&self, settings: &Settings) -> Result<Box<dyn Rules>, SettingError> {
        VARIANT.configure(settings)
    }
}

fn letter(mine: Throw, theirs: Throw) -> char {
    let initial = char::from(mine.word().as_bytes()[0]);
    if mine == theirs.counter() {
        initial.to_ascii_uppercase()
    } else {
        initial
    }
}

fn count_habits(rounds: &[Played<Throw>], side: Side, habits: &mut Habits) {
    if let Some(last) = rounds.last() {
        habits.count("throws", last.meant[side].index());
    }
}
