//! Which source files of a crate import which.
//!
//! A name is followed through every `use` to the file that defines it, so a `mod.rs` that passes
//! names on hides nothing. Paths written out in the code count too. Unit tests do not.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The names between the `::` of a path. Those of a module start at the crate's root.
type Segments = Vec<String>;

/// The text of each file, by its path from the folder of the crate's root.
pub(crate) type Sources = BTreeMap<String, String>;

#[derive(Default)]
struct Module {
    file: String,
    /// What each name that a `use` brings in stands for.
    names: BTreeMap<String, Segments>,
    globs: Vec<Segments>,
    items: BTreeSet<String>,
    /// The paths that the module itself relies on. A re-export alone is not among them.
    mentions: Vec<Segments>,
}

#[derive(Default)]
struct Modules(BTreeMap<Segments, Module>);

/// Each pair of a file and another from which it imports.
pub(crate) fn imports(sources: &Sources) -> BTreeSet<(String, String)> {
    let mut modules = Modules::default();
    modules.read_file(sources, &[]);
    let mut pairs = BTreeSet::new();
    for (at, module) in &modules.0 {
        let homes = module.mentions.iter().filter_map(|path| modules.resolve(at, path, 0));
        let files = homes.filter(|found| found.is_item).map(|found| &modules.0[&found.module].file);
        let others = files.filter(|&file| *file != module.file);
        pairs.extend(others.map(|file| (module.file.clone(), file.clone())));
    }
    pairs
}

/// A module, or an item that it defines.
struct Found {
    module: Segments,
    is_item: bool,
}

impl Modules {
    fn read_file(&mut self, sources: &Sources, at: &[String]) {
        let stem = at.join("/");
        let names = match at {
            [] => ["lib.rs".to_owned(), "main.rs".to_owned()],
            _ => [format!("{stem}.rs"), format!("{stem}/mod.rs")],
        };
        let found = names.iter().find_map(|name| sources.get_key_value(name));
        let (file, text) = found.unwrap_or_else(|| panic!("none of {names:?} exists"));
        self.read_module(sources, at, file, text.parse().unwrap());
    }

    fn read_module(&mut self, sources: &Sources, at: &[String], file: &str, code: TokenStream) {
        self.0.insert(at.to_vec(), Module { file: file.to_owned(), ..Module::default() });
        self.read_code(sources, at, code, true);
    }

    fn read_code(&mut self, sources: &Sources, at: &[String], code: TokenStream, is_top: bool) {
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        let (mut rest, mut is_public) = (&tokens[..], false);
        while let [token, after @ ..] = rest {
            let module = self.0.get_mut(at).unwrap();
            rest = after;
            match (token, word(token).as_str(), after) {
                (_, "#", [TokenTree::Group(attribute), ..]) if is_for_tests(attribute.stream()) => {
                    rest = &after[after.iter().position(ends_item).map_or(0, |end| end + 1)..];
                }
                (_, "mod", [name, body, ..]) => {
                    let (child, file) = ([at, &[word(name)]].concat(), module.file.clone());
                    match body {
                        TokenTree::Group(body) => {
                            self.read_module(sources, &child, &file, body.stream());
                        }
                        _ => self.read_file(sources, &child),
                    }
                    (rest, is_public) = (&after[2..], false);
                }
                // `use<T>` is a bound, not an import.
                (_, "use", [next, ..]) if word(next) != "<" => {
                    let end = after.iter().position(|token| word(token) == ";").unwrap();
                    module.read_use(&[], &after[..end], is_public);
                    rest = &after[end..];
                }
                (_, "pub", _) => is_public = true,
                (
                    _,
                    "struct" | "enum" | "trait" | "type" | "fn" | "const" | "static",
                    [name, ..],
                ) => {
                    module.items.extend(is_top.then(|| word(name)));
                }
                (TokenTree::Group(group), ..) => self.read_code(sources, at, group.stream(), false),
                (TokenTree::Ident(_), first, _) => {
                    let mut path = vec![first.to_owned()];
                    while let [one, two, name @ TokenTree::Ident(_), more @ ..] = rest
                        && [word(one), word(two)] == [":", ":"]
                    {
                        path.push(word(name));
                        rest = more;
                    }
                    module.mentions.push(path);
                }
                _ => {}
            }
            is_public &= !ends_item(token);
        }
    }

    /// What `path` names in the module `at`, if that is within the crate.
    fn resolve(&self, at: &[String], path: &[String], depth: usize) -> Option<Found> {
        let mut found = Found { module: at.to_vec(), is_item: false };
        for name in path {
            match name.as_str() {
                _ if found.is_item => break,
                "crate" => found.module.clear(),
                "super" => drop(found.module.pop()),
                "self" => {}
                _ => found = self.look_up(&found.module, name, depth + 1)?,
            }
        }
        Some(found)
    }

    fn look_up(&self, at: &[String], name: &str, depth: usize) -> Option<Found> {
        // Globs, and a `use` of another crate's name, can lead back to where they started.
        const DEEPEST: usize = 12;

        let (module, child) = (&self.0[at], [at, &[name.to_owned()]].concat());
        let is_module = self.0.contains_key(&child);
        let by_glob =
            |glob: &Segments| self.resolve(at, &[&glob[..], &[name.to_owned()]].concat(), depth);
        match module.names.get(name) {
            _ if depth > DEEPEST => None,
            // A function may have the name of the module that it comes from.
            Some(path) if !is_module || path[0] != name => self.resolve(at, path, depth),
            _ if is_module => Some(Found { module: child, is_item: false }),
            _ if module.items.contains(name) => Some(Found { module: at.to_vec(), is_item: true }),
            _ => module.globs.iter().filter(|glob| glob[0] != name).find_map(by_glob),
        }
    }
}

impl Module {
    /// Reads a tree such as `a::{b, c::*, d as e}`.
    fn read_use(&mut self, prefix: &[String], tree: &[TokenTree], is_public: bool) {
        let (mut path, mut alias) = (prefix.to_vec(), None);
        for (place, token) in tree.iter().enumerate() {
            match (token, word(token).as_str()) {
                (TokenTree::Group(group), _) => {
                    let tokens: Vec<TokenTree> = group.stream().into_iter().collect();
                    let trees = tokens.split(|token| word(token) == ",");
                    for tree in trees.filter(|tree| !tree.is_empty()) {
                        self.read_use(&path, tree, is_public);
                    }
                    return;
                }
                (_, "*") => return self.globs.push(path),
                (_, "as") => {
                    alias = Some(word(&tree[place + 1]));
                    break;
                }
                (_, ":" | "self") => {}
                (_, name) => path.push(name.to_owned()),
            }
        }
        self.mentions.extend((!is_public).then(|| path.clone()));
        self.names.insert(alias.unwrap_or_else(|| path[path.len() - 1].clone()), path);
    }
}

/// The text of a name or a sign.
fn word(token: &TokenTree) -> String {
    match token {
        TokenTree::Ident(_) | TokenTree::Punct(_) => token.to_string(),
        TokenTree::Group(_) | TokenTree::Literal(_) => String::new(),
    }
}

fn ends_item(token: &TokenTree) -> bool {
    word(token) == ";"
        || matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

fn is_for_tests(attribute: TokenStream) -> bool {
    let text = attribute.to_string().replace(' ', "");
    ["cfg(test", "cfg(all(test", "cfg(all(doctest"].iter().any(|start| text.starts_with(start))
}
