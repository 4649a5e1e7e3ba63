//! Boards and pieces for a terminal.

use std::collections::HashSet;
use std::ops::Range;

use joute_game::{Ink, Picture, Room, Side};

use crate::{Board, Cell, Piece, Point};

const LARGEST_ZOOM: usize = 4;
/// A row's number and a space, and two rows for the columns' tens and units.
const RULERS: (usize, usize) = (4, 2);

/// A board, with the cells of the piece that was just placed.
pub(crate) struct Drawing<'a> {
    pub board: &'a Board,
    pub latest: HashSet<Point>,
}

impl Drawing<'_> {
    /// A board that is too large is shrunk, so that all of it can be seen.
    pub(crate) fn picture(&self, room: Room) -> Picture {
        let (rows, columns) = self.size();
        if room.has_colour {
            self.in_pixels(room)
        } else if columns + RULERS.0 <= room.columns && rows + RULERS.1 <= room.rows {
            self.with_rulers()
        } else {
            self.in_letters(rows.min(room.rows), columns.min(room.columns))
        }
    }

    fn size(&self) -> (usize, usize) {
        (
            self.board.size().rows as usize,
            self.board.size().columns as usize,
        )
    }

    fn in_pixels(&self, room: Room) -> Picture {
        let (rows, columns) = self.size();
        let fit = (room.columns as f64 / columns as f64).min(2.0 * room.rows as f64 / rows as f64);
        let zoom = if fit < 1.0 {
            fit
        } else {
            fit.floor().min(LARGEST_ZOOM as f64)
        };
        let [height, width] = [rows, columns].map(|cells| (cells as f64 * zoom).round() as usize);
        let pixel = |row, column| {
            if row < height {
                self.sample((row, height), (column, width))
            } else {
                Ink::Plain
            }
        };
        let mut picture = Picture::default();
        for row in (0..height).step_by(2) {
            let pairs = (0..width).map(|column| (pixel(row, column), pixel(row + 1, column)));
            picture.blank_line().paint(pairs);
        }
        picture
    }

    fn with_rulers(&self) -> Picture {
        let (rows, columns) = self.size();
        let tens: String = (0..columns)
            .step_by(10)
            .map(|column| format!("{column:<10}"))
            .collect();
        let units: String = (0..columns)
            .map(|column| (column % 10).to_string())
            .collect();
        let mut ruler = Picture::default();
        let mut numbers = Picture::default();
        ruler
            .line(tens.trim_end(), Ink::Faint)
            .line(units, Ink::Faint);
        numbers.blank_line().blank_line();
        for row in 0..rows {
            numbers.line(format_args!("{row:3}"), Ink::Faint);
        }
        numbers.beside(1, ruler.above(self.in_letters(rows, columns)))
    }

    fn in_letters(&self, height: usize, width: usize) -> Picture {
        let mut picture = Picture::default();
        let school = self.board.school();
        for row in 0..height {
            picture.blank_line();
            for ink in (0..width).map(|column| self.sample((row, height), (column, width))) {
                let symbol = match ink {
                    Ink::Of(seat) => school.symbol(Side::of(seat)),
                    Ink::Latest(seat) => school.latest_symbol(Side::of(seat)),
                    Ink::Obstacle => b'#',
                    _ => b'.',
                };
                picture.write(char::from(symbol), ink);
            }
        }
        picture
    }

    /// What stands for the cells under one dot, given as its place among so many, down and across.
    /// Any owner outweighs free ground, or a thin line of pieces would vanish.
    fn sample(&self, down: (usize, usize), across: (usize, usize)) -> Ink {
        let (rows, columns) = self.size();
        let mut balance = 0;
        let mut owner = None;
        let mut ground = Ink::Faint;
        for row in span(down, rows) {
            for point in span(across, columns).map(|column| Point::new(row, column)) {
                match self.board.cell(point) {
                    Some(Cell::Owned(side)) if self.latest.contains(&point) => {
                        return Ink::Latest(side.seat());
                    }
                    Some(Cell::Owned(side)) => {
                        balance += if side == Side::First { 1 } else { -1 };
                        owner = Some(side);
                    }
                    Some(Cell::Wall) => ground = Ink::Obstacle,
                    Some(Cell::Free) | None => {}
                }
            }
        }
        match balance {
            1.. => Ink::Of(Side::First.seat()),
            ..0 => Ink::Of(Side::Second.seat()),
            0 => owner.map_or(ground, |side: Side| Ink::Of(side.seat())),
        }
    }
}

fn span((dot, dots): (usize, usize), cells: usize) -> Range<i32> {
    let start = dot * cells / dots;
    start as i32..((dot + 1) * cells / dots).max(start + 1) as i32
}

/// With the whole of its box, since a move says where the box's corner goes.
pub(crate) fn piece_picture(piece: &Piece, side: Side) -> Picture {
    let mut picture = Picture::default();
    for point in piece.size().points() {
        if point.column == 0 {
            picture.blank_line();
        }
        let (symbol, ink) = if piece.is_filled(point) {
            ('*', Ink::Of(side.seat()))
        } else {
            ('.', Ink::Faint)
        };
        picture.write(symbol, ink);
    }
    picture
}

#[cfg(test)]
mod tests {
    use joute_game::Glyph;

    use super::*;
    use crate::School;

    #[test]
    fn the_largest_map_fits_any_room_and_keeps_both_players() {
        let board = &Board::standard(School::FortyTwo, "map02").unwrap();
        for (columns, rows, has_colour) in [(56, 17, true), (56, 17, false), (200, 60, true)] {
            let room = Room {
                columns,
                rows,
                has_colour,
            };
            let picture = Drawing {
                board,
                latest: HashSet::new(),
            }
            .picture(room);
            assert!(
                picture.width() <= columns && picture.rows().len() <= rows,
                "{room:?}"
            );
            for owner in Side::BOTH.map(Side::seat).map(Ink::Of) {
                let shows_owner = |glyph: &Glyph| match *glyph {
                    Glyph::Letter(_, ink) => ink == owner,
                    Glyph::Pixels(upper, lower) => upper == owner || lower == owner,
                };
                assert!(picture.rows().iter().flatten().any(shows_owner), "{room:?}");
            }
        }
    }
}
