//! What an entry must show before it plays: legal moves, in time, over whole matches.

use std::io;

use joute_game::{AdmissionTest, Check, Rules, TestMatch};

pub(crate) fn admit(
    rules: &dyn Rules,
    opponents: &[&str],
    test: &mut AdmissionTest,
) -> io::Result<Vec<Check>> {
    let mut matches = Vec::new();
    for opponent in opponents {
        if matches
            .iter()
            .all(|played: &TestMatch| played.fault().is_none())
        {
            matches.extend(test.play_each_seat(rules, opponent)?);
        }
    }
    Ok(TestMatch::basic_checks(&matches))
}
