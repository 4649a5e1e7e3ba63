//! Trains and measures the Rock-Paper-Scissors champion. See `docs/rps-champion.md`.

mod gradient;
mod measure;
mod opponent;
mod switching;
mod train;

use std::error::Error;
use std::{env, fs};

use joute_rps::champion::{self, network::Network};

use measure::Trial;
use opponent::Opponent;

const NETWORK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/bots/champion/network.bin");
const USAGE: &str = "usage: rps_champion benchmark MATCHES SEED PYTHON
       rps_champion class MATCHES SEED ROUNDS PHP CLASS.php...
       rps_champion times
       rps_champion train GENERATIONS PYTHON PHP CLASS.php...";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    // Read from the file, so that a network can be measured as soon as it is trained.
    let network = Network::from_bytes(&fs::read(NETWORK)?);
    let champion = &|| champion::with_network(network.clone(), 0);
    let trial = |matches: &str, seed: &str| -> Result<Trial, Box<dyn Error>> {
        Ok(Trial {
            champion,
            matches: matches.parse()?,
            seed: seed.parse()?,
        })
    };
    match arguments[..] {
        ["benchmark", matches, seed, python] => {
            trial(matches, seed)?.benchmark(&Opponent::roshambo_bots(python)?)?;
        }
        ["class", matches, seed, rounds, php, ref files @ ..] if !files.is_empty() => {
            trial(matches, seed)?.class(&classes(php, files), rounds.parse()?)?;
        }
        ["times"] => measure::times(champion()),
        ["train", generations, python, php, ref files @ ..] => {
            let bots = Opponent::roshambo_bots(python)?;
            let mut network = train::train(&bots, &classes(php, files), generations.parse()?)?;
            let bytes: Vec<u8> = network
                .weights()
                .flat_map(|weight| weight.to_le_bytes())
                .collect();
            fs::write(NETWORK, bytes)?;
        }
        _ => {
            eprintln!("{USAGE}");
            std::process::exit(2);
        }
    }
    Ok(())
}

fn classes(php: &str, files: &[&str]) -> Vec<Opponent> {
    files
        .iter()
        .map(|file| Opponent::class(php, file))
        .collect()
}
