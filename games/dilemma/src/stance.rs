//! The two moves, and what they pay.

use joute_matrix::Move;

use crate::Payoff;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Friend,
    Foe,
}

impl Stance {
    pub(crate) const BOTH: [Stance; 2] = [Stance::Friend, Stance::Foe];

    pub(crate) fn foe_if(is_foe: bool) -> Stance {
        Stance::BOTH[usize::from(is_foe)]
    }

    pub(crate) fn other(self) -> Stance {
        Stance::foe_if(self == Stance::Friend)
    }
}

impl Move for Stance {
    const ALL: &[Stance] = &Stance::BOTH;

    fn index(self) -> usize {
        self as usize
    }

    fn word(self) -> &'static str {
        ["friend", "foe"][self.index()]
    }

    fn default_payoff() -> Payoff {
        Payoff::from_fn(|mine, theirs| [[3, 0], [5, 1]][mine.index()][theirs.index()])
    }

    fn expand_payoff(gains: &[i64]) -> Result<Payoff, String> {
        Err(format!(
            "give four values (both friends, friend against foe, foe against friend, both foes), \
             not {}",
            gains.len()
        ))
    }
}
