//! Macros read the catalogues, which Cargo cannot see.

fn main() {
    println!("cargo::rerun-if-changed=assets/locales");
}
