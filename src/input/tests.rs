use super::key::Arrow;
use super::*;
use crate::sim::{BodyId, BodyKind, Cursor, Vec2, World};
use crate::testing::{FIELD, world_of};
use crate::tool::Tool;

const EMPTY: Vec2 = Vec2::new(600.0, 400.0);
const ON_BODY: Vec2 = Vec2::new(200.0, 200.0);
const EAST: Vec2 = Vec2::new(90.0, 0.0);

/// A controller over a field that has one body.
struct Rig {
    controller: Controller,
    world: World,
    body: BodyId,
    tool: Tool,
    now: f64,
    touch_scrolls: bool,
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
        }
    }

    fn takes(&mut self, event: Event) -> bool {
        let Self { tool, now, touch_scrolls, .. } = *self;
        let context = Context {
            world: &self.world,
            tool,
            tools: Default::default(),
            may_edit: true,
            now,
            running: true,
            touch_scrolls,
        };
        self.controller.handle(event, context)
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) -> Vec<Command> {
        events.into_iter().for_each(|event| _ = self.takes(event));
        std::iter::from_fn(|| self.controller.next_command()).collect()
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
    assert_eq!(rig.send([Event::Up(mouse(EMPTY))]), [Command::DropBody(BodyKind::Repulsor, EMPTY)]);
    assert_eq!(rig.send([down(mouse(EMPTY)), Event::Up(mouse(Vec2::new(-5.0, 9.0)))]), []);
    assert_eq!(rig.send([down(mouse(EMPTY)), Event::Cancel(1), Event::Up(mouse(EMPTY))]), []);
}

#[test]
fn every_tool_drags_a_body_and_does_not_act() {
    for &tool in Tool::ALL {
        let mut rig = Rig::new(tool);
        let grabbed = ON_BODY + Vec2::new(0.0, 21.0);
        let carried = Command::CarryBody(rig.body, ON_BODY + EAST);
        assert_eq!(rig.send([down(mouse(grabbed)), Event::Move(mouse(grabbed + EAST))]), [carried]);
        assert_eq!(rig.cursors(), []);
        assert_eq!(
            rig.send([Event::Up(mouse(grabbed + EAST))]),
            [carried, Command::BodyMovedFrom(rig.body, ON_BODY.over(FIELD))]
        );
    }
}

#[test]
fn a_double_tap_removes_only_a_body_that_was_there_before() {
    let mut rig = Rig::new(Tool::Singularity);
    rig.send(tap(mouse(ON_BODY)));
    assert_eq!(rig.send(tap(mouse(ON_BODY))), [Command::RemoveBody(rig.body)]);

    rig.send(tap(mouse(EMPTY)));
    rig.world.add_body(BodyKind::Singularity, EMPTY, 1.0);
    assert_eq!(rig.send(tap(mouse(EMPTY))), []);
}

#[test]
fn a_tap_on_a_body_opens_its_bar_and_any_other_press_acts_as_usual() {
    let mut rig = Rig::new(Tool::Singularity);
    let bar = Some(Selection::Bar { body: rig.body, by_keys: false });
    assert_eq!((rig.send(tap(finger(2, ON_BODY))), rig.controller.selection()), (vec![], bar));
    assert_eq!(rig.send(tap(finger(3, EMPTY))), [Command::DropBody(BodyKind::Singularity, EMPTY)]);
    assert_eq!(rig.controller.selection(), None);

    rig.now += 1.0;
    rig.send(tap(finger(4, ON_BODY)));
    rig.now += 1.0;
    assert_eq!((rig.send(tap(finger(5, ON_BODY))), rig.controller.selection()), (vec![], None));
}

#[test]
fn only_after_move_does_a_tap_send_the_body_there() {
    let mut rig = Rig::new(Tool::Singularity);
    rig.send(tap(finger(2, ON_BODY)));
    assert_eq!(rig.send([Event::MoveSelected]), [Command::BodyAwaitsPlace(rig.body)]);
    let commands = rig.send(tap(finger(3, EMPTY)));
    let arrived = Command::BodyMovedFrom(rig.body, ON_BODY.over(FIELD));
    assert!(commands.ends_with(&[Command::CarryBody(rig.body, EMPTY), arrived]));
}

