//! The result of a tuning.

use std::collections::BTreeMap;
use std::fmt;

use joute_game::{Message, message};
use joute_stats::Estimate;
use joute_stats::tuning::Effect;
use joute_terminal::progress::Gauge;
use joute_terminal::{BOLD, GREEN, RED, safe};
use joute_tournament::comparison::{NEW, OLD};
use joute_tournament::tuning::{Template, Tuning, Value};
use joute_tournament::{Contest, Progress};
use serde::Serialize;

use super::Reader;
use super::comparison::difference;
use crate::rematches::with_arguments;

const LONGEST_BAR: f64 = 30.0;

pub(crate) struct TuningReport<'a> {
    pub tuning: &'a Tuning<'a>,
    pub template: &'a Template,
    pub contest: &'a Contest,
    /// As it was typed.
    pub bot: &'a str,
    pub reader: Reader,
}

#[derive(Serialize)]
pub(crate) struct TuningJson<'a> {
    game: &'a str,
    seed: u64,
    best: BTreeMap<&'a str, Value>,
    command: String,
    games: u64,
    elo: Option<f64>,
    interval: Option<[f64; 2]>,
    better: bool,
    summary: Message,
    effects: BTreeMap<&'a str, Vec<Band>>,
    faults: u64,
}

/// How the values around this one do beside the best, in points a game.
#[derive(Serialize)]
struct Band {
    value: Value,
    lead: f64,
    margin: f64,
}

impl TuningReport<'_> {
    pub(crate) fn json(&self) -> TuningJson<'_> {
        let estimate = self.estimate();
        TuningJson {
            game: &self.contest.game,
            seed: self.contest.seed,
            best: self.template.values_at(self.tuning.best()).collect(),
            command: self.command(),
            games: self.tuning.games(),
            elo: estimate.map(|it| it.elo),
            interval: estimate.map(|it| it.interval),
            better: self.tuning.has_gained(),
            summary: self.summary(),
            effects: self.effects().collect(),
            faults: self.tuning.faults.as_ref().map_or(0, |faults| faults.0),
        }
    }

    fn command(&self) -> String {
        with_arguments(self.bot, &self.template.arguments_at(self.tuning.best()))
    }

    /// Values that are the middle's need no game to be found level with it.
    fn estimate(&self) -> Option<Estimate> {
        let level = Estimate {
            elo: 0.0,
            interval: [0.0; 2],
            superiority: 0.5,
        };
        let measurement = self.tuning.measurement.as_ref()?;
        Some(if measurement.games == 0 {
            level
        } else {
            measurement.estimate()
        })
    }

    fn summary(&self) -> Message {
        let best = values_text(self.template, self.tuning.best());
        let middle = values_text(self.template, &self.template.middle());
        match &self.tuning.measurement {
            None => message!("command-tuning-stopped", best),
            Some(_) if self.tuning.has_gained() => message!("command-tuning-gained", best, middle),
            Some(measurement) if measurement.repeats() => message!("command-tuning-repeats", best),
            Some(measurement) if measurement.games == 0 => message!("command-tuning-level", middle),
            Some(_) => message!("command-tuning-unconfirmed", best, middle),
        }
    }

    fn effects(&self) -> impl Iterator<Item = (&str, Vec<Band>)> {
        let parameters = self.template.parameters.iter().zip(self.tuning.effects());
        parameters.map(|(parameter, effects)| {
            let band = |(value, effect): (Value, Option<Effect>)| {
                effect.map(|Effect { lead, margin }| Band {
                    value,
                    lead,
                    margin,
                })
            };
            let bands = parameter.bands().into_iter().zip(effects);
            (&*parameter.name, bands.filter_map(band).collect())
        })
    }

    /// On one scale, so that a parameter that matters little is seen to.
    fn draw_effects(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let effects = Vec::from_iter(self.effects().filter(|(_, bands)| !bands.is_empty()));
        let bands = || effects.iter().flat_map(|(_, bands)| bands);
        let lowest = bands()
            .map(|band| band.lead - band.margin)
            .fold(0.0, f64::min);
        let highest = bands()
            .map(|band| band.lead + band.margin)
            .fold(0.0, f64::max);
        let length =
            |lead: f64| ((lead - lowest) / (highest - lowest) * LONGEST_BAR).round() as usize;
        let width = bands()
            .map(|band| band.value.to_string().len())
            .max()
            .unwrap_or_default();
        for (name, bands) in &effects {
            let unit = self.reader.line(message!("command-tuning-unit"));
            writeln!(f, "\n{BOLD}{name}{BOLD:#}, {unit}")?;
            for Band {
                value,
                lead,
                margin,
            } in bands
            {
                let [sure, possible] = [lead - margin, lead + margin].map(length);
                let bar = "█".repeat(sure) + &"░".repeat(possible - sure);
                let effect = self.reader.figure(format!("{lead:+.3} ± {margin:.3}"));
                writeln!(f, "  {:>width$}  {effect}  {bar}", value.to_string())?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for TuningReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let TuningReport { tuning, reader, .. } = *self;
        let style = if tuning.has_gained() { GREEN } else { BOLD };
        writeln!(f, "{style}{}{style:#}", reader.line(self.summary()))?;
        if let Some(measurement) =
            (tuning.measurement.as_ref()).filter(|it| it.games > 0 && !it.repeats())
        {
            let difference = difference(measurement.estimate());
            let measured = message!(
                "command-tuning-measured",
                difference,
                games = measurement.games
            );
            writeln!(f, "{}", reader.line(measured))?;
        }
        let Contest { game, seed, .. } = self.contest;
        let extent = message!("command-tuning-extent", games = tuning.games(), game, seed);
        writeln!(f, "{}", reader.line(extent))?;
        self.draw_effects(f)?;
        if let Some((games, first, arguments)) = &tuning.faults
            && let Some(fault) = first.faults_of(NEW).chain(first.faults_of(OLD)).next()
        {
            let label = reader.line(message!("command-tuning-faults", games));
            let example = message!(
                "command-tuning-first-fault",
                bot = with_arguments(self.bot, arguments),
                kind = fault.kind.name(),
                detail = &fault.detail
            );
            writeln!(f, "\n{RED}{label}{RED:#} {}", reader.lines(&example, 2))?;
        }
        let label = reader.line(message!("command-tuning-as-bot"));
        writeln!(
            f,
            "\n{label} {}",
            safe(&shell_words::quote(&self.command()))
        )
    }
}

pub(crate) fn show_tuning(
    gauge: &Gauge,
    tuning: &Tuning,
    template: &Template,
    progress: &Progress,
    reader: Reader,
) {
    let done = progress.played + progress.found;
    let label = message!("command-tuning-progress", done, games = progress.scheduled);
    let best = values_text(template, tuning.best());
    let detail = if tuning.is_measuring() {
        message!("command-tuning-confirming", best)
    } else {
        message!("command-tuning-so-far", best)
    };
    gauge.show(
        100 * done / progress.scheduled,
        reader.line(label),
        reader.line(detail),
    );
}

fn values_text(template: &Template, point: &[f64]) -> String {
    let values = template
        .values_at(point)
        .map(|(name, value)| format!("{name}={value}"));
    Vec::from_iter(values).join(", ")
}
