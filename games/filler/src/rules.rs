//! Filler's settings, and its side of the contract with the rest of joute.

use std::io;
use std::time::Duration;

use joute_game::{
    AdmissionTest, Bot, BuiltIn, BySide, Check, Console, Conventions, EntryFormats, Game, Kits,
    Observer, OptionKind, OptionSpec, Outcome, PairTotals, Points, RankedBy, Rules, Seat,
    SettingError, Settings, Setup, Side, Table,
};

use crate::frame::FrameMaker;
use crate::human::Human;
use crate::{Board, Dealer, Referee, RuleSet, STANDARD_MAPS, admission, bots};

const LEAST_BUDGET: Duration = Duration::from_secs(60);
const BUDGET_PER_CELL: Duration = Duration::from_millis(100);

pub struct Filler;

struct FillerRules {
    rules: RuleSet,
    map: Board,
}

impl Game for Filler {
    fn name(&self) -> &'static str {
        "filler"
    }

    fn title(&self) -> &'static str {
        "Filler"
    }

    fn options(&self) -> &'static [OptionSpec] {
        &[
            OptionSpec {
                name: "map",
                kind: OptionKind::NameOrFile(&STANDARD_MAPS),
                help: "map00, map01, map02 or a map file [default: map01]",
                affects_play: true,
            },
            OptionSpec {
                name: "rules",
                kind: OptionKind::Value("strict|wrap|01edu"),
                help: "42's published rules, those that its referee applies, or 01-edu's \
                       [default: strict]",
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
        let rules: RuleSet = settings.parse("rules")?;
        let map = settings.get("map").unwrap_or("map01");
        let map = match Board::standard(rules.school(), map) {
            Some(board) => board,
            None => Board::from_contest_map(rules.school(), map)
                .map_err(|problem| SettingError::new("map", problem))?,
        };
        Ok(Box::new(FillerRules { rules, map }))
    }
}

impl Rules for FillerRules {
    fn game(&self) -> &'static dyn Game {
        &Filler
    }

    fn revision(&self) -> u32 {
        1
    }

    fn settings(&self) -> Settings {
        Settings::default()
            .with("rules", self.rules)
            .with("map", self.map.to_map())
    }

    fn conventions(&self) -> Conventions {
        Conventions {
            timeout: Duration::from_secs(10),
            referee_sets_timeouts: false,
            time_budget: LEAST_BUDGET + BUDGET_PER_CELL * self.map.size().area() as u32,
            games_per_pair: 10,
            paired_seeds: true,
            pause: true,
            disqualifying: &[],
            times_beside_ties: false,
            ranking: RankedBy::Wins,
            has_habits: false,
            score_unit: if self.rules == RuleSet::ZeroOne {
                "cells"
            } else {
                "pieces"
            },
        }
    }

    fn bot(&self, name: &str, seed: u64) -> Option<Box<dyn Bot>> {
        bots::by_name(name, self.rules, seed)
    }

    fn human(&self, _: Seat, _: u64, console: Box<dyn Console>) -> Box<dyn Bot> {
        Box::new(Human::new(self.rules, console))
    }

    fn play(
        &self,
        setup: &Setup,
        table: &mut dyn Table,
        observer: &mut Observer,
    ) -> io::Result<Outcome> {
        let dealer = Dealer::new(self.rules.school(), self.map.size(), setup.seed);
        let mut referee = Referee::new(self.rules, self.map.clone(), dealer);
        for side in Side::BOTH {
            referee.greet(table, side, &setup.players[side].command)?;
        }
        let mut frames = FrameMaker::start(self.rules, &self.map, observer);
        referee.play(table, |event| {
            frames.watch(event);
            Ok(())
        })
    }

    fn admit(&self, test: &mut AdmissionTest) -> io::Result<Vec<Check>> {
        admission::admit(self, self.rules, test)
    }

    fn points(&self, pair: &PairTotals) -> BySide<Points> {
        pair.wins
            .map(|wins| Points::halves(2 * i64::from(wins) + i64::from(pair.draws)))
    }
}
