//! Connections and requests. There are three routes: the page's files, its key, and its socket.

use std::convert::Infallible;
use std::io::Write;
use std::net::{Shutdown, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use hyper::body::Incoming;
use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::guard::Refusal;
use super::hub::Hub;
use super::{files, guard, socket};

/// This computer and the network may each have so many, so that no guest can lock the owner out.
/// A page's socket no longer counts, since the hub limits those.
const MOST_CONNECTIONS: usize = 128;
const LONGEST_HEAD: usize = 32 << 10;
/// How long a request may take to arrive, and how long its connection may last.
const HEAD_TIME: Duration = Duration::from_secs(5);
const CONNECTION_TIME: Duration = Duration::from_secs(60);

/// Serves until the program is ended.
pub fn serve(listener: std::net::TcpListener, hub: Arc<Hub>) -> Result<()> {
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async { accept(TcpListener::from_std(listener)?, hub).await })
}

async fn accept(listener: TcpListener, hub: Arc<Hub>) -> Result<()> {
    let [near, far] = [(); 2].map(|()| Arc::new(Semaphore::new(MOST_CONNECTIONS)));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // The system is out of something, and other connections have to end first.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let places = if peer.ip().is_loopback() { &near } else { &far };
        match Arc::clone(places).try_acquire_owned() {
            Ok(place) => {
                let talk = timeout(CONNECTION_TIME, converse(stream, Arc::clone(&hub)));
                tokio::spawn(async move { drop((talk.await, place)) });
            }
            Err(_) => drop(turn_away(stream)),
        }
    }
}

fn turn_away(stream: TcpStream) -> std::io::Result<()> {
    let words = format!("{MOST_CONNECTIONS} connections are open already, which is the limit.\n");
    let head = "HTTP/1.1 503 Service Unavailable\r\ncontent-type: text/plain\r\nconnection: close";
    let mut stream = stream.into_std()?;
    stream.write_all(
        format!("{head}\r\ncontent-length: {}\r\n\r\n{words}", words.len()).as_bytes(),
    )?;
    stream.shutdown(Shutdown::Write)
}

async fn converse(stream: TcpStream, hub: Arc<Hub>) -> Result<()> {
    stream.set_nodelay(true)?;
    let local = stream.local_addr()?;
    let service = service_fn(|request| {
        let mut response = answer(request, local, &hub).unwrap_or_else(|Refusal(status, words)| {
            text(status, "text/plain; charset=utf-8", words + "\n")
        });
        guard::protect(response.headers_mut());
        if response.status() == StatusCode::UPGRADE_REQUIRED {
            socket::ask_for_upgrade(response.headers_mut());
        }
        std::future::ready(Ok::<_, Infallible>(response))
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIME).max_buf_size(LONGEST_HEAD);
    Ok(http.serve_connection(TokioIo::new(stream), service).with_upgrades().await?)
}

fn answer(
    request: Request<Incoming>,
    local: SocketAddr,
    hub: &Hub,
) -> Result<Response<String>, Refusal> {
    // The library's own limit is only rough.
    let fields = request.headers().iter().map(|(name, value)| name.as_str().len() + value.len());
    if request.uri().to_string().len() + fields.sum::<usize>() > LONGEST_HEAD {
        let words = format!("The request's head is past the limit of {} KB.", LONGEST_HEAD >> 10);
        return Err(Refusal(StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE, words));
    }
    guard::check(&request, local)?;
    let path = request.uri().path().to_owned();
    if let Some(page) = path.strip_prefix("/socket").filter(|page| page.starts_with('/')) {
        return socket::open(request, page, hub);
    }
    if path == "/key" {
        let key = hub.trade(guard::asked(&request, "ticket"), guard::asked(&request, "key"))?;
        return Ok(text(StatusCode::OK, "text/plain", key.into()));
    }
    let missing = || Refusal(StatusCode::NOT_FOUND, "There is no such page.".into());
    let (kind, contents) = files::find(&path).ok_or_else(missing)?;
    Ok(text(StatusCode::OK, kind, contents))
}

fn text(status: StatusCode, kind: &'static str, body: String) -> Response<String> {
    let mut response = Response::new(body);
    *response.status_mut() = status;
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(kind));
    response
}
