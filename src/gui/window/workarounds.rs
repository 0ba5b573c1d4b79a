//! What Bevy 0.19 and bevy_egui do that doesn't suit the game. Check each of these on an upgrade.

use bevy::{
    core_pipeline::tonemapping::Tonemapping,
    ecs::schedule::SingleThreadedExecutor,
    prelude::*,
    render::{Render, RenderApp, RenderSystems, camera::ExtractedCamera},
    window::OnMonitor,
};
use bevy_egui::render::EGUI_SHADER_HANDLE;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(detach_from_monitor).add_systems(Startup, replace_widget_shader);
    run_on_one_thread(app.world_mut());
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        let hide = hide_tonemapping.after(RenderSystems::PrepareViews).before(RenderSystems::Queue);
        let restore = restore_tonemapping.after(RenderSystems::Queue).before(RenderSystems::Prepare);
        renderer.add_systems(Render, (hide, restore));
        renderer.edit_schedule(Render, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
    }
}

/// A monitor that is unplugged or goes to sleep is despawned with its windows, which ends the game:
/// <https://github.com/bevyengine/bevy/issues/24867>.
fn detach_from_monitor(attached: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(attached.entity).try_remove::<OnMonitor>();
}

/// The systems are so short that handing them between threads takes longer than running them.
fn run_on_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

fn replace_widget_shader(mut shaders: ResMut<Assets<Shader>>) -> Result {
    Ok(shaders.insert(&EGUI_SHADER_HANDLE, Shader::from_wgsl(include_str!("widgets.wgsl"), "widgets.wgsl"))?)
}

/// Even `Tonemapping::None` grades every pixel of every sprite, which is slow on a software renderer.
/// Yet without it no sprite is drawn, so it is hidden just while the sprites' shader is chosen.
fn hide_tonemapping(camera: Single<Entity, With<ExtractedCamera>>, mut commands: Commands) {
    commands.entity(*camera).remove::<Tonemapping>();
}

fn restore_tonemapping(camera: Single<Entity, With<ExtractedCamera>>, mut commands: Commands) {
    commands.entity(*camera).insert(Tonemapping::None);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn window_outlives_its_monitor(app: &mut App) -> bool {
        let world = app.world_mut();
        let monitor = world.spawn_empty().id();
        let window = world.spawn(Window::default()).id();
        world.entity_mut(window).insert(OnMonitor(monitor));
        world.despawn(monitor);
        world.get::<Window>(window).is_some()
    }

    #[test]
    fn the_window_stays_when_its_monitor_goes() {
        assert!(!window_outlives_its_monitor(&mut App::new()), "Bevy is mended, so the workaround can go");
        assert!(window_outlives_its_monitor(App::new().add_plugins(plugin)));
    }
}
