//! The server, over real sockets: its limits, its checks on browsers, and its disk.

use std::{
    fs,
    io::{Read, Write},
    sync::Barrier,
    thread,
    time::Duration,
};

use serde_json::{Value, json};

use super::{
    table::TOKENS,
    wire::{Running, is_timeout, wait_until},
};
use crate::online::server::{self, Options, Server};

const UPGRADE: &str = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
const LINEUP: [u8; 6] = [1, 2, 3, 4, 5, 6];

fn usual(_: &mut Options) {}

#[test]
fn joins_and_orders_at_the_same_instant_count_once_each() {
    let running = Running::new(usual);
    let (host, path) = running.open(json!({"rules": "classic"}));
    let start = Barrier::new(8);
    let join = || {
        let mut line = running.socket(&path);
        start.wait();
        line.send(&json!({"protocol": 1}));
        (line.expect("welcome")["side"] == "b").then_some(line)
    };
    let joiners = thread::scope(|scope| [(); 8].map(|()| scope.spawn(join)).map(|joiner| joiner.join().unwrap()));
    let mut seated: Vec<_> = joiners.into_iter().flatten().collect();
    assert_eq!(seated.len(), 1);

    let start = Barrier::new(2);
    thread::scope(|scope| {
        for mut line in [host, seated.remove(0)] {
            let start = &start;
            scope.spawn(move || {
                let id = line.expect("action")["id"].clone();
                start.wait();
                line.send(&json!({"id": id, "choice": "switch 2"}));
                line.send(&json!({"id": id, "choice": "switch 3"}));
                assert_eq!(line.refusal(), "stale-id");
                start.wait();
            });
        }
    });
    let battle = running.hello(&path, json!({})).expect("battle");
    assert_eq!(
        battle["turns"].as_array().unwrap().iter().map(|turn| &turn["choices"]).collect::<Vec<_>>(),
        [&json!(["switch 2", "switch 2"])]
    );
}

