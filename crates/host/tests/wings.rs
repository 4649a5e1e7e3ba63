//! Programs that wait between matches.

use joute_game::{BySide, Side, Table};
use joute_host::{Host, Launch, Limits, LiveTable, Occupant, Wings};

/// Plays a match of one reply, which is the bot's process id.
fn play<'h>(host: &'h Host, launch: &Launch, wings: &mut Wings<'h>, is_released: bool) -> Vec<u8> {
    let occupants = BySide::new(Occupant::Program(launch.clone()), Occupant::Absent(String::new()));
    let mut table = LiveTable::new(host, occupants, Limits::default());
    table.recall(wings).unwrap();
    let reply = table.exchange(Side::First, b"who\n").unwrap().unwrap().to_vec();
    if is_released {
        table.release(Side::First, wings).unwrap();
    }
    table.finish().unwrap();
    reply
}

#[test]
#[cfg(target_os = "linux")]
fn only_a_reusable_program_that_was_released_plays_again() {
    let (host, bot) = (Host::default(), "while read line; do echo $$; done");
    let mut wings = Wings::default();
    let once = Launch::new("/bin/sh").arguments(["-c", bot]);
    assert_ne!(play(&host, &once, &mut wings, true), play(&host, &once, &mut wings, true));

    let reusable = Launch { is_reusable: true, ..once };
    let first = play(&host, &reusable, &mut wings, true);
    assert_ne!(play(&host, &reusable.clone().arguments(["other"]), &mut wings, true), first);
    assert_eq!(play(&host, &reusable, &mut wings, false), first);
    assert_ne!(play(&host, &reusable, &mut wings, true), first);
}
