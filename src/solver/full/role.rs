//! The two roles in a question: one side tries to win, and the other only to stop it.

use std::ops::{Index, IndexMut, Not};

/// Either colour can have either role. A pair that it indexes holds the attacker's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Attacker,
    Defender,
}

impl Not for Role {
    type Output = Role;

    #[inline]
    fn not(self) -> Role {
        match self {
            Role::Attacker => Role::Defender,
            Role::Defender => Role::Attacker,
        }
    }
}

impl<T> Index<Role> for [T; 2] {
    type Output = T;

    #[inline]
    fn index(&self, role: Role) -> &T {
        &self[role as usize]
    }
}

impl<T> IndexMut<Role> for [T; 2] {
    #[inline]
    fn index_mut(&mut self, role: Role) -> &mut T {
        &mut self[role as usize]
    }
}
