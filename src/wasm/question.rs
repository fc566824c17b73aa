//! What a program is asked, for the page's search for a fix.

use wasm_bindgen::prelude::*;

use super::puzzle::JsPuzzle;
use super::run::{JsRecording, JsRun};
use crate::judges::Style;
use crate::run::{Examination, Question};

#[wasm_bindgen(js_name = Question)]
pub struct JsQuestion(pub(super) Question);

#[wasm_bindgen(js_class = Question)]
impl JsQuestion {
    /// The same question for other sizes, and last this one.
    pub fn sizes(&self) -> Vec<JsQuestion> {
        self.0.sizes().into_iter().map(JsQuestion).collect()
    }

    pub fn puzzle(&self) -> JsPuzzle {
        JsPuzzle(self.0.puzzle.clone())
    }

    /// Whether a judge's layout is asked for.
    #[wasm_bindgen(getter, js_name = isExact)]
    pub fn is_exact(&self) -> bool {
        self.0.case().is_some_and(|case| !case.problem().is_general())
    }

    #[wasm_bindgen(getter, js_name = prefersSolution)]
    pub fn prefers_solution(&self) -> bool {
        self.0.problem.is_some_and(|problem| problem.style == Style::Json)
    }

    #[wasm_bindgen(getter)]
    pub fn problem(&self) -> Option<String> {
        self.0.problem.map(|problem| problem.name.into())
    }

    #[wasm_bindgen(getter)]
    pub fn disks(&self) -> u32 {
        self.0.puzzle.disks()
    }

    #[wasm_bindgen(getter)]
    pub fn input(&self) -> String {
        self.0.input.clone()
    }

    #[wasm_bindgen(getter, js_name = mostSteps)]
    pub fn most_steps(&self) -> u32 {
        self.0.most_steps()
    }

    /// The run of a program that was asked this. The recording is used up.
    pub fn examine(&self, recording: JsRecording, source: &str) -> JsRun {
        JsRun(Examination::answer(recording.recording, &self.0, source).into())
    }
}
