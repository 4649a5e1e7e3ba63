//! The games' parsers, in this process.

use std::time::Duration;

use joute_game::{
    BySide, Fault, FaultKind, Game, LocalTable, Message, ObservedTable, Observer, PerSeat,
    Playback, Record, RefereeLog, Room, Rules, Settings, Setup, Side, Traffic, Transcript,
};

use super::{cycled, fuzz, mutation};
use crate::format_1::{RECORDS, fixture};

const GAMES: [&dyn Game; 4] = [
    &joute_battleship::Battleship,
    &joute_filler::Filler,
    &joute_rps::RockPaperScissors,
    &joute_dilemma::Dilemma,
];
const MAPS: [(&str, &str); 3] = [
    ("strict", "O.......\n...##...\n........\n.......X\n"),
    ("wrap", "......\n.O....\n......\n....X.\n......\n"),
    (
        "01edu",
        "........\n.@......\n........\n........\n......$.\n........\n",
    ),
];

/// A sound match, by all that its first seat heard and all that both said.
pub(super) struct Sample {
    pub rules: Box<dyn Rules>,
    pub heard: Vec<u8>,
    said: BySide<Vec<u8>>,
}

fn setup() -> Setup {
    Setup::new(1, BySide::new("a", "b"))
}

fn on_map(rules: &str, map: &str) -> Settings {
    Settings::default().with("rules", rules).with("map", map)
}

fn random_bots(rules: &dyn Rules) -> LocalTable {
    LocalTable::new(BySide::from_fn(|side| {
        rules.bot("random", setup().bot_seed(side)).unwrap()
    }))
}

pub(super) fn samples() -> Vec<Sample> {
    let [battleship, filler, rps, dilemma] = GAMES;
    let others = [
        (battleship, Settings::default()),
        (battleship, Settings::default().with("audit", "forfeit")),
        (rps, Settings::default().with("rounds", "12")),
        (
            dilemma,
            Settings::from_iter([("rounds", "12"), ("noise", "0.2")]),
        ),
    ];
    let variants = MAPS
        .map(|(rules, map)| (filler, on_map(rules, map)))
        .into_iter()
        .chain(others);
    let sample = |(game, settings): (&dyn Game, Settings)| {
        let rules = game.configure(&settings).unwrap();
        let mut heard = Vec::new();
        let mut said = BySide::<Vec<u8>>::default();
        let mut bots = random_bots(&*rules);
        let mut table = ObservedTable::new(&mut bots, |side, traffic| match traffic {
            Traffic::Sent(lines) if side == Side::First.seat() => heard.extend(lines),
            Traffic::Replied(line) => said[Side::of(side)].extend(line),
            _ => {}
        });
        rules.referee(&setup(), &mut table).unwrap();
        Sample { rules, heard, said }
    };
    variants.map(sample).collect()
}

/// Asks of each frame what the viewers do.
fn viewer() -> Box<Observer<'static>> {
    let mut frames = 0;
    Box::new(move |frame| {
        let names = &PerSeat::from(["a", "b"]);
        let _ = (
            frame.scores(),
            frame.caption(names),
            frame.proven_at_fault(),
            frame.change(),
        );
        if frames % 16 == 0 {
            frame.picture(names, Room::PAPER);
        }
        frames += 1;
    })
}

#[test]
fn any_replies_lead_to_an_outcome() {
    let samples = samples();
    let side = |case| *cycled(&Side::BOTH, case / samples.len() as u64);
    let damaged =
        |case, rng: &mut _| mutation::bytes(&cycled(&samples, case).said[side(case)], rng);
    fuzz(1200, damaged, |case, replies| {
        let Sample { rules, said, .. } = cycled(&samples, case);
        let transcripts = BySide::from_fn(|seat| {
            let mut transcript = Transcript::default();
            transcript.push(
                if seat == side(case) {
                    replies
                } else {
                    &said[seat]
                },
                Duration::ZERO,
            );
            transcript.fail(Fault::new(
                FaultKind::Timeout,
                Message::plain("it said nothing"),
            ));
            transcript
        });
        let referee = RefereeLog::default();
        let table = || Playback::new(transcripts.iter().collect(), &referee);
        let outcome = rules.play(&setup(), &mut table(), &mut *viewer()).unwrap();
        assert_eq!(rules.referee(&setup(), &mut table()).unwrap(), outcome);
        outcome.seats[side(case)].fault.is_none()
    });
}

#[test]
fn a_map_is_refused_or_can_be_played_and_stored() {
    let damaged = |case, rng: &mut _| mutation::bytes(cycled(&MAPS, case).1.as_bytes(), rng);
    fuzz(3000, damaged, |case, map| {
        let settings = on_map(cycled(&MAPS, case).0, &String::from_utf8_lossy(map));
        let Ok(rules) = joute_filler::Filler.configure(&settings) else {
            return false;
        };
        assert_eq!(
            rules
                .game()
                .configure(&rules.settings())
                .unwrap()
                .settings(),
            rules.settings()
        );
        let outcome = rules
            .play(&setup(), &mut random_bots(&*rules), &mut *viewer())
            .unwrap();
        assert!(
            outcome.seats.iter().all(|seat| seat.fault.is_none()),
            "{outcome:?}"
        );
        true
    });
}

#[test]
fn a_record_is_refused_or_can_be_shown() {
    let records = RECORDS.map(fixture);
    let damaged = |case, rng: &mut _| mutation::json(cycled::<Vec<u8>>(&records, case), rng);
    fuzz(1500, damaged, |_, json| {
        let Ok(record) = serde_json::from_slice::<Record>(json) else {
            return false;
        };
        let again: Record = serde_json::from_slice(&serde_json::to_vec(&record).unwrap()).unwrap();
        assert_eq!(again, record);
        let game = GAMES.iter().find(|game| game.name() == record.game);
        let rules = game.and_then(|game| game.configure(&record.settings).ok());
        rules.is_some_and(|rules| record.observe(&*rules, &mut *viewer()).is_ok())
    });
}

#[test]
fn a_built_in_says_only_whole_lines_to_a_referee_that_slips() {
    let samples = samples();
    let damaged = |case, rng: &mut _| mutation::bytes(&cycled(&samples, case).heard, rng);
    fuzz(240, damaged, |case, heard| {
        let rules = &cycled(&samples, case).rules;
        let name = cycled(rules.game().built_ins(), case / samples.len() as u64).name;
        let mut bot = rules.bot(name, case).unwrap();
        let mut said = Vec::new();
        for line in heard.split(|&byte| byte == b'\n') {
            bot.hear(line, &mut said);
            assert!(said.is_empty() || said.ends_with(b"\n"), "@{name}");
        }
        !said.is_empty()
    });
}
