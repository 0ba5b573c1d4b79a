use bevy::{asset::RenderAssetUsages, image::Image, render::render_resource::*};

use super::*;
use crate::data::challenges;

fn is_visible(picture: Picture) -> bool {
    picture.draw(48, None).rgba.chunks(4).any(|pixel| pixel[3] > 0)
}

#[test]
fn every_type_and_every_person_has_a_picture() {
    let emblems = Type::ALL.map(|kind| Picture::Pokemon(Figure { number: 0, kind }));
    let particles = Type::ALL.map(|kind| Picture::Effect(kind.id()));
    let people = ["red", "blue"].into_iter().chain(challenges().iter().map(|challenge| challenge.id.as_str()));
    let people = people.flat_map(|who| [Pose::Ready, Pose::Hit, Pose::Down].map(|pose| Picture::Person(who, pose)));
    for picture in emblems.into_iter().chain(particles).chain(people).chain([Picture::Logo, Picture::Icon]) {
        assert!(is_visible(picture), "{picture:?}");
    }
}

#[test]
fn each_challenge_lights_the_hall_its_own_way() {
    let lightings = challenges().iter().map(|challenge| Some(challenge.id.as_str())).chain([None]);
    let halls: std::collections::HashSet<_> =
        lightings.map(|lighting| Picture::Arena("hall", lighting).draw(32, None).rgba).collect();
    assert_eq!(halls.len(), challenges().len() + 1);
}

#[test]
fn a_sprite_pack_replaces_a_drawing_unless_its_file_is_missing_or_broken() -> Result<(), Box<dyn std::error::Error>> {
    let pack = tempfile::tempdir()?;
    let (red, blue) = ([255, 0, 0, 255], [0, 0, 255, 255]);
    let size = Extent3d { width: 2, height: 1, depth_or_array_layers: 1 };
    let format = TextureFormat::Rgba8UnormSrgb;
    let image = Image::new(size, TextureDimension::D2, [red, blue].concat(), format, RenderAssetUsages::MAIN_WORLD);
    image.try_into_dynamic()?.save(pack.path().join("1.png"))?;
    std::fs::write(pack.path().join("2.png"), [0; 64])?;
    let draw = |number, pack| Picture::Pokemon(Figure { number, kind: Type::Fire }).draw(32, pack);

    let own = draw(1, Some(pack.path()));
    assert!(own.unfiltered);
    assert_eq!(own.rgba, [[0; 4], [0; 4], blue, red].concat(), "on the floor, and turned to face right");
    for number in [2, 3] {
        assert_eq!(draw(number, Some(pack.path())).rgba, draw(number, None).rgba);
    }
    Ok(())
}
