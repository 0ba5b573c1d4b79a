//! The replay file, which is also the saved game.

use std::path::Path;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Value, json};

use super::{
    AnyRecord, FileFormat, Problem, Record, Resume, Row, SERIES_WINS, Seat, forfeit,
    input::{MAX_BYTES, Node, Parsed, from_json, from_json_file},
    layout::laid_out,
    migrations::replacement_challenge,
    notes, quirk,
    roster::MAX_ENTRIES,
    rule_set,
    stored::{Format, game_of, is_version_1},
    team::{read_members, team_json},
};
use crate::{
    lang::{Lang, phrase},
    rules::{Battle, ByGame, Engine, FreeFight, Setup, Side, TEAM_SIZE},
};

/// The keys that may be left out, and that a battle depends on.
const OPTIONAL_KEYS: [&str; 5] = ["rules", "seed", "challenge", "resume", "forfeit"];

/// A replay or a saved game, whose every row has been played and found legal.
pub(crate) fn read_replay(path: &Path) -> Result<AnyRecord, Problem> {
    from_json_file(path, read)
}

pub(crate) fn read(file: Node) -> Parsed<AnyRecord> {
    Format::Replay.check(file)?;
    match game_of(file)? {
        ByGame::FreeFight(()) => read_record(file).map(ByGame::FreeFight),
        ByGame::Classic(()) => read_record(file).map(ByGame::Classic),
    }
}

pub(super) fn read_record<G: FileFormat>(file: Node) -> Parsed<Record<G>> {
    check_keys(file)?;
    let setup = read_setup(file)?;
    let mut given = file.get("sides")?.pair(|side| side.nullable("name", Node::label))?;
    let mut names = Side::BOTH.map(|side| given[side].take().unwrap_or_else(|| Lang::En.term("side", side.id())));
    let seed = if G::ROLLS_DICE || file.has("seed") { file.get("seed")?.whole(0..=u64::MAX)? } else { 0 };

    let mut battle = Battle::new(setup.clone(), seed);
    let play = |(played, row)| {
        let turn = G::turn(&battle.state);
        play_row(&mut battle, row).map_err(|problem| match usize::from(turn) == played {
            true => problem,
            false => problem.and([phrase!("problem-counts-rows", turn = turn)]),
        })
    };
    let mut rows = file.get("turns")?.list()?.enumerate().map(play).collect::<Parsed<Vec<_>>>()?;
    file.nullable("notes", |notes| notes::read_into(&mut rows, notes))?;
    let forfeit = file.optional("forfeit", |given_up| match battle.outcome() {
        Some(_) => Err(given_up.problem(phrase!("problem-after-end"))),
        None => forfeit::read(given_up),
    })?;
    let mut challenge = file.optional("challenge", Node::name)?;
    if let Some(id) = challenge.as_deref().and_then(replacement_challenge) {
        names[Side::B] = Lang::En.term("rival", &format!("{}-name", super::challenge(id)?.host));
        challenge = Some(id.to_owned());
    }
    let seats = match file.optional("resume", |resume| resume.get("seats")?.pair(read_seat))? {
        // An earlier version ignored this key, whatever it held.
        None => file.optional("seats", |seats| seats.pair(read_seat)).unwrap_or_default(),
        saved => saved,
    };
    Ok(Record { setup, names, seats, seed, challenge, rows, forfeit, resume: file.optional("resume", read_resume)? })
}

/// Other people's keys pass, unless ignoring one could change the battle.
fn check_keys(file: Node) -> Parsed<()> {
    let ours = [&OPTIONAL_KEYS[..], &rule_set::KEYS, &rule_set::HOUSE_KEYS, &quirk::TELLTALE_KEYS, &["items"]].concat();
    file.no_slips(&OPTIONAL_KEYS)?;
    file.nothing_misplaced(&[&OPTIONAL_KEYS[..], &["sides", "turns", "notes"]].concat(), &ours)?;
    file.get("sides")?.pair(|side| {
        side.no_slips(&["items"])?;
        side.nothing_misplaced(&["team", "items"], &ours)
    })?;
    Ok(())
}

fn read_setup<G: FileFormat>(file: Node) -> Parsed<Setup<G>> {
    let mut rules = G::read_rules(file)?;
    let mut pool = G::builtin_pool();
    // No release that wrote version 1 knew these keys, so whoever gives one means today's rules.
    let has_later_key = |rules: Node| rules.has("fresh-legs") || rules.has(rule_set::OLD_ORDER);
    if is_version_1(file)? && !file.get("rules").is_ok_and(has_later_key) {
        rules = G::rules_in_version_1(rules);
        pool = pool.iter().map(G::member_in_version_1).collect();
    }
    let teams = file.get("sides")?.pair(|side| read_members::<G>(side.get("team")?, &pool, G::SMALLEST_TEAM))?;
    Ok(Setup::new(rules, teams))
}

