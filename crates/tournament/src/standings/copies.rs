//! Entries whose code is another's, or the kit's.

use std::collections::HashMap;

use joute_game::{Message, message};

use crate::Entrant;

/// So that a remark stays short where half a class has handed in the same.
const MOST_NAMED: usize = 5;

/// By each one's place in the list. An entry that is listed twice is no copy of itself.
pub(super) fn remarks(entrants: &[Entrant]) -> Vec<(usize, Message)> {
    let mut by_code = HashMap::<&str, Vec<&Entrant>>::new();
    for entrant in entrants {
        if let Some(code) = &entrant.profile.fingerprint {
            by_code.entry(code).or_default().push(entrant);
        }
    }
    let remark = |(place, Entrant { profile, .. }): (usize, &Entrant)| {
        if profile.is_kit {
            return Some((place, message!("tournament-same-as-kit")));
        }
        let twins = by_code[profile.fingerprint.as_deref()?].iter();
        let twins = Vec::from_iter(twins.filter(|twin| twin.profile.bot != profile.bot));
        let named = twins
            .iter()
            .take(MOST_NAMED)
            .map(|twin| Message::plain(&twin.name));
        let names = named.reduce(Message::and)?;
        let more = twins.len().saturating_sub(MOST_NAMED);
        Some((place, message!("tournament-same-code", names, more)))
    };
    entrants.iter().enumerate().filter_map(remark).collect()
}
