//! A game's own settings, between their text and the type of their default.

use serde::Deserialize;
use serde_json::Value;

pub(crate) fn parse(text: &str, default: &Value) -> Result<Value, String> {
    let (value, expected) = match default {
        Value::String(_) => (Some(text.into()), "text"),
        Value::Bool(_) => (text.parse::<bool>().ok().map(Value::from), "true or false"),
        Value::Number(number) if number.is_f64() => {
            let number = text.parse::<f64>().ok().filter(|it| it.is_finite());
            (number.map(Value::from), "a number")
        }
        Value::Number(_) => (text.parse::<i64>().ok().map(Value::from), "a whole number"),
        Value::Array(_) => (
            structure(text).filter(Value::is_array),
            "a list, such as [1, 2]",
        ),
        _ => (
            structure(text).filter(Value::is_object),
            "a table, such as {a = 1}",
        ),
    };
    value.ok_or_else(|| format!("{text:?} is not {expected}, as its default {default} is"))
}

/// The one spelling that [`parse`] reads back.
pub(crate) fn spell(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), String::from)
}

/// In JSON or in TOML.
fn structure(text: &str) -> Option<Value> {
    let in_toml = || Value::deserialize(toml::de::ValueDeserializer::parse(text).ok()?).ok();
    serde_json::from_str(text).ok().or_else(in_toml)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_value_takes_the_type_of_its_default() {
        for (text, default, value) in [
            ("8", json!(7), Some(json!(8))),
            ("8.5", json!(7), None),
            ("1", json!(0.5), Some(json!(1.0))),
            ("inf", json!(0.5), None),
            ("8", json!("a"), Some(json!("8"))),
            ("yes", json!(true), None),
            ("['a', 2]", json!([]), Some(json!(["a", 2]))),
            ("{a = 1}", json!({}), Some(json!({"a": 1}))),
            ("3", json!([]), None),
        ] {
            assert_eq!(parse(text, &default).ok(), value, "{text}");
            assert!(value.is_none_or(|value| parse(&spell(&value), &default) == Ok(value)));
        }
    }
}
