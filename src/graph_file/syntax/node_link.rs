//! Node-link JSON, as networkx writes it and d3 reads it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::lines::Lines;
use crate::graph_file::attributes::List;
use crate::graph_file::draft::Draft;
use crate::graph_file::error::{Problem, Result, quoted};

/// Its values stay as they are written, so that numbers keep their digits and each has a place in the text.
type Object<'t> = BTreeMap<String, &'t RawValue>;

pub(super) fn parse(text: &str, draft: &mut Draft) -> Result {
    let whole: Object = serde_json::from_str(text).map_err(|error| {
        draft.line = error.line() as u32;
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let place = line.get(error.column().saturating_sub(1)..).unwrap_or(line);
        Problem::Syntax(format!("not node-link JSON: {cause}, at {}", quoted(place)))
    })?;
    let mut lines = Lines::new(text);
    let mut go_to = |value: &RawValue, draft: &mut Draft| {
        draft.line = lines.at(value.get().as_ptr().addr() - text.as_ptr().addr());
    };
    let edges = match (whole.get("edges"), whole.get("links")) {
        (Some(edges), None) | (None, Some(edges)) => edges,
        _ => {
            return Err(Problem::Syntax(
                "node-link JSON must have a list named either `edges` or `links`".into(),
            ));
        }
    };
    let is_directed = whole.get("directed").map_or(Ok(false), |value| {
        go_to(value, draft);
        read(value, "true or false")
    })?;

    if let Some(nodes) = whole.get("nodes") {
        go_to(nodes, draft);
        for (index, node) in
            read::<Vec<&RawValue>>(nodes, "a list of nodes")?.into_iter().enumerate()
        {
            go_to(node, draft);
            let mut node: Object = read(node, "a node, as an object")?;
            // Without ids, links name nodes by their places in the list.
            let id =
                node.remove("id").and_then(as_text).unwrap_or_else(|| index.to_string().into());
            if draft.node(&id, List::default())? as usize != index {
                return Err(Problem::Syntax(format!("two nodes have the id {}", quoted(&id))));
            }
            for (key, value) in node.iter().filter_map(|(key, value)| Some((key, as_text(value)?)))
            {
                draft.set_on_node(index as u32, key, &value)?;
            }
        }
    }
    go_to(edges, draft);
    for written in read::<Vec<&RawValue>>(edges, "a list of edges")? {
        go_to(written, draft);
        let mut edge: Object = read(written, "an edge, as an object")?;
        let mut end = |key| {
            let id = edge.remove(key).and_then(as_text);
            let id = id.ok_or_else(|| {
                Problem::expected("an edge with a `source` and a `target`", Some(written.get()))
            })?;
            if whole.contains_key("nodes") && draft.ids.find(&id).is_none() {
                return Err(Problem::Syntax(format!(
                    "the {key} {} is not among the `nodes`",
                    quoted(&id)
                )));
            }
            draft.node(&id, List::default())
        };
        let (ends, mut attributes) = ([end("source")?, end("target")?], List::default());
        for (key, value) in edge.iter().filter_map(|(key, value)| Some((key, as_text(value)?))) {
            draft.edge_attributes.set_named(&mut attributes, key, &value)?;
        }
        draft.add_edge(ends, is_directed, attributes);
    }
    Ok(())
}

fn read<'t, T: Deserialize<'t>>(value: &'t RawValue, what: &str) -> Result<T> {
    serde_json::from_str(value.get()).map_err(|_| Problem::expected(what, Some(value.get())))
}

/// A string without its quotes, a list on one line, a number as it is written, and nothing for null.
fn as_text(value: &RawValue) -> Option<Cow<'_, str>> {
    let written = value.get();
    let rewritten = match written.as_bytes()[0] {
        b'n' => return None,
        b'"' => serde_json::from_str::<String>(written).ok(),
        b'[' => {
            serde_json::from_str::<serde_json::Value>(written).ok().map(|list| list.to_string())
        }
        _ => None,
    };
    Some(rewritten.map_or(written.into(), Cow::Owned))
}
