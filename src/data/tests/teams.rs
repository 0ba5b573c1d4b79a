//! Teams as JSON and as Showdown's text.

use super::*;

const SHOWDOWN: &str = "\
=== [gen7ou] Mine ===

Big: Bug (Heracross) (F) @ Choice Band
Ability: Guts
Level: 50
Shiny: Yes
EVs: 252 Atk / 4 SpD / 252 Spe
Jolly Nature
IVs: 0 SpA
- Megahorn
- close combat  // the best one

lokhlass (M)
– Laser Glace
";

fn classic(text: impl ToString) -> Result<Imported<Classic>, Problem> {
    parse_team(&text.to_string(), &Classic::builtin_pool())
}

#[test]
fn showdown_text_is_imported_and_what_was_ignored_is_said() {
    let team = classic(SHOWDOWN).unwrap();
    assert_eq!(team.members, [set("Heracross", 50, &["Megahorn", "Close Combat"]), set("Lapras", 100, &["Ice Beam"])]);
    let subjects: Vec<_> =
        team.ignored.iter().map(|line| line.say(Lang::En).split(' ').next().unwrap().to_owned()).collect();
    assert_eq!(subjects, ["Abilities", "Held", "EVs", "IVs", "Natures", "Nicknames", "Genders", "Other"]);
    assert_eq!(classic("Golem\n- Tackle").unwrap().ignored, []);
}

#[test]
fn every_species_and_move_that_is_lacking_is_named() {
    assert_eq!(
        refusal(classic("Crumbz\n- Dent\n- Burnt Tost\n\nClonk\n- Spadwork")),
        "This game lacks some of what the team uses.\n  \
         Line 1: the species “Crumbz”. The nearest known name is “Crumbs”.\n  \
         Line 3: the move “Burnt Tost” of Crumbz. The nearest known name is “Burnt Toast”.\n  \
         Line 6: the move “Spadwork” of Clonk. The nearest known name is “Spadework”."
    );
}

#[test]
fn a_hint_is_a_near_name_in_the_readers_language() {
    assert!(
        refusal(classic("Zzyzx\n- Hyperspace Fury"))
            .ends_with("“Zzyzx”.\n  Line 2: the move “Hyperspace Fury” of Zzyzx.")
    );
    let french_slip = classic("Lourdinge\n- Dent").unwrap_err();
    assert!(french_slip.say(Lang::En).ends_with("The nearest known name is “Clonk”."));
    assert!(french_slip.say(Lang::Fr).contains("Lourdingue"));
}

#[test]
fn several_teams_are_refused_by_name_and_never_merged() {
    let team = "Crumbs\n- Dent\n\nClonk\n- Dent\n\n";
    let said = refusal(classic(format!("=== [gen7] One ===\n\n{team}=== Crumbs ===\n\n{team}")));
    assert_eq!(said, "The text holds 2 teams: [gen7] One; Crumbs. Give one of them alone.");
    assert!(refusal(classic(format!("{team}=== Two ===\n{team}"))).starts_with("The text holds 2 teams"));
    assert_eq!(classic(format!("=== Empty ===\n=== One ===\n{team}=== Empty ===")).unwrap().members.len(), 2);
}

#[test]
fn the_newer_layout_and_any_nickname_read() {
    let expected = vec![set("Crumbs", 100, &["Dent"]); 2];
    let nicknames =
        ["*Star*", "- Dash", "[Boss]", "\"Ace\"", "{x}", "#1", "Level: 5", "Good Nature", "===Top", "@home"];
    let marks = ["AC//DC", "//top", "/*star", "a /* b */ c", "Clonk//2", "half // baked", "http://x"];
    let headers: Vec<_> =
        nicknames.iter().chain(&marks).map(|nickname| format!("{nickname} (Crumbs) (F) @ Sock // mine")).collect();
    let others = ["**Crumbs**", "Crumbs\n[Warm] @ Sock\nShiny\n- \n-", "Crumbs\n\n[Warm]\n\nShiny\n"];
    for opening in headers.iter().map(String::as_str).chain(others) {
        let team = classic(format!("{opening}\n- Dent\n- \n\n").repeat(2));
        assert_eq!(team.map(|team| team.members), Ok(expected.clone()), "{opening}");
    }
}

#[test]
fn a_comment_that_names_a_species_is_still_a_comment() {
    let text = "// my lead (Clonk)\nCrumbs // not (Clonk)\n- Dent // beats (Clonk)\n\n/* Old (Clonk)\n- Dent */\n// Spare (Clonk)\n// - Dent";
    assert_eq!(classic(text).unwrap().members, [set("Crumbs", 100, &["Dent"])]);
    assert_eq!(classic("// my lead (Clonk)\n[\"Crumbs\"]").unwrap().members.len(), 1);
}

#[test]
fn an_exported_team_keeps_its_name() {
    fn round_trip<G: FileFormat>(name: &str) -> String {
        let team = SavedTeam { name: name.into(), ..unnamed::<G>(&G::builtin_pool()[..6]) };
        let text = team_text(&team);
        let read = parse_team::<G>(&text, &[]).unwrap();
        assert_eq!((read.name, read.members), (team.name, team.members));
        text
    }
    assert!(round_trip::<Classic>("Zoé's six").starts_with("=== Zoé's six ===\n\n"));
    for name in ["a // b", "[A] team", "= x =", "Top (Crumbs)"] {
        round_trip::<Classic>(name);
        round_trip::<FreeFight>(name);
    }
    assert_eq!(classic(SHOWDOWN).unwrap().name, "Mine");
}

