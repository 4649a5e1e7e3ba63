//! The lines that the referee sends. A bot replies with a [`Move`].

use std::fmt;

use joute_game::Side;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::{Move, Payoff, Round};

pub(crate) const HIDDEN_NAME: &str = "anonymous";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Message<M> {
    Start(Start<M>),
    Round(Round<M>),
    /// The last round, which takes no reply.
    End(Round<M>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Start<M> {
    pub side: Side,
    pub seed: Option<u64>,
    pub payoff: Payoff<M>,
    pub name: String,
    pub opponent: String,
}

impl<M: Move> Default for Start<M> {
    fn default() -> Self {
        let name = HIDDEN_NAME.into();
        let opponent = HIDDEN_NAME.into();
        Start {
            side: Side::First,
            seed: None,
            payoff: Payoff::default(),
            name,
            opponent,
        }
    }
}

impl<M: Move> Message<M> {
    pub(crate) fn parse(line: &[u8]) -> Option<Self> {
        let mut words = str::from_utf8(line).ok()?.split_ascii_whitespace();
        match words.next()? {
            "start" => Some(Message::Start(parse_start(words))),
            "round" => parse_round(words).map(Message::Round),
            "end" => parse_round(words).map(Message::End),
            _ => None,
        }
    }
}

fn parse_start<'a, M: Move>(words: impl Iterator<Item = &'a str>) -> Start<M> {
    let mut start = Start::default();
    for (key, value) in words.filter_map(|word| word.split_once('=')) {
        let value = percent_decode_str(value).decode_utf8_lossy();
        match key {
            "side" if value == "b" => start.side = Side::Second,
            "seed" => start.seed = value.parse().ok(),
            "payoff" => start.payoff = value.parse().unwrap_or_default(),
            "name" => start.name = value.into(),
            "opponent" => start.opponent = value.into(),
            _ => {}
        }
    }
    start
}

fn parse_round<'a, M: Move>(mut words: impl Iterator<Item = &'a str>) -> Option<Round<M>> {
    Some(Round {
        mine: M::parse(words.next()?.as_bytes())?,
        theirs: M::parse(words.next()?.as_bytes())?,
        my_gain: words.next()?.parse().ok()?,
        their_gain: words.next()?.parse().ok()?,
    })
}

impl<M: Move> fmt::Display for Message<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (
            word,
            Round {
                mine,
                theirs,
                my_gain,
                their_gain,
            },
        ) = match self {
            Message::Start(start) => return start.fmt(f),
            Message::Round(round) => ("round", round),
            Message::End(round) => ("end", round),
        };
        let mine = mine.word();
        let theirs = theirs.word();
        write!(f, "{word} {mine} {theirs} {my_gain} {their_gain}")
    }
}

impl<M: Move> fmt::Display for Start<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "start side={}",
            if self.side == Side::First { 'a' } else { 'b' }
        )?;
        if let Some(seed) = self.seed {
            write!(f, " seed={seed}")?;
        }
        let [name, opponent] =
            [&self.name, &self.opponent].map(|name| utf8_percent_encode(name, ESCAPED));
        write!(f, " payoff={} name={name} opponent={opponent}", self.payoff)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Message = super::Message<Coin>;

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    struct Coin(usize);

    impl Move for Coin {
        const ALL: &[Coin] = &[Coin(0), Coin(1)];

        fn index(self) -> usize {
            self.0
        }

        fn word(self) -> &'static str {
            ["heads", "tails"][self.0]
        }

        fn default_payoff() -> Payoff<Coin> {
            Payoff::from_fn(|mine, theirs| i64::from(mine == theirs))
        }

        fn expand_payoff(_: &[i64]) -> Result<Payoff<Coin>, String> {
            Err("give four values".into())
        }
    }

    #[test]
    fn messages_read_back_as_they_were_written() {
        for line in [
            "start side=b seed=8121 payoff=1,0,5,2 name=a%20%C3%A9%3D opponent=anonymous",
            "round heads tails 0 5",
            "end tails tails 1 -1",
        ] {
            assert_eq!(Message::parse(line.as_bytes()).unwrap().to_string(), line);
        }
    }

    #[test]
    fn unknown_keys_are_ignored() {
        assert_eq!(
            Message::parse(b"start colour=red"),
            Some(Message::Start(Start::default()))
        );
    }
}
