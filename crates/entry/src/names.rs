//! One name for each entry of a list.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::fork::Forks;
use crate::manifest::Manifest;
use crate::{Recognisers, Spec, unpack};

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

/// Whether it can be in the name of `name=BOT`.
pub(crate) fn is_plain_letter(letter: char) -> bool {
    letter.is_alphanumeric() || "_.-".contains(letter)
}

/// The name that a file or a folder gives its entry.
pub(crate) fn of_path(path: &Path, recognisers: Recognisers) -> String {
    let whole = path.file_name().unwrap_or_default().to_string_lossy();
    unpack::student_of(&whole).unwrap_or_else(|| own_name(path, recognisers))
}

fn own_name(path: &Path, recognisers: Recognisers) -> String {
    let whole = path.file_name().unwrap_or_default().to_string_lossy();
    if path.is_dir() {
        let declared = Manifest::read(path).ok().and_then(|manifest| manifest.name);
        let declared = declared.filter(|name| !name.trim().is_empty());
        return declared.unwrap_or_else(|| whole.into());
    }
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut adapters = recognisers.class_adapters();
    let class = adapters.find_map(|adapter| whole.strip_suffix(adapter.suffix));
    let class = class.filter(|name| !name.is_empty());
    class.or(unpack::stem(&whole)).unwrap_or(&stem).into()
}

/// A fork takes its class's name. Then a second entry of the same name gets `-2`, a third `-3`.
pub fn settle_names(specs: &mut [Spec], recognisers: Recognisers) {
    settle_names_as(specs, &[], recognisers);
}

/// Like [`settle_names`], but entries keep the numbers and the spellings that they had, since
/// their matches are stored under those.
pub fn settle_names_as(specs: &mut [Spec], earlier: &[Earlier], recognisers: Recognisers) {
    name_forks(specs, recognisers);
    keep_former_names(specs, earlier, recognisers);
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
        .filter(|spec| !spec.commands.choose_the_program() && !spec.is_named)
    {
        let fork = spec.source.path().filter(|path| !Manifest::is_in(path));
        if let Some(Ok(class)) = fork.and_then(|fork| forks.own_class(fork, &spec.name)) {
            spec.name = normal_name(&of_path(&class, recognisers));
        }
    }
}

/// Earlier releases kept Moodle's whole label, and cut a class's suffix off a file in any game.
fn keep_former_names(specs: &mut [Spec], earlier: &[Earlier], recognisers: Recognisers) {
    let stored: HashSet<(&str, &str)> = earlier.iter().map(|it| (it.name, it.bot)).collect();
    for spec in specs.iter_mut().filter(|spec| !spec.is_named) {
        let former = spec
            .source
            .path()
            .map(|path| own_name(path, recognisers.of_any_game()));
        let former = former.map(|name| normal_name(&name));
        if let Some(former) = former.filter(|name| stored.contains(&(name, &spec.bot()))) {
            spec.name = former;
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
