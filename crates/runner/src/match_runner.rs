//! Where one match is played.

use std::io;

use joute_entry::{Entry, Runner};
use joute_game::{Outcome, PerSeat, Player, Record, Rules, Script, Seat, SeatRecord, Setup, seed};
use joute_sandbox::{Limits, LiveTable, Participant, ProcessPool, SeatReport, Supervisor, Trouble};

/// A machine that keeps freezing must not keep a match from ending. No bot is charged for it anyway.
const MOST_FREEZES: u32 = 3;

/// All that the matches of a tournament have in common.
#[derive(Clone, Copy)]
pub struct MatchRunner<'a> {
    pub rules: &'a dyn Rules,
    pub supervisor: &'a Supervisor,
    pub limits: Limits,
}

impl<'a> MatchRunner<'a> {
    /// One of many matches that a thread plays, all with the same pool.
    pub fn play(
        &self,
        seed: u64,
        entries: &PerSeat<&Entry>,
        pool: &mut ProcessPool<'a>,
    ) -> io::Result<Record> {
        let (setup, outcome, seats) = self.play_unfrozen(seed, entries, |setup, table| {
            table.reuse_from(pool)?;
            let outcome = self.rules.referee(setup, table)?;
            for seat in entries
                .seats()
                .filter(|&seat| outcome.seats[seat].fault.is_none())
            {
                table.release(seat, pool)?;
            }
            Ok(outcome)
        })?;
        for seat in entries
            .seats()
            .filter(|&seat| outcome.seats[seat].fault.is_some())
        {
            self.rule_out_full_disk(entries[seat])?;
        }
        Ok(self.write_up(&setup, outcome, seats))
    }

    /// Runs the script, and again with new processes if joute was frozen meanwhile.
    pub(crate) fn play_unfrozen<T>(
        &self,
        seed: u64,
        entries: &PerSeat<&Entry>,
        mut script: impl FnMut(&Setup, &mut LiveTable<'a>) -> io::Result<T>,
    ) -> io::Result<(Setup, T, PerSeat<SeatRecord>)> {
        let mut freezes = 0;
        loop {
            let (setup, participants) = self.seat(seed, entries)?;
            let mut table = LiveTable::new(self.supervisor, participants, self.limits);
            let found = script(&setup, &mut table)?;
            if !table.was_frozen() || freezes == MOST_FREEZES {
                let seats = clear(&setup, table)?;
                return Ok((setup, found, seats));
            }
            self.supervisor.report(Trouble::Frozen);
            freezes += 1;
        }
    }

    pub(crate) fn rule_out_full_disk(&self, failed: &Entry) -> io::Result<()> {
        match &failed.runner {
            Runner::Program(launch) => self.supervisor.rule_out_full_disk(launch),
            Runner::BuiltIn(_) | Runner::Broken(_) => Ok(()),
        }
    }

    pub fn referee(&self, setup: &Setup, participants: PerSeat<Participant>) -> io::Result<Record> {
        self.record(setup, participants, &mut |setup, table| {
            self.rules.referee(setup, table)
        })
    }

    /// Like [`MatchRunner::referee`], with a script that calls the rules' referee in its own way.
    pub fn record(
        &self,
        setup: &Setup,
        participants: PerSeat<Participant>,
        script: &mut Script<Outcome>,
    ) -> io::Result<Record> {
        let (outcome, seats) = self.perform(setup, participants, script)?;
        Ok(self.write_up(setup, outcome, seats))
    }

    fn write_up(&self, setup: &Setup, outcome: Outcome, seats: PerSeat<SeatRecord>) -> Record {
        Record {
            format: Record::FORMAT,
            game: self.rules.game().name().into(),
            revision: self.rules.revision(),
            settings: self.rules.settings(),
            seed: setup.seed,
            seats,
            outcome,
        }
    }

    pub fn setup(seed: u64, entries: &PerSeat<&Entry>) -> Setup {
        let players = entries.map(|entry| Player {
            name: entry.name.clone(),
            command: entry.command.clone(),
        });
        Setup { seed, players }
    }

    fn seat(
        &self,
        seed: u64,
        entries: &PerSeat<&Entry>,
    ) -> io::Result<(Setup, PerSeat<Participant>)> {
        let setup = MatchRunner::setup(seed, entries);
        let seat = |(seat, entry): (Seat, &&Entry)| self.participant(entry, setup.bot_seed(seat));
        let participants = entries.enumerate().map(seat).collect::<io::Result<_>>()?;
        Ok((setup, participants))
    }

    pub fn perform<T>(
        &self,
        setup: &Setup,
        participants: PerSeat<Participant>,
        script: &mut Script<T>,
    ) -> io::Result<(T, PerSeat<SeatRecord>)> {
        let mut table = LiveTable::new(self.supervisor, participants, self.limits);
        let found = script(setup, &mut table)?;
        Ok((found, clear(setup, table)?))
    }

    pub fn participant(&self, entry: &Entry, seed: u64) -> io::Result<Participant> {
        match &entry.runner {
            Runner::Program(launch) => {
                let launch = launch.clone().variable(seed::VARIABLE, seed.to_string());
                Ok(Participant::Program(self.with_terms(entry, launch)))
            }
            Runner::Broken(reason) => Ok(Participant::Absent(reason.clone())),
            Runner::BuiltIn(name) => (self.rules.bot(name, seed).map(Participant::BuiltIn))
                .ok_or_else(|| io::Error::other(format!("this game has no built-in @{name}"))),
        }
    }
}

fn clear(setup: &Setup, table: LiveTable) -> io::Result<PerSeat<SeatRecord>> {
    let seats = setup.players.iter().cloned().zip(table.finish()?);
    let record = |(Player { name, command }, report)| {
        let SeatReport {
            transcript,
            usage,
            stderr,
        } = report;
        SeatRecord {
            name,
            command,
            transcript,
            usage,
            stderr,
        }
    };
    Ok(seats.map(record).collect())
}
