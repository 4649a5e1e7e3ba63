//! A made-up opponent that keeps changing its habit. Real ones seldom do, and a network that has
//! never seen a change clings to experts whose time has passed.

use joute_game::Bot;
use joute_matrix::Move;
use joute_rps::Throw;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::opponent::Throws;

pub(crate) fn play(mut champion: Box<dyn Bot>, rounds: usize, seed: u64) -> Throws {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut throws = Throws::new();
    let mut line = format!("start payoff=1,0,-1 seed={}", rng.random::<u64>());
    while throws.len() < rounds {
        let habit = Habit::any(&mut rng);
        let longest = [30, 100, 300, 1500][rng.random_range(0..4)];
        for _ in 0..rng
            .random_range(longest / 3..longest)
            .min(rounds - throws.len())
        {
            let mut reply = Vec::new();
            champion.hear(line.as_bytes(), &mut reply);
            let mine = Throw::parse(reply.trim_ascii()).expect("the champion replies with a throw");
            let theirs = habit.throw(&throws, &mut rng);
            throws.push((mine, theirs));
            let margin = i8::from(mine == theirs.counter()) - i8::from(theirs == mine.counter());
            line = format!("round {mine} {theirs} {margin} {}", -margin);
        }
    }
    throws
}

struct Habit {
    cue: Cue,
    /// How far the cue's throw is turned, round after round.
    turns: Vec<usize>,
    /// The odds of any throw in its place.
    noise: f64,
}

enum Cue {
    None,
    OwnLast,
    ChampionsThrow { age: usize },
    ChampionsFavourite { window: usize },
    LastRound([[usize; 3]; 3]),
}

impl Habit {
    fn any(rng: &mut ChaCha8Rng) -> Habit {
        let cue = match rng.random_range(0..6) {
            0 | 1 => Cue::None,
            2 => Cue::OwnLast,
            3 => Cue::ChampionsThrow {
                age: rng.random_range(0..3),
            },
            4 => Cue::ChampionsFavourite {
                window: rng.random_range(3..40),
            },
            _ => Cue::LastRound([(); 3].map(|()| [(); 3].map(|()| rng.random_range(0..3)))),
        };
        let period = match cue {
            Cue::None => rng.random_range(1..=12),
            _ => [1, 1, 1, 2, 3][rng.random_range(0..5)],
        };
        let turns = (0..period).map(|_| rng.random_range(0..3)).collect();
        Habit {
            cue,
            turns,
            noise: [0.0, 0.0, 0.0, 0.1, 0.5, 1.0][rng.random_range(0..6)],
        }
    }

    fn throw(&self, throws: &Throws, rng: &mut ChaCha8Rng) -> Throw {
        if rng.random_bool(self.noise) {
            return Throw::ALL[rng.random_range(0..3)];
        }
        let cue = self.cue.read(throws).unwrap_or(0);
        Throw::ALL[(cue + self.turns[throws.len() % self.turns.len()]) % 3]
    }
}

impl Cue {
    fn read(&self, throws: &Throws) -> Option<usize> {
        let mut past = throws
            .iter()
            .rev()
            .map(|&(mine, theirs)| (mine as usize, theirs as usize));
        match *self {
            Cue::None => None,
            Cue::OwnLast => past.next().map(|(_, own)| own),
            Cue::ChampionsThrow { age } => past.nth(age).map(|(champions, _)| champions),
            Cue::ChampionsFavourite { window } => (0..3).max_by_key(|&throw| {
                past.clone()
                    .take(window)
                    .filter(|&(champions, _)| champions == throw)
                    .count()
            }),
            Cue::LastRound(table) => past.next().map(|(champions, own)| table[champions][own]),
        }
    }
}
