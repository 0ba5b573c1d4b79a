//! `compare`.

use serde_json::json;

use crate::program::{Folder, puppet};

#[test]
fn a_clear_difference_is_found_early_either_way_round() {
    for (bots, verdict, sign) in
        [("improved simple", "better", 1.0), ("simple improved --against simple", "worse", -1.0)]
    {
        let found = Folder::new().run(&format!("compare {bots} --rules league --seed 1 --json")).json();
        let figure = |pointer| found.pointer(pointer).unwrap().as_f64().unwrap();
        assert!(found["verdict"] == verdict && figure("/battles") < 400.0, "{found}");
        assert!((figure("/scores/0") - figure("/scores/1") - figure("/difference")).abs() < 0.001, "{found}");
        assert!(sign * figure("/difference-interval/0") > 0.0 && sign * figure("/difference-interval/1") > 0.0);
    }
}

#[test]
fn a_bot_against_itself_plays_to_the_cap_on_the_same_deals_and_dice() {
    let line = "compare improved improved --against simple --rules classic --battles 100 --seed 1";
    let found = Folder::new().run(&format!("{line} --json")).json();
    assert_eq!(
        ["verdict", "difference", "battles"].map(|key| &found[key]),
        [&json!("undecided"), &json!(0.0), &json!(200)]
    );
    assert!(Folder::new().run(line).text().contains("Improved (new)"));
}

#[test]
fn the_findings_are_the_same_on_any_threads() {
    let [one, three] = [1, 3].map(|threads| {
        let line = format!("compare {} random --battles 200 --seed 2 --threads {threads} --json", puppet("good"));
        let mut found = Folder::new().run(&line).json();
        found["seconds"].take();
        found
    });
    assert_eq!(one, three);
}
