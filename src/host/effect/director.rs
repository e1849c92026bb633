//! Decides what an effect shows, and when its stand-in may take the content's place. This module does
//! not use the browser.

use crate::engine::field::{Activity, EffectCue};
use crate::engine::sim::Vec2;
use crate::interface::EffectState;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Visible,
    /// It cannot be seen, but still takes clicks and the focus, and is read out.
    Veiled,
    Hidden,
}

#[derive(Default)]
pub struct Director {
    is_shown: bool,
    awaits_entrance: bool,
    /// `None` at rest.
    state: Option<EffectState>,
    /// Whether a method's promise must wait. A ripple does not count.
    is_playing: bool,
    /// Whether the effect has come to rest since [`Director::take_settled`].
    has_settled: bool,
    link: StageLink,
}

/// What is known of the current stand-in.
#[derive(Default)]
struct StageLink {
    /// Cues wait while the stage has no shape, or an outdated one.
    has_shape: bool,
    /// Whether its canvas has the content on it.
    is_drawn: bool,
    unsent: Vec<EffectCue>,
    sent: u32,
}

impl Director {
    pub fn new(is_shown: bool, awaits_entrance: bool) -> Self {
        Self { is_shown, awaits_entrance: awaits_entrance && is_shown, ..Self::default() }
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn awaits_entrance(&self) -> bool {
        self.awaits_entrance
    }

    pub fn state(&self) -> Option<EffectState> {
        self.state
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// Whether the stand-in's canvas shows.
    pub fn is_covered(&self) -> bool {
        self.state.is_some() && self.link.is_drawn
    }

    pub fn presence(&self) -> Presence {
        match self.state {
            None if !self.is_shown => Presence::Hidden,
            Some(EffectState::Assembling) => Presence::Veiled,
            _ if self.awaits_entrance || self.is_covered() => Presence::Veiled,
            _ => Presence::Visible,
        }
    }

    /// Showing content that awaits its entrance starts that. Returns whether the stand-in, if there
    /// is one, is still of use.
    pub fn set_shown(&mut self, is_shown: bool, can_move: bool) -> bool {
        let was_in_place = self.is_in_place();
        (self.is_shown, self.awaits_entrance) = (is_shown, false);
        if was_in_place == is_shown {
            return true;
        }
        // The visitor has seen nothing of a sweep whose stand-in is not up, so none is turned back.
        let sweeps = can_move && (self.link.is_drawn || !self.is_sweeping());
        if sweeps {
            let state = if is_shown { EffectState::Assembling } else { EffectState::Dissolving };
            self.play(state, EffectCue::Sweep { to_whole: is_shown });
        } else {
            self.has_settled = true;
            self.finish();
        }
        sweeps
    }

    pub fn burst(&mut self) {
        if self.is_in_place() {
            self.play(self.state.unwrap_or(EffectState::Disturbed), EffectCue::Puff);
        }
    }

    /// Without a picture of the old content there is nothing to morph from. Returns whether it will.
    pub fn morph(&mut self) -> bool {
        let can_morph = self.link.is_drawn && self.is_in_place();
        if can_morph {
            self.link.has_shape = false;
            self.link.unsent.retain(|&cue| cue != EffectCue::Morph);
            let state = self.state.filter(|_| self.is_sweeping()).unwrap_or(EffectState::Morphing);
            self.play(state, EffectCue::Morph);
        }
        can_morph
    }

    /// `None` when the pointer has left.
    pub fn point_at(&mut self, at: Option<Vec2>) {
        if self.is_in_place() && (at.is_some() || self.state.is_some()) {
            self.state.get_or_insert(EffectState::Disturbed);
            // A tap or a quick pass must still ripple once the stand-in is up.
            if at.is_some() || self.link.has_shape {
                self.link.unsent.retain(|cue| !matches!(cue, EffectCue::Pointer(_)));
                self.link.unsent.push(EffectCue::Pointer(at));
            }
        }
    }

    /// Ends any motion at once, for when the stand-in is dropped.
    pub fn finish(&mut self) {
        self.rest();
        self.link = StageLink::default();
    }

    pub fn note_shape_sent(&mut self) {
        self.link.has_shape = true;
    }

    pub fn note_drawn(&mut self) {
        self.link.is_drawn = true;
    }

    /// `cues` is how many the stage had had by then.
    pub fn note_activity(&mut self, activity: Activity, cues: u32) {
        if self.state.is_none() || cues != self.link.sent || !self.link.unsent.is_empty() {
            return;
        }
        match activity {
            Activity::Playing => {}
            Activity::Rippling if self.is_shown => {
                (self.state, self.is_playing) = (Some(EffectState::Disturbed), false)
            }
            Activity::Rippling | Activity::Still => self.rest(),
        }
    }

    pub fn take_cues(&mut self) -> Vec<EffectCue> {
        if !self.link.has_shape {
            return Vec::new();
        }
        self.link.sent += self.link.unsent.len() as u32;
        std::mem::take(&mut self.link.unsent)
    }

    pub fn take_settled(&mut self) -> bool {
        std::mem::take(&mut self.has_settled)
    }

    /// Whether the content is there, or on its way.
    pub fn is_in_place(&self) -> bool {
        self.is_shown && !self.awaits_entrance
    }

    fn is_sweeping(&self) -> bool {
        matches!(self.state, Some(EffectState::Assembling | EffectState::Dissolving))
    }

    fn play(&mut self, state: EffectState, cue: EffectCue) {
        (self.state, self.is_playing) = (Some(state), true);
        self.link.unsent.push(cue);
    }

    fn rest(&mut self) {
        self.has_settled |= self.state.take().is_some();
        self.is_playing = false;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    /// Plays a stand-in that is ready at once.
    fn bring_up(director: &mut Director) -> Vec<EffectCue> {
        director.note_shape_sent();
        director.note_drawn();
        director.take_cues()
    }

    fn end_motion(director: &mut Director) {
        bring_up(director);
        director.note_activity(Activity::Still, director.link.sent);
    }

    #[test]
    fn content_stays_until_its_stand_in_is_up_and_is_hidden_only_at_the_end() {
        let mut director = Director::new(true, false);
        director.set_shown(false, true);
        assert_eq!((director.presence(), director.take_cues()), (Presence::Visible, vec![]));
        assert_eq!(bring_up(&mut director), [EffectCue::Sweep { to_whole: false }]);
        assert_eq!((director.presence(), director.is_covered()), (Presence::Veiled, true));
        // This report was on its way when the cue was sent.
        director.note_activity(Activity::Still, 0);
        assert!(director.is_playing() && !director.take_settled());
        director.note_activity(Activity::Still, 1);
        assert_eq!((director.presence(), director.take_settled()), (Presence::Hidden, true));
    }

    #[test]
    fn content_is_never_shown_taken_away_and_then_assembled() {
        let mut director = Director::new(true, false);
        director.set_shown(false, true);
        director.set_shown(true, true);
        assert_eq!((director.presence(), director.state()), (Presence::Visible, None));

        let mut director = Director::new(true, true);
        assert_eq!(director.presence(), Presence::Veiled);
        director.set_shown(true, true);
        assert_eq!(
            (director.presence(), director.state()),
            (Presence::Veiled, Some(EffectState::Assembling))
        );
    }

    #[test]
    fn content_that_has_not_entered_does_not_dissolve() {
        let mut director = Director::new(true, true);
        director.set_shown(false, true);
        assert_eq!((director.presence(), director.state()), (Presence::Hidden, None));
    }

    #[test]
    fn a_morph_covers_the_new_content_at_once_and_waits_for_its_pixels() {
        let mut director = Director::new(true, false);
        assert!(!director.morph());
        bring_up(&mut director);
        assert_eq!(director.presence(), Presence::Visible);
        assert!(director.morph());
        director.note_activity(Activity::Still, 0);
        assert_eq!((director.presence(), director.take_cues()), (Presence::Veiled, vec![]));
        assert_eq!(bring_up(&mut director), [EffectCue::Morph]);
    }

    #[test]
    fn a_pointer_keeps_no_promise_waiting() {
        let mut director = Director::new(false, false);
        director.set_shown(true, true);
        director.point_at(Some(Vec2::ZERO));
        bring_up(&mut director);
        director.note_activity(Activity::Rippling, 2);
        assert_eq!(
            (director.is_playing(), director.state()),
            (false, Some(EffectState::Disturbed))
        );
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn any_calls_end_with_the_content_as_shown_says(is_shown: bool, calls in prop::collection::vec((0..8, any::<bool>()), 0..20)) {
            let (mut director, mut wanted) = (Director::new(is_shown, false), is_shown);
            for (call, flag) in calls {
                match call {
                    0 | 1 => {
                        wanted = flag;
                        director.set_shown(flag, call == 0);
                    }
                    2 => director.burst(),
                    3 => _ = director.morph(),
                    4 => director.point_at(flag.then_some(Vec2::ZERO)),
                    5 => _ = bring_up(&mut director),
                    6 => end_motion(&mut director),
                    _ => director.finish(),
                }
                let is_doubled = director.is_covered() && director.presence() == Presence::Visible;
                prop_assert!(!is_doubled);
            }
            end_motion(&mut director);
            prop_assert_eq!(director.presence(), if wanted { Presence::Visible } else { Presence::Hidden });
            prop_assert!(!director.is_playing() && !director.is_covered());
        }
    }
}
