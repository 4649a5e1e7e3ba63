//! Installing a PHP entry's libraries. None of the entry's code runs, nor any library's.

use std::fs;
use std::path::Path;

use joute_sandbox::{Launch, Role};
use serde_json::{Value, json};

use super::{Builder, Step};
use crate::Error;
use crate::error::AtPath;
use crate::interpreter::Interpreter;

const OPTIONS: [&str; 6] = [
    "--no-scripts",
    "--no-plugins",
    "--no-dev",
    "--no-interaction",
    "--no-progress",
    "--prefer-dist",
];

pub(super) fn install(builder: &mut Builder) -> Step {
    forget_dev_packages(&builder.folder)?;
    let composer = builder.launcher.interpreter("composer")?;
    let home = builder.launcher.cache.draft()?;
    let repository = builder.launcher.policy.composer_repository.clone();
    // Composer would otherwise choose versions for the PHP that runs it, and not for the bot's.
    let bots_php = builder.launcher.interpreter("php")?;
    let mut config = json!({"config": {"platform": {"php": release(&bots_php.version)}}});
    if let Some(repository) = &repository {
        config["repositories"] = json!([describe(repository), {"packagist.org": false}]);
        config["config"]["secure-http"] = json!(!repository.starts_with("http:"));
    }
    fs::write(home.path().join("config.json"), config.to_string()).at(home.path())?;
    // The chosen PHP may be too old for this composer, which then runs on the one in PATH.
    let php = Interpreter::find_php("php".as_ref()).unwrap_or(bots_php);
    let run = |builder: &mut Builder, verb: &str| {
        let launch = Launch::new(&composer.path)
            .arguments([verb])
            .arguments(OPTIONS);
        let launch = (builder.step(launch, Role::Download, &[&php, &composer]))
            .variable("COMPOSER_HOME", home.path())
            .variable("COMPOSER_ALLOW_SUPERUSER", "1")
            .writing([home.path()])
            .reading(
                repository
                    .iter()
                    .filter(|repository| Path::new(repository).is_dir()),
            );
        builder.run(&format!("composer {verb}"), launch)
    };
    let installed = run(builder, "install")?;
    if installed.is_ok()
        || builder.timed_out
        || repository.is_none()
        || !builder.folder.join("composer.lock").exists()
    {
        return Ok(installed);
    }
    builder.note("joute: composer.lock names other repositories, so versions are chosen again")?;
    run(builder, "update")
}

/// Without what a distribution adds, as in `7.4.3-4ubuntu2`.
fn release(version: &str) -> &str {
    let end = version.find(|sign: char| !sign.is_ascii_digit() && sign != '.');
    &version[..end.unwrap_or(version.len())]
}

/// Composer resolves them even under `--no-dev`, and fails if the repository lacks one.
fn forget_dev_packages(folder: &Path) -> Result<(), Error> {
    let path = folder.join("composer.json");
    let manifest = fs::read(&path).ok().filter(|_| !path.is_symlink());
    if let Some(Value::Object(mut manifest)) =
        manifest.and_then(|json| serde_json::from_slice(&json).ok())
        && manifest.remove("require-dev").is_some()
    {
        fs::write(&path, Value::Object(manifest).to_string()).at(&path)?;
    }
    Ok(())
}

/// A folder is a composer repository if it has an index, and otherwise holds zips or sources.
fn describe(repository: &str) -> Value {
    let folder = Path::new(repository);
    let has_zips = || {
        fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .any(|file| crate::unpack::is_zip(&file.path()))
    };
    if !folder.is_dir() {
        json!({"type": "composer", "url": repository})
    } else if folder.join("packages.json").exists() {
        json!({"type": "composer", "url": format!("file://{repository}")})
    } else if has_zips() {
        json!({"type": "artifact", "url": repository})
    } else {
        json!({"type": "path", "url": format!("{repository}/{{*,*/*}}"), "options": {"symlink": false}})
    }
}
