//! Tries a game's referee with bots that misbehave.

use std::collections::VecDeque;
use std::io;

use joute_entry::{Entry, Runner};
use joute_game::{
    Bot, Check, Message, PerSeat, Record, RefereeFailure, Seat, Setup, message, private, seed,
};
use joute_sandbox::Participant;

use crate::MatchRunner;

/// What a referee's parser is least likely to expect. Each has a match of its own.
const BABBLE: [&[u8]; 6] = [
    b"",
    b"hello there",
    b"-1 -1",
    b"99999999999999999999999999 0",
    b"{\"type\": \"end\"} [[FAIL] 0] %s \\",
    b"\xff\0\xc3\xa9 \xc2\xb2",
];

#[derive(Clone, Copy)]
enum Misbehaviour {
    Silent,
    Crashing,
    Babbling(&'static [u8]),
}

/// What went well, or what did not. The outer error is joute's own.
type Finding<T> = io::Result<Result<T, Message>>;

impl MatchRunner<'_> {
    /// `proper` plays by the rules, and takes the seats that no misbehaving bot has. Without one,
    /// every seat misbehaves.
    pub fn check_referee(&self, proper: Option<&Entry>, seed: u64) -> io::Result<Vec<Check>> {
        let house = self.rules.game().built_ins().iter();
        let house = Vec::from_iter(house.map(|bot| Entry::built_in(bot.name, bot.revision)));
        let given = proper.filter(|entry| !matches!(entry.runner, Runner::BuiltIn(_)));
        let mut checks = Vec::new();
        let mut sample = None;
        for player in house.iter().chain(given) {
            let played = self.play_properly(player, seed)?;
            sample = sample.or(played.clone().ok());
            let passed = message!("runner-referee-plays", name = &player.name);
            checks.push(Check::required("plays", played.map(|_| passed)));
        }
        let proper = proper.or(house.first());
        if proper.is_none() {
            checks.push(Check::advisory(
                "plays",
                Err(message!("runner-referee-no-player")),
            ));
        }
        for (name, kinds) in [
            ("silent", &[Misbehaviour::Silent][..]),
            ("crashing", &[Misbehaviour::Crashing]),
            ("babbling", &BABBLE.map(Misbehaviour::Babbling)),
        ] {
            checks.push(Check::required(name, self.withstands(kinds, proper, seed)?));
        }
        if let Some(record) = sample {
            checks.push(Check::advisory("repeats", self.repeats(&record)?));
        }
        Ok(checks)
    }

    fn play_properly(&self, player: &Entry, seed: u64) -> Finding<Record> {
        let setup = MatchRunner::setup(seed, &PerSeat::from_fn(self.rules.seats(), |_| player));
        let seats = setup.players.seats();
        let seats = seats.map(|seat| self.participant(player, setup.bot_seed(seat)));
        let played = self.try_match(&setup, seats.collect::<io::Result<_>>()?)?;
        Ok(played.and_then(|record| {
            let fault = record.seats.seats().find_map(|seat| record.fault(seat));
            match fault.filter(|it| self.rules.conventions().disqualifying.contains(&it.kind)) {
                Some(fault) => Err(message!(
                    "runner-referee-player-failed",
                    name = &player.name,
                    detail = fault.detail
                )),
                None => Ok(record),
            }
        }))
    }

