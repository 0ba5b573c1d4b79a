//! A file that is dropped on the window opens on the screen that it belongs to.

use std::path::Path;

use super::{backups::Backups, builder::Builder, set_up::SetUp};
use crate::{
    data::{Kind, Problem, read_replay, read_roster, read_rule_set, read_team},
    gui::{cards::MemberCards, navigation::follow_trail, prelude::*, session, widgets::file_name},
    lang::phrase,
    rules::{ByGame, either},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, open_dropped.before(follow_trail).run_if(on_message::<FileDragAndDrop>));
}

fn open_dropped(world: &mut World) {
    let dropped = world.resource_mut::<Messages<FileDragAndDrop>>().drain().find_map(|event| match event {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf),
        _ => None,
    });
    if let Some(path) = dropped {
        let opened = open(world, &path);
        world.resource_mut::<Profile>().or_report(opened);
    }
}

fn open(world: &mut World, path: &Path) -> Result<(), Problem> {
    if world.resource::<Navigation>().is_occupied() {
        return Err(Problem::new(phrase!("drop-not-now")));
    }
    let screens: &[_] = match Kind::of(path)? {
        Kind::Replay => return either!(read_replay(path)?, record => session::watch(world, record, 0)),
        Kind::Backup => {
            world.resource_scope(|world, mut backups: Mut<Backups>| backups.offer(path, &mut world.resource_mut()));
            &[Screen::Settings]
        }
        Kind::Roster => {
            world.resource_mut::<Profile>().roster = (read_roster(path)?, Some(file_name(path)));
            world.resource_mut::<SetUp>().show_free_fight(None);
            &[Screen::SetUp]
        }
        Kind::Rules => {
            world.resource_mut::<SetUp>().show_free_fight(Some(read_rule_set(path)?));
            &[Screen::SetUp]
        }
        Kind::Team(game) => {
            match game {
                ByGame::FreeFight(()) => build::<FreeFight>(world, path)?,
                ByGame::Classic(()) => build::<Classic>(world, path)?,
            }
            &[Screen::Teams, Screen::Builder]
        }
    };
    world.resource_mut::<Navigation>().jump(screens);
    Ok(())
}

fn build<G: MemberCards>(world: &mut World, path: &Path) -> Result<(), Problem> {
    let profile = world.resource::<Profile>();
    let imported = read_team::<G>(path, &G::pool(profile))?;
    let name = t!(profile.lang(), "teams-default-name", number = profile.store.teams::<G>().0.len() + 1);
    world.insert_resource(Builder::importing(name, imported));
    Ok(())
}
