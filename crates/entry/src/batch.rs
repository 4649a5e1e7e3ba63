//! The entries of one contest, unpacked, each of which can then be made ready on its own.

use rayon::prelude::*;

use crate::fork::Forks;
use crate::spec::Source;
use crate::unpack::Unpacker;
use crate::{Entry, EntryBuilder, Error, Spec, diagnosis};

pub struct Batch<'b> {
    builder: &'b EntryBuilder<'b>,
    specs: &'b [Spec],
    /// One for each spec, with a folder in place of each archive and each commit.
    sources: Vec<Source>,
    forks: Forks,
}

impl<'b> Batch<'b> {
    pub(crate) fn unpack(builder: &'b EntryBuilder<'b>, specs: &'b [Spec]) -> Result<Self, Error> {
        let sources = specs.par_iter().map(|spec| unpacked(spec, builder));
        let sources: Vec<Source> = sources.collect::<Result<_, _>>()?;
        let forks = Forks::among(
            sources.iter().filter_map(Source::path),
            builder.recognisers(),
        );
        Ok(Batch {
            builder,
            specs,
            sources,
            forks,
        })
    }

    pub fn spec(&self, index: usize) -> &Spec {
        &self.specs[index]
    }

    /// An entry that its author must correct is no error: it comes back
    /// [broken](crate::Runner::Broken).
    pub fn prepare(&self, index: usize) -> Result<Entry, Error> {
        let spec = self.spec(index);
        let source = &self.sources[index];
        let reason = match self.builder.prepare_one(spec, source, &self.forks) {
            Ok(entry) => return Ok(entry),
            Err(error) => error.into_reason()?,
        };
        let reason = match source.path().or(spec.source.path()) {
            Some(path) => diagnosis::explain(path, reason),
            None => reason,
        };
        Ok(Entry::broken(&spec.name, reason))
    }
}

fn unpacked(spec: &Spec, builder: &EntryBuilder) -> Result<Source, Error> {
    let path = match &spec.source {
        Source::Path(path) => path.clone(),
        Source::Committed(committed) => committed.export(builder.cache())?,
        other => return Ok(other.clone()),
    };
    let unpacker = Unpacker {
        cache: builder.cache(),
        recognisers: builder.recognisers(),
        has_command: spec.commands.choose_the_program(),
    };
    match unpacker.unpack(&path) {
        Ok(inner) => Ok(Source::Path(inner)),
        Err(error) => error.into_reason().map(Source::Unavailable),
    }
}
