//! Values that several options take.

use std::time::Duration;

pub(crate) const MIB: u64 = 1 << 20;

pub(crate) type Parsed<T> = Result<T, String>;

pub fn parse_seed(text: &str) -> Parsed<u64> {
    text.parse()
        .map_err(|_| format!("{text:?} is not a whole number from 0 to 2^64 - 1"))
}

pub(crate) fn parse_switch(text: &str) -> Parsed<bool> {
    match text {
        "on" | "true" => Ok(true),
        "off" | "false" => Ok(false),
        _ => Err(format!("{text:?} is not one of on, off, true, false")),
    }
}

pub(crate) fn parse_count<const MOST: u32>(text: &str) -> Parsed<u32> {
    let count = text.parse().ok().filter(|count| (1..=MOST).contains(count));
    count.ok_or_else(|| format!("{text:?} is not a whole number from 1 to {MOST}"))
}

/// In bytes. A bare number is mebibytes, and no unit is decimal: people mean 512MB as 512MiB.
pub(crate) fn parse_size(text: &str) -> Parsed<u64> {
    let (number, unit) = text.split_at(
        text.find(|letter: char| !letter.is_ascii_digit())
            .unwrap_or(text.len()),
    );
    let unit = match unit.trim().to_ascii_lowercase().as_str() {
        "" | "m" | "mb" | "mib" => Some(MIB),
        "g" | "gb" | "gib" => Some(1024 * MIB),
        _ => None,
    };
    let number = number.parse::<u32>().ok().filter(|&number| number > 0);
    (number
        .zip(unit)
        .map(|(number, unit)| u64::from(number) * unit))
    .ok_or_else(|| format!("{text:?} is not a size such as 256MiB or 2GiB"))
}

/// A bare number is seconds.
pub(crate) fn parse_duration(text: &str) -> Parsed<Duration> {
    let seconds = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    (seconds.or_else(|| humantime::parse_duration(text).ok()))
        .ok_or_else(|| format!("{text:?} is not a time such as 5s or 250ms"))
}
