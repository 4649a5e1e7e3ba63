//! Starting boards: the standard maps, and map files.

use joute_game::{BySide, Side};

use crate::board::FREE;
use crate::{Board, Point, School, Size};

pub(crate) const STANDARD_MAPS: [&str; 3] = ["map00", "map01", "map02"];
pub(crate) const LONGEST_SIDE: usize = 500;

/// With fewer rows and fewer columns than this, the 42 dealer can never make a piece.
const SHORTEST_LONG_SIDE: usize = 4;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapError {
    #[error("the map is too small: it needs at least {SHORTEST_LONG_SIDE} rows or columns")]
    TooSmall,
    #[error(
        "the map has {rows} rows of {columns} cells; the limit is {LONGEST_SIDE} x {LONGEST_SIDE}"
    )]
    TooLarge { rows: usize, columns: usize },
    #[error(
        "line {line} has {found} cells, but line {model} has {expected}; make every row the same length"
    )]
    Ragged {
        line: usize,
        found: usize,
        model: usize,
        expected: usize,
    },
    #[error("line {line}, column {column} has {symbol:?}; {advice}")]
    BadSymbol {
        line: usize,
        column: usize,
        symbol: char,
        advice: &'static str,
    },
    #[error("no cell is {symbol:?}, so one player has nowhere to start; add one{advice}")]
    NoStart { symbol: char, advice: &'static str },
}

impl Board {
    /// A school's `map00`, `map01` or `map02`.
    pub fn standard(school: School, name: &str) -> Option<Board> {
        let ((rows, columns), first, second) = match (school, name) {
            (School::FortyTwo, "map00") => ((15, 17), (8, 2), (12, 14)),
            (School::FortyTwo, "map01") => ((24, 40), (3, 3), (19, 32)),
            (School::FortyTwo, "map02") => ((100, 99), (69, 70), (29, 30)),
            (School::ZeroOne, "map00") => ((15, 20), (2, 9), (12, 9)),
            (School::ZeroOne, "map01") => ((30, 40), (3, 4), (26, 32)),
            (School::ZeroOne, "map02") => ((100, 99), (71, 70), (25, 25)),
            _ => return None,
        };
        let size = Size::new(rows, columns);
        let mut board = Board::new(school, size, vec![FREE; size.area()]);
        let starts = BySide::new(first, second).map(|(row, column)| Point::new(row, column));
        for side in Side::BOTH {
            board.draw(starts[side], school.symbol(side));
        }
        Some(board)
    }

    /// Reads any map that the school's own referee would play. Blank lines and the ends of lines do
    /// not matter.
    pub fn from_map(school: School, text: &str) -> Result<Board, MapError> {
        let rows = rows(text);
        check_symbols(&rows, |symbol| match school {
            School::FortyTwo if symbol.is_ascii() => None,
            School::FortyTwo => Some("a map is plain ASCII: use '.', 'O', 'X', and '#' for a wall"),
            School::ZeroOne if ".@a$s".contains(symbol) => None,
            School::ZeroOne => Some("an 01edu map has only '.', '@' and '$'"),
        })?;
        let columns = common_length(&rows)?;
        if rows.len() > LONGEST_SIDE || columns > LONGEST_SIDE {
            return Err(MapError::TooLarge {
                rows: rows.len(),
                columns,
            });
        }
        if rows.is_empty()
            || school == School::FortyTwo && rows.len().max(columns) < SHORTEST_LONG_SIDE
        {
            return Err(MapError::TooSmall);
        }
        let symbols = rows.iter().flat_map(|(_, row)| row.bytes()).collect();
        Ok(Board::new(
            school,
            Size::new(rows.len() as i32, columns as i32),
            symbols,
        ))
    }

