//! Tells `tankard-roster`, which hands these sources to bot crates, where they are.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::metadata=root={}", std::env::var("CARGO_MANIFEST_DIR").unwrap());
}
