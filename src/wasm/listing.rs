//! Moves as text, and the judge's problems, for the page.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::convert::{self, ToJs};
use super::error::{Thrown, wrong_type};
use super::route::JsRoute;
use crate::baekjoon::Problem;
use crate::listing::{Format, Listing};

#[wasm_bindgen(js_name = Listing)]
pub struct JsListing(Listing);

#[wasm_bindgen(js_class = Listing)]
impl JsListing {
    /// Moves `first` to `last`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        route: &JsRoute,
        #[wasm_bindgen(unchecked_param_type = "Format")] format: &str,
        #[wasm_bindgen(unchecked_param_type = "bigint")] first: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "bigint")] last: &JsValue,
    ) -> Result<JsListing, Thrown> {
        let format = match format {
            "pairs" => Format::Pairs,
            "triples" => Format::Triples,
            "json" => Format::Json,
            "csv" => Format::Csv,
            "sentences" => Format::Sentences,
            _ => return Err(wrong_type("a format")),
        };
        let last = convert::index(last, 1, route.0.length())?;
        let skip = convert::index(first, 1, &last)? - 1u32;
        Ok(JsListing(Listing::new(&route.0, format, &skip, Some(&(last - &skip)))?))
    }

    #[wasm_bindgen(getter, js_name = movesLeft)]
    pub fn moves_left(&self) -> f64 {
        self.0.moves_left() as f64
    }

    #[wasm_bindgen(js_name = nextChunk, unchecked_return_type = "Uint8Array<ArrayBuffer> | undefined")]
    pub fn next_chunk(&mut self) -> Option<Uint8Array> {
        self.0.next_chunk().map(Uint8Array::from)
    }
}

/// A problem's input and output for a route's number of disks, and for move `k`.
#[wasm_bindgen(js_name = judgeCase, unchecked_return_type = "JudgeCase")]
pub fn judge_case(
    #[wasm_bindgen(unchecked_param_type = "Problem")] problem: &str,
    route: &JsRoute,
    #[wasm_bindgen(unchecked_param_type = "bigint")] k: &JsValue,
) -> Result<JsValue, Thrown> {
    let problem = match problem {
        "11729" => Problem::AllMoves,
        "1914" => Problem::BigCount,
        "23250" => Problem::KthMove,
        _ => return Err(wrong_type("a problem")),
    };
    let case = problem.case(route.0.disks(), &route.index(k)?)?;
    let output = case.answer().ok().map(|listing| JsValue::from(JsListing(listing)));
    Ok(record! { input: format!("{case}\n"), diskLimit: problem.disk_limit(), output: output.to_js() })
}
