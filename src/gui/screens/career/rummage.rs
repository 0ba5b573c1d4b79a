//! The three things that a win turns up, and who gets the one that is taken.

use super::team;
use crate::{
    career::{Move, Reward, Run, words},
    gui::prelude::*,
};

/// `held` is the reward that is waiting for its scrapper.
pub(super) fn draw(page: &mut Page, run: &Run, rewards: &[Reward], held: &mut Option<usize>) -> Option<Move> {
    page.label(&page.say("career-rummage"), TextStyle::bold(20.0));
    let mut chosen = None;
    page.grid(330.0, rewards.iter().enumerate(), |page, (place, reward)| {
        let [name, line] = words::reward(page.lang, reward);
        let tile = Tile { first: held.is_none(), selected: *held == Some(place), ..Tile::default() };
        if tile.show(page, &format!("reward-{}", place + 1), &name, |page| find(page, reward, &name, &line)).pressed {
            *held = reward.needs_member().then_some(place);
            chosen = held.is_none().then_some(Move::TakeReward { reward: place, member: 0 });
            page.drop_focus();
        }
    });
    let Some((place, reward)) = held.and_then(|place| Some((place, rewards.get(place)?))) else {
        team::draw(page, run);
        return chosen;
    };
    let member = recipient(page, run, reward)?;
    *held = None;
    Some(Move::TakeReward { reward: place, member })
}

fn find(page: &mut Page, reward: &Reward, name: &str, line: &str) {
    page.gap(6.0);
    page.subheading(&page.say(kind(reward)));
    match reward {
        Reward::Scrapper(found) => team::card(page, found),
        Reward::Repair => emblem(page, icon::BANDAIDS, theme::GREEN, name),
        Reward::Upgrade(_) => emblem(page, icon::WRENCH, theme::BLUE, name),
        Reward::Overhaul(_) => emblem(page, icon::TOOLBOX, theme::BLUE, name),
        Reward::Keepsake(keepsake) => emblem(page, team::keepsake_icon(keepsake), team::keepsake_color(keepsake), name),
    }
    page.label(line, TextStyle::plain(17.0).color(theme::TEXT));
}

fn kind(reward: &Reward) -> &'static str {
    match reward {
        Reward::Scrapper(_) => "career-kind-scrapper",
        Reward::Keepsake(_) => "career-kind-keepsake",
        Reward::Repair | Reward::Upgrade(_) | Reward::Overhaul(_) => "career-kind-workbench",
    }
}

fn emblem(page: &mut Page, symbol: &str, color: Color32, name: &str) {
    let place = page.strip(84.0);
    page.text(place, symbol, TextStyle::icon(72.0).color(color));
    page.label(name, TextStyle::heavy(22.0).centred());
}

/// For an upgrade, each scrapper is shown as it would be.
fn recipient(page: &mut Page, run: &Run, reward: &Reward) -> Option<usize> {
    let is_swap = matches!(reward, Reward::Scrapper(_));
    page.label(
        &page.say(if is_swap { "career-pick-leaver" } else { "career-pick-upgraded" }),
        TextStyle::bold(20.0).color(theme::GOLD),
    );
    let mut chosen = None;
    page.grid(team::CARD_WIDTH, run.team.iter().enumerate(), |page, (place, member)| {
        let after = reward.applied(&run.team, place).filter(|_| !is_swap);
        let shown = after.as_ref().map_or(member, |team| &team[place]);
        let name = format!("member-{}", place + 1);
        let label = member.entry.name.get(page.lang);
        if (Tile { first: true, ..Tile::default() }).show(page, &name, label, |page| team::card(page, shown)).pressed {
            chosen = Some(place);
        }
    });
    chosen
}
