//! joute's own protocol: one JSON object a line.

use std::collections::VecDeque;
use std::io;

use joute_game::{Fault, FaultKind, Message, Outcome, Seat};
use serde_json::{Map, Value, json};

use super::joute_message::FromReferee;
use crate::session::{Session, phrase};

pub(crate) fn play(mut session: Session, settings: &Map<String, Value>) -> io::Result<Outcome> {
    let seats = session.seats();
    let start =
        json!({"type": "start", "seed": session.setup.seed, "seats": seats, "settings": settings});
    session.send(&line(start.to_string()))?;
    let mut asked = VecDeque::new();
    loop {
        if !asked.is_empty() && !session.referee_speaks_first()? {
            answer_all(&mut session, &mut asked)?;
        }
        let text = session.read()?;
        if text.trim().is_empty() {
            continue;
        }
        let message =
            FromReferee::parse(text, seats).map_err(|expected| session.mistake(expected))?;
        // Only a request to another seat overtakes those that are open, so that when the referee
        // spoke changes nothing.
        if !matches!(&message, FromReferee::Ask { seat, .. } if !asked.contains(seat)) {
            answer_all(&mut session, &mut asked)?;
        }
        match message {
            FromReferee::Tell { seat, lines } => session.tell(seat, &lines)?,
            FromReferee::Ask {
                seat,
                lines,
                expected,
            } => {
                session.ask(seat, &lines, expected)?;
                asked.push_back(seat);
            }
            FromReferee::Illegal { seat, reason } => {
                let fault = Fault::new(FaultKind::Illegal, Message::plain(phrase(&reason)));
                session.convict(seat, fault)?;
            }
            FromReferee::Frame { step, scores } => {
                if let Some(scores) = scores {
                    session.scores = scores;
                }
                session.show(step)?;
            }
            FromReferee::End {
                scores,
                ranks,
                ending,
            } => return session.end(scores, ranks, &ending),
        }
    }
}

fn answer_all(session: &mut Session, asked: &mut VecDeque<Seat>) -> io::Result<()> {
    while let Some(seat) = asked.pop_front() {
        let answer = match session.answer(seat)? {
            Ok(lines) => format!(
                r#"{{"type": "reply", "seat": {}, "lines": {}}}"#,
                seat.index(),
                json!(lines)
            ),
            Err(kind) => format!(
                r#"{{"type": "fault", "seat": {}, "kind": "{kind}"}}"#,
                seat.index()
            ),
        };
        session.send(&line(answer))?;
    }
    Ok(())
}

/// In ASCII, which a referee reads alike whatever its locale.
fn line(json: String) -> String {
    if json.is_ascii() {
        return json + "\n";
    }
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte @ ..0x80) => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    json.encode_utf16()
        .map(escape)
        .chain(["\n".into()])
        .collect()
}
