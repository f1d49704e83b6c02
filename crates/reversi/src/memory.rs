//! Memory for large tables that are read at random.

use std::io;

use memmap2::MmapMut;

/// Zeroed memory that starts on a page, and whose pages cost nothing until they are touched.
pub(crate) fn zeroed(bytes: usize) -> io::Result<MmapMut> {
    let memory = MmapMut::map_anon(bytes)?;
    // Huge pages save a miss in the TLB on nearly every read. All works without them.
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    Ok(memory)
}
