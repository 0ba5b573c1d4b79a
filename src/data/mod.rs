//! Files, turned into checked values and back. Nothing that is read here can make the rules panic.

mod backup;
mod career_rival;
mod catalogue;
mod challenge;
mod draft;
mod effects;
mod file_format;
mod forfeit;
mod habits;
mod imported;
mod input;
mod inspect;
mod kind;
mod layout;
mod manifest;
mod matchup;
mod migrations;
mod moves;
mod names;
mod notes;
mod problem;
mod program;
mod progress;
mod question;
mod quirk;
mod record;
mod replay;
mod results;
mod roster;
mod rule_set;
mod salvage;
mod score;
mod seat;
mod sets;
mod settings;
mod showdown;
mod stats;
mod stored;
mod team;
mod terms;
#[cfg(test)]
pub(crate) mod tests;
mod ticket;

pub(crate) use backup::{BackedUp, Backup};
pub(crate) use career_rival::{CareerRival, career_rival, career_rivals};
pub(crate) use catalogue::{catalogue, move_named, species_named};
pub(crate) use challenge::{Challenge, Grade, challenge, challenges};
pub(crate) use draft::Draft;
#[cfg(test)]
pub(crate) use effects::KINDS as EFFECT_KINDS;
pub(crate) use file_format::FileFormat;
pub(crate) use habits::{habit_json, habits_json, read_habit, read_habits};
pub(crate) use imported::Imported;
pub(crate) use input::{Node, Parsed, built_in, from_json, label, nearest};
pub(crate) use inspect::inspect;
pub(crate) use kind::Kind;
pub(crate) use manifest::read_manifest;
pub(crate) use matchup::{Dealer, Matchup};
pub(crate) use names::read_name;
pub(crate) use problem::{Problem, clipped};
pub(crate) use program::{DiskUse, Program, Sandbox};
pub(crate) use progress::Progress;
pub(crate) use question::{Question, parse_question, read_questions};
pub(crate) use quirk::{read_named as read_quirk_named, to_json as quirk_json};
pub(crate) use record::{AnyRecord, Record, Resume, Row, SERIES_WINS};
pub(crate) use replay::{read as read_any_record, read_replay};
pub(crate) use results::{Played, is_whole_result, read_results};
pub(crate) use roster::read_roster;
pub(crate) use rule_set::{read_changes as read_rule_changes, read_rule_set};
pub(crate) use salvage::{Damage, Salvage};
pub(crate) use score::SeriesScore;
pub(crate) use seat::Seat;
pub(crate) use settings::Settings;
pub(crate) use stored::{Format, Stored, game_of, is_version_1};
pub(crate) use team::{SavedTeam, parse_team, read_members, read_team, team_json, team_text};
pub(crate) use terms::{Digests, Entrant, Terms};
pub(crate) use ticket::Ticket;
#[cfg(feature = "bindings")]
pub(crate) use {
    input::MAX_FIGURE,
    roster::{MAX_ENTRIES, read_entry_with},
    rule_set::read as read_rules,
};
