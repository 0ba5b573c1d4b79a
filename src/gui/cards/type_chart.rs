//! The type chart, as a line for each type of attack.

use crate::{gui::prelude::*, rules::Type};

/// Each heading, the effectiveness that goes under it, and its share of the width.
const COLUMNS: [(&str, &str, f32); 3] =
    [("type-chart-double", "super", 0.35), ("type-chart-half", "weak", 0.41), ("type-chart-none", "immune", 0.24)];
const ATTACK_WIDTH: f32 = 110.0;

/// Shows the chart while `open`. Its key opens and closes it, so call this on every frame.
pub(crate) fn type_chart(page: &mut Page, open: &mut bool) {
    *open |= page.pressed(Action::TypeChart);
    if !*open {
        return;
    }
    *open = page.dialog("type-chart", &page.say("action-type-chart"), 1216.0, |page| {
        page.card(theme::CARDBOARD, |page| {
            line(
                page,
                |page| page.subheading(&page.say("type-chart-attack")),
                |page, key, _| page.subheading(&page.say(key)),
            );
        });
        page.scroll("types", |page| {
            page.gap(4.0);
            Type::ALL.into_iter().for_each(|attack| page.card(theme::PAPER, |page| attack_line(page, attack)));
        });
        let closed = page.footer(|page| {
            page.row(|row| {
                let closed = row.button_right(row.page.button("close").primary(true).key(Action::Back));
                row.rest(|page| page.label(&page.say("type-chart-note"), TextStyle::plain(16.0)));
                closed
            })
        });
        !closed && !page.pressed(Action::TypeChart)
    });
}

fn attack_line(page: &mut Page, attack: Type) {
    let targets = |page: &mut Page, _: &str, effect: &str| {
        let mut targets = Type::ALL.to_vec();
        targets.retain(|&target| attack.against_all(&[target]).id() == effect);
        page.type_chips(&targets);
    };
    line(page, |page| page.type_chip(attack), targets);
}

fn line(page: &mut Page, head: impl FnOnce(&mut Page), cell: impl Fn(&mut Page, &str, &str)) {
    page.gap(14.0);
    page.row(|row| {
        row.left(ATTACK_WIDTH, head);
        let width = row.width() - 28.0;
        for (key, effect, share) in COLUMNS {
            row.left(width * share, |page| cell(page, key, effect));
        }
    });
}
