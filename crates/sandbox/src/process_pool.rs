//! Where bots wait between two matches.

use std::collections::VecDeque;
use std::io;

use crate::child::Child;
use crate::pipes::Pipes;
use crate::{Launch, SpareDescriptors};

/// A class of students. A waiting PHP holds about 3 MB of its own.
const MOST_WAITING: usize = 32;
const PIPES_EACH: usize = 3;

/// The [reusable](Launch::is_reusable) programs that one thread has running, which saves starting
/// them again. They die with that thread, or when this is dropped.
#[derive(Default)]
pub struct ProcessPool<'h> {
    /// The one that has waited longest comes first.
    waiting: VecDeque<Waiting<'h>>,
    descriptors: Option<SpareDescriptors>,
}

pub(crate) struct Waiting<'h> {
    pub launch: Launch,
    pub child: Child<'h>,
    pub pipes: Pipes,
}

impl<'h> ProcessPool<'h> {
    pub(crate) fn take(&mut self, launch: &Launch) -> io::Result<Option<Waiting<'h>>> {
        let place = self
            .waiting
            .iter()
            .position(|waiting| waiting.launch.runs_the_same_as(launch));
        match place.and_then(|place| self.waiting.remove(place)) {
            Some(waiting) if !waiting.child.has_exited()? => Ok(Some(waiting)),
            _ => Ok(None),
        }
    }

    pub(crate) fn keep(&mut self, waiting: Waiting<'h>) {
        let descriptors = self
            .descriptors
            .get_or_insert_with(|| SpareDescriptors::borrow(MOST_WAITING * PIPES_EACH));
        self.waiting.push_back(waiting);
        if self.waiting.len() * PIPES_EACH > descriptors.count() {
            self.waiting.pop_front();
        }
    }
}