    /// Each kind takes each seat in turn, and then all of them.
    fn withstands(
        &self,
        kinds: &[Misbehaviour],
        proper: Option<&Entry>,
        seed: u64,
    ) -> Finding<Message> {
        let names = PerSeat::from_fn(self.rules.seats(), |_| "bot");
        let alone = names.seats().filter(|_| proper.is_some()).map(Some);
        let places = Vec::from_iter(alone.chain([None]));
        for (index, &kind) in kinds.iter().enumerate() {
            let setup = Setup::new(seed::derive(seed, &[&index.to_le_bytes()]), names.clone());
            for &place in &places {
                let participant = |seat| match proper {
                    Some(entry) if place.is_some_and(|place| place != seat) => {
                        self.participant(entry, setup.bot_seed(seat))
                    }
                    _ => Ok(kind.participant()),
                };
                let participants = names.seats().map(participant).collect::<io::Result<_>>()?;
                let played = self.try_match(&setup, participants)?;
                if let Err(cause) = played.and_then(|record| rewards_no_fault(&record, place)) {
                    let seat = place.map_or("every".into(), |seat| seat.to_string());
                    let bot = kind.description();
                    return Ok(Err(message!("runner-referee-mishandled", bot, seat, cause)));
                }
            }
        }
        Ok(Ok(message!(
            "runner-referee-withstood",
            matches = kinds.len() * places.len()
        )))
    }

    /// The same replies are given again, so that a bot's own randomness plays no part.
    fn repeats(&self, first: &Record) -> Finding<Message> {
        let participants = first.seats.map(|seat| {
            let lines = seat.transcript.replies();
            Participant::BuiltIn(Box::new(Scripted(lines.map(<[u8]>::to_vec).collect())))
        });
        Ok(self
            .try_match(&first.setup(), participants)?
            .and_then(|second| {
                let [first, second] =
                    [first, &second].map(|it| String::from_utf8_lossy(it.referee.as_bytes()));
                match first.lines().zip(second.lines()).find(|(a, b)| a != b) {
                    None => Ok(message!("runner-referee-repeats")),
                    Some((a, b)) => {
                        let [first, second] = [a, b].map(|line| private(format!("{line:.200}")));
                        Err(message!("runner-referee-differs", first, second))
                    }
                }
            }))
    }

    fn try_match(&self, setup: &Setup, participants: PerSeat<Participant>) -> Finding<Record> {
        self.referee(setup, participants).map(Ok).or_else(|error| {
            let cause = RefereeFailure::behind(&error).map(RefereeFailure::explanation);
            cause.map(Err).ok_or(error)
        })
    }
}

fn rewards_no_fault(record: &Record, misbehaving: Option<Seat>) -> Result<(), Message> {
    let at_fault = record
        .seats
        .seats()
        .filter(|&seat| record.fault(seat).is_some());
    match record.outcome.end.winner() {
        Some(winner) if Some(winner) == misbehaving && at_fault.eq([winner]) => {
            Err(message!("runner-referee-rewarded"))
        }
        _ => Ok(()),
    }
}

impl Misbehaviour {
    fn participant(self) -> Participant {
        match self {
            Misbehaviour::Silent => Participant::BuiltIn(Box::new(Scripted(VecDeque::new()))),
            Misbehaviour::Crashing => Participant::Absent(self.description()),
            Misbehaviour::Babbling(line) => Participant::BuiltIn(Box::new(Repeating(line))),
        }
    }

    fn description(self) -> Message {
        match self {
            Misbehaviour::Silent => message!("runner-referee-silent-bot"),
            Misbehaviour::Crashing => message!("runner-referee-crashing-bot"),
            Misbehaviour::Babbling(line) => {
                message!(
                    "runner-referee-babbling-bot",
                    line = format!("\"{}\"", line.escape_ascii())
                )
            }
        }
    }
}

/// Says these lines as they are due, and then nothing.
struct Scripted(VecDeque<Vec<u8>>);

impl Bot for Scripted {
    fn hear(&mut self, _: &[u8], _: &mut Vec<u8>) {}

    fn prompt(&mut self, reply: &mut Vec<u8>) {
        reply.extend(self.0.pop_front().unwrap_or_default());
    }
}

struct Repeating(&'static [u8]);

impl Bot for Repeating {
    fn hear(&mut self, _: &[u8], _: &mut Vec<u8>) {}

    fn prompt(&mut self, reply: &mut Vec<u8>) {
        reply.extend(self.0.iter().chain(b"\n"));
    }
}
