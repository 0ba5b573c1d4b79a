//! Where the arrow keys and Page Up and Down lead. egui's own choice favours a near diagonal over a neighbour.

use bevy_egui::egui::{Context, FocusDirection, Id, Key, Rangef, Rect, Vec2};

const ARROWS: [(Key, Vec2); 4] = [
    (Key::ArrowLeft, Vec2::LEFT),
    (Key::ArrowRight, Vec2::RIGHT),
    (Key::ArrowUp, Vec2::UP),
    (Key::ArrowDown, Vec2::DOWN),
];
/// How far an arrow scrolls when there is no widget to go to.
const LINE: f32 = 60.0;

/// The arrows that a widget uses itself while it has the focus.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keeps {
    Nothing,
    LeftAndRight,
    AllArrows,
    /// An area with nothing to press scrolls by up and down, while it has further to go that way.
    Scrolling {
        up: bool,
        down: bool,
    },
}

/// A widget that can take the focus.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub(super) id: Id,
    pub(super) rect: Rect,
    pub(super) in_view: bool,
    pub(super) scroll_area: Option<Id>,
    pub(super) keeps: Keeps,
}

#[derive(Default)]
pub(super) struct Focus {
    /// Focus is drawn only for someone who is using the keyboard.
    pub(super) by_keyboard: bool,
    /// Whether the focused widget is kept in view. Scrolling by other means lets it go.
    pub(super) is_followed: bool,
    /// Where the first arrow leads, on a page that withholds the focus.
    pub(super) entry: Option<Id>,
    stops: Vec<Stop>,
    /// Those with more than they can show.
    scroll_areas: Vec<(Id, Rect)>,
    scroll: Option<(Id, f32)>,
}

impl Focus {
    pub(super) fn add_stop(&mut self, stop: Stop) {
        self.stops.push(stop);
    }

    pub(super) fn add_scroll_area(&mut self, id: Id, view: Rect) {
        self.scroll_areas.push((id, view));
    }

    pub(super) fn has_stop_in(&self, area: Id) -> bool {
        self.stops.iter().any(|stop| stop.scroll_area == Some(area))
    }

    /// How far down the keys have asked this area to scroll.
    pub(super) fn take_scroll(&mut self, area: Id) -> Option<f32> {
        self.scroll.take_if(|(id, _)| *id == area).map(|(_, distance)| distance)
    }

    /// Acts on this frame's keys, once every widget has been drawn.
    pub(super) fn follow_keys(&mut self, context: &Context) {
        let pressed = |key| context.input(|input| input.key_pressed(key));
        let focused = context.memory(|memory| memory.focused());
        let current = self.stops.iter().copied().find(|stop| Some(stop.id) == focused);
        if let Some((_, direction)) = ARROWS.into_iter().find(|&(key, _)| pressed(key)) {
            context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            self.step(context, current, direction);
        }
        for (key, sign) in [(Key::PageUp, -1.0), (Key::PageDown, 1.0)] {
            if pressed(key) {
                self.scroll_by(context, current, |view| sign * (view - LINE).max(LINE));
            }
        }
        self.entry = None;
        self.stops.clear();
        self.scroll_areas.clear();
    }

    fn step(&mut self, context: &Context, current: Option<Stop>, direction: Vec2) {
        let next = match current {
            Some(Stop { keeps: Keeps::AllArrows, .. }) => return,
            Some(Stop { keeps: Keeps::LeftAndRight, .. }) if direction.y == 0.0 => return,
            Some(Stop { keeps: Keeps::Scrolling { up: true, .. }, .. }) if direction == Vec2::UP => None,
            Some(Stop { keeps: Keeps::Scrolling { down: true, .. }, .. }) if direction == Vec2::DOWN => None,
            Some(stop) if !stop.in_view => {
                self.first_in_view(stop.scroll_area).or(neighbour(&self.stops, stop, direction))
            }
            Some(stop) => neighbour(&self.stops, stop, direction),
            None => self.entry.or(self.stops.iter().find(|stop| stop.in_view).map(|stop| stop.id)),
        };
        match next {
            Some(id) => context.memory_mut(|memory| memory.request_focus(id)),
            None if direction.y != 0.0 => self.scroll_by(context, current, |_| direction.y * LINE),
            None => {}
        }
    }

    fn first_in_view(&self, scroll_area: Option<Id>) -> Option<Id> {
        self.stops.iter().find(|stop| stop.in_view && stop.scroll_area == scroll_area).map(|stop| stop.id)
    }

    /// Scrolls the area that the player is attending to, or else the last, by a `distance` for its height.
    fn scroll_by(&mut self, context: &Context, current: Option<Stop>, distance: impl Fn(f32) -> f32) {
        let focused = current.and_then(|stop| stop.scroll_area);
        let pointer = context.pointer_latest_pos();
        let claim = |&&(id, view): &&(Id, Rect)| {
            let has_pointer = pointer.is_some_and(|pointer| view.contains(pointer));
            (has_pointer && !self.by_keyboard, Some(id) == focused, has_pointer)
        };
        self.scroll = self.scroll_areas.iter().max_by_key(claim).map(|&(id, view)| (id, distance(view.height())));
        self.is_followed = false;
    }
}

/// Left and right keep to the line if they can. Up and down go to the next line, and through a list before leaving it.
fn neighbour(stops: &[Stop], from: Stop, direction: Vec2) -> Option<Id> {
    let is_vertical = direction.y != 0.0;
    let ranges =
        |rect: Rect| if is_vertical { (rect.y_range(), rect.x_range()) } else { (rect.x_range(), rect.y_range()) };
    let (along, across) = ranges(from.rect);
    let cost = |stop: &Stop| {
        let (other_along, other_across) = ranges(stop.rect);
        let ahead =
            if direction.x + direction.y > 0.0 { other_along.min - along.max } else { along.min - other_along.max };
        let aside = distance(across, other_across);
        let same_area = stop.scroll_area == from.scroll_area;
        // Sideways, another line is only for reaching another part of the screen.
        let is_reachable =
            if is_vertical { stop.in_view || same_area } else { stop.in_view && (aside < 0.0 || !same_area) };
        let detour = if is_vertical { !same_area && from.scroll_area.is_some() } else { aside >= 0.0 };
        let off_centre = (across.center() - other_across.center()).abs();
        let length = ahead + aside.max(0.0) * if is_vertical { 0.25 } else { 2.0 } + off_centre / 100.0;
        (ahead > -2.0 && is_reachable && stop.id != from.id).then_some((detour, length, stop.id))
    };
    let best = stops.iter().filter_map(cost).min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    best.map(|(.., id)| id)
}

/// Negative if they overlap.
fn distance(a: Rangef, b: Rangef) -> f32 {
    (a.min - b.max).max(b.min - a.max)
}
