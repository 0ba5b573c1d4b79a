//! What all of a server's connections share.

use std::sync::Arc;

use super::{Options, directory::Directory, gate::Gate};

pub(super) struct Shared {
    pub(super) options: Options,
    pub(super) rooms: Arc<Directory>,
    pub(super) gate: Gate,
}
