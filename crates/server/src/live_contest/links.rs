//! Whose each token is, kept in memory so that checking one never waits for the disk.

use std::collections::HashMap;

use super::log::Order;
use super::views::{Invitations, OrganiserLink};
use super::{LiveContest, Refusal, Token};
use crate::lock;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Holder {
    Organiser,
    Entrant(i64),
}

pub(super) struct Links(pub HashMap<blake3::Hash, Holder>);

impl Links {
    /// The holder's earlier tokens stop working.
    pub(super) fn replace(&mut self, holder: Holder, token: &Token) {
        self.0.retain(|_, other| *other != holder);
        self.0.insert(token.hash(), holder);
    }
}

impl LiveContest {
    pub(crate) fn require_organiser(&self, token: &Token) -> Result<(), Refusal> {
        match self.holder_of(token)? {
            Holder::Organiser => Ok(()),
            Holder::Entrant(_) => Err(Refusal::Forbidden),
        }
    }

    /// The organiser may act for any entrant.
    pub(crate) fn require_entrant(&self, token: &Token, id: i64) -> Result<Holder, Refusal> {
        let entrant = Holder::Entrant(id);
        match self.holder_of(token)? {
            holder if holder == entrant => Ok(holder),
            Holder::Entrant(_) => Err(Refusal::Forbidden),
            holder if lock(&self.links).0.values().any(|it| *it == entrant) => Ok(holder),
            Holder::Organiser => Err(Refusal::NotFound),
        }
    }

    pub(crate) fn replace_link(&self, id: i64) -> Result<Invitations, Refusal> {
        self.change_entrant(id, |state, entrant| {
            let (entrant, token) =
                state.give_with(Some(entrant), Order::ReplaceLink, |registry| {
                    registry.replace_token(id)
                })?;
            lock(&self.links).replace(Holder::Entrant(id), &token);
            Ok(Invitations::new(vec![(entrant, token)], Vec::new()))
        })
    }

    pub(crate) fn replace_organiser_link(&self) -> Result<OrganiserLink, Refusal> {
        self.change(|state| {
            let token = state.give_with(None, Order::ReplaceOrganiserLink, |registry| {
                registry.replace_organiser_tokens()
            })?;
            lock(&self.links).replace(Holder::Organiser, &token);
            Ok(OrganiserLink::new(token))
        })
    }

    fn holder_of(&self, token: &Token) -> Result<Holder, Refusal> {
        let holder = lock(&self.links).0.get(&token.hash()).copied();
        holder.ok_or(Refusal::UnknownToken)
    }
}
