//! What each student earns. It depends on their own matches against the panel, and on no classmate.

use std::collections::HashMap;

use joute_entry::collect::Student;
use joute_game::Points;
use serde::{Deserialize, Serialize};

use crate::placing::Placing;
use crate::{Contest, Part, PlayerId, Share, Standings, Store, StoreError};

/// One `[[mark]]` of a contest file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub points: Points,
    /// The share of its matches that an entry must win. Without one, being ranked is enough.
    pub wins: Option<Share>,
    /// Only the matches against this member of the panel count.
    pub against: Option<String>,
    /// Only those on this map do.
    pub map: Option<String>,
}

/// One entry's matches against one member of the panel, in one variant; or several of those.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Score {
    pub wins: u64,
    pub matches: u64,
}

/// By entry, member and variant.
#[derive(Default)]
pub(crate) struct PanelScores(HashMap<(PlayerId, PlayerId, usize), Score>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ranked,
    Disqualified,
    Missing,
}

pub struct Marksheet<'a> {
    pub student: Student,
    /// In the list of entrants.
    pub place: Option<PlayerId>,
    pub status: Status,
    /// One for each of [`Contest::opponents`].
    pub scores: Vec<Score>,
    pub marks: Vec<Awarded<'a>>,
}

#[derive(Serialize)]
pub struct Awarded<'a> {
    pub mark: &'a Mark,
    /// In the matches that it depends on.
    pub score: Score,
    pub is_earned: bool,
}

/// A member of the panel, in one variant.
#[derive(Serialize)]
pub struct Opponent<'a> {
    pub name: &'a str,
    pub map: Option<&'a str>,
    #[serde(skip)]
    key: (PlayerId, usize),
}

impl Contest {
    pub fn opponents(&self) -> impl Iterator<Item = Opponent<'_>> {
        self.panel().flat_map(move |member| {
            (0..self.variant_count()).map(move |variant| Opponent {
                name: &self.entrants[member].name,
                map: self.variants.get(variant).map(|variant| &*variant.name),
                key: (member, variant),
            })
        })
    }

    /// Without a roster, each entry that is neither built in nor on the panel is a student's.
    fn class(&self) -> Vec<Student> {
        if !self.students.is_empty() || self.has_trials {
            return self.students.clone();
        }
        let entrants = self.entrants.iter();
        let own = entrants.filter(|it| !it.is_on_panel && !it.profile.bot.starts_with('@'));
        (own.map(|entrant| Student::named(&entrant.name, false))).collect()
    }
}

impl PanelScores {
    pub(crate) fn read(store: &Store, contest: &Contest) -> Result<PanelScores, StoreError> {
        let mut scores = PanelScores::default();
        store.for_each_in(contest, Part::Panel, |played| {
            let [entry, member] = [false, true].map(|is_on_panel| {
                let mut places = played.places.iter().copied();
                places.find(|&place| contest.entrants[place].is_on_panel == is_on_panel)
            });
            if let Some((entry, member)) = entry.zip(member) {
                let winner = Placing::of_played(&played).winner(&played.places);
                let score = scores.0.entry((entry, member, played.variant)).or_default();
                score.matches += 1;
                score.wins += u64::from(winner == Some(entry));
            }
        })?;
        Ok(scores)
    }

    pub(crate) fn matches(&self) -> u64 {
        self.0.values().map(|score| score.matches).sum()
    }

    fn of(&self, entry: Option<PlayerId>, opponent: &Opponent) -> Score {
        let (member, variant) = opponent.key;
        let score = entry.and_then(|entry| self.0.get(&(entry, member, variant)));
        score.copied().unwrap_or_default()
    }
}

impl Standings {
    /// One for each student, in the roster's order. They hold once the panel has been played.
    pub fn marksheets(&self) -> Vec<Marksheet<'_>> {
        let class = self.contest.class().into_iter();
        class.map(|student| self.marksheet(student)).collect()
    }

    /// `None` if no student has that name.
    pub fn marksheet_of(&self, name: &str) -> Option<Marksheet<'_>> {
        let student = self.contest.class().into_iter().find(|it| it.name == name);
        student.map(|student| self.marksheet(student))
    }

    fn marksheet(&self, student: Student) -> Marksheet<'_> {
        let contest = &self.contest;
        let place = (contest.entrants.iter())
            .position(|entrant| entrant.name == student.name && !entrant.is_on_panel)
            .filter(|_| !student.is_missing);
        let status = match place {
            None => Status::Missing,
            Some(place) if self.rows.iter().any(|row| row.place == place) => Status::Ranked,
            Some(_) => Status::Disqualified,
        };
        let score = |opponent: Opponent| self.panel_scores.of(place, &opponent);
        let award = |mark| {
            let mut total = Score::default();
            for score in (contest.opponents().filter(|it| Mark::counts(mark, it))).map(score) {
                total.wins += score.wins;
                total.matches += score.matches;
            }
            Awarded {
                mark,
                score: total,
                is_earned: status == Status::Ranked && mark.is_earned_by(total),
            }
        };
        Marksheet {
            student,
            place,
            status,
            scores: contest.opponents().map(score).collect(),
            marks: contest.marks.iter().map(award).collect(),
        }
    }
}

impl Mark {
    fn counts(&self, opponent: &Opponent) -> bool {
        self.against.as_ref().is_none_or(|it| it == opponent.name)
            && (self.map.as_deref()).is_none_or(|it| Some(it) == opponent.map)
    }

    fn is_earned_by(&self, Score { wins, matches }: Score) -> bool {
        (self.wins).is_none_or(|share| matches > 0 && share.is_reached_by(wins, matches))
    }
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Status::Ranked => "ranked",
            Status::Disqualified => "disqualified",
            Status::Missing => "missing",
        }
    }
}

impl Marksheet<'_> {
    pub fn total(&self) -> Points {
        let earned = self.marks.iter().filter(|awarded| awarded.is_earned);
        earned.map(|awarded| awarded.mark.points).sum()
    }
}
