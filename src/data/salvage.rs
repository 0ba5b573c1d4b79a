//! Files that hold many things, so that damage to one of them must not cost the rest.

use std::path::Path;

use super::{
    Problem, Stored,
    input::{Node, Parsed, from_json_file},
};

/// A file with more damaged parts than this is no longer worth picking through.
const MOST_DAMAGED_PARTS: usize = 200;

/// What was wrong with each part that was set aside.
#[derive(Debug, Default)]
pub(crate) struct Damage(Vec<Problem>);

impl Damage {
    /// The part, or `None` if it is set aside.
    pub(crate) fn part<T>(&mut self, read: Parsed<T>) -> Option<T> {
        read.map_err(|problem| self.0.push(problem)).ok()
    }

    /// The parts that can be read. `parts` must be lazy, so that a hopeless file is given up quickly.
    pub(crate) fn parts<T, C: FromIterator<T>>(&mut self, parts: Parsed<impl Iterator<Item = Parsed<T>>>) -> C {
        let parts = self.part(parts).into_iter().flatten();
        parts.map_while(|read| (!self.is_hopeless()).then(|| self.part(read))).flatten().collect()
    }

    fn is_hopeless(&self) -> bool {
        self.0.len() > MOST_DAMAGED_PARTS
    }
}

/// A stored value of which there is one: the settings, the progress or the Career.
pub(crate) trait Salvage: Stored + Default {
    /// Reads whatever can be read, and notes the rest in `damage`.
    fn read_parts(file: Node, damage: &mut Damage) -> Self;

    /// Takes in `later`, which was kept elsewhere while this couldn't be read. Doing so again adds nothing.
    fn merge(&mut self, later: Self);

    /// Refuses any damage.
    fn read_whole(file: Node) -> Parsed<Self> {
        let mut damage = Damage::default();
        let value = Self::read_parts(file, &mut damage);
        damage.0.into_iter().next().map_or(Ok(value), Err)
    }

    /// What can be read of the file at `path`, and a problem for each part that can't.
    fn salvage(path: &Path) -> Result<(Self, Vec<Problem>), Problem> {
        from_json_file(path, |file| {
            Self::FORMAT.check(file)?;
            let mut damage = Damage::default();
            let value = Self::read_parts(file, &mut damage);
            if damage.is_hopeless() { Err(damage.0.swap_remove(0)) } else { Ok((value, damage.0)) }
        })
    }
}
