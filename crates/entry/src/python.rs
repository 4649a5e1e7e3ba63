//! Python scripts that play through a game's adapter.

use joute_game::ScriptAdapter;
use joute_sandbox::Launch;

use crate::Error;
use crate::cache::Cache;

/// An adapter needs Python 3, whichever Python a script's first line asks for.
pub(crate) fn interpreter(command: &[String]) -> String {
    let python3 = command.first().filter(|python| python.contains("python3"));
    python3.map_or("python3", String::as_str).into()
}

/// Has a Python run the command's script through the adapter.
pub(crate) fn adapt(
    adapter: &ScriptAdapter,
    style: &str,
    python: Launch,
    command: &[String],
    cache: &Cache,
) -> Result<Launch, Error> {
    let scripts = cache.keep_scripts("python", adapter.files)?;
    // The order of a set of strings would otherwise change from one match to the next.
    let python = python.variable("PYTHONHASHSEED", "0").arguments(["-B"]);
    let python = python
        .arguments([scripts.join(adapter.play_script)])
        .arguments([style]);
    Ok(python.arguments(command.last()).reading([scripts]))
}
