//! A Go program, in a module or not.

use super::{Found, Likelihood, Project};
use crate::Error;
use crate::build::Build;

pub(super) fn recognise(project: &Project) -> Result<Found, Error> {
    let mut sources = project.sources(&["go"]);
    sources.retain(|name| !name.ends_with("_test.go") || project.is_lone_file);
    let is_main = |name: &&str| project.is_lone_file || project.read(name).contains("\nfunc main(");
    let (mains, others): (Vec<&str>, Vec<&str>) = sources.into_iter().partition(is_main);
    let module = project.nearest_with("go.mod");
    let folder = module.unwrap_or(project.working_folder());
    let path = |name: &str| format!("./{}", project.path_from(folder, name));
    let recipe = |main: &&str| {
        // Go itself chooses a package's files, by their build tags, unless several have a `main`.
        let is_package = module.is_some() && mains.len() == 1;
        let sources = if is_package {
            vec![path("")]
        } else {
            [main]
                .into_iter()
                .chain(&others)
                .map(|it| path(it))
                .collect()
        };
        let mut recipe = project.recipe_for(main, folder, Some(Build::Go { sources }), None);
        if is_package {
            recipe.rank.own = Likelihood::Main;
        }
        recipe
    };
    Ok(Found::Possibly(mains.iter().map(recipe).collect()))
}
