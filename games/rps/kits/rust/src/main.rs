//! The Rock-Paper-Scissors protocol: one line in, one line out.

mod random;
mod strategy;

use std::io;

use random::Random;
use strategy::Move;

fn main() -> io::Result<()> {
    let mut random = Random::from_environment();
    let mut mine = Vec::new();
    let mut theirs = Vec::new();

    // "start ...", then "round MY_MOVE THEIR_MOVE MY_GAIN THEIR_GAIN", then "end ...".
    for line in io::stdin().lines() {
        match Vec::from_iter(line?.split_whitespace())[..] {
            ["end", ..] => break,
            ["round", my_move, their_move, ..] => {
                mine.extend(read_move(my_move));
                theirs.extend(read_move(their_move));
            }
            _ => {}
        }
        let choice = strategy::choose_move(&mine, &theirs, &mut random);
        println!("{}", spell(choice));
    }
    Ok(())
}

fn spell(choice: Move) -> &'static str {
    match choice {
        Move::Rock => "rock",
        Move::Paper => "paper",
        Move::Scissors => "scissors",
    }
}

fn read_move(word: &str) -> Option<Move> {
    Move::ALL.into_iter().find(|&choice| spell(choice) == word)
}
