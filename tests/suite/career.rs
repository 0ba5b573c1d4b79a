//! `career`.

use serde_json::json;

use crate::program::{Folder, puppet};

#[test]
fn runs_come_out_alike_on_any_threads() {
    let [mut one, mut three] = [1, 3].map(|threads| {
        Folder::new().run(&format!("career --a improved --tier 2 --runs 12 --seed 4 --threads {threads} --json")).json()
    });
    assert_eq!((&one["runs"], &one["cleared"]), (&json!(12), &one["runs-by-wins"][9]));
    assert!(one["bouts"]["won"].as_u64() > Some(12));
    for timed in [&mut one, &mut three] {
        timed["seconds"].take();
    }
    assert_eq!(one, three);
}

#[test]
fn each_shopping_policy_plays_runs_of_its_own() {
    let [carry, spread, best] = ["carry", "spread", "best"].map(|shop| {
        let totals = Folder::new().run(&format!("career --shop {shop} --runs 4 --seed 2 --json")).json();
        assert!(totals["shop"] == shop && (1.0..=6.0).contains(&totals["scrappers-used"].as_f64().unwrap()));
        totals["orders"].clone()
    });
    assert!(carry != spread && spread != best);
    let ran = Folder::new().run("career --shop hoard");
    assert!(ran.status == Some(2) && ran.err.contains("carry, spread or best"), "{}", ran.err);
}

#[test]
fn a_program_can_fight_the_bouts() {
    let totals = Folder::new().run(&format!("career --a {} --runs 2 --seed 1 --json", puppet("good"))).json();
    assert_eq!((&totals["runs"], &totals["forfeits"]), (&json!(2), &json!(0)));
}

#[test]
fn a_tier_that_does_not_exist_is_bad_input() {
    let ran = Folder::new().run("career --tier 6");
    assert!(ran.status == Some(2) && ran.err.contains("from 1 to 5"), "{}", ran.err);
}
