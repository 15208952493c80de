//! The hostile server over both HTTP transports. It writes its own bytes, as no HTTP library would.

use std::{
    collections::{HashMap, HashSet},
    io::{self, BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread::{self, sleep},
    time::{Duration, Instant},
};

use flate2::{Compression, write::GzEncoder};
use mcp_assay::reference::Server;

use super::{Trouble, Wire, hang, replies};

pub struct Proxy {
    pub address: SocketAddr,
    pub seen: Mutex<Seen>,
    trouble: Trouble,
    reference: SocketAddr,
    /// Whether a crash may end this process.
    is_own_process: bool,
    turn: Mutex<()>,
}

#[derive(Default)]
pub struct Seen {
    pub requests: usize,
    pub open_sessions: HashSet<String>,
    /// Requests that came well within a pause that we had asked for.
    pub impatient: usize,
    paused: Option<Instant>,
    /// How often each request has been lost.
    losses: HashMap<String, usize>,
}

fn read_head(source: &mut impl BufRead) -> io::Result<Vec<String>> {
    let lines =
        source.split(b'\n').map(|line| Ok(line?.trim_ascii_end().iter().map(|it| *it as char).collect()));
    let head: Vec<String> = lines
        .take_while(|line: &io::Result<String>| !line.as_ref().is_ok_and(String::is_empty))
        .collect::<Result<_, _>>()?;
    if head.is_empty() { Err(io::ErrorKind::UnexpectedEof.into()) } else { Ok(head) }
}

fn header<'a>(head: &'a [String], name: &str) -> Option<&'a str> {
    head.iter()
        .filter_map(|line| line.split_once(": "))
        .find(|it| it.0.eq_ignore_ascii_case(name))
        .map(|it| it.1)
}

/// With another first line, and for a connection that is used once.
fn write_head(out: &mut impl Write, first: &str, head: &[String], framing: &str) -> io::Result<()> {
    let is_framing = |line: &&String| {
        ["content-length:", "connection:"].iter().any(|it| line.to_lowercase().starts_with(it))
    };
    let fields: String =
        head[1..].iter().filter(|line| !is_framing(line)).map(|it| format!("{it}\r\n")).collect();
    let text = format!("{first}\r\n{fields}{framing}connection: close\r\n\r\n");
    out.write_all(&text.chars().map(|it| it as u8).collect::<Vec<_>>())
}

/// Chunked encoding, in which a connection that breaks differs from one that ends.
struct Chunks<'a>(&'a TcpStream);

