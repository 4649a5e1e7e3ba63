//! The `[[mark]]` tables.

use joute_entry::{Spec, normal_name};
use joute_game::Points;
use joute_runner::{Failure, Result, suggestion};
use joute_tournament::{Mark, Variant};
use toml::de::DeValue;

use super::{Reader, Value};

const KEYS: [&str; 4] = ["points", "against", "map", "wins"];
const MOST_MARKS: usize = 2000;
const MOST_POINTS: f64 = 1e6;

/// Its names are still to be checked, since flags may change the panel and the maps.
pub(crate) struct WrittenMark {
    mark: Mark,
    origin: String,
}

impl Reader<'_> {
    pub(super) fn marks(&self, value: &Value) -> Result<Vec<WrittenMark>> {
        let DeValue::Array(tables) = value.get_ref() else {
            return Err(self.refuse(value, "start each mark with [[mark]], in double brackets"));
        };
        if tables.len() > MOST_MARKS {
            return Err(self.refuse(value, "there are more than the limit of 2,000 marks"));
        }
        tables.iter().map(|table| self.mark(table)).collect()
    }

    fn mark(&self, at: &Value) -> Result<WrittenMark> {
        let table = self.table(at, "[[mark]]")?;
        self.check_keys(table, &KEYS)?;
        let name = |key| {
            let text = table.get(key).map(|value| self.spell(value)).transpose()?;
            Ok::<_, Failure>(text.map(|text| normal_name(text.trim())))
        };
        let share = |value| {
            self.spell(value)?
                .parse()
                .map_err(|it: String| self.refuse(value, it))
        };
        let points = (table.get("points"))
            .ok_or_else(|| self.refuse(at, "a mark needs its points, as in points = 2"))?;
        let mark = Mark {
            points: self.points(points)?,
            wins: table.get("wins").map(share).transpose()?,
            against: name("against")?,
            map: name("map")?,
        };
        if mark.wins.is_none() && (mark.against.is_some() || mark.map.is_some()) {
            let problem = "say how many of those matches must be won, as in wins = \"60%\"";
            return Err(self.refuse(at, problem));
        }
        Ok(WrittenMark {
            mark,
            origin: self.place(at.span().start),
        })
    }

    fn points(&self, value: &Value) -> Result<Points> {
        let text = self.spell(value)?;
        let number = text
            .trim()
            .parse()
            .ok()
            .filter(|it| (0.0..=MOST_POINTS).contains(it));
        let problem = || format!("{text:?} is not a number of points, such as 2 or 0.5");
        (number.and_then(Points::from_f64)).ok_or_else(|| self.refuse(value, problem()))
    }
}

impl WrittenMark {
    pub(crate) fn checked(self, panel: &[Spec], variants: &[Variant]) -> Result<Mark> {
        let WrittenMark { mut mark, origin } = self;
        let refuse = |problem| Failure::BadInput(problem).about(&origin);
        if mark.wins.is_some() && panel.is_empty() {
            let advice = "list its bots, as in panel = [\"@random\"]";
            return Err(refuse(format!(
                "wins are counted against a panel; {advice}"
            )));
        }
        let members = Vec::from_iter(panel.iter().map(|spec| &*spec.name));
        let maps = Vec::from_iter(variants.iter().map(|variant| &*variant.name));
        for (name, known, list) in [
            (&mut mark.against, members, "panel"),
            (&mut mark.map, maps, "maps"),
        ] {
            let Some(name) = name else { continue };
            let bare = name.strip_prefix('@').unwrap_or(name);
            let found = known
                .iter()
                .find(|&&it| it == name || it == bare)
                .ok_or_else(|| {
                    let hint = suggestion(bare, &known);
                    let listed = if known.is_empty() {
                        "nothing".into()
                    } else {
                        known.join(", ")
                    };
                    refuse(format!(
                        "{name:?} is not in `{list}`{hint}; that has {listed}"
                    ))
                })?;
            *name = (*found).into();
        }
        Ok(mark)
    }
}
