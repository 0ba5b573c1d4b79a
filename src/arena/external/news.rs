//! What bots' processes have to tell the user, for whoever listens.

use std::{sync::OnceLock, time::Duration};

pub(crate) enum News<'a> {
    /// A new process is about to start.
    Starting,
    /// A line of its standard error.
    Said(&'a str),
    /// Its input has closed, and it is being given this long to exit.
    Lingering(Duration),
    /// It was restarted between two battles, having grown to this many MiB.
    Swollen(u64),
    /// It was killed, this long after its input had closed.
    Overstayed(Duration),
}

type Listener = Box<dyn Fn(&str, News) + Send + Sync>;
static LISTENER: OnceLock<Listener> = OnceLock::new();

/// Has `listener` called with a bot's name and each piece of its news, for the rest of the run.
pub(crate) fn listen_to_bots(listener: impl Fn(&str, News) + Send + Sync + 'static) {
    LISTENER.get_or_init(|| Box::new(listener));
}

pub(super) fn tell(name: &str, news: News) {
    if let Some(listener) = LISTENER.get() {
        listener(name, news);
    }
}
