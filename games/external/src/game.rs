//! A folder, as a game.

use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock, PoisonError};

use joute_game::{
    BuiltIn, Game, GameFolder, OWN_SETTING, OptionKind, OptionSpec, Programs, Rules, SEATS,
    SettingError, Settings,
};

use crate::manifest::{FILE, Manifest, Mistake};
use crate::rules::ExternalRules;
use crate::{page, settings};

pub(crate) struct External {
    pub manifest: &'static Manifest,
    pub programs: &'static Programs,
    options: &'static [OptionSpec],
    built_ins: &'static [BuiltIn],
    viewer: OnceLock<&'static str>,
    /// For its rules, which outlive any borrow of it.
    itself: OnceLock<&'static External>,
}

/// The texts of a [`GameFolder`]. `read` gives a file of the folder, or says why it cannot.
pub fn describe(
    read: impl Fn(&str) -> Result<String, String>,
) -> Result<BTreeMap<String, String>, String> {
    let text = read(FILE).map_err(|problem| format!("{FILE}: {problem}"))?;
    let manifest = Manifest::parse(&text).map_err(|mistake| mistake.in_text(&text))?;
    let mut texts = BTreeMap::new();
    for file in manifest.rules.iter().chain(&manifest.viewer) {
        let name = file.as_ref();
        let unread = |problem| Mistake::at(file, format!("{name:?}: {problem}")).in_text(&text);
        texts.insert(name.clone(), read(name).map_err(unread)?);
    }
    texts.insert(FILE.into(), text);
    Ok(texts)
}

/// Like a built-in game, it lasts for as long as joute runs. Each folder is opened once.
pub fn open(folder: &GameFolder) -> Result<&'static dyn Game, String> {
    static OPEN: Mutex<Vec<&'static External>> = Mutex::new(Vec::new());

    let mut open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&game) = open.iter().find(|game| game.programs.folder == *folder) {
        return Ok(game);
    }
    let text = folder.texts.get(FILE).map_or("", String::as_str);
    let manifest = Manifest::parse(text).map_err(|mistake| mistake.in_text(text))?;
    let game = leak(External::new(folder, leak(manifest)));
    game.itself.get_or_init(|| game);
    open.push(game);
    Ok(game)
}

fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

impl External {
    fn new(folder: &GameFolder, manifest: &'static Manifest) -> External {
        let option = |name: &'static str, form, help| OptionSpec {
            name,
            kind: OptionKind::Value(form),
            help,
            affects_play: true,
        };
        let own = manifest.settings.keys().map(|name| {
            option(
                format!("{OWN_SETTING}{name}").leak(),
                "VALUE",
                "One of the game's own settings",
            )
        });
        let seats = option(SEATS, "N", "How many play each match");
        let mut bots = Vec::from_iter(&manifest.bots);
        bots.sort_by_key(|(_, bot)| bot.span().start);
        let built_in = |&(name, bot): &(&'static String, &'static toml::Spanned<String>)| BuiltIn {
            name,
            about: bot.as_ref(),
            revision: 1,
        };
        External {
            manifest,
            programs: leak(Programs {
                folder: folder.clone(),
                build: manifest.build.clone(),
                referee: manifest.referee.as_ref().clone(),
                players: bots
                    .iter()
                    .map(|&(name, bot)| (name.clone(), bot.as_ref().clone()))
                    .collect(),
            }),
            options: Vec::from_iter([seats].into_iter().chain(own)).leak(),
            built_ins: Vec::from_iter(bots.iter().map(built_in)).leak(),
            viewer: OnceLock::new(),
            itself: OnceLock::new(),
        }
    }

    fn seats(&self, settings: &Settings) -> Result<usize, SettingError> {
        let allowed = &self.manifest.seats;
        let Some(text) = settings.get(SEATS) else {
            return Ok(allowed[0]);
        };
        text.parse()
            .ok()
            .filter(|seats| allowed.contains(seats))
            .ok_or_else(|| {
                let allowed = Vec::from_iter(allowed.iter().map(usize::to_string)).join(" or ");
                SettingError::new(
                    SEATS,
                    format!("{} is played by {allowed}, not {text}", self.title()),
                )
            })
    }
}

impl Game for External {
    fn name(&self) -> &'static str {
        &self.programs.folder.name
    }

    fn title(&self) -> &'static str {
        self.manifest
            .title
            .as_ref()
            .unwrap_or(&self.programs.folder.name)
    }

    fn options(&self) -> &'static [OptionSpec] {
        self.options
    }

    fn built_ins(&self) -> &'static [BuiltIn] {
        self.built_ins
    }

    fn viewer(&self) -> &'static str {
        self.viewer.get_or_init(|| page::module(self).leak())
    }

    fn programs(&self) -> Option<&'static Programs> {
        Some(self.programs)
    }

    fn configure(&self, given: &Settings) -> Result<Box<dyn Rules>, SettingError> {
        let own = self.manifest.defaults().zip(&self.options[1..]);
        let values = own.map(|((name, default), option)| {
            let value = given
                .get(option.name)
                .map_or(Ok(default.clone()), |text| settings::parse(text, &default));
            Ok((
                name.to_owned(),
                value.map_err(|problem| SettingError::new(option.name, problem))?,
            ))
        });
        Ok(Box::new(ExternalRules {
            game: self.itself.get().expect("it has been opened"),
            seats: self.seats(given)?,
            settings: values.collect::<Result<_, _>>()?,
        }))
    }
}
