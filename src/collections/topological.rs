//! Topological order (Kahn, "Topological sorting of large networks", 1962).

use super::rows::Rows;

/// The nodes in an order in which every edge leads forwards. `head` gives the node that an item of
/// a row leads to. If there is no such order, the error is a node on a cycle.
pub(crate) fn topological_order<T: Copy>(
    rows: &Rows<T>,
    head: impl Fn(&T) -> u32,
) -> Result<Vec<u32>, u32> {
    let mut waiting = vec![0_u32; rows.row_count()];
    rows.items().iter().for_each(|item| waiting[head(item) as usize] += 1);
    let mut order = Vec::with_capacity(waiting.len());
    order.extend((0..waiting.len() as u32).filter(|&node| waiting[node as usize] == 0));
    let mut next = 0;
    while let Some(&node) = order.get(next) {
        next += 1;
        for item in rows.row(node) {
            waiting[head(item) as usize] -= 1;
            if waiting[head(item) as usize] == 0 {
                order.push(head(item));
            }
        }
    }
    let Some(first) = waiting.iter().position(|&count| count > 0) else { return Ok(order) };
    // A node that still waits does so for another that waits, so walking back ends on a cycle.
    let mut waits_for = vec![0; waiting.len()];
    for (tail, item) in rows.iter().filter(|&(tail, _)| waiting[tail as usize] > 0) {
        waits_for[head(&item) as usize] = tail;
    }
    Err((0..waiting.len()).fold(first as u32, |node, _| waits_for[node as usize]))
}