#[test]
fn the_first_of_a_choice_of_moves_is_taken_with_a_note() {
    let team = classic("Crumbs\n- Dent / Burnt Toast").unwrap();
    assert_eq!(team.members, [set("Crumbs", 100, &["Dent"])]);
    assert_eq!(team.ignored[0].say(Lang::En), "Line 2 offers several moves, and the first was taken: Dent.");
}

#[test]
fn bad_showdown_text_is_refused_by_line() {
    for (text, start) in [
        ("Golem\nLevel: 0\n- Tackle".into(), "entry 1 (Golem), line 2: Expected a level from 1 to 100"),
        ("Golem\nLevel: 5\nLevel: 50\n- Tackle".into(), "entry 1 (Golem), line 3: This set has two different levels."),
        ("Zzyzx\n- Tackle\n\n".repeat(5000), "The text has more than 1000 lines"),
        ("Golem\nLvl: 5\n- Tackle".into(), "entry 1 (Golem), line 2: Expected a line such as"),
        ("Golem\n- Tackle\n\nLapras".into(), "entry 2 (Lapras), line 4: Expected 1 to 4 moves"),
        (format!("Golem{}", "\n- Tackle".repeat(5)), "entry 1 (Golem), line 1: Expected 1 to 4 moves"),
        ("Golem\n- Tackle\n".repeat(7), "Expected a team of 1 to 6 scrappers, found 7."),
        ("Crumbs||sock|warm|dent,burnttoast|Jolly|,252,,,4,252|||||]".into(), "line 1: This is the packed form"),
        ("- Tackle".into(), "line 1: Expected JSON, or a team"),
    ] {
        assert!(refusal(classic(&text)).starts_with(start), "{}", refusal(classic(&text)));
    }
}

#[test]
fn every_exported_team_reads_back() {
    for team in Classic::builtin_pool().chunks(6) {
        let text = team_text(&unnamed::<Classic>(team));
        assert!(text.starts_with(&format!("{}\nLevel: {}\n- ", team[0].name, team[0].level)), "{text}");
        assert_eq!(classic(text).unwrap().members, team);
    }
    for team in FreeFight::builtin_pool().chunks(6) {
        assert_eq!(parse_team::<FreeFight>(&team_text(&unnamed::<FreeFight>(team)), &[]).unwrap().members, team);
    }
}

#[test]
fn a_set_with_its_own_stats_keeps_them_when_exported() {
    let team = classic(json!([{ "species": "Shook", "level": 50, "stats": { "def": 78 } }])).unwrap().members;
    assert_eq!((team[0].stats.hp, team[0].stats.others[1]), (140, 78));
    assert_eq!(classic(team_text(&unnamed::<Classic>(&team))).unwrap().members, team);
}

#[test]
fn a_name_alone_is_the_default_set() {
    let anvil = Classic::builtin_pool().iter().find(|set| set.id == Some("anvil")).cloned().unwrap();
    let team = classic(json!([" LOURDINGUE", { "species": "Clonk" }, "anvil"])).unwrap();
    assert_eq!(team.members, vec![anvil; 3]);
}

#[test]
fn free_fight_names_are_looked_up_in_the_given_roster_in_any_language() {
    let mut roster = roster_of(6);
    for (place, name) in [(1, "Nidoran♂"), (2, "Nidoran♀"), (3, "???"), (4, "Évoli")] {
        roster = with(with(roster, &format!("/{place}/name"), name), &format!("/{place}/number"), place);
    }
    let pool = from_json(&roster.to_string(), roster::read).unwrap();
    let read = |names: [&str; 6]| parse_team::<FreeFight>(&json!(names).to_string(), &pool);
    let team = read(["Spectrum", "spectrum", "Nidoran♀", "Nidoran♂", "???", "EVOLI"]).unwrap().members;
    assert_eq!(team.iter().map(|scrapper| scrapper.number).collect::<Vec<_>>(), [93, 93, 2, 1, 3, 4]);
    assert_eq!(
        refusal(read(["Spectrum", "Evolli", "!", "!", "!", "!"])),
        "entry 2: The roster has no scrapper called “Evolli”. The nearest known name is “Évoli”."
    );
    assert!(read(["!"; 6]).is_err());
}

#[test]
fn a_team_for_the_other_game_is_told_apart() {
    let free_fight = |text: &str| refusal(parse_team::<FreeFight>(text, &FreeFight::builtin_pool()));
    assert!(free_fight(r#"[{"species": "Golem"}]"#).ends_with("found a Classic set."));
    assert!(free_fight(SHOWDOWN).ends_with("is for Classic only."));
    assert!(free_fight(fixtures::CLASSIC_TEAM).ends_with("found one for classic."));
    assert!(refusal(classic(roster_of(6))).ends_with("found a Free Fight roster entry."));
}
