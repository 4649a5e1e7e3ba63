//! The store, as the driver sees it.

use joute_game::Record;
use joute_runner::Result;

use super::{MatchKey, PackedMatch, Store, StoredPlayer, StoredRules};
use crate::{Contest, MatchLog, Pairing, PlayerId, Rated};

/// The matches of one contest's entrants, as they now stand.
pub(crate) struct ContestLog<'a> {
    store: &'a mut Store,
    /// By place in the list of entrants.
    players: Vec<StoredPlayer>,
    /// By variant.
    rules: Vec<StoredRules>,
}

impl<'a> ContestLog<'a> {
    /// The contest is the one that is stored.
    pub(crate) fn new(store: &'a mut Store, contest: &Contest) -> Result<ContestLog<'a>> {
        Ok(ContestLog {
            players: store.players(contest)?,
            rules: store.rules(contest)?,
            store,
        })
    }

    fn key(&self, pairing: &Pairing) -> MatchKey {
        let players = pairing.players.map(|&place| self.players[place]);
        MatchKey {
            stage: pairing.stage,
            rules: self.rules[pairing.variant],
            players,
            leg: pairing.leg,
        }
    }
}

impl MatchLog for ContestLog<'_> {
    fn find(&self, pairing: &Pairing) -> Result<Option<u64>> {
        Ok(self.store.find_match(&self.key(pairing))?)
    }

    fn record(&self, number: u64) -> Result<Record> {
        Ok(self.store.record(number)?)
    }

    fn add(&mut self, pairing: &Pairing, played: &PackedMatch) -> Result<()> {
        Ok(self.store.add_match(&self.key(pairing), played)?)
    }

    fn add_ratings(&mut self, ratings: &[(PlayerId, Rated)]) -> Result<()> {
        for (player, rated) in ratings {
            self.store.add_rating(self.players[*player], rated)?;
        }
        Ok(())
    }

    fn commit(&mut self) -> Result<()> {
        Ok(self.store.commit()?)
    }
}