#[test]
fn escape_cancels_a_drag() {
    let mut rig = Rig::new(Tool::Singularity);
    rig.send([down(mouse(ON_BODY)), Event::Move(mouse(EMPTY))]);
    let commands =
        rig.send([key_down(Key::Escape), Event::Move(mouse(EAST)), Event::Up(mouse(EAST))]);
    assert_eq!(commands, [Command::ReturnBody(rig.body, ON_BODY.over(FIELD))]);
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

#[test]
fn at_an_edge_a_slide_means_its_direction_until_it_reaches_another_segment() {
    let mut rig = Rig::new(Tool::Freeze);
    let edge = Vec2::new(FIELD.x - 10.0, 400.0);
    rig.send([down(finger(2, edge)), Event::LongPress]);
    let centre = rig.controller.wheel().unwrap().centre;
    let slide = [
        edge - EAST * 0.1,
        edge - EAST * 0.6,
        centre,
        centre - Vec2::new(0.0, 100.0),
        centre + EAST,
    ];
    let highlights = slide.map(|at| {
        rig.send([Event::Move(finger(2, at))]);
        rig.controller.wheel().unwrap().highlighted
    });
    assert_eq!(
        highlights,
        [None, Some(Tool::Singularity), None, Some(Tool::Attract), Some(Tool::Vortex)]
    );
}

#[test]
fn each_finger_is_its_own_cursor_or_drag() {
    let mut rig = Rig::new(Tool::Attract);
    rig.send([down(finger(2, EMPTY)), down(finger(3, EMPTY + EAST)), down(finger(4, ON_BODY))]);
    assert_eq!(rig.cursors(), [Cursor::resting(EMPTY, true), Cursor::resting(EMPTY + EAST, true)]);
    assert_eq!(rig.send([Event::Move(finger(4, EMPTY))]), [Command::CarryBody(rig.body, EMPTY)]);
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
            [Command::SelectTool(tool)]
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
    assert_eq!(rig.send(tap(mouse(wheel.centre + EAST))), [Command::SelectTool(Tool::Vortex)]);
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
    assert!(!rig.controller.is_engaged());
    assert_eq!(rig.send(tap(finger(3, EMPTY))), []);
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
    assert_eq!(picked, [Command::SelectTool(Tool::Singularity)]);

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
        [Command::SelectTool(Tool::Singularity)]
    );
}

#[test]
fn keys_alone_carry_a_body_and_escape_puts_it_back() {
    let mut rig = Rig::new(Tool::Attract);
    let lift =
        || [Key::NextBody, Key::Press, Key::Arrow(Arrow::Right)].into_iter().flat_map(key_press);
    let carried = Command::CarryBody(rig.body, ON_BODY + Vec2::new(12.0, 0.0));
    assert_eq!(
        rig.send(lift()),
        [Command::BodyReached(rig.body), Command::BodyPickedUp(rig.body), carried]
    );
    assert_eq!(
        rig.send(key_press(Key::Press)),
        [Command::BodyMovedFrom(rig.body, ON_BODY.over(FIELD))]
    );
    rig.send(lift());
    assert_eq!(
        rig.send(key_press(Key::Escape)),
        [Command::ReturnBody(rig.body, ON_BODY.over(FIELD))]
    );
    assert_eq!(rig.send(key_press(Key::Delete)), [Command::RemoveBody(rig.body)]);
}

#[test]
fn a_held_key_does_not_repeat_and_a_control_keeps_its_own_keys() {
    let mut rig = Rig::new(Tool::Attract);
    assert_eq!(rig.send([Event::KeyDown { key: Key::Theme, repeat: true, on_field: true }]), []);
    for key in [Key::Press, Key::Arrow(Arrow::Left)] {
        assert!(!rig.takes(Event::KeyDown { key, repeat: false, on_field: false }));
    }
}
