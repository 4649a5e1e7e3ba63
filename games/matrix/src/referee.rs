//! One match, round by round.

use std::io::{self, Write};

use joute_game::{
    BySide, End, Fault, Observer, Outcome, Reply, SeatOutcome, Setup, Side, Table, message,
};

use crate::frame::Position;
use crate::rules::MatrixRules;
use crate::wire::{HIDDEN_NAME, Message, Start};
use crate::{Move, Round, Tally};

struct PlayerState<M> {
    score: i64,
    moves: Tally<M>,
    flips: u32,
    fault: Option<Fault>,
}

pub(crate) fn referee<M: Move>(
    rules: &MatrixRules<M>,
    setup: &Setup,
    table: &mut dyn Table,
    observer: &mut Observer,
) -> io::Result<Outcome> {
    let payoff = &rules.payoff;
    let rounds = rules.rounds;
    let mut seats = BySide::from_fn(|_| PlayerState {
        score: 0,
        moves: Tally::default(),
        flips: 0,
        fault: None,
    });
    let mut messages = BySide::from_fn(|side| Message::Start(start(rules, setup, side)));
    let mut line = Vec::new();
    let mut played = Vec::new();
    let mut add_noise = rules.noise.in_match(setup.seed);

    observer(&Position {
        variant: rules.variant,
        scores: BySide::default(),
        rounds: &[],
    });
    for number in 1..=rounds {
        for side in Side::BOTH {
            table.ask(side.seat(), encode(&messages[side], &mut line)?)?;
        }
        let replies =
            BySide::try_from_fn(|side| read_move(rules, table, side, &messages[side], number))?;
        let (Ok(first), Ok(second)) = (&replies[Side::First], &replies[Side::Second]) else {
            for side in Side::BOTH {
                let gain = if replies[side].is_ok() {
                    payoff.most()
                } else {
                    payoff.least()
                };
                seats[side].score += gain * i64::from(rounds - number + 1);
                seats[side].fault = replies[side].clone().err();
            }
            return Ok(outcome(rules, seats));
        };
        let last = add_noise(BySide::new(*first, *second));
        for side in Side::BOTH {
            let round = Round::new(last.moves[side], last.moves[!side], payoff);
            seats[side].score += i64::from(round.my_gain);
            seats[side].moves.add(round.mine);
            seats[side].flips += u32::from(last.flips()[side]);
            messages[side] = if number < rounds {
                Message::Round(round)
            } else {
                Message::End(round)
            };
        }
        played.push(last);
        observer(&Position {
            variant: rules.variant,
            scores: seats.as_ref().map(|seat| seat.score),
            rounds: &played,
        });
    }
    for side in Side::BOTH {
        table.tell(side.seat(), encode(&messages[side], &mut line)?)?;
    }
    Ok(outcome(rules, seats))
}

fn start<M: Move>(rules: &MatrixRules<M>, setup: &Setup, side: Side) -> Start<M> {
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

fn encode<'a, M: Move>(message: &Message<M>, line: &'a mut Vec<u8>) -> io::Result<&'a [u8]> {
    line.clear();
    writeln!(line, "{message}")?;
    Ok(line)
}

fn read_move<M: Move>(
    rules: &MatrixRules<M>,
    table: &mut dyn Table,
    side: Side,
    sent: &Message<M>,
    round: u32,
) -> Reply<M> {
    let meant = table
        .reply(side.seat())?
        .and_then(|reply| M::parse(reply.trim_ascii()).ok_or_else(|| Fault::malformed(reply)));
    Ok(meant.map_err(|fault| {
        fault.during(
            message!("rps-sent", line = sent.to_string(), round),
            (rules.variant.expected)(),
        )
    }))
}

fn outcome<M: Move>(rules: &MatrixRules<M>, seats: BySide<PlayerState<M>>) -> Outcome {
    let fault = seats.iter().find_map(|seat| seat.fault.as_ref());
    Outcome {
        ranks: None,
        end: End::by_score(&seats.as_ref().map(|seat| seat.score).into()),
        ending: fault
            .map_or("all rounds played", |fault| fault.kind.name())
            .into(),
        seats: seats
            .map(|seat| {
                let flips = rules.noise.is_some().then_some(("flipped", seat.flips));
                SeatOutcome::new(seat.score, seat.fault, seat.moves.by_word().chain(flips))
            })
            .into(),
    }
}
