//! Everything that is kept of a match.

use std::io;

use serde::{Deserialize, Serialize};

use crate::text::evidence;
use crate::transcript::percent_encoded;
use crate::{
    Fault, LogEntry, MoveLog, Observer, Outcome, PerSeat, Playback, Player, RefereeLog, Rules,
    Seat, Settings, Setup, Transcript, message, private,
};

/// A match's inputs, the bots' replies and the outcome. What the referee sent is not kept: running
/// it again over the replies gives that back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub format: u32,
    pub game: String,
    /// The rules' revision.
    pub revision: u32,
    pub settings: Settings,
    pub seed: u64,
    pub seats: PerSeat<SeatRecord>,
    pub outcome: Outcome,
    /// What a referee that is a program said, since it may not be there to say it again.
    #[serde(default, skip_serializing_if = "RefereeLog::is_empty")]
    pub referee: RefereeLog,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredSeat")]
pub struct SeatRecord {
    pub name: String,
    pub command: String,
    #[serde(flatten)]
    pub transcript: Transcript,
    #[serde(flatten)]
    pub usage: Usage,
    pub stderr: String,
}

/// A [`SeatRecord`] as it is read. To read flattened fields, serde would first hold every reply's
/// time in a value eight times its size.
#[derive(Deserialize)]
struct StoredSeat {
    name: String,
    command: String,
    #[serde(with = "percent_encoded")]
    replies: Vec<u8>,
    micros: Vec<u32>,
    failure: Option<Fault>,
    #[serde(default)]
    log: Vec<LogEntry>,
    cpu_micros: u64,
    peak_memory_bytes: Option<u64>,
    #[serde(default)]
    worked_off_turn: bool,
    stderr: String,
}

impl From<StoredSeat> for SeatRecord {
    fn from(stored: StoredSeat) -> SeatRecord {
        SeatRecord {
            name: stored.name,
            command: stored.command,
            transcript: Transcript {
                replies: stored.replies,
                micros: stored.micros,
                failure: stored.failure,
                log: stored.log,
            },
            usage: Usage {
                cpu_micros: stored.cpu_micros,
                peak_memory_bytes: stored.peak_memory_bytes,
                worked_off_turn: stored.worked_off_turn,
            },
            stderr: stored.stderr,
        }
    }
}

/// What a bot took from the machine in one match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    pub cpu_micros: u64,
    /// Unknown for a built-in, and for a small process that was gone before it could be measured.
    pub peak_memory_bytes: Option<u64>,
    /// Whether it was seen to use the processor outside its turn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub worked_off_turn: bool,
}

impl Record {
    pub const FORMAT: u32 = 1;

    /// Referees the recorded replies again, under rules made from the record's settings.
    pub fn replay(&self, rules: &dyn Rules) -> io::Result<Outcome> {
        self.observe(rules, &mut |_| {})
    }

    /// Like [`Record::replay`], with an observer.
    pub fn observe(&self, rules: &dyn Rules, observer: &mut Observer) -> io::Result<Outcome> {
        self.check_seats(rules)?;
        rules.play(&self.setup(), &mut self.playback(), observer)
    }

    /// A record that was read from somewhere must pass this before its seats are looked up.
    pub fn check_seats(&self, rules: &dyn Rules) -> io::Result<()> {
        let seats = rules.seats();
        let has_winner_seated = self
            .outcome
            .end
            .winner()
            .is_none_or(|seat| seat.index() < seats);
        let has_every_seat = self.seats.count() == seats && self.outcome.seats.count() == seats;
        let problem = if !has_every_seat || !has_winner_seated {
            format!("the record is damaged: a match of this game has {seats} seats")
        } else if !self.outcome.has_sound_ranks() {
            "the record is damaged: its ranks do not fit its result".to_owned()
        } else {
            return Ok(());
        };
        Err(io::Error::new(io::ErrorKind::InvalidData, problem))
    }

    pub fn setup(&self) -> Setup {
        let player = |seat: &SeatRecord| Player {
            name: seat.name.clone(),
            command: seat.command.clone(),
        };
        Setup {
            seed: self.seed,
            players: self.seats.map(player),
        }
    }

    pub fn playback(&self) -> Playback<'_> {
        Playback::new(self.transcripts(), &self.referee)
    }

    pub fn transcripts(&self) -> PerSeat<&Transcript> {
        self.seats.map(|seat| &seat.transcript)
    }

    pub fn move_logs(&self, rules: &dyn Rules) -> Vec<MoveLog> {
        MoveLog::all(rules, &self.setup(), self.transcripts(), &self.referee)
    }

    /// A seat's fault, with the telling lines of its stderr.
    pub fn fault(&self, seat: Seat) -> Option<Fault> {
        Some(self.seats[seat].with_stderr(self.outcome.seats[seat].fault.as_ref()?))
    }
}

impl SeatRecord {
    /// For a reader who may not see what this bot wrote.
    pub fn withhold_stderr(&mut self) {
        self.stderr.clear();
        self.transcript.log.clear();
    }

    pub fn with_stderr(&self, fault: &Fault) -> Fault {
        let evidence = evidence(self.stderr.as_bytes());
        if evidence.is_empty() {
            return fault.clone();
        }
        let stderr = message!("game-stderr", evidence = private(evidence));
        Fault::new(fault.kind, fault.detail.clone().above(stderr))
    }
}
