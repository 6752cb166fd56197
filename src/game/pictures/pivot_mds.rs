//! Places the nodes of a graph so that their distances in the plane are near those in the graph (Brandes
//! and Pich, "Eigensolver methods for progressive multidimensional scaling of large data", 2006).

use crate::collections::rows::Rows;
use crate::game::breadth_first::Flood;

const PIVOTS: usize = 40;
const POWER_STEPS: usize = 400;

/// By node, its place. The graph must be connected, and list each edge from both ends. The first coordinate
/// has the wider spread.
pub(super) fn place(neighbours: &Rows<u32>) -> Vec<[f64; 2]> {
    let columns = centred_squares(neighbours);
    let products =
        Vec::from_iter(columns.iter().map(|a| Vec::from_iter(columns.iter().map(|b| dot(a, b)))));
    let (mut places, mut found) = (vec![[0.0; 2]; neighbours.row_count()], Vec::new());
    for axis in 0..2 {
        let (vector, value) = next_eigenvector(&products, found.as_slice());
        // The eigenvalue is the fourth power of the spread along this axis.
        let scale = if value > 1e-9 { value.sqrt().sqrt().recip() } else { 0.0 };
        for (column, weight) in columns.iter().zip(&vector) {
            places
                .iter_mut()
                .zip(column)
                .for_each(|(place, entry)| place[axis] += scale * weight * entry);
        }
        found = vector;
    }
    places
}

/// For each pivot, the squares of the distances from it, less the means of their row and their column. Each
/// pivot is the node furthest from those before.
fn centred_squares(neighbours: &Rows<u32>) -> Vec<Vec<f64>> {
    let count = neighbours.row_count();
    let (mut nearest, mut columns) = (vec![u32::MAX; count], Vec::<Vec<f64>>::new());
    for _ in 0..PIVOTS.min(count) {
        let pivot = (0..count).rev().max_by_key(|&node| nearest[node]).unwrap_or(0);
        let distances = Flood::new(neighbours, [pivot as u32], |_, _| {}).distances;
        nearest
            .iter_mut()
            .zip(&distances)
            .for_each(|(least, &distance)| *least = distance.min(*least));
        let squares = distances.iter().map(|&distance| f64::from(distance) * f64::from(distance));
        let mean = squares.clone().sum::<f64>() / count as f64;
        columns.push(squares.map(|square| square - mean).collect());
    }
    for node in 0..count {
        let mean = columns.iter().map(|column| column[node]).sum::<f64>() / columns.len() as f64;
        columns.iter_mut().for_each(|column| column[node] -= mean);
    }
    columns
}

/// By power iteration, the eigenvector with the greatest value among those at right angles to `found`.
fn next_eigenvector(matrix: &[Vec<f64>], found: &[f64]) -> (Vec<f64>, f64) {
    // Any uneven start will do, as long as the two axes have different ones.
    let uneven = |at: usize| ((at + found.len() + 1).pow(3) % 53) as f64 - 26.5;
    let (mut vector, mut value) = (Vec::from_iter((0..matrix.len()).map(uneven)), 0.0);
    for _ in 0..POWER_STEPS {
        vector = matrix.iter().map(|row| dot(row, &vector)).collect();
        let along = dot(&vector, found);
        vector.iter_mut().zip(found).for_each(|(entry, other)| *entry -= along * other);
        value = dot(&vector, &vector).sqrt();
        vector.iter_mut().for_each(|entry| *entry /= value.max(f64::MIN_POSITIVE));
    }
    (vector, value)
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
