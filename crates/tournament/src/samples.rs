//! Small values for the tests of schedulers and the driver, which run no process.

use std::io;

use joute_game::{
    AdmissionTest, Bot, BySide, Check, Console, Conventions, End, FaultKind, Game, Observer,
    Outcome, PairTotals, PerSeat, Points, RankedBy, Record, Rules, Seat, SeatOutcome, SeatRecord,
    Settings, Setup, Side, Table, Transcript, Usage,
};

use crate::{Contest, Entrant, Format, Next, Pairing, Presentation, Scheduler, Share};

pub(crate) fn contest(names: &[&str], games_per_pair: u32) -> Contest {
    Contest {
        game: "sample".into(),
        folder: None,
        revision: Some(1),
        title: "Sample".into(),
        seed: 1,
        terms: Settings::default(),
        ranking: Settings::default(),
        seats: 2,
        games_per_pair,
        format: Format::RoundRobin,
        has_trials: false,
        budget: None,
        is_open: false,
        variants: Vec::new(),
        finalists: None,
        marks: Vec::new(),
        students: Vec::new(),
        admission: true,
        max_faults: Share::default(),
        presentation: Presentation::default(),
        entrants: names
            .iter()
            .map(|name| Entrant::unprepared(name, None))
            .collect(),
    }
}

pub(crate) fn field(entries: usize, seats: usize, games: u32) -> Contest {
    let names = Vec::from_iter((0..entries).map(|number| format!("bot{number}")));
    Contest {
        seats,
        ..contest(&Vec::from_iter(names.iter().map(String::as_str)), games)
    }
}

/// So many of its last entrants are the panel.
pub(crate) fn with_panel(mut contest: Contest, members: usize) -> Contest {
    for member in contest.entrants.iter_mut().rev().take(members) {
        member.is_on_panel = true;
    }
    contest
}

/// Each seat replies with the seed, so that matches with different seeds differ.
pub(crate) fn record(winner: Side, seed: u64) -> Record {
    let mut transcript = Transcript::default();
    transcript.push(format!("{seed}\n").as_bytes(), Default::default());
    let seat = SeatRecord {
        name: "sample".into(),
        command: "sample".into(),
        transcript,
        usage: Usage::default(),
        stderr: String::new(),
    };
    let scores = BySide::from_fn(|side| SeatOutcome::new(i64::from(side == winner), None, []));
    Record {
        format: Record::FORMAT,
        game: "sample".into(),
        revision: 1,
        referee: joute_game::RefereeLog::default(),
        settings: Settings::default(),
        seed,
        seats: BySide::new(seat.clone(), seat).into(),
        outcome: Outcome {
            ranks: None,
            end: End::Win(winner.into()),
            ending: "over".into(),
            seats: scores.into(),
        },
    }
}

/// The highest score wins.
pub(crate) fn group_record(scores: &PerSeat<i64>, seed: u64) -> Record {
    let mut record = record(Side::First, seed);
    record.seats = scores.map(|_| record.seats[Seat::FIRST].clone());
    record.outcome.end = End::by_score(scores);
    record.outcome.seats = scores.map(|&score| SeatOutcome::new(score, None, []));
    record
}

/// Rules that only rank. A test makes its matches' records itself.
pub(crate) struct GroupRules {
    pub seats: usize,
    pub ranking: RankedBy,
}

impl Rules for GroupRules {
    fn game(&self) -> &'static dyn Game {
        joute_registry::GAMES[0]
    }

    fn revision(&self) -> u32 {
        1
    }

    fn settings(&self) -> Settings {
        Settings::default()
    }

    fn seats(&self) -> usize {
        self.seats
    }

    fn conventions(&self) -> Conventions {
        let usual = self.game().configure(&Settings::default()).unwrap();
        Conventions {
            disqualifying: &FaultKind::ALL,
            ranking: self.ranking,
            ..usual.conventions()
        }
    }

    fn bot(&self, _: &str, _: u64) -> Option<Box<dyn Bot>> {
        None
    }

    fn human(&self, _: Seat, _: u64, _: Box<dyn Console>) -> Box<dyn Bot> {
        unreachable!("these rules play no match")
    }

    fn play(&self, _: &Setup, _: &mut dyn Table, _: &mut Observer) -> io::Result<Outcome> {
        unreachable!("these rules play no match")
    }

    fn admit(&self, _: &mut AdmissionTest) -> io::Result<Vec<Check>> {
        unreachable!("these rules play no match")
    }

    fn points(&self, pair: &PairTotals) -> BySide<Points> {
        match self.ranking {
            RankedBy::Wins => {
                (pair.wins).map(|wins| Points::halves((2 * wins + pair.draws).into()))
            }
            RankedBy::Score => pair.scores,
        }
    }
}

/// All that it gives before it needs a result.
pub(crate) fn drain(scheduler: &mut impl Scheduler) -> Vec<Pairing> {
    let next = || {
        if let Next::Play(pairing) = scheduler.next() {
            Some(pairing)
        } else {
            None
        }
    };
    std::iter::from_fn(next).collect()
}
