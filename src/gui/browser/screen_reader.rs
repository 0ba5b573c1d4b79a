//! AccessKit has nothing for browsers, so the page is given the widgets to make into elements.

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    prelude::*,
};
use bevy_egui::{
    EguiOutput,
    egui::accesskit::{self, Action, Node, NodeId, Toggled, TreeId},
};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./screen-reader.js")]
extern "C" {
    #[wasm_bindgen(js_name = isListening)]
    fn is_listening() -> bool;
    #[wasm_bindgen(js_name = showWidgets)]
    fn show_widgets(widgets: &str, scale: f32);
    #[wasm_bindgen(js_name = takePressed)]
    fn take_pressed() -> Option<u64>;
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, listen).add_systems(Last, describe.run_if(is_listening));
}

fn listen(requested: Res<AccessibilityRequested>, mut requests: MessageWriter<ActionRequest>) {
    requested.set(is_listening());
    if let Some(id) = take_pressed() {
        let target_node = NodeId(id);
        let request =
            accesskit::ActionRequest { action: Action::Click, target_tree: TreeId::ROOT, target_node, data: None };
        requests.write(ActionRequest(request));
    }
}

fn describe(context: Single<(&EguiOutput, &mut bevy_egui::EguiContext)>) {
    let (output, mut context) = context.into_inner();
    let Some(tree) = &output.platform_output.accesskit_update else { return };
    let mut nodes: Vec<_> = tree.nodes.iter().filter(|(_, node)| is_worth_reading(node)).collect();
    nodes.sort_by_key(|(_, node)| node.bounds().map(|bounds| (bounds.y0 as i32, bounds.x0 as i32)));
    let widgets: Value = nodes.into_iter().map(|(id, node)| widget(*id, node, *id == tree.focus)).collect();
    show_widgets(&widgets.to_string(), context.get_mut().zoom_factor());
}

fn is_worth_reading(node: &Node) -> bool {
    !node.is_hidden() && (node.author_id().is_some() || node.role() == accesskit::Role::Label)
}

fn widget(id: NodeId, node: &Node, has_focus: bool) -> Value {
    json!({
        "id": id.0.to_string(),
        "name": node.author_id(),
        "role": format!("{:?}", node.role()),
        "label": node.label().or(node.value()),
        "description": node.description(),
        "number": node.numeric_value(),
        "box": node.bounds().map(|bounds| [bounds.x0, bounds.y0, bounds.width(), bounds.height()]),
        "disabled": node.is_disabled(),
        "busy": node.is_busy(),
        "pressed": node.toggled() == Some(Toggled::True),
        "focused": has_focus,
    })
}
