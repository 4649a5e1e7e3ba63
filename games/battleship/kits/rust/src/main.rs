//! The Battleship protocol: one line in, one line out.

mod random;
mod strategy;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::io;

use random::Random;
use strategy::{Answer, Cell, Ship};

fn main() -> io::Result<()> {
    let mut random = Random::from_environment();
    let mut fleet = strategy::place_fleet(&mut random);
    let mut answers = BTreeMap::new();
    let mut their_shots = Vec::new();
    let mut shot = None;

    for line in io::stdin().lines() {
        let line = line?;
        let message = line.trim();
        if message == "your turn" {
            let cell = strategy::choose_shot(&answers, &their_shots, &mut random);
            shot = Some(cell);
            println!("{}", spell(cell));
        } else if let (Some(answer), Some(cell)) = (read_answer(message), shot.take()) {
            answers.insert(cell, answer);
            println!("ok");
        } else if let Some(cell) = strategy::grid().find(|&cell| spell(cell) == message) {
            their_shots.push(cell);
            println!("{}", take_shot(&mut fleet, cell));
        } else {
            println!("cheater: that message makes no sense");
        }
    }
    Ok(())
}

fn spell(cell: Cell) -> String {
    format!("{}{}", char::from(b'A' + cell.column), cell.row + 1)
}

fn read_answer(message: &str) -> Option<Answer> {
    match message {
        "miss" => Some(Answer::Miss),
        "hit" => Some(Answer::Hit),
        "sunk" | "won" => Some(Answer::Sunk),
        _ => None,
    }
}

/// Each ship holds the cells that are not hit yet.
fn take_shot(fleet: &mut [Ship], cell: Cell) -> &'static str {
    let Some(ship) = fleet.iter_mut().find(|ship| ship.contains(&cell)) else {
        return "miss";
    };
    ship.retain(|&part| part != cell);
    if !ship.is_empty() {
        "hit"
    } else if fleet.iter().all(Ship::is_empty) {
        "won"
    } else {
        "sunk"
    }
}
