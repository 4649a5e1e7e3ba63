use std::io::{ErrorKind, Write};
use std::time::Duration;

use super::client::Served;
use crate::format_1::stored_cup;

#[test]
fn a_visitor_who_stops_reading_is_disconnected() {
    let dir = stored_cup();
    let served = Served::start(&dir, "results");
    let mut visitor = served.connect();
    visitor
        .set_write_timeout(Some(Duration::from_secs(60)))
        .unwrap();
    // The answers fill the buffers one way and then the requests the other, so a write blocks.
    let requests = "GET / HTTP/1.1\r\nhost: joute\r\n\r\n".repeat(1000);
    let error = loop {
        if let Err(error) = visitor.write_all(requests.as_bytes()) {
            break error;
        }
    };
    assert!(
        matches!(
            error.kind(),
            ErrorKind::ConnectionReset | ErrorKind::BrokenPipe
        ),
        "{error}"
    );
    assert_eq!(served.data("summary.json")["matches"], 6);
}
