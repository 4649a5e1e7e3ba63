//! A folder's game, with its settings decided.

use std::io;

use joute_game::{
    AdmissionTest, Bot, BySide, Check, Console, Conventions, FaultKind, Game, OWN_SETTING,
    Observer, Outcome, PairTotals, Points, RankedBy, Rules, SEATS, Seat, Settings, Setup, Table,
};
use serde_json::{Map, Value};

use crate::game::External;
use crate::human::Human;
use crate::manifest::{Protocol, Ranking};
use crate::protocols::{brutaltester, codingame, joute};
use crate::session::Session;
use crate::{admission, settings};

pub(crate) struct ExternalRules {
    pub game: &'static External,
    pub seats: usize,
    pub settings: Map<String, Value>,
}

impl Rules for ExternalRules {
    fn game(&self) -> &'static dyn Game {
        self.game
    }

    /// Of the translations. The referee's own version is its folder's hash.
    fn revision(&self) -> u32 {
        1
    }

    fn settings(&self) -> Settings {
        let all = Settings::default().with(SEATS, self.seats);
        self.settings.iter().fold(all, |all, (name, value)| {
            all.with(&format!("{OWN_SETTING}{name}"), settings::spell(value))
        })
    }

    fn seats(&self) -> usize {
        self.seats
    }

    fn conventions(&self) -> Conventions {
        use FaultKind::{Crash, Malformed, Memory, Timeout};
        let manifest = self.game.manifest;
        Conventions {
            timeout: manifest.timeout,
            referee_sets_timeouts: true,
            time_budget: manifest.time_budget,
            games_per_pair: manifest.games,
            paired_seeds: true,
            pause: false,
            disqualifying: &[Timeout, Crash, Malformed, Memory],
            times_beside_ties: false,
            has_habits: false,
            score_unit: "points",
            ranking: match manifest.ranking {
                Ranking::Wins => RankedBy::Wins,
                Ranking::Score => RankedBy::Score,
            },
        }
    }

    fn bot(&self, _: &str, _: u64) -> Option<Box<dyn Bot>> {
        None
    }

    fn has_built_in(&self, name: &str) -> bool {
        self.game.manifest.bots.contains_key(name)
    }

    fn human(&self, _: Seat, _: u64, console: Box<dyn Console>) -> Box<dyn Bot> {
        Box::new(Human(console))
    }

    fn play(
        &self,
        setup: &Setup,
        table: &mut dyn Table,
        observer: &mut Observer,
    ) -> io::Result<Outcome> {
        let session = Session::new(setup, table, observer);
        match self.game.manifest.protocol {
            Protocol::Joute => joute::play(session, &self.settings),
            Protocol::CodinGame => codingame::play(session, &self.settings),
            Protocol::Brutaltester => brutaltester::play(session, self.game.manifest.sends_seed()),
        }
    }

    fn admit(&self, test: &mut AdmissionTest) -> io::Result<Vec<Check>> {
        admission::admit(self, test)
    }

    fn points(&self, pair: &PairTotals) -> BySide<Points> {
        match self.game.manifest.ranking {
            Ranking::Wins => pair
                .wins
                .map(|wins| Points::halves(2 * i64::from(wins) + i64::from(pair.draws))),
            Ranking::Score => pair.scores,
        }
    }
}
