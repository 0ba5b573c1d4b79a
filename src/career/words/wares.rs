//! What keepsakes, upgrades and wear do, in words made from their data.

use crate::{
    career::{
        Keepsake, Member, Modifier, Obstacle, Run, Upgrade, Ware,
        content::{Carriers, Tally, room_of, starter_box},
        trade::MOST_INTEREST,
    },
    lang::{Lang, t},
    text::own_keepsake_line,
};

pub(crate) fn ware_name(lang: Lang, ware: &Ware) -> String {
    match ware {
        Ware::Scrapper(found) => found.entry.name.get(lang).to_owned(),
        Ware::Keepsake(keepsake) => keepsake.name.get(lang).to_owned(),
        Ware::Upgrade(fitted) => lang.term("career-upgrade", fitted.id()),
        Ware::Repair => t!(lang, "career-repair"),
    }
}

/// What it adds: "+35% HP".
pub(crate) fn upgrade(lang: Lang, upgrade: Upgrade) -> String {
    t!(lang, &format!("career-upgrade-{}-gain", upgrade.id()), amount = upgrade.amount())
}

/// All that it does for the player.
pub(crate) fn keepsake(lang: Lang, keepsake: &Keepsake) -> String {
    let quirk = keepsake.quirk.iter().map(|quirk| {
        let line = own_keepsake_line(lang, quirk);
        match keepsake.carriers {
            Carriers::All => line,
            Carriers::RoomTrio => t!(lang, "keepsake-for-room-trio", line = line),
            Carriers::TypePair => t!(lang, "keepsake-for-type-pair", line = line),
        }
    });
    let for_each = keepsake.for_each.map(|(every, tally)| match tally {
        Tally::Pennies => {
            let limit = t!(lang, "keepsake-most-pennies", most = Tally::MOST_PENNIES);
            format!("{} {limit}", t!(lang, "keepsake-each-penny", every = every))
        }
        Tally::Keepsakes => t!(lang, "keepsake-each-keepsake", every = every),
        Tally::Dents => t!(lang, "keepsake-each-dent", every = every),
        Tally::Reads => t!(lang, "keepsake-each-read", every = every),
    });
    let modifiers = keepsake.modifiers.iter().map(|&it| modifier(lang, it));
    quirk.chain(for_each).chain(modifiers).collect::<Vec<_>>().join(" ")
}

/// What one that depends on the run comes to in it.
pub(crate) fn keepsake_now(lang: Lang, run: &Run, keepsake: &'static Keepsake) -> Option<String> {
    if keepsake.carriers == Carriers::All && keepsake.for_each.is_none() {
        return None;
    }
    let lent = run.lent_by(keepsake);
    let most = lent.iter().map(|quirk| quirk.effect.amount).max().unwrap_or(0);
    Some(match keepsake.for_each {
        Some(_) => t!(lang, "keepsake-now", most = most),
        None => t!(lang, "keepsake-now-carried", count = lent.len()),
    })
}

fn modifier(lang: Lang, modifier: Modifier) -> String {
    let signed = |change: i16| format!("{change:+}").replace('-', "−");
    match modifier {
        Modifier::Hp(percent) => t!(lang, "modifier-hp", change = signed(percent)),
        Modifier::Damage(percent) => t!(lang, "modifier-damage", change = signed(percent)),
        Modifier::Speed(speed) => t!(lang, "modifier-speed", change = signed(speed)),
        Modifier::ReadPay(amount) => t!(lang, "modifier-read-pay", amount = amount),
        Modifier::WinPay(amount) => t!(lang, "modifier-win-pay", amount = amount),
        Modifier::Interest(every) => t!(lang, "modifier-interest", every = every, most = MOST_INTEREST),
        Modifier::Discount(amount) => t!(lang, "modifier-discount", amount = amount),
        Modifier::FreeRummages(amount) => t!(lang, "modifier-free-rummages", amount = amount),
        Modifier::Shelf(amount) => t!(lang, "modifier-shelf", amount = amount),
        Modifier::Twins => t!(lang, "modifier-twins"),
        Modifier::NoDents => t!(lang, "modifier-no-dents"),
        Modifier::Tireless => t!(lang, "modifier-tireless"),
        Modifier::Foresight => t!(lang, "modifier-foresight"),
    }
}

/// The name of the box that it comes from.
pub(crate) fn room(lang: Lang, member: &Member) -> &'static str {
    starter_box(room_of(member.entry)).map_or("", |starter| starter.rule.name.get(lang))
}

/// Headings and sentences for its stars, room, upgrades and wear.
pub(crate) fn member_note(lang: Lang, member: &Member) -> Vec<(String, String)> {
    let mut note = vec![
        (t!(lang, "career-stars", stars = member.stars), t!(lang, "career-stars-note", percent = Member::STAR)),
        (t!(lang, "career-room"), room(lang, member).to_owned()),
    ];
    note.extend(member.upgrades.iter().map(|&it| (lang.term("career-upgrade", it.id()), upgrade(lang, it))));
    note.extend(wear(lang, member));
    note
}

/// A heading and a sentence each for its dents and its tiredness, if it has any.
pub(crate) fn wear(lang: Lang, member: &Member) -> impl Iterator<Item = (String, String)> {
    let dents = (member.dents > 0).then(|| {
        (t!(lang, "career-dents", dents = member.dents), t!(lang, "career-dents-note", percent = Member::DENT))
    });
    let tiredness = (member.tiredness > 0).then(|| {
        let sentence = t!(lang, "career-tired-note", percent = Member::TIREDNESS, turns = Member::TIRING_TURNS);
        (t!(lang, "career-tired", steps = member.tiredness), sentence)
    });
    dents.into_iter().chain(tiredness)
}

pub(crate) fn obstacle(lang: Lang, obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Sold => t!(lang, "stall-sold"),
        Obstacle::Short(pennies) => t!(lang, "stall-short", pennies = pennies),
        Obstacle::ShelfFull => t!(lang, "stall-shelf-full"),
        Obstacle::Needless => t!(lang, "stall-needless"),
    }
}
