//! The recursion, for the page's panels and its call tree.

use std::cmp::Ordering;

use wasm_bindgen::prelude::*;

use super::convert::{self, ToJs, array};
use super::error::{Thrown, wrong_type};
use super::route::JsRoute;
use crate::recursion::{self, Line, Stride, Trace};
use crate::{NumberReader, Peg, Route};

fn trace_at(route: &Route, k: &JsValue, step: u32) -> Result<Trace, Thrown> {
    Trace::at(route, &convert::index(k, 0, route.length())?, step)?
        .ok_or_else(|| wrong_type("a tower's route"))
}

fn line_name(line: Line) -> &'static str {
    match line {
        Line::Before => "before",
        Line::Enter => "enter",
        Line::Clear => "clear",
        Line::Cleared => "cleared",
        Line::Move => "move",
        Line::Restack => "restack",
        Line::Restacked => "restacked",
        Line::Return => "return",
    }
}

/// The place `step` lines after move `k` of a tower's route.
#[wasm_bindgen(js_name = Trace)]
pub struct JsTrace(Trace);

#[wasm_bindgen(js_class = Trace)]
impl JsTrace {
    #[wasm_bindgen(constructor)]
    pub fn new(
        route: &JsRoute,
        #[wasm_bindgen(unchecked_param_type = "bigint")] k: &JsValue,
        step: u32,
    ) -> Result<JsTrace, Thrown> {
        trace_at(&route.0, k, step).map(JsTrace)
    }

    /// The number of disks that the running call moves.
    #[wasm_bindgen(getter, js_name = activeDisks)]
    pub fn active_disks(&self) -> u32 {
        self.0.active().disks()
    }

    /// The open call for so many disks.
    #[wasm_bindgen(unchecked_return_type = "Frame | null")]
    pub fn frame(&self, disks: u32) -> JsValue {
        let frame = self.0.frame(disks).map(|(call, line)| {
            let [from, spare, to] = call.pegs();
            record! { disks: disks, from: from, spare: spare, to: to, line: line_name(line) }
        });
        frame.to_js()
    }

    /// K before the first move of that call.
    #[wasm_bindgen(js_name = startOf, unchecked_return_type = "bigint | null")]
    pub fn start_of(&self, disks: u32) -> JsValue {
        self.0.frame(disks).map(|(call, _)| call.start).to_js()
    }

    /// Which way the descent to move K goes at that call.
    #[wasm_bindgen(unchecked_return_type = "Turn | null")]
    pub fn turn(&self, disks: u32) -> JsValue {
        let turn = self.0.frame(disks).and_then(|(call, _)| call.turn(&self.0.place().0));
        let side = |side| match side {
            Ordering::Less => "below",
            Ordering::Equal => "equal",
            Ordering::Greater => "above",
        };
        turn.map(|turn| record! { k: turn.k, middle: turn.middle, side: side(turn.side) }).to_js()
    }

    /// Up to `count` calls of one level, from the one under way at `k`. Each is four bytes: its three pegs, then
    /// 0 if it is done, 1 if open, 2 if pending.
    #[wasm_bindgen(js_name = callsFrom)]
    pub fn calls_from(
        &self,
        disks: u32,
        #[wasm_bindgen(unchecked_param_type = "bigint")] k: &JsValue,
        count: usize,
    ) -> Result<Vec<u8>, Thrown> {
        let k = convert::natural(k)?.map_err(|_| wrong_type("an index"))?;
        let calls = self.0.calls_from(disks, &k).take(count);
        Ok(calls
            .flat_map(|(call, state)| call.pegs().map(Peg::number).into_iter().chain([state as u8]))
            .collect())
    }

    /// One stride of the open call for so many disks.
    #[wasm_bindgen(unchecked_return_type = "{ k: bigint; step: number }")]
    pub fn stride(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Stride")] stride: &str,
        forwards: bool,
        disks: u32,
    ) -> JsValue {
        let stride = match stride {
            "over" => Stride::Over,
            "out" => Stride::Out,
            _ => Stride::Line,
        };
        let (k, step) = self.0.within(disks).stride(stride, forwards).place();
        record! { k: k, step: step }
    }
}

/// Reads a link's step, which must be one that comes after move `k`.
#[wasm_bindgen(js_name = parseStep)]
pub fn parse_step(
    text: &str,
    route: &JsRoute,
    #[wasm_bindgen(unchecked_param_type = "bigint")] k: &JsValue,
) -> Result<u32, Thrown> {
    let k = route.index(k)?;
    let last = route
        .0
        .transfer_at(&k)
        .map_or(0, |(tower, start)| Trace::last_step(&Route::of_tower(tower), &(k - start)));
    let step = NumberReader::with_disk_limit(u32::BITS).index(text, &last.into())?;
    Ok(step.try_into().unwrap_or(last))
}

/// The lowest `places` digits of the last doubling, from the ones place upwards.
#[wasm_bindgen(js_name = lastDoubling, unchecked_return_type = "Doubling")]
pub fn last_doubling(route: &JsRoute, places: usize) -> JsValue {
    let doubling = recursion::last_doubling(route.0.disks(), places);
    let digits = |digits: Vec<u8>| array(digits.into_iter().map(u32::from));
    record! { before: digits(doubling.before), carries: digits(doubling.carries), after: digits(doubling.after) }
}

/// How often a disk moves in the transfer of a tower.
#[wasm_bindgen(js_name = timesMoved, unchecked_return_type = "bigint")]
pub fn times_moved(route: &JsRoute, disk: u32) -> JsValue {
    recursion::times_moved(route.0.disks(), disk).to_js()
}
