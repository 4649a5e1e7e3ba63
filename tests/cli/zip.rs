use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::support::{TestDir, always, assert_has, failures};

type Writer = ZipWriter<Cursor<Vec<u8>>>;

pub(crate) fn zip(fill: impl FnOnce(&mut Writer)) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    fill(&mut writer);
    writer.finish().unwrap().into_inner()
}

/// Without run bits.
pub(crate) fn add(writer: &mut Writer, name: &str, contents: impl AsRef<[u8]>) {
    writer
        .start_file(
            name,
            SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
        )
        .unwrap();
    writer.write_all(contents.as_ref()).unwrap();
}

/// Makes the table of contents claim another unpacked size for the only file.
fn claiming(size: u32, mut zip: Vec<u8>) -> Vec<u8> {
    let header = zip
        .windows(4)
        .rposition(|window| window == b"PK\x01\x02")
        .unwrap();
    zip[header + 24..header + 28].copy_from_slice(&size.to_le_bytes());
    zip
}

#[test]
fn a_zip_plays_as_people_make_it() {
    let dir = TestDir::new();
    let wrapped = zip(|zip| {
        add(zip, "__MACOSX/my entry/._joute.toml", "\0\x05");
        add(zip, ".DS_Store", "");
        add(zip, "my entry/read me.txt", "");
        add(zip, "my entry\\v2\\joute.toml", "run = 'sh -c bin/bot'");
        add(zip, "my entry\\v2\\bin\\bot", always("paper"));
    });
    let lone_file = zip(|zip| {
        [("README.md", String::new()), ("bot", always("rock"))]
            .into_iter()
            .for_each(|(name, text)| add(zip, name, text))
    });
    let played = dir
        .write("Ada.ZIP", wrapped)
        .write("bob.zip", lone_file)
        .json("play rps Ada.ZIP bob.zip --rounds 2 --sandbox off");
    assert_eq!(
        played["seats"][0],
        serde_json::json!({"name": "Ada", "rank": 1, "score": 10, "fault": null})
    );
}

#[test]
fn a_dangerous_zip_is_refused_and_nothing_gets_out() {
    let dir = TestDir::new();
    let outside = dir.path("escaped").display().to_string();
    let one_file = |name: &str| zip(|zip| add(zip, name, "some bytes"));
    for (bytes, cause) in [
        (one_file("../../../escaped"), "path that leaves it"),
        (
            one_file("a\\..\\..\\..\\..\\escaped"),
            "path that leaves it",
        ),
        (one_file(&outside), "path that leaves it"),
        (
            zip(|zip| {
                zip.add_symlink("bot", &outside, SimpleFileOptions::default())
                    .unwrap()
            }),
            "has a link",
        ),
        (
            zip(|zip| (0..10_001).for_each(|n| add(zip, &n.to_string(), ""))),
            "10,000 files",
        ),
        (vec![0; (20 << 20) + 1], "20 MiB"),
        (claiming((200 << 20) + 1, one_file("bot")), "200 MiB"),
        (claiming(3, one_file("bot")), "cannot be read"),
        (
            zip(|zip| ["a", "a/b"].into_iter().for_each(|name| add(zip, name, ""))),
            "cannot be read",
        ),
        (b"not a zip".to_vec(), "cannot be read"),
    ] {
        let checked = dir
            .write("entry.zip", bytes)
            .check("rps entry.zip --sandbox off");
        assert_has(failures(&checked)["builds"], &[cause]);
        assert!(!dir.path("escaped").exists());
    }
}
