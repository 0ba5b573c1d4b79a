//! Jobs on their way to a browser's workers, each of which runs a copy of this program.

use std::{any::type_name, collections::HashMap};

use js_sys::{Promise, Uint8Array};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::job::Job;

#[wasm_bindgen(raw_module = "./jobs.js")]
extern "C" {
    type Ticket;

    #[wasm_bindgen(constructor)]
    fn new(worker: &str, kind: &str, job: Vec<u8>) -> Ticket;
    #[wasm_bindgen(method, getter)]
    fn result(this: &Ticket) -> Promise;
    #[wasm_bindgen(method)]
    fn withdraw(this: &Ticket);

    fn serve(handle: &Closure<dyn Fn(String, Vec<u8>) -> Vec<u8>>);
}

struct Queued(Ticket);

impl Drop for Queued {
    fn drop(&mut self) {
        self.0.withdraw();
    }
}

/// The job joins its queue at once. If the future is dropped, a job that hasn't begun never does.
pub(crate) fn run<J: Job>(job: J) -> impl Future<Output = J::Output> {
    let queued = Queued(Ticket::new(J::WORKER, type_name::<J>(), encode(&job)));
    async move {
        let result = JsFuture::from(queued.0.result()).await.expect("the page stops if a worker fails");
        drop(queued);
        decode(&result.unchecked_into::<Uint8Array>().to_vec())
    }
}

type Handler = fn(&[u8]) -> Vec<u8>;

/// The kinds of job that a worker can do.
#[derive(Default)]
pub(crate) struct Handlers(HashMap<&'static str, Handler>);

impl Handlers {
    pub(crate) fn add<J: Job>(&mut self) {
        self.0.insert(type_name::<J>(), |job| encode(&decode::<J>(job).run()));
    }

    pub(crate) fn serve(self) {
        let handle = Closure::new(move |kind: String, job: Vec<u8>| self.0[kind.as_str()](&job));
        serve(&handle);
        handle.forget();
    }
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).expect("memory takes whatever is written");
    bytes
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    ciborium::from_reader(bytes).expect("the same program wrote it")
}
