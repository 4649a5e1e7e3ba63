//! The Filler protocol, as 42 ("Plateau") and 01-edu ("Anfield") speak it.

mod strategy;
#[cfg(test)]
mod tests;

use std::io;

use strategy::{Cell, Square, Turn};

fn main() {
    let mut lines = io::stdin().lines().map_while(Result::ok);
    let is_first = lines.next().unwrap_or_default().starts_with("$$$ exec p1");
    while let Some((turn, columns_first)) = read_turn(&mut lines, is_first) {
        // There is no pass: a player with no legal move says anything, and is out.
        let (row, column) = strategy::choose_move(&turn).unwrap_or((0, 0));
        if columns_first {
            println!("{column} {row}");
        } else {
            println!("{row} {column}");
        }
    }
}

/// Also says whether columns come before rows, as they do at 01-edu.
fn read_turn(lines: &mut impl Iterator<Item = String>, is_first: bool) -> Option<(Turn, bool)> {
    let header = lines.next()?;
    let columns_first = header.starts_with("Anfield");
    let height = |header: &str| {
        let mut words = header.trim().trim_end_matches(':').split(' ');
        words.nth(if columns_first { 2 } else { 1 })?.parse().ok()
    };
    let square = |symbol| match (symbol, is_first) {
        ('.', _) => Square::Free,
        ('O' | 'o' | '@' | 'a', true) | ('X' | 'x' | '$' | 's', false) => Square::Mine,
        ('O' | 'o' | '@' | 'a', false) | ('X' | 'x' | '$' | 's', true) => Square::Theirs,
        _ => Square::Wall,
    };

    // The columns' numbers come first, and each row starts with its own: "007 ".
    let rows = lines.skip(1).take(height(&header)?);
    let rows = Vec::from_iter(rows.map(|row| row.trim()[4..].to_owned()));
    let piece_height = height(&lines.next()?)?;
    let piece = Vec::from_iter(lines.take(piece_height));

    let board = rows.iter().map(|row| row.chars().map(square).collect());
    let turn = Turn {
        board: board.collect(),
        piece: find(&piece, "*O"),
        box_size: (piece.len(), piece.first()?.trim().len()),
        latest: find(&rows, "as"),
        is_first,
    };
    Some((turn, columns_first))
}

fn find(rows: &[String], symbols: &str) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (row, line) in (0..).zip(rows) {
        let found = (0..).zip(line.chars()).filter(|it| symbols.contains(it.1));
        cells.extend(found.map(|(column, _)| (row, column)));
    }
    cells
}
