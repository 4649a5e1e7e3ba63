//! Installing a JavaScript entry's libraries. No install script runs, the entry's or a library's.

use joute_sandbox::{Launch, Role};

use super::download::Download;
use super::{Builder, Step};

const LIBRARIES: &str = "node_modules";

/// A library that comes from git is built whatever `--ignore-scripts` says, so there is no git.
const INSTALL: [&str; 7] = [
    "install",
    "--ignore-scripts",
    "--git=false",
    "--no-audit",
    "--no-fund",
    "--no-update-notifier",
    "--fetch-retries=0",
];

/// `runs_build` is for a script that the package's own `build` makes, as from TypeScript.
pub(super) fn install(builder: &mut Builder, runs_build: bool) -> Step {
    let npm = builder.launcher.interpreter("npm")?;
    let libraries = builder.folder.join(LIBRARIES);
    if libraries.symlink_metadata().is_err() {
        let download = Download::new(builder)?;
        download.show(builder, "package.json")?;
        download.show(builder, "package-lock.json")?;
        let launch = Launch::new(&npm.path)
            .arguments(INSTALL)
            .arguments((!runs_build).then_some("--omit=dev"));
        if let Err(cause) = builder.run("npm install", download.step(builder, launch, &npm))? {
            return Ok(Err(cause));
        }
        download.deliver(LIBRARIES, &libraries)?;
    }
    if !runs_build {
        return Ok(Ok(()));
    }
    let launch = Launch::new(&npm.path).arguments(["run", "--no-update-notifier", "build"]);
    builder.run("npm run build", builder.step(launch, Role::Build, &[&npm]))
}
