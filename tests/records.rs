//! What must hold for every game, whatever its bots say.

use joute_game::{Bot, BySide, Game, PerSeat, Record, Rules, Settings, Setup};
use joute_runner::MatchRunner;
use joute_sandbox::{Limits, Participant, Supervisor};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

type Variant = (&'static dyn Game, &'static [(&'static str, &'static str)]);

const VARIANTS: [Variant; 7] = [
    (&joute_battleship::Battleship, &[]),
    (&joute_battleship::Battleship, &[("audit", "forfeit")]),
    (
        &joute_filler::Filler,
        &[("map", "map00"), ("rules", "01edu")],
    ),
    (
        &joute_filler::Filler,
        &[("map", "map00"), ("rules", "wrap")],
    ),
    (
        &joute_filler::Filler,
        &[("map", "O..........\n...##......\n..........X\n")],
    ),
    (
        &joute_rps::RockPaperScissors,
        &[("rounds", "60"), ("payoff", "1,2,3,4,5,6,7,8,-9")],
    ),
    (
        &joute_dilemma::Dilemma,
        &[("rounds", "60"), ("noise", "0.2")],
    ),
];

const LINES: [&str; 22] = [
    "hit",
    "sunk",
    "won",
    "miss",
    "ok",
    "your turn",
    "A1",
    "cheater",
    "rock",
    "0 0",
    "-1 -1",
    "",
    "start payoff=0,0,0",
    "round rock paper 9223372036854775807 -1",
    "end",
    "$$$ exec p2 : []",
    "Plateau 1 3:",
    "Anfield 2 1:",
    "000 O.X",
    "Piece 1 2:",
    "**",
    "..",
];

fn rules(variant: usize) -> Box<dyn Rules> {
    let (game, settings) = VARIANTS[variant];
    let settings = settings
        .iter()
        .fold(Settings::default(), |all, (option, value)| {
            all.with(option, value)
        });
    game.configure(&settings).unwrap()
}

/// A line of some protocol, or any bytes at all.
fn line() -> impl Strategy<Value = Vec<u8>> {
    prop_oneof![4 => select(&LINES[..]).prop_map(Vec::from), 1 => any::<Vec<u8>>()]
}

/// Replies that take the place of a bot's own, by their number. `None` is silence.
type Slips = Vec<(usize, Option<Vec<u8>>)>;

fn slips() -> impl Strategy<Value = Slips> {
    prop::collection::vec((0..80_usize, prop::option::weighted(0.9, line())), 0..4)
}

fn unreliable(mut bot: Box<dyn Bot>, slips: Slips) -> Participant {
    let mut replies = 0;
    Participant::BuiltIn(Box::new(move |line: &[u8], reply: &mut Vec<u8>| {
        let mut own = Vec::new();
        bot.hear(line, &mut own);
        match slips
            .iter()
            .find(|(number, _)| *number == replies && !own.is_empty())
        {
            Some((_, Some(slip))) => reply.extend(slip.iter().chain(b"\n")),
            Some((_, None)) => {}
            None => reply.extend(&own),
        }
        replies += usize::from(!own.is_empty());
    }))
}

#[test]
fn a_released_record_with_a_fault_replays_to_its_own_outcome() {
    let record: Record = serde_json::from_str(include_str!("fixtures/format-1/rps.json")).unwrap();
    assert!(record.outcome.seats.iter().any(|seat| seat.fault.is_some()));
    let rules = joute_rps::RockPaperScissors
        .configure(&record.settings)
        .unwrap();
    assert_eq!(record.replay(&*rules).unwrap(), record.outcome);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_record_replays_to_its_own_outcome(
        variant in 0..VARIANTS.len(),
        seed: u64,
        slips in (slips(), slips()),
    ) {
        let rules = rules(variant);
        let setup = Setup::new(seed, BySide::new("a", "b"));
        let bots = BySide::from_fn(|side| rules.bot("random", setup.bot_seed(side)).unwrap());
        let participants = bots.zip(BySide::new(slips.0, slips.1)).map(|(bot, slips)| unreliable(bot, slips));
        let runner = MatchRunner { rules: &*rules, house: &joute_entry::House::default(), supervisor: &Supervisor::default(), limits: Limits::default() };
        let json = serde_json::to_string(&runner.referee(&setup, participants.into()).unwrap()).unwrap();

        let record: Record = serde_json::from_str(&json).unwrap();
        let recorded_rules = rules.game().configure(&record.settings).unwrap();
        prop_assert_eq!(&record.replay(&*recorded_rules).unwrap(), &record.outcome);

        let mut shown = PerSeat::default();
        record.observe(&*recorded_rules, &mut |frame| shown = frame.scores()).unwrap();
        // A fault in a matrix game pays for rounds that are never played.
        if !matches!(&*record.game, "rps" | "dilemma") || record.outcome.seats.iter().all(|seat| seat.fault.is_none()) {
            prop_assert_eq!(shown, record.outcome.seats.map(|seat| seat.score));
        }
    }

    #[test]
    fn a_built_in_says_only_whole_lines_whatever_it_hears(
        variant in 0..VARIANTS.len(),
        which: prop::sample::Index,
        lines in prop::collection::vec(line(), 0..60),
    ) {
        let rules = rules(variant);
        let mut bot = rules.bot(which.get(rules.game().built_ins()).name, 1).unwrap();
        for line in lines {
            let mut reply = Vec::new();
            bot.hear(&line, &mut reply);
            prop_assert!(reply.is_empty() || reply.ends_with(b"\n"));
        }
    }
}
