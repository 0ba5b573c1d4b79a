//! The few choices that everyone makes: the game, the foe, and to fight.

use super::{
    choices::{SetUp, Teams},
    corner::corner,
    more,
};
use crate::{
    ai::BuiltinAis,
    data::Problem,
    gui::{
        cards::MemberCards,
        prelude::*,
        screens::{
            draft::Draft,
            menu::{add_screen, header, main_button},
        },
        session::{Plan, Request},
        widgets::FilePicker,
    },
    rules::free_fight::RuleSet,
};

const GAMES: [&str; 5] = ["league", "original", "championship", "classic", "custom"];

pub(in crate::gui::screens) fn plugin(app: &mut App) {
    let list_teams = |mut set_up: ResMut<SetUp>, mut profile: ResMut<Profile>| set_up.list_teams(&mut profile);
    app.init_resource::<SetUp>().add_systems(OnEnter(Screen::SetUp), list_teams);
    add_screen(app, Screen::SetUp, draw);
}

fn draw(mut gui: Gui, mut navigation: ResMut<Navigation>, mut set_up: ResMut<SetUp>, mut commands: Commands) {
    let page = &mut gui.page("set-up");
    let set_up = &mut *set_up;
    if header(page, &page.say("set-up-title"), |_| ()) {
        navigation.back();
    }
    page.scroll("choices", |page| {
        games(page, set_up);
        // With little room they come before the corners, so that pressing "More" is seen to do something.
        if set_up.shows_more && page.is_cramped() {
            page.boxed(|page| more::options(page, set_up));
        }
        page.grid(if set_up.shows_more { 480.0 } else { 380.0 }, Side::BOTH, |page, side| corner(page, set_up, side));
        if set_up.shows_more && !page.is_cramped() {
            page.boxed(|page| more::options(page, set_up));
        }
    });
    if page.footer(|page| footer(page, set_up)) {
        let started = match set_up.classic {
            true => set_up.classic_plan(page.profile).and_then(|plan| start(plan, set_up.teams, &mut commands)),
            false => set_up.free_fight_plan(page.profile).and_then(|plan| start(plan, set_up.teams, &mut commands)),
        };
        if page.profile.or_report(started).is_some() && set_up.teams == Teams::Drafted {
            navigation.go(Screen::Draft);
        }
    }
    more::pick_files(page, set_up);
}

fn start<G: MemberCards + BuiltinAis>(plan: Plan<G>, teams: Teams, commands: &mut Commands) -> Result<(), Problem> {
    if teams == Teams::Drafted {
        commands.insert_resource(Draft::new(plan)?);
    } else {
        commands.write_message(Request::Play(plan));
    }
    Ok(())
}

/// Returns whether the fight is to begin.
fn footer(page: &mut Page, set_up: &mut SetUp) -> bool {
    page.row(|row| {
        let (key, symbol) = if set_up.shows_more {
            ("set-up-fewer", icon::CARET_UP)
        } else {
            ("set-up-more", icon::SLIDERS_HORIZONTAL)
        };
        set_up.shows_more ^= row.button_left(Button::new(row.page.say(key)).named("set-up-more").icon(symbol));
        let fights = main_button(row, row.page.button("fight").icon(icon::BOXING_GLOVE));
        row.rest(|page| page.label(&more::summary(page, set_up), TextStyle::plain(16.0)));
        fights
    })
}

fn games(page: &mut Page, set_up: &mut SetUp) {
    let current = if set_up.classic { "classic" } else { set_up.rules.id() };
    let offered = &GAMES[..if set_up.shows_more || current == "custom" { GAMES.len() } else { GAMES.len() - 1 }];
    page.grid(215.0, offered, |page, &id| {
        let title = page.lang.term("rules", id);
        let blurb =
            if id == "custom" && id == current { figures(page, set_up.rules) } else { page.lang.term("blurb", id) };
        let tile = Tile { selected: id == current, ..default() };
        let touch = tile.show(page, &format!("rules-{id}"), &title, |page| {
            let is_roomy = !page.is_cramped() && !set_up.shows_more;
            page.gap(if is_roomy { 8.0 } else { 3.0 });
            page.space(if is_roomy { 8.0 } else { 0.0 });
            if is_roomy {
                page.subheading(&page.say(if id == "classic" { "set-up-video-game" } else { "game-free-fight" }));
            }
            page.label(&title, TextStyle::heavy(if is_roomy { 28.0 } else { 22.0 }));
            if !set_up.shows_more || (id == "custom" && id == current) {
                page.label(&blurb, TextStyle::plain(if is_roomy { 18.0 } else { 16.0 }));
            }
        });
        match id {
            _ if !touch.pressed => {}
            "league" => (set_up.classic, set_up.rules) = (false, RuleSet::LEAGUE),
            "original" => (set_up.classic, set_up.rules) = (false, RuleSet::ORIGINAL),
            "championship" => (set_up.classic, set_up.rules) = (false, RuleSet::CHAMPIONSHIP),
            "classic" => set_up.classic = true,
            _ => set_up.rules_picker = Some(FilePicker::for_file("set-up-open-rules")),
        }
    });
}

fn figures(page: &Page, rules: RuleSet) -> String {
    let RuleSet { trainer_hp: hp, backlash, types, speed, turn_limit, team_hp, quirks, fresh_legs, .. } = rules;
    let is_plain = team_hp == RuleSet::ORIGINAL.team_hp && !quirks;
    let [types, speed, quirks] =
        [types, speed, quirks].map(|on| page.say(if on { "on" } else { "off" }).to_lowercase());
    let usual =
        t!(page.lang, "rules-figures", hp = hp, backlash = backlash, types = types, speed = speed, turns = turn_limit);
    let mut sentences = vec![usual];
    sentences.extend((!is_plain).then(|| t!(page.lang, "rules-figures-league", percent = team_hp, quirks = quirks)));
    sentences.extend(fresh_legs.then(|| page.say("rules-figures-fresh-legs")));
    sentences.join(" ")
}
