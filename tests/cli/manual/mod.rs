//! The manual's examples, followed as a reader would.
//!
//! Each line of an `sh` block is run, and a comment below it is a part of what it must print. A
//! `text output` block has whole lines that the `sh` block before it must print, in that order. A
//! `toml` block is written to the file that its first line names.

mod authors;
mod output;
mod own_game;

use std::fs;
use std::path::Path;

use crate::serve::client::Served;
use crate::support::{Call, JOUTE, TestDir, always, assert_has};
use crate::zip::{add, zip};

const REFUSALS: [&str; 2] = ["# exits with status 1", "# code de sortie 1"];

struct Reader {
    dir: TestDir,
    page: String,
    variables: Vec<(&'static str, String)>,
    /// False if the reader's bot is not the page's, and so has other scores.
    has_the_same_bots: bool,
}

impl Reader {
    fn of(page: &str) -> Reader {
        Reader::of_several(&[page])
    }

    fn of_several(pages: &[&str]) -> Reader {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let read = |page| fs::read_to_string(root.join(page)).unwrap();
        let page = pages.iter().map(read).collect();
        let folder = Path::new(JOUTE).parent().unwrap().display();
        let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
        let variables = vec![("PATH", path), ("no_proxy", "127.0.0.1".into())];
        let reader = Reader {
            dir: TestDir::new(),
            page,
            variables,
            has_the_same_bots: true,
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

    /// `other` gets each block that is no command and no output, in its turn. Returns all that was
    /// printed.
    fn follow_with(&self, mut other: impl FnMut(&str, &str)) -> String {
        let mut transcript = String::new();
        let mut block_start = 0;
        for (kind, block) in self.blocks() {
            match kind {
                "sh" => {
                    block_start = transcript.len();
                    transcript += &self.run_block(block);
                }
                "text output" if self.has_the_same_bots => {
                    output::assert_shows(block, &transcript[block_start..]);
                }
                "text output" => {}
                _ => other(kind, block),
            }
        }
        assert!(!transcript.is_empty(), "the page has no example to run");
        transcript
    }

    fn run_block(&self, block: &str) -> String {
        let mut printed = Vec::<String>::new();
        for line in block.lines() {
            match line.strip_prefix("# ") {
                Some(expected) => assert_has(printed.last().unwrap(), &[expected]),
                None => printed.push(self.run(line)),
            }
        }
        printed.concat()
    }

    /// Saves a `python` block under the name on its first line.
    fn save_script(&self, block: &str) {
        let file = block.lines().next().unwrap().strip_prefix("# ").unwrap();
        self.dir.write(file, block);
    }

    /// The command must succeed, unless its comment says otherwise.
    fn run(&self, line: &str) -> String {
        let must_fail = REFUSALS.iter().any(|comment| line.ends_with(comment));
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
        assert_eq!(status, Some(must_fail.into()), "{line}\n{printed}");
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
#[ignore = "needs Python and confinement"]
fn running_a_contest() {
    let reader = Reader::of("docs/organisers/first-contest.md");
    reader.follow();
    assert_eq!(
        reader.dir.stored_matches(),
        6,
        "the file has the command's settings"
    );
}

#[test]
#[ignore = "needs Python and confinement"]
fn the_formats() {
    Reader::of("docs/organisers/formats.md").follow();
}

#[test]
#[ignore = "needs git and confinement"]
fn collecting_the_entries() {
    let reader = Reader::of("docs/organisers/collecting.md");
    for (student, reply) in [("ada", "paper"), ("bob", "rock")] {
        let folder = format!("repositories/{student}");
        reader.dir.write(&format!("{folder}/bot"), always(reply));
        crate::collect::commit(&reader.dir, &folder);
    }
    reader.follow_with(|kind, block| {
        if kind == "csv" {
            reader.dir.write("class.csv", block);
        }
    });
}

#[test]
#[ignore = "needs Python and confinement"]
fn the_french_quick_start() {
    let reader = Reader::of("docs/fr/premiers-pas.md");
    reader.follow_with(|kind, block| {
        if kind == "python" && block.starts_with("# ") {
            reader.save_script(block);
        } else if kind == "python" {
            let source = reader.dir.read("ada/strategy.py");
            let old = "    expected = random.choice(match.rounds).theirs\n";
            reader
                .dir
                .write("ada/strategy.py", source.replace(old, block));
        }
    });
}

#[test]
fn the_french_rules() {
    for game in [
        "bataille-navale",
        "filler",
        "pierre-feuille-ciseaux",
        "dilemme-du-prisonnier",
    ] {
        Reader::of(&format!("docs/fr/{game}.md")).follow();
    }
}

#[test]
fn the_tournaments_reference() {
    Reader::of("docs/tournaments.md").follow();
}

#[test]
#[ignore = "needs git and confinement"]
fn marks_and_feedback() {
    let reader = Reader::of("docs/organisers/marks.md");
    reader.run("joute new filler ada --lang c");
    crate::collect::commit(&reader.dir, "ada");
    reader.follow_with(|kind, block| {
        if kind == "csv" {
            reader.dir.write("class.csv", block);
        }
    });
}

#[test]
fn the_results_page() {
    Reader::of_several(&["docs/organisers/publishing.md", "docs/results.md"]).follow();
}

#[test]
fn the_rules() {
    for game in ["battleship", "filler", "rps", "dilemma"] {
        Reader::of(&format!("docs/{game}.md")).follow();
    }
}

#[test]
#[ignore = "needs curl, the time zone database and confinement"]
fn a_contest_night() {
    let mut reader = Reader::of_several(&["docs/organisers/contest-night.md", "docs/server.md"]);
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
