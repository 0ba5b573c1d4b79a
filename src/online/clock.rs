//! A server's time.

/// Since the server started. It never goes back, whatever is done to the machine's clock.
pub(super) type Time = std::time::Duration;
