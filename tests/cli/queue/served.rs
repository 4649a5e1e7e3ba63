//! `joute serve --queue`.

use serde_json::json;

use super::{Running, Server};
use crate::serve::client::Served;
use crate::support::{TestDir, always, column, eventually};

#[test]
#[ignore = "needs PostgreSQL and Landlock"]
fn workers_play_a_served_contest_across_a_restart_and_the_organisers_orders() {
    let server = Server::start();
    let dir = TestDir::new();
    dir.write(
        "cup.toml",
        "game = 'rps'\nrounds = 5\ngames = 4\nentries = ['@rock']",
    );
    let command = format!("cup.toml --queue {}", server.url("joute"));
    let served = Served::start(&dir, &command);
    let [ada, _] = served.enter([("ada", always("paper")), ("bob", always("scissors"))]);
    let eve = served.invite("eve");
    served.order("POST api/contest/start");
    served.reach("playing");

    // With no worker yet, nothing is played, and an order does not wait for one.
    served.tell(&ada, "name", json!({"name": "zoe"})).json();
    eventually(|| served.data("summary.json")["names"][0] == "zoe");
    assert_eq!(dir.stored_matches(), 0);
    drop(served);

    let served = Served::start(&dir, &command);
    let far = TestDir::new();
    let _worker = Running::worker(&far, &server, "--jobs 1");
    served.finish();
    assert_eq!(dir.stored_matches(), 12);

    let extension = json!({"deadline": "2999-01-01T00:00:00Z"});
    served.tell(&eve, "deadline", extension).json();
    served.upload(&eve, always("paper")).json();
    served.finish();
    eventually(|| served.data("summary.json")["matches"] == 24);
    assert_eq!(dir.stored_matches(), 24);
    let standings = served.data("standings.json")["standings"].take();
    assert_eq!(standings[0]["name"], "bob");
    assert_eq!(column(&standings, "wins"), json!([8, 4, 4, 4]));
}
