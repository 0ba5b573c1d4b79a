//! Free Fight's part of the battle screen.

mod cards;
mod corner;
mod panels;
mod replies;
