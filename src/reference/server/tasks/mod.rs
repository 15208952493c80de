//! Tasks in both designs: that of 2025-11-25, where the client asks for one, and the extension, where we decide.

mod requestor;
mod task;

use std::sync::{Arc, Weak};

use serde_json::{Value, json};
pub use task::Task;
use task::{End, TTL};

use super::{
    List, Peer,
    call::Call,
    catalog::Fixture,
    outlet::META_RELATED_TASK,
    rpc::{self, Error},
};
use crate::spec::{Era, Revision, Transport};

const EXTENSION: &str = "io.modelcontextprotocol/tasks";
const PAGE_SIZE: usize = 2;

/// What tasks add to the server's capabilities. Without a session, a list would show one client's tasks to all.
pub fn capabilities(revision: Revision, in_session: bool) -> Value {
    match revision.era() {
        Era::Modern => json!({"extensions": {EXTENSION: {}}}),
        Era::Handshake if revision.since("2025-11-25") => {
            let list = in_session.then(|| json!({}));
            json!({"tasks": {"list": list, "cancel": {}, "requests": {"tools": {"call": {}}}}})
        }
        Era::Handshake => json!({}),
    }
}

impl Peer {
    /// Its tasks hold the peer and its channel, which would otherwise outlive the client.
    pub(super) fn drop_tasks(&self) {
        let tasks = std::mem::take(&mut self.state().tasks);
        for task in tasks.iter().filter_map(Weak::upgrade) {
            task.end(End::Cancelled);
            self.core.tasks.remove(&task.id);
        }
    }
}

impl Call<'_> {
    pub fn has_tasks(&self) -> bool {
        self.core.settings.tasks && self.revision.since("2025-11-25")
    }

    pub fn require_tasks_extension(&self) -> Result<(), Error> {
        if self.declared["extensions"][EXTENSION].is_object() {
            return Ok(());
        }
        Err(Error::new(rpc::MISSING_CAPABILITY, "This request needs the tasks extension")
            .with(json!({"requiredCapabilities": {"extensions": {EXTENSION: {}}}})))
    }

    /// Whether this call of the tool becomes a task.
    pub fn runs_as_task(&self, tool: &Fixture) -> Result<bool, Error> {
        let refusal = |message| Err(Error::new(rpc::METHOD_NOT_FOUND, message));
        let asked = self.params.get("task").is_some();
        match (tool.get("execution")["taskSupport"].as_str(), self.is_modern()) {
            _ if !self.has_tasks() => Ok(false),
            (Some("required"), true) => self.require_tasks_extension().map(|()| true),
            (Some("optional"), true) => Ok(self.require_tasks_extension().is_ok()),
            (_, true) => Ok(false),
            (Some("required"), false) if !asked => refusal("This tool runs only as a task"),
            (Some("required" | "optional"), false) => Ok(asked),
            _ if asked => refusal("This tool does not run as a task"),
            _ => Ok(false),
        }
    }

    pub async fn start_task(&self, tool: Arc<Fixture>, arguments: Value) -> Result<Value, Error> {
        if let Some(questions) = self.ask_first(&tool, &arguments).await? {
            return Ok(questions);
        }
        let task = Arc::new(Task::new(self));
        self.core.tasks.insert(task.id.clone(), task.clone());
        if task.session.is_some() || self.peer.transport == Transport::Stdio {
            let tasks = &mut self.peer.state().tasks;
            tasks.retain(|earlier| earlier.strong_count() > 0);
            tasks.push(Arc::downgrade(&task));
        }
        let mut handle = task.summary();
        let (peer, id, params) = (self.peer.clone(), self.id.clone(), self.params.clone());
        let (revision, declared, log_level) = (self.revision, self.declared.clone(), self.log_level);
        tokio::spawn(async move {
            let call = Call {
                core: &peer.core,
                peer: &peer,
                outlet: &task.outlet,
                id: &id,
                method: "tools/call",
                params: &params,
                task: Some(&task),
                revision,
                declared,
                log_level,
            };
            let work = tokio::time::timeout(TTL, call.perform(List::Tools, &tool, arguments));
            tokio::select! {
                _ = task.ended() => {}
                outcome = work => {
                    task.end(End::Finished(outcome.unwrap_or_else(|_| Err(Error::internal("The task expired")))));
                }
            }
        });
        if !self.is_modern() {
            return Ok(json!({"task": handle}));
        }
        handle["resultType"] = "task".into();
        Ok(handle)
    }

    /// The task of this design with this id, if the caller may reach it.
    pub fn task_called(&self, id: &str) -> Result<Arc<Task>, Error> {
        let ours = |session: &Weak<_>| session.as_ptr() == Arc::as_ptr(self.peer);
        let reachable = |it: &Arc<Task>| {
            it.modern == self.is_modern()
                && it.user == self.peer.user()
                && it.session.as_ref().is_none_or(ours)
        };
        self.core.tasks.get(id).filter(reachable).ok_or_else(|| Error::params("There is no such task"))
    }

    pub async fn serve_task_method(&self, method: &str) -> Result<Value, Error> {
        let modern = self.is_modern();
        let named = || {
            if modern {
                self.require_tasks_extension()?;
            }
            self.task_called(rpc::text(self.params, "taskId")?)
        };
        match (method, modern) {
            ("tasks/get", _) => Ok(named()?.detail()),
            ("tasks/update", true) => {
                let malformed = || Error::params("`inputResponses` must be an object");
                named()?.answer(self.params["inputResponses"].as_object().ok_or_else(malformed)?);
                Ok(json!({}))
            }
            ("tasks/cancel", _) => {
                let task = named()?;
                match (task.end(End::Cancelled), modern) {
                    (_, true) => Ok(json!({})),
                    (true, false) => Ok(task.summary()),
                    (false, false) => Err(Error::params("The task has already ended")),
                }
            }
            ("tasks/result", false) => {
                let task = named()?;
                let End::Finished(outcome) = task.ended().await else {
                    return Err(Error::params("The task was cancelled"));
                };
                let mut result = outcome?;
                result["_meta"][META_RELATED_TASK] = json!({"taskId": task.id});
                Ok(result)
            }
            ("tasks/list", false) if self.offers("tasks/list") => self.list_tasks(),
            _ => Err(Error::method()),
        }
    }

    /// A cursor is the id of the first task on its page.
    fn list_tasks(&self) -> Result<Value, Error> {
        let tasks: Vec<_> =
            self.peer.state().tasks.iter().filter_map(Weak::upgrade).filter(|task| !task.modern).collect();
        let start = match self.params.get("cursor") {
            Some(cursor) => tasks.iter().position(|task| *cursor == task.id),
            None => Some(0),
        };
        let mut rest = tasks[start.ok_or_else(|| Error::params("Invalid cursor"))?..].iter();
        let mut page =
            json!({"tasks": rest.by_ref().take(PAGE_SIZE).map(|it| it.summary()).collect::<Vec<_>>()});
        if let Some(next) = rest.next() {
            page["nextCursor"] = next.id.clone().into();
        }
        Ok(page)
    }
}
