//! Writes the data files of `@champion` and `@minimax`, and measures them.
//!
//! Run it with `cargo run --release -p joute-battleship --example champion -- COMMAND`.

mod best_response;
mod book;
mod fitted;
mod last_ship;
mod mean;
mod measure;
mod shooters;
mod solver;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

const USAGE: &str = "\
book             write book.bin again, after a change to the prior or the aim
solve champion   write champion.txt again, after the book
solve minimax    write minimax.txt again
shots [FLEETS]   mean shots to sink fleets of several kinds, most on a fifth as many [default: 100000]
duels [FLEETS]   fit a shooter to each placement, and play minimax against champion [default: 100000]
times [GAMES]    reply times, in process [default: 10000]";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["book"] => return save("champion/book.bin", &book::write()),
        ["solve", "champion"] => return solve("placement/champion.txt", &solver::CHAMPION),
        ["solve", "minimax"] => return solve("placement/minimax.txt", &solver::MINIMAX),
        ["shots"] => measure::shots(100_000),
        ["shots", fleets] if let Ok(fleets @ 1..) = fleets.parse() => measure::shots(fleets),
        ["duels"] => measure::duels(100_000),
        ["duels", fleets] if let Ok(fleets @ 1..) = fleets.parse() => measure::duels(fleets),
        ["times"] => measure::times(10_000),
        ["times", games] if let Ok(games @ 1..) = games.parse() => measure::times(games),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}

fn solve(name: &str, goal: &solver::Goal) -> ExitCode {
    save(name, solver::solve(goal).to_string().as_bytes())
}

fn save(name: &str, contents: &[u8]) -> ExitCode {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("src/bots")
        .join(name);
    if let Err(error) = fs::write(&path, contents) {
        eprintln!("cannot write {}: {error}", path.display());
        return ExitCode::FAILURE;
    }
    println!("wrote {} bytes to {}", contents.len(), path.display());
    ExitCode::SUCCESS
}
