//! Notices when following the forecast earns less than the equilibrium would.

use super::math::fade;

/// Shortest first.
const MEMORIES: [f32; 3] = [0.97, 0.995, 0.9995];
/// In standard deviations of luck.
const TELLING: f32 = 2.0;

#[derive(Clone, Copy, Default)]
struct Totals {
    surplus: f32,
    variance: f32,
}

#[derive(Default)]
pub(super) struct Guard([Totals; MEMORIES.len()]);

impl Guard {
    /// `surplus` is what the forecast's throw earned over the floor, or would have if played.
    pub(super) fn learn(&mut self, surplus: f32) {
        for (totals_of_all, memory) in self.0.iter_mut().zip(MEMORIES) {
            fade(&mut totals_of_all.surplus, memory, surplus);
            fade(
                &mut totals_of_all.variance,
                memory * memory,
                surplus * surplus,
            );
        }
    }

    /// The shortest memory that shows more than luck decides, so old losses are soon forgiven.
    pub(super) fn is_outplayed(&self) -> bool {
        (self.0.iter().find(|totals_of_all| {
            totals_of_all.surplus.abs() > TELLING * totals_of_all.variance.sqrt()
        }))
        .is_some_and(|totals_of_all| totals_of_all.surplus < 0.0)
    }
}
