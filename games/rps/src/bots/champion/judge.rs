//! A small network that decides which experts to believe, from their records.
//!
//! One hidden layer, shared by all experts, reads each one's credentials. From it, each head shares
//! out its attention among the experts and says how far to trust each.

use std::array;
use std::sync::LazyLock;

use super::advice::{EXPERTS, PerExpert, PerTurn};
use super::math::{dot, softmax};
use super::panel::{CIRCUMSTANCES, CREDENTIALS, Evidence};
use crate::ByThrow;

pub const UNITS: usize = 12;
pub const HEADS: usize = 2;

/// Each expert in each of its turns.
pub const VOICES: usize = 3 * EXPERTS;
pub type PerVoice = [f32; VOICES];

pub(super) static TRAINED: LazyLock<Judge> =
    LazyLock::new(|| Judge::from_bytes(include_bytes!("judge.bin")));

#[derive(Clone)]
pub struct Judge {
    pub units: [Unit; UNITS],
    pub heads: [Head; HEADS],
}

#[derive(Clone)]
pub struct Unit {
    pub credentials: [f32; CREDENTIALS],
    pub circumstances: [f32; CIRCUMSTANCES],
    pub bias: f32,
    pub reputations: PerVoice,
}

#[derive(Clone)]
pub struct Head {
    pub attention: [f32; UNITS],
    pub trust: [f32; UNITS],
}

/// The judge's working for one round, which training goes back through.
#[repr(align(64))]
pub struct Reasoning {
    pub units: [PerVoice; UNITS],
    pub attention: [PerVoice; HEADS],
    pub trust: [PerVoice; HEADS],
}

impl Reasoning {
    pub const BLANK: Reasoning = Reasoning {
        units: [[0.0; VOICES]; UNITS],
        attention: [[0.0; VOICES]; HEADS],
        trust: [[0.0; VOICES]; HEADS],
    };
}

impl Judge {
    pub const BLANK: Judge = {
        const UNIT: Unit = Unit {
            credentials: [0.0; CREDENTIALS],
            circumstances: [0.0; CIRCUMSTANCES],
            bias: 0.0,
            reputations: [0.0; VOICES],
        };
        const HEAD: Head = Head { attention: [0.0; UNITS], trust: [0.0; UNITS] };
        Judge { units: [UNIT; UNITS], heads: [HEAD; HEADS] }
    };

    /// Reads little-endian numbers, in the order of [`Judge::weights`].
    pub fn from_bytes(bytes: &[u8]) -> Judge {
        let mut judge = Judge::BLANK;
        for (weight, bytes) in judge.weights().zip(bytes.as_chunks().0) {
            *weight = f32::from_le_bytes(*bytes);
        }
        judge
    }

    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let units = self.units.iter_mut().flat_map(|unit| {
            let Unit { credentials, circumstances, bias, reputations } = unit;
            [&mut credentials[..], circumstances, array::from_mut(bias), reputations]
        });
        let heads =
            self.heads.iter_mut().flat_map(|head| [&mut head.attention[..], &mut head.trust]);
        units.chain(heads).flatten()
    }

    /// The odds of the opponent's next throw.
    pub fn forecast(&self, evidence: &Evidence, reasoning: &mut Reasoning) -> ByThrow<f32> {
        let Reasoning { units, attention, trust } = reasoning;
        for (unit, outputs) in self.units.iter().zip(units.iter_mut()) {
            unit.read(evidence, outputs);
        }
        let mut weights: PerTurn<PerExpert> = [[0.0; EXPERTS]; 3];
        for ((head, attention), trust) in self.heads.iter().zip(attention).zip(trust) {
            head.read(units, attention, trust);
            softmax(attention);
            for (voice, weight) in weights.as_flattened_mut().iter_mut().enumerate() {
                *weight += attention[voice] * trust[voice];
            }
        }
        let mut odds = ByThrow::from_fn(|throw| {
            (0..3).map(|turn| dot(&weights[turn], evidence.advice.towards(throw, turn))).sum()
        });
        softmax(&mut odds.0);
        odds
    }
}

impl Unit {
    fn read(&self, evidence: &Evidence, outputs: &mut PerVoice) {
        let shared = self.bias + dot(&self.circumstances, &evidence.circumstances);
        let credentials = evidence.credentials.each_ref().map(|rows| rows.as_flattened());
        for (voice, output) in outputs.iter_mut().enumerate() {
            let total = (0..CREDENTIALS).fold(shared + self.reputations[voice], |total, kind| {
                total + self.credentials[kind] * credentials[kind][voice]
            });
            *output = if total > 0.0 { total } else { 0.0 };
        }
    }
}

impl Head {
    /// Both in one pass, since fetching the units' outputs is most of the work.
    fn read(&self, units: &[PerVoice; UNITS], attention: &mut PerVoice, trust: &mut PerVoice) {
        for voice in 0..VOICES {
            attention[voice] = weigh(&self.attention, units, voice);
            trust[voice] = weigh(&self.trust, units, voice);
        }
    }
}

/// The weighted sum of one voice's values in some rows.
#[inline]
pub fn weigh<const N: usize>(weights: &[f32; N], rows: &[PerVoice; N], voice: usize) -> f32 {
    (0..N).map(|row| weights[row] * rows[row][voice]).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_weights_fit_the_network() {
        let mut judge = TRAINED.clone();
        assert_eq!(include_bytes!("judge.bin").len(), size_of::<f32>() * judge.weights().count());
        assert!(judge.weights().all(|weight| weight.is_finite()));
    }
}
