//! Notices when following the forecast earns less than the equilibrium would.

use super::math::fade;

/// Shortest first.
const MEMORIES: [f32; 3] = [0.97, 0.995, 0.9995];
/// In standard deviations of luck.
const TELLING: f32 = 2.0;

#[derive(Clone, Copy, Default)]
struct Ledger {
    surplus: f32,
    variance: f32,
}

#[derive(Default)]
pub(super) struct Guard([Ledger; MEMORIES.len()]);

impl Guard {
    /// `surplus` is what the forecast's throw earned over the floor, or would have if played.
    pub(super) fn learn(&mut self, surplus: f32) {
        for (ledger, memory) in self.0.iter_mut().zip(MEMORIES) {
            fade(&mut ledger.surplus, memory, surplus);
            fade(&mut ledger.variance, memory * memory, surplus * surplus);
        }
    }

    /// The shortest memory that shows more than luck decides, so old losses are soon forgiven.
    pub(super) fn is_outplayed(&self) -> bool {
        (self.0.iter().find(|ledger| ledger.surplus.abs() > TELLING * ledger.variance.sqrt()))
            .is_some_and(|ledger| ledger.surplus < 0.0)
    }
}
