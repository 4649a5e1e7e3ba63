//! A CMake project.

use super::{Found, Project};
use crate::Error;
use crate::build::Build;

pub(super) const LISTS: &str = "CMakeLists.txt";

pub(super) fn recognise(project: &Project) -> Result<Found, Error> {
    Ok(if project.has(LISTS) {
        Found::Surely(vec![project.recipe(Some(Build::CMake), None)])
    } else {
        Found::Nothing
    })
}
