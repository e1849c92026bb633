//! Turns a JavaScript method call into a [`Call`], and its [`Reply`] into a JavaScript value.

use js_sys::{Array, Float32Array, Reflect};
use wasm_bindgen::JsValue;

use super::values::{self, invalid_argument, text};
use crate::engine::sim::{BodyId, BodyKind, Vec2};
use crate::host::{Call, Method, Query, Reply};
use crate::interface::{BodyUpdate, Brush, Error};
use crate::tables::text::Named;

/// Checks the types of the arguments, but not their ranges.
pub fn read_call(name: &str, arguments: &Array) -> Result<Call, Error> {
    let method = Method::from_name(name)
        .ok_or_else(|| Error::Internal(format!("no method is called {name}")))?;
    let [first, second, third] = &[0, 1, 2].map(|nth| arguments.get(nth));
    Ok(match method {
        Method::Play => Call::SetPlaying(true),
        Method::Pause => Call::SetPlaying(false),
        Method::Step => Call::Step(step_count(first)?),
        Method::SetBrush => Call::SetBrush(brush(first)?),
        Method::Burst => {
            let strength =
                if third.is_undefined() { 1.0 } else { read_number("A burst's strength", third)? };
            Call::Burst { at: point(first, second)?, strength }
        }
        Method::AddBody => Call::AddBody(body_kind(first)?, point(second, third)?),
        Method::UpdateBody => Call::UpdateBody(body_id(first)?, body_update(second)?),
        Method::RemoveBody => Call::RemoveBody(body_id(first)?),
        Method::Stats => Call::Read(Query::Stats),
        Method::Positions => Call::Read(Query::Positions),
        Method::ToBlob => Call::ToBlob,
    })
}

pub fn reply_value(reply: Reply) -> JsValue {
    match reply {
        Reply::Done(()) => JsValue::UNDEFINED,
        Reply::Body(id) => id.0.into(),
        Reply::Stats(stats) => values::stats(&stats),
        Reply::Positions(positions) => Float32Array::from(&positions[..]).into(),
        Reply::Png(promise) => promise.into(),
    }
}

fn read_number(subject: &str, value: &JsValue) -> Result<f32, Error> {
    value
        .as_f64()
        .map(|number| number as f32)
        .ok_or_else(|| invalid_argument(subject, "a finite number", value))
}

fn point(x: &JsValue, y: &JsValue) -> Result<Vec2, Error> {
    Ok(Vec2::new(read_number("x", x)?, read_number("y", y)?))
}

fn step_count(count: &JsValue) -> Result<usize, Error> {
    let number = if count.is_undefined() { Some(1.0) } else { count.as_f64() };
    let number = number.ok_or_else(|| invalid_argument("The step count", "a number", count))?;
    // A negative or fractional number becomes too large, so that it gets the same error message.
    Ok(if number >= 0.0 && number.fract() == 0.0 { number as usize } else { usize::MAX })
}

fn brush(brush: &JsValue) -> Result<Option<Brush>, Error> {
    if brush.is_null_or_undefined() {
        return Ok(None);
    }
    let get = |key: &str| {
        Reflect::get(brush, &key.into())
            .map_err(|_| invalid_argument("A brush", "{x, y, pressed} or null", brush))
    };
    let Vec2 { x, y } = point(&get("x")?, &get("y")?)?;
    Ok(Some(Brush { x, y, pressed: get("pressed")?.is_truthy() }))
}

fn body_kind(value: &JsValue) -> Result<BodyKind, Error> {
    text(value)
        .and_then(|text| BodyKind::from_name(&text))
        .ok_or_else(|| invalid_argument("A body's kind", &BodyKind::choices(), value))
}

fn body_id(value: &JsValue) -> Result<BodyId, Error> {
    let id = value.as_f64().filter(|&id| f64::from(id as u32) == id);
    id.map(|id| BodyId(id as u32))
        .ok_or_else(|| invalid_argument("A body's id", "one that addBody() or stats() gave", value))
}

/// Other keys are ignored, so that a body from `stats()` can be changed and passed back.
fn body_update(update: &JsValue) -> Result<BodyUpdate, Error> {
    let get = |key: &str| {
        let value = Reflect::get(update, &key.into());
        let value =
            value.map_err(|_| invalid_argument("An update", "{x, y, mass, grows}", update))?;
        Ok::<_, Error>(Some(value).filter(|value| !value.is_undefined()))
    };
    let number = |key| get(key)?.map(|value| read_number(key, &value)).transpose();
    let flag = |value: JsValue| {
        value.as_bool().ok_or_else(|| invalid_argument("grows", "true or false", &value))
    };
    Ok(BodyUpdate {
        x: number("x")?,
        y: number("y")?,
        mass: number("mass")?,
        grows: get("grows")?.map(flag).transpose()?,
    })
}
