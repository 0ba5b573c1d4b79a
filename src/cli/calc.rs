//! `calc`: the damage rolls of a Classic attack.

use std::io::{self, IsTerminal};

use serde_json::{Value, json};

use super::{Failure, console, table::percent};
use crate::{
    data::{Question, parse_question, read_questions},
    lang::{Lang, t},
    rules::classic::damage::{Blow, Combatant, ROLLS},
};

#[derive(clap::Args)]
#[command(after_help = "Without --attacker, questions are read from standard input, one line of JSON each.")]
pub(super) struct Args {
    /// The attacker's species
    #[arg(long, value_name = "SPECIES", requires_all = ["defender", "attack"])]
    attacker: Option<String>,
    /// The defender's species
    #[arg(long, value_name = "SPECIES", requires = "attacker")]
    defender: Option<String>,
    /// The move
    #[arg(long = "move", value_name = "MOVE", requires = "attacker")]
    attack: Option<String>,
    /// The attacker's level
    #[arg(long, value_name = "N", default_value_t = 50, requires = "attacker")]
    attacker_level: u16,
    /// The defender's level
    #[arg(long, value_name = "N", default_value_t = 50, requires = "attacker")]
    defender_level: u16,
    /// The attacker's stages, such as atk=2,spa=-1
    #[arg(long, value_name = "STAGES", value_delimiter = ',', value_parser = stage, requires = "attacker")]
    attacker_stages: Vec<(String, i8)>,
    /// The defender's stages, such as def=-1
    #[arg(long, value_name = "STAGES", value_delimiter = ',', value_parser = stage, requires = "attacker")]
    defender_stages: Vec<(String, i8)>,
    /// The attacker's condition, such as burn
    #[arg(long, requires = "attacker")]
    status: Option<String>,
    /// A critical hit
    #[arg(long, requires = "attacker")]
    crit: bool,
    /// In the rain
    #[arg(long, requires = "attacker")]
    rain: bool,
    /// Print {"rolls":[...]} for each question
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(super) fn run(&self, lang: Lang) -> Result<(), Failure> {
        if self.attacker.is_some() {
            return self
                .answer(&parse_question(self.question().to_string().as_bytes()).map_err(Failure::BadInput)?, lang);
        }
        let input = io::stdin().lock();
        if input.is_terminal() {
            console::warn(&t!(lang, "calc-waiting"));
        }
        read_questions(input).try_for_each(|question| self.answer(&question.map_err(Failure::BadInput)?, lang))
    }

    /// The flags as a line of input, so that both are checked alike.
    fn question(&self) -> Value {
        let fighter = |species, level, stages: &[(String, i8)]| json!({"species": species, "level": level, "stages": stages.iter().cloned().collect::<Value>()});
        let mut attacker = fighter(&self.attacker, self.attacker_level, &self.attacker_stages);
        if let Some(status) = &self.status {
            attacker["status"] = status.as_str().into();
        }
        let defender = fighter(&self.defender, self.defender_level, &self.defender_stages);
        json!({"attacker": attacker, "defender": defender, "move": self.attack, "crit": self.crit, "rain": self.rain})
    }

    fn answer(&self, question: &Question, lang: Lang) -> Result<(), Failure> {
        let Question { attacker, defender, attack, .. } = question;
        let blow = attack.is_attack().then(|| {
            let user = Combatant { set: attacker, stages: question.attacker_stages, condition: question.status };
            let target = Combatant { set: defender, stages: question.defender_stages, condition: None };
            Blow::new(user, target, attack, question.rain, question.crit)
        });
        let rolls: Vec<u64> = ROLLS.map(|roll| blow.map_or(0, |blow| blow.damage(roll))).collect();
        console::print(&if self.json { json!({"rolls": rolls}).to_string() } else { in_words(question, &rolls, lang) })
    }
}

fn in_words(Question { attacker, defender, attack, .. }: &Question, rolls: &[u64], lang: Lang) -> String {
    let heading = t!(
        lang,
        "calc-heading",
        attacker = attacker.name.get(lang),
        level = attacker.level,
        attack = attack.name.get(lang),
        defender = defender.name.get(lang),
        against = defender.level,
        hp = defender.stats.hp,
    );
    let (hp, &[low @ (1..), .., high]) = (u64::from(defender.stats.hp), rolls) else {
        return format!("{heading}\n  {}", t!(lang, "calc-no-damage"));
    };
    let [least, most] = [low, high].map(|damage| percent(lang, damage as f64 / hp as f64));
    let range = t!(lang, "calc-range", low = low, high = high, least = least, most = most);
    let fewest = hp.div_ceil(high);
    let most = hp.div_ceil(low);
    let hits = if fewest == most {
        t!(lang, "calc-hits", hits = fewest)
    } else {
        t!(lang, "calc-hits-between", fewest = fewest, most = most)
    };
    let rolls: Vec<_> = rolls.iter().map(u64::to_string).collect();
    format!("{heading}\n  {range} {hits}\n  {}", t!(lang, "calc-rolls", rolls = rolls.join(" ")))
}

fn stage(text: &str) -> Result<(String, i8), String> {
    let parsed = text.split_once('=').and_then(|(stat, stage)| Some((stat.into(), stage.trim().parse().ok()?)));
    parsed.ok_or_else(|| "expected a stat and its stage, such as atk=2".into())
}
