//! One replay's review, in words, whichever game it is of.

use std::path::Path;

use serde_json::{Value, json};

use crate::{
    ai::BuiltinAis,
    cli::runs::rounded,
    coach::{Mistake, Review},
    data::{AnyRecord, Problem, Record, read_replay},
    lang::{Lang, phrase, plain, t},
    rules::{Ending, Side, either},
    text::{self, Commentary, Narrator},
};

/// A finished battle, ready to be reviewed.
pub(in crate::cli) struct Replay {
    file: String,
    record: AnyRecord,
    ending: Ending,
}

impl Replay {
    pub(in crate::cli) fn read(path: &Path) -> Result<Self, Problem> {
        let record = read_replay(path)?;
        // The coach sees the hidden line-up, so it keeps quiet about a battle that may yet be played on.
        let unfinished = || Problem::new(phrase!("review-unfinished")).in_file(path);
        let ending = either!(&record, record => record.ending()).ok_or_else(unfinished)?;
        Ok(Self { file: plain(&path.to_string_lossy()), record, ending })
    }

    #[must_use]
    pub(in crate::cli) fn called(self, file: String) -> Self {
        Self { file, ..self }
    }

    pub(in crate::cli) fn rows(&self) -> usize {
        either!(&self.record, record => record.rows.len())
    }

    pub(super) fn names(&self) -> &[String; 2] {
        either!(&self.record, record => &record.names)
    }

    /// With only `player`'s mistakes, if there is one.
    pub(in crate::cli) fn remarks(&self, player: Option<&str>, lang: Lang) -> Remarks {
        either!(&self.record, record => Remarks::of(self, record, player, lang))
    }
}

pub(in crate::cli) struct Remarks {
    pub(super) file: String,
    pub(super) names: [String; 2],
    ending: Ending,
    /// How it ended, with any forfeit's cause.
    closing_line: String,
    /// Side a's, before each row and at the end.
    chances: Vec<f32>,
    turning_points: Vec<(u16, String)>,
    pub(super) mistakes: Vec<Remark>,
}

pub(in crate::cli) struct Remark {
    pub(in crate::cli) turn: u16,
    pub(super) side: Side,
    pub(in crate::cli) kind: &'static str,
    /// The choice made and the better one, as files write them.
    choices: [String; 2],
    pub(super) cost: f64,
    pub(in crate::cli) text: String,
}

impl Remarks {
    fn of<G: BuiltinAis + Commentary>(replay: &Replay, record: &Record<G>, player: Option<&str>, lang: Lang) -> Self {
        let ending = replay.ending;
        let review = Review::of(record);
        let n = Narrator { lang, setup: &record.setup, names: &record.names };
        let turn = |row: usize| G::turn(&record.battle_at(row + 1).state);
        let turning_point = |&row: &usize| {
            (turn(row), text::turning_point(&n, record, row, review.chances[row], review.chances[row + 1]))
        };
        let remark = |mistake: &Mistake<G>| Remark {
            turn: turn(mistake.row),
            side: mistake.side,
            kind: text::mistake_kind(&n, record, mistake),
            choices: [mistake.chosen, mistake.better].map(|choice| choice.to_string()),
            cost: mistake.cost.into(),
            text: text::mistake(&n, record, mistake),
        };
        let cause = record.forfeit.iter().map(|forfeit| text::forfeit(lang, n.names, forfeit));
        let is_wanted = |mistake: &&Mistake<G>| player.is_none_or(|name| name == record.names[mistake.side]);
        Self {
            file: replay.file.clone(),
            names: record.names.clone(),
            ending,
            closing_line: cause.chain([text::ending(lang, n.names, ending)]).collect::<Vec<_>>().join(" "),
            turning_points: review.turning_points.iter().map(turning_point).collect(),
            mistakes: review.mistakes.iter().filter(is_wanted).map(remark).collect(),
            chances: review.chances,
        }
    }

    pub(super) fn json(&self) -> Value {
        let turning_point = |(turn, text): &(u16, String)| json!({"turn": turn, "remark": text});
        let mistake = |Remark { turn, side, kind, choices: [chosen, better], cost, text }: &Remark| {
            json!({
                "turn": turn,
                "side": side.id(),
                "kind": kind,
                "chosen": chosen,
                "better": better,
                "cost": rounded(*cost, 3),
                "remark": text,
            })
        };
        json!({
            "file": self.file,
            "names": self.names,
            "result": self.ending.outcome().id(),
            "chances": self.chances.iter().map(|&chance| rounded(chance.into(), 3)).collect::<Value>(),
            "turning-points": self.turning_points.iter().map(turning_point).collect::<Value>(),
            "mistakes": self.mistakes.iter().map(mistake).collect::<Value>(),
        })
    }

    pub(super) fn text(&self, lang: Lang) -> String {
        let mistakes = self
            .mistakes
            .iter()
            .map(|remark| (remark.turn, t!(lang, "review-mistake", turn = remark.turn, remark = &remark.text)));
        let swings = self
            .turning_points
            .iter()
            .map(|(turn, text)| (*turn, t!(lang, "review-swing", turn = *turn, remark = text)));
        let mut lines: Vec<_> = mistakes.chain(swings).collect();
        lines.sort_by_key(|&(turn, _)| turn);
        let mut lines: Vec<_> = lines.into_iter().map(|(_, line)| line).collect();
        lines.extend(self.mistakes.is_empty().then(|| t!(lang, "review-no-mistakes")));
        let heading = t!(lang, "review-heading", file = &self.file, a = &self.names[0], b = &self.names[1]);
        format!("{heading} {}\n  {}", self.closing_line, lines.join("\n  "))
    }
}
