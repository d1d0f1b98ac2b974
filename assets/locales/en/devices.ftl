## The window: the dialog with the codes

devices-title = Play on your own device
devices-scan = Each player scans their own code with a phone's camera. A code works once.
# A button, in a row of three.
devices-watch-code = Code for watchers
# A button, in a row of three.
devices-help = Nobody can join?
devices-try-again = Try again
# A network port.
devices-another-port = Use another port
# Players take turns at one computer.
devices-pass-and-play = Pass and play at this screen instead
# Heads the code for people who only watch.
devices-watchers = Watchers
# A button with little room.
devices-copy-link = Copy link
# "It" is a seat, here and in the next two.
devices-give-new-code = Give it a new code
devices-give-to-screen = Play it at this screen
devices-give-to-computer = Give it to the computer
# Of a player, whose gender is unknown.
devices-joined = Joined
# Of a player whose device is not connected.
devices-away = Away
# The computer's network address.
devices-address = Address
devices-address-loopback = Only a browser on this computer can use this address. Join a network, or choose another.
devices-address-unlikely = Phones at home are unlikely to reach this address.
devices-unencrypted = The game is sent unencrypted, so play on a network that you trust.
# The reason follows.
devices-cannot-join = Devices cannot join.
devices-qr-code = QR code for { $name }
devices-qr-code-watchers = QR code for Watchers
devices-copy-link-for = Copy the link for { $name }
devices-copy-link-watchers = Copy the link for Watchers
devices-seat-of = Seat of { $name }
# A button with little room.
devices-change-seat = Change…
devices-has-joined = { $name } has joined
devices-is-away = { $name } is away
devices-help-wifi = Put each device on the same Wi-Fi as this computer, with its VPN off. Mobile data cannot reach it.
devices-help-guest = Guest, hotel and school Wi-Fi often keep devices apart. A phone's hotspot, joined by all, does not.
devices-help-firewall = A firewall on this computer may be in the way. Allow Culica on private networks, or open the port in the link.
devices-help-address = If this computer has several addresses, try another from the list.

## The window: what a network address leads to

devices-network-wifi = Wi-Fi
devices-network-local = local network
devices-network-public = public, perhaps open to the internet
devices-network-virtual = containers or virtual machines
devices-network-vpn = VPN
devices-network-unconfigured = no router
devices-network-loopback = this computer only

## The window: questions before a change

devices-address-title = Change the address?
devices-address-yes = Change it
devices-address-effect = Everyone who has joined must scan a new code.
devices-all-to-screen-title = Pass and play?
devices-all-to-screen-effect = Every device is shut out, and all take turns at this screen.
devices-could-show-rack = That could show a hidden rack, so every player is told.
devices-all-are-told = Every player is told.
devices-new-code-title = Give a new code?
devices-new-code-yes = Give a new code
devices-new-code-effect = The old code stops working, and whoever scans the new one plays for { $name }.
devices-to-screen-title = Play at this screen?
devices-play-here = Play here
devices-to-screen-effect = The device of { $name } is shut out, and that seat is played here.
devices-to-computer-title = Give the seat to the computer?
devices-to-computer-yes = Give it
devices-to-computer-effect = The device of { $name } is shut out, and the computer plays on.

## The window: during the game

# A button in the top bar, with little room, as are the next two.
devices-button = Devices
devices-button-offline = Devices: offline
devices-button-away =
    { $count ->
        [one] Devices: { $count } away
       *[other] Devices: { $count } away
    }
# A button that takes back one's own question.
devices-withdraw = Withdraw
# $names lists $count players.
devices-waiting-for =
    { $count ->
        [one] Waiting for { $names } to answer…
       *[other] Waiting for { $names } to answer…
    }
# Under a player's name, with little room, as are the next two.
devices-card-here = on a device
devices-card-away = away
devices-card-invited = not here yet

## Why the server cannot start. Each is given a capital and a full stop.

server-port-in-use = port { $port } of { $address } is in use by another program, or by another Culica
server-no-such-address = { $address } is not one of this computer's addresses now
# $reason is the operating system's.
server-cannot-listen = cannot listen on { $address }: { $reason }

## The server's refusals

server-bad-invitation = This code has been used, or is not for this game. Ask the host for a new one.
server-unknown-key = This needs the key that joining the game gives.
server-watcher = A watcher cannot play.
server-stale = The game has moved on since that revision.
server-not-your-turn = It is not your turn.
server-busy = The host is busy. Try again.
server-game-over = The game is over.
server-not-now = That cannot be done now.
server-foreign-origin = The Host or Origin is not this server's own. Use the link as the host shows it.
server-too-many-requests = Too many requests. Wait a second.
server-too-slow = The body did not arrive in time.
server-not-found = There is no such page.
server-wrong-method = That page does not take this method.
# The body of an HTTP request.
server-body-too-large =
    { $count ->
        [one] A body may have at most { $count } byte.
       *[other] A body may have at most { $count } bytes.
    }
# $reason is the JSON parser's, in English.
server-malformed = The request cannot be read: { $reason }.
server-body-cut-short = The request cannot be read: its body is cut short.
server-not-a-websocket = The request cannot be read: this route is a WebSocket.

## Why the server closes a connection. Each has room for 123 bytes: 60 Cyrillic letters, or 40 Chinese characters.

server-close-too-many-pages = Too many pages have this game open.
server-close-too-many-requests = Too many requests.
server-close-bad-message = A message must say how to draw the board.
server-close-no-seat = This key no longer holds a seat.

