//! Rooms and tickets, as they were stored by the first version that had them.

use std::path::Path;

use serde_json::json;

use super::table::{Table, read_contest};
use crate::{
    data::{Stored, Ticket},
    rules::{Classic, Dice, FreeFight, Side},
};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.2.0");

pub(super) fn fixture(name: &str) -> String {
    std::fs::read_to_string(Path::new(FOLDER).join(name)).unwrap()
}

#[test]
fn a_room_of_version_1_goes_on_from_its_pending_order() {
    let mut table = Table::<Classic>::of(read_contest(&fixture("room-in-a-battle.json")).unwrap());
    Side::BOTH.into_iter().for_each(|side| table.connect(side));
    assert_eq!(table.last(Side::A, "accepted")["choice"], "switch 6");
    let status = table.status(Side::B);
    assert_eq!(
        json!([status["score"]["wins"], status["seconds-left"], status["players"][0]["name"]]),
        json!([[1, 0], 45, "Ann"])
    );
    assert_eq!(table.ask(Side::B).unwrap()["view"]["turn"], 4);
    table.play_until("over", &mut Dice::new(1));
    assert_eq!(
        table.all(table.seats[0], "end")[0]["replay"]["notes"][3][0]
            .to_string()
            .matches("It can take the next blow")
            .count(),
        1
    );
}

#[test]
fn a_room_of_version_1_goes_on_with_its_draft() {
    let mut table = Table::<FreeFight>::of(read_contest(&fixture("room-in-a-draft.json")).unwrap());
    Side::BOTH.into_iter().for_each(|side| table.connect(side));
    assert_eq!(table.last(Side::A, "picks")["picks"], json!([7, 2]));
    assert_eq!(table.ask(Side::B).unwrap()["legal"].as_array().unwrap().len(), 16);
    table.play_until("over", &mut Dice::new(1));
}

#[test]
fn a_ticket_of_version_1_is_read_whole() {
    let ticket = Ticket {
        link: "http://192.168.1.20:7520/#room=7GQ2M4XD".to_owned(),
        token: "0123456789abcdef0123456789abcdef".to_owned(),
        bot: None,
        is_hosted: true,
        foe: Some("Bo".to_owned()),
        is_over: false,
    };
    assert_eq!(Ticket::load(&Path::new(FOLDER).join("ticket.json")), Ok(ticket));
}
