mod acting;
mod ownership;
