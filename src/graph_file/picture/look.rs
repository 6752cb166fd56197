//! The look that a DOT file gives itself.

use petgraph::EdgeType;
use petgraph::graph::Graph;

use super::view::View;
use crate::dot::subgraph::Subgraph;
use crate::dot::{Attrs, Dot};
use crate::graph_file::attributes::{Attributes, List};
use crate::graph_file::draft::Draft;

/// The `part` holds the numbers that its nodes and edges have in the file. A storyboard has a layout of its own.
pub(super) fn own<'g, Ty: EdgeType>(
    draft: &'g Draft,
    view: &'g View,
    part: &'g Graph<u32, usize, Ty>,
    is_storyboard: bool,
) -> Dot<'g, &'g Graph<u32, usize, Ty>> {
    let root = &draft.subgraphs[0];
    let mut whole = attrs(&draft.subgraph_attributes, root.attributes, &[('G', &root.name)]);
    // The picture is in UTF-8, and merged edges would hide the paths.
    whole.remove(&["charset", "concentrate"]);
    if is_storyboard {
        whole.remove(&["layout", "rankdir", "size", "ratio", "splines"]);
    }
    let mut dot = Dot::new(part)
        .nodes(move |node| {
            let (node, id) = (part[node], draft.ids.get(part[node]));
            let own = attrs(
                &draft.node_attributes,
                draft.nodes[node as usize],
                &[('N', id), ('G', &root.name)],
            );
            Attrs::new().set_raw("label", id).merge(&own)
        })
        .edges(move |edge| {
            let (number, written) = (*edge.weight(), &draft.edges[*edge.weight()]);
            let [tail, head] = written.ends.map(|node| draft.ids.get(node));
            let name = format!("{tail}{}{head}", if Ty::is_directed() { "->" } else { "--" });
            let own = attrs(
                &draft.edge_attributes,
                written.attributes,
                &[('T', tail), ('H', head), ('E', &name), ('G', &root.name)],
            );
            let is_invisible = own.written("style").is_some_and(|style| style.contains("invis"));
            if is_invisible && view.taken.contains(&number) {
                own.set("style", "dashed")
            } else {
                own
            }
        });
    if !is_storyboard {
        // A subgraph would inherit what the whole graph is given, even what the file set only after it.
        let keys =
            draft.subgraph_attributes.all_in(root.attributes).into_iter().map(|(key, ..)| key);
        let unset =
            keys.chain(["label", "labelloc"]).fold(Attrs::new(), |unset, key| unset.set(key, ""));
        dot.subgraphs = children(draft, view, 0, &unset);
    }
    dot.graph(whole)
}

/// The subgraphs of one that hold a node which is drawn.
fn children(draft: &Draft, view: &View, parent: usize, unset: &Attrs) -> Vec<Subgraph> {
    let drawn = |&number: &usize| {
        let written = &draft.subgraphs[number];
        let members = Vec::from_iter(written.nodes.iter().filter_map(|&node| view.place_of(node)));
        let children = children(draft, view, number, unset);
        (!members.is_empty() || !children.is_empty()).then(|| {
            let attrs =
                unset.clone().merge(&attrs(&draft.subgraph_attributes, written.attributes, &[]));
            Subgraph { name: written.name.clone(), attrs, members, children }
        })
    };
    draft.subgraphs[parent].children.iter().filter_map(drawn).collect()
}

/// The picture numbers its nodes, so escapes such as `\N` are replaced by the `names` that they stand for in the file.
fn attrs(attributes: &Attributes, list: List, names: &[(char, &str)]) -> Attrs {
    attributes.all_in(list).into_iter().fold(Attrs::new(), |attrs, (key, value, is_markup)| {
        let (mut filled, mut chars) = (String::new(), value.chars());
        while let Some(c) = chars.next() {
            let escaped = if c == '\\' { chars.next() } else { None };
            match names.iter().find(|name| Some(name.0) == escaped) {
                Some((_, name)) if is_markup => filled += &Attrs::escape_html(name),
                Some((_, name)) => filled += name,
                None => filled.extend([c].into_iter().chain(escaped)),
            }
        }
        if is_markup { attrs.set_html(key, filled) } else { attrs.set_raw(key, filled) }
    })
}
