//! C, C++ or Rust without a build file: each source that has a `main`.

use super::{Found, Project};
use crate::Error;
use crate::build::{Build, NATIVE_SOURCES, defines_main};

pub(super) fn recognise(project: &Project) -> Result<Found, Error> {
    let folder = project.working_folder();
    let is_main = |name: &&str| project.is_lone_file || defines_main(&project.read(name));
    let recipe = |name: &str| {
        let main = project.path_from(folder, name);
        project.recipe_for(name, folder, Some(Build::Native { main }), None)
    };
    let mains = project.sources(&NATIVE_SOURCES).into_iter().filter(is_main);
    Ok(Found::Possibly(mains.map(recipe).collect()))
}
