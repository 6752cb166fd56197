//! The DOT exporter: highlights on every graph type, and text that stays text.

mod common;

use common::graphviz::edge_lines;
use common::{Random, check, graphviz};
use ladderwalk::Search;
use ladderwalk::dot::{Attrs, Dot};
use ladderwalk::petgraph::graph::{DiGraph, node_index as n};
use ladderwalk::petgraph::graphmap::UnGraphMap;

#[test]
fn a_route_shows_its_start_its_stops_its_direction_and_its_name() {
    let map = UnGraphMap::<_, u32>::from_edges([("a", "b", 1), ("b", "c", 2), ("c", "d", 3)]);
    let leg = |from, to| Search::hops(&map).path(from, to).unwrap().unwrap();
    let dot = Dot::labelled(&map)
        .highlight_as("<out>", &leg("d", "a"))
        .highlight(&leg("a", "b"))
        .to_string();
    let has = |subject: &str, parts: &[&str]| {
        let line = dot.lines().find(|line| line.starts_with(&format!("  {subject} ["))).unwrap();
        assert!(parts.iter().all(|part| line.contains(part)), "{line}");
    };
    has("3", &["\"d\"", "\"start\"", "#F9EC7A"]);
    has("0", &["stop 1"]);
    has("1", &["\"end\"", "peripheries"]);
    has("2 -- 3", &["\"3\"", r#""dir"="back""#]);
    has("0 -- 1", &[r#""dir"="both""#, "#0072B2:#D55E00"]);
    has("graph", &["&lt;out&gt;", "#D55E00"]);
}

#[test]
fn paths_trees_and_ties_are_highlighted_on_weights_that_cannot_be_shown() {
    #[derive(Default)]
    struct Opaque;
    let graph = DiGraph::<Opaque, Opaque>::from_edges([
        (0, 1),
        (1, 2),
        (1, 3),
        (2, 4),
        (3, 4),
        (4, 5),
        (6, 0),
    ]);
    let mut search = Search::hops(&graph);
    let ties = search.ties(n(0), n(4)).unwrap().unwrap();
    let cut = || Dot::new(&graph).only_highlighted();
    assert_eq!(edge_lines(&cut().highlight(&ties).to_string()).len(), 5);
    assert_eq!(edge_lines(&cut().highlight(&search.tree(n(1)).unwrap()).to_string()).len(), 4);
    let both = ties.paths().fold(cut(), |dot, path| dot.highlight(&path)).to_string();
    assert!(edge_lines(&both)[0].contains("#D55E00:invis:#0072B2") && !both.contains("  5"));
}

fn labelled(attrs: Attrs) -> String {
    let mut graph = DiGraph::<(), ()>::new();
    graph.add_node(());
    Dot::new(&graph)
        .node_defaults(Attrs::new().set("shape", "box"))
        .nodes(|_| attrs.clone())
        .to_string()
}

/// Text, and how it must be written.
const ESCAPES: [(&str, &str); 9] = [
    (r"\N \G C:\new", r"\\N \\G C:\\new"),
    ("ends in \\", r"ends in \\"),
    ("a\0b", "a\u{fffd}b"),
    ("&lt; &#65;", "&amp;lt; &amp;#65;"),
    ("\u{1}\u{7}\u{ffff}", "\u{fffd}\u{fffd}\u{fffd}"),
    (r#""]; 1 -> 2; //"#, r#"\"]; 1 -> 2; //"#),
    ("node", "node"),
    ("1e-7", "1e-7"),
    ("sq:1", "sq:1"),
];

#[test]
fn keys_and_values_are_quoted_and_escaped() {
    for (text, written) in ESCAPES {
        assert_eq!(
            Attrs::new().set(text, text).to_string(),
            format!(r#"["{written}"="{written}"]"#)
        );
    }
    assert_eq!(Attrs::new().set_raw("label", "\\N\\l\"\\").to_string(), r#"["label"="\N\l\"\\"]"#);
    let long = Attrs::new().label("\\".repeat(20_000)).to_string();
    assert!(
        long.split(" + ").all(|piece| piece.len() < 16_000 && piece.matches('\\').count() % 2 == 0)
    );
}

#[test]
fn a_position_that_is_not_a_number_is_left_out() {
    let graph = DiGraph::<(), ()>::from_edges([(0, 1)]);
    let dot = Dot::new(&graph).positions(|node| ([1.5, f64::NAN][node.index()], 2.0)).to_string();
    assert!(
        dot.contains("neato") && dot.contains(r#"0 ["pos"="1.5,2!"];"#) && dot.contains("  1;")
    );
}

fn comes_back(text: &str) {
    let shown =
        |c: char| if c.is_control() && c != '\n' || c == '\u{ffff}' { '\u{fffd}' } else { c };
    let text = format!("<{text}");
    let expected: String = text.chars().map(shown).collect();
    let expected: Vec<_> = expected.split('\n').filter(|line| !line.is_empty()).collect();
    assert_eq!(graphviz::texts(&labelled(Attrs::new().label(&text))), expected);
    assert_eq!(
        graphviz::texts(&labelled(Attrs::new().set_html("label", Attrs::escape_html(&text)))),
        expected
    );
}

#[test]
#[ignore = "needs Graphviz"]
fn any_text_comes_back_from_graphviz() {
    fn property(mut random: Random) {
        let pieces = [
            "\\", "\\N", "\\n", "\\l", "\"", "'", "&", "&amp;", "&#65;", "&#x;", "<b>", ">", "]]>",
            "--", "%s", "{|}", "+", " ", "\n", "\0", "\u{7f}", "\u{85}", "é", "日", "😀", "a", ";",
            "#", "/*",
        ];
        comes_back(&(0..random.below(12)).map(|_| random.pick(&pieces)).collect::<String>());
    }
    ESCAPES.iter().for_each(|row| comes_back(row.0));
    for piece in ["x", "\\", "é&", "\""] {
        comes_back(&vec![piece.repeat(90); 200].join("\n"));
    }
    comes_back(&"i".repeat(17_000));
    check(150, property as fn(Random));
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_draws_clusters_positions_and_odd_keys() {
    let graph = UnGraphMap::<_, ()>::from_edges([("node", "1e-7"), ("1e-7", "sq:1")]);
    let dot = || {
        Dot::new(&graph)
            .nodes(|key| Attrs::new().label(key).set(key, key).set("tooltip", "\\N &lt; \u{1}"))
    };
    let clustered = dot().clusters(|key| (key != "node").then_some("a \"b\" \\G")).to_string();
    assert_eq!(graphviz::texts(&clustered).concat().len(), "a \"b\" \\Gnode1e-7sq:1".len());
    assert_eq!(graphviz::size(&clustered), (3, 2));
    let pinned = dot().positions(|key| {
        (if key == "node" { f64::NAN } else { 1.0 }, f64::from(key.as_bytes()[0] % 4))
    });
    assert_eq!(graphviz::texts(&pinned.to_string()), ["node", "1e-7", "sq:1"]);
}

/// The value of an attribute in Graphviz's SVG, wherever it first stands.
fn in_svg(dot: &str, attribute: &str) -> String {
    let svg = graphviz::svg(dot);
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(&svg, options).unwrap();
    let mut all = document.descendants().flat_map(|node| node.attributes());
    all.find(|found| found.name() == attribute).unwrap().value().to_owned()
}

#[test]
#[ignore = "needs Graphviz"]
fn text_comes_back_from_graphviz_in_tooltips_links_and_records() {
    let graph = DiGraph::<(), ()>::from_edges([(0, 1)]);
    for text in [r"C:\Temp\Notes", r"\N\l\\n", "a > b", "R&D &lt; \"x\"", "{a|<b>}", "ends in \\"] {
        let tip = Attrs::new().set("tooltip", text);
        assert_eq!(in_svg(&labelled(tip.clone()), "title"), text);
        assert_eq!(in_svg(&Dot::new(&graph).edge_defaults(tip).to_string(), "title"), text);
        assert_eq!(graphviz::texts(&labelled(Attrs::new().label("").set("xlabel", text))), [text]);
        let fields = graphviz::texts(&labelled(Attrs::new().record([text, "", "z"])));
        let fields: Vec<_> =
            fields.iter().map(|field| field.trim()).filter(|field| !field.is_empty()).collect();
        assert_eq!(fields, [text, "z"]);
    }
    let link = r"page?a=\N&b=2";
    assert_eq!(in_svg(&labelled(Attrs::new().set("URL", link)), "href"), link);
    assert!(graphviz::svg(&labelled(Attrs::new().set("comment", r"C:\Temp"))).contains(r"C:\Temp"));
    for nothing in ["", "\n"] {
        let bold = format!("<B>{}</B>", Attrs::escape_html(nothing));
        assert_eq!(
            graphviz::texts(&labelled(Attrs::new().set_html("label", bold))).concat().trim(),
            ""
        );
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_loads_an_image_whatever_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(r"R&D\new.svg");
    std::fs::write(&file, graphviz::svg(&labelled(Attrs::new()))).unwrap();
    assert!(graphviz::svg(&labelled(Attrs::new().set("image", file.display()))).contains("<image"));
}

#[test]
fn a_cut_keeps_what_is_near_and_counts_what_it_severs() {
    fn property(edges: Vec<(u8, u8)>, seed: u8, hops: u8) {
        let edges: Vec<_> = edges
            .iter()
            .map(|(a, b)| (u32::from(a % 24), u32::from(b % 24)))
            .chain([(23, 23)])
            .collect();
        let (graph, seed, hops) =
            (DiGraph::<(), ()>::from_edges(&edges), u32::from(seed % 24), hops % 4);
        let mut near = std::collections::BTreeSet::from([seed]);
        for _ in 0..hops {
            let touching = edges.iter().filter(|(a, b)| near.contains(a) || near.contains(b));
            near.extend(Vec::from_iter(touching.flat_map(|&(a, b)| [a, b])));
        }
        let dot = Dot::new(&graph)
            .highlight(&([seed.into()], []))
            .around_highlighted(hops.into())
            .to_string();
        let inside = edges.iter().filter(|(a, b)| near.contains(a) && near.contains(b));
        let drawn = edge_lines(&dot).into_iter().filter(|line| !line.contains("cut_"));
        assert_eq!(
            Vec::from_iter(drawn),
            Vec::from_iter(inside.map(|(a, b)| format!("  {a} -> {b};")))
        );
        let told =
            dot.split('"').filter_map(|text| text.strip_suffix(" more")?.parse::<usize>().ok());
        assert_eq!(
            told.sum::<usize>(),
            edges.iter().filter(|(a, b)| near.contains(a) != near.contains(b)).count()
        );
    }
    check(300, property as fn(_, _, _));
}

#[test]
#[cfg(feature = "game")]
fn a_game_is_labelled_by_its_states_and_keeps_its_marks_when_restyled() {
    let board = ladderwalk::board::Board::builder(5).dice("2,3".parse().unwrap()).build().unwrap();
    let game = board.compile().unwrap();
    let line = |dot: &str, node: usize| {
        dot.lines().find(|line| line.starts_with(&format!("  {node} ["))).unwrap().to_owned()
    };
    let dot = game.dot().to_string();
    assert!(line(&dot, 0).contains(r#""label"="1""#) && line(&dot, 0).contains("#F9EC7A"));
    assert!(line(&dot, 3).contains("#D55E00") && line(&dot, 4).contains("peripheries"));
    let restyled = game.dot().nodes(|_| Attrs::new().label("mine")).to_string();
    assert_eq!(line(&restyled, 4), line(&dot, 4).replace(r#""5""#, r#""mine""#));
}

#[test]
#[cfg(feature = "game")]
fn parallel_moves_of_chance_are_one_edge_with_their_total() {
    use ladderwalk::game::{Game, Turn};

    let moves = |&state: &u8| (1..=6).filter(move |_| state == 0).map(|face| (face, 1 + face / 3));
    let game = Game::from_fn(0, moves, |&state| state > 0, 10).unwrap();
    let play = game.play(|_| Turn::Chance, |_| 1.0 / 6.0).unwrap();
    let best = play.win_chance().unwrap();
    let dot = game.dot().best_play(&play, &best).to_string();
    assert_eq!(dot.matches(" -> ").count(), 3);
    for label in [
        r"  1  \n  2  \n  p = 0.333  ",
        r"  3  \n  4  \n  5  \n  p = 0.5  ",
        r"  6  \n  p = 0.167  ",
    ] {
        assert!(dot.contains(&format!("\"{label}\"")), "{dot}");
    }

    // Whichever of them is highlighted, so is their edge.
    for edge in game.graph().edge_indices() {
        let red = Attrs::new().set("color", "red");
        let dot =
            game.dot().best_play(&play, &best).highlight_with(&([], [edge]), Attrs::new(), red);
        assert_eq!(dot.to_string().matches("red").count(), 1);
    }
}
