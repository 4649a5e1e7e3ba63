//! Where the contest file and an order speak of the same thing, the later of the two holds.

use joute_entry::Commands;
use joute_tournament::{Amendment, Ruling};
use serde_json::{Value, json};

use super::log::Order;
use super::{Deadline, Entrant, State};
use crate::{ContestRunner, Error};

/// What it says that an order can override.
pub(super) struct ContestFile {
    pub deadline: Option<Deadline>,
    pub amendments: Vec<Amendment>,
}

impl State {
    pub(super) fn deadline(&self) -> Option<&Deadline> {
        let moved = self.log.deadline();
        moved.map_or(self.file.deadline.as_ref(), |moved| moved.value)
    }

    pub(super) fn ruling(&self, entrant: &Entrant) -> Option<&Ruling> {
        let ordered = self.log.ruling(entrant.id).map(|ruling| ruling.value);
        ordered.or_else(|| self.ruling_in_file(entrant))
    }

    pub(super) fn commands(&self, entrant: &Entrant) -> Commands {
        let amendment = self.amendment(entrant);
        amendment.map(|it| it.commands.clone()).unwrap_or_default()
    }

    /// It is kept with the order, to tell at a restart whether the file has changed since.
    pub(super) fn overridden_by(&self, entrant: Option<&Entrant>, order: &Order) -> Value {
        match (order, entrant) {
            (Order::MoveDeadline { .. }, _) => json!(self.file.deadline),
            (Order::Rule(_), Some(entrant)) => json!(self.ruling_in_file(entrant)),
            _ => Value::Null,
        }
    }

    /// Ends the orders that the file has overtaken, and forgets the tests that it has outdated.
    pub(super) fn follow_file(&mut self, runner: &ContestRunner) -> Result<(), Error> {
        let deadline = json!(self.file.deadline);
        if (self.log.deadline()).is_some_and(|moved| *moved.in_file != deadline) {
            self.give(None, Order::FollowFileDeadline)?;
        }
        let entrants = self.registry.entrants()?;
        for entrant in &entrants {
            let ruling = json!(self.ruling_in_file(entrant));
            if (self.log.ruling(entrant.id)).is_some_and(|given| *given.in_file != ruling) {
                self.give(Some(entrant), Order::FollowFileRuling)?;
            }
        }
        self.registry.atomically(|registry| {
            for entrant in &entrants {
                let terms = runner.terms_of_tests(&self.commands(entrant));
                for upload in registry.uploads(entrant, 1)? {
                    registry.forget_checks_unless_under(upload.number, &terms)?;
                }
            }
            Ok(())
        })
    }

    fn ruling_in_file(&self, entrant: &Entrant) -> Option<&Ruling> {
        self.amendment(entrant)?.ruling.as_ref()
    }

    /// `[entry.NAME]` follows an entrant who is renamed, until another takes that name.
    fn amendment(&self, entrant: &Entrant) -> Option<&Amendment> {
        let own = self.log.former_names().filter(|&(id, _)| id == entrant.id);
        let former = own
            .map(|(_, name)| name)
            .filter(|name| !self.log.was_taken(entrant.id, name));
        let mut names = [&*entrant.name].into_iter().chain(former);
        names.find_map(|name| self.file.amendments.iter().find(|it| it.is_for(name)))
    }
}
