//! `feedback.json`: all that one student may know of their own entry, and nothing private of another's.

use std::collections::HashMap;

use joute_game::{End, FaultKind, Points, Seat, Translations};
use joute_tournament::{Awarded, Entrant, Marksheet, Opponent, Score};
use serde::Serialize;

use super::evidence::Evidence;
use super::listing::Listed;
use super::sheet::HistoryPoint;
use super::standings::RowJson;
use super::translated::CheckJson;
use super::{Disclosure, Replay, Results};
use crate::Error;

const MOST_DEFEATS: usize = 200;

#[derive(Serialize)]
pub struct Feedback<'a> {
    game: &'a str,
    title: &'a str,
    score_unit: &'a str,
    /// Every entrant's, by place.
    names: Vec<&'a str>,
    name: String,
    status: &'static str,
    /// Whether matches are still to come that could change the status or the marks.
    is_provisional: bool,
    /// How many entries are ranked.
    ranked: usize,
    marks: Option<Marks<'a>>,
    panel: Vec<PanelLine<'a>>,
    /// Unless nothing was handed in.
    entry: Option<OwnEntry<'a>>,
}

#[derive(Serialize)]
struct Marks<'a> {
    total: Points,
    out_of: Points,
    lines: Vec<Awarded<'a>>,
}

#[derive(Serialize)]
struct PanelLine<'a> {
    #[serde(flatten)]
    opponent: Opponent<'a>,
    #[serde(flatten)]
    score: Score,
}

#[derive(Serialize)]
struct OwnEntry<'a> {
    #[serde(skip)]
    entrant: &'a Entrant,
    row: Option<RowJson<'a>>,
    disqualification: Option<Translations>,
    remarks: Vec<Translations>,
    checks: Vec<CheckJson<'a>>,
    fault_counts: Vec<(FaultKind, u64)>,
    evidence: Vec<Evidence>,
    /// One against each opponent before a second against any.
    defeats: Vec<Defeat<'a>>,
    defeat_count: usize,
    history: Vec<HistoryPoint>,
}

#[derive(Serialize)]
struct Defeat<'a> {
    number: u64,
    opponents: Vec<u16>,
    map: Option<&'a str>,
    seat: usize,
    /// The entry's own, and the best of the others'.
    scores: [Points; 2],
    fault: Option<FaultKind>,
}

impl Feedback<'_> {
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The matches that it names, the most wanted first, each with the student's entry.
    pub(crate) fn matches(&self) -> impl Iterator<Item = (&Entrant, u64)> {
        self.entry.iter().flat_map(|entry| {
            let faults = entry.evidence.iter().map(|evidence| evidence.number);
            let numbers = faults.chain(entry.defeats.iter().map(|defeat| defeat.number));
            numbers.map(|number| (entry.entrant, number))
        })
    }
}

impl Results {
    /// `None` if no student has that name.
    pub fn feedback_for(&self, name: &str) -> Result<Option<Feedback<'_>>, Error> {
        let sheet = self.standings.marksheet_of(name);
        sheet.map(|sheet| self.feedback(sheet)).transpose()
    }

    /// The replay's JSON, with that entrant's own stderr.
    pub fn replay_for(&self, entrant: &Entrant, number: u64) -> Result<Vec<u8>, Error> {
        let record = self.record_for(number, Some(entrant))?;
        let disclosure = Disclosure {
            stderr: true,
            ..self.disclosure
        };
        Ok(Replay::of(&record, Some(number), self.rules_of(&record), disclosure).json)
    }

    pub(crate) fn feedback<'a>(&'a self, sheet: Marksheet<'a>) -> Result<Feedback<'a>, Error> {
        let contest = self.contest();
        let is_provisional = !self.standings.are_marks_final();
        let has_marks = !is_provisional && !contest.marks.is_empty();
        let total = sheet.total();
        let lines = contest.opponents().zip(sheet.scores);
        let played = lines.filter(|(_, score)| score.matches > 0);
        Ok(Feedback {
            game: &contest.game,
            title: &contest.title,
            score_unit: self.rules.conventions().score_unit,
            names: self.entrant_names(),
            name: sheet.student.name,
            status: sheet.status.name(),
            is_provisional,
            ranked: self.standings.rows.len(),
            marks: has_marks.then(|| Marks {
                total,
                out_of: contest.marks.iter().map(|mark| mark.points).sum(),
                lines: sheet.marks,
            }),
            panel: (played.map(|(opponent, score)| PanelLine { opponent, score })).collect(),
            entry: sheet.place.map(|place| self.own_entry(place)).transpose()?,
        })
    }

    fn own_entry(&self, place: usize) -> Result<OwnEntry<'_>, Error> {
        let standings = &self.standings;
        let entrant = &self.contest().entrants[place];
        let disqualified = standings.disqualified.iter().find(|it| it.place == place);
        let remarks = standings
            .remarks
            .iter()
            .filter(|it| it.name == entrant.name);
        let faults = standings.faults.iter().filter(|it| it.name == entrant.name);
        let mut defeats = self.defeats(place);
        let defeat_count = defeats.len();
        defeats.truncate(MOST_DEFEATS);
        Ok(OwnEntry {
            entrant,
            row: (standings.rows.iter().find(|row| row.place == place)).map(RowJson::from),
            disqualification: disqualified.map(|entry| entry.summary.translations()),
            remarks: remarks.map(|it| it.remark.translations()).collect(),
            checks: entrant
                .checks
                .iter()
                .map(|it| self.check_json(it, true))
                .collect(),
            fault_counts: faults.map(|faults| (faults.kind, faults.matches)).collect(),
            evidence: self.evidence(place, Some(entrant))?,
            defeats,
            defeat_count,
            history: self.history(place)?,
        })
    }

    fn defeats(&self, place: usize) -> Vec<Defeat<'_>> {
        let is_lost = |&(listed, seat): &(&Listed, Seat)| {
            listed.end != End::Void && listed.seats[seat].rank > 1
        };
        let mut earlier = HashMap::new();
        let in_turn = |(listed, seat): (&Listed, Seat)| {
            let defeat = self.defeat(listed, seat);
            let turn = earlier.entry((defeat.opponents.clone(), listed.variant));
            (*turn.and_modify(|turn| *turn += 1).or_insert(0), defeat)
        };
        let mut defeats = Vec::from_iter(self.matches_of(place).filter(is_lost).map(in_turn));
        defeats.sort_by_key(|&(turn, _)| turn);
        defeats.into_iter().map(|(_, defeat)| defeat).collect()
    }

    fn defeat(&self, listed: &Listed, seat: Seat) -> Defeat<'_> {
        let own = &listed.seats[seat];
        let others = listed.seats.enumerate().filter(|&(other, _)| other != seat);
        let best = others.min_by_key(|(_, other)| other.rank);
        let variant = self.contest().variants.get(usize::from(listed.variant));
        Defeat {
            number: listed.number,
            opponents: listed.opponents(seat).collect(),
            map: variant.map(|variant| &*variant.name),
            seat: seat.index(),
            scores: [own.score, best.map(|(_, it)| it.score).unwrap_or_default()],
            fault: own.fault,
        }
    }
}
