//! Whose each token is, kept in memory so that checking one never waits for the disk.

use std::collections::HashMap;

use super::{Entrant, Token};

pub(super) struct Links(HashMap<blake3::Hash, Entrant>);

impl Links {
    pub(super) fn new(by_hash: HashMap<blake3::Hash, Entrant>) -> Links {
        Links(by_hash)
    }

    pub(super) fn holder_of(&self, token: &Token) -> Option<Entrant> {
        self.0.get(&token.hash()).cloned()
    }

    pub(super) fn entrant(&self, id: i64) -> Option<Entrant> {
        self.0.values().find(|entrant| entrant.id == id).cloned()
    }

    /// An entrant's earlier token stops working.
    pub(super) fn replace(&mut self, issued: &[(Entrant, Token)]) {
        for (entrant, token) in issued {
            self.0.retain(|_, holder| holder.id != entrant.id);
            self.0.insert(token.hash(), entrant.clone());
        }
    }
}
