//! One step of a replay, as a referee gives it.

use joute_game::{Frame, Ink, PerSeat, Picture, Points, Room, Seat};
use serde_json::{Value, json};

#[derive(Default)]
pub(crate) struct Step {
    pub text: String,
    pub caption: Option<String>,
    /// For the game's own viewer.
    pub data: Value,
}

/// A step, with what its session knows.
pub(crate) struct ShownStep<'a> {
    pub step: &'a Step,
    pub is_opening: bool,
    pub scores: &'a PerSeat<Points>,
    /// The first line of what each seat has replied since the step before.
    pub replies: &'a PerSeat<Option<String>>,
    /// One that has had its fault since then.
    pub at_fault: Option<Seat>,
    pub names: PerSeat<&'a str>,
}

impl Frame for ShownStep<'_> {
    fn scores(&self) -> PerSeat<Points> {
        self.scores.clone()
    }

    fn change(&self) -> Value {
        json!({
            "text": self.step.text,
            "caption": self.caption(&self.names).or(self.step.caption.clone()),
            "data": self.step.data,
            "has_fault": self.at_fault.is_some(),
        })
    }

    fn caption(&self, names: &PerSeat<&str>) -> Option<String> {
        let replies = || {
            let replies = self.replies.enumerate();
            let said = replies
                .filter_map(|(seat, reply)| Some(format!("{}: {}", names[seat], reply.as_ref()?)));
            Vec::from_iter(said).join(" · ")
        };
        (!self.is_opening).then(|| self.step.caption.clone().unwrap_or_else(replies))
    }

    fn picture(&self, _: &PerSeat<&str>, _: Room) -> Picture {
        let mut picture = Picture::default();
        for line in self.step.text.lines() {
            picture.line(line.replace('\t', "    "), Ink::Plain);
        }
        picture
    }

    fn proven_at_fault(&self) -> Option<Seat> {
        self.at_fault
    }
}
