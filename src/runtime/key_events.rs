//! The browser's key and focus events, translated for the controller.

use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{FocusEvent, KeyboardEvent, MouseEvent, Node};

use super::Session;
use super::field_events::{Handler, kind_of};
use crate::browser::{event_with, listen, now};
use crate::input::{Event, Key, Modifiers};
use crate::options::Input;

/// Keys arrive only while the focus is inside the sandbox, and not in a child of the host's.
pub fn listen_to_keys(session: &Rc<Session>) -> Vec<EventListener> {
    let handlers: [(_, Handler); 7] = [
        ("keydown", key_down),
        ("keyup", key_up),
        ("focusin", |session, _| _ = session.send(Event::Focus)),
        ("focusout", focus_out),
        ("pointerdown", pointer_down),
        ("click", return_keys),
        ("pointerup", return_keys_from_slider),
    ];
    let frame = session.elements().surface().frame();
    handlers.into_iter().map(|(name, handler)| listen(session, frame, name, handler)).collect()
}

fn key_down(session: &Rc<Session>, event: &web_sys::Event) {
    let Some(event) = event_with::<KeyboardEvent>(event, "key") else { return };
    let modifiers = Modifiers {
        shift: event.shift_key(),
        command: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
    };
    let Some(key) = Key::identify(&event.key(), &event.code(), modifiers) else { return };
    if !session.status().takes_input() && key != Key::Escape {
        return;
    }
    let on_field = event.target().is_some_and(|target| target == ****session.elements().field());
    let taken = session.update(|engine| {
        let press = Event::KeyDown { key, repeat: event.repeat(), on_field };
        let taken = engine.command(|toy, field| toy.handle(field, press, now()));
        // Browsers do not count Escape as a gesture.
        if taken && key != Key::Escape {
            engine.wake_speaker();
        }
        taken
    });
    if taken == Ok(true) {
        // The host's own shortcuts must not act on the same press.
        event.prevent_default();
        event.stop_propagation();
    }
}

fn key_up(session: &Rc<Session>, event: &web_sys::Event) {
    // macOS sends no keyup for a key that was let go while ⌘ was down.
    if event_with::<KeyboardEvent>(event, "key").is_some_and(|event| event.key() == "Meta") {
        session.send(Event::Interrupt);
    }
    // Whatever is held by now, this ends the press that began without it.
    let identify =
        |event: &KeyboardEvent| Key::identify(&event.key(), &event.code(), Modifiers::default());
    if let Some(key) = event_with(event, "key").and_then(identify) {
        session.send(Event::KeyUp(key));
    }
}

fn focus_out(session: &Rc<Session>, event: &web_sys::Event) {
    let frame = session.elements().surface().frame();
    let next = event_with(event, "relatedTarget").and_then(FocusEvent::related_target);
    if frame.contains(next.as_ref().map(JsCast::unchecked_ref)) {
        return;
    }
    // When the window loses the focus, it comes back to the same element, on the same terms.
    let window_only =
        next.is_none() && !session.elements().surface().document().has_focus().unwrap_or(true);
    session.send(if window_only { Event::Interrupt } else { Event::Blur });
}

fn pointer_down(session: &Rc<Session>, event: &web_sys::Event) {
    if let Some(event) = event_with(event, "pointerType") {
        session.send(Event::PressedWith(kind_of(event)));
    }
    if session.status().input == Input::Full {
        session.send(Event::ClaimTab);
    }
}

/// After a pointer has pressed a button, Space is for the tool, not for that button again.
fn return_keys(session: &Rc<Session>, event: &web_sys::Event) {
    let by_pointer =
        event_with::<MouseEvent>(event, "button").is_some_and(|click| click.detail() > 0);
    if by_pointer && !is_on(event, "TEXTAREA") {
        focus_field(session);
    }
}

/// Likewise the arrows, after a slider. A finger's slide ends in no click.
fn return_keys_from_slider(session: &Rc<Session>, event: &web_sys::Event) {
    if is_on(event, "INPUT") {
        focus_field(session);
    }
}

/// Gives the keys to the field, unless a panel has them or the field takes none. Returns whether it did.
pub fn focus_field(session: &Session) -> bool {
    let status = session.status();
    let takes_keys = status.panel.is_none() && status.input == Input::Full;
    if takes_keys {
        super::focus(session.elements().field());
    }
    takes_keys
}

fn is_on(event: &web_sys::Event, tag: &str) -> bool {
    event.target().is_some_and(|target| target.unchecked_ref::<Node>().node_name() == tag)
}
