//! A page's WebSocket: its messages go to a room, and the room's frames come back.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{Either, select};
use futures_util::{SinkExt, StreamExt};
use hyper::body::Incoming;
use hyper::header::{CONNECTION, HeaderMap, HeaderValue, SEC_WEBSOCKET_VERSION, UPGRADE};
use hyper::upgrade::Upgraded;
use hyper::{Request, Response, StatusCode};
use hyper_util::rt::TokioIo;
use parlour_app::frame::{Input, Output};
use tokio::sync::{Semaphore, mpsc};
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::guard;
use super::guard::Refusal;
use super::hub::{Hub, Pass, Visitor};
use super::tab::{Letter, farewell};

/// The largest message from the owner, which may be a file, and from a guest.
const LARGEST_UPLOAD: usize = 8 << 20;
const LARGEST_FROM_GUEST: usize = 4 << 10;
/// A page that falls this many frames behind is dropped, and catches up when it comes back.
const BACKLOG: usize = 64;
/// A page that is silent for so long is pinged, and if that lasts as long again it is gone.
const SILENCE: Duration = Duration::from_secs(15);
/// The same, while it costs the person time on a clock that would stop if they were gone.
const COSTLY_SILENCE: Duration = Duration::from_millis(1500);

type Socket = WebSocketStream<TokioIo<Upgraded>>;

/// Answers a request for the socket of the page at `path`.
pub fn open(
    request: Request<Incoming>,
    path: &str,
    hub: &Hub,
) -> Result<Response<String>, Refusal> {
    let value = |name| guard::asked(&request, name);
    let visitor = match path.strip_prefix("/join/") {
        Some(invitation) => Visitor::Guest { invitation, browser: value("browser") },
        None => Visitor::Owner { key: value("key"), tab: value("tab"), path },
    };
    // A browser isn't told why a socket failed, so the page asks again in the plain way.
    hub.check(&visitor)?;
    let response = create_response_with_body(&request, String::new)
        .map_err(|_| Refusal(StatusCode::UPGRADE_REQUIRED, "This is a WebSocket.".into()))?;
    let is_guest = matches!(visitor, Visitor::Guest { .. });
    let limit = if is_guest { LARGEST_FROM_GUEST } else { LARGEST_UPLOAD };
    let (frames, to_send) = mpsc::channel(BACKLOG);
    let pass = hub.admit(&visitor, frames)?;
    tokio::spawn(async move {
        if let Ok(upgraded) = hyper::upgrade::on(request).await {
            let config = WebSocketConfig::default().read_buffer_size(4 << 10);
            let config = config.max_message_size(Some(limit)).max_frame_size(Some(limit));
            let io = TokioIo::new(upgraded);
            relay(Socket::from_raw_socket(io, Role::Server, Some(config)).await, pass, to_send)
                .await;
        }
    });
    Ok(response)
}

/// Adds what RFC 6455 and RFC 9110 want a status of 426 to say.
pub fn ask_for_upgrade(headers: &mut HeaderMap) {
    for (name, value) in
        [(UPGRADE, "websocket"), (CONNECTION, "upgrade"), (SEC_WEBSOCKET_VERSION, "13")]
    {
        headers.insert(name, HeaderValue::from_static(value));
    }
}

/// Passes messages both ways until either end has gone.
async fn relay(mut socket: Socket, pass: Pass, mut frames: mpsc::Receiver<Letter>) -> Option<()> {
    // One message is with the room at a time, so that a flood waits on the network, not in memory.
    let turn = Arc::new(Semaphore::new(1));
    let (mut heard, mut was_pinged) = (Instant::now(), false);
    let mut patience = SILENCE;
    loop {
        let next = async {
            match select(pin!(frames.recv()), socket.next()).await {
                Either::Left((frame, _)) => Either::Left(frame),
                Either::Right((message, _)) => Either::Right(message),
            }
        };
        let reply = match timeout_at(heard + patience, next).await {
            Ok(Either::Left(frame)) => {
                let Letter { output, is_timed } = frame?;
                patience = if is_timed { COSTLY_SILENCE } else { SILENCE };
                match output {
                    Output::Frame(text) => Message::text(text),
                    Output::File(bytes) => Message::binary(bytes),
                }
            }
            Ok(Either::Right(message)) => {
                (heard, was_pinged) = (Instant::now(), false);
                let input = match message? {
                    // The page can't send a ping, so it asks with an empty text.
                    Ok(Message::Text(text)) if text.is_empty() => {
                        send(&mut socket, Message::text("")).await?;
                        continue;
                    }
                    Ok(Message::Text(text)) => Input::read(&text),
                    Ok(Message::Binary(bytes)) => Input::files(&bytes),
                    Ok(Message::Ping(_) | Message::Pong(_)) => continue,
                    Err(Error::Capacity(_)) => {
                        let limit = socket.get_config().max_message_size? >> 10;
                        let words = format!("That was too large to send: the limit is {limit} KB.");
                        return send(&mut socket, Message::text(farewell(&words))).await;
                    }
                    // The library has its answer ready, and this sends it.
                    Ok(Message::Close(_)) => {
                        return timeout(SILENCE, socket.flush()).await.ok()?.ok();
                    }
                    _ => return None,
                };
                pass.send(input, Arc::clone(&turn).acquire_owned().await.ok()?)?;
                continue;
            }
            Err(_) if was_pinged => return None,
            Err(_) => {
                (heard, was_pinged) = (Instant::now(), true);
                Message::Ping(Default::default())
            }
        };
        send(&mut socket, reply).await?;
    }
}

async fn send(socket: &mut Socket, message: Message) -> Option<()> {
    timeout(SILENCE, socket.send(message)).await.ok()?.ok()
}
