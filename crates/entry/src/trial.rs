//! Whether a program speaks a game's protocol: the first few moves of a match.

use std::io;
use std::time::Duration;

use joute_game::text::evidence;
use joute_game::{
    Delivery, Exit, Expected, FaultKind, Message, PerSeat, Player, RefereeFailure, RefereeLink,
    Reply, Rules, Seat, Setup, Table, private, seed,
};
use joute_sandbox::{Launch, Limits, LiveTable, Participant, Supervisor};

use crate::House;
use crate::choice::Trial;

/// The same on every machine and in every contest, so that an entry's files alone decide.
const SEED: u64 = 1;
const TIMEOUT: Duration = Duration::from_secs(10);
/// Once the referee wants another, it has accepted these.
const REPLIES: u32 = 2;
const SEAT: Seat = Seat::FIRST;

pub(crate) fn try_out(
    launch: Launch,
    command: &str,
    rules: &dyn Rules,
    house: &House,
    supervisor: &Supervisor,
) -> io::Result<Trial> {
    let player = |seat: Seat| Player {
        name: seat.to_string(),
        command: command.into(),
    };
    let setup = Setup {
        seed: SEED,
        players: PerSeat::from_fn(rules.seats(), player),
    };
    let launch = launch.variable(seed::VARIABLE, SEED.to_string());
    let participants = PerSeat::from_fn(rules.seats(), |seat| {
        match (
            rules.bot("random", setup.bot_seed(seat)),
            house.players.first(),
        ) {
            (Some(bot), _) if seat != SEAT => Participant::BuiltIn(bot),
            (_, Some((_, player))) if seat != SEAT => {
                Participant::Program(player.clone().variable(seed::VARIABLE, SEED.to_string()))
            }
            _ => Participant::Program(launch.clone()),
        }
    });
    let limits = Limits {
        timeout: Some(TIMEOUT),
        grace: Duration::ZERO,
        excuses_waiting: true,
        ..Limits::default()
    };
    let mut table = LiveTable::new(supervisor, participants, limits);
    if let Some(referee) = house.referee(SEED) {
        table.seat_referee(referee, None);
    }
    let mut opening = Opening {
        table: &mut table,
        replies: 0,
    };
    let outcome = match rules.referee(&setup, &mut opening) {
        Err(_) if opening.replies > REPLIES => return Ok(Ok(())),
        // That says nothing against the program, and its matches will show it.
        Err(error) if RefereeFailure::behind(&error).is_some() => return Ok(Ok(())),
        outcome => outcome?,
    };
    // A move that the rules do not allow is still a move.
    let is_misunderstood = |kind| {
        use FaultKind::{Crash, Malformed, Memory, Timeout};
        matches!(kind, Timeout | Crash | Malformed | Memory)
    };
    let fault = outcome.seats[SEAT].fault.clone();
    let Some(fault) = fault.filter(|fault| is_misunderstood(fault.kind)) else {
        return Ok(Ok(()));
    };
    let stderr = evidence(table.finish()?[SEAT].stderr.as_bytes());
    Ok(Err(if stderr.is_empty() {
        fault.detail
    } else {
        fault.detail.above(Message::plain(private(stderr)))
    }))
}

/// Ends the match with an error, once the program has replied often enough.
struct Opening<'a> {
    table: &'a mut dyn Table,
    replies: u32,
}

impl Table for Opening<'_> {
    fn tell(&mut self, to: Seat, lines: &[u8]) -> io::Result<()> {
        self.table.tell(to, lines)
    }

    fn ask(&mut self, to: Seat, lines: &[u8]) -> io::Result<Delivery> {
        self.table.ask(to, lines)
    }

    fn reply(&mut self, from: Seat) -> Reply<&[u8]> {
        self.replies += u32::from(from == SEAT);
        if self.replies > REPLIES {
            return Err(io::ErrorKind::Interrupted.into());
        }
        self.table.reply(from)
    }

    fn expect(&mut self, from: Seat, expected: Expected) {
        self.table.expect(from, expected);
    }

    fn referee(&mut self) -> io::Result<&mut dyn RefereeLink> {
        self.table.referee()
    }

    fn close(&mut self, seat: Seat) -> io::Result<Exit> {
        self.table.close(seat)
    }
}
