//! What the vector kernels write in the same way.

/// Implements `Kernel::enable` for a kernel whose `detect` has found these features.
macro_rules! enable_features {
    ($($features:literal),+) => {
        #[inline(always)]
        fn enable<R>(self, f: impl FnOnce() -> R) -> R {
            $(#[target_feature(enable = $features)])+
            fn call<R>(f: impl FnOnce() -> R) -> R {
                f()
            }
            // SAFETY: `self` proves that the processor has these instructions.
            unsafe { call(f) }
        }
    };
}

/// Implements the part of `Lanes` that only takes a vector for an array of so many bitboards.
macro_rules! array_methods {
    ($len:literal) => {
        const LEN: usize = $len;

        #[inline(always)]
        fn splat(self, bits: u64) -> Self {
            Self(bytemuck::cast([bits; $len]))
        }

        #[inline(always)]
        fn store(self, out: &mut [u64]) {
            out[..$len].copy_from_slice(&bytemuck::cast::<_, [u64; $len]>(self.0));
        }
    };
}

/// Implements the operators of `Lanes` for a wrapper of a vector. Only a kernel that has detected
/// the instructions may make a value of the wrapper.
macro_rules! operators {
    (@one [$($generics:tt)*] $type:ty, $trait:ident, $method:ident, $own:ident, $body:expr $(, $operand:ident, $of:ty)?) => {
        impl<$($generics)*> std::ops::$trait$(<$of>)? for $type {
            type Output = Self;

            #[inline(always)]
            fn $method(self $(, $operand: $of)?) -> Self {
                let Self($own) = self;
                // SAFETY: `self` proves that the processor has these instructions.
                Self(unsafe { $body })
            }
        }
    };
    ($generics:tt $type:ty, $($trait:ident::$method:ident($($operand:ident: $of:ty)?) = |$own:ident| $body:expr;)*) => {$(
        operators! { @one $generics $type, $trait, $method, $own, $body $(, $operand, $of)? }
    )*};
}

pub(super) use {array_methods, enable_features, operators};
