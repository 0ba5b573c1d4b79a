//! The real screens, driven by their widgets' names, with no window.

mod access;
mod battle_tour;
mod career;
mod files;
mod keeping;
mod languages;
mod links;
mod menus;
mod modes;
mod online;
mod plans;
mod player;
mod pressing;
mod readable;
mod results;
mod secrecy;
mod teaching;
mod unsaved;
