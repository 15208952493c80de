//! The server's own requests, which stay on this machine.

use std::time::Duration;

use url::Url;

use crate::transport::{HttpClient, is_loopback};

const PATIENCE: Duration = Duration::from_secs(5);

/// The body of a GET.
pub async fn fetch(url: &str, authorization: Option<&str>) -> Result<String, String> {
    let url = Url::parse(url).ok().filter(is_loopback).ok_or("Only loopback URLs are fetched")?;
    let mut request = HttpClient::new(&url, false)?.get(url).timeout(PATIENCE);
    if let Some(value) = authorization {
        request = request.header("authorization", value);
    }
    let body = async { request.send().await?.text().await };
    body.await.map_err(|_| "The request failed".into())
}
