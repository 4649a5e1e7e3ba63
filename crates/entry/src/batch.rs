//! The entries of one contest, unpacked, each of which can then be made ready on its own.

use rayon::prelude::*;

use crate::fork::Forks;
use crate::spec::Source;
use crate::{Entry, EntryBuilder, Error, Spec, archive};

pub struct Batch<'b> {
    builder: &'b EntryBuilder<'b>,
    specs: &'b [Spec],
    /// One for each spec, with a folder in place of each zip.
    sources: Vec<Source>,
    forks: Forks,
}

impl<'b> Batch<'b> {
    pub(crate) fn unpack(builder: &'b EntryBuilder<'b>, specs: &'b [Spec]) -> Result<Self, Error> {
        let sources = specs.par_iter().map(|spec| unpacked(&spec.source, builder));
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
        (self
            .builder
            .prepare_one(spec, &self.sources[index], &self.forks))
        .or_else(|error| Ok(Entry::broken(&spec.name, error.into_reason()?)))
    }
}

fn unpacked(source: &Source, builder: &EntryBuilder) -> Result<Source, Error> {
    match source {
        Source::Path(zip) if archive::is_zip(zip) => {
            archive::unpack(zip, builder.cache(), builder.recognisers())
                .map(Source::Path)
                .or_else(|error| error.into_reason().map(Source::Unavailable))
        }
        other => Ok(other.clone()),
    }
}
