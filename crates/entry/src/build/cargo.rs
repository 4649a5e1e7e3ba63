//! Building with Cargo: a download with the network, then a build without.

use std::fs;
use std::path::Path;

use joute_sandbox::{Launch, Role};

use joute_game::message;

use super::{Builder, Step};
use crate::Error;
use crate::error::AtPath;

pub(super) const MANIFEST: &str = "Cargo.toml";

/// `command` is the manifest's, in place of `cargo build --release`.
pub(super) fn build(builder: &mut Builder, command: Option<&str>) -> Step {
    let folder = builder.folder.clone();
    let rustc = builder.launcher.interpreter("rustc")?;
    let manifest = folder.join(MANIFEST);
    make_standalone(&manifest)?;
    // A home of its own, so that no build can tamper with the crates of another.
    let home = builder.launcher.cache.draft()?;
    let is_confined = builder.launcher.policy.sandbox.is_some();
    let configured = |launch: Launch| {
        let launch = launch
            .variable("RUSTC", &rustc.path)
            .variable("CARGO_TARGET_DIR", folder.join("target"));
        if is_confined {
            launch
                .variable("CARGO_HOME", home.path())
                .writing([home.path()])
        } else {
            launch
        }
    };
    // Run from elsewhere, Cargo reads no .cargo/config.toml: neither the entry's, which can name
    // programs to run, nor one of the user's above it, which a confined build could not open.
    let cargo = |builder: &Builder, role, arguments: &[&str]| {
        let cargo = Launch::new(rustc.path.with_file_name("cargo")).arguments(arguments);
        let cargo = cargo.arguments(["--manifest-path".as_ref(), manifest.as_path()]);
        configured(builder.step(cargo, role, &[&rustc]).in_folder("/"))
    };

    if let Err(cause) = builder.run("cargo fetch", cargo(builder, Role::Download, &["fetch"]))? {
        return Ok(Err(cause));
    }
    match command {
        Some(command) => {
            let launch =
                configured(builder.shell(command, &[&rustc])).variable("CARGO_NET_OFFLINE", "true");
            builder.run(command, launch)
        }
        None => builder.run(
            "cargo build --release",
            cargo(builder, Role::Build, &["build", "--release", "--offline"]),
        ),
    }
}

/// Without a workspace of its own, Cargo would look for one in the folders above.
fn make_standalone(manifest: &Path) -> Result<(), Error> {
    if manifest.is_symlink() {
        return Err(Error::BadEntry(message!(
            "entry-manifest-is-link",
            manifest = MANIFEST
        )));
    }
    let text = String::from_utf8_lossy(&fs::read(manifest).at(manifest)?).into_owned();
    match text.parse::<toml::Table>() {
        Ok(table) if !table.contains_key("workspace") => {
            fs::write(manifest, text + "\n[workspace]\n").at(manifest)
        }
        _ => Ok(()),
    }
}
