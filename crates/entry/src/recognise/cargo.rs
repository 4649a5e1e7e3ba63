//! A Cargo package, or each package of a workspace that makes a program.

use std::path::Path;

use toml::{Table, Value};

use super::{Found, Project};
use crate::Error;
use crate::build::Build;
use crate::layout::is_own_file;

pub(super) const MANIFEST: &str = "Cargo.toml";

/// This comes before `make`, since a Makefile that calls Cargo could not download its crates.
pub(super) fn recognise(project: &Project) -> Result<Found, Error> {
    if !project.has(MANIFEST) {
        return Ok(Found::Nothing);
    }
    let mut members = members(project);
    members.retain(|member| makes_a_program(project, member));
    if makes_a_program(project, ".") && !members.is_empty() {
        members = vec![".".into()];
    } else if members.len() < 2 {
        let whole = project.recipe(Some(Build::Cargo { member: None }), None);
        return Ok(Found::Surely(vec![whole]));
    }
    let recipe = |member: String| {
        let build = Build::Cargo {
            member: Some(member.clone()),
        };
        let mut recipe = project.recipe_for(&member, project.folder(), Some(build), None);
        if member == "." {
            recipe = project.recipe(recipe.build, None);
        }
        recipe
    };
    Ok(Found::Surely(members.into_iter().map(recipe).collect()))
}

/// The folders that `cargo build` would build, as paths from the workspace's.
fn members(project: &Project) -> Vec<String> {
    let manifest = read(project, ".");
    let listed = |key: &str| manifest.get("workspace")?.get(key)?.as_array();
    let patterns = listed("default-members").or(listed("members"));
    let folder = project.path("");
    let base = glob::Pattern::escape(&folder.to_string_lossy());
    let expand = |pattern: &str| {
        glob::glob(&format!("{base}/{pattern}"))
            .into_iter()
            .flatten()
    };
    let patterns = patterns.into_iter().flatten().filter_map(Value::as_str);
    let found = patterns
        .filter(|pattern| !pattern.contains("..") && !pattern.contains("**"))
        .flat_map(expand)
        .flatten();
    let relative = |path: &Path| Some(path.strip_prefix(&folder).ok()?.to_str()?.to_owned());
    let mut members = Vec::from_iter(found.filter_map(|path| relative(&path)));
    members.retain(|member| !member.is_empty());
    members.sort();
    members.dedup();
    members
}

fn makes_a_program(project: &Project, member: &str) -> bool {
    let manifest = read(project, member);
    let folder = project.path(member);
    manifest.contains_key("package")
        && (manifest.contains_key("bin")
            || is_own_file(&folder.join("src/main.rs"))
            || folder.join("src/bin").is_dir())
}

/// Cargo itself says what is wrong with one that cannot be read.
fn read(project: &Project, member: &str) -> Table {
    let text = project.read(&format!("{member}/{MANIFEST}"));
    text.parse().unwrap_or_default()
}
