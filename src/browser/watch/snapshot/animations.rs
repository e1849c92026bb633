//! Changes how the page's elements look without touching their attributes, by way of animations.
//! Those start no transitions, and override any rule that is not `!important`.

use js_sys::{Array, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Node};

use super::placement::{children_of, is_visible_text};
use crate::browser::object;
use crate::browser::watch::surface::{ancestors_of, computed};

const VEIL_ID: &str = "particle-veil";
/// One transition's end can start another further down the tree. This many are followed.
const LONGEST_CHAIN: usize = 8;

#[wasm_bindgen]
extern "C" {
    /// web-sys has these only as unstable APIs.
    type Animated;

    #[wasm_bindgen(method, js_name = getAnimations)]
    fn animations(this: &Animated, options: &JsValue) -> Vec<Animation>;

    #[wasm_bindgen(method)]
    fn animate(this: &Animated, keyframes: &JsValue, options: &JsValue) -> Animation;

    #[derive(Clone, PartialEq)]
    type Animation;

    #[wasm_bindgen(method, getter)]
    fn id(this: &Animation) -> String;

    #[wasm_bindgen(method, getter = playState)]
    fn play_state(this: &Animation) -> String;

    /// In milliseconds, unless it follows the scroll position.
    #[wasm_bindgen(method, getter = currentTime)]
    fn time(this: &Animation) -> JsValue;

    #[wasm_bindgen(method, setter = currentTime)]
    fn set_time(this: &Animation, milliseconds: f64);

    #[wasm_bindgen(method, getter)]
    fn finished(this: &Animation) -> Promise;

    #[wasm_bindgen(method, getter = transitionProperty)]
    fn transition_property(this: &Animation) -> Option<String>;

    #[wasm_bindgen(method, getter)]
    fn effect(this: &Animation) -> Option<AnimationEffect>;

    #[wasm_bindgen(method)]
    fn cancel(this: &Animation);

    #[wasm_bindgen(method)]
    fn persist(this: &Animation);

    type AnimationEffect;

    #[wasm_bindgen(method, js_name = getComputedTiming)]
    fn timing(this: &AnimationEffect) -> Object;
}

/// `None` unless it is running, and will end.
fn end_time(animation: &Animation) -> Option<f64> {
    let end = Reflect::get(&animation.effect()?.timing(), &"endTime".into()).ok()?.as_f64()?;
    (end.is_finite() && animation.play_state() == "running").then_some(end)
}

/// Holds properties at fixed values until it is dropped.
struct Override(Animation);

impl Override {
    fn new(element: &Element, id: &str, properties: &[(&str, JsValue)]) -> Self {
        let options = object(&[("id", id.into()), ("fill", "forwards".into())]);
        let animation = element.unchecked_ref::<Animated>().animate(&object(properties), &options);
        // A browser discards a finished animation once a later one covers it.
        animation.persist();
        Self(animation)
    }
}

impl Drop for Override {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// Keeps an element from being seen until it is dropped. It still takes clicks and the focus.
pub struct Veil(Vec<Override>);

impl Veil {
    pub fn new(element: &Element) -> Self {
        let mut veil = Self(Vec::new());
        veil.extend_to(element);
        veil
    }

    /// `opacity` does nothing to an element without a box.
    fn extend_to(&mut self, element: &Element) {
        if computed(element, "display") != "contents" {
            return self.0.push(Override::new(element, VEIL_ID, &[("opacity", 0.into())]));
        }
        let children = children_of(element);
        if children.iter().any(is_visible_text) {
            self.0.push(Override::new(element, VEIL_ID, &[("color", "transparent".into())]));
        }
        for child in children.iter().filter(|child| child.node_type() == Node::ELEMENT_NODE) {
            self.extend_to(child.unchecked_ref());
        }
    }
}

/// Takes the CSS transforms off elements until it is dropped.
pub struct Untransformed {
    _overrides: Vec<Override>,
}

impl Untransformed {
    pub fn new<'a>(elements: impl Iterator<Item = &'a Element>) -> Self {
        // Not `none`, which would change what positioned descendants refer to.
        const IDENTITY: [(&str, &str); 4] =
            [("transform", "scale(1)"), ("translate", "0px"), ("rotate", "0deg"), ("scale", "1")];
        let has_transform =
            |element: &&Element| IDENTITY.iter().any(|(name, _)| computed(element, name) != "none");
        let identity = IDENTITY.map(|(name, value)| (name, value.into()));
        let transformed: Vec<_> = elements.filter(has_transform).collect();
        Self {
            _overrides: transformed
                .into_iter()
                .map(|each| Override::new(each, "", &identity))
                .collect(),
        }
    }
}

