//! Tests of the input controller, driven by sequences of events.

use proptest::prelude::*;

use super::key::Arrow;
use super::*;
use crate::engine::sim::{BodyId, BodyKind, Cursor, Rect, Vec2, World};
use crate::tables::tool::Tool;
use crate::testing::{FIELD, seeded, world_of};

/// A point with no body on it.
const EMPTY: Vec2 = Vec2::new(600.0, 400.0);
const ON_BODY: Vec2 = Vec2::new(200.0, 200.0);
/// Long enough to be a drag, and to leave the tool wheel's hub.
const EAST: Vec2 = Vec2::new(90.0, 0.0);

struct Rig {
    controller: Controller,
    world: World,
    body: BodyId,
    tool: Tool,
    now: f64,
    touch_scrolls: bool,
    visible: VisiblePart,
}

fn mouse(at: Vec2) -> Pointer {
    Pointer { id: 1, kind: PointerKind::Mouse, at }
}

fn finger(id: i32, at: Vec2) -> Pointer {
    Pointer { id, kind: PointerKind::Touch, at }
}

fn down(pointer: Pointer) -> Event {
    Event::Down(pointer, PointerButton::Primary)
}

fn tap(pointer: Pointer) -> [Event; 2] {
    [down(pointer), Event::Up(pointer)]
}

fn key_down(key: Key) -> Event {
    Event::KeyDown { key, repeat: false, on_field: true }
}

fn key_press(key: Key) -> [Event; 2] {
    [key_down(key), Event::KeyUp(key)]
}

impl Rig {
    fn new(tool: Tool) -> Self {
        let mut world = world_of(0, 1);
        let body = world.add_body(BodyKind::Singularity, ON_BODY, 1.0).unwrap();
        Self {
            controller: Controller::default(),
            world,
            body,
            tool,
            now: 0.0,
            touch_scrolls: false,
            visible: VisiblePart::whole(FIELD),
        }
    }

    /// Returns whether the controller consumed `event`.
    fn takes(&mut self, event: Event) -> bool {
        let Self { tool, now, touch_scrolls, .. } = *self;
        let context = Context {
            has_panel: false,
            world: &self.world,
            visible: self.visible,
            tool,
            tools: Default::default(),
            may_edit: true,
            now,
            running: true,
            touch_scrolls,
        };
        self.controller.handle(event, context)
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) -> Vec<Intent> {
        for event in events {
            self.takes(event);
        }
        std::iter::from_fn(|| self.controller.next_intent()).collect()
    }

    fn cursors(&mut self) -> Vec<Cursor> {
        let mut cursors = Vec::new();
        self.controller.take_cursors(self.tool, &mut cursors);
        cursors
    }

    fn wheel_is_open(&self) -> bool {
        self.controller.wheel().is_some()
    }
}

#[test]
fn a_mouse_hovers_presses_and_leaves() {
    let mut rig = Rig::new(Tool::Attract);
    rig.send([Event::Move(mouse(EMPTY))]);
    assert_eq!(rig.cursors(), [Cursor::resting(EMPTY, false)]);
    rig.send([down(mouse(EMPTY))]);
    assert_eq!(rig.cursors(), [Cursor::resting(EMPTY, true)]);
    rig.send([Event::Up(mouse(EMPTY)), Event::Leave]);
    assert_eq!(rig.cursors(), []);
}

#[test]
fn a_stroke_between_two_steps_is_given_whole_and_once() {
    let mut rig = Rig::new(Tool::Spawn);
    rig.send([down(finger(2, EMPTY)), Event::Up(finger(2, EMPTY + EAST))]);
    assert_eq!(rig.cursors(), [Cursor { from: EMPTY, at: EMPTY + EAST, pressed: true }]);
    assert_eq!(rig.cursors(), []);
}

