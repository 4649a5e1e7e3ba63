//! The settings of a matrix game, and its side of the contract with the rest of joute.

use std::io;
use std::time::Duration;

use joute_game::{
    AdmissionTest, Bot, BySide, Check, Console, Conventions, FaultKind, Game, Observer, OptionKind,
    OptionSpec, Outcome, PairTotals, Points, RankedBy, Rules, Seat, SettingError, Settings, Setup,
    Table,
};

use crate::human::Human;
use crate::noise::Noise;
use crate::{Move, Payoff, Variant, admission, referee};

const BUDGET_PER_ROUND: Duration = Duration::from_millis(60);
const MOST_ROUNDS: u32 = 1_000_000;

pub const REVEAL_NAMES: OptionSpec = OptionSpec {
    name: "reveal-names",
    kind: OptionKind::Flag,
    help: "Tell each bot its opponent's name",
    affects_play: true,
};

pub(crate) struct MatrixRules<M: Move> {
    pub variant: &'static Variant<M>,
    pub rounds: u32,
    pub payoff: Payoff<M>,
    pub reveal_names: bool,
    pub noise: Noise,
}

impl<M: Move> Variant<M> {
    pub fn configure(&'static self, settings: &Settings) -> Result<Box<dyn Rules>, SettingError> {
        let rounds = settings.get("rounds");
        Ok(Box::new(MatrixRules {
            variant: self,
            rounds: rounds.map_or(Ok(self.default_rounds), parse_rounds)?,
            payoff: settings.parse("payoff")?,
            reveal_names: settings.parse("reveal-names")?,
            noise: if self.has_noise {
                settings.parse("noise")?
            } else {
                Noise::default()
            },
        }))
    }
}

fn parse_rounds(text: &str) -> Result<u32, SettingError> {
    match text.parse() {
        Ok(rounds @ 1..=MOST_ROUNDS) => Ok(rounds),
        _ => Err(SettingError::new(
            "rounds",
            format!("{text:?} is not a whole number from 1 to the limit of 1,000,000"),
        )),
    }
}

impl<M: Move> Rules for MatrixRules<M> {
    fn game(&self) -> &'static dyn Game {
        self.variant.game
    }

    fn revision(&self) -> u32 {
        1
    }

    fn settings(&self) -> Settings {
        let mut settings = Settings::default()
            .with("rounds", self.rounds)
            .with("payoff", self.payoff.abbreviated())
            .with("reveal-names", self.reveal_names);
        if self.variant.has_noise {
            settings.set("noise", self.noise);
        }
        settings
    }

    fn conventions(&self) -> Conventions {
        Conventions {
            timeout: Duration::from_secs(1),
            referee_sets_timeouts: false,
            time_budget: BUDGET_PER_ROUND * self.rounds,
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
        (self.variant.built_in)(name, seed)
    }

    fn human(&self, _: Seat, _: u64, console: Box<dyn Console>) -> Box<dyn Bot> {
        Box::new(Human::new(self.variant, console))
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
        admission::admit(self, self.variant.admission_opponents, test)
    }

    fn points(&self, pair: &PairTotals) -> BySide<Points> {
        pair.scores
    }
}
