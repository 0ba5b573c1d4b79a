//! Choosing a file in a browser, which has its own dialog for that.

use std::path::PathBuf;

use wasm_bindgen::prelude::*;

use super::page::Page;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file() -> u32;
    #[wasm_bindgen(js_name = chooseSprites)]
    fn choose_sprites() -> u32;
    #[wasm_bindgen(js_name = takeChosen)]
    fn take_chosen(dialog: u32) -> Option<String>;
}

/// One that is cancelled never gives a file, and hides nothing.
pub(crate) struct FilePicker(u32);

impl FilePicker {
    pub(crate) fn for_file(_title: &'static str) -> Self {
        Self(choose_file())
    }

    /// The pictures that are chosen become a folder.
    pub(crate) fn for_folder(_title: &'static str) -> Self {
        Self(choose_sprites())
    }

    pub(crate) fn poll(picker: &mut Option<Self>, _: &mut Page) -> Option<PathBuf> {
        let chosen = take_chosen(picker.as_ref()?.0)?;
        *picker = None;
        Some(chosen.into())
    }
}
