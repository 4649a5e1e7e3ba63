//! The manual's examples, followed as a reader would.
//!
//! Each line of an `sh` block is run, and a comment below it is a part of what it must print. A
//! `toml` block is written to the file that its first line names.

mod authors;
mod own_game;

use std::fs;
use std::path::Path;

use crate::serve::client::Served;
use crate::support::{Call, JOUTE, TestDir, always, assert_has};
use crate::zip::{add, zip};

struct Reader {
    dir: TestDir,
    page: String,
    variables: Vec<(&'static str, String)>,
}

impl Reader {
    fn of(page: &str) -> Reader {
        let page = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(page)).unwrap();
        let folder = Path::new(JOUTE).parent().unwrap().display();
        let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
        let variables = vec![("PATH", path), ("no_proxy", "127.0.0.1".into())];
        let reader = Reader {
            dir: TestDir::new(),
            page,
            variables,
        };
        for (_, block) in reader.blocks().filter(|&(kind, _)| kind == "toml") {
            reader.dir.write(
                block.lines().next().unwrap().strip_prefix("# ").unwrap(),
                block,
            );
        }
        reader
    }

    fn blocks(&self) -> impl Iterator<Item = (&str, &str)> {
        self.page
            .split("```")
            .skip(1)
            .step_by(2)
            .filter_map(|block| block.split_once('\n'))
    }

    fn follow(&self) {
        self.follow_with(|_, _| ());
    }

    /// `other` gets each block that is not `sh`, in its turn.
    fn follow_with(&self, mut other: impl FnMut(&str, &str)) {
        let mut printed = None;
        for (kind, block) in self.blocks() {
            if kind != "sh" {
                other(kind, block);
                continue;
            }
            for line in block.lines() {
                match line.strip_prefix("# ") {
                    Some(expected) => assert_has(printed.as_deref().unwrap(), &[expected]),
                    None => printed = Some(self.run(line)),
                }
            }
        }
        assert!(printed.is_some(), "the page has no example to run");
    }

    fn run(&self, line: &str) -> String {
        let output = self
            .dir
            .command("sh", "-c")
            .arg(line)
            .envs(self.variables.clone())
            .output();
        let Call {
            status,
            stdout,
            stderr,
        } = output.unwrap().into();
        let printed = stdout + &stderr;
        assert_eq!(status, Some(0), "{line}\n{printed}");
        printed
    }
}

#[test]
#[ignore = "needs Python and confinement"]
fn the_readme() {
    let reader = Reader::of("README.md");
    reader
        .dir
        .write("inbox/bob.zip", zip(|zip| add(zip, "bot", always("rock"))));
    reader.follow();
    assert_eq!(reader.dir.stored_matches(), 3);
}

#[test]
#[ignore = "needs confinement"]
fn running_a_contest() {
    let reader = Reader::of("docs/organisers.md");
    reader
        .dir
        .write("entries/ada", always("paper"))
        .write("entries/bob", always("rock"));
    reader.follow();
    assert_eq!(
        reader.dir.stored_matches(),
        3,
        "the file has the command's settings"
    );
}

#[test]
#[ignore = "needs confinement"]
fn the_formats() {
    let reader = Reader::of("docs/formats.md");
    for (student, reply) in [("ada", "paper"), ("bob", "rock")] {
        reader
            .dir
            .write(&format!("entries/{student}"), always(reply));
    }
    reader.follow();
}

#[test]
#[ignore = "needs git and confinement"]
fn marks_and_feedback() {
    let reader = Reader::of("docs/marks.md");
    reader.run("joute new filler ada --lang c");
    crate::collect::commit(&reader.dir, "ada");
    reader.dir.write(
        "class.csv",
        "number,name,repository\n2101,Ada,ada\n2102,Bob,\n",
    );
    reader.follow();
}

#[test]
fn the_results_page() {
    Reader::of("docs/results.md").follow();
}

#[test]
fn the_dilemmas_page() {
    Reader::of("docs/dilemma.md").follow();
}

#[test]
#[ignore = "needs curl, the time zone database and confinement"]
fn a_contest_night() {
    let mut reader = Reader::of("docs/serve.md");
    reader.dir.write("bot.sh", always("paper"));
    let served = Served::start(&reader.dir, "night.toml");
    reader.variables.extend([
        ("URL", served.url.clone()),
        ("TOKEN", served.organiser.clone()),
    ]);
    reader.follow();
    served.reach("finished");
    assert_eq!(served.data("standings.json")["pairs"][0]["a"], "ada");
}

#[test]
fn the_stand_ins() {
    let reader = Reader::of("docs/stand-ins.md");
    reader.dir.write("visualiser", "#!/bin/sh\ntail -2\n");
    reader.run("mkdir resources robots");
    reader.run("joute bot filler random --write my.filler");
    reader.run("joute bot filler random --write robots/bender");
    reader.follow();
}

#[test]
#[ignore = "needs Python"]
fn a_bots_manifest() {
    let Reader { dir, .. } = Reader::of("docs/bots.md");
    dir.write("ada/train.py", "open('move', 'w').write('paper')")
        .write(
            "ada/main.py",
            "import sys\nfor _ in sys.stdin: print(open('move').read(), flush=True)",
        );
    let seat = &dir.json("play rps ada @rock --rounds 2")["seats"][0];
    assert_eq!((&seat["name"], &seat["score"]), (&"Ada".into(), &10.into()));
}
