//! Any run of edits, words, pictures, loads, reloads and tabs, against a plain list of what the visitor has made.

use proptest::prelude::*;

use super::*;
use crate::field::BodyUpdate;
use crate::scene_store::SHELF_LENGTH;
use crate::testing::seeded;

#[derive(Clone, Copy, Debug)]
enum Deed {
    Add(u8),
    Move(u8),
    Weigh(u8),
    Update(u8),
    Remove,
    Type(u8),
    OpenPicture,
    RemovePicture,
    Clear,
    OpenFile(u8),
    PickPreset,
    PickRecent(u8),
    PickDensity(u8),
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

impl Deed {
    fn is_edit(self) -> bool {
        use Deed::*;
        matches!(
            self,
            Add(_)
                | Move(_)
                | Weigh(_)
                | Update(_)
                | Remove
                | Type(_)
                | OpenPicture
                | RemovePicture
                | Clear
                | PickDensity(_)
        )
    }
}

fn any_deed() -> impl Strategy<Value = Deed> {
    use Deed::*;
    any::<u8>().prop_flat_map(|n| {
        let edits = [
            Add(n),
            Add(n),
            Add(n),
            Move(n),
            Weigh(n),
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
            [OpenFile(n), OpenFile(n), PickPreset, PickRecent(n), PickDensity(n), PickTheme, Reset];
        prop::sample::select(
            [&edits[..], &shapes, &loads, &[PasteLink(n), OpenLink(n), Reload, Revisit, Reattach]]
                .concat(),
        )
    })
}

fn small_page() -> Options {
    Options { particles: Some(60), ..page() }
}

fn perform(deed: Deed, mut tab: Rig, browser: &Browser) -> Rig {
    let place = |n: u8| Vec2::new(4.0 * f32::from(n), 100.0);
    let mass = |n: u8| 0.5 + f32::from(n % 4) / 2.0;
    let first = tab.field.world().bodies().first().copied();
    match deed {
        Deed::Add(n) => _ = tab.add_body(BodyKind::ALL[usize::from(n % 2)], place(n)),
        Deed::Move(n) => first.into_iter().for_each(|body| {
            tab.obey(Command::CarryBody(body.id, place(n)));
            tab.obey(Command::PutDownBody(body.id));
        }),
        Deed::Weigh(n) => first.into_iter().for_each(|body| tab.weigh(body.at, mass(n))),
        Deed::Update(n) => first
            .into_iter()
            .for_each(|body| tab.update_body(body.id, BodyUpdate::new().mass(mass(n))).unwrap()),
        Deed::Type(n) => tab.type_word(["", "a", "be", "sea"][usize::from(n % 4)]),
        Deed::OpenPicture => tab.act(Action::OpenPicture(Ok(square()))),
        Deed::RemovePicture => tab.act(Action::RemovePicture),
        Deed::Remove => first.into_iter().for_each(|body| tab.obey(Command::RemoveBody(body.id))),
        Deed::Clear => tab.edit(HostEdit::ClearBodies).unwrap(),
        Deed::OpenFile(n) => tab.act(Action::OpenFile(Ok(lone_bubble(n)))),
        Deed::PickPreset => tab.act(Action::Load(Preset::Binary.into())),
        Deed::PickRecent(n) => {
            let picked = browser.memory().recent().into_iter().nth(usize::from(n) % SHELF_LENGTH);
            picked.into_iter().for_each(|scene| tab.act(Action::LoadRecent(scene)));
        }
        Deed::PickDensity(n) => {
            tab.act(Action::SetCount([None, Some(3_100), Some(3_200)][usize::from(n % 3)]))
        }
        Deed::PickTheme => tab.press(Key::Theme),
        Deed::Reset => tab.act(Action::Reset),
        Deed::Undo => tab.edit(HostEdit::Undo).unwrap(),
        Deed::Redo => tab.edit(HostEdit::Redo).unwrap(),
        Deed::PasteLink(n) => tab.run(|toy, field| {
            toy.open_address(field, Some(Ok(SavedScene::untouched(lone_bubble(n)))))
        }),
        Deed::OpenLink(n) => return browser.open(small_page(), Some(lone_bubble(n))),
        Deed::Reload => return browser.reload(tab),
        Deed::Revisit => return browser.open(small_page(), None),
        Deed::Reattach => return tab.reattached(browser),
        Deed::Wait => tab.step_by(20).unwrap(),
    }
    tab
}

/// Whether `kept` is the arrangement that was `made`, though its holes may have eaten since.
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
    fn no_work_is_lost_and_no_undo_is_idle(deeds in prop::collection::vec((any::<bool>(), any_deed()), 1..120)) {
        let browser = Browser::default();
        let mut tabs = vec![browser.open(small_page(), None), browser.open(small_page(), None)];
        // The newest state of each piece of work.
        let mut made: Vec<Scene> = Vec::new();
        for (other_tab, deed) in deeds {
            tabs.swap(0, other_tab.into());
            let tab = tabs.remove(0);
            let look = |tab: &Rig| (tab.scene(), tab.shape.clone());
            let (seen, before, status) = (look(&tab), tab.saved().scene, tab.status());
            let recent_before = browser.memory().recent();
            let tab = perform(deed, tab, &browser);
            let (has_changed, after) = (look(&tab) != seen, tab.saved().scene);

            match deed {
                Deed::Undo => prop_assert_eq!(has_changed, status.can_undo),
                Deed::Redo => prop_assert_eq!(has_changed, status.can_redo),
                Deed::Reload => prop_assert_eq!(after.to_string(), before.to_string()),
                Deed::Reattach => prop_assert!(!has_changed),
                _ => {}
            }
            let recent = browser.memory().recent();
            let is_kept = |scene: &Scene| recent.iter().any(|kept| is_grown_from(kept, scene));
            if has_changed && deed.is_edit() {
                // An edit is the same piece of work, in a new state.
                made.retain(|scene| matches!(deed, Deed::Clear) || !is_grown_from(&before, scene));
                if !after.has_arrangement_of(&Scene::default()) {
                    made.push(after);
                }
            } else if has_changed && matches!(deed, Deed::Undo | Deed::Redo) {
                // What they take back may have been an edit, which the other direction now holds.
                made.retain(|scene| is_kept(scene) || !is_grown_from(&before, scene));
            }
            // Only a full shelf may let one go, and only its oldest.
            if let Some(oldest) = recent_before.get(SHELF_LENGTH - 1) {
                made.retain(|scene| is_kept(scene) || !is_grown_from(oldest, scene));
            }
            prop_assert!(made.iter().all(is_kept), "{deed:?} lost one");
            tabs.insert(0, tab);
        }
    }
}
