//! A class: from the work that students handed in to bots that can play.

mod archive;
mod copy;
mod export;
mod finder;
mod install;
mod likeness;
mod submission;
mod trial;

pub(crate) use install::{Confinement, Installer};
pub(crate) use submission::{Submission, submission, submissions};
pub(crate) use trial::{Trial, retry, try_out};
