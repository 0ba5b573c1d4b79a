//! Cargo can't see which files `include_dir!` embeds, so it is told here.

fn main() {
    println!("cargo::rerun-if-changed=resources");
    if std::env::var_os("CARGO_FEATURE_GUI").is_some() {
        println!("cargo::rerun-if-changed=assets");
    }
}
