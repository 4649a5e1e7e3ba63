//! A player's reply.

use crate::{Point, RubyInteger, School};

/// Further from the origin than any map reaches, and near enough that sums cannot overflow.
const FAR_AWAY: i32 = 1_000_000;

/// Two words, each taken for a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer<'a> {
    /// As they were typed.
    pub words: [&'a str; 2],
    pub corner: Point,
}

impl<'a> Answer<'a> {
    /// 42's referee takes any two words, and bots have come to rely on that. Under 01-edu's rules
    /// they must be integers.
    pub fn parse(school: School, reply: &'a [u8]) -> Option<Answer<'a>> {
        let line = reply.split(|&byte| byte == b'\n').next()?;
        let is_blank = |character: char| character.is_ascii_whitespace() || character == '\x0b';
        let line = str::from_utf8(line)
            .ok()?
            .trim_matches(|c| is_blank(c) || c == '\0');
        let mut words = line.split(is_blank).filter(|word| !word.is_empty());
        let (Some(a), Some(b), None) = (words.next(), words.next(), words.next()) else {
            return None;
        };
        let number = |word| RubyInteger::read(word).clamped(FAR_AWAY);
        let (row, column) = school.reorder((number(a), number(b)));
        let answer = Answer {
            words: [a, b],
            corner: Point::new(row, column),
        };
        (school == School::FortyTwo || answer.is_two_integers()).then_some(answer)
    }

    pub(crate) fn is_two_integers(&self) -> bool {
        self.words.iter().all(|word| {
            let digits = word.strip_prefix('-').unwrap_or(word);
            !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
        })
    }

    /// Whether a word has no digit at all, and so only counts as 0 by the referee's indulgence.
    pub(crate) fn is_prose(&self) -> bool {
        self.words
            .iter()
            .any(|word| !word.contains(|character: char| character.is_ascii_digit()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn corner(school: School, line: &[u8]) -> Option<(i32, i32)> {
        Answer::parse(school, line).map(|answer| (answer.corner.row, answer.corner.column))
    }

    #[test]
    fn forty_two_reads_a_number_into_any_word() {
        for (line, expected) in [
            (&b"\t+3abc  -003,\r\n"[..], (3, -3)),
            (b"foo bar", (0, 0)),
            (b"1_0 1__0", (10, 1)),
            (b"0d12 _4", (12, 0)),
            (b"\x003.7 --2\0\n", (3, 0)),
            (
                b"99999999999999999999 -99999999999999999999",
                (FAR_AWAY, -FAR_AWAY),
            ),
        ] {
            assert_eq!(
                corner(School::FortyTwo, line),
                Some(expected),
                "{}",
                line.escape_ascii()
            );
        }
    }

    #[test]
    fn there_must_be_two_words_of_text() {
        for line in [&b"\n"[..], b"3\n", b"1 2 3\n", b"1 \xff\n"] {
            assert_eq!(corner(School::FortyTwo, line), None);
        }
    }

    #[test]
    fn zero_one_takes_integers_with_the_column_first() {
        assert_eq!(corner(School::ZeroOne, b"7 -2\r\n"), Some((-2, 7)));
        assert_eq!(corner(School::ZeroOne, b"7 2x\n"), None);
    }
}
