//! Work that is too long for a frame. A desktop has threads for it. A browser has workers, which share no memory
//! with the page, so a job and its result must be plain data.

mod job;
#[cfg(web)]
mod workers;

pub(super) use job::Job;
#[cfg(web)]
pub(super) use workers::{Handlers, run};

/// Await it in a task. If that is dropped, a job that hasn't begun never does.
#[cfg(not(web))]
pub(super) async fn run<J: Job>(job: J) -> J::Output {
    bevy::tasks::futures_lite::future::yield_now().await;
    job.run()
}
