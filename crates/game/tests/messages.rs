//! Messages in other languages, for other readers, and in storage.

use joute_game::{Check, Fault, FaultKind, Language, Message, SeatOutcome, message, private};
use serde_json::{Value, json};

fn with_stderr() -> Message {
    let detail = message!("game-exit-code", code = 2);
    message!("game-with-stderr", detail, stderr = private("/tmp/oops"))
}

fn stored_fault(fault: Value) -> Fault {
    serde_json::from_value(fault).unwrap()
}

#[test]
fn a_message_is_translated_at_every_depth_with_its_names() {
    let cause = message!("game-exit-signal", signal = 11).and(message!("game-never-replied"));
    let told = message!("game-only-from-seat", seat = "second", cause);
    assert_eq!(
        told.translate(Language::French),
        "il n’échoue qu’à la deuxième place\u{a0}: a planté sur une erreur de segmentation (signal 11), \
         il n’a jamais répondu"
    );
}

#[test]
fn arguments_come_out_exactly_as_they_went_in() {
    assert_eq!(Message::plain(u64::MAX).to_string(), u64::MAX.to_string());
    assert_eq!(Message::plain(" { $text }\n").to_string(), " { $text }\n");
}

#[test]
fn private_arguments_are_withheld_at_any_depth_and_after_a_change() {
    let told = Message::plain(with_stderr()).map_text(&|text| text.replace("/tmp/", ""));
    assert_eq!(
        told.to_string(),
        "exited with status 2; its stderr ends with oops"
    );
    let public = "exited with status 2; its stderr ends with [withheld]";
    assert_eq!(told.without_private().to_string(), public);
}

#[test]
fn only_the_stored_form_has_the_message() {
    let fault = Fault::new(FaultKind::Crash, with_stderr());
    let detail = "exited with status 2; its stderr ends with /tmp/oops";
    assert_eq!(json!(fault), json!({"kind": "crash", "detail": detail}));

    let stored = json!(SeatOutcome::new(0, Some(fault.clone()), []))["fault"].take();
    let args = json!({
        "detail": {"id": "game-exit-code", "args": {"code": 2}},
        "stderr": {"private": "/tmp/oops"},
    });
    let message = json!({"id": "game-with-stderr", "args": args});
    assert_eq!(
        stored,
        json!({"kind": "crash", "detail": detail, "message": message})
    );
    assert_eq!(
        stored_fault(stored).detail.without_private(),
        fault.detail.without_private()
    );
}

#[test]
fn a_fault_without_a_readable_message_is_its_detail() {
    let unknown = json!({"id": "game-plain", "args": {"text": {"id": "later-id"}}});
    for message in [json!(null), json!([7]), json!({"id": "game-got"}), unknown] {
        let fault =
            stored_fault(json!({"kind": "malformed", "detail": "got \"a\"", "message": message}));
        assert_eq!(fault, Fault::malformed(b"a"));
        assert_eq!(fault.detail.without_private(), fault.detail);
    }
}

#[test]
fn a_check_keeps_its_private_marks_and_a_released_one_is_all_private() {
    let checks = [Check::required("starts", Err(with_stderr()))];
    let public = |json: &str| {
        let read: Vec<Check> = serde_json::from_str(json).unwrap();
        assert_eq!(read, checks);
        read[0].detail.without_private()
    };
    assert_eq!(
        public(&Check::to_stored_json(&checks)),
        with_stderr().without_private()
    );
    assert_eq!(public(&json!(checks).to_string()).to_string(), "[withheld]");
}
