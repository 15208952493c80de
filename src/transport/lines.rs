//! Newline framing for stdio.

use std::{borrow::Cow, mem::take};

use super::{
    FrameKind,
    framer::{Framer, Piece, is_whole_json},
};

#[derive(Default)]
pub(super) struct Lines {
    line: Vec<u8>,
    /// The lines so far of indented JSON, which is one fault and not a dozen lines of junk.
    block: Vec<u8>,
}

impl Lines {
    fn end_line(&mut self, pieces: &mut Vec<Piece>) {
        let line = take(&mut self.line);
        let mut emit = |bytes: Vec<u8>| pieces.push((FrameKind::Line { terminated: true }, bytes.into()));
        let closes = matches!(line.trim_ascii_end(), b"}" | b"]");
        if !self.block.is_empty() {
            if closes || matches!(line.first(), Some(b' ' | b'\t' | b'"')) {
                self.block.push(b'\n');
                self.block.extend(line);
                if closes {
                    emit(take(&mut self.block));
                }
                return;
            }
            emit(take(&mut self.block));
        }
        if matches!(line.trim_ascii_end(), b"{" | b"[") { self.block = line } else { emit(line) }
    }

    fn held_bytes(&self) -> Cow<'_, [u8]> {
        if self.block.is_empty() {
            Cow::Borrowed(&self.line)
        } else {
            [&self.block, &b"\n"[..], &self.line].concat().into()
        }
    }
}

impl Framer for Lines {
    fn push(&mut self, chunk: &[u8]) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for part in chunk.split_inclusive(|byte| *byte == b'\n') {
            let whole = part.strip_suffix(b"\n");
            self.line.extend_from_slice(whole.unwrap_or(part));
            if whole.is_some() {
                self.end_line(&mut pieces);
            }
        }
        pieces
    }

    fn held(&self) -> usize {
        self.line.len() + self.block.len()
    }

    fn holds_whole_message(&self) -> bool {
        is_whole_json(&self.held_bytes())
    }

    fn flush(&mut self) -> Option<Piece> {
        let bytes = take(self).held_bytes().into_owned();
        (!bytes.is_empty()).then(|| (FrameKind::Line { terminated: false }, bytes.into()))
    }
}
