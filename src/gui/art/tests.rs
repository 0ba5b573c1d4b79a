use std::collections::HashSet;

use bevy::{
    asset::RenderAssetUsages,
    image::Image,
    math::{Rect, UVec2},
    render::render_resource::*,
};

use super::{person::TRAINERS, *};
use crate::{
    data::{FileFormat, challenges},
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
    assert_eq!(Figure::cast().len(), 48);
    assert!(Classic::builtin_pool().iter().map(Figure::of::<Classic>).eq(Figure::cast()), "both games have one cast");
    let parts = |figure| [Part::Body, Part::Loose, Part::Shot].map(|part| Picture::Part(figure, part));
    assert_all_differ(Figure::cast_and_emblems().into_iter().flat_map(parts));
    assert_all_differ(Figure::cast_and_emblems().into_iter().map(Picture::Portrait));
}

#[test]
fn every_style_of_face_has_every_mood() {
    let mut styles = HashSet::new();
    let mut figures = Figure::cast_and_emblems();
    figures.retain(|figure| styles.insert(&figure.rig().unwrap().face_style));
    let faces = |figure| Mood::ALL.map(|mood| Picture::Part(figure, Part::Face(mood)));
    assert_all_differ(figures.into_iter().flat_map(faces));
}

#[test]
fn every_person_has_every_gesture() {
    let trainers = TRAINERS.into_iter().flat_map(|id| Side::BOTH.map(|corner| Person { id, corner }));
    let people = trainers.chain(challenges().iter().map(Person::host));
    assert_all_differ(people.flat_map(|person| Gesture::ALL.map(|gesture| Picture::Person(person, gesture))));
}

#[test]
fn an_unknown_id_has_no_drawing() {
    let stranger = Person { id: "nobody", corner: Side::A };
    let figure = Figure { id: Some("nothing"), number: 2001, kind: Type::Fire };
    for picture in [Picture::Person(stranger, Gesture::Hit), Picture::Portrait(figure), Picture::Effect("none")] {
        assert!(picture.rasterise(32).is_none());
    }
}

#[test]
fn a_number_alone_never_gives_one_of_our_drawings() {
    let ours = Figure::cast()[0];
    let draw = |figure| Picture::Portrait(figure).draw(32, None).rgba;
    assert_eq!(draw(Figure { id: None, ..ours }), draw(Figure { id: None, number: 0, ..ours }));
    assert_ne!(draw(Figure { id: None, ..ours }), draw(ours));
}

#[test]
fn every_type_has_an_effect_and_each_host_lights_the_hall_their_own_way() {
    assert_all_differ(
        Type::ALL.map(|kind| Picture::Effect(kind.id())).into_iter().chain([Picture::Logo, Picture::Icon]),
    );
    let lightings = challenges().iter().map(|challenge| challenge.host.as_deref()).chain([None]);
    assert_all_differ(lightings.map(|lighting| Picture::Arena(Region::Roof, lighting)));
    assert_all_differ(Crowd::ALL.map(|crowd| Picture::Arena(Region::Stalls(crowd), None)));
}

#[test]
fn every_scrapper_draws_differently_in_every_pose() {
    for figure in Figure::cast_and_emblems() {
        let drawn: HashSet<_> = Pose::ALL.iter().map(|pose| figure.posed(pose, 400.0, 24).unwrap().rgba).collect();
        assert_eq!(drawn.len(), Pose::ALL.len(), "{figure:?}");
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

#[test]
#[ignore = "draws every puppet in every pose to $CONTACT_SHEETS, to be looked at"]
fn contact_sheets() {
    let folder = std::path::PathBuf::from(std::env::var_os("CONTACT_SHEETS").unwrap());
    for (figure, (number, pose)) in Figure::cast_and_emblems()
        .into_iter()
        .flat_map(|figure| Pose::ALL.iter().enumerate().map(move |pose| (figure, pose)))
    {
        let raster = figure.posed(pose, 480.0, 240).unwrap();
        let name = format!("{}-{number:02}.png", figure.id.unwrap_or(figure.kind.id()));
        as_image(raster.size.x, raster.rgba).try_into_dynamic().unwrap().save(folder.join(name)).unwrap();
    }
    for figure in Figure::cast() {
        let Raster { size, rgba, .. } = Picture::Portrait(figure).draw(200, None);
        let file = folder.join(format!("portrait-{}.png", figure.file_name()));
        as_image(size.x, rgba).try_into_dynamic().unwrap().save(file).unwrap();
    }
}

fn as_image(width: u32, rgba: Vec<u8>) -> Image {
    let size = Extent3d { width, height: rgba.len() as u32 / 4 / width, depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, rgba, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::MAIN_WORLD)
}

#[test]
fn a_sprite_pack_replaces_a_drawing_unless_its_file_is_missing_or_broken() -> Result<(), Box<dyn std::error::Error>> {
    let pack = tempfile::tempdir()?;
    let (red, blue) = ([255, 0, 0, 255], [0, 0, 255, 255]);
    for name in ["1.png", "2001.png", "kettle.png"] {
        as_image(2, [red, blue].concat()).try_into_dynamic()?.save(pack.path().join(name))?;
    }
    std::fs::write(pack.path().join("2.png"), [0; 64])?;
    let draw = |number, pack| Picture::Portrait(Figure { id: None, number, kind: Type::Fire }).draw(32, pack);

    let own = draw(1, Some(pack.path()));
    assert!(own.unfiltered);
    assert_eq!(own.rgba, [[0; 4], [0; 4], blue, red].concat(), "on the floor, and turned to face right");
    for number in [2, 3] {
        assert_eq!(draw(number, Some(pack.path())).rgba, draw(number, None).rgba);
    }
    for figure in Figure::cast() {
        let replaced = Picture::Portrait(figure).draw(8, Some(pack.path())).rgba == own.rgba;
        assert_eq!(replaced, figure.id == Some("kettle"), "our cast goes by id, never by number");
    }
    Ok(())
}
