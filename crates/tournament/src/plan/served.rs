//! What a server brings to a tournament, beside the contest file.

use joute_entry::Spec;
use joute_entry::collect::Student;
use joute_game::Check;
use serde::Serialize;

use crate::{Contest, Format, Ruling};

#[derive(Default)]
pub struct Served {
    /// The one that plays, for each entrant that has one.
    pub uploads: Vec<Upload>,
    /// All who are invited.
    pub students: Vec<Student>,
    /// Of entrants who were renamed or removed. The contest file may still mention them.
    pub former_names: Vec<String>,
    /// How far a served ladder has got. Any other format has none.
    pub ladder: Option<LadderState>,
    /// The size of a final that the organiser has ordered, in place of the contest file's.
    pub finalists: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum LadderState {
    /// It takes new versions.
    Open,
    Frozen,
    /// It is frozen, and a round robin among its latest versions decides the ranking.
    RoundRobin,
}

impl Served {
    pub(super) fn apply_to(&self, contest: &mut Contest) {
        contest.finalists = self.finalists.or(contest.finalists);
        if let Some(state) = self.ladder {
            contest.budget = None;
            contest.is_open = state == LadderState::Open;
            if state == LadderState::RoundRobin {
                contest.format = Format::RoundRobin;
            }
        }
    }
}

pub struct Upload {
    /// Named after its entrant.
    pub spec: Spec,
    /// The server's own.
    pub number: i64,
    /// It overrides the contest file's.
    pub ruling: Option<Ruling>,
    /// If there are none, the tournament gives it the admission tests.
    pub checks: Option<Vec<Check>>,
}
