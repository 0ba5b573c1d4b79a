//! The server that runs inside the game while its player hosts.

use std::{
    net::{IpAddr, SocketAddr},
    sync::{Arc, Mutex, PoisonError},
    thread,
    time::Duration,
};

use crate::{
    data::Problem,
    lang::{Lang, phrase, t},
    online::{
        Link,
        server::{self, Options, Reach, Server, USUAL_PORT},
    },
    store::Store,
};

/// Tests run side by side, and would take each other's.
const FIRST_CHOICE: u16 = if cfg!(test) { 0 } else { USUAL_PORT };
/// For the last messages to reach the others.
const LINGERING: Duration = Duration::from_secs(2);

/// One address of this machine. The server listens on that alone.
#[derive(Clone, Copy)]
pub(crate) struct HostAddress {
    ip: IpAddr,
    /// `None` for the usual one, or any if that is taken.
    port: Option<u16>,
}

impl HostAddress {
    /// The likeliest is first.
    pub(crate) fn all() -> Vec<Self> {
        server::own_addresses().into_iter().map(|ip| Self { ip, port: None }).collect()
    }

    /// Where a room that was hosted here has to be hosted again.
    pub(crate) fn of(link: &Link) -> Option<Self> {
        link.authority().parse().ok().map(|address: SocketAddr| Self { ip: address.ip(), port: Some(address.port()) })
    }

    pub(crate) fn label(self, lang: Lang) -> String {
        format!("{} ({})", lang.term("host-for", Reach::of(self.ip).id()), self.ip)
    }

    /// Who will be able to reach it.
    pub(crate) fn reach(self, lang: Lang) -> String {
        format!("{} {}", lang.term("reach", Reach::of(self.ip).id()), t!(lang, "host-while-open"))
    }
}

pub(crate) struct Host {
    server: Server,
    pub(crate) address: HostAddress,
    /// Whether the link opens the game in a browser.
    pub(crate) has_site: bool,
    problems: Arc<Mutex<Vec<Problem>>>,
}

impl Host {
    pub(crate) fn start(address: HostAddress, store: &Store) -> Result<Self, Problem> {
        let bind = |port| server::bind(SocketAddr::new(address.ip, port));
        let port = match address.port {
            Some(port) => bind(port).map_err(|problem| problem.and([phrase!("host-needs-same-address")]))?,
            None => bind(FIRST_CHOICE).or_else(|_| bind(0))?,
        };
        let problems = Arc::<Mutex<Vec<_>>>::default();
        let heard = Arc::clone(&problems);
        let warn = move |problem| heard.lock().unwrap_or_else(PoisonError::into_inner).push(problem);
        let options =
            Options { site: server::installed_site(), ..Options::new(store.rooms_folder(port.1.port()), warn) };
        let has_site = options.site.is_some();
        Ok(Self { server: Server::start(port, options)?, address, has_site, problems })
    }

    pub(crate) fn link(&self) -> Link {
        Link::to_server(self.server.address)
    }

    pub(super) fn take_problems(&self) -> Vec<Problem> {
        std::mem::take(&mut self.problems.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub(super) fn stop_soon(self) {
        _ = thread::Builder::new().spawn(move || {
            thread::sleep(LINGERING);
            drop(self);
        });
    }
}
