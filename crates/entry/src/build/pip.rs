//! Installing a Python entry's libraries. Only wheels are taken, since a source package runs code.

use std::path::Path;

use joute_game::message;
use joute_sandbox::Launch;

use super::download::Download;
use super::{Builder, Step};
use crate::layout::is_own_file;
use crate::text_file;

pub(crate) const REQUIREMENTS: &str = "requirements.txt";
/// Inside the folder that was built.
pub(crate) const PYTHON_PACKAGES: &str = ".joute/packages";

const INSTALL: [&str; 11] = [
    "-I",
    "-m",
    "pip",
    "install",
    "--only-binary=:all:",
    "--target=packages",
    "--requirement=requirements.txt",
    "--no-input",
    "--disable-pip-version-check",
    "--retries=1",
    "--quiet",
];

/// Its settings, and what Python knows of the system. It fails on one that it can see and not read.
const SYSTEM_FILES: [&str; 6] = [
    "/etc/mime.types",
    "/etc/pip.conf",
    "/etc/debian_version",
    "/etc/lsb-release",
    "/etc/os-release",
    "/etc/redhat-release",
];

/// The packages that the folder asks for by name. Options, paths and URLs are left out, since each
/// can make pip run code.
pub(crate) fn requirements(folder: &Path) -> Vec<String> {
    let file = Some(folder.join(REQUIREMENTS)).filter(|file| is_own_file(file));
    let text = file.and_then(|file| text_file::read(&file).ok());
    by_name(&text.unwrap_or_default())
}

fn by_name(requirements: &str) -> Vec<String> {
    let lines = requirements
        .lines()
        .filter_map(|line| line.split(['#', '\\']).next());
    let is_name = |line: &&str| {
        line.starts_with(char::is_alphanumeric)
            && !line.contains(['/', '@', ':', '$'])
            && !line.contains(" -")
    };
    lines
        .map(str::trim)
        .filter(is_name)
        .map(String::from)
        .collect()
}

pub(super) fn install(builder: &mut Builder) -> Step {
    let python = builder.launcher.interpreter("python3")?;
    let download = Download::new(builder)?;
    let install = |builder: &mut Builder, wanted: &[String]| {
        download.write(REQUIREMENTS, &wanted.join("\n"))?;
        let launch = download.step(
            builder,
            Launch::new(&python.path).arguments(INSTALL),
            &python,
        );
        builder.run("pip install", launch.reading(SYSTEM_FILES))
    };
    let wanted = requirements(&builder.folder);
    let any_version = Vec::from_iter(wanted.iter().map(|it| without_version(it)));
    let mut installed = install(builder, &wanted)?;
    // An old version has no wheel for a new Python.
    if installed.is_err() && !builder.timed_out && any_version != wanted {
        builder.accommodate(message!("entry-other-versions"))?;
        installed = install(builder, &any_version)?;
    }
    download.deliver("packages", &builder.output("packages")?)?;
    Ok(installed)
}

fn without_version(requirement: &str) -> String {
    let (package, marker) =
        requirement.split_at(requirement.find(';').unwrap_or(requirement.len()));
    let name = package
        .split(['=', '<', '>', '~', '!'])
        .next()
        .unwrap_or_default();
    format!("{}{marker}", name.trim())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_packages_by_name_are_asked_for() {
        let text = "numpy==1.18 \\\n  --hash=sha256:0\n-e .\n--no-binary :all:\n./own\n\
                    x @ https://example.org/x.zip\ny --config-settings a=b\nsix>=1; os_name=='posix' # why";
        let wanted = by_name(text);
        assert_eq!(wanted, ["numpy==1.18", "six>=1; os_name=='posix'"]);
        assert_eq!(without_version(&wanted[1]), "six; os_name=='posix'");
    }
}
