//! Teams, keepsakes and the stall in the save.

use serde_json::{Value, json};

use crate::{
    career::{
        Code, Feats, Keepsake, Lot, Member, Stall, Upgrade, Ware,
        content::{by_id, feats, keepsake, scrapper},
    },
    data::{Damage, Node, Parsed},
    rules::{TEAM_SIZE, free_fight::MOST_KEEPSAKES},
};

pub(super) fn read_code(run: Node) -> Parsed<Code> {
    by_id(run.get("code")?, |text| Code::parse_any(text).ok())
}

pub(super) fn read_team(team: Node) -> Parsed<Vec<Member>> {
    team.each(TEAM_SIZE..=TEAM_SIZE, read_member)
}

pub(super) fn team_json(team: &[Member]) -> Value {
    team.iter().map(member_json).collect()
}

/// The entries that can be read, of the list of up to `most` under `key`.
pub(super) fn read_each<T>(
    owner: Node,
    key: &str,
    most: usize,
    damage: &mut Damage,
    read: impl Fn(Node, &mut Damage) -> Parsed<T>,
) -> Vec<T> {
    let entries: Option<Vec<_>> = damage.part(owner.get(key).and_then(|list| list.each(0..=most, Ok)));
    let salvage = |entry| {
        let read = read(entry, damage);
        damage.part(read)
    };
    entries.into_iter().flatten().filter_map(salvage).collect()
}

pub(super) fn read_keepsakes(run: Node, damage: &mut Damage) -> Vec<&'static Keepsake> {
    read_each(run, "keepsakes", MOST_KEEPSAKES, damage, |id, _| by_id(id, keepsake))
}

pub(super) fn keepsakes_json(keepsakes: &[&Keepsake]) -> Value {
    keepsakes.iter().map(|keepsake| keepsake.id.as_str()).collect()
}

pub(super) fn read_feats(owner: Node, key: &str, damage: &mut Damage) -> Feats {
    let find = |id: &str| feats().iter().find(|feat| feat.id == id);
    let done = read_each(owner, key, feats().len(), damage, |id, _| by_id(id, find));
    Feats::matching(|feat| done.contains(&feat))
}

pub(super) fn feats_json(feats: Feats) -> Value {
    feats.iter().map(|feat| feat.id.as_str()).collect()
}

pub(super) fn read_stall(stall: Node, damage: &mut Damage) -> Parsed<Stall> {
    let rummages = stall.get("rummages")?.whole(0..=u16::MAX)?;
    Ok(Stall { lots: read_each(stall, "lots", Stall::MOST_LOTS, damage, |lot, _| read_lot(lot)), rummages })
}

pub(super) fn stall_json(stall: &Stall) -> Value {
    json!({ "rummages": stall.rummages, "lots": stall.lots.iter().map(lot_json).collect::<Value>() })
}

fn read_lot(lot: Node) -> Parsed<Lot> {
    Ok(Lot {
        ware: read_ware(lot)?,
        price: lot.get("price")?.figure(0)?,
        is_held: lot.get("held")?.flag()?,
        is_sold: lot.get("sold")?.flag()?,
    })
}

fn lot_json(lot: &Lot) -> Value {
    let mut fields = match &lot.ware {
        Ware::Scrapper(found) => json!({ "kind": "scrapper", "scrapper": member_json(found) }),
        Ware::Keepsake(keepsake) => json!({ "kind": "keepsake", "keepsake": keepsake.id }),
        Ware::Upgrade(upgrade) => json!({ "kind": "upgrade", "upgrade": upgrade.id() }),
        Ware::Repair => json!({ "kind": "repair" }),
    };
    fields["price"] = lot.price.into();
    fields["held"] = lot.is_held.into();
    fields["sold"] = lot.is_sold.into();
    fields
}

pub(super) fn read_ware(ware: Node) -> Parsed<Ware> {
    Ok(match ware.get("kind")?.one_of(&["scrapper", "keepsake", "upgrade", "repair"], |id| id)? {
        "scrapper" => Ware::Scrapper(read_member(ware.get("scrapper")?)?),
        "keepsake" => Ware::Keepsake(by_id(ware.get("keepsake")?, keepsake)?),
        "upgrade" => Ware::Upgrade(read_upgrade(ware.get("upgrade")?)?),
        _ => Ware::Repair,
    })
}

fn read_member(member: Node) -> Parsed<Member> {
    member.no_slips(&["tiredness", "knock-outs"])?;
    Ok(Member {
        entry: by_id(member.get("id")?, scrapper)?,
        stars: member.get("stars")?.whole(1..=Member::MOST_STARS)?,
        dents: member.get("dents")?.whole(0..=Member::MOST_WEAR)?,
        upgrades: member.get("upgrades")?.each(0..=Member::MOST_UPGRADES, read_upgrade)?,
        tiredness: member.get_or("tiredness", 0, |steps| steps.whole(0..=Member::MOST_WEAR))?,
        knock_outs: member.get_or("knock-outs", 0, |count| count.whole(0..=u16::MAX))?,
    })
}

fn member_json(member: &Member) -> Value {
    json!({
        "id": member.entry.id,
        "stars": member.stars,
        "dents": member.dents,
        "upgrades": member.upgrades.iter().map(|upgrade| upgrade.id()).collect::<Value>(),
        "tiredness": member.tiredness,
        "knock-outs": member.knock_outs,
    })
}

pub(super) fn read_upgrade(upgrade: Node) -> Parsed<Upgrade> {
    upgrade.one_of(&Upgrade::ALL, Upgrade::id)
}
