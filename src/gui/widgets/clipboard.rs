//! Reading the clipboard. A browser allows that only by pasting into a text box.

use bevy::ecs::system::SystemParam;

#[cfg(not(web))]
#[derive(SystemParam)]
pub(crate) struct Clipboard<'w>(bevy::prelude::ResMut<'w, bevy_egui::EguiClipboard>);

#[cfg(web)]
#[derive(SystemParam)]
pub(crate) struct Clipboard;

#[cfg(web)]
impl Clipboard {
    pub(crate) fn text(&mut self) -> Option<String> {
        None
    }
}

#[cfg(not(web))]
impl Clipboard<'_> {
    pub(crate) fn text(&mut self) -> Option<String> {
        self.0.get_text()
    }
}
