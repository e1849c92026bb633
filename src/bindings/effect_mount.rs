//! The main-thread side of a `<particle-effect>`, for as long as it is in a document.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Array, Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::{events, values, wire};
use crate::browser::warn;
use crate::config::options::Options;
use crate::engine::sim::allocation::{SPARE_BYTES, check_room_for};
use crate::host::StageReport;
use crate::host::effect::{ContentEffect, OpenStage};
use crate::interface::{Error, HostEvent};

#[wasm_bindgen]
extern "C" {
    /// A `Stage` of `public/field/stage.ts`.
    type ScriptStage;

    #[wasm_bindgen(method)]
    fn apply(this: &ScriptStage, commands: &Array);

    #[wasm_bindgen(method)]
    fn close(this: &ScriptStage);
}

/// Closes the stage when it is dropped.
struct OpenedStage {
    stage: ScriptStage,
    _on_report: Closure<dyn Fn(Uint8Array)>,
}

impl OpenedStage {
    fn apply(&self, commands: &Array) {
        self.stage.apply(commands);
    }
}

impl Drop for OpenedStage {
    fn drop(&mut self) {
        self.stage.close();
    }
}

/// A [`ContentEffect`] for JavaScript. Freeing it unmounts the effect.
#[wasm_bindgen]
pub struct EffectMount {
    effect: Rc<ContentEffect>,
    /// These can be set before `start`.
    requested: RefCell<Options>,
}

#[wasm_bindgen]
impl EffectMount {
    /// `emit` is called with each event's name and detail.
    #[wasm_bindgen(constructor)]
    pub fn new(emit: Function) -> Result<Self, Error> {
        check_room_for(SPARE_BYTES)?;
        let deliver = move |event| events::emit(&emit, event);
        Ok(Self { effect: ContentEffect::new(Box::new(deliver)), requested: RefCell::default() })
    }

    /// `open` is called with a canvas and a function for reports, and returns a stage.
    pub fn start(&self, host: Element, is_unseen: bool, open: Function) -> Result<(), Error> {
        let open_stage: OpenStage = Box::new(move |surface, deliver| {
            let failed = |error| StageReport::Host(HostEvent::Error(error));
            let _on_report =
                Closure::new(move |report| deliver(wire::decode(&report).unwrap_or_else(failed)));
            let stage = open
                .call2(&JsValue::NULL, surface.canvas(), _on_report.as_ref())
                .map_err(|_| Error::NoCanvas)?;
            let opened = OpenedStage { stage: stage.unchecked_into(), _on_report };
            Ok(wire::sender(move |commands| opened.apply(&commands)))
        });
        let options = self.requested.borrow().clone();
        self.effect.start(host, options, is_unseen, open_stage)
    }

    #[wasm_bindgen(js_name = setOption)]
    pub fn set_option(&self, name: &str, text: &JsValue) {
        let mut options = self.requested.borrow().clone();
        if let Some(warning) =
            options.set_for_effect(name, values::attribute(name, text).as_deref())
        {
            warn(&warning);
        }
        self.requested.replace(options.clone());
        self.effect.configure(options);
    }

    /// Starts an entrance that is being awaited.
    pub fn enter(&self) -> Result<(), Error> {
        self.effect.set_shown(true)
    }

    pub fn burst(&self) -> Result<(), Error> {
        self.effect.burst()
    }

    pub fn finished(&self) -> Promise {
        self.effect.finished()
    }
}
