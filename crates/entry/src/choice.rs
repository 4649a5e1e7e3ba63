//! Which of an entry's programs is the bot.

use joute_game::{Message, message};

use crate::candidate::Candidate;
use crate::recipe::Recipe;
use crate::{Error, manifest};

/// What has come of an entry's recipes.
#[derive(Default)]
pub(crate) struct Choice<'a> {
    pub candidates: Vec<Candidate>,
    /// The recipes that gave no program, each with the reason.
    pub failures: Vec<(&'a Recipe, Message)>,
    /// Whether any recipe was left out for its name.
    pub has_left_out: bool,
}

/// Whether a program speaks the protocol, or else what it did.
pub(crate) type Trial = Result<(), Message>;

impl Choice<'_> {
    /// `try_out` gives `None` where no program can be tried confined. Then the names decide.
    pub(crate) fn make(
        &mut self,
        mut try_out: impl FnMut(&Candidate) -> Result<Option<Trial>, Error>,
    ) -> Result<Candidate, Error> {
        self.candidates.sort_by_key(|it| (it.rank, it.place));
        if let Some(failure) = self.decisive_failure() {
            return Err(Error::BadEntry(failure));
        }
        if let ([only], []) = (&self.candidates[..], &self.failures[..])
            && only.build_failure.is_none()
        {
            return Ok(self.with_remark(only, false));
        }
        let mut speakers: Vec<&Candidate> = Vec::new();
        let mut faults = Vec::new();
        let mut was_tried = false;
        for candidate in &self.candidates {
            if speakers
                .first()
                .is_some_and(|first| !are_level(first, candidate))
            {
                break;
            }
            let trial = try_out(candidate)?;
            was_tried = trial.is_some();
            match trial.unwrap_or_else(|| candidate.build_failure.clone().map_or(Ok(()), Err)) {
                Ok(()) => speakers.push(candidate),
                Err(fault) => {
                    faults.push(message!("entry-candidate", label = label(candidate), fault))
                }
            }
        }
        match speakers[..] {
            [chosen] => Ok(self.with_remark(chosen, was_tried)),
            [] => self.when_none_speaks(faults),
            _ => {
                let labels = labels(speakers);
                let manifest = manifest::FILE;
                Err(Error::BadEntry(if was_tried {
                    message!("entry-several-speak", labels, manifest)
                } else {
                    message!("entry-several-programs", labels, manifest)
                }))
            }
        }
    }

    /// Another program must not play in the place of a likelier one that does not compile.
    fn decisive_failure(&self) -> Option<Message> {
        let Some(best) = self.candidates.first() else {
            return self.first_failure();
        };
        let is_likelier = |recipe: &Recipe| {
            !recipe.rank.is_nested && !recipe.may_make_nothing() && recipe.rank.own < best.rank.own
        };
        let mut failures = self.failures.iter();
        failures
            .find(|(recipe, _)| is_likelier(recipe))
            .map(|(_, reason)| reason.clone())
    }

    fn first_failure(&self) -> Option<Message> {
        let failures = self.failures.iter();
        let (recipe, reason) = failures.min_by_key(|(recipe, _)| recipe.may_make_nothing())?;
        Some(if recipe.rank.is_nested {
            message!(
                "entry-candidate",
                label = format!("{:?}", recipe.label),
                fault = reason
            )
        } else {
            reason.clone()
        })
    }

    /// The likeliest goes on to the admission tests, which say best what is wrong with it.
    fn when_none_speaks(&self, faults: Vec<Message>) -> Result<Candidate, Error> {
        let best = &self.candidates[0];
        let is_rival = |recipe: &Recipe| recipe.rank <= best.rank && !recipe.may_make_nothing();
        let failed = self.failures.iter().any(|(recipe, _)| is_rival(recipe));
        let failure = self.first_failure().filter(|_| failed);
        if let Some(failure) = best.build_failure.clone().or(failure) {
            return Err(Error::BadEntry(failure));
        }
        if self
            .candidates
            .get(1)
            .is_none_or(|next| !are_level(best, next))
        {
            return Ok(self.with_remark(best, false));
        }
        let faults = faults.into_iter().reduce(Message::above);
        Err(Error::BadEntry(message!(
            "entry-none-speaks",
            labels = labels(&self.candidates),
            faults = faults.expect("each candidate has a fault"),
            manifest = manifest::FILE
        )))
    }

    fn with_remark(&self, chosen: &Candidate, was_tried: bool) -> Candidate {
        let has_others = self.candidates.len() + self.failures.len() > 1;
        let has_left_out = self.has_left_out || chosen.has_left_out;
        let label = label(chosen);
        let remark = if chosen.build_failure.is_some() {
            Some(message!("entry-built-before-failure"))
        } else if was_tried && !chosen.is_conventional() {
            Some(message!("entry-chosen-by-trial", label))
        } else if (has_others || has_left_out) && !chosen.is_conventional() {
            Some(message!("entry-chosen-by-name", label))
        } else if chosen.rank.is_nested && !chosen.label.starts_with("src/") {
            Some(message!("entry-found-inside", label))
        } else {
            None
        };
        let mut chosen = chosen.clone();
        chosen.accommodations.extend(remark);
        chosen
    }
}

fn are_level(one: &Candidate, other: &Candidate) -> bool {
    (one.rank, one.place) == (other.rank, other.place)
}

fn label(candidate: &Candidate) -> String {
    format!("\"{}\"", candidate.label)
}

fn labels<'a>(candidates: impl IntoIterator<Item = &'a Candidate>) -> String {
    Vec::from_iter(candidates.into_iter().map(label)).join(", ")
}
