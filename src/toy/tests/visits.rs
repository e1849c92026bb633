//! Any run of edits, loads, reloads and tabs, against a plain list of what the visitor has made.

use proptest::prelude::*;

use super::*;
use crate::memory::{SHELF_LENGTH, is_work};
use crate::testing::seeded;

#[derive(Clone, Copy, Debug)]
enum Deed {
    Add(u8),
    Move(u8),
    Remove,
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
    Wait,
}

fn any_deed() -> impl Strategy<Value = Deed> {
    use Deed::*;
    any::<u8>().prop_flat_map(|n| {
        let edits = [Add(n), Add(n), Add(n), Move(n), Remove, Clear, Undo, Undo, Redo, Wait];
        let loads =
            [OpenFile(n), OpenFile(n), PickPreset, PickRecent(n), PickDensity(n), PickTheme, Reset];
        prop::sample::select(
            [&edits[..], &loads, &[PasteLink(n), OpenLink(n), Reload, Revisit]].concat(),
        )
    })
}

fn small_page() -> Options {
    Options { particles: Some(60), ..page() }
}

fn perform(deed: Deed, mut tab: Rig, browser: &Browser) -> Rig {
    let place = |n: u8| Vec2::new(4.0 * f32::from(n), 100.0);
    let first = tab.field.world().bodies().first().copied();
    match deed {
        Deed::Add(n) => _ = tab.add_body(BodyKind::ALL[usize::from(n % 2)], place(n)),
        Deed::Move(n) => first.into_iter().for_each(|body| {
            tab.obey(Command::CarryBody(body.id, place(n)));
            tab.obey(Command::BodyMovedFrom(body.id, body.at.over(FIELD)));
        }),
        Deed::Remove => first.into_iter().for_each(|body| tab.obey(Command::RemoveBody(body.id))),
        Deed::Clear => tab.edit(HostEdit::ClearBodies).unwrap(),
        Deed::OpenFile(n) => tab.act(Action::OpenFile(Ok(lone_bubble(n)))),
        Deed::PickPreset => tab.act(Action::Load(Preset::Binary.into())),
        Deed::PickRecent(n) => {
            let picked = browser.memory().recent().into_iter().nth(usize::from(n) % SHELF_LENGTH);
            picked.into_iter().for_each(|scene| tab.act(Action::Load(scene)));
        }
        Deed::PickDensity(n) => tab.act(Action::SetDensity(Some(usize::from(n % 3) + 50))),
        Deed::PickTheme => tab.press(Key::Theme),
        Deed::Reset => tab.act(Action::Reset),
        Deed::Undo => tab.edit(HostEdit::Undo).unwrap(),
        Deed::Redo => tab.edit(HostEdit::Redo).unwrap(),
        Deed::PasteLink(n) => {
            tab.run(|toy, field| toy.follow_address(field, Some(Ok(lone_bubble(n)))))
        }
        Deed::OpenLink(n) => return browser.open(small_page(), Some(lone_bubble(n))),
        Deed::Reload => return browser.reload(tab),
        Deed::Revisit => return browser.open(small_page(), None),
        Deed::Wait => tab.step_by(60).unwrap(),
    }
    tab
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_arrangement_is_lost_and_no_undo_is_idle(deeds in prop::collection::vec((any::<bool>(), any_deed()), 1..120)) {
        let browser = Browser::default();
        let mut tabs = vec![browser.open(small_page(), None), browser.open(small_page(), None)];
        let mut made: Vec<Scene> = Vec::new();
        for (other_tab, deed) in deeds {
            tabs.swap(0, other_tab.into());
            let mut tab = tabs.remove(0);
            tab.effects.clear();
            let (before, status, shelf_before) = (tab.scene(), tab.status(), browser.memory().recent());
            let starts = tab.field.world().starts();
            let tab = perform(deed, tab, &browser);
            let after = tab.scene();

            match deed {
                Deed::Undo => prop_assert_eq!(after != before, status.can_undo),
                Deed::Redo => prop_assert_eq!(after != before, status.can_redo),
                Deed::Reload => prop_assert_eq!(after.to_string(), before.to_string()),
                _ => {}
            }
            if tab.effects.contains(&SideEffect::Edited) {
                let one_body_changed = tab.field.world().starts() == starts
                    && !matches!(deed, Deed::Clear)
                    && before.bodies.len().abs_diff(after.bodies.len()) <= 1;
                made.retain(|scene| !(one_body_changed && scene.has_layout_of(&before)));
                made.extend(is_work(&after).then_some(after));
            }
            // Only a full shelf may let one go, and only its oldest.
            let (shelf, stored) = (browser.memory().recent(), browser.memory().stored());
            let is_kept = |scene: &Scene| shelf.iter().chain(&stored).any(|kept| kept.has_layout_of(scene));
            let oldest = shelf_before.get(SHELF_LENGTH - 1).filter(|_| shelf.len() == SHELF_LENGTH);
            made.retain(|scene| is_kept(scene) || !oldest.is_some_and(|oldest| oldest.has_layout_of(scene)));
            prop_assert!(made.iter().all(is_kept), "{deed:?} lost one");
            tabs.insert(0, tab);
        }
    }
}
