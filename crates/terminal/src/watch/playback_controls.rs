//! Play, pause, step and speed.

use std::time::Duration;

use crossterm::event::KeyCode;

use super::replay::Position;

pub(super) const KEYS: &str = "space play/pause  ←→ step  ↑↓ speed  0-9 Home End jump  q quit";

/// At the usual speed, a long match takes this many seconds.
const USUAL_LENGTH: f64 = 40.0;
const USUAL_LEAST_SPEED: f64 = 4.0;
const SLOWEST: i32 = -8;
const FASTEST: i32 = 6;

pub(super) struct PlaybackControls {
    /// In moves, with the part of the next one that has been waited for.
    position: f64,
    pub is_playing: bool,
    /// How many times the usual speed has been doubled.
    gear: i32,
    /// The move whose log has been leafed through, and by how many pages.
    leafed: (usize, usize),
}

impl PlaybackControls {
    pub(super) fn new(paused_at: Option<usize>) -> PlaybackControls {
        let position = paused_at.unwrap_or_default() as f64;
        PlaybackControls {
            position,
            is_playing: paused_at.is_none(),
            gear: 0,
            leafed: (0, 0),
        }
    }

    pub(super) fn number(&self) -> usize {
        self.position as usize
    }

    pub(super) fn log_page(&self) -> usize {
        let (number, pages) = self.leafed;
        if number == self.number() { pages } else { 0 }
    }

    /// In moves a second.
    pub(super) fn speed(&self, moves: usize) -> f64 {
        (moves as f64 / USUAL_LENGTH).round().max(USUAL_LEAST_SPEED) * 2_f64.powi(self.gear)
    }

    pub(super) fn advance(&mut self, elapsed: Duration, moves: usize) {
        if self.is_playing {
            self.position += elapsed.as_secs_f64() * self.speed(moves);
        }
        self.position = self.position.min(moves as f64);
    }

    pub(super) fn press(&mut self, key: KeyCode, position: &Position) {
        let number = self.number();
        let moves = position.moves;
        match key {
            KeyCode::Char(' ') if number == moves && position.outcome.is_some() => {
                (self.position, self.is_playing) = (0.0, true);
            }
            KeyCode::Char(' ') => self.is_playing = !self.is_playing,
            KeyCode::Left => self.pause_at(number.saturating_sub(1)),
            KeyCode::Right => self.pause_at(moves.min(number + 1)),
            KeyCode::Up | KeyCode::Char('+' | '=') => self.gear = FASTEST.min(self.gear + 1),
            KeyCode::Down | KeyCode::Char('-') => self.gear = SLOWEST.max(self.gear - 1),
            KeyCode::Tab => {
                self.pause_at(number);
                self.leafed = (number, self.log_page() + 1);
            }
            KeyCode::Home => self.pause_at(0),
            KeyCode::End => self.position = moves as f64,
            KeyCode::Char(digit) if let Some(tenths) = digit.to_digit(10) => {
                self.position = (moves * tenths as usize / 10) as f64;
            }
            KeyCode::Char('l') => {
                let lies = position.convictions.iter().map(|&(number, _)| number);
                if let Some(lie) = lies.clone().find(|&lie| lie > number).or(lies.min()) {
                    self.pause_at(lie);
                }
            }
            _ => {}
        }
    }

    fn pause_at(&mut self, number: usize) {
        (self.position, self.is_playing) = (number as f64, false);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn it_plays_at_its_speed_until_it_is_paused_or_ends() {
        let mut controls = PlaybackControls::new(None);
        let position = Position {
            moves: 20,
            ..Position::default()
        };
        let mut after = |key| {
            controls.press(key, &position);
            controls.advance(SECOND, position.moves);
            controls.number()
        };
        let space = KeyCode::Char(' ');
        let keys = [
            KeyCode::Null,
            KeyCode::Up,
            space,
            KeyCode::Left,
            space,
            KeyCode::Null,
        ];
        assert_eq!(keys.map(&mut after), [4, 12, 12, 11, 19, 20]);
        assert_eq!(
            [KeyCode::Right, KeyCode::Home, KeyCode::Left].map(&mut after),
            [20, 0, 0]
        );
        assert_eq!(after(KeyCode::Char('5')), 10);
    }
}
