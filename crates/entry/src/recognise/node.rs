//! A `package.json` that says which script starts.

use serde_json::Value;

use super::{Found, Project, libraries};
use crate::Error;
use crate::build::Build;
use crate::layout::is_own_file;
use crate::recipe::Start;

pub(super) const MANIFEST: &str = "package.json";

pub(super) fn recognise(project: &Project) -> Result<Found, Error> {
    if !project.has(MANIFEST) {
        return Ok(Found::Nothing);
    }
    let manifest = read(project);
    let is_built = manifest["scripts"]["build"].is_string();
    let is_there = |words: &[String]| words.iter().any(|it| is_own_file(&project.path(it)));
    let mut commands = commands(&manifest).into_iter();
    let Some(words) = commands.find(|words| is_there(words) || is_built) else {
        return Ok(Found::Nothing);
    };
    let is_there = is_there(&words);
    let start = Start::Command(words);
    let build = if is_there {
        libraries::for_start(project, project.folder(), &start)
    } else {
        Some(Build::Npm { runs_build: true })
    };
    Ok(Found::Possibly(vec![project.recipe(build, Some(start))]))
}

pub(super) fn read(project: &Project) -> Value {
    serde_json::from_str(project.read(MANIFEST).trim_start_matches('\u{feff}')).unwrap_or_default()
}

/// Node is started directly, since `npm start` would print ahead of the bot's first reply.
fn commands(manifest: &Value) -> Vec<Vec<String>> {
    let last_step = manifest["scripts"]["start"]
        .as_str()
        .and_then(|it| it.rsplit("&&").next());
    let start = last_step.and_then(|step| shell_words::split(step).ok());
    let start = start.filter(|words| words.len() > 1 && words[0] == "node");
    let bins = manifest["bin"]
        .as_object()
        .into_iter()
        .flat_map(|bins| bins.values());
    let files = bins
        .chain([&manifest["bin"], &manifest["main"]])
        .filter_map(Value::as_str);
    let run = |file: &str| {
        vec![
            "node".into(),
            format!("./{}", file.trim_start_matches("./")),
        ]
    };
    start.into_iter().chain(files.map(run)).collect()
}
