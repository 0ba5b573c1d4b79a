//! `freefight._native`: the game's bindings as Python classes. Its stub in `package/` has their types.

mod batch;
mod battle;
mod convert;
mod game;
mod opponent;

use std::ffi::OsString;

use freefight::{Type, bindings};
use pyo3::{prelude::*, types::PyTuple};

use convert::{IllegalChoice, OrRaise};

/// The type chart's factor for an attack on a scrapper of one type or two.
#[pyfunction]
#[pyo3(signature = (attack, target, second = None, /))]
fn effectiveness(attack: &str, target: &str, second: Option<&str>) -> PyResult<f32> {
    bindings::effectiveness(attack, target, second).or_raise()
}

/// The `freefight` command, which takes the whole process over. Gives its exit status.
#[pyfunction]
fn _command(py: Python, arguments: Vec<OsString>, launcher: Vec<OsString>) -> u8 {
    py.detach(|| freefight::run_with(arguments, launcher))
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    let py = module.py();
    module.add_class::<batch::Batch>()?;
    module.add_class::<battle::Battle>()?;
    module.add_class::<game::Game>()?;
    module.add_class::<opponent::Opponent>()?;
    module.add("IllegalChoice", py.get_type::<IllegalChoice>())?;
    module.add("TYPES", PyTuple::new(py, Type::ALL.map(Type::id))?)?;
    module.add_function(wrap_pyfunction!(_command, module)?)?;
    module.add_function(wrap_pyfunction!(effectiveness, module)?)
}
