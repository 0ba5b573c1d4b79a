// Stands in for bevy_egui's shader, with the same inputs. That one converts colours twice for every pixel, which
// is slow on a software renderer. This one converts them once for each vertex.

struct Placement {
    scale: vec2<f32>,
    shift: vec2<f32>,
}

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) tint: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

@group(0) @binding(0) var<uniform> placement: Placement;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

fn to_linear(srgb: vec3<f32>) -> vec3<f32> {
    return select(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, srgb <= vec3(0.04045));
}

@vertex
fn vs_main(@location(0) point: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) srgba: vec4<f32>) -> Corner {
    let position = vec4(point * placement.scale + placement.shift, 0.0, 1.0);
    return Corner(position, vec4(to_linear(srgba.rgb), srgba.a), uv);
}

@fragment
fn fs_main(corner: Corner) -> @location(0) vec4<f32> {
    return corner.tint * textureSampleLevel(picture, picture_sampler, corner.uv, 0.0);
}
