use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::GzDecoder;
use serde_json::{Value, json};

use super::marks::with_exam;
use crate::support::assert_has;

/// Every document that a page carries, one on a line.
pub(crate) fn documents(page: &str) -> String {
    let mut text = String::new();
    for script in page.split(r#"<script type="application/gzip""#).skip(1) {
        let packed = script.split(['>', '<']).nth(1).unwrap();
        let packed = BASE64_STANDARD.decode(packed).unwrap();
        GzDecoder::new(&packed[..])
            .read_to_string(&mut text)
            .unwrap();
        text.push('\n');
    }
    assert_ne!(text, "");
    text
}

/// It passes admission, writes its secret to stderr, and crashes in the tournament.
fn with_secret(secret: &str) -> String {
    format!(
        "#!/bin/sh\necho {secret} >&2\nwhile read line; do\n\
         case $line in *ada*|*bob*|*scissors*scissors*) exit 1;; esac; echo paper; done\n"
    )
}

#[test]
fn a_students_page_has_their_own_secrets_and_nobody_elses() {
    let dir = with_exam("['ada', 'bob', 'cyd', '@random']");
    dir.write("ada", with_secret("SECRET-OF-ADA"))
        .write("bob", with_secret("SECRET-OF-BOB"))
        .write("cyd/main.c", "int main() { SOURCE_OF_CYD }");
    dir.text(
        "run exam.toml --format round-robin --reveal-names --no-admission --publish-source on --seed 1",
    );
    assert_eq!(dir.json("report results")["feedback"], "results/feedback");
    assert_eq!(dir.path("results/feedback").read_dir().unwrap().count(), 3);

    let secrets = [
        ("ada", "SECRET-OF-ADA"),
        ("bob", "SECRET-OF-BOB"),
        ("cyd", "SOURCE_OF_CYD"),
    ];
    for (student, _) in secrets {
        let page = dir.read(&format!("results/feedback/{student}.html"));
        let all = documents(&page) + &page;
        for (owner, secret) in secrets {
            assert_eq!(
                all.contains(secret),
                owner == student,
                "{secret} for {student}"
            );
        }
    }

    let page = documents(&dir.read("results/feedback/ada.html"));
    let feedback: Value = serde_json::from_str(page.lines().next().unwrap()).unwrap();
    assert_eq!(
        (&feedback["status"], &feedback["marks"]["out_of"]),
        (&json!("ranked"), &json!(7.5))
    );
    assert_eq!(feedback["entry"]["fault_counts"][0][0], "crash");
    let defeat = &feedback["entry"]["defeats"][0]["number"];
    assert_has(&page, &[&format!(r#"{{"number":{defeat},"game":"rps""#)]);
}
