//! A bot that behaves or misbehaves as its argument says. It uses the standard library alone.
//!
//! With `once` after the role, only the first process in a folder misbehaves.

use std::{
    env,
    fs::{self, File},
    io::{self, BufRead, Write},
    process::{self, Command},
    thread,
    time::Duration,
};

fn main() -> io::Result<()> {
    let mut role = env::args().nth(1).unwrap_or_default();
    if env::args().nth(2).is_some() && File::create_new("misbehaved").is_err() {
        role = "good".into();
    }
    match role.as_str() {
        "deaf" => hang(),
        "stillborn" => process::exit(4),
        "reader" => eprintln!("{}", fs::read_to_string("data.txt")?),
        "counted" => enrol()?,
        "child" => hold_lock()?,
        "parent" | "leaver" | "sleepy-parent" => beget()?,
        _ => {}
    }
    let mut heard = String::new();
    let mut held_back = String::new();
    for line in io::stdin().lock().lines() {
        let line = line?;
        heard += &format!("{}\n", after(&line, r#""ask":""#, '"').unwrap_or_default());
        assert!(role != "strict" || !line.contains("something-new"), "unknown ask");
        let Some(id) = after(&line, r#""id":"#, ',').and_then(|id| id.parse::<u64>().ok()) else {
            if role == "one-battle" && line.contains(r#""end""#) {
                return Ok(());
            }
            continue;
        };
        let choice = after(&line, r#""legal":[""#, '"').map_or("[6,5,4,3,2,1]".into(), |first| format!("{first:?}"));
        let answer = format!(r#"{{"id":{id},"choice":{choice},"reason":"first\u001b[2J thing"}}"#);
        match role.as_str() {
            "unflushed" => held_back += &answer,
            // The first answer is good, so that the wait for the second has no start-up grace.
            _ if id == 1 && role != "bad-order" => println!("{answer}"),
            role => respond(role, id, &answer),
        }
    }
    println!("{held_back}");
    if role == "saver" {
        thread::sleep(Duration::from_millis(500));
    }
    fs::write("heard", heard)
}

fn respond(role: &str, id: u64, answer: &str) {
    match role {
        "crash" => {
            eprintln!("Traceback\nKeyError: 'hp'");
            process::exit(3);
        }
        "leaver" => process::exit(0),
        "hang" | "sleepy-parent" => hang(),
        "flood-lines" => flood(io::stdout(), "spam\n"),
        "flood-line" => flood(io::stdout(), "spam"),
        "flood-blanks" => flood(io::stdout(), "\n"),
        "flood-errors" => flood(io::stderr(), "spam\n"),
        "throw" => {
            eprintln!("TypeError: <b>no</b> hp\n    at bot.js:3\n\nNode.js v20.20.2");
            process::exit(1);
        }
        "slow" => {
            _ = File::create("thinking");
            thread::sleep(Duration::from_millis(20));
            println!("{answer}");
        }
        "not-json" => println!("thinking..."),
        "old-id" => println!(r#"{{"id":{},"choice":"trainer"}}"#, id - 1),
        "illegal" => println!(r#"{{"id":{id},"choice":"pass"}}"#),
        "bad-order" => println!(r#"{{"id":{id},"choice":[0,1,2,3,4,5]}}"#),
        // Answers in advance and never reads again, so that its input fills up.
        "clairvoyant" => (id..u64::MAX).for_each(|id| println!(r#"{{"id":{id},"choice":"trainer"}}"#)),
        "chatty" => {
            eprintln!("pondering \u{1b}\u{202e}\u{61c}[31m{id}");
            println!("\n{answer}\r");
        }
        _ => println!("{answer}"),
    }
}

fn after<'a>(line: &'a str, start: &str, end: char) -> Option<&'a str> {
    line.split_once(start)?.1.split(end).next()
}

fn flood(mut stream: impl Write, text: &str) {
    while stream.write_all(text.repeat(4096).as_bytes()).is_ok() {}
}

/// Starts a child that shares this bot's pipes, and waits until it holds its lock.
fn beget() -> io::Result<()> {
    Command::new(env::current_exe()?).arg("child").spawn()?;
    while !fs::exists("locked")? {
        thread::sleep(Duration::from_millis(5));
    }
    Ok(())
}

/// The lock is free again only when this process is gone.
fn hold_lock() -> io::Result<()> {
    let lock = File::create("lock")?;
    lock.lock()?;
    File::create("locked")?;
    hang()
}

/// Holds a lock for as long as it lives, and records how many others are held.
fn enrol() -> io::Result<()> {
    fs::create_dir_all("alive")?;
    let is_held = |entry: &fs::DirEntry| File::open(entry.path()).is_ok_and(|file| file.try_lock_shared().is_err());
    let others = fs::read_dir("alive")?.flatten().filter(is_held).count();
    let mut own = File::create(format!("alive/{}", process::id()))?;
    write!(own, "{others}")?;
    own.lock()?;
    std::mem::forget(own);
    Ok(())
}

/// Not for ever, so that a failing test leaves nothing behind.
fn hang() -> ! {
    thread::sleep(Duration::from_secs(60));
    process::exit(1)
}
