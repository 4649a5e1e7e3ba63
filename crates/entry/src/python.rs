//! Python scripts, which may need a game's adapter.

use std::path::Path;

use joute_game::Check;
use joute_sandbox::{Launch, Supervisor};

use crate::Error;
use crate::contents::Digest;
use crate::launcher::{Author, Launcher};
use crate::layout::{LONGEST_SOURCE, read_start};

pub(crate) struct Script<'a> {
    /// The command that would run it as it is. Its last word is the script, inside the folder.
    pub words: &'a [String],
    pub folder: &'a Path,
    pub launcher: &'a Launcher,
    #[expect(dead_code)]
    pub supervisor: &'a Supervisor,
}

impl Script<'_> {
    pub(crate) fn launch(
        &self,
        digest: &mut Digest,
        _accommodations: &mut Vec<Check>,
    ) -> Result<Launch, Error> {
        let mut run = |words: &[String]| {
            let launch = self
                .launcher
                .bot(words, self.folder, Author::Entrant, digest);
            launch.map(|launch| launch.reading([self.folder]))
        };
        let file = &self.words[self.words.len() - 1];
        let Some(adapter) = self.launcher.policy.recognisers.script_adapter() else {
            return run(self.words);
        };
        let source = read_start(&self.folder.join(file), LONGEST_SOURCE)?;
        let Some(style) = (adapter.style_of)(&source) else {
            return run(self.words);
        };
        // An adapter needs Python 3, whichever Python a script's first line asks for.
        let python3 = self
            .words
            .first()
            .filter(|python| python.contains("python3"));
        let python = run(&[python3.map_or("python3", String::as_str).into()])?;
        let scripts = self.launcher.cache.keep_scripts("python", adapter.files)?;
        // The order of a set of strings would otherwise change from one match to the next.
        let python = python.variable("PYTHONHASHSEED", "0").arguments(["-B"]);
        let python = python
            .arguments([scripts.join(adapter.play_script)])
            .arguments([style, file]);
        Ok(python.reading([scripts]))
    }
}