#[test]
fn a_body_drops_on_release_inside_the_field() {
    let mut rig = Rig::new(Tool::Repulsor);
    assert_eq!(rig.send([down(mouse(EMPTY))]), []);
    assert_eq!(rig.send([Event::Up(mouse(EMPTY))]), [Intent::DropBody(BodyKind::Repulsor, EMPTY)]);
    assert_eq!(rig.send([down(mouse(EMPTY)), Event::Up(mouse(Vec2::new(-5.0, 9.0)))]), []);
    assert_eq!(rig.send([down(mouse(EMPTY)), Event::Cancel(1), Event::Up(mouse(EMPTY))]), []);
}

#[test]
fn every_tool_drags_a_body_and_does_not_act() {
    for &tool in Tool::ALL {
        let mut rig = Rig::new(tool);
        let grabbed = ON_BODY + Vec2::new(0.0, 21.0);
        let carried = Intent::CarryBody(rig.body, ON_BODY + EAST);
        assert_eq!(rig.send([down(mouse(grabbed)), Event::Move(mouse(grabbed + EAST))]), [carried]);
        assert_eq!(rig.cursors(), []);
        assert_eq!(
            rig.send([Event::Up(mouse(grabbed + EAST))]),
            [carried, Intent::PutDownBody(rig.body)]
        );
    }
}

#[test]
fn a_double_tap_removes_only_a_body_that_was_there_before() {
    let mut rig = Rig::new(Tool::Singularity);
    rig.send(tap(mouse(ON_BODY)));
    assert_eq!(rig.send(tap(mouse(ON_BODY))), [Intent::RemoveBody(rig.body)]);

    rig.send(tap(mouse(EMPTY)));
    rig.world.add_body(BodyKind::Singularity, EMPTY, 1.0);
    assert_eq!(rig.send(tap(mouse(EMPTY))), []);
}

#[test]
fn a_tap_on_a_body_opens_its_bar_and_the_press_that_closes_that_drops_nothing() {
    let mut rig = Rig::new(Tool::Singularity);
    let bar = Some(Selection::Bar { body: rig.body, by_keys: false });
    assert_eq!((rig.send(tap(finger(2, ON_BODY))), rig.controller.selection()), (vec![], bar));
    assert_eq!((rig.send(tap(finger(3, EMPTY))), rig.controller.selection()), (vec![], None));
    assert_eq!(rig.send(tap(finger(3, EMPTY))), [], "nor does the second half of a double tap");
    rig.now += 1.0;
    assert_eq!(rig.send(tap(finger(3, EMPTY))), [Intent::DropBody(BodyKind::Singularity, EMPTY)]);

    rig.now += 1.0;
    rig.send(tap(finger(4, ON_BODY)));
    rig.now += 1.0;
    assert_eq!((rig.send(tap(finger(5, ON_BODY))), rig.controller.selection()), (vec![], None));
}

#[test]
fn a_brush_acts_in_the_press_that_closes_a_bar() {
    let mut rig = Rig::new(Tool::Attract);
    rig.send(tap(mouse(ON_BODY)).into_iter().chain([down(mouse(EMPTY))]));
    assert_eq!(
        (rig.cursors(), rig.controller.selection()),
        (vec![Cursor::resting(EMPTY, true)], None)
    );
}

#[test]
fn escape_calls_off_a_body_that_is_yet_to_drop() {
    let by_mouse = [down(mouse(EMPTY)), Event::Up(mouse(EMPTY))];
    for [press, release] in [by_mouse, tap(finger(2, EMPTY)), key_press(Key::Press)] {
        let mut rig = Rig::new(Tool::Singularity);
        assert_eq!(rig.send([press, key_down(Key::Escape), release]), []);
    }
}

#[test]
fn the_keys_act_on_the_body_that_was_announced_though_another_is_on_the_same_spot() {
    for offset in [0.0, 2.0] {
        let mut rig = Rig::new(Tool::Attract);
        let bubble =
            rig.world.add_body(BodyKind::Repulsor, ON_BODY + Vec2::new(offset, 0.0), 1.0).unwrap();
        for body in [rig.body, bubble, rig.body] {
            let intents =
                rig.send([Key::NextBody, Key::Delete, Key::Press].into_iter().flat_map(key_press));
            assert_eq!(
                intents,
                [Intent::BodyReached(body), Intent::RemoveBody(body), Intent::BodyPickedUp(body)]
            );
        }
    }
}

