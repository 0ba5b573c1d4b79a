mod acting;
mod film;
mod ownership;
mod strips;
