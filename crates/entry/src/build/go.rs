//! Building with Go.

use std::fs;
use std::path::Path;

use joute_sandbox::{Launch, Role};

use super::download::Download;
use super::{Builder, Step};
use crate::layout::is_own_file;

const MANIFEST: &str = "go.mod";

pub(super) fn build(builder: &mut Builder, sources: &[String]) -> Step {
    let go = builder.launcher.interpreter("go")?;
    let download = Download::new(builder)?;
    let command = |arguments: &[&str]| {
        Launch::new(&go.path)
            .arguments(arguments)
            .variable("GOMODCACHE", download.path("modules"))
            .variable("GOTOOLCHAIN", "local")
    };
    let manifest = Some(builder.folder.join(MANIFEST)).filter(|path| is_own_file(path));
    let manifest = manifest.and_then(|path| fs::read_to_string(path).ok());
    let is_vendored = builder.folder.join("vendor/modules.txt").exists();
    let downloads = manifest.is_some_and(|text| text.contains("require")) && !is_vendored;
    if downloads {
        download.show(builder, MANIFEST)?;
        download.show(builder, "go.sum")?;
        // Without version control, a module comes only from the proxy, as an archive.
        let launch = command(&["mod", "download", "all"]).variable("GOVCS", "*:off");
        if let Err(cause) = builder.run("go mod download", download.step(builder, launch, &go))? {
            return Ok(Err(cause));
        }
    }
    let name = Path::new(&sources[0])
        .file_stem()
        .unwrap_or("main".as_ref());
    let launch = command(&["build", "-buildvcs=false"])
        .arguments(downloads.then_some("-mod=mod"))
        .arguments(["-o".into(), builder.output("bin")?.join(name)])
        .arguments(sources)
        .variable("GOPROXY", "off")
        .variable("GOSUMDB", "off");
    let launch = builder.step(launch, Role::Build, &[&go]);
    builder.run("go build", launch.writing([download.path("")]))
}
