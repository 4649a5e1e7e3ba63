//! The settings of Rock-Paper-Scissors, and its side of the contract with the rest of joute.

use std::io;
use std::str::FromStr;
use std::time::Duration;

use joute_game::{
    AdmissionTest, Bot, BuiltIn, BySide, Check, Console, Conventions, EntryFormats, FaultKind,
    Game, Kits, Observer, OptionKind, OptionSpec, Outcome, PairTotals, Points, RankedBy, Rules,
    Seat, SettingError, Settings, Setup, Table,
};

use crate::human::Human;
use crate::{Payoff, admission, bots, referee};

const BUDGET_PER_ROUND: Duration = Duration::from_millis(60);

pub struct RockPaperScissors;

pub(crate) struct RpsRules {
    pub rounds: Rounds,
    pub payoff: Payoff,
    pub reveal_names: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Rounds(u32);

impl Rounds {
    const MOST: u32 = 1_000_000;

    pub(crate) fn get(self) -> u32 {
        self.0
    }
}

impl Default for Rounds {
    fn default() -> Rounds {
        Rounds(1000)
    }
}

impl FromStr for Rounds {
    type Err = String;

    fn from_str(text: &str) -> Result<Rounds, String> {
        match text.parse() {
            Ok(rounds @ 1..=Rounds::MOST) => Ok(Rounds(rounds)),
            _ => Err(format!(
                "{text:?} is not a whole number from 1 to the limit of 1,000,000"
            )),
        }
    }
}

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
            OptionSpec {
                name: "reveal-names",
                kind: OptionKind::Flag,
                help: "Tell each bot its opponent's name",
                affects_play: true,
            },
        ]
    }

    fn built_ins(&self) -> &'static [BuiltIn] {
        bots::CATALOGUE
    }

    fn viewer(&self) -> &'static str {
        include_str!("viewer.js")
    }

    fn entry_formats(&self) -> &'static EntryFormats {
        &crate::entries::FORMATS
    }

    fn kits(&self) -> Kits {
        crate::kits::KITS
    }

    fn configure(&self, settings: &Settings) -> Result<Box<dyn Rules>, SettingError> {
        Ok(Box::new(RpsRules {
            rounds: settings.parse("rounds")?,
            payoff: settings.parse("payoff")?,
            reveal_names: settings.parse("reveal-names")?,
        }))
    }
}

impl Rules for RpsRules {
    fn game(&self) -> &'static dyn Game {
        &RockPaperScissors
    }

    fn revision(&self) -> u32 {
        1
    }

    fn settings(&self) -> Settings {
        Settings::default()
            .with("rounds", self.rounds.get())
            .with("payoff", self.payoff.abbreviated())
            .with("reveal-names", self.reveal_names)
    }

    fn conventions(&self) -> Conventions {
        Conventions {
            timeout: Duration::from_secs(1),
            time_budget: BUDGET_PER_ROUND * self.rounds.get(),
            games_per_pair: 1,
            paired_seeds: false,
            pause: false,
            disqualifying: &FaultKind::ALL,
            times_beside_ties: false,
            has_habits: true,
            score_unit: "points",
            ranking: RankedBy::Score,
        }
    }

    fn bot(&self, name: &str, seed: u64) -> Option<Box<dyn Bot>> {
        bots::by_name(name, seed)
    }

    fn human(&self, _: Seat, _: u64, console: Box<dyn Console>) -> Box<dyn Bot> {
        Box::new(Human::new(console))
    }

    fn play(
        &self,
        setup: &Setup,
        table: &mut dyn Table,
        observer: &mut Observer,
    ) -> io::Result<Outcome> {
        referee::referee(self, setup, table, observer)
    }

    fn admit(&self, test: &mut AdmissionTest) -> io::Result<Vec<Check>> {
        admission::admit(self, test)
    }

    fn points(&self, pair: &PairTotals) -> BySide<Points> {
        pair.scores
    }
}
