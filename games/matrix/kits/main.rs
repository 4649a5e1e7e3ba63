//! The protocol: one line in, one line out.

mod random;
mod strategy;
#[cfg(test)]
mod tests;

use std::io;

use random::Random;
use strategy::{Match, Move, Round};

fn main() -> io::Result<()> {
    let mut random = Random::from_environment();
    let mut game = Match::default();

    for line in io::stdin().lines() {
        match Vec::from_iter(line?.split_whitespace())[..] {
            ["start", ref words @ ..] => game = read_start(words),
            ["round", mine, theirs, my_gain, their_gain] => game.rounds.push(Round {
                mine: read_move(mine),
                theirs: read_move(theirs),
                my_gain: read_gain(my_gain),
                their_gain: read_gain(their_gain),
            }),
            _ => break,
        }
        println!("{}", strategy::choose_move(&game, &mut random).word());
    }
    Ok(())
}

fn read_start(words: &[&str]) -> Match {
    let mut game = Match::default();
    for (key, value) in words.iter().filter_map(|word| word.split_once('=')) {
        match key {
            "side" => game.side = value.into(),
            "name" => game.name = percent_decode(value),
            "opponent" => game.opponent = percent_decode(value),
            "payoff" => {
                let gains = Vec::from_iter(value.split(',').map(read_gain));
                game.payoff.as_flattened_mut().copy_from_slice(&gains);
            }
            _ => {}
        }
    }
    game
}

fn read_move(word: &str) -> Move {
    let found = Move::ALL.into_iter().find(|choice| choice.word() == word);
    found.expect("the referee sends a move")
}

fn read_gain(word: &str) -> i64 {
    word.parse().expect("the referee sends a number")
}

fn percent_decode(value: &str) -> String {
    let mut parts = value.split('%');
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for (digits, rest) in parts.filter_map(|part| part.split_at_checked(2)) {
        bytes.extend(u8::from_str_radix(digits, 16));
        bytes.extend(rest.bytes());
    }
    String::from_utf8_lossy(&bytes).into()
}
