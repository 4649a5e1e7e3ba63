//! What the stored results say of the entrants.

use std::collections::HashMap;
use std::path::Path;

use joute_entry::EntryBuilder;
use joute_game::Message;
use joute_tournament::{Bracket, Contest, Entrant as Entry, Standings, Store, StoreError};

use super::examiners::retell;
use super::{Entrant, LiveContest, Moment, State, Upload, registry};

/// The results as the spectators have them.
#[derive(Default)]
pub(super) struct Stored {
    /// When they were read.
    moment: Option<Moment>,
    pub entries: Entries,
    /// Of the final, up to the first that is not over.
    pub played_ties: usize,
    /// The public reason, by the entry's name.
    disqualified: HashMap<String, Message>,
}

#[derive(Default)]
pub(super) struct Entries {
    listed: Vec<(Origin, Entry)>,
    has_admission: bool,
}

enum Origin {
    Upload(i64),
    /// It is not built yet, or it is a fork, whose file is not stored.
    Unknown,
    ContestFile,
}

impl LiveContest {
    /// Takes note of standings that were read from that moment on, unless it has passed.
    pub(crate) fn note_standings(&self, standings: &Standings, moment: Moment) {
        let mut contest = standings.contest.clone();
        for entry in &mut contest.entrants {
            entry.checks = retell(std::mem::take(&mut entry.checks), &self.out);
        }
        let disqualified = standings.disqualified.iter();
        let reasons = disqualified.map(|entry| (entry.name.clone(), entry.summary.clone()));
        let ties = standings.bracket.iter().flat_map(Bracket::ties);
        let stored = Stored {
            moment: Some(moment),
            entries: Entries::of(contest),
            played_ties: ties.take_while(|tie| tie.winner.is_some()).count(),
            disqualified: reasons.collect(),
        };
        self.change(|state| {
            if state.moment() == moment && state.is_amended() && state.has_started() {
                state.stored = stored;
            }
        });
    }
}

impl State {
    pub(super) fn is_stored_up_to_date(&self) -> bool {
        self.is_amended() && self.stored.moment == Some(self.moment())
    }
}

impl Stored {
    pub(super) fn clear(&mut self) {
        *self = Stored::default();
    }

    pub(super) fn entry(&self, entrant: &Entrant, upload: &Upload) -> Option<&Entry> {
        self.entries.find(&entrant.name, &[upload.number])
    }

    /// For its faults, its protests or any other cause that shows only in its matches.
    pub(super) fn disqualification(&self, entry: &Entry) -> Option<&Message> {
        self.disqualified.get(&entry.name).filter(|_| entry.plays())
    }

    /// The results will follow only once the running matches are over.
    pub(super) fn forget_checks(&mut self, entrant: &Entrant, upload: &Upload) {
        if let Some(place) = self.entries.place(&entrant.name, &[upload.number]) {
            let (_, entry) = self.entries.listed.remove(place);
            self.disqualified.remove(&entry.name);
        }
    }
}

impl Entries {
    pub(super) fn read(store: &Store) -> Result<Entries, StoreError> {
        Ok(store.contest()?.map(Entries::of).unwrap_or_default())
    }

    fn of(contest: Contest) -> Entries {
        let entries = contest.entrants.into_iter();
        Entries {
            listed: entries.map(|entry| (Origin::of(&entry), entry)).collect(),
            has_admission: contest.admission,
        }
    }

    /// The entry that was made of one of these uploads of the entrant with that name.
    pub(super) fn find(&self, name: &str, uploads: &[i64]) -> Option<&Entry> {
        Some(&self.listed[self.place(name, uploads)?].1)
    }

    pub(super) fn has_name(&self, name: &str) -> bool {
        self.listed.iter().any(|(_, entry)| entry.name == name)
    }

    pub(super) fn names_from_contest_file(&self) -> impl Iterator<Item = &str> {
        (self.listed.iter())
            .filter(|(origin, _)| matches!(origin, Origin::ContestFile))
            .map(|(_, entry)| &*entry.name)
    }

    /// Whether it is built, and needs tests that it has not had.
    pub(super) fn awaits_tests(&self, entry: &Entry) -> bool {
        self.has_admission && !entry.hash.is_empty() && entry.checks.is_empty()
    }

    pub(super) fn are_never_tested(&self) -> bool {
        !self.has_admission && !self.listed.is_empty()
    }

    /// The name alone would not do, since a bot of the contest file may have taken it.
    fn place(&self, name: &str, uploads: &[i64]) -> Option<usize> {
        self.listed.iter().position(|(origin, entry)| match origin {
            Origin::Upload(number) => uploads.contains(number),
            Origin::Unknown => entry.name == name && !uploads.is_empty(),
            Origin::ContestFile => false,
        })
    }
}

impl Origin {
    /// The first release stored no number. The folder may have moved, so only the end of a path counts.
    fn of(entry: &Entry) -> Origin {
        if let Some(number) = entry.upload {
            return Origin::Upload(number);
        }
        let bot = &entry.profile.bot;
        let parts = Vec::from_iter(Path::new(bot).iter().filter_map(|part| part.to_str()));
        match parts[..] {
            [.., registry::FOLDER, number, _] => {
                number.parse().map_or(Origin::Unknown, Origin::Upload)
            }
            _ if bot.is_empty() || parts.contains(&EntryBuilder::FOLDER) => Origin::Unknown,
            _ => Origin::ContestFile,
        }
    }
}
