//! The browser's shelf. `web/site/shelf.js` keeps it in `localStorage`.

use std::{cell::OnceCell, io};

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::store::{Shelf, Store};

#[wasm_bindgen]
extern "C" {
    pub type PageShelf;

    #[wasm_bindgen(method, catch)]
    fn read(shelf: &PageShelf, key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn write(shelf: &PageShelf, key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn remove(shelf: &PageShelf, key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn keys(shelf: &PageShelf, folder: &str) -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = setAside)]
    fn set_aside(shelf: &PageShelf, key: &str) -> Result<String, JsValue>;
}

// A resource must be `Send`, and a JavaScript object is not.
thread_local!(static SHELF: OnceCell<PageShelf> = const { OnceCell::new() });

struct Browser;

pub fn store_on(shelf: PageShelf) -> Store {
    SHELF.with(|cell| cell.set(shelf).ok());
    Store::on(Browser)
}

fn call<T>(method: impl FnOnce(&PageShelf) -> Result<T, JsValue>) -> io::Result<T> {
    let result = SHELF.with(|shelf| method(shelf.get()?).ok());
    result.ok_or_else(|| io::Error::other("this browser's storage is full or blocked"))
}

impl Shelf for Browser {
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(call(|shelf| shelf.read(key))?.map(String::into_bytes))
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        call(|shelf| shelf.write(key, text))
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        call(|shelf| shelf.remove(key))
    }

    fn keys(&self, folder: &str) -> Vec<String> {
        call(|shelf| shelf.keys(folder)).unwrap_or_default()
    }

    fn set_aside(&self, key: &str) -> io::Result<String> {
        call(|shelf| shelf.set_aside(key))
    }
}
