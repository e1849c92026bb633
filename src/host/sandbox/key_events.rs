//! Translates keyboard and focus events into the toy's [`Event`]s, and returns the focus to the
//! field after a pointer has used a control.

use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{FocusEvent, KeyboardEvent, MouseEvent, Node};

use super::Session;
use super::pointer_events::{Handler, kind_of};
use crate::browser::{cast_event, listen, now};
use crate::tables::modes::Input;
use crate::toy::input::{Event, Key, Modifiers};

/// They are on `.ps-frame`, so keys in the host's children do not arrive.
pub fn listen_to_keys(session: &Rc<Session>) -> Vec<EventListener> {
    let handlers: [(_, Handler); 7] = [
        ("keydown", key_down),
        ("keyup", key_up),
        ("focusin", |session, _| session.send(Event::Focus)),
        ("focusout", focus_out),
        ("pointerdown", pointer_down),
        ("click", refocus_after_click),
        ("pointerup", refocus_after_slide),
    ];
    let frame = session.elements().surface().frame();
    handlers.into_iter().map(|(name, handler)| listen(session, frame, name, handler)).collect()
}

pub fn key_of(event: &KeyboardEvent) -> Option<Key> {
    let modifiers = Modifiers {
        shift: event.shift_key(),
        command: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
    };
    Key::identify(&event.key(), &event.code(), modifiers)
}

fn key_down(session: &Rc<Session>, event: &web_sys::Event) {
    let Some(event) = cast_event::<KeyboardEvent>(event, "key") else { return };
    let Some(key) = key_of(event) else { return };
    if !session.status().takes_input() && key != Key::Escape {
        return;
    }
    let on_field = event.target().is_some_and(|target| target == ****session.elements().field());
    let taken = session.try_update(|runtime| {
        let press = Event::KeyDown { key, repeat: event.repeat(), on_field };
        let taken = runtime.command(|toy, field| toy.visitor(field).handle(press, now()));
        // Browsers do not count Escape as a user gesture, so it cannot start audio.
        if taken && key != Key::Escape {
            runtime.wake_speaker();
        }
        taken
    });
    if taken == Ok(true) {
        // The keys that follow are meant for the body, and must not press the focused button.
        if key == Key::NextBody {
            focus_field(session);
        }
        // The host's own shortcuts must not act on the same press.
        event.prevent_default();
        event.stop_propagation();
    }
}

fn key_up(session: &Rc<Session>, event: &web_sys::Event) {
    // macOS sends no `keyup` for a key released while ⌘ is down, so releasing ⌘ ends every press.
    if cast_event::<KeyboardEvent>(event, "key").is_some_and(|event| event.key() == "Meta") {
        session.send(Event::Interrupt);
    }
    // Ignore the modifiers: one that went down after the key must not hide the key's release.
    let identify =
        |event: &KeyboardEvent| Key::identify(&event.key(), &event.code(), Modifiers::default());
    if let Some(key) = cast_event(event, "key").and_then(identify) {
        session.send(Event::KeyUp(key));
    }
}

fn focus_out(session: &Rc<Session>, event: &web_sys::Event) {
    let frame = session.elements().surface().frame();
    let next = cast_event(event, "relatedTarget").and_then(FocusEvent::related_target);
    if frame.contains(next.as_ref().map(JsCast::unchecked_ref)) {
        return;
    }
    // If only the window lost the focus, the same element will get it back, so only presses end.
    let window_only =
        next.is_none() && !session.elements().surface().document().has_focus().unwrap_or(true);
    session.send(if window_only { Event::Interrupt } else { Event::Blur });
}

fn pointer_down(session: &Rc<Session>, event: &web_sys::Event) {
    if let Some(event) = cast_event(event, "pointerType") {
        session.send(Event::PressedWith(kind_of(event)));
    }
    if session.status().input == Input::Full {
        session.send(Event::ClaimTab);
    }
}

/// Otherwise Space would press the same button again, instead of using the tool.
fn refocus_after_click(session: &Rc<Session>, event: &web_sys::Event) {
    let by_pointer =
        cast_event::<MouseEvent>(event, "button").is_some_and(|click| click.detail() > 0);
    if by_pointer && !target_has_tag(event, "TEXTAREA") {
        focus_field(session);
    }
}

/// Lets the arrow keys move the cursor again. It takes `pointerup`, as a slide fires no click.
fn refocus_after_slide(session: &Rc<Session>, event: &web_sys::Event) {
    if target_has_tag(event, "INPUT") {
        focus_field(session);
    }
}

/// Returns whether it did.
pub fn focus_field(session: &Session) -> bool {
    let status = session.status();
    let takes_keys = status.panel.is_none() && status.input == Input::Full;
    if takes_keys {
        super::focus(session.elements().field());
    }
    takes_keys
}

/// `tag` is in upper case.
fn target_has_tag(event: &web_sys::Event, tag: &str) -> bool {
    event.target().is_some_and(|target| target.unchecked_ref::<Node>().node_name() == tag)
}
