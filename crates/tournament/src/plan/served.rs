//! What a server brings to a tournament, beside the contest file.

use joute_entry::Spec;
use joute_entry::collect::Student;
use joute_game::Check;

use crate::Ruling;

#[derive(Default)]
pub struct Served {
    /// The one that plays, for each entrant that has one.
    pub uploads: Vec<Upload>,
    /// All who are invited.
    pub students: Vec<Student>,
    /// Of entrants who were renamed or removed. The contest file may still mention them.
    pub former_names: Vec<String>,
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
