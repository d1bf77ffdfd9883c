//! Tells a program that tests the real window what a screen reader would be told, and where each
//! thing is. Nothing here runs unless it is asked for, and nothing can be sent back.
//!
//! A report's first line counts the frames that have ended a click. Each further line is a widget:
//! left, top, right and bottom in points; `text`, `control` or `focused`; and its label.

use std::path::PathBuf;
use std::{env, fs};

use egui::accesskit::Action;
use egui::{Context, FullOutput, Plugin};

/// Keeps the latest report in the file that `GRIDHALL_LABELS` names, if it is set.
pub fn report_labels_to_file(egui: &Context) {
    let Some(path) = env::var_os("GRIDHALL_LABELS").map(PathBuf::from) else { return };
    // The rename keeps a reader from seeing half a report.
    let draft = path.with_added_extension("new");
    report_labels(egui, move |report| {
        if let Err(error) = fs::write(&draft, report).and_then(|()| fs::rename(&draft, &path)) {
            eprintln!("GRIDHALL_LABELS: {}: {error}", path.display());
        }
    });
}

/// Calls `send` with the report of each frame.
pub fn report_labels(egui: &Context, send: impl Fn(&str) + Send + Sync + 'static) {
    egui.add_plugin(Reporter { send: Box::new(send), clicks: 0 });
}

struct Reporter {
    send: Box<dyn Fn(&str) + Send + Sync>,
    clicks: u64,
}

impl Plugin for Reporter {
    fn debug_name(&self) -> &'static str {
        "labels"
    }

    /// eframe switches AccessKit off when a screen reader leaves, so once would not be enough.
    fn input_hook(&mut self, egui: &Context, _: &mut egui::RawInput) {
        egui.enable_accesskit();
    }

    fn output_hook(&mut self, egui: &Context, output: &mut FullOutput) {
        self.clicks += u64::from(egui.input(|input| input.pointer.any_released()));
        let output = &output.platform_output;
        let tree = output.accesskit_update.as_ref().filter(|_| !output.requested_discard());
        let Some(tree) = tree else { return };
        let lines = tree.nodes.iter().filter_map(|(id, node)| {
            let (label, at) = (node.label().or(node.value())?.replace('\n', " "), node.bounds()?);
            let kind = match node.supports_action(Action::Click) && !node.is_disabled() {
                true if *id == tree.focus => "focused",
                true => "control",
                false => "text",
            };
            Some(format!("{} {} {} {} {kind} {label}\n", at.x0, at.y0, at.x1, at.y1))
        });
        (self.send)(&format!("{}\n{}", self.clicks, lines.collect::<String>()));
    }
}
