//! What the builder tells and asks before anything is lost.

use super::state::Builder;
use crate::gui::{cards::MemberCards, prelude::*};

impl<G: MemberCards> Builder<G> {
    pub(super) fn tell_what_was_ignored(&mut self, page: &mut Page) {
        let lines: Vec<_> = self.ignored.iter().map(|phrase| phrase.say(page.lang)).collect();
        if !lines.is_empty() && page.question(&page.say("builder-imported"), &lines.join("\n"), &["ok"]).is_some() {
            self.ignored.clear();
        }
    }

    pub(super) fn ask_to_replace(&mut self, page: &mut Page) {
        let selected = self.selected.and_then(|slot| self.team.members.get_mut(slot));
        let (Some(newcomer), Some(selected)) = (&self.newcomer, selected) else { return };
        let [new, old] = [newcomer, &*selected].map(|member| G::name(member).get(page.lang));
        let text = t!(page.lang, "builder-full-text", new = new, old = old);
        let Some(answer) = page.question(&page.say("builder-full"), &text, &["cancel", "builder-replace"]) else {
            return;
        };
        if answer == 1 {
            selected.clone_from(newcomer);
        }
        self.newcomer = None;
    }

    /// Returns whether the player may go.
    pub(super) fn ask_to_leave(&mut self, page: &mut Page) -> bool {
        if self.stored.0 == self.team.name && self.stored.1 == self.team.members {
            return true;
        }
        let title = page.say("builder-unsaved");
        let text = page.say("builder-unsaved-text");
        let answer = page.question(&title, &text, &["builder-stay", "builder-discard"]);
        self.leaving = answer.is_none();
        answer == Some(1)
    }
}
