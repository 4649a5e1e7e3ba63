//! The bot's side of the protocol, around a fleet and a way to shoot.

use std::fmt::Display;
use std::io::Write;

use joute_game::Bot;
use rand::rngs::ChaCha8Rng;

use super::Shooter;
use super::random::pick;
use crate::wire::{ACKNOWLEDGEMENT, YOUR_TURN};
use crate::{Answer, Cell, Cells, Chart, Fleet};

pub(super) struct Player<S> {
    fleet: Fleet,
    received: Cells,
    shooter: S,
    chart: Chart,
    /// Every cell where the opponent owned to a ship, whether or not that could be true.
    claimed: Cells,
    /// Once the shooter is out of ideas, no later answer can make the chart true again.
    baffled: bool,
    unanswered: Option<Cell>,
    rng: ChaCha8Rng,
}

impl<S: Shooter> Player<S> {
    pub(super) fn new(fleet: Fleet, shooter: S, rng: ChaCha8Rng) -> Self {
        Player {
            fleet,
            received: Cells::NONE,
            shooter,
            chart: Chart::default(),
            claimed: Cells::NONE,
            baffled: false,
            unanswered: None,
            rng,
        }
    }

    fn shoot(&mut self) -> Cell {
        let aimed = if self.baffled {
            None
        } else {
            self.shooter.aim(&self.chart, &mut self.rng)
        };
        self.baffled = aimed.is_none();
        let shot = aimed.unwrap_or_else(|| self.improvise());
        *self.unanswered.insert(shot)
    }

    /// Hunt and target for a fleet that breaks the rules: its ships may touch, or never sink.
    fn improvise(&mut self) -> Cell {
        let untried = !self.chart.shots();
        let unknown = self.chart.unknown();
        let unsunk = self.claimed - self.chart.sunk();
        let impossible = unsunk - self.chart.damaged();
        let runs = unsunk.iter().map(|hit| unsunk.run_through(hit));
        let ends = runs.fold(Cells::NONE, |ends, run| {
            ends | (run.beside() - run.diagonal())
        });
        let by_promise = [
            ends & untried,
            impossible.beside() & untried,
            unknown.dark(),
            untried.dark(),
            self.claimed.beside() & untried,
            untried,
            Cells::ALL,
        ];
        let cells = by_promise.into_iter().find(|cells| !cells.is_empty());
        cells
            .and_then(|cells| pick(cells, &mut self.rng))
            .expect("the grid has cells")
    }

    fn defend(&mut self, shot: Cell) -> Answer {
        let answer = self.fleet.answer(shot, self.received);
        self.received |= shot.into();
        answer
    }

    /// A protest would only void the game, and a liar can still be beaten: so an answer that cannot
    /// be true is taken for a miss, which at least moves the next shot elsewhere.
    fn learn(&mut self, shot: Cell, answer: Answer) {
        if answer != Answer::Miss {
            self.claimed |= shot.into();
        }
        if self.chart.mark(shot, answer).is_err() {
            self.chart
                .mark(shot, Answer::Miss)
                .expect("a miss contradicts nothing plainly");
        }
    }
}

impl<S: Shooter> Bot for Player<S> {
    fn hear(&mut self, line: &[u8], reply: &mut Vec<u8>) {
        let line = line.trim_ascii();
        if line == YOUR_TURN.as_bytes() {
            say(reply, self.shoot());
        } else if let Some(shot) = Cell::parse(line) {
            say(reply, self.defend(shot));
        } else if let Some(answer) = Answer::parse(line)
            && let Some(shot) = self.unanswered.take()
        {
            self.learn(shot, answer);
            say(reply, ACKNOWLEDGEMENT);
        } else {
            say(
                reply,
                "cheater: that is neither a cell nor an answer to a shot of mine",
            );
        }
    }
}

fn say(reply: &mut Vec<u8>, words: impl Display) {
    writeln!(reply, "{words}").expect("a Vec takes any write");
}
