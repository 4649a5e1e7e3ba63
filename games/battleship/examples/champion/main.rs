//! The champion's tool: writes its two data files, and measures it.
//!
//! Run it with `cargo run --release -p joute-battleship --example champion -- COMMAND`.

mod book;
mod fitted;
mod measure;
mod placement;
mod shooters;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

const USAGE: &str = "\
book             write book.bin again, after a change to the prior or the aim
placement        write placement.txt again by self-play, after the book
shots [FLEETS]   mean shots to sink fleets of several kinds, some on a tenth as many [default: 200000]
times [GAMES]    reply times, in process [default: 10000]";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["book"] => return save("book.bin", &book::write()),
        ["placement"] => return save("placement.txt", placement::find().to_string().as_bytes()),
        ["shots"] => measure::shots(200_000),
        ["shots", fleets] if let Ok(fleets @ 1..) = fleets.parse() => measure::shots(fleets),
        ["times"] => measure::times(10_000),
        ["times", games] if let Ok(games @ 1..) = games.parse() => measure::times(games),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}

fn save(name: &str, contents: &[u8]) -> ExitCode {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("src/bots/champion")
        .join(name);
    if let Err(error) = fs::write(&path, contents) {
        eprintln!("cannot write {}: {error}", path.display());
        return ExitCode::FAILURE;
    }
    println!("wrote {} bytes to {}", contents.len(), path.display());
    ExitCode::SUCCESS
}
