//! The fault layer: everything between the client's bytes and the server passes here, and faults act on it.

mod exchange;
mod http;
mod socket;
mod stdio;
mod wire;

use std::sync::{Arc, Mutex, Weak};

use futures::StreamExt;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use tokio::sync::watch;

pub use self::{http::serve_http, stdio::serve_stdio};
use super::{
    Fault,
    fault::{self, Close, Effects, Frame, Hook, Streams},
    server::{Core, Event, Events, Outlet, Peer},
};
use crate::spec::Revision;
use wire::{Client, Wire};

/// The longest line or body that the server reads.
const INPUT_LIMIT: usize = 16 << 20;

pub struct Layer {
    faults: Vec<&'static Fault>,
    core: Arc<Core>,
    shared: Mutex<Value>,
    /// The streams that are open, oldest first.
    wires: Mutex<Vec<Weak<Wire>>>,
    exit: watch::Sender<Option<i32>>,
}

/// What is left of one moment once the faults have acted.
struct Passed {
    view: Value,
    dropped: bool,
    /// What is to be written on the stream at hand.
    frames: Vec<Frame>,
    close: bool,
    exit: Option<i32>,
}

impl Layer {
    pub fn new(faults: Vec<&'static Fault>) -> Self {
        let faults = fault::with_companions(faults);
        let core = Arc::new(Core::new(fault::settings(&faults)));
        Self {
            faults,
            core,
            shared: json!({}).into(),
            wires: Mutex::default(),
            exit: watch::Sender::new(None),
        }
    }

