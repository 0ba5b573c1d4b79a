//! The plain shapes that all else is drawn with. Their straight edges are hard: egui softens every edge with slivers
//! of triangles, which are slow on a software renderer.

use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::{Color32, Context, Mesh, Rect, Shape, Vec2, emath::GuiRounding, pos2};

/// The straight pieces that make up a rounded corner.
const FACETS: u32 = 4;
/// The vertices across a corner's outline: clear, solid, solid and clear.
const ACROSS: u32 = 4;

pub(super) fn block(rect: Rect, color: Color32) -> Shape {
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, color);
    Shape::mesh(mesh)
}

/// A block with its corners cut off, to lie under a rounded outline of `rect`.
pub(super) fn inside(rect: Rect, color: Color32) -> Shape {
    let (outer, inner) = (rect.shrink(1.3), rect.shrink(5.5));
    let lines = [(outer.top(), inner), (inner.top(), outer), (inner.bottom(), outer), (outer.bottom(), inner)];
    let mut mesh = Mesh::default();
    for (y, span) in lines {
        mesh.colored_vertex(pos2(span.left(), y), color);
        mesh.colored_vertex(pos2(span.right(), y), color);
    }
    (0..6).for_each(|first| mesh.add_triangle(first, first + 1, first + 2));
    Shape::mesh(mesh)
}

/// A rounded outline just inside `rect`, on whole pixels.
pub(super) fn ring(context: &Context, rect: Rect, radius: f32, width: f32, color: Color32) -> Shape {
    let scale = context.pixels_per_point();
    let rect = rect.round_to_pixels(scale);
    let width = width.round_to_pixels(scale).max(1.0 / scale);
    let radius = radius.min(rect.size().min_elem() / 2.0).max(width).round_to_pixels(scale);
    let middle = rect.shrink(radius);
    let centres = [middle.right_bottom(), middle.left_bottom(), middle.left_top(), middle.right_top()];
    let blur = 0.5 / scale;
    let (inner, clear) = (radius - width, Color32::TRANSPARENT);
    let bands =
        [(radius + blur, clear), (radius - blur, color), (inner + blur, color), ((inner - blur).max(0.0), clear)];
    let mut mesh = Mesh::default();
    for (corner, centre) in centres.into_iter().enumerate() {
        let direction = |facet: u32| Vec2::angled((corner as f32 + facet as f32 / FACETS as f32) * FRAC_PI_2);
        let first = mesh.vertices.len() as u32;
        for facet in 0..=FACETS {
            bands.iter().for_each(|&(reach, color)| mesh.colored_vertex(centre + direction(facet) * reach, color));
        }
        for vertex in (0..ACROSS * FACETS).filter(|vertex| (vertex + 1) % ACROSS != 0).map(|vertex| first + vertex) {
            mesh.add_triangle(vertex, vertex + 1, vertex + ACROSS);
            mesh.add_triangle(vertex + 1, vertex + ACROSS, vertex + ACROSS + 1);
        }
        let (outward, next) = (direction(FACETS).round(), centres[(corner + 1) % 4]);
        mesh.add_colored_rect(Rect::from_two_pos(centre + outward * radius, next + outward * inner), color);
    }
    Shape::mesh(mesh)
}