/// An attribute by which an element is hidden for our sake, such as `data-shape`.
#[derive(Clone)]
pub struct Cover(pub Element, pub &'static str);

/// Until it is dropped, an element has the look that it will come to rest in, were it not hidden
/// for our sake. Drop it before the browser next paints.
pub struct Uncovered {
    element: Element,
    removed: Vec<(Cover, String)>,
    /// Those that were there at the start.
    original: Vec<Animation>,
    /// Each animation that was moved, with its real time.
    moved: Vec<(Animation, f64)>,
}

impl Uncovered {
    pub fn new(element: &Element, covers: &[Cover]) -> Self {
        let original = animations_around(element);
        let remove = |cover @ Cover(element, name): &Cover| {
            let value = element.get_attribute(name)?;
            element.remove_attribute(name).ok().map(|()| (cover.clone(), value))
        };
        let removed = covers.iter().filter_map(remove).collect();
        let mut moved: Vec<(Animation, f64)> = Vec::new();
        for _ in 0..LONGEST_CHAIN {
            let count = moved.len();
            for animation in animations_around(element) {
                let goal =
                    if animation.id() == VEIL_ID { Some(-1.0) } else { end_time(&animation) };
                if let (Some(goal), Some(time)) = (goal, animation.time().as_f64())
                    && time != goal
                {
                    animation.set_time(goal);
                    moved.push((animation, time));
                }
            }
            if moved.len() == count {
                break;
            }
        }
        Self { element: element.clone(), removed, original, moved }
    }

    /// Leaves the covers off, and any fade that they began at its end.
    pub fn keep(mut self) {
        self.removed.clear();
        self.moved.clear();
    }
}

impl Drop for Uncovered {
    fn drop(&mut self) {
        for (Cover(element, name), value) in &self.removed {
            _ = element.set_attribute(name, value);
        }
        for (animation, time) in self.moved.iter().filter(|moved| self.original.contains(&moved.0))
        {
            animation.set_time(*time);
        }
        // What these changes set off must not be seen.
        for animation in animations_around(&self.element) {
            match end_time(&animation) {
                _ if self.original.contains(&animation) => {}
                _ if animation.transition_property().is_some() => animation.cancel(),
                Some(end) => animation.set_time(end),
                None => {}
            }
        }
    }
}

/// Resolves when the element's own animations that will end have done so, if it has any.
pub fn finite_animations_end(element: &Element) -> Option<Promise> {
    let running = within(element).into_iter().filter(|animation| end_time(animation).is_some());
    let ends: Array = running.map(|animation| animation.finished()).collect();
    (ends.length() > 0).then(|| Promise::all_settled(&ends).unchecked_into())
}

/// A snapshot would freeze it.
pub fn has_endless_animation(element: &Element) -> bool {
    within(element)
        .iter()
        .any(|animation| animation.play_state() == "running" && end_time(animation).is_none())
}

/// Whether an animation or an inline style may override a style sheet's rule for the opacity.
pub fn holds_its_opacity(element: &Element) -> bool {
    let is_the_pages = |animation: &Animation| {
        animation.transition_property().is_none() && animation.id() != VEIL_ID
    };
    element.get_attribute("style").is_some_and(|style| style.contains("opacity"))
        || own(element).iter().any(is_the_pages)
}

fn own(element: &Element) -> Vec<Animation> {
    element.unchecked_ref::<Animated>().animations(&JsValue::UNDEFINED)
}

/// A slot in the element's shadow root may be veiled, and `subtree` does not look there.
fn within(element: &Element) -> Vec<Animation> {
    let subtree = object(&[("subtree", true.into())]);
    let in_shadow =
        element.shadow_root().map(|root| root.unchecked_into::<Animated>().animations(&subtree));
    [element.unchecked_ref::<Animated>().animations(&subtree), in_shadow.unwrap_or_default()]
        .concat()
}

fn animations_around(element: &Element) -> Vec<Animation> {
    let mut animations = within(element);
    animations.extend(ancestors_of(element).skip(1).flat_map(|ancestor| own(&ancestor)));
    animations
}