    /// Runs the steps for a hook. They see the scene and, over it, the members of `view`, which is returned edited.
    fn run_steps(&self, hook: Hook, wire: &Wire, scene: &Value, view: &mut Value) -> Effects {
        let mut effects = Effects::default();
        let revision = Revision::deserialize(&scene["revision"]).ok().or_else(|| wire.client.revision());
        let acts = |fault: &&&'static Fault| {
            fault.transports.contains(&wire.transport)
                && revision.is_none_or(|it| fault.revisions.contains(it))
        };
        let steps = self.faults.iter().filter(acts).flat_map(|fault| &fault.steps);
        let mut steps = steps.filter(|step| step.on == hook).peekable();
        let (Some(_), Some(members)) = (steps.peek(), view.as_object_mut()) else { return effects };
        for (name, value) in scene.as_object().into_iter().flatten() {
            members.entry(name).or_insert_with(|| value.clone());
        }
        let (mut shared, mut memory) = (self.shared.lock().unwrap(), wire.client.memory.lock().unwrap());
        (view["transport"], view["revision"]) = (json!(wire.transport), json!(revision));
        (view["stream"], view["shared"], view["memory"]) = (wire.kind.into(), shared.take(), memory.take());
        for step in steps {
            if !effects.dropped {
                step.apply(view, &mut effects);
            }
        }
        (*shared, *memory) = (view["shared"].take(), view["memory"].take());
        effects
    }

    /// Lets the faults act on one moment, and carries out all that does not concern the stream at hand.
    async fn pass(&self, hook: Hook, wire: &Arc<Wire>, scene: &Value, mut view: Value) -> Passed {
        let effects = self.run_steps(hook, wire, scene, &mut view);
        if !effects.delay.is_zero() {
            tokio::time::sleep(effects.delay).await;
        }
        if effects.hang {
            std::future::pending::<()>().await;
        }
        for message in effects.tell {
            let peer = wire.client.peer().unwrap_or_else(|| Peer::transient(&self.core, None));
            peer.receive(message, &Outlet::open(None).0);
        }
        let mut frames = self.deliver(effects.before, wire, &view);
        if hook == Hook::Send && !effects.dropped {
            let target = effects.moved.and_then(|streams| self.find(streams, wire, &view).pop());
            let mut take = |member| view.as_object_mut().and_then(|view| view.remove(member));
            let sse = take("sse").and_then(|sse| Map::deserialize(sse).ok()).unwrap_or_default();
            let frame = Frame { message: take("message"), sse, styles: effects.styles, ..Frame::default() };
            match target.filter(|target| !Arc::ptr_eq(target, wire)) {
                Some(target) => target.write(&frame),
                None => frames.push(frame),
            }
        }
        frames.extend(self.deliver(effects.after, wire, &view));
        let mut close = false;
        for streams in effects.close {
            match streams {
                Close::Own(own) => close = *own,
                Close::Matching(streams) => self.find(streams, wire, &view).iter().for_each(|it| it.close()),
            }
        }
        Passed { view, dropped: effects.dropped, frames, close, exit: effects.exit }
    }

    /// Writes the frames that name their streams, and gives back the rest.
    fn deliver(&self, frames: Vec<Frame>, wire: &Arc<Wire>, view: &Value) -> Vec<Frame> {
        let (addressed, own): (Vec<_>, _) = frames.into_iter().partition(|frame| frame.to.is_some());
        for frame in addressed {
            let targets = frame.to.iter().flat_map(|streams| self.find(streams, wire, view));
            targets.for_each(|target| target.write(&frame));
        }
        own
    }

    fn open_wires(&self) -> Vec<Arc<Wire>> {
        self.wires.lock().unwrap().iter().filter_map(Weak::upgrade).filter(|wire| wire.is_open()).collect()
    }

    fn find(&self, streams: &Streams, from: &Arc<Wire>, view: &Value) -> Vec<Arc<Wire>> {
        let mut wires = self.open_wires();
        wires.retain(|wire| streams.0.matches_in(&wire.seen_from(from), view));
        wires
    }

    /// Writes what a moment left for this stream, and says whether the stream goes on.
    fn conclude(&self, wire: &Arc<Wire>, passed: Passed) -> bool {
        passed.frames.into_iter().for_each(|frame| wire.write(&frame));
        if passed.close {
            wire.close();
        }
        if passed.exit.is_some() {
            self.exit.send_replace(passed.exit);
        }
        !passed.close && passed.exit.is_none()
    }

    async fn exited(&self) -> i32 {
        let mut exit = self.exit.subscribe();
        exit.wait_for(Option::is_some).await.ok().and_then(|code| *code).unwrap_or_default()
    }

    /// A moment that has no content of its own.
    async fn mark(&self, hook: Hook, wire: &Arc<Wire>) -> bool {
        self.conclude(wire, self.pass(hook, wire, &wire.scene, json!({})).await)
    }

    /// Makes a stream one that faults can address.
    fn register(&self, wire: &Arc<Wire>) {
        let mut wires = self.wires.lock().unwrap();
        wires.retain(|wire| wire.strong_count() > 0);
        wires.push(Arc::downgrade(wire));
    }

    /// Carries the server's events onto a stream, from its start to its end.
    async fn relay(&self, wire: &Arc<Wire>, mut events: Events) {
        let mut open = self.mark(Hook::Start, wire).await;
        while open && let Some(Event { message, sse, tag }) = events.next().await {
            let view =
                Value::from_iter(message.map(|it| ("message", it)).into_iter().chain([("sse", sse.into())]));
            open = self
                .conclude(wire, self.pass(Hook::Send, wire, tag.as_ref().unwrap_or(&wire.scene), view).await);
        }
        if open {
            self.mark(Hook::End, wire).await;
        }
    }

    /// Lets the faults act on the client's input, and gives the bytes that the server is to get.
    async fn receive(
        &self,
        wire: &Arc<Wire>,
        scene: &Value,
        input: Vec<u8>,
        mut view: Value,
    ) -> (Passed, Vec<u8>) {
        let raw = Value::from(String::from_utf8_lossy(&input));
        view["raw"] = raw.clone();
        if let Some(request) = scene.get("request") {
            view["message"] = request.clone();
        }
        let passed = self.pass(Hook::Receive, wire, scene, view).await;
        let input = match (passed.view["raw"].as_str(), passed.view.get("message")) {
            (Some(edited), _) if raw != edited => edited.into(),
            (_, Some(edited)) if Some(edited) != scene.get("request") => edited.to_string().into(),
            _ => input,
        };
        (passed, input)
    }

    /// What every later moment knows of an input: the message as it came, and the revision that it belongs to.
    fn scene(&self, client: &Client, input: &[u8], version_header: Option<&str>) -> Value {
        let request = serde_json::from_slice::<Value>(input).ok();
        let revision =
            client.observe(&self.core.settings, request.as_ref().unwrap_or(&Value::Null), version_header);
        Value::from_iter(request.map(|it| ("request", it)).into_iter().chain([("revision", json!(revision))]))
    }
}
