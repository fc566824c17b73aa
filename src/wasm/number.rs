//! Typed text, for JavaScript.

use wasm_bindgen::prelude::*;

use super::convert::{self, ToJs, array};
use super::error::Thrown;
use super::route::JsRoute;
use crate::NumberReader;

fn reader(max_disks: &JsValue) -> Result<NumberReader, Thrown> {
    if max_disks.is_undefined() {
        return Ok(NumberReader::default());
    }
    Ok(NumberReader::with_disk_limit(convert::disks(max_disks)?))
}

/// Reads a number of disks as people type it, from 1 to `maxDisks` (by default 1,000,000).
#[wasm_bindgen(js_name = parseDisks)]
pub fn parse_disks(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(js_name = maxDisks, unchecked_optional_param_type = "number")] max_disks: &JsValue,
) -> Result<u32, Thrown> {
    Ok(reader(max_disks)?.disks(&convert::text(text)?)?)
}

/// Reads K as people type it (`2^59+1`, `1e18`, `50%`, `last`), from 0 to the route's length.
#[wasm_bindgen(js_name = parseIndex, unchecked_return_type = "bigint")]
pub fn parse_index(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    route: &JsRoute,
    #[wasm_bindgen(js_name = maxDisks, unchecked_optional_param_type = "number")] max_disks: &JsValue,
) -> Result<JsValue, Thrown> {
    Ok(reader(max_disks)?.index(&convert::text(text)?, route.0.length())?.to_js())
}

/// Reads the number of a move, from 1 to the route's length.
#[wasm_bindgen(js_name = parseMoveNumber, unchecked_return_type = "bigint")]
pub fn parse_move_number(text: &str, route: &JsRoute, max_disks: u32) -> Result<JsValue, Thrown> {
    Ok(NumberReader::with_disk_limit(max_disks).move_number(text, route.0.length())?.to_js())
}

/// The texts of N and K, where `text` is a judge's input such as `60 1000000007`.
#[wasm_bindgen(js_name = splitJudgeInput, unchecked_return_type = "[string, string] | null")]
pub fn split_judge_input(text: &str) -> JsValue {
    crate::number::split_judge_input(text).map(array).to_js()
}
