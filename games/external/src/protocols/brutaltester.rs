//! The protocol of cg-brutaltester's older referees: commands that start with `###`.

use std::io;

use joute_game::{Expected, Outcome, PerSeat, Points, Seat, message};

use crate::frame::Step;
use crate::session::{self, MOST_LINES_IN_REPLY, Session, USUAL_ENDING};

pub(crate) fn play(mut session: Session, sends_seed: bool) -> io::Result<Outcome> {
    let seats = session.seats();
    let seed = sends_seed.then(|| format!("###Seed {}\n", session.setup.seed));
    session.send(&format!("{}###Start {seats}\n", seed.unwrap_or_default()))?;
    // Held back until its reply is wanted, so that no bot can think about it off the clock.
    let mut inputs = PerSeat::from_fn(seats, |_| String::new());
    let mut reader = None;
    loop {
        let line = session.read()?.to_owned();
        let Some(command) = line.strip_prefix("###") else {
            let seat =
                reader.ok_or_else(|| session.mistake(message!("external-expected-command")))?;
            inputs[seat].extend([&line, "\n"]);
            continue;
        };
        let mut seat_of =
            |word: &str| session::seat(word.parse().ok(), seats).map_err(|it| session.mistake(it));
        reader = None;
        match Vec::from_iter(command.split_whitespace())[..] {
            ["Input", seat] => reader = Some(seat_of(seat)?),
            ["Output", seat, count]
                if count
                    .parse()
                    .is_ok_and(|it: usize| it <= MOST_LINES_IN_REPLY) =>
            {
                let seat = seat_of(seat)?;
                let input = std::mem::take(&mut inputs[seat]);
                if let Err(ending) = relay(&mut session, seat, input, count.parse().unwrap_or(1))? {
                    let ranks = PerSeat::from_fn(seats, |other| 1 + u8::from(other == seat));
                    return end(session, ranks, ending);
                }
            }
            ["End", ref groups @ ..] => {
                let ranks = ranks(groups, seats)
                    .ok_or_else(|| session.mistake(message!("external-expected-order")))?;
                inputs
                    .enumerate()
                    .try_for_each(|(seat, input)| session.tell(seat, input))?;
                return end(session, ranks, USUAL_ENDING);
            }
            _ => return Err(session.mistake(message!("external-expected-command"))),
        }
    }
}

/// The referee cannot be told of a fault, so that is the match's ending.
fn relay(
    session: &mut Session,
    seat: Seat,
    input: String,
    lines: usize,
) -> io::Result<Result<(), &'static str>> {
    session.ask(
        seat,
        &input,
        Expected {
            lines,
            timeout: None,
        },
    )?;
    let answer = session.answer(seat)?;
    session.show(Step {
        text: input,
        ..Step::default()
    })?;
    match answer {
        Ok(lines) => session
            .send(&String::from_iter(
                lines.iter().flat_map(|line| [line, "\n"]),
            ))
            .map(Ok),
        Err(kind) => Ok(Err(kind.name())),
    }
}

/// From groups of digits, the best first. Each seat must be in exactly one.
fn ranks(groups: &[&str], seats: usize) -> Option<PerSeat<u8>> {
    let rank = |seat: Seat| {
        let place = groups
            .iter()
            .position(|group| group.contains(&seat.index().to_string()))?;
        u8::try_from(place + 1).ok()
    };
    let ranks: PerSeat<u8> = Seat::all(seats).map(rank).collect::<Option<_>>()?;
    (groups.concat().len() == seats).then_some(ranks)
}

/// It gives no scores, so each seat scores the number of those that it has beaten.
fn end(session: Session, ranks: PerSeat<u8>, ending: &str) -> io::Result<Outcome> {
    let beaten = |rank: &u8| ranks.iter().filter(|&other| other > rank).count();
    let scores = ranks.map(|rank| Points::whole(beaten(rank) as i64));
    session.end(scores, Some(ranks), ending)
}
