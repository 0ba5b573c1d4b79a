//! `Batch`.

use std::sync::{Mutex, PoisonError};

use freefight::bindings;
use numpy::{Element, PyArray1, PyArrayDyn, PyArrayMethods, PyReadonlyArrayDyn, PyUntypedArrayMethods};
use pyo3::{
    exceptions::PyValueError,
    prelude::*,
    types::{IntoPyDict, PyTuple},
};

use crate::{
    convert::{self, OrRaise},
    game::game_of,
};

type Arrays<'py> = (Bound<'py, PyArrayDyn<f32>>, Bound<'py, PyArrayDyn<bool>>);

/// Many battles, stepped together. One that ends is dealt again at once.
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
    #[pyo3(signature = (game, size, *, opponent = None, seed = None))]
    fn new(game: &Bound<PyAny>, size: i64, opponent: Option<&str>, seed: Option<i128>) -> PyResult<Self> {
        let py = game.py();
        let game = game_of(game)?;
        let seed = convert::seed(seed)?;
        let battles = py.detach(|| bindings::Batch::new(&game, size, opponent, seed)).or_raise()?;
        Ok(Self { shape: battles.shape(), battles: Mutex::new(battles) })
    }

    /// Each seat's observation, and its mask of legal actions.
    fn observe<'py>(&mut self, py: Python<'py>) -> PyResult<Arrays<'py>> {
        let (observations, masks) = py.detach(|| self.battles().observe());
        Ok((rows(py, observations, &self.shape)?, rows(py, masks, &self.shape)?))
    }

    /// Plays an action for each seat. Returns each seat's reward, and whether each battle ended.
    fn step<'py>(&mut self, actions: &Bound<'py, PyAny>) -> PyResult<Arrays<'py>> {
        let py = actions.py();
        let actions = integers(actions, &self.shape)?;
        let (rewards, ended) = py.detach(|| self.battles().step(&actions)).or_raise()?;
        Ok((array(py, rewards, &self.shape)?, array(py, ended, &self.shape[..1])?))
    }

    fn __len__(&self) -> usize {
        self.shape[0]
    }
}

impl Batch {
    fn battles(&mut self) -> &mut bindings::Batch {
        self.battles.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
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
