//! One player's waters, as its answers describe them.

use joute_game::{Ink, Picture, Side};

use crate::{Answer, Cell, Cells};

const COLUMNS: &str = "   A B C D E F G H I J";
const GAP: usize = 6;

/// Unlike a [`Chart`](crate::Chart), it takes any answer, true or not.
#[derive(Clone, Copy, Default)]
pub(crate) struct Grid {
    pub shots: Cells,
    pub hits: Cells,
    pub sunk: Cells,
    pub latest: Option<Cell>,
    pub lie: Option<Cell>,
    /// Known only to a person who owns them.
    pub ships: Cells,
}

impl Grid {
    pub(crate) fn mark(&mut self, shot: Cell, answer: Answer) {
        self.latest = Some(shot);
        self.shots |= shot.into();
        if answer != Answer::Miss {
            self.hits |= shot.into();
        }
        if matches!(answer, Answer::Sunk | Answer::Won) {
            self.sunk |= self.hits.run_through(shot);
        }
    }

    pub(crate) fn picture(&self, title: &str, owner: Side) -> Picture {
        let mut picture = Picture::default();
        picture
            .line(format_args!("   {title}"), Ink::Of(owner.seat()))
            .line(COLUMNS, Ink::Faint);
        for cell in Cells::ALL.iter() {
            if cell.column() == 0 {
                picture.line(format_args!("{:2}", cell.row() + 1), Ink::Faint);
            }
            let (symbol, ink) = self.symbol(cell, owner);
            picture.write(' ', Ink::Plain).write(symbol, ink);
        }
        picture.cropped(COLUMNS.len(), usize::MAX)
    }

    fn symbol(&self, cell: Cell, owner: Side) -> (char, Ink) {
        let (symbol, ink) = match cell {
            _ if self.lie == Some(cell) => return ('!', Ink::Alarm),
            _ if self.sunk.contains(cell) => ('#', Ink::Of(owner.seat())),
            _ if self.hits.contains(cell) => ('X', Ink::Of(owner.seat())),
            _ if self.shots.contains(cell) => ('o', Ink::Plain),
            _ if self.ships.contains(cell) => ('=', Ink::Of(owner.seat())),
            _ => ('.', Ink::Faint),
        };
        (
            symbol,
            if self.latest == Some(cell) {
                Ink::Latest(owner.seat())
            } else {
                ink
            },
        )
    }
}

/// Two grids, and a key that ends with one more symbol.
pub(crate) fn side_by_side(left: Picture, right: Picture, last_symbol: &str) -> Picture {
    let mut picture = left.beside(GAP, right);
    picture.line(
        format_args!("   o miss   X hit   # sunk   {last_symbol}"),
        Ink::Faint,
    );
    picture
}