## The phone page: fixed text

page-needs-javascript = Culica needs JavaScript.
page-join = Join the game
page-players = Players
page-board = Board
page-your-rack = Your rack
# Names a row of buttons, for a screen reader.
page-tools = View and help
# A face of the cube.
page-roll-left = Face to the left
page-roll-right = Face to the right
# A button with little room. It shows all the faces, unfolded.
page-whole-net = Whole net
# Opens the menu.
page-more = More
page-type-move = Type a move
# A button that makes the typed move.
page-play-typed = Play
page-notices = Notices
page-moves = Moves
page-joining = Joining…
page-try-again = Try again
page-invited = You are invited to a game. A seat’s code works once, so join from the browser that you will play in.
# The host is the computer that runs the game, or the person at it.
page-scan = Scan your code on the host’s screen to join the game.
page-finding = Finding the game
page-not-joined = You could not join
page-shut-out-title = This link no longer works
page-shut-out = The host has moved your seat, or begun another game. Ask for a new code.
page-unreachable = The host cannot be reached.
page-reconnecting = The host cannot be reached. Trying again…
# A button with little room. It zooms in on one face.
page-close-up = Close up
page-resign-title = Resign?
page-resign-effect = You give up, and the other player wins.
page-resign-yes = Yes, resign
page-resign-no = Play on
# Heads four buttons, one for each piece.
page-promotion-title = Your pawn becomes
page-move-example = Type a move, such as b1-b3
page-turn-example = Type a turn, such as r:a1,b1,c1

## The phone page: entering a move

page-bad-promotion = A pawn cannot become that.
page-no-such-slot = There is no such slot.
page-no-such-colour = There is no such colour.
page-no-such-square = There is no such square.
page-choose-promotion = Choose what the pawn becomes.
page-turn-may-grow = That makes a turn. End it, or place more.
page-turn-complete = That makes a turn, and no more of your pegs fit.
page-choose-peg = Choose a peg from your rack.
page-tap-target = Tap a marked square to move the { WORD($piece) }.
page-cannot-stop-check = This { WORD($piece) } cannot get the king out of check.
page-no-move = This { WORD($piece) } has no move.
page-go-on = Go on with { WORD($colour) } on a marked slot to make a row of three.
page-tap-slot = Tap a marked slot to place { WORD($colour) }.
page-colour-fits-nowhere = Your { WORD($colour) } pegs fit nowhere just now. Choose another colour.
# $slots is a list, as in "a1 and b1".
page-no-row-yet = No row of three yet for { $slots }. Add to it, or tap a peg to lift it.

## The phone page: the headline, which has one line of about 22 letters

page-you-win = You win!
page-paused = Paused
page-in-check = You are in check
# CuChess.
page-your-move = Your move
# CuBar.
page-your-turn = Your turn
page-turn-of = { $name }’s turn

## The phone page: under the headline

# "Resume" is the button page-resume.
page-paused-advice = It is { $name }’s turn. A move, or Resume, starts the game again.
# To draw is to take a peg from the bag.
page-must-draw = None of your pegs fit, so you draw one.
page-must-pass = Nothing fits and the bag is empty, so you pass.
page-how-to-place = Choose a peg from your rack, then tap a slot.
page-how-to-move = Tap a piece, then the square that it goes to.
page-about-to-begin = The game is about to begin.
page-you-drew = You drew a { WORD($colour) } peg.

## The phone page: buttons, with little room

page-next-round = Next round
page-play-again = Play again
page-resume = Resume
# Take a peg from the bag.
page-draw-peg = Draw
# Let the turn go by.
page-pass = Pass
page-end-turn = End turn
# Take back the pegs put down in this turn.
page-clear = Clear
page-offer-draw = Offer a draw
page-resign = Resign

## The phone page: under a player's name, with room for about 10 letters. The player's gender is unknown.

page-note-you = you
page-note-invited = invited
# Their device is not connected.
page-note-away = away
# They placed $count pegs in their last turn.
page-note-laid =
    { $count ->
        [one] laid { $count }
       *[other] laid { $count }
    }
# They took a peg from the bag.
page-note-drew = drew
page-note-passed = passed

## The phone page: titles, and what a screen reader says

# The browser's tab. $headline is the page's own, as in "Your move".
page-title = { $headline } – Culica
page-game-and-round = { $game } · Round { $round } of { $rounds }
page-bag = Pegs in the bag: { $count }
# Pegs.
page-rack-size =
    { $count ->
        [one] { $count } in the rack
       *[other] { $count } in the rack
    }
page-points = points: { $points }
# Pegs of one colour in a rack.
page-pegs =
    { $count ->
        [one] { $count } { WORD($colour) }
       *[other] { $count } { WORD($colour) }
    }
# They fit nowhere on the cube.
page-pegs-no-room =
    { $count ->
        [one] { $count } { WORD($colour) }, no room
       *[other] { $count } { WORD($colour) }, no room
    }
# $columns is a list, as in "a, b and c".
page-close-up-of = Close up of columns { $columns }

## What every player is told

devices-notice-new-code = The host has given the seat of { $name } a new code.
devices-notice-at-screen = The seat of { $name } is now played at the host’s screen.
devices-notice-on-device = The seat of { $name } is now played from a device.
devices-notice-computer = The seat of { $name } is now played by the computer.
