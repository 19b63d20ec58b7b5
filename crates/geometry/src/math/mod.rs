//! Portable replacements for the `f64` methods whose last bits depend on the platform.
//!
//! `f64::sqrt` is exact everywhere and needs no replacement.

pub mod branchless;

pub use libm::{
    acos, asin, atan, atan2, cbrt, cos, exp, hypot, log as ln, log2, log10, pow, sin,
    sincos as sin_cos, tan, tanh,
};
