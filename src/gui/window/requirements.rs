//! Bevy panics without a display or a graphics adapter. These checks say what is missing instead.

use std::panic::{self, AssertUnwindSafe};

use bevy::tasks::block_on;

use crate::{data::Problem, lang::phrase};

pub(super) fn check_adapter() -> Result<(), Problem> {
    let backends = wgpu::Backends::from_env().unwrap_or(wgpu::Backends::PRIMARY);
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    if block_on(instance.enumerate_adapters(backends)).is_empty() {
        return Err(Problem::new(phrase!("window-no-adapter")));
    }
    Ok(())
}

/// Runs `connect`, which panics if there is no display. There is no asking first: a process may
/// make only one event loop, and Bevy must be the one to make it.
pub(super) fn needing_display(connect: impl FnOnce()) -> Result<(), Problem> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let connected = panic::catch_unwind(AssertUnwindSafe(connect));
    panic::set_hook(usual_hook);
    connected.map_err(|cause| {
        let detail = cause.downcast_ref::<String>().map_or("", String::as_str);
        match detail.contains("xkbcommon") {
            true => Problem::new(phrase!("window-no-keyboard-library")),
            false => Problem::new(phrase!("window-no-display")),
        }
    })
}
