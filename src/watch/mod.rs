//! A match on the whole of a terminal, with keys to move about in it.

mod film;
mod layout;
mod screen;
mod transport;

use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyModifiers};

use crate::failure::{Failure, Result};
pub(crate) use film::{Cue, Film};
pub(crate) use screen::Screen;
use transport::Transport;

const TICK: Duration = Duration::from_millis(40);

/// Returns when the viewer leaves. In raw mode Ctrl-C is a key, which gives `Interrupted`.
pub(crate) fn watch(mut film: Film, paused_at: Option<usize>) -> Result<()> {
    let (mut screen, mut transport) = (Screen::open()?, Transport::new(paused_at));
    let mut room = screen.room()?;
    let mut still = film.still(transport.number(), layout::room_for_picture(room));
    let mut clock = Instant::now();
    loop {
        screen.draw(&layout::compose(&film, &still, &transport, room))?;
        let (mut patience, mut is_stale) = (TICK, false);
        while event::poll(std::mem::take(&mut patience))? {
            match event::read()? {
                Event::Key(key) => match (key.code, key.modifiers) {
                    (KeyCode::Char('c'), KeyModifiers::CONTROL) => {
                        return Err(Failure::Interrupted);
                    }
                    (KeyCode::Char('q') | KeyCode::Esc, _) => return Ok(()),
                    (code, _) => transport.press(code, &still),
                },
                Event::Resize(..) => {
                    screen.forget();
                    (room, is_stale) = (screen.room()?, true);
                }
                _ => {}
            }
        }
        transport.advance(std::mem::replace(&mut clock, Instant::now()).elapsed(), still.moves);
        if film.catch_up() || is_stale || transport.number() != still.number {
            still = film.still(transport.number(), layout::room_for_picture(room));
        }
    }
}
