//! A position for each kind of remark on Classic.

use super::*;
use Choice::{Move, Pass, Switch};

/// Each team is its sets with commas between, and a set is the ids of a species and its moves around a level.
fn teams(red: &str, blue: &str) -> Setup<Classic> {
    let read_set = |words: &str| {
        let words: Vec<_> = words.split_whitespace().collect();
        set(words[0], words[1].parse().unwrap(), &words[2..])
    };
    Setup::new(Default::default(), [red, blue].map(|team| team.split(',').map(read_set).collect()))
}

#[test]
fn a_move_that_the_foe_is_immune_to() {
    let setup = teams("wellington 50 muddy-boots rusty-point", "padlock 50 dent");
    assert_says(
        remark(setup, &[[Move(1), Move(0)]]),
        "Red went for Rusty Point, but Jobsworth is immune to it. “Muddy Boots” was better",
    );
}

#[test]
fn a_move_that_the_foe_resists() {
    let setup = teams("anvil 35 dropped-on-toe doorstop", "wellington 35 muddy-boots");
    assert_says(remark(setup, &[[Move(1), Move(0)]]), "Red went for Doorstop, which Duke Squelch resists.");
}

#[test]
fn a_weaker_move() {
    let setup = teams("spark-plug 35 live-wire static-cling", "shuttlecock 50 overhead");
    assert_says(
        remark(setup, &[[Move(1), Move(0)]]),
        "Red went for Static Cling, but had a much harder hit for Backatcha.",
    );
}

#[test]
fn a_finishing_blow_missed() {
    let setup = teams("anvil 50 dropped-on-toe spadework", "toaster 50 burnt-toast, flowerpot 20 repot");
    assert_says(remark(setup, &[[Move(0), Move(0)]]), "Crumbs had 130 HP, and Red passed up the finishing blow.");
}

#[test]
fn a_priority_finish_missed() {
    let setup = teams("toaster 50 burnt-toast pop-up", "dart 45 spadework");
    assert_says(
        remark(setup, &[[Move(0), Move(0)]]),
        "Double Top was down to 95 HP, and Red had a move to finish it before it could act.",
    );
}

#[test]
fn a_miss_risked() {
    let setup = teams("piggy-bank 50 break-the-bank doorstop", "horned-helmet 20 cold-shoulder, sickle 50 no-refunds");
    assert_says(remark(setup, &[[Move(0), Move(0)]]), "Red risked a miss with Break the Bank");
}

#[test]
fn setting_up_in_danger() {
    let setup = teams("dart 50 spadework elbow-grease", "toaster 50 burnt-toast");
    assert_says(
        remark(setup, &[[Move(1), Move(0)]]),
        "Red set up with Elbow Grease while Crumbs could knock Double Top out in one blow.",
    );
}

#[test]
fn a_status_move_in_place_of_an_attack() {
    let setup = teams("top-hat 50 bad-vibes small-print", "floppy-disk 50 nobody-home");
    assert_says(
        remark(setup, &[[Move(1), Move(0)]]),
        "Red spent a turn on Small Print when it was time to hit Bad Sector.",
    );
}

#[test]
fn staying_in_a_bad_match_up() {
    let setup = teams(
        "floppy-disk 50 nobody-home, spark-plug 50 live-wire",
        "shuttlecock 50 overhead, honey-pot 50 bee-in-bonnet",
    );
    assert_says(remark(setup, &[[Move(0), Move(0)]]), "Red left Bad Sector in against Backatcha");
}

#[test]
fn a_switch_not_foreseen() {
    let setup = teams(
        "shuttlecock 50 overhead old-one-two elbow-grease, hydrant 50 burst-main washout cold-draught",
        "cactus 50 hedge-trim, shield 50 paper-tail, music-box 50 glitter",
    );
    assert_says(remark(setup, &[[Move(1), Move(0)]]), "Blue was likely to switch to Plinky, and Red didn't aim at it.");
}

#[test]
fn a_needless_switch() {
    let setup = teams("lollipop 50 old-socks, weathervane 50 overhead", "miners-lamp 50 flare-up");
    assert_says(remark(setup, &[[Switch(1), Move(0)]]), "Red had no need to take Best Before away from Nightshift");
}

#[test]
fn a_poor_replacement() {
    let setup =
        teams("matchstick 1 short-fuse, hydrant 35 burst-main, battery 50 blown-fuse", "watering-can 50 boil-over");
    assert_says(
        remark(setup, &[[Move(0), Move(0)], [Switch(1), Pass]]),
        "Red sent out No Parking, but had a better answer to Spoutsworth",
    );
}

#[test]
fn no_simple_reason() {
    let setup = teams("shield 20 paper-tail, music-box 50 glitter", "spark-plug 50 live-wire");
    assert_says(remark(setup, &[[Switch(1), Move(0)]]), "Red chose “Switch to Plinky”, which works out worse");
}
