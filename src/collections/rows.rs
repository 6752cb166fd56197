//! Compressed sparse rows: items grouped by node, in one array.

use std::ops::Range;

#[derive(Clone, Debug)]
pub(crate) struct Rows<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T> Rows<T> {
    /// No rows yet: add them with `push` and `end_row`.
    pub fn new() -> Self {
        Self { starts: vec![0], items: Vec::new() }
    }

    pub fn reserve(&mut self, rows: usize, items: usize) {
        self.starts.reserve(rows);
        self.items.reserve(items);
    }

    pub fn push(&mut self, item: T) {
        self.items.push(item);
    }

    pub fn end_row(&mut self) {
        self.starts.push(self.items.len() as u32);
    }

    /// Sorts items, each given after its row, into `rows` rows. Within a row they keep their order.
    pub fn group(rows: usize, items: impl Iterator<Item = (u32, T)> + Clone) -> Self
    where
        T: Copy,
    {
        // A counting sort with one array. Row r is counted in `starts[r + 2]`, so after summing,
        // `starts[r + 1]` is where it begins. Filling the row advances that to where it ends.
        let mut starts = vec![0; rows + 2];
        for (row, _) in items.clone() {
            starts[row as usize + 2] += 1;
        }
        for row in 2..starts.len() {
            starts[row] += starts[row - 1];
        }
        let filler = items.clone().next();
        let count = starts[rows + 1] as usize;
        let mut sorted = filler.map_or_else(Vec::new, |(_, item)| vec![item; count]);
        for (row, item) in items {
            let next = &mut starts[row as usize + 1];
            sorted[*next as usize] = item;
            *next += 1;
        }
        starts.pop();
        Self { starts, items: sorted }
    }

    /// The same rows, with each item changed.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Rows<U> {
        Rows { starts: self.starts.clone(), items: self.items.iter().map(change).collect() }
    }

    /// Empties each row that is not `kept`.
    pub fn retain_rows(&mut self, is_kept: impl Fn(u32) -> bool)
    where
        T: Copy,
    {
        let (mut start, mut length) = (0, 0);
        for row in 0..self.row_count() {
            let end = self.starts[row + 1] as usize;
            if is_kept(row as u32) {
                self.items.copy_within(start..end, length);
                length += end - start;
            }
            (start, self.starts[row + 1]) = (end, length as u32);
        }
        self.items.truncate(length);
    }

    pub fn row_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// Where a row lies in `items`.
    #[inline]
    pub fn span(&self, row: u32) -> Range<usize> {
        self.starts[row as usize] as usize..self.starts[row as usize + 1] as usize
    }

    #[inline]
    pub fn row(&self, row: u32) -> &[T] {
        &self.items[self.span(row)]
    }

    pub fn row_mut(&mut self, row: u32) -> &mut [T] {
        let span = self.span(row);
        &mut self.items[span]
    }

    pub fn items(&self) -> &[T] {
        &self.items
    }

    pub fn items_mut(&mut self) -> &mut [T] {
        &mut self.items
    }

    /// The row of the item at `index`.
    pub fn row_of(&self, index: usize) -> u32 {
        self.starts.partition_point(|&start| start as usize <= index) as u32 - 1
    }

    /// Every item, after its row.
    pub fn iter(&self) -> impl Iterator<Item = (u32, T)> + Clone
    where
        T: Copy,
    {
        let rows = 0..self.row_count() as u32;
        rows.flat_map(|row| self.row(row).iter().map(move |&item| (row, item)))
    }
}
