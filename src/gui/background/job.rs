//! A piece of work, as plain data.

use serde::{Serialize, de::DeserializeOwned};

/// A browser's workers must be told of each kind, in `browser/jobs.rs`.
pub(crate) trait Job: Serialize + DeserializeOwned + Send + 'static {
    type Output: Serialize + DeserializeOwned + Send + 'static;
    /// In a browser, jobs that name the same worker are done one at a time, in order.
    #[cfg_attr(not(web), expect(dead_code))]
    const WORKER: &str;

    fn run(self) -> Self::Output;
}
