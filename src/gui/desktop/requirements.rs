//! Bevy panics without a display or a graphics adapter. These checks say what is missing instead.

use std::panic::{self, AssertUnwindSafe};

use bevy::tasks::block_on;
use winit::event_loop::EventLoop;

use crate::{data::Problem, lang::phrase};

pub(super) fn check_adapter() -> Result<(), Problem> {
    let backends = wgpu::Backends::from_env().unwrap_or(wgpu::Backends::PRIMARY);
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    if !block_on(instance.enumerate_adapters(backends)).is_empty() {
        return Ok(());
    }
    // Drivers need some of the window's libraries too, and hide their adapters without them.
    let failure = match catch_panic(EventLoop::new) {
        Ok(Ok(_)) => String::new(),
        Ok(Err(error)) => format!("{error:?}"),
        Err(message) => message,
    };
    Err(missing_library(&failure).unwrap_or_else(|| Problem::new(phrase!("window-no-adapter"))))
}

/// Runs `connect`, which panics if there is no display. There is no asking first: a process may
/// make only one event loop, and Bevy must be the one to make it.
pub(super) fn needing_display(connect: impl FnOnce()) -> Result<(), Problem> {
    catch_panic(connect).map_err(|failure| match missing_library(&failure) {
        Some(problem) => problem,
        None if failure.contains("RequestDeviceError") => Problem::new(phrase!("window-lost")),
        None => Problem::new(phrase!("window-no-display")),
    })
}

/// The error is the panic's message, which isn't printed.
fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(usual_hook);
    result.map_err(|cause| cause.downcast_ref::<String>().cloned().unwrap_or_default())
}

/// winit keeps its errors' types private, so their text is all that there is to go by.
fn missing_library(failure: &str) -> Option<Problem> {
    let library = if failure.contains("NoWaylandLib") {
        "libwayland-client"
    } else if failure.contains("XKBNotFound") {
        "libxkbcommon"
    } else {
        let words = failure.split(['/', '"', '(', ' ']);
        let mut libraries = words.filter_map(|word| word.split_once(".so")).map(|(name, _)| name);
        libraries.find(|name| name.starts_with("lib"))?
    };
    Some(Problem::new(phrase!("window-no-library", library = library)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::Lang;

    #[test]
    fn a_missing_library_is_named() {
        for (failure, library) in [
            (r#"OpenError { detail: "opening library failed (libXi.so.6: cannot open shared object file)" }"#, "libXi"),
            (r#"OpenError { detail: "/usr/lib/libX11-xcb.so.1: file too short" }"#, "libX11-xcb"),
            ("Library libxkbcommon-x11.so could not be loaded.", "libxkbcommon-x11"),
            ("WaylandError(Connection(NoWaylandLib))", "libwayland-client"),
            ("called `Result::unwrap()` on an `Err` value: XKBNotFound", "libxkbcommon"),
        ] {
            let message = missing_library(failure).unwrap().say(Lang::En);
            assert!(message.contains(&format!(" {library},")), "{message}");
        }
        assert!(
            missing_library(r#"file: "/var/lib/winit/mod.rs", error: XNotSupported(XOpenDisplayFailed)"#).is_none()
        );
    }
}
