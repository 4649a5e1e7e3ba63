//! One name for each entry of a list.

use std::collections::{BTreeMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use crate::fork::Forks;
use crate::{Recognisers, Spec, layout};

/// An entry of the same tournament, when it was last run.
pub struct Earlier<'a> {
    pub name: &'a str,
    /// As in its [`Profile`](crate::Profile).
    pub bot: &'a str,
}

/// The one spelling of names that look the same. A Mac may write an accent apart from its letter.
pub fn normal_name(name: &str) -> String {
    name.nfc().collect()
}

/// A fork takes its class's name. Then a second entry of the same name gets `-2`, a third `-3`.
pub fn settle_names(specs: &mut [Spec], recognisers: Recognisers) {
    settle_names_as(specs, &[], recognisers);
}

/// Like [`settle_names`], but entries keep the numbers and the spellings that they had, since
/// their matches are stored under those.
pub fn settle_names_as(specs: &mut [Spec], earlier: &[Earlier], recognisers: Recognisers) {
    name_forks(specs, recognisers);
    let mut by_name = BTreeMap::<String, Vec<&mut Spec>>::new();
    for spec in specs.iter_mut() {
        by_name.entry(spec.name.clone()).or_default().push(spec);
    }
    let mut taken: HashSet<String> = by_name.keys().cloned().collect();
    for (name, mut namesakes) in by_name.into_iter().filter(|(_, specs)| specs.len() > 1) {
        let numbered = (2..).map(|number| format!("{name}-{number}"));
        let mut names = vec![name.clone()];
        names.extend(
            numbered
                .filter(|it| taken.insert(it.clone()))
                .take(namesakes.len() - 1),
        );
        let position = |spec: &Spec| earlier_position(spec, &names, earlier);
        if namesakes.iter().all(|spec| position(spec).is_some()) {
            namesakes.sort_by_cached_key(|spec| position(spec));
        }
        for (spec, name) in namesakes.into_iter().zip(names) {
            spec.name = name;
        }
    }
    let spellings = BTreeMap::from_iter(earlier.iter().rev().map(|it| (normal_name(it.name), it)));
    for spec in specs {
        if let Some(earlier) = spellings.get(&spec.name) {
            spec.name = earlier.name.into();
        }
    }
}

fn name_forks(specs: &mut [Spec], recognisers: Recognisers) {
    let forks = Forks::among(
        specs.iter().filter_map(|spec| spec.source.path()),
        recognisers,
    );
    for spec in specs
        .iter_mut()
        .filter(|spec| spec.run.is_none() && !spec.is_named)
    {
        let fork = spec
            .source
            .path()
            .filter(|path| !layout::has_manifest(path));
        if let Some(Ok(class)) = fork.and_then(|fork| forks.own_class(fork, &spec.name)) {
            spec.name = normal_name(&layout::name(&class, recognisers));
        }
    }
}

/// Which of these names this entry had.
fn earlier_position(spec: &Spec, names: &[String], earlier: &[Earlier]) -> Option<usize> {
    let bot = spec.bot();
    let own = earlier.iter().filter(|earlier| earlier.bot == bot);
    own.map(|earlier| normal_name(earlier.name))
        .find_map(|had| names.iter().position(|name| *name == had))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn a_repeated_name_gets_a_number_that_nobody_has() {
        let none = Recognisers::of(&[]);
        let mut specs =
            ["@a", "@a", "@a-2", "@a"].map(|bot| Spec::parse(bot, Path::new(""), none).unwrap());
        settle_names(&mut specs, none);
        assert_eq!(specs.map(|spec| spec.name), ["a", "a-3", "a-2", "a-4"]);
    }
}
