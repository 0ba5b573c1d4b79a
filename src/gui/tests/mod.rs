//! The real screens, driven by their widgets' names, with no window.

mod focus;
mod player;
mod pressing;
mod keeping;
mod modes;
mod plans;
mod secrecy;
mod teaching;
