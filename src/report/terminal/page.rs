//! Lines of a given width.

use anstyle::{AnsiColor, Style};

use crate::report::{printable, text::printable_lines};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub(super) const RED: Style = AnsiColor::Red.on_default().bold();
pub(super) const GREEN: Style = AnsiColor::Green.on_default().bold();
pub(super) const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
pub(super) const BLUE: Style = AnsiColor::Blue.on_default().bold();

const LABEL_WIDTH: usize = 10;

pub struct Page {
    pub(super) width: usize,
    text: String,
}

impl Page {
    pub fn new(width: usize) -> Self {
        Self { width: width.max(40), text: String::new() }
    }

    /// The line may hold styles, so untrusted text in it must be made printable first.
    pub fn line(&mut self, line: impl AsRef<str>) {
        self.text.push_str(line.as_ref());
        self.text.push('\n');
    }

    pub fn blank(&mut self) {
        if !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    /// Any text, in a column to the right of `lead`.
    pub fn wrapped(&mut self, lead: &str, text: &str) {
        let indent = " ".repeat(textwrap::core::display_width(lead));
        let options = textwrap::Options::new(self.width)
            .initial_indent(lead)
            .subsequent_indent(&indent)
            .break_words(false)
            .word_separator(textwrap::WordSeparator::AsciiSpace)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        self.line(textwrap::fill(&printable(text), options));
    }

    pub fn field(&mut self, label: &str, text: &str) {
        self.wrapped(&format!("  {DIM}{label:LABEL_WIDTH$}{DIM:#}"), text);
    }

    /// A field that stays on one line, to be copied.
    pub fn unbroken_field(&mut self, label: &str, text: &str) {
        self.line(format!("  {DIM}{label:LABEL_WIDTH$}{DIM:#}{}", printable_lines(text)));
    }

    pub fn into_text(self) -> String {
        self.text
    }
}
