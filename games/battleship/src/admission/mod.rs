//! What an entry must show before it plays: a legal fleet, true answers and no false protest.

mod abnormal;
mod sweep;

use std::io;

use joute_game::{
    AdmissionTest, Check, FaultKind, Finding, Message, Rules, Seat, TestMatch, message,
};

use sweep::Sweep;

/// Honest, and strong enough that an entry often finds itself losing.
const REFERENCE: &str = "density";

/// One real entry has a legal fleet in one game of four, so a single sweep would often pass it.
const SWEEPS: usize = 10;

pub(crate) fn admit(rules: &dyn Rules, test: &mut AdmissionTest) -> io::Result<Vec<Check>> {
    let mut matches = test.play_each_seat(rules, REFERENCE)?;
    let basic_checks = TestMatch::basic_checks(&matches);
    if basic_checks.iter().any(Check::refuses) {
        return Ok(basic_checks);
    }
    let mut sweeps = Vec::new();
    while sweeps.len() < SWEEPS
        && sweeps
            .last()
            .is_none_or(|sweep: &Sweep| sweep.interruption.is_none())
    {
        let run = test.run_with_retry(Seat::SECOND, REFERENCE, &mut |setup, table| {
            Sweep::fire(setup.seed, table)
        })?;
        let interruption = run
            .found
            .interruption
            .as_ref()
            .map(|fault| run.record.with_stderr(fault));
        sweeps.push(Sweep {
            interruption,
            ..run.found
        });
    }
    // The rules do not oblige a bot to take two shots in a row. Whole games then stand in for sweeps.
    let needs_turns = sweeps[0].stopped_for_want_of_turns();
    if needs_turns {
        sweeps.clear();
        while matches.len() < SWEEPS && TestMatch::first_fault(&matches, &FaultKind::ALL).is_none()
        {
            matches.extend(test.play_each_seat(rules, REFERENCE)?);
        }
    }

    let mut checks = TestMatch::basic_checks(&matches);
    checks.extend(if needs_turns {
        vec![Check::advisory(
            "legal-fleet",
            Err(message!("battleship-needs-turns")),
        )]
    } else {
        vec![
            Check::required("legal-fleet", legal_fleet(&sweeps)),
            Check::advisory("fixed-fleet", sweep::fixed_fleet(&sweeps)),
        ]
    });
    checks.push(Check::required(
        "true-answers",
        true_answers(&matches, &sweeps),
    ));
    checks.push(Check::required(
        "no-false-protest",
        no_false_protest(&matches, &sweeps),
    ));
    if !checks.iter().any(Check::refuses) {
        checks.extend(abnormal::checks(test)?);
    }
    Ok(checks)
}

fn in_sweep(sweeps: &[Sweep], complaint: impl Fn(&Sweep) -> Option<Message>) -> Option<Message> {
    (1..).zip(sweeps).find_map(|(number, sweep)| {
        Some(message!(
            "battleship-in-sweep",
            number,
            complaint = complaint(sweep)?
        ))
    })
}

fn legal_fleet(sweeps: &[Sweep]) -> Finding {
    let complaint = in_sweep(sweeps, |sweep| match &sweep.interruption {
        Some(fault) if fault.kind == FaultKind::Protest => None,
        Some(fault) => Some(fault.detail.clone()),
        None if sweep.has_legal_fleet() => None,
        None => Some(message!(
            "battleship-legal-fleet-failed",
            complaint = sweep.evidence()
        )),
    });
    match complaint {
        Some(complaint) => Err(complaint),
        None => Ok(message!(
            "battleship-legal-fleet-passed",
            sweeps = sweeps.len()
        )),
    }
}

fn true_answers(matches: &[TestMatch], sweeps: &[Sweep]) -> Finding {
    let lie = |sweep: &Sweep| {
        Some(message!(
            "battleship-lie-in-sweep",
            lie = sweep.lie.as_ref()?,
            evidence = sweep.evidence()
        ))
    };
    match in_sweep(sweeps, lie).or_else(|| TestMatch::first_fault(matches, &[FaultKind::Lie])) {
        Some(lie) => Err(lie.then(message!("battleship-true-answers-advice"))),
        None => Ok(message!("battleship-true-answers-passed")),
    }
}

fn no_false_protest(matches: &[TestMatch], sweeps: &[Sweep]) -> Finding {
    let protest = |sweep: &Sweep| {
        Some(
            sweep
                .interruption
                .clone()
                .filter(|fault| fault.kind == FaultKind::Protest)?
                .detail,
        )
    };
    match TestMatch::first_fault(matches, &[FaultKind::Protest])
        .or_else(|| in_sweep(sweeps, protest))
    {
        Some(protest) => Err(protest.then(message!("battleship-no-false-protest-advice"))),
        None => Ok(message!("battleship-no-false-protest-passed")),
    }
}
