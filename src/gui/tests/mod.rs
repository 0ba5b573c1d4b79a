//! Tests that drive the real screens with no display.

mod keeping;
mod languages;
mod menus;
mod modes;
mod player;
mod secrecy;
