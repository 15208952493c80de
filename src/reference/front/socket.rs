//! TCP connections, with what the HTTP library hides and faults need: the head as it was spelt, and a way to cut them.

use std::{
    io,
    net::SocketAddr,
    pin::Pin,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    task::{Context, Poll, ready},
};

use axum::{
    extract::connect_info::Connected,
    serve::{IncomingStream, Listener},
};
use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::{TcpListener, TcpStream},
};

use super::Client;

const HEAD_LIMIT: usize = 8192;

pub struct Socket {
    /// The client's port, which tells one connection from another.
    pub number: u16,
    pub client: Arc<Client>,
    read: Mutex<Vec<u8>>,
    cut: AtomicBool,
}

impl Socket {
    /// The head of the request that has just been read to its end.
    pub fn take_head(&self) -> String {
        let read = std::mem::take(&mut *self.read.lock().unwrap());
        String::from_utf8_lossy(&read).split("\r\n\r\n").next().unwrap_or_default().into()
    }

    /// Makes the next write fail, which closes the connection.
    pub fn cut(&self) {
        self.cut.store(true, Ordering::SeqCst);
    }
}

#[derive(Clone)]
pub struct SocketOf(pub Arc<Socket>);

impl Connected<IncomingStream<'_, Tapping>> for SocketOf {
    fn connect_info(stream: IncomingStream<'_, Tapping>) -> Self {
        Self(stream.io().1.clone())
    }
}

pub struct Tapping(pub TcpListener);

impl Listener for Tapping {
    type Io = Tapped;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Tapped, SocketAddr) {
        let (stream, address) = Listener::accept(&mut self.0).await;
        // Failing to set this only makes the connection slower.
        stream.set_nodelay(true).ok();
        let socket = Socket {
            number: address.port(),
            client: Client::new(),
            read: Mutex::default(),
            cut: false.into(),
        };
        (Tapped(stream, Arc::new(socket)), address)
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.0.local_addr()
    }
}

pub struct Tapped(TcpStream, Arc<Socket>);

impl AsyncRead for Tapped {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let start = buffer.filled().len();
        ready!(Pin::new(&mut self.0).poll_read(context, buffer))?;
        let mut read = self.1.read.lock().unwrap();
        let end = buffer.filled().len().min(start + HEAD_LIMIT - read.len());
        read.extend_from_slice(&buffer.filled()[start..end]);
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Tapped {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        if self.1.cut.load(Ordering::SeqCst) {
            return Poll::Ready(Err(io::ErrorKind::ConnectionAborted.into()));
        }
        Pin::new(&mut self.0).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_shutdown(context)
    }
}
