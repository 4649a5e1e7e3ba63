//! How the match has been going.

use super::math::{fade, squash};
use super::recent::Recent;
use crate::ByThrow;

const MEMORIES: [f32; 2] = [0.85, 0.99];
const LEAD_MEMORY: f32 = 0.9995;

#[derive(Default)]
pub(super) struct Form {
    /// Wins less losses a round.
    margins: [f32; MEMORIES.len()],
    /// Wins less losses in all. Many opponents change their play once they are far behind.
    lead: f32,
    /// How much more than the forecast expected it gave to the throws that came.
    luck: [f32; MEMORIES.len()],
    /// How far from even the last forecast was.
    confidence: f32,
}

impl Form {
    pub(super) const FEATURES: usize = 13;

    /// `recent` ends with the round that had these odds.
    pub(super) fn learn(&mut self, recent: &Recent, odds: ByThrow<f32>) {
        let margin = [0.0, 1.0, -1.0][recent.outcome(0)];
        let expected: f32 = odds.0.iter().map(|odds| odds * odds).sum();
        let luck = odds[recent.theirs(0)] - expected;
        for (at, memory) in MEMORIES.into_iter().enumerate() {
            fade(&mut self.margins[at], memory, (1.0 - memory) * margin);
            fade(&mut self.luck[at], memory, (1.0 - memory).sqrt() * luck);
        }
        fade(&mut self.lead, LEAD_MEMORY, margin);
        self.confidence = expected - 1.0 / 3.0;
    }

    pub(super) fn features(&self, recent: &Recent) -> [f32; Form::FEATURES] {
        let youth = |scale: f32| scale / (scale + recent.rounds() as f32);
        let won = |age| f32::from(recent.outcome(age) == 1);
        let lost = |age| f32::from(recent.outcome(age) == 2);
        [
            1.0,
            youth(5.0),
            youth(60.0),
            won(0),
            lost(0),
            won(1),
            lost(1),
            self.margins[0],
            self.margins[1],
            squash(self.lead / 30.0),
            squash(8.0 * self.luck[0]),
            squash(8.0 * self.luck[1]),
            self.confidence,
        ]
    }
}
