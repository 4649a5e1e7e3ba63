//! Holds the manual to the command line as it is declared. `tests/cli/manual` runs its examples.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Subcommand;

fn joute() -> clap::Command {
    super::Command::augment_subcommands(clap::Command::new("joute").version("0"))
}

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut paths = vec![root.join("README.md"), root.join("docs")];
    let mut pages = Vec::new();
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|it| it.unwrap().path()));
        } else if path.extension() == Some("md".as_ref()) {
            let text = fs::read_to_string(&path).unwrap();
            pages.push((path, text));
        }
    }
    pages
}

/// The parts of a page that are outside its code blocks.
fn prose(page: &str) -> impl Iterator<Item = &str> {
    page.split("```").step_by(2)
}

fn relative_links(page: &str) -> impl Iterator<Item = &str> {
    prose(page)
        .flat_map(|text| text.split("](").skip(1))
        .map(|rest| rest.split_once(')').unwrap().0)
        .filter(|link| !link.contains("://"))
}

/// As GitHub makes them from the headings.
fn anchors(page: &str) -> impl Iterator<Item = String> {
    prose(page)
        .flat_map(str::lines)
        .filter(|line| line.starts_with('#'))
        .map(|line| {
            let heading = line.trim_start_matches('#').trim().to_lowercase();
            heading
                .replace(' ', "-")
                .replace(|it: char| !it.is_alphanumeric() && !"-_".contains(it), "")
        })
}

#[test]
fn every_link_leads_somewhere() {
    let mut broken = Vec::new();
    for (path, text) in pages() {
        for link in relative_links(&text) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => path.clone(),
                _ => path.with_file_name(file),
            };
            let has_anchor = |page: String| anchors(&page).any(|it| it == anchor);
            let is_sound = match anchor {
                "" => target.exists(),
                _ => fs::read_to_string(target).is_ok_and(has_anchor),
            };
            if !is_sound {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_readme_links_to_every_page() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let readme = fs::read_to_string(root.join("README.md")).unwrap();
    let mut linked = Vec::from_iter(relative_links(&readme).map(|link| root.join(link)));
    linked.push(root.join("README.md"));
    for (path, _) in pages() {
        assert!(linked.contains(&path), "{}", path.display());
    }
}

#[test]
fn each_help_keeps_its_summary_and_explains_every_argument() {
    let listed = joute();
    let mut built = joute();
    built.build();
    for summary in listed.get_subcommands() {
        let command = built.find_subcommand(summary.get_name()).unwrap();
        assert_eq!(command.get_about(), summary.get_about());
        for argument in command.get_arguments() {
            assert!(argument.get_help().is_some(), "{command} {argument}");
        }
    }
}

#[test]
fn the_reference_has_every_command_and_flag() {
    let reference = include_str!("../../docs/reference.md");
    let names = |name: String| {
        [' ', '`']
            .iter()
            .any(|end| reference.contains(&format!("{name}{end}")))
    };
    // A command has no flags until it is built.
    let mut joute = joute()
        .disable_help_subcommand(true)
        .disable_help_flag(true);
    joute.build();
    assert!(
        joute
            .get_subcommands()
            .any(|command| command.get_opts().next().is_some())
    );
    for command in joute.get_subcommands() {
        assert!(names(format!("`joute {command}")), "{command}");
        for flag in command.get_arguments().filter_map(clap::Arg::get_long) {
            assert!(names(format!("--{flag}")), "{command} --{flag}");
        }
    }
}

#[test]
fn every_example_is_a_proper_call() {
    let mut examples = 0;
    let help = joute();
    let in_help = help.get_subcommands().filter_map(|command| {
        let text = command.get_after_help()?.to_string();
        let (_, example) = text.split_once("Example: ")?;
        Some((command.get_name().into(), format!("```\n{example}")))
    });
    for (path, text) in pages().into_iter().chain(in_help) {
        let blocks = text.split("```").skip(1).step_by(2);
        let lines = blocks
            .filter(|block| !block.starts_with("text"))
            .flat_map(str::lines);
        for line in lines.filter(|line| line.starts_with("joute ")) {
            let mut words = shell_words::split(line).unwrap();
            words.truncate(
                words
                    .iter()
                    .take_while(|word| !word.starts_with(['|', '<', '>', '&']))
                    .count(),
            );
            // The stand-ins read their own arguments.
            if ["filler-vm", "game-engine"].contains(&&*words[1]) {
                continue;
            }
            if let Err(error) = joute().try_get_matches_from(words) {
                assert!(!error.use_stderr(), "{}: {line}\n{error}", path.display());
            }
            examples += 1;
        }
    }
    assert!(examples > 0);
}
