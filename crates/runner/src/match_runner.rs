//! Where one match is played.

use std::io;

use joute_entry::{Entry, House, Runner};
use joute_game::{
    Outcome, PerSeat, Player, Record, RefereeLog, Rules, Script, Seat, SeatRecord, Setup, seed,
};
use joute_sandbox::{
    Launch, Limits, LiveTable, Participant, ProcessPool, RefereeListener, SeatReport, Supervisor,
    Trouble,
};

/// A machine that keeps freezing must not keep a match from ending. No bot is charged for it anyway.
const MOST_FREEZES: u32 = 3;

/// All that the matches of a tournament have in common.
#[derive(Clone, Copy)]
pub struct MatchRunner<'a> {
    pub rules: &'a dyn Rules,
    pub house: &'a House,
    pub supervisor: &'a Supervisor,
    pub limits: Limits,
}

/// What everybody at a table has said.
pub(crate) struct Said {
    pub seats: PerSeat<SeatRecord>,
    referee: RefereeLog,
}

impl<'a> MatchRunner<'a> {
    /// One of many matches that a thread plays, all with the same pool.
    pub fn play(
        &self,
        seed: u64,
        entries: &PerSeat<&Entry>,
        pool: &mut ProcessPool<'a>,
    ) -> io::Result<Record> {
        let (setup, outcome, said) = self.play_unfrozen(seed, entries, |setup, table| {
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
        Ok(self.write_up(&setup, outcome, said))
    }

    /// Runs the script, and again with new processes if joute was frozen meanwhile.
    pub(crate) fn play_unfrozen<T>(
        &self,
        seed: u64,
        entries: &PerSeat<&Entry>,
        mut script: impl FnMut(&Setup, &mut LiveTable<'a>) -> io::Result<T>,
    ) -> io::Result<(Setup, T, Said)> {
        let mut freezes = 0;
        loop {
            let (setup, participants) = self.seat(seed, entries)?;
            let mut table = self.table(&setup, participants, None);
            let found = script(&setup, &mut table)?;
            if !table.was_frozen() || freezes == MOST_FREEZES {
                let said = clear(&setup, table)?;
                return Ok((setup, found, said));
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
        self.record(setup, participants, None, &mut |setup, table| {
            self.rules.referee(setup, table)
        })
    }

    /// Like [`MatchRunner::referee`], with a script that calls the rules' referee in its own way.
    pub fn record(
        &self,
        setup: &Setup,
        participants: PerSeat<Participant>,
        listener: Option<RefereeListener>,
        script: &mut Script<Outcome>,
    ) -> io::Result<Record> {
        let mut table = self.table(setup, participants, listener);
        let outcome = script(setup, &mut table)?;
        Ok(self.write_up(setup, outcome, clear(setup, table)?))
    }

    fn table(
        &self,
        setup: &Setup,
        participants: PerSeat<Participant>,
        listener: Option<RefereeListener>,
    ) -> LiveTable<'a> {
        let mut table = LiveTable::new(self.supervisor, participants, self.limits);
        if let Some(referee) = self.house.referee(setup.seed) {
            table.seat_referee(referee, listener);
        }
        table
    }

    fn write_up(&self, setup: &Setup, outcome: Outcome, said: Said) -> Record {
        Record {
            format: Record::FORMAT,
            game: self.rules.game().name().into(),
            revision: self.rules.revision(),
            settings: self.rules.settings(),
            seed: setup.seed,
            seats: said.seats,
            outcome,
            referee: said.referee,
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
        let mut table = self.table(setup, participants, None);
        let found = script(setup, &mut table)?;
        Ok((found, clear(setup, table)?.seats))
    }

    pub fn participant(&self, entry: &Entry, seed: u64) -> io::Result<Participant> {
        let program = |launch: &Launch| {
            let launch = launch.clone().variable(seed::VARIABLE, seed.to_string());
            Participant::Program(self.with_terms(entry, launch))
        };
        match &entry.runner {
            Runner::Program(launch) => Ok(program(launch)),
            Runner::Broken(reason) => Ok(Participant::Absent(reason.clone())),
            Runner::BuiltIn(name) => (self.house.player(name).map(program))
                .or_else(|| self.rules.bot(name, seed).map(Participant::BuiltIn))
                .ok_or_else(|| io::Error::other(format!("this game has no built-in @{name}"))),
        }
    }
}

fn clear(setup: &Setup, mut table: LiveTable) -> io::Result<Said> {
    let referee = table.end_referee()?;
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
    Ok(Said {
        seats: seats.map(record).collect(),
        referee,
    })
}
