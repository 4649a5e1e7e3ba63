//! A value that is to be tuned, with its range.

use std::str::FromStr;

/// It is written alike in a bot's arguments and in JSON.
pub type Value = serde_json::Number;

/// A range that is not whole is drawn in this many bands, and so is a wide one.
const MOST_BANDS: usize = 9;
/// Whole bounds within this are exact as floats.
const LARGEST_BOUND: f64 = 1e15;

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    low: f64,
    high: f64,
    is_whole: bool,
}

impl FromStr for Parameter {
    type Err = String;

    /// `depth=1..9`. Whole bounds mean whole values.
    fn from_str(text: &str) -> Result<Parameter, String> {
        let parts = text
            .split_once('=')
            .and_then(|(name, range)| Some((name.trim(), range.split_once("..")?)));
        let (name, (low, high)) =
            parts.ok_or("write a name and a range, as in depth=1..9 or risk=0.0..1.0")?;
        if !Parameter::is_name(name) {
            return Err(format!(
                "{name:?} is not a name of letters, digits, - and _"
            ));
        }
        let bounds = [low.trim(), high.trim_start_matches('=').trim()];
        let [low, high] = bounds.map(|bound| {
            let number = bound
                .parse()
                .ok()
                .filter(|it: &f64| it.abs() <= LARGEST_BOUND);
            number.ok_or_else(|| format!("{bound:?} is not a number such as 3 or 0.5"))
        });
        let parameter = Parameter {
            name: name.into(),
            low: low?,
            high: high?,
            is_whole: bounds.iter().all(|bound| bound.parse::<i64>().is_ok()),
        };
        if parameter.low >= parameter.high {
            return Err("the first bound must be less than the second".into());
        }
        Ok(parameter)
    }
}

impl Parameter {
    pub fn is_name(text: &str) -> bool {
        !text.is_empty()
            && text
                .chars()
                .all(|it| it.is_alphanumeric() || "_-".contains(it))
    }

    /// The value at a coordinate from -1 to 1. One that is not whole has three digits of its range.
    pub fn value_at(&self, coordinate: f64) -> Value {
        let (low, width) = self.span();
        let value = low + (coordinate + 1.0) / 2.0 * width;
        if self.is_whole {
            return (value.round().clamp(self.low, self.high) as i64).into();
        }
        let decimals = (2.0 - width.log10().floor()).max(0.0) as usize;
        let rounded: f64 = format!("{value:.decimals$}").parse().unwrap_or(value);
        Value::from_f64(rounded.clamp(self.low, self.high) + 0.0).expect("its bounds are finite")
    }

    /// The coordinate of the value that is played for this one.
    pub(super) fn snap(&self, coordinate: f64) -> f64 {
        let (low, width) = self.span();
        let value = self.value_at(coordinate).as_f64().unwrap_or(low);
        2.0 * (value - low) / width - 1.0
    }

    /// The value in the middle of each band in which its effect is measured.
    pub fn bands(&self) -> Vec<Value> {
        let (_, width) = self.span();
        let count = if self.is_whole {
            MOST_BANDS.min(width as usize)
        } else {
            MOST_BANDS
        };
        (0..count)
            .map(|band| self.value_at((2 * band + 1) as f64 / count as f64 - 1.0))
            .collect()
    }

    /// Its start and its width. Each whole value has an equal part of it.
    fn span(&self) -> (f64, f64) {
        let overhang = if self.is_whole { 0.5 } else { 0.0 };
        (self.low - overhang, self.high - self.low + 2.0 * overhang)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(text: &str) -> String {
        let parameter: Parameter = text.parse().unwrap();
        [-1.0, 0.0, 0.3333, 1.0]
            .map(|at| parameter.value_at(at).to_string())
            .join(" ")
    }

    #[test]
    fn whole_bounds_give_whole_values_and_no_value_leaves_the_range() {
        assert_eq!(values("a=1..9"), "1 5 6 9");
        assert_eq!(values("a = -3 ..= 3"), "-3 0 1 3");
        assert_eq!(values("a=0..1.0"), "0.0 0.5 0.67 1.0");
        assert_eq!(values("a=0.001..0.002"), "0.001 0.0015 0.00167 0.002");
    }

    #[test]
    fn a_bad_range_is_refused_with_its_cause() {
        for (text, cause) in [
            ("a", "a name and a range"),
            ("a=1-9", "a name and a range"),
            ("{a}=1..9", "is not a name"),
            ("a=0,5..1", "\"0,5\" is not a number"),
            ("a=0..inf", "is not a number"),
            ("a=3..3", "less than"),
        ] {
            assert!(
                text.parse::<Parameter>().unwrap_err().contains(cause),
                "{text}"
            );
        }
    }
}
