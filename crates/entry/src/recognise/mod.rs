//! What in a file or a folder could be the bot. Nothing is built or run here.
//!
//! Each kind of project has a recogniser in a file of its own, and a row in [`TABLE`].

mod cargo;
mod cmake;
mod declared;
mod go;
mod java;
mod libraries;
mod likelihood;
mod main_script;
mod make;
mod native;
mod node;
mod programs;
mod project;

use std::path::Path;

use joute_game::message;

use crate::recipe::Recipe;
use crate::{Error, Recognisers, Spec, manifest};
pub(crate) use likelihood::Likelihood;
use project::Project;

/// Each may need a build and a trial.
pub(crate) const MOST_CANDIDATES: usize = 8;

/// What a recogniser makes of one folder.
enum Found {
    Nothing,
    /// These, beside whatever the later rows find.
    Possibly(Vec<Recipe>),
    /// One of these, whatever else the folder holds.
    Surely(Vec<Recipe>),
}

type Recogniser = fn(&Project) -> Result<Found, Error>;

/// Of two bots in one folder that are equally likely, the earlier row's is preferred.
const TABLE: [Recogniser; 10] = [
    declared::recognise,
    main_script::recognise,
    cargo::recognise,
    make::recognise,
    programs::recognise,
    node::recognise,
    cmake::recognise,
    go::recognise,
    java::recognise,
    native::recognise,
];

pub(crate) struct Candidates {
    pub recipes: Vec<Recipe>,
    /// Whether any was left out for its name, such as a visualiser.
    pub has_left_out: bool,
}

/// One at least.
pub(crate) fn candidates(
    path: &Path,
    spec: &Spec,
    recognisers: Recognisers,
) -> Result<Candidates, Error> {
    let project = Project::of_entry(path, &spec.commands, recognisers)?;
    let mut recipes = search(&project)?;
    if recipes.is_empty() && !path.is_dir() {
        recipes.push(programs::by_run_bit(&project, spec.is_upload)?);
    }
    let mut has_left_out = false;
    if recipes.iter().any(|it| !it.rank.is_unlikely()) {
        has_left_out = recipes
            .iter()
            .any(|it| it.rank.is_unlikely() && !is_unit_test(it));
        recipes.retain(|it| !it.rank.is_unlikely());
    }
    recipes.sort_by_key(|recipe| recipe.rank);
    match recipes.len() {
        0 => Err(Error::BadEntry(nothing_in(&project))),
        1..=MOST_CANDIDATES => Ok(Candidates {
            has_left_out,
            recipes,
        }),
        count => Err(Error::BadEntry(message!(
            "entry-too-many-candidates",
            count,
            manifest = manifest::FILE
        ))),
    }
}

/// Nobody needs telling that one of these was not taken for the bot.
fn is_unit_test(recipe: &Recipe) -> bool {
    ["Test.java", "_test.php"]
        .iter()
        .any(|ending| recipe.label.ends_with(ending))
}

/// Whether the entry starts in this very folder, rather than in one inside it.
pub(crate) fn is_entry(folder: &Path, recognisers: Recognisers) -> bool {
    let commands = Default::default();
    let is_recognised = |project: Project| {
        let found = in_folder(&project);
        libraries::are_declared_in(&project) || !matches!(found, Ok((it, _)) if it.is_empty())
    };
    recognisers.forked_framework(folder).is_some()
        || Project::of_entry(folder, &commands, recognisers).is_ok_and(is_recognised)
}

/// Whether anything in it, at any depth, could be the bot.
pub(crate) fn has_program(folder: &Path, recognisers: Recognisers) -> bool {
    let commands = Default::default();
    let found = Project::of_entry(folder, &commands, recognisers).and_then(|it| search(&it));
    !found.is_ok_and(|recipes| recipes.is_empty())
}

/// Goes on into the folders inside, unless this one plainly has the bot.
fn search(project: &Project) -> Result<Vec<Recipe>, Error> {
    let (mut recipes, is_sure) = in_folder(project)?;
    let is_named = |recipe: &Recipe| recipe.rank.own <= Likelihood::Usual;
    if !is_sure && !recipes.iter().any(is_named) {
        for inner in project.subprojects()? {
            recipes.extend(search(&inner)?);
        }
    }
    let declared = project.manifest()?.into_commands();
    for recipe in &mut recipes {
        recipe.commands = recipe.commands.or(&declared);
    }
    Ok(recipes)
}

/// With whether a recogniser was sure.
fn in_folder(project: &Project) -> Result<(Vec<Recipe>, bool), Error> {
    let mut recipes: Vec<Recipe> = Vec::new();
    for (row, recognise) in TABLE.iter().enumerate() {
        let (found, is_sure) = match recognise(project)? {
            Found::Nothing => continue,
            Found::Possibly(found) => (found, false),
            Found::Surely(found) => (found, true),
        };
        for mut recipe in found {
            recipe.rank.row = row;
            recipes.push(recipe);
        }
        if is_sure {
            return Ok((recipes, true));
        }
    }
    Ok((recipes, false))
}

fn nothing_in(project: &Project) -> joute_game::Message {
    const SHOWN: usize = 6;
    let names = project.item_names();
    if names.is_empty() {
        return message!("entry-empty");
    }
    let mut shown = Vec::from_iter(names.iter().take(SHOWN).map(|name| format!("{name:?}")));
    shown.extend((names.len() > SHOWN).then(|| "...".into()));
    message!(
        "entry-nothing-to-run",
        files = joute_game::private(shown.join(", ")),
        manifest = manifest::FILE
    )
}
