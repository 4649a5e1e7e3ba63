//! What the prisoner's dilemma adds to a matrix game.

use joute_game::{
    BuiltIn, EntryFormats, Files, Game, Habits, Kits, OptionKind, OptionSpec, Rules, SettingError,
    Settings, Side, embed, message,
};
use joute_matrix::{Move, Played, Variant};

use crate::{Stance, bots};

pub struct Dilemma;

static VARIANT: Variant<Stance> = Variant {
    game: &Dilemma,
    default_rounds: 200,
    has_noise: true,
    built_in: bots::by_name,
    // A constant opponent reaches code, such as a division by a count of zero, that a random one
    // does not.
    admission_opponents: &["random", "cooperator", "defector"],
    expected: || message!("dilemma-expected"),
    typing_hint: || message!("dilemma-typing-hint"),
    letter: |mine, _| ['o', 'X'][mine.index()],
    legend: || message!("dilemma-legend"),
    count_habits,
};

const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        name: "rounds",
        kind: OptionKind::Value("N"),
        help: "Rounds in a match [default: 200]",
        affects_play: true,
    },
    OptionSpec {
        name: "payoff",
        kind: OptionKind::Value("R,S,T,P"),
        help: "Points for two friends, a friend against a foe, a foe against a friend and two \
               foes [default: 3,0,5,1]",
        affects_play: true,
    },
    joute_matrix::REVEAL_NAMES,
    OptionSpec {
        name: "noise",
        kind: OptionKind::Value("P"),
        help: "The probability that a move is turned into the other [default: 0]",
        affects_play: true,
    },
];

const FORMATS: EntryFormats = EntryFormats {
    php_class: Some(joute_matrix::class_adapter(
        embed!("adapters/php": "Moves.php", "Choices.php"),
        &["", "Friend", "Foe"],
        "Classes written for PHP 7 may play differently or fail, because \
         0 == \"friend\" is no longer true.",
    )),
    ..EntryFormats::NONE
};

impl Game for Dilemma {
    fn name(&self) -> &'static str {
        "dilemma"
    }

    fn title(&self) -> &'static str {
        "Prisoner's dilemma"
    }

    fn options(&self) -> &'static [OptionSpec] {
        OPTIONS
    }

    fn configure(&self, settings: &Settings) -> Result<Box<dyn Rules>, SettingError> {
        VARIANT.configure(settings)
    }

    fn built_ins(&self) -> &'static [BuiltIn] {
        bots::CATALOGUE
    }

    fn entry_formats(&self) -> &'static EntryFormats {
        &FORMATS
    }

    fn kits(&self) -> Kits {
        joute_matrix::kits!()
    }

    fn viewer(&self) -> &'static str {
        include_str!("viewer.js")
    }

    fn viewer_modules(&self) -> Files {
        joute_matrix::VIEWER_MODULES
    }
}

/// A habit is what a bot meant to do, after what it saw.
fn count_habits(rounds: &[Played<Stance>], side: Side, habits: &mut Habits) {
    match rounds {
        [] => {}
        [first] => habits.count("openings", first.meant[side].index()),
        [.., before, last] => {
            let seen = 2 * before.moves[side].index() + before.moves[!side].index();
            habits.count("answers", 2 * seen + last.meant[side].index());
        }
    }
}
