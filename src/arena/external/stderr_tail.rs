//! Picks the line of a crashed bot's standard error that says what went wrong.

/// What runtimes print after the error itself.
const FOOTERS: [&str; 5] = ["Node.js v", "(Use `node", "note: ", "stack backtrace:", "}"];
/// How runtimes say that they were refused memory.
const NO_MEMORY: [&str; 7] = [
    "MemoryError",
    "out of memory",
    "allocation failed",
    "bad_alloc",
    "memory allocation of",
    "Cannot allocate memory",
    "insufficient memory",
];

/// Whether a crash's cause is that memory was refused.
pub(super) fn is_about_memory(cause: &str) -> bool {
    NO_MEMORY.iter().any(|words| cause.contains(words))
}

#[derive(Default)]
pub(super) struct StderrTail {
    /// The latest line that names an error, since the bot's last answer.
    error: Option<String>,
    /// The latest line that is neither a frame of a trace nor a footer.
    statement: Option<String>,
    any: Option<String>,
}

impl StderrTail {
    pub(super) fn hear(&mut self, line: &str) {
        if line.trim().is_empty() {
            return;
        }
        let is_statement = !line.starts_with(char::is_whitespace) && !FOOTERS.iter().any(|end| line.starts_with(end));
        let place = match is_statement {
            true if names_an_error(line) => &mut self.error,
            true => &mut self.statement,
            false => &mut self.any,
        };
        *place = Some(line.to_owned());
    }

    /// The bot has answered, so it got over any error so far.
    pub(super) fn forget_error(&mut self) {
        self.error = None;
    }

    pub(super) fn cause(self) -> Option<String> {
        self.error.or(self.statement).or(self.any)
    }
}

/// As in `KeyError: 'hp'`, `Error [ERR_X]: …` or `panic: …`.
fn names_an_error(line: &str) -> bool {
    let first = line.split([':', ' ']).next().unwrap_or_default();
    let is_compilers = line.contains(": error: ");
    first.ends_with("Error")
        || first.ends_with("Exception")
        || first == "panic"
        || is_compilers
        || is_about_memory(line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cause_is_the_line_with_the_error_in_any_runtime() {
        for (before, cause, after) in [
            ("Traceback (most recent call last):\n  File \"bot.py\"\n", "KeyError: 'hp'", ""),
            ("ValueError: first\n\nDuring handling of the above\n", "KeyError: 'second'", ""),
            ("/x/bot.js:3\n  view.hp\n  ^\n\n", "TypeError: no hp", "\n    at /x/bot.js:3:8\n\nNode.js v20.20.2"),
            ("", "Error: Cannot find module 'x'", "\nRequire stack:\n- /x/bot.js {\n  code: 1\n}\n\nNode.js v20.20.2"),
            ("/x/bot.js:1\nthrow 'up'\n^\n", "up", "\n(Use `node --trace-uncaught ...`)\n\nNode.js v20.20.2"),
            ("thread 'main' panicked at src/main.rs:2:5:\n", "no orders", "\nnote: run with `RUST_BACKTRACE=1`"),
            ("", "Exception in thread \"main\" java.lang.Error", "\n\tat Bot.main(Bot.java:3)"),
            ("", "panic: no orders", "\n\ngoroutine 1 [running]:\nmain.main()\n\t/x/bot.go:4"),
            (
                "",
                "FATAL ERROR: JavaScript heap out of memory",
                "\n----- Native stack trace -----\n 1: 0xb8 node::Abort",
            ),
            ("", "Bot.java:3: error: cannot find symbol", "\n  Foo foo;\n1 error\nerror: compilation failed"),
            ("", "  only this", "\n"),
        ] {
            let mut tail = StderrTail::default();
            format!("{before}{cause}{after}").lines().for_each(|line| tail.hear(line));
            assert_eq!(tail.cause().as_deref(), Some(cause));
        }
    }
}
