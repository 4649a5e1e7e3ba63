//! All the experts and their records: everything that is learnt during a match.

use super::advice::{Advice, EXPERTS, PerExpert, PerTurn};
use super::counts::Counts;
use super::form::Form;
use super::math::add_scaled;
use super::opponent_models;
use super::recent::Recent;
use super::record::Record;
use super::repeats::Repeats;
use super::scoreboard::{SCORINGS, Scoreboard};
use super::stacks::Stacks;
use crate::{ByThrow, Throw};

/// Experts are numbered in the order that they speak. These many come before those that count...
pub(super) const UNCOUNTED: usize = Recent::EXPERTS + Repeats::EXPERTS;
/// ...and these many before the ones that listen to others.
pub(super) const FIRST_HAND: usize = UNCOUNTED + Counts::EXPERTS;

const MEMORIES: [f32; 5] = [0.4, 0.75, 0.92, 0.98, 0.998];
const MEMORY_BY_OUTCOME: f32 = 0.99;
const RESIDUAL_MEMORIES: [f32; 3] = [0.9, 0.985, 0.999];

/// Of the records by outcome, only that of the last outcome is read.
const RECORDS: usize = MEMORIES.len() + RESIDUAL_MEMORIES.len() + 1;
/// The network is told the standings on this many of the scoreboards.
const STANDINGS: usize = 3;

/// The significance of each record, the standings, the accuracy of the longest record and the
/// expert's strength now.
pub(super) const PREDICTOR_FEATURES: usize = RECORDS + STANDINGS + 2;
pub const MATCH_FEATURES: usize = Form::FEATURES;

/// All that the network is told before a round.
pub struct Features {
    pub advice: Advice,
    pub per_predictor: [PerTurn<PerExpert>; PREDICTOR_FEATURES],
    pub per_match: [f32; MATCH_FEATURES],
}

pub struct Ensemble {
    recent: Recent,
    repeats: Repeats,
    counts: Counts,
    stacks: Stacks,
    scoreboards: [Scoreboard; SCORINGS.len()],
    records: [Record; MEMORIES.len()],
    /// Many opponents play one way after a win and another after a loss.
    records_by_outcome: [Record; 3],
    /// These count only what the forecast missed, so they show who has been heard too little.
    residual_records: [Record; RESIDUAL_MEMORIES.len()],
    form: Form,
    strengths: PerExpert,
    features: Features,
}

impl Default for Ensemble {
    fn default() -> Ensemble {
        let mut ensemble = Ensemble {
            recent: Recent::default(),
            repeats: Repeats::new(),
            counts: Counts::new(),
            stacks: Stacks::new(),
            scoreboards: SCORINGS.map(Scoreboard::new),
            records: MEMORIES.map(Record::new),
            records_by_outcome: [MEMORY_BY_OUTCOME; 3].map(Record::new),
            residual_records: RESIDUAL_MEMORIES.map(Record::new),
            form: Form::default(),
            strengths: [0.0; EXPERTS],
            features: Features {
                advice: Advice::NONE,
                per_predictor: [[[0.0; EXPERTS]; 3]; PREDICTOR_FEATURES],
                per_match: [0.0; MATCH_FEATURES],
            },
        };
        ensemble.take_advice();
        ensemble.describe();
        ensemble
    }
}

impl Ensemble {
    pub fn features(&self) -> &Features {
        &self.features
    }

    /// `odds` is what was forecast for this round.
    pub fn learn(&mut self, mine: Throw, theirs: Throw, odds: ByThrow<f32>) {
        self.keep_records(theirs, odds);
        for scoreboard in &mut self.scoreboards {
            scoreboard.learn(&self.features.advice, mine, theirs);
        }
        self.stacks.learn(&self.features.advice, theirs);
        self.repeats.learn(mine, theirs);
        self.recent.push(mine, theirs);
        self.counts
            .learn(&self.recent, self.repeats.likeliest_sequel());
        self.form.learn(&self.recent, odds);
        self.take_advice();
        self.describe();
    }

    fn keep_records(&mut self, theirs: Throw, odds: ByThrow<f32>) {
        let advice = &self.features.advice;
        let hits = [0, 1, 2].map(|turn| advice.towards(theirs, turn));
        let by_outcome = &mut self.records_by_outcome[self.recent.outcome(0)];
        for record in self.records.iter_mut().chain([by_outcome]) {
            record.learn(hits, &self.strengths);
        }

        let mut residuals = hits.map(|hits| *hits);
        for (turn, residuals) in residuals.iter_mut().enumerate() {
            for throw in Throw::ALL {
                add_scaled(residuals, -odds[throw], advice.towards(throw, turn));
            }
        }
        for record in &mut self.residual_records {
            record.learn(residuals.each_ref(), &self.strengths);
        }
    }

    fn take_advice(&mut self) {
        let advice = &mut self.features.advice;
        *advice = Advice::NONE;
        self.recent.advise(&mut advice.writer(0));
        self.repeats.advise(&mut advice.writer(Recent::EXPERTS));
        self.counts.advise(&mut advice.writer(UNCOUNTED));
        opponent_models::advise(&self.scoreboards, advice);
        self.stacks
            .advise(advice)
            .into_iter()
            .for_each(advice.writer(FIRST_HAND + opponent_models::EXPERTS));
        self.strengths = advice.strengths();
    }

    fn describe(&mut self) {
        let mut rows = self.features.per_predictor.iter_mut();
        let mut row = || rows.next().expect("each feature has a row");
        let by_outcome = &self.records_by_outcome[self.recent.outcome(0)];
        let records = self.records.iter().chain(&self.residual_records);
        for record in records.chain([by_outcome]) {
            record.significance(row());
        }
        for scoreboard in &self.scoreboards[..STANDINGS] {
            scoreboard.standings(row());
        }
        self.records[MEMORIES.len() - 1].accuracy(row());
        row().fill(self.strengths);
        self.features.per_match = self.form.features(&self.recent);
    }
}
