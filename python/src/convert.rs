//! Arguments, results and errors, between Python and Rust.

use std::sync::{Mutex, PoisonError};

use freefight::{
    Side,
    bindings::{Error, Source, fresh_seed},
};
use pyo3::{
    create_exception,
    exceptions::{PyKeyboardInterrupt, PyOSError, PyValueError},
    intern,
    prelude::*,
    types::{PyList, PyString},
};

create_exception!(freefight, IllegalChoice, PyValueError, "A choice that the rules don't allow now.");

pub(crate) trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, Error> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| match error {
            Error::Illegal(why) => IllegalChoice::new_err(why),
            Error::Invalid(why) => PyValueError::new_err(why),
            Error::System(why) => PyOSError::new_err(why),
            Error::Interrupted => PyKeyboardInterrupt::new_err(()),
        })
    }
}

pub(crate) fn side(name: &str) -> PyResult<Side> {
    match name {
        "a" => Ok(Side::A),
        "b" => Ok(Side::B),
        _ => Err(PyValueError::new_err(format!("Expected the side \"a\" or \"b\", found {name:?}."))),
    }
}

/// Each choice's string is made once, since making them is much of a turn's cost.
pub(crate) fn choices<'py>(py: Python<'py>, names: &[&'static str]) -> PyResult<Bound<'py, PyList>> {
    static MADE: Mutex<Vec<(&str, Py<PyString>)>> = Mutex::new(Vec::new());
    let string = |&name: &&'static str| {
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        let place = made.iter().position(|&(known, _)| known == name).unwrap_or_else(|| {
            made.push((name, PyString::intern(py, name).unbind()));
            made.len() - 1
        });
        made[place].1.clone_ref(py)
    };
    PyList::new(py, names.iter().map(string))
}

/// The seed that was given, or a fresh one.
pub(crate) fn seed(given: Option<i128>) -> PyResult<u64> {
    let Some(given) = given else { return fresh_seed().or_raise() };
    given.try_into().map_err(|_| PyValueError::new_err(format!("Expected a seed from 0 to 2**64 - 1, found {given}.")))
}

/// What `__reduce__` gives: the class's `_unpickle`, and its arguments.
pub(crate) type Reduced<'py, T> = (Bound<'py, PyAny>, T);

pub(crate) fn reduced<'py, T>(object: &Bound<'py, PyAny>, arguments: T) -> PyResult<Reduced<'py, T>> {
    Ok((object.get_type().getattr("_unpickle")?, arguments))
}

/// A string or a path names a file. Anything else is what such a file would hold.
pub(crate) fn source(value: &Bound<PyAny>) -> PyResult<Source> {
    if value.is_instance_of::<PyString>() || value.hasattr(intern!(value.py(), "__fspath__"))? {
        value.extract().map(Source::Named)
    } else {
        to_json(value).map(Source::Json)
    }
}

pub(crate) fn to_json(value: &Bound<PyAny>) -> PyResult<String> {
    value.py().import("json")?.call_method1("dumps", (value,))?.extract()
}

pub(crate) fn from_json<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import("json")?.call_method1("loads", (text,))
}
