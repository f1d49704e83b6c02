//! One thread's recent values from the network. A quarter of all that a search asks for are repeats.

use super::table::Key;

const BITS: u32 = 15;

/// Each entry is 48 bits of a key's check, above a value. They never go stale, as an engine keeps
/// its network.
pub(super) struct Memo(Box<[u64; 1 << BITS]>);

impl Memo {
    pub fn new() -> Self {
        Self(bytemuck::zeroed_box())
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<i32> {
        let entry = self.0[place(key)];
        ((entry ^ key.check) >> 16 == 0).then_some(i32::from(entry as i16))
    }

    #[inline(always)]
    pub fn put(&mut self, key: Key, value: i32) {
        self.0[place(key)] = key.check & !0xffff | u64::from(value as u16);
    }
}

#[inline(always)]
fn place(key: Key) -> usize {
    (key.place >> (64 - BITS)) as usize
}
