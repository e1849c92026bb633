//! Shows, veils and hides an effect's content, without touching the content's own attributes.

use wasm_bindgen::JsCast;
use web_sys::{Element, ShadowRoot, ShadowRootInit, ShadowRootMode, Window};

use super::director::Presence;
use crate::browser::adopt_stylesheet;
use crate::browser::watch::{
    Veil, allows_motion, computed, content_box, has_endless_animation, viewport_of,
};
use crate::host::dom::{append, set_attribute};
use crate::interface::EffectState;

const STYLESHEET: &str = include_str!(concat!(env!("OUT_DIR"), "/effect.css"));

/// Dropping it leaves the content visible or hidden, as it is, but never veiled.
pub struct Content {
    /// The element that wraps the content. It has no box.
    pub host: Element,
    pub shadow: ShadowRoot,
    pub window: Window,
    slot: Element,
    veil: Option<Veil>,
}

impl Content {
    /// Gives `host` a shadow root with a slot, unless it has those.
    pub fn new(host: Element) -> Option<Self> {
        let document = host.owner_document()?;
        let shadow = host
            .shadow_root()
            .or_else(|| host.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open)).ok())?;
        let slot = shadow
            .query_selector("slot")
            .ok()?
            .or_else(|| append(&document, shadow.unchecked_ref(), None, "slot", ""))?;
        adopt_stylesheet(&slot, "effect", STYLESHEET);
        Some(Self { host, shadow, window: document.default_view()?, slot, veil: None })
    }

    pub fn show(&mut self, presence: Presence, state: Option<EffectState>) {
        set_attribute(&self.slot, "inert", (presence == Presence::Hidden).then_some(""));
        set_attribute(&self.slot, "data-held", None);
        set_attribute(&self.host, "data-effect", state.map(EffectState::name));
        // Hidden content keeps its veil, since a child may set its own `visibility`.
        if presence == Presence::Visible {
            self.veil = None;
        } else {
            self.veil.get_or_insert_with(|| Veil::new(&self.slot));
        }
    }

    /// Extends the veil, if there is one, to new elements.
    pub fn renew_veil(&mut self) {
        if self.veil.is_some() {
            self.veil = Some(Veil::new(&self.slot));
        }
    }

    /// Whether a motion would be both seen and welcome.
    pub fn can_move(&self) -> bool {
        let is_in_a_visible_tab =
            self.host.owner_document().is_some_and(|document| !document.hidden());
        is_in_a_visible_tab
            && allows_motion(&self.window)
            && content_box(&self.host)
                .is_some_and(|bounds| bounds.overlaps(viewport_of(&self.window)))
    }

    /// Content that is not displayed counts too.
    pub fn is_below_the_viewport(&self) -> bool {
        content_box(&self.host).is_none_or(|bounds| bounds.min.y >= viewport_of(&self.window).max.y)
    }

    /// Whether a stand-in would hide a caret, a selection or an animation.
    pub fn is_in_use(&self) -> bool {
        let has_caret =
            self.host.query_selector(":read-write:focus").is_ok_and(|field| field.is_some());
        let selection = self
            .window
            .get_selection()
            .ok()
            .flatten()
            .filter(|selection| !selection.is_collapsed());
        has_caret
            || selection.is_some_and(|selection| {
                selection.contains_node_with_allow_partial_containment(&self.host, true) == Ok(true)
            })
            || has_endless_animation(&self.host)
    }

    pub fn is_right_to_left(&self) -> bool {
        computed(self.host.first_element_child().as_ref().unwrap_or(&self.host), "direction")
            == "rtl"
    }
}

impl Drop for Content {
    fn drop(&mut self) {
        set_attribute(&self.host, "data-effect", None);
    }
}
