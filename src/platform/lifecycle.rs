//! Whether the game is in front, from reports that each system sends in an order of its own.

use crate::app::Input;

/// What a system says about the game's window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    browser,
    expect(
        dead_code,
        reason = "a page is never covered, and reports its own failures"
    )
)]
pub enum Signal {
    Resumed,
    Suspended,
    Covered(bool),
    Focused(bool),
    /// A finger went down, which proves focus where nothing else reports it.
    Pressed,
    /// The game cannot draw. It counts as hidden until the player next comes back to it.
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// The GPU and the window must not be touched.
    Hidden,
    /// Seen but not in use, as under the notification shade: paused and silent.
    Unfocused,
    Active,
}

#[derive(Default)]
pub struct Lifecycle {
    resumed: bool,
    covered: bool,
    failed: bool,
    /// Unknown until first gained. A new window may be told that it lacks the focus that it is
    /// about to be given, and that is no interruption.
    focused: Option<bool>,
}

impl Lifecycle {
    pub fn presence(&self) -> Presence {
        match (self.is_visible(), self.is_focused()) {
            (false, _) => Presence::Hidden,
            (true, false) => Presence::Unfocused,
            (true, true) => Presence::Active,
        }
    }

    /// All that the app should be told. To the app, resuming implies focus, but behind a lock screen or
    /// another window it does not.
    pub fn inputs(&mut self, signal: Signal) -> impl Iterator<Item = Input> + use<> {
        let input = self.observe(signal);
        let is_unfocused = input == Some(Input::Resume) && !self.is_focused();
        input
            .into_iter()
            .chain(is_unfocused.then_some(Input::FocusLost))
    }

    /// Returns what the app should be told, which is nothing if the signal is no news.
    pub fn observe(&mut self, signal: Signal) -> Option<Input> {
        let before = (self.is_visible(), self.is_focused());
        // Android keeps the window of a game that is opened again straight after leaving.
        let refocused = signal == Signal::Focused(true) && !self.is_focused();
        self.failed &= signal != Signal::Resumed && !refocused;
        match signal {
            // iOS may not say that a window is uncovered if it has replaced the window's scene.
            Signal::Resumed => (self.resumed, self.covered) = (true, false),
            Signal::Suspended => self.resumed = false,
            Signal::Covered(covered) => self.covered = covered,
            Signal::Focused(true) | Signal::Pressed => self.focused = Some(true),
            Signal::Focused(false) => self.focused = self.focused.and(Some(false)),
            Signal::Failed => self.failed = true,
        }
        match (before, (self.is_visible(), self.is_focused())) {
            ((true, _), (false, _)) => Some(Input::Suspend),
            ((false, _), (true, _)) => Some(Input::Resume),
            ((_, true), (_, false)) => Some(Input::FocusLost),
            ((_, false), (_, true)) => Some(Input::FocusGained),
            _ => None,
        }
    }

    fn is_visible(&self) -> bool {
        self.resumed && !self.covered && !self.failed
    }

    fn is_focused(&self) -> bool {
        self.focused != Some(false)
    }
}

#[cfg(test)]
mod tests {
    use super::Presence::{Active, Hidden, Unfocused};
    use super::Signal::{Covered, Failed, Focused, Pressed, Resumed, Suspended};
    use super::*;

    /// Replays signals from a launch, checking the presence and the app's input after each.
    fn replay(steps: &[(Signal, Presence, Option<Input>)]) {
        let mut lifecycle = Lifecycle::default();
        assert_eq!(lifecycle.presence(), Hidden);
        lifecycle.observe(Resumed);
        for (index, (signal, presence, input)) in steps.iter().enumerate() {
            assert_eq!(lifecycle.observe(*signal), *input, "step {index}");
            assert_eq!(lifecycle.presence(), *presence, "step {index}");
        }
    }

    #[test]
    fn the_notification_shade_pauses_android_though_the_window_stays() {
        replay(&[
            (Focused(true), Active, None),
            (Focused(false), Unfocused, Some(Input::FocusLost)),
            (Focused(true), Active, Some(Input::FocusGained)),
        ]);
    }

    #[test]
    fn android_stays_silent_behind_the_lock_screen() {
        replay(&[
            (Focused(true), Active, None),
            (Focused(false), Unfocused, Some(Input::FocusLost)),
            (Suspended, Hidden, Some(Input::Suspend)),
            (Resumed, Unfocused, Some(Input::Resume)),
            (Focused(true), Active, Some(Input::FocusGained)),
        ]);
    }

    #[test]
    fn focus_that_comes_before_the_window_draws_nothing() {
        replay(&[
            (Focused(true), Active, None),
            (Suspended, Hidden, Some(Input::Suspend)),
            (Focused(false), Hidden, Some(Input::FocusLost)),
            (Focused(true), Hidden, Some(Input::FocusGained)),
            (Resumed, Active, Some(Input::Resume)),
        ]);
    }

    #[test]
    fn ios_draws_nothing_from_resigning_until_it_is_active_again() {
        replay(&[
            (Suspended, Hidden, Some(Input::Suspend)),
            (Covered(true), Hidden, None),
            (Covered(false), Hidden, None),
            (Resumed, Active, Some(Input::Resume)),
            (Suspended, Hidden, Some(Input::Suspend)),
            (Covered(true), Hidden, None),
            (Resumed, Active, Some(Input::Resume)),
        ]);
    }

    #[test]
    fn a_new_window_that_has_yet_to_get_the_focus_is_not_paused() {
        replay(&[(Focused(false), Active, None), (Resumed, Active, None)]);
    }

    #[test]
    fn a_game_that_cannot_draw_is_saved_and_tries_again_only_when_the_player_returns() {
        replay(&[
            (Failed, Hidden, Some(Input::Suspend)),
            (Focused(true), Hidden, None),
            (Pressed, Hidden, None),
            (Suspended, Hidden, None),
            (Resumed, Active, Some(Input::Resume)),
            (Failed, Hidden, Some(Input::Suspend)),
            (Focused(false), Hidden, Some(Input::FocusLost)),
            (Focused(true), Active, Some(Input::Resume)),
        ]);
    }

    #[test]
    fn a_finger_brings_back_focus_that_was_never_reported() {
        replay(&[
            (Focused(true), Active, None),
            (Focused(false), Unfocused, Some(Input::FocusLost)),
            (Pressed, Active, Some(Input::FocusGained)),
        ]);
    }
}