#[test]
fn only_after_move_does_a_tap_send_the_body_there() {
    let mut rig = Rig::new(Tool::Singularity);
    rig.send(tap(finger(2, ON_BODY)));
    assert_eq!(rig.send([Event::MoveSelected]), [Intent::BodyAwaitsPlace(rig.body)]);
    let intents = rig.send(tap(finger(3, EMPTY)));
    let arrived = Intent::PutDownBody(rig.body);
    assert!(intents.ends_with(&[Intent::CarryBody(rig.body, EMPTY), arrived]));
}

#[test]
fn escape_cancels_a_drag() {
    let mut rig = Rig::new(Tool::Singularity);
    rig.send([down(mouse(ON_BODY)), Event::Move(mouse(EMPTY))]);
    let intents =
        rig.send([key_down(Key::Escape), Event::Move(mouse(EAST)), Event::Up(mouse(EAST))]);
    assert_eq!(intents, [Intent::ReturnBody(rig.body)]);
}

#[test]
fn spawn_and_erase_wait_until_a_finger_moves_or_lifts() {
    for end in [Event::Move(finger(2, EMPTY + EAST)), Event::Up(finger(2, EMPTY + EAST))] {
        let mut rig = Rig::new(Tool::Erase);
        rig.send([down(finger(2, EMPTY))]);
        assert_eq!(rig.cursors(), []);
        rig.send([end]);
        assert_eq!(rig.cursors(), [Cursor { from: EMPTY, at: EMPTY + EAST, pressed: true }]);
    }
}

/// A way to open the tool wheel and then pick from it.
#[derive(Clone, Copy, Debug)]
enum Device {
    RightDrag,
    RightClickThenClick,
    HeldTab,
    KeyThenClick,
    LongPressAndSlide(PointerKind),
    LongPressThenTap(PointerKind),
}

impl Device {
    const ALL: [Self; 8] = [
        Self::RightDrag,
        Self::RightClickThenClick,
        Self::HeldTab,
        Self::KeyThenClick,
        Self::LongPressAndSlide(PointerKind::Touch),
        Self::LongPressAndSlide(PointerKind::Pen),
        Self::LongPressThenTap(PointerKind::Touch),
        Self::LongPressThenTap(PointerKind::Pen),
    ];

    fn pointer(self, at: Vec2) -> Pointer {
        match self {
            Self::LongPressAndSlide(kind) | Self::LongPressThenTap(kind) => {
                Pointer { id: 2, kind, at }
            }
            _ => mouse(at),
        }
    }

    fn open(self, at: Vec2) -> Vec<Event> {
        let pointer = self.pointer(at);
        let right_press = Event::Down(pointer, PointerButton::Secondary);
        match self {
            Self::RightDrag => vec![right_press],
            Self::RightClickThenClick => vec![right_press, Event::Up(pointer)],
            Self::HeldTab => vec![Event::Focus, Event::Move(pointer), key_down(Key::Tab)],
            Self::KeyThenClick => vec![Event::Move(pointer), key_down(Key::Wheel)],
            Self::LongPressAndSlide(_) => vec![down(pointer), Event::LongPress],
            Self::LongPressThenTap(_) => vec![down(pointer), Event::LongPress, Event::Up(pointer)],
        }
    }

