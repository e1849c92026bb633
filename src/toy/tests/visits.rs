//! A property test that no sequence of edits, loads, reloads and tab switches loses the visitor's
//! work. It checks storage against a plain list of what they have made.

use proptest::prelude::*;

use super::*;
use crate::interface::BodyUpdate;
use crate::testing::seeded;
use crate::toy::scene_store::MAX_RECENT;

/// One thing that a visitor or a host does in a tab. The number varies its details.
#[derive(Clone, Copy, Debug)]
enum Operation {
    Add(u8),
    Move(u8),
    SetMass(u8),
    Update(u8),
    Remove,
    Type(u8),
    OpenPicture,
    RemovePicture,
    Clear,
    OpenFile(u8),
    PickPreset,
    PickRecent(u8),
    PickCount(u8),
    PickTheme,
    Reset,
    Undo,
    Redo,
    PasteLink(u8),
    OpenLink(u8),
    Reload,
    Revisit,
    Reattach,
    Wait,
}

impl Operation {
    fn is_edit(self) -> bool {
        use Operation::*;
        matches!(
            self,
            Add(_)
                | Move(_)
                | SetMass(_)
                | Update(_)
                | Remove
                | Type(_)
                | OpenPicture
                | RemovePicture
                | Clear
                | PickCount(_)
        )
    }
}

fn any_operation() -> impl Strategy<Value = Operation> {
    use Operation::*;
    any::<u8>().prop_flat_map(|n| {
        let edits = [
            Add(n),
            Add(n),
            Add(n),
            Move(n),
            SetMass(n),
            Update(n),
            Remove,
            Clear,
            Undo,
            Undo,
            Redo,
            Wait,
        ];
        let shapes = [Type(n), Type(n), OpenPicture, RemovePicture];
        let loads =
            [OpenFile(n), OpenFile(n), PickPreset, PickRecent(n), PickCount(n), PickTheme, Reset];
        prop::sample::select(
            [&edits[..], &shapes, &loads, &[PasteLink(n), OpenLink(n), Reload, Revisit, Reattach]]
                .concat(),
        )
    })
}

fn small_page() -> Options {
    Options { particles: Some(60), ..page() }
}

fn perform(operation: Operation, mut tab: Rig, browser: &Browser) -> Rig {
    let place = |n: u8| Vec2::new(4.0 * f32::from(n), 100.0);
    let mass = |n: u8| 0.5 + f32::from(n % 4) / 2.0;
    let first = tab.field.world().bodies().first().copied();
    match operation {
        Operation::Add(n) => _ = tab.add_body(BodyKind::ALL[usize::from(n % 2)], place(n)),
        Operation::Move(n) => {
            if let Some(body) = first {
                tab.run_intent(Intent::CarryBody(body.id, place(n)));
                tab.run_intent(Intent::PutDownBody(body.id));
            }
        }
        Operation::SetMass(n) => {
            if let Some(body) = first {
                tab.use_mass_slider(body.at, mass(n));
            }
        }
        Operation::Update(n) => {
            if let Some(body) = first {
                tab.update_body(body.id, BodyUpdate::new().mass(mass(n))).unwrap();
            }
        }
        Operation::Type(n) => tab.type_word(["", "a", "be", "sea"][usize::from(n % 4)]),
        Operation::OpenPicture => tab.act(Action::OpenPicture(Ok(square()))),
        Operation::RemovePicture => tab.act(Action::RemovePicture),
        Operation::Remove => {
            if let Some(body) = first {
                tab.run_intent(Intent::RemoveBody(body.id));
            }
        }
        Operation::Clear => tab.edit(Edit::ClearBodies).unwrap(),
        Operation::OpenFile(n) => tab.act(Action::OpenFile(Ok(lone_bubble(n)))),
        Operation::PickPreset => tab.act(Action::Load(Preset::Binary.into())),
        Operation::PickRecent(n) => {
            let picked = browser.store().recent().into_iter().nth(usize::from(n) % MAX_RECENT);
            if let Some(scene) = picked {
                tab.act(Action::LoadRecent(scene));
            }
        }
        Operation::PickCount(n) => {
            tab.act(Action::SetCount([None, Some(3_100), Some(3_200)][usize::from(n % 3)]))
        }
        Operation::PickTheme => tab.press(Key::Theme),
        Operation::Reset => tab.act(Action::Reset),
        Operation::Undo => tab.edit(Edit::Undo).unwrap(),
        Operation::Redo => tab.edit(Edit::Redo).unwrap(),
        Operation::PasteLink(n) => tab.run(|toy, field| {
            toy.host(field).open_address(Some(Ok(SavedScene::untouched(lone_bubble(n)))))
        }),
        Operation::OpenLink(n) => return browser.open(small_page(), Some(lone_bubble(n))),
        Operation::Reload => return browser.reload(tab),
        Operation::Revisit => return browser.open(small_page(), None),
        Operation::Reattach => return tab.reattached(browser),
        Operation::Wait => tab.step_by(20).unwrap(),
    }
    tab
}

/// Whether `kept` is the same arrangement as `made`, allowing for black holes that have grown.
fn is_grown_from(kept: &Scene, made: &Scene) -> bool {
    let mut grown = made.clone();
    for (body, kept) in grown.bodies.iter_mut().zip(&kept.bodies) {
        if body.kind == BodyKind::Singularity {
            body.mass = body.mass.max(kept.mass);
        }
    }
    grown.has_arrangement_of(kept)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_work_is_lost_and_no_undo_is_idle(operations in prop::collection::vec((any::<bool>(), any_operation()), 1..120)) {
        let browser = Browser::default();
        let mut tabs = vec![browser.open(small_page(), None), browser.open(small_page(), None)];
        // This holds the newest state of each piece of work.
        let mut made: Vec<Scene> = Vec::new();
        for (other_tab, operation) in operations {
            tabs.swap(0, other_tab.into());
            let tab = tabs.remove(0);
            let look = |tab: &Rig| (tab.scene(), tab.shape.clone());
            let (seen, before, status) = (look(&tab), tab.saved().scene, tab.status());
            let recent_before = browser.store().recent();
            let tab = perform(operation, tab, &browser);
            let (has_changed, after) = (look(&tab) != seen, tab.saved().scene);

            match operation {
                Operation::Undo => prop_assert_eq!(has_changed, status.can_undo),
                Operation::Redo => prop_assert_eq!(has_changed, status.can_redo),
                Operation::Reload => prop_assert_eq!(after.to_string(), before.to_string()),
                Operation::Reattach => prop_assert!(!has_changed),
                _ => {}
            }
            let recent = browser.store().recent();
            let is_kept = |scene: &Scene| recent.iter().any(|kept| is_grown_from(kept, scene));
            if has_changed && operation.is_edit() {
                // An edit is the same piece of work, in a new state.
                made.retain(|scene| matches!(operation, Operation::Clear) || !is_grown_from(&before, scene));
                if !after.has_arrangement_of(&Scene::default()) {
                    made.push(after);
                }
            } else if has_changed && matches!(operation, Operation::Undo | Operation::Redo) {
                // An undo or redo may revert an edit, which then survives only in the history.
                made.retain(|scene| is_kept(scene) || !is_grown_from(&before, scene));
            }
            // Work may be dropped only from a full Recent list, and only the oldest.
            if let Some(oldest) = recent_before.get(MAX_RECENT - 1) {
                made.retain(|scene| is_kept(scene) || !is_grown_from(oldest, scene));
            }
            prop_assert!(made.iter().all(is_kept), "{operation:?} lost one");
            tabs.insert(0, tab);
        }
    }
}
