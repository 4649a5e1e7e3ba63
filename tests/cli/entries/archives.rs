use std::io::Write;
use std::os::unix::fs::symlink;

use flate2::write::GzEncoder;
use tar::EntryType;
use zip::write::SimpleFileOptions;

use super::UNCONFINED;
use crate::support::{TestDir, always, assert_has};
use crate::zip::{add, zip};

/// A header is written as it is given, which the `tar` crate's own methods would refuse to do.
fn tar_gz(members: &[(&str, EntryType, u64, &[u8])]) -> Vec<u8> {
    let mut tar = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    for &(name, kind, size, contents) in members {
        let mut header = tar::Header::new_gnu();
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        header.set_entry_type(kind);
        header.set_size(size);
        header.set_cksum();
        tar.write_all(header.as_bytes()).unwrap();
        tar.write_all(contents).unwrap();
        tar.write_all(&vec![
            0;
            contents.len().next_multiple_of(512) - contents.len()
        ])
        .unwrap();
    }
    tar.finish().unwrap()
}

fn zipped_bot() -> Vec<u8> {
    zip(|zip| add(zip, "project/bot", always("rock")))
}

#[test]
fn a_tar_plays_however_it_is_compressed_or_named() {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/archives");
    let dir = TestDir::new();
    for (fixture, name) in [
        ("rock.tar.gz", "ada.tar.gz"),
        ("rock.tar.bz2", "ada.tar.bz2"),
        ("rock.tar.xz", "ada.TXZ"),
        ("rock.tar.zst", "ada.tar.zst"),
        ("rock.tar.gz", "ada.zip"),
    ] {
        dir.write(
            name,
            std::fs::read(format!("{fixtures}/{fixture}")).unwrap(),
        );
        let played = dir.json(&format!(
            "play rps {name} @scissors --rounds 1 {UNCONFINED}"
        ));
        assert_eq!(played["winner"], 0, "{name}");
    }
}

#[test]
fn a_tar_has_the_limits_of_a_zip() {
    let dir = TestDir::new();
    let file = |name| (name, EntryType::Regular, 1, &b"x"[..]);
    for (members, cause) in [
        (vec![file("a/../../escaped")], "path that leaves it"),
        (vec![file("/escaped")], "path that leaves it"),
        (vec![("bot", EntryType::Symlink, 0, &[][..])], "has a link"),
        (vec![("bot", EntryType::Link, 0, &[][..])], "has a link"),
        (
            vec![("bot", EntryType::Regular, (200 << 20) + 1, &[][..])],
            "200 MiB",
        ),
        (
            vec![("bot", EntryType::Regular, 9999, &b"cut short"[..])],
            "cannot be read",
        ),
        (vec![file("same"); 10_001], "10,000 files"),
    ] {
        dir.write("entry.tgz", tar_gz(&members));
        assert_has(&dir.refusal(&format!("entry.tgz {UNCONFINED}")), &[cause]);
    }
    assert!(!dir.path("escaped").exists());
}

#[test]
fn links_among_libraries_are_left_out() {
    let dir = TestDir::new();
    let entry = zip(|zip| {
        add(zip, "bot", always("rock"));
        add(zip, "my env/pyvenv.cfg", "");
        for link in [".venv/bin/python", "node_modules/.bin/tsc", "my env/lib64"] {
            zip.add_symlink(link, "/usr/bin/env", SimpleFileOptions::default())
                .unwrap();
        }
    });
    dir.write("entry.zip", entry)
        .admits(&format!("entry.zip {UNCONFINED}"));
}

#[test]
fn the_one_archive_in_a_folder_or_an_archive_is_the_entry() {
    let dir = TestDir::new();
    dir.write("folder/report.pdf", "")
        .write("folder/final.zip", zipped_bot());
    dir.admits(&format!("folder {UNCONFINED}"));

    let wrap = |inner| zip(|zip| add(zip, "inner.zip", inner));
    dir.write("twice.zip", wrap(zipped_bot()))
        .admits(&format!("twice.zip {UNCONFINED}"));
    dir.write("endless.zip", wrap(wrap(wrap(zipped_bot()))));
    assert_has(
        &dir.refusal(&format!("endless.zip {UNCONFINED}")),
        &["more than three deep"],
    );

    // Beside a program, an archive is its data.
    dir.write("folder/bot", "#!/bin/sh\nexit 7");
    assert_has(&dir.refusal(&format!("folder {UNCONFINED}")), &["status 7"]);
}

#[test]
fn a_link_to_a_rivals_archive_is_not_unpacked() {
    let dir = TestDir::new();
    dir.write("rival.zip", zipped_bot())
        .write("thief/README", "");
    symlink(dir.path("rival.zip"), dir.path("thief/mine.zip")).unwrap();
    assert_has(
        &dir.refusal(&format!("thief {UNCONFINED}")),
        &["found no program"],
    );
}

#[test]
fn an_archive_of_another_kind_is_named() {
    let dir = TestDir::new();
    dir.write("entry/bot.rar", "Rar!");
    assert_has(
        &dir.refusal(&format!("entry {UNCONFINED}")),
        &[".rar", "hand in a zip"],
    );
}
