//! What each address answers, and which browsers may ask.

use std::{net::IpAddr, sync::Arc};

use axum::{
    Extension, Router,
    extract::{Path, Request, State, WebSocketUpgrade},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::get,
};
use http::{HeaderMap, HeaderValue, StatusCode, Uri, header, uri::Authority};

use super::{
    Shared,
    gate::Peer,
    site,
    socket::{self, Wanted},
};
use crate::online::{
    RoomCode,
    protocol::{Code, MOST_MESSAGE_BYTES, Refusal},
};

/// The library's own would take 128 KiB for each socket.
const READ_BUFFER_BYTES: usize = 1 << 10;

pub(super) fn router(shared: &Arc<Shared>) -> Router {
    let rooms = Router::new().route("/rooms", get(connect)).route("/rooms/{code}", get(connect));
    let router = rooms.with_state(Arc::clone(shared)).merge(site::router(shared.options.site.as_deref()));
    router
        .layer(middleware::from_fn_with_state(Arc::clone(shared), check_host))
        .layer(middleware::map_response(add_headers))
}

/// A page on another site could otherwise point its own name at this machine, and so pass for one of ours.
async fn check_host(State(shared): State<Arc<Shared>>, request: Request, next: Next) -> Response {
    if !host(request.headers()).is_some_and(|host| is_our_name(host.host(), &shared.options.hosts)) {
        return refuse(StatusCode::FORBIDDEN, Code::BadHost);
    }
    next.run(request).await
}

async fn add_headers(mut response: Response) -> Response {
    response.headers_mut().insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // A browser may keep the files, but must ask whether they are still the server's.
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    // A browser would hold six idle ones, and a class would use up its address's share.
    if response.status() != StatusCode::SWITCHING_PROTOCOLS {
        response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    response
}

async fn connect(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<Peer>,
    code: Option<Path<String>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_our_origin(&headers) {
        return refuse(StatusCode::FORBIDDEN, Code::BadOrigin);
    }
    let behind_proxy = shared.options.behind_proxy;
    let address = forwarded_for(&headers).filter(|_| behind_proxy).unwrap_or(peer.address);
    let pass = behind_proxy.then(|| shared.gate.admit_from(address));
    if matches!(pass, Some(None)) {
        return refuse(StatusCode::SERVICE_UNAVAILABLE, Code::ServerFull);
    }
    let wanted = code.map_or(Wanted::NewRoom, |Path(code)| Wanted::Room(RoomCode::parse(&code)));
    let upgrade = upgrade.max_message_size(MOST_MESSAGE_BYTES).max_frame_size(MOST_MESSAGE_BYTES);
    upgrade.read_buffer_size(READ_BUFFER_BYTES).write_buffer_size(0).on_upgrade(move |socket| async move {
        socket::serve(socket, &shared, address, wanted).await;
        drop((peer, pass));
    })
}

fn refuse(status: StatusCode, code: Code) -> Response {
    (status, Refusal::from(code).to_message()).into_response()
}

fn host(headers: &HeaderMap) -> Option<Authority> {
    headers.get(header::HOST)?.as_bytes().try_into().ok()
}

/// Nobody can register a bare address, a name with no dot, or one that ends in `.local`.
fn is_our_name(name: &str, public_names: &[String]) -> bool {
    let name = name.to_ascii_lowercase();
    let is_local = name.parse::<IpAddr>().is_ok() || !name.contains('.') || name.ends_with(".local");
    is_local || public_names.iter().any(|public| public.eq_ignore_ascii_case(&name))
}

/// Only a browser sends one, and then it must be this server's own page.
fn is_our_origin(headers: &HeaderMap) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let origin = Uri::try_from(origin.as_bytes()).ok().filter(|origin| origin.scheme().is_some());
    origin.is_some_and(|origin| origin.authority() == host(headers).as_ref())
}

/// The last entry is the proxy's own word. Any before it are the client's.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next()?.trim().parse().ok()
}
