//! Building C, C++ or Rust that has no build file.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use joute_sandbox::{Launch, Role};
use regex_lite::Regex;

use super::{Builder, Step, retries};
use crate::Error;
use crate::layout::{LONGEST_SOURCE, read_start};

pub(crate) const NATIVE_SOURCES: [&str; 5] = ["c", "cc", "cpp", "cxx", "rs"];

/// Outside comments, where libraries often keep the one that tested them.
pub(crate) fn defines_main(source: &str) -> bool {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?s)/\*.*?\*/|//[^\n]*|(\bmain\s*\([^;{]*\{)").expect("it is a pattern")
    });
    source.contains("main") && PATTERN.captures_iter(source).any(|it| it.get(1).is_some())
}

pub(super) fn build(builder: &mut Builder, main: &str) -> Step {
    let main = Path::new(".").join(main);
    let name = main.file_stem().unwrap_or_default();
    if main.extension().is_some_and(|it| it == "rs") {
        let rustc = builder.launcher.interpreter("rustc")?;
        let launch = Launch::new(&rustc.path)
            .arguments(["-O", "--edition=2021", "--crate-name=bot", "-o"])
            .arguments([&builder.output("bin")?.join(name), &main]);
        return builder.run("rustc", builder.step(launch, Role::Build, &[&rustc]));
    }
    let sources = sources(builder, &main)?;
    let is_c = sources
        .iter()
        .all(|it| it.extension().is_some_and(|it| it == "c"));
    let compiler = if is_c { "cc" } else { "c++ -std=gnu++20" };
    let title = compiler.split(' ').next().unwrap_or_default();
    let tools = [builder.launcher.interpreter(title)?];
    let script = format!("exec {compiler} -O2 -pthread \"$@\" -lm");
    let headers = header_options(builder);
    retries::build(builder, |builder, attempt| {
        let launch = attempt
            .shell(builder, &script, &tools)
            .arguments(&headers)
            .arguments(["-o".into(), builder.output("bin")?.join(name)])
            .arguments(&sources);
        builder.run(title, launch)
    })
}

/// The main one, and those in its folder or below that it does not include and that have no `main`.
fn sources(builder: &Builder, main: &Path) -> Result<Vec<PathBuf>, Error> {
    let main_text = read_start(&builder.folder.join(main), LONGEST_SOURCE)?;
    let own_folder = builder.folder.join(main).with_file_name("");
    let mut sources = vec![main.to_owned()];
    for file in builder.files().filter(|file| file.starts_with(&own_folder)) {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let is_source = [".c", ".cc", ".cpp", ".cxx"]
            .iter()
            .any(|it| name.ends_with(it));
        let path = Path::new(".").join(file.strip_prefix(&builder.folder).unwrap_or(&file));
        if is_source
            && path != main
            && !main_text.contains(&format!("{name}\""))
            && !defines_main(&read_start(&file, LONGEST_SOURCE)?)
        {
            sources.push(path);
        }
    }
    Ok(sources)
}

/// After the system's own folders, so that an entry's `string.h` hides nothing.
fn header_options(builder: &Builder) -> Vec<OsString> {
    let is_header = |file: &PathBuf| file.extension().is_some_and(|it| it == "h" || it == "hpp");
    let headers = builder.files().filter(is_header);
    let folders = BTreeSet::from_iter(headers.map(|file| file.with_file_name("")));
    folders
        .into_iter()
        .flat_map(|it| ["-idirafter".into(), it.into()])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_definition_outside_comments_is_a_main() {
        for (source, is_main) in [
            ("int\tmain(int argc, char **argv)\n{", true),
            ("/* a */ fn main() -> io::Result<()> {", true),
            ("/*\nint main(void) { }\n*/", false),
            ("// int main() {", false),
            ("int main(void);\nint domain(void) {", false),
        ] {
            assert_eq!(defines_main(source), is_main, "{source}");
        }
    }
}
