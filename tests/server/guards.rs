//! Where a request may come from, and how much a client may take.

use std::io::{Read, Write};

use culica::record::SeatInfo;

use crate::client::{connect, read_answer, request_text, send, send_raw};
use crate::table::{Table, game};

#[test]
fn a_foreign_host_or_origin_is_refused_everywhere() {
    let table = Table::new(game("cuchess", 1), &[0, 1]);
    let (address, key) = (table.address, table.seat(0).authorization());
    for route in ["GET /", "GET /api/view", "POST /api/join", "GET /api/push"] {
        for host in ["Host: example.test\r\n", "Host: 127.0.0.1:1\r\n", ""] {
            assert_eq!(
                send_raw(address, &format!("{route} HTTP/1.1\r\n{host}{key}\r\n")).status,
                403,
                "{route} {host}"
            );
        }
        for origin in ["http://example.test".to_owned(), "null".to_owned(), format!("https://{address}")] {
            assert_eq!(send(address, route, &format!("Origin: {origin}\r\n{key}"), "").status, 403, "{route} {origin}");
        }
    }
    send(address, "GET /api/view", &format!("Origin: http://{address}\r\n{key}"), "").ok();
}

#[test]
fn the_page_is_small_whole_and_under_a_strict_policy() {
    let table = Table::new(game("cuchess", 1), &[0]);
    let mut bytes = 0;
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/page")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if name.ends_with(".d.ts") {
            continue;
        }
        let answer = send(table.address, &format!("GET /{}", name.trim_end_matches("index.html")), "", "");
        assert_eq!(answer.status, 200, "{name}");
        assert!(answer.head.contains("default-src 'none'; script-src 'self'") && !answer.head.contains("unsafe"));
        for banned in ["http://", "https://", "innerHTML"] {
            assert!(!answer.body.contains(banned), "{name} has {banned}");
        }
        bytes += answer.body.len();
    }
    assert!((10_000..150_000).contains(&bytes), "{bytes}");
    for path in ["/Cargo.toml", "/../Cargo.toml", "/%ff", "/pegs/none.svg"] {
        let answer = send(table.address, &format!("GET {path}"), "", "");
        assert!(answer.status == 404 && answer.json()["error"].is_string(), "{path}");
    }
    assert_eq!(send(table.address, "GET /api/join", "", "").status, 405);
}

#[test]
fn a_name_is_never_markup() {
    let mut named = game(crate::play::CUBAR, 1);
    named.header_mut().seats[0] = SeatInfo::person("<script>\"&");
    let table = Table::new(named, &[0, 1]);
    let mut page = table.seat(1).listen();
    assert_eq!(page.page_saying("script")["players"][0]["name"], "<script>\"&");
    table.seat(0).play("r:a1,b1,c1").ok();
    page.page_saying("you draw one");
    let boards: Vec<_> = page.log.iter().filter(|message| message.starts_with(r#"{"board""#)).collect();
    assert!(!boards.is_empty() && boards.iter().all(|board| !board.contains("<script") && !board.contains("><<")));
}

#[test]
fn a_body_over_four_kilobytes_is_refused() {
    let table = Table::new(game("cuchess", 1), &[0, 1]);
    let white = table.seat(0);
    let padded = |length: usize| format!("{:length$}", r#"{"revision": 0, "move": "b3"}"#);
    for length in [4097, 60_000] {
        assert_eq!(white.send("POST /api/move", &padded(length)).status, 413);
        assert_eq!(send(table.address, "POST /api/join", "", &padded(length)).status, 413);
    }
    let head = format!("POST /api/join HTTP/1.1\r\nHost: {}\r\n", table.address);
    assert_eq!(send_raw(table.address, &format!("{head}Content-Length: 999999999999\r\n\r\n")).status, 413);
    let chunks = format!("800\r\n{}\r\n", padded(0x800)).repeat(3);
    assert_eq!(
        send_raw(table.address, &format!("{head}Transfer-Encoding: chunked\r\n\r\n{chunks}0\r\n\r\n")).status,
        413
    );
    assert_eq!(send_raw(table.address, &format!("{head}{:a<17000}", "Cookie: ")).status, 431);
    white.send("POST /api/move", &padded(4096)).ok();
}

#[test]
fn a_flood_is_refused_and_a_player_at_the_same_address_is_not() {
    let table = Table::new(game("cuchess", 1), &[0, 1]);
    let (white, flooder) = (table.seat(0), table.watcher());
    let mut stream = connect(table.address);
    let batch = request_text(table.address, "GET /api/view", &flooder.authorization(), "").repeat(50);
    let mut statuses = Vec::new();
    while !statuses.contains(&429) && statuses.len() < 20_000 {
        stream.write_all(batch.as_bytes()).unwrap();
        statuses.extend((0..50).map(|_| read_answer(&mut stream).status));
    }
    assert!(statuses.iter().position(|&status| status == 429).unwrap() >= 300);
    white.play("b3").ok();
}

#[test]
fn idle_connections_make_way_for_a_player_and_slow_ones_are_dropped() {
    let table = Table::new(game("cuchess", 1), &[0, 1]);
    let white = table.seat(0);
    let mut idle: Vec<_> = (0..170).map(|_| connect(table.address)).collect();
    white.play("b3").ok();
    assert_eq!(idle[0].read(&mut [0]).unwrap_or(0), 0);

    let (mut slow_head, mut slow_body) = (connect(table.address), connect(table.address));
    slow_head.write_all(b"GET / HTTP/1.1\r\nHo").unwrap();
    let whole = request_text(table.address, "POST /api/join", "", "{}");
    slow_body.write_all(&whole.as_bytes()[..whole.len() - 1]).unwrap();
    assert_eq!(read_answer(&mut slow_body).status, 408);
    slow_head.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn past_the_limits_on_connections_a_client_is_told_so() {
    let table = Table::new(game("cuchess", 1), &[0, 1]);
    let (white, watcher) = (table.seat(0), table.watcher());
    let mut pages: Vec<_> = (0..4).map(|_| white.listen()).collect();
    for page in &mut pages {
        page.read().unwrap();
    }
    assert!(white.listen().read().unwrap_err().contains("Too many pages"));

    let request = request_text(table.address, "GET /api/view", &watcher.authorization(), "");
    let mut held = Vec::new();
    for _ in 0..150 {
        let mut stream = connect(table.address);
        stream.write_all(request.as_bytes()).unwrap();
        read_answer(&mut stream).ok();
        held.push(stream);
    }
    let refusal = read_answer(&mut connect(table.address));
    assert!(refusal.status == 503 && refusal.json()["error"].is_string());
}
