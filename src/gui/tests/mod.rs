//! The real screens, driven by their widgets' names, with no window.

mod career;
mod focus;
mod keeping;
mod modes;
mod plans;
mod player;
mod pressing;
mod secrecy;
mod teaching;
