//! Building with `javac`. Of a Maven project, only the sources and the libraries are taken.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use joute_game::message;
use joute_sandbox::{Launch, Role};
use regex_lite::Regex;

use super::{Builder, OUTPUT, Step, maven};
use crate::Error;
use crate::error::AtPath;
use crate::layout::{LONGEST_SOURCE, read_start};

/// What a file of Java says of itself.
pub(crate) struct JavaSource {
    package: Option<String>,
    /// The class that its `main` is in.
    class: String,
    /// The one that its file must be named after.
    public_class: Option<String>,
    pub has_main: bool,
}

impl JavaSource {
    pub(crate) fn read(file_name: &str, text: &str) -> JavaSource {
        let pattern = |text| Regex::new(text).expect("it is a pattern");
        let code = pattern(r#"(?s)/\*.*?\*/|//[^\n]*|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'"#);
        let code = code.replace_all(text, " ");
        let main = pattern(r"\bvoid\s+main\s*\(").find(&code);
        let types =
            pattern(r"(public\s+(?:\w+\s+)*?)?\b(?:class|enum|record|interface)\s+([^\s<({]+)");
        let is_outermost =
            |at: usize| code[..at].matches('{').count() == code[..at].matches('}').count();
        let outermost = Vec::from_iter(types.captures_iter(&code).filter_map(|found| {
            let at = found.get(0)?.start();
            is_outermost(at).then(|| (at, found.get(1).is_some(), found[2].to_owned()))
        }));
        let around_main = outermost
            .iter()
            .rfind(|(at, ..)| main.is_none_or(|it| *at < it.start()));
        let stem = file_name.trim_end_matches(".java");
        let package = pattern(r"\bpackage\s+([^\s;]+)\s*;").captures(&code);
        JavaSource {
            package: package.map(|found| found[1].into()),
            class: around_main.map_or(stem, |(.., name)| name).into(),
            public_class: outermost
                .iter()
                .find(|it| it.1)
                .map(|(.., name)| name.clone()),
            has_main: main.is_some(),
        }
    }

    pub(crate) fn command(&self) -> Vec<String> {
        let names = self.package.iter().chain([&self.class]);
        let class = Vec::from_iter(names.map(String::as_str)).join(".");
        vec!["java".into(), "-cp".into(), class_path(), class]
    }
}

fn class_path() -> String {
    format!("{OUTPUT}/classes:{OUTPUT}/libraries/*:lib/*:src/main/resources")
}

pub(super) fn build(builder: &mut Builder, main: &str) -> Step {
    let javac = builder.launcher.interpreter("javac")?;
    if let Err(cause) = maven::download(builder)? {
        return Ok(Err(cause));
    }
    let path = builder.folder.join(main);
    let source = JavaSource::read(main, &read_start(&path, LONGEST_SOURCE)?);
    let path = named_after_class(builder, path, &source)?;
    let depth = source.package.iter().flat_map(|it| it.split('.')).count();
    let top = path
        .ancestors()
        .nth(depth + 1)
        .filter(|it| it.starts_with(&builder.root));
    let sources = with_its_package(builder, &path)?;
    let is_utf8 = |file: &PathBuf| fs::read_to_string(file).is_ok();
    let encoding = if sources.iter().all(is_utf8) {
        "UTF-8"
    } else {
        "ISO-8859-1"
    };
    let options: [OsString; 8] = [
        "-encoding".into(),
        encoding.into(),
        "-cp".into(),
        class_path().into(),
        "-sourcepath".into(),
        top.unwrap_or(&builder.folder).into(),
        "-d".into(),
        builder.output("classes")?.into(),
    ];
    let launch = Launch::new(&javac.path)
        .arguments(options)
        .arguments(sources);
    builder.run("javac", builder.step(launch, Role::Build, &[&javac]))
}

/// A browser makes `Main (1).java` of `Main.java`, and a student `ada.java`.
fn named_after_class(
    builder: &mut Builder,
    path: PathBuf,
    source: &JavaSource,
) -> Result<PathBuf, Error> {
    let name = source.public_class.iter().find(|name| !name.contains('/'));
    let Some(name) = name.map(|class| format!("{class}.java")) else {
        return Ok(path);
    };
    let wanted = path.with_file_name(&name);
    if wanted.symlink_metadata().is_ok() {
        return Ok(path);
    }
    fs::rename(&path, &wanted).at(&path)?;
    builder.accommodate(message!("entry-java-renamed", name = format!("{name:?}")))?;
    Ok(wanted)
}

/// `javac` finds the rest by their names, which a class that is not public need not keep to.
fn with_its_package(builder: &Builder, main: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut sources = vec![main.to_owned()];
    for file in builder
        .files()
        .filter(|file| file.parent() == main.parent() && file != main)
    {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        if name.ends_with(".java") && !name.ends_with("Test.java") {
            let source = JavaSource::read(&name, &read_start(&file, LONGEST_SOURCE)?);
            sources.extend((!source.has_main && source.public_class.is_none()).then_some(file));
        }
    }
    Ok(sources)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_class_to_start_is_the_outermost_one_around_main() {
        let text = "// class Wrong {\npackage org.team;\npublic final class Helper { char c = '}'; }\n\
                    class Bot { static class Move {} public static void main(String[] a) {} }";
        let source = JavaSource::read("Bot (1).java", text);
        assert_eq!(source.command()[3], "org.team.Bot");
        assert_eq!(source.public_class.as_deref(), Some("Helper"));
    }
}
