//! The folders of `src` form layers and its files no circle, as docs/architecture.md says.

use std::collections::BTreeMap;
use std::path::Path;

use ladderwalk::petgraph::algo::kosaraju_scc;
use ladderwalk::petgraph::graphmap::DiGraphMap;

/// Each may import only from itself and those before it.
const LAYERS: [&str; 11] = [
    "collections",
    "engine",
    "search",
    "space",
    "hierarchy",
    "dot",
    "graph_file",
    "grid",
    "game",
    "board",
    "formats",
];

/// A module or an item, as the names on the way to it from the root of the crate.
type Name = Vec<String>;

#[derive(Default)]
struct Module {
    imports: Vec<Name>,
    reexports: Vec<Name>,
}

/// The paths of a `use` tree such as `a::{b, c::{d, e}}`.
fn leaves(tree: &str) -> Vec<Name> {
    let (mut found, mut path, mut forks) = (Vec::new(), Name::new(), vec![0]);
    for piece in format!("{tree},").split_inclusive(['{', '}', ',']) {
        let (words, mark) = piece.split_at(piece.len() - 1);
        let words = words.split("::").filter_map(|word| word.split_whitespace().next());
        path.extend(words.map(String::from));
        if mark == "{" {
            forks.push(path.len());
            continue;
        }
        if !piece[..piece.len() - 1].trim().is_empty() {
            found.push(path.clone());
        }
        if mark == "}" {
            forks.pop();
        }
        path.truncate(*forks.last().unwrap());
    }
    found
}

/// Reads the module at `path`, and all below it.
fn read(path: &Path, name: Name, modules: &mut BTreeMap<Name, Module>) {
    if path.is_dir() {
        for entry in path.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            match entry.file_stem().unwrap().to_str().unwrap() {
                "bin" => {}
                "mod" | "lib" => read(&entry, name.clone(), modules),
                stem => read(&entry, [&name[..], &[stem.into()]].concat(), modules),
            }
        }
        return;
    }
    let (text, mut module) = (std::fs::read_to_string(path).unwrap(), Module::default());
    for (at, _) in text.match_indices("use ") {
        let list = match text[..at].rsplit('\n').next().unwrap() {
            "" => &mut module.imports,
            "pub " | "pub(crate) " | "pub(super) " => &mut module.reexports,
            _ => continue,
        };
        for leaf in leaves(text[at + 4..].split(';').next().unwrap()) {
            let mut whole = name.clone();
            for word in leaf {
                match &word[..] {
                    "crate" => whole.clear(),
                    "super" => _ = whole.pop(),
                    "self" => {}
                    _ => whole.push(word),
                }
            }
            list.push(whole);
        }
    }
    modules.insert(name, module);
}

/// The module that defines an item, past any re-exports. An item of another crate stays where it is named.
fn home<'m>(item: &[String], modules: &'m BTreeMap<Name, Module>) -> &'m Name {
    let mut prefixes = (0..=item.len()).rev();
    let (name, module) =
        prefixes.find_map(|length| modules.get_key_value(&item[..length])).unwrap();
    let is_it = |reexport: &&Name| reexport.last() == item.get(name.len()) && *reexport != item;
    module.reexports.iter().find(is_it).map_or(name, |reexport| home(reexport, modules))
}

/// Each pair of a module and another from which it imports.
fn imports() -> Vec<(String, String)> {
    let mut modules = BTreeMap::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Name::new(), &mut modules);
    let mut pairs = Vec::new();
    for (name, module) in &modules {
        let homes = module.imports.iter().map(|item| home(item, &modules));
        pairs.extend(
            homes.filter(|&home| home != name).map(|home| (name.join("/"), home.join("/"))),
        );
    }
    assert!(pairs.contains(&("search/query".into(), "engine/error".into())));
    pairs
}

#[test]
fn no_folder_imports_from_a_later_one() {
    let level =
        |name: &str| LAYERS.iter().position(|&folder| name.split('/').next() == Some(folder));
    for (user, used) in imports() {
        assert!(level(&used) <= level(&user), "{user} imports from {used}");
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let pairs = imports();
    let graph = DiGraphMap::<_, ()>::from_edges(pairs.iter().map(|(user, used)| (user, used)));
    let mut circles = kosaraju_scc(&graph);
    circles.retain(|files| files.len() > 1);
    assert!(circles.is_empty(), "{circles:?}");
}
