//! The replay of a practice match, as the entrant who played it may see it.

use std::path::Path;

use joute_game::{Fault, Record, Rules, Seat, Transcript};
use joute_tournament::cannot_run;

use super::{Disclosure, Replay, without_folder};

/// With the stderr of that seat alone, and nothing that shows where the results are kept.
pub fn practice_replay(mut record: Record, own: Seat, rules: &dyn Rules, out: &Path) -> Vec<u8> {
    let hide_folder = |text: &str| without_folder(text, out);
    for seat in record.seats.seats() {
        let player = &mut record.seats[seat];
        let fault = &mut record.outcome.seats[seat].fault;
        if seat == own {
            player.stderr = hide_folder(&player.stderr);
            for entry in &mut player.transcript.log {
                entry.text = hide_folder(&entry.text);
            }
            *fault = (fault.take()).map(|it| Fault::new(it.kind, it.detail.map_text(&hide_folder)));
        } else {
            player.withhold_stderr();
            *fault = (fault.take()).map(|it| Fault::new(it.kind, it.detail.without_private()));
        }
        // The exchange is made from the transcript, which has the reason as it was.
        if let Some(fault) = fault.as_ref().filter(|_| cannot_run(player)) {
            player.transcript = Transcript::default();
            player.transcript.fail(fault.clone());
        }
    }
    Replay::of(&record, None, rules, Disclosure::ALL).json
}
