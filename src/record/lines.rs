//! The numbers of lines, for errors.

/// Counts on from the last place asked for, so that many errors in one text stay cheap.
pub struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl LineCounter<'_> {
    pub fn new(text: &str) -> LineCounter<'_> {
        LineCounter { text: text.as_bytes(), offset: 0, line: 1 }
    }

    /// The line, from 1, on which `offset` lies.
    pub fn at(&mut self, offset: usize) -> usize {
        let offset = offset.min(self.text.len());
        let between = &self.text[offset.min(self.offset)..offset.max(self.offset)];
        let newlines = between.iter().filter(|&&byte| byte == b'\n').count();
        self.line = if offset < self.offset { self.line - newlines } else { self.line + newlines };
        self.offset = offset;
        self.line
    }
}
