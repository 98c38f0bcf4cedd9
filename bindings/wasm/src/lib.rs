//! The modules that `web/site/worker.js` loads. They are promised to nobody.

/// Answers all that takes no search.
#[cfg(feature = "desk")]
pub mod desk {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = decodeFile)]
        fn decode_file(bytes: &[u8]) -> String;
    }

    /// Both the heading and the reply are JSON. A file is read through the global `decodeFile`.
    ///
    /// # Errors
    /// The JSON of a refusal.
    #[wasm_bindgen]
    pub fn answer(heading: &str, body: &[u8]) -> Result<String, String> {
        inarow::app::worker::desk(heading, body, decode_file)
    }
}

/// The tables of older encodings, which only a file needs.
#[cfg(feature = "decoder")]
pub mod decoder {
    use wasm_bindgen::prelude::*;

    /// A file's text.
    #[wasm_bindgen]
    pub fn decode(bytes: &[u8]) -> String {
        inarow::record::decode(bytes)
    }
}

/// The solver, the engine and the coach.
#[cfg(feature = "searcher")]
pub mod searcher {
    use std::cell::RefCell;

    use inarow::app::worker::Searcher;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = shouldStop)]
        fn should_stop() -> bool;
    }

    thread_local! {
        static SEARCHER: RefCell<Searcher> = Searcher::new(should_stop).into();
    }

    /// Like the desk's `answer`. The search asks the global `shouldStop`.
    ///
    /// # Errors
    /// The JSON of a refusal.
    #[wasm_bindgen]
    pub fn search(heading: &str, body: &[u8]) -> Result<String, String> {
        SEARCHER.with_borrow_mut(|searcher| searcher.serve(heading, body))
    }
}
