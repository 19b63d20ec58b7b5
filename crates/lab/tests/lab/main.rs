//! The lab's methods, on real battles and on simulated ones whose truth is known.

mod optimiser;
