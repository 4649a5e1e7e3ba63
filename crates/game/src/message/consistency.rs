//! Compares a crate's catalogue with the messages that its code makes.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::Language;
use super::catalogue::Catalogue;
use super::functions::NAME_PREFIX;

/// The attribute of a text that the code no longer makes, but that stored results may have.
const RETIRED: &str = "retired";

/// One call of [`message!`](crate::message!). Only the crate under test registers its own.
pub struct Use {
    pub id: &'static str,
    pub args: &'static [&'static str],
}

inventory::collect!(Use);

type Names<'a> = BTreeSet<&'a str>;

pub fn problems(prefix: &str, catalogue: &Catalogue) -> Vec<String> {
    let english = catalogue.texts(Language::English);
    let uses = Vec::from_iter(inventory::iter::<Use>);
    let mut problems = compare(prefix, &english, &uses);
    for language in Language::ALL {
        let mistakes = compare_translation(&english, &catalogue.texts(language));
        problems.extend(mistakes.iter().map(|it| format!("{language}.ftl: {it}")));
    }
    problems
}

/// Each text's variables, by its id.
fn defined(texts: &FluentResource) -> BTreeMap<&str, Names<'_>> {
    BTreeMap::from_iter(texts.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, variables(message.value.as_ref()?))),
        _ => None,
    }))
}

fn compare_translation(english: &FluentResource, translation: &FluentResource) -> Vec<String> {
    let mut translated = defined(translation);
    let mistake = |(id, wanted)| match translated.remove(id) {
        None => Some(format!("{id} has no text")),
        Some(used) if used != wanted => Some(format!("{id} takes {wanted:?}, but uses {used:?}")),
        Some(_) => None,
    };
    let mut problems = Vec::from_iter(defined(english).into_iter().filter_map(mistake));
    let strays = translated.keys().filter(|id| !id.starts_with(NAME_PREFIX));
    problems.extend(strays.map(|id| format!("{id} is not in en.ftl")));
    problems
}

fn compare(prefix: &str, texts: &FluentResource, uses: &[&Use]) -> Vec<String> {
    let defined = defined(texts);
    let retired = Names::from_iter(texts.entries().filter_map(|entry| match entry {
        Entry::Message(message) if message.attributes.iter().any(|it| it.id.name == RETIRED) => {
            Some(message.id.name)
        }
        _ => None,
    }));
    let mut problems = Vec::new();
    for Use { id, args } in uses {
        match defined.get(id) {
            Some(wanted) if *wanted == args.iter().copied().collect() => {}
            Some(wanted) => problems.push(format!("{id} takes {wanted:?}, but is given {args:?}")),
            None => problems.push(format!("{id} has no text")),
        }
    }
    for id in defined.keys() {
        if !id.starts_with(&format!("{prefix}-")) {
            problems.push(format!("{id} does not start with {prefix}-"));
        }
        let is_needed = retired.contains(id) || uses.iter().any(|used| used.id == *id);
        // Other systems do not compile all of the code.
        if cfg!(target_os = "linux") && !is_needed {
            problems.push(format!("{id} is not used"));
        }
    }
    problems
}

fn variables<'a>(pattern: &Pattern<&'a str>) -> Names<'a> {
    let mut names = Names::new();
    for element in &pattern.elements {
        let inline = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable {
                expression: Expression::Inline(inline),
            } => inline,
            PatternElement::Placeable {
                expression: Expression::Select { selector, variants },
            } => {
                names.extend(
                    variants
                        .iter()
                        .flat_map(|variant| variables(&variant.value)),
                );
                selector
            }
        };
        let operands = match inline {
            InlineExpression::FunctionReference { arguments, .. } => &arguments.positional[..],
            other => std::slice::from_ref(other),
        };
        for operand in operands {
            if let InlineExpression::VariableReference { id } = operand {
                names.insert(id.name);
            }
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_translation_has_every_text_with_the_same_variables() {
        let [english, french] = [
            "a-one = { $n }\na-two = { $time }\na-three = x\n",
            "a-one = { $m }\na-two = { FIGURE($time) }\na-four = y\nname-check-x = z\n",
        ]
        .map(|source| FluentResource::try_new(source.into()).unwrap());
        let expected = [
            r#"a-one takes {"n"}, but uses {"m"}"#,
            "a-three has no text",
            "a-four is not in en.ftl",
        ];
        assert_eq!(compare_translation(&english, &french), expected);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn each_kind_of_disagreement_is_found() {
        let source = "a-one = { $n ->\n *[other] { $name }\n }\na-idle = x\nb-stray = y\n\
                      a-old = z\n .retired = yes\n";
        let texts = FluentResource::try_new(source.into()).unwrap();
        let uses = [
            &Use {
                id: "a-one",
                args: &["name", "n"],
            },
            &Use {
                id: "a-one",
                args: &["n"],
            },
            &Use {
                id: "a-two",
                args: &[],
            },
            &Use {
                id: "b-stray",
                args: &["z"],
            },
        ];
        let expected = [
            r#"a-one takes {"n", "name"}, but is given ["n"]"#,
            "a-two has no text",
            r#"b-stray takes {}, but is given ["z"]"#,
            "a-idle is not used",
            "b-stray does not start with a-",
        ];
        assert_eq!(compare("a", &texts, &uses), expected);
    }
}
