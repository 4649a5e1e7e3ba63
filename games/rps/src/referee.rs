//! One match, round by round.

use std::io::{self, Write};

use joute_game::{
    BySide, End, Fault, Observer, Outcome, Reply, SeatOutcome, Setup, Side, Table, message,
};

use crate::frame::Position;
use crate::rules::RpsRules;
use crate::wire::{HIDDEN_NAME, Message, Start};
use crate::{ByThrow, Round, Throw};

#[derive(Default)]
struct PlayerState {
    score: i64,
    throws: ByThrow<u32>,
    fault: Option<Fault>,
}

pub(crate) fn referee(
    rules: &RpsRules,
    setup: &Setup,
    table: &mut dyn Table,
    observer: &mut Observer,
) -> io::Result<Outcome> {
    let payoff = &rules.payoff;
    let rounds = rules.rounds.get();
    let mut seats = BySide::<PlayerState>::default();
    let mut messages = BySide::from_fn(|side| Message::Start(start(rules, setup, side)));
    let mut line = Vec::new();
    let mut played = Vec::new();

    observer(&Position::default());
    for number in 1..=rounds {
        for side in Side::BOTH {
            table.ask(side.seat(), encode(&messages[side], &mut line)?)?;
        }
        let throws = BySide::try_from_fn(|side| read_throw(table, side, &messages[side], number))?;
        let (Ok(first), Ok(second)) = (&throws[Side::First], &throws[Side::Second]) else {
            for side in Side::BOTH {
                let gain = if throws[side].is_ok() {
                    payoff.most()
                } else {
                    payoff.least()
                };
                seats[side].score += gain * i64::from(rounds - number + 1);
                seats[side].fault = throws[side].clone().err();
            }
            return Ok(outcome(seats));
        };
        let throws = BySide::new(*first, *second);
        for side in Side::BOTH {
            let round = Round::new(throws[side], throws[!side], payoff);
            seats[side].score += round.my_gain;
            seats[side].throws[round.mine] += 1;
            messages[side] = if number < rounds {
                Message::Round(round)
            } else {
                Message::End(round)
            };
        }
        played.push(throws);
        observer(&Position {
            scores: seats.as_ref().map(|seat| seat.score),
            rounds: &played,
        });
    }
    for side in Side::BOTH {
        table.tell(side.seat(), encode(&messages[side], &mut line)?)?;
    }
    Ok(outcome(seats))
}

fn start(rules: &RpsRules, setup: &Setup, side: Side) -> Start {
    Start {
        side,
        seed: Some(setup.bot_seed(side)),
        payoff: rules.payoff,
        name: setup.players[side].name.clone(),
        opponent: if rules.reveal_names {
            &setup.players[!side].name
        } else {
            HIDDEN_NAME
        }
        .into(),
    }
}

fn encode<'a>(message: &Message, line: &'a mut Vec<u8>) -> io::Result<&'a [u8]> {
    line.clear();
    writeln!(line, "{message}")?;
    Ok(line)
}

fn read_throw(table: &mut dyn Table, side: Side, sent: &Message, round: u32) -> Reply<Throw> {
    let throw = table
        .reply(side.seat())?
        .and_then(|reply| Throw::parse(reply.trim_ascii()).ok_or_else(|| Fault::malformed(reply)));
    Ok(throw.map_err(|fault| {
        fault.during(
            message!("rps-sent", line = sent.to_string(), round),
            message!("rps-expected"),
        )
    }))
}

fn outcome(seats: BySide<PlayerState>) -> Outcome {
    let fault = seats.iter().find_map(|seat| seat.fault.as_ref());
    Outcome {
        ranks: None,
        end: End::by_score(&seats.as_ref().map(|seat| seat.score).into()),
        ending: fault
            .map_or("all rounds played", |fault| fault.kind.name())
            .into(),
        seats: seats
            .map(
                |PlayerState {
                     score,
                     throws,
                     fault,
                 }| {
                    SeatOutcome::new(
                        score,
                        fault,
                        Throw::ALL.map(|throw| (throw.word(), throws[throw])),
                    )
                },
            )
            .into(),
    }
}
