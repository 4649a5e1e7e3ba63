//! Building with Cargo: a download with the network, then a build without.

use std::fs;
use std::path::Path;

use joute_game::message;
use joute_sandbox::{Launch, Role};
use toml::{Table, Value};

use super::{Builder, Step};
use crate::Error;
use crate::error::AtPath;
use crate::layout::is_own_file;

const MANIFEST: &str = "Cargo.toml";

pub(super) fn is_called_by(command: &str, builder: &Builder) -> bool {
    command.contains("cargo") && builder.folder.join(MANIFEST).is_file()
}

/// `command` is the manifest's, in place of `cargo build --release`.
pub(super) fn build(builder: &mut Builder, member: Option<&str>, command: Option<&str>) -> Step {
    let folder = builder.folder.clone();
    let rustc = builder.launcher.interpreter("rustc")?;
    let manifest = folder.join(MANIFEST);
    make_standalone(&manifest, member)?;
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
        None => {
            let chosen = default_run(&folder.join(member.unwrap_or_default()));
            let mut arguments = vec!["build", "--release", "--offline", "--keep-going"];
            arguments.extend(chosen.iter().flat_map(|name| ["--bin", name]));
            builder.run(
                "cargo build --release",
                cargo(builder, Role::Build, &arguments),
            )
        }
    }
}

/// The one of a package's programs that `cargo run` would choose.
fn default_run(package: &Path) -> Option<String> {
    let manifest = Some(package.join(MANIFEST)).filter(|path| is_own_file(path))?;
    let table: Table = fs::read_to_string(manifest).ok()?.parse().ok()?;
    Some(table.get("package")?.get("default-run")?.as_str()?.into())
}

/// Without a workspace of its own, Cargo would look for one in the folders above. With only that
/// member, it neither downloads nor builds what the others need.
fn make_standalone(manifest: &Path, member: Option<&str>) -> Result<(), Error> {
    if manifest.is_symlink() {
        let link = message!("entry-manifest-is-link", manifest = MANIFEST);
        return Err(Error::BadEntry(link));
    }
    let text = String::from_utf8_lossy(&fs::read(manifest).at(manifest)?).into_owned();
    let Ok(mut table) = text.parse::<Table>() else {
        return Ok(());
    };
    match (
        table.get_mut("workspace").and_then(Value::as_table_mut),
        member,
    ) {
        (None, _) => fs::write(manifest, text + "\n[workspace]\n").at(manifest),
        (Some(workspace), Some(member)) => {
            workspace.insert("members".into(), vec![member].into());
            workspace.remove("default-members");
            fs::write(manifest, table.to_string()).at(manifest)
        }
        (Some(_), None) => Ok(()),
    }
}
