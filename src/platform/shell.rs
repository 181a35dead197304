//! The event loop that every host runs.

use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use super::haptics::Haptics;
use super::lifecycle::{Lifecycle, Presence, Signal};
use super::pacing::Pacer;
use super::pointer::Pointer;
use super::session::Session;
use super::sound_card;
use super::speaker::Speaker;
use super::system::{Failure, Plan, System};
use crate::app::{Input, Pace, Request};
use crate::input::{Phase, Touch};

/// Plays until the window is closed. On iOS it never returns.
pub fn run(event_loop: EventLoop<()>, system: impl System, plan: Plan) -> Result<(), Failure> {
    let mut shell = Shell {
        system,
        plan,
        session: None,
        lifecycle: Lifecycle::default(),
        pacer: Pacer::default(),
        pointer: Pointer::default(),
        haptics: Haptics::default(),
        speaker: Speaker::new(),
        waker: event_loop.create_proxy(),
        failure: None,
    };
    event_loop.run_app(&mut shell)?;
    shell.failure.map_or(Ok(()), Err)
}

struct Shell<S> {
    system: S,
    plan: Plan,
    session: Option<Session>,
    lifecycle: Lifecycle,
    pacer: Pacer,
    pointer: Pointer,
    haptics: Haptics,
    speaker: Speaker<sound_card::Stream>,
    waker: EventLoopProxy<()>,
    failure: Option<Failure>,
}

impl<S: System> Shell<S> {
    fn observe(&mut self, signal: Signal) {
        let input = self.lifecycle.observe(signal);
        if self.lifecycle.presence() != Presence::Active {
            self.speaker.silence();
        } else if input.is_some() || signal == Signal::Focused(true) {
            self.system.activated();
        }
        let Some(input) = input else { return };
        self.send(input);
        // To the app, resuming implies focus. Behind Android's lock screen it does not.
        if input == Input::Resume && self.lifecycle.presence() == Presence::Unfocused {
            self.send(Input::FocusLost);
        }
    }

    fn send(&mut self, input: Input) {
        self.pacer.invalidate();
        if let Some(session) = &mut self.session {
            session.handle(input);
        }
    }

    fn resume(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Failure> {
        self.observe(Signal::Resumed);
        if self.session.is_none() && self.failure.is_none() {
            self.session = Some(Session::open(event_loop, &mut self.system, &self.plan)?);
        }
        Ok(())
    }

    fn receive(&mut self, event_loop: &ActiveEventLoop, event: &WindowEvent) {
        match *event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::Occluded(covered) => self.observe(Signal::Covered(covered)),
            WindowEvent::Focused(false) if self.system.is_scripted() => {}
            WindowEvent::Focused(focused) => self.observe(Signal::Focused(focused)),
            WindowEvent::RedrawRequested
            | WindowEvent::Resized(_)
            | WindowEvent::ScaleFactorChanged { .. } => {
                self.pacer.invalidate();
            }
            _ => {
                if let Some(input) = self.pointer.translate(event) {
                    if matches!(
                        input,
                        Input::Touch(Touch {
                            phase: Phase::Down,
                            ..
                        })
                    ) {
                        self.observe(Signal::Pressed);
                    }
                    self.send(input);
                }
            }
        }
    }

    fn frame_due(&mut self, now: Instant) -> Option<Instant> {
        let session = self.session.as_ref()?;
        let pace = if self.system.is_scripted() {
            Pace::Display
        } else {
            session.app.pace()
        };
        self.pacer.due(self.lifecycle.presence(), pace, now)
    }

    /// Draws if a frame is due. It does so here, rather than by asking winit for a redraw, which
    /// on iOS can freeze the loop and makes UIKit repaint a whole screen that nobody sees.
    fn draw(&mut self) -> Result<(), Failure> {
        let now = Instant::now();
        if let Some(due) = self.frame_due(now).filter(|due| *due <= now)
            && let Some(session) = &mut self.session
            && session.frame(&mut self.system, self.pacer.begin(due, now))?
        {
            self.pacer.skip();
        }
        Ok(())
    }

    fn serve_requests(&mut self, event_loop: &ActiveEventLoop, now: Instant) {
        let Some(Session { app, .. }) = &mut self.session else {
            return;
        };
        while let Some(cue) = app.next_cue() {
            self.speaker.feed.send(cue);
        }
        while let Some(request) = app.next_request() {
            match request {
                Request::Haptic { strength } => {
                    if let Some(strength) = self.haptics.admit(strength, now) {
                        self.system.vibrate(strength);
                    }
                }
                Request::KeepAwake(awake) => self.system.keep_awake(awake),
                Request::Leave => self.system.leave(event_loop),
            }
        }
    }

    fn sound_due(&mut self, now: Instant) -> Option<Instant> {
        if self.session.is_none() || self.lifecycle.presence() != Presence::Active {
            return None;
        }
        self.speaker.keep_playing(now, |feed, alarm| {
            sound_card::open(feed, alarm, self.waker.clone())
        })
    }

    /// Saves, and lets go of the devices while the window still exists.
    fn close(&mut self) {
        self.observe(Signal::Suspended);
        self.session = None;
    }

    fn stop_on_failure(&mut self, event_loop: &ActiveEventLoop, outcome: Result<(), Failure>) {
        if let Err(failure) = outcome {
            self.close();
            // An iOS app cannot end its loop, so its log is the only place left to say why.
            if cfg!(target_os = "ios") {
                log::error!("{failure}");
            }
            self.failure = Some(failure);
            event_loop.exit();
        }
    }
}

impl<S: System> ApplicationHandler for Shell<S> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let outcome = self.resume(event_loop);
        self.stop_on_failure(event_loop, outcome);
    }

    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.observe(Signal::Suspended);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.receive(event_loop, &event);
    }

    /// Another thread has news: of the insets, or of the sound device.
    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        self.pacer.invalidate();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let outcome = self.draw();
        self.stop_on_failure(event_loop, outcome);
        let now = Instant::now();
        self.serve_requests(event_loop, now);
        let wake = [self.frame_due(now), self.sound_due(now)]
            .into_iter()
            .flatten()
            .min();
        event_loop.set_control_flow(match wake {
            Some(wake) if wake <= now => ControlFlow::Poll,
            Some(wake) => ControlFlow::WaitUntil(wake),
            None => ControlFlow::Wait,
        });
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close();
    }
}
