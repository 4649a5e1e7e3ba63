//! The command line of `game_engine`, read as Go's `flag` package reads it.

use std::time::{SystemTime, UNIX_EPOCH};

use joute_game::{BySide, Side};

pub(super) struct Arguments<'a> {
    pub map: &'a str,
    pub players: BySide<&'a str>,
    pub seed: i64,
    pub seconds: i64,
    pub quiet: bool,
    pub throttled: bool,
}

/// A reason to print the usage and stop.
pub(super) struct Refusal {
    pub message: String,
    pub status: u8,
}

impl<'a> Arguments<'a> {
    pub(super) fn read(words: &'a [String]) -> Result<Arguments<'a>, Refusal> {
        let now = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default();
        let mut arguments = Arguments {
            map: "",
            players: BySide::default(),
            seed: now.as_nanos() as i64,
            seconds: 10,
            quiet: false,
            throttled: false,
        };
        let mut words = words.iter().map(String::as_str);
        // The first word that is no flag ends the flags.
        while let Some(flag) = words.next().and_then(without_dashes) {
            let (name, attached) = flag
                .split_once('=')
                .map_or((flag, None), |(name, value)| (name, Some(value)));
            if matches!(name, "h" | "help") {
                return Err(Refusal {
                    message: String::new(),
                    status: 0,
                });
            }
            let set = arguments.set(name, attached, &mut words);
            set.map_err(|message| Refusal {
                message: message + "\n",
                status: 2,
            })?;
        }
        if arguments.map.is_empty() || arguments.players.iter().any(|player| player.is_empty()) {
            let message = "-file, -player1 and -player2 flags are required\n".into();
            return Err(Refusal { message, status: 1 });
        }
        Ok(arguments)
    }

    fn set(
        &mut self,
        name: &str,
        attached: Option<&'a str>,
        rest: &mut impl Iterator<Item = &'a str>,
    ) -> Result<(), String> {
        let mut value = || {
            attached
                .or_else(|| rest.next())
                .ok_or(format!("flag needs an argument: -{name}"))
        };
        let integer = |text| {
            parse_integer(text).ok_or(format!(
                "invalid value {text:?} for flag -{name}: parse error"
            ))
        };
        let switch = || match attached {
            None | Some("1" | "t" | "T" | "true" | "True" | "TRUE") => Ok(true),
            Some("0" | "f" | "F" | "false" | "False" | "FALSE") => Ok(false),
            Some(text) => Err(format!(
                "invalid boolean value {text:?} for -{name}: parse error"
            )),
        };
        match name {
            "f" | "file" => self.map = value()?,
            "p1" | "player1" => self.players[Side::First] = value()?,
            "p2" | "player2" => self.players[Side::Second] = value()?,
            "s" | "seed" => self.seed = integer(value()?)?,
            "t" | "time" => self.seconds = integer(value()?)?,
            "q" | "quiet" => self.quiet = switch()?,
            "r" | "refresh" => self.throttled = switch()?,
            _ => return Err(format!("flag provided but not defined: -{name}")),
        }
        Ok(())
    }
}

fn without_dashes(word: &str) -> Option<&str> {
    word.strip_prefix("--")
        .or_else(|| word.strip_prefix('-'))
        .filter(|flag| !flag.is_empty())
}

/// With Go's prefixes for other bases: `010` is eight.
fn parse_integer(text: &str) -> Option<i64> {
    let text = text.to_ascii_lowercase().replace('_', "");
    let (sign, unsigned) = text.split_at(usize::from(text.starts_with(['+', '-'])));
    let (base, digits) = match unsigned.as_bytes() {
        [b'0', b'x', ..] => (16, &unsigned[2..]),
        [b'0', b'o', ..] => (8, &unsigned[2..]),
        [b'0', b'b', ..] => (2, &unsigned[2..]),
        [b'0', ..] => (8, unsigned),
        _ => (10, unsigned),
    };
    i64::from_str_radix(&format!("{sign}{digits}"), base).ok()
}

pub(super) fn usage(program: &str) -> String {
    format!(
        "Usage of {program}:
  -f, -file MAP        a map file; map00, map01 and map02 are built in
  -p1, -player1 PATH   the program that plays @
  -p2, -player2 PATH   the program that plays $
  -s, -seed SEED       fixes the pieces [default: the clock]
  -t, -time SECONDS    for each answer [default: 10]
  -q, -quiet           no boards, pieces or answers
  -r, -refresh         wait 0.4 s after each turn
"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn integers_are_read_as_go_reads_them() {
        let read = [
            "0",
            "-7",
            "+010",
            "0X1f",
            "1_000",
            "-9223372036854775808",
            "08",
            "1.5",
            "",
        ]
        .map(parse_integer);
        assert_eq!(read[..6], [0, -7, 8, 31, 1000, i64::MIN].map(Some));
        assert_eq!(read[6..], [None; 3]);
    }
}
