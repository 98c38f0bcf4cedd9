//! How much of the server one client, and all of them together, may use.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::error::HttpResult;
use crate::lock::lock;

pub const MOST_CONNECTIONS: usize = 16_000;
/// Enough for a school behind one address. Loopback is exempt, since a proxy speaks from there.
const CONNECTIONS_EACH: usize = 1000;
/// A client may start this many games at once, and earns one more in each `GAME_INTERVAL`.
const GAME_BURST: u32 = 5000;
const GAME_INTERVAL: Duration = Duration::from_secs(1);

pub struct Quotas {
    most_connections: usize,
    /// In all, and for each client.
    connections: Mutex<(usize, HashMap<IpAddr, usize>)>,
    /// When each client will have earned back the games that it has started.
    repaid_at: Mutex<HashMap<IpAddr, Instant>>,
}

/// The right to one connection, until it is dropped.
pub struct Pass(Arc<Quotas>, IpAddr);

/// A household is given a whole IPv6 /64, so that counts as one client.
fn client(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) if !address.is_loopback() => {
            Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()
        }
        address => address,
    }
}

impl Quotas {
    pub fn new(most_connections: usize) -> Quotas {
        Quotas { most_connections, connections: Mutex::default(), repaid_at: Mutex::default() }
    }

    pub fn admit(self: &Arc<Self>, address: IpAddr) -> Option<Pass> {
        let client = client(address);
        let (all, each) = &mut *lock(&self.connections);
        let own = each.get(&client).copied().unwrap_or(0);
        (*all < self.most_connections && (own < CONNECTIONS_EACH || client.is_loopback())).then(
            || {
                *all += 1;
                each.insert(client, own + 1);
                Pass(self.clone(), client)
            },
        )
    }

    pub fn allow_new_game(&self, address: IpAddr) -> HttpResult<()> {
        let mut clients = lock(&self.repaid_at);
        let now = Instant::now();
        let repaid_at = clients.entry(client(address)).or_insert(now);
        if *repaid_at > now + GAME_INTERVAL * (GAME_BURST - 1) {
            return Err(refused!(TOO_MANY_REQUESTS, TooManyGames, game_burst = GAME_BURST));
        }
        *repaid_at = now.max(*repaid_at) + GAME_INTERVAL;
        Ok(())
    }

    pub fn forget_old_clients(&self) {
        lock(&self.repaid_at).retain(|_, repaid_at| *repaid_at > Instant::now());
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let (all, each) = &mut *lock(&self.0.connections);
        *all -= 1;
        if let Some(own @ 2..) = each.remove(&self.1) {
            each.insert(self.1, own - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_client_cannot_use_up_the_connections_or_the_games() {
        let quotas = Arc::new(Quotas::new(CONNECTIONS_EACH + 1));
        let [greedy, sibling, other]: [IpAddr; 3] =
            ["2001:db8::1", "2001:db8::2", "192.0.2.1"].map(|text| text.parse().unwrap());
        let mut passes: Vec<_> = std::iter::from_fn(|| quotas.admit(greedy)).collect();
        assert_eq!(passes.len(), CONNECTIONS_EACH);
        assert!(quotas.admit(sibling).is_none());
        let last = quotas.admit(other);
        assert!(last.is_some() && quotas.admit(other).is_none());
        passes.pop();
        assert!(quotas.admit(sibling).is_some());

        let games = (0..2 * GAME_BURST)
            .take_while(|_| quotas.allow_new_game(greedy).is_ok())
            .count() as u32;
        assert!((GAME_BURST..2 * GAME_BURST).contains(&games));
        assert!(quotas.allow_new_game(other).is_ok());
    }
}
