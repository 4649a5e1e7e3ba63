//! Looking ahead where the front is contested.

use joute_game::Side;
use rand::rngs::ChaCha8Rng;

use super::arrival_times::ArrivalTimes;
use super::level::Level;
use super::options::Options;
use super::packing;
use super::position::{CELL, Candidate, Position, Value};
use super::territory::{Future, Territory};

/// Looking ahead is worth its time when a move gains this much over the snuggest, for each step
/// that it takes to weigh a future.
const URGENT: Value = CELL / 80;

pub(super) struct Search<'a> {
    position: &'a Position<'a>,
    territory: Territory<'a>,
    options: Options<'a>,
}

impl<'a> Search<'a> {
    pub(super) fn new(position: &'a Position, times: &ArrivalTimes) -> Search<'a> {
        let territory = Territory::new(position, times);
        let options = Options::new(position, times);
        Search {
            position,
            territory,
            options,
        }
    }

    /// Takes some candidates, the snuggest first, and leaves the best first.
    pub(super) fn rank(
        &mut self,
        candidates: &mut Vec<Candidate>,
        level: Level,
        rng: &mut ChaCha8Rng,
    ) {
        candidates[1..].sort_by_cached_key(|candidate| self.options.rank(&candidate.play.spots));
        candidates.truncate(level.weighed);
        let present = Future::default();
        let lines: Vec<_> = candidates
            .iter()
            .map(|it| (&present, &it.play.spots[..]))
            .collect();
        let grounds = self.territory.weigh(self.position.side, &lines);
        let idle = grounds[0];
        candidates
            .iter_mut()
            .zip(grounds)
            .for_each(|(candidate, ground)| candidate.ground = ground);
        candidates.sort_by_key(Candidate::rank);
        packing::keep_room(self.position, candidates);

        let steps = self.territory.steps();
        if candidates[0].ground - idle > URGENT * steps as Value
            && let Some(deals) = level.deals(steps)
        {
            candidates.truncate(level.candidates);
            self.knock_out(candidates, deals, level.rounds, rng);
        }
    }

    /// Drops the worse half again and again, and gives the others twice the deals each time.
    fn knock_out(
        &mut self,
        candidates: &mut Vec<Candidate>,
        mut deals: usize,
        rounds: usize,
        rng: &mut ChaCha8Rng,
    ) {
        let mut seen = 1;
        while candidates.len() > 1 {
            let totals = self.play_on(candidates, deals, rounds, rng);
            for (candidate, total) in candidates.iter_mut().zip(totals) {
                candidate.ground = (candidate.ground * seen + total) / (seen + deals as Value);
            }
            candidates.sort_by_key(Candidate::rank);
            candidates.truncate(candidates.len() / 2);
            seen += deals as Value;
            deals *= 2;
        }
    }

    /// Each candidate's ground after some more rounds, summed over the deals. All the candidates
    /// meet the same deals, so that luck does not come between them.
    fn play_on(
        &mut self,
        candidates: &[Candidate],
        deals: usize,
        rounds: usize,
        rng: &mut ChaCha8Rng,
    ) -> Vec<Value> {
        let side = self.position.side;
        let begin = |candidate: &Candidate| {
            let mut future = Future::default();
            future[side].clone_from(&candidate.play.spots);
            future
        };
        let mut futures = vec![candidates.iter().map(begin).collect(); deals];
        let mut grounds = Vec::new();
        for _ in 0..rounds {
            self.paths(!side, &mut futures, rng);
            grounds = self.paths(side, &mut futures, rng);
        }
        let total = |rank| grounds.iter().skip(rank).step_by(candidates.len()).sum();
        (0..candidates.len()).map(total).collect()
    }

    /// Draws the mover a piece in each deal, and lays it at its best in each of that deal's
    /// futures. Returns the mover's ground in every one.
    fn paths(
        &mut self,
        mover: Side,
        deals: &mut [Vec<Future>],
        rng: &mut ChaCha8Rng,
    ) -> Vec<Value> {
        let shapes = self.position.sample.draw(deals.len(), rng);
        let mut options = Vec::new();
        for (futures, shape) in deals.iter().zip(shapes) {
            let listed = self.options.list(mover, shape, futures);
            options.extend(listed.into_iter().map(|spots| (spots, shape.footprint())));
        }
        // With no option, the mover is taken to play elsewhere.
        let plays = options.iter().map(|(spots, footprint)| {
            spots
                .chunks(*footprint)
                .chain(spots.is_empty().then_some(&[][..]))
        });
        let lines: Vec<_> = (deals.iter().flatten().zip(plays.clone()))
            .flat_map(|(future, plays)| plays.map(move |play| (future, play)))
            .collect();
        let mut grounds = self.territory.weigh(mover, &lines).into_iter();

        let mut best = Vec::new();
        for (future, plays) in deals.iter_mut().flatten().zip(plays) {
            let weighed = plays.zip(&mut grounds);
            let (play, ground) = weighed
                .max_by_key(|&(_, ground)| ground)
                .expect("never empty");
            future[mover].extend_from_slice(play);
            best.push(ground);
        }
        best
    }
}
