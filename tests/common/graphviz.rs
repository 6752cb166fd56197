//! Runs the real Graphviz.

use std::io::{Seek, Write};
use std::process::Command;

/// What a Graphviz program prints for some DOT. It must succeed with no warning.
pub fn run(program: &str, flag: &str, dot: &str) -> String {
    let mut source = tempfile::tempfile().unwrap();
    source.write_all(dot.as_bytes()).and_then(|()| source.rewind()).unwrap();
    let output = Command::new(program).arg(flag).stdin(source).output().expect("install Graphviz");
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && complaint.is_empty(), "{complaint}\n{dot:.2000}");
    String::from_utf8(output.stdout).unwrap()
}

pub fn svg(dot: &str) -> String {
    run("dot", "-Tsvg", dot)
}

/// The lines of text in the picture, which must be well-formed SVG.
pub fn texts(dot: &str) -> Vec<String> {
    let svg = svg(dot);
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(&svg, options).expect("well-formed SVG");
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    // Graphviz writes a run of spaces as no-break spaces.
    texts.map(|node| node.text().unwrap_or_default().replace('\u{a0}', " ")).collect()
}

/// The numbers of nodes and edges that Graphviz finds.
pub fn size(dot: &str) -> (usize, usize) {
    let counts = run("gc", "-ne", dot);
    let mut counts = counts.split_whitespace().map(|count| count.parse().unwrap());
    (counts.next().unwrap(), counts.next().unwrap())
}

/// The statements of edges in what `Dot` wrote.
pub fn edge_lines(dot: &str) -> Vec<&str> {
    dot.lines().filter(|line| line.contains(" -> ") || line.contains(" -- ")).collect()
}
