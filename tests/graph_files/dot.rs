//! DOT means what it means to Graphviz, and pictures keep it.

use ladderwalk::Search;
use ladderwalk::dot::Dot;
use ladderwalk::graph_file::{GraphFile, Reader};
use ladderwalk::petgraph::graph::{DiGraph, node_index};

use crate::common::{Random, check, graphviz};
use crate::edges;

/// Each node with its `shape`, and each edge with its `color`, sorted.
fn listing(file: &GraphFile) -> Vec<String> {
    let (graph, shapes, colours) =
        (file.graph_by_hops(), file.node_values("shape"), file.edge_values("color"));
    let nodes = graph
        .node_indices()
        .map(|node| format!("{}|{}", file.id(node), shapes[node.index()].unwrap_or_default()));
    let edges =
        graph.raw_edges().iter().zip(colours).take(file.edge_count()).map(|(edge, colour)| {
            format!(
                "{}|{}|{}",
                file.id(edge.source()),
                file.id(edge.target()),
                colour.unwrap_or_default()
            )
        });
    let mut lines = Vec::from_iter(nodes.chain(edges));
    lines.sort();
    lines
}

fn listing_by_graphviz(bytes: &[u8]) -> Vec<String> {
    let program = r#"BEG_G { if (!isAttr($G, "N", "shape")) setDflt($G, "N", "shape", ""); if (!isAttr($G, "E", "color")) setDflt($G, "E", "color", ""); }
        N { printf("%s|%s@@", $.name, $.shape); } E { printf("%s|%s|%s@@", $.tail.name, $.head.name, $.color); }"#;
    let source = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&source, bytes).unwrap();
    let output = std::process::Command::new("gvpr")
        .arg(program)
        .arg(source.path())
        .output()
        .expect("install Graphviz");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8(output.stdout)
        .unwrap_or_else(|error| error.into_bytes().into_iter().map(char::from).collect());
    let mut lines = Vec::from_iter(text.split_terminator("@@").map(String::from));
    lines.sort();
    lines
}

#[test]
#[ignore = "needs Graphviz and LADDERWALK_GRAPHS"]
fn the_samples_of_graphviz_are_read_and_drawn_whole() {
    let folder =
        std::path::PathBuf::from(std::env::var("LADDERWALK_GRAPHS").unwrap()).join("graphviz");
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let paths = Vec::from_iter(paths.filter(|path| path.extension() == Some("gv".as_ref())));
    assert_eq!(paths.len(), 63);
    for path in paths {
        let file = GraphFile::open(&path).unwrap();
        assert_eq!(listing(&file), listing_by_graphviz(&std::fs::read(&path).unwrap()), "{path:?}");
        if file.node_count() <= 150 && file.edge_count() <= 300 {
            assert_eq!(
                graphviz::size(&file.dot(&file.graph_by_hops(), [])),
                (file.node_count(), file.edge_count())
            );
        }
    }
}

fn statements(random: &mut Random, arrow: &str, depth: usize) -> String {
    let node = |random: &mut Random| {
        let ids = [
            "a",
            "\"a\"",
            "b",
            "c",
            "7",
            "007",
            "-.5",
            "é",
            "\"x y\"",
            "\"x\" + \" y\"",
            r#""q\"""#,
            r#""s\\""#,
            "\"node\"",
        ];
        format!("{}{}", random.pick(&ids), random.pick(&["", "", "", ":p", ":p:n"]))
    };
    let operand = |random: &mut Random| match random.below(if depth < 3 { 6 } else { 4 }) {
        0 => format!("{}, {}", node(random), node(random)),
        1..4 => node(random),
        _ => format!(
            "{} {{ {} }}",
            random.pick(&["", "subgraph", "subgraph s", "SubGraph t"]),
            statements(random, arrow, depth + 1)
        ),
    };
    let statement = |random: &mut Random| {
        let settings = format!(
            "[color=c{}{}shape=s{}]",
            random.below(9),
            random.pick(&[" ", ",", ";", "]["]),
            random.below(9)
        );
        let text = match random.below(5) {
            0 => format!("{} {settings}", random.pick(&["node", "edge", "Edge", "graph"])),
            _ => {
                let chain =
                    Vec::from_iter((0..random.between(1, 3)).map(|_| operand(random))).join(arrow);
                format!("{chain} {}", random.pick(&["", "", &settings]))
            }
        };
        text + random.pick(&[";", "\n", " /* a -> z */ ", " // z\n", "\n# z\n"])
    };
    (0..random.below(6 - depth)).map(|_| statement(random)).collect()
}

