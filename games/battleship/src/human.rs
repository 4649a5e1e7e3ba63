//! `@human`: a person chooses the shots. Their fleet is placed, and answers, by itself.

use joute_game::{Bot, Console, Side};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::grid::{Grid, side_by_side};
use crate::wire::{ACKNOWLEDGEMENT, YOUR_TURN};
use crate::{Answer, Cell, Fleet};

pub(crate) struct Human {
    console: Box<dyn Console>,
    side: Side,
    fleet: Fleet,
    own: Grid,
    target: Grid,
    unanswered: Option<Cell>,
}

impl Human {
    pub(crate) fn new(side: Side, seed: u64, console: Box<dyn Console>) -> Human {
        let fleet = Fleet::random(&mut ChaCha8Rng::seed_from_u64(seed));
        let own = Grid {
            ships: fleet.cells(),
            ..Grid::default()
        };
        Human {
            console,
            side,
            fleet,
            own,
            target: Grid::default(),
            unanswered: None,
        }
    }

    fn shoot(&mut self) -> Option<Cell> {
        let target = self.target.picture("Their waters", !self.side);
        let own = self.own.picture("Your fleet", self.side);
        self.console.say("");
        self.console.show(&side_by_side(target, own, "= your ship"));
        self.unanswered =
            self.console
                .ask("Your shot", |typed| match Cell::parse(typed.as_bytes()) {
                    Some(cell) if self.target.shots.contains(cell) => {
                        Err(format!("You have already fired at {cell}."))
                    }
                    cell => cell.ok_or_else(|| "Type a cell from A1 to J10.".into()),
                });
        self.unanswered
    }

    fn defend(&mut self, shot: Cell) -> Answer {
        let answer = self.fleet.answer(shot, self.own.shots);
        self.own.mark(shot, answer);
        self.console.say(&format!("They fire at {shot}: {answer}."));
        answer
    }

    fn learn(&mut self, answer: Answer) -> Option<&'static str> {
        let shot = self.unanswered.take()?;
        self.target.mark(shot, answer);
        self.console.say(&format!("You fire at {shot}: {answer}."));
        Some(ACKNOWLEDGEMENT)
    }
}

impl Bot for Human {
    fn hear(&mut self, line: &[u8], reply: &mut Vec<u8>) {
        let words = if line == YOUR_TURN.as_bytes() {
            self.shoot().map(|shot| shot.to_string())
        } else if let Some(shot) = Cell::parse(line) {
            Some(self.defend(shot).to_string())
        } else {
            Answer::parse(line)
                .and_then(|answer| self.learn(answer))
                .map(String::from)
        };
        reply.extend(
            words
                .into_iter()
                .flat_map(|words| (words + "\n").into_bytes()),
        );
    }
}
