//! Who is out of the ranking, and why.

use std::collections::BTreeMap;

use joute_game::{Message, Rules, message};
use serde::Serialize;

use super::ranking::Ranking;
use super::totals::{Account, FaultCounts};
use super::{faults, protests};
use crate::{Contest, Entrant, Store, StoreError};

#[derive(Clone, Debug, Serialize)]
pub struct Disqualified {
    pub name: String,
    pub reason: Message,
    /// The reason without its evidence, for readers who may not see seeds or stderr.
    #[serde(skip)]
    pub summary: Message,
    #[serde(skip)]
    pub place: usize,
}

pub(super) struct Reason {
    pub full: Message,
    pub summary: Message,
}

impl Reason {
    fn without_evidence(reason: Message) -> Reason {
        Reason {
            full: reason.clone(),
            summary: reason,
        }
    }
}

/// Why an entry is out, if that does not depend on the ranking.
fn reason_against(
    store: &Store,
    contest: &Contest,
    rules: &dyn Rules,
    entrant: &Entrant,
    account: &Account,
    counts: &FaultCounts,
) -> Result<Option<Reason>, StoreError> {
    if entrant.ruling.is_some() {
        return Ok(entrant.exclusion().map(Reason::without_evidence));
    }
    if let Some(full) = entrant.exclusion() {
        let failed = entrant.checks.iter().filter(|check| check.refuses());
        let checks = Vec::from_iter(failed.map(|check| &*check.name)).join(", ");
        return Ok(Some(Reason {
            full,
            summary: message!("tournament-failed-checks", checks),
        }));
    }
    if !contest.admission || entrant.is_on_panel {
        return Ok(None);
    }
    faults::excess(store, counts, account.matches, contest, rules)
}

/// Takes those that are disqualified out of the ranking, and gives them in the order of the list.
pub(super) fn disqualify(
    store: &Store,
    ranking: &mut Ranking,
) -> Result<Vec<Disqualified>, StoreError> {
    let Ranking {
        contest,
        rules,
        all,
        ..
    } = *ranking;
    let mut reasons = BTreeMap::new();
    for (place, counts) in all.faults(|_, _| true).iter().enumerate() {
        let entrant = &contest.entrants[place];
        let account = &all.accounts[place];
        let reason = reason_against(store, contest, rules, entrant, account, counts)?;
        reasons.extend(reason.map(|reason| (place, reason)));
    }
    // With some entries gone, the protests of another may begin to pay.
    loop {
        ranking.ranked.retain(|place| !reasons.contains_key(place));
        let abuses = if contest.admission {
            protests::abuses(ranking)
        } else {
            Vec::new()
        };
        if abuses.is_empty() {
            break;
        }
        reasons.extend(
            abuses
                .iter()
                .map(|it| (it.place, Reason::without_evidence(it.reason()))),
        );
    }
    let disqualified = reasons.into_iter().map(|(place, reason)| Disqualified {
        name: contest.entrants[place].name.clone(),
        reason: reason.full,
        summary: reason.summary,
        place,
    });
    Ok(disqualified.collect())
}
