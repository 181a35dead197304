//! Serves a packed site, and says where.

use std::collections::HashMap;
use std::fs;
use std::net::{IpAddr, SocketAddr};
use std::path::Path;
use std::thread;

use anyhow::{Context, Result, anyhow, bail};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tiny_http::{Header, Request, Response, Server};
use walkdir::WalkDir;

/// By address. Only these are ever sent, whatever a request names.
type Site = HashMap<String, Vec<u8>>;

pub fn serve(folder: &Path, address: SocketAddr) -> Result<()> {
    let site = read_site(folder)?;
    let server = Server::http(address)
        .map_err(|cause| anyhow!("cannot listen on {address}: {cause}. Try another --port"))?;
    announce(
        server
            .server_addr()
            .to_ip()
            .context("the server has no address")?,
    )?;
    thread::scope(|scope| {
        for request in server.incoming_requests() {
            // A phone with a poor signal holds up nobody else, and may leave at any time.
            scope.spawn(|| answer(request, &site).ok());
        }
    });
    Ok(())
}

fn read_site(folder: &Path) -> Result<Site> {
    let mut site = Site::new();
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.is_file() {
            let address = format!("/{}", path.strip_prefix(folder)?.display());
            site.insert(address, fs::read(path)?);
        }
    }
    Ok(site)
}

fn answer(request: Request, site: &Site) -> Result<()> {
    let address = match request.url().split('?').next() {
        None | Some("/") => "/index.html",
        Some(address) => address,
    };
    let Some(bytes) = site.get(address) else {
        return Ok(request.respond(Response::empty(404))?);
    };
    let kind = mime_guess::from_path(address).first_or_octet_stream();
    // What is in a version's folder never changes.
    let is_versioned = address[1..].contains('/');
    let keeping = if is_versioned {
        "max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let mut response = Response::from_data(bytes.as_slice());
    for (name, value) in [("Content-Type", kind.as_ref()), ("Cache-Control", keeping)] {
        response.add_header(Header::from_bytes(name, value).map_err(|()| anyhow!("bad header"))?);
    }
    Ok(request.respond(response)?)
}

fn announce(address: SocketAddr) -> Result<()> {
    if address.ip().is_unspecified() {
        let addresses = network_addresses()?;
        let links = Vec::from_iter(
            addresses
                .iter()
                .map(|ip| format!("http://{ip}:{}/", address.port())),
        );
        let code = QrCode::new(&links[0])?.render::<Dense1x2>().build();
        // Black on white whatever the terminal's colours, since some cameras read no other.
        code.lines()
            .for_each(|line| println!("\x1b[30;107m{line}\x1b[0m"));
        println!(
            "Scan this with a phone on the same network, or open {}",
            links.join(" or ")
        );
    } else {
        println!("Play at http://{address}/");
    }
    println!("Press Ctrl-C to stop.");
    Ok(())
}

/// This machine's, with the likeliest to be its Wi-Fi first. There is at least one.
fn network_addresses() -> Result<Vec<IpAddr>> {
    let mut interfaces = if_addrs::get_if_addrs()?;
    interfaces.retain(|it| it.ip().is_ipv4() && !it.is_loopback() && !it.is_link_local());
    if interfaces.is_empty() {
        bail!("this machine is on no network that a phone could share");
    }
    // Wireless and wired ones are named wl…, en… or eth…, unlike bridges and tunnels.
    interfaces.sort_by_key(|it| (!it.name.starts_with("wl"), !it.name.starts_with('e')));
    Ok(interfaces.iter().map(|it| it.ip()).collect())
}
