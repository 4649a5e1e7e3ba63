//! Entries that owe their rank to matches which they made void without ground.

use std::collections::BTreeMap;

use joute_game::{Message, message};

use super::ranking::Ranking;
use crate::Part;

pub(super) struct Abuse {
    /// In the list of entrants.
    pub place: usize,
    protests: u64,
    rank: usize,
    rank_if_lost: usize,
}

/// Each entry is judged on the same table, so their order does not matter. One on which the
/// organiser has ruled is not judged. In the other formats, a protest gains nothing.
pub(super) fn abuses(ranking: &Ranking) -> Vec<Abuse> {
    if ranking.contest.ranked_part() != Part::League {
        return Vec::new();
    }
    let mut protests = BTreeMap::<usize, u64>::new();
    for (sides, meeting) in ranking.meetings() {
        for (side, place) in sides
            .into_iter()
            .filter(|&(side, _)| meeting.misconduct(side).protests > 0)
        {
            *protests.entry(place).or_default() += u64::from(meeting.misconduct(side).protests);
        }
    }
    protests.retain(|&place, _| ranking.contest.entrants[place].ruling.is_none());
    if protests.is_empty() {
        return Vec::new();
    }
    let abuses = ranking.rows().into_iter().filter_map(|row| {
        let protests = *protests.get(&row.place)?;
        let rank_if_lost = rank_if_lost(ranking, row.place).filter(|&rank| rank > row.rank)?;
        Some(Abuse {
            place: row.place,
            protests,
            rank: row.rank,
            rank_if_lost,
        })
    });
    abuses.collect()
}

fn rank_if_lost(ranking: &Ranking, protester: usize) -> Option<usize> {
    let rows = ranking.rows_with(|sides, meeting| {
        let mut totals = meeting.totals;
        if let Some((side, _)) = sides.into_iter().find(|&(_, place)| place == protester) {
            totals.voids -= meeting.misconduct(side).protests;
            totals.wins[!side] += meeting.misconduct(side).protests;
        }
        totals
    });
    rows.iter()
        .find(|row| row.place == protester)
        .map(|row| row.rank)
}

impl Abuse {
    pub(super) fn reason(&self) -> Message {
        let Abuse {
            protests,
            rank,
            rank_if_lost,
            ..
        } = self;
        message!(
            "tournament-gained-by-protests",
            protests,
            rank,
            rank_if_lost
        )
    }
}
