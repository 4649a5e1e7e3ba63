//! What `results.db` keeps of a ladder, beside its matches: priors, and the history of the ratings.

use std::collections::HashMap;
use std::time::SystemTime;

use joute_stats::Rating;
use rusqlite::{OptionalExtension, Row, params};

use super::{Store, StoreError, StoredPlayer};
use crate::placing::Placing;
use crate::schedule::ladder::{Results, Tally};
use crate::{Contest, Entrant, Part, Rated, Stage};

const STEPS_IN_DOUBLING: f64 = 4.0;

/// An entrant's rating at one time.
#[derive(Clone, Copy, Debug)]
pub struct RatingPoint {
    /// Among the entrant's versions that have played, from 1.
    pub version: u32,
    /// Milliseconds since 1970, UTC.
    pub time: i64,
    pub rated: Rated,
}

impl Store {
    /// Of one variant, or of all of them. Only the whole has priors.
    pub(crate) fn ladder_results(
        &self,
        contest: &Contest,
        variant: Option<usize>,
    ) -> Result<Results, StoreError> {
        let priors = match variant {
            None => self.priors(contest)?,
            Some(_) => vec![Rated::UNKNOWN; contest.entrants.len()],
        };
        let mut results = Results::new(Tally::new(contest.seats, priors));
        self.for_each_in(contest, Part::Ladder, |played| {
            if let Stage::Ladder { round } = played.stage
                && variant.is_none_or(|variant| variant == played.variant)
            {
                let placing = Placing::of_played(&played);
                results.add(round, played.places, played.leg, placing);
            }
        })?;
        Ok(results)
    }

    fn priors(&self, contest: &Contest) -> Result<Vec<Rated>, StoreError> {
        let select = "SELECT elo, standard_error, matches FROM priors WHERE player = ?";
        let mut select = self.database.prepare_cached(select)?;
        let prior = |player: StoredPlayer| {
            let stored = select.query_row([player.0], read_rated).optional()?;
            Ok(stored.unwrap_or(Rated::UNKNOWN))
        };
        self.players(contest)?.into_iter().map(prior).collect()
    }

    /// Like [`Store::set_contest`], but where an entrant has a new version, that starts from the last
    /// one's rating, and the last one's matches on the ladder are retired.
    pub(crate) fn set_versions(&mut self, contest: &Contest) -> Result<(), StoreError> {
        self.check_terms(contest)?;
        if let Some(stored) = self.contest()? {
            self.begin()?;
            if let Err(error) = self.retire_replaced(&stored, contest) {
                let _ = self.database.execute_batch("ROLLBACK");
                return Err(error);
            }
        }
        self.set_contest(contest)
    }

    fn retire_replaced(&self, stored: &Contest, next: &Contest) -> Result<(), StoreError> {
        let next = HashMap::<_, _>::from_iter(next.entrants.iter().map(|it| (&it.name, it)));
        let successor = |entrant: &Entrant| {
            let next = next.get(&entrant.name).copied();
            next.filter(|next| next.hash != entrant.hash)
        };
        let successors = Vec::from_iter(stored.entrants.iter().map(successor));
        let leaves = |place: usize| successors[place].is_some();
        if !(0..successors.len()).any(leaves) {
            return Ok(());
        }
        let mut retired = Vec::new();
        let mut lost = vec![0; successors.len()];
        self.for_each_in(stored, Part::Ladder, |played| {
            if played.places.iter().copied().any(leaves) {
                retired.push(played.number);
                played.places.iter().for_each(|&place| lost[place] += 1);
            }
        })?;
        let tally = self.ladder_results(stored, None)?.into_tally();
        let ratings = tally.ratings();
        let priors = tally.priors_without(&ratings, leaves, &lost);
        for (place, entrant) in stored.entrants.iter().enumerate() {
            match successors[place] {
                Some(next) => {
                    self.set_prior(self.add_player(next)?, &ratings[place].successor())?
                }
                None if lost[place] > 0 => self.set_prior(self.player(entrant)?, &priors[place])?,
                None => {}
            }
        }
        retired
            .into_iter()
            .try_for_each(|number| self.retire(number))
    }

    fn set_prior(&self, player: StoredPlayer, prior: &Rated) -> Result<(), StoreError> {
        let Rated { rating, matches } = prior;
        let mut replace =
            (self.database).prepare_cached("REPLACE INTO priors VALUES (?, ?, ?, ?)")?;
        replace.execute((player.0, rating.elo, rating.standard_error, matches))?;
        Ok(())
    }

    fn retire(&self, number: u64) -> Result<(), StoreError> {
        for change in [
            "UPDATE matches SET stage = 'retired', is_set_aside = TRUE WHERE id = ?",
            "DELETE FROM records WHERE match = ?",
        ] {
            self.database.prepare_cached(change)?.execute([number])?;
        }
        Ok(())
    }

    pub(super) fn add_rating(
        &mut self,
        player: StoredPlayer,
        rated: &Rated,
    ) -> Result<(), StoreError> {
        self.begin()?;
        let Rated { rating, matches } = *rated;
        let step = ((matches.max(1) as f64).log2() * STEPS_IN_DOUBLING) as i64;
        let now = SystemTime::UNIX_EPOCH
            .elapsed()
            .unwrap_or_default()
            .as_millis() as i64;
        // A restart fits the same ratings again, and they are no news.
        let mut upsert = self.database.prepare_cached(
            "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT
             DO UPDATE SET time = ?3, elo = ?4, standard_error = ?5, matches = ?6 WHERE matches <> ?6",
        )?;
        upsert.execute(params![
            player.0,
            step,
            now,
            rating.elo,
            rating.standard_error,
            matches
        ])?;
        Ok(())
    }

    /// Through all the entrant's versions, the earliest first.
    pub fn rating_history(&self, entrant: &Entrant) -> Result<Vec<RatingPoint>, StoreError> {
        self.across_upgrade(|| {
            let mut select = self.database.prepare_cached(
                "SELECT elo, standard_error, matches, time, dense_rank() OVER (ORDER BY player)
                 FROM players JOIN ratings ON player = players.id
                 WHERE name = ? ORDER BY time, player, step",
            )?;
            let points = select.query_map([&entrant.name], |row| {
                Ok(RatingPoint {
                    rated: read_rated(row)?,
                    time: row.get(3)?,
                    version: row.get(4)?,
                })
            })?;
            Ok(points.collect::<Result<_, _>>()?)
        })
    }

    /// How many matches were played by versions that have since been replaced.
    pub(crate) fn retired_matches(&self) -> Result<u64, StoreError> {
        let count = "SELECT count(*) FROM matches WHERE stage = 'retired'";
        Ok(self.database.query_row(count, [], |row| row.get(0))?)
    }
}

fn read_rated(row: &Row) -> rusqlite::Result<Rated> {
    Ok(Rated {
        rating: Rating {
            elo: row.get(0)?,
            standard_error: row.get(1)?,
        },
        matches: row.get(2)?,
    })
}
