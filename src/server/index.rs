//! The page's HTML, with its fixed text in the language of the request.

use axum::http::header;
use axum::response::{IntoResponse, Response};

use crate::locale::{Language, tr};
use crate::scene::diagram::escape;

const TEMPLATE: &str = include_str!("../../assets/page/index.html");

/// Messages, each with the id that stands for it in the template.
macro_rules! with_ids {
    ($($id:tt),+ $(,)?) => { [$(($id, tr!($id))),+] };
}

pub async fn page() -> Response {
    let (language, scripts) = (Language::current().tag(), script_text().to_string());
    let messages = with_ids![
        "page-needs-javascript",
        "page-join",
        "page-players",
        "page-board",
        "page-your-rack",
        "page-tools",
        "page-roll-left",
        "page-roll-right",
        "page-whole-net",
        "page-more",
        "page-type-move",
        "page-play-typed",
        "page-notices",
        "page-moves",
        "common-close"
    ];
    let mut html = TEMPLATE.to_owned();
    for (name, text) in messages.into_iter().chain([("language", language.as_str()), ("scripts", scripts.as_str())]) {
        html = html.replace(&["{{", name, "}}"].concat(), &escape(text));
    }
    ([(header::CONTENT_TYPE, "text/html; charset=utf-8")], html).into_response()
}

/// All that the scripts say by themselves, so that they can say it with no server. It is `Text` in `types.d.ts`.
fn script_text() -> serde_json::Value {
    serde_json::json!({
        "joining": tr!("page-joining"),
        "try_again": tr!("page-try-again"),
        "invited": tr!("page-invited"),
        "scan": tr!("page-scan"),
        "finding": tr!("page-finding"),
        "not_joined": tr!("page-not-joined"),
        "shut_out_title": tr!("page-shut-out-title"),
        "shut_out": tr!("page-shut-out"),
        "unreachable": tr!("page-unreachable"),
        "reconnecting": tr!("page-reconnecting"),
        "close_up": tr!("page-close-up"),
        "resign_title": tr!("page-resign-title"),
        "resign_effect": tr!("page-resign-effect"),
        "resign_yes": tr!("page-resign-yes"),
        "resign_no": tr!("page-resign-no"),
        "promotion_title": tr!("page-promotion-title"),
        "move_example": tr!("page-move-example"),
        "turn_example": tr!("page-turn-example"),
        "join": tr!("page-join"),
        "whole_net": tr!("page-whole-net"),
        "cancel": tr!("common-cancel"),
        "busy": tr!("server-busy"),
    })
}
