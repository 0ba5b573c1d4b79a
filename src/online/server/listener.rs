//! Takes connections, up to the limits, and gives each a time for its headers.

use std::{sync::Arc, time::Duration};

use axum::Router;
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{interval, sleep, timeout},
};

use super::{Shared, gate::Peer, routes};
use crate::online::protocol::{Code, Refusal};

const MOST_HEADER_BYTES: usize = 16 << 10;
/// Enough to download the game on a poor line. A WebSocket has no such limit.
const LONGEST_HTTP: Duration = Duration::from_secs(10 * 60);
const SWEEP_INTERVAL: Duration = Duration::from_secs(60);
const RETRY_WAIT: Duration = Duration::from_millis(50);
/// Past this many at once, a connection that can't be served is closed without a word.
const MOST_REFUSALS: usize = 64;
const REFUSAL_TIME: Duration = Duration::from_secs(1);

pub(super) async fn accept(listener: TcpListener, shared: Arc<Shared>) {
    let router = routes::router(&shared);
    let refusals = Arc::new(Semaphore::new(MOST_REFUSALS));
    let mut sweeps = interval(SWEEP_INTERVAL);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = sweeps.tick() => {
                shared.gate.sweep(shared.rooms.now());
                continue;
            }
        };
        // It has run out of files, most likely, and some will soon close.
        let Ok((stream, from)) = accepted else {
            sleep(RETRY_WAIT).await;
            continue;
        };
        if let Some(peer) = shared.gate.admit(from.ip(), shared.options.behind_proxy) {
            tokio::spawn(serve(stream, router.clone(), peer, shared.options.limits.headers));
        } else if let Ok(turn) = Arc::clone(&refusals).try_acquire_owned() {
            tokio::spawn(timeout(REFUSAL_TIME, refuse(stream, turn)));
        }
    }
}

async fn serve(stream: TcpStream, router: Router, peer: Peer, header_time: Duration) {
    _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(peer.clone());
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(header_time).max_buf_size(MOST_HEADER_BYTES);
    _ = timeout(LONGEST_HTTP, http.serve_connection(TokioIo::new(stream), service).with_upgrades()).await;
}

async fn refuse(mut stream: TcpStream, _turn: OwnedSemaphorePermit) {
    let body = Refusal::from(Code::ServerFull).to_message();
    let length = body.len();
    let response =
        format!("HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}");
    // Closing with the request unread would reset the connection, and lose the answer.
    _ = stream.read(&mut [0; 4096]).await;
    _ = stream.write_all(response.as_bytes()).await;
}
