//! Translates the browser's pointer events into the toy's [`Event`]s.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::PointerEvent;

use super::{Session, focus};
use crate::browser::watch::client_point;
use crate::browser::{cast_event, intercept, listen, listen_passively, now, timeout};
use crate::engine::sim::Vec2;
use crate::tables::modes::Touch;
use crate::toy::Status;
use crate::toy::input::{Event, LONG_PRESS_MILLISECONDS, Pointer, PointerButton, PointerKind};

pub type Handler = fn(&Rc<Session>, &web_sys::Event);

pub struct PointerListeners {
    _listeners: Vec<EventListener>,
    /// On the document while the wheel is open, as the pointer steers it from anywhere.
    wheel_steering: Option<[EventListener; 2]>,
    /// On the document while touch is borrowed: a press outside gives scrolling back to the page.
    outside_press: Option<EventListener>,
    /// On the field while it has the touches. See [`prevent_fling`].
    touch_guard: Option<EventListener>,
    /// A touch that will open the wheel if it stays still.
    long_press: Option<(Vec2, Timeout)>,
    /// Suppresses the context menu, from a right-button press until the next menu, press or key.
    menu_guard: Option<[EventListener; 3]>,
    last_mouse: Option<Vec2>,
}

impl PointerListeners {
    pub fn new(session: &Rc<Session>) -> Self {
        let handlers: [(_, Handler); 8] = [
            ("pointerdown", pointer_down),
            ("pointermove", pointer_move),
            ("pointerup", pointer_up),
            ("pointercancel", pointer_lost),
            ("lostpointercapture", pointer_lost),
            ("pointerleave", pointer_leave),
            ("click", |session, _| session.send(Event::Click)),
            ("contextmenu", context_menu),
        ];
        let field = session.elements().field();
        let on_field =
            handlers.into_iter().map(|(name, handler)| listen(session, field, name, handler));
        let root = session.elements().surface().root();
        let on_hud = [
            listen(session, root, "pointermove", move_over_hud),
            listen(session, root, "pointerleave", pointer_leave),
        ];
        Self {
            _listeners: on_field.chain(on_hud).collect(),
            wheel_steering: None,
            outside_press: None,
            touch_guard: None,
            long_press: None,
            menu_guard: None,
            last_mouse: None,
        }
    }

    /// The host's document has listeners only while they are needed.
    pub fn update_listeners(&mut self, session: &Rc<Session>, status: &Status, attached: bool) {
        let on_page = |name, handler| {
            listen_passively(session, &session.elements().surface().document(), name, handler)
        };
        if attached && status.wheel.is_some() {
            self.wheel_steering.get_or_insert_with(|| {
                [on_page("pointermove", move_outside_field), on_page("pointerout", leave_window)]
            });
        } else {
            self.wheel_steering = None;
        }
        if attached && status.touch_borrowed {
            self.outside_press.get_or_insert_with(|| on_page("pointerdown", press_anywhere));
        } else {
            self.outside_press = None;
        }
        if status.takes_input() && status.touch == Touch::Draw && status.zoom() <= 1.0 {
            self.touch_guard.get_or_insert_with(|| {
                listen(session, session.elements().field(), "touchmove", prevent_fling)
            });
        } else {
            self.touch_guard = None;
        }
        if status.long_press != self.long_press.as_ref().map(|&(at, _)| at) {
            let finish = |session: &Rc<Session>, ()| session.send(Event::LongPress);
            self.long_press =
                status.long_press.map(|at| (at, timeout(session, LONG_PRESS_MILLISECONDS, finish)));
        }
    }
}

/// Even with `touch-action: none`, Chromium starts a fling after a quick stroke, and then takes the
/// next tap as stopping it.
fn prevent_fling(_: &Rc<Session>, event: &web_sys::Event) {
    if event.cancelable() {
        event.prevent_default();
    }
}

pub fn kind_of(event: &PointerEvent) -> PointerKind {
    match event.pointer_type().as_str() {
        "touch" => PointerKind::Touch,
        "pen" => PointerKind::Pen,
        _ => PointerKind::Mouse,
    }
}

fn locate(session: &Session, event: &web_sys::Event) -> Option<Pointer> {
    let event: &PointerEvent = cast_event(event, "pointerType")?;
    let at = session.elements().surface().locate(client_point(event))?;
    Some(Pointer { id: event.pointer_id(), kind: kind_of(event), at })
}

fn accepted_pointer(session: &Session, event: &web_sys::Event) -> Option<Pointer> {
    if session.status().takes_input() { locate(session, event) } else { None }
}

/// Such a finger must not move the focus or start audio.
fn may_be_scrolling(session: &Rc<Session>, pointer: Pointer) -> bool {
    let status = session.status();
    pointer.kind == PointerKind::Touch && status.touch == Touch::Scroll && status.wheel.is_none()
}

