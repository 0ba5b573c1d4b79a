//! Choosing a file or a folder. It is drawn like the rest of the game, and needs nothing of the desktop.

use std::path::{Path, PathBuf};

use super::{
    page::Page,
    text::{TextStyle, file_name},
    theme::{self, icon},
    tile::Tile,
};
use crate::{gui::keys::Action, lang::plain};

fn home() -> PathBuf {
    std::env::home_dir().unwrap_or_default()
}

/// A path as a terminal or a file manager gives it: perhaps in quotes, or starting with `~`.
fn typed_path(typed: &str) -> PathBuf {
    let unquoted = ['"', '\''].into_iter().find_map(|quote| typed.strip_prefix(quote)?.strip_suffix(quote));
    let path = Path::new(unquoted.unwrap_or(typed));
    path.strip_prefix("~").map_or_else(|_| path.to_owned(), |rest| home().join(rest))
}

pub(crate) struct FilePicker {
    title: &'static str,
    wants_folder: bool,
    folder: PathBuf,
    /// Each with whether it is a file, which sorts folders first.
    entries: Vec<(bool, PathBuf)>,
    typed: String,
}

enum Browsing {
    Going,
    Cancelled,
    Chose(PathBuf),
}

impl FilePicker {
    pub(crate) fn for_file(title: &'static str) -> Self {
        Self::new(title, false)
    }

    pub(crate) fn for_folder(title: &'static str) -> Self {
        Self::new(title, true)
    }

    /// Shows `picker` if there is one, and closes it once it has been answered.
    pub(crate) fn poll(picker: &mut Option<Self>, page: &mut Page) -> Option<PathBuf> {
        let open = picker.as_mut()?;
        let chosen = match page.dialog("files", &page.say(open.title), 880.0, |page| open.browse(page)) {
            Browsing::Going => return None,
            Browsing::Cancelled => None,
            Browsing::Chose(path) => Some(path),
        };
        *picker = None;
        chosen
    }

    fn new(title: &'static str, wants_folder: bool) -> Self {
        let mut picker =
            Self { title, wants_folder, folder: PathBuf::new(), entries: Vec::new(), typed: String::new() };
        picker.enter(&home());
        picker
    }

    fn enter(&mut self, folder: &Path) {
        let listed = std::fs::read_dir(folder).into_iter().flatten().flatten();
        let shown = listed.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        self.entries = shown.map(|entry| (!entry.path().is_dir(), entry.path())).collect();
        self.entries.retain(|&(is_file, _)| !(is_file && self.wants_folder));
        self.entries.sort_by_cached_key(|(is_file, path)| (*is_file, path.as_os_str().to_ascii_lowercase()));
        self.folder = folder.to_owned();
        self.typed.clear();
    }

    fn browse(&mut self, page: &mut Page) -> Browsing {
        let typed = self.path_row(page);
        let listed = self.list(page);
        let (cancelled, uses_folder) = page.footer(|page| {
            page.row(|row| {
                let cancelled = row.button_right(row.page.button("cancel").key(Action::Back));
                (cancelled, self.wants_folder && row.button_right(row.page.button("files-use-folder").primary(true)))
            })
        });
        match typed.or(listed) {
            _ if cancelled => return Browsing::Cancelled,
            _ if uses_folder => return Browsing::Chose(self.folder.clone()),
            Some(path) if path.is_dir() => self.enter(&path),
            Some(path) if !self.wants_folder => return Browsing::Chose(path),
            _ => {}
        }
        Browsing::Going
    }

    fn path_row(&mut self, page: &mut Page) -> Option<PathBuf> {
        let parent = self.folder.parent();
        page.row(|row| {
            let up = row.button_left(row.page.button("files-up").only_icon(icon::ARROW_UP).enabled(parent.is_some()));
            let hint = row.page.say("files-type-path");
            let entered =
                row.right(row.width() * 0.45, |page| page.field("files-path", &mut self.typed, &hint, usize::MAX));
            row.page.focus_first("files-path");
            row.rest(|page| page.label(&plain(&self.folder.to_string_lossy()), TextStyle::plain(16.0)));
            let typed = Some(self.typed.trim()).filter(|typed| entered && !typed.is_empty());
            typed.map(|typed| self.folder.join(typed_path(typed))).or(parent.filter(|_| up).map(Path::to_owned))
        })
    }

    fn list(&self, page: &mut Page) -> Option<PathBuf> {
        let mut chosen = None;
        page.fill_height();
        // Each folder has its own place in its list.
        page.scroll(&self.folder.to_string_lossy(), |page| {
            page.gap(6.0);
            page.long_grid(340.0, 44.0, self.entries.len(), |page, place| {
                let (is_file, path) = &self.entries[place];
                let rect = page.strip(44.0);
                let name = file_name(path);
                let (symbol, color) = if *is_file { (icon::FILE, theme::MUTED) } else { (icon::FOLDER, theme::GOLD) };
                let (left, right) = rect.split_left_right_at_x(rect.left() + 44.0);
                let touch = Tile::default().show_at(page, &format!("file-{path:?}"), rect, &name, |page| {
                    page.text(left, symbol, TextStyle::icon(20.0).color(color));
                    page.text(right.with_max_x(right.right() - 8.0), &name, TextStyle::plain(16.0).color(theme::TEXT));
                });
                if touch.pressed {
                    chosen = Some(path.clone());
                }
            });
        });
        chosen
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_opens_at_home_and_takes_a_tilde_and_quotes() {
        assert_eq!(FilePicker::for_file("").folder, home());
        for typed in ["~/my team.txt", "'~/my team.txt'", "\"~/my team.txt\""] {
            assert_eq!(typed_path(typed), home().join("my team.txt"));
        }
        assert_eq!(typed_path("~draft's.txt"), Path::new("~draft's.txt"));
    }
}
