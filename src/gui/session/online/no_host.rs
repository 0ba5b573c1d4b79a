//! A page can't listen, so it has no address to host on.

use crate::{data::Problem, lang::Lang, online::Link, store::Store};

#[derive(Clone, Copy)]
pub(crate) enum HostAddress {}

impl HostAddress {
    pub(crate) fn all() -> Vec<Self> {
        Vec::new()
    }

    pub(crate) fn of(_: &Link) -> Option<Self> {
        None
    }

    pub(crate) fn label(self, _: Lang) -> String {
        match self {}
    }

    pub(crate) fn reach(self, _: Lang) -> String {
        match self {}
    }
}

pub(crate) struct Host {
    pub(crate) address: HostAddress,
    pub(crate) has_site: bool,
}

impl Host {
    pub(crate) fn start(address: HostAddress, _: &Store) -> Result<Self, Problem> {
        match address {}
    }

    pub(crate) fn link(&self) -> Link {
        match self.address {}
    }

    pub(super) fn take_problems(&self) -> Vec<Problem> {
        match self.address {}
    }

    pub(super) fn stop_soon(self) {}
}
