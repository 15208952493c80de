//! A hostile server: a proxy that spoils what the reference server says, so that all else about it is right.

mod http;
mod replies;
mod stdio;

use std::io::{self, Write};

pub use http::Proxy;
pub use stdio::serve_if_asked;

/// What goes wrong, and at which scale.
#[derive(Clone, Copy)]
pub struct Trouble {
    pub name: &'static str,
    pub size: usize,
}

/// Where messages go, and what stands before and after each.
struct Wire<'a> {
    out: &'a mut dyn Write,
    framing: (&'static str, &'static str),
}

impl Wire<'_> {
    fn send(&mut self, message: impl AsRef<[u8]>) -> io::Result<()> {
        self.out
            .write_all(&[self.framing.0.as_bytes(), message.as_ref(), self.framing.1.as_bytes()].concat())?;
        self.out.flush()
    }

    fn begin(&mut self, part: &str) -> io::Result<()> {
        write!(self.out, "{}{part}", self.framing.0)?;
        self.out.flush()
    }
}

fn hang() -> ! {
    loop {
        std::thread::park();
    }
}
