//! `Batch`.

use std::{
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use freefight::bindings::{self, BatchOptions, Error};
use numpy::{Element, PyArray1, PyArrayDyn, PyArrayMethods, PyReadonlyArrayDyn, PyUntypedArrayMethods};
use pyo3::{
    exceptions::PyValueError,
    prelude::*,
    types::{IntoPyDict, PyTuple, PyType},
};

use crate::{
    battle::Battle,
    convert::{self, OrRaise, Reduced, reduced},
    game::game_of,
};

type Arrays<'py> = (Bound<'py, PyArrayDyn<f32>>, Bound<'py, PyArrayDyn<bool>>);

/// How often a long call takes the GIL back, to see whether Ctrl-C was pressed.
const SIGNAL_CHECKS: Duration = Duration::from_millis(100);

/// Many battles, stepped together. One that ends is dealt again at once, or with `show_endings` by the next step.
#[pyclass(module = "freefight")]
pub(crate) struct Batch {
    // A class must be `Sync`, and an AI is only `Send`.
    battles: Mutex<bindings::Batch>,
    /// That of the actions and the rewards.
    shape: Vec<usize>,
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (game, size, *, opponent = None, seed = None, show_endings = false))]
    fn new(
        game: &Bound<PyAny>,
        size: i64,
        opponent: Option<String>,
        seed: Option<i128>,
        show_endings: bool,
    ) -> PyResult<Self> {
        let py = game.py();
        let game = game_of(game)?;
        let seed = seed.is_some().then(|| convert::seed(seed)).transpose()?;
        let options = BatchOptions { opponent, seed, shows_endings: show_endings };
        py.detach(|| bindings::Batch::new(&game, size, options)).map(Self::of).or_raise()
    }

    /// Each seat's observation, and its mask of legal actions.
    fn observe<'py>(&mut self, py: Python<'py>) -> PyResult<Arrays<'py>> {
        let (observations, masks) = interruptibly(py, |should_stop| self.battles().observe(should_stop))?;
        Ok((rows(py, observations, &self.shape)?, rows(py, masks, &self.shape)?))
    }

    /// Plays an action for each seat. Returns each seat's reward, and whether each battle ended.
    fn step<'py>(&mut self, actions: &Bound<'py, PyAny>) -> PyResult<Arrays<'py>> {
        let py = actions.py();
        let actions = integers(actions, &self.shape)?;
        let (rewards, ended) = interruptibly(py, |should_stop| self.battles().step(&actions, should_stop))?;
        Ok((array(py, rewards, &self.shape)?, array(py, ended, &self.shape[..1])?))
    }

    /// A copy of the battle at `place`.
    fn battle(&mut self, place: i64) -> PyResult<Battle> {
        self.battles().battle(place).map(Battle).or_raise()
    }

    /// Puts a Free Fight team in order, in the battle at `place`, before its first turn.
    fn line_up(&mut self, place: i64, side: &str, places: Vec<i64>) -> PyResult<()> {
        self.battles().line_up(place, convert::side(side)?, &places).or_raise()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduced<'py, (String,)>> {
        reduced(this, (this.try_borrow_mut()?.battles().pickle(),))
    }

    #[classmethod]
    fn _unpickle(_class: &Bound<PyType>, text: &str) -> PyResult<Self> {
        bindings::Batch::unpickle(text).map(Self::of).or_raise()
    }

    fn __len__(&self) -> usize {
        self.shape[0]
    }
}

impl Batch {
    fn of(battles: bindings::Batch) -> Self {
        Self { shape: battles.shape(), battles: Mutex::new(battles) }
    }

    fn battles(&mut self) -> &mut bindings::Batch {
        self.battles.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Does `work` without the GIL. If a signal's handler raises an error meanwhile, the work stops with that.
fn interruptibly<T: Send>(
    py: Python,
    work: impl FnOnce(&mut dyn FnMut() -> bool) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let mut raised = None;
    let done = py.detach(|| {
        let mut checked = Instant::now();
        work(&mut || {
            if checked.elapsed() > SIGNAL_CHECKS {
                raised = Python::attach(|py| py.check_signals()).err();
                checked = Instant::now();
            }
            raised.is_some()
        })
    });
    raised.map_or_else(|| done.or_raise(), Err)
}

/// The whole numbers in anything that NumPy takes for an array of this shape.
fn integers(value: &Bound<PyAny>, shape: &[usize]) -> PyResult<Vec<i64>> {
    let py = value.py();
    let how = [("casting", "same_kind"), ("order", "C")].into_py_dict(py)?;
    let given = py.import("numpy")?.call_method1("asarray", (value,))?;
    let given: PyReadonlyArrayDyn<i64> = given.call_method("astype", ("int64",), Some(&how))?.extract()?;
    if given.shape() != shape {
        let wanted = PyTuple::new(py, shape)?;
        let found = PyTuple::new(py, given.shape())?;
        return Err(PyValueError::new_err(format!("Expected actions of shape {wanted}, found {found}.")));
    }
    Ok(given.as_slice()?.to_vec())
}

fn array<'py, T: Element>(py: Python<'py>, cells: Vec<T>, shape: &[usize]) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    PyArray1::from_vec(py, cells).reshape(shape)
}

/// An array with a row of `cells` at each place in `shape`.
fn rows<'py, T: Element>(py: Python<'py>, cells: Vec<T>, shape: &[usize]) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    let width = cells.len() / shape.iter().product::<usize>();
    array(py, cells, &[shape, &[width]].concat())
}
