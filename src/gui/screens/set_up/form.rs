//! The set-up screen's controls.

use bevy_egui::egui::{Color32, Rect, vec2};

use super::{Occupant, SetUp, Teams};
use crate::{
    ai::Ai,
    data::{FileFormat, read_roster, read_rule_set},
    gui::{
        art::{Gesture, Person, Picture},
        widgets::{
            Button, FilePicker, Page, TextStyle, Tile, area, cells,
            theme::{self, icon},
        },
    },
    lang::{plain, t},
    rules::{FreeFight, Side, free_fight::RuleSet},
};

impl SetUp {
    pub(super) fn form(&mut self, page: &mut Page) {
        self.games(page);
        for (side, rect) in Side::BOTH.into_iter().zip(cells(area(32.0, 212.0, 1216.0, 250.0), 2, 1, 16.0)) {
            self.corner(page, rect, side);
        }
        page.panel(area(32.0, 476.0, 1216.0, 150.0));
        let mut slots = cells(area(52.0, 496.0, 1176.0, 110.0), 2, 2, 24.0);
        let mut labelled = |page: &Page, key| {
            let slot = slots.next().unwrap_or(Rect::ZERO);
            let (label, control) = slot.split_left_right_at_x(slot.left() + 140.0);
            page.text(label, &page.say(key), TextStyle::bold(16.0).color(theme::MUTED));
            control
        };
        let ways = [(Teams::Dealt, "teams-dealt"), (Teams::Drafted, "teams-drafted"), (Teams::Saved, "teams-saved")];
        page.old_options(labelled(page, "set-up-teams"), &mut self.teams, ways.map(|(way, key)| (way, page.say(key))));
        let lengths = [(false, page.say("length-single")), (true, page.say("length-best-of-three"))];
        page.old_options(labelled(page, "set-up-length"), &mut self.best_of_three, lengths);
        let hot_seat = self.occupants == [Occupant::Person; 2];
        if hot_seat {
            let ways = [(false, page.say("secrecy-hand-over")), (true, page.say("secrecy-own-keys"))];
            page.old_options(labelled(page, "set-up-secrecy"), &mut self.shared_keys, ways);
            let blurb = page.say(if self.shared_keys { "secrecy-own-keys-blurb" } else { "secrecy-hand-over-blurb" });
            page.paragraph(area(36.0, 648.0, 900.0, 48.0), &blurb, TextStyle::plain(16.0));
        }
        if !self.classic {
            let rect = labelled(page, "set-up-roster");
            self.roster(page, rect);
        } else if !hot_seat {
            page.old_options(
                labelled(page, "set-up-items"),
                &mut self.items,
                (0..=4).map(|count| (count, count.to_string())),
            );
            page.paragraph(area(36.0, 648.0, 900.0, 48.0), &page.say("set-up-items-blurb"), TextStyle::plain(16.0));
        }
    }

    fn games(&mut self, page: &mut Page) {
        let current = if self.classic { "classic" } else { self.rules.id() };
        for (rect, id) in
            cells(area(32.0, 82.0, 1216.0, 116.0), 4, 1, 12.0).zip(["original", "championship", "classic", "custom"])
        {
            let name = page.lang.term("rules", id);
            if (Tile { selected: id == current, ..Tile::default() }).old_show(page, rect, &name).pressed {
                match id {
                    "original" => (self.classic, self.rules) = (false, RuleSet::ORIGINAL),
                    "championship" => (self.classic, self.rules) = (false, RuleSet::CHAMPIONSHIP),
                    "classic" => self.classic = true,
                    _ => self.rules_picker = Some(FilePicker::for_file("set-up-open-rules")),
                }
            }
            let inner = rect.shrink2(vec2(16.0, 10.0));
            let line = |y, height| area(inner.left(), inner.top() + y, inner.width(), height);
            page.caption(
                line(0.0, 16.0),
                &page.say(if id == "classic" { "set-up-video-game" } else { "game-free-fight" }),
            );
            page.text(line(17.0, 28.0), &name, TextStyle::heavy(21.0));
            let RuleSet { trainer_hp, backlash, types, speed, turn_limit } = self.rules;
            let blurb = match id {
                "custom" if id == current => {
                    let [types, speed] =
                        [types, speed].map(|on| page.say(if on { "on" } else { "off" }).to_lowercase());
                    t!(
                        page.lang,
                        "rules-figures",
                        hp = trainer_hp,
                        backlash = backlash,
                        types = types,
                        speed = speed,
                        turns = turn_limit
                    )
                }
                _ => page.lang.term("blurb", id),
            };
            page.paragraph(line(48.0, 52.0), &blurb, TextStyle::plain(14.0));
        }
    }

