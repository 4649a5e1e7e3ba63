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
const THREAD_POOLS: [&str; 5] = [
    "DOTNET_PROCESSOR_COUNT",
    "GOMAXPROCS",
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "RAYON_NUM_THREADS",
];

const FIXED: [(&str, &str); 10] = [
    ("LANG", "C.UTF-8"),
    // `tput` needs a terminal that has colours. For xterm, readline may write a code to stdout.
    ("TERM", "linux"),
    // The password database cannot be read.
    ("USER", "joute"),
    ("LOGNAME", "joute"),
    // Go would otherwise complain that it cannot start its telemetry in a session of its own.
    ("GO_TELEMETRY_CHILD", "2"),
    // .NET would otherwise need a socket, a file in memory, and the ICU library.
    ("DOTNET_EnableDiagnostics", "0"),
    ("DOTNET_EnableWriteXorExecute", "0"),
    ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
    ("DOTNET_CLI_TELEMETRY_OPTOUT", "1"),
    ("DOTNET_NOLOGO", "1"),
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
        "-XX:MaxRAM={}m -XX:MaxRAMPercentage=50.0 -XX:ActiveProcessorCount=2 -XX:+UseSerialGC \
         -XX:-UsePerfData '-Djava.io.tmpdir={}'",
        confinement.quota.memory_bytes / MIB,
        scratch.display()
    );
    // The share that .NET takes of a container's limit.
    let dotnet_heap = format!("{:x}", confinement.quota.memory_bytes / 4 * 3);
    let mut variables = vec![
        (
            "PATH",
            env::join_paths(folders).unwrap_or_else(|_| SYSTEM_PATH.join(":").into()),
        ),
        ("HOME", scratch.into()),
        ("TMPDIR", scratch.into()),
        ("JAVA_TOOL_OPTIONS", java.into()),
        ("DOTNET_GCHeapHardLimit", dotnet_heap.into()),
    ];
    variables.extend(FIXED.map(|(name, value)| (name, value.into())));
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
