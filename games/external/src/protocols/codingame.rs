//! The protocol of the CodinGame SDK's referees: blocks of a header `[[NAME] N]` and N lines.

use std::io;
use std::time::Duration;

use joute_game::text::evidence;
use joute_game::{Expected, Outcome, PerSeat, Points, Seat, message, private};
use serde_json::{Map, Value};

use crate::frame::Step;
use crate::session::{self, MOST_LINES_IN_REPLY, Session, USUAL_ENDING};
use crate::settings::spell;

/// What the SDK wraps around a part of a summary to colour it.
const COLOURS: [&str; 4] = ["¤RED¤", "§RED§", "¤GREEN¤", "§GREEN§"];

/// What has been said since the last request.
#[derive(Default)]
struct Turn {
    input: String,
    /// Only the first step of a turn has one. It tells of the turn before.
    summary: Option<String>,
    tooltips: Vec<String>,
}

pub(crate) fn play(mut session: Session, settings: &Map<String, Value>) -> io::Result<Outcome> {
    let mut init = vec![
        session.seats().to_string(),
        // The SDK takes a random seed in place of one that is no Java `long`.
        format!("seed={}", session.setup.seed as i64),
    ];
    init.extend(
        settings
            .iter()
            .map(|(key, value)| format!("{key}={}", as_property(value))),
    );
    session.send(&(block("INIT", &init) + &block("GET_GAME_INFO", &[])))?;
    let mut is_monitoring = false;
    let mut turn = Turn::default();
    loop {
        let header = header(session.read()?);
        let (name, count) =
            header.ok_or_else(|| session.mistake(message!("external-expected-header")))?;
        match name.as_str() {
            "MONITORING" => {
                is_monitoring = true;
                session.skip(count)?;
            }
            "SUMMARY" => turn.summary = Some(read(&mut session, count)?),
            "TOOLTIP" => turn.tooltips.extend(
                read(&mut session, count)?
                    .lines()
                    .step_by(2)
                    .map(String::from),
            ),
            "NEXT_PLAYER_INPUT" => turn.input = read(&mut session, count)?,
            "NEXT_PLAYER_INFO" => {
                let (seat, expected) = request(&mut session, count)?;
                turn.show(&mut session)?;
                session.ask(seat, &std::mem::take(&mut turn).input, expected)?;
                let answer = answer(&mut session, seat, expected, is_monitoring)?;
                session.send(&(answer + &block("GET_GAME_INFO", &[])))?;
            }
            "SCORES" => {
                let scores = scores(&mut session, count)?;
                session.scores = scores.clone();
                turn.show(&mut session)?;
                return session.end(scores, None, USUAL_ENDING);
            }
            "FAIL" => {
                let trace = private(evidence(read(&mut session, count)?.as_bytes()));
                return Err(session.fail(message!("external-exception", trace)));
            }
            // The graphics, which are most of what it says, and whatever a later SDK adds.
            _ => session.skip(count)?,
        }
    }
}

impl Turn {
    fn show(&self, session: &mut Session) -> io::Result<()> {
        let Some(summary) = &self.summary else {
            return Ok(());
        };
        let names = session.setup.names();
        let tooltips = with_names(&self.tooltips.join(" · "), &names);
        session.show(Step {
            text: with_names(summary.trim_end(), &names),
            caption: Some(tooltips).filter(|it| !it.is_empty()),
            ..Step::default()
        })
    }
}

/// The SDK writes `$0` for the first player's name.
fn with_names(text: &str, names: &PerSeat<&str>) -> String {
    let plain = COLOURS
        .iter()
        .fold(text.to_owned(), |text, colour| text.replace(colour, ""));
    let mut parts = plain.split('$');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| {
        let number = part.get(..1).and_then(|digit| digit.parse().ok());
        match session::seat(number, names.count()) {
            Ok(seat) => text + names[seat] + &part[1..],
            Err(_) => text + "$" + part,
        }
    })
}

fn block(name: &str, lines: &[String]) -> String {
    let header = format!("[[{name}] {}]\n", lines.len());
    lines.iter().fold(header, |block, line| block + line + "\n")
}

/// As `java.util.Properties` reads it.
fn as_property(value: &Value) -> String {
    spell(value)
        .replace('\\', r"\\")
        .replace('\n', r"\n")
        .replace('\r', r"\r")
}

fn header(line: &str) -> Option<(String, u32)> {
    let (name, count) = line
        .trim()
        .strip_prefix("[[")?
        .strip_suffix(']')?
        .split_once(']')?;
    Some((name.into(), count.trim().parse().ok()?))
}

fn read(session: &mut Session, count: u32) -> io::Result<String> {
    (0..count).try_fold(String::new(), |text, _| Ok(text + session.read()? + "\n"))
}

fn request(session: &mut Session, count: u32) -> io::Result<(Seat, Expected)> {
    let text = read(session, count)?;
    let numbers: Option<Vec<i32>> = text.lines().map(|line| line.trim().parse().ok()).collect();
    let Some(&[seat, lines, millis]) = numbers.as_deref() else {
        return Err(session.mistake(message!("external-expected-request")));
    };
    let seat =
        session::seat(seat.try_into().ok(), session.seats()).map_err(|it| session.mistake(it))?;
    let lines = usize::try_from(lines)
        .ok()
        .filter(|&lines| lines <= MOST_LINES_IN_REPLY);
    let expected = Expected {
        lines: lines.ok_or_else(|| session.mistake(message!("external-expected-request")))?,
        // A time bank can be overdrawn.
        timeout: Some(Duration::from_millis(millis.try_into().unwrap_or(0))),
    };
    Ok((seat, expected))
}

fn answer(
    session: &mut Session,
    seat: Seat,
    expected: Expected,
    is_monitoring: bool,
) -> io::Result<String> {
    let Ok(mut lines) = session.answer(seat)? else {
        return Ok(block("SET_PLAYER_TIMEOUT", &[]));
    };
    if is_monitoring {
        // The SDK holds this against its own limits, and puts out a bot that is often over them.
        let time = match expected.lines {
            0 => Duration::ZERO,
            _ => session.time_charged(seat),
        };
        lines.insert(0, time.as_millis().to_string());
    }
    Ok(block("SET_PLAYER_OUTPUT", &lines))
}

fn scores(session: &mut Session, count: u32) -> io::Result<PerSeat<Points>> {
    let text = read(session, count)?;
    let score = |seat: Seat| {
        let prefix = format!("{} ", seat.index());
        let score = text.lines().find_map(|line| line.strip_prefix(&prefix))?;
        Points::from_f64(score.trim().parse().ok()?)
    };
    let scores: Option<_> = Seat::all(session.seats()).map(score).collect();
    scores.ok_or_else(|| session.mistake(message!("external-expected-scores")))
}
