//! Seats on other devices, from the window's side. The server listens on loopback alone.

#[allow(dead_code, reason = "shared with the server's tests")]
#[path = "../server/client.rs"]
mod client;

use std::net::{SocketAddr, TcpListener, TcpStream};

use client::{Device, try_to_join};
use serde_json::json;

use crate::driver::Driver;

/// Runs frames while a device does something, since only a frame answers it.
fn meanwhile<T: Send>(driver: &mut Driver, device: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let thread = scope.spawn(device);
        driver.wait_until("an answer to the device", |_| thread.is_finished());
        thread.join().unwrap()
    })
}

fn link(driver: &Driver, index: usize) -> (SocketAddr, String) {
    let links = driver.device_links();
    let (address, invitation) = links[index].trim_start_matches("http://").split_once("/#").unwrap();
    (address.parse().unwrap(), invitation.to_owned())
}

fn join(driver: &mut Driver, index: usize) -> Device {
    let (address, invitation) = link(driver, index);
    meanwhile(driver, || Device::join(address, &invitation))
}

/// Seat 1 is at the screen, and seat 2 has joined from a device.
fn with_one_device() -> (Driver, Device) {
    let mut driver = Driver::open("3/3/3/12/12/12/3/3/3 rrrb,yyy 1");
    assert!(driver.device_links().is_empty(), "nothing listens until asked");
    driver.menu("Game", "Change seats…");
    driver.press("Own device for Seat 2");
    driver.press("Change");
    driver.press("Change them");
    driver.wait_for("QR code for Seat 2");
    let device = join(&mut driver, 0);
    // The dialog shrinks once the code is spent, and takes a few frames to come to rest.
    driver.wait_until("the code's end", |driver| !driver.shows("QR code for Seat 2"));
    driver.frames(3);
    (driver, device)
}

#[test]
fn a_new_game_seats_a_device_and_goes_on_behind_another_tab() {
    let mut driver = Driver::open("cuchess");
    driver.press("New game");
    driver.press("Own device for Player 1");
    driver.press("Black");
    driver.press("Start");
    driver.press("I know how the pieces move");
    driver.wait_for("QR code for Black");
    driver.press("Copy the link for Black");
    assert_eq!(driver.clipboard, driver.device_links()[0]);
    let black = join(&mut driver, 0);
    let mut page = black.listen();
    driver.wait_until("the dialog to close", |driver| !driver.shows("Play on your own device"));
    driver.press("Devices");
    driver.expect("Black has joined");
    driver.press("Done");
    driver.tab("Learn");
    driver.wait_until("the computer's move", |driver| driver.moves().len() == 1);
    meanwhile(&mut driver, || {
        black.play("h5").ok();
        page.view_where(|view| view["moves"].as_array().unwrap().len() == 3);
    });
    drop(page);
    driver.wait_for("Devices: 1 away");

    driver.press("New game");
    driver.press("Own device for Player 1");
    driver.press("Start");
    driver.wait_until("the end of serving", |driver| driver.device_links().is_empty());
    assert!(TcpStream::connect(black.address).is_err());
}

#[test]
fn the_screen_covers_its_rack_and_shows_no_other_through_a_restart_and_a_rematch() {
    let (mut driver, device) = with_one_device();
    driver.press("Done");
    assert!(!driver.shows("Take red"), "a person on a device is an onlooker");
    driver.press("Show my rack");
    driver.type_moves("r:a1,b1,c1");
    let links = driver.device_links();
    driver.tab("Games");
    driver.wait_for("More for this game");
    driver.second_window().expect("is being played on devices from another window");

    let mut driver = driver.restart();
    assert_eq!(driver.device_links(), links);
    assert!(!driver.shows("Show my rack") && !driver.shows("Take yellow"));
    assert_eq!(meanwhile(&mut driver, || device.play("y:a2,b2,c2").ok())["status"], "out");
    meanwhile(&mut driver, || device.act(json!("next-round")).ok());
    driver.wait_for("is ready to play on");
    driver.press("Ready");
    driver.wait_until("the rematch", |driver| driver.moves().is_empty());
    assert_eq!(driver.device_links(), links);
    assert_eq!(device.view()["seat"], 1);
    let driver = driver.restart();
    assert_eq!((driver.device_links(), &device.view()["seat"]), (links, &json!(1)));
}

#[test]
fn the_host_is_asked_before_a_seat_changes_hands() {
    let (mut driver, device) = with_one_device();
    let (address, spent) = link(&driver, 0);
    driver.press("Seat of Seat 2: Change…");
    driver.press("Give it a new code");
    driver.expect("could show a hidden rack");
    driver.press("Cancel");
    device.view();
    driver.press("Seat of Seat 2: Change…");
    driver.press("Give it a new code");
    driver.press("Give a new code");
    driver.wait_for("QR code for Seat 2");
    assert_eq!(device.send("GET /api/view", "").status, 401);
    assert_eq!(meanwhile(&mut driver, || try_to_join(address, &spent)).status, 403);
    assert_eq!(driver.controller().disclosures().len(), 1);

    driver.press("Nobody can join?");
    driver.expect("firewall");
    driver.press("Pass and play at this screen instead");
    driver.press("Play here");
    assert!(!driver.controller().has_devices() && driver.device_links().is_empty());
    assert!(driver.restart().device_links().is_empty());
}

#[test]
fn a_port_in_use_is_explained_and_no_rack_comes_to_the_screen() {
    let (driver, device) = with_one_device();
    let mut taken = None;
    let mut driver = driver.restart_after(|_| taken = Some(TcpListener::bind(device.address).unwrap()));
    driver.wait_for("is in use");
    assert!(driver.controller().has_devices());
    drop(taken);
    driver.press("Try again");
    driver.wait_until("the server", |driver| !driver.shows("is in use"));
    assert_eq!(device.view()["rack"], "yyy");
}
