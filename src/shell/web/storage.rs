//! The browser's storage. `web/site/storage.js` keeps it in IndexedDB.

use std::{cell::OnceCell, io};

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::{
    phrase::phrase,
    store::{Storage, Store},
};

#[wasm_bindgen]
extern "C" {
    pub type PageStorage;

    #[wasm_bindgen(method, catch)]
    fn read(storage: &PageStorage, key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn write(storage: &PageStorage, key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn remove(storage: &PageStorage, key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn keys(storage: &PageStorage, folder: &str) -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = setAside)]
    fn set_aside(storage: &PageStorage, key: &str) -> Result<(), JsValue>;
}

// A resource must be `Send`, and a JavaScript object is not.
thread_local!(static STORAGE: OnceCell<PageStorage> = const { OnceCell::new() });

struct Browser;

pub fn store_on(storage: PageStorage) -> Store {
    STORAGE.with(|cell| cell.set(storage).ok());
    Store::on(Browser)
}

fn call<T>(method: impl FnOnce(&PageStorage) -> Result<T, JsValue>) -> io::Result<T> {
    let result = STORAGE.with(|storage| method(storage.get()?).ok());
    result.ok_or_else(|| io::Error::other(phrase!("store-blocked")))
}

impl Storage for Browser {
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(call(|storage| storage.read(key))?.map(String::into_bytes))
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        call(|storage| storage.write(key, text))
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        call(|storage| storage.remove(key))
    }

    fn keys(&self, folder: &str) -> io::Result<Vec<String>> {
        call(|storage| storage.keys(folder))
    }

    fn set_aside(&self, key: &str) -> io::Result<()> {
        call(|storage| storage.set_aside(key))
    }
}
