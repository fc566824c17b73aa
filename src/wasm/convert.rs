//! Values on their way across the boundary.
//!
//! wasm-bindgen wraps integer arguments silently and trusts the declared types, so arguments arrive as
//! `JsValue` and are checked here.

use js_sys::{Array, BigInt, Object, Reflect};
use num_bigint::BigUint;
use wasm_bindgen::prelude::*;

use super::error::{Thrown, wrong_type};
use crate::number::{check_disks, check_index};
use crate::{MAX_DISKS, Move, NumberError, NumberFault, Peg, Position};

/// Builds a plain JavaScript object from `key: value` pairs.
macro_rules! record {
    ($($key:ident: $value:expr),* $(,)?) => {
        $crate::wasm::convert::object(&[$((stringify!($key), $crate::wasm::convert::ToJs::to_js(&$value))),*])
    };
}

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (key, value) in fields {
        Reflect::set(&object, &(*key).into(), value).unwrap_throw();
    }
    object.into()
}

/// Adds the fields of one object to another.
pub fn merged(object: &JsValue, fields: &JsValue) -> JsValue {
    Object::assign(object.unchecked_ref::<Object>(), fields.unchecked_ref::<Object>()).into()
}

pub trait ToJs {
    fn to_js(&self) -> JsValue;
}

macro_rules! to_js {
    ($($type:ty => |$value:ident| $converted:expr;)*) => {
        $(impl ToJs for $type {
            fn to_js(&self) -> JsValue {
                let $value = self;
                $converted.into()
            }
        })*
    };
}

to_js! {
    JsValue => |value| value.clone();
    bool => |flag| *flag;
    u32 => |number| *number;
    u64 => |number| *number as f64;
    usize => |number| *number as f64;
    f64 => |number| *number;
    str => |text| text;
    String => |text| text;
    char => |letter| letter.to_string();
    // Hex converts in linear time on both sides; decimal does not.
    BigUint => |number| BigInt::new(&format!("{number:#x}").into()).map_err(drop).unwrap_throw();
    Peg => |peg| peg.number();
    Position => |position| position.to_string();
    Move => |step| record! { disk: step.disk, from: step.from, to: step.to };
}

impl<T: ToJs + ?Sized> ToJs for &T {
    fn to_js(&self) -> JsValue {
        (**self).to_js()
    }
}

impl<T: ToJs> ToJs for Option<T> {
    fn to_js(&self) -> JsValue {
        self.as_ref().map_or(JsValue::NULL, T::to_js)
    }
}

pub fn array<T: ToJs>(items: impl IntoIterator<Item = T>) -> JsValue {
    items.into_iter().map(|item| item.to_js()).collect::<Array>().into()
}

/// A `bigint`, or a `number` that is certain to be exact.
pub fn natural(value: &JsValue) -> Result<Result<BigUint, NumberFault>, Thrown> {
    const MAX_SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;
    if let Some(big) = value.dyn_ref::<BigInt>() {
        let hex = big.to_string(16).map(String::from).unwrap_or_default();
        return Ok(BigUint::parse_bytes(hex.as_bytes(), 16).ok_or(NumberFault::Negative));
    }
    match value.as_f64() {
        Some(number) if number < 0.0 => Ok(Err(NumberFault::Negative)),
        Some(number) if number.fract() != 0.0 => Ok(Err(NumberFault::NotWhole)),
        Some(number) if number <= MAX_SAFE_INTEGER => Ok(Ok((number as u64).into())),
        _ => Err(wrong_type("a bigint, or a number up to 2^53 - 1")),
    }
}

pub fn disks(value: &JsValue) -> Result<u32, Thrown> {
    let disks = natural(value)?.map_err(|fault| NumberError::new(fault, 1, MAX_DISKS))?;
    Ok(check_disks(&disks, MAX_DISKS)?)
}

/// A whole number from `least`, which is 0 or 1, to `most`.
pub fn index(value: &JsValue, least: u32, most: &BigUint) -> Result<BigUint, Thrown> {
    let k = natural(value)?.map_err(|fault| NumberError::new(fault, least, most.clone()))?;
    check_index(&k, least, most)?;
    Ok(k)
}

pub fn text(value: &JsValue) -> Result<String, Thrown> {
    value.as_string().ok_or_else(|| wrong_type("a string"))
}

pub fn peg(value: &JsValue, default: Peg) -> Result<Peg, Thrown> {
    if value.is_undefined() {
        return Ok(default);
    }
    let number = value.dyn_ref::<js_sys::Number>().and_then(|number| number.to_string_with_radix(10).ok());
    let name = number.map(String::from).or_else(|| value.as_string());
    Ok(name.ok_or_else(|| wrong_type("a peg"))?.parse()?)
}
