//! Classic's part of the battle screen.

mod bench;
mod corner;
mod moves;
mod panels;
