//! The map, for the page.

use num_bigint::BigInt;
use wasm_bindgen::prelude::*;

use super::convert::{self, ToJs};
use super::error::{Thrown, wrong_type};
use super::route::JsRoute;
use crate::map::{Path, Spot, Window};

/// Steps right and up from peg 1's corner.
#[wasm_bindgen(js_name = spotOf, unchecked_return_type = "{ right: bigint; up: bigint }")]
pub fn spot_of(position: &str) -> Result<JsValue, Thrown> {
    let Spot([_, up, right]) = Spot::of(&position.parse()?);
    Ok(record! { right: right, up: up })
}

/// The cells within `reach` of a centre. A cell is 2^level steps wide.
#[wasm_bindgen(js_name = MapWindow)]
pub struct JsWindow(Window);

#[wasm_bindgen(js_class = MapWindow)]
impl JsWindow {
    #[wasm_bindgen(constructor)]
    pub fn new(
        disks: u32,
        level: u32,
        #[wasm_bindgen(unchecked_param_type = "bigint")] right: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "bigint")] up: &JsValue,
        reach: u8,
    ) -> Result<JsWindow, Thrown> {
        let cell = |value| convert::natural(value)?.map_err(|_| wrong_type("a cell"));
        Ok(JsWindow(Window { disks, level, centre: [cell(right)?, cell(up)?], reach }))
    }

    /// Offsets from the centre, in pairs.
    pub fn cells(&self) -> Vec<i16> {
        self.0.cells().into_flattened()
    }

    pub fn position(&self, right: i16, up: i16) -> Option<String> {
        self.0.position([right, up]).map(|position| position.to_string())
    }
}

#[wasm_bindgen(js_name = MapPath)]
pub struct JsPath(Path);

#[wasm_bindgen(js_class = MapPath)]
impl JsPath {
    #[wasm_bindgen(constructor)]
    pub fn new(route: &JsRoute) -> JsPath {
        JsPath(Path::new(&route.0))
    }

    /// Four offsets for each straight segment: right and up of one end, then of the other.
    pub fn segments(&self, window: &JsWindow) -> Vec<f64> {
        self.0.segments(&window.0).iter().flat_map(|segment| segment.ends).flatten().collect()
    }

    /// K at the two ends of one of those segments.
    #[wasm_bindgen(unchecked_return_type = "[bigint, bigint] | null")]
    pub fn span(&self, window: &JsWindow, nth: usize) -> JsValue {
        let segments = self.0.segments(&window.0);
        segments.get(nth).map(|segment| convert::array(segment.ks.iter().map(BigInt::magnitude))).to_js()
    }
}
