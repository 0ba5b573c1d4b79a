//! `Game`.

use std::path::PathBuf;

use freefight::bindings::{self, Source};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyTuple, PyType},
};

use crate::convert::{OrRaise, Reduced, reduced, source};

/// What battles are dealt from: the rules, the roster and any fixed teams.
#[pyclass(module = "freefight", frozen)]
pub(crate) struct Game(bindings::Game);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (rules, *, roster = None, team_a = None, team_b = None))]
    fn new(
        rules: &Bound<PyAny>,
        roster: Option<PathBuf>,
        team_a: Option<&Bound<PyAny>>,
        team_b: Option<&Bound<PyAny>>,
    ) -> PyResult<Self> {
        let teams = [team_a.map(source).transpose()?, team_b.map(source).transpose()?];
        let (game, ignored) = bindings::Game::load(&source(rules)?, roster.as_deref(), teams).or_raise()?;
        for sentence in ignored {
            rules.py().import("warnings")?.call_method1("warn", (sentence,))?;
        }
        Ok(Self(game))
    }

    /// Every choice's name. An action is a place in this tuple.
    #[getter]
    fn choices<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.choices())
    }

    /// The name of each number in an observation.
    #[getter]
    fn features<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.features())
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduced<'py, (String,)>> {
        reduced(this, (this.get().0.pickle(),))
    }

    #[classmethod]
    fn _unpickle(_class: &Bound<PyType>, text: &str) -> PyResult<Self> {
        bindings::Game::unpickle(text).map(Self).or_raise()
    }

    fn __copy__(this: Py<Self>) -> Py<Self> {
        this
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(this: Py<Self>, _memo: &Bound<PyAny>) -> Py<Self> {
        this
    }
}

/// A `Game`, or the name of its rules.
pub(crate) fn game_of(value: &Bound<PyAny>) -> PyResult<bindings::Game> {
    if let Ok(game) = value.cast::<Game>() {
        return Ok(game.get().0.clone());
    }
    let Ok(rules) = value.extract() else {
        let found = value.get_type().name()?;
        return Err(PyTypeError::new_err(format!("Expected a Game or a name such as \"league\", found {found}.")));
    };
    Ok(bindings::Game::load(&Source::Named(rules), None, [None, None]).or_raise()?.0)
}
