//! Who meets whom in a final, as far as that is known.

use joute_game::{BySide, Side};

use crate::PlayerId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bracket {
    /// The best first.
    pub finalists: Vec<PlayerId>,
    /// A bye is no tie, so the first round may have fewer than its share.
    pub rounds: Vec<Vec<Tie>>,
}

/// The matches between two finalists.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tie {
    /// From the top of its round, counting the byes. Its winner goes to slot `slot / 2`.
    pub slot: usize,
    /// Indices into the finalists, the higher seed first. One that is not known yet comes last.
    pub seeds: BySide<Option<usize>>,
    pub players: BySide<Option<PlayerId>>,
    pub wins: BySide<u32>,
    pub winner: Option<Side>,
    /// The numbers of its stored matches.
    pub matches: Vec<u64>,
    /// How many matches it has, or is to have as things stand.
    pub length: u32,
}

impl Bracket {
    /// `settle` fills in the results of each tie whose two players are known.
    pub(super) fn new(
        finalists: &[PlayerId],
        mut settle: impl FnMut(&mut Tie, [PlayerId; 2]),
    ) -> Bracket {
        let mut line = Vec::from_iter(seeding(finalists.len()).into_iter().map(Some));
        let mut rounds = Vec::new();
        while line.len() > 1 {
            let mut ties = Vec::new();
            let advance = |(slot, pair): (usize, &[Option<usize>])| {
                let mut seeds = [pair[0], pair[1]];
                seeds.sort_by_key(|seed| seed.unwrap_or(usize::MAX));
                if seeds[1].is_some_and(|seed| seed >= finalists.len()) {
                    return seeds[0];
                }
                let seeds = BySide::new(seeds[0], seeds[1]);
                let mut tie = Tie {
                    slot,
                    seeds,
                    players: seeds.map(|seed| Some(finalists[seed?])),
                    ..Tie::default()
                };
                if let Some(rivals) = tie.rivals() {
                    settle(&mut tie, rivals.into());
                }
                let winner = tie.winner.and_then(|side| seeds[side]);
                ties.push(tie);
                winner
            };
            line = line.chunks(2).enumerate().map(advance).collect();
            rounds.push(ties);
        }
        Bracket {
            finalists: finalists.into(),
            rounds,
        }
    }

    /// Round after round, which is the order in which they are revealed.
    pub fn ties(&self) -> impl Iterator<Item = &Tie> {
        self.rounds.iter().flatten()
    }

    pub fn winner(&self) -> Option<PlayerId> {
        self.ties().last()?.winning_player()
    }

    /// Makes it as it was when only so many of its ties had been played.
    pub fn reveal_only(&mut self, ties: usize) {
        let revealed = Vec::from_iter(self.ties().take(ties).cloned());
        *self = Bracket::new(&self.finalists, |tie, _| {
            if let Some(known) = revealed.iter().find(|known| known.seeds == tie.seeds) {
                tie.clone_from(known);
            }
        });
    }
}

impl Tie {
    pub fn rivals(&self) -> Option<BySide<PlayerId>> {
        let [first, second] = self.players.into();
        Some(BySide::new(first?, second?))
    }

    pub fn winning_player(&self) -> Option<PlayerId> {
        self.players[self.winner?]
    }
}

/// The first round's line-up, in which the best seeds are kept apart for longest. A seed past the
/// last finalist is a bye.
fn seeding(finalists: usize) -> Vec<usize> {
    let mut line = vec![0];
    while line.len() < finalists {
        let last = 2 * line.len() - 1;
        line = line.iter().flat_map(|&seed| [seed, last - seed]).collect();
    }
    line
}
