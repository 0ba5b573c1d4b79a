//! The server: it listens, serves the browser's build, and runs each room as a task of its own.

mod addresses;
mod directory;
mod gate;
mod listener;
mod options;
mod room_files;
mod room_task;
mod routes;
mod shared;
mod site;
mod socket;

use std::{
    fs::File,
    io,
    net::{SocketAddr, TcpListener},
    path::Path,
    sync::Arc,
};

pub(crate) use addresses::{Reach, own_addresses};
use directory::Directory;
use gate::Gate;
pub(crate) use options::{Limits, Options, USUAL_PORT};
use shared::Shared;
pub(crate) use site::installed_site;
use tokio::runtime::{Builder, Runtime};

use crate::{data::Problem, lang::phrase, store::disk};

/// They wait on the disk, which takes several writes at once more quickly than one after another.
const WRITING_THREADS: usize = 32;
/// Besides the sockets.
const SPARE_FILES: u64 = 512;

/// Dropping it stops the server. Its rooms stay on disk.
pub(crate) struct Server {
    _runtime: Runtime,
    /// It is let go only after the runtime's last write.
    _lock: File,
    pub(crate) address: SocketAddr,
}

/// Takes the port. Nobody is answered until the server starts.
pub(crate) fn bind(address: SocketAddr) -> Result<(TcpListener, SocketAddr), Problem> {
    let bound = TcpListener::bind(address).and_then(|listener| Ok((listener.local_addr()?, listener)));
    bound.map(|(address, listener)| (listener, address)).map_err(|error| cannot_listen(address, &error))
}

impl Server {
    /// Takes up the rooms that are on disk, and returns once it is answering.
    pub(crate) fn start((listener, address): (TcpListener, SocketAddr), options: Options) -> Result<Self, Problem> {
        let failed = |error| cannot_listen(address, &error);
        let lock = lock_folder(&options.data)?;
        site::check(&options)?;
        _ = rlimit::increase_nofile_limit(options.limits.sockets as u64 + SPARE_FILES);
        let runtime =
            Builder::new_multi_thread().max_blocking_threads(WRITING_THREADS).enable_all().build().map_err(failed)?;
        let entered = runtime.enter();
        let listener = listener.set_nonblocking(true).and_then(|()| tokio::net::TcpListener::from_std(listener));
        let listener = listener.map_err(failed)?;
        let rooms = Directory::load(&options)?;
        let gate = Gate::new(options.limits);
        runtime.spawn(listener::accept(listener, Arc::new(Shared { options, rooms, gate })));
        drop(entered);
        Ok(Self { _runtime: runtime, _lock: lock, address })
    }
}

/// Two servers in one folder would each write over the other's rooms.
fn lock_folder(folder: &Path) -> Result<File, Problem> {
    let lock = disk::open_lock(&folder.join("server")).map_err(|error| Problem::io(folder, &error))?;
    if disk::is_taken(&lock) { Err(Problem::new(phrase!("serve-folder-taken")).in_file(folder)) } else { Ok(lock) }
}

fn cannot_listen(address: SocketAddr, error: &io::Error) -> Problem {
    Problem::new(match error.kind() {
        io::ErrorKind::AddrInUse => phrase!("serve-port-taken", address = address),
        io::ErrorKind::AddrNotAvailable => phrase!("serve-not-ours", address = address.ip()),
        _ => phrase!("serve-cannot-listen", address = address, cause = error),
    })
}
