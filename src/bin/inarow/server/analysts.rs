//! The analysts of the last few visitors, so that each one's next search goes on from its last.

use std::net::IpAddr;
use std::sync::Mutex;

use inarow::coach::Analyst;

use crate::lock::lock;

/// Each holds as much memory as a search may.
const MOST_KEPT: usize = 4;

/// The one that was used last is at the end.
#[derive(Default)]
pub struct Analysts(Mutex<Vec<(IpAddr, Analyst)>>);

impl Analysts {
    pub fn lend<T>(&self, visitor: IpAddr, work: impl FnOnce(&mut Analyst) -> T) -> T {
        let kept = lock(&self.0).extract_if(.., |(owner, _)| *owner == visitor).last();
        let mut analyst = kept.map(|(_, analyst)| analyst).unwrap_or_default();
        let result = work(&mut analyst);
        let mut all = lock(&self.0);
        all.push((visitor, analyst));
        if all.len() > MOST_KEPT {
            all.remove(0);
        }
        result
    }
}
