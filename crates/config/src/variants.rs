//! `--maps`: several values for a game's `map`.

use std::path::Path;

use joute_game::{Game, Settings};
use joute_runner::Result;
use joute_tournament::{MOST_VARIANTS, Variant};

use crate::source::{Written, setting_of};
use crate::{OptionSet, Source};

impl Source {
    /// These options as `play` takes them: once for each of the maps, or once if there are none.
    pub fn for_each_variant(&self, game: &dyn Game) -> Vec<Source> {
        match self.get("maps").zip(setting_of(game, "map").ok()) {
            Some((maps, option)) => self
                .with_each_map(option.name, maps)
                .map(|it| it.1)
                .collect(),
            None => vec![self.clone()],
        }
    }

    fn with_each_map<'a>(
        &self,
        option: &str,
        maps: &'a Written,
    ) -> impl Iterator<Item = (&'a str, Source)> {
        let typed = maps.text.split(',').map(str::trim);
        typed.filter(|text| !text.is_empty()).map(move |text| {
            let mut source = self.clone().without(&OptionSet::default().named(&["maps"]));
            source.set(
                option,
                Written {
                    text: text.into(),
                    ..maps.clone()
                },
            );
            (text, source)
        })
    }

    pub(crate) fn variants(&self, game: &dyn Game) -> Result<Vec<Variant>> {
        let Some(maps) = self.get("maps") else {
            return Ok(Vec::new());
        };
        let option = setting_of(game, "map")
            .map_err(|_| maps.refuse(format!("{} has no maps; remove it", game.title())))?;
        if self.yields_to("maps", option.name) {
            return Ok(Vec::new());
        } else if let Some(single) = self.get(option.name)
            && !self.yields_to(option.name, "maps")
        {
            return Err(maps.refuse(format!(
                "{} names a map too; keep one of the two",
                single.origin
            )));
        }
        let mut variants: Vec<Variant> = Vec::new();
        for (text, with_map) in self.with_each_map(option.name, maps) {
            let name = Path::new(text)
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy();
            let settings = with_map.rules(game)?.settings();
            let settings = Settings::default()
                .with(option.name, settings.get(option.name).unwrap_or_default());
            if let Some(twin) = variants
                .iter()
                .find(|it| it.name == name || it.settings == settings)
            {
                let problem = format!(
                    "{text:?} has the name or the contents of {:?}; keep one",
                    twin.name
                );
                return Err(maps.refuse(problem));
            } else if variants.len() == MOST_VARIANTS {
                return Err(
                    maps.refuse(format!("there are more than the limit of {MOST_VARIANTS}"))
                );
            }
            variants.push(Variant {
                name: name.into(),
                settings,
            });
        }
        if variants.is_empty() {
            return Err(maps.refuse("name the maps, with commas between them"));
        }
        Ok(variants)
    }
}
