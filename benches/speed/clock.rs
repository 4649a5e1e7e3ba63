//! What a bot that computes is charged, and what it gets done, beside bots that take all they can.

use std::fs;
use std::path::PathBuf;

use crate::Result;
use crate::harness::{Harness, time};
use crate::matches::instant_bot_sources;

const GAMES: [&str; 3] = ["battleship", "filler", "rps"];
const TURNS: usize = 5;

struct Neighbour {
    title: &'static str,
    habit: &'static str,
    /// Its threads or children that have the habit.
    count: u32,
}

/// The first shows how much the machine varies by itself.
const NEIGHBOURS: [Neighbour; 8] = [
    Neighbour {
        title: "is quiet",
        habit: "none",
        count: 0,
    },
    Neighbour {
        title: "spins in a thread",
        habit: "spins",
        count: 1,
    },
    Neighbour {
        title: "spins in 4 threads",
        habit: "spins",
        count: 4,
    },
    Neighbour {
        title: "spins in 8 threads",
        habit: "spins",
        count: 8,
    },
    Neighbour {
        title: "spins in 30 children",
        habit: "forks",
        count: 30,
    },
    Neighbour {
        title: "allocates memory",
        habit: "allocates",
        count: 1,
    },
    Neighbour {
        title: "floods stderr",
        habit: "logs",
        count: 1,
    },
    Neighbour {
        title: "writes files",
        habit: "writes",
        count: 1,
    },
];

/// Means over the victim's replies.
struct Sample {
    micros_for_fixed_work: f64,
    steps_in_fixed_time: f64,
}

impl Sample {
    fn over(&self, calm: &Sample) -> [f64; 2] {
        [
            self.micros_for_fixed_work / calm.micros_for_fixed_work,
            self.steps_in_fixed_time / calm.steps_in_fixed_time,
        ]
    }
}

pub(crate) fn measure(harness: &Harness) -> Result<()> {
    fs::write(harness.path("habits.c"), include_str!("habits.c"))?;
    println!("Each cell has the victim's time charged, then its work done, over those when calm.");
    println!("| Game | The neighbour | As its opponent | In another match |");
    for game in GAMES {
        let sources = instant_bot_sources(harness, game)?;
        build(harness, &sources, "victim", "computes", 0, false)?;
        build(harness, &sources, "quiet", "none", 0, false)?;
        for Neighbour {
            title,
            habit,
            count,
        } in NEIGHBOURS
        {
            build(harness, &sources, "opponent", habit, count, false)?;
            build(harness, &sources, "other", habit, count, true)?;
            let mut turns = Vec::new();
            for _ in 0..TURNS {
                let as_opponent = play(harness, game, "victim opponent --games 2")?;
                let calm = play(harness, game, "victim quiet --games 2")?;
                let elsewhere = play(harness, game, "quiet victim other --gauntlet --games 1")?;
                turns.push([as_opponent.over(&calm), elsewhere.over(&calm)]);
            }
            let cell = |place: usize| {
                let [time, work] =
                    [0, 1].map(|measure| median(turns.iter().map(|turn| turn[place][measure])));
                format!("{time:.2}, {work:.2}")
            };
            let [as_opponent, elsewhere] = [0, 1].map(cell);
            println!("| {game} | {title} | {as_opponent} | {elsewhere} |");
        }
    }
    Ok(())
}

/// A slow bot keeps its turn for long enough to disturb another match from start to end.
fn build(
    harness: &Harness,
    sources: &[PathBuf],
    name: &str,
    habit: &str,
    count: u32,
    is_slow: bool,
) -> Result<()> {
    let slow = u8::from(is_slow);
    let line = format!(
        "-O2 -w -pthread -Dfflush=reply -DHABIT=\"{habit}\" -DCOUNT={count} -DSLOW={slow} -o {name}"
    );
    time(harness.command("cc", &line).arg("habits.c").args(sources)).map(drop)
}

fn play(harness: &Harness, game: &str, entries: &str) -> Result<Sample> {
    time(&mut harness.tournament(&format!("{game} {entries} --no-admission"))?)?;
    let mut micros = Vec::new();
    let mut steps = Vec::new();
    for record in harness.records()? {
        for seat in record.seats.iter().filter(|seat| seat.name == "victim") {
            let fixed_work = seat.transcript.reply_micros().iter().step_by(2);
            micros.extend(fixed_work.copied().map(f64::from));
            steps.extend(
                seat.stderr
                    .lines()
                    .filter_map(|line| line.parse::<f64>().ok()),
            );
        }
    }
    Ok(Sample {
        micros_for_fixed_work: mean(&micros)?,
        steps_in_fixed_time: mean(&steps)?,
    })
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn mean(values: &[f64]) -> Result<f64> {
    if values.is_empty() {
        return Err("the victim did not get to play".into());
    }
    Ok(values.iter().sum::<f64>() / values.len() as f64)
}
