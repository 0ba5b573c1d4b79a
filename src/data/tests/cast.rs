//! Our own cast, moves and challenges.

use std::collections::HashSet;

use super::*;
use crate::{
    lang::{Name, folded},
    rules::{
        Type,
        classic::{Condition, Effect},
    },
};

#[test]
fn both_games_have_every_species_once_with_the_same_name_and_first_type() {
    let ours: Vec<_> =
        catalogue().species.iter().map(|one| (one.id.as_deref(), one.number, &one.name, one.types[0])).collect();
    let ids: HashSet<_> = ours.iter().filter_map(|one| one.0).collect();
    assert_eq!((ours.len(), ids.len()), (48, 48));
    let roster = FreeFight::builtin_pool();
    let sets = Classic::builtin_pool();
    assert!(roster.iter().map(|one| (one.id, one.number, &one.name, one.kind)).eq(ours.iter().copied()));
    assert!(sets.iter().map(|one| (one.id, one.number, &one.name, one.types()[0])).eq(ours));
    for kind in Type::ALL {
        assert!(roster.iter().filter(|one| one.kind == kind).count() >= 2, "{kind:?}");
    }
}

#[test]
fn every_name_is_translated_and_it_and_the_id_lead_back_to_their_owner() {
    for lang in [Lang::Fr, Lang::Es] {
        for species in &catalogue().species {
            assert_eq!(species_named(species.name.translation(lang).unwrap()), Ok(species));
            assert_eq!(species_named(species.id.as_ref().unwrap()), Ok(species));
            let key = format!("catalogue-{}", species.id.as_ref().unwrap());
            assert_ne!(lang.format(&key, None), key);
        }
        for known in &catalogue().moves {
            assert_eq!(move_named(known.name.translation(lang).unwrap()), Ok(known));
        }
        for scrapper in FreeFight::builtin_pool().iter() {
            for name in [&scrapper.basic.name, &scrapper.power.name] {
                assert!(name.translation(lang).is_some(), "{name} in {lang:?}");
            }
        }
    }
}

#[test]
fn our_moves_use_every_effect_and_every_condition() {
    let effects = || catalogue().moves.iter().flat_map(|known| &known.effects);
    let kinds: HashSet<_> = effects().chain([&Effect::Struggle]).map(std::mem::discriminant).collect();
    assert_eq!(kinds.len(), 16);
    for wanted in Condition::ALL {
        assert!(effects().any(|effect| matches!(effect, Effect::Inflict { condition, .. } if *condition == wanted)));
    }
}

#[test]
fn nothing_of_ours_uses_an_earlier_name() {
    let old = migrations::earlier_catalogue();
    let names = old.species.iter().map(|one| &one.name).chain(old.moves.iter().map(|one| &one.name));
    let old: HashSet<_> = names.flat_map(Name::spellings).map(folded).collect();
    let roster = FreeFight::builtin_pool();
    let sets = Classic::builtin_pool();
    let sets = || sets.iter().chain(challenges().iter().flat_map(|challenge| challenge.teams.iter().flatten()));
    assert!(sets().all(|set| set.id.is_some()));
    let moves = sets().flat_map(|set| set.moves()).chain(&catalogue().moves).map(|known| &known.name);
    let names = roster.iter().flat_map(|one| [&one.name, &one.basic.name, &one.power.name]).chain(moves);
    let borrowed: Vec<_> = names.flat_map(Name::spellings).filter(|name| old.contains(&folded(name))).collect();
    assert_eq!(borrowed, [""; 0]);
}

#[test]
fn no_message_has_a_borrowed_word() {
    let species = migrations::earlier_catalogue().species.iter().flat_map(|one| one.name.spellings());
    let borrowed: HashSet<_> = species.chain(["Pokémon", "Pokédex"]).map(folded).collect();
    for line in Lang::ALL.into_iter().flat_map(Lang::sources).flat_map(str::lines) {
        let text = line.split_once(" =").map_or(line, |(_key, text)| text);
        assert!(!text.split(|c: char| !c.is_alphabetic()).any(|word| borrowed.contains(&folded(word))), "{line}");
    }
}

#[test]
fn the_challenges_answer_to_their_ids_and_each_has_its_words() {
    assert_eq!(challenge(" Final").unwrap(), &challenges()[5]);
    assert!(refusal(challenge("wasted kit")).ends_with("The nearest known name is “wasted-kits”."));
    for Challenge { id, host, par, .. } in challenges() {
        assert!(*par < 100, "{id} has no par");
        let about = ["title", "goal", "flaw", "hint", "mended"].map(|part| format!("challenge-{id}-{part}"));
        let by = ["name", "stall", "before", "won", "lost"].map(|part| format!("rival-{}-{part}", host));
        about.into_iter().chain(by).for_each(|key| assert_ne!(Lang::En.format(&key, None), key));
    }
}

#[test]
fn a_trick_with_an_unknown_id_is_refused() {
    let file = |trick| json!({"id": "x", "host": "dj", "par": 9, "player": ["kettle"], "rival": ["kite"], "trick": [trick], "showcase-seed": 1});
    assert!(verdict(file(json!({"switch-to": "kettle"}))).contains("“x”"));
    for wrong in [json!({"use": "nonsense"}), json!({"switch-to": "kite"})] {
        assert!(verdict(file(wrong)).contains("which the player's team doesn't have"));
    }
}

#[test]
fn a_win_is_graded_by_hints_and_turns_and_the_best_is_kept() {
    let challenge = &challenges()[0];
    let mut progress = Progress::default();
    let stars = [(0, 0), (0, 1), (1, 0), (2, 0), (2, 9)]
        .map(|(hints, over)| challenge.grade(hints, challenge.par + over).stars);
    assert_eq!(stars, [3, 2, 2, 1, 1]);

    progress.open_hints(challenge, 1);
    assert_eq!(on_disk(progress.to_json(), Progress::load).unwrap().hints_opened(challenge), 1);
    for hints in [1, 0, 2] {
        progress.pass(challenge, challenge.grade(hints, 1));
    }
    assert_eq!((progress.grades[&challenge.id].stars, progress.hints_opened(challenge)), (3, 0));
    assert_eq!(on_disk(progress.to_json(), Progress::load), Ok(progress));
}
