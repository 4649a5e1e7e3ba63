//! Which paths a confined process can reach: the Landlock ruleset.

use std::ffi::CStr;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs, io};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope,
    path_beneath_rules,
};

use super::environment::CERTIFICATES;
use crate::confinement::{Confinement, Role};

/// The newest version whose rights are all of use here; an older kernel applies those that it has.
const WANTED: ABI = ABI::V6;

/// Not the whole of `/usr`, since people keep their work in `/usr/src`.
const SOFTWARE_ROOTS: [&str; 3] = ["/", "/usr", "/usr/local"];
const SOFTWARE: [&str; 8] = [
    "bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share",
];
const ODDS_AND_ENDS: [&str; 13] = [
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/etc/crypto-policies",
    "/etc/pki/tls/openssl.cnf",
    "/etc/ssl/openssl.cnf",
    "/etc/terminfo",
    "/gnu/store",
    "/nix/store",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
    "/usr/local/etc/php",
];
/// How the names in `/etc` that runtimes read begin. Without its own, PHP loses most extensions.
const CONFIGURATION: [&str; 7] = [
    "ld.so.",
    "localtime",
    "timezone",
    "java",
    "perl",
    "php",
    "python",
];
/// A rule can name only those of the first process. .NET finds its stack in `maps`, and rustix reads
/// `auxv` before Linux 6.4.
pub(super) const OWN_FILES: &[&CStr] = &[c"/proc/self/auxv", c"/proc/self/maps"];
const NETWORK: [&str; 9] = [
    "/etc/ca-certificates",
    "/etc/gai.conf",
    "/etc/hosts",
    "/etc/nsswitch.conf",
    "/etc/pki/ca-trust",
    "/etc/pki/tls/certs",
    "/etc/resolv.conf",
    "/etc/services",
    "/etc/ssl/certs",
];

pub(in crate::confinement) fn system_paths() -> &'static [PathBuf] {
    static PATHS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
        let software = SOFTWARE_ROOTS
            .iter()
            .flat_map(|root| SOFTWARE.map(|part| Path::new(root).join(part)));
        let configuration = fs::read_dir("/etc")
            .into_iter()
            .flatten()
            .flatten()
            .filter(|found| {
                CONFIGURATION
                    .iter()
                    .any(|start| found.file_name().to_string_lossy().starts_with(start))
            });
        let paths = software
            .chain(ODDS_AND_ENDS.map(PathBuf::from))
            .chain(configuration.map(|found| found.path()));
        let mut paths: Vec<PathBuf> = paths.filter_map(|path| path.canonicalize().ok()).collect();
        paths.sort();
        paths.dedup();
        paths
    });
    &PATHS
}

pub(super) fn ruleset(confinement: &Confinement, writable: &[PathBuf]) -> io::Result<OwnedFd> {
    let ruleset = build(confinement, writable).map_err(io::Error::other)?;
    ruleset.ok_or_else(|| io::Error::new(io::ErrorKind::Unsupported, "this kernel has no Landlock"))
}

fn build(confinement: &Confinement, writable: &[PathBuf]) -> Result<Option<OwnedFd>, RulesetError> {
    let mut network: Vec<PathBuf> = Vec::new();
    if confinement.role == Role::Download {
        network.extend(NETWORK.map(PathBuf::from));
        network.extend(
            CERTIFICATES
                .iter()
                .filter_map(env::var_os)
                .map(PathBuf::from),
        );
    }
    let readable = system_paths()
        .iter()
        .chain(&confinement.readable)
        .chain(&network);
    let all = AccessFs::from_all(WANTED);
    let ruleset = Ruleset::default()
        .handle_access(all)?
        .scope(Scope::from_all(WANTED))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(WANTED)))?
        .add_rules(path_beneath_rules(
            writable,
            all & !(AccessFs::MakeChar | AccessFs::MakeBlock),
        ))?
        .add_rules(path_beneath_rules(["/dev/null"], all))?;
    Ok(ruleset.into())
}
