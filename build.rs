//! Names the browser's build `cfg(web)`, lists what `include_dir!` embeds, and gives the Windows program its icon.

use std::{env, io};

fn main() -> io::Result<()> {
    let family = env::var("CARGO_CFG_TARGET_FAMILY").unwrap_or_default();
    let has_window = env::var_os("CARGO_FEATURE_GUI").is_some();
    println!("cargo::rustc-check-cfg=cfg(web)");
    if family == "wasm" {
        println!("cargo::rustc-cfg=web");
    }
    println!("cargo::rerun-if-changed=resources");
    if has_window {
        println!("cargo::rerun-if-changed=assets");
    }
    if has_window && family == "windows" {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon("resources/icon.ico").set("ProductName", "Jumble Jab").set("FileDescription", "Jumble Jab");
        resource.compile()?;
    }
    Ok(())
}
