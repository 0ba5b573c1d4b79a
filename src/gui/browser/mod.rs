//! The game in a browser. The scripts that it calls are in `web/`.

mod graphics;
mod jobs;
mod page;
mod screen_reader;
mod start;

pub use start::run;
