//! Downloading a Maven project's libraries.
//!
//! A `pom.xml` can name plugins and extensions, which Maven would download and run. So it is given
//! another, with only what says which libraries are needed.

use joute_game::{message, private};
use joute_sandbox::Launch;
use roxmltree::{Document, Node};

use super::download::Download;
use super::{Builder, Step};
use crate::layout::{LONGEST_SOURCE, is_own_file, read_start};

const MANIFEST: &str = "pom.xml";
const KEPT: [&str; 3] = ["properties", "dependencyManagement", "dependencies"];

pub(super) fn download(builder: &mut Builder) -> Step {
    let path = builder.folder.join(MANIFEST);
    if !is_own_file(&path) {
        return Ok(Ok(()));
    }
    let pom = match libraries_only(&read_start(&path, LONGEST_SOURCE)?) {
        Ok(Some(pom)) => pom,
        Ok(None) => return Ok(Ok(())),
        Err(error) => {
            let line = error.pos().row;
            let problem = private(error.to_string());
            return Ok(Err(message!(
                "entry-bad-manifest",
                manifest = MANIFEST,
                line,
                problem
            )));
        }
    };
    let maven = builder.launcher.interpreter("mvn")?;
    let download = Download::new(builder)?;
    download.write(MANIFEST, &pom)?;
    let launch = Launch::new(&maven.path).arguments([
        "--batch-mode",
        "--quiet",
        "-Dmaven.repo.local=repository",
        "-DoutputDirectory=libraries",
        "-DincludeScope=compile",
        "dependency:copy-dependencies",
    ]);
    let downloaded = builder.run("mvn", download.step(builder, launch, &maven))?;
    download.deliver("libraries", &builder.output("libraries")?)?;
    Ok(downloaded)
}

/// `None` if only its tests need any.
fn libraries_only(pom: &str) -> Result<Option<String>, roxmltree::Error> {
    let pom = pom.trim_start_matches('\u{feff}');
    let document = Document::parse(pom)?;
    let project = document.root_element();
    let child = |node: Node<'_, '_>, name: &str| {
        let found = node.children().find(|child| child.has_tag_name(name));
        found.map(|found| found.text().unwrap_or_default().trim().to_owned())
    };
    let lists = project
        .children()
        .filter(|it| it.has_tag_name("dependencies"));
    let mut libraries = lists
        .flat_map(|list| list.children())
        .filter(Node::is_element);
    if libraries.all(|library| child(library, "scope").as_deref() == Some("test")) {
        return Ok(None);
    }
    let kept = project
        .children()
        .filter(|it| KEPT.contains(&it.tag_name().name()));
    let kept: String = kept.map(|node| &pom[node.range()]).collect();
    Ok(Some(format!(
        "<project><modelVersion>4.0.0</modelVersion><groupId>joute</groupId>\
         <artifactId>entry</artifactId><version>1</version>{kept}</project>"
    )))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pom(scope: &str) -> String {
        format!(
            "<project xmlns='http://maven.apache.org/POM/4.0.0'><parent>p</parent>\
             <build><extensions>e</extensions></build><pluginRepositories>r</pluginRepositories>\
             <dependencies><dependency><scope>{scope}</scope></dependency></dependencies></project>"
        )
    }

    #[test]
    fn maven_is_shown_nothing_that_it_could_run() {
        let shown = libraries_only(&pom("compile")).unwrap().unwrap();
        let libraries =
            "<dependencies><dependency><scope>compile</scope></dependency></dependencies>";
        assert!(
            shown.ends_with(&format!("<version>1</version>{libraries}</project>")),
            "{shown}"
        );
    }

    #[test]
    fn what_only_tests_need_is_not_downloaded() {
        assert_eq!(libraries_only(&pom("test")), Ok(None));
    }
}
