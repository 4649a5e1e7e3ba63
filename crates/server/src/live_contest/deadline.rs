//! The moment from which uploads are refused.

use std::fmt;
use std::str::FromStr;

use jiff::fmt::temporal::Pieces;
use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "Timestamp")]
pub struct Deadline(Zoned);

impl Deadline {
    pub(crate) fn instant(&self) -> Timestamp {
        self.0.timestamp()
    }
}

impl From<Deadline> for Timestamp {
    fn from(deadline: Deadline) -> Timestamp {
        deadline.instant()
    }
}

impl TryFrom<String> for Deadline {
    type Error = String;

    fn try_from(text: String) -> Result<Deadline, String> {
        text.parse()
    }
}

impl FromStr for Deadline {
    type Err = String;

    /// A date and a time, then an offset or the name of a time zone.
    fn from_str(text: &str) -> Result<Deadline, String> {
        let refuse = |problem: &str| {
            format!(
                "{text:?} {problem}; write \"2027-03-01 18:00 Europe/Paris\" or 2027-03-01T18:00:00+01:00"
            )
        };
        let (moment, zone) = match text.rsplit_once(' ') {
            Some((moment, zone)) if zone.starts_with(char::is_alphabetic) => {
                (moment.trim(), Some(zone))
            }
            _ => (text, None),
        };
        let pieces = Pieces::parse(moment).map_err(|_| refuse("is not a date and a time"))?;
        let time = pieces.time().ok_or_else(|| refuse("has no time of day"))?;
        let zone = match (zone, pieces.to_numeric_offset()) {
            (Some(name), None) => TimeZone::get(name)
                .map_err(|_| refuse("has a time zone that this machine does not know"))?,
            (None, Some(offset)) => TimeZone::fixed(offset),
            (None, None) => return Err(refuse("has no time zone")),
            (Some(_), Some(_)) => return Err(refuse("has two time zones")),
        };
        let zoned = zone
            .to_ambiguous_zoned(pieces.date().to_datetime(time))
            .unambiguous();
        zoned
            .map(Deadline)
            .map_err(|_| refuse("falls in a change of the clocks"))
    }
}

impl fmt::Display for Deadline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.strftime("%F %T %:Q").fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_gives_the_same_instant() {
        for text in [
            "2027-03-01T18:00:00+01:00",
            "2027-03-01 17:00Z",
            "2027-03-01 17:00 UTC",
        ] {
            let deadline: Deadline = text.parse().unwrap();
            assert_eq!(
                deadline.instant().to_string(),
                "2027-03-01T17:00:00Z",
                "{text}"
            );
        }
    }

    #[test]
    #[ignore = "needs the time zone database"]
    fn a_named_zone_has_its_summer_time() {
        let deadline: Deadline = "2027-07-01 18:00 Europe/Paris".parse().unwrap();
        assert_eq!(deadline.instant().to_string(), "2027-07-01T16:00:00Z");
        assert_eq!(deadline.to_string(), "2027-07-01 18:00:00 Europe/Paris");
        let twice = "2027-10-31 02:30 Europe/Paris".parse::<Deadline>();
        assert!(twice.unwrap_err().contains("change of the clocks"));
    }

    #[test]
    fn what_is_ambiguous_is_refused() {
        for (text, cause) in [
            ("2027-03-01 18:00", "no time zone"),
            ("2027-03-01", "no time of day"),
            ("2027-03-01 18:00 Mars/Olympus", "does not know"),
            ("2027-03-01 18:00Z UTC", "two time zones"),
            ("01/03/2027 18:00 UTC", "not a date"),
        ] {
            assert!(
                text.parse::<Deadline>().unwrap_err().contains(cause),
                "{text}"
            );
        }
    }
}
