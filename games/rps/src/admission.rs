//! What an entry must show before it plays: legal moves, in time, over whole matches.

use std::io;

use joute_game::{AdmissionTest, Check, Rules, TestMatch};

/// A constant opponent reaches code, such as a division by a count of zero, that a random one does
/// not.
const OPPONENTS: [&str; 2] = ["random", "rock"];

pub(crate) fn admit(rules: &dyn Rules, test: &mut AdmissionTest) -> io::Result<Vec<Check>> {
    let mut matches = Vec::new();
    for opponent in OPPONENTS {
        if matches
            .iter()
            .all(|played: &TestMatch| played.fault().is_none())
        {
            matches.extend(test.play_each_seat(rules, opponent)?);
        }
    }
    Ok(TestMatch::basic_checks(&matches))
}
