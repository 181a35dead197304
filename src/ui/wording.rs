//! Everything the player reads, from the Fluent files, formatted once and then remembered.

use std::collections::HashMap;
use std::fmt::{Display, Write};
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

const SOURCES: [&str; 7] = [
    include_str!("../../assets/text/en/interface.ftl"),
    include_str!("../../assets/text/en/game.ftl"),
    include_str!("../../assets/text/en/career.ftl"),
    include_str!("../../assets/text/en/tables.ftl"),
    include_str!("../../assets/text/en/powers.ftl"),
    include_str!("../../assets/text/en/together.ftl"),
    include_str!("../../assets/text/en/create.ftl"),
];
/// Messages with values are forgotten when this many are held, so memory stays flat.
const MAX_FILLED: usize = 256;

/// A value for a gap in a message.
#[derive(Clone, Copy, Debug)]
pub enum Value<'a> {
    Number(f64),
    Text(&'a str),
}

pub struct Wording {
    bundle: FluentBundle<FluentResource>,
    plain: HashMap<String, Rc<str>>,
    /// By key and values.
    filled: HashMap<String, Rc<str>>,
    scratch: String,
}

impl Wording {
    pub fn new() -> Self {
        let language = "en".parse::<unic_langid::LanguageIdentifier>();
        let mut bundle = FluentBundle::new(language.into_iter().collect());
        // The typeface has no direction marks.
        bundle.set_use_isolating(false);
        let mut keys = Vec::new();
        for source in SOURCES {
            let resource = FluentResource::try_new(source.to_owned());
            let resource = resource.unwrap_or_else(|(readable, _)| readable);
            keys.extend(resource.entries().filter_map(|entry| match entry {
                Entry::Message(message) => Some(message.id.name.to_owned()),
                _ => None,
            }));
            bundle.add_resource_overriding(resource);
        }
        let texts: Vec<_> = keys.iter().map(|key| format(&bundle, key, None)).collect();
        Self {
            plain: keys.into_iter().zip(texts).collect(),
            bundle,
            filled: HashMap::new(),
            scratch: String::with_capacity(256),
        }
    }

    /// The message with this key. It never allocates for a key that exists.
    pub fn say(&mut self, key: impl Display) -> Rc<str> {
        self.scratch.clear();
        let _ = write!(self.scratch, "{key}");
        let known = self.plain.get(self.scratch.as_str()).cloned();
        known.unwrap_or_else(|| format(&self.bundle, &self.scratch, None))
    }

    /// The message with its gaps filled. It allocates only when the values are new.
    pub fn fill(&mut self, key: impl Display, values: &[(&str, Value)]) -> Rc<str> {
        self.scratch.clear();
        let _ = write!(self.scratch, "{key}");
        let key_length = self.scratch.len();
        let _ = write!(self.scratch, "{values:?}");
        if let Some(text) = self.filled.get(&self.scratch) {
            return text.clone();
        }
        let arguments = values.iter().map(|&(name, value)| match value {
            Value::Number(number) => (name, FluentValue::from(number)),
            Value::Text(text) => (name, FluentValue::from(text)),
        });
        let key = &self.scratch[..key_length];
        let text = format(&self.bundle, key, Some(&arguments.collect()));
        if self.filled.len() >= MAX_FILLED {
            self.filled.clear();
        }
        self.filled.insert(self.scratch.clone(), text.clone());
        text
    }
}

/// A missing message shows as its key, and fails whichever test meets it.
fn format(
    bundle: &FluentBundle<FluentResource>,
    key: &str,
    arguments: Option<&FluentArgs>,
) -> Rc<str> {
    let pattern = bundle.get_message(key).and_then(|message| message.value());
    debug_assert!(pattern.is_some(), "no message has the key {key}");
    pattern.map_or(key.into(), |pattern| {
        let text = bundle.format_pattern(pattern, arguments, &mut Vec::new());
        text.into()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::atlas::Atlas;

    #[test]
    fn the_files_parse_and_no_key_is_defined_twice() {
        let mut bundle = FluentBundle::default();
        for source in SOURCES {
            let resource = FluentResource::try_new(source.to_owned()).unwrap();
            bundle.add_resource(resource).unwrap();
        }
    }

    #[test]
    fn every_message_can_be_drawn_and_none_mentions_a_keyboard_or_a_mouse() {
        let (atlas, _) = Atlas::build();
        for (key, text) in &Wording::new().plain {
            let unknown = |letter| atlas.glyph(letter).source == atlas.glyph('?').source;
            let lost = text.chars().find(|&c| !"?\n".contains(c) && unknown(c));
            assert_eq!(lost, None, "in {key}");
            for word in text.to_lowercase().split(|c: char| !c.is_alphabetic()) {
                assert!(
                    !["key", "keyboard", "mouse", "click"].contains(&word),
                    "{key}"
                );
            }
        }
    }

    #[test]
    fn a_number_chooses_the_plural() {
        let mut wording = Wording::new();
        let mut stars = |count| wording.fill("stars-needed", &[("count", Value::Number(count))]);
        assert_eq!(&*stars(1.0), "Earn 1 more star to open");
        assert_eq!(&*stars(3.0), "Earn 3 more stars to open");
    }
}