fn play_row<G: FileFormat>(battle: &mut Battle<G>, row: Node) -> Parsed<Row<G>> {
    if battle.outcome().is_some() {
        return Err(row.problem(phrase!("problem-after-end")));
    }
    let nodes = row.pair(Ok)?;
    let choices = row.pair(|choice| choice.word(G::choices()))?;
    battle.step(choices).map_err(|illegal| {
        let found = choices[illegal.side];
        let legal = battle.legal(illegal.side);
        nodes[illegal.side].problem(phrase!("problem-illegal", found = found, legal = legal))
    })?;
    Ok(Row { choices, notes: Default::default() })
}

fn read_seat(seat: Node) -> Parsed<Seat> {
    seat.raw_text().map(Seat::parse)
}

fn read_resume<G: FileFormat>(resume: Node) -> Parsed<Resume<G>> {
    resume.no_slips(&["shared-keys", "practice", "series", "draws", "dealt", "roster", "unfiled"])?;
    let read_roster = |roster: Node| roster.each(TEAM_SIZE..=MAX_ENTRIES, |entry| G::read_member(entry, &[]));
    Ok(Resume {
        practice: resume.optional("practice", Node::flag)?.unwrap_or_default(),
        shared_keys: resume.optional("shared-keys", Node::flag)?.unwrap_or_default(),
        series: resume.nullable("series", |series| series.pair(|wins| wins.whole(0..=SERIES_WINS)))?,
        draws: resume.optional("draws", |draws| draws.whole(0..=u32::MAX / 2))?.unwrap_or_default(),
        dealt: resume.optional("dealt", |dealt| dealt.pair(Node::flag))?.unwrap_or_default(),
        roster: resume.optional("roster", read_roster)?,
        result_id: resume.optional("unfiled", |id| id.whole(0..=u64::MAX))?,
    })
}

fn public_seat(seat: &Seat) -> String {
    if matches!(seat, Seat::Program(_)) { Seat::unnamed_program().to_string() } else { seat.to_string() }
}

fn resume_json<G: FileFormat>(resume: &Resume<G>, seats: Value) -> Value {
    let Resume { shared_keys, practice, series, draws, dealt, roster, result_id } = resume;
    let mut fields = json!({
        "seats": seats,
        "shared-keys": shared_keys,
        "practice": practice,
        "series": series,
        "dealt": dealt,
        "draws": draws,
    });
    if let Some(id) = result_id {
        fields["unfiled"] = json!(id);
    }
    if let Some(roster) = roster {
        fields["roster"] = roster.iter().map(G::member_json).collect();
    }
    fields
}

/// All but the notes.
pub(super) fn to_json<G: FileFormat>(record: &Record<G>) -> Value {
    let mut file = Format::Replay.header();
    file["game"] = G::ID.into();
    file["seed"] = record.seed.into();
    if let Some(challenge) = &record.challenge {
        file["challenge"] = challenge.as_str().into();
    }
    let seats = record.seats.iter().flatten();
    if let Some(resume) = &record.resume {
        file["resume"] = resume_json(resume, seats.map(Seat::to_string).collect());
    } else if record.seats.is_some() {
        file["seats"] = seats.map(public_seat).collect();
    }
    let team = |side| team_json::<G>(record.setup.team(side));
    file["sides"] = Side::BOTH.map(|side| json!({ "name": record.names[side], "team": team(side) })).into();
    G::write_rules(&record.setup.rules, &mut file);
    file["turns"] = record.rows.iter().map(|row| row.choices.map(|choice| choice.to_string())).collect();
    if let Some(given_up) = &record.forfeit {
        file["forfeit"] = forfeit::to_json(given_up);
    }
    file
}

impl<G: FileFormat> Record<G> {
    /// Reads a replay that is part of another file.
    pub(crate) fn read(replay: Node) -> Parsed<Self> {
        Format::Replay.check(replay)?;
        // The game wrote it, so it had its rules, if its game has more than one set.
        if G::ID == FreeFight::ID {
            replay.get("rules")?;
        }
        read_record(replay)
    }

    /// The replay, notes and all.
    pub(crate) fn to_value(&self) -> Value {
        let mut file = to_json(self);
        if let Some(notes) = notes::to_json(&self.rows) {
            file["notes"] = notes;
        }
        file
    }

    /// The text of the replay file.
    pub(crate) fn to_json(&self) -> String {
        self.to_json_that_fits().0
    }

    /// The same, and whether its notes were dropped: a talkative bot must not make a replay too big to be read.
    pub(crate) fn to_json_that_fits(&self) -> (String, bool) {
        let text = laid_out(&self.to_value());
        if text.len() <= MAX_BYTES {
            return (text, false);
        }
        let mut file = to_json(self);
        file[notes::DROPPED] = true.into();
        (laid_out(&file), true)
    }
}

/// As the text of its replay.
impl<G: FileFormat> Serialize for Record<G> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_str(&self.to_value().to_string())
    }
}

impl<'de, G: FileFormat> Deserialize<'de> for Record<G> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        from_json(&String::deserialize(input)?, read_record).map_err(serde::de::Error::custom)
    }
}
