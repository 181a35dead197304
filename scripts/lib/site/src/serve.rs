//! Serves a packed site, and says where.

use std::net::{IpAddr, SocketAddr};
use std::path::Path;

use anyhow::{Context, Result, bail};
use axum::Router;
use axum::http::HeaderValue;
use axum::http::header::CACHE_CONTROL;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tokio::net::TcpListener;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

#[tokio::main(flavor = "current_thread")]
pub async fn serve(folder: &Path, address: SocketAddr) -> Result<()> {
    let listener = (TcpListener::bind(address).await)
        .with_context(|| format!("cannot listen on {address}, so try another --port"))?;
    announce(listener.local_addr()?)?;
    // The next build may have replaced any file.
    let ask_again = HeaderValue::from_static("no-cache");
    let site = Router::new()
        .fallback_service(ServeDir::new(folder))
        .layer(SetResponseHeaderLayer::overriding(CACHE_CONTROL, ask_again));
    Ok(axum::serve(listener, site).await?)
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
