//! All the experts and their records: everything that is learnt during a match.

use super::advice::{Advice, EXPERTS, PerExpert, PerTurn};
use super::contexts::Contexts;
use super::math::fade;
use super::opponent_models::OpponentModels;
use super::recent::Recent;
use super::record::Record;
use super::repeats::Repeats;
use super::stacks::Stacks;
use crate::Throw;

/// Experts are numbered in the order that they speak. These many come before the contexts...
pub(super) const UNCOUNTED: usize = Recent::EXPERTS + Repeats::EXPERTS;
/// ...and these many before the ones that listen to others.
pub(super) const FIRST_HAND: usize = UNCOUNTED + Contexts::EXPERTS;

const MEMORIES: [f32; 5] = [0.4, 0.75, 0.92, 0.98, 0.998];
const MEMORY_BY_OUTCOME: f32 = 0.99;
const FORM_MEMORIES: [f32; 2] = [0.85, 0.99];

/// The significance of each record, the accuracy of the longest, and the expert's strength now.
pub(super) const EXPERT_FEATURES: usize = MEMORIES.len() + 3;
/// How young the match is on two scales, whether I just won or lost, and my form.
pub(super) const MATCH_FEATURES: usize = 4 + FORM_MEMORIES.len();

/// All that the network is told before a round.
pub struct Features {
    pub advice: Advice,
    pub per_expert: [PerTurn<PerExpert>; EXPERT_FEATURES],
    pub per_match: [f32; MATCH_FEATURES],
}

pub struct Ensemble {
    recent: Recent,
    repeats: Repeats,
    contexts: Contexts,
    opponent_models: OpponentModels,
    stacks: Stacks,
    records: [Record; MEMORIES.len()],
    /// Many opponents play one way after a win and another after a loss.
    records_by_outcome: [Record; 3],
    /// Wins less losses a round.
    form: [f32; FORM_MEMORIES.len()],
    strengths: PerExpert,
    features: Features,
}

impl Default for Ensemble {
    fn default() -> Ensemble {
        let mut ensemble = Ensemble {
            recent: Recent::default(),
            repeats: Repeats::new(),
            contexts: Contexts::new(),
            opponent_models: OpponentModels::new(),
            stacks: Stacks::new(),
            records: MEMORIES.map(Record::new),
            records_by_outcome: [MEMORY_BY_OUTCOME; 3].map(Record::new),
            form: [0.0; FORM_MEMORIES.len()],
            strengths: [0.0; EXPERTS],
            features: Features {
                advice: Advice::NONE,
                per_expert: [[[0.0; EXPERTS]; 3]; EXPERT_FEATURES],
                per_match: [0.0; MATCH_FEATURES],
            },
        };
        ensemble.consult();
        ensemble
    }
}

impl Ensemble {
    pub fn features(&self) -> &Features {
        &self.features
    }

    pub fn learn(&mut self, mine: Throw, theirs: Throw) {
        let advice = &self.features.advice;
        let by_outcome = &mut self.records_by_outcome[self.recent.outcome(0)];
        for record in self.records.iter_mut().chain([by_outcome]) {
            record.learn(advice, &self.strengths, theirs);
        }
        self.opponent_models.learn(advice, mine);
        self.stacks.learn(advice, theirs);
        self.contexts.learn(&self.recent, mine, theirs);
        self.repeats.learn(mine, theirs);
        self.recent.push(mine, theirs);
        let margin = [0.0, 1.0, -1.0][self.recent.outcome(0)];
        for (form, memory) in self.form.iter_mut().zip(FORM_MEMORIES) {
            fade(form, memory, (1.0 - memory) * margin);
        }
        self.consult();
    }

    fn consult(&mut self) {
        self.take_advice();
        self.strengths = self.features.advice.strengths();
        let outcome = self.recent.outcome(0);

        let [significances @ .., by_outcome, accuracy, strength] = &mut self.features.per_expert;
        for (record, significance) in self.records.iter().zip(significances) {
            record.significance(significance);
        }
        self.records_by_outcome[outcome].significance(by_outcome);
        self.records[MEMORIES.len() - 1].accuracy(accuracy);
        strength.fill(self.strengths);

        let youth = |scale: f32| scale / (scale + self.recent.rounds() as f32);
        let [won, lost] = [1, 2].map(|kind| f32::from(u8::from(outcome == kind)));
        let [short_form, long_form] = self.form;
        self.features.per_match = [youth(5.0), youth(60.0), won, lost, short_form, long_form];
    }

    fn take_advice(&mut self) {
        let advice = &mut self.features.advice;
        *advice = Advice::NONE;
        self.recent.advise(&mut advice.writer(0));
        self.repeats.advise(&mut advice.writer(Recent::EXPERTS));
        self.contexts
            .advise(&self.recent, &mut advice.writer(UNCOUNTED));
        self.opponent_models
            .advise(advice)
            .into_iter()
            .for_each(advice.writer(FIRST_HAND));
        self.stacks
            .advise(advice)
            .into_iter()
            .for_each(advice.writer(FIRST_HAND + OpponentModels::EXPERTS));
    }
}
