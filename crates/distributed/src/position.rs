//! A match's number in the queue, which also tells a worker under which variant to play it.

use joute_tournament::{MOST_VARIANTS, Pairing};

const VARIANTS: u64 = MOST_VARIANTS as u64;

pub(crate) fn of(pairing: &Pairing) -> i64 {
    (pairing.position * VARIANTS + pairing.variant as u64).cast_signed()
}

/// As yet without players or a seed.
pub(crate) fn pairing_at(position: i64) -> Pairing {
    let position = position.cast_unsigned();
    Pairing {
        position: position / VARIANTS,
        variant: (position % VARIANTS) as usize,
        ..Pairing::default()
    }
}
