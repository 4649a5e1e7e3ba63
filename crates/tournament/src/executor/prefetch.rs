//! How many matches a machine holds beyond those that it is playing.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

const MEMORY: Duration = Duration::from_millis(200);
const MOST_SPARE: usize = 1000;

/// Half as many as it has lately finished: hundreds of quick matches share one wake-up or one round trip, and no
/// slow one waits here while another machine is idle.
#[derive(Default)]
pub(super) struct Prefetch {
    lately: VecDeque<(Instant, usize)>,
}

impl Prefetch {
    pub(super) fn record(&mut self, now: Instant, played: usize) {
        self.lately.retain(|&(then, _)| now - then < MEMORY);
        self.lately.push_back((now, played));
    }

    pub(super) fn spare(&self) -> usize {
        (self.lately.iter().map(|(_, played)| played).sum::<usize>() / 2).min(MOST_SPARE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_follows_the_cost_of_the_matches() {
        let mut prefetch = Prefetch::default();
        let start = Instant::now();
        for (millis, played, spare) in [
            (0, 1, 0),
            (10, 99, 50),
            (100, 5000, MOST_SPARE),
            (400, 0, 0),
            (6000, 1, 0),
        ] {
            prefetch.record(start + Duration::from_millis(millis), played);
            assert_eq!(prefetch.spare(), spare, "at {millis} ms");
        }
    }
}
