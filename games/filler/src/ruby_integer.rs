//! Numbers, as 42's referee reads them from answers and from its command line.

/// What Ruby's `to_i` makes of any text: a sign, an optional `0d`, then digits that single
/// underscores may separate. The rest is ignored, and no digit at all is zero.
///
/// ```
/// use joute_filler::RubyInteger;
///
/// assert_eq!(RubyInteger::read("+01_2abc").to_string(), "12");
/// assert_eq!(RubyInteger::read("4294967298").words(), [2, 1]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RubyInteger {
    is_negative: bool,
    /// Without leading zeros.
    digits: String,
}

impl RubyInteger {
    pub fn read(text: &str) -> RubyInteger {
        let (has_minus, unsigned) = match text.trim_ascii_start().as_bytes() {
            [b'-', rest @ ..] => (true, rest),
            [b'+', rest @ ..] | rest => (false, rest),
        };
        let ([b'0', b'd' | b'D', rest @ ..] | rest) = unsigned;
        let mut digits = String::new();
        let mut after_digit = false;
        for &byte in rest {
            match byte {
                b'0' if digits.is_empty() => {}
                b'0'..=b'9' => digits.push(byte.into()),
                b'_' if after_digit => {}
                _ => break,
            }
            after_digit = byte != b'_';
        }
        RubyInteger {
            is_negative: has_minus && !digits.is_empty(),
            digits,
        }
    }

    pub fn is_negative(&self) -> bool {
        self.is_negative
    }

    /// The value, but no further from zero than `limit`.
    pub fn clamped(&self, limit: i32) -> i32 {
        let size = self
            .to_string()
            .trim_start_matches('-')
            .parse()
            .map_or(limit, |size| limit.min(size));
        if self.is_negative { -size } else { size }
    }

    /// Its size in 32-bit words, the least significant first.
    pub fn words(&self) -> Vec<u32> {
        let mut words = vec![0];
        for digit in self.digits.bytes() {
            let mut carry = u64::from(digit - b'0');
            for word in &mut words {
                carry += 10 * u64::from(*word);
                *word = carry as u32;
                carry >>= 32;
            }
            words.extend((carry > 0).then_some(carry as u32));
        }
        words
    }
}

impl std::fmt::Display for RubyInteger {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let sign = if self.is_negative { "-" } else { "" };
        write!(f, "{sign}{:0>1}", self.digits)
    }
}
