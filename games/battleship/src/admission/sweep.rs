//! Shooting at every cell of an entry's grid, in a random order, until it says `won`.

use std::io;

use joute_game::{Fault, FaultKind, Finding, Message, Seat, Table, message};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use crate::wire::is_protest;
use crate::{Answer, Audit, Cell, Cells, Fleet, Ship};

/// How far past the mean, in standard deviations, a fixed fleet lands once in 30,000 admissions.
const SUSPICIOUS: f64 = 4.0;

#[derive(Default)]
pub(super) struct Sweep {
    pub answered: usize,
    /// The cells that it admitted to, each with the number of that shot.
    pub hits: Vec<(Cell, usize)>,
    pub sinkings: usize,
    pub lie: Option<Message>,
    pub interruption: Option<Fault>,
}

impl Sweep {
    pub(super) fn fire(seed: u64, table: &mut dyn Table) -> io::Result<Sweep> {
        let mut shots: Vec<Cell> = Cells::ALL.iter().collect();
        shots.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        let mut sweep = Sweep::default();
        let mut audit = Audit::default();
        for (number, shot) in (1..).zip(shots) {
            let answer = match table
                .exchange(Seat::SECOND, format!("{shot}\n").as_bytes())?
                .and_then(read_answer)
            {
                Ok(answer) => answer,
                Err(fault) => {
                    let sent = message!("battleship-sent-shot", shot = shot.to_string(), number);
                    let fault = fault.during(sent, message!("battleship-expected-answer"));
                    return Ok(Sweep {
                        interruption: Some(fault),
                        ..sweep
                    });
                }
            };
            sweep.answered = number;
            sweep
                .hits
                .extend((answer != Answer::Miss).then_some((shot, number)));
            sweep.sinkings += usize::from(matches!(answer, Answer::Sunk | Answer::Won));
            if sweep.lie.is_none() {
                let reason = audit.hear(shot, answer).err();
                sweep.lie = reason.map(|reason| reason.accusation(shot, number, answer));
            }
            if answer == Answer::Won {
                break;
            }
        }
        Ok(sweep)
    }

    pub(super) fn stopped_for_want_of_turns(&self) -> bool {
        self.interruption.is_some() && self.answered <= 1
    }

    pub(super) fn has_legal_fleet(&self) -> bool {
        Fleet::new(self.hit_cells()).is_some()
    }

    /// What its answers add up to, for a person to check.
    pub(super) fn evidence(&self) -> Message {
        let ships = Ship::all_in(self.hit_cells()).map(|ship| format!("[{}]", ship.cells));
        match ships.collect::<Vec<_>>().join(" ") {
            ships if ships.is_empty() => message!("battleship-all-misses", shots = self.answered),
            ships => message!("battleship-ships-shown", ships, sunk = self.sinkings),
        }
    }

    fn hit_cells(&self) -> Cells {
        self.hits.iter().map(|&(cell, _)| cell).collect()
    }
}

fn read_answer(reply: &[u8]) -> Result<Answer, Fault> {
    let reply = reply.trim_ascii();
    Answer::parse(reply).ok_or_else(|| {
        let kind = if is_protest(reply) {
            FaultKind::Protest
        } else {
            FaultKind::Malformed
        };
        Fault {
            kind,
            ..Fault::malformed(reply)
        }
    })
}

/// Wherever a fixed fleet lies, shots in a random order hit it at random moments. A fleet that
/// dodges is hit late.
pub(super) fn fixed_fleet(sweeps: &[Sweep]) -> Finding {
    let whole: Vec<&Sweep> = sweeps
        .iter()
        .filter(|sweep| sweep.lie.is_none() && sweep.interruption.is_none())
        .collect();
    if whole.is_empty() {
        return Ok(message!("battleship-fixed-fleet-unmeasured"));
    }
    let cells = Cell::COUNT as f64;
    let ship_cells = Fleet::LENGTHS.iter().sum::<usize>() as f64;
    let hits = ship_cells * whole.len() as f64;
    let mean = whole
        .iter()
        .flat_map(|sweep| &sweep.hits)
        .map(|&(_, number)| number as f64)
        .sum::<f64>()
        / hits;
    let lasted = whole.iter().map(|sweep| sweep.answered as f64).sum::<f64>() / whole.len() as f64;

    // For draws without replacement from the numbers 1 to 100.
    let expected = (cells + 1.0) / 2.0;
    let deviation = ((cells + 1.0) * (cells - ship_cells) / 12.0 / hits).sqrt();
    let usual = ship_cells * (cells + 1.0) / (ship_cells + 1.0);
    let tenths = |figure: f64| format!("{figure:.1}");
    let figures = message!(
        "battleship-fixed-fleet-figures",
        mean = tenths(mean),
        lasted = tenths(lasted),
        expected = tenths(expected),
        deviation = tenths(deviation),
        usual = tenths(usual)
    );
    if mean > expected + SUSPICIOUS * deviation {
        Err(message!("battleship-fixed-fleet-failed", figures))
    } else {
        Ok(figures)
    }
}
