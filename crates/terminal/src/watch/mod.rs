//! A match on the whole of a terminal, with keys to move about in it.

mod layout;
mod playback_controls;
mod replay;
mod screen;

use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyModifiers};

use joute_runner::{Failure, Result};
use playback_controls::PlaybackControls;
pub(crate) use replay::LiveLine;
pub use replay::Replay;
pub use screen::Screen;

const TICK: Duration = Duration::from_millis(40);

/// Returns when the viewer leaves. In raw mode Ctrl-C is a key, which gives `Interrupted`.
pub fn watch(mut replay: Replay, paused_at: Option<usize>) -> Result<()> {
    let mut screen = Screen::open()?;
    let mut controls = PlaybackControls::new(paused_at);
    let mut room = screen.room()?;
    let mut position = replay.position(controls.number(), layout::room_for_picture(room, &replay));
    let mut clock = Instant::now();
    loop {
        screen.draw(&layout::compose(&replay, &position, &controls, room))?;
        let mut patience = TICK;
        let mut is_stale = false;
        while event::poll(std::mem::take(&mut patience))? {
            match event::read()? {
                Event::Key(key) => match (key.code, key.modifiers) {
                    (KeyCode::Char('c'), KeyModifiers::CONTROL) => {
                        return Err(Failure::Interrupted);
                    }
                    (KeyCode::Char('q') | KeyCode::Esc, _) => return Ok(()),
                    (code, _) => controls.press(code, &position),
                },
                Event::Resize(..) => {
                    screen.forget();
                    (room, is_stale) = (screen.room()?, true);
                }
                _ => {}
            }
        }
        controls.advance(
            std::mem::replace(&mut clock, Instant::now()).elapsed(),
            position.moves,
        );
        if replay.catch_up() || is_stale || controls.number() != position.number {
            position = replay.position(controls.number(), layout::room_for_picture(room, &replay));
        }
    }
}
