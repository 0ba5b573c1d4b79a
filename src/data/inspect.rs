//! Works out what kind of file a file is, reads it whole, and says what it holds.

use std::path::Path;

use super::{
    Backup, FileFormat, Problem, Progress, Record, SavedTeam, Settings, Stored, Terms, catalogue, challenge,
    input::{JsonLines, Node, Parsed, from_file, from_json},
    kind::{ListKind, is_stored, is_unknown},
    manifest, moves, notes, read_questions, read_results, replay, roster, rule_set, sets, showdown,
    stored::{Format, game_of},
    team::read_members,
};
use crate::{
    lang::{Lang, Phrase, phrase, plain},
    rules::{ByGame, Classic, FreeFight, Game, Outcome, Side, TEAM_SIZE, either, free_fight::RuleSet},
};

/// Describes a Career's file, whose format belongs to a higher layer.
type CareerReader = fn(Node) -> Parsed<Vec<Phrase>>;

/// Whole sentences, the first of which says what the file is.
pub(crate) fn inspect(path: &Path, career: CareerReader) -> Result<Vec<Phrase>, Problem> {
    if Backup::is_at(path) {
        return Ok(vec![phrase!("holds-backup", count = Backup::read(path)?.files.len())]);
    }
    from_file(path, |text| describe(text, career))
}

pub(super) fn describe(text: &str, career: CareerReader) -> Parsed<Vec<Phrase>> {
    if !showdown::is_json(text) {
        let team = showdown::read(text)?;
        let summary = phrase!("holds-showdown", count = team.members.len());
        return Ok([summary, members::<Classic>(&team.members)].into_iter().chain(team.ignored).collect());
    }
    if let Some(summary) = json_lines(text) {
        return Ok(vec![summary?]);
    }
    from_json(text, |file| {
        if is_question(file) {
            Err(Problem::new(phrase!("problem-question-lines")))
        } else if file.has("command") {
            Ok(vec![phrase!("holds-manifest", command = plain(&manifest::read(file)?))])
        } else if is_stored(file) {
            stored(file, career)
        } else if let Some(summary) = resource(file) {
            Ok(vec![summary?])
        } else if is_unknown(file) {
            Err(Problem::new(phrase!("problem-unknown-file")))
        } else if file.is_object() || file.is_text() {
            rule_set::read(file).map(rules)
        } else {
            list(file)
        }
    })
}

fn is_question(value: Node) -> bool {
    ["attacker", "defender"].iter().any(|key| value.has(key))
}

/// A file with one value a line, told by its first.
fn json_lines(text: &str) -> Option<Parsed<Phrase>> {
    let first = JsonLines::new(text.as_bytes()).next()?.ok()?;
    let starts = |is_kind: fn(Node) -> bool| from_json(&first, |value| Ok(is_kind(value))) == Ok(true);
    if starts(is_question) {
        let questions = read_questions(text.as_bytes()).collect::<Parsed<Vec<_>>>();
        Some(questions.map(|all| phrase!("holds-questions", count = all.len())))
    } else if starts(|value| (value.has("deal") || value.has("battle")) && value.has("bots")) {
        let results = read_results(text.as_bytes()).collect::<Parsed<Vec<_>>>();
        Some(results.map(|all| phrase!("holds-results", count = all.len())))
    } else {
        None
    }
}

fn stored(file: Node, career: CareerReader) -> Parsed<Vec<Phrase>> {
    match Format::of(file)? {
        Format::Replay => {
            let mut lines = either!(replay::read(file)?, record => battle(&record));
            lines.extend(file.has(notes::DROPPED).then(|| phrase!("holds-no-notes")));
            Ok(lines)
        }
        Format::Tournament => Ok(vec![phrase!("holds-tournament", count = Terms::read_fields(file)?.entrants.len())]),
        Format::Team => match game_of(file)? {
            ByGame::FreeFight(()) => saved_team::<FreeFight>(file),
            ByGame::Classic(()) => saved_team::<Classic>(file),
        },
        Format::Settings => Settings::read_fields(file).map(|_| vec![phrase!("holds-settings")]),
        Format::Career => career(file),
        Format::Backup => Err(Problem::new(phrase!("backup-other-file"))),
        Format::Room | Format::Ticket => Err(Problem::new(phrase!("problem-online-file"))),
        Format::Progress => {
            let Progress { records, badges, .. } = Progress::read_fields(file)?;
            Ok(vec![phrase!("holds-progress", records = records.len(), badges = badges.len())])
        }
    }
}

