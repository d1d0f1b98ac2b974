//! The dialog with each seat's code, who has joined, the address, and help when nobody can.

use std::net::SocketAddr;
use std::time::Duration;

use egui::{Align, Align2, Context, Label, Layout, RichText, Sense, Ui, Vec2, vec2};

use super::change::Change;
use super::qr::QrCodes;
use super::session::Session;
use super::status::name;
use crate::app::GameController;
use crate::app::game::remote::{LocalAddress, Presence};
use crate::app::words::sentence;
use crate::locale::{sentences, tr};
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{dialog, label_width, pick, pick_width, primary, strong};

const CODE_SIDE: f32 = 168.0;
const GAP: f32 = 22.0;
/// With nobody here after this long, the help opens by itself.
const HELP_AFTER: Duration = Duration::from_secs(40);

pub enum DialogState {
    Open,
    Closed,
    /// Everyone plays at the screen now.
    StopServing,
}

pub struct DevicesDialog {
    addresses: Vec<LocalAddress>,
    codes: QrCodes,
    /// When the help opens, unless someone has joined or it has been opened.
    help_due: Option<Duration>,
    shows_help: bool,
    shows_watch_code: bool,
    /// It has shown a code, so it has done its job once everyone is here.
    was_waiting: bool,
    change: Option<Change>,
}

impl DevicesDialog {
    pub fn new(addresses: Vec<LocalAddress>, now: Duration) -> DevicesDialog {
        let (codes, help_due) = (QrCodes::default(), Some(now + HELP_AFTER));
        DevicesDialog {
            addresses,
            codes,
            help_due,
            shows_help: false,
            shows_watch_code: false,
            was_waiting: false,
            change: None,
        }
    }

