//! A message in place of the game, drawn by UIKit for when the game itself cannot draw.

use objc2::MainThreadOnly;
use objc2::rc::Retained;
use objc2_foundation::{NSString, ns_string};
use objc2_ui_kit::{NSTextAlignment, UIColor, UILabel, UIViewAutoresizing, UIWindow};

/// Fills the window with `text` on the launch colour, until the result is taken from it.
pub fn cover(window: &UIWindow, text: &str) -> Retained<UILabel> {
    let label = UILabel::initWithFrame(UILabel::alloc(window.mtm()), window.bounds());
    label.setAutoresizingMask(
        UIViewAutoresizing::FlexibleWidth | UIViewAutoresizing::FlexibleHeight,
    );
    label.setBackgroundColor(UIColor::colorNamed(ns_string!("Dusk")).as_deref());
    // SAFETY: the colour is not nil.
    unsafe { label.setTextColor(Some(&UIColor::whiteColor())) };
    label.setTextAlignment(NSTextAlignment::Center);
    // Zero allows any number of lines.
    label.setNumberOfLines(0);
    label.setText(Some(&NSString::from_str(text)));
    window.addSubview(&label);
    label
}
