//! A browser may take the graphics context away, and give it back empty. The renderer is then made again, and the
//! game goes on as it was.

use bevy::{
    asset::AssetMut,
    prelude::*,
    render::{
        GpuResourceAppExt, RenderApp,
        error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
        render_resource::{PollType, SpecializedRenderPipelines},
        renderer::RenderDevice,
    },
    sprite_render::{ImageBindGroups, SpriteBatches, SpriteMeta},
};
use bevy_egui::EguiManagedTextures;
use bevy_egui::render::{
    EguiPipeline,
    systems::{EguiRenderData, EguiTransforms},
};
use wasm_bindgen::prelude::*;

use crate::gui::stage::TextureCache;

#[wasm_bindgen(raw_module = "./graphics.js")]
extern "C" {
    /// Whether the context has been lost since the last call.
    #[wasm_bindgen(js_name = takeLoss)]
    fn take_loss() -> bool;
    #[wasm_bindgen(js_name = hasContext)]
    fn has_context() -> bool;
    /// Whether it has been given back since the last call.
    #[wasm_bindgen(js_name = takeRestored)]
    fn take_restored() -> bool;
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(recover)).add_systems(Last, give_up_device.run_if(take_loss));
    app.add_systems(PreUpdate, send_pictures_again.run_if(resource_changed::<RenderDevice>));
    // Bevy 0.19 and bevy_egui would keep these from the old device.
    app.sub_app_mut(RenderApp)
        .init_gpu_resource::<ImageBindGroups>()
        .init_gpu_resource::<SpriteMeta>()
        .init_gpu_resource::<SpriteBatches>()
        .init_gpu_resource::<SpecializedRenderPipelines<EguiPipeline>>()
        .init_gpu_resource::<EguiTransforms>()
        .init_gpu_resource::<EguiRenderData>();
}

/// wgpu doesn't notice the loss of a WebGL context.
fn give_up_device(device: Res<RenderDevice>) {
    device.wgpu_device().destroy();
    _ = device.poll(PollType::Poll);
}

fn recover(error: &RenderError, _: &mut World, _: &mut World) -> RenderErrorPolicy {
    if !has_context() {
        return RenderErrorPolicy::StopRendering;
    }
    assert!(take_restored(), "the renderer failed: {}", error.description);
    RenderErrorPolicy::Recover(default())
}

/// The stage's were kept only on the device, and the widgets' may have changed while there was none.
fn send_pictures_again(
    mut stage: ResMut<TextureCache>,
    widgets: Res<EguiManagedTextures>,
    mut images: ResMut<Assets<Image>>,
) {
    *stage = default();
    for texture in widgets.values() {
        images.get_mut(&texture.handle).map(AssetMut::into_inner);
    }
}
