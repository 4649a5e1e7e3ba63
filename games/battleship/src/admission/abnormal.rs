//! How an entry takes an opponent that misbehaves. The contest's jury grades this.

use std::io;

use joute_game::text::quote;
use joute_game::{Check, Exam, Exit, Fault, FaultKind, Seat, Sitting, Table};

use super::REFERENCE;
use crate::Cell;
use crate::wire::{YOUR_TURN, is_protest};

const SEAT: Seat = Seat::FIRST;

struct Probe {
    name: &'static str,
    sent: &'static str,
    /// Sent in a circle, this many times, unless the bot stops first.
    lines: (&'static [&'static str], usize),
}

const PROBES: [Probe; 5] = [
    Probe { name: "bad-coordinate", sent: "\"K3\", then \"B11\"", lines: (&["K3", "B11"], 1) },
    Probe { name: "nonsense", sent: "\"hello\"", lines: (&["hello"], 1) },
    Probe { name: "unasked-answer", sent: "\"hit\" before any shot", lines: (&["hit"], 1) },
    Probe {
        name: "impossible-answers",
        sent: "\"miss\" for every shot",
        lines: (&[YOUR_TURN, "miss"], Cell::COUNT),
    },
    Probe {
        name: "early-won",
        sent: "\"won\" for its first shot",
        lines: (&[YOUR_TURN, "won"], 1),
    },
];

enum Reaction {
    Protests(String),
    CarriesOn(String),
    Fails(Fault),
}

pub(super) fn checks(exam: &mut Exam) -> io::Result<Vec<Check>> {
    let mut checks = Vec::new();
    for probe in PROBES {
        let Sitting { found: (reaction, exit), record } =
            exam.sit(SEAT, REFERENCE, &mut |_, table| {
                Ok((provoke(&probe, table)?, table.close(SEAT)?))
            })?;
        let finding = match reaction {
            Reaction::Protests(reply) => Ok(format!("it protests: {reply}")),
            Reaction::CarriesOn(reply) => Ok(format!("it carries on, last with {reply}")),
            Reaction::Fails(_) if probe.lines.0.ends_with(&["won"]) && exit == Exit::Code(0) => {
                Ok("it takes the win, and exits".into())
            }
            Reaction::Fails(fault) => {
                let verb = if fault.kind == FaultKind::Timeout { "hangs" } else { "crashes" };
                Err(format!(
                    "it {verb}: {}. Reply \"cheater\" to what makes no sense",
                    record.with_stderr(&fault).detail
                ))
            }
        };
        let told = |detail| format!("sent {}; {detail}", probe.sent);
        checks.push(Check::advisory(probe.name, finding.map(told).map_err(told)));
    }

    let closed = exam.sit(SEAT, REFERENCE, &mut |_, table| {
        let _ = table.exchange(SEAT, format!("{YOUR_TURN}\n").as_bytes())?;
        table.close(SEAT)
    })?;
    let advice = "Stop when a read from stdin gives nothing";
    checks.push(Check::advisory(
        "input-closed",
        match closed.found {
            Exit::Code(0 | 1) => Ok("it exits when its input closes".into()),
            Exit::Dismissed => Err(format!("it hangs when its input closes. {advice}")),
            exit => Err(format!("it crashes when its input closes: it {exit}. {advice}")),
        },
    ));
    Ok(checks)
}

fn provoke(probe: &Probe, table: &mut dyn Table) -> io::Result<Reaction> {
    let mut last = String::new();
    for line in probe.lines.0.repeat(probe.lines.1) {
        match table.exchange(SEAT, format!("{line}\n").as_bytes())?.map(<[u8]>::trim_ascii) {
            Ok(reply) if is_protest(reply) => return Ok(Reaction::Protests(quote(reply))),
            Ok(reply) => last = quote(reply),
            Err(fault) => return Ok(Reaction::Fails(fault)),
        }
    }
    Ok(Reaction::CarriesOn(last))
}
