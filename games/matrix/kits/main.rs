//! The protocol: one line in, one line out.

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
        println!("{}", choice.word());
    }
    Ok(())
}

fn read_move(word: &str) -> Option<Move> {
    Move::ALL.into_iter().find(|choice| choice.word() == word)
}
