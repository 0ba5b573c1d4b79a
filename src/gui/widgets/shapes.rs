//! The plain shapes that all else is drawn with.

use bevy_egui::egui::{Color32, Mesh, Rect, Shape, Stroke, StrokeKind, pos2};

pub(super) fn ring(rect: Rect, radius: f32, width: f32, color: Color32) -> Shape {
    Shape::rect_stroke(rect, radius, Stroke::new(width, color), StrokeKind::Inside)
}

/// With hard edges. egui's soft ones are slivers of triangles, on which a software renderer spends most of a frame.
pub(super) fn block(rect: Rect, color: Color32) -> Shape {
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, color);
    Shape::mesh(mesh)
}

/// A block with its corners cut off, to lie under a rounded outline of `rect`.
pub(super) fn inside(rect: Rect, color: Color32) -> Shape {
    let (outer, inner) = (rect.shrink(1.5), rect.shrink(5.5));
    let lines = [(outer.top(), inner), (inner.top(), outer), (inner.bottom(), outer), (outer.bottom(), inner)];
    let mut mesh = Mesh::default();
    for (y, span) in lines {
        mesh.colored_vertex(pos2(span.left(), y), color);
        mesh.colored_vertex(pos2(span.right(), y), color);
    }
    (0..6).for_each(|first| mesh.add_triangle(first, first + 1, first + 2));
    Shape::mesh(mesh)
}
