//! A tournament described in a TOML file.

mod marks;
mod pattern;
mod template;

use std::fmt::Display;
use std::path::Path;

use joute_entry::{Commands, Environment, Recognisers, Spec, text_file};
use joute_game::{Game, OWN_SETTING};
use joute_runner::{Failure, Result, suggestion};
use joute_tournament::{Amendment, Listed, MOST_ENTRIES, Ruling};
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use crate::flags::SET;
use crate::games::{find_game_from, parse_bot};
use crate::source::Written;
use crate::{GAMES, OptionSet, RECOGNISERS, Source};
use marks::WrittenMark;

const OWN_KEYS: [&str; 6] = ["game", "entries", "entry", "panel", "mark", "settings"];
const ENTRY_KEYS: [&str; 6] = ["run", "build", "args", "env", "admit", "reason"];

type Key<'a> = Spanned<DeString<'a>>;
type Value<'a> = Spanned<DeValue<'a>>;

pub struct ContestFile {
    pub game: &'static dyn Game,
    pub listed: Vec<Listed>,
    pub(crate) panel: Vec<Spec>,
    pub(crate) marks: Vec<WrittenMark>,
    pub amendments: Vec<Amendment>,
    pub source: Source,
}

// Like the entries, the panel is a list of BOTs, and so is no option that keeps its text.
// This is no doc comment, because clap would print one as the summary of `run` and `serve`.
#[derive(clap::Args)]
pub struct PanelFlag {
    /// An opponent that every entry plays, and that is not ranked; repeat it for more
    #[arg(long, value_name = "BOT")]
    pub panel: Vec<String>,
}

impl ContestFile {
    pub fn is_named(path: &Path) -> bool {
        path.to_string_lossy()
            .to_ascii_lowercase()
            .ends_with(".toml")
    }

    /// What a file says that names only the game.
    pub fn of_game(game: &'static dyn Game) -> ContestFile {
        ContestFile {
            game,
            listed: Vec::new(),
            panel: Vec::new(),
            marks: Vec::new(),
            amendments: Vec::new(),
            source: Source::default(),
        }
    }

    pub fn read(path: &Path) -> Result<ContestFile> {
        if matches!(path.try_exists(), Ok(false)) {
            let problem = "there is no such file; `joute init GAME` writes a contest file";
            return Err(Failure::BadInput(problem.into()).about(path.display()));
        }
        let text = text_file::read(path)?;
        let reader = Reader {
            path,
            base: path.parent().unwrap_or(Path::new("")),
            text: &text,
        };
        let table = DeTable::parse(&text).map_err(|error| {
            let place = reader.place(error.span().map_or(0, |span| span.start));
            Failure::BadInput(error.message().into()).about(place)
        })?;
        reader.contest(table.get_ref())
    }

    /// The BOTs of `--panel`, if there are any, take the place of the file's.
    pub fn override_panel(&mut self, PanelFlag { panel }: &PanelFlag) -> Result<()> {
        if !panel.is_empty() {
            let parse = |bot: &String| parse_bot(self.game, bot).map_err(|it| it.about("--panel"));
            self.panel = panel.iter().map(parse).collect::<Result<_>>()?;
        }
        Ok(())
    }

    /// The text of a file to start from, with every option in a comment.
    pub fn template(game: &'static dyn Game, path: &Path) -> Result<String> {
        template::write(game, path.parent().unwrap_or(path))
    }
}

struct Reader<'a> {
    path: &'a Path,
    base: &'a Path,
    text: &'a str,
}

