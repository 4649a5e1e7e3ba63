//! The Filler protocol, as 42 ("Plateau") and 01-edu ("Anfield") speak it.

mod strategy;

use std::io;

use strategy::{Square, Turn};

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
    let board = rows.map(|row| row.trim().chars().skip(4).map(square).collect());
    let board = board.collect();

    let piece_height = height(&lines.next()?)?;
    let mut piece = Vec::new();
    for (line, row) in lines.take(piece_height).zip(0..) {
        let filled = line
            .trim()
            .chars()
            .zip(0..)
            .filter(|&(symbol, _)| symbol != '.');
        piece.extend(filled.map(|(_, column)| (row, column)));
    }
    Some((Turn { board, piece }, columns_first))
}
