//! One of the several maps on which a contest is played.

use joute_game::{Game, Rules, SettingError, Settings, seed};
use serde::{Deserialize, Serialize};

use crate::Contest;

pub const MOST_VARIANTS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    pub name: String,
    /// What it has in place of the contest's terms.
    pub settings: Settings,
}

impl Contest {
    /// A contest without variants has one way to play.
    pub(crate) fn variant_count(&self) -> usize {
        self.variants.len().max(1)
    }

    /// One for each variant, and none if there are none.
    pub fn variant_rules(&self, game: &dyn Game) -> Result<Vec<Box<dyn Rules>>, SettingError> {
        let configure = |variant: &Variant| {
            game.configure(&self.settings().chain(variant.settings.iter()).collect())
        };
        self.variants.iter().map(configure).collect()
    }

    /// These settings as a reader should see them: with `maps` in place of the one that varies.
    pub fn with_maps(&self, settings: &Settings) -> Settings {
        let Some(first) = self.variants.first() else {
            return settings.clone();
        };
        let fixed = settings
            .iter()
            .filter(|(option, _)| first.settings.get(option).is_none());
        let names = Vec::from_iter(self.variants.iter().map(|variant| &*variant.name));
        fixed.collect::<Settings>().with("maps", names.join(","))
    }

    /// So that no two variants are dealt the same pieces.
    pub(crate) fn variant_seed(&self, variant: usize, seed: u64) -> u64 {
        let of_variant = |variant: &Variant| seed::derive(seed, &[variant.name.as_bytes()]);
        self.variants.get(variant).map_or(seed, of_variant)
    }
}
