//! How an entry takes an opponent that misbehaves. The contest's jury grades this.

use std::io;

use joute_game::text::quote;
use joute_game::{
    AdmissionTest, Check, Exit, Fault, FaultKind, Message, Seat, Table, TestRun, message,
};

use super::REFERENCE;
use crate::Cell;
use crate::wire::{YOUR_TURN, is_protest};

const SEAT: Seat = Seat::FIRST;

struct Probe {
    name: &'static str,
    sent: Message,
    /// Sent in a circle, this many times, unless the bot stops first.
    lines: (&'static [&'static str], usize),
}

const PROBES: [Probe; 5] = [
    Probe {
        name: "bad-coordinate",
        sent: message!("battleship-sent-bad-coordinates"),
        lines: (&["K3", "B11"], 1),
    },
    Probe {
        name: "nonsense",
        sent: message!("battleship-sent-nonsense"),
        lines: (&["hello"], 1),
    },
    Probe {
        name: "unasked-answer",
        sent: message!("battleship-sent-unasked-answer"),
        lines: (&["hit"], 1),
    },
    Probe {
        name: "impossible-answers",
        sent: message!("battleship-sent-only-misses"),
        lines: (&[YOUR_TURN, "miss"], Cell::COUNT),
    },
    Probe {
        name: "early-won",
        sent: message!("battleship-sent-early-won"),
        lines: (&[YOUR_TURN, "won"], 1),
    },
];

enum Reaction {
    Protests(String),
    CarriesOn(String),
    Fails(Fault),
}

pub(super) fn checks(test: &mut AdmissionTest) -> io::Result<Vec<Check>> {
    let mut checks = Vec::new();
    for probe in PROBES {
        let TestRun {
            found: (reaction, exit),
            record,
        } = test.run(SEAT, REFERENCE, &mut |_, table| {
            Ok((provoke(&probe, table)?, table.close(SEAT)?))
        })?;
        let finding = match reaction {
            Reaction::Protests(reply) => Ok(message!("battleship-protests", reply)),
            Reaction::CarriesOn(reply) => Ok(message!("battleship-carries-on", reply)),
            Reaction::Fails(_) if probe.lines.0.ends_with(&["won"]) && exit == Exit::Code(0) => {
                Ok(message!("battleship-takes-the-win"))
            }
            Reaction::Fails(fault) => {
                let detail = record.with_stderr(&fault).detail;
                let reaction = match fault.kind {
                    FaultKind::Timeout => message!("battleship-hung", detail),
                    _ => message!("battleship-crashed", detail),
                };
                Err(reaction.then(message!("battleship-protest-advice")))
            }
        };
        let told = |reaction: Message| message!("battleship-probe", sent = &probe.sent, reaction);
        checks.push(Check::advisory(probe.name, finding.map(told).map_err(told)));
    }

    let closed = test.run(SEAT, REFERENCE, &mut |_, table| {
        let _ = table.exchange(SEAT, format!("{YOUR_TURN}\n").as_bytes())?;
        table.close(SEAT)
    })?;
    let finding = match closed.found {
        Exit::Code(0 | 1) => Ok(message!("battleship-closed-exits")),
        Exit::Dismissed => Err(message!("battleship-closed-hangs")),
        exit => Err(message!("battleship-closed-crashes", exit)),
    };
    checks.push(Check::advisory("input-closed", finding));
    Ok(checks)
}

fn provoke(probe: &Probe, table: &mut dyn Table) -> io::Result<Reaction> {
    let mut last = String::new();
    for line in probe.lines.0.repeat(probe.lines.1) {
        match table
            .exchange(SEAT, format!("{line}\n").as_bytes())?
            .map(<[u8]>::trim_ascii)
        {
            Ok(reply) if is_protest(reply) => return Ok(Reaction::Protests(quote(reply))),
            Ok(reply) => last = quote(reply),
            Err(fault) => return Ok(Reaction::Fails(fault)),
        }
    }
    Ok(Reaction::CarriesOn(last))
}
