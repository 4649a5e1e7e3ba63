//! `@human`: a person types each move, or its first letters.

use joute_game::{Bot, Console};

use crate::wire::Message;
use crate::{Move, Round, Variant};

pub(crate) struct Human<M: Move> {
    variant: &'static Variant<M>,
    console: Box<dyn Console>,
    rounds: u32,
    my_score: i64,
    their_score: i64,
}

impl<M: Move> Human<M> {
    pub(crate) fn new(variant: &'static Variant<M>, console: Box<dyn Console>) -> Self {
        Human {
            variant,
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
        }: Round<M>,
    ) {
        self.rounds += 1;
        self.my_score += i64::from(my_gain);
        self.their_score += i64::from(their_gain);
        self.console.say(&format!(
            "Your {} against their {}. You have {}, and they have {}.",
            mine.word(),
            theirs.word(),
            self.my_score,
            self.their_score
        ));
    }
}

impl<M: Move> Bot for Human<M> {
    fn hear(&mut self, line: &[u8], reply: &mut Vec<u8>) {
        match Message::parse(line) {
            Some(Message::Start(_)) => {}
            Some(Message::Round(round)) => self.learn(round),
            Some(Message::End(_)) | None => return,
        }
        let variant = self.variant;
        let prompt = format!("Round {}: {}", self.rounds + 1, (variant.expected)());
        let read =
            |typed: &str| understand::<M>(typed).ok_or_else(|| (variant.typing_hint)().to_string());
        if let Some(meant) = self.console.ask(&prompt, read) {
            reply.extend(meant.word().bytes().chain(*b"\n"));
        }
    }
}

/// The one move that starts so.
fn understand<M: Move>(typed: &str) -> Option<M> {
    let typed = typed.to_lowercase();
    let mut fitting = M::ALL.iter().filter(|it| it.word().starts_with(&typed));
    fitting.next().copied().filter(|_| fitting.next().is_none())
}
