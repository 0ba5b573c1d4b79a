//! A run that a link has asked for. It never takes the place of another unasked.

use crate::{
    career::{Action, Career, Code, Day},
    gui::prelude::*,
};

#[derive(Resource, Default)]
pub(crate) struct Invitation(pub(crate) Option<Code>);

impl Invitation {
    /// What starts the run, once that is settled.
    pub(super) fn answer(&mut self, page: &mut Page, career: &Career) -> Option<Action> {
        let code = self.0?;
        let is_accepted = match career.run.as_ref().filter(|run| run.is_under_way()) {
            None => true,
            Some(run) if run.code == code => false,
            Some(_) => {
                let title = t!(page.lang, "link-run-title", code = code.to_string());
                page.question(&title, &page.say("link-run-text"), &["cancel", "link-run-play"])? == 1
            }
        };
        self.0 = None;
        is_accepted.then(|| Action::Switch(code, Day::today()))
    }
}