impl Reader<'_> {
    fn contest(&self, table: &DeTable) -> Result<ContestFile> {
        let options = OptionSet::for_servers().games();
        let names = Vec::from_iter(
            options
                .iter()
                .map(|(name, _)| name)
                .filter(|&name| name != SET),
        );
        if table.contains_key("referee") && !table.contains_key("game") {
            let problem = "this describes a game, not a contest; name its folder as the game";
            return Err(Failure::BadInput(problem.into()).about(self.path.display()));
        }
        self.check_keys(table, &[&OWN_KEYS[..], &names].concat())?;

        let mut source = Source::default();
        for name in names {
            if let Some(value) = table.get(name) {
                source.set(name, self.written(name, value, self.spell(value)?));
            }
        }
        let Some(game) = table.get("game") else {
            let problem = format!(
                "it names no game; add a line such as game = {:?}",
                GAMES[0].name()
            );
            return Err(Failure::BadInput(problem).about(self.path.display()));
        };
        let game = find_game_from(self.base, self.string(game)?)
            .map_err(|failure| self.locate(game, failure))?;
        let settings = table.get("settings").map(|it| self.table(it, "[settings]"));
        for (key, value) in settings.transpose()?.into_iter().flatten() {
            let text = match value.get_ref() {
                DeValue::Array(_) | DeValue::Table(_) if game.folder().is_some() => {
                    self.text[value.span()].into()
                }
                _ => self.spell(value)?,
            };
            let key = key.get_ref();
            source.set(
                &format!("{OWN_SETTING}{key}"),
                self.written(key, value, text),
            );
        }
        Ok(ContestFile {
            game,
            listed: self.entries(table.get("entries"), RECOGNISERS.playing(game))?,
            panel: self.panel(table.get("panel"), RECOGNISERS.playing(game))?,
            marks: table
                .get("mark")
                .map_or(Ok(Vec::new()), |tables| self.marks(tables))?,
            amendments: table
                .get("entry")
                .map_or(Ok(Vec::new()), |tables| self.amendments(tables))?,
            source,
        })
    }

    fn written(&self, key: &str, value: &Value, text: String) -> Written {
        Written {
            text,
            origin: format!("{}: {key}", self.place(value.span().start)),
            base: self.base.into(),
        }
    }

    fn amendments(&self, value: &Value) -> Result<Vec<Amendment>> {
        let tables = self.table(value, "[entry.ada]")?;
        self.check_count(value, tables.len())?;
        let mut amendments: Vec<Amendment> = Vec::new();
        for (name, details) in tables {
            if let Some(twin) = amendments.iter().find(|other| other.is_for(name.get_ref())) {
                let problem = format!("this entry has a table at {} too; keep one", twin.origin);
                return Err(self.refuse(name, problem));
            }
            amendments.push(self.amendment(name, self.table(details, "[entry.ada]")?)?);
        }
        Ok(amendments)
    }

    fn entries(&self, list: Option<&Value>, recognisers: Recognisers) -> Result<Vec<Listed>> {
        let items = match list.map(|list| (list, list.get_ref())) {
            Some((_, DeValue::Array(items))) => &items[..],
            Some((single, _)) => std::slice::from_ref(single),
            None => &[],
        };
        let mut listed = Vec::new();
        for item in items {
            listed.extend(
                self.expand(self.string(item)?, recognisers)
                    .map_err(|failure| self.locate(item, failure))?,
            );
            self.check_count(item, listed.iter().map(Listed::entries).sum())?;
        }
        Ok(listed)
    }

    fn panel(&self, list: Option<&Value>, recognisers: Recognisers) -> Result<Vec<Spec>> {
        let Some(list) = list else {
            return Ok(Vec::new());
        };
        let member = |listed| match listed {
            Listed::Bot(spec) => Ok(spec),
            _ => Err(self.refuse(list, "a panel is a few bots, not a roster or a class's zip")),
        };
        self.entries(Some(list), recognisers)?
            .into_iter()
            .map(member)
            .collect()
    }

    /// As soon as the limit is passed, since each further item may be a whole roster to read.
    fn check_count(&self, at: &Value, entries: usize) -> Result<()> {
        if entries > MOST_ENTRIES {
            return Err(self.refuse(at, "there are more than the limit of 1,000 entries"));
        }
        Ok(())
    }

    /// One BOT, or all that a pattern matches, in the order of their names.
    fn expand(&self, item: &str, recognisers: Recognisers) -> Result<Vec<Listed>> {
        let failure = match Listed::parse(item, self.base, recognisers) {
            Ok(one) => return Ok(vec![one]),
            Err(error) if item.contains(['*', '?', '[']) => error,
            Err(error) => return Err(error),
        };
        let paths = pattern::expand(item, self.base).map_err(|_| failure)?;
        let listed = paths.iter().map(|path| Listed::of_path(path, recognisers));
        let listed: Vec<Listed> = listed.collect::<Result<_>>()?;
        if listed.is_empty() {
            let problem =
                format!("nothing matches {item:?}; paths start from the contest file's folder");
            return Err(Failure::BadInput(problem));
        }
        Ok(listed)
    }

    /// Reads an `[entry.NAME]` table.
    fn amendment(&self, key: &Key, details: &DeTable) -> Result<Amendment> {
        self.check_keys(details, &ENTRY_KEYS)?;
        let text = |key| {
            details
                .get(key)
                .map(|value| self.string(value).map(String::from))
                .transpose()
        };
        let ruling = match (details.get("admit"), text("reason")?) {
            (Some(admit), reason) => Some(Ruling {
                admit: (admit.get_ref().as_bool())
                    .ok_or_else(|| self.refuse(admit, "admit is true or false, without quotes"))?,
                reason: reason.unwrap_or(Ruling::NO_REASON.into()),
            }),
            (None, Some(_)) => return Err(self.refuse(key, "a reason needs admit = true or false")),
            (None, None) => None,
        };
        let commands = Commands {
            run: text("run")?,
            build: text("build")?,
            args: details.get("args").map(|it| self.args(it)).transpose()?,
            env: details
                .get("env")
                .map_or(Ok(Environment::new()), |it| self.env(it))?,
        };
        commands
            .check()
            .map_err(|problem| self.refuse(key, problem))?;
        Ok(Amendment {
            name: key.get_ref().to_string(),
            origin: self.place(key.span().start),
            commands,
            ruling,
        })
    }

    fn args(&self, value: &Value) -> Result<Vec<String>> {
        let DeValue::Array(items) = value.get_ref() else {
            return Err(self.refuse(value, r#"expected a list such as ["--depth", "3"]"#));
        };
        items
            .iter()
            .map(|item| Ok(self.string(item)?.into()))
            .collect()
    }

    fn env(&self, value: &Value) -> Result<Environment> {
        let variables = self.table(value, r#"{ DEPTH = "3" }"#)?.iter();
        variables
            .map(|(name, value)| Ok((name.get_ref().to_string(), self.string(value)?.into())))
            .collect()
    }

    fn check_keys(&self, table: &DeTable, known: &[&str]) -> Result<()> {
        let unknown = table
            .keys()
            .filter(|key| !known.contains(&key.get_ref().as_ref()));
        let Some(key) = unknown.min_by_key(|key| key.span().start) else {
            return Ok(());
        };
        let name = key.get_ref();
        let hint = suggestion(key.get_ref(), known);
        Err(self.refuse(
            key,
            format!(
                "unknown key {name:?}{hint}; the keys are {}",
                known.join(", ")
            ),
        ))
    }

    /// A value as it would be typed on the command line.
    fn spell(&self, value: &Value) -> Result<String> {
        Ok(match value.get_ref() {
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
                .map_err(|error| self.refuse(value, error))?
                .to_string(),
            DeValue::Float(number) => number.as_str().into(),
            DeValue::Datetime(moment) => moment.to_string(),
            DeValue::Boolean(flag) => flag.to_string(),
            DeValue::Array(items) => items
                .iter()
                .map(|item| self.spell(item))
                .collect::<Result<Vec<_>>>()?
                .join(","),
            _ => {
                return Err(
                    self.refuse(value, "expected text in quotes, a number, or true or false")
                );
            }
        })
    }

    fn string<'v>(&self, value: &'v Value) -> Result<&'v str> {
        value
            .get_ref()
            .as_str()
            .ok_or_else(|| self.refuse(value, "expected text in quotes"))
    }

    fn table<'v, 'i>(&self, value: &'v Value<'i>, example: &str) -> Result<&'v DeTable<'i>> {
        value
            .get_ref()
            .as_table()
            .ok_or_else(|| self.refuse(value, format!("expected a table such as {example}")))
    }

    fn refuse<T>(&self, at: &Spanned<T>, problem: impl Display) -> Failure {
        self.locate(at, Failure::BadInput(problem.to_string()))
    }

    fn locate<T>(&self, at: &Spanned<T>, failure: Failure) -> Failure {
        failure.about(self.place(at.span().start))
    }

    fn place(&self, offset: usize) -> String {
        format!(
            "{}, line {}",
            self.path.display(),
            text_file::line_at(self.text, offset)
        )
    }
}
