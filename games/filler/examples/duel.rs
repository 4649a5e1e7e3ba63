//! Plays two built-in bots against each other, and times the first one's moves.
//!
//! ```text
//! cargo run --release -p joute-filler --example duel -- champion voronoi strict map01 200 1
//! ```
//!
//! Times are the processor's, so a busy machine hardly changes them. They include reading the turn.

use std::cell::RefCell;
use std::env;
use std::error::Error;
use std::rc::Rc;
use std::time::Duration;

use joute_filler::{Board, Filler, RuleSet};
use joute_game::{Bot, BySide, End, Game, LocalTable, Settings, Setup, Side, seed};
use rustix::time::{ClockId, clock_gettime};

const USAGE: &str = "usage: duel BOT OPPONENT RULES MAP GAMES SEED";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [name, opponent, rules, map, games, seed] = &arguments[..] else {
        return Err(USAGE.into());
    };
    let games: u64 = games.parse()?;
    let seed: u64 = seed.parse()?;
    let school = rules.parse::<RuleSet>()?.school();
    let board = Board::standard(school, map).ok_or("no such standard map")?;
    let area = board.cells().count() as u32;
    let rules = Filler.configure(&Settings::default().with("rules", rules).with("map", map))?;

    let times = Rc::default();
    let mut wins = BySide::new(0, 0);
    let mut draws = 0;
    let mut unplaceable = 0;
    let mut under_half = 0;
    let mut filled = 0;
    for (game, seat) in (0..games).zip(Side::BOTH.into_iter().cycle()) {
        let names = BySide::from_fn(|side| if side == seat { name } else { opponent }.as_str());
        let setup = Setup::new(seed::derive(seed, &[&(game / 2).to_le_bytes()]), names);
        let bots = BySide::try_from_fn(|side| {
            let bot = rules
                .bot(names[side], setup.bot_seed(side))
                .ok_or("no such bot")?;
            Ok::<_, &str>(if side == seat {
                timed(bot, Rc::clone(&times))
            } else {
                bot
            })
        })?;
        let outcome = rules.referee(&setup, &mut LocalTable::new(bots))?;
        let [mine, theirs] = [seat, !seat].map(|side| outcome.seats[side].tally["cells"]);
        filled += u64::from(mine + theirs);
        match outcome.end {
            End::Win(winner) if Side::of(winner) == seat => wins[seat] += 1,
            _ if outcome.seats[seat].tally["pieces"] == 0 => unplaceable += 1,
            End::Draw => draws += 1,
            _ if 2 * theirs < area => under_half += 1,
            _ => {}
        }
    }

    let first = wins[Side::First];
    let second = wins[Side::Second];
    println!(
        "{name} won {} of {games} ({first} moving first, {second} second), drew {draws}, and \
         could not place its first piece in {unplaceable}",
        first + second
    );
    let share = f64::from(first + second) / games as f64;
    let error = (share * (1.0 - share) / games as f64).sqrt();
    println!("that is {:.1}% ± {:.1}", 100.0 * share, 100.0 * error);
    println!(
        "{:.1}% of the map was filled, and in {under_half} of the defeats the opponent had under \
         half of the map",
        100.0 * filled as f64 / (games * u64::from(area)) as f64
    );
    let times = times.take();
    if let Some(longest) = times.iter().max() {
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        println!(
            "{} moves took {mean:.2?} on average, and {longest:.2?} at most",
            times.len()
        );
    }
    Ok(())
}

/// Notes the time from the first line of each turn to the reply.
fn timed(mut bot: Box<dyn Bot>, times: Rc<RefCell<Vec<Duration>>>) -> Box<dyn Bot> {
    let mut start = None;
    Box::new(move |line: &[u8], reply: &mut Vec<u8>| {
        if !line.starts_with(b"$$$") {
            start.get_or_insert_with(processor_time);
        }
        bot.hear(line, reply);
        if let Some(start) = start.take_if(|_| !reply.is_empty()) {
            times.borrow_mut().push(processor_time() - start);
        }
    })
}

fn processor_time() -> Duration {
    clock_gettime(ClockId::ThreadCPUTime)
        .try_into()
        .expect("a clock never runs below zero")
}
