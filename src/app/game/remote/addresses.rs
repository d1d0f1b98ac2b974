//! This computer's addresses, ranked by how likely a phone in the same house is to reach them.

use std::net::{IpAddr, Ipv4Addr};

use crate::locale::tr;

/// With this variable set, only the loopback address is offered.
const LOOPBACK_ONLY: &str = "CULICA_LOOPBACK_ONLY";

/// How interfaces' names begin, in lower case, on Linux, macOS and Windows.
const VPN_PREFIXES: [&str; 8] = ["tun", "tap", "utun", "wg", "ppp", "zt", "ipsec", "nordlynx"];
const VPN_WORDS: [&str; 6] = ["vpn", "tailscale", "zerotier", "wireguard", "hamachi", "mullvad"];
const VIRTUAL_PREFIXES: [&str; 12] =
    ["docker", "br-", "bridge", "veth", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "cni", "podman", "incus"];
const VIRTUAL_WORDS: [&str; 3] = ["virtual", "vmware", "hyper-v"];

/// What an address leads to, the most promising first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Network {
    WiFi,
    Local,
    /// Not a private address, so the internet may reach it.
    Public,
    Virtual,
    Vpn,
    /// A cable or Wi-Fi that no router answered.
    Unconfigured,
    Loopback,
}

impl Network {
    pub fn description(self) -> &'static str {
        match self {
            Network::WiFi => tr!("devices-network-wifi"),
            Network::Local => tr!("devices-network-local"),
            Network::Public => tr!("devices-network-public"),
            Network::Virtual => tr!("devices-network-virtual"),
            Network::Vpn => tr!("devices-network-vpn"),
            Network::Unconfigured => tr!("devices-network-unconfigured"),
            Network::Loopback => tr!("devices-network-loopback"),
        }
    }

    /// Whether it is the kind that phones at home are on, and safe to listen on unasked.
    pub fn is_home(self) -> bool {
        matches!(self, Network::WiFi | Network::Local)
    }
}

/// An address that the server could listen on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalAddress {
    pub ip: Ipv4Addr,
    pub interface: String,
    pub network: Network,
}

impl LocalAddress {
    pub fn loopback() -> LocalAddress {
        LocalAddress::new("loopback", Ipv4Addr::LOCALHOST, false)
    }

    fn new(interface: &str, ip: Ipv4Addr, is_point_to_point: bool) -> LocalAddress {
        let name = interface.to_lowercase();
        let is_named = |prefixes: &[&str], words: &[&str]| {
            prefixes.iter().any(|prefix| name.starts_with(prefix)) || words.iter().any(|word| name.contains(word))
        };
        let network = match ip.octets() {
            _ if ip.is_loopback() => Network::Loopback,
            _ if ip.is_link_local() => Network::Unconfigured,
            _ if is_point_to_point || is_named(&VPN_PREFIXES, &VPN_WORDS) => Network::Vpn,
            // The shared range of carriers, which mesh VPNs use.
            [100, 64..=127, ..] => Network::Vpn,
            _ if is_named(&VIRTUAL_PREFIXES, &VIRTUAL_WORDS) => Network::Virtual,
            // VirtualBox's and Docker's own ranges, whose interfaces may have an ordinary name.
            [192, 168, 56, _] | [172, 17, ..] => Network::Virtual,
            _ if !ip.is_private() => Network::Public,
            _ if is_named(&["wl"], &["wi-fi", "wifi", "wireless"]) => Network::WiFi,
            _ => Network::Local,
        };
        LocalAddress { ip, interface: interface.to_owned(), network }
    }
}

/// The best first, and loopback last. Finding them sends nothing.
pub fn local_addresses() -> Vec<LocalAddress> {
    let mut addresses = vec![LocalAddress::loopback()];
    if std::env::var_os(LOOPBACK_ONLY).is_none_or(|value| value.is_empty()) {
        for interface in if_addrs::get_if_addrs().unwrap_or_default() {
            if let IpAddr::V4(ip) = interface.ip()
                && !ip.is_loopback()
                && interface.is_oper_up()
            {
                addresses.push(LocalAddress::new(&interface.name, ip, interface.is_p2p()));
            }
        }
    }
    rank(&mut addresses);
    addresses
}

/// Among equals, the range that home routers use comes first.
fn rank(addresses: &mut [LocalAddress]) {
    addresses.sort_by_key(|address| (address.network, address.ip.octets()[0] != 192));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_outranks_vpns_and_containers() {
        let best_first = [
            ("wlp3s0", "10.0.0.7", Network::WiFi),
            ("en0", "192.168.1.20", Network::Local),
            ("eth1", "10.1.2.3", Network::Local),
            ("eth0", "203.0.113.5", Network::Public),
            ("Ethernet 3", "192.168.56.1", Network::Virtual),
            ("vEthernet (WSL)", "172.28.0.1", Network::Virtual),
            ("ProtonVPN", "192.168.7.2", Network::Vpn),
            ("Ethernet 2", "100.101.102.103", Network::Vpn),
            ("eth2", "169.254.3.4", Network::Unconfigured),
            ("lo", "127.0.0.1", Network::Loopback),
        ];
        let address = |&(name, ip, _): &(&str, &str, Network)| LocalAddress::new(name, ip.parse().unwrap(), false);
        let mut addresses: Vec<LocalAddress> = best_first.iter().rev().map(address).collect();
        rank(&mut addresses);
        for (address, (name, _, network)) in addresses.iter().zip(best_first) {
            assert_eq!((address.interface.as_str(), address.network), (name, network));
        }
        assert_eq!(LocalAddress::new("docker0", Ipv4Addr::new(172, 18, 0, 1), false).network, Network::Virtual);
        assert_eq!(LocalAddress::new("corp", Ipv4Addr::new(10, 8, 0, 2), true).network, Network::Vpn);
    }
}
