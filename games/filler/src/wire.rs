//! What a player is sent, and how a player reads it.

use std::io::Write;

use joute_game::Side;

use crate::board::FREE;
use crate::map::LONGEST_SIDE;
use crate::{Board, Piece, Point, School, Size};

const GREETING: &str = "$$$ exec p";
const PIECE: &str = "Piece";

pub fn greeting(side: Side, command: &str) -> String {
    format!("{GREETING}{} : [{command}]\n", side.index() + 1)
}

pub fn write_board(board: &Board, out: &mut Vec<u8>) {
    let digit = |number: u32| b'0' + (number % 10) as u8;
    write_header(
        board.school(),
        board.school().board_word(),
        board.size(),
        out,
    );
    out.extend(b"    ");
    out.extend((0..board.size().columns.cast_unsigned()).map(digit));
    out.push(b'\n');
    for (number, row) in (0..).zip(board.rows()) {
        out.extend_from_slice(&[digit(number / 100), digit(number / 10), digit(number), b' ']);
        out.extend_from_slice(row);
        out.push(b'\n');
    }
}

pub fn write_piece(school: School, piece: &Piece, out: &mut Vec<u8>) {
    let size = piece.size();
    write_header(school, PIECE, size, out);
    let start = out.len();
    for _ in 0..size.rows {
        out.extend(std::iter::repeat_n(FREE, size.columns as usize));
        out.push(b'\n');
    }
    let with_line_ends = Size::new(size.rows, size.columns + 1);
    for &cell in piece.cells() {
        out[start + with_line_ends.index(cell)] = school.piece_symbol();
    }
}

fn write_header(school: School, word: &str, size: Size, out: &mut Vec<u8>) {
    let (a, b) = school.reorder((size.rows, size.columns));
    writeln!(out, "{word} {a} {b}:").expect("a vector takes any bytes");
}

/// A move, as a player writes it.
pub(crate) fn spell_move(school: School, corner: Point) -> String {
    let (a, b) = school.reorder((corner.row, corner.column));
    format!("{a} {b}")
}

/// All that a player knows when it must move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub side: Side,
    /// Without marks on the latest pieces.
    pub board: Board,
    pub piece: Piece,
}

/// Puts turns together from their lines, in either school's format. It skips what makes no sense.
#[derive(Default)]
pub(crate) struct TurnReader {
    side: Option<Side>,
    board: Option<Board>,
    grid: Option<Grid>,
}

/// A board or a piece whose rows are still coming.
struct Grid {
    school: School,
    size: Size,
    symbols: Vec<u8>,
}

impl TurnReader {
    /// Returns a turn with its last line.
    pub(crate) fn read(&mut self, line: &[u8]) -> Option<Turn> {
        let line = line.trim_ascii_end();
        if let Some(seat) = line.strip_prefix(GREETING.as_bytes()) {
            self.side = Some(if seat.starts_with(b"2") {
                Side::Second
            } else {
                Side::First
            });
            return None;
        }
        if self.read_header(line).is_some() {
            return None;
        }
        let grid = self.grid.as_mut()?;
        let row = if self.board.is_none() {
            without_row_number(line)?
        } else {
            line
        };
        let cells = row.iter().copied().chain(std::iter::repeat(FREE));
        grid.symbols.extend(cells.take(grid.size.columns as usize));

        let Grid {
            school,
            size,
            symbols,
        } = self
            .grid
            .take_if(|grid| grid.symbols.len() == grid.size.area())?;
        let Some(mut board) = self.board.take() else {
            self.board = Some(Board::new(school, size, symbols));
            return None;
        };
        Side::BOTH.into_iter().for_each(|side| board.settle(side));
        let piece = Piece::from_fn(size, |point| symbols[size.index(point)] != FREE);
        Some(Turn {
            side: self.side.unwrap_or(Side::First),
            board,
            piece,
        })
    }

    fn read_header(&mut self, line: &[u8]) -> Option<()> {
        let mut words = str::from_utf8(line.strip_suffix(b":")?).ok()?.split(' ');
        let word = words.next()?;
        let mut length = || {
            words
                .next()?
                .parse()
                .ok()
                .filter(|n| (1..=LONGEST_SIDE as i32).contains(n))
        };
        let lengths = (length()?, length()?);
        let school = if word == PIECE {
            self.board.as_ref()?.school()
        } else {
            self.board = None;
            [School::FortyTwo, School::ZeroOne]
                .into_iter()
                .find(|school| school.board_word() == word)?
        };
        let (rows, columns) = school.reorder(lengths);
        self.grid = Some(Grid {
            school,
            size: Size::new(rows, columns),
            symbols: Vec::new(),
        });
        Some(())
    }
}

/// `None` for the ruler, which has no number.
fn without_row_number(line: &[u8]) -> Option<&[u8]> {
    let space = line
        .iter()
        .position(|&byte| byte == b' ')
        .filter(|&space| space > 0)?;
    Some(&line[space + 1..])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn round_trip(school: School, map: &str) -> String {
        let board = Board::from_map(school, map).unwrap();
        let piece = Piece::from_fn(Size::new(1, 3), |point| point.column > 0);
        let mut text = greeting(Side::Second, "./bot -x").into_bytes();
        write_board(&board, &mut text);
        write_piece(school, &piece, &mut text);
        let mut reader = TurnReader::default();
        let turns: Vec<Turn> = text
            .split(|&b| b == b'\n')
            .filter_map(|line| reader.read(line))
            .collect();
        assert_eq!(
            turns,
            [Turn {
                side: Side::Second,
                board,
                piece
            }]
        );
        String::from_utf8(text).unwrap()
    }

    #[test]
    fn forty_two_gives_the_height_first() {
        assert_eq!(
            round_trip(School::FortyTwo, "O..#\n...X"),
            "$$$ exec p2 : [./bot -x]\nPlateau 2 4:\n    0123\n000 O..#\n001 ...X\nPiece 1 3:\n.**\n"
        );
    }

    #[test]
    fn zero_one_gives_the_width_first() {
        assert_eq!(
            round_trip(School::ZeroOne, "@...\n...$"),
            "$$$ exec p2 : [./bot -x]\nAnfield 4 2:\n    0123\n000 @...\n001 ...$\nPiece 3 1:\n.OO\n"
        );
    }

    #[test]
    fn lower_case_marks_belong_to_their_player() {
        let mut reader = TurnReader::default();
        let lines = ["Plateau 1 4:", "    0123", "000 o..x", "Piece 1 2:", "**"];
        let turn = lines
            .iter()
            .find_map(|line| reader.read(line.as_bytes()))
            .unwrap();
        assert_eq!(turn.board.to_map(), "O..X\n");
    }
}
