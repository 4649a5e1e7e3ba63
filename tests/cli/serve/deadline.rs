//! An upload's time is when its last byte arrived.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;
use std::time::{Duration, SystemTime};

use rustix::process::Signal;
use serde_json::json;

use super::client::{Link, Served};
use super::contest::dir_with;
use crate::support::{always, assert_has, column};

const MARGIN: Duration = Duration::from_millis(200);

fn names(count: usize) -> String {
    (0..count)
        .map(|number| format!("entrant{number}\n"))
        .collect()
}

fn post(served: &Served, path: &str, token: &str, body: &str) -> TcpStream {
    let mut stream = served.connect();
    let head = format!("POST /{path} HTTP/1.0\r\nauthorization: Bearer {token}");
    let request = format!("{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    stream.write_all(request.as_bytes()).unwrap();
    stream
}

fn send(served: &Served, link: &Link) -> TcpStream {
    post(
        served,
        &format!("{}/uploads?file=bot", link.path),
        &link.token,
        &always("rock"),
    )
}

fn answer(mut stream: TcpStream) -> String {
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

fn accepted(uploads: Vec<TcpStream>) -> usize {
    uploads
        .into_iter()
        .map(answer)
        .filter(|answer| answer.contains("201 Created"))
        .count()
}

fn sleep_until(time: SystemTime) {
    thread::sleep(time.duration_since(SystemTime::now()).unwrap_or_default());
}

/// Has that many entrants upload just before the deadline, and one more just after it. A server
/// that is frozen meanwhile stands for one that gets no core.
fn rush(entrants: usize, is_frozen: bool) {
    // On a loaded machine the test itself can miss the deadline. It then takes more time.
    for lead in [1, 2, 4, 8, 16].map(Duration::from_secs) {
        let dir = dir_with("");
        let links = Served::start(&dir, "cup.toml").invite_all(&names(entrants + 1));
        let deadline = SystemTime::now() + lead;
        let typed = humantime::format_rfc3339_micros(deadline);
        let served = Served::start(&dir, &format!("cup.toml --deadline {typed}"));
        if is_frozen {
            served.signal(Signal::STOP);
        }
        sleep_until(deadline - MARGIN - lead / 20);
        let in_time = Vec::from_iter(links[..entrants].iter().map(|link| send(&served, link)));
        if SystemTime::now() > deadline - MARGIN {
            continue;
        }
        sleep_until(deadline);
        let late = send(&served, &links[entrants]);
        if is_frozen {
            // `received` is in whole seconds.
            thread::sleep(Duration::from_secs(1));
            served.signal(Signal::CONT);
        }

        assert_eq!(accepted(in_time), entrants);
        assert_has(&answer(late), &["409", "deadline-passed"]);
        let listed = served.order("GET api/contest")["entrants"].take();
        for upload in &column(&listed, "upload").as_array().unwrap()[..entrants] {
            let received = humantime::parse_rfc3339(upload["received"].as_str().unwrap());
            assert!(received.unwrap() <= deadline - MARGIN, "{upload}");
        }
        assert_eq!(listed[entrants]["upload"], json!(null));
        return;
    }
    panic!("the uploads could never be sent in time");
}

#[test]
#[ignore = "needs Landlock"]
fn every_upload_of_a_rush_before_the_deadline_is_accepted() {
    rush(200, false);
}

#[test]
#[ignore = "needs Landlock"]
fn an_upload_that_the_server_reads_late_has_the_time_of_its_arrival() {
    rush(20, true);
}

#[test]
#[ignore = "needs Landlock"]
fn the_start_takes_in_every_upload_that_arrived_before_it() {
    let dir = dir_with("no-admission = true\ngauntlet = true\nentries = ['@paper']");
    let served = Served::start(&dir, "cup.toml");
    let links = served.invite_all(&names(51));
    served.signal(Signal::STOP);
    let in_time = Vec::from_iter(links[..50].iter().map(|link| send(&served, link)));
    let start = post(&served, "api/contest/start", &served.organiser, "");
    served.signal(Signal::CONT);

    assert_eq!(accepted(in_time), 50);
    assert_has(&answer(start), &["200 OK", r#""closed":"started""#]);
    served
        .upload(&links[50], always("rock"))
        .is_refusal(409, "started");
    served.reach("finished");
    assert_eq!(
        served.data("standings.json")["standings"]
            .as_array()
            .unwrap()
            .len(),
        51
    );
}
