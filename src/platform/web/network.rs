//! The browser's WebSockets.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::js_sys::Uint8Array;
use web_sys::{BinaryType, MessageEvent, WebSocket};
use web_time::Instant;

use crate::net::{Address, Code, Link, Network, Trouble};

pub struct PageNetwork {
    epoch: Instant,
    home: Option<Address>,
}

impl PageNetwork {
    /// `folder` is the page's own.
    pub fn new(folder: &str) -> Self {
        Self {
            epoch: Instant::now(),
            home: Address::parse(folder),
        }
    }
}

impl Network for PageNetwork {
    fn now(&self) -> f64 {
        self.epoch.elapsed().as_secs_f64()
    }

    fn random(&self) -> u64 {
        let (mut bytes, crypto) = ([0; 8], web_sys::window().and_then(|it| it.crypto().ok()));
        let filled = crypto.and_then(|it| it.get_random_values_with_u8_array(&mut bytes).ok());
        filled.expect("the page has already drawn its seed from the same source");
        u64::from_le_bytes(bytes)
    }

    fn connect(&self, address: &Address, code: Option<&Code>) -> Result<Box<dyn Link>, Trouble> {
        if !address.is_secure() && self.home.as_ref().is_some_and(Address::is_secure) {
            return Err(Trouble::NeedsEncryption);
        }
        let socket = WebSocket::new(&address.socket(code)).map_err(|_| Trouble::UnknownName)?;
        let inbox = Rc::new(RefCell::new(VecDeque::new()));
        let arrivals = inbox.clone();
        let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            // Text would be taken for a length, so it is passed on as a message that cannot be read.
            let bytes = Some(event.data())
                .filter(JsValue::is_object)
                .map(|it| Uint8Array::new(&it).to_vec());
            arrivals.borrow_mut().push_back(bytes.unwrap_or_default());
        });
        socket.set_binary_type(BinaryType::Arraybuffer);
        socket.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        Ok(Box::new(Line {
            socket,
            inbox,
            waiting: Vec::new(),
            _listener: listener,
        }))
    }

    fn home(&self) -> Option<Address> {
        self.home.clone()
    }
}

struct Line {
    socket: WebSocket,
    inbox: Rc<RefCell<VecDeque<Vec<u8>>>>,
    /// Messages that were sent before it opened.
    waiting: Vec<Vec<u8>>,
    _listener: Closure<dyn Fn(MessageEvent)>,
}

impl Line {
    fn flush(&mut self) {
        if self.socket.ready_state() == WebSocket::OPEN {
            self.waiting
                .drain(..)
                .for_each(|it| _ = self.socket.send_with_u8_array(&it));
        }
    }
}

impl Link for Line {
    fn send(&mut self, message: Vec<u8>) {
        self.waiting.push(message);
        self.flush();
    }

    /// A browser does not say why a connection failed.
    fn receive(&mut self) -> Result<Option<Vec<u8>>, Trouble> {
        self.flush();
        match self.inbox.borrow_mut().pop_front() {
            None if self.socket.ready_state() == WebSocket::CLOSED => Err(Trouble::Unreachable),
            message => Ok(message),
        }
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.socket.set_onmessage(None);
        self.socket.close().ok();
    }
}
