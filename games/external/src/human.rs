//! A person who reads what a bot would, and types what it would say.

use joute_game::{Bot, Console};

pub(crate) struct Human(pub Box<dyn Console>);

impl Bot for Human {
    fn hear(&mut self, line: &[u8], _: &mut Vec<u8>) {
        self.0.say(&String::from_utf8_lossy(line));
    }

    fn prompt(&mut self, reply: &mut Vec<u8>) {
        if let Some(typed) = self.0.read("Your reply") {
            reply.extend(typed.bytes().chain([b'\n']));
        }
    }
}
