//! The final, as JSON.

use joute_game::BySide;
use joute_tournament::{PlayerId, Tie};
use serde::Serialize;

use super::Results;

#[derive(Serialize)]
pub(super) struct FinalJson<'a> {
    winner: Option<&'a str>,
    /// The best seed first.
    finalists: Vec<&'a str>,
    rounds: Vec<Vec<TieJson<'a>>>,
}

#[derive(Serialize)]
struct TieJson<'a> {
    /// The higher seed.
    a: Option<&'a str>,
    b: Option<&'a str>,
    wins: BySide<u32>,
    winner: Option<&'a str>,
    slot: usize,
    /// Their numbers depend on the order of play, so only the page has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    matches: Option<&'a [u64]>,
}

impl Results {
    pub(super) fn final_json<'a>(&'a self, with_matches: bool) -> Option<FinalJson<'a>> {
        let bracket = self.standings.bracket.as_ref()?;
        let name = |player: PlayerId| &*self.contest().entrants[player].name;
        let tie = |tie: &'a Tie| {
            let [a, b] = tie.players.map(|player| player.map(name)).into();
            TieJson {
                a,
                b,
                wins: tie.wins,
                winner: tie.winning_player().map(name),
                slot: tie.slot,
                matches: with_matches.then_some(&tie.matches),
            }
        };
        Some(FinalJson {
            winner: bracket.winner().map(name),
            finalists: bracket.finalists.iter().copied().map(name).collect(),
            rounds: (bracket
                .rounds
                .iter()
                .map(|ties| ties.iter().map(tie).collect()))
            .collect(),
        })
    }
}
