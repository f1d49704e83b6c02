//! Memory for large tables that are read at random.

#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::slice;

use bytemuck::Zeroable;

use self::block::Block;

/// Starts to bring something into the processor's cache, where there is an instruction for that.
#[inline(always)]
pub(crate) fn prefetch<T>(_item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has this instruction, and it changes no memory.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_item).cast());
    }
}

/// A slice that is all zeros at first, and starts on a cache line.
pub(crate) struct Zeroed<T> {
    block: Block,
    len: usize,
    items: PhantomData<T>,
}

impl<T: Zeroable> Zeroed<T> {
    /// There is none if the system refuses.
    pub fn new(len: usize) -> Option<Self> {
        const { assert!(align_of::<T>() <= 64) };
        let block = block::zeroed(len.checked_mul(size_of::<T>())?)?;
        Some(Self { block, len, items: PhantomData })
    }
}

impl<T> Deref for Zeroed<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: the block holds this many, is aligned for them, and lives as long as `self`. Zeros
        // are a valid `T`, and the block may be written through a shared reference.
        unsafe { slice::from_raw_parts(self.block.as_ptr().cast(), self.len) }
    }
}

impl<T> DerefMut for Zeroed<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as above, and nothing else can reach the block.
        unsafe { slice::from_raw_parts_mut(self.block.as_mut_ptr().cast(), self.len) }
    }
}

/// Pages, which cost nothing until they are touched.
#[cfg(not(target_family = "wasm"))]
mod block {
    pub type Block = memmap2::MmapRaw;

    pub fn zeroed(bytes: usize) -> Option<Block> {
        let pages = memmap2::MmapMut::map_anon(bytes).ok()?;
        // Huge pages save a miss in the TLB on nearly every read. All works without them.
        #[cfg(target_os = "linux")]
        let _ = pages.advise(memmap2::Advice::HugePage);
        Some(pages.into())
    }
}

#[cfg(target_family = "wasm")]
mod block {
    use std::sync::atomic::AtomicU64;

    pub type Block = Box<[Line]>;

    #[repr(align(64))]
    pub struct Line(#[expect(dead_code, reason = "it is read as other types")] [AtomicU64; 8]);

    // SAFETY: it holds only integers.
    unsafe impl bytemuck::Zeroable for Line {}

    pub fn zeroed(bytes: usize) -> Option<Block> {
        bytemuck::try_zeroed_slice_box(bytes.div_ceil(size_of::<Line>())).ok()
    }
}
