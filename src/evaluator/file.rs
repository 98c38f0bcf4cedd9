//! The file that holds a network. docs/training.md specifies it.

use std::array::from_fn;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use thiserror::Error;

use super::network::Network;
use super::patterns::{Patterns, WAYS};
use super::weights::{CELL_ROWS, CHANNELS, HIDDEN, ROLES, SECOND, WEIGHT_BITS, WIDTH, Weights};

const MAGIC: &[u8; 8] = b"inarowNN";
const VERSION: u32 = 1;
/// Five vectors of six such rows still add up within 16 bits.
const HEAVIEST: u16 = 8 << WEIGHT_BITS;
const WEIGHTS: usize = CELL_ROWS * CHANNELS
    + (WIDTH + ROLES) * HIDDEN
    + (HIDDEN + 1) * (SECOND + WIDTH)
    + 2 * (HIDDEN + SECOND + 1);

/// A trained network, for [`Limits::with_network`](crate::solver::Limits::with_network).
pub struct NetworkFile {
    weights: Weights,
    /// For each way of winning, once it is needed.
    ready: [OnceLock<Box<Network>>; WAYS],
}

/// Why some bytes are not a network that this version can run.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum NetworkError {
    /// The header is missing.
    #[error("it is not an inarow network")]
    NotANetwork,
    /// The header gives this version, which is unknown.
    #[error("its format is version {0}, and only {VERSION} can be read")]
    Version(u32),
    /// The header gives this shape, which is not [`NetworkFile::SHAPE`].
    #[error("its shape is {0:?}, and only {wanted:?} can be run", wanted = NetworkFile::SHAPE)]
    Shape([u32; 4]),
    /// The weights do not have the length, the hash or the range that they should.
    #[error("it is cut short or damaged")]
    Damaged,
}

impl NetworkFile {
    /// The sizes of the network's layers, which are fixed when the crate is compiled.
    pub const SHAPE: [u32; 4] = [CELL_ROWS as u32, CHANNELS as u32, HIDDEN as u32, SECOND as u32];

    /// Reads what the trainer wrote.
    ///
    /// # Errors
    /// Unless `bytes` are a whole network of this version and shape.
    pub fn from_bytes(bytes: &[u8]) -> Result<NetworkFile, NetworkError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(NetworkError::NotANetwork)?;
        let (header, body) = rest.split_first_chunk::<24>().ok_or(NetworkError::Damaged)?;
        let [version, shape @ .., hash]: [u32; 6] =
            from_fn(|at| u32::from_le_bytes(header.as_chunks().0[at]));
        let mut all = body.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        if version != VERSION {
            return Err(NetworkError::Version(version));
        }
        if shape != NetworkFile::SHAPE {
            return Err(NetworkError::Shape(shape));
        }
        if body.len() != 2 * WEIGHTS
            || crc32fast::hash(body) != hash
            || all.clone().any(|weight| weight.unsigned_abs() > HEAVIEST)
        {
            return Err(NetworkError::Damaged);
        }
        let weights = Weights {
            cells: rows(CELL_ROWS, &mut all),
            hidden: rows(WIDTH + ROLES, &mut all),
            second: rows(HIDDEN + 1, &mut all),
            heads: rows(2, &mut all),
            policy: rows(HIDDEN + 1, &mut all),
        };
        Ok(NetworkFile { weights, ready: Default::default() })
    }

    pub(crate) fn built_in() -> &'static NetworkFile {
        static BUILT_IN: LazyLock<NetworkFile> = LazyLock::new(|| {
            NetworkFile::from_bytes(include_bytes!("network.bin")).expect("it fits the code")
        });
        &BUILT_IN
    }

    pub(crate) fn network(&self, patterns: &Patterns) -> &Network {
        self.ready[patterns.way].get_or_init(|| Box::new(Network::new(&self.weights, patterns)))
    }
}

fn rows<const N: usize>(count: usize, all: &mut impl Iterator<Item = i16>) -> Vec<[i16; N]> {
    (0..count).map(|_| from_fn(|_| all.next().expect("they were counted"))).collect()
}

impl fmt::Debug for NetworkFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("NetworkFile").finish_non_exhaustive()
    }
}
