//! Choosing a file or a folder. It is drawn like the rest of the game, and needs nothing of the desktop.

use std::path::{Path, PathBuf};

use bevy_egui::egui::vec2;

use super::{
    Button, Page, TextStyle, Tile, area, cells,
    theme::{self, icon},
};
use crate::{gui::keys::Action, lang::plain};

const PER_PAGE: usize = 18;

pub(in crate::gui) struct FilePicker {
    title: &'static str,
    wants_folder: bool,
    folder: PathBuf,
    /// Each with whether it is a file, which sorts folders first.
    entries: Vec<(bool, PathBuf)>,
    typed: String,
    page_number: usize,
}

enum Browsing {
    Going,
    Cancelled,
    Chose(PathBuf),
}

impl FilePicker {
    pub(in crate::gui) fn for_file(title: &'static str) -> Self {
        Self::new(title, false)
    }

    pub(in crate::gui) fn for_folder(title: &'static str) -> Self {
        Self::new(title, true)
    }

    /// Shows `picker` if there is one, and closes it once it has been answered.
    pub(in crate::gui) fn poll(picker: &mut Option<Self>, page: &mut Page) -> Option<PathBuf> {
        let open = picker.as_mut()?;
        let chosen = match page.old_dialog(&page.say(open.title), vec2(880.0, 600.0), |page| open.browse(page)) {
            Browsing::Going => return None,
            Browsing::Cancelled => None,
            Browsing::Chose(path) => Some(path),
        };
        *picker = None;
        chosen
    }

    fn new(title: &'static str, wants_folder: bool) -> Self {
        let mut picker = Self {
            title,
            wants_folder,
            folder: PathBuf::new(),
            entries: Vec::new(),
            typed: String::new(),
            page_number: 0,
        };
        picker.enter(&std::env::current_dir().unwrap_or_default());
        picker
    }

    fn enter(&mut self, folder: &Path) {
        let listed = std::fs::read_dir(folder).into_iter().flatten().flatten();
        let shown = listed.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        self.entries = shown.map(|entry| (!entry.path().is_dir(), entry.path())).collect();
        self.entries.retain(|&(is_file, _)| !(is_file && self.wants_folder));
        self.entries.sort_by_cached_key(|(is_file, path)| (*is_file, path.as_os_str().to_ascii_lowercase()));
        (self.folder, self.page_number) = (folder.to_owned(), 0);
        self.typed.clear();
    }

    fn browse(&mut self, page: &mut Page) -> Browsing {
        let mut chosen = None;
        let parent = self.folder.parent();
        if Button::terse(page.say("files-up"), icon::ARROW_UP)
            .enabled(parent.is_some())
            .old_show(page, area(28.0, 68.0, 48.0, 40.0))
        {
            chosen = parent.map(Path::to_owned);
        }
        page.text(area(88.0, 68.0, 400.0, 40.0), &plain(&self.folder.to_string_lossy()), TextStyle::plain(15.0));
        let path_field = area(500.0, 68.0, 352.0, 40.0);
        if page.old_field(path_field, &mut self.typed, &page.say("files-type-path")) && !self.typed.trim().is_empty() {
            chosen = Some(self.folder.join(self.typed.trim()));
        }
        page.old_focus_first(path_field);
        let shown = page.old_pager(area(28.0, 530.0, 260.0, 44.0), &mut self.page_number, self.entries.len(), PER_PAGE);
        for (rect, (is_file, path)) in
            cells(area(28.0, 122.0, 824.0, 394.0), 2, PER_PAGE / 2, 6.0).zip(&self.entries[shown])
        {
            let name = plain(&path.file_name().unwrap_or_default().to_string_lossy());
            if Tile::default().old_show(page, rect, &name).pressed {
                chosen = Some(path.clone());
            }
            let (symbol, color) = if *is_file { (icon::FILE, theme::MUTED) } else { (icon::FOLDER, theme::GOLD) };
            page.text(rect.with_max_x(rect.left() + 44.0), symbol, TextStyle::icon(20.0).color(color));
            page.text(rect.shrink2(vec2(44.0, 0.0)), &name, TextStyle::plain(15.0).color(theme::TEXT));
        }
        if self.wants_folder
            && Button::new(page.say("files-use-folder")).primary(true).old_show(page, area(420.0, 530.0, 250.0, 44.0))
        {
            return Browsing::Chose(self.folder.clone());
        }
        if Button::new(page.say("cancel")).key(Action::Back).old_show(page, area(682.0, 530.0, 170.0, 44.0)) {
            return Browsing::Cancelled;
        }
        match chosen {
            Some(path) if path.is_dir() => self.enter(&path),
            Some(path) if !self.wants_folder => return Browsing::Chose(path),
            _ => {}
        }
        Browsing::Going
    }
}
