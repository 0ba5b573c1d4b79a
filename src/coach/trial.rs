//! One Free Fight turn, played ahead by the rules themselves.

use crate::rules::{
    FreeFight, Side, View,
    free_fight::{Action, Event, Order, Preview, State, Strike, Target},
};

pub(crate) struct Trial {
    pub(crate) reply: Order,
    pub(crate) result: Preview,
    events: Vec<(Event, State)>,
}

impl Trial {
    pub(crate) fn new(view: View<FreeFight>, order: Order, reply: Order) -> Self {
        let mut events = Vec::new();
        let result = view.preview_into(order, reply, &mut events);
        Self { reply, result, events }
    }

    /// `order` against each legal reply.
    pub(crate) fn all(view: View<FreeFight>, order: Order) -> Vec<Self> {
        view.foe_legal().iter().map(|reply| Self::new(view, order, reply)).collect()
    }

    /// The HP that blows and quirks take from `side`'s trainer or scrapper. Backlash and healing are left out.
    pub(crate) fn damage(&self, side: Side, target: Target) -> u16 {
        let loss = |(event, _): &(Event, State)| match *event {
            Event::Struck(blow) if blow.by != side && blow.target == target => blow.damage,
            Event::Hurt { side: hurt, target: part, damage } if hurt == side && part == target => damage,
            _ => 0,
        };
        self.events.iter().map(loss).fold(0, u16::saturating_add)
    }

    /// `side`'s blow or counter, if it lands one.
    pub(crate) fn blow(&self, side: Side) -> Option<Strike> {
        self.events.iter().find_map(|(event, _)| match *event {
            Event::Struck(blow) if blow.by == side => Some(blow),
            _ => None,
        })
    }

    pub(crate) fn is_read_by(&self, side: Side) -> bool {
        self.events.iter().any(|(event, _)| *event == Event::Read(side))
    }

    /// Whether `side` fell before it could strike.
    pub(crate) fn is_stopped(&self, side: Side) -> bool {
        self.events.iter().any(|(event, _)| *event == Event::Outsped(side))
    }

    pub(crate) fn felling_quirk(&self, side: Side) -> Option<usize> {
        felling_quirk(&self.events, side, Target::Scrapper).or(felling_quirk(&self.events, side, Target::Trainer))
    }

    /// The side that acts first, quirks included.
    pub(crate) fn first(&self, view: View<FreeFight>) -> Option<Side> {
        let by_quirk = self.events.iter().find_map(|(event, _)| {
            let Event::Quirk { side, index, .. } = *event else { return None };
            (view.active(side)?.0.quirks.get(usize::from(index))?.effect.action == Action::First).then_some(side)
        });
        by_quirk.or(view.quicker())
    }
}

/// The place of the foe's quirk that took the last HP of `side`'s trainer or scrapper, if one did.
pub(crate) fn felling_quirk(events: &[(Event, State)], side: Side, target: Target) -> Option<usize> {
    let is_down = |after: &State| match target {
        Target::Trainer => after.corners[side].hp == 0,
        Target::Scrapper => after.corners[side].active_hp() == 0,
    };
    let last_hp = events.iter().position(|(_, after)| is_down(after))?;
    let mut so_far = events[..=last_hp].iter().rev().map(|(event, _)| *event);
    let Event::Hurt { .. } = so_far.next()? else { return None };
    so_far.find_map(|event| match event {
        Event::Quirk { side: owner, index, .. } if owner != side => Some(index.into()),
        _ => None,
    })
}
