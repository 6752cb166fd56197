//! No bytes make a reader of graph files panic, and the picture of a DOT file reads back as the same graph.
#![no_main]

use ladderwalk::graph_file::{Format, GraphFile, Reader};

libfuzzer_sys::fuzz_target!(|content: &[u8]| {
    use Format::{Dimacs, Dot, GraphMl, NodeLink, Table};
    let named = [Table, GraphMl, NodeLink, Dimacs][content.len() % 4];
    let body = [b"digraph {", content, b"}"].concat();
    for (format, content) in [(None, content), (Some(named), content), (Some(Dot), &body)] {
        match format.into_iter().fold(Reader::new(), Reader::format).read("", content) {
            Ok(file) if file.node_count() <= 150 && file.edge_count() <= 300 => {
                let graph = file.graph().unwrap_or_else(|_| file.graph_by_hops());
                assert!(graph.node_indices().all(|node| file.node(graph[node]) == Ok(node)));
                let again: GraphFile = file.dot(&graph, []).parse().unwrap();
                assert_eq!(
                    (again.node_count(), again.edge_count()),
                    (file.node_count(), file.edge_count())
                );
            }
            Ok(_) => {}
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});
