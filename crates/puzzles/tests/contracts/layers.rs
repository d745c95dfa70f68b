//! Imports run one way: down the layers, and never back and forth between two files.

use std::path::Path;

use crate::imports::{Sources, imports};

/// A module imports only from the rows below its own. The command line is a crate of its own, and
/// so stands above them all.
const LAYERS: &[&[&str]] = &[
    &["lib"],
    &["read", "draw"],
    &["json"],
    &["tour", "queens", "regions", "pieces"],
    &["deduce"],
    &["placement"],
    &["engine"],
    &["geometry", "tally"],
    &["simd"],
    &["control", "step", "random", "notation", "number"],
    &["error"],
    &["backend", "level"],
];

fn sources(root: &str) -> Sources {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(root);
    let (mut sources, mut paths) = (Sources::new(), vec![root.clone()]);
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
            sources.insert(name, std::fs::read_to_string(path).unwrap());
        }
    }
    sources
}

fn imports_against_the_layers(sources: &Sources) -> Vec<String> {
    let place = |file: &str| {
        let module = file.split(['/', '.']).next().unwrap();
        let row = LAYERS.iter().position(|row| row.contains(&module));
        (module.to_owned(), row.unwrap_or_else(|| panic!("give `{module}` a row in LAYERS")))
    };
    let breaks_the_rule = |(from, to): &(String, String)| {
        let ((from, from_row), (to, to_row)) = (place(from), place(to));
        from != to && to_row <= from_row
    };
    let wrong = imports(sources).into_iter().filter(breaks_the_rule);
    wrong.map(|(from, to)| format!("{from} -> {to}")).collect()
}

fn mutual_imports(sources: &Sources) -> Vec<String> {
    let pairs = imports(sources);
    let mutual = pairs.iter().filter(|(a, b)| a < b && pairs.contains(&(b.clone(), a.clone())));
    mutual.map(|(a, b)| format!("{a} <-> {b}")).collect()
}

#[test]
fn a_module_imports_only_from_the_layers_below_its_own() {
    let wrong = imports_against_the_layers(&sources("src"));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn no_two_files_import_each_other() {
    let wrong = ["src", "src/bin/puzzles"].map(|root| mutual_imports(&sources(root))).concat();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// A small crate that keeps the rules, with some code added to the end of one file.
fn example_with(file: &str, code: &str) -> Sources {
    let files = [
        ("lib.rs", "mod geometry; mod queens; mod regions; pub use queens::*;"),
        ("geometry/mod.rs", "mod lines; pub(crate) use lines::Line;"),
        ("geometry/lines.rs", "pub(crate) struct Line;"),
        ("queens/mod.rs", "mod list; mod puzzle; pub use list::List; pub use puzzle::Queens;"),
        ("queens/list.rs", "pub struct List(super::Queens);"),
        ("queens/puzzle.rs", "use crate::geometry::Line; pub struct Queens(Line);"),
        ("regions/mod.rs", "mod search;"),
        ("regions/search.rs", "use crate::geometry::Line;"),
    ];
    let mut sources = Sources::from(files.map(|(name, text)| (name.to_owned(), text.to_owned())));
    sources.get_mut(file).unwrap().push_str(code);
    sources
}

#[test]
fn an_import_from_above_or_beside_is_noticed_however_it_is_written() {
    for code in [
        "use crate::queens::Queens;",
        "use crate::{error::Stop as Halt, queens::{self as game, Queens as Puzzle}};",
        "fn make() { let _ = super::super::Queens::new(8); }",
        "use crate::queens; fn take(_: &[queens::Queens]) {}",
        "mod inner { use crate::queens::*; fn take(_: Queens) {} }",
    ] {
        for file in ["geometry/lines.rs", "regions/search.rs"] {
            let wrong = imports_against_the_layers(&example_with(file, code));
            assert_eq!(wrong, [format!("{file} -> queens/puzzle.rs")], "{code}");
        }
    }
}

#[test]
fn two_files_that_import_each_other_are_noticed_through_re_exports() {
    for code in ["use super::List;", "fn list(_: crate::List) {}"] {
        let wrong = mutual_imports(&example_with("queens/puzzle.rs", code));
        assert_eq!(wrong, ["queens/list.rs <-> queens/puzzle.rs"], "{code}");
    }
    let harmless = "/// use crate::List;\n#[cfg(test)] mod more { use crate::List; }";
    assert!(mutual_imports(&example_with("queens/puzzle.rs", harmless)).is_empty());
}
