//! Seeds made from other seeds.

use crate::Seat;

/// The environment variable that holds a bot's seed.
pub const VARIABLE: &str = "JOUTE_SEED";

/// Every seed that joute picks is below this, so that JSON readers with only doubles keep it whole.
pub const LIMIT: u64 = 1 << 53;

/// A seed that tells nothing about its parent or its siblings. Stored tournaments depend on these
/// values, so they can never change.
pub fn derive(parent: u64, labels: &[&[u8]]) -> u64 {
    let mut hasher = blake3::Hasher::new();
    hasher.update(&parent.to_le_bytes());
    for label in labels {
        hasher
            .update(&(label.len() as u64).to_le_bytes())
            .update(label);
    }
    let mut bytes = [0; 8];
    hasher.finalize_xof().fill(&mut bytes);
    u64::from_le_bytes(bytes) % LIMIT
}

/// The seed that a bot may see. The match's own would give away the hidden state.
pub fn for_bot(match_seed: u64, seat: Seat) -> u64 {
    derive(match_seed, &[b"seat", &[seat.index() as u8]])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_do_not_run_together() {
        assert_ne!(derive(1, &[b"ab", b"c"]), derive(1, &[b"a", b"bc"]));
    }

    #[test]
    fn derived_seeds_never_change() {
        assert_eq!(for_bot(1, Seat::FIRST), 8_445_297_362_904_742);
    }
}
