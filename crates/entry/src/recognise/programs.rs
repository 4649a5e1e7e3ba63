//! Files that run as they are: scripts, jars and executables.

use std::path::Path;

use joute_game::message;
use regex_lite::Regex;

use super::{Found, Likelihood, Project, libraries};
use crate::Error;
use crate::layout::{Magic, is_executable, is_script, magic, shebang, usual_interpreter};
use crate::recipe::{Recipe, Start};

pub(super) fn recognise(project: &Project) -> Result<Found, Error> {
    let files = project.files.iter().map(String::as_str);
    let mut names = Vec::from_iter(files.filter(|name| is_program(project, name)));
    if names
        .iter()
        .any(|it| project.likelihood(it) <= Likelihood::Usual)
    {
        names.retain(|name| project.likelihood(name) != Likelihood::Plain);
    }
    let helpers = helpers(project, &names);
    if helpers.len() < names.len() {
        names.retain(|name| !helpers.contains(name));
    }
    let mut recipes = Vec::new();
    for name in names {
        let folder = match class(project, name) {
            Some(_) => project.folder(),
            None => project.working_folder(),
        };
        if let Some(start) = start(project, folder, name)? {
            let build = libraries::for_start(project, folder, &start);
            recipes.push(project.recipe_for(name, folder, build, Some(start)));
        }
    }
    Ok(Found::Possibly(recipes))
}

/// A lone file of no known kind is taken at its run bit's word. An upload has no mode of its own.
pub(super) fn by_run_bit(project: &Project, is_upload: bool) -> Result<Recipe, Error> {
    let name = &project.files[0];
    if !is_upload && is_executable(&project.path(name)) {
        let start = Start::Command(vec![format!("./{name}")]);
        return Ok(project.recipe(None, Some(start)));
    }
    let name = format!("{name:?}");
    Err(Error::BadEntry(if is_upload {
        message!("entry-unknown-upload", name)
    } else {
        message!("entry-unknown-file", name)
    }))
}

/// How to start one of the project's files from that folder. `None` if it lacks a run bit.
pub(super) fn start(project: &Project, folder: &Path, name: &str) -> Result<Option<Start>, Error> {
    if let Some(class) = class(project, name) {
        return Ok(Some(class));
    }
    let path = project.path(name);
    let mut words = match (shebang(&path)?, usual_interpreter(&path)) {
        (Some(words), None) => words,
        (Some(words), Some(usual)) if usual != ["php"] && which::which(&words[0]).is_ok() => words,
        (_, Some(usual)) => usual.iter().map(|&word| word.into()).collect(),
        (None, None) if is_executable(&path) => Vec::new(),
        (None, None) => return Ok(None),
    };
    words.push(format!("./{}", project.path_from(folder, name)));
    Ok(Some(if name.ends_with(".py") {
        Start::Python(words)
    } else {
        Start::Command(words)
    }))
}

fn class(project: &Project, name: &str) -> Option<Start> {
    let adapter = project.recognisers.class_adapters().find(|adapter| {
        name.ends_with(adapter.suffix) && (adapter.is_class)(&project.read(name))
    })?;
    Some(Start::Class {
        file: name.into(),
        adapter,
    })
}

/// An executable deeper in a repository is somebody else's, such as the subject's own bots.
fn is_program(project: &Project, name: &str) -> bool {
    let path = project.path(name);
    let is_hidden = name.starts_with('.') && !project.is_lone_file;
    !is_hidden
        && name != "__init__.py"
        && (is_script(&path)
            || magic(&path).is_ok_and(|magic| {
                magic == Magic::Script || magic == Magic::Compiled && project.is_root()
            }))
}

/// The scripts that another of them loads, and that have no start of their own.
fn helpers<'a>(project: &Project, names: &[&'a str]) -> Vec<&'a str> {
    if names.len() < 2 {
        return Vec::new();
    }
    let loading = Regex::new(r"(?m)^.*\b(import|require|include|source)(_once)?\b.*$");
    let loading = loading.expect("it is a pattern");
    let loaders = names
        .iter()
        .filter(|it| project.likelihood(it) != Likelihood::Unlikely);
    let lines = Vec::from_iter(loaders.map(|&name| {
        let text = project.read(name);
        let found = loading.find_iter(&text).map(|line| line.as_str());
        (name, Vec::from_iter(found).join(" "))
    }));
    let is_helper = |name: &&str| {
        let stem = name.rsplit_once('.').map_or(*name, |(stem, _)| stem);
        let loads_it = |lines: &str| {
            let mut words = lines.split(|it: char| !it.is_alphanumeric() && !"_-".contains(it));
            words.any(|word| word == stem)
        };
        project.likelihood(name) != Likelihood::Main
            && lines
                .iter()
                .any(|(other, lines)| other != name && loads_it(lines))
            && !project.read(name).contains("__main__")
    };
    names.iter().copied().filter(is_helper).collect()
}
