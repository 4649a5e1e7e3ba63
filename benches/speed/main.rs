//! joute beside a floor, beside the original referees, and beside itself at another size.
//!
//! `cargo bench --bench speed -- --help` lists the parts. Each prints rows of a table, in which a
//! ratio compares two things measured in the same run.

mod clock;
mod confinement;
mod dialogue;
mod floor;
mod formats;
mod harness;
mod ladder;
mod matches;
mod memory;
mod page;
mod queue;
mod referee;
mod scale;
mod spectators;
mod stand_in;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

use harness::Harness;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[derive(Parser)]
struct Arguments {
    /// What to measure [default: all, and each original whose path is given]
    parts: Vec<Part>,
    /// The joute to measure
    #[arg(long, value_name = "PATH", default_value = env!("CARGO_BIN_EXE_joute"))]
    joute: PathBuf,
    /// Another joute, to time in turns with it in the part `compiled`
    #[arg(long, value_name = "PATH")]
    baseline: Option<PathBuf>,
    /// A checkout of the AFUP contest, whose players have their vendor folders
    #[arg(long, value_name = "DIR")]
    afup: Option<PathBuf>,
    /// A checkout of the EPITA framework, with its vendor folder and the entries in src/Game/PlayerIA
    #[arg(long, value_name = "DIR")]
    epita: Option<PathBuf>,
    /// The PHP for the EPITA entries
    #[arg(long, value_name = "PATH", default_value = "php")]
    php: PathBuf,
    /// 42's referee, its map00 with map01 beside it, and two bots
    #[arg(long, num_args = 4, value_names = ["VM", "MAP", "BOT", "BOT"])]
    filler_vm: Vec<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// Each game between compiled bots, against the floor
    Compiled,
    Originals,
    /// A referee that is a program, against a loop that only relays its lines
    Referee,
    /// --version and a built-in's first reply
    Start,
    /// Two cores against one, and ten times the work
    Scale,
    /// Ten times the work in each format, and under a referee that is a program
    Formats,
    /// 1,000 entries, and a match of 1,000,000 rounds
    Memory,
    /// A bot that computes, beside bots that take all they can
    Clock,
    Confinement,
    /// The page of 200 entries
    Page,
    /// `serve` with 500 spectators
    Spectators,
    /// The delay of a served ladder's standings, with 2,000 versions
    Ladder,
    /// Needs PostgreSQL
    Queue,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let parts = if arguments.parts.is_empty() {
        Part::value_variants()
    } else {
        &arguments.parts
    };
    for part in parts {
        let harness = Harness::new(&arguments.joute)?;
        match part {
            Part::Compiled => matches::compiled(&harness, arguments.baseline.as_deref())?,
            Part::Originals => originals(&harness, &arguments)?,
            Part::Referee => referee::measure(&harness)?,
            Part::Start => scale::start(&harness)?,
            Part::Scale => scale::scale(&harness)?,
            Part::Formats => formats::measure(&harness)?,
            Part::Memory => memory::measure(&harness)?,
            Part::Clock => clock::measure(&harness)?,
            Part::Confinement => confinement::measure()?,
            Part::Page => page::measure(&harness)?,
            Part::Spectators => spectators::measure(&harness)?,
            Part::Ladder => ladder::measure(&harness)?,
            Part::Queue => queue::measure(&arguments.joute)?,
        }
        println!();
    }
    Ok(())
}

fn originals(harness: &Harness, arguments: &Arguments) -> Result<()> {
    if let Some(checkout) = &arguments.afup {
        matches::afup(harness, &checkout.canonicalize()?)?;
    }
    if let Some(checkout) = &arguments.epita {
        matches::epita(harness, &checkout.canonicalize()?, &arguments.php)?;
    }
    let paths = arguments.filler_vm.iter().map(|path| path.canonicalize());
    if let [vm, map, first, second] = &paths.collect::<std::io::Result<Vec<_>>>()?[..] {
        matches::filler_vm(harness, vm, map, [first, second])?;
        stand_in::measure(harness, vm, map.parent().unwrap_or(map))?;
    }
    Ok(())
}
