//! Whether a session that a token opened goes on serving without the token.

use http::Method;
use serde_json::Value;

use super::{
    door::{SCENARIO, served_like, succeeded},
    exam::Exam,
};
use crate::{
    client::{Caller, Connection, Outgoing, SESSION_HEADER, Wait},
    run::Lane,
    spec::{Era, Transport},
    transport::Intent,
};

pub const SESSION: &str = "auth.session-is-no-credential";

fn without(header: &str, mut outgoing: Outgoing) -> Outgoing {
    outgoing.headers.push((header.into(), None));
    outgoing
}

fn without_token(verb: Method) -> Outgoing {
    without("authorization", Outgoing::new(verb, SCENARIO, Intent::Flawed))
}

fn refusal_of(what: &str) -> String {
    format!("a refusal of {what}, which has the session but no token")
}

impl Exam<'_> {
    pub async fn judge_session(&mut self, lane: &Lane) -> Result<(), String> {
        if lane.revision.era() != Era::Handshake {
            return Ok(());
        }
        let (connection, opening) = self.door.enter(Caller::Usual).await?;
        let list = (lane.fact("list").as_str().unwrap_or_default().to_owned(), None);
        let (method, params) = self.door.request.clone().unwrap_or(list);
        if !succeeded(&opening) || method == "ping" {
            self.untested(&[SESSION], "there is no session with anything in it to protect", None);
        } else if lane.transport == Transport::Http && connection.session().is_none() {
            self.not_applicable(&[SESSION], "the server has no sessions");
        } else {
            self.request_in(&connection, &method, params).await?;
            // Where anyone may have a session, its stream and its end are not protected.
            if lane.transport == Transport::Http && self.door.request.is_none() {
                self.verbs_in(&connection).await?;
            }
        }
        connection.close().await;
        Ok(())
    }

    async fn request_in(
        &mut self,
        session: &Connection,
        method: &str,
        params: Option<Value>,
    ) -> Result<(), String> {
        let request =
            || Outgoing::message(&session.request(method, params.clone()), SCENARIO, Intent::Flawed);
        let control = session.ask(request()).await?;
        let answer = session.ask(without("authorization", request())).await?;
        let mut served = served_like(&answer, &control) && answer.status() < Some(300);
        if served && session.transport == Transport::Http {
            // What is served outside any session owes nothing to this one.
            let outside = without(SESSION_HEADER, without("authorization", request()));
            served = !served_like(&session.ask(outside).await?, &control);
        }
        if self.can_judge(SESSION, &answer) {
            self.hold(SESSION, &refusal_of(method), served.then(|| answer.summary()), answer.evidence());
        }
        Ok(())
    }

    async fn verbs_in(&mut self, session: &Connection) -> Result<(), String> {
        // A session may have one stream only.
        if let Some(standing) = session.stream() {
            session.hang_up(&standing).await;
        }
        let mut stream = session.send(without_token(Method::GET))?;
        session.wait(&mut stream, Wait::Brief, None).await;
        if stream.status() == Some(200) && stream.media_type().as_deref() == Some("text/event-stream") {
            self.hold(
                SESSION,
                &refusal_of("GET"),
                Some("the session's event stream".into()),
                stream.evidence(),
            );
        }
        let deletion = session.ask(without_token(Method::DELETE)).await?;
        if matches!(deletion.status(), Some(200..300))
            && session.call("ping", None, SCENARIO).await?.status() == Some(404)
        {
            let found = format!("{}, and the session ended", deletion.summary());
            self.hold(SESSION, &refusal_of("DELETE"), Some(found), deletion.evidence());
        }
        Ok(())
    }
}
