//! Checks a record that another machine sent.

use joute_game::{Record, Side};

use crate::store::Packed;
use crate::{Ticket, Tournament};

impl Tournament<'_> {
    /// Accepts the record of this very match, if its replies give the outcome that it claims.
    pub fn verify(&self, ticket: Ticket, bytes: Vec<u8>) -> Result<Packed, String> {
        let (record, packed) = Packed::from_bytes(bytes).map_err(|_| "it cannot be read")?;
        let rules = self.runner.rules;
        let is_seated = |side: Side| {
            let (seat, entry) = (&record.seats[side], &self.entries[ticket.seats[side]]);
            seat.name == entry.name && seat.command == entry.command
        };
        let agreements = [
            ("format", record.format == Record::FORMAT),
            ("game", record.game == rules.game().name()),
            ("revision", record.revision == rules.revision()),
            ("setting", record.settings == rules.settings()),
            ("seed", record.seed == ticket.seed),
            ("player", Side::BOTH.into_iter().all(is_seated)),
        ];
        if let Some((subject, _)) = agreements.into_iter().find(|&(_, agrees)| !agrees) {
            return Err(format!("it has another {subject}"));
        }
        match record.replay(rules) {
            Ok(outcome) if outcome == record.outcome => Ok(packed),
            Ok(_) => Err("its replies give another outcome".into()),
            Err(error) => Err(error.to_string()),
        }
    }
}