#[test]
fn stalled_connections_are_closed_while_battles_go_on() {
    let running = Running::new(|options| {
        options.limits.headers = Duration::from_secs(2);
        options.limits.first_message = Duration::from_secs(2);
    });
    let ([mut a, b], _) = running.pair(json!({}));
    let mut stalled: Vec<_> = (0..20).map(|_| running.stream()).collect();
    stalled[..10].iter_mut().for_each(|stream| stream.write_all(b"GET / HTTP/1.1\r\nHost: loc").unwrap());
    stalled[10].write_all(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
    let mut mute = running.socket("/rooms");
    running.assert_plays();
    for mut stream in stalled {
        assert!(!stream.read_to_end(&mut Vec::new()).is_err_and(|error| is_timeout(&error)));
    }
    assert_eq!((mute.refusal(), mute.next()), (json!("too-slow"), None));
    a.answer("team-order", LINEUP);
    a.expect("accepted");
    drop(b);
}

#[test]
fn a_slow_bot_is_not_dropped_while_it_thinks() {
    let running = Running::new(|options| options.limits.ping = Duration::from_millis(50));
    let ([mut a, mut b], _) = running.pair(json!({}));
    let id = a.expect("team-order")["id"].clone();
    // It reads nothing, and so answers no ping, until the server has told its foe that it is away.
    while b.expect("room")["players"][0]["here"] == true {}
    a.send(&json!({"id": id, "choice": LINEUP}));
    a.expect("accepted");
    while b.expect("room")["players"][0]["here"] == false {}
}

#[test]
fn a_watcher_that_never_reads_is_closed_and_holds_up_no_turn() {
    let running = Running::new(|options| options.limits.ping = Duration::from_secs(1));
    let (mut lines, path) = running.pair(json!({"rules": "classic"}));
    let mut deaf = running.hello(&path, json!({}));
    while lines[0].expect("room")["watchers"] == 0 {}
    // Each battle sends it both teams twice, and a replay.
    let is_gone = (0..2000).any(|_| {
        thread::sleep(Duration::from_millis(1));
        lines[0].send(&json!({"do": "resign"}));
        lines.iter_mut().for_each(|line| _ = line.expect("end"));
        let watchers = lines[0].expect("room")["watchers"].clone();
        lines = [0, 1].map(|side| running.hello(&path, json!({"token": TOKENS[side]})));
        lines.iter_mut().for_each(|line| _ = line.expect("end"));
        lines.iter_mut().for_each(|line| line.send(&json!({"do": "rematch"})));
        lines.iter_mut().for_each(|line| _ = line.expect("action"));
        watchers == 0
    });
    assert!(is_gone);
    while deaf.next().is_some() {}
}

#[test]
fn bad_first_messages_are_refused_with_a_code_and_harm_no_other_room() {
    let running = Running::new(usual);
    let (lines, _) = running.pair(json!({"rules": {"turn-limit": 2}}));
    let first = |message: tokio_tungstenite::tungstenite::Message| {
        let mut line = running.socket("/rooms");
        line.0.send(message).unwrap();
        line.expect("refused")
    };
    assert_eq!(first("[[[".into())["code"], "bad-message");
    assert_eq!(first(vec![0xff].into())["code"], "bad-message");
    assert_eq!(first(" ".repeat((64 << 10) + 1).into())["code"], "too-big");
    assert_eq!(first(json!({"protocol": 1, "token": "1234"}).to_string().into())["code"], "bad-message");
    assert_eq!(first(json!({"protocol": 1, "match": {"rules": 7}}).to_string().into())["code"], "bad-match");
    assert_eq!(running.hello("/rooms/..%2Fserver", json!({})).refusal(), "no-room");

    let other = first(json!({"protocol": 2, "version": "9.1.0", "name": 7}).to_string().into());
    let detail = other["detail"].as_str().unwrap();
    assert!(other["code"] == "bad-version" && detail.contains("9.1.0") && detail.contains(env!("CARGO_PKG_VERSION")));
    thread::scope(|scope| lines.map(|line| _ = scope.spawn(|| line.play())));
}

#[test]
fn a_message_that_only_announces_its_size_is_refused_at_once() {
    let running = Running::new(usual);
    let (mut line, _) = running.open(json!({}));
    let header = [&[0x81, 0xff][..], &(60_u64 << 20).to_be_bytes(), &[0; 4]].concat();
    line.0.get_mut().write_all(&header).unwrap();
    assert_eq!(line.refusal(), "too-big");
}

#[test]
fn rooms_and_sockets_are_limited_and_come_back() {
    let running = Running::new(|options| options.limits.rooms = 1);
    let (mut host, _) = running.open(json!({}));
    let open = || running.hello("/rooms", json!({"match": {}})).next().unwrap();
    assert_eq!(open()["code"], "server-full");
    host.send(&json!({"do": "leave"}));
    wait_until(|| open()["ask"] == "welcome");

    let limits: [fn(&mut Options); 2] =
        [|options| options.limits.sockets = 2, |options| options.limits.sockets_per_address = 2];
    for limit in limits {
        let running = Running::new(limit);
        let (lines, _) = running.pair(json!({}));
        let get = || running.request("/", "Host: localhost");
        assert!(get().starts_with("HTTP/1.1 503") && get().contains("server-full"));
        drop(lines);
        wait_until(|| get().starts_with("HTTP/1.1 200"));
    }
}

#[test]
fn behind_a_proxy_each_client_is_counted_by_the_proxys_word() {
    let running = Running::new(|options| (options.behind_proxy, options.limits.sockets_per_address) = (true, 1));
    let headers = |from: &str| format!("Host: localhost\r\n{UPGRADE}\r\nX-Forwarded-For: {from}");
    let mut first = running.stream();
    first.write_all(format!("GET /rooms HTTP/1.1\r\n{}\r\n\r\n", headers("192.0.2.1")).as_bytes()).unwrap();
    first.read_exact(&mut [0; 12]).unwrap();
    assert!(running.request("/rooms", &headers("192.0.2.7, 192.0.2.1")).starts_with("HTTP/1.1 503"));
    assert!(running.request("/rooms", &headers("192.0.2.1, 192.0.2.2")).starts_with("HTTP/1.1 101"));
}

#[test]
fn guessing_codes_or_opening_rooms_too_fast_is_refused_but_a_seat_still_comes_back() {
    let running = Running::new(|options| options.limits.sockets_per_address = 30);
    let (_, path) = running.open(json!({}));
    let codes = |path: &str, hello: Value| {
        (0..60).map(|_| running.hello(path, hello.clone()).next().unwrap()["code"].clone()).collect::<Vec<_>>()
    };
    let guesses = codes("/rooms/WRONG", json!({}));
    assert!(guesses[0] == "no-room" && guesses.contains(&json!("too-fast")));
    // A right guess is refused like a wrong one, unless the allowance has just grown by one.
    wait_until(|| {
        running.hello("/rooms/WRONG", json!({})).refusal() == "too-fast"
            && running.hello(&path, json!({"watch": true})).next().unwrap()["code"] == "too-fast"
    });
    assert_eq!(running.hello(&path, json!({"token": TOKENS[0]})).expect("welcome")["side"], "a");
    assert!(codes("/rooms", json!({"match": {}})).contains(&json!("too-fast")));
}

#[test]
fn only_the_servers_own_page_may_connect_from_a_browser() {
    let running = Running::new(|options| options.hosts = vec!["games.example.org".to_owned()]);
    for (host, origin, expected) in [
        ("localhost:1", "http://localhost:1", "101"),
        ("games.example.org", "https://GAMES.example.org", "101"),
        ("[::1]:1", "http://[::1]:1", "101"),
        ("localhost:1", "http://localhost:2", "bad-origin"),
        ("localhost:1", "https://other.example", "bad-origin"),
        ("null", "null", "bad-origin"),
        ("other.example:1", "http://other.example:1", "bad-host"),
    ] {
        let response = running.request("/rooms", &format!("Host: {host}\r\nOrigin: {origin}\r\n{UPGRADE}"));
        assert!(response.contains(expected), "{host} {origin}: {response}");
    }
}

#[test]
fn the_site_is_served_and_nothing_beside_it_and_fetching_takes_no_seat() {
    let mut running = Running::new(usual);
    let site = running.folder.path().join("site");
    fs::create_dir_all(site.join("game-1")).unwrap();
    ["index.html", "game-1/start.js"].iter().for_each(|file| fs::write(site.join(file), "ours").unwrap());
    running.restart(|options| options.site = Some(site.clone()));
    let (_host, path) = running.open(json!({}));
    let status = |path: &str| running.request(path, "Host: localhost")[9..12].to_owned();
    let outside = [format!("/..{path}.json"), format!("/%2e%2e{path}.json")];
    assert_eq!(
        ["/", "/game-1/start.js", &outside[0], &outside[1], &path].map(status),
        ["200", "200", "404", "404", "400"]
    );
    assert_eq!(running.hello(&path, json!({})).expect("welcome")["side"], "b");

    let start = |data, site| {
        let options = Options { site, ..Options::new(data, drop) };
        Server::start(server::bind(([127, 0, 0, 1], 0).into()).unwrap(), options).err().unwrap().to_string()
    };
    assert!(start(site.join("rooms"), Some(site.clone())).contains("secrets"));
    assert!(start(running.rooms(), None).contains("Another server"));
}

#[test]
fn a_choice_that_cannot_be_saved_is_not_accepted() {
    let running = Running::new(usual);
    let ([mut a, _b], path) = running.pair(json!({}));
    let id = a.expect("team-order")["id"].clone();
    let file = running.folder.path().join(format!("{}.json", &path[1..]));
    fs::remove_file(&file).unwrap();
    fs::create_dir_all(file.join("in-the-way")).unwrap();
    a.send(&json!({"id": id, "choice": LINEUP}));
    let replies: Vec<_> = std::iter::from_fn(|| a.next()).filter(|reply| reply["ask"] != "room").collect();
    assert_eq!(replies.iter().map(|reply| &reply["code"]).collect::<Vec<_>>(), ["not-saved"]);
    assert_eq!(running.warnings.lock().unwrap().len(), 1);

    fs::remove_dir_all(&file).unwrap();
    let mut a = running.hello(&path, json!({"token": TOKENS[0]}));
    a.answer("team-order", LINEUP);
    assert_eq!(a.expect("accepted")["answered"], id);
    assert!(fs::read_to_string(file).unwrap().contains("[1,2,3,4,5,6]"));
}

#[test]
fn a_restart_takes_up_good_rooms_and_leaves_damaged_ones_alone() {
    let mut running = Running::new(usual);
    let (_, path) = running.open(json!({}));
    let newer = super::files::fixture("room-in-a-draft.json").replace(r#""version": 1"#, r#""version": 2"#);
    let bad = [("CUT.json", "{\"format\": "), ("NEWER.json", &newer)];
    bad.iter().for_each(|(name, text)| fs::write(running.rooms().join(name), text).unwrap());
    running.restart(usual);
    assert_eq!(running.warnings.lock().unwrap().len(), 2);
    assert!(bad.iter().all(|(name, text)| fs::read_to_string(running.rooms().join(name)).unwrap() == *text));

    let mut host = running.hello(&path, json!({"token": TOKENS[0]}));
    assert_eq!(host.expect("welcome")["side"], "a");
    host.send(&json!({"do": "leave"}));
    wait_until(|| !running.folder.path().join(format!("{}.json", &path[1..])).exists());
}
