//! The champion as a process, with the `name=value` arguments as its tuning. `sparring/train.py`
//! runs it; see `docs/dilemma-champion.md`.

use std::env;
use std::error::Error;
use std::io::{self, Write};

use joute_dilemma::champion;

fn main() -> Result<(), Box<dyn Error>> {
    let tuning = Vec::from_iter(env::args().skip(1)).join(" ").parse()?;
    let mut bot = champion::with_tuning(tuning, 0);
    for line in io::stdin().lines() {
        let mut reply = Vec::new();
        bot.hear(line?.as_bytes(), &mut reply);
        io::stdout().write_all(&reply)?;
    }
    Ok(())
}
