//! What an entry must show before it plays: legal moves, in time, over whole matches.

use std::io;

use joute_game::{Check, Exam, Rules, Trial};

/// A constant opponent reaches code, such as a division by a count of zero, that a random one does
/// not.
const OPPONENTS: [&str; 2] = ["random", "rock"];

pub(crate) fn admit(rules: &dyn Rules, exam: &mut Exam) -> io::Result<Vec<Check>> {
    let mut trials = Vec::new();
    for opponent in OPPONENTS {
        if trials.iter().all(|trial: &Trial| trial.fault().is_none()) {
            trials.extend(exam.play_each_seat(rules, opponent)?);
        }
    }
    Ok(Trial::basic_checks(&trials))
}
