//! What the vector kernels write in the same way.

/// Implements `Kernel::enable` for a kernel whose `detect` has found these features.
macro_rules! enable_features {
    ($($features:literal),+) => {
        #[inline(always)]
        fn enable<R>(self, f: impl FnOnce() -> R) -> R {
            $(#[target_feature(enable = $features)])+
            #[cfg_attr(target_family = "wasm", inline(never))]
            fn call<R>(f: impl FnOnce() -> R) -> R {
                f()
            }
            #[allow(unused_unsafe, reason = "WebAssembly's instructions are safe")]
            // SAFETY: `self` proves that the processor has these instructions.
            unsafe { call(f) }
        }
    };
}

pub(super) use enable_features;
