//! Follows the desktop's light or dark theme on Linux, where the window system does not report it.

use std::future::poll_fn;
use std::pin::pin;

use egui::{Context, Theme};
use zbus::export::futures_core::Stream;
use zbus::zvariant::{OwnedValue, Value};

const PORTAL: (&str, &str, &str) =
    ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings");
const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
/// The setting's other values are "no preference", which desktops use for their light theme, and "light".
const PREFERS_DARK: u32 = 1;

/// With no desktop portal to ask, the theme stays dark.
pub fn follow(ctx: &Context) {
    let ctx = ctx.clone();
    _ = std::thread::Builder::new().spawn(move || pollster::block_on(watch(&ctx)));
}

async fn watch(ctx: &Context) -> zbus::Result<()> {
    let connection = zbus::Connection::session().await?;
    let portal = zbus::Proxy::new(&connection, PORTAL.0, PORTAL.1, PORTAL.2).await?;
    let mut changes = pin!(portal.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)]).await?);
    loop {
        let answer: OwnedValue = portal.call("Read", &SETTING).await?;
        let theme = if unwrapped(&answer) == &Value::U32(PREFERS_DARK) { Theme::Dark } else { Theme::Light };
        ctx.options_mut(|options| options.fallback_theme = theme);
        ctx.request_repaint();
        if poll_fn(|context| changes.as_mut().poll_next(context)).await.is_none() {
            return Ok(());
        }
    }
}

/// `Read` wraps its answer in a variant once too often.
fn unwrapped<'a>(value: &'a Value<'a>) -> &'a Value<'a> {
    if let Value::Value(inner) = value { unwrapped(inner) } else { value }
}
