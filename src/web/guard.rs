//! What keeps other sites, and other people on the network, out.

use std::net::SocketAddr;

use hyper::body::{Body, Incoming};
use hyper::header::{HOST, HeaderMap, HeaderValue, ORIGIN};
use hyper::{Method, Request, StatusCode};

/// The page runs its own files and nothing else, and no text can be made into markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

/// A status, and the reason in a sentence.
pub struct Refusal(pub StatusCode, pub String);

/// A secret of 128 random bits.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    pub fn new() -> Self {
        Self(format!("{:032x}", rand::random::<u128>()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Its time doesn't tell how much of a guess was right.
    pub fn is(&self, guess: &str) -> bool {
        let differences = self.0.bytes().zip(guess.bytes()).fold(0, |all, (a, b)| all | (a ^ b));
        guess.len() == self.0.len() && differences == 0
    }
}

/// Refuses any request that the page itself wouldn't make to the address `local`.
pub fn check(request: &Request<Incoming>, local: SocketAddr) -> Result<(), Refusal> {
    let refuse = |status, words: &str| Err(Refusal(status, words.into()));
    let headers = request.headers();
    let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let is_own = |origin: &HeaderValue| *origin == format!("http://{host}");
    if !is_own_host(host, local) {
        refuse(StatusCode::FORBIDDEN, "Use the address that games web printed, and no other name.")
    } else if !headers.get_all(ORIGIN).iter().all(is_own) {
        refuse(StatusCode::FORBIDDEN, "Requests from other sites are refused.")
    } else if !request.body().is_end_stream() {
        refuse(StatusCode::PAYLOAD_TOO_LARGE, "No request here may have a body.")
    } else if ![Method::GET, Method::HEAD].contains(request.method()) {
        refuse(StatusCode::METHOD_NOT_ALLOWED, "Only GET and HEAD are answered.")
    } else {
        Ok(())
    }
}

/// A value from a request's query, which is empty if it isn't there.
pub fn asked<'a>(request: &'a Request<Incoming>, name: &str) -> &'a str {
    let mut pairs = request.uri().query().unwrap_or_default().split('&');
    pairs.find_map(|it| it.strip_prefix(name)?.strip_prefix('=')).unwrap_or_default()
}

/// Any site can point a name of its own at this computer, so only its number will do.
fn is_own_host(host: &str, local: SocketAddr) -> bool {
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    let is_localhost = local.ip().is_loopback() && name.eq_ignore_ascii_case("localhost");
    (is_localhost || name.parse() == Ok(local.ip())) && port.parse() == Ok(local.port())
}

/// Adds the headers that every response has.
pub fn protect(headers: &mut HeaderMap) {
    for (name, value) in [
        ("content-security-policy", POLICY),
        ("cross-origin-resource-policy", "same-origin"),
        ("x-content-type-options", "nosniff"),
        ("referrer-policy", "no-referrer"),
        ("cache-control", "no-cache"),
        ("allow", "GET, HEAD"),
    ] {
        headers.insert(name, HeaderValue::from_static(value));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_must_be_the_address_that_was_reached() {
        let passes = |host, local: &str| is_own_host(host, local.parse().unwrap());
        assert!(passes("192.168.1.5:8064", "192.168.1.5:8064"));
        assert!(passes("LocalHost", "127.0.0.1:80"));
        for host in ["localhost:8064", "192.168.1.5", "192.168.1.5.example:8064", ""] {
            assert!(!passes(host, "192.168.1.5:8064"), "{host}");
        }
    }
}
