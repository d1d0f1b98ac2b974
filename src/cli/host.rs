//! `host`: serves a game to other devices, with no window.

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use signal_hook::consts::{SIGINT, SIGTERM};

use super::{Failure, Source};
use crate::app::game::remote::{DeviceSeats, local_addresses};
use crate::app::{GameController, Mode, Waker, levels, rematch};
use crate::record::{Game, SeatInfo, SeatKind, printable};
use crate::server::{self, Server};
use crate::storage::{Folders, GameFile, GameStore, Saver, TablebaseCache};

/// A signal only sets a flag, which is looked at this often.
const SIGNAL_CHECK: Duration = Duration::from_millis(100);
const DEFAULT_LEVEL: u8 = 2;
const ANY_LOOPBACK_PORT: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 0);

/// Serve a game to phones and other browsers, and autosave it, until interrupted
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    source: Source,

    /// Where to listen [default: where this game was last served, or else 127.0.0.1 and a free port]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,

    /// Give a seat, from 1, to the computer [default level: 2]
    #[arg(long, value_name = "SEAT[:LEVEL]", value_parser = computer_seat)]
    computer: Vec<ComputerSeat>,

    /// Shut out the device that has a seat, and print a new link for it
    #[arg(long, value_name = "SEAT")]
    new_code: Vec<usize>,
}

#[derive(Clone, Copy)]
struct ComputerSeat {
    seat: usize,
    level: u8,
}

fn computer_seat(text: &str) -> Result<ComputerSeat, &'static str> {
    let (seat, level) = text.split_once(':').map_or((text, Ok(DEFAULT_LEVEL)), |(seat, level)| (seat, level.parse()));
    match (seat.parse(), level) {
        (Ok(seat), Ok(level)) => Ok(ComputerSeat { seat, level }),
        _ => Err("write a seat's number, or a seat and a level, as in 2 or 2:3"),
    }
}

/// A game that is being served, and the file that keeps it.
struct Host {
    controller: GameController,
    devices: DeviceSeats,
    store: GameStore,
    file: GameFile,
    saver: Saver,
    saved_revision: Option<u64>,
    /// The saver's failure, as it was last reported.
    failure: Option<String>,
    waker: Waker,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let main_thread = thread::current();
        let waker = Waker::new(move || main_thread.unpark());
        let mut host = self.open(&waker)?;
        let address = self.listen.unwrap_or(host.devices.address());
        let server = Server::start(address, host.devices.hub()).map_err(Failure::refused)?;
        host.devices.set_address(server.address());

        let is_interrupted = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, Arc::clone(&is_interrupted)).map_err(Failure::refused)?;
        }

        let start = Instant::now();
        host.tick(start.elapsed());
        host.flush()?;
        host.print_links(out)?;
        while !is_interrupted.load(Ordering::Relaxed) {
            let wait = host.tick(start.elapsed());
            thread::park_timeout(wait.map_or(SIGNAL_CHECK, |wait| wait.min(SIGNAL_CHECK)));
            host.report_failure();
        }
        drop(server);
        host.controller.tick(start.elapsed());
        host.controller.store_clocks();
        host.save();
        host.flush()
    }

    fn open(&self, waker: &Waker) -> Result<Host, Failure> {
        let mut game = self.source.open()?;
        self.seat_computers(&mut game)?;
        let new_codes = self.new_code.iter().map(|&seat| seat_index(&game, "--new-code", seat));
        let new_codes: Vec<usize> = new_codes.collect::<Result<_, _>>()?;
        let store = GameStore::new(&Folders::find());
        let path = Path::new(&self.source.source);
        let own_file = if self.source.plays_on() { None } else { store.hold_in_place(path) };
        let file = own_file.unwrap_or_else(|| store.create(&game));
        let access = file.devices().unwrap_or_else(|error| {
            note(&error);
            None
        });

        let seats = &game.header().seats;
        let people: Vec<usize> = (0..seats.len()).filter(|&seat| seats[seat].player == SeatKind::Person).collect();
        let mut controller =
            GameController::new(game, Mode::Play, waker).with_tablebase_cache(TablebaseCache::new(&Folders::find()));
        let resumed = access.and_then(|access| DeviceSeats::resume(&mut controller, access));
        controller.seat_devices(&people);
        let mut devices = resumed.unwrap_or_else(|| DeviceSeats::new(&controller, ANY_LOOPBACK_PORT));
        for seat in new_codes {
            devices.give_new_code(&mut controller, seat);
        }
        let wakes = waker.clone();
        let saver = Saver::new(move || wakes.wake());
        Ok(Host { controller, devices, store, file, saver, saved_revision: None, failure: None, waker: waker.clone() })
    }

    fn seat_computers(&self, game: &mut Game) -> Result<(), Failure> {
        let strongest = levels::strongest(game.kind());
        for &ComputerSeat { seat, level } in &self.computer {
            let index = seat_index(game, "--computer", seat)?;
            if !(1..=strongest).contains(&level) {
                let name = game.kind().name();
                return Err(Failure::Usage(format!("--computer {seat}:{level}: {name} has levels 1 to {strongest}")));
            }
            let name = match game.header().seats[index].name.as_str() {
                "" if self.computer.len() > 1 => format!("Computer {seat}"),
                "" => "Computer".to_owned(),
                name => name.to_owned(),
            };
            let info = &mut game.header_mut().seats[index];
            *info = SeatInfo { odds: std::mem::take(&mut info.odds), ..SeatInfo::computer(name, level) };
        }
        Ok(())
    }
}

