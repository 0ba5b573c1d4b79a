use crate::online::Link;

#[test]
fn a_link_is_taken_as_people_paste_or_type_it() {
    for text in [
        "http://classroom:7520/#room=AB12",
        "  <HTTP://Classroom:7520/index.html?from=chat#room=ab12>. ",
        "classroom:7520#room=AB12",
        "(ws://classroom:7520//#room=AB12)",
    ] {
        let link = Link::parse(text).unwrap();
        assert_eq!(link.to_string(), "http://classroom:7520/#room=AB12");
        assert_eq!(link.socket_address(), "ws://classroom:7520/rooms/AB12");
    }
    assert_eq!(Link::parse("https://[::1]/games/jab").unwrap().socket_address(), "wss://[::1]/games/jab/rooms");
}

#[test]
fn what_is_no_link_is_refused() {
    for text in [
        "",
        "javascript:alert(1)",
        "file:///etc/passwd",
        "http://friend@elsewhere/#room=AB12",
        "http://host:99999/",
        "http://host/#room=../../etc",
        "http://host/#run=AB12",
        "two words",
    ] {
        assert!(Link::parse(text).is_err(), "{text}");
    }
}
