//! Each Java class that has a `main`, in a Maven project or not.

use super::{Found, Project};
use crate::Error;
use crate::build::{Build, JavaSource};
use crate::recipe::Start;

pub(super) fn recognise(project: &Project) -> Result<Found, Error> {
    let folder = project
        .nearest_with("pom.xml")
        .unwrap_or(project.working_folder());
    let recipe = |name: &str| {
        let source = JavaSource::read(name, &project.read(name));
        (source.has_main || project.is_lone_file).then(|| {
            let build = Build::Java {
                main: project.path_from(folder, name),
            };
            let start = Start::Command(source.command());
            project.recipe_for(name, folder, Some(build), Some(start))
        })
    };
    let sources = project.sources(&["java"]).into_iter();
    Ok(Found::Possibly(sources.filter_map(recipe).collect()))
}
