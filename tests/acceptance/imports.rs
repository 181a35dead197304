//! Finds which source files depend on which, and the circles among them.
//!
//! A name leads to the file that defines it, through any re-exports. So a `mod.rs` that only passes
//! its children's items on depends on none of them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Item, UseTree, Visibility};

/// A module or an item, such as `["game", "Match"]`.
type Name = Vec<String>;

#[derive(Default)]
struct Module {
    file: PathBuf,
    /// What each `use` brings in.
    aliases: BTreeMap<String, Name>,
    /// Every path in its code, as written.
    mentions: Vec<Name>,
}

pub struct Crate(BTreeMap<Name, Module>);

impl Crate {
    /// Takes each file's text with its path from `src`.
    pub fn parse(files: impl IntoIterator<Item = (PathBuf, String)>) -> Self {
        let modules = files.into_iter().map(|(file, text)| {
            let mut module = Module::default();
            for item in syn::parse_file(&text).unwrap().items {
                module.read(item);
            }
            (module_name(&file), Module { file, ..module })
        });
        Self(modules.collect())
    }

    /// For each file that is part of a circle, the shortest way round.
    pub fn circles(&self) -> Vec<String> {
        let imports: BTreeMap<_, _> = self.0.keys().map(|it| (it, self.imports(it))).collect();
        let circles = self.0.keys().filter_map(|start| {
            let (mut ways, mut seen) = (vec![vec![start]], BTreeSet::new());
            while !ways.is_empty() {
                let way = ways.remove(0);
                for &next in &imports[way[way.len() - 1]] {
                    let longer = [&way[..], &[next]].concat();
                    if next == start {
                        return Some(longer);
                    } else if seen.insert(next) {
                        ways.push(longer);
                    }
                }
            }
            None
        });
        let file = |name: &&Name| self.0[*name].file.display().to_string();
        circles
            .map(|way| way.iter().map(file).collect::<Vec<_>>().join(" -> "))
            .collect()
    }

    fn imports(&self, module: &Name) -> BTreeSet<&Name> {
        let mentions = self.0[module].mentions.iter();
        let homes = mentions.filter_map(|path| self.home_of(module, path));
        homes.filter(|&home| home != module).collect()
    }

    /// The module that defines the item which `path` means inside `module`.
    fn home_of(&self, module: &Name, path: &[String]) -> Option<&Name> {
        let (name, here) = self.0.get_key_value(module)?;
        let (first, rest) = path.split_first()?;
        let child = [&module[..], std::slice::from_ref(first)].concat();
        match (first.as_str(), here.aliases.get(first)) {
            ("crate", _) => self.home_of(&Name::new(), rest),
            ("self", _) => self.home_of(module, rest),
            ("super", _) => self.home_of(&module.split_last()?.1.to_vec(), rest),
            // A function may share its module's name.
            _ if self.0.contains_key(&child) && !rest.is_empty() => self.home_of(&child, rest),
            (_, Some(alias)) if alias[0] != *first || self.0.contains_key(&child) => {
                self.home_of(module, &[&alias[..], rest].concat())
            }
            _ => (!self.0.contains_key(&child)).then_some(name),
        }
    }
}

fn module_name(file: &Path) -> Name {
    let stem = file.with_extension("");
    let parts = stem.iter().map(|part| part.to_string_lossy().into_owned());
    parts
        .filter(|part| part != "mod" && part != "lib")
        .collect()
}

impl Module {
    fn read(&mut self, item: Item) {
        match item {
            Item::Use(import) => {
                let is_private = matches!(import.vis, Visibility::Inherited);
                self.read_use(&import.tree, Name::new(), is_private);
            }
            Item::Mod(inner) if inner.content.is_none() || inner.ident == "tests" => {}
            item => self.read_code(item.into_token_stream()),
        }
    }

    fn read_use(&mut self, tree: &UseTree, mut path: Name, is_private: bool) {
        let (item, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.read_use(&step.tree, path, is_private);
            }
            UseTree::Group(group) => {
                let read = |tree| self.read_use(tree, path.clone(), is_private);
                return group.items.iter().for_each(read);
            }
            UseTree::Glob(_) => return self.mentions.push([path, vec!["*".into()]].concat()),
            UseTree::Name(it) => (&it.ident, None),
            UseTree::Rename(it) => (&it.ident, Some(it.rename.to_string())),
        };
        path.extend((item != "self").then(|| item.to_string()));
        if is_private {
            self.mentions.push(path.clone());
        }
        let alias = alias.unwrap_or_else(|| path[path.len() - 1].clone());
        self.aliases.insert(alias, path);
    }

    /// Reads tokens rather than syntax, so as to see inside macros.
    fn read_code(&mut self, code: TokenStream) {
        let (mut colons, mut is_member) = (0, false);
        for token in code {
            match &token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => {
                    colons += 1;
                    continue;
                }
                TokenTree::Ident(word) => match self.mentions.last_mut() {
                    Some(path) if colons == 2 => path.push(word.to_string()),
                    _ if is_member => self.mentions.push(vec![String::new()]),
                    _ => self.mentions.push(vec![word.to_string()]),
                },
                TokenTree::Group(group) => self.read_code(group.stream()),
                _ => {}
            }
            colons = 0;
            is_member = matches!(token, TokenTree::Punct(mark) if mark.as_char() == '.');
        }
    }
}

#[test]
fn a_circle_is_found_however_its_imports_are_written() {
    let circles = |parent: &str, first: &str| {
        let files = [
            ("lib.rs", "mod a;"),
            ("a/mod.rs", parent),
            ("a/one.rs", first),
            (
                "a/two.rs",
                "use crate::a::{One as Uno}; pub struct Two(Uno);",
            ),
        ];
        Crate::parse(files.map(|(file, text)| (file.into(), text.into()))).circles()
    };
    let facade = "mod one; mod two; pub use one::One; pub use two::Two;";
    assert_eq!(circles(facade, "pub struct One;"), [""; 0]);
    for first in [
        "use super::Two;",
        "use super::two::*;",
        "use super::two; type One = two::Two;",
        "fn f() { dbg!(crate::a::Two); }",
    ] {
        let found = circles(facade, first);
        assert_eq!(found[0], "a/one.rs -> a/two.rs -> a/one.rs", "{first}");
    }
    let busy = format!("{facade} pub struct Both(One);");
    assert_eq!(circles(&busy, "use super::Both;").len(), 2);
}
