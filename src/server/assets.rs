//! The page's own files, embedded in the program, and the pictures of pegs.

use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use culica_core::cubar::Colour;
use culica_core::cuchess::{Piece, Role, Side};

use super::error::HttpError;
use crate::app::board::{cubar_scene, cuchess_scene};
use crate::app::game::remote::picture_name;
use crate::scene::{PieceSet, Sprite};

const SVG: &str = "image/svg+xml";
const SCRIPT: &str = "text/javascript; charset=utf-8";

pub async fn file(name: Result<Path<String>, PathRejection>) -> Result<Response, HttpError> {
    let (kind, text) = match name.map_err(|_| HttpError::NotFound)?.as_str() {
        "page.css" => ("text/css; charset=utf-8", include_str!("../../assets/page/page.css")),
        "main.js" => (SCRIPT, include_str!("../../assets/page/main.js")),
        "board.js" => (SCRIPT, include_str!("../../assets/page/board.js")),
        "connection.js" => (SCRIPT, include_str!("../../assets/page/connection.js")),
        "dom.js" => (SCRIPT, include_str!("../../assets/page/dom.js")),
        "panel.js" => (SCRIPT, include_str!("../../assets/page/panel.js")),
        "players.js" => (SCRIPT, include_str!("../../assets/page/players.js")),
        "text.js" => (SCRIPT, include_str!("../../assets/page/text.js")),
        "icon.svg" => (SVG, include_str!("../../assets/icon.svg")),
        _ => return Err(HttpError::NotFound),
    };
    Ok(([(header::CONTENT_TYPE, kind)], text).into_response())
}

pub async fn peg(name: Result<Path<String>, PathRejection>) -> Result<Response, HttpError> {
    let name = name.map_err(|_| HttpError::NotFound)?;
    let pieces = Side::ALL.into_iter().flat_map(|side| Role::ALL.map(|role| Piece::new(side, role)));
    let mut arts = pieces.map(cuchess_scene::art).chain(Colour::ALL.map(cubar_scene::art));
    let art = arts.find(|&art| name.strip_suffix(".svg") == Some(&picture_name(art))).ok_or(HttpError::NotFound)?;
    let headers = [(header::CONTENT_TYPE, SVG), (header::CACHE_CONTROL, "max-age=86400")];
    Ok((headers, Sprite::Peg(art, PieceSet::default()).svg()).into_response())
}