#[test]
#[ignore = "needs Graphviz"]
fn random_dot_means_what_it_means_to_graphviz() {
    fn holds(mut random: Random) {
        let (kind, arrow) =
            random.pick(&[("digraph", " -> "), ("graph", " -- "), ("strict digraph", " -> ")]);
        let text = format!("{kind} {{ {} }}", statements(&mut random, arrow, 0));
        assert_eq!(listing(&text.parse().unwrap()), listing_by_graphviz(text.as_bytes()), "{text}");
    }
    check(300, holds as fn(_));
}

#[test]
fn a_key_names_an_edge() {
    let file = "digraph { a -> b [key=1, len=5]; a -> b [key=2, len=6]; a -> b [key=1, len=7] }"
        .parse()
        .unwrap();
    assert_eq!(edges(&file), ["a>b 7", "a>b 6"]);
}

#[test]
fn what_dot_writes_reads_back() {
    let mut graph = DiGraph::new();
    let names = [r"C:\new", "a \"b\" & <c>", "Zürich; }", r"\N"];
    let nodes = names.map(|name| graph.add_node(name));
    graph.extend_with_edges([(nodes[0], nodes[1], 2.5), (nodes[1], nodes[3], -4.0)]);
    let file: GraphFile =
        Dot::labelled(&graph).clusters(|node| Some(node.index() / 2)).to_string().parse().unwrap();
    let read = file.graph_by("label").unwrap();
    assert_eq!(Vec::from_iter(read.node_weights().copied()), names);
    assert!(read.edge_weights().eq(graph.edge_weights()));
}

fn picture(text: &str, from: &str, to: &str) -> String {
    let file = Reader::new().read("", text.as_bytes()).unwrap();
    let graph = file.graph().unwrap();
    let path = Search::weighted(&graph, |e| *e.weight())
        .path(file.node(from).unwrap(), file.node(to).unwrap());
    file.dot(&graph, &path.unwrap())
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_shows_names_as_text_and_clusters_as_they_were() {
    let table = picture("from,to,cost\n\"<b>\\N\"\"\",a&amp;b,3", "<b>\\N\"", "a&amp;b");
    assert!(
        ["<b>\\N\"", "a&amp;b"]
            .iter()
            .all(|name| graphviz::texts(&table).iter().any(|text| text == name))
    );
    let own = picture(
        r#"digraph { subgraph cluster_a { label=outer; subgraph cluster_b { label=inner; x } } subgraph cluster_c { y } label=whole; x -> y [label="\E"] }"#,
        "x",
        "y",
    );
    let mut texts = graphviz::texts(&own);
    texts.sort();
    assert_eq!(texts, ["end", "inner", "outer", "start", "whole", "x", "x->y", "y"]);
}

#[test]
fn a_large_graph_is_cut_down_to_the_path_and_some_neighbours() {
    let star = |leaves: usize| {
        String::from_iter((0..leaves).map(|leaf| format!("hub leaf{leaf}\nleaf{leaf} hub\n")))
    };
    let drawn =
        |text: &str| picture(text, "leaf1", "leaf2").parse::<GraphFile>().unwrap().node_count();
    assert_eq!(drawn(&star(149)), 150);
    assert!((4..=21).contains(&drawn(&star(150))));
    let chain = String::from_iter((0..500).map(|node| format!("{node} {}\n", node + 1)));
    assert_eq!(picture(&chain, "0", "99").parse::<GraphFile>().unwrap().node_count(), 100);
}

#[test]
fn a_path_of_another_graph_is_left_out() {
    let (file, other): (GraphFile, _) =
        ("a b".parse().unwrap(), DiGraph::<(), f64>::from_edges([(1, 0, 1.0)]));
    let path =
        Search::weighted(&other, |e| *e.weight()).path(node_index(1), node_index(0)).unwrap();
    assert_eq!(file.dot(&file.graph_by_hops(), &path), file.dot(&file.graph_by_hops(), []));
}
