//! A folder with the script by which a contest starts its entries, such as `battle.php`.

use super::{Found, Project, libraries, programs};
use crate::Error;
use crate::recipe::Start;

pub(super) fn recognise(project: &Project) -> Result<Found, Error> {
    let Some(start) = start(project)? else {
        return Ok(Found::Nothing);
    };
    let build = libraries::for_start(project, project.folder(), &start);
    Ok(Found::Surely(vec![project.recipe(build, Some(start))]))
}

pub(super) fn start(project: &Project) -> Result<Option<Start>, Error> {
    let script = project
        .recognisers
        .main_scripts()
        .find(|it| project.has(it));
    let start = script.map(|script| programs::start(project, project.folder(), script));
    Ok(start.transpose()?.flatten())
}
