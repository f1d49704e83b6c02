//! Where the server listens, and where other devices find it.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use getifs::Flags;

/// Loopback connects at once, but Windows takes seconds to say that nobody is there.
const KNOCK_TIME: Duration = Duration::from_millis(200);

pub fn listen(port: u16, lan: bool) -> Result<TcpListener> {
    let ip = if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let listener = match port != 0 && is_answered(port) {
        true => Err(ErrorKind::AddrInUse.into()),
        false => TcpListener::bind((ip, port)),
    };
    match listener {
        Err(error) if error.kind() == ErrorKind::AddrInUse => bail!(
            "port {port} is in use, perhaps by another games web: \
             choose one with --port N, or any free one with --port 0"
        ),
        listener => listener.with_context(|| format!("can't listen on port {port}")),
    }
}

/// Whether a server has this port. Binding doesn't tell: macOS and Windows let one server listen
/// on every address and another on loopback, which then gets the first one's visitors.
fn is_answered(port: u16) -> bool {
    TcpStream::connect_timeout(&(Ipv4Addr::LOCALHOST, port).into(), KNOCK_TIME).is_ok()
}

/// This computer's addresses on its networks, the likeliest first. It sends no packet.
pub fn addresses() -> io::Result<Vec<Ipv4Addr>> {
    let mut all = Vec::new();
    for interface in getifs::interfaces()? {
        if interface.flags().contains(Flags::UP | Flags::RUNNING) {
            all.extend(interface.ipv4_addrs()?.iter().map(|it| it.addr()));
        }
    }
    // Where the routes are kept secret, every address is still offered.
    let routed = getifs::best_local_ipv4_addrs().unwrap_or_default();
    Ok(ranked(all, &routed.iter().map(|it| it.addr()).collect::<Vec<_>>()))
}

/// Those of the default route come first, and then those that a home or an office would use.
fn ranked(mut all: Vec<Ipv4Addr>, routed: &[Ipv4Addr]) -> Vec<Ipv4Addr> {
    all.retain(|ip| !ip.is_loopback());
    all.sort_by_key(|ip| (!routed.contains(ip), !ip.is_private()));
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_route_s_address_is_first_and_the_others_follow() {
        let [own, tunnel, bridge, office] =
            ["127.0.0.1", "100.64.0.7", "192.168.122.1", "10.1.2.3"].map(|it| it.parse().unwrap());
        let all = vec![own, tunnel, bridge, office];
        assert_eq!(ranked(all.clone(), &[office]), [office, bridge, tunnel]);
        assert_eq!(ranked(all, &[]), [bridge, office, tunnel]);
    }

    #[test]
    fn a_port_is_in_use_until_its_server_stops_and_no_longer() {
        for (first, second) in [(true, false), (false, true)] {
            let server = listen(0, first).unwrap();
            let port = server.local_addr().unwrap().port();
            // The end that closes first lingers, as a page's connection does after Ctrl-C.
            let page = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
            drop(server.accept().unwrap());
            assert!(is_answered(port) && listen(port, second).is_err());
            drop((server, page));
            listen(port, second).unwrap();
        }
    }
}
