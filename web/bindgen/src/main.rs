//! Usage: `freefight-bindgen WASM FOLDER LEVEL`, where the level of compression is from 1 to 12.

use std::{env, fs, path::Path};

use anyhow::{anyhow, bail};
use libdeflater::{CompressionLvl, Compressor};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [wasm, folder, level] = &arguments[..] else { bail!("usage: freefight-bindgen WASM FOLDER LEVEL") };
    let level = CompressionLvl::new(level.parse()?).map_err(|_| anyhow!("there is no level {level}"))?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.typescript(false).remove_name_section(true).remove_producers_section(true);
    bindgen.generate(folder)?;

    // The page unpacks it, so that no server has to know how to compress it, or what type it is.
    let program = Path::new(folder).join("freefight_bg.wasm");
    fs::write(program.with_file_name("freefight.bin"), gzip(&fs::read(&program)?, level)?)?;
    Ok(fs::remove_file(program)?)
}

fn gzip(bytes: &[u8], level: CompressionLvl) -> anyhow::Result<Vec<u8>> {
    let mut compressor = Compressor::new(level);
    let mut packed = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(bytes, &mut packed)?;
    packed.truncate(length);
    Ok(packed)
}
