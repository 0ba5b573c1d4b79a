//! Two of Bevy's defaults cost a two-core machine with a software renderer much of each frame.

use bevy::{
    core_pipeline::tonemapping::Tonemapping,
    ecs::schedule::SingleThreadedExecutor,
    prelude::*,
    render::{Render, RenderApp, RenderSystems, camera::ExtractedCamera},
};

/// Add it last, so that every schedule exists.
pub(in crate::gui) fn plugin(app: &mut App) {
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

/// The systems are so short that handing them between threads takes longer than running them.
fn run_on_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// Even `Tonemapping::None` grades every pixel of every sprite, yet without it no sprite is drawn.
/// So it is hidden just while the sprites' shader is chosen.
fn hide_tonemapping(camera: Single<Entity, With<ExtractedCamera>>, mut commands: Commands) {
    commands.entity(*camera).remove::<Tonemapping>();
}

fn restore_tonemapping(camera: Single<Entity, With<ExtractedCamera>>, mut commands: Commands) {
    commands.entity(*camera).insert(Tonemapping::None);
}
