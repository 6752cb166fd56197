//! Finishes a figure whose nodes the caller has pinned.

use super::figure::Figure;

/// Graphviz is quick to place the labels of pinned edges while they, times the nodes and edges, are no more than this.
const MOST_LABEL_SEARCH: usize = 50_000;

/// Gives the clusters their boxes, and the edges that have labels their curves. Those are left to Graphviz where it is
/// quick and may do better: if it `has_splines` to draw, or only it can measure some node.
pub(super) fn finish(figure: &mut Figure, has_splines: bool) {
    let labels = (0..figure.edges.len()).filter(|&edge| figure.label_size(edge)[0] > 0.0).count();
    let is_slow =
        labels.saturating_mul(figure.nodes.len() + figure.edges.len()) > MOST_LABEL_SEARCH;
    if labels == 0 && figure.clusters.is_empty() {
        return;
    }
    let mut outlines = figure.outlines();
    for (outline, node) in outlines.iter_mut().zip(&figure.nodes) {
        let pinned =
            node.attrs.text("pos").and_then(|pos| pos.trim_end_matches('!').split_once(','));
        outline.centre =
            pinned.map_or([0.0; 2], |(x, y)| [x, y].map(|part| part.parse().unwrap_or(0.0)));
    }
    figure.box_clusters(&outlines);
    if is_slow || labels > 0 && !has_splines && outlines.iter().all(|outline| outline.is_known) {
        outlines
            .iter()
            .zip(&mut figure.nodes)
            .for_each(|(outline, node)| outline.fix(&mut node.attrs));
        figure.route_labelled_edges(&outlines, &figure.ends());
        figure.attrs.put_text("layout", "nop2");
    }
}
