//! `Battle`.

use std::path::PathBuf;

use freefight::bindings;
use numpy::PyArray1;
use pyo3::{
    exceptions::PyValueError,
    prelude::*,
    types::{PyList, PyType},
};

use crate::{
    convert::{self, OrRaise, Reduced, from_json, reduced, to_json},
    game::game_of,
};

/// A battle to copy and step. With a seed, it is the first that `freefight simulate --seed` deals.
#[pyclass(module = "freefight")]
pub(crate) struct Battle(pub(crate) bindings::Battle);

#[pymethods]
impl Battle {
    #[new]
    #[pyo3(signature = (game, *, seed = None))]
    fn new(game: &Bound<PyAny>, seed: Option<i128>) -> PyResult<Self> {
        Ok(Self(bindings::Battle::new(&game_of(game)?, convert::seed(seed)?)))
    }

    /// The battle that the protocol's `start` and an ask's `view` describe, with what is hidden guessed.
    #[staticmethod]
    #[pyo3(signature = (start, view, *, seed = None))]
    fn from_view(start: &Bound<PyAny>, view: &Bound<PyAny>, seed: Option<i128>) -> PyResult<Self> {
        bindings::Battle::from_view(to_json(start)?, to_json(view)?, convert::seed(seed)?).map(Self).or_raise()
    }

    /// A replay's battle after this many steps, or after them all.
    #[staticmethod]
    #[pyo3(signature = (path, *, steps = None))]
    fn from_replay(path: PathBuf, steps: Option<i64>) -> PyResult<Self> {
        let steps = steps.map(usize::try_from).transpose();
        let steps = steps.map_err(|_| PyValueError::new_err("The number of steps can't be negative."))?;
        bindings::Battle::from_replay(&path, steps).map(Self).or_raise()
    }

    /// How many turns have been played.
    #[getter]
    fn turns_played(&self) -> u16 {
        self.0.turns_played()
    }

    /// The side that won, "draw", or None until the battle is over.
    #[getter]
    fn result(&self) -> Option<&'static str> {
        self.0.result()
    }

    /// What `side` may choose now: nothing once the battle is over.
    fn legal<'py>(&self, py: Python<'py>, side: &str) -> PyResult<Bound<'py, PyList>> {
        convert::choices(py, &self.0.legal(convert::side(side)?))
    }

    /// Plays `side`'s choice and the other side's reply. If either is illegal, nothing changes.
    #[pyo3(signature = (choice, reply, /, *, side = "a"))]
    fn step(&mut self, choice: &str, reply: &str, side: &str) -> PyResult<()> {
        self.0.step(convert::side(side)?.pair(choice, reply)).or_raise()
    }

    /// Puts a Free Fight team in order before the first turn, from its places 1 to 6.
    fn line_up(&mut self, side: &str, places: Vec<i64>) -> PyResult<()> {
        self.0.line_up(convert::side(side)?, &places).or_raise()
    }

    /// How far `side` is from losing, from 1 to 0.
    fn health(&self, side: &str) -> PyResult<f32> {
        Ok(self.0.health(convert::side(side)?))
    }

    /// What a built-in AI would choose for `side`, with no memory of earlier turns.
    fn suggest(&self, py: Python, side: &str, ai: &str) -> PyResult<&'static str> {
        let side = convert::side(side)?;
        py.detach(|| self.0.suggest(side, ai)).or_raise()
    }

    /// The keys of the protocol's `start` that `from_view` needs.
    fn opening<'py>(&self, py: Python<'py>, side: &str) -> PyResult<Bound<'py, PyAny>> {
        from_json(py, &self.0.opening(convert::side(side)?))
    }

    /// What `side` sees, as the protocol sends it.
    fn view<'py>(&self, py: Python<'py>, side: &str) -> PyResult<Bound<'py, PyAny>> {
        from_json(py, &self.0.view(convert::side(side)?))
    }

    /// What `side` sees, as numbers, and which of the game's choices it may make.
    fn observe<'py>(&self, py: Python<'py>, side: &str) -> PyResult<Observed<'py>> {
        let side = convert::side(side)?;
        Ok((PyArray1::from_vec(py, self.0.observe(side)), PyArray1::from_vec(py, self.0.mask(side))))
    }

    /// A copy in which all that `side` can't see is guessed afresh: the foe's order, and the dice.
    /// While `lining_up`, the foe's lead is guessed too.
    #[pyo3(signature = (side, *, seed = None, lining_up = false))]
    fn imagine(&self, side: &str, seed: Option<i128>, lining_up: bool) -> PyResult<Self> {
        Ok(Self(self.0.imagine(convert::side(side)?, convert::seed(seed)?, lining_up)))
    }

    /// Writes a replay that the window and `freefight review` open. `names` are those of sides a and b.
    #[pyo3(signature = (path, *, names = None))]
    fn save_replay(&self, path: PathBuf, names: Option<[String; 2]>) -> PyResult<()> {
        self.0.save_replay(&path, names).or_raise()
    }

    /// Makes the line-ups final, for an environment that has given out the first observation.
    fn _begin(&mut self) {
        self.0.begin();
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduced<'py, (String,)>> {
        reduced(this, (this.try_borrow()?.0.pickle().or_raise()?,))
    }

    #[classmethod]
    fn _unpickle(_class: &Bound<PyType>, text: &str) -> PyResult<Self> {
        bindings::Battle::unpickle(text).map(Self).or_raise()
    }

    fn __str__(&self) -> PyResult<String> {
        self.0.log().or_raise()
    }

    /// An exact copy, dice included.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        self.copy()
    }

    fn __repr__(&self) -> String {
        let result = self.0.result().map(|result| format!(", result {result}")).unwrap_or_default();
        format!("<Battle of {}, {} turns played{result}>", self.0.game(), self.0.turns_played())
    }
}

type Observed<'py> = (Bound<'py, PyArray1<f32>>, Bound<'py, PyArray1<bool>>);
