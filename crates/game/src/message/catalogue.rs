//! The texts of all the crates in the program, by language.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
#[doc(hidden)]
pub use {include_dir, inventory};

use crate::{Argument, Message};

pub(super) const ENGLISH: &str = "en";
pub(super) const LANGUAGES: [&str; 2] = [ENGLISH, "fr"];

type Bundle = FluentBundle<FluentResource>;

/// One crate's `messages` folder, with a Fluent file for each language, such as `en.ftl`.
pub struct Catalogue(pub include_dir::Dir<'static>);

inventory::collect!(Catalogue);

/// Makes this crate's `messages` folder part of any program that uses the crate, and adds the test
/// that keeps it [consistent](crate::message::consistency) with the code.
///
/// Every id starts with this prefix and a dash. Ids are stored, so a released one must not change.
#[macro_export]
macro_rules! catalogue {
    ($prefix:literal) => {
        mod messages {
            use $crate::message::catalogue::{Catalogue, include_dir, inventory};

            const CATALOGUE: Catalogue =
                Catalogue(include_dir::include_dir!("$CARGO_MANIFEST_DIR/messages"));

            inventory::submit!(CATALOGUE);

            #[test]
            fn the_catalogue_and_the_code_agree() {
                let problems = $crate::message::consistency::problems($prefix, &CATALOGUE);
                assert!(problems.is_empty(), "{problems:#?}");
            }
        }
    };
}

impl Catalogue {
    /// Each language, with its texts.
    pub(super) fn parse(&self) -> impl Iterator<Item = (&'static str, FluentResource)> {
        self.0.files().filter_map(|file| {
            let language = file.path().to_str()?.strip_suffix(".ftl")?;
            let source = file.contents_utf8().expect("a catalogue is UTF-8");
            let texts = FluentResource::try_new(source.into())
                .unwrap_or_else(|(_, errors)| panic!("{language}.ftl: {errors:?}"));
            Some((language, texts))
        })
    }
}

static BUNDLES: LazyLock<BTreeMap<&str, Bundle>> = LazyLock::new(|| {
    let mut bundles = BTreeMap::new();
    for (language, texts) in inventory::iter::<Catalogue>().flat_map(Catalogue::parse) {
        let bundle = bundles
            .entry(language)
            .or_insert_with(|| empty_bundle(language));
        bundle.add_resource(texts).expect("each id is defined once");
    }
    bundles
});

fn empty_bundle(language: &str) -> Bundle {
    let locale = language
        .parse()
        .expect("a catalogue is named after its language");
    let mut bundle = Bundle::new_concurrent(vec![locale]);
    bundle.set_use_isolating(false);
    bundle
}

/// `None` if an id is unknown or an argument is missing, as may be in what another version stored.
pub(super) fn format(message: &Message, language: &str) -> Option<String> {
    let (bundle, pattern) = [language, ENGLISH].into_iter().find_map(|language| {
        let bundle = BUNDLES.get(language)?;
        Some((bundle, bundle.get_message(&message.id)?.value()?))
    })?;
    let mut args = FluentArgs::with_capacity(message.args.len());
    for (name, argument) in &message.args {
        args.set(&**name, value(argument, language)?);
    }
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&args), &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

fn value<'a>(argument: &'a Argument, language: &str) -> Option<FluentValue<'a>> {
    match argument {
        Argument::Number(number) => Some(number.into()),
        Argument::Text(text) => Some(text.into()),
        Argument::Message(message) => format(message, language).map(FluentValue::from),
        Argument::Private { private } => value(private, language),
    }
}
