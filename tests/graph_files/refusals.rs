//! Bad input gets its line and its cause.

use ladderwalk::graph_file::{GraphFile, Problem, ReadError};

fn refusal(text: &str) -> ReadError {
    text.parse::<GraphFile>().and_then(|file| file.graph().map(drop)).expect_err(text)
}

#[test]
fn each_fault_has_its_line_and_cause() {
    let graphml = |inside: &str| format!("<graphml><graph>\n{inside}</graph></graphml>");
    let entities = r#"<!DOCTYPE g [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>"#;
    for (text, line, words) in [
        ("from,to\na,b\n\"c,d\n\"e\",f", 3, "quote"),
        ("from,to\na,b\nc", 3, "both ends"),
        ("from,to,cost\na,b,1,5", 2, "no more cells"),
        ("from;to;cost\na;b;1\nb;c;1,234", 3, "decimals or thousands"),
        ("from;to;cost\na;b;1.5\nb;c;2,5", 3, "marks its decimals"),
        ("from,to,cost\na,b,33 km", 2, "not a finite number"),
        ("from,to,cost\na,b,9007199254740993", 2, "exact"),
        ("from,to,source,target\na,b,c,d", 1, "which two"),
        ("caller,callee\n1,2\n2,3", 1, "callee"),
        ("a b 1\nb c", 2, "missing"),
        ("digraph {\na -- b }", 2, "`->`"),
        ("digraph {\n\"a -> b\n}", 2, "never closed"),
        ("digraph {\n/* a\n}", 2, "never closed"),
        ("digraph { a }\ndigraph { b }", 2, "second graph"),
        ("digraph { a -> b [len=1]\nb -> c }", 2, "missing"),
        (&graphml("<edge source='a'/>"), 2, "target"),
        (&graphml("<hyperedge/>"), 2, "hyperedge"),
        (&graphml("<node id='a'><data key='k'/></node>"), 2, "<key>"),
        (&format!("{entities}{}", graphml("<node id='&b;'/>")), 2, "entity"),
        ("<graphml><graph>\n<node id='a'/>", 2, "end of the file"),
        (
            "{\"nodes\": [{\"id\": \"a\"}],\n\"links\": [{\"source\": 0, \"target\": 0}]}",
            2,
            "not among",
        ),
        ("{\"nodes\": [{\"id\": 1},\n{\"id\": \"1\"}], \"links\": []}", 2, "two nodes"),
        ("p sp 2 1\na 1 3 5", 2, "1 to 2"),
    ] {
        let error = refusal(text);
        assert!(error.line() == Some(line) && error.to_string().contains(words), "{text}: {error}");
    }
    assert_eq!(refusal("graph [\n node [ id 0 ]\n]").problem(), &Problem::OtherFormat("GML"));
    assert_eq!([refusal(" \n").problem(), refusal("# a\n").problem()], [&Problem::Empty; 2]);
    assert_eq!(refusal("PK\0\0").problem(), &Problem::NotText);
}

#[test]
fn a_whole_number_that_a_float_holds_is_kept() {
    let file: GraphFile = "a b 9007199254740992\nb c 1e300".parse().unwrap();
    assert_eq!(
        Vec::from_iter(file.graph().unwrap().edge_weights().copied()),
        [2_f64.powi(53), 1e300]
    );
}

#[test]
fn a_small_file_cannot_ask_for_a_huge_graph() {
    let side = Vec::from_iter((0..4000).map(|node| node.to_string())).join(" ");
    for text in [
        &format!("digraph {{ {{{side}}} -> {{{side}}} }}"),
        "p sp 4000000000 1",
        "p sp 2 4000000000",
    ] {
        assert_eq!(refusal(text).problem(), &Problem::TooMany);
    }
}

#[test]
fn nesting_is_allowed_up_to_its_limit() {
    let nested =
        |depth: usize| format!("digraph {{ {}a{} -> b }}", "{".repeat(depth), "}".repeat(depth));
    let file: GraphFile = nested(100).parse().unwrap();
    assert_eq!(file.dot(&file.graph().unwrap(), []).matches("subgraph").count(), 100);
    for text in [nested(101), format!("<graphml>{}", "<a>".repeat(100))] {
        assert_eq!(refusal(&text).problem(), &Problem::TooDeep);
    }
}
