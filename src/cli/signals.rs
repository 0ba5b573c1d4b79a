//! What signals do. Bots have process groups of their own, which a terminal's keys don't reach, so they are ended here.

#[cfg(unix)]
use nix::sys::signal::{SigSet, Signal, raise};

use crate::{
    ai::{interrupt, is_interrupted},
    arena::kill_all_bots,
};

/// Must come before any thread starts. A command that `winds_down` gets until the second signal to let its bots save
/// their files, and to print what it has.
pub(super) fn catch(winds_down: bool) {
    #[cfg(unix)]
    catch_quit();
    let on_signal = move || {
        if is_interrupted() || !winds_down {
            stop();
            std::process::exit(1);
        }
        interrupt();
    };
    // Should this fail, bots still see their input close when the program dies.
    let _ = ctrlc::set_handler(on_signal);
    #[cfg(windows)]
    let _ = catch_close(on_signal);
}

/// Windows ends the program once its handler for a closing console returns, as `ctrlc`'s does at once, or else after
/// five seconds. Tokio's never returns, and is asked first if it is set last.
#[cfg(windows)]
fn catch_close(on_close: impl FnOnce() + Send + 'static) -> std::io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let mut close = runtime.block_on(async { tokio::signal::windows::ctrl_close() })?;
    std::thread::spawn(move || runtime.block_on(close.recv()).map(|()| on_close()));
    Ok(())
}

/// In this order, so that no bot is blamed for being killed.
fn stop() {
    interrupt();
    kill_all_bots();
}

/// Must come before [`catch`]: `ctrlc` takes hang-ups even under `nohup`, but never gets a blocked one.
#[cfg(unix)]
pub(super) fn heed_nohup() {
    // Only unsafe code can ask whether they are ignored. A child inherits the setting, so this sees whether one survives.
    let child = std::process::Command::new("/bin/sh").args(["-c", "kill -s HUP $$"]).status();
    if child.is_ok_and(|status| status.success()) {
        let _ = SigSet::from(Signal::SIGHUP).thread_block();
    }
}

#[cfg(unix)]
fn catch_quit() {
    let quit = SigSet::from(Signal::SIGQUIT);
    if quit.thread_block().is_ok() {
        std::thread::spawn(move || {
            if quit.wait().is_ok() {
                stop();
                let _ = quit.thread_unblock().and_then(|()| raise(Signal::SIGQUIT));
                std::process::exit(1);
            }
        });
    }
}
