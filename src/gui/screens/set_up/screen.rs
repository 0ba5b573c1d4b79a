//! The few choices that everyone makes: the game, the foe, and to fight.

use super::{
    choices::{Mode, Place, SetUp},
    corner::{corner, own_corner},
    more,
};
use crate::{
    ai::BuiltinAis,
    data::Problem,
    gui::{
        cards::MemberCards,
        prelude::*,
        screens::{
            draft::LocalDraft,
            menu::{add_screen, header, main_button},
        },
        session::{Plan, Request},
        widgets::{Clipboard, FilePicker, Row},
    },
    online::{Entry, TeamSource},
    rules::free_fight::RuleSet,
};

const GAMES: [&str; 5] = ["league", "original", "championship", "classic", "custom"];

pub(in crate::gui::screens) fn plugin(app: &mut App) {
    let list = |mut set_up: ResMut<SetUp>, mut profile: ResMut<Profile>| {
        set_up.list_teams(&mut profile);
        if set_up.mode == Some(Mode::TwoPlayers) {
            set_up.network.list_addresses();
        }
    };
    app.init_resource::<SetUp>().add_systems(OnEnter(Screen::SetUp), list);
    add_screen(app, Screen::SetUp, draw);
}

fn draw(
    mut gui: Gui,
    mut navigation: ResMut<Navigation>,
    mut set_up: ResMut<SetUp>,
    mut clipboard: Clipboard,
    mut commands: Commands,
) {
    let page = &mut gui.page("set-up");
    let set_up = &mut *set_up;
    if header(page, &page.say("set-up-title"), |row| places(row, set_up)) {
        navigation.back();
    }
    if set_up.place == Place::Join {
        return join(page, set_up, &mut clipboard, &mut commands);
    }
    page.scroll("choices", |page| {
        games(page, set_up);
        // With little room they come before the corners, so that pressing "More" is seen to do something.
        if set_up.shows_more && page.is_cramped() {
            page.boxed(|page| more::options(page, set_up));
        }
        page.grid(if set_up.shows_more { 480.0 } else { 380.0 }, Side::BOTH, |page, side| match (set_up.place, side) {
            (Place::Here, _) => corner(page, set_up, side),
            (_, Side::A) => own_corner(page, side, set_up.shows_more),
            (_, Side::B) => set_up.network.host_panel(page),
        });
        if set_up.shows_more && !page.is_cramped() {
            page.boxed(|page| more::options(page, set_up));
        }
    });
    if page.footer(|page| footer(page, set_up)) {
        let started = match set_up.classic {
            _ if set_up.place == Place::Host => set_up
                .room_spec(page.profile)
                .and_then(|spec| set_up.network.open_room(spec, page.profile, &mut commands)),
            true => set_up.classic_plan(page.profile).and_then(|plan| start(plan, set_up.teams, &mut commands)),
            false => set_up.free_fight_plan(page.profile).and_then(|plan| start(plan, set_up.teams, &mut commands)),
        };
        if page.profile.or_report(started).is_some()
            && set_up.teams == TeamSource::Drafted
            && set_up.place == Place::Here
        {
            navigation.go(Screen::Draft);
        }
    }
    more::pick_files(page, set_up);
}

/// The tabs that say where the second of two players is.
fn places(row: &mut Row, set_up: &mut SetUp) {
    if set_up.mode != Some(Mode::TwoPlayers) {
        return;
    }
    let places = [(Place::Here, "place-here"), (Place::Host, "place-host"), (Place::Join, "place-join")];
    let places = places.map(|(place, key)| (place, row.page.button(key)));
    row.right(if row.page.is_cramped() { 340.0 } else { 520.0 }, |page| page.options(&mut set_up.place, places));
}

fn join(page: &mut Page, set_up: &mut SetUp, clipboard: &mut Clipboard, commands: &mut Commands) {
    let is_entered = page.scroll("join", |page| {
        let is_entered = set_up.network.join_panel(page, clipboard);
        own_corner(page, Side::B, false);
        is_entered
    });
    if let Some(entry) = page.footer(|page| set_up.network.join_footer(page)).or(is_entered.then_some(Entry::Join)) {
        page.profile.or_report(set_up.network.join(entry, commands));
    }
}

fn start<G: MemberCards + BuiltinAis>(
    plan: Plan<G>,
    teams: TeamSource,
    commands: &mut Commands,
) -> Result<(), Problem> {
    if teams == TeamSource::Drafted {
        commands.insert_resource(LocalDraft::new(plan)?);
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
        let (key, symbol) = match set_up.place {
            Place::Here => ("fight", icon::BOXING_GLOVE),
            Place::Host | Place::Join => ("host-open", icon::DOOR_OPEN),
        };
        let fights = main_button(row, row.page.button(key).icon(symbol));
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
