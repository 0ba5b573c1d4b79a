//! Whose the sprites are.

use bevy::{prelude::*, state::app::StatesPlugin};

use super::film::scene;
use crate::{
    gui::{
        art::Figure,
        battle::TeamMember,
        playback::{Cue, Scene},
        profile::{Flags, Profile},
        stage::{
            TextureCache, cast,
            sprites::{self, DrawnFor},
        },
    },
    rules::Side,
    store::Store,
};

#[test]
fn only_the_member_that_is_out_has_sprites_and_they_go_with_it() {
    let home = tempfile::tempdir().unwrap();
    let flags = Flags { lang: None, sprites: None, limits: default() };
    let profile = Profile::open(Store::new(home.path().into(), home.path().into()), flags);
    let figure = Figure::cast()[0];
    let mut app = App::new();
    app.add_plugins((StatesPlugin, cast::plugin)).init_resource::<TextureCache>().insert_resource(profile);
    app.init_resource::<Scene>().add_systems(Update, (cast::pose_scrappers, sprites::match_cutouts).chain());
    let team = [0, 1].map(|slot| app.world_mut().spawn((TeamMember { side: Side::A, slot }, figure)).id());
    let owners = |app: &mut App| {
        app.update();
        let world = app.world_mut();
        let mut owners: Vec<_> = world.query::<&DrawnFor>().iter(world).map(|drawn| drawn.0).collect();
        owners.dedup();
        owners
    };

    app.world_mut().resource_mut::<Scene>().lit = true;
    assert_eq!(owners(&mut app), [], "nobody has been sent out");
    app.insert_resource(scene([figure; 2], Cue::Remark, 0.0));
    assert_eq!(owners(&mut app), [team[0]]);
    app.world_mut().resource_mut::<Scene>().corners[Side::A].slot = 1;
    assert_eq!(owners(&mut app), [team[1]]);
    app.world_mut().despawn(team[1]);
    let world = app.world_mut();
    assert_eq!(world.query::<&Sprite>().iter(world).count(), 0);
}
