//! Trains and measures the Rock-Paper-Scissors champion. See `docs/rps-champion.md`.

mod adam;
mod gradient;
mod learner;
mod measure;
mod opponent;
mod process;
mod switching;
mod train;

use std::error::Error;
use std::sync::Arc;
use std::{env, fs, io};

use joute_rps::champion::{self, network::Network};

use measure::Trial;
use opponent::Opponent;

const NETWORK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/bots/champion/network.bin");
const USAGE: &str = "usage: rps_champion benchmark MATCHES SEED PYTHON
       rps_champion class MATCHES SEED ROUNDS PHP CLASS.php...
       rps_champion scripts MATCHES SEED PYTHON2 SCRIPT.py...
       rps_champion times
       rps_champion train GENERATIONS PYTHON2 SCRIPTS_FOLDER PHP CLASS.php...";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    // Read from the file, so that a network can be measured as soon as it is trained.
    let network = Arc::new(Network::from_bytes(&fs::read(NETWORK)?));
    let champion = &|| champion::with_network(Arc::clone(&network), 0);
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
        ["scripts", matches, seed, python, ref files @ ..] if !files.is_empty() => {
            trial(matches, seed)?.scripts(&scripts(python, files));
        }
        ["times"] => measure::times(champion()),
        ["train", generations, python, folder, php, ref files @ ..] => {
            let scripts = scripts(python, &files_in(folder)?);
            let mut network = train::train(scripts, &classes(php, files), generations.parse()?)?;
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

fn scripts(python: &str, files: &[impl AsRef<str>]) -> Vec<Opponent> {
    files
        .iter()
        .map(|file| Opponent::script(python, file.as_ref()))
        .collect()
}

fn files_in(folder: &str) -> io::Result<Vec<String>> {
    fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path().display().to_string()))
        .collect()
}
