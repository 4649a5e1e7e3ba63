use joute_game::{Bot, Game, Settings};
use joute_matrix::Move;
use joute_rps::Throw::{Paper, Rock, Scissors};
use joute_rps::{Payoff, RockPaperScissors, Round, Throw};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

const ZERO_SUM: &str = "1,0,-1";
/// Rock beating scissors counts double, so the equilibrium plays paper half of the time.
const LOPSIDED: &str = "0,-1,2,1,0,-1,-2,1,0";

/// A built-in bot in a match, with the throw that it has ready.
struct Seat {
    bot: Box<dyn Bot>,
    payoff: Payoff,
    ready: Throw,
}

impl Seat {
    fn new(name: &str, payoff: &str, seed: u64) -> Seat {
        let bot = RockPaperScissors
            .configure(&Settings::default())
            .unwrap()
            .bot(name, 0)
            .unwrap();
        let mut seat = Seat {
            bot,
            payoff: payoff.parse().unwrap(),
            ready: Rock,
        };
        seat.hear(&format!("start seed={seed} payoff={payoff}"));
        seat
    }

    fn hear(&mut self, line: &str) {
        let mut reply = Vec::new();
        self.bot.hear(line.as_bytes(), &mut reply);
        self.ready = Throw::parse(reply.trim_ascii()).unwrap();
    }

    fn tell(&mut self, mine: Throw, theirs: Throw) -> Round {
        let round = Round::new(mine, theirs, &self.payoff);
        self.hear(&format!(
            "round {mine} {theirs} {} {}",
            round.my_gain, round.their_gain
        ));
        round
    }

    /// The opponent sees the rounds so far, from this seat.
    fn play(&mut self, count: usize, mut opponent: impl FnMut(&[Round]) -> Throw) -> Vec<Round> {
        let mut rounds = Vec::new();
        for _ in 0..count {
            rounds.push(self.tell(self.ready, opponent(&rounds)));
        }
        rounds
    }

    /// The opponent cheats: it sees the throw that is ready.
    fn play_seer(&mut self, count: usize) -> Vec<Round> {
        (0..count)
            .map(|_| self.tell(self.ready, self.ready.counter()))
            .collect()
    }
}

fn champion(payoff: &str) -> Seat {
    Seat::new("champion", payoff, 1)
}

fn mean_gain(rounds: &[Round]) -> f64 {
    rounds.iter().map(|round| round.my_gain).sum::<i32>() as f64 / rounds.len() as f64
}

fn share(rounds: &[Round], throw: Throw) -> f64 {
    rounds.iter().filter(|round| round.mine == throw).count() as f64 / rounds.len() as f64
}

fn any_of(throws: &'static [Throw]) -> impl FnMut(&[Round]) -> Throw {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    move |_| throws[rng.random_range(0..throws.len())]
}

/// Opens with rock, then plays whatever is called for by the last round.
fn reacting(to: fn(&Round) -> Throw) -> impl FnMut(&[Round]) -> Throw {
    move |rounds| rounds.last().map_or(Rock, to)
}

#[test]
fn simple_habits_are_learnt_within_a_short_match() {
    let cycle = [Rock, Rock, Paper, Scissors, Paper, Rock, Scissors];
    let stay_on_a_win = |last: &Round| match last.their_gain {
        1 => last.theirs,
        _ => last.theirs.counter(),
    };
    for (habit, rounds) in [
        ("constant", champion(ZERO_SUM).play(101, |_| Scissors)),
        (
            "cycle",
            champion(ZERO_SUM).play(101, |rounds| cycle[rounds.len() % cycle.len()]),
        ),
        (
            "counter",
            champion(ZERO_SUM).play(101, reacting(|last| last.mine.counter())),
        ),
        (
            "stay on a win",
            champion(ZERO_SUM).play(101, reacting(stay_on_a_win)),
        ),
    ] {
        assert!(mean_gain(&rounds) > 0.8, "{habit}: {}", mean_gain(&rounds));
    }
}

#[test]
fn the_counting_bots_are_beaten() {
    for name in ["frequency", "markov"] {
        let mut other = Seat::new(name, ZERO_SUM, 2);
        let rounds = champion(ZERO_SUM).play(1000, |rounds| {
            if let Some(last) = rounds.last() {
                other.tell(last.theirs, last.mine);
            }
            other.ready
        });
        assert!(mean_gain(&rounds) > 0.3, "{name}: {}", mean_gain(&rounds));
    }
}

#[test]
fn the_reply_to_the_same_odds_depends_on_the_payoff() {
    // Paper never loses to these throws, but scissors wins more often.
    let opponent = || any_of(&[Rock, Rock, Paper, Paper, Paper]);
    for (payoff, best) in [("5,4,0", Paper), ("5,0,0", Scissors), ("0,0,5", Rock)] {
        let rounds = champion(payoff).play(1000, opponent());
        assert!(
            share(&rounds, best) > 0.7,
            "{payoff}: {}",
            share(&rounds, best)
        );
    }
}

#[test]
fn an_opponent_that_runs_a_copy_of_it_gains_little() {
    for payoff in [ZERO_SUM, LOPSIDED] {
        let mut copy = Seat::new("champion", payoff, 2);
        let rounds = champion(payoff).play(3000, |rounds| {
            if let Some(last) = rounds.last() {
                copy.tell(last.mine, last.theirs);
            }
            copy.ready.counter()
        });
        assert!(
            mean_gain(&rounds) > -0.06,
            "{payoff}: {}",
            mean_gain(&rounds)
        );
    }
}

#[test]
fn it_comes_back_when_the_opponent_weakens() {
    let mut champion = champion(ZERO_SUM);
    champion.play_seer(2000);
    let rounds = champion.play(200, reacting(|last| last.theirs.counter()));
    assert!(
        mean_gain(&rounds[100..]) > 0.95,
        "{}",
        mean_gain(&rounds[100..])
    );
}

#[test]
fn it_still_learns_after_a_long_match() {
    for payoff in ["1000000,0,-1000000", "5,1,0"] {
        let mut champion = champion(payoff);
        champion.play(10_000, |_| Rock);
        let rounds = champion.play(200, reacting(|last| last.mine.counter()));
        assert!(
            rounds[100..]
                .iter()
                .all(|round| round.mine == round.theirs.counter()),
            "{payoff}"
        );
    }
}

#[test]
fn a_habit_that_follows_noise_is_exploited_for_good() {
    let mut champion = champion(ZERO_SUM);
    champion.play(2000, any_of(&Throw::ALL));
    let rounds = champion.play(1000, reacting(|last| last.theirs.counter()));
    assert!(mean_gain(&rounds) > 0.95, "{}", mean_gain(&rounds));
}

/// When this fails after a deliberate change, raise the champion's `revision`.
#[test]
fn a_seed_gives_the_same_throws_on_any_machine() {
    let rounds = champion("5,1,0").play(2000, any_of(&Throw::ALL));
    let initials: String = rounds[1960..]
        .iter()
        .map(|round| &round.mine.word()[..1])
        .collect();
    assert_eq!(initials, "rpprsrrpsrsrrsrrrrrsrrsrrsrrsrrsrrsrrsrr");
}
