use std::io;

use joute_battleship::{Answer, Audit, Battleship, Cell};
use joute_game::{
    AdmissionTest, Bot, BySide, Check, Game, LocalTable, Rules, Script, Seat, SeatRecord, Settings,
    Setup, Side, TestRunner,
};
use joute_game::{Transcript, Usage};

/// Seats an honest bot that a wrapper has got at.
struct InProcess {
    rules: Box<dyn Rules>,
    wrap: fn(Box<dyn Bot>) -> Box<dyn Bot>,
    seed: u64,
}

impl TestRunner for InProcess {
    fn run(
        &mut self,
        seat: Seat,
        opponent: &str,
        script: &mut Script<()>,
    ) -> io::Result<SeatRecord> {
        let side = Side::of(seat);
        self.seed += 1;
        let setup = Setup::new(self.seed, BySide::new("a", "b"));
        let bot = |name, seat| self.rules.bot(name, setup.bot_seed(seat)).unwrap();
        let bots = BySide::from_fn(|seat| {
            if seat == side {
                (self.wrap)(bot("hunter", seat))
            } else {
                bot(opponent, seat)
            }
        });
        script(&setup, &mut LocalTable::new(bots))?;
        let mut transcript = Transcript::default();
        transcript.push(b"it has started\n", Default::default());
        let [name, command, stderr] = Default::default();
        Ok(SeatRecord {
            name,
            command,
            transcript,
            usage: Usage::default(),
            stderr,
        })
    }
}

fn failures(seed: u64, wrap: fn(Box<dyn Bot>) -> Box<dyn Bot>) -> Vec<Check> {
    let rules = || Battleship.configure(&Settings::default()).unwrap();
    let checks = rules()
        .admit(&mut AdmissionTest::new(&mut InProcess {
            rules: rules(),
            wrap,
            seed,
        }))
        .unwrap();
    checks.into_iter().filter(|check| !check.passed).collect()
}

#[test]
fn a_fixed_fleet_is_not_flagged() {
    for seed in 0..100 {
        assert_eq!(failures(100 * seed, |honest| honest), []);
    }
}

#[test]
fn a_fleet_that_dodges_is_flagged_but_admitted() {
    let failures = failures(0, |mut honest| {
        let mut audit = Audit::default();
        Box::new(
            move |line: &[u8], reply: &mut Vec<u8>| match Cell::parse(line) {
                Some(shot) => {
                    let kindest = Answer::ALL
                        .into_iter()
                        .find(|&answer| audit.hear(shot, answer).is_ok());
                    reply.extend(format!("{}\n", kindest.unwrap()).bytes());
                }
                None => honest.hear(line, reply),
            },
        )
    });
    let [
        Check {
            name,
            required: false,
            detail,
            ..
        },
    ] = &failures[..]
    else {
        panic!("{failures:?}")
    };
    assert!(
        name == "fixed-fleet"
            && detail.to_string().contains("probably moving")
            && detail.to_string().contains("50.5 ± 2.0")
    );
}

#[test]
fn a_bot_that_insists_on_turns_is_admitted() {
    let failures = failures(0, |mut honest| {
        let mut was_shot_at = false;
        Box::new(move |line: &[u8], reply: &mut Vec<u8>| {
            let is_shot = Cell::parse(line).is_some();
            if is_shot && was_shot_at {
                reply.extend(b"cheater: my turn\n")
            } else {
                honest.hear(line, reply)
            }
            was_shot_at = is_shot;
        })
    });
    assert!(
        !failures.is_empty() && !failures.iter().any(Check::refuses),
        "{failures:?}"
    );
}
