//! The ask that a seat has to answer, and an answer that may not have arrived.

#[derive(Default)]
pub(super) struct Asks {
    /// One that the server has no answer to.
    open: Option<u64>,
    /// One that has come ahead of the status which says what stage it is for.
    coming: Option<u64>,
    /// The latest answer, and the id that it was for.
    given: Option<(u64, String)>,
}

impl Asks {
    /// The id of an open ask that hasn't been answered here either.
    pub(super) fn owed(&self) -> Option<u64> {
        self.open.filter(|&id| self.answer_to(id).is_none())
    }

    /// Whether an answer is still on its way.
    pub(super) fn is_in_flight(&self) -> bool {
        self.open.is_some_and(|id| self.answer_to(id).is_some())
    }

    /// Gives the answer to send again, if the ask has been answered before.
    pub(super) fn hear(&mut self, id: u64) -> Option<&str> {
        self.open = None;
        self.coming = Some(id);
        self.answer_to(id)
    }

    /// `owes` is the status's word for it.
    pub(super) fn hear_status(&mut self, owes: bool) {
        self.open = self.coming.take().or(self.open).filter(|_| owes);
    }

    pub(super) fn give(&mut self, id: u64, answer: String) {
        self.given = Some((id, answer));
    }

    pub(super) fn note_accepted(&mut self) {
        self.open = None;
    }

    pub(super) fn note_illegal(&mut self) {
        self.given = None;
    }

    fn answer_to(&self, id: u64) -> Option<&str> {
        self.given.as_ref().filter(|(answered, _)| *answered == id).map(|(_, answer)| answer.as_str())
    }
}
