//! Teams, rivals and rewards in the save.

use serde_json::{Value, json};

use crate::{
    career::{
        BOUTS, Keepsake, Member, Opponent, Reward, Stakes, Upgrade,
        content::{by_id, keepsake, scrapper},
    },
    data::{Damage, Node, Parsed, career_rival},
    rules::TEAM_SIZE,
};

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
    read_each(run, "keepsakes", BOUTS, damage, |id, _| by_id(id, keepsake))
}

pub(super) fn keepsakes_json(keepsakes: &[&Keepsake]) -> Value {
    keepsakes.iter().map(|keepsake| keepsake.id()).collect()
}

pub(super) fn read_opponent(opponent: Node, damage: &mut Damage) -> Parsed<Opponent> {
    Ok(Opponent {
        rival: by_id(opponent.get("rival")?, career_rival)?,
        stakes: opponent.get("stakes")?.one_of(&Stakes::ALL, Stakes::id)?,
        keepsake: damage
            .part(opponent.get("keepsake").and_then(|id| id.unless_null(|id| by_id(id, keepsake))))
            .flatten(),
        team: read_team(opponent.get("team")?)?,
    })
}

pub(super) fn opponent_json(opponent: &Opponent) -> Value {
    json!({
        "rival": opponent.rival.id,
        "stakes": opponent.stakes.id(),
        "keepsake": opponent.keepsake.map(Keepsake::id),
        "team": team_json(&opponent.team),
    })
}

pub(super) fn read_reward(reward: Node) -> Parsed<Reward> {
    let kind = reward.get("kind")?.one_of(&["scrapper", "repair", "upgrade", "overhaul", "keepsake"], |id| id)?;
    Ok(match kind {
        "scrapper" => Reward::Scrapper(read_member(reward.get("scrapper")?)?),
        "upgrade" => Reward::Upgrade(read_upgrade(reward.get("upgrade")?)?),
        "overhaul" => Reward::Overhaul(read_upgrade(reward.get("upgrade")?)?),
        "keepsake" => Reward::Keepsake(by_id(reward.get("keepsake")?, keepsake)?),
        _ => Reward::Repair,
    })
}

pub(super) fn reward_json(reward: &Reward) -> Value {
    match reward {
        Reward::Scrapper(found) => json!({ "kind": "scrapper", "scrapper": member_json(found) }),
        Reward::Repair => json!({ "kind": "repair" }),
        Reward::Upgrade(upgrade) => json!({ "kind": "upgrade", "upgrade": upgrade.id() }),
        Reward::Overhaul(upgrade) => json!({ "kind": "overhaul", "upgrade": upgrade.id() }),
        Reward::Keepsake(keepsake) => json!({ "kind": "keepsake", "keepsake": keepsake.id() }),
    }
}

fn read_member(member: Node) -> Parsed<Member> {
    Ok(Member {
        entry: by_id(member.get("id")?, scrapper)?,
        stars: member.get("stars")?.whole(1..=Member::MOST_STARS)?,
        dents: member.get("dents")?.whole(0..=Member::MOST_DENTS)?,
        upgrades: member.get("upgrades")?.each(0..=BOUTS, read_upgrade)?,
    })
}

fn member_json(member: &Member) -> Value {
    let upgrades: Value = member.upgrades.iter().map(|upgrade| upgrade.id()).collect();
    json!({ "id": member.entry.id, "stars": member.stars, "dents": member.dents, "upgrades": upgrades })
}

fn read_upgrade(upgrade: Node) -> Parsed<Upgrade> {
    upgrade.one_of(&Upgrade::ALL, Upgrade::id)
}
