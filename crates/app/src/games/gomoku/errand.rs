//! A screen's one job in the background, and its latest answer.

use crate::context::Cx;
use crate::{Answer, Job, Outgoing, Ticket};

#[derive(Default)]
pub struct Errand {
    ticket: Option<Ticket>,
    answer: Option<Answer>,
}

impl Errand {
    pub const fn is_running(&self) -> bool {
        self.ticket.is_some()
    }

    pub fn start(&mut self, cx: &mut Cx, job: Job) {
        *self = Self { ticket: Some(cx.start_job(job)), answer: None };
    }

    /// What has come of it is dropped too.
    pub fn stop(&mut self, cx: &mut Cx) {
        if std::mem::take(self).is_running() {
            cx.platform.send(Outgoing::StopWork);
        }
    }

    pub fn hear(&mut self, ticket: Ticket, answer: &Answer) {
        if self.ticket == Some(ticket) {
            self.answer = Some(answer.clone());
        }
    }

    pub const fn take_answer(&mut self) -> Option<Answer> {
        self.answer.take()
    }
}
