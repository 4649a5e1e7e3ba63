//! The libraries that a manifest asks for.

use serde_json::Value;

use super::SourceFile;

const MOST: usize = 50;
const LONGEST: usize = 100;

/// None, if the file is no manifest at the entry's root, or cannot be read as one.
pub(super) fn declared_in(SourceFile { path, text }: &SourceFile) -> Vec<String> {
    let json = || serde_json::from_str::<Value>(text).unwrap_or_default();
    let toml = || toml::from_str::<Value>(text).unwrap_or_default();
    let declared = match path.as_str() {
        // The interpreter and its extensions are listed there too, and have no vendor.
        "composer.json" => listed(&json()["require"], |name| name.contains('/')),
        "package.json" => listed(&json()["dependencies"], |_| true),
        "Cargo.toml" => listed(&toml()["dependencies"], |_| true),
        "pyproject.toml" => listed(&toml()["project"]["dependencies"], |_| true),
        "requirements.txt" => (text.lines())
            .filter_map(|line| line.split('#').next().map(str::trim))
            .filter(|line| !line.is_empty())
            .map(String::from)
            .collect(),
        _ => Vec::new(),
    };
    declared
        .iter()
        .take(MOST)
        .map(|library| library.chars().take(LONGEST).collect())
        .collect()
}

fn listed(list: &Value, is_library: fn(&str) -> bool) -> Vec<String> {
    let with_version = |(name, wanted): (&String, &Value)| {
        let version = wanted.as_str().or(wanted["version"].as_str());
        version.map_or(name.clone(), |version| format!("{name} {version}"))
    };
    match list {
        Value::Object(all) => all
            .iter()
            .filter(|(name, _)| is_library(name))
            .map(with_version)
            .collect(),
        Value::Array(all) => all
            .iter()
            .filter_map(Value::as_str)
            .map(String::from)
            .collect(),
        _ => Vec::new(),
    }
}
