//! The layer on stdio.

use std::{
    io::{self, BufRead},
    pin::pin,
    sync::Arc,
};

use futures::StreamExt;
use serde_json::json;
use tokio::{io::AsyncWriteExt, sync::mpsc};

use super::{Client, INPUT_LIMIT, Layer, Wire};
use crate::{
    reference::server::{Outlet, Peer},
    spec::Transport,
};

#[derive(Default)]
struct Line {
    bytes: Vec<u8>,
    /// How many reads it took.
    reads: usize,
    /// How many lines ended before it in the same read.
    behind: usize,
}

pub async fn serve_stdio(layer: Arc<Layer>) -> io::Result<()> {
    let (wire, output) = Wire::open(Transport::Stdio, "get", Client::new(), json!({}));
    let (channel, events) = Outlet::open(None);
    let peer = Peer::lasting(&layer.core, Transport::Stdio, channel.clone());
    wire.client.session.get_or_init(|| Arc::downgrade(&peer));
    layer.register(&wire);

    let (sender, lines) = mpsc::channel(64);
    // A read of stdin cannot be interrupted, so it is kept out of the runtime, whose shutdown would wait for it.
    let reader = std::thread::spawn(move || read_lines(&sender));
    let serve = async {
        // The events end once the input has ended and the peer is gone.
        let work =
            futures::future::join(layer.relay(&wire, events), feed(&layer, &wire, peer, channel, lines));
        tokio::select! {
            _ = work => {}
            _ = layer.exited() => {}
            () = wire.closed() => {}
        }
        wire.close();
    };
    let write = async {
        let (mut stdout, mut output) = (tokio::io::stdout(), pin!(output));
        while let Some(bytes) = output.next().await {
            stdout.write_all(&bytes).await?;
            stdout.flush().await?;
        }
        io::Result::Ok(())
    };
    tokio::join!(serve, write).1?;
    if let Some(code) = *layer.exit.borrow() {
        std::process::exit(code);
    }
    if reader.is_finished() { reader.join().expect("reading does not panic") } else { Ok(()) }
}

async fn feed(
    layer: &Layer,
    wire: &Arc<Wire>,
    peer: Arc<Peer>,
    channel: Outlet,
    mut lines: mpsc::Receiver<Line>,
) {
    while let Some(Line { bytes, reads, behind }) = lines.recv().await {
        let scene = Arc::new(layer.scene(&wire.client, &bytes, None));
        let view = json!({"line": {"reads": reads, "behind": behind}});
        let (passed, input) = layer.receive(wire, &scene, bytes, view).await;
        let dropped = passed.dropped;
        if !layer.conclude(wire, passed) {
            break;
        }
        if !dropped {
            peer.receive_bytes(&input, &channel.tagged(Some(scene)));
        }
    }
    peer.shut_down();
}

/// Skips blank lines. A line past the limit is cut there, and so draws a parse error.
fn read_lines(sender: &mpsc::Sender<Line>) -> io::Result<()> {
    let (mut stdin, mut line) = (io::stdin().lock(), Line::default());
    loop {
        let read = stdin.fill_buf()?;
        for (behind, part) in read.split_inclusive(|byte| *byte == b'\n').enumerate() {
            line.bytes.extend(part.iter().take(INPUT_LIMIT - line.bytes.len()));
            (line.reads, line.behind) = (line.reads + 1, behind);
            if part.ends_with(b"\n") {
                let mut line = std::mem::take(&mut line);
                line.bytes.truncate(line.bytes.trim_ascii_end().len());
                if !line.bytes.is_empty() && sender.blocking_send(line).is_err() {
                    return Ok(());
                }
            }
        }
        match read.len() {
            0 => return Ok(()),
            length => stdin.consume(length),
        }
    }
}
