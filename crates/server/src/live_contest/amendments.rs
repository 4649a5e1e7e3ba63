//! Makes the stored results follow the organiser's orders, while nothing is being played.

use joute_game::{Check, Message};
use joute_runner::Failure;
use joute_tournament::{Ruling, Store, StoreError};

use super::log::{Logged, Order};
use super::stored::Entries;
use super::{LiveContest, State};
use crate::{Error, lock};

pub(super) struct Amendments {
    /// The earliest first, each with its entrant's uploads.
    orders: Vec<(Logged, Vec<i64>)>,
    verdicts: Vec<Verdict>,
}

/// What the results are to say of one entrant.
struct Verdict {
    name: String,
    uploads: Vec<i64>,
    ruling: Option<Ruling>,
    /// The one that plays.
    upload: i64,
    checks: Option<Vec<Check>>,
    /// Whether they were made during the pause.
    are_checks_new: bool,
}

impl State {
    pub(super) fn take_amendments(&mut self) -> Result<Amendments, Error> {
        let mut orders = Vec::new();
        for logged in self.log.0.iter().filter(|logged| logged.is_due) {
            let uploads = logged.entrant.map(|id| self.registry.upload_numbers(id));
            orders.push((logged.clone(), uploads.transpose()?.unwrap_or_default()));
        }
        let tested = std::mem::take(&mut self.tested_in_pause);
        let mut verdicts = Vec::new();
        if self.has_started() {
            for (entrant, upload) in self.playing_uploads()? {
                verdicts.push(Verdict {
                    uploads: self.registry.upload_numbers(entrant.id)?,
                    ruling: self.ruling(&entrant).cloned(),
                    upload: upload.number,
                    checks: upload.checks,
                    are_checks_new: tested.contains(&entrant.id),
                    name: entrant.name,
                });
            }
        }
        Ok(Amendments { orders, verdicts })
    }

    fn mark_followed(&mut self, number: i64) -> Result<(), Error> {
        self.registry.mark_followed(number)?;
        for logged in self.log.0.iter_mut().filter(|it| it.number == number) {
            logged.is_due = false;
        }
        Ok(())
    }
}

impl LiveContest {
    pub(super) fn amend(&self, amendments: &Amendments) -> Result<(), Message> {
        self.amend_store(amendments)
            .map_err(|failure| self.runner.announce(failure))
    }

    fn amend_store(&self, Amendments { orders, verdicts }: &Amendments) -> Result<(), Failure> {
        if orders.is_empty() && verdicts.is_empty() {
            return Ok(());
        }
        let mut store = Store::open(&self.out)?;
        for (logged, uploads) in orders {
            match logged.order {
                Order::Reopen => self.runner.take_back_start(&mut store)?,
                _ => follow(&mut store, logged, uploads)?,
            }
            // After a crash just here the order is followed again, which changes nothing more.
            lock(&self.state).mark_followed(logged.number)?;
        }
        let entries = Entries::read(&store)?;
        for verdict in verdicts {
            verdict.store(&mut store, &entries)?;
        }
        Ok(())
    }
}

fn follow(store: &mut Store, logged: &Logged, uploads: &[i64]) -> Result<(), StoreError> {
    let Some(name) = &logged.name else {
        return Ok(());
    };
    let entries = Entries::read(store)?;
    match (&logged.order, entries.find(name, uploads)) {
        (Order::Rename { to }, Some(entry)) => store.rename(&entry.name, to),
        // One who was removed has matches to come back to.
        (Order::Rename { to }, None) if !entries.has_name(name) => store.rename(name, to),
        (Order::Remove, Some(entry)) => store.remove_entrant(&entry.name),
        (Order::Retest, Some(entry)) => store.set_aside_admission(entry).map(drop),
        (Order::Retry, Some(entry)) => store.set_aside_faulty_matches(entry).map(drop),
        _ => Ok(()),
    }
}

impl Verdict {
    fn store(&self, store: &mut Store, entries: &Entries) -> Result<(), StoreError> {
        let outdated =
            (entries.find(&self.name, &self.uploads)).filter(|it| it.ruling != self.ruling);
        if let Some(entry) = outdated {
            store.set_ruling(&entry.name, self.ruling.as_ref())?;
        }
        // The tournament does not test an entry that a ruling refuses.
        let was_left_out = outdated.is_some_and(|entry| !entry.plays());
        if let Some(checks) = &self.checks
            && (self.are_checks_new || was_left_out)
            && let Some(entry) = entries.find(&self.name, &[self.upload])
            && entries.awaits_tests(entry)
        {
            store.set_admission(entry, checks)?;
        }
        Ok(())
    }
}
