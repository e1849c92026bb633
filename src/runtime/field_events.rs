//! The browser's pointer events, translated for the controller.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::PointerEvent;

use super::{Session, focus};
use crate::browser::{event_with, intercept, listen, listen_passively, now, timeout};
use crate::input::{Event, LONG_PRESS_MILLISECONDS, Pointer, PointerButton, PointerKind};
use crate::options::Touch;
use crate::sim::Vec2;
use crate::toy::Status;
use crate::watch::client_point;

pub type Handler = fn(&Rc<Session>, &web_sys::Event);

pub struct FieldEvents {
    _listeners: Vec<EventListener>,
    /// While the wheel is open, as it is steered from anywhere.
    anywhere: Option<[EventListener; 2]>,
    /// While a tap outside would give scrolling back.
    outside: Option<EventListener>,
    /// Where a long press is under way, and its timer.
    long_press: Option<(Vec2, Timeout)>,
    /// From a right press until its menu has been asked for, or something else is pressed.
    menu_guard: Option<[EventListener; 3]>,
    last_mouse: Option<Vec2>,
}

impl FieldEvents {
    pub fn new(session: &Rc<Session>) -> Self {
        let handlers: [(_, Handler); 8] = [
            ("pointerdown", pointer_down),
            ("pointermove", pointer_move),
            ("pointerup", pointer_up),
            ("pointercancel", pointer_lost),
            ("lostpointercapture", pointer_lost),
            ("pointerleave", pointer_leave),
            ("click", |session, _| _ = session.send(Event::Click)),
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
            anywhere: None,
            outside: None,
            long_press: None,
            menu_guard: None,
            last_mouse: None,
        }
    }

    /// Listens to the host's document for only as long as there is a need.
    pub fn update_listeners(&mut self, session: &Rc<Session>, status: &Status, attached: bool) {
        let on_page = |name, handler| {
            listen_passively(session, &session.elements().surface().document(), name, handler)
        };
        if attached && status.wheel.is_some() {
            self.anywhere.get_or_insert_with(|| {
                [on_page("pointermove", move_anywhere), on_page("pointerout", leave_window)]
            });
        } else {
            self.anywhere = None;
        }
        if attached && status.touch_borrowed {
            self.outside.get_or_insert_with(|| on_page("pointerdown", press_anywhere));
        } else {
            self.outside = None;
        }
        if status.long_press != self.long_press.as_ref().map(|&(at, _)| at) {
            let finish = |session: &Rc<Session>, ()| _ = session.send(Event::LongPress);
            self.long_press =
                status.long_press.map(|at| (at, timeout(session, LONG_PRESS_MILLISECONDS, finish)));
        }
    }
}

pub fn kind_of(event: &PointerEvent) -> PointerKind {
    match event.pointer_type().as_str() {
        "touch" => PointerKind::Touch,
        "pen" => PointerKind::Pen,
        _ => PointerKind::Mouse,
    }
}

/// The event's pointer, in the field's own pixels.
fn locate(session: &Session, event: &web_sys::Event) -> Option<Pointer> {
    let event: &PointerEvent = event_with(event, "pointerType")?;
    let at = session.elements().surface().locate(client_point(event))?;
    Some(Pointer { id: event.pointer_id(), kind: kind_of(event), at })
}

fn own_pointer(session: &Session, event: &web_sys::Event) -> Option<Pointer> {
    if session.status().takes_input() { locate(session, event) } else { None }
}

/// A finger that may yet be scrolling the page, and so must do nothing else.
fn is_passing(session: &Rc<Session>, pointer: Pointer) -> bool {
    let status = session.status();
    pointer.kind == PointerKind::Touch && status.touch == Touch::Scroll && status.wheel.is_none()
}

/// Takes a press for the field, which then hears all the rest of it.
pub fn pointer_down(session: &Rc<Session>, event: &web_sys::Event) {
    let Some(pointer) = own_pointer(session, event) else { return };
    let button = match event.unchecked_ref::<PointerEvent>().button() {
        0 => PointerButton::Primary,
        2 => PointerButton::Secondary,
        _ => return,
    };
    if button == PointerButton::Secondary {
        guard_against_menu(session);
    }
    let field = session.elements().field();
    if !is_passing(session, pointer) {
        focus(field);
    }
    _ = field.set_pointer_capture(pointer.id);
    // Browsers count a mouse's press as a gesture, but only a finger's or a pen's release.
    send_gesture(session, Event::Down(pointer, button), event, pointer.kind == PointerKind::Mouse);
}

/// Windows asks for the browser's menu on release, by when the pointer may be anywhere.
fn guard_against_menu(session: &Rc<Session>) {
    fn end(session: &Rc<Session>, _: &web_sys::Event) {
        _ = session.update(|engine| engine.field_events().menu_guard = None);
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
    _ = session.update(|engine| engine.field_events().menu_guard = Some(guard));
}

fn pointer_up(session: &Rc<Session>, event: &web_sys::Event) {
    if let Some(pointer) = own_pointer(session, event) {
        send_gesture(session, Event::Up(pointer), event, !is_passing(session, pointer));
    }
}

fn send_gesture(session: &Rc<Session>, event: Event, source: &web_sys::Event, may_sound: bool) {
    _ = session.update(|engine| {
        // By the event's own time, or a slow frame would break up a double click.
        engine.command(|toy, field| toy.handle(field, event, source.time_stamp() / 1e3));
        if may_sound {
            engine.wake_speaker();
        }
    });
}

fn pointer_move(session: &Rc<Session>, event: &web_sys::Event) {
    let Some(pointer) = own_pointer(session, event) else { return };
    _ = session.update(|engine| {
        // Browsers repeat a resting mouse's place, which would undo what the keys have done since.
        let last = &mut engine.field_events().last_mouse;
        if pointer.kind != PointerKind::Mouse || last.replace(pointer.at) != Some(pointer.at) {
            engine.command(|toy, field| toy.handle(field, Event::Move(pointer), now()));
        }
    });
}

fn move_over_hud(session: &Rc<Session>, event: &web_sys::Event) {
    let on_field = event.composed_path().includes(session.elements().field(), 0);
    if !on_field
        && let Some(pointer) = own_pointer(session, event)
        && pointer.kind != PointerKind::Touch
    {
        session.send(Event::OverHud(pointer.at));
    }
}

fn pointer_lost(session: &Rc<Session>, event: &web_sys::Event) {
    if let Some(event) = event_with::<PointerEvent>(event, "pointerType") {
        session.send(Event::Cancel(event.pointer_id()));
    }
}

fn pointer_leave(session: &Rc<Session>, event: &web_sys::Event) {
    if locate(session, event).is_some_and(|pointer| pointer.kind != PointerKind::Touch) {
        _ = session.update(|engine| {
            engine.field_events().last_mouse = None;
            engine.command(|toy, field| toy.handle(field, Event::Leave, now()));
        });
    }
}

fn context_menu(session: &Rc<Session>, event: &web_sys::Event) {
    if session.status().takes_input() {
        event.prevent_default();
        session.send(Event::ContextMenu);
    }
}

fn move_anywhere(session: &Rc<Session>, event: &web_sys::Event) {
    let is_on_field = event.composed_path().includes(session.elements().field(), 0);
    if !is_on_field && let Some(pointer) = locate(session, event) {
        _ = session.command(|toy, field| {
            toy.handle(field, Event::Move(pointer), now());
            toy.handle(field, Event::Leave, now());
        });
    }
}

fn leave_window(session: &Rc<Session>, event: &web_sys::Event) {
    if event_with::<PointerEvent>(event, "pointerType")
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
