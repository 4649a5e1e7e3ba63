//! The players that are ready, and how their matches are run.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::{io, iter};

use joute_entry::{Entry, Policy};
use joute_game::{PerSeat, Record, Rules};
use joute_runner::MatchRunner;
use joute_sandbox::ProcessPool;

use crate::{PackedMatch, Pairing, PlayerId};

pub struct Lineup<'a> {
    pub runner: MatchRunner<'a>,
    /// The rules of each variant. If there are none, the runner's own hold.
    pub variants: &'a [Box<dyn Rules>],
    /// How the entries were made ready.
    pub policy: &'a Policy,
    pub entries: BTreeMap<PlayerId, &'a Entry>,
}

impl<'a> Lineup<'a> {
    pub(super) fn play(&self, pairing: &Pairing, pool: &mut ProcessPool<'a>) -> io::Result<Record> {
        let runner = MatchRunner {
            rules: self.rules(pairing),
            ..self.runner
        };
        let entries = self.seat(pairing)?;
        runner.play(pairing.seed, &entries.map(AsRef::as_ref), pool)
    }

    /// Accepts another machine's record of this very match, if its replies give the outcome that it
    /// claims. The error says what is wrong with it.
    pub fn verify(&self, pairing: &Pairing, bytes: Vec<u8>) -> Result<PackedMatch, String> {
        let packed = PackedMatch::from_bytes(bytes).map_err(|_| "it cannot be read")?;
        let record = packed.record();
        let rules = self.rules(pairing);
        let entries = self.seat(pairing).map_err(|error| error.to_string())?;
        let expected = entries.iter().map(|entry| (&entry.name, &entry.command));
        let agreements = [
            ("format", record.format == Record::FORMAT),
            ("game", record.game == rules.game().name()),
            ("revision", record.revision == rules.revision()),
            ("setting", record.settings == rules.settings()),
            ("seed", record.seed == pairing.seed),
            (
                "player",
                record
                    .seats
                    .iter()
                    .map(|seat| (&seat.name, &seat.command))
                    .eq(expected),
            ),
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

    fn rules(&self, pairing: &Pairing) -> &'a dyn Rules {
        (self.variants.get(pairing.variant)).map_or(self.runner.rules, AsRef::as_ref)
    }

    fn seat(&self, pairing: &Pairing) -> io::Result<PerSeat<Cow<'a, Entry>>> {
        let arguments = pairing
            .arguments
            .iter()
            .map(Option::as_ref)
            .chain(iter::repeat(None));
        let entry = |(player, arguments): (_, Option<&Vec<String>>)| {
            let &entry = (self.entries.get(player))
                .ok_or_else(|| io::Error::other("it seats an unknown entry"))?;
            let varied = arguments
                .map(|arguments| entry.with_args(arguments))
                .transpose();
            Ok(varied
                .map_err(io::Error::other)?
                .map_or(Cow::Borrowed(entry), Cow::Owned))
        };
        pairing.players.iter().zip(arguments).map(entry).collect()
    }
}
