use std::collections::HashSet;

use bevy::{
    asset::RenderAssetUsages,
    image::Image,
    math::{Rect, UVec2},
    render::render_resource::*,
};

use super::{person::TRAINERS, *};
use crate::{
    career::{
        Upgrade,
        content::{halls, happenings, keepsakes},
    },
    data::{FileFormat, career_rivals, challenges},
    rules::{Classic, Side, Type},
};

/// Each picture has a drawing of its own, with something in it.
#[track_caller]
fn assert_all_differ(pictures: impl IntoIterator<Item = Picture>) {
    let mut visible = HashSet::new();
    for picture in pictures {
        let rgba = picture.rasterise(32).unwrap_or_else(|| panic!("{picture:?} has no drawing")).rgba;
        assert!(rgba.chunks(4).any(|pixel| pixel[3] > 0), "{picture:?} is empty");
        assert!(visible.insert(rgba), "{picture:?} is the same as another");
    }
}

#[test]
fn every_scrapper_and_emblem_has_its_own_body_loose_part_and_shot() {
    assert_eq!(ScrapperArt::cast().len(), 48);
    assert!(
        Classic::builtin_pool().iter().map(ScrapperArt::of::<Classic>).eq(ScrapperArt::cast()),
        "both games have one cast"
    );
    let parts = |art| [Part::Body, Part::Loose, Part::Shot].map(|part| Picture::Part(art, part));
    assert_all_differ(ScrapperArt::cast_and_emblems().into_iter().flat_map(parts));
    assert_all_differ(ScrapperArt::cast_and_emblems().into_iter().map(Picture::Portrait));
}

#[test]
fn every_style_of_face_has_every_mood() {
    let mut styles = HashSet::new();
    let mut cast = ScrapperArt::cast_and_emblems();
    cast.retain(|art| styles.insert(&art.rig().unwrap().face_style));
    let faces = |art| Mood::ALL.map(|mood| Picture::Part(art, Part::Face(mood)));
    assert_all_differ(cast.into_iter().flat_map(faces));
}

#[test]
fn no_more_than_two_scrappers_share_a_face() {
    let faces: Vec<_> = ScrapperArt::cast().into_iter().map(|art| &art.rig().unwrap().face_style).collect();
    for face in &faces {
        assert!(faces.iter().filter(|&other| other == face).count() <= 2, "{face}");
    }
}

#[test]
fn every_person_has_every_gesture() {
    let trainers = TRAINERS.into_iter().flat_map(|id| Side::BOTH.map(|corner| Person { id, corner }));
    let rivals: Vec<_> = career_rivals().iter().map(|rival| Person { id: &rival.id, corner: Side::B }).collect();
    assert!(challenges().iter().all(|challenge| rivals.contains(&Person::host(challenge))));
    let people = trainers.chain(rivals).chain(crate::ai::Ai::BY_STRENGTH.map(|ai| Person::of_ai(ai, Side::B)));
    assert_all_differ(people.flat_map(|person| Gesture::ALL.map(|gesture| Picture::Person(person, gesture))));
}

#[test]
fn everything_in_the_career_has_a_drawing_of_its_own() {
    let rivals = career_rivals().iter().map(|rival| Person { id: &rival.id, corner: Side::B });
    let tells = rivals.flat_map(|rival| [Gesture::Ready, Gesture::Tell].map(|gesture| Picture::Person(rival, gesture)));
    let kept = keepsakes().iter().map(|keepsake| keepsake.id.as_str()).chain(["box"]).map(Picture::Keepsake);
    let scenes = happenings().iter().map(|happening| Picture::Happening(&happening.id));
    assert_all_differ(tells.chain(kept).chain(scenes).chain(Upgrade::ALL.map(|it| Picture::Effect(it.id()))));
}

