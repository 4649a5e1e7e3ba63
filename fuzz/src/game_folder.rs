//! A game's `game.toml`, and all that its referee says.

use std::time::Duration;

use joute_external::FILE;
use joute_game::{
    Fault, FaultKind, Game, GameFolder, Message, PerSeat, Playback, Record, RefereeLog, Room,
    Rules, SeatRecord, Settings, Setup, Transcript, Usage,
};

const NAMES: [&str; 3] = ["a", "b", "c"];

/// It is refused with its line, or gives a game whose settings are read as they are stored.
pub fn game_toml(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    let game = match open(&text) {
        Ok(game) => game,
        Err(problem) => {
            assert!(problem.starts_with("game.toml, line "), "{problem}");
            return false;
        }
    };
    let settings = game.configure(&Settings::default()).unwrap().settings();
    assert_eq!(game.configure(&settings).unwrap().settings(), settings);
    true
}

pub fn joute_protocol(input: &[u8]) -> bool {
    referee("joute", input)
}

pub fn codingame(input: &[u8]) -> bool {
    referee("codingame", input)
}

pub fn brutaltester(input: &[u8]) -> bool {
    referee("brutaltester", input)
}

fn open(manifest: &str) -> Result<&'static dyn Game, String> {
    let texts = joute_external::describe(|file| match file {
        FILE => Ok(manifest.into()),
        _ => Ok(String::new()),
    })?;
    joute_external::open(&GameFolder {
        name: "game".into(),
        path: "/game".into(),
        hash: String::new(),
        texts,
    })
}

/// The input is what a record keeps of the referee, which lacks the lines that were skipped.
///
/// The referee fails, or gives a record that is read as it is stored, and replayed as it was played.
fn referee(protocol: &str, said: &[u8]) -> bool {
    let game = open(&format!(
        "referee = 'a'\nseats = 3\nprotocol = '{protocol}'"
    ))
    .unwrap();
    let rules = game.configure(&Settings::default()).unwrap();
    let Some(record) = play(&*rules, said) else {
        return false;
    };
    let stored = serde_json::to_vec(&record).unwrap();
    assert_eq!(serde_json::from_slice::<Record>(&stored).unwrap(), record);
    let names = &PerSeat::from(NAMES);
    let replayed = record.observe(&*rules, &mut |frame| {
        let _ = (frame.scores(), frame.caption(names), frame.change());
        frame.picture(names, Room::PAPER);
    });
    assert_eq!(replayed.unwrap(), record.outcome);
    true
}

/// Between bots that fall silent after 50 lines, 3 lines and none.
fn play(rules: &dyn Rules, said: &[u8]) -> Option<Record> {
    let mut referee = RefereeLog::default();
    referee.push(said);
    let seats = PerSeat::from_iter(NAMES.into_iter().zip([50, 3, 0]).map(seat));
    let mut table = Playback::new(seats.map(|seat| &seat.transcript), &referee);
    let outcome = rules
        .referee(&Setup::new(1, PerSeat::from(NAMES)), &mut table)
        .ok()?;
    drop(table);
    Some(Record {
        format: Record::FORMAT,
        game: rules.game().name().into(),
        revision: rules.revision(),
        settings: rules.settings(),
        seed: 1,
        seats,
        outcome,
        referee,
    })
}

fn seat((name, lines): (&str, usize)) -> SeatRecord {
    let mut transcript = Transcript::default();
    transcript.push(&b"move\n".repeat(lines), Duration::ZERO);
    transcript.fail(Fault::new(FaultKind::Timeout, Message::plain("silent")));
    SeatRecord {
        name: name.into(),
        command: name.into(),
        transcript,
        usage: Usage::default(),
        stderr: String::new(),
    }
}
