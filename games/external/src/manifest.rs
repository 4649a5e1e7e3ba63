//! `game.toml`.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::time::Duration;

use joute_game::{HUMAN, ITSELF, Seat};
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use toml::Spanned;

pub const FILE: &str = "game.toml";

const MOST_GAMES: u32 = 100_000_000;
const MOST_SETTINGS: usize = 100;
const MOST_BOTS: usize = 100;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Manifest {
    pub title: Option<String>,
    pub referee: Spanned<String>,
    pub build: Option<String>,
    #[serde(default)]
    pub protocol: Protocol,
    #[serde(default = "two_seats", deserialize_with = "seats")]
    pub seats: Vec<usize>,
    #[serde(default = "one_second", deserialize_with = "time")]
    pub timeout: Duration,
    #[serde(default = "ten_minutes", deserialize_with = "time")]
    pub time_budget: Duration,
    #[serde(default = "ten_games", deserialize_with = "games")]
    pub games: u32,
    #[serde(default)]
    pub ranking: Ranking,
    pub send_seed: Option<Spanned<bool>>,
    pub rules: Option<Spanned<String>>,
    pub viewer: Option<Spanned<String>>,
    #[serde(default)]
    pub settings: BTreeMap<String, Spanned<toml::Value>>,
    #[serde(default)]
    pub bots: BTreeMap<String, Spanned<String>>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Protocol {
    #[default]
    Joute,
    CodinGame,
    Brutaltester,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ranking {
    #[default]
    Wins,
    Score,
}

/// What is wrong, and at which byte of the file.
pub(crate) struct Mistake(usize, String);

impl Mistake {
    pub(crate) fn at<T>(value: &Spanned<T>, problem: impl Display) -> Mistake {
        Mistake(value.span().start, problem.to_string())
    }

    pub(crate) fn in_text(self, text: &str) -> String {
        let line = 1 + text
            .bytes()
            .take(self.0)
            .filter(|&byte| byte == b'\n')
            .count();
        format!("{FILE}, line {line}: {}", self.1)
    }
}

impl Manifest {
    pub(crate) fn parse(text: &str) -> Result<Manifest, Mistake> {
        let manifest: Manifest = toml::from_str(text).map_err(|error| {
            let problem = error
                .message()
                .trim()
                .replace('\n', "; ")
                .replace(" field", " key");
            let problem = match &*problem {
                "missing key `referee`" => {
                    "it names no referee; add a line such as referee = \"python3 referee.py\""
                        .into()
                }
                _ => problem.replace("unknown variant", "unknown value"),
            };
            Mistake(error.span().map_or(0, |span| span.start), problem)
        })?;
        manifest.check().map(|()| manifest)
    }

    fn check(&self) -> Result<(), Mistake> {
        let mut commands = self.bots.values().chain([&self.referee]);
        if let Some(empty) = commands.find(|command| command.as_ref().trim().is_empty()) {
            return Err(Mistake::at(
                empty,
                "expected a command, such as \"python3 main.py\"",
            ));
        }
        if let Some(key) = self
            .send_seed
            .iter()
            .find(|_| self.protocol != Protocol::Brutaltester)
        {
            return Err(Mistake::at(
                key,
                "send-seed is only for protocol = \"brutaltester\"",
            ));
        }
        for (index, (name, bot)) in self.bots.iter().enumerate() {
            check_name(name, "a house player", index, MOST_BOTS)
                .map_err(|it| Mistake::at(bot, it))?;
            if [HUMAN, ITSELF].contains(&name.as_str()) {
                return Err(Mistake::at(
                    bot,
                    format!("@{name} is joute's own; choose another name"),
                ));
            }
        }
        for (index, (name, default)) in self.settings.iter().enumerate() {
            check_name(name, "a setting", index, MOST_SETTINGS)
                .map_err(|it| Mistake::at(default, it))?;
            let problem = match (self.protocol, default.as_ref()) {
                (Protocol::Brutaltester, _) => {
                    "a brutaltester referee cannot be sent settings; put them in its command"
                }
                (Protocol::CodinGame, _) if name == "seed" => "joute sets the seed; use --seed",
                (_, toml::Value::Datetime(_)) => {
                    "expected a number, true or false, a list, or text in quotes"
                }
                (_, toml::Value::Float(number)) if !number.is_finite() => {
                    "expected a finite number"
                }
                _ => continue,
            };
            return Err(Mistake::at(default, problem));
        }
        Ok(())
    }

    pub(crate) fn sends_seed(&self) -> bool {
        self.send_seed.as_ref().is_some_and(|key| *key.as_ref())
    }

    pub(crate) fn defaults(&self) -> impl Iterator<Item = (&str, Value)> {
        let as_json =
            |value: &Spanned<toml::Value>| serde_json::to_value(value.as_ref()).unwrap_or_default();
        self.settings
            .iter()
            .map(move |(name, value)| (name.as_str(), as_json(value)))
    }
}

fn check_name(name: &str, of: &str, index: usize, most: usize) -> Result<(), String> {
    let is_plain = |letter: char| letter.is_alphanumeric() || "_.-".contains(letter);
    if index == most {
        Err(format!("there are more than the limit of {most}"))
    } else if name.is_empty() || !name.chars().all(is_plain) {
        Err(format!(
            "the name of {of} has only letters, digits, _, . and -, unlike {name:?}"
        ))
    } else {
        Ok(())
    }
}

/// A value of that type which `accept` takes, or else a message that says what is expected.
fn checked<'de, D: Deserializer<'de>, T: DeserializeOwned, U>(
    from: D,
    expected: &str,
    accept: impl FnOnce(T) -> Option<U>,
) -> Result<U, D::Error> {
    let value = toml::Value::deserialize(from)?;
    let accepted = value.clone().try_into().ok().and_then(accept);
    accepted.ok_or_else(|| D::Error::custom(format!("expected {expected}, not {value}")))
}

fn seats<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<usize>, D::Error> {
    let expected = "the numbers of seats, each from 2 to 8, as in seats = [2, 4]";
    checked(from, expected, |value: toml::Value| {
        let seats: Vec<usize> = value
            .clone()
            .try_into()
            .or_else(|_| value.try_into().map(|one| vec![one]))
            .ok()?;
        let are_allowed = seats.iter().all(|count| (2..=Seat::MOST).contains(count));
        (are_allowed && !seats.is_empty()).then_some(seats)
    })
}

fn time<'de, D: Deserializer<'de>>(from: D) -> Result<Duration, D::Error> {
    checked(
        from,
        "a time in quotes, such as \"1s\" or \"250ms\"",
        |text: String| {
            humantime::parse_duration(text.trim())
                .ok()
                .filter(|time| !time.is_zero())
        },
    )
}

fn games<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    checked(
        from,
        "a number of games from 1 to 100,000,000",
        |games: u32| (1..=MOST_GAMES).contains(&games).then_some(games),
    )
}

fn two_seats() -> Vec<usize> {
    vec![2]
}

fn one_second() -> Duration {
    Duration::from_secs(1)
}

fn ten_minutes() -> Duration {
    Duration::from_secs(600)
}

fn ten_games() -> u32 {
    10
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_is_told_with_its_line_and_what_was_expected() {
        for (line, told) in [
            ("sets = [2]", "unknown key `sets`, expected one of `title`"),
            (
                "seats = [2, 9]",
                "each from 2 to 8, as in seats = [2, 4], not [2, 9]",
            ),
            ("seats = []", "each from 2 to 8"),
            ("timeout = 1", "such as \"1s\" or \"250ms\", not 1"),
            ("games = 0", "from 1 to"),
            ("protocol = 'cg'", "`joute`, `codingame`, `brutaltester`"),
            ("ranking = 'elo'", "`wins` or `score`"),
            ("title = Snake", "quoted"),
            ("send-seed = true", "only for protocol"),
            ("bots.human = 'a'", "joute's own"),
            ("bots.'a b' = 'a'", "only letters"),
            ("bots.idle = ' '", "expected a command"),
            ("settings.day = 2026-01-01", "expected a number"),
        ] {
            let text = format!("referee = 'a'\n\n{line}\n");
            let mistake = Manifest::parse(&text).err().expect(line).in_text(&text);
            assert!(
                mistake.starts_with("game.toml, line 3: ") && mistake.contains(told),
                "{mistake}"
            );
        }
        assert!(
            Manifest::parse("")
                .err()
                .unwrap()
                .1
                .contains("names no referee")
        );
    }
}
