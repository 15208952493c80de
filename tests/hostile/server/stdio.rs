//! The hostile server as a process: this same program, started with `hostile-server NAME SIZE`.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Write},
    process::{self, Command, Stdio},
    sync::mpsc,
    thread::{self, sleep},
    time::{Duration, Instant},
};

use super::{Proxy, Trouble, Wire, hang, replies};

/// Returns only if the program was started for something else. With an address as well, it serves HTTP there.
pub fn serve_if_asked() {
    let arguments: Vec<_> = std::env::args().collect();
    let [_, role, name, size, address @ ..] = &arguments[..] else { return };
    if role != "hostile-server" {
        return;
    }
    let trouble = Trouble { name: name.clone().leak(), size: size.parse().unwrap() };
    note_process(process::id());
    if let [address] = address {
        Proxy::at(address, trouble, true);
        hang();
    }
    process::exit(serve(trouble).is_err().into());
}

fn note_process(id: u32) {
    File::options()
        .create(true)
        .append(true)
        .open("pids")
        .unwrap()
        .write_all(format!("{id}\n").as_bytes())
        .unwrap();
}

fn serve(trouble: Trouble) -> io::Result<()> {
    let lock = File::create("lock")?;
    match trouble.name {
        "silent" => hang(),
        "holds-a-lock" => lock.try_lock()?,
        "waits-for-a-lock" => lock.lock()?,
        "stderr-flood" => _ = thread::spawn(|| while io::stderr().write_all(&[b'x'; 8192]).is_ok() {}),
        "grandchild" => note_process(Command::new("sleep").arg("600").stdin(Stdio::null()).spawn()?.id()),
        _ => {}
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_mcp-assay"));
    let mut reference = command.arg("serve").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    note_process(reference.id());
    let (mut input, output) = (reference.stdin.take().unwrap(), reference.stdout.take().unwrap());
    thread::spawn(move || {
        for (count, line) in io::stdin().lock().split(b'\n').enumerate() {
            if trouble.name == "stops-reading" && count == trouble.size {
                hang();
            }
            input.write_all(&[&replies::disguise(trouble, &line?)[..], b"\n"].concat())?;
        }
        io::Result::Ok(())
    });
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(output)
            .split(b'\n')
            .map_while(Result::ok)
            .try_for_each(|it| sender.send((Instant::now(), it)))
    });
    let delay = Duration::from_millis(trouble.size as u64);
    for (count, (came, line)) in lines.into_iter().enumerate() {
        match trouble.name {
            "falls-silent" if count >= trouble.size => continue,
            "slow" => sleep(delay.saturating_sub(came.elapsed())),
            "slow-in-turn" => sleep(delay),
            _ => {}
        }
        replies::pass_on(trouble, &line, &mut Wire { out: &mut io::stdout(), framing: ("", "\n") })?;
    }
    if trouble.name == "stubborn" {
        hang();
    }
    Ok(())
}