pub fn pointer_down(session: &Rc<Session>, event: &web_sys::Event) {
    let Some(pointer) = accepted_pointer(session, event) else { return };
    let button = match event.unchecked_ref::<PointerEvent>().button() {
        0 => PointerButton::Primary,
        2 => PointerButton::Secondary,
        _ => return,
    };
    if button == PointerButton::Secondary {
        suppress_next_context_menu(session);
    }
    let field = session.elements().field();
    if !may_be_scrolling(session, pointer) {
        focus(field);
    }
    _ = field.set_pointer_capture(pointer.id);
    // Audio needs a user gesture: a mouse's press is one, but only a finger's or pen's release.
    send_gesture(session, Event::Down(pointer, button), event, pointer.kind == PointerKind::Mouse);
}

/// Listens on the document, as Windows fires `contextmenu` on release, wherever the pointer is.
fn suppress_next_context_menu(session: &Rc<Session>) {
    fn end(session: &Rc<Session>, _: &web_sys::Event) {
        session.update(|runtime| runtime.pointer_listeners().menu_guard = None);
    }
    let document = session.elements().surface().document();
    let guard = [
        intercept(session, &document, "contextmenu", |session, event| {
            event.prevent_default();
            end(session, event);
        }),
        listen_passively(session, &document, "pointerdown", end),
        listen_passively(session, &document, "keydown", end),
    ];
    session.update(|runtime| runtime.pointer_listeners().menu_guard = Some(guard));
}

fn pointer_up(session: &Rc<Session>, event: &web_sys::Event) {
    if let Some(pointer) = accepted_pointer(session, event) {
        send_gesture(session, Event::Up(pointer), event, !may_be_scrolling(session, pointer));
    }
}

fn send_gesture(session: &Rc<Session>, event: Event, source: &web_sys::Event, may_sound: bool) {
    session.update(|runtime| {
        // Use the event's timestamp, not the clock, or a slow frame would split a double click.
        runtime.command(|toy, field| toy.visitor(field).handle(event, source.time_stamp() / 1e3));
        if may_sound {
            runtime.wake_speaker();
        }
    });
}

fn pointer_move(session: &Rc<Session>, event: &web_sys::Event) {
    let Some(pointer) = accepted_pointer(session, event) else { return };
    // While one button is down, the release of another comes as a move.
    let mouse: &PointerEvent = event.unchecked_ref();
    if mouse.button() == 2 && mouse.buttons() & 2 == 0 && session.status().wheel.is_some() {
        return pointer_up(session, event);
    }
    session.update(|runtime| {
        // Browsers repeat a resting mouse's move, which would undo the keyboard cursor's moves.
        let last = &mut runtime.pointer_listeners().last_mouse;
        if pointer.kind != PointerKind::Mouse || last.replace(pointer.at) != Some(pointer.at) {
            runtime.command(|toy, field| toy.visitor(field).handle(Event::Move(pointer), now()));
        }
    });
}

/// Lets the tool wheel open where the pointer is.
fn move_over_hud(session: &Rc<Session>, event: &web_sys::Event) {
    let on_field = event.composed_path().includes(session.elements().field(), 0);
    if !on_field
        && let Some(pointer) = accepted_pointer(session, event)
        && pointer.kind != PointerKind::Touch
    {
        session.send(Event::OverHud(pointer.at));
    }
}

fn pointer_lost(session: &Rc<Session>, event: &web_sys::Event) {
    if let Some(event) = cast_event::<PointerEvent>(event, "pointerType") {
        session.send(Event::Cancel(event.pointer_id()));
    }
}

fn pointer_leave(session: &Rc<Session>, event: &web_sys::Event) {
    if locate(session, event).is_some_and(|pointer| pointer.kind != PointerKind::Touch) {
        session.update(|runtime| {
            runtime.pointer_listeners().last_mouse = None;
            runtime.command(|toy, field| toy.visitor(field).handle(Event::Leave, now()));
        });
    }
}

fn context_menu(session: &Rc<Session>, event: &web_sys::Event) {
    if session.status().takes_input() {
        event.prevent_default();
        session.send(Event::ContextMenu);
    }
}

/// Steers the open wheel. `Leave` follows, so that the pointer does not hover over the field.
fn move_outside_field(session: &Rc<Session>, event: &web_sys::Event) {
    let is_on_field = event.composed_path().includes(session.elements().field(), 0);
    if !is_on_field && let Some(pointer) = locate(session, event) {
        session.command(|toy, field| {
            toy.visitor(field).handle(Event::Move(pointer), now());
            toy.visitor(field).handle(Event::Leave, now());
        });
    }
}

fn leave_window(session: &Rc<Session>, event: &web_sys::Event) {
    if cast_event::<PointerEvent>(event, "pointerType")
        .is_some_and(|event| event.related_target().is_none())
    {
        session.send(Event::Leave);
    }
}

fn press_anywhere(session: &Rc<Session>, event: &web_sys::Event) {
    if !event.composed_path().includes(session.elements().surface().root(), 0) {
        session.send(Event::ResumeScrolling);
    }
}
