//! Small values for the tests of schedulers and the driver, which run no process.

use joute_game::{
    BySide, End, Outcome, Record, SeatOutcome, SeatRecord, Settings, Side, Transcript, Usage,
};

use crate::{Contest, Entrant, Next, Pairing, Presentation, Scheduler, Share};

pub(crate) fn contest(names: &[&str], games_per_pair: u32) -> Contest {
    Contest {
        game: "sample".into(),
        revision: Some(1),
        title: "Sample".into(),
        seed: 1,
        terms: Settings::default(),
        ranking: Settings::default(),
        games_per_pair,
        gauntlet: false,
        admission: true,
        max_faults: Share::default(),
        presentation: Presentation::default(),
        entrants: names
            .iter()
            .map(|name| Entrant::unprepared(name, None))
            .collect(),
    }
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
