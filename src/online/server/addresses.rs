//! This machine's addresses, found by listing its interfaces, and who can reach each.

use std::net::IpAddr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    Network,
    Machine,
    Internet,
}

impl Reach {
    pub(crate) fn of(address: IpAddr) -> Self {
        let is_private = match address {
            // The last range is for carriers and private tunnels.
            IpAddr::V4(v4) => v4.is_private() || v4.is_link_local() || matches!(v4.octets(), [100, 64..128, ..]),
            IpAddr::V6(v6) => v6.is_unique_local() || v6.is_unicast_link_local(),
        };
        match (address.is_loopback(), is_private) {
            (true, _) => Self::Machine,
            (_, true) => Self::Network,
            _ => Self::Internet,
        }
    }

    pub(crate) fn id(self) -> &'static str {
        ["network", "machine", "internet"][self as usize]
    }
}

/// The IPv4 ones, likeliest to suit a friend in the same house first. A public one is never first.
pub(crate) fn own_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let listed = interfaces.iter().filter(|interface| interface.is_oper_up()).map(if_addrs::Interface::ip);
    let mut addresses: Vec<_> = listed.filter(|address| address.is_ipv4() && !address.is_loopback()).collect();
    addresses.push([127, 0, 0, 1].into());
    // Homes use 192.168, where virtual machines and containers mostly use 10 and 172.
    let is_homely = |address: &IpAddr| matches!(address, IpAddr::V4(v4) if v4.octets().starts_with(&[192, 168]));
    addresses.sort_by_key(|address| (Reach::of(*address), !is_homely(address)));
    addresses
}