    /// Returns the events that pick whatever is at `to`, after the wheel was opened at `from`.
    fn end(self, from: Vec2, to: Vec2) -> Vec<Event> {
        let way =
            (1..=5).map(|nth| Event::Move(self.pointer(from + (to - from) * (nth as f32 / 5.0))));
        let pointer = self.pointer(to);
        match self {
            Self::RightDrag | Self::LongPressAndSlide(_) => {
                way.chain([Event::Up(pointer)]).collect()
            }
            Self::RightClickThenClick | Self::KeyThenClick => way.chain(tap(pointer)).collect(),
            Self::HeldTab => way.chain([Event::KeyUp(Key::Tab)]).collect(),
            Self::LongPressThenTap(_) => tap(pointer).to_vec(),
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn from_any_opening_place_by_any_device_ending_on_a_label_picks_that_tool(
        (left, top, width, height) in (0_f32..400.0, 0_f32..300.0, 240_f32..880.0, 200_f32..420.0),
        (across, down) in (0_f32..=1.0, 0_f32..=1.0),
        zoom in prop::sample::select(&[1.0_f32, 1.0, 2.5][..]),
    ) {
        let (min, size) = (Vec2::new(left, top), Vec2::new(width, height));
        let (rect, opening) = (Rect { min, max: min + size }, min + size.times(Vec2::new(across, down)));
        for device in Device::ALL {
            for (place, &tool) in Tool::ALL.iter().enumerate() {
                let mut rig = Rig { visible: VisiblePart { rect, zoom }, ..Rig::new(Tool::Singularity) };
                prop_assert_eq!(rig.send(device.open(opening)), []);
                let WheelView { centre, radius, .. } = rig.controller.wheel().unwrap();
                prop_assert!(rect.nearest_inside(centre, radius).distance(centre) < 0.01);

                let label = centre + Vec2::from_angle((place as f32 - 2.0) * std::f32::consts::FRAC_PI_4) * (0.7 * radius);
                let is_sliding = matches!(device, Device::LongPressAndSlide(PointerKind::Touch));
                if label.distance(opening) > if is_sliding { 22.01 } else { 6.01 } {
                    prop_assert_eq!(rig.send(device.end(opening, label)), [Intent::SelectTool(tool)], "{:?}", device);
                    prop_assert!(!rig.wheel_is_open());
                }
            }
        }
    }
}

#[test]
fn the_segment_that_opens_under_the_pointer_is_lit_after_six_pixels_and_a_click_picks_it_at_once() {
    let at = Vec2::new(45.0, 400.0);
    for (moved, lit) in [(0.0, None), (5.0, None), (6.5, Some(Tool::Singularity))] {
        let (mut rig, to) = (Rig::new(Tool::Attract), at + Vec2::new(0.0, moved));
        rig.send(Device::RightClickThenClick.open(at).into_iter().chain([Event::Move(mouse(to))]));
        let wheel = rig.controller.wheel().unwrap();
        assert_eq!((wheel.highlighted, wheel.arm), (lit, lit.map(|_| to - wheel.centre)));
        assert_eq!(rig.send(tap(mouse(to))), [Intent::SelectTool(Tool::Singularity)]);
        assert!(!rig.wheel_is_open());
    }
}

#[test]
fn a_tap_well_outside_closes_the_wheel_and_does_nothing_else() {
    let mut rig = Rig::new(Tool::Singularity);
    rig.send(Device::LongPressThenTap(PointerKind::Touch).open(EMPTY));
    assert_eq!(
        (rig.send(tap(finger(3, EMPTY + EAST * 3.0))), rig.wheel_is_open()),
        (vec![], false)
    );
}

#[test]
fn each_finger_is_its_own_cursor_or_drag() {
    let mut rig = Rig::new(Tool::Attract);
    rig.send([down(finger(2, EMPTY)), down(finger(3, EMPTY + EAST)), down(finger(4, ON_BODY))]);
    assert_eq!(rig.cursors(), [Cursor::resting(EMPTY, true), Cursor::resting(EMPTY + EAST, true)]);
    assert_eq!(rig.send([Event::Move(finger(4, EMPTY))]), [Intent::CarryBody(rig.body, EMPTY)]);
}

#[test]
fn direction_picks_a_segment_however_far_the_pointer_goes() {
    for (index, &tool) in Tool::ALL.iter().enumerate() {
        let mut rig = Rig::new(Tool::Attract);
        let far =
            EMPTY + Vec2::from_angle((index as f32 - 2.4) * std::f32::consts::FRAC_PI_4) * 2_000.0;
        rig.send([
            Event::Down(mouse(EMPTY), PointerButton::Secondary),
            Event::ContextMenu,
            Event::Move(mouse(far)),
        ]);
        assert_eq!(rig.cursors(), []);
        assert_eq!(
            rig.send([Event::Up(mouse(far)), Event::ContextMenu]),
            [Intent::SelectTool(tool)]
        );
        assert!(!rig.wheel_is_open());
    }
}

#[test]
fn a_quick_right_click_leaves_the_wheel_open_even_in_a_corner() {
    let mut rig = Rig::new(Tool::Singularity);
    let corner = mouse(Vec2::new(3.0, 3.0));
    assert_eq!(rig.send([Event::Down(corner, PointerButton::Secondary), Event::Up(corner)]), []);
    let wheel = rig.controller.wheel().unwrap();
    assert!(wheel.centre.x >= wheel.radius && wheel.centre.y >= wheel.radius);
    rig.send([Event::Move(mouse(wheel.centre + EAST))]);
    assert_eq!(rig.send(tap(mouse(wheel.centre + EAST))), [Intent::SelectTool(Tool::Vortex)]);
}

#[test]
fn the_wheel_can_be_left_without_a_change() {
    let back_to_hub = [Event::Move(mouse(EMPTY)), Event::Up(mouse(EMPTY))];
    for way_out in [
        &[key_down(Key::Escape)][..],
        &[Event::Blur],
        &[Event::Interrupt],
        &[Event::Cancel(1)],
        &back_to_hub,
    ] {
        let mut rig = Rig::new(Tool::Singularity);
        rig.send([
            Event::Down(mouse(EMPTY), PointerButton::Secondary),
            Event::Move(mouse(EMPTY + EAST)),
        ]);
        assert_eq!(rig.send(way_out.iter().copied().chain([Event::Up(mouse(EMPTY + EAST))])), []);
        assert!(!rig.wheel_is_open());
    }
}

#[test]
fn a_long_press_opens_one_wheel_and_drops_nothing() {
    for order in [[Event::LongPress, Event::ContextMenu], [Event::ContextMenu, Event::LongPress]] {
        let mut rig = Rig::new(Tool::Singularity);
        rig.send([down(finger(2, EMPTY)), Event::Move(finger(2, EMPTY + Vec2::new(9.0, 0.0)))]);
        assert_eq!(rig.controller.long_press(), Some(EMPTY));
        assert_eq!(rig.send(order.into_iter().chain([Event::Up(finger(2, EMPTY))])), []);
        assert!(rig.wheel_is_open());
    }
}

#[test]
fn moving_or_a_second_finger_cancels_a_long_press() {
    let moved = [
        down(finger(2, EMPTY)),
        Event::Move(finger(2, EMPTY + EAST)),
        Event::Move(finger(2, EMPTY)),
    ];
    let two = [down(finger(2, EMPTY)), down(finger(3, EMPTY + EAST))];
    for start in [&moved[..], &two] {
        let mut rig = Rig::new(Tool::Attract);
        rig.send(start.iter().copied().chain([Event::LongPress, Event::ContextMenu]));
        assert!(!rig.wheel_is_open());
    }
}

#[test]
fn in_an_embed_the_first_tap_only_takes_over_from_scrolling() {
    let mut rig = Rig { touch_scrolls: true, ..Rig::new(Tool::Singularity) };
    rig.send([down(finger(2, EMPTY)), Event::Cancel(2)]);
    // A tap that only stops a scrolling page is not followed by a click.
    rig.send(tap(finger(2, EMPTY)).into_iter().chain([down(finger(2, EMPTY))]));
    rig.now += 0.6;
    rig.send([Event::Up(finger(2, EMPTY)), Event::Click]);
    assert!(!rig.controller.is_touch_borrowed());

    assert_eq!(rig.send(tap(finger(3, EMPTY)).into_iter().chain([Event::Click])), []);
    assert_eq!(rig.send(tap(finger(4, EMPTY))).len(), 1);
    rig.send([Event::ResumeScrolling]);
    assert_eq!(rig.send(tap(finger(5, EMPTY))), []);
}

#[test]
fn tab_is_ours_only_after_the_pointer_and_until_escape() {
    let mut rig = Rig::new(Tool::Attract);
    rig.send([Event::Move(mouse(EMPTY)), Event::Focus]);
    assert!(!rig.takes(key_down(Key::Tab)));

    rig.send([Event::Move(mouse(EMPTY))]);
    assert!(rig.takes(key_down(Key::Tab)) && rig.wheel_is_open());
    let picked = rig.send([Event::Move(mouse(EMPTY - EAST)), Event::KeyUp(Key::Tab)]);
    assert_eq!(picked, [Intent::SelectTool(Tool::Singularity)]);

    rig.send(key_press(Key::Escape));
    assert!(!rig.takes(key_down(Key::Tab)));
    rig.send([Event::ClaimTab]);
    assert!(!rig.takes(key_down(Key::BackTab)));
}

#[test]
fn keys_alone_steer_the_wheel() {
    let mut rig = Rig::new(Tool::Attract);
    let keys = [Key::Wheel, Key::Arrow(Arrow::Left), Key::Arrow(Arrow::Up), Key::Press];
    assert_eq!(
        rig.send(keys.into_iter().flat_map(key_press)),
        [Intent::SelectTool(Tool::Singularity)]
    );
}

#[test]
fn keys_alone_carry_a_body_and_escape_puts_it_back() {
    let mut rig = Rig::new(Tool::Attract);
    let lift =
        || [Key::NextBody, Key::Press, Key::Arrow(Arrow::Right)].into_iter().flat_map(key_press);
    let carried = Intent::CarryBody(rig.body, ON_BODY + Vec2::new(12.0, 0.0));
    assert_eq!(
        rig.send(lift()),
        [Intent::BodyReached(rig.body), Intent::BodyPickedUp(rig.body), carried]
    );
    assert_eq!(rig.send(key_press(Key::Press)), [Intent::PutDownBody(rig.body)]);
    rig.send(lift());
    assert_eq!(rig.send(key_press(Key::Escape)), [Intent::ReturnBody(rig.body)]);
    assert_eq!(rig.send(key_press(Key::Delete)), [Intent::RemoveBody(rig.body)]);
}

#[test]
fn a_held_key_does_not_repeat_and_a_control_keeps_its_own_keys() {
    let mut rig = Rig::new(Tool::Attract);
    assert_eq!(rig.send([Event::KeyDown { key: Key::Theme, repeat: true, on_field: true }]), []);
    for key in [Key::Press, Key::Arrow(Arrow::Left)] {
        assert!(!rig.takes(Event::KeyDown { key, repeat: false, on_field: false }));
    }
}

#[test]
fn a_finger_that_drifts_after_a_long_press_picks_nothing() {
    let (mut rig, at) = (Rig::new(Tool::Attract), Vec2::new(45.0, 400.0));
    let device = Device::LongPressAndSlide(PointerKind::Touch);
    rig.send(device.open(at));
    assert_eq!(rig.send(device.end(at, at + Vec2::new(0.0, 12.0))), []);
    assert!(rig.wheel_is_open());
}

#[test]
fn a_stroke_that_began_with_another_tool_drops_no_body() {
    let mut rig = Rig::new(Tool::Attract);
    rig.send([down(mouse(EMPTY))]);
    rig.tool = Tool::Singularity;
    assert_eq!(rig.send([Event::Up(mouse(EMPTY + EAST))]), []);
}

#[test]
fn delete_removes_the_body_whose_bar_has_the_focus() {
    let mut rig = Rig::new(Tool::Attract);
    let delete = Event::KeyDown { key: Key::Delete, repeat: false, on_field: false };
    assert!(!rig.takes(delete));
    rig.send([Key::NextBody, Key::EditBody].into_iter().flat_map(key_press));
    assert_eq!(rig.send([delete]), [Intent::RemoveBody(rig.body)]);
}
