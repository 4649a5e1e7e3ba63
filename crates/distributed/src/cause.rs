//! Why a worker has no record of a match, as the queue's one column of text carries it.

use joute_game::RefereeFailure;

/// Starts the cause of a match that the referee failed, which is not the worker's doing.
const OF_REFEREE: &str = "referee:";

pub(crate) fn of_referee(failure: &RefereeFailure) -> String {
    let json = serde_json::to_string(failure).expect("a message has only strings for keys");
    format!("{OF_REFEREE}{json}")
}

pub(crate) fn referee_failure(cause: &str) -> Option<RefereeFailure> {
    serde_json::from_str(cause.strip_prefix(OF_REFEREE)?).ok()
}
