//! The libraries that a script's folder asks for.

use std::path::Path;

use super::{Project, node};
use crate::build::{Build, REQUIREMENTS, requirements};
use crate::layout::{is_own_file, read_start};
use crate::recipe::Start;

const COMPOSER: &str = "composer.json";
const LONGEST_MANIFEST: u64 = 1 << 20;

/// Whether the folder is a project's root, though its code may be further in.
pub(super) fn are_declared_in(project: &Project) -> bool {
    let manifests = [REQUIREMENTS, node::MANIFEST, "go.mod", "pom.xml"];
    manifests.iter().any(|name| project.has(name))
}

/// For a bot that is started so, in that folder of the entry.
pub(super) fn for_start(project: &Project, folder: &Path, start: &Start) -> Option<Build> {
    if project.is_lone_file {
        return None;
    }
    let folder = project.in_entry(folder);
    let read = |name: &str| {
        let path = Some(folder.join(name)).filter(|path| is_own_file(path))?;
        read_start(&path, LONGEST_MANIFEST).ok()
    };
    let needs_packages = || {
        let manifest: Option<serde_json::Value> =
            read(node::MANIFEST).and_then(|json| serde_json::from_str(&json).ok());
        let declared = manifest
            .as_ref()
            .and_then(|it| it["dependencies"].as_object());
        declared.is_some_and(|it| !it.is_empty()) && !folder.join("node_modules").exists()
    };
    if folder.join(COMPOSER).is_file() && !folder.join("vendor").exists() {
        Some(Build::Composer)
    } else if start.runs_on("python3") || start.runs_on("python") {
        (!requirements(&folder).is_empty()).then_some(Build::Pip)
    } else {
        (start.runs_on("node") && needs_packages()).then_some(Build::Npm { runs_build: false })
    }
}
