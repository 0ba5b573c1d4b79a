//! Whose the sprites are.

use bevy::prelude::*;

use super::super::film::scene;
use crate::{
    gui::{
        art::ScrapperArt,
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
fn only_a_scrapper_that_is_out_has_sprites_and_they_go_with_it() {
    let home = tempfile::tempdir().unwrap();
    let flags = Flags { lang: None, sprites: None, limits: default() };
    let profile = Profile::open(Store::new(home.path().into(), home.path().into()), flags);
    let art = ScrapperArt::cast()[0];
    let mut app = App::new();
    app.init_resource::<TextureCache>().insert_resource(profile);
    app.init_resource::<Scene>().add_systems(Update, (cast::pose_scrappers, sprites::match_cutouts).chain());
    let actor = app.world_mut().spawn(cast::ScrapperActor(Side::A)).id();
    let owners = |app: &mut App| {
        app.update();
        let world = app.world_mut();
        let mut owners: Vec<_> = world.query::<&DrawnFor>().iter(world).map(|drawn| drawn.0).collect();
        owners.dedup();
        owners
    };

    app.world_mut().resource_mut::<Scene>().lit = true;
    assert_eq!(owners(&mut app), [], "nobody has been sent out");
    app.insert_resource(scene([art; 2], Cue::Remark, 0.0));
    assert_eq!(owners(&mut app), [actor]);
    app.world_mut().despawn(actor);
    let world = app.world_mut();
    assert_eq!(world.query::<&Sprite>().iter(world).count(), 0);
}
