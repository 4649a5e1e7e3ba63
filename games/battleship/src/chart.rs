//! What a defender's answers say about its fleet.

use joute_game::{Message, message};

use crate::{Answer, Cell, Cells, Fleet, Ship};

/// The answers so far, taken at their word.
///
/// Ships never touch, so `sunk` gives a whole ship away: it is the run of hits through that cell.
/// What is left to know is where the ships still afloat lie.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    misses: Cells,
    damaged: Cells,
    sunk: Cells,
    /// Lengths, longest first.
    afloat: Vec<usize>,
}

/// Why no legal fleet could have given an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Impossible {
    WaterBecameShip,
    RepeatDidDamage,
    TouchesSunkShip(Cells),
    DiagonalToHit(Cell),
    NoSuchShip(Cells, Vec<usize>),
    WonTooEarly(Vec<usize>),
    WonWithheld,
    NeverSunk(Cells, Vec<usize>),
    HitsUncovered(Cells, Vec<usize>),
    NoRoom(Vec<usize>),
}

impl Impossible {
    pub fn message(&self) -> Message {
        let list = |lengths: &[usize]| format!("{lengths:?}");
        match self {
            Self::WaterBecameShip => message!("battleship-water-became-ship"),
            Self::RepeatDidDamage => message!("battleship-repeat-did-damage"),
            Self::TouchesSunkShip(ship) => {
                message!("battleship-touches-sunk-ship", ship = ship.to_string())
            }
            Self::DiagonalToHit(hit) => {
                message!("battleship-diagonal-to-hit", hit = hit.to_string())
            }
            Self::NoSuchShip(ship, afloat) => {
                message!(
                    "battleship-no-such-ship",
                    ship = ship.to_string(),
                    lengths = list(afloat)
                )
            }
            Self::WonTooEarly(afloat) => {
                message!("battleship-won-too-early", lengths = list(afloat))
            }
            Self::WonWithheld => message!("battleship-won-withheld"),
            Self::NeverSunk(hits, afloat) => {
                message!(
                    "battleship-never-sunk",
                    hits = hits.to_string(),
                    lengths = list(afloat)
                )
            }
            Self::HitsUncovered(hits, afloat) => message!(
                "battleship-hits-uncovered",
                hits = hits.to_string(),
                lengths = list(afloat)
            ),
            Self::NoRoom(afloat) => message!("battleship-no-room", lengths = list(afloat)),
        }
    }

    /// The detail of the fault, for the answer to the shot of this number.
    pub(crate) fn accusation(&self, shot: Cell, number: usize, answer: Answer) -> Message {
        let shot = shot.to_string();
        message!(
            "battleship-lie",
            shot,
            number,
            answer = answer.word(),
            why = self.message()
        )
    }
}

impl Default for Chart {
    fn default() -> Chart {
        let none = Cells::NONE;
        Chart {
            misses: none,
            damaged: none,
            sunk: none,
            afloat: Fleet::LENGTHS.to_vec(),
        }
    }
}

impl Chart {
    pub fn shots(&self) -> Cells {
        self.misses | self.damaged | self.sunk
    }

    /// The hits on ships that are still afloat.
    pub fn damaged(&self) -> Cells {
        self.damaged
    }

    pub fn sunk(&self) -> Cells {
        self.sunk
    }

    /// The lengths of the ships still afloat, longest first.
    pub fn afloat(&self) -> &[usize] {
        &self.afloat
    }

    /// Where no ship afloat can be.
    pub fn ruled_out(&self) -> Cells {
        self.misses | self.sunk.with_neighbours() | self.damaged.diagonal()
    }

    /// The cells that are worth a shot.
    pub fn unknown(&self) -> Cells {
        !(self.ruled_out() | self.damaged)
    }

    /// Where a ship afloat could lie, leaving the other ships afloat aside.
    pub fn positions(&self, length: usize) -> impl Iterator<Item = &'static Ship> + use<> {
        let ruled_out = self.ruled_out();
        let damaged = self.damaged;
        Ship::positions(length).iter().filter(move |ship| {
            !ship.cells.meets(ruled_out)
                && !(ship.halo - ship.cells).meets(damaged)
                && !(ship.cells - damaged).is_empty()
        })
    }

    /// Adds an answer, unless it plainly contradicts the others; then nothing changes. Whether a
    /// whole fleet still fits is for an [`Audit`](crate::Audit) to say.
    pub fn mark(&mut self, shot: Cell, answer: Answer) -> Result<(), Impossible> {
        if self.shots().contains(shot) {
            return self.check_repeat(shot, answer);
        }
        if answer == Answer::Miss {
            self.misses |= shot.into();
            return Ok(());
        }
        let cell = Cells::from(shot);
        if let Some(wreck) = (cell.with_neighbours() & self.sunk).first() {
            return Err(Impossible::TouchesSunkShip(self.sunk.run_through(wreck)));
        }
        if let Some(hit) = (cell.diagonal() & self.damaged).first() {
            return Err(Impossible::DiagonalToHit(hit));
        }
        if answer == Answer::Hit {
            self.damaged |= cell;
            return Ok(());
        }
        self.sink(self.damaged.run_through(shot), answer)
    }

    /// The rules are silent on repeats, so each way in which real entries answer them is allowed.
    fn check_repeat(&self, shot: Cell, answer: Answer) -> Result<(), Impossible> {
        match answer {
            Answer::Miss => Ok(()),
            _ if self.misses.contains(shot) => Err(Impossible::WaterBecameShip),
            Answer::Hit => Ok(()),
            Answer::Sunk if self.sunk.contains(shot) => Ok(()),
            Answer::Sunk | Answer::Won => Err(Impossible::RepeatDidDamage),
        }
    }

    fn sink(&mut self, ship: Cells, answer: Answer) -> Result<(), Impossible> {
        let Some(index) = self.afloat.iter().position(|&length| length == ship.len()) else {
            return Err(Impossible::NoSuchShip(ship, self.afloat.clone()));
        };
        let mut afloat = self.afloat.clone();
        afloat.remove(index);
        match (answer, afloat.is_empty()) {
            (Answer::Won, false) => return Err(Impossible::WonTooEarly(afloat)),
            (Answer::Sunk, true) => return Err(Impossible::WonWithheld),
            _ => {}
        }
        self.afloat = afloat;
        self.damaged = self.damaged - ship;
        self.sunk |= ship;
        Ok(())
    }
}
