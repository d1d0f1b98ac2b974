//! The server's handling of requests with no socket, for the fuzz target.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{Request, header};
use hyper::service::Service;
use hyper_util::service::TowerToHyperService;
use tokio::runtime::{Builder, Runtime};

use super::board::BoardOptions;
use super::connections::Connection;
use super::error::to_text;
use super::{Shared, router};
use crate::app::game::remote::{Hub, Secret};
use crate::locale::Language;

/// A server that listens nowhere. Each call is given `tick`, which lets the game answer on the same thread.
pub struct InProcess {
    shared: Arc<Shared>,
    router: TowerToHyperService<Router>,
    runtime: Runtime,
}

impl InProcess {
    pub fn new(hub: Hub) -> io::Result<InProcess> {
        let shared = Shared::new(hub);
        let router = TowerToHyperService::new(router(Arc::clone(&shared)));
        Ok(InProcess { shared, router, runtime: Builder::new_current_thread().enable_time().build()? })
    }

    /// Gives the answer's status and body.
    pub fn post(
        &self,
        path: &str,
        key: Secret,
        language: Language,
        body: &[u8],
        mut tick: impl FnMut(),
    ) -> (u16, Vec<u8>) {
        let address = SocketAddr::from((Ipv4Addr::LOCALHOST, 1));
        let request = Request::post(path)
            .header(header::HOST, address.to_string())
            .header(header::AUTHORIZATION, format!("Bearer {key}"))
            .header(header::ACCEPT_LANGUAGE, language.tag())
            .extension(Connection::new(address, address.ip()))
            .body(Body::from(body.to_vec()))
            .expect("the path is a route's");
        self.runtime.block_on(async {
            let mut answer = std::pin::pin!(self.router.call(request));
            let Ok(response) = loop {
                tokio::select! {
                    biased;
                    response = &mut answer => break response,
                    () = tokio::task::yield_now() => tick(),
                }
            };
            let status = response.status().as_u16();
            (status, to_bytes(response.into_body(), usize::MAX).await.expect("a body is in memory").into())
        })
    }

    /// The board and the view that the push channel sends a page with this message. None if it would close.
    pub fn push(&self, key: Secret, language: Language, message: &str, tick: impl FnOnce()) -> Option<[String; 2]> {
        let options = BoardOptions::read(message).ok()?;
        let _attendance = self.shared.hub.attend(key, language);
        tick();
        let view = self.shared.hub.view_in(key, language)?;
        let board = language.scope(|| self.shared.boards.message(&view, options));
        Some([board.to_string(), to_text(&view.for_page())])
    }
}
