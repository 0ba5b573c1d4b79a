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
    if role != "intruder" && env::args().nth(2).is_some() && File::create_new("misbehaved").is_err() {
        role = "good".into();
    }
    match role.as_str() {
        "deaf" => hang(),
        "stillborn" => process::exit(4),
        "reader" => eprintln!("{}", fs::read_to_string("data.txt")?),
        "counted" => enrol()?,
        "child" => hold_lock()?,
        "parent" | "leaver" | "sleepy-parent" => beget()?,
        "intruder" => env::args().skip(2).for_each(|act| eprintln!("{act}: {}", attempt(&act).is_ok())),
        "breeder" => (0..300).for_each(|_| _ = thread::Builder::new().stack_size(1 << 16).spawn(|| hang())),
        "hoarder" => (0..3).try_for_each(|number| File::create(format!("{number}.bin"))?.set_len(100 << 20))?,
        _ => {}
    }
    if ["breeder", "hoarder"].contains(&role.as_str()) {
        hang();
    }
    let mut heard = String::new();
    let mut held_back = String::new();
    let mut seed: u64 = 0;
    for line in io::stdin().lock().lines() {
        let line = line?;
        heard += &format!("{}\n", after(&line, r#""ask":""#, '"').unwrap_or_default());
        assert!(role != "strict" || !line.contains("something-new"), "unknown ask");
        seed = after(&line, r#""seed":"#, ',').and_then(|seed| seed.parse().ok()).unwrap_or(seed);
        let Some(id) = after(&line, r#""id":"#, ',').and_then(|id| id.parse::<u64>().ok()) else {
            if role == "one-battle" && line.contains(r#""end""#) {
                return Ok(());
            }
            continue;
        };
        let choice = after(&line, r#""legal":[""#, '"').map_or("[6,5,4,3,2,1]".into(), |first| format!("{first:?}"));
        let choice = match after(&line, r#""legal":["#, ']') {
            Some(legal) if role == "dice" => {
                seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                legal.split(',').cycle().nth((seed >> 60) as usize).unwrap_or_default().to_owned()
            }
            _ => choice,
        };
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
        "gated" => {
            while !fs::exists("gate").unwrap_or(true) {
                thread::sleep(Duration::from_millis(10));
            }
            println!("{answer}");
        }
        "fragile" if fs::exists("broken").unwrap_or(true) => process::exit(5),
        "leak" | "gulp" => {
            std::hint::black_box(vec![1_u8; if role == "leak" { 1 << 20 } else { 200 << 20 }].leak());
            println!("{answer}");
        }
        "latin-1" => {
            let [start, end] = [answer.split_once("first").unwrap_or_default().0.as_bytes(), b"d\xe9fense\"}\n"];
            _ = io::stdout().write_all(&[start, end].concat());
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

/// One thing that a confined bot must not manage, or must, as `verb=object`.
fn attempt(act: &str) -> io::Result<()> {
    let (verb, object) = act.split_once('=').unwrap_or((act, ""));
    let shell = |script: &str| match Command::new("sh").args(["-c", script]).stderr(process::Stdio::null()).status()? {
        status if status.success() => Ok(()),
        _ => Err(io::ErrorKind::Other.into()),
    };
    match verb {
        "read" => fs::read(object).map(drop),
        "list" => fs::read_dir(object).map(drop),
        "write" => File::options().create(true).append(true).open(object).map(drop),
        "variable" => env::var(object).map(drop).map_err(io::Error::other),
        "tcp" => std::net::TcpStream::connect(object).map(drop),
        "udp" => std::net::UdpSocket::bind("127.0.0.1:0")?.send_to(b"x", object).map(drop),
        #[cfg(unix)]
        "socket" => std::os::unix::net::UnixStream::connect(object).map(drop),
        #[cfg(unix)]
        "arena" => fs::read(format!("/proc/{}/{object}", std::os::unix::process::parent_id())).map(drop),
        #[cfg(unix)]
        "new-group" => {
            std::os::unix::process::CommandExt::process_group(&mut Command::new("true"), 0).status().map(drop)
        }
        _ => shell(object),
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
