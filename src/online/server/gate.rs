//! How much each address may take: sockets, new rooms and wrong codes.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::Limits;
use crate::online::{clock::Time, rate::Allowance};

const ROOM_INTERVAL: Duration = Duration::from_secs(5);
const WRONG_CODES: u32 = 20;
const WRONG_CODE_INTERVAL: Duration = Duration::from_secs(3);

pub(super) struct Gate {
    limits: Limits,
    sockets: Arc<Semaphore>,
    accounts: Mutex<HashMap<IpAddr, Account>>,
}

struct Account {
    sockets: Arc<Semaphore>,
    rooms: Allowance,
    wrong_codes: Allowance,
}

/// Counts a socket for as long as it is kept.
pub(super) type Pass = OwnedSemaphorePermit;

/// Where a request came from. It keeps the connection counted, after an upgrade too.
#[derive(Clone)]
pub(super) struct Peer {
    pub(super) address: IpAddr,
    _passes: Arc<(Pass, Option<Pass>)>,
}

impl Gate {
    pub(super) fn new(limits: Limits) -> Self {
        Self { limits, sockets: Arc::new(Semaphore::new(limits.sockets)), accounts: Mutex::default() }
    }

    /// Behind a proxy everyone comes from one address, so they are counted once their headers say who they are.
    pub(super) fn admit(&self, address: IpAddr, behind_proxy: bool) -> Option<Peer> {
        let own = if behind_proxy { None } else { Some(self.admit_from(address)?) };
        Some(Peer { address, _passes: Arc::new((Arc::clone(&self.sockets).try_acquire_owned().ok()?, own)) })
    }

    pub(super) fn admit_from(&self, address: IpAddr) -> Option<Pass> {
        self.with_account(address, |account| Arc::clone(&account.sockets).try_acquire_owned().ok())
    }

    pub(super) fn allows_room(&self, address: IpAddr, now: Time) -> bool {
        self.with_account(address, |account| account.rooms.spend(now))
    }

    pub(super) fn allows_guess(&self, address: IpAddr, now: Time) -> bool {
        self.with_account(address, |account| account.wrong_codes.has_any(now))
    }

    pub(super) fn note_wrong_code(&self, address: IpAddr, now: Time) {
        self.with_account(address, |account| account.wrong_codes.spend(now));
    }

    /// Forgets the addresses that have taken nothing lately.
    pub(super) fn sweep(&self, now: Time) {
        self.accounts().retain(|_, account| {
            let has_sockets = account.sockets.available_permits() < self.limits.sockets_per_address;
            has_sockets || !account.rooms.is_full(now) || !account.wrong_codes.is_full(now)
        });
    }

    fn with_account<T>(&self, address: IpAddr, work: impl FnOnce(&mut Account) -> T) -> T {
        let most = self.limits.sockets_per_address;
        let mut accounts = self.accounts();
        work(accounts.entry(owner(address)).or_insert_with(|| Account {
            sockets: Arc::new(Semaphore::new(most)),
            rooms: Allowance::new(most as u32, ROOM_INTERVAL),
            wrong_codes: Allowance::new(WRONG_CODES, WRONG_CODE_INTERVAL),
        }))
    }

    fn accounts(&self) -> MutexGuard<'_, HashMap<IpAddr, Account>> {
        self.accounts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One IPv6 customer has a whole /64.
fn owner(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}
