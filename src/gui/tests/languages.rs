//! Every screen, in every language, has all its strings, all their glyphs, and room for them.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext,
    egui::{FontFamily, FontId},
};

use super::player::Player;
use crate::{
    data::{FileFormat, catalogue, challenges},
    gui::battle::host_text,
    lang::{Lang, t},
    rules::FreeFight,
};

#[track_caller]
fn assert_readable(player: &Player) {
    assert!(player.galleys().count() > 2);
    for galley in player.galleys() {
        let text = galley.text();
        let is_a_key = text.contains('-')
            && text.chars().all(|letter| letter.is_ascii_alphabetic() || letter == '-')
            && !text.contains(char::is_uppercase);
        assert!(!is_a_key && !text.contains("{$"), "no string for {text:?}");
        assert!(!galley.elided, "no room for {text:?} on {:?}", player.screen());
    }
}

#[track_caller]
fn visit(player: &mut Player, keys: &[&str]) {
    for key in keys {
        player.choose(key);
        assert_readable(player);
    }
}

fn tour(lang: Lang) {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.profile().lang_flag = Some(lang);
    player.profile().settings.tutorial_done = false;
    visit(
        player,
        &[
            "title-how-to-play",
            "game-classic",
            "back",
            "title-records",
            "back",
            "title-catalogue",
            "game-classic",
            "back",
        ],
    );
    visit(player, &["title-settings", "settings-change-keys", "action-hint", "cancel", "back", "back"]);
    visit(player, &["title-teams", "teams-paste", "cancel", "teams-new", "back", "back", "title-challenges"]);
    for challenge in challenges() {
        player.click(&host_text(lang, challenge, "name"));
        visit(player, &["debrief"]);
        player.until(|player| (!player.sees(&t!(lang, "debrief-simulating"))).then_some(()));
        assert_readable(player);
        visit(player, &["back"]);
    }
    visit(player, &["fight", "action-teams", "close", "switch", "back"]);
    player.play_to_the_end();
    assert_readable(player);
    visit(
        player,
        &["menu", "back", "title-two-players", "secrecy-own-keys", "teams-saved", "fight", "back", "leave", "leave"],
    );
    visit(player, &["title-play", "teams-drafted", "fight", "back", "teams-dealt", "fight", "fight"]);
    visit(player, &["next", "next", "next", "tutorial-done", "aim-defend", "menu", "leave", "leave-stay"]);
    player.play_to_the_end();
    visit(player, &["review-title"]);
    player.wait_for(&[&t!(lang, "review-watch")]);
    assert_readable(player);
    visit(player, &["review-watch", "menu", "leave", "back", "title-replays"]);
}

#[test]
fn every_screen_is_readable_in_english() {
    tour(Lang::En);
}

#[test]
fn every_screen_is_readable_in_french() {
    tour(Lang::Fr);
}

#[test]
fn every_screen_is_readable_in_spanish() {
    tour(Lang::Es);
}

#[test]
fn the_fonts_have_every_letter_of_every_message_and_name() {
    let (catalogue, roster) = (catalogue(), FreeFight::builtin_pool());
    let attacks = roster.iter().flat_map(|scrapper| [&scrapper.basic.name, &scrapper.power.name]);
    let names = catalogue
        .species
        .iter()
        .map(|species| &species.name)
        .chain(catalogue.moves.iter().map(|known| &known.name))
        .chain(attacks);
    let texts = names
        .flat_map(|name| name.spellings())
        .chain(Lang::ALL.into_iter().flat_map(Lang::sources).map(|source| -> &str { source }));
    let letters: std::collections::BTreeSet<_> =
        texts.flat_map(str::chars).chain("−×·★№–—".chars()).filter(|letter| !letter.is_whitespace()).collect();

    let home = tempfile::tempdir().unwrap();
    let mut player = Player::new(home.path());
    let world = player.app.world_mut();
    let context = world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().clone();
    for family in [FontFamily::Proportional, FontFamily::Name("bold".into()), FontFamily::Name("heavy".into())] {
        let has = |letter| context.fonts_mut(|fonts| fonts.has_glyph(&FontId::new(14.0, family.clone()), letter));
        assert!(!has('語'), "the check can't fail");
        assert_eq!(letters.iter().filter(|&&letter| !has(letter)).collect::<String>(), "");
    }
}
