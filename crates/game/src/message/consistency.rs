//! Compares a crate's catalogue with the messages that its code makes.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::catalogue::{Catalogue, ENGLISH};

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
    let languages = BTreeMap::from_iter(catalogue.parse());
    let uses = Vec::from_iter(inventory::iter::<Use>);
    compare(prefix, &languages[ENGLISH], &uses)
}

fn compare(prefix: &str, texts: &FluentResource, uses: &[&Use]) -> Vec<String> {
    let defined = BTreeMap::from_iter(texts.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, variables(message.value.as_ref()?))),
        _ => None,
    }));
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
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name);
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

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
