//! A game that is served on loopback, with a thread that stands in for the window.

use std::net::SocketAddr;
use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use culica::app::game::remote::DeviceSeats;
use culica::app::{GameController, Mode, Waker, rematch};
use culica::record::{Game, ReadOptions};
use culica::server::Server;
use culica::storage::Import;

use crate::client::{Device, PATIENCE};

type Task = Box<dyn FnOnce(&mut GameController, &mut DeviceSeats) + Send>;

pub struct Table {
    pub address: SocketAddr,
    tasks: Option<Sender<Task>>,
    thread: Option<JoinHandle<()>>,
}

pub fn game(source: &str, seed: u64) -> Game {
    let import = Import::from_source(source.as_ref(), &ReadOptions { players: 2, seed: Some(seed) });
    import.and_then(Import::into_games).unwrap().game(0).unwrap()
}

impl Table {
    /// The people in `remote` are on devices.
    pub fn new(game: Game, remote: &[usize]) -> Table {
        let (tasks, waiting_tasks) = channel::<Task>();
        let (started, address) = channel();
        let remote = remote.to_vec();
        let thread = thread::spawn(move || {
            let own_thread = thread::current();
            let waker = Waker::new(move || own_thread.unpark());
            let mut controller = GameController::new(game, Mode::Play, &waker);
            controller.seat_devices(&remote);
            let mut devices = DeviceSeats::new(&controller, "127.0.0.1:0".parse().unwrap());
            let server = Server::start(devices.address(), devices.hub()).unwrap();
            started.send(server.address()).unwrap();
            let start = Instant::now();
            loop {
                let wait = controller.tick(start.elapsed());
                devices.tick(&mut controller);
                if controller.take_next_round() {
                    let mut next =
                        GameController::new(rematch(controller.game(), &mut rand::rng()), Mode::Play, &waker);
                    devices.next_round(controller.game(), &mut next);
                    controller = next;
                    continue;
                }
                match waiting_tasks.try_recv() {
                    Ok(task) => task(&mut controller, &mut devices),
                    Err(std::sync::mpsc::TryRecvError::Empty) => {
                        thread::park_timeout(wait.unwrap_or(Duration::from_secs(1)));
                    }
                    Err(_) => return,
                }
            }
        });
        Table { address: address.recv_timeout(PATIENCE).unwrap(), tasks: Some(tasks), thread: Some(thread) }
    }

    /// Does something at the host's screen, and returns once the devices can see its effect.
    pub fn at_screen<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut GameController, &mut DeviceSeats) -> T + Send + 'static,
    ) -> T {
        let (sender, result) = channel();
        let task: Task = Box::new(move |controller, devices| {
            let done = task(controller, devices);
            devices.tick(controller);
            sender.send(done).unwrap();
        });
        self.tasks.as_ref().unwrap().send(task).unwrap();
        self.thread.as_ref().unwrap().thread().unpark();
        result.recv_timeout(PATIENCE).unwrap()
    }

    pub fn invitation(&self, seat: usize) -> String {
        self.at_screen(move |_, devices| devices.invitation(seat).unwrap().to_string())
    }

    pub fn seat(&self, seat: usize) -> Device {
        Device::join(self.address, &self.invitation(seat))
    }

    pub fn watcher(&self) -> Device {
        Device::join(self.address, &self.at_screen(|_, devices| devices.watch_invitation().to_string()))
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        self.tasks = None;
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            _ = thread.join();
        }
    }
}
