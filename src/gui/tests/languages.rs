//! Every menu, in every language and at both ends of the scale, has all its strings and room for them.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext,
    egui::{FontFamily, FontId},
};

use super::{menus::review_missed_chances, plans::against, player::Player};
use crate::{
    ai::Ai,
    data::{FileFormat, catalogue, challenges},
    gui::session::{Plan, Request},
    lang::{Lang, t},
    rules::{Classic, FreeFight},
};

#[track_caller]
fn visit(player: &mut Player, names: &[&str]) {
    for name in names {
        player.click(name);
        player.assert_readable();
    }
}

fn reference(player: &mut Player) {
    visit(
        player,
        &["title-how-to-play", "game-classic", "action-type-chart", "close", "back", "title-records", "back"],
    );
    visit(player, &["title-catalogue", "catalogue-type", "catalogue-all-types"]);
    for game in ["game-free-fight", "game-classic"] {
        player.click(game);
        // The details have the same width at any scale, so once through the cast is enough.
        let count = if player.profile().settings.scale == 100 { FreeFight::builtin_pool().len() } else { 1 };
        for number in 1..=count {
            visit(player, &[&format!("scrapper-{number}")]);
        }
    }
    visit(
        player,
        &["back", "title-settings", "sprites-choose", "cancel", "settings-change-keys", "key-hint", "cancel"],
    );
    visit(player, &["back", "back"]);
}

fn teams(player: &mut Player) {
    visit(player, &["title-teams", "teams-paste", "cancel", "teams-new", "back", "game-classic", "teams-new"]);
    (1..=7).for_each(|number| visit(player, &[&format!("scrapper-{number}")]));
    visit(player, &["cancel", "member-1", "known-move-1", "cancel", "back", "builder-stay", "builder-save"]);
    visit(player, &["team-1-delete", "cancel", "back"]);
}

fn set_up(player: &mut Player) {
    visit(
        player,
        &["title-watch", "back", "title-two-players", "set-up-more", "secrecy-own-keys", "back", "title-play"],
    );
    visit(player, &["set-up-more", "b-program", "b-master", "rules-classic", "teams-saved", "teams-drafted"]);
    for rules in ["rules-classic", "rules-championship"] {
        visit(player, &[rules, "fight", "offer-1", "back"]);
    }
    visit(player, &["length-best-of-three", "set-up-more", "back"]);
}

fn briefings(player: &mut Player) {
    visit(player, &["title-challenges", "challenge-watch", "cancel"]);
    for challenge in challenges() {
        visit(player, &[&format!("challenge-{}", challenge.id), "briefing-open-flaw", "briefing-open-hint"]);
    }
    visit(player, &["debrief"]);
    let simulating = t!(player.profile().lang(), "debrief-simulating");
    player.until(|player| (!player.sees(&simulating)).then_some(()));
    player.assert_readable();
    visit(player, &["debrief-done", "back"]);
}

fn after_battles(player: &mut Player) {
    review_missed_chances(player, 3);
    let thinking = t!(player.profile().lang(), "review-thinking");
    player.until(|player| (!player.sees(&thinking)).then_some(()));
    player.wait(2);
    player.assert_readable();
    player.start(Plan { best_of_three: true, ..against::<Classic>(Ai::Improved, default()) }, 1);
    player.request(Request::<Classic>::Leave);
    player.assert_readable();
    visit(player, &["saves-title", "save-1-delete", "cancel", "back", "title-replays", "replays-exhibitions", "back"]);
}

fn tour(lang: Lang) {
    for scale in [100, 150, 200] {
        let home = tempfile::tempdir().unwrap();
        let player = &mut Player::new(home.path());
        player.profile().lang_flag = Some(lang);
        player.profile().settings.scale = scale;
        player.wait(4);
        for part in [reference, teams, set_up, briefings, after_battles] {
            part(player);
        }
    }
}

#[test]
fn every_menu_is_readable_in_english() {
    tour(Lang::En);
}

#[test]
fn every_menu_is_readable_in_french() {
    tour(Lang::Fr);
}

#[test]
fn every_menu_is_readable_in_spanish() {
    tour(Lang::Es);
}

#[test]
fn the_fonts_have_every_letter_of_every_message_and_name() {
    let catalogue = catalogue();
    let roster = FreeFight::builtin_pool();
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
