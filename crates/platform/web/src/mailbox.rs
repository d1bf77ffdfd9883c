//! Lets a callback or a task hand something to the page, and wakes it.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use gridhall_app::Incoming;
use gridhall_core::Millis;

use crate::scripts;

#[derive(Clone, Default)]
pub struct Mailbox(Rc<RefCell<Post>>);

#[derive(Default)]
struct Post {
    messages: VecDeque<(f64, Incoming)>,
    egui: Option<egui::Context>,
}

impl Mailbox {
    pub fn wake_from_now_on(&self, egui: &egui::Context) {
        self.0.borrow_mut().egui = Some(egui.clone());
    }

    pub fn post(&self, message: Incoming) {
        let mut post = self.0.borrow_mut();
        post.messages.push_back((scripts::now(), message));
        post.egui.iter().for_each(egui::Context::request_repaint);
    }
}

impl Iterator for Mailbox {
    type Item = Incoming;

    fn next(&mut self) -> Option<Incoming> {
        let (posted, message) = self.0.borrow_mut().messages.pop_front()?;
        Some(message.after((scripts::now() - posted) as Millis))
    }
}
