//! The texts of all the crates in the program, by language.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
#[doc(hidden)]
pub use {include_dir, inventory};

use super::functions::{self, NAME_PREFIX};
use crate::{Argument, Language, Message};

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
    pub(super) fn texts(&self, language: Language) -> FluentResource {
        let file = self.0.get_file(format!("{language}.ftl"));
        let source = file
            .and_then(|file| file.contents_utf8())
            .unwrap_or_default();
        FluentResource::try_new(source.into())
            .unwrap_or_else(|(_, errors)| panic!("{language}.ftl: {errors:?}"))
    }
}

/// Each is read when it is first needed.
static BUNDLES: [OnceLock<Bundle>; Language::ALL.len()] = [const { OnceLock::new() }; _];

fn bundle(language: Language) -> &'static Bundle {
    BUNDLES[language as usize].get_or_init(|| {
        let mut bundle = empty_bundle(language);
        for texts in all_texts(language) {
            bundle.add_resource(texts).expect("each id is defined once");
        }
        bundle
    })
}

fn all_texts(language: Language) -> impl Iterator<Item = FluentResource> {
    inventory::iter::<Catalogue>().map(move |catalogue| catalogue.texts(language))
}

fn empty_bundle(language: Language) -> Bundle {
    let locale = language
        .to_string()
        .parse()
        .expect("a language has a valid code");
    let mut bundle = Bundle::new_concurrent(vec![locale]);
    bundle.set_use_isolating(false);
    let name = bundle.add_function("NAME", move |arguments, _| match arguments {
        [FluentValue::String(kind), FluentValue::String(name)] => {
            functions::name(language, kind, name).into()
        }
        _ => FluentValue::Error,
    });
    let figure = bundle.add_function("FIGURE", move |arguments, _| match arguments {
        [FluentValue::String(figure)] => functions::figure(language, figure).into(),
        _ => FluentValue::Error,
    });
    name.and(figure).expect("each function is added once");
    bundle
}

/// Every name that the language translates, by a key such as `check-builds`.
pub fn names(language: Language) -> BTreeMap<String, String> {
    let name = |entry: &Entry<&str>| {
        let Entry::Message(message) = entry else {
            return None;
        };
        let key = message.id.name.strip_prefix(NAME_PREFIX)?;
        Some((
            key.into(),
            format(&Message::with_id(message.id.name.into()), language)?,
        ))
    };
    (all_texts(language).flat_map(|texts| Vec::from_iter(texts.entries().filter_map(name))))
        .collect()
}

/// `None` if an id is unknown or an argument is missing, as may be in what another version stored.
pub(super) fn format(message: &Message, language: Language) -> Option<String> {
    let bundle = bundle(language);
    let pattern = bundle.get_message(&message.id)?.value()?;
    let mut args = FluentArgs::with_capacity(message.args.len());
    for (name, argument) in &message.args {
        args.set(&**name, value(argument, language)?);
    }
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&args), &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

fn value<'a>(argument: &'a Argument, language: Language) -> Option<FluentValue<'a>> {
    match argument {
        Argument::Number(number) => Some(number.into()),
        Argument::Text(text) => Some(text.into()),
        Argument::Message(message) => format(message, language).map(FluentValue::from),
        Argument::Private { private } => value(private, language),
    }
}
