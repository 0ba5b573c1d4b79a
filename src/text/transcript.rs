//! A whole battle, told for a terminal.

use super::{Commentary, Narrator, ending, forfeit};
use crate::{
    data::{FileFormat, Record, Row},
    lang::{Lang, t},
    rules::{Battle, Phase, Side},
};

/// `record` turn by turn. With `reasons`, each turn ends with why the AIs chose as they did.
pub(crate) fn transcript<G: Commentary + FileFormat>(lang: Lang, record: &Record<G>, reasons: bool) -> String {
    transcript_from(lang, record.battle_at(0), record, reasons)
}

/// The same, for rows that are played from `battle` and not from the start.
pub(crate) fn transcript_from<G: Commentary + FileFormat>(
    lang: Lang,
    mut battle: Battle<G>,
    record: &Record<G>,
    reasons: bool,
) -> String {
    let n = Narrator { lang, setup: &record.setup, names: &record.names };
    let standings = |state: &G::State| Side::BOTH.map(|side| format!("    | {}", G::standing(&n, state, side)));
    let mut lines: Vec<_> = Side::BOTH.map(|side| team(&n, side)).into();
    if G::turn(&battle.state) > 0 {
        lines.extend([String::new(), t!(lang, "say-turn", turn = G::turn(&battle.state))]);
        lines.extend(standings(&battle.state));
    }
    let mut closing_line = t!(lang, "say-unfinished");
    for (number, row) in record.rows.iter().enumerate() {
        let before = battle.state;
        let mut events = Vec::new();
        if battle.step_into(row.choices, &mut events).is_err() {
            break;
        }
        if G::turn(&battle.state) > G::turn(&before) {
            lines.extend([String::new(), t!(lang, "say-turn", turn = G::turn(&battle.state))]);
        }
        let mut told: Vec<_> = events.iter().filter_map(|(event, after)| G::event(&n, event, after)).collect();
        if battle.outcome().is_some() {
            closing_line = told.pop().unwrap_or_default();
        }
        lines.extend(told.iter().map(|line| format!("  {line}")));
        if reasons {
            lines.extend(Side::BOTH.into_iter().filter_map(|side| reason(&n, &before, side, row)));
        }
        let replacing = G::resting_phase(&battle.state) == Phase::FaintReplacement;
        if !replacing || number + 1 == record.rows.len() {
            lines.extend(standings(&battle.state));
        }
    }
    lines.push(String::new());
    if let Some(given_up) = &record.forfeit {
        lines.push(forfeit(lang, n.names, given_up));
        closing_line = ending(lang, n.names, given_up.ending());
    }
    lines.push(closing_line);
    lines.join("\n")
}

/// In alphabetical order where the line-up is a secret, which the battle then reveals.
fn team<G: Commentary>(n: &Narrator<G>, side: Side) -> String {
    let mut names: Vec<_> = (0..n.setup.team_size(side)).map(|slot| n.species(side, slot)).collect();
    let lead = n.species(side, 0);
    if G::SECRET_LINEUP {
        names.sort_unstable();
    }
    t!(n.lang, "say-team", trainer = n.trainer(side), team = names.join(", "), lead = lead)
}

fn reason<G: Commentary>(n: &Narrator<G>, before: &G::State, side: Side, row: &Row<G>) -> Option<String> {
    let why = G::reason(n, before, side, row.notes[side].reason.as_ref()?);
    let choice = G::choice(n, before, side, row.choices[side]);
    Some(format!("    > {}", t!(n.lang, "say-reason", trainer = n.trainer(side), choice = choice, reason = why)))
}
