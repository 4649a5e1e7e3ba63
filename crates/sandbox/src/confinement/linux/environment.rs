//! The environment of a confined process, which has nothing of the organiser's.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::confinement::{Confinement, MIB, Role};

const SYSTEM_PATH: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];

/// These name files, which a download may then read.
pub(super) const CERTIFICATES: [&str; 5] = [
    "SSL_CERT_FILE",
    "SSL_CERT_DIR",
    "CURL_CA_BUNDLE",
    "GIT_SSL_CAINFO",
    "CARGO_HTTP_CAINFO",
];
const PROXIES: [&str; 6] = [
    "http_proxy",
    "https_proxy",
    "no_proxy",
    "HTTP_PROXY",
    "HTTPS_PROXY",
    "NO_PROXY",
];

/// Runtimes size their thread pools by the machine, and would be over the limit on a large one.
const THREAD_POOLS: [&str; 4] = [
    "GOMAXPROCS",
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "RAYON_NUM_THREADS",
];

pub(super) fn variables(
    confinement: &Confinement,
    scratch: &Path,
) -> Vec<(&'static str, OsString)> {
    let folders = confinement
        .program_folders
        .iter()
        .cloned()
        .chain(SYSTEM_PATH.map(PathBuf::from));
    // The JVM too sizes itself by the machine, and it ignores TMPDIR.
    let java = format!(
        "-XX:MaxRAM={}m -XX:MaxRAMPercentage=50 -XX:ActiveProcessorCount=2 -XX:+UseSerialGC \
         -XX:-UsePerfData '-Djava.io.tmpdir={}'",
        confinement.quota.memory_bytes / MIB,
        scratch.display()
    );
    let mut variables = vec![
        (
            "PATH",
            env::join_paths(folders).unwrap_or_else(|_| SYSTEM_PATH.join(":").into()),
        ),
        ("HOME", scratch.into()),
        ("TMPDIR", scratch.into()),
        ("LANG", "C.UTF-8".into()),
        ("JAVA_TOOL_OPTIONS", java.into()),
    ];
    match confinement.role {
        Role::Bot => variables.extend(THREAD_POOLS.map(|name| (name, "2".into()))),
        Role::Build => {}
        Role::Download => {
            let names = CERTIFICATES.into_iter().chain(PROXIES);
            variables.extend(names.filter_map(|name| Some((name, env::var_os(name)?))));
        }
    }
    variables
}
