//! The words and the lit slots for refused turns, bad text and unplayable set-ups.

use culica_core::cubar::{Colour, HouseRules, IllegalMove, Setup, State, Turn};

use super::support::{ANY_COLOUR, FREE_DRAW, arranged, mover, placement, state};

#[test]
fn each_refusal_names_the_slots_that_it_lights() {
    let state = arranged("r:a1,b1,c1,d1+y:a3,b3,c3", "rrrygggb,b", HouseRules::default());
    for (turn, words, edges) in [
        ("g:a1", "the slot a1 is taken", 0),
        ("y:d3,l3", "the rack holds only 1 yellow peg, and d3 and l3 would take 2", 0),
        ("b:h2", "h2 would be in no row of three of its colour", 0),
        ("r:l1", "the row l1, a1, b1, c1 and d1 would be longer than four", 2),
        ("g:g1,h2,i3", "g1, h2 and i3 lie on a diagonal, and a diagonal is not a row", 0),
        ("draw", "you can place (yellow on d3), so you may not draw", 0),
        ("pass", "you can place (yellow on d3), so you may not pass", 0),
    ] {
        let refusal = state.play(&turn.parse().unwrap()).unwrap_err();
        assert_eq!(refusal.to_string(), words);
        let evidence = refusal.evidence();
        assert!(!evidence.squares.is_empty() && evidence.squares.iter().all(|slot| words.contains(&slot.to_string())));
        assert_eq!(evidence.edges.len(), edges);
    }
}

#[test]
fn house_rules_change_what_is_refused() {
    let free = arranged("", "rrr,b", FREE_DRAW);
    assert!(free.play(&Turn::Draw(None)).is_ok());
    assert!(matches!(free.play(&Turn::Pass), Err(IllegalMove::MayNotPass(_))));
    let beside = placement("g:d1,e1,f1");
    assert_eq!(mover(&arranged("r:a1,b1,c1", "ggg,b", FREE_DRAW)).check(&beside), Ok(()));
    let refusal = mover(&arranged("r:a1,b1,c1", "ggg,b", ANY_COLOUR)).check(&beside).unwrap_err();
    assert!(refusal.to_string().ends_with("since the house rule counts pegs of any colour"));
}

#[test]
fn a_named_draw_obeys_a_saved_order_and_a_view_tells_nothing_of_it() {
    let made_up = state("3/3/3/12/12/12/3/3/3 r,bbbbbbbbbbbbbb 1");
    let other = if made_up.bag()[0] == Colour::Green { Colour::Red } else { Colour::Green };
    assert_eq!(made_up.play(&Turn::Draw(Some(other))).unwrap().1, Turn::Draw(Some(other)));
    assert_eq!(made_up.play(&Turn::Draw(Some(Colour::Blue))), Err(IllegalMove::BagLacks(Colour::Blue)));
    let saved = made_up.with_saved_order();
    assert_eq!(saved.play(&Turn::Draw(Some(other))), Err(IllegalMove::BagDisagrees(other)));
    for colour in Colour::ALL {
        assert_eq!(mover(&saved).check_turn(&Turn::Draw(Some(colour))), Err(IllegalMove::ColourChosen));
    }
    let short = State::from_setup_with_bag(&saved.to_setup(), saved.rules(), saved.bag()[1..].to_vec());
    assert!(short.unwrap_err().to_string().starts_with("the bag's order has"));
}

#[test]
fn typed_text_is_read_leniently() {
    for text in ["G:d2+R:C1,a1+r:b1", " r : a1, b1, c1 + g : d2 ", "red:a1 b1 c1+green:d2"] {
        assert_eq!(text.parse::<Turn>().unwrap().to_string(), "r:a1,b1,c1+g:d2");
    }
    let clean = "3/3/3/12/12/rrr9/3/3/3 yygb,rryggbb 2";
    for text in ["\u{feff}“3/3/3/12/12/rrr9/3/3/3\u{a0}bygy, rryggbb  2”\r\n", &format!("'{}'", clean.to_uppercase())]
    {
        assert_eq!(text.parse::<Setup>().unwrap().to_string(), clean);
    }
}

#[test]
fn bad_text_names_the_cause_and_the_place() {
    for (text, words) in [
        ("", "is not a turn"),
        ("r:a1+", "\"r:a1+\" is not a turn"),
        ("p:a1", "\"p\" is not a colour"),
        ("draw:", "\"\" is not a colour"),
        ("r:a1,,b1", "a slot is missing in \"r:a1,,b1\""),
        ("r:a4", "\"a4\" is not a slot"),
        ("r:é1", "\"é1\" is not a slot"),
        ("r:a1+g:A1", "a1 is named twice"),
    ] {
        let error = text.parse::<Turn>().unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
    for (text, words) in [
        ("3/3/3/12/12/12/3/3/3 r,b", "three fields"),
        ("3/3/3/12/12/3/3/3 r,b 1", "nine groups of slots, not 8"),
        ("3/3/3/12/r12/12/3/3/3 r,b 1", "group 5 (a2–l2): it needs 12 slots, and has 13"),
        ("3/3/é2/12/12/12/3/3/3 r,b 1", "group 3 (s3–u3): 'é' is not a peg"),
        ("3/3/3/99999999999999999999999/12/12/3/3/3 r,b 1", "is not a count"),
        ("3/3/3/12/12/12/3/3/3 r,bx 1", "rack 2: 'x' is not a peg"),
        ("3/3/3/12/12/12/3/3/3 r,,b 1", "rack 2: nothing is written"),
        ("3/3/3/12/12/12/3/3/3 r,b 0", "a number from 1"),
    ] {
        let error = text.parse::<Setup>().unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_set_up_lists_all_its_faults() {
    let setup: Setup = "3/3/3/12/ggbbb7/rrrrrrrrrrrr/3/3/3 rrr,-,-,b,b 6".parse().unwrap();
    let errors = setup.errors(HouseRules::default());
    assert_eq!(
        errors.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "there are 15 red pegs, and the game has only 14",
            "the row a1, b1, c1, d1, e1, f1, g1, h1, i1, j1, k1 and l1 is longer than four",
            "CuBar needs two to four racks, not 5",
            "only one rack may be empty, but those of seat 2 and seat 3 are",
            "seat 6 is to move, but has no rack",
        ]
    );
    assert_eq!(errors[1].squares().len(), 12);
    assert_eq!(setup.errors(ANY_COLOUR).len(), errors.len() + 1);
}
