use joute_dilemma::Dilemma;
use joute_game::{
    BySide, Game, LocalTable, ObservedTable, Outcome, Settings, Setup, Side, Traffic,
};

pub(crate) struct Match {
    pub outcome: Outcome,
    pub heard: BySide<String>,
    /// Each reply, as `o` for friend or `X` for foe.
    pub said: BySide<String>,
}

/// Between two built-ins. `settings` has words of the form `option=value`.
pub(crate) fn play(settings: &str, first: &str, second: &str, seed: u64) -> Match {
    let pairs = settings
        .split_whitespace()
        .map(|it| it.split_once('=').unwrap());
    let rules = Dilemma.configure(&Settings::from_iter(pairs)).unwrap();
    let names = BySide::new(first, second);
    let mut bots = LocalTable::new(names.map(|name| rules.bot(name, 0).unwrap()));
    let mut heard = BySide::<String>::default();
    let mut said = BySide::<String>::default();
    let mut table = ObservedTable::new(&mut bots, |seat, traffic| match traffic {
        Traffic::Sent(lines) => heard[Side::of(seat)] += str::from_utf8(lines).unwrap(),
        Traffic::Replied(b"friend\n") => said[Side::of(seat)].push('o'),
        Traffic::Replied(b"foe\n") => said[Side::of(seat)].push('X'),
        _ => {}
    });
    let outcome = rules.referee(&Setup::new(seed, names), &mut table).unwrap();
    Match {
        outcome,
        heard,
        said,
    }
}

impl Match {
    pub(crate) fn scores(&self) -> [i64; 2] {
        Side::BOTH.map(|side| self.outcome.seats[side].score.as_f64() as i64)
    }
}
