//! The line on which an offset lies.

/// It takes time in proportion to the distance from the offset that it was last asked about.
pub(super) struct Lines<'t> {
    text: &'t [u8],
    offset: usize,
    line: u32,
}

impl<'t> Lines<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: 1 }
    }

    pub fn at(&mut self, offset: usize) -> u32 {
        let (before, offset) = (self.offset, offset.min(self.text.len()));
        let between = &self.text[before.min(offset)..before.max(offset)];
        let breaks = between.iter().filter(|&&byte| byte == b'\n').count() as u32;
        self.line = if offset > before { self.line + breaks } else { self.line - breaks };
        self.offset = offset;
        self.line
    }
}
