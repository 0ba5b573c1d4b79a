//! How the player finds a widget: by its name, or else by its label.

use bevy_egui::{
    EguiOutput,
    egui::{self, accesskit},
};

use super::player::Player;

#[derive(Clone, Debug)]
pub(super) struct Widget {
    pub(super) id: accesskit::NodeId,
    pub(super) name: String,
    pub(super) label: String,
    pub(super) description: String,
    pub(super) rect: egui::Rect,
    /// False under a dialog too.
    pub(super) enabled: bool,
    pub(super) selected: bool,
    pub(super) focused: bool,
    ignores_clicks: bool,
}

impl Player {
    /// In reading order.
    pub(super) fn widgets(&mut self) -> Vec<Widget> {
        let world = self.app.world_mut();
        let output = world.query::<&EguiOutput>().single(world).unwrap();
        let Some(update) = &output.platform_output.accesskit_update else { return Vec::new() };
        let widget = |(id, node): &(accesskit::NodeId, accesskit::Node)| {
            let accesskit::Rect { x0, y0, x1, y1 } = node.bounds()?;
            Some(Widget {
                id: *id,
                name: node.author_id()?.to_owned(),
                label: node.label().unwrap_or_default().to_owned(),
                description: node.description().unwrap_or_default().to_owned(),
                rect: egui::Rect::from_x_y_ranges(x0 as f32..=x1 as f32, y0 as f32..=y1 as f32),
                enabled: !node.is_disabled(),
                selected: node.toggled() == Some(accesskit::Toggled::True),
                focused: update.focus == *id,
                ignores_clicks: node.is_busy(),
            })
        };
        let mut widgets: Vec<_> = update.nodes.iter().filter_map(widget).collect();
        widgets.sort_by_key(|widget| (widget.rect.top() as i32, widget.rect.left() as i32));
        widgets
    }

    /// What a screen reader has been given to say under this name.
    pub(super) fn announcement(&mut self, name: &str) -> String {
        let world = self.app.world_mut();
        let output = world.query::<&EguiOutput>().single(world).unwrap();
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
        let mut live = nodes.filter(|(_, node)| node.live().is_some() && node.author_id() == Some(name));
        live.find_map(|(_, node)| node.label()).unwrap_or_default().to_owned()
    }

    /// The enabled widget with this name, or else with this label.
    pub(super) fn find(&mut self, wanted: &str) -> Option<Widget> {
        let enabled: Vec<_> = self.widgets().into_iter().filter(|widget| widget.enabled).collect();
        let named = enabled.iter().find(|widget| widget.name == wanted);
        named.or(enabled.iter().find(|widget| widget.label == wanted)).cloned()
    }

    pub(super) fn can_press(&mut self, wanted: &str) -> bool {
        self.find(wanted).is_some()
    }

    /// The name of the widget that has the keyboard's focus.
    pub(super) fn focused(&mut self) -> Option<String> {
        self.widgets().into_iter().find(|widget| widget.focused).map(|widget| widget.name)
    }

    /// Waits until one of `wanted` can be pressed, and returns the first that can.
    #[track_caller]
    pub(super) fn wait_for<'a>(&mut self, wanted: &[&'a str]) -> &'a str {
        self.until(|player| wanted.iter().copied().find(|wanted| player.can_press(wanted)))
    }

    /// Waits for the widget, scrolls to it, and clicks it.
    #[track_caller]
    pub(super) fn click(&mut self, wanted: &str) {
        let widget = self.until(|player| player.find(wanted).filter(|widget| !widget.ignores_clicks));
        self.send(egui::Event::AccessKitActionRequest(accesskit::ActionRequest {
            action: accesskit::Action::ScrollIntoView,
            target_tree: accesskit::TreeId::ROOT,
            target_node: widget.id,
            data: None,
        }));
        self.wait(2);
        let middle = self.find(wanted).unwrap_or(widget).rect.center();
        self.click_at(middle.x, middle.y);
    }

    #[track_caller]
    pub(super) fn clicks(&mut self, wanted: &[&str]) {
        for wanted in wanted {
            self.click(wanted);
        }
    }

    /// Plays on with the first card that can be pressed, through any hand-over, until the result shows.
    #[track_caller]
    pub(super) fn play_to_the_end(&mut self) {
        let mut cards = ["hand-over-ready", "lock-in", "order-done", "order-trainer"].map(str::to_owned).to_vec();
        cards.extend((1..=4).map(|number| format!("move-{number}")));
        cards.extend((1..=6).map(|number| format!("switch-{number}")));
        self.until(|player| {
            let widgets = player.widgets();
            let named = |name: &str| widgets.iter().find(|widget| widget.enabled && widget.name == name);
            if named("result-review").is_some() {
                return Some(());
            }
            let middle = cards.iter().find_map(|name| named(name))?.rect.center();
            player.click_at(middle.x, middle.y);
            None
        });
    }
}
