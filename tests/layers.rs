//! The folders of `src/search` form layers, as docs/architecture.md says.

use std::path::Path;

/// Each may use only those before it.
const LAYERS: [&str; 8] =
    ["collections", "cost", "graph", "engine", "algo", "snapshot", "space", "hierarchy"];
/// The public types, which can be imported without their folder's name.
const HOMES: [(&str, &str); 9] = [
    ("Cost", "cost"),
    ("Network", "graph"),
    ("Searchable", "graph"),
    ("Workspace", "engine"),
    ("Search", "algo"),
    ("Ties", "algo"),
    ("Snapshot", "snapshot"),
    ("Space", "space"),
    ("Hierarchy", "hierarchy"),
];

/// Every word in the `use crate::` lines of the files below a folder.
fn imported_words(path: &Path) -> Vec<String> {
    if path.is_dir() {
        return path
            .read_dir()
            .unwrap()
            .flat_map(|entry| imported_words(&entry.unwrap().path()))
            .collect();
    }
    let text = std::fs::read_to_string(path).unwrap();
    let imports = text.split("\nuse crate::").skip(1).filter_map(|rest| rest.split(';').next());
    imports
        .flat_map(|import| import.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .map(String::from)
        .collect()
}

#[test]
fn no_folder_of_search_needs_a_later_one() {
    for (level, folder) in LAYERS.iter().enumerate() {
        let words =
            imported_words(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/search").join(folder));
        for word in words {
            let home = HOMES.iter().find(|home| home.0 == word).map_or(&word[..], |home| home.1);
            assert!(!LAYERS[level + 1..].contains(&home), "{folder} uses {word}");
        }
    }
}