    fn corner(&mut self, page: &mut Page, rect: Rect, side: Side) {
        page.panel(rect);
        page.outline(rect, 14.0, 2.0, theme::corner(side));
        let trainer = Picture::Person(Person::usual(side), Gesture::Ready);
        page.picture(area(rect.left() - 22.0, rect.top() + 26.0, 200.0, 200.0), trainer, Side::A, Color32::WHITE);
        let line = |y, height| area(rect.left() + 164.0, rect.top() + y, rect.width() - 184.0, height);
        page.text(
            line(12.0, 30.0),
            &page.lang.term("corner", side.id()).to_uppercase(),
            TextStyle::heavy(20.0).color(theme::corner(side)),
        );
        let occupants =
            [Occupant::Person].into_iter().chain(Ai::RIVALS.map(Occupant::Builtin)).chain([Occupant::Program]);
        for (cell, occupant) in cells(line(48.0, 88.0), 3, 2, 8.0).zip(occupants) {
            let name = match occupant {
                Occupant::Person => page.say("seat-person"),
                Occupant::Builtin(ai) => page.lang.term("ai", ai.id()),
                Occupant::Program => page.say("seat-program"),
            };
            if Button::new(name).selected(self.occupants[side] == occupant).old_show(page, cell) {
                self.occupants[side] = occupant;
            }
        }
        match self.occupants[side] {
            Occupant::Person => {
                page.paragraph(line(148.0, 42.0), &page.say("blurb-person"), TextStyle::plain(15.0));
            }
            Occupant::Builtin(ai) => {
                page.paragraph(line(148.0, 42.0), &page.lang.term("blurb", ai.id()), TextStyle::plain(15.0));
            }
            Occupant::Program => {
                page.old_field(line(146.0, 40.0), &mut self.commands[side], "python3 my_bot.py");
            }
        }
        if self.teams == Teams::Saved {
            let (free_fight, classic) = &self.saved;
            let names: Vec<_> = match self.classic {
                true => classic.iter().map(|team| &team.name).collect(),
                false => free_fight.iter().map(|team| &team.name).collect(),
            };
            let place = &mut self.team_places[side];
            *place = (*place).min(names.len());
            let unchosen = page.say(if names.is_empty() { "teams-none-saved" } else { "teams-dealt-at-random" });
            let label = place.checked_sub(1).map_or(&unchosen, |index| names[index]);
            page.old_carousel(line(196.0, 40.0), place, names.len() + 1, label);
        }
    }

    fn roster(&mut self, page: &mut Page, rect: Rect) {
        let (builtin, own) = rect.split_left_right_at_fraction(0.5);
        let file = page.profile.roster.1.clone();
        if Button::new(page.say("roster-built-in"))
            .selected(file.is_none())
            .old_show(page, builtin.with_max_x(builtin.right() - 4.0))
        {
            page.profile.roster = (FreeFight::builtin_pool(), None);
        }
        let button = Button::new(file.clone().unwrap_or_else(|| page.say("open-file"))).icon(icon::FOLDER_OPEN);
        if button.selected(file.is_some()).old_show(page, own.with_min_x(own.left() + 4.0)) {
            self.roster_picker = Some(FilePicker::for_file("set-up-open-roster"));
        }
    }

    pub(super) fn pick_files(&mut self, page: &mut Page) {
        if let Some(path) = FilePicker::poll(&mut self.rules_picker, page)
            && let Some(rules) = page.profile.or_report(read_rule_set(&path))
        {
            (self.classic, self.rules) = (false, rules);
        }
        if let Some(path) = FilePicker::poll(&mut self.roster_picker, page)
            && let Some(roster) = page.profile.or_report(read_roster(&path))
        {
            page.profile.roster = (roster, path.file_name().map(|name| plain(&name.to_string_lossy())));
        }
    }
}
