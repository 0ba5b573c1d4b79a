//! The title screen.

use super::{
    menu::add_screen,
    saves::Saves,
    set_up::{Mode, SetUp},
};
use crate::{
    gui::{art::Picture, prelude::*, widgets::TITLE},
    platform::CAN_QUIT,
};

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Continue,
    SetUp(Mode),
    Go(Screen),
    Quit,
}

const FIGHTS: [(&str, &str, Entry); 6] = [
    ("title-career", icon::FLAG_BANNER, Entry::Go(Screen::Career)),
    ("title-continue", icon::PLAY, Entry::Continue),
    ("title-play", icon::BOXING_GLOVE, Entry::SetUp(Mode::Play)),
    ("title-two-players", icon::USERS, Entry::SetUp(Mode::TwoPlayers)),
    ("title-watch", icon::EYE, Entry::SetUp(Mode::Watch)),
    ("title-challenges", icon::TROPHY, Entry::Go(Screen::Challenges)),
];
const MENUS: [(&str, &str, Entry); 7] = [
    ("title-replays", icon::FILM_STRIP, Entry::Go(Screen::Replays)),
    ("title-teams", icon::CARDS, Entry::Go(Screen::Teams)),
    ("title-catalogue", icon::BOOK_OPEN, Entry::Go(Screen::Catalogue)),
    ("title-records", icon::MEDAL, Entry::Go(Screen::Records)),
    ("title-how-to-play", icon::QUESTION, Entry::Go(Screen::HowToPlay)),
    ("title-settings", icon::GEAR, Entry::Go(Screen::Settings)),
    ("title-quit", icon::POWER, Entry::Quit),
];

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Title, draw);
}

fn draw(
    mut gui: Gui,
    mut navigation: ResMut<Navigation>,
    mut saves: ResMut<Saves>,
    mut set_up: ResMut<SetUp>,
    mut commands: Commands,
) {
    let page = &mut gui.page("title");
    logo(page);
    page.announce("screen", TITLE);
    let list = page.button("saves-title").icon(icon::FLOPPY_DISK);
    let list = if page.is_cramped() { list.only_icon(icon::FLOPPY_DISK) } else { list };
    if saves.count() > 0 && page.row(|row| row.button_right(list)) {
        navigation.go(Screen::Saves);
    }
    match page.footer(|page| entries(page, saves.count() > 0)) {
        Some(Entry::Continue) if saves.count() == 1 => saves.take_up_only(page.profile),
        Some(Entry::Continue) => navigation.go(Screen::Saves),
        Some(Entry::SetUp(mode)) => {
            set_up.enter(mode, page.pads.count >= 2);
            navigation.go(Screen::SetUp);
        }
        Some(Entry::Go(screen)) => navigation.go(screen),
        Some(Entry::Quit) => _ = commands.write_message(AppExit::Success),
        None => {}
    }
    saves.confirm(page, &mut commands);
}

/// It belongs to the stage, so it keeps its size at any interface scale that leaves room for it.
fn logo(page: &mut Page) {
    let whole = Rect::from_min_max(page.on_stage(400.0, 10.0), page.on_stage(880.0, 220.0));
    let size = whole.size() * ((page.room().bottom() + 4.0 - whole.top()) / whole.height()).clamp(0.3, 1.0);
    let place = Rect::from_center_size(whole.center_top() + vec2(0.0, size.y / 2.0), size);
    page.picture(place, Picture::Logo, Side::A, Color32::WHITE);
}

fn entries(page: &mut Page, can_continue: bool) -> Option<Entry> {
    let mut chosen = None;
    let fights = FIGHTS.into_iter().filter(|fight| can_continue || fight.2 != Entry::Continue);
    let likeliest = if can_continue { Entry::Continue } else { Entry::Go(Screen::Career) };
    let (tall, short) = if page.is_cramped() { (44.0, 44.0) } else { (76.0, 48.0) };
    page.gap(if page.is_cramped() { 7.0 } else { 12.0 });
    let menus = MENUS.into_iter().filter(|menu| CAN_QUIT || menu.2 != Entry::Quit);
    let lines = match page.is_tiny() {
        true => vec![(short, fights.chain(menus).collect::<Vec<_>>())],
        false => vec![(tall, fights.collect()), (short, menus.collect())],
    };
    for (height, entries) in lines {
        page.grid(150.0, entries, |page, (key, symbol, entry)| {
            if page.button(key).icon(symbol).height(height).primary(entry == likeliest).show(page) {
                chosen = Some(entry);
            }
        });
    }
    chosen
}