impl Host {
    /// Says how soon it next has something to do, unless it is woken.
    fn tick(&mut self, now: Duration) -> Option<Duration> {
        let wait = self.controller.tick(now);
        self.devices.tick(&mut self.controller);
        // There is no window to slide or sound anything.
        self.controller.take_effects();
        if self.controller.take_next_round() {
            self.start_next_round();
        }
        self.save();
        wait
    }

    /// The file goes on to hold the new round, so that the same command resumes it. The old one joins the saved games.
    fn start_next_round(&mut self) {
        let finished = self.controller.game();
        self.store.create(finished).save(&self.saver, finished);
        let mut next = GameController::new(rematch(finished, &mut rand::rng()), Mode::Play, &self.waker)
            .with_tablebase_cache(self.controller.tablebase_cache().clone());
        self.devices.next_round(finished, &mut next);
        self.controller = next;
        self.waker.wake();
    }

    fn save(&mut self) {
        let game = self.controller.game();
        if self.saved_revision.replace(game.revision()) != Some(game.revision()) {
            self.file.save(&self.saver, game);
        }
        self.devices.save(&self.file, &self.saver);
    }

    fn flush(&self) -> Result<(), Failure> {
        self.saver.flush();
        self.saver.failure().map_or(Ok(()), |failure| Err(Failure::Refused(failure)))
    }

    /// Play goes on, and the saver keeps trying.
    fn report_failure(&mut self) {
        let failure = self.saver.failure();
        if let Some(words) = &failure
            && failure != self.failure
        {
            note(words);
        }
        self.failure = failure;
    }

    fn print_links(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut address = self.devices.address();
        if address.ip().is_unspecified() {
            address.set_ip(local_addresses()[0].ip.into());
        }
        for seat in 0..self.controller.game().header().seats.len() {
            if let Some(invitation) = self.devices.invitation(seat) {
                writeln!(out, "seat {} {}", seat + 1, server::link(address, invitation))?;
            }
        }
        writeln!(out, "watch {}", server::link(address, self.devices.watch_invitation()))?;
        out.flush()?;
        note(&format!("the game is saved as {}; host that file to resume it", self.file.path().display()));
        Ok(())
    }
}

fn seat_index(game: &Game, option: &str, seat: usize) -> Result<usize, Failure> {
    let seats = game.header().seats.len();
    if (1..=seats).contains(&seat) {
        Ok(seat - 1)
    } else {
        Err(Failure::Usage(format!("{option} {seat}: this game has seats 1 to {seats}")))
    }
}

fn note(words: &str) {
    _ = writeln!(io::stderr(), "culica-cli: {}", printable(words));
}
