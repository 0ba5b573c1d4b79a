//! `Opponent`.

use std::sync::{Mutex, PoisonError};

use freefight::bindings;
use pyo3::{prelude::*, types::PyType};

use crate::{
    battle::Battle,
    convert::{self, OrRaise, Reduced, reduced},
};

/// A built-in AI that plays one side of a battle. Before a Free Fight's first turn, it puts its team in order.
#[pyclass(module = "freefight")]
pub(crate) struct Opponent {
    // A class must be `Sync`, and an AI is only `Send`.
    ai: Mutex<bindings::Opponent>,
    battle: Py<Battle>,
}

#[pymethods]
impl Opponent {
    #[new]
    #[pyo3(signature = (ai, battle, side = "b"))]
    fn new(py: Python, ai: &str, battle: Py<Battle>, side: &str) -> PyResult<Self> {
        let ai = bindings::Opponent::new(ai, &mut battle.try_borrow_mut(py)?.0, convert::side(side)?).or_raise()?;
        Ok(Self { ai: Mutex::new(ai), battle })
    }

    /// Steps the battle with your choice and the AI's, which it returns.
    fn step(&mut self, py: Python, choice: &str) -> PyResult<&'static str> {
        let ai = self.ai.get_mut().unwrap_or_else(PoisonError::into_inner);
        let battle = &mut self.battle.try_borrow_mut(py)?.0;
        py.detach(|| ai.step(battle, choice)).or_raise()
    }

    /// The battle that it plays, which a deep copy has a copy of.
    #[getter]
    fn battle(&self, py: Python) -> Py<Battle> {
        self.battle.clone_ref(py)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduced<'py, (String, Py<Battle>)>> {
        let own = this.try_borrow()?;
        let text = own.ai.lock().unwrap_or_else(PoisonError::into_inner).pickle();
        reduced(this, (text, own.battle(this.py())))
    }

    #[classmethod]
    fn _unpickle(class: &Bound<PyType>, text: &str, battle: Py<Battle>) -> PyResult<Self> {
        let ai = bindings::Opponent::unpickle(text, &battle.try_borrow(class.py())?.0).or_raise()?;
        Ok(Self { ai: Mutex::new(ai), battle })
    }
}
