//! Shooting at every cell of an entry's grid, in a random order, until it says `won`.

use std::io;

use joute_game::text::quote;
use joute_game::{Fault, FaultKind, Finding, Seat, Table};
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
    pub lie: Option<String>,
    pub interruption: Option<Fault>,
}

impl Sweep {
    pub(super) fn fire(seed: u64, table: &mut dyn Table) -> io::Result<Sweep> {
        let mut shots: Vec<Cell> = Cells::ALL.iter().collect();
        shots.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        let (mut sweep, mut audit) = (Sweep::default(), Audit::default());
        for (number, shot) in (1..).zip(shots) {
            let answer = match table
                .exchange(Seat::SECOND, format!("{shot}\n").as_bytes())?
                .and_then(read_answer)
            {
                Ok(answer) => answer,
                Err(fault) => {
                    let sent = format!("\"{shot}\" as shot {number}");
                    return Ok(Sweep {
                        interruption: Some(fault.during(sent, "miss, hit, sunk or won")),
                        ..sweep
                    });
                }
            };
            sweep.answered = number;
            sweep.hits.extend((answer != Answer::Miss).then_some((shot, number)));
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
    pub(super) fn evidence(&self) -> String {
        let ships = Ship::all_in(self.hit_cells()).map(|ship| format!("[{}]", ship.cells));
        match ships.collect::<Vec<_>>().join(" ") {
            ships if ships.is_empty() => format!("it answered miss to all {} shots", self.answered),
            ships => format!(
                "its own answers show the ships {ships}, and it called {} of them sunk",
                self.sinkings
            ),
        }
    }

    fn hit_cells(&self) -> Cells {
        self.hits.iter().map(|&(cell, _)| cell).collect()
    }
}

fn read_answer(reply: &[u8]) -> Result<Answer, Fault> {
    let reply = reply.trim_ascii();
    Answer::parse(reply).ok_or_else(|| {
        let kind = if is_protest(reply) { FaultKind::Protest } else { FaultKind::Malformed };
        Fault::new(kind, format!("got {}", quote(reply)))
    })
}

/// Wherever a fixed fleet lies, shots in a random order hit it at random moments. A fleet that
/// dodges is hit late.
pub(super) fn fixed_fleet(sweeps: &[Sweep]) -> Finding {
    let whole: Vec<&Sweep> =
        sweeps.iter().filter(|sweep| sweep.lie.is_none() && sweep.interruption.is_none()).collect();
    if whole.is_empty() {
        return Ok("not measured, since no sweep was answered truly".into());
    }
    let (cells, ship_cells) = (Cell::COUNT as f64, Fleet::LENGTHS.iter().sum::<usize>() as f64);
    let hits = ship_cells * whole.len() as f64;
    let mean =
        whole.iter().flat_map(|sweep| &sweep.hits).map(|&(_, number)| number as f64).sum::<f64>()
            / hits;
    let lasted = whole.iter().map(|sweep| sweep.answered as f64).sum::<f64>() / whole.len() as f64;

    // For draws without replacement from the numbers 1 to 100.
    let expected = (cells + 1.0) / 2.0;
    let deviation = ((cells + 1.0) * (cells - ship_cells) / 12.0 / hits).sqrt();
    let usual = ship_cells * (cells + 1.0) / (ship_cells + 1.0);
    let figures = format!(
        "under random fire its mean hit came at shot {mean:.1} and it lasted {lasted:.1} shots; \
         any fixed fleet gives {expected:.1} ± {deviation:.1}, and {usual:.1}"
    );
    if mean > expected + SUSPICIOUS * deviation {
        Err(format!("its fleet is probably moving: {figures}"))
    } else {
        Ok(figures)
    }
}
