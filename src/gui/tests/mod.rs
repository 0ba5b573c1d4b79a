//! The real screens, driven by their widgets' names, with no window.

mod focus;
mod player;
mod pressing;
