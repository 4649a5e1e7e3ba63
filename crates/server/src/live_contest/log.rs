//! The organiser's orders, and what follows from them. On each matter, the latest holds.

use jiff::Timestamp;
use joute_tournament::{LadderState, Ruling};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Deadline;

/// It is stored as this JSON, and given out as it too, so a released name must not change.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "order", rename_all = "kebab-case")]
pub(crate) enum Order {
    Start,
    Pause,
    /// The server's own, when a start could not begin.
    TakeBackStart,
    Reopen,
    ReplaceOrganiserLink,
    MoveDeadline {
        deadline: Option<Deadline>,
    },
    /// The server's own, when the contest file's deadline has changed since it was moved.
    FollowFileDeadline,
    Freeze,
    Unfreeze,
    /// Among a frozen ladder's latest versions.
    RoundRobin,
    Final {
        finalists: usize,
    },
    /// How many of the final's ties the spectators see.
    Reveal {
        ties: usize,
    },

    Rename {
        to: String,
    },
    Remove,
    Restore,
    ReplaceLink,
    Extend {
        deadline: Option<Deadline>,
    },
    Rule(Ruling),
    WithdrawRuling,
    /// The server's own, when the contest file's ruling has changed since one was given.
    FollowFileRuling,
    Retest,
    Retry,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Logged {
    pub number: i64,
    pub time: Timestamp,
    /// None if it concerns the whole contest.
    pub entrant: Option<i64>,
    /// That entrant's, until then.
    pub name: Option<String>,
    #[serde(flatten)]
    pub order: Order,
    /// What the contest file then said on the same matter.
    #[serde(skip)]
    pub in_file: Value,
    /// Whether the stored results have yet to follow it.
    #[serde(skip)]
    pub is_due: bool,
}

/// The earliest first.
pub(super) struct Log(pub Vec<Logged>);

/// An order's word, in place of the contest file's.
pub(super) struct Override<'a, T> {
    pub value: T,
    pub in_file: &'a Value,
}

impl Order {
    /// Whether a running tournament must stop for it, and the stored results be amended.
    pub(super) fn changes_results(&self) -> bool {
        use Order::*;
        match self {
            Start | Pause | TakeBackStart | ReplaceOrganiserLink | ReplaceLink => false,
            MoveDeadline { .. } | FollowFileDeadline | Extend { .. } | Reveal { .. } => false,
            Freeze | Unfreeze | RoundRobin | Final { .. } => true,
            Reopen | Rename { .. } | Remove | Restore | Retest | Retry => true,
            Rule(_) | WithdrawRuling | FollowFileRuling => true,
        }
    }
}

impl Log {
    pub(super) fn latest_first(&self) -> impl Iterator<Item = &Logged> {
        self.0.iter().rev()
    }

    /// The latest first.
    pub(super) fn shown_to(&self, entrant: i64) -> impl Iterator<Item = &Logged> {
        self.latest_first()
            .filter(move |logged| logged.entrant.is_none_or(|id| id == entrant))
            .filter(|logged| {
                !matches!(
                    logged.order,
                    Order::ReplaceOrganiserLink | Order::Reveal { .. }
                )
            })
    }

    pub(super) fn deadline(&self) -> Option<Override<'_, Option<&Deadline>>> {
        self.latest_first().find_map(|logged| match &logged.order {
            Order::MoveDeadline { deadline } => Some(Some(logged.overriding(deadline.as_ref()))),
            Order::FollowFileDeadline => Some(None),
            _ => None,
        })?
    }

    /// It means nothing unless the contest is a ladder.
    pub(super) fn ladder(&self) -> LadderState {
        let state = |logged: &Logged| match logged.order {
            Order::Freeze => Some(LadderState::Frozen),
            Order::RoundRobin => Some(LadderState::RoundRobin),
            Order::Unfreeze | Order::Reopen => Some(LadderState::Open),
            _ => None,
        };
        self.latest_first()
            .find_map(state)
            .unwrap_or(LadderState::Open)
    }

    pub(super) fn finalists(&self) -> Option<usize> {
        self.latest_first().find_map(|logged| match logged.order {
            Order::Final { finalists } => Some(Some(finalists)),
            Order::Unfreeze | Order::Reopen => Some(None),
            _ => None,
        })?
    }

    /// Each new final starts with none.
    pub(super) fn revealed_ties(&self) -> usize {
        let revealed = |logged: &Logged| match logged.order {
            Order::Reveal { ties } => Some(ties),
            Order::Final { .. } | Order::RoundRobin | Order::Unfreeze | Order::Reopen => Some(0),
            _ => None,
        };
        self.latest_first().find_map(revealed).unwrap_or_default()
    }

    pub(super) fn ruling(&self, entrant: i64) -> Option<Override<'_, &Ruling>> {
        self.about(entrant).find_map(|logged| match &logged.order {
            Order::Rule(ruling) => Some(Some(logged.overriding(ruling))),
            Order::WithdrawRuling | Order::FollowFileRuling => Some(None),
            _ => None,
        })?
    }

    pub(super) fn extension(&self, entrant: i64) -> Option<&Deadline> {
        self.about(entrant).find_map(|logged| match &logged.order {
            Order::Extend { deadline } => Some(deadline.as_ref()),
            _ => None,
        })?
    }

    /// The entrants who have ever been given an extension.
    pub(super) fn extended(&self) -> impl Iterator<Item = i64> {
        self.latest_first()
            .filter(|logged| matches!(logged.order, Order::Extend { .. }))
            .filter_map(|logged| logged.entrant)
    }

    pub(super) fn is_removed(&self, entrant: i64) -> bool {
        let mut orders = self.about(entrant).map(|logged| &logged.order);
        let latest = orders.find(|order| matches!(order, Order::Remove | Order::Restore));
        matches!(latest, Some(Order::Remove))
    }

    /// Each name that was given up, the latest first, with the entrant who had it.
    pub(super) fn former_names(&self) -> impl Iterator<Item = (i64, &str)> {
        self.latest_first()
            .filter(|logged| matches!(logged.order, Order::Rename { .. }))
            .filter_map(|logged| logged.entrant.zip(logged.name.as_deref()))
    }

    /// Whether another entrant has been given that name since this one gave it up.
    pub(super) fn was_taken(&self, entrant: i64, name: &str) -> bool {
        let is_given_up = |logged: &Logged| {
            logged.entrant == Some(entrant) && logged.name.as_deref() == Some(name)
        };
        let mut since = self.latest_first().take_while(|it| !is_given_up(it));
        since.any(|logged| matches!(&logged.order, Order::Rename { to } if to == name))
    }

    fn about(&self, entrant: i64) -> impl Iterator<Item = &Logged> {
        self.latest_first()
            .filter(move |logged| logged.entrant == Some(entrant))
    }
}

impl Logged {
    fn overriding<T>(&self, value: T) -> Override<'_, T> {
        Override {
            value,
            in_file: &self.in_file,
        }
    }
}