#[test]
fn an_unknown_id_has_no_drawing() {
    let stranger = Person { id: "nobody", corner: Side::A };
    let art = ScrapperArt { id: Some("nothing"), number: 2001, kind: Type::Fire };
    for picture in [Picture::Person(stranger, Gesture::Hit), Picture::Portrait(art), Picture::Effect("none")] {
        assert!(picture.rasterise(32).is_none());
    }
}

#[test]
fn a_number_alone_never_gives_one_of_our_drawings() {
    let ours = ScrapperArt::cast()[0];
    let draw = |art| Picture::Portrait(art).draw(32, None).rgba;
    assert_eq!(draw(ScrapperArt { id: None, ..ours }), draw(ScrapperArt { id: None, number: 0, ..ours }));
    assert_ne!(draw(ScrapperArt { id: None, ..ours }), draw(ours));
}

#[test]
fn every_type_has_an_effect_and_each_host_lights_the_hall_their_own_way() {
    assert_all_differ(
        Type::ALL.map(|kind| Picture::Effect(kind.id())).into_iter().chain([Picture::Logo, Picture::Icon]),
    );
    let lightings = challenges().iter().map(|challenge| Venue::LitBy(&challenge.host));
    let halls = halls().iter().map(|hall| Venue::of_hall(&hall.id).unwrap());
    let lightings = lightings.chain(halls.clone());
    assert_all_differ(lightings.map(|lighting| Picture::Arena(Region::Roof, lighting)));
    assert_all_differ(halls.flat_map(|hall| Crowd::ALL.map(|crowd| Picture::Arena(Region::Stalls(crowd), hall))));
}

#[test]
fn every_scrapper_draws_differently_in_every_pose() {
    for art in ScrapperArt::cast_and_emblems() {
        let drawn: HashSet<_> = Pose::ALL.iter().map(|pose| art.posed(pose, 400.0, 24).unwrap().rgba).collect();
        assert_eq!(drawn.len(), Pose::ALL.len(), "{art:?}");
    }
}

#[test]
fn trimming_keeps_all_that_can_be_seen_and_says_where_it_was() {
    let mut rgba = vec![0; 10 * 10 * 4];
    rgba[(6 * 10 + 3) * 4 + 3] = 255;
    let (trimmed, kept) = Raster { size: UVec2::splat(10), rgba, unfiltered: false }.trimmed();
    assert_eq!((trimmed.size, trimmed.rgba[4 * 4 + 3]), (UVec2::splat(3), 255));
    assert_eq!(kept, Rect::new(0.2, 0.5, 0.5, 0.8));
}

fn as_image(width: u32, rgba: Vec<u8>) -> Image {
    let size = Extent3d { width, height: rgba.len() as u32 / 4 / width, depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, rgba, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::MAIN_WORLD)
}

#[test]
fn a_sprite_pack_replaces_a_drawing_unless_its_file_is_missing_or_broken() -> Result<(), Box<dyn std::error::Error>> {
    let pack = tempfile::tempdir()?;
    let red = [255, 0, 0, 255];
    let blue = [0, 0, 255, 255];
    for name in ["1.png", "2001.png", "kettle.png"] {
        as_image(2, [red, blue].concat()).try_into_dynamic()?.save(pack.path().join(name))?;
    }
    std::fs::write(pack.path().join("2.png"), [0; 64])?;
    let draw = |number, pack| Picture::Portrait(ScrapperArt { id: None, number, kind: Type::Fire }).draw(32, pack);

    let own = draw(1, Some(pack.path()));
    assert!(own.unfiltered);
    assert_eq!(own.rgba, [[0; 4], [0; 4], blue, red].concat(), "on the floor, and turned to face right");
    for number in [2, 3] {
        assert_eq!(draw(number, Some(pack.path())).rgba, draw(number, None).rgba);
    }
    for art in ScrapperArt::cast() {
        let replaced = Picture::Portrait(art).draw(8, Some(pack.path())).rgba == own.rgba;
        assert_eq!(replaced, art.id == Some("kettle"), "our cast goes by id, never by number");
    }
    Ok(())
}
