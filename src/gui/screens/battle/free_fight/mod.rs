//! Free Fight's part of the battle screen.

mod cards;
mod corner;
mod keyed_lineup;
mod lineup;
mod panels;
mod price_tag;
mod replies;
mod scouting;
