//! The Career's names and sentences.

use super::{HabitCount, Hall, PastRun, Reward, Stakes, StarterBox, Tier, Upgrade, member::DENT};
use crate::{
    data::CareerRival,
    lang::{Lang, t},
    rules::free_fight::Aim,
    text::quirk_line,
};

/// A rival's `name`, `stall` or scouting `note`, or what they say `before` a bout and once they have `won` or `lost`.
pub(crate) fn rival(lang: Lang, rival: &CareerRival, part: &str) -> String {
    lang.term("rival", &format!("{}-{part}", rival.id))
}

/// For the result screen: each habit in plain words, then how the player did against it.
pub(crate) fn habit_lines(lang: Lang, rival: &CareerRival, counts: &[HabitCount]) -> Vec<[String; 2]> {
    let habits = rival.habits.iter().zip(counts).zip(1..);
    let lines = habits.map(|((habit, &HabitCount { shown, answered }), number)| {
        let answer = match habit.answer() {
            Aim::Defend => t!(lang, "career-answer-defend"),
            Aim::Scrapper => t!(lang, "career-answer-scrapper"),
            Aim::Trainer | Aim::Pass => t!(lang, "career-answer-trainer"),
        };
        let count = t!(lang, "career-habit-count", shown = shown, answered = answered, answer = answer);
        [self::rival(lang, rival, &format!("habit-{number}")), count]
    });
    lines.collect()
}

pub(crate) fn hall(lang: Lang, hall: &Hall) -> String {
    lang.term("career-hall", &hall.id)
}

/// Its name and a line about it, as for the three that follow.
pub(crate) fn starter_box(lang: Lang, starter: &StarterBox) -> [String; 2] {
    name_and_line(lang, "career-box", &starter.id)
}

pub(crate) fn stakes(lang: Lang, stakes: Stakes) -> [String; 2] {
    name_and_line(lang, "career-stakes", stakes.id())
}

pub(crate) fn tier(lang: Lang, tier: Tier) -> [String; 2] {
    [t!(lang, "career-tier", tier = tier.number()), lang.term("career-handicap", &tier.number().to_string())]
}

pub(crate) fn reward(lang: Lang, reward: &Reward) -> [String; 2] {
    match reward {
        Reward::Scrapper(found) => [found.entry.name.get(lang).to_owned(), t!(lang, "career-find-line")],
        Reward::Repair => [t!(lang, "career-repair"), t!(lang, "career-repair-line")],
        Reward::Upgrade(fitted) => {
            let [name, gain] = upgrade(lang, *fitted);
            [name, t!(lang, "career-upgrade-line", gain = gain)]
        }
        Reward::Overhaul(fitted) => {
            let [name, gain] = upgrade(lang, *fitted);
            [t!(lang, "career-overhaul", upgrade = name), t!(lang, "career-overhaul-line", gain = gain)]
        }
        Reward::Keepsake(keepsake) => [keepsake.quirk.name.get(lang).to_owned(), quirk_line(lang, &keepsake.quirk)],
    }
}

/// Its name, and what it adds: "+80% HP".
pub(crate) fn upgrade(lang: Lang, upgrade: Upgrade) -> [String; 2] {
    let key = format!("career-upgrade-{}", upgrade.id());
    [t!(lang, &key), t!(lang, &format!("{key}-gain"), amount = upgrade.amount())]
}

/// How dents come and go.
pub(crate) fn dents(lang: Lang) -> String {
    t!(lang, "career-dents", percent = DENT)
}

/// How it ended: "Cleared, with 1 defeat".
pub(crate) fn past_run(lang: Lang, past: &PastRun) -> String {
    if past.is_cleared() {
        t!(lang, "career-past-cleared", defeats = past.defeats)
    } else {
        t!(lang, "career-past-ended", wins = past.wins)
    }
}

fn name_and_line(lang: Lang, group: &str, id: &str) -> [String; 2] {
    [lang.term(group, id), lang.term(group, &format!("{id}-line"))]
}
