//! Programs that wait between matches.

use joute_game::{Message, Seat, Table};
use joute_sandbox::{Launch, Limits, LiveTable, Participant, ProcessPool, Supervisor};

/// Plays a match of one reply, which is the bot's process id.
fn play<'h>(
    supervisor: &'h Supervisor,
    launch: &Launch,
    pool: &mut ProcessPool<'h>,
    is_released: bool,
) -> Vec<u8> {
    let participants = [
        Participant::Program(launch.clone()),
        Participant::Absent(Message::plain("")),
    ];
    let mut table = LiveTable::new(supervisor, participants, Limits::default());
    table.reuse_from(pool).unwrap();
    let reply = table
        .exchange(Seat::FIRST, b"who\n")
        .unwrap()
        .unwrap()
        .to_vec();
    if is_released {
        table.release(Seat::FIRST, pool).unwrap();
    }
    table.finish().unwrap();
    reply
}

#[test]
#[cfg(target_os = "linux")]
fn only_a_reusable_program_that_was_released_plays_again() {
    let supervisor = Supervisor::default();
    let bot = "while read line; do echo $$; done";
    let mut pool = ProcessPool::default();
    let once = Launch::new("/bin/sh").arguments(["-c", bot]);
    assert_ne!(
        play(&supervisor, &once, &mut pool, true),
        play(&supervisor, &once, &mut pool, true)
    );

    let reusable = Launch {
        is_reusable: true,
        ..once
    };
    let first = play(&supervisor, &reusable, &mut pool, true);
    assert_ne!(
        play(
            &supervisor,
            &reusable.clone().arguments(["other"]),
            &mut pool,
            true
        ),
        first
    );
    assert_eq!(play(&supervisor, &reusable, &mut pool, false), first);
    assert_ne!(play(&supervisor, &reusable, &mut pool, true), first);
}
