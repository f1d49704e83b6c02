//! Reversi's engine alone, so that the one that is shipped can be tested and timed.

use std::time::Duration;

use parlour_games::{Engine, Limits, Resources, Setup, Watch, reversi};
use parlour_reversi::InstructionSet;
use serde_json::json;
use wasm_bindgen::prelude::*;

/// An engine with no book, as `games bench` has.
#[wasm_bindgen]
pub struct Bench(Engine);

#[wasm_bindgen]
impl Bench {
    /// The instructions are `simd128` or `portable`.
    #[wasm_bindgen(constructor)]
    pub fn new(instructions: &str, hash_mb: usize) -> Result<Self, JsError> {
        let set = InstructionSet::available().find(|set| set.to_string() == instructions);
        let set = set.ok_or_else(|| JsError::new("there are no such instructions"))?;
        let resources = Resources::default().without_book().hash_mb(hash_mb);
        Ok(Self(Engine::new(resources.instruction_set(set))))
    }

    /// Searches a position, and gives the `move`, its `score` and the `nodes` as JSON.
    pub fn search(
        &mut self,
        position: &str,
        depth: u32,
        ms: Option<f64>,
    ) -> Result<String, JsError> {
        let state = Setup::new(reversi::kind()).read_position(position)?;
        let time = ms.map(|ms| Duration::from_secs_f64(ms / 1000.0));
        let ranking =
            self.0.rank(&state, Limits { time, ..Limits::NONE.depth(depth) }, Watch::none());
        let best = ranking.best().ok_or_else(|| JsError::new("the game is over"))?;
        Ok(json!({"move": best.mv, "score": best.score, "nodes": ranking.nodes}).to_string())
    }
}
