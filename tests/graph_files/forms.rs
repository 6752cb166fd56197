//! One small graph, written in many ways.

use ladderwalk::graph_file::{GraphFile, Reader};

use crate::common::is_thorough;
use crate::edges;

const GRAPHML: &str = r#"<?xml version="1.0"?><graphml xmlns:y="y"><key id="w" for="edge" attr.name="weight"><default>12</default></key>
<key id="g" for="node" yfiles.type="nodegraphics"/><graph edgedefault="directed">
<node id="n0"><data key="g"><y:ShapeNode><y:NodeLabel>Bath<y:LabelModel/></y:NodeLabel></y:ShapeNode></data>
  <graph><node id="Wells"/></graph></node>
<edge source="n0" target="W&#101;lls"><data key="w"> 3&#51;.<![CDATA[5]]> </data></edge><edge source="Wells" target="Street"/></graph></graphml>"#;

const WAYS: &[(&str, &str)] = &[
    ("pandas' index", ",source,target,weight\n0,Bath,Wells,33.5\n1,Wells,Street,12\n"),
    (
        "an id and a column of text",
        "edge_id,road,from,to,cost\n1,A39,Bath,Wells,33.5\n2,B3151,Wells,Street,12",
    ),
    ("Excel's separator line", "sep=|\nfrom|to|cost\nBath|Wells|33,5\nWells|Street|12"),
    (
        "quotes after spaces",
        "from, to, cost\n\"Bath\", \"Wells\" , \"33,5\"\n\"Wells\",\"Street\",\"12\"",
    ),
    (
        "a note of two lines",
        "from,to,cost,note\nBath,Wells,33.5,\"one\nA,B,1\"\nWells,Street,12,5\" wide",
    ),
    ("a header twice", "from,to,cost\nBath,Wells,33.5\nfrom,to,cost\nWells,Street,12"),
    (
        "a header that is a comment",
        "# Roads\n# target source length\nWells Bath 33.5\n# more\nStreet Wells 12",
    ),
    ("a column named #", "#,from,to,cost\n1,Bath,Wells,33.5\n2,Wells,Street,12"),
    (
        "a title with from and to",
        "Roads from town to town\nFrom To Distance\nBath Wells 33.5\nWells Street 12",
    ),
    (
        "a comment with from and to",
        "# from A to B\nBath Wells 33.5 # steep, \"slow\nWells Street 12",
    ),
    ("OSMnx's names", "u,v,key,length\nBath,Wells,0,33.5\nWells,Street,0,12"),
    ("aligned columns", "  Bath   Wells\t 33,5\n  Wells  Street  12  \n"),
    ("commas and no header", "Bath,Wells,33.5\nWells,Street,12"),
    (
        "networkx's edge list",
        "Bath Wells {'weight': np.float64(33.5), 'road': 'A, B'}\nWells Street {'weight': 12}",
    ),
    (
        "DOT",
        "/* a */ strict digraph \"x\" { edge [len=12] \"Ba\\\nth\" -> <Wells> [len=1] [len=\"33.5\"]; Wells -> Street # c\n }",
    ),
    (
        "DOT's labels",
        r#"digraph { a [label="Bath\n(alias)"]; Wells [label="\N"]; a -> Wells [len=33.5]; Wells -> Street [len=12] }"#,
    ),
    (
        "DOT's markup",
        "digraph { a [label=<<b>Bath</b><br/>Spa>]; a -> Wells [len=<33.5>]; Wells -> Street [len=12] }",
    ),
    ("bars", "from|to|cost\nBath|Wells|33.5\nWells|Street|12"),
    ("GraphML", GRAPHML),
    (
        "JSON with names, and no ids",
        r#"{"directed": true, "links": [{"source": 0, "target": 1, "cost": "33.5"}, {"source": 1, "target": 2, "cost": 12, "key": 0}],
            "nodes": [{"name": "Bath"}, {"name": "Wells"}, {"name": "Street"}]}"#,
    ),
];

#[test]
fn every_way_gives_the_same_graph_with_any_line_ends() {
    for (way, text) in WAYS {
        for end in ["\n", "\r\n", "\r"] {
            let file: GraphFile =
                text.replace('\n', end).parse().unwrap_or_else(|error| panic!("{way}: {error}"));
            assert_eq!(edges(&file), ["Bath>Wells 33.5", "Wells>Street 12"], "{way}");
        }
    }
}

#[test]
fn no_part_of_a_file_causes_a_panic() {
    let step = if is_thorough() { 1 } else { 5 };
    let parts = WAYS.iter().flat_map(|(_, text)| {
        (0..text.len()).step_by(step).flat_map(|cut| [&text[..cut], &text[cut..]])
    });
    let files = Vec::from_iter(parts.filter_map(|part| part.parse::<GraphFile>().ok()));
    assert!(files.iter().filter(|file| file.graph().is_ok()).count() > 100);
}

#[test]
fn words_that_may_name_columns_may_name_nodes() {
    assert_eq!(edges(&"u v\nv w".parse().unwrap()), ["u>v 1", "v>w 1"]);
    assert_eq!(edges(&"start,end,3".parse().unwrap()), ["start>end 3"]);
    assert_eq!(
        edges(&"go from\nfrom to\nC# F#".parse().unwrap()),
        ["go>from 1", "from>to 1", "C#>F# 1"]
    );
}

#[test]
fn an_edge_that_leads_both_ways_counts_once() {
    let file: GraphFile =
        "source,target,type\na,b,Undirected\nb,c,Directed\nc,c,Undirected".parse().unwrap();
    assert_eq!((file.edge_count(), file.one_way_count()), (3, 1));
    assert_eq!(edges(&file), ["a>b 1", "b>c 1", "c>c 1", "b>a 1"]);
}

#[test]
fn a_file_may_name_its_own_encoding() {
    let xml = b"<?xml version='1.0' encoding='ISO-8859-1'?><graphml><graph><edge source='Z\xfcrich' target='b'/></graph></graphml>";
    for bytes in
        [&b"digraph { Z\xfcrich -> b; charset=latin1 }"[..], xml, b"# \xfc\nZ\xc3\xbcrich b"]
    {
        assert_eq!(edges(&Reader::new().read("", bytes).unwrap()), ["Zürich>b 1"]);
    }
}

#[test]
fn a_name_that_is_shown_leads_back_to_its_node() {
    let file: GraphFile =
        "digraph { a [label=b]; b [label=x]; c [label=x]; d [shape=record, label=\"{<p> y|z}\"] }"
            .parse()
            .unwrap();
    assert_eq!(
        Vec::from_iter(file.graph().unwrap().node_weights().copied()),
        ["b (a)", "x (b)", "x (c)", "y"]
    );
    assert_eq!(file.id(file.node("x (c)").unwrap()), "c");
}
