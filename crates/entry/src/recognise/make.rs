//! A folder with a Makefile.

use walkdir::WalkDir;

use super::{Found, Project};
use crate::Error;
use crate::build::{Build, MAKEFILES};

const COMPILED: [&str; 5] = ["c", "cc", "cpp", "cxx", "s"];

/// Beside scripts or Java, a Makefile often only runs or tests them. CMake writes one that works on
/// its own machine alone.
pub(super) fn recognise(project: &Project) -> Result<Found, Error> {
    if !has_makefile(project) {
        return Ok(Found::Nothing);
    }
    let recipes = vec![project.recipe(Some(Build::Make), None)];
    let mut files = WalkDir::new(project.path("")).into_iter().flatten();
    let compiles = files.any(|file| {
        let extension = file.path().extension();
        extension.is_some_and(|it| COMPILED.iter().any(|known| it == *known))
    });
    Ok(if compiles && !project.has(super::cmake::LISTS) {
        Found::Surely(recipes)
    } else {
        Found::Possibly(recipes)
    })
}

pub(super) fn has_makefile(project: &Project) -> bool {
    MAKEFILES.iter().any(|name| project.has(name))
}
