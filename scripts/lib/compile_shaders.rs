//! Links each `NAME.vert` that it is given with its `NAME.frag` on the first EGL device, and prints
//! what the driver says of them. `scripts/gpu-cost` builds it for ARM64.

use std::error::Error;
use std::ffi::{CStr, CString, c_char, c_int, c_uint, c_void};
use std::path::PathBuf;
use std::ptr::null;

type Handle = *const c_void;
type Listener = extern "C" fn(c_uint, c_uint, c_uint, c_uint, c_int, *const c_char, Handle);

const EGL_PLATFORM_SURFACELESS: c_uint = 0x31DD;
/// OpenGL ES 3 with debugging, which is how Mesa reports on a shader.
const EGL_CONTEXT: [c_int; 5] = [0x3098, 3, 0x31B0, 1, 0x3038];
const GL_DEBUG_OUTPUT: c_uint = 0x92E0;
const GL_DEBUG_OUTPUT_SYNCHRONOUS: c_uint = 0x8242;
const GL_LINK_STATUS: c_uint = 0x8B82;
const STAGES: [(&str, c_uint); 2] = [("vert", 0x8B31), ("frag", 0x8B30)];

unsafe extern "C" {
    fn eglGetPlatformDisplay(platform: c_uint, native: Handle, attributes: Handle) -> Handle;
    fn eglInitialize(display: Handle, major: Handle, minor: Handle) -> c_uint;
    fn eglCreateContext(
        display: Handle,
        config: Handle,
        share: Handle,
        attributes: *const c_int,
    ) -> Handle;
    fn eglMakeCurrent(display: Handle, draw: Handle, read: Handle, context: Handle) -> c_uint;
    safe fn glEnable(capability: c_uint);
    fn glDebugMessageCallback(listener: Listener, user: Handle);
    safe fn glCreateProgram() -> c_uint;
    safe fn glCreateShader(stage: c_uint) -> c_uint;
    fn glShaderSource(shader: c_uint, count: c_int, texts: *const *const c_char, lengths: Handle);
    safe fn glCompileShader(shader: c_uint);
    safe fn glAttachShader(program: c_uint, shader: c_uint);
    safe fn glLinkProgram(program: c_uint);
    safe fn glGetProgramiv(program: c_uint, name: c_uint, value: &mut c_int);
}

extern "C" fn listen(
    _: c_uint,
    _: c_uint,
    _: c_uint,
    _: c_uint,
    _: c_int,
    text: *const c_char,
    _: Handle,
) {
    // SAFETY: OpenGL passes a terminated string that lasts for the call.
    println!("{}", unsafe { CStr::from_ptr(text) }.to_string_lossy());
}

fn main() -> Result<(), Box<dyn Error>> {
    // SAFETY: EGL takes null for each of these, and the list of attributes is terminated.
    unsafe {
        let display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS, null(), null());
        eglInitialize(display, null(), null());
        let context = eglCreateContext(display, null(), null(), EGL_CONTEXT.as_ptr());
        if context.is_null() || eglMakeCurrent(display, null(), null(), context) == 0 {
            return Err("EGL did not start".into());
        }
        glDebugMessageCallback(listen, null());
    }
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);

    for path in std::env::args_os().skip(1).map(PathBuf::from) {
        println!(
            "pipeline {}",
            path.file_stem().unwrap_or_default().display()
        );
        let (program, mut linked) = (glCreateProgram(), 0);
        for (extension, stage) in STAGES {
            let text = CString::new(std::fs::read(path.with_extension(extension))?)?;
            let shader = glCreateShader(stage);
            // SAFETY: there is one text, and it is terminated.
            unsafe { glShaderSource(shader, 1, &text.as_ptr(), null()) };
            glCompileShader(shader);
            glAttachShader(program, shader);
        }
        glLinkProgram(program);
        glGetProgramiv(program, GL_LINK_STATUS, &mut linked);
        if linked == 0 {
            return Err(format!("{} does not link", path.display()).into());
        }
    }
    Ok(())
}
