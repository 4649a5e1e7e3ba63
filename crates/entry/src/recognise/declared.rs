//! An entry whose commands are given, by the organiser or in its `joute.toml`.

use super::{Found, Project, cargo, libraries, main_script, make};
use crate::Error;
use crate::build::Build;
use crate::recipe::Start;
use crate::spec::split_command;

pub(super) fn recognise(project: &Project) -> Result<Found, Error> {
    let manifest = project.manifest()?;
    let organisers = project.commands;
    let build = organisers
        .build
        .clone()
        .or(manifest.build)
        .map(Build::Command);
    let Some(run) = organisers.run.as_ref().or(manifest.run.as_ref()) else {
        let Some(build) = build else {
            return Ok(Found::Nothing);
        };
        let recipe = project.recipe(Some(build), main_script::start(project)?);
        return Ok(Found::Surely(vec![recipe]));
    };
    let words = split_command(run).map_err(Error::BadEntry)?;
    let is_product =
        words[0].contains('/') && (organisers.run.is_some() || !project.path(&words[0]).exists());
    let start = Start::Command(words);
    let build = build
        .or_else(|| compiler(project).filter(|_| is_product))
        .or_else(|| libraries::for_start(project, project.folder(), &start));
    Ok(Found::Surely(vec![project.recipe(build, Some(start))]))
}

fn compiler(project: &Project) -> Option<Build> {
    if project.has(cargo::MANIFEST) {
        Some(Build::Cargo { member: None })
    } else {
        make::has_makefile(project).then_some(Build::Make)
    }
}
