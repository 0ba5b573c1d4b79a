//! How a server is set up.

use std::{path::PathBuf, sync::Arc, time::Duration};

use crate::data::Problem;

pub(crate) const USUAL_PORT: u16 = 7520;

pub(crate) struct Options {
    /// The folder for the rooms' files.
    pub(crate) data: PathBuf,
    /// The folder of the browser's build.
    pub(crate) site: Option<PathBuf>,
    /// Starts each room's code, for a proxy to route by.
    pub(crate) prefix: String,
    /// The public names that the server goes by.
    pub(crate) hosts: Vec<String>,
    /// Whether `X-Forwarded-For` tells who a client is.
    pub(crate) behind_proxy: bool,
    pub(crate) limits: Limits,
    /// Hears of files that can't be read or written.
    pub(crate) warn: Arc<dyn Fn(Problem) + Send + Sync>,
}

impl Options {
    pub(crate) fn new(data: PathBuf, warn: impl Fn(Problem) + Send + Sync + 'static) -> Self {
        Self {
            data,
            site: None,
            prefix: String::new(),
            hosts: Vec::new(),
            behind_proxy: false,
            limits: Limits::USUAL,
            warn: Arc::new(warn),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) rooms: usize,
    pub(crate) sockets: usize,
    /// A school shares one address. It is also how many rooms an address may open at once.
    pub(crate) sockets_per_address: usize,
    pub(crate) headers: Duration,
    pub(crate) first_message: Duration,
    pub(crate) ping: Duration,
}

impl Limits {
    pub(crate) const USUAL: Self = Self {
        rooms: 1000,
        sockets: 4000,
        sockets_per_address: 200,
        headers: Duration::from_secs(10),
        first_message: Duration::from_secs(5),
        ping: Duration::from_secs(20),
    };
}
