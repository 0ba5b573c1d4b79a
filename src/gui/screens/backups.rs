//! The buttons and dialogs for exporting everything, and for importing it.

use std::path::Path;

use bevy_egui::EguiPrimaryContextPass;

use crate::{
    data::Backup,
    gui::{
        prelude::*,
        session::{CareerSave, export_backup, import_backup},
        widgets::{Draw, FilePicker, file_name},
    },
    lang::plain,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backups>();
    let on_its_screen = dialogs.after(Draw::Screen).before(Draw::Overlay).run_if(in_state(Screen::Settings));
    app.add_systems(EguiPrimaryContextPass, on_its_screen);
}

#[derive(Resource, Default)]
pub(super) struct Backups {
    wants_export: bool,
    picker: Option<FilePicker>,
    /// One that waits to be confirmed, with its file's name.
    offered: Option<(Backup, String)>,
    /// What to say of an export or an import that has just been made.
    outcome: Option<String>,
}

impl Backups {
    pub(super) fn buttons(&mut self, page: &mut Page) {
        page.row(|row| {
            if row.button_right(row.page.button("backup-import").icon(icon::FOLDER_OPEN)) {
                self.picker = Some(FilePicker::for_file("backup-import"));
            }
            self.wants_export |= row.button_right(row.page.button("backup-export").icon(icon::EXPORT));
            if !row.page.is_cramped() {
                row.rest(|page| page.label(&page.say("backup-blurb"), TextStyle::plain(16.0)));
            }
        });
    }

    pub(super) fn offer(&mut self, path: &Path, profile: &mut Profile) {
        self.offered = profile.or_report(Backup::read(path)).map(|backup| (backup, file_name(path)));
    }
}

fn dialogs(mut gui: Gui, mut backups: ResMut<Backups>, mut career: ResMut<CareerSave>) {
    let page = &mut gui.page("backups");
    let lang = page.lang;
    if std::mem::take(&mut backups.wants_export) {
        let exported = export_backup(page.profile, &mut career);
        let path = page.profile.or_report(exported);
        backups.outcome = path.map(|path| t!(lang, "backup-exported", path = plain(&path.to_string_lossy())));
    }
    if let Some(path) = FilePicker::poll(&mut backups.picker, page) {
        backups.offer(&path, page.profile);
    }
    if let Some((backup, name)) = &backups.offered
        && let text = t!(lang, "backup-question", name = name.as_str())
        && let Some(answer) = page.question(&page.say("backup-import"), &text, &["cancel", "backup-add"])
    {
        let imported = (answer == 1).then(|| import_backup(backup, page.profile, &mut career));
        let added = imported.and_then(|imported| page.profile.or_report(imported));
        backups.outcome = added.map(|count| t!(page.profile.lang(), "backup-imported", count = count));
        backups.offered = None;
    }
    if page.profile.problems.is_empty() {
        backups.outcome.take_if(|text| page.question(&page.say("backup-title"), text, &["ok"]).is_some());
    }
}
