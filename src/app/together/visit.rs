//! The player's stay in one room, and how to bring others to it.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::net::{Code, Guest, Hosting};

pub struct Visit {
    pub guest: Guest,
    /// None until the player is in, or for one who came in without the code.
    pub invitation: Option<Invitation>,
    hosting: Option<Hosting>,
}

pub struct Invitation {
    pub code: Code,
    /// To the host's page, if it has one, and the same as a picture.
    pub link: Option<(String, QrCode)>,
}

impl Visit {
    pub fn new(guest: Guest, hosting: Option<Hosting>) -> Self {
        Self {
            guest,
            invitation: None,
            hosting,
        }
    }

    pub fn is_hosting(&self) -> bool {
        self.hosting.is_some()
    }

    pub fn poll(&mut self) {
        self.guest.poll();
        let ticket = self.guest.ticket();
        if let (None, Some(lobby), Some(code)) =
            (&self.invitation, self.guest.lobby(), &ticket.code)
        {
            let link = Some(ticket.address.link(code.as_str())).filter(|_| lobby.has_page);
            // A screen is never scuffed, so the least correction gives the largest squares.
            let pictured = |link: String| {
                QrCode::encode_text(&link, QrCodeEcc::Low)
                    .ok()
                    .map(|it| (link, it))
            };
            self.invitation = Some(Invitation {
                code: code.clone(),
                link: link.and_then(pictured),
            });
        }
    }
}
