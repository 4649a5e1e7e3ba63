//! `@human`: a person types each throw, or its first letters.

use joute_game::{Bot, Console};

use crate::wire::Message;
use crate::{Round, Throw};

pub(crate) struct Human {
    console: Box<dyn Console>,
    rounds: u32,
    my_score: i64,
    their_score: i64,
}

impl Human {
    pub(crate) fn new(console: Box<dyn Console>) -> Human {
        Human {
            console,
            rounds: 0,
            my_score: 0,
            their_score: 0,
        }
    }

    fn learn(
        &mut self,
        Round {
            mine,
            theirs,
            my_gain,
            their_gain,
        }: Round,
    ) {
        self.rounds += 1;
        self.my_score += my_gain;
        self.their_score += their_gain;
        self.console.say(&format!(
            "Your {mine} against their {theirs}. You have {}, and they have {}.",
            self.my_score, self.their_score
        ));
    }
}

impl Bot for Human {
    fn hear(&mut self, line: &[u8], reply: &mut Vec<u8>) {
        match Message::parse(line) {
            Some(Message::Start(_)) => {}
            Some(Message::Round(round)) => self.learn(round),
            Some(Message::End(_)) | None => return,
        }
        let prompt = format!("Round {}: rock, paper or scissors", self.rounds + 1);
        if let Some(throw) = self.console.ask(&prompt, understand) {
            reply.extend(throw.word().bytes().chain(*b"\n"));
        }
    }
}

fn understand(typed: &str) -> Result<Throw, String> {
    let typed = typed.to_lowercase();
    let is_meant = |throw: &Throw| !typed.is_empty() && throw.word().starts_with(&typed);
    Throw::ALL
        .into_iter()
        .find(is_meant)
        .ok_or_else(|| "Type r, p or s.".into())
}
