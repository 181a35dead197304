//! The page's canvas, as a window.

use raw_window_handle::{
    DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, WebWindowHandle, WindowHandle,
};

/// Whichever canvas has `data-raw-handle="1"` when a surface is made, so the page may replace it.
#[derive(Debug)]
pub struct Canvas;

impl HasWindowHandle for Canvas {
    #[expect(unsafe_code)]
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        // SAFETY: this kind of handle is a number and holds no pointer.
        Ok(unsafe { WindowHandle::borrow_raw(WebWindowHandle::new(1).into()) })
    }
}

impl HasDisplayHandle for Canvas {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        Ok(DisplayHandle::web())
    }
}
