//! The layer on HTTP: from sockets to exchanges, and back.

use std::{convert::Infallible, io, pin::Pin, sync::Arc};

use axum::{
    Router,
    body::{Body, to_bytes},
    extract::{ConnectInfo, State},
    response::{IntoResponse, Response},
};
use futures::StreamExt;
use http::{HeaderName, HeaderValue, StatusCode, request::Parts};
use serde_json::json;
use tokio::{net::TcpListener, sync::oneshot};

use super::{
    Client, INPUT_LIMIT, Layer, Wire,
    exchange::{Exchange, Front},
    socket::{SocketOf, Tapping},
};
use crate::{
    reference::{
        endpoint::{Endpoint, Headers, Request},
        recent::Recent,
    },
    spec::Transport,
};

pub async fn serve_http(layer: Arc<Layer>, listener: TcpListener, issuer: Option<String>) -> io::Result<()> {
    let front = Front {
        endpoint: Endpoint::new(layer.core.clone(), issuer),
        layer: layer.clone(),
        clients: Recent::default(),
    };
    let app = Router::new().fallback(handle).with_state(Arc::new(front));
    tokio::select! {
        served = axum::serve(Tapping(listener), app.into_make_service_with_connect_info::<SocketOf>()) => served,
        _ = layer.exited() => Ok(()),
    }
}

async fn handle(
    State(front): State<Arc<Front>>,
    ConnectInfo(SocketOf(socket)): ConnectInfo<SocketOf>,
    request: http::Request<Body>,
) -> Response {
    let (parts, body) = request.into_parts();
    let Ok(body) = to_bytes(body, INPUT_LIMIT).await else {
        return StatusCode::PAYLOAD_TOO_LARGE.into_response();
    };
    let mut request = plain_request(&parts);
    request.token = front.endpoint.read_token(&request).await;
    let transport = request.transport();
    let session = request.session_id().and_then(|id| front.clients.get(id));
    let initialize =
        serde_json::from_slice::<serde_json::Value>(&body).is_ok_and(|it| it["method"] == "initialize");
    let opening = initialize || transport == Transport::Sse;
    let client = session.unwrap_or_else(|| if opening { Client::new() } else { socket.client.clone() });

    let mut scene = front.layer.scene(&client, &body, request.version());
    (scene["http"], scene["connection"]) = (json!(request), socket.number.into());
    scene["http"]["head"] = socket.take_head().into();
    let kind = match &*request.verb {
        "GET" if request.headers.contains_key("last-event-id") => "resumed",
        "GET" => "get",
        _ => "post",
    };
    let (wire, output) = Wire::open(transport, kind, client, scene);
    let (sender, head) = oneshot::channel();
    tokio::spawn(Exchange { front, wire, socket: socket.clone() }.run(body.into(), sender));

    let Ok(head) = head.await else {
        socket.cut();
        return Response::default();
    };
    let mut response = Response::new(match head.body {
        Some(whole) => whole.into(),
        None => {
            let mut output = output.boxed().peekable();
            if head.withheld {
                Pin::new(&mut output).peek().await;
            }
            Body::from_stream(output.map(Ok::<_, Infallible>))
        }
    });
    *response.status_mut() = StatusCode::from_u16(head.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    let header = |(name, value): (String, String)| {
        Some((HeaderName::try_from(name).ok()?, HeaderValue::from_bytes(value.as_bytes()).ok()?))
    };
    response.headers_mut().extend(head.headers.into_iter().filter_map(header));
    response
}

/// A repeated header becomes one list, and bytes that are not UTF-8 become U+FFFD.
fn plain_request(parts: &Parts) -> Request {
    let joined = |name: &HeaderName| {
        let values =
            parts.headers.get_all(name).iter().map(|value| String::from_utf8_lossy(value.as_bytes()));
        (name.to_string(), values.collect::<Vec<_>>().join(", "))
    };
    Request {
        verb: parts.method.to_string(),
        path: parts.uri.path().into(),
        query: parts.uri.query().unwrap_or_default().into(),
        headers: parts.headers.keys().map(joined).collect::<Headers>(),
        token: None,
    }
}
