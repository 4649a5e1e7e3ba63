//! Battleship's settings, and its side of the contract with the rest of joute.

use std::io;
use std::time::Duration;

use joute_game::{
    AdmissionTest, Bot, BuiltIn, BySide, Check, Console, Conventions, EntryFormats, FaultKind,
    Game, Kits, Observer, OptionKind, OptionSpec, Outcome, PairTotals, Points, RankedBy, Rules,
    Seat, SettingError, Settings, Setup, Side, Table, choices,
};

use crate::human::Human;
use crate::{admission, bots, referee};

/// The share of a pair's games that takes the point under [`Scoring::Series`].
const SERIES_PERCENT: u64 = 55;

pub struct Battleship;

choices! {
    /// What a proven lie or an unfounded protest costs.
    pub(crate) enum Sanction {
        Report = "report",
        Forfeit = "forfeit",
    }
}

choices! {
    enum Scoring {
        Wins = "wins",
        Series = "series",
    }
}

struct BattleshipRules {
    sanction: Sanction,
    scoring: Scoring,
}

impl Game for Battleship {
    fn name(&self) -> &'static str {
        "battleship"
    }

    fn title(&self) -> &'static str {
        "Battleship"
    }

    fn options(&self) -> &'static [OptionSpec] {
        &[
            OptionSpec {
                name: "audit",
                kind: OptionKind::Value("report|forfeit"),
                help: "Whether a proven lie or an unfounded protest loses the game [default: report]",
                affects_play: true,
            },
            OptionSpec {
                name: "scoring",
                kind: OptionKind::Value("wins|series"),
                help: "A point for each win, or for winning 55% of a pair's games [default: wins]",
                affects_play: false,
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
        Ok(Box::new(BattleshipRules {
            sanction: settings.parse("audit")?,
            scoring: settings.parse("scoring")?,
        }))
    }
}

impl Rules for BattleshipRules {
    fn game(&self) -> &'static dyn Game {
        &Battleship
    }

    fn revision(&self) -> u32 {
        1
    }

    fn settings(&self) -> Settings {
        Settings::default()
            .with("audit", self.sanction)
            .with("scoring", self.scoring)
    }

    fn conventions(&self) -> Conventions {
        Conventions {
            timeout: Duration::from_secs(5),
            referee_sets_timeouts: false,
            time_budget: Duration::from_secs(60),
            games_per_pair: 100,
            paired_seeds: false,
            pause: false,
            disqualifying: &[FaultKind::Lie, FaultKind::Protest],
            times_beside_ties: self.scoring == Scoring::Series,
            has_habits: true,
            score_unit: "hits",
            ranking: RankedBy::Wins,
        }
    }

    fn bot(&self, name: &str, seed: u64) -> Option<Box<dyn Bot>> {
        bots::by_name(name, seed)
    }

    fn human(&self, seat: Seat, seed: u64, console: Box<dyn Console>) -> Box<dyn Bot> {
        Box::new(Human::new(Side::of(seat), seed, console))
    }

    fn play(
        &self,
        _: &Setup,
        table: &mut dyn Table,
        observer: &mut Observer,
    ) -> io::Result<Outcome> {
        referee::referee(self.sanction, table, observer)
    }

    fn admit(&self, test: &mut AdmissionTest) -> io::Result<Vec<Check>> {
        admission::admit(self, test)
    }

    fn points(&self, pair: &PairTotals) -> BySide<Points> {
        let needed = SERIES_PERCENT * u64::from(pair.matches());
        pair.wins.map(|wins| match self.scoring {
            Scoring::Wins => Points::whole(wins.into()),
            Scoring::Series => Points::whole((wins > 0 && 100 * u64::from(wins) >= needed).into()),
        })
    }
}
