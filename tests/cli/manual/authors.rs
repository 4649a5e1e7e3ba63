//! The guides of `docs/bot-authors`, followed in each language.

use super::Reader;
use crate::support::assert_has;

const HINT: &str = "A first improvement";
const SHOT: &str = "    return random.choice(untried or GRID)";
const TUNING: &str = "## Tuning its constants";
const IN_ANY_LANGUAGE: &[&str] = &[
    "hunter wins",
    "ada is admitted",
    "ada is better than ada-old.",
    "ada is better than ada-old against this field.",
    "map map01",
    "Results: versus/index.html",
    "ada is not better than ada-HEAD: they make the same moves.",
    "ada is not worse than ada-HEAD",
    "ada     > your turn",
    "density wins",
    "joute play battleship ada @density --seed 1",
    "ada plays as in the record",
    "ada-old first differs at move",
    "JOUTE_SEED=8445297362904742 YOUR-BOT < ada.txt",
];

/// `edit` takes the place of the guide's Python, which goes where the kit has its hint. The section on
/// tuning is then left out, since it edits the Python again.
fn follow_the_guide(language: &str, strategy: &str, edit: Option<&str>) {
    let mut reader = Reader::of_several(&[
        "docs/bot-authors/first-bot.md",
        "docs/bot-authors/improving.md",
        "docs/bot-authors/debugging.md",
    ]);
    let strategy = format!("ada/{strategy}");
    reader.page = reader
        .page
        .replace("--lang python", &format!("--lang {language}"));
    if edit.is_some() {
        reader.has_the_same_bots = false;
        let start = reader.page.find(TUNING).unwrap();
        let length = reader.page[start..].find("\n## ").unwrap();
        reader.page.replace_range(start..start + length, "");
    }
    let printed = reader.follow_with(|kind, block| {
        if kind == "python" {
            let source = reader.dir.read(&strategy);
            let edited = match source.lines().find(|line| line.contains(HINT)) {
                Some(hint) => source.replace(hint, edit.unwrap_or(block)),
                None => format!(
                    "import sys\n{}",
                    source.replace(SHOT, &[block, SHOT].concat())
                ),
            };
            reader.dir.write(&strategy, edited);
        }
    });
    assert_has(&printed, IN_ANY_LANGUAGE);
}

#[test]
#[ignore = "needs git, Python and confinement"]
fn in_python() {
    follow_the_guide("python", "strategy.py", None);
}

#[test]
#[ignore = "needs git, PHP and confinement"]
fn in_php() {
    let edit = "
        $untried = array_filter($untried, function (string $cell) use ($answers): bool {
            foreach (array_keys($answers, 'hit') as $hit) {
                $down = (int) substr($hit, 1) - (int) substr($cell, 1);
                if (abs(ord($hit[0]) - ord($cell[0])) + abs($down) === 1) {
                    return true;
                }
            }
            return false;
        }) ?: $untried;";
    follow_the_guide("php", "strategy.php", Some(edit));
}

#[test]
#[ignore = "needs git and confinement"]
fn in_rust() {
    let edit = "
        let touches = |a: &Cell, b: &Cell| a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1;
        let is_near = |cell: &Cell| answers.iter().any(|(hit, &it)| it == Answer::Hit && touches(hit, cell));
        if untried.iter().any(is_near) {
            untried.retain(is_near);
        }";
    follow_the_guide("rust", "src/strategy.rs", Some(edit));
}

#[test]
#[ignore = "needs git, make and confinement"]
fn in_c() {
    let edit = "
        for (int i = 0; i < count; i++)
            for (int hit = 0; hit < SIZE * SIZE; hit++)
                if (answers[hit / SIZE][hit % SIZE] == HIT
                    && abs(hit / SIZE - untried[i].row) + abs(hit % SIZE - untried[i].column) == 1)
                    return untried[i];";
    follow_the_guide("c", "strategy.c", Some(edit));
}