/// One of the Classic files in `resources/`, for someone who is changing them.
fn resource(file: Node) -> Option<Parsed<Phrase>> {
    if file.has("rival") {
        return Some(challenge::read(file).map(|read| phrase!("holds-challenge", id = read.id)));
    }
    let mut entries = file.list().ok()?;
    let first = entries.clone().next().filter(|first| !first.has("basic-attack"))?;
    let count = entries.len();
    let (read, summary): (fn(Node) -> Parsed<()>, _) = if first.has("base") {
        (|entry| catalogue::read_entry(entry).map(drop), phrase!("holds-species", count = count))
    } else if first.has("category") {
        (|entry| moves::read(entry).map(drop), phrase!("holds-moves", count = count))
    } else if first.has("species") && count >= catalogue().species.len() {
        (|entry| sets::read_spelt_out(entry).map(drop), phrase!("holds-sets", count = count))
    } else {
        return None;
    };
    Some(entries.try_for_each(read).map(|()| summary))
}

fn list(file: Node) -> Parsed<Vec<Phrase>> {
    match ListKind::of(file)? {
        ListKind::Names if file.list()?.len() == TEAM_SIZE => {
            let mut lines = team::<Classic>(file)?;
            lines[0] = phrase!("holds-team-of-names", count = TEAM_SIZE);
            Ok(lines)
        }
        ListKind::Names | ListKind::ClassicTeam => team::<Classic>(file),
        ListKind::FreeFightTeam => team::<FreeFight>(file),
        ListKind::Roster => roster(file),
    }
}

fn roster(file: Node) -> Parsed<Vec<Phrase>> {
    let pool = roster::read(file)?;
    let mut lines = vec![phrase!("holds-roster", count = pool.len())];
    if pool.len() == TEAM_SIZE {
        lines.extend([phrase!("holds-roster-and-team"), members::<FreeFight>(&pool)]);
    }
    Ok(lines)
}

fn team<G: FileFormat>(list: Node) -> Parsed<Vec<Phrase>> {
    let team = read_members::<G>(list, &G::builtin_pool(), G::SMALLEST_TEAM)?;
    Ok(vec![phrase!("holds-team", game = G::ID, count = team.len()), members::<G>(&team)])
}

fn saved_team<G: FileFormat>(file: Node) -> Parsed<Vec<Phrase>> {
    let SavedTeam::<G> { name, members: team, .. } = Stored::read_fields(file)?;
    let mut lines = vec![phrase!("holds-saved-team", game = G::ID, name = name, count = team.len())];
    lines.extend((!team.is_empty()).then(|| members::<G>(&team)));
    lines.extend((team.len() < G::SMALLEST_TEAM).then(|| phrase!("holds-unfinished-team")));
    Ok(lines)
}

fn members<G: Game>(team: &[G::Member]) -> Phrase {
    let names = |lang| team.iter().map(|member| G::name(member).get(lang)).collect::<Vec<_>>().join(", ");
    phrase!("holds-members", names = names(Lang::En)).translating("names", names)
}

fn rules(rules: RuleSet) -> Vec<Phrase> {
    let RuleSet {
        trainer_hp,
        backlash,
        types,
        speed,
        turn_limit,
        team_hp,
        quirks,
        fresh_legs,
        power_from,
        slower_first,
        ..
    } = rules;
    let mut lines = vec![
        phrase!("holds-rule-set", hp = trainer_hp, backlash = backlash, turns = turn_limit),
        if types { phrase!("holds-types") } else { phrase!("holds-no-types") },
        match (speed, slower_first) {
            (false, _) => phrase!("holds-no-speed"),
            (true, false) => phrase!("holds-speed"),
            (true, true) => phrase!("holds-slower-first"),
        },
    ];
    lines.extend((team_hp != RuleSet::ORIGINAL.team_hp).then(|| phrase!("holds-team-hp", percent = team_hp)));
    lines.extend(quirks.then(|| phrase!("holds-quirks")));
    lines.extend(fresh_legs.then(|| phrase!("holds-fresh-legs")));
    lines.extend((power_from > 1).then(|| phrase!("holds-power-from", turn = power_from)));
    lines
}

/// Leaves the teams out, since an unfinished battle's order is a secret.
fn battle<G: Game>(record: &Record<G>) -> Vec<Phrase> {
    let turns = G::turn(&record.battle_at(record.rows.len()).state);
    let [a, b] = &record.names;
    let outcome = record.ending().map(|ending| ending.outcome());
    let name = |side: Side| &record.names[side];
    vec![
        match (outcome, &record.resume) {
            (None, Some(_)) => phrase!("holds-save", game = G::ID, a = a, b = b, turns = turns),
            _ => phrase!("holds-replay", game = G::ID, a = a, b = b, turns = turns),
        },
        match outcome {
            Some(Outcome::Win(side)) if record.forfeit.is_some() => {
                phrase!("holds-forfeit", name = name(side.foe()))
            }
            Some(Outcome::Win(side)) => phrase!("holds-win", name = name(side)),
            Some(Outcome::Draw) => phrase!("holds-draw"),
            None => phrase!("holds-unfinished"),
        },
    ]
}
