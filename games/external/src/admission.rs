//! What an entry must show before it plays: the checks of every game, in whole matches.

use std::io;

use joute_game::{
    AdmissionTest, Check, FaultKind, ITSELF, RefereeFailure, Rules, TestMatch, message,
};

const MOST_OPPONENTS: usize = 2;

pub(crate) fn admit(rules: &dyn Rules, test: &mut AdmissionTest) -> io::Result<Vec<Check>> {
    let house = rules.game().built_ins().iter().map(|bot| bot.name);
    let mut opponents = Vec::from_iter(house.take(MOST_OPPONENTS));
    opponents.extend(opponents.is_empty().then_some(ITSELF));
    let has_fault = |matches: &[TestMatch]| matches.iter().any(|it| it.fault().is_some());
    let mut matches = Vec::new();
    for opponent in opponents {
        if has_fault(&matches) {
            break;
        }
        match test.play_each_seat(rules, opponent) {
            Ok(played) => matches.extend(played),
            Err(error) => {
                let cause = RefereeFailure::behind(&error).map(RefereeFailure::explanation);
                let untested = message!("external-untested", cause = cause.ok_or(error)?);
                return Ok(vec![Check::of_referee(untested)]);
            }
        }
    }
    // That is the referee's doing, or the opponent's.
    if !has_fault(&matches) && !matches.iter().any(TestMatch::has_replied) {
        return Ok(vec![Check::advisory(
            "starts",
            Err(message!("external-never-asked")),
        )]);
    }
    let mut checks = TestMatch::basic_checks(&matches);
    if !checks[0].refuses() {
        let illegal = TestMatch::first_fault(&matches, &[FaultKind::Illegal]);
        let finding = illegal.map_or(Ok(message!("external-legal-passed")), Err);
        checks.push(Check::advisory("legal-moves", finding));
    }
    Ok(checks)
}