impl Write for Chunks<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(&[format!("{:x}\r\n", bytes.len()).as_bytes(), bytes, b"\r\n"].concat())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Proxy {
    /// It serves until the process ends.
    pub fn at(address: &str, trouble: Trouble, is_own_process: bool) -> Arc<Self> {
        let [listener, inner] = [address, "127.0.0.1:0"].map(|it| TcpListener::bind(it).unwrap());
        let (address, reference) = (listener.local_addr().unwrap(), inner.local_addr().unwrap());
        inner.set_nonblocking(true).unwrap();
        thread::spawn(move || {
            let serve = async { Server::new(Vec::new()).serve_http(inner.try_into().unwrap()).await };
            mcp_assay::run::runtime().unwrap().block_on(serve)
        });
        let (seen, turn) = Default::default();
        let proxy = Arc::new(Self { address, seen, trouble, reference, is_own_process, turn });
        let shared = Arc::clone(&proxy);
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let proxy = Arc::clone(&shared);
                thread::spawn(move || proxy.serve(&client));
            }
        });
        proxy
    }

    fn serve(&self, mut client: &TcpStream) -> io::Result<()> {
        client.set_nodelay(true)?;
        let mut source = BufReader::new(client);
        let head = read_head(&mut source)?;
        let mut body = vec![0; header(&head, "content-length").map_or(0, |it| it.parse().unwrap())];
        source.read_exact(&mut body)?;
        if self.intercept(&head, &String::from_utf8_lossy(&body), &mut client)? {
            return Ok(());
        }
        let (body, mut upstream) =
            (replies::disguise(self.trouble, &body), TcpStream::connect(self.reference)?);
        upstream.set_nodelay(true)?;
        // To HTTP/1.0 the answer comes without chunks.
        let first = head[0].replace("HTTP/1.1", "HTTP/1.0");
        write_head(&mut upstream, &first, &head, &format!("content-length: {}\r\n", body.len()))?;
        upstream.write_all(&body)?;
        let (mut watched, hung_up) = (client.try_clone()?, upstream.try_clone()?);
        thread::spawn(move || (watched.read(&mut [0]), hung_up.shutdown(std::net::Shutdown::Both)));
        let passed = self.pass_on(&head, BufReader::new(upstream), client);
        if self.is_own_process && passed.is_err_and(|error| error.kind() == io::ErrorKind::Other) {
            std::process::exit(1);
        }
        client.shutdown(std::net::Shutdown::Both)
    }

    /// Whether the request goes no further.
    fn intercept(&self, head: &[String], body: &str, client: &mut impl Write) -> io::Result<bool> {
        let (Trouble { name, size }, mut seen) = (self.trouble, self.seen.lock().unwrap());
        seen.requests += 1;
        let count = seen.requests;
        let since_pause = seen.paused.map(|it| it.elapsed().as_millis());
        seen.impatient += usize::from(matches!(since_pause, Some(500..950)));
        let pauses = matches!(name, "throttled" | "unavailable") && [1, size].contains(&count);
        seen.paused = seen.paused.max(pauses.then(Instant::now));
        // A request that is lost three times running is rightly given up, which is not the case at hand.
        let is_lost = matches!(name, "flaky-gateway" | "dropped-connections") && count % size == 1 && {
            let losses = seen.losses.entry(head.concat() + body).or_default();
            *losses += 1;
            *losses < 3
        };
        drop(seen);
        let path = head[0].split(' ').nth(1).unwrap_or_default();
        let delay = Duration::from_millis(size as u64);
        let mut answer = |status: &str, body: &[u8]| {
            write!(
                client,
                "HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: {}\r\n\r\n",
                body.len()
            )?;
            client.write_all(body).map(|()| true)
        };
        match name {
            "silent" => hang(),
            "falls-silent" if count > size => hang(),
            "throttled" if pauses => answer("429 Too Many Requests\r\nretry-after: 1", b""),
            "unavailable" if pauses => answer("503 Service Unavailable\r\nretry-after: 1", b""),
            "throttled-for-long" if count > size => answer("429 Too Many Requests\r\nretry-after: 3600", b""),
            "always-throttled" if count > size => answer("429 Too Many Requests\r\nretry-after: 0", b""),
            "flaky-gateway" if is_lost => answer("502 Bad Gateway", b"Bad Gateway"),
            "gateway-loses-a-revision" if body.contains(r#""protocolVersion":"2025-06-18""#) => {
                answer("502 Bad Gateway", b"")
            }
            "dropped-connections" if is_lost => Ok(true),
            "redirect-loop" => answer(&format!("307 Temporary Redirect\r\nlocation: {path}"), b""),
            "redirect-elsewhere" => {
                answer(&format!("307 Temporary Redirect\r\nlocation: http://127.0.0.1:{size}{path}"), b"")
            }
            "endpoint-elsewhere" if head[0].starts_with("GET") => {
                let event = format!("event: endpoint\ndata: http://127.0.0.1:{size}/messages\n\n");
                answer("200 OK\r\ncontent-type: text/event-stream", event.as_bytes())
            }
            "compression-bomb" if body.contains("prompts/get") => {
                answer("200 OK\r\ncontent-type: application/json\r\ncontent-encoding: gzip", &bomb(size)?)
            }
            "slow" | "slow-in-turn" => {
                let _turn = (name == "slow-in-turn").then(|| self.turn.lock());
                sleep(delay);
                Ok(false)
            }
            _ => Ok(false),
        }
    }

    fn pass_on(
        &self,
        request: &[String],
        mut upstream: impl BufRead,
        mut client: &TcpStream,
    ) -> io::Result<()> {
        let head = read_head(&mut upstream)?;
        let mut seen = self.seen.lock().unwrap();
        match (request[0].starts_with("DELETE"), head[0].contains(" 20")) {
            (true, true) => {
                _ = seen.open_sessions.remove(header(request, "mcp-session-id").unwrap_or_default())
            }
            (false, true) if header(request, "mcp-session-id").is_none() => {
                seen.open_sessions.extend(header(&head, "mcp-session-id").map(str::to_owned));
            }
            _ => {}
        }
        drop(seen);
        let first = head[0].replace("HTTP/1.0", "HTTP/1.1");
        if first.contains(" 204") {
            return write_head(&mut client, &first, &head, "");
        }
        write_head(&mut client, &first, &head, "transfer-encoding: chunked\r\n")?;
        let out = &mut Chunks(client);
        if header(&head, "content-type").is_some_and(|it| it.starts_with("text/event-stream")) {
            for line in upstream.split(b'\n') {
                let line = line?;
                match line
                    .strip_prefix(b"data: ")
                    .or(line.strip_prefix(b"data:"))
                    .filter(|it| it.starts_with(b"{"))
                {
                    Some(data) => {
                        replies::pass_on(self.trouble, data, &mut Wire { out, framing: ("data: ", "\n\n") })?
                    }
                    None => out.write_all(&[&line[..], b"\n"].concat())?,
                }
            }
        } else {
            let mut body = Vec::new();
            upstream.read_to_end(&mut body)?;
            replies::pass_on(self.trouble, &body, &mut Wire { out, framing: ("", "") })?;
        }
        client.write_all(b"0\r\n\r\n")
    }
}

/// The start of a gzip stream of that many spaces. After a flush, a block that refers only to spaces can be repeated.
fn bomb(size: usize) -> io::Result<Vec<u8>> {
    let (spaces, mut encoder) = (vec![b' '; 1 << 18], GzEncoder::new(Vec::new(), Compression::default()));
    encoder.write_all(&spaces).and_then(|()| encoder.flush())?;
    let start = encoder.get_ref().clone();
    encoder.write_all(&spaces).and_then(|()| encoder.flush())?;
    Ok([&start[..], &encoder.get_ref()[start.len()..].repeat(size / spaces.len())].concat())
}
