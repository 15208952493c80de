//! The stdio transport: one child process.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use bytes::{Bytes, BytesMut};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    process::{ChildStdin, ChildStdout},
    sync::{mpsc, watch},
    time::{sleep, timeout},
};

use super::{
    CommandLine, Direction, Ending, Frame, FrameKind, Label, Process, StreamId, Transcript,
    lines::Lines,
    reader::{Reader, Source},
};

const STDIO_STREAM: StreamId = 0;
/// Long enough for the server to read the first piece of a split write by itself.
const SPLIT_PAUSE: Duration = Duration::from_millis(10);
/// The exit and the end of stdout come together, unless a grandchild holds the pipe or stdout alone was closed.
const ENDS_APART: Duration = Duration::from_millis(500);

pub struct StdioWire {
    pub process: Arc<Process>,
    transcript: Transcript,
    /// Each item is one message's worth of writes. A queue, so that a server that stops reading cannot block us.
    writes: Mutex<Option<mpsc::UnboundedSender<Vec<Bytes>>>>,
    reading: watch::Sender<()>,
}

impl Source for ChildStdout {
    async fn chunk(&mut self) -> Result<Option<Bytes>, String> {
        let mut buffer = BytesMut::with_capacity(16 * 1024);
        let count = self.read_buf(&mut buffer).await.map_err(|error| error.to_string())?;
        Ok((count > 0).then(|| buffer.freeze()))
    }
}

impl StdioWire {
    pub fn launch(command: &CommandLine, transcript: Transcript) -> Result<Self, String> {
        let (process, stdin, stdout) = Process::spawn(command, transcript.allowance.limits.log_bytes)?;
        let process = Arc::new(process);
        let (writes, queue) = mpsc::unbounded_channel();
        tokio::spawn(write(stdin, queue));
        let framer = Box::<Lines>::default();
        let reader = Reader { framer, transcript: transcript.clone(), stream: STDIO_STREAM };
        let reading = watch::Sender::default();
        tokio::spawn(read(reader, stdout, Arc::clone(&process), reading.subscribe()));
        Ok(Self { process, transcript, writes: Mutex::new(Some(writes)), reading })
    }

    /// Writes the lines at once, or in two pieces if `split_at` gives a byte offset.
    pub fn send(&self, lines: Vec<Bytes>, split_at: Option<usize>, label: &Label) -> Vec<Arc<Frame>> {
        let mut bytes = Bytes::from_iter(lines.iter().flat_map(|line| line.iter().copied().chain([b'\n'])));
        let first_piece = split_at.map(|offset| bytes.split_to(offset.min(bytes.len())));
        // Held while recording, so that the transcript has the order of the pipe.
        let writes = self.writes.lock().unwrap();
        let record = |line| {
            self.transcript.sent(STDIO_STREAM, FrameKind::Line { terminated: true }, line, label.clone())
        };
        let frames = lines.into_iter().map(record).collect();
        if let Some(writes) = &*writes {
            let _ = writes.send(first_piece.into_iter().chain([bytes]).collect());
        }
        frames
    }

    /// Ends the server's input, gives it `grace` to exit, and stops what is left of its tree.
    pub async fn close(&self, grace: Duration) {
        if self.writes.lock().unwrap().take().is_some() {
            self.transcript.ended(Direction::Sent, STDIO_STREAM, Ending::Closed);
        }
        // Also when an earlier call was cancelled while it waited here.
        if timeout(grace, self.process.exit()).await.is_err() {
            self.transcript.ended(Direction::Sent, STDIO_STREAM, Ending::Killed);
        }
        self.process.stop().await;
        self.reading.closed().await;
    }
}

async fn write(mut stdin: ChildStdin, mut queue: mpsc::UnboundedReceiver<Vec<Bytes>>) -> std::io::Result<()> {
    while let Some(pieces) = queue.recv().await {
        for (index, piece) in pieces.iter().enumerate() {
            if index > 0 {
                sleep(SPLIT_PAUSE).await;
            }
            stdin.write_all(piece).await?;
        }
    }
    Ok(())
}

async fn read(reader: Reader, stdout: ChildStdout, process: Arc<Process>, _reading: watch::Receiver<()>) {
    let transcript = reader.transcript.clone();
    let outlived = async {
        // A launcher that succeeded may have left the real server running on our pipes.
        if process.exit().await.is_some_and(|status| status.success()) {
            process.stopped().await;
        }
        sleep(ENDS_APART).await;
    };
    let mut ending = tokio::select! {
        ending = reader.read(stdout) => ending,
        () = outlived => Ending::Closed,
    };
    if ending == Ending::Closed
        && let Ok(Some(status)) = timeout(ENDS_APART, process.exit()).await
    {
        ending = Ending::Exited(status.to_string());
    }
    transcript.ended(Direction::Received, STDIO_STREAM, ending);
}