    /// Like [`Board::from_map`], but also refuses what is more likely a slip than a design.
    pub(crate) fn from_contest_map(school: School, text: &str) -> Result<Board, MapError> {
        check_symbols(&rows(text), |symbol| match symbol {
            _ if school == School::ZeroOne => None,
            'o' | 'x' => Some("write 'O' or 'X' for a player, or '#' for a wall"),
            _ if symbol.is_whitespace() || symbol.is_control() || ",;".contains(symbol) => {
                Some("write the cells with nothing before or between them, and '#' for a wall")
            }
            _ => None,
        })?;
        let board = Board::from_map(school, text)?;
        let advice = match school {
            School::FortyTwo if text.contains(['@', '$']) => ", or play it under the rules 01edu",
            _ => "",
        };
        match Side::BOTH
            .into_iter()
            .find(|&side| board.owned_by(side).next().is_none())
        {
            Some(side) => Err(MapError::NoStart {
                symbol: school.symbol(side).into(),
                advice,
            }),
            None => Ok(board),
        }
    }

    /// The name of the standard map that this is, or else the text of its file.
    pub(crate) fn to_map(&self) -> String {
        let is_this = |name: &&str| Board::standard(self.school(), name).as_ref() == Some(self);
        match STANDARD_MAPS.into_iter().find(is_this) {
            Some(name) => name.into(),
            None => self
                .rows()
                .map(|row| String::from_utf8_lossy(row) + "\n")
                .collect(),
        }
    }
}

/// The lines that are not blank, with their numbers.
fn rows(text: &str) -> Vec<(usize, &str)> {
    (1..)
        .zip(text.lines().map(str::trim_end))
        .filter(|(_, row)| !row.is_empty())
        .collect()
}

fn check_symbols(
    rows: &[(usize, &str)],
    objection: impl Fn(char) -> Option<&'static str>,
) -> Result<(), MapError> {
    for &(line, row) in rows {
        for (column, symbol) in (1..).zip(row.chars()) {
            if let Some(advice) = objection(symbol) {
                return Err(MapError::BadSymbol {
                    line,
                    column,
                    symbol,
                    advice,
                });
            }
        }
    }
    Ok(())
}

/// The median length is taken for the right one, so that the error names the row that is odd.
fn common_length(rows: &[(usize, &str)]) -> Result<usize, MapError> {
    let mut by_length = rows.to_vec();
    by_length.sort_by_key(|(_, row)| row.len());
    let Some(&(_, usual)) = by_length.get(rows.len() / 2) else {
        return Ok(0);
    };
    let first_where = |same| {
        rows.iter()
            .find(|(_, row)| (row.len() == usual.len()) == same)
    };
    match (first_where(false), first_where(true)) {
        (Some(&(line, row)), Some(&(model, _))) => Err(MapError::Ragged {
            line,
            found: row.len(),
            model,
            expected: usual.len(),
        }),
        _ => Ok(usual.len()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Board, MapError> {
        Board::from_contest_map(School::FortyTwo, text)
    }

    #[test]
    fn line_ends_and_blank_lines_do_not_matter() {
        let clean = read("O.#.\n...X\n").unwrap();
        assert_eq!(read("\r\nO.#.  \r\n\r\n...X").unwrap(), clean);
        assert_eq!(clean.to_map(), "O.#.\n...X\n");
    }

    #[test]
    fn a_standard_map_is_known_by_its_contents() {
        let board = Board::standard(School::FortyTwo, "map00").unwrap();
        let text: String = board
            .rows()
            .map(|row| String::from_utf8_lossy(row) + "\n")
            .collect();
        assert_eq!(read(&text).unwrap().to_map(), "map00");
    }

    #[test]
    fn errors_name_the_place_and_the_cause() {
        for (text, message) in [
            (
                "\nO..\n....\n...X\n",
                "line 2 has 3 cells, but line 3 has 4",
            ),
            ("O . . X\n", "line 1, column 2 has ' '"),
            ("O..x\n", "line 1, column 4 has 'x'"),
            ("O..é\n", "line 1, column 4 has 'é'"),
            ("@..$\n", "or play it under the rules 01edu"),
            ("O...\n", "no cell is 'X'"),
            ("O..\n..X\n", "too small"),
            ("\n", "too small"),
            (
                &format!("OX{}\n", ".".repeat(499)),
                "the limit is 500 x 500",
            ),
        ] {
            let error = read(text).unwrap_err().to_string();
            assert!(error.contains(message), "{text:?}: {error}");
        }
    }
}
