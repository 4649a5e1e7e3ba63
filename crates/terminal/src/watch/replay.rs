//! A match that can be looked at from any of its moves, even while it is being played.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::Duration;

use joute_game::{
    Fault, LogEntry, MoveLog, Outcome, PerSeat, Picture, Playback, Points, Record, RefereeLog,
    Room, Rules, Seat, Setup, Transcript,
};

use crate::bot_log::move_rows;

/// What has just been said in a match that is being played.
pub(crate) enum LiveLine {
    Reply(Seat, Result<Vec<u8>, Fault>),
    Log(Seat, LogEntry),
    Referee(Vec<u8>),
}

/// It keeps only the replies, and referees them again for each still. That takes milliseconds, and
/// the pictures of a long game on a large map would take gigabytes.
pub struct Replay<'a> {
    pub rules: &'a dyn Rules,
    pub setup: Setup,
    transcripts: PerSeat<Transcript>,
    referee: RefereeLog,
    logs: Vec<MoveLog>,
    feed: Option<Receiver<LiveLine>>,
}

/// One move, and what is known of the rest.
#[derive(Default)]
pub struct Position {
    /// The opening is move 0.
    pub number: usize,
    pub scores: PerSeat<Points>,
    pub caption: Option<String>,
    pub picture: Picture,
    /// What the bots wrote to stderr.
    pub log: Picture,
    /// How many there are so far.
    pub moves: usize,
    /// The number and the caption of each move that proves a player at fault.
    pub convictions: Vec<(usize, String)>,
    /// `None` if the replies stop before the match does.
    pub outcome: Option<Outcome>,
}

impl<'a> Replay<'a> {
    pub fn of(record: &Record, rules: &'a dyn Rules) -> Replay<'a> {
        let transcripts = record.seats.map(|seat| seat.transcript.clone());
        Replay {
            rules,
            setup: record.setup(),
            transcripts,
            referee: record.referee.clone(),
            logs: record.move_logs(rules),
            feed: None,
        }
    }

    pub(crate) fn live(rules: &'a dyn Rules, setup: Setup, feed: Receiver<LiveLine>) -> Replay<'a> {
        let transcripts = setup.players.map(|_| Transcript::default());
        Replay {
            rules,
            setup,
            transcripts,
            referee: RefereeLog::default(),
            logs: Vec::new(),
            feed: Some(feed),
        }
    }

    pub fn is_live(&self) -> bool {
        self.feed.is_some()
    }

    pub(super) fn has_logs(&self) -> bool {
        !self.logs.is_empty()
    }

    /// Takes in what has been played since the last call, and says whether anything changed.
    pub fn catch_up(&mut self) -> bool {
        let mut has_changed = false;
        while let Some(feed) = &self.feed {
            match feed.try_recv() {
                Ok(LiveLine::Reply(seat, Ok(reply))) => {
                    self.transcripts[seat].push(&reply, Duration::ZERO)
                }
                Ok(LiveLine::Reply(seat, Err(fault))) => self.transcripts[seat].fail(fault),
                Ok(LiveLine::Log(seat, entry)) => self.transcripts[seat].log.push(entry),
                Ok(LiveLine::Referee(line)) => self.referee.push(&line),
                Err(TryRecvError::Disconnected) => self.feed = None,
                Err(TryRecvError::Empty) => break,
            }
            has_changed = true;
        }
        if has_changed {
            let transcripts = self.transcripts.iter().collect();
            self.logs = MoveLog::all(self.rules, &self.setup, transcripts, &self.referee);
        }
        has_changed
    }

    /// That move, or the last if there are not so many.
    pub fn position(&self, number: usize, room: Room) -> Position {
        let names = self.setup.names();
        // A referee that is a program may not have given its first frame yet.
        let mut position = Position {
            scores: names.map(|_| Points::default()),
            ..Position::default()
        };
        let mut next = 0;
        let mut table = Playback::new(self.transcripts.iter().collect(), &self.referee);
        let outcome = self.rules.play(&self.setup, &mut table, &mut |frame| {
            if next == number {
                (position.scores, position.caption) = (frame.scores(), frame.caption(&names));
                position.picture = frame.picture(&names, room);
            }
            if frame.proven_at_fault().is_some() {
                position
                    .convictions
                    .push((next, frame.caption(&names).unwrap_or_default()));
            }
            position.moves = next;
            next += 1;
        });
        if number > position.moves {
            return self.position(position.moves, room);
        }
        Position {
            number,
            log: move_rows(&names, &self.logs, number),
            outcome: outcome.ok(),
            ..position
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use joute_game::{GameFolder, Settings};

    use super::*;

    #[test]
    fn every_seat_has_a_score_before_the_referee_has_spoken() {
        let folder = GameFolder {
            name: "game".into(),
            path: "game".into(),
            hash: String::new(),
            texts: [("game.toml".into(), "referee = 'slow'".into())].into(),
        };
        let game = joute_registry::find("game", Some(&folder)).unwrap();
        let rules = game.configure(&Settings::default()).unwrap();
        let replay = Replay::live(&*rules, Setup::new(1, ["a", "b"]), mpsc::channel().1);
        assert_eq!(replay.position(0, Room::PAPER).scores.count(), 2);
    }
}
