//! Hands out the matches that are not stored yet and takes their results, wherever they are played.

use joute_game::BySide;

use crate::schedule::Schedule;
use crate::store::{EntryId, MatchKey, Packed};
use crate::{Store, StoreError, Tournament};

/// One match to be played.
#[derive(Clone, Copy, Debug)]
pub struct Ticket {
    /// In the schedule, from 0.
    pub position: u64,
    /// Places in the list of entrants.
    pub seats: BySide<usize>,
    pub seed: u64,
    /// Among the matches of this pair.
    number: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub played: u64,
    /// Matches that an earlier run had stored.
    pub found: u64,
    /// Matches that kept failing on other machines, and were left unplayed.
    pub given_up: u64,
    pub scheduled: u64,
}

pub struct Desk<'a> {
    store: &'a mut Store,
    ids: Vec<EntryId>,
    tickets: Box<dyn Iterator<Item = Ticket> + Send + 'a>,
    progress: Progress,
}

impl Tournament<'_> {
    pub fn at_desk<T, E: From<StoreError>>(
        &self,
        store: &mut Store,
        work: impl FnOnce(Desk) -> Result<T, E>,
    ) -> Result<T, E> {
        store.set_contest(self.contest)?;
        let schedule = Schedule::read(store, self.contest)?;
        let paired_seeds = self.runner.rules.conventions().paired_seeds;
        let tickets = schedule.fixtures().zip(0..).map(|(fixture, position)| Ticket {
            position,
            seats: fixture.seats,
            seed: schedule.seed(fixture, paired_seeds),
            number: fixture.number,
        });
        work(Desk {
            ids: store.entry_ids(self.contest)?,
            store,
            tickets: Box::new(tickets),
            progress: Progress { scheduled: schedule.len(), ..Progress::default() },
        })
    }
}

impl Desk<'_> {
    pub fn next_unplayed(&mut self) -> Result<Option<Ticket>, StoreError> {
        while let Some(ticket) = self.tickets.next() {
            if !self.store.has_match(self.key(ticket))? {
                return Ok(Some(ticket));
            }
            self.progress.found += 1;
        }
        Ok(None)
    }

    /// The match is safe from the next [`Desk::commit`] on.
    pub fn keep(&mut self, ticket: Ticket, packed: &Packed) -> Result<(), StoreError> {
        self.store.add_match(self.key(ticket), packed)?;
        self.progress.played += 1;
        Ok(())
    }

    pub fn give_up(&mut self, _: Ticket) {
        self.progress.given_up += 1;
    }

    pub fn commit(&mut self) -> Result<(), StoreError> {
        self.store.commit()
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    fn key(&self, ticket: Ticket) -> MatchKey {
        MatchKey { entries: ticket.seats.map(|place| self.ids[place]), number: ticket.number }
    }
}
