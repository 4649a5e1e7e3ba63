//! What every command that runs bots needs around it.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use joute_entry::{Entry, Purpose, Spec, Workshop};
use joute_game::Rules;
use joute_host::Host;

use crate::failure::{Failure, Result};
use crate::interrupt::Interrupt;
use crate::options::Options;
use crate::output;

pub(crate) struct Venue {
    pub host: Arc<Host>,
    pub interrupt: Arc<Interrupt>,
}

impl Venue {
    pub(crate) fn open() -> Result<Venue> {
        let host = Arc::new(Host::default());
        Ok(Venue { interrupt: Interrupt::watch(&host)?, host })
    }

    pub(crate) fn prepare(
        &self,
        specs: &[Spec],
        rules: &dyn Rules,
        options: &Options,
        (purpose, folder): (Purpose, &Path),
    ) -> Result<Vec<Entry>> {
        let mut workshop = Workshop::new(rules, folder, purpose, options.php())?;
        let prepare = |spec: &Spec| match workshop.prepare(spec) {
            Err(error) if spec.built_in().is_none() => Err(Failure::from(error).about(&spec.name)),
            prepared => Ok(prepared?),
        };
        let entries = specs.iter().map(prepare).collect::<Result<_>>()?;
        workshop.notices().for_each(output::note);
        Ok(entries)
    }
}

/// Where commands that have no folder of their own keep builds and joute's scripts.
pub(crate) fn cache_folder() -> PathBuf {
    let named =
        |variable| env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    let homes = [named("XDG_CACHE_HOME"), env::home_dir().map(|home| home.join(".cache"))];
    let mut folders = homes.into_iter().flatten().map(|home| home.join("joute"));
    folders
        .find(|folder| std::fs::create_dir_all(folder).is_ok())
        .unwrap_or_else(|| Workshop::FOLDER.into())
}
