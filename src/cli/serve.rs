//! `freefight serve`: referees matches between machines.

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
    thread,
    time::Duration,
};

use clap::builder::RangedU64ValueParser;

use super::{Failure, console};
use crate::{
    ai::is_interrupted,
    lang::{Lang, t},
    online::{
        Link, RoomCode,
        server::{self, Limits, Options, Reach, Server, USUAL_PORT},
    },
    store::Store,
};

const SIGNAL_WAIT: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub(super) struct Args {
    /// Where to listen. 0.0.0.0:7520 is every address of this machine, and port 0 is any free port
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = parse_address)]
    #[arg(default_value_t = SocketAddr::from((Ipv4Addr::LOCALHOST, USUAL_PORT)))]
    listen: SocketAddr,
    /// The folder for the rooms' files [default: rooms/PORT in the game's own folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The browser's build of the game [default: the one that came with the program]
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// A public name that the server goes by, such as games.example.org. It may be given more than once
    #[arg(long, value_name = "NAME", value_parser = parse_host)]
    host: Vec<String>,
    /// Believe X-Forwarded-For. Only for a server that nobody but its proxy can reach
    #[arg(long)]
    behind_proxy: bool,
    /// Start each room's code with these letters, for a proxy to route by
    #[arg(long, value_name = "LETTERS", value_parser = parse_prefix)]
    prefix: Option<String>,
    /// The most rooms at once
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.rooms, value_parser = count_parser())]
    max_rooms: usize,
    /// The most connections at once
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.sockets, value_parser = count_parser())]
    max_sockets: usize,
    /// The most connections from one address, and the most rooms that it may open in a burst
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL.sockets_per_address, value_parser = count_parser())]
    max_per_address: usize,
}

impl Args {
    pub(super) fn run(self, lang: Lang) -> Result<(), Failure> {
        let port = server::bind(self.listen).map_err(Failure::Other)?;
        let data = self.data.unwrap_or_else(|| Store::of_user().rooms_folder(port.1.port()));
        let site = self.web.or_else(server::installed_site);
        let notes = [
            Some(t!(lang, "serve-rooms-in", folder = data.display().to_string())),
            site.is_none().then(|| t!(lang, "serve-without-site")),
        ];
        let limits = Limits {
            rooms: self.max_rooms,
            sockets: self.max_sockets,
            sockets_per_address: self.max_per_address,
            ..Limits::USUAL
        };
        let options = Options {
            site,
            prefix: self.prefix.unwrap_or_default(),
            hosts: self.host,
            behind_proxy: self.behind_proxy,
            limits,
            ..Options::new(data, move |problem| console::complain(lang, &problem))
        };
        let server = Server::start(port, options).map_err(Failure::BadInput)?;
        // Whoever started it may read the address, and then stop reading.
        _ = console::print(&addresses(server.address, lang));
        notes.into_iter().flatten().for_each(|note| console::warn(&note));
        while !is_interrupted() {
            thread::sleep(SIGNAL_WAIT);
        }
        Ok(())
    }
}

/// A line for each address that it answers at.
fn addresses(bound: SocketAddr, lang: Lang) -> String {
    let own = if bound.ip().is_unspecified() { server::own_addresses() } else { vec![bound.ip()] };
    let line = |address| {
        let link = Link::to_server(SocketAddr::new(address, bound.port()));
        format!("{link}  {}", lang.term("reach", Reach::of(address).id()))
    };
    own.into_iter().map(line).collect::<Vec<_>>().join("\n")
}

fn parse_address(text: &str) -> Result<SocketAddr, String> {
    let numeric = text.replacen("localhost:", "127.0.0.1:", 1);
    numeric.parse().map_err(|_| format!("expected an address and a port, such as 127.0.0.1:{USUAL_PORT}"))
}

fn parse_host(text: &str) -> Result<String, String> {
    let is_name = !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || ".-_".contains(c));
    is_name.then(|| text.to_owned()).ok_or_else(|| "expected a name alone, with no https:// and no port".to_owned())
}

fn parse_prefix(text: &str) -> Result<String, String> {
    RoomCode::is_prefix(text).then(|| text.to_owned()).ok_or_else(|| "expected up to 8 letters or digits".to_owned())
}

fn count_parser() -> RangedU64ValueParser<usize> {
    (1..=1_000_000).into()
}
