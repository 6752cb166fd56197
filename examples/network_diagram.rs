//! A diagram of a graph that is no game: the two quickest ways between two servers.
//!
//! `cargo run --example network_diagram | dot -Tsvg > network.svg`

use ladderwalk::Search;
use ladderwalk::dot::{Attrs, Dot};
use ladderwalk::petgraph::graphmap::DiGraphMap;

fn main() -> Result<(), ladderwalk::Error> {
    let links = DiGraphMap::<_, u32>::from_edges([
        ("west/app", "west/edge", 1),
        ("west/app", "west/spare", 2),
        ("west/edge", "core/north", 12),
        ("west/edge", "core/south", 15),
        ("west/spare", "core/south", 19),
        ("core/north", "core/south", 9),
        ("core/north", "east/edge", 14),
        ("core/south", "east/edge", 13),
        ("east/edge", "east/store", 1),
        ("east/edge", "east/cache", 1),
    ]);
    let font = Attrs::new().set("fontname", "Helvetica");
    let mut dot = Dot::new(&links)
        .graph(font.clone().set("rankdir", "LR"))
        .node_defaults(font.clone().set("shape", "box").set("style", "rounded"))
        .edge_defaults(font.set("color", "gray60"))
        .nodes(|name| Attrs::new().label(&name[5..]))
        .edges(|(_, _, delay)| Attrs::new().label(format!("  {delay} ms  ")))
        .clusters(|name| Some(&name[..4]))
        .cluster_attrs(|_| Attrs::new().set("bgcolor", "#FBF8F0").set("color", "#E9E2CF"));
    for path in Search::weighted(&links, |e| *e.2).ranked("west/app", "east/store").take(2) {
        dot = dot.highlight(&path?);
    }
    print!("{dot}");
    Ok(())
}