    pub fn show(
        &mut self,
        ctx: &Context,
        session: &mut Session,
        controller: &mut GameController,
        now: Duration,
    ) -> DialogState {
        if let Some(change) = self.change {
            let Some(agreed) = change.ask(ctx, session, controller) else { return DialogState::Open };
            self.change = None;
            if agreed {
                change.apply(session, controller);
                if change == Change::AllToScreen {
                    return DialogState::StopServing;
                }
            }
        }
        self.was_waiting |= session.has_open_invitations();
        if self.was_waiting && session.missing().is_empty() && !self.shows_watch_code {
            return DialogState::Closed;
        }
        self.open_help_when_due(ctx, session, now);

        let columns = session.seats.device_seats().len() + usize::from(self.shows_watch_code);
        let width = (columns.min(4) as f32 * (CODE_SIDE + GAP) + 4.0).max(520.0).max(footer_width(ctx));
        let body = |ui: &mut Ui, this: &mut DevicesDialog| this.body(ui, session, controller);
        let footer = |ui: &mut Ui, this: &mut DevicesDialog| {
            let is_done = ui.add(primary(ctx, tr!("common-done"))).clicked();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.toggle_value(&mut this.shows_watch_code, tr!("devices-watch-code"));
                ui.toggle_value(&mut this.shows_help, tr!("devices-help"));
            });
            is_done
        };
        match dialog(ctx, (tr!("devices-title"), width), self, body, footer) {
            (false, false) => DialogState::Open,
            _ => DialogState::Closed,
        }
    }

    fn open_help_when_due(&mut self, ctx: &Context, session: &Session, now: Duration) {
        let is_anyone_here = session.joined().into_iter().any(|seat| session.seats.presence(seat) == Presence::Here);
        match self.help_due {
            _ if self.shows_help || is_anyone_here => self.help_due = None,
            Some(due) if now >= due => self.shows_help = true,
            Some(due) => ctx.request_repaint_after(due - now),
            None => {}
        }
    }

    fn body(&mut self, ui: &mut Ui, session: &Session, controller: &GameController) {
        let address = session.seats.address();
        if let Err(error) = &session.server {
            ui.colored_label(Colours::of(ui).bad, sentences([tr!("devices-cannot-join"), &sentence(error)]));
            ui.horizontal_wrapped(|ui| {
                if ui.button(tr!("devices-try-again")).clicked() {
                    self.change = Some(Change::Address(address));
                }
                if ui.button(tr!("devices-another-port")).clicked() {
                    self.change = Some(Change::Address(SocketAddr::new(address.ip(), 0)));
                }
            });
        } else {
            ui.label(tr!("devices-scan"));
            ui.add_space(6.0);
            self.cards(ui, session, controller);
        }
        ui.add_space(8.0);
        self.address_row(ui, address);
        if self.shows_help {
            ui.separator();
            if ui.button(tr!("devices-pass-and-play")).clicked() {
                self.change = Some(Change::AllToScreen);
            }
            for advice in [
                tr!("devices-help-wifi"),
                tr!("devices-help-guest"),
                tr!("devices-help-firewall"),
                tr!("devices-help-address"),
            ] {
                ui.label(RichText::new(format!("• {advice}")).size(13.0));
            }
        }
    }

    fn cards(&mut self, ui: &mut Ui, session: &Session, controller: &GameController) {
        let mut cards: Vec<Option<usize>> = session.seats.device_seats().into_iter().map(Some).collect();
        if self.shows_watch_code {
            cards.push(None);
        }
        let in_a_row = (((ui.available_width() + GAP) / (CODE_SIDE + GAP)) as usize).max(1);
        for row in cards.chunks(in_a_row) {
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                ui.add_space(((ui.available_width() + GAP - row.len() as f32 * (CODE_SIDE + GAP)) / 2.0).max(0.0));
                for &seat in row {
                    ui.allocate_ui_with_layout(vec2(CODE_SIDE, 0.0), Layout::top_down(Align::Center), |ui| {
                        ui.set_width(CODE_SIDE);
                        ui.push_id(seat, |ui| self.card(ui, seat, session, controller));
                    });
                }
            });
        }
    }

    /// No seat stands for the watchers.
    fn card(&mut self, ui: &mut Ui, seat: Option<usize>, session: &Session, controller: &GameController) {
        let who = seat.map_or_else(|| tr!("devices-watchers").to_owned(), |seat| name(controller, seat));
        ui.add(Label::new(strong(&who, 17.0)).truncate());
        let invitation = seat.map_or(Some(session.seats.watch_invitation()), |seat| session.seats.invitation(seat));
        match (seat.map_or(Presence::Invited, |seat| session.seats.presence(seat)), invitation) {
            (Presence::Invited, Some(invitation)) => {
                let link = session.link(invitation);
                let (code_name, copy_name) = match seat {
                    Some(_) => (tr!("devices-qr-code", name = &who), tr!("devices-copy-link-for", name = &who)),
                    None => (tr!("devices-qr-code-watchers").to_owned(), tr!("devices-copy-link-watchers").to_owned()),
                };
                self.codes.show(ui, &link, CODE_SIDE, &code_name);
                let mut text = egui::text::LayoutJob::simple(
                    link.clone(),
                    egui::FontId::monospace(9.5),
                    Colours::of(ui).weak,
                    CODE_SIDE,
                );
                text.wrap.break_anywhere = true;
                ui.label(text);
                if ui.button(tr!("devices-copy-link")).accessible_name(copy_name).clicked() {
                    ui.copy_text(link);
                }
            }
            (presence, _) => presence_tile(ui, &who, presence),
        }
        let Some(seat) = seat else { return };
        let changes = || {
            vec![
                (Some(Change::NewCode(seat)), tr!("devices-give-new-code").to_owned()),
                (Some(Change::ToScreen(seat)), tr!("devices-give-to-screen").to_owned()),
                (Some(Change::ToComputer(seat)), tr!("devices-give-to-computer").to_owned()),
            ]
        };
        let label = tr!("devices-change-seat");
        let width = pick_width(ui, label).clamp(110.0, CODE_SIDE);
        if let Some(change) = pick(ui, (&tr!("devices-seat-of", name = &who), label, width), &None, changes) {
            self.change = change;
        }
    }

    fn address_row(&mut self, ui: &mut Ui, address: SocketAddr) {
        let in_words =
            |local: &LocalAddress| format!("{} · {} ({})", local.ip, local.network.description(), local.interface);
        let current = self.addresses.iter().find(|local| local.ip == address.ip());
        ui.horizontal(|ui| {
            ui.label(tr!("devices-address"));
            let text = current.map_or_else(|| address.ip().to_string(), in_words);
            let options = || self.addresses.iter().map(|local| (local.ip.into(), in_words(local))).collect();
            let chosen =
                pick(ui, (tr!("devices-address"), &text, ui.available_width().min(400.0)), &address.ip(), options);
            if let Some(ip) = chosen.filter(|&ip| ip != address.ip()) {
                self.change = Some(Change::Address(SocketAddr::new(ip, 0)));
            }
        });
        let colours = Colours::of(ui);
        let (words, colour) = match current {
            Some(local) if local.ip.is_loopback() => (tr!("devices-address-loopback"), colours.bad),
            Some(local) if !local.network.is_home() => (tr!("devices-address-unlikely"), colours.bad),
            _ => (tr!("devices-unencrypted"), colours.weak),
        };
        ui.label(RichText::new(words).size(12.5).color(colour));
    }
}

/// Room for the three buttons under the codes.
fn footer_width(ctx: &Context) -> f32 {
    let labels = [tr!("devices-watch-code"), tr!("devices-help"), tr!("common-done")];
    let padding = 2.0 * ctx.global_style().spacing.button_padding.x;
    labels.into_iter().map(|label| label_width(ctx, label) + padding + GAP).sum()
}

/// Stands where the code was, once it is spent.
fn presence_tile(ui: &mut Ui, who: &str, presence: Presence) {
    let colours = Colours::of(ui);
    let (sign, word, colour, label) = match presence {
        Presence::Here => ("✓", tr!("devices-joined"), colours.good, tr!("devices-has-joined", name = who)),
        Presence::Away | Presence::Invited => {
            ("…", tr!("devices-away"), colours.bad, tr!("devices-is-away", name = who))
        }
    };
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(CODE_SIDE), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Status, true, &label));
    ui.painter().rect_filled(rect, 8.0, colours.card);
    ui.painter().text(
        rect.center() - vec2(0.0, 14.0),
        Align2::CENTER_CENTER,
        sign,
        egui::FontId::proportional(44.0),
        colour,
    );
    let word = ui.painter().layout(word.to_owned(), theme::strong(17.0), colour, CODE_SIDE);
    ui.painter().galley(rect.center() + vec2(0.0, 32.0) - word.size() / 2.0, word, colour);
}
