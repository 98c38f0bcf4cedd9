//! The modules that `web/site/worker.js` loads. They are promised to nobody.

/// Answers all that a first move needs. Both the heading and the reply are JSON.
///
/// # Errors
/// The JSON of a refusal.
#[cfg(feature = "desk")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn answer(heading: &str, body: &[u8]) -> Result<String, String> {
    inarow::app::worker::desk(heading, body)
}

/// The same for files, pictures and the lesson.
///
/// # Errors
/// The JSON of a refusal.
#[cfg(feature = "errands")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn errand(heading: &str, body: &[u8]) -> Result<String, String> {
    inarow::app::worker::errand(heading, body)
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
