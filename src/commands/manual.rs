//! Holds the manual to the command line as it is declared. `tests/cli/manual` runs its examples.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Subcommand;

fn joute() -> clap::Command {
    super::Command::augment_subcommands(clap::Command::new("joute").version("0"))
}

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths = docs.filter(|path| path.extension() == Some("md".as_ref()));
    let read = |path| (fs::read_to_string(&path).unwrap(), path);
    paths
        .chain([root.join("README.md")])
        .map(read)
        .map(|(text, path)| (path, text))
        .collect()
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
    for (path, text) in pages() {
        let lines = text.split("```").skip(1).step_by(2).flat_map(str::lines);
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
