### The window, the PDFs and the phone page. docs/languages.md says how to correct or add a language.

## The language

# This language's name for itself. The window also uses it to see whether a font has the script.
language-name = English
# Its name in English, for when no font has the script.
language-name-in-english = English
language-heading = Language
language-of-system = The system's language
# Not shown in English. Once native speakers have checked a language, say so here.
language-made-by = This translation was made by a language model, and may have mistakes.
language-no-font = No installed font has the letters of { $language }, so the window is in English. Install one, such as a Noto font, and start Culica again.
language-file-error = Line { $line } of { $path } cannot be read, so its message was left out.
language-folder-error = { $path } is not named with a language's tag, such as it or pt-BR.

## Words on buttons everywhere

common-cancel = Cancel
common-close = Close
common-delete = Delete
common-done = Done
common-hint = Hint
common-next = Next
common-open = Open
common-save = Save
common-undo = Undo
common-more = More
# A share of a hundred.
common-percent = { $number }%

## Names that Culica gives

# Whoever has not said who they are.
name-guest = Guest
# A seat of CuChess that nobody has named. It stands wherever a player's name may, as the subject of a singular verb too.
name-white = White
name-black = Black
name-computer = Computer
name-computer-at-full-strength = Computer, full strength
name-computer-at-level = Computer, level { $level }
name-computer-at-rating = Computer, rating { $rating }
name-numbered-computer = Computer { $number }
name-player = Player { $number }
# A place at a game of CuBar, and the name of whoever sits there.
name-seat = Seat { $number }

## The top bar

# The eight tabs share one row, so each should be one short word.
tab-home = Home
# The game that is being played.
tab-play = Play
tab-analysis = Analysis
tab-learn = Learn
tab-puzzles = Puzzles
tab-editor = Editor
# The stored games.
tab-games = Games
tab-players = Players
# The name of the button that lists the tabs for which there is no room.
tab-more = More tabs
menu-button = Menu
menu-new-game = New game

## The menus

menu-file = File
menu-edit = Edit
menu-game = Game
menu-view = View
menu-help = Help
command-new-game = New game…
command-open = Open…
command-save-as = Save as…
command-export-pgn = Export PGN…
command-export-pdf = Export the game as PDF…
command-export-svg = Export diagram as SVG…
command-export-png = Export diagram as PNG…
command-quit = Quit
# Plays an undone move again.
command-redo = Redo
command-copy-position = Copy position
command-copy-pgn = Copy PGN
command-paste = Paste a game or position
command-edit-position = Edit this position
command-settings = Settings…
# A verb: stops the clocks and the computer.
command-pause = Pause
command-step = Let the computer make one move
command-offer-draw = Offer a draw
command-resign = Resign…
command-rematch = Rematch
command-seats = Change seats…
command-reveal-racks = Show all racks…
command-analyse = Analyse
command-review = Review the game
command-play-from-here = Play from here
command-comment = Comment on this move…
# Makes a side line of moves the main line. No pawn is promoted.
command-promote = Promote variation
command-delete-line = Delete from here
command-back = Previous move
command-forward = Next move
command-first = Start of the game
command-last = Latest move
# The net is the board unfolded flat.
command-roll-left = Slide the net left
command-roll-right = Slide the net right
command-turn-board = Flip the board
# The solid is the board in three dimensions.
command-swap-views = Swap the net and the solid
command-threats = Show threats
command-coach = Coach: warn before a bad move
# A table of the pegs of CuBar that have not been seen yet.
command-tracker = Show the peg tracker
# A verb.
command-mute = Mute
# The whole interface.
command-larger = Larger
command-smaller = Smaller
command-rules = Rules of the game
command-lessons = Lessons
command-shortcuts = Keys and mouse
command-about = About Culica

## Keys, as a keyboard of the language names them

key-alt = Alt
key-ctrl = Ctrl
key-shift = Shift
# This and the next are on a Mac.
key-command = Cmd
key-option = Option
# This and the next are arrow keys.
key-left = Left
key-right = Right
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown
key-minus = Minus
key-tab = Tab
key-space = Space
key-escape = Escape
key-enter = Enter

## Keys and mouse: each input is followed by what it does

help-on-the-board = On the board
help-click = Two clicks, or a drag
help-click-does = Move a piece
# A letter key.
help-letter = A letter
help-letter-does = Start typing a move; Enter plays it
help-tab-does = Give the board the focus
help-arrows = Arrow keys
help-arrows-do = Walk over the board, and over its edges
help-space-does = Pick up and put down
help-escape-does = Put back what is in hand
help-right-click = Right-drag, right-click
help-right-click-does = Draw an arrow, ring a square
# It stands under help-right-click, and continues it.
help-modified-click = …with Shift, Alt or both
help-modified-click-does = Red, blue or yellow in place of green
# The keys 1, 2, 3 and 4 take a peg of these colours.
help-digits-do = CuBar: take red, yellow, green or blue
# To draw is to take a peg from the bag.
help-enter-does = CuBar: show your rack, end the turn or draw
help-zero = 0, held down
help-zero-does = CuBar: peek at your rack
help-commands = Commands

## About Culica

help-version = Version { $version }, under the MIT or the Apache 2.0 licence.
help-unofficial = This app is unofficial. Culica, CuChess and CuBar are Culica Ltd's.
help-font = Its text is set in Inter, under the SIL Open Font License.
# A heading over the path of a folder.
help-games-folder = Your games are kept in

## Settings

settings-title = Settings
settings-pieces = Pieces
settings-board = Board
settings-theme = Theme
settings-theme-system = As the system
settings-theme-light = Light
settings-theme-dark = Dark
settings-scale = Interface scale, as far as the window has room
settings-paper = Paper for PDF files
settings-while-playing = While playing
settings-coordinates = Names of the squares
settings-second-view = Show the net and the solid together
settings-solid-turns = Let the solid turn by itself to show each move
settings-turn-for-mover = Turn the board for whoever is to move
# Threats is the button of that name. It marks the squares with a cross.
settings-attacked-squares = Threats also crosses every attacked square
settings-coach = Coach: warn before a move that loses a piece or allows mate
settings-comfort = Comfort
settings-reduced-motion = Reduced motion
settings-muted = Mute the sounds
settings-system-dialogs = Choose files in the system's dialogs

## Home

home-tagline = Two games of pegs on a cube
home-see-game = See the game
home-continue = Continue
# Here and below, $game is CuChess or CuBar.
home-open-game = Your game of { $game }
home-to-move = { $name } is to move.
home-about-cuchess = Chess wrapped round two joined cubes. A move may cross one edge.
home-about-cubar = Lay rows of three or four from a hidden rack. The first to run out wins.
# Against the computer.
home-play-computer = Play the computer
home-play-computer-name = Play { $game } against the computer
home-play-friend = Play a friend
home-play-friend-name = Play { $game } against a friend
home-learn = New to it? Learn { $game }
home-more-choices = More choices…
home-more-choices-name = More choices for { $game }

## Choosing who plays

players-play-as = Play as { $name }
players-play-as-other = Play as Someone else
players-current = Player: { $name }
players-progress-note = Progress is kept for each player
# Under a small picture: more players.
players-more = More
# Under a small picture: a new player.
players-new = New
players-new-name-hint = New player's name
players-new-name = New player
players-add-name = Add
# A tick box under a new player's name.
players-keep-guest = Keep what I did as Guest
name-empty = Type a name first.
name-duplicate = There is already a player called { $name }. Add an initial or a nickname.
name-too-long =
    { $count ->
        [one] That name has { $count } character, and the most is { $most }.
       *[other] That name has { $count } characters, and the most is { $most }.
    }

## New game

new-game-title = Start a new game
new-game-title-from-position = Play from this position
new-game-start = Start
# The title of a row of three buttons: White, Black and Either.
new-game-first-player-side = Player 1 has
# White or Black, by chance.
new-game-either-side = Either
new-game-clock = Clock
# It stands beside the title new-game-rating.
new-game-rated = This game counts, unless you undo a move or take help.
new-game-unrated = This game does not count.
new-game-no-clock = No clock
# Another time on the clock.
new-game-own-clock = Other
# On the clock.
new-game-own-clock-name = Another time
new-game-clock-preset = { $minutes } min
new-game-clock-preset-name =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } each, plus { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    } a move
# This and the next each stand after a box that shows $count, in one row.
new-game-minutes-unit =
    { $count ->
        [one] minute each, plus
       *[other] minutes each, plus
    }
new-game-seconds-unit =
    { $count ->
        [one] second a move
       *[other] seconds a move
    }
# The table at which CuBar is played.
new-game-table = Table
new-game-two-seats = Two seats
new-game-three-seats = Three seats
new-game-four-seats = Four seats
new-game-racks = Racks
new-game-racks-covered = Covered between turns
# Hold a button down to see your rack.
new-game-racks-peek = Hold to peek
# Racks that everyone can see.
new-game-racks-open = Open racks
new-game-more = More choices
# Odds are a handicap.
new-game-more-note = A match, odds, house rules and help
# A series of games.
new-game-match = Match
new-game-one-game = One game
new-game-match-length =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
# The help that players may have during the game.
new-game-help = Help
new-game-allow-undo = Allow undo
new-game-allow-hints = Allow hints and analysis
new-game-house-rules = House rules
# The pieces on each base start in a random order.
new-game-shuffled = Shuffled bases
new-game-fifty-moves = Chess's fifty-move rule, from the last capture or pawn move
# To draw is to take a peg from the bag.
new-game-draw-freely = A player who could place may draw instead
new-game-limit-any-colour = The limit of four counts pegs of any colour
# This and the next three are short notes on what has been chosen.
new-game-note-match =
    { $count ->
        [one] Match of { $count } game
       *[other] Match of { $count } games
    }
new-game-note-odds = Odds
new-game-note-no-undo = No undo
new-game-note-no-hints = No hints

## Seats. $seat is the title of a row, such as Player 1, Seat 2 or White

new-game-person-for = { $name } for { $seat }
new-game-other-person-for = Someone else for { $seat }
new-game-computer-for = Computer for { $seat }
new-game-even-note = The computer, at your strength
# Beside a tick box.
new-game-own-device = Own device
new-game-own-device-for = Own device for { $seat }
new-game-own-device-note = Plays from a phone, a tablet or another computer, by scanning a code
new-game-change-seats = Change seats
new-game-change-seats-note = Any seat can pass between a person here, a person on their own device and the computer.
new-game-change-seats-unrated = After a change, this game will not be rated.
# A verb.
new-game-change-seats-confirm = Change

## Odds: a handicap for the stronger player

odds-pieces-for = Piece odds for { $seat }
odds-pegs-for = Pegs for { $seat }
odds-time-for = Time odds for { $seat }
odds-all-pieces = All pieces
odds-knight = One knight fewer
odds-rook = One rook fewer
odds-queen = No queen
odds-queen-and-rook = No queen, one rook fewer
odds-queen-and-rooks = No queen and no rooks
# All the usual time on the clock.
odds-full-time = Full time
odds-half-time = Half the time
odds-quarter-time = A quarter of the time
odds-tenth-time = A tenth of the time
odds-starting-pegs =
    { $count ->
        [one] Starts with { $count } peg
       *[other] Starts with { $count } pegs
    }
# Odds that are not in the list.
odds-other = Other
# Under a player's name. $odds is a list of the next five.
odds-note = house rule: { $odds }
odds-note-without-all = no { WORD($piece, form: "plural") }
odds-note-without-only = no { WORD($piece) }
odds-note-one-fewer = one { WORD($piece) } fewer
odds-note-time = { $time } on the clock
odds-note-pegs =
    { $count ->
        [one] { $count } peg dealt
       *[other] { $count } pegs dealt
    }

## The computer's strength

# This and the next two stand under a computer's name, or in brackets after it.
level-note = level { $level }
level-note-full = full strength
level-note-rating = rating { $rating }
level-label = Level { $level }
level-full = Full strength
# Full strength, in very little room.
level-full-short = Full
# An opponent as strong as you. It stands under a small picture.
level-even = Even match
# The same, in still less room.
level-even-short = Even
level-even-detail = For you
level-even-description = Whoever should give you an even game, going by your results.
# A strength with no character.
level-plain = Or a plain level
level-plain-description = A plain level moves at once, has no style, and never resigns.

## The characters, whose names stay as they are. A child reads these

character-pip = Pip the chick has only just learned how the pieces move.
character-clover = Clover the rabbit hops pawn after pawn up the board.
character-mo = Mo the mole forgets that the cube has a far side.
character-duchess = Duchess the cat thinks that the queen should do everything.
character-hopper = Hopper the frog would always rather jump with a knight.
character-bramble = Bramble the goat charges straight at your king.
character-penny = Penny the magpie cannot resist a fair swap.
character-moss = Moss the tortoise stays close to home and waits for your mistake.
character-twist = Twist the squirrel likes to come at you round an edge.
character-ember = Ember the fox hunts your king with check after check.
character-bruno = Bruno the bear trades pieces and wears you down in the ending.
character-sage = Sage the owl has no favourite move, and misses very little.
character-dot = Dot the ladybird often misses a row that goes round an edge.
character-nibbles = Nibbles the hamster puts down as many pegs as will fit.
character-ink = Ink the octopus works out what you hold, and blocks it.

## A newcomer's first opponent

new-game-experience = How well do you know chess?
new-game-experience-note = Your answer picks your first opponent. After that, your results do.
# $name is the person who is asked.
new-game-experience-note-named = Your answer picks your first opponent, { $name }. After that, your results do.
new-game-experience-new = I am new to chess
new-game-experience-moves = I know how the pieces move
new-game-experience-often = I play often
new-game-experience-club = I play in a club or in tournaments

## The stored games

games-title = Your games
games-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
games-search-hint = Search names, results, dates
games-search = Search the games
games-restore = Bring back the deleted game
games-none = Every game that you play is kept here.
games-none-found = No game fits the search.
# It stands before four buttons. Each also has a name for screen readers.
games-sort-by = Sort by
games-sort-date = Last opened
games-sort-date-name = Sort by last opened
games-sort-players = Players
games-sort-players-name = Sort by players
games-sort-result = Result
games-sort-result-name = Sort by result
# CuChess or CuBar.
games-sort-game = Game
games-sort-game-name = Sort by game
games-picture = The last position
# A small button.
games-resume = Resume
# A small button that shows the games of a match.
games-rounds = Rounds
games-more = More for this game
games-more-note = Replay, export or delete
games-replay = Replay from the start
games-export = Export…
games-export-title = Export the game
# A kind of file.
games-file-kind = Games

## A stored game's card, which has little room

games-unreadable = Cannot be read
# $strength is one of the level-note messages.
games-computer-seat = { $name } ({ $strength })
games-cuchess-length =
    { $count ->
        [one] CuChess, { $count } move
       *[other] CuChess, { $count } moves
    }
games-cuchess-round-length =
    { $count ->
        [one] CuChess, game { $round } of { $rounds }, { $count } move
       *[other] CuChess, game { $round } of { $rounds }, { $count } moves
    }
games-cubar-length =
    { $count ->
        [one] CuBar, { $count } turn
       *[other] CuBar, { $count } turns
    }
games-cubar-round-length =
    { $count ->
        [one] CuBar, game { $round } of { $rounds }, { $count } turn
       *[other] CuBar, game { $round } of { $rounds }, { $count } turns
    }
games-match-length =
    { $count ->
        [one] { $game }, match of { $count } game
       *[other] { $game }, match of { $count } games
    }
games-match-won = { $name } wins the match
games-match-shared = { $names } share the match
games-match-led = { $name } leads
games-match-level = { $names } are level
# $score is like 2 – 1.
games-match-score =
    { $count ->
        [one] { $score } after { $count } game
       *[other] { $score } after { $count } games
    }
# How a game ended, on a line of its own under "Ann wins" or "Draw".
games-ending-checkmate = by checkmate
games-ending-stalemate = by stalemate
games-ending-insufficient-material = by insufficient material
games-ending-fifty-moves = by fifty moves
games-ending-repetition = by repetition
games-ending-agreed = by agreement
games-ending-resigned = by resignation
# A player's time ran out.
games-ending-timeout = on time
# The winner's rack was emptied.
games-ending-out = by going out
games-ending-blocked = with the fewest pegs
games-ending-adjudicated = adjudicated { $score }
# $ending is one of the messages above. Moves were taken back after the end.
games-ending-rewound = { $ending }, then rewound

## The scoreboard

players-scoreboard = Scoreboard
players-add = Add a player
players-export = Export as CSV
players-export-title = Export the scoreboard
# A kind of file.
players-file-kind = Spreadsheets
players-welcome = Who plays here?
players-welcome-note = Each player has a picture, a rating, and a place on the scoreboard.
# This and the next two head narrow columns.
players-column-rating = Rating
players-column-stars = Stars
players-column-puzzles = Puzzles
players-order-note = Whoever has won most comes first.
players-rating-scale = Ratings are on Culica's own scale, from 0 for the gentlest computer to 2800. They cannot be compared with chess ratings.
players-provisional-note = A question mark means few rated games.
players-page-of = Page of { $name }
players-removed = Deleted and merged
players-was-merged = { $name } was merged into { $other }.
players-was-deleted = { $name } was deleted.
players-restore = Bring back
players-restore-name = Bring back { $name }
# "Bring back" is the button players-restore.
players-deleted = Deleted { $name }. Bring back, under the scoreboard, undoes that
# Counts of games, in little room.
players-tally = { $won } won, { $lost } lost
players-tally-with-draws = { $won } won, { $drawn } drawn, { $lost } lost

## A player's page

players-back = Back to the scoreboard
players-delete-note = The games are kept, and the player can be brought back
players-merge = Merge…
players-name-guest = Give the guest a name…
players-edit = Name and picture…
players-played =
    { $count ->
        [one] { $count } game played, { $won } won
       *[other] { $count } games played, { $won } won
    }
players-rating = CuChess rating
players-rating-provisional =
    { $count ->
        [one] A first guess, after { $count } rated game
       *[other] A first guess, after { $count } rated games
    }
players-rating-settled =
    { $count ->
        [one] After { $count } rated game
       *[other] After { $count } rated games
    }
# No rating yet. Threats is the button of that name.
players-no-rating = None yet. It comes from new games of CuChess that are played without undo, hints, Threats or odds.
players-rating-graph = The rating went from { $first } to { $last }
players-opponents = Results by opponent
players-learning = Lessons and puzzles
players-exercises =
    { $count ->
        [one] { $game }: { $solved } of { $count } exercise
       *[other] { $game }: { $solved } of { $count } exercises
    }
# Their number stands at the end of the line.
players-puzzles-solved = Puzzles solved
players-puzzles-solved-and-missed = Puzzles solved, with { $count } to retry
players-recent = Recent games
players-no-games = No game is finished yet.
players-no-games-yet = No games yet
players-recent-game = { $game }, { $date }
# $result is one of the next three.
players-replay = Replay the game against { $names }: { $result }
# This and the next two say how a game ended for this player, in very little room.
players-won = Won
players-drawn = Drawn
players-lost = Lost

## What to do next. $game is CuChess or CuBar

# A heading before the suggestion.
players-next = Next
players-next-first-lesson = A first lesson shows how the pieces go round the cube.
players-next-lesson = The last few games were hard. The next { $game } lesson may help.
players-next-puzzles = The last few games were hard. Puzzles sharpen the eye.
players-next-retry =
    { $count ->
        [one] { $count } puzzle is waiting for another try.
       *[other] { $count } puzzles are waiting for another try.
    }
players-next-first-game = Try what you have learnt in a game of { $game }.
players-next-even-game = Play { $game } against an opponent of your own strength.
players-start-lesson = Start the lesson
players-solve-puzzles = Solve puzzles

## Under a player's name during a game

players-rating-change = rating { $before } → { $after }
players-rated-game = rated game
players-unrated-game = unrated game

## A player's name and picture

players-edit-title = Name and picture
players-add-title = A new player
# A button that saves the name and picture.
players-keep = Keep
players-name = Name
players-guest-note = The new player keeps the guest's games, rating, stars and puzzles.
players-picture = Picture
players-colour = Colour
players-merge-title = Merge two players
players-merge-note = Choose who gets the games, stars and puzzles of { $name }. This can be taken back.
players-merge-into = Merge into { $name }

## The pictures and their colours, for screen readers

avatar-rocket = rocket
avatar-flower = flower
avatar-crown = crown
avatar-boat = boat
avatar-star = star
avatar-mushroom = mushroom
# The toy.
avatar-kite = kite
avatar-moon = moon
avatar-guitar = guitar
avatar-ice-cream = ice-cream
avatar-tree = tree
avatar-planet = planet
# Colours from here on.
avatar-blue = blue
avatar-orange = orange
avatar-green = green
avatar-purple = purple
avatar-red = red
avatar-teal = teal
avatar-pink = pink
avatar-brown = brown

## Why a move of CuChess is not allowed
## A learner reads these most. Each is a whole sentence with no capital and no full stop: the program adds both, or puts
## the sentence after a colon. $from, $to, $square, $king and $origin are squares, such as b3.

reason-no-piece = there is no piece on { $from }
# $side owns the piece, and $mover is the other side.
reason-not-your-piece = the { WORD($piece) } on { $from } is { WORD($side) }'s, and it is { WORD($mover) }'s turn
reason-no-move = the piece on { $from } must move to another square
reason-wrong-shape =
    { $piece ->
        [pawn] the pawn does not move like that, from { $from } to { $to }: a pawn steps forwards, twice only from its first row, and takes diagonally
        [knight] the knight does not move like that, from { $from } to { $to }: a knight jumps two squares one way and one square aside
        [bishop] the bishop does not move like that, from { $from } to { $to }: a bishop moves along diagonals
        [rook] the rook does not move like that, from { $from } to { $to }: a rook moves along rows and columns
        [queen] the queen does not move like that, from { $from } to { $to }: a queen moves along rows, columns and diagonals
       *[king] the king does not move like that, from { $from } to { $to }: a king moves one square
    }
# An edge is where two faces of the solid meet.
reason-two-edges = the way from { $from } to { $to } would cross two edges, and a move may cross only one
# $squares is a list of three.
reason-through-corner = a diagonal may not pass through the corner where { $squares } meet
reason-corner-neighbour = the { WORD($piece) } on { $from } may not take the neighbouring corner square { $to }: no diagonal joins them
reason-blocked = the way is blocked by the { WORD($piece) } on { $square }
reason-own-piece = { $to } is blocked by { WORD($side) }'s own { WORD($piece) }
reason-nothing-to-take = the pawn on { $from } has nothing to take on { $to }, and it goes diagonally only to take
reason-cannot-take-ahead = the pawn on { $from } cannot take straight ahead, on { $to }
reason-into-check = the king would be in check on { $king }, from the { WORD($attacker) } on { $origin }
reason-still-in-check = the king would still be in check on { $king }, from the { WORD($attacker) } on { $origin }
# A face is one flat side of the solid.
reason-leaves-face = a king in check may not leave its face: { $king } is attacked from { $origin }, and { $to } is over an edge

## Why a turn of CuBar is not allowed
## Written as those of CuChess are. A slot is a hole for a peg. $slots is a list, such as "a1, b1 and c1".

reason-game-over = the game is over
reason-not-your-turn = it is not your turn
reason-nothing-placed = a turn must place at least one peg
reason-slot-taken = the slot { $slot } is taken
# $needed is the number of $slots, and of the pegs that they need.
reason-rack-lacks =
    { $held ->
        [0] the rack holds no { WORD($colour) } pegs, and { $slots } would take { $needed }
        [one] the rack holds only { $held } { WORD($colour) } peg, and { $slots } would take { $needed }
       *[other] the rack holds only { $held } { WORD($colour) } pegs, and { $slots } would take { $needed }
    }
reason-row-too-long = the row { $slots } would be longer than four
reason-mixed-row-too-long = the row { $slots } would be longer than four, since the house rule counts pegs of any colour
# $count is the number of $slots.
reason-no-row =
    { $count ->
        [1] { $slots } would be in no row of three of its colour
       *[other] { $slots } would be in no row of three of one colour
    }
reason-diagonal = { $slots } lie on a diagonal, and a diagonal is not a row
# To draw is to take a peg from the bag. $pegs is one or more of reason-pegs-on-slots.
reason-may-not-draw = you can place ({ $pegs }), so you may not draw
reason-may-not-pass = you can place ({ $pegs }), so you may not pass
reason-bag-not-empty = you may pass only when the bag is empty: draw a peg instead
reason-bag-empty = the bag is empty, so there is nothing to draw
# The last word is what must be typed, and stays "draw".
reason-colour-chosen = you cannot choose what you draw: write just draw
reason-bag-lacks = the bag holds no { WORD($colour) } peg
reason-bag-disagrees = by the saved order of the bag, the next peg is not { WORD($colour) }
# Where the pegs of one colour go. Many messages take it as $pegs, so it must not need declining.
reason-pegs-on-slots = { WORD($colour) } on { $slots }
# Joins two reasons, or the pegs of two colours.
reason-semicolon = { $first }; { $second }

## Why typed text is no move
## Written as the reasons are. Examples of notation stay as they are. $text is what was typed.

notation-not-a-move = this is not a move; write one as b1-b3 or Nz3-b2
notation-castling = there is no castling in CuChess
notation-no-such-square = there is no square { $text }
notation-wrong-piece = the piece on { $square } is a { WORD($piece) }, not a { WORD($named) }
notation-none-can-reach = no such { WORD($piece) } of { WORD($side) }'s can move to { $to }
# $moves is a list, such as "Ra1-b1 or Rc1-b1".
notation-ambiguous = this could be { $moves }
notation-promotion-needed = a promotion must name its piece: add =Q, =R, =B or =N
notation-bad-promotion = a pawn promotes to a queen, rook, bishop or knight
notation-not-a-promotion = only a pawn that lands on the enemy base is promoted
# "draw" and "pass" are what must be typed, and stay in English.
notation-not-a-turn = "{ $text }" is not a turn: write pegs as in r:a1,b1,c1+g:d2, or draw, or pass
notation-not-a-colour = "{ $text }" is not a colour: the colours are r, y, g and b
notation-missing-slot = a slot is missing in "{ $text }"
notation-not-a-slot = "{ $text }" is not a slot: the columns are a to l, s to u and x to z, and the rows 1 to 3
notation-slot-twice = { $slot } is named twice

## Why text is no position
## A position is written as groups parted by /, each running from the square $first to $last, and then further fields.
## $found is text, and cannot choose a plural.

notation-position-empty = the position is empty
notation-ordinary-chess = this position has 8 groups, so it is ordinary chess; a CuChess position has 12
notation-cuchess-group-count = a CuChess position has 12 groups parted by /, and this has { $found }
notation-not-a-piece = group { $group } ({ $first }–{ $last }): '{ $letter }' is neither a piece nor a number from 1 to 12
notation-group-length =
    { $needed ->
        [one] group { $group } ({ $first }–{ $last }) needs { $needed } square, and has { $found }
       *[other] group { $group } ({ $first }–{ $last }) needs { $needed } squares, and has { $found }
    }
notation-no-side = the side to move, w or b, is missing after the last group
notation-bad-side = the side to move must be w or b, not "{ $text }"
notation-bad-en-passant = the en passant field must be a square or -, not "{ $text }"
notation-bad-fifty-count = the fifty-move count must be a whole number, not "{ $text }"
notation-bad-move-number = the move number must be a whole number, not "{ $text }"
notation-fifty-count-too-large = the fifty-move count is too large: the most is { $most }
notation-move-number-too-large = the move number is too large: the most is { $most }
notation-surplus = "{ $text }" follows the move number, where the position should end
notation-field-count = a CuBar position has three fields (the cube, the racks and the seat to move), not { $found }
notation-cubar-group-count = a CuBar position has nine groups of slots, not { $found }
notation-bad-seat = the seat to move must be a number from 1, not "{ $text }"
# In these two, $reason is one of the five messages that follow them.
notation-in-group = group { $group } ({ $first }–{ $last }): { $reason }
notation-in-rack = rack { $rack }: { $reason }
notation-not-a-peg = '{ $letter }' is not a peg: the pegs are r, y, g and b
notation-not-a-count = { $text } is not a count of 1 to 12 empty slots
# "It" is the group.
notation-slot-count =
    { $needed ->
        [one] it needs { $needed } slot, and has { $found }
       *[other] it needs { $needed } slots, and has { $found }
    }
notation-blank-rack = nothing is written; an empty rack is -
# "It" is the rack.
notation-rack-too-long =
    { $most ->
        [one] it is too long: the game has only { $most } peg
       *[other] it is too long: the game has only { $most } pegs
    }

## Why a position cannot be played
## Written as the reasons are. $squares and $slots are lists.

setup-no-king = { WORD($side) } has no king
setup-several-kings = { WORD($side) } has more than one king: { $squares }
# A base is one of the two small ends of the tower.
setup-pawns-on-base = a pawn may not stand on a base: { $squares }
setup-waiting-side-in-check = { WORD($side) }'s king on { $king } is in check from { $squares }, but it is { WORD($mover) }'s move
setup-en-passant = { $square } cannot be the en passant square: no pawn of { WORD($side) }'s has just stepped over it
setup-too-many-pegs =
    { $count ->
        [one] there is { $count } { WORD($colour) } peg, and the game has only { $most }
       *[other] there are { $count } { WORD($colour) } pegs, and the game has only { $most }
    }
setup-row-too-long = the row { $slots } is longer than four
setup-rack-count = CuBar needs two to four racks, not { $found }
# $seats is a list of setup-empty-rack-seat, which is used nowhere else.
setup-empty-racks = only one rack may be empty, but those of { $seats } are
setup-empty-rack-seat = seat { $seat }
setup-no-such-seat = seat { $seat } is to move, but has no rack
setup-wrong-bag =
    { $listed ->
        [0] the bag's order has no { WORD($colour) } pegs, but the position leaves { $left } in the bag
        [one] the bag's order has { $listed } { WORD($colour) } peg, but the position leaves { $left } in the bag
       *[other] the bag's order has { $listed } { WORD($colour) } pegs, but the position leaves { $left } in the bag
    }

## The status line

# Ends a sentence that has no end of its own.
board-full-stop = { "." }
# $text is what was typed, and $reason says why it is no move.
board-mistyped = “{ $text }”: { $reason }
# Read aloud when the same error is made twice.
board-still-not-allowed = That is still not allowed.
# $reason says why the king may not go there.
board-no-escape = Checkmate. No escape to { $square }: { $reason }
# A small button beside an error, which opens the rule that was broken.
board-rule-button = The rule
board-read-rule = Read the rule: { $title }

## Moves of CuChess in words
## $face is "white" or "black" for a side's base, or else the columns of a long face, such as "d–f".

# $victim and $promotion are pieces, or "none".
board-move = { CAPITAL(WORD($side)) }'s { WORD($piece) } from { $from } to { $to }{ $victim ->
        [none] { "" }
       *[other] , taking a { WORD($victim) }
    }{ $promotion ->
        [none] { "" }
       *[other] , becoming a { WORD($promotion) }
    }{ $check ->
        [checkmate] , with checkmate
        [check] , with check
       *[none] { "" }
    }.
# How a piece gets to a square. It follows a colon or a comma, as $route. $edge is "none" if the move stays on its face,
# "unnumbered" for an edge that shows no number, or else the number.
board-route = { $way ->
        [column] along column { $column }
        [row] along row { $row }
        [diagonal] diagonally
       *[jump] by a knight's jump
    }{ $edge ->
        [none] { "" }
       *[other] , over { $edge ->
            [unnumbered] an edge
           *[other] edge { $edge }
        } and on to { $face ->
            [white] White's base
            [black] Black's base
           *[other] face { $face }
        }
    }
# Takes the place of board-route where no straight way leads there.
board-route-opposite = to the opposite face
# The route of a pawn that is promoted.
board-route-promoting = { $route }, becoming a { WORD($promotion) }
board-pointed-move = { CAPITAL(WORD($piece)) } { $from } to { $to }: { $route }.
board-pointed-capture = { CAPITAL(WORD($piece)) } { $from } to { $to }: { $route }, taking the { WORD($victim) }.
board-pointed-en-passant = Pawn { $from } to { $to }: { $route }, taking the pawn on { $square } en passant.
# The letters are keys, which are the same in every language: queen, rook, bishop and knight.
board-choose-promotion = Choose what the pawn becomes: Q, R, B or N.
board-promote-to = Promote to a { WORD($piece) }
board-held-no-move = The { WORD($piece) } on { $from } has no move.
board-held-no-move-in-check = The { WORD($piece) } on { $from } has no move that gets the king out of check.
board-held-stays =
    { $count ->
        [one] The { WORD($piece) } on { $from } can go to { $count } square on its own face.
       *[other] The { WORD($piece) } on { $from } can go to { $count } squares on its own face.
    }
# $faces is a list of the three messages that follow, in which $count is a number of squares.
board-held-crosses =
    { $count ->
        [one] The { WORD($piece) } on { $from } can go to { $count } square: { $faces }.
       *[other] The { WORD($piece) } on { $from } can go to { $count } squares: { $faces }.
    }
board-held-on-own-face =
    { $piece ->
       *[other] { $count } on its own face
    }
board-held-on-face =
    { $face ->
        [white] { $count } on White's base
        [black] { $count } on Black's base
       *[other] { $count } on face { $face }
    }
board-held-over-edge =
    { $face ->
        [white] { $count } on White's base over edge { $edge }
        [black] { $count } on Black's base over edge { $edge }
       *[other] { $count } on face { $face } over edge { $edge }
    }
board-held-one-edge = No move crosses two edges.

## Threats

board-no-danger = No piece of { WORD($side) }'s stands to be lost.
# $pieces is a list of board-danger-piece.
board-danger = In danger: { $pieces }.
board-danger-piece = { WORD($side) }'s { WORD($piece) } on { $square }
# One item of $attackers, $defenders, $white or $black in the four messages below. Give it the case that they need.
board-threat-piece = { WORD($piece) } on { $square }
board-threats-to-piece = { CAPITAL(WORD($side)) }'s { WORD($piece) } on { $square } is attacked by { $attacker_count ->
        [0] nothing
       *[other] { WORD($enemy) }'s { $attackers }
    }, and defended by { $defender_count ->
        [0] nothing
       *[other] { WORD($side) }'s { $defenders }
    }.
board-threats-none = Nothing attacks { $square }.
board-threats-by-one-side = { $square } is attacked by { WORD($side) }'s { $attackers }.
board-threats-by-both-sides = { $square } is attacked by White's { $white }, and by Black's { $black }.

## Turns of CuBar in words
## To draw is to take a peg from the bag. $pegs is one or more of reason-pegs-on-slots, and may be put after a colon.

# These five have no full stop. $counts is a list of board-told-count.
board-told-placed = { $name } placed { $pegs }
board-told-laid = { $name } laid { $counts }
board-told-drew-colour = { $name } drew a { WORD($colour) } peg
board-told-drew = { $name } drew a peg
board-told-passed = { $name } passed
# A number of pegs.
board-told-count = { $count } { WORD($colour) }
# These three tell the player what to do. They stand alone or after a colon, with no capital and no full stop.
board-advice-place = place { $pegs }
board-advice-draw = draw a peg
board-advice-pass = pass
# One item of the list of what a rack holds. Other messages take that list, so it must not need declining.
board-rack-count =
    { $count ->
        [one] { $count } { WORD($colour) } peg
       *[other] { $count } { WORD($colour) } pegs
    }
# Takes the place of that list.
board-rack-empty = no pegs

## Placing pegs

board-must-pass = None of your pegs can be placed and the bag is empty, so pass.
board-must-draw = None of your pegs can be placed, so draw one from the bag.
# $slots is a list, such as "a1 or d1".
board-go-on-at = Go on with { WORD($colour) } on { $slots } to make a row of three.
board-go-on = Go on along a row: the bright dots show where.
board-too-few-pegs = Your { WORD($colour) } pegs are not enough for a row of three there. Click a peg to lift it.
board-no-row-yet = No row of three yet for { $slots }. Add to it, or click a peg to lift it.
board-turn-can-go-on = That makes a turn. End it, or place more pegs.
board-turn-is-complete = That makes a turn, and no more of your pegs fit. End your turn.
board-last-peg = Your last peg! End your turn to win.
board-colour-fits-nowhere = Your { WORD($colour) } pegs fit nowhere just now. Choose another colour.
board-colour-starts = Click a glowing slot to start a row of { WORD($colour) }.
board-colour-starts-anywhere = A row of { WORD($colour) } can start in nearly any free slot. Click one.
# A tick is the mark ✓.
board-colour-finishes = Click a slot with a tick to add { WORD($colour) } to a row.
board-colour-starts-or-finishes = A tick finishes a row of { WORD($colour) }, and a glowing slot starts one.
board-choose-colour = Choose a colour from your rack and click slots, or drag a peg to the cube.
board-choose-colour-first = First choose a colour from your rack.
board-turn-is-begun = You have begun a turn. Finish the row, or click your pegs to lift them.

## The rack

board-take-colour = Take { WORD($colour) }
board-take-from-pile = Take { WORD($colour) }: { $count } in the rack
# A button with little room.
board-colour-button = { WORD($colour) }
# These three are read aloud after the name of a colour's pegs.
board-pile-playable = can be played
board-pile-unplayable = fits nowhere
board-pile-new = { $count } newly drawn
# A tiny tag on a peg that was just drawn.
board-peg-new = new

## Round the board

board-name = Board
board-second-view = Second view of the board
# These five are buttons with room for about ten letters. This one stands between two arrows that move the net sideways.
board-view-slide = Slide
# Turns the board upside down.
board-view-flip = Flip
# Makes the unfolded board the large view.
board-view-big-net = Big net
# Makes the board in three dimensions the large view.
board-view-big-solid = Big solid
board-view-threats = Threats
board-move-box = Type a move
# These two are hints in a narrow text box.
board-move-box-cuchess = Type a move: b3
board-move-box-cubar = Type: r:a1,b1,c1
board-export-diagram = Export a diagram

## Squares, as a screen reader says them

scene-empty-square = { $square }, empty
# $peg is one of the two messages that follow.
scene-occupied-square = { $square }, { $peg }
scene-piece = { WORD($piece) }
scene-peg = { WORD($colour) } peg
scene-white-base = White's base
scene-black-base = Black's base
# Joins two notes, such as those that follow.
scene-comma = { $first }, { $second }
scene-mark-last-move = last move
scene-mark-selected = picked up
scene-mark-check = in check
scene-mark-fault = at fault
scene-mark-hint = hint
scene-mark-destination = can move here
scene-mark-capture = can capture here
scene-mark-finish = finishes a row
scene-mark-start = can start a row
scene-mark-star = star
scene-mark-recent = newly placed
# $initial is the first letter of a player's name.
scene-mark-laid-by = laid by { $initial }
scene-mark-attacked = attacked
scene-mark-in-danger = in danger
# The player has drawn a ring on the square.
scene-mark-ringed = ringed
# Not shown. The board lights an edge when a message or a lesson has this word just before the edge's number, as in
# "over edge 6". Give every form that stands there, in lower case, parted by "|", and always put the number after it.
scene-edge-words = edge

## The look of the board

scene-pieces-stickers = Stickers
# The pieces look as those of the real toy do.
scene-pieces-toy = Toy
scene-pieces-classic = Classic
# These four are colour schemes.
scene-theme-wood = Wood
scene-theme-meadow = Meadow
scene-theme-slate = Slate
scene-theme-plum = Plum

## Banners and shared dialogs

# Follows the reason that a file could not be saved.
widget-saving-retried = Play goes on, and saving is tried again.
# $text is an error that has come more than once.
widget-repeated-error =
    { $count ->
        [one] { $text } ({ $count } time)
       *[other] { $text } ({ $count } times)
    }
widget-dismiss = Dismiss
widget-write-racks-title = Write the hidden racks to a file?
widget-write-racks-question = This game is not over, and its file holds every rack and the order of the bag. Whoever reads it can see them.
# "It" is the file.
widget-write-racks-yes = Write it
widget-text-too-long = This text is too long to edit here. It is kept whole.
# Read aloud for a button that opens a list: what is chosen there, and the present choice.
widget-picker = { $name }: { $choice }

### A game in play or in analysis. Throughout, $name is a player's name, of unknown gender.
### It may also be the word for a side, such as "White", or a name such as "Computer" or "Seat 2".

## The headline above the board, which has room for a few words

game-headline-coach = Coach: are you sure?
game-headline-looking-back = Looking back
game-headline-paused = Paused
game-headline-you-pass = You pass
game-headline-passes = { $name } passes
game-headline-you-draw = You draw a peg
game-headline-draws = { $name } draws a peg
game-headline-placing = { $name } is placing…
game-headline-thinking = { $name } is thinking…
# CuBar has turns, and CuChess has moves.
game-headline-your-turn = Your turn
game-headline-turn = { $name }’s turn
game-headline-you-are-in-check = You are in check
game-headline-your-move = Your move
game-headline-in-check = { $name } is in check
game-headline-to-move = { $name } to move

## The status line: how the game stands

# $result is a headline such as "Ada wins".
game-last-round = The last round: { $result }.
game-point-beside-king = Point at a square next to the king to see why.
# End is the key.
game-end-goes-back = End goes back to the game.
game-nothing-fitted = No peg fitted.
# $checkers is a list of game-checker.
game-check-from =
    { $count ->
       *[other] The check is from { $checkers }.
    }
# An item of the list in game-check-from, and used nowhere else.
game-checker = the { WORD($piece) } on { $square }
game-is-to-move = { $name } is to move.
game-must-pass = { $name } has no peg that fits, and the bag is empty.
game-you-must-draw = None of your pegs fits.
game-must-draw = { $name } has no peg that fits.
game-look-away = The others look away while the rack shows.
# Peek is the button table-peek.
game-hold-peek = Hold Peek to see the rack.
# Resume is the button game-resume.
game-clocks-paused = Paused: Resume, or a move, starts the clocks.
game-click-a-piece = Click a piece to see where it can go.
game-opened-at-start = The start of the game. The Right key steps through its moves.
game-search-failed = The computer could not finish its search. Resume lets it try again.
game-no-longer-rated = This game is no longer rated.
game-no-analysis = This game allows no hints, so it can be analysed only once it is over

## The status line: why a move cannot be made

game-refused-until-peek = That is not allowed. To see why, try it again while you peek.
game-over-in-position = The game is over in this position.
game-is-over = The game is over.
game-not-latest-move = This is not the latest move. Press End to go back to the game.
game-not-your-turn = It is not your turn: { $name } is to move.
# "Play from here" is the button game-play-from-here.
game-would-take-back-turn = That would take back another player's turn. Play from here asks everyone first.
game-earlier-turn = This is an earlier turn of another player. Press End to go back to the game.
game-turn-plays-itself = { $name } has no peg that fits. That turn plays itself.
game-show-rack-first = First show the rack of { $name }.
# Errors, with no capital and no full stop.
game-error-not-your-turn = it is not your turn
game-error-other-game = that is a move of the other game

## What a screen reader says after a jump to another move
## $jump is "view" for only looking, "back" for an undo, and "forward" for a redo.

game-jump-to-start =
    { $jump ->
        [view] Showing the start.
        [back] Taken back to the start.
       *[forward] The game stands at the start.
    }
game-jump-to-turn =
    { $jump ->
        [view] Showing the cube after turn { $number }.
        [back] Taken back to the cube after turn { $number }.
       *[forward] The game stands at the cube after turn { $number }.
    }
game-jump-to-move =
    { $jump ->
        [view] Showing the position after { $notation }.
        [back] Taken back to the position after { $notation }.
       *[forward] The game stands at the position after { $notation }.
    }

## The panel beside the board. Its buttons share a row, so they should be short.

game-round = Round { $round } of { $rounds }
game-turns = Turns
game-more-name = Show the turns and the rack setting
game-less = Less
game-less-name = Hide the turns
game-moves = Moves
# The name of the choice of how the racks are hidden. Its three options follow.
game-racks = Racks
game-racks-covered = Covered between turns
game-racks-peek = Hold to peek
game-racks-open = Open racks
game-rack-disclosed = The rack of { $name } was shown out of turn, at turn { $turn }.
game-racks-disclosed = All racks were open to view at turn { $turn }.
game-tracker = Tracker
game-notation = Notation
game-redo = Redo
# A verb.
game-comment = Comment
game-play-from-here = Play from here
game-back-to-game = Back to the game
game-resume = Resume
game-pause = Pause
# Lets the computer make one move.
game-step = Step
game-offer-draw = Offer a draw
game-resign = Resign

## The game's dialogs

game-reveal-is-needed = That needs the whole position, racks and all.
game-reveal-question = Every rack will be in sight for the rest of this game. Do all the players agree?
game-open-racks-title = Open the racks?
game-open-racks-question = Every rack will be in sight, and the game will say so for all to see. Do all the players agree?
game-open-racks-yes = Open them
game-take-over-title = Take over the seat?
game-take-over-question = Whoever takes over a computer's seat will see its rack.
game-take-over-yes = Take it over
game-move-seats-title = Change the seats on devices?
game-move-seats-shows-rack = Whoever gets a seat will see its rack, so every player is told.
game-move-seats-shuts-out = A device that loses its seat is shut out. Every player is told.
game-move-seats-yes = Change them
# A noun. The labels of the dialog's text boxes follow.
game-comment-title = Comment
game-comment-before-game = Before the game
game-comment-before-move = Before { $notation }
game-comment-after-move = After { $notation }
game-comment-before-turn = Before turn { $number }
game-comment-after-turn = After turn { $number }
game-comment-keep = Keep

## The players' cards and the bag

# For screen readers. $pieces is a list of table-taken-piece.
table-taken = { WORD($side) } has taken: { $pieces }
table-taken-piece = { WORD($piece) }
table-clock = { WORD($side) }'s clock, { $time }
# $lead is in pawns' worth.
table-material-lead = { WORD($side) } leads by { $lead } in material
# $pegs is a list such as "2 red pegs and 1 blue peg".
table-holds-rack = { $name } holds { $pegs }
table-holds-pegs =
    { $count ->
        [one] { $name } holds { $count } peg
       *[other] { $name } holds { $count } pegs
    }
table-points = Points of { $name }: { $points }
# These three stand under a player's name, in very little room, and tell of that player's latest turn.
table-laid =
    { $count ->
        [one] laid { $count } peg
       *[other] laid { $count } pegs
    }
table-drew = drew a peg
table-passed = passed
table-bag =
    { $count ->
        [one] Bag: { $count } peg
       *[other] Bag: { $count } pegs
    }

## The tray under the cube

table-no-hand-over = No need to hand over: this turn plays itself.
table-racks-hidden = Racks stay hidden. Each player sees only their own.
table-racks-open = All racks are open. They stand beside the names.
# The next player is to take the screen.
table-hand-over = Hand over to { $name }
table-takes-colour = Rack hidden. { $name } takes a colour:
# Buttons with little room.
table-watch-again = Watch again
table-peek = Peek (hold)
table-show-rack = Show my rack
table-end-turn = End turn
# To take a peg from the bag.
table-draw = Draw
table-pass = Pass

## Results

result-no-winner = No winner
# A noun: neither side won.
result-draw = Draw
result-unfinished = Unfinished
result-wins = { $name } wins
result-tie = { $names } tie
# $result is one of the five headlines above, and $reason one of the sentences below.
result-summary = { $result }. { $reason }
result-resigned = { $name } resigned.
result-out-of-time = { $name } ran out of time.
# $score is as in 1-0.
result-adjudicated = It was adjudicated { $score }.
result-lone-king = Time ran out, but a lone king cannot win.
result-checkmate = Checkmate: the king is in check, with no way out.
result-stalemate = Stalemate: the side to move is not in check, and has no move.
result-insufficient-material = Too few pieces are left for any checkmate.
result-fifty-moves = The count of fifty moves ran out.
result-repetition = The same position stood for the third time.
# "It" is the draw.
result-agreed = Both players agreed to it.
result-out = The first to empty a rack wins.
result-blocked = Nobody can place and the bag is empty, so the fewest pegs win.

## A match of several rounds

result-wins-match = { $name } wins the match
result-leads-match = { $name } leads the match
result-match-tied = The match is a tie
result-match-level = The match is level
result-tie-for-match = { $names } tie for the match
result-share-lead = { $names } share the lead
result-final-standings = Final standings
# $standing is one of the headlines above.
result-after-round = After round { $round } of { $rounds }: { $standing }
# For screen readers: a row of the standings. $points may have a fraction.
result-place = Place { $place }: { $name } with { $points }
result-shared-place = Place { $place }, tied: { $name } with { $points }

## After the game

result-next-round = Next round
result-new-match = New match
result-rematch = Rematch
# A button: has the computer go through the game.
result-review = Review
result-next-opponent = Next opponent: { $name }
result-same-opponent = Next opponent: { $name } again
# An opponent of equal strength.
result-even-at-rating = An even match, at rating { $rating }
result-even-at-level = An even match, at level { $level }

## Questions, each with a title, a text and two buttons

offer-resign-title = Resign?
offer-resign = { $loser } gives up, and { $winner } wins.
offer-resign-yes = Yes, resign
offer-play-on = Play on
offer-computer-resigns-title = Your opponent gives up
offer-computer-resigns = { $name } sees no way back, and offers to resign. You can take the win now, or play on to the mate.
offer-computer-resigns-yes = Take the win
offer-computer-resigns-no = Practise the mate
offer-show-rack-again-title = Go to another turn?
offer-show-rack-again = That offers the rack of { $name } again, and the game will say so for all to see. Do all the players agree?
offer-show-rack-again-yes = Yes, we agree
offer-show-rack-again-no = Stay here
offer-draw-title = A draw?
offer-draw = { $name } offers a draw. Does { $opponent } accept?
offer-draw-yes = Accept
offer-draw-no = Decline
offer-undo-title = Undo?
# The host is whoever sits at the computer, while others play on phones. $count is 0 for a move that is not an earlier one.
offer-undo =
    { $count ->
        [0] { $name } asks to take the game to another move. { $mover } would play next.
        [1] { $name } asks to take back the last move. { $mover } would play again.
       *[other] { $name } asks to take back { $count } moves. { $mover } would play next.
    }
offer-undo-by-host =
    { $count ->
        [0] The host asks to take the game to another move. { $mover } would play next.
        [1] The host asks to take back the last move. { $mover } would play again.
       *[other] The host asks to take back { $count } moves. { $mover } would play next.
    }
offer-undo-yes = Allow it
offer-reveal-title = Show all racks?
offer-reveal = { $name } asks to show every rack for the rest of this game.
offer-reveal-by-host = The host asks to show every rack for the rest of this game.
offer-open-racks = { $name } asks to play with open racks.
offer-open-racks-by-host = The host asks to play with open racks.
# "Them" is the racks.
offer-reveal-yes = Show them
offer-reveal-no = Keep them hidden
offer-next-round-title = Play again?
offer-next-round = { $name } is ready to play on.
offer-next-round-yes = Ready
offer-next-round-no = Not yet

## How a question ended

offer-draw-pending = You offer a draw…
offer-draw-declined = { $name } declines the draw.
offer-draw-declined-by-computer = The computer declines the draw, and plays on.
offer-undo-declined = { $name } does not want to go back.
offer-reveal-declined = { $name } wants the racks to stay hidden.
offer-next-round-declined = { $name } is not ready to play again.
offer-taken-back = The game was taken back. { $name } is to move.
offer-racks-shown = All racks are in sight now.

## The coach, who speaks to a learner, often a child. "That" is the move just made.
## $from and $to are the squares of the opponent's answer, and $route is "edge" if that goes from one face to another.

coach-looking = The coach is looking…
coach-allows-checkmate =
    { $route ->
        [edge] That allows checkmate: look at { $from } to { $to }, round an edge.
       *[flat] That allows checkmate: look at { $from } to { $to }.
    }
coach-allows-mate =
    { $route ->
        [edge] That allows mate in { $moves }: look at { $from } to { $to }, round an edge.
       *[flat] That allows mate in { $moves }: look at { $from } to { $to }.
    }
coach-loses-piece =
    { $route ->
        [edge] That loses your { WORD($piece) } on { $square }: look at { $from } to { $to }, round an edge.
       *[flat] That loses your { WORD($piece) } on { $square }: look at { $from } to { $to }.
    }
coach-stalemates = That is stalemate, and so only a draw.
# "It" is the move.
coach-take-back = Take it back
coach-play-anyway = Play it anyway

## Hints

hint-looking = Looking for a hint…
hint-peek = Peek to see the hint.

## Hints in CuChess. $piece is the piece to move, $other the piece that the reason is about, and $moves the length of a mate.

hint-piece =
    { $reason ->
        [checkmates] Hint: the { WORD($piece) } on { $square } has a move that gives checkmate.
        [forces-mate] Hint: the { WORD($piece) } on { $square } has a move that forces mate in { $moves }.
        [holds-out] Hint: the { WORD($piece) } on { $square } has a move that holds out longest.
        [promotes] Hint: the { WORD($piece) } on { $square } has a move that makes a new { WORD($other) }.
        [wins] Hint: the { WORD($piece) } on { $square } has a move that wins a { WORD($other) }.
        [takes] Hint: the { WORD($piece) } on { $square } has a move that takes a { WORD($other) }.
        [escapes-check] Hint: the { WORD($piece) } on { $square } has a move that gets out of check.
        [stops-mate] Hint: the { WORD($piece) } on { $square } has a move that stops the threat of mate.
        [saves] Hint: the { WORD($piece) } on { $square } has a move that saves your { WORD($other) }.
        [checks] Hint: the { WORD($piece) } on { $square } has a move that gives check.
        [threatens-mate] Hint: the { WORD($piece) } on { $square } has a move that threatens mate.
        [threatens] Hint: the { WORD($piece) } on { $square } has a move that threatens to win a { WORD($other) }.
        [advances-pawn] Hint: the { WORD($piece) } on { $square } has a move that advances a pawn.
        [develops] Hint: the { WORD($piece) } on { $square } has a move that brings your { WORD($other) } into play.
       *[improves] Hint: the { WORD($piece) } on { $square } has a move that finds a better square for your { WORD($other) }.
    }
# "It" is the move.
hint-ask-again = Ask again to see it.
# $route is as in "along column e".
hint-move = Hint: { WORD($piece) } { $from } to { $to }, { $route }.
# It follows hint-move. "It" is the move.
hint-move-reason =
    { $reason ->
        [checkmates] It gives checkmate.
        [forces-mate] It forces mate in { $moves }.
        [holds-out] It holds out longest.
        [promotes] It makes a new { WORD($other) }.
        [wins] It wins a { WORD($other) }.
        [takes] It takes a { WORD($other) }.
        [escapes-check] It gets out of check.
        [stops-mate] It stops the threat of mate.
        [saves] It saves your { WORD($other) }.
        [checks] It gives check.
        [threatens-mate] It threatens mate.
        [threatens] It threatens to win a { WORD($other) }.
        [advances-pawn] It advances a pawn.
        [develops] It brings your { WORD($other) } into play.
       *[improves] It finds a better square for your { WORD($other) }.
    }

## Hints in CuBar. "This" is the turn that is advised.

# $advice is as in "place red on a1, b1 and c1".
hint-turn = Hint: { $advice }.
# Hint is the button, and "them" the pegs.
hint-again-places = Hint again puts them down.
hint-again-places-one = Hint again puts it down.
hint-must-draw = None of your pegs can be placed, so you must draw.
hint-must-pass = None of your pegs can be placed and the bag is empty, so you must pass.
hint-goes-out = This empties your rack and wins.
hint-only-pegs = These are the only pegs that you can place.
# An item of the list $colours in the next message.
hint-saved-colour = { WORD($colour) }
hint-saves = You can still play { $colours } later.
hint-blocks-one = A player with one { WORD($colour) } cannot play it next.
hint-blocks-pair = A player with two { WORD($colour) }s cannot play them next.
# $left is how many pegs stay in the rack.
hint-sheds =
    { $count ->
        [one] This uses a peg, and leaves you { $left }.
       *[other] This uses { $count } pegs, and leaves you { $left }.
    }
hint-sheds-most =
    { $count ->
        [one] This uses a peg, as many as any turn can, and leaves you { $left }.
       *[other] This uses { $count } pegs, as many as any turn can, and leaves you { $left }.
    }

## CuBar's tracker, which counts pegs by colour. Each item of a list is used in that list alone, and can take its case.

tracker-needs-rack = The tracker shows with a player's rack, since it counts those pegs.
# The pegs in the bag or in other racks. $pegs is a list of tracker-unseen-colour.
tracker-unseen = Unseen: { $pegs }.
tracker-unseen-colour = { $count } { WORD($colour) }
tracker-holds-nothing = { $name } holds nothing.
tracker-holds-any = { $name } holds up to { $most } of any colour.
# $pegs is a list of the next four messages.
tracker-holds = { $name } holds { $pegs }.
tracker-holds-none = no { WORD($colour) }
tracker-holds-up-to = up to { $most } { WORD($colour) }
tracker-holds-exactly = { $count } { WORD($colour) }
tracker-holds-between = { $least } to { $most } { WORD($colour) }
tracker-free-draw = Turn { $turn }: { $name } drew, which proves nothing, since the house rule allows a draw at any time.
tracker-no-place =
    { $action ->
        [pass] Turn { $turn }: { $name } passed, which proves nothing, since no peg had a place.
       *[draw] Turn { $turn }: { $name } drew, which proves nothing, since no peg had a place.
    }
# $limits is one or more of the next three messages, joined by tracker-held-both.
tracker-held =
    { $action ->
        [pass] Turn { $turn }: { $name } passed, so held { $limits }.
       *[draw] Turn { $turn }: { $name } drew, so held { $limits }.
    }
# $colours is a list of tracker-held-none-colour, joined by "or".
tracker-held-none = no { $colours }
tracker-held-at-most = at most { $most } { WORD($colour) }
# $colours is a list of tracker-held-each-colour, joined by "and".
tracker-held-at-most-each = at most { $most } each of { $colours }
tracker-held-none-colour = { WORD($colour) }
tracker-held-each-colour = { WORD($colour) }
tracker-held-both = { $first }; { $second }

## The list of moves

moves-no-turns = No turns yet
moves-no-moves = No moves yet
# For screen readers. $sign is as in ?? or ?!.
moves-reviewed-as = { $notation }, reviewed as { $sign }
moves-comment = Comment…
moves-promote = Promote variation
moves-make-main-line = Make main line
moves-delete = Delete from here
moves-promoted = Promoted the variation. Undo takes that back.
moves-made-main-line = Made it the main line. Undo takes that back.
moves-deleted = Deleted the moves from there. Undo takes that back.
# It shares a narrow row with six buttons, from !! to ??. Their tooltips follow.
moves-your-mark = Your mark
moves-mark-brilliant = Mark as brilliant
moves-mark-good = Mark as good
moves-mark-interesting = Mark as interesting
moves-mark-dubious = Mark as dubious
moves-mark-mistake = Mark as a mistake
moves-mark-blunder = Mark as a blunder

## The editor

# Three tabs that share a narrow panel.
editor-tab-set-up = Set up
editor-tab-solver = Solver
editor-tab-puzzle = Puzzle
editor-mend-first = First mend the position:
# Undo and these three buttons share a row.
editor-redo = Redo
editor-analyse = Analyse
editor-play = Play…
editor-title-choose-piece = Choose a piece
editor-title-choose-colour = Choose a colour
editor-title-place = Now click the board
editor-title-erase = Click to remove
editor-title-solve = Solve the position
editor-title-compose = Make a puzzle
editor-copied-position = Copied the position

## Setting a position up

# Chooses what a click puts on the board.
editor-paint-piece = Paint a { WORD($piece) }
editor-paint-peg = Paint a { WORD($colour) } peg
editor-no-en-passant = No en passant
editor-en-passant-square = En passant square
editor-move-pegs = Move pegs
editor-move = Move
editor-erase-pegs = Erase pegs
editor-erase = Erase
editor-rearrange = Shift and mirror
editor-more = More
editor-game = Game
# This and the next button share a row.
editor-start = Starting position
editor-clear = Clear
editor-swap-colours = Swap colours
editor-clear-cuchess = Clear the board
editor-swap-cuchess = Swap colours, and the side to move
editor-start-cubar = Starting position: a new deal
editor-clear-cubar = Clear the cube and the mover's rack
editor-swap-cubar = Swap colours, each for the next
editor-shift-left = Shift one column left
editor-shift-up = Shift one row up
editor-shift-down = Shift one row down
editor-shift-right = Shift one column right
# Moves the position on to the next face of the solid. It shares a row with four arrows.
editor-roll = Shift by a face
editor-mirror = Mirror
editor-roll-name = Roll the position on to the next face
editor-mirror-name = Mirror left and right
editor-white-to-move = White to move
editor-whose-turn = Whose turn is it?
editor-black-to-move = Black to move
editor-fifty-count = Fifty-move count
editor-fifty-count-name = Half-moves towards the fifty-move draw
editor-move-number-name = Move number
editor-position-text = Position text
editor-house-rules = House rules
editor-rule-fifty-moves = Chess's fifty-move rule
# To draw a peg from the bag.
editor-rule-draw-freely = A player who could place may draw
editor-rule-any-colour = The limit of four counts any colour
editor-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
# On a very narrow button.
editor-seat = Seat { $seat }
editor-seat-to-move = Seat { $seat } to move
editor-add-to-rack = Add { WORD($colour) } to seat { $seat }
editor-count-in-rack = Count of { WORD($colour) } at seat { $seat }
editor-rack-help = A click adds one to the rack, and a right click takes one away
editor-text-error = The position text: { $reason }
# To sweep is to drag the pointer over many squares.
editor-help-paint-piece = Click or sweep to paint a { WORD($piece) }. A second click removes it
editor-help-paint-peg = Click or sweep to paint a { WORD($colour) } peg. A second click removes it
# “It” is any piece or peg.
editor-help-held = Put it on another square. Dragged off the board, it is removed
editor-help-cubar = Take one from the tray, or drag pegs about. A right click removes a peg
editor-help-cuchess = Take one from the tray, or drag pieces about. A right click removes a piece
editor-help-erase = Click pegs to remove them, or sweep over them
editor-over-checkmate = The game is already over here: this is checkmate
editor-over-stalemate = The game is already over here: this is stalemate
editor-over-material = The game is already over here: neither side has the pieces to mate
editor-over-fifty-moves = The game is already over here: the fifty moves are up
editor-over-out = The game is already over here: a rack is empty
editor-over-blocked = The game is already over here: the bag is empty and nobody can place

## Making a puzzle

editor-cannot-save = The puzzle cannot be saved: { $reason }
editor-saved = Saved as puzzle { $number } in “{ $title }”. To send it, use Books in the Puzzles tab
editor-will-replace = It will replace the puzzle numbered { $number } in the book.
editor-open-in-puzzles = Open it in Puzzles
editor-save-puzzle = Save the puzzle
editor-save-question = Save this puzzle?
# “It” is the puzzle, here and in the warnings.
editor-checking = The solver is checking it…
editor-save-anyway = Save anyway
editor-replace = Replace
editor-save-unchecked = Save unchecked
editor-keep-both = Keep both
# A goal in CuBar: to empty the rack.
editor-goal-go-out = Go out
# A goal in CuBar: to find the turn that the author entered.
editor-goal-turn = Author's turn
# A sequence of moves. It shares a row with the three kinds of mate.
editor-goal-line = Line
editor-goal-line-name = Author's line
editor-moves = The moves
editor-take-back = Take back
editor-number-of-moves = Number of moves
editor-puzzle-title = Title
editor-puzzle-author = Author
# The person who solves it.
editor-puzzle-note = Note for the solver
editor-book = Book
editor-book-title = Title of the book
editor-new-book = A new book
editor-choose-book = Choose a book
# $task is a whole label, such as “White mates in 2”.
editor-goal-saved = { $task }: saved in “{ $book }”
editor-goal-unsaved = The goal: { $task }. Saving it in “{ $book }” checks that first
editor-help-line = Play the line on the board, with the moves of both sides, or type it
editor-help-turn = Choose a colour and place the turn on the cube, or type it
# A dual is a choice of winning moves after the first. $choices is a list joined by “or”.
editor-flaw-dual = It has a dual: after { $line }, { WORD($side) } has { $choices }
# $verdict is one of the solver-rack sentences.
editor-flaw-second-way = It has a second solution: { $verdict }
editor-flaw-unproved = It could not be proved: { $verdict }
editor-flaw-no-way = It has no solution: { $verdict }
editor-flaw-no-solution =
    { $kind ->
        [helpmate] It has no solution: there is no helpmate in { $moves }
        [selfmate] It has no solution: there is no selfmate in { $moves }
       *[mate] It has no solution: there is no mate in { $moves }
    }
editor-flaw-short-line = It has a shorter solution: helpmate in { $moves }, by { $line }
editor-flaw-short =
    { $kind ->
        [helpmate] It has a shorter solution: helpmate in { $moves }, by { $keys }
        [selfmate] It has a shorter solution: selfmate in { $moves }, by { $keys }
       *[mate] It has a shorter solution: mate in { $moves }, by { $keys }
    }
editor-flaw-two-lines = It has more than one solution, such as { $first } and { $second }
editor-flaw-two-keys = It has more than one solution: the first move can be { $keys }

## Sending one problem

problem-paste-error = The pasted problem: { $reason }
# On a narrow button.
problem-send = Send
problem-send-name = Send this puzzle
problem-copy = Copy as text
# In a file of its own, without its book.
problem-save-alone = Save alone…
problem-save-alone-title = Save this puzzle alone
problem-file-kind = Puzzle books
problem-copied = Copied the position with its goal. Paste it into Culica to solve it

## Books

book-title-own = My puzzles
book-title-pasted = Pasted puzzles
book-title-new = New book
book-title-untitled = A puzzle
book-title-received = Received puzzles
book-title-by = Puzzles by { $author }
# An error, shown after the name of a file and a colon.
book-too-many = more than the limit of 10,000 puzzles in one book
# Where an error is. A colon and the error follow.
book-place = puzzle { $number }
book-place-titled = puzzle { $number }, “{ $title }”

## The solver

solver-make-puzzle =
    { $kind ->
        [helpmate] Make it a puzzle: helpmate in { $moves }
        [selfmate] Make it a puzzle: selfmate in { $moves }
       *[mate] Make it a puzzle: mate in { $moves }
    }
solver-memory = The solver takes at most { $megabytes } MB of memory.
# The kinds of chess problem, as composers name them. They share a row.
solver-mate = Mate
solver-helpmate = Helpmate
solver-selfmate = Selfmate
solver-mate-meaning = The side to move mates, against any defence.
solver-helpmate-meaning = The side to move starts, and both sides work together to have it mated.
solver-selfmate-meaning = The side to move forces the other side to mate it.
# Before the number of moves.
solver-within = Within
solver-solve = Solve
solver-fewer = One move fewer
solver-more = One move more
solver-length = Moves to mate
# On a progress bar.
solver-progress =
    { $kind ->
        [helpmate] Helpmate in { $moves }: move { $done } of { $total }
        [selfmate] Selfmate in { $moves }: move { $done } of { $total }
       *[mate] Mate in { $moves }: move { $done } of { $total }
    }
solver-solving = Solving…
solver-progress-pieces = Pieces checked: { $done } of { $total }
solver-go-back = Click the board to go back
solver-stopped = The solver was stopped
solver-working = The solver is at work
# “Solve” is the button.
solver-help-cuchess = Solve finds every solution, and checks that the problem is sound. Or try a move on the board
solver-help-cubar = Find whether the mover can go out, and the most pegs to shed

## The solver's report on a mate

solver-removable-piece = { WORD($side) }'s { WORD($piece) } on { $square } can be removed with no effect.
# One item of the list in the next message.
solver-listed-piece = { WORD($side) }'s { WORD($piece) } on { $square }
# Any one of $pieces, a list joined by “or”. It may be put after a colon.
solver-removable-pieces = { $pieces } can be removed with no effect.
solver-dual = After { $line }, { WORD($side) } has { $choices }.
solver-none =
    { $kind ->
        [helpmate]
            { $moves ->
                [one] { WORD($side) } has no helpmate within { $moves } move
               *[other] { WORD($side) } has no helpmate within { $moves } moves
            }
        [selfmate]
            { $moves ->
                [one] { WORD($side) } has no selfmate within { $moves } move
               *[other] { WORD($side) } has no selfmate within { $moves } moves
            }
       *[mate]
            { $moves ->
                [one] { WORD($side) } has no mate within { $moves } move
               *[other] { WORD($side) } has no mate within { $moves } moves
            }
    }
# $reason is one of the solver-try sentences.
solver-tried-fails =
    { $kind ->
        [helpmate] No helpmate in { $moves }: { $reason }
        [selfmate] No selfmate in { $moves }: { $reason }
       *[mate] No mate in { $moves }: { $reason }
    }
solver-tried-helps = That helps: { $line }
solver-tried-selfmates = { $played } forces a selfmate in { $moves }
solver-tried-mates = { $played } mates in { $moves }
solver-short-solution =
    { $kind ->
        [helpmate] As a helpmate in { $moves }, it would have a short solution.
        [selfmate] As a selfmate in { $moves }, it would have a short solution.
       *[mate] As a mate in { $moves }, it would have a short solution.
    }
solver-set-play = Set play: if { WORD($side) } had to move
solver-sound-helpmate = Helpmate in { $moves }, with one solution. It is sound
# The key is the first move of the solution.
solver-sound =
    { $kind ->
        [helpmate] Helpmate in { $moves }, with one key: { $keys }. It is sound
        [selfmate] Selfmate in { $moves }, with one key: { $keys }. It is sound
       *[mate] Mate in { $moves }, with one key: { $keys }. It is sound
    }
solver-has-dual =
    { $kind ->
        [helpmate] Helpmate in { $moves }, with one key: { $keys }. But it has a dual: a choice of moves later on
        [selfmate] Selfmate in { $moves }, with one key: { $keys }. But it has a dual: a choice of moves later on
       *[mate] Mate in { $moves }, with one key: { $keys }. But it has a dual: a choice of moves later on
    }
# A problem is cooked if it has a solution that its author did not intend.
solver-cooked-at-least =
    { $count ->
        [one] Helpmate in { $moves }, but it is cooked: it has { $count } solution or more
       *[other] Helpmate in { $moves }, but it is cooked: it has { $count } solutions or more
    }
solver-cooked-helpmate =
    { $count ->
        [one] Helpmate in { $moves }, but it is cooked: it has { $count } solution
       *[other] Helpmate in { $moves }, but it is cooked: it has { $count } solutions
    }
solver-cooked =
    { $kind ->
        [helpmate]
            { $count ->
                [one] Helpmate in { $moves }, but it is cooked: { $count } first move does it, and a puzzle should have one: { $keys }
               *[other] Helpmate in { $moves }, but it is cooked: { $count } first moves do it, and a puzzle should have one: { $keys }
            }
        [selfmate]
            { $count ->
                [one] Selfmate in { $moves }, but it is cooked: { $count } first move does it, and a puzzle should have one: { $keys }
               *[other] Selfmate in { $moves }, but it is cooked: { $count } first moves do it, and a puzzle should have one: { $keys }
            }
       *[mate]
            { $count ->
                [one] Mate in { $moves }, but it is cooked: { $count } first move does it, and a puzzle should have one: { $keys }
               *[other] Mate in { $moves }, but it is cooked: { $count } first moves do it, and a puzzle should have one: { $keys }
            }
    }
solver-zugzwang = Zugzwang: the key threatens nothing, but { WORD($side) } has to move.
# $threats is a list of moves joined by “or”.
solver-threat = The key threatens { $threats }.
solver-long-threat =
    { $kind ->
        [helpmate] The key threatens { $threats }, with helpmate in { $moves }.
        [selfmate] The key threatens { $threats }, with selfmate in { $moves }.
       *[mate] The key threatens { $threats }, with mate in { $moves }.
    }
solver-defence-mates = { $played } gives the mate
solver-defence = If { $played }, then { $replies }
solver-long-defence = If { $played }, then { $replies }, mate in { $moves }
solver-try-stalemates = { $played } is stalemate
solver-try-wrong-king = { $played } mates the wrong king
solver-try-too-slow = { $played } leads to no mate in time
solver-try-fails = { $played } fails to { $reply }
# Headings of the report.
solver-tries = Tries that nearly work
solver-solution = Solution
solver-solutions = Solutions
solver-duals = Duals
solver-key = Key
solver-short-mates = Short mates
solver-key-checks = The key gives check.
solver-none-removable = Every piece is needed.

## The solver's report on a rack

# $pegs is a list, such as “red on a1 and b1; blue on c2”.
solver-place = Place { $pegs }.
# These stand after a colon, or alone, where they are given a capital and a full stop.
solver-rack-many-ways = the rack can go out in more than one way, such as { $pegs }
solver-rack-one-way = the rack can go out in one way only: { $pegs }
solver-rack-some-way = the rack can go out, perhaps in other ways too: { $pegs }
solver-rack-stuck = no peg of the rack can be placed
solver-rack-no-way =
    { $held ->
        [one] the rack cannot go out; at most { $shed } of its { $held } peg can be shed: { $pegs }
       *[other] the rack cannot go out; at most { $shed } of its { $held } pegs can be shed: { $pegs }
    }
solver-rack-unproved =
    { $held ->
        [one] the search ended early with no way out; at least { $shed } of the { $held } peg can be shed: { $pegs }
       *[other] the search ended early with no way out; at least { $shed } of the { $held } pegs can be shed: { $pegs }
    }
# Headings of the report.
solver-shed =
    { $count ->
        [one] { $count } peg shed
       *[other] { $count } pegs shed
    }
solver-way-out = The way out
solver-second-way-out = A second way out

## Solving a CuChess puzzle

# The move is correct. What to do next follows.
attempt-right = Right.
attempt-hint-piece = Hint: move the { WORD($piece) } on { $square }
attempt-hint-move = Hint: play { $hint }
attempt-mate =
    { $moves ->
        [one] { WORD($side) } to move, and mate in { $moves } move
       *[other] { WORD($side) } to move, and mate in { $moves } moves
    }
attempt-helpmate-last = Now mate { WORD($side) } with a move of { WORD($mover) }'s
attempt-helpmate =
    { $moves ->
        [one] You play both sides. Move for { WORD($mover) }, so that { WORD($side) } is mated in { $moves } move
       *[other] You play both sides. Move for { WORD($mover) }, so that { WORD($side) } is mated in { $moves } moves
    }
attempt-selfmate =
    { $moves ->
        [one] { WORD($side) } to move, and force { WORD($opponent) } to give mate in { $moves } move
       *[other] { WORD($side) } to move, and force { WORD($opponent) } to give mate in { $moves } moves
    }
attempt-line = { WORD($side) } to move: find the author's move
attempt-solution = The solution is { $line }
attempt-not-authors = The author's move is not { $played }
# $played is the wrong move, and $answer the reply to it.
attempt-need-not-mate = Not { $played }: { WORD($side) } need not mate, and plays { $answer }
attempt-no-selfmate-left = Not { $played }: { WORD($side) } answers { $answer }, and no selfmate in { $moves } is left
attempt-no-mate = Not { $played }: that is no mate, since { WORD($side) } has { $answer }
attempt-no-mate-left = Not { $played }: { WORD($side) } answers { $answer }, and no mate in { $moves } is left
attempt-stalemate = Not { $played }: that is stalemate
attempt-wrong-king = Not { $played }: that mates the wrong king
attempt-too-slow = Not { $played }: after that, the mate cannot come in time
attempt-looking = Looking for a hint…
attempt-checkmate = Checkmate.
# The end of a selfmate.
attempt-forced-checkmate = Checkmate, as you forced it.
attempt-authors-line = That is the author's line.

## Analysis

analysis-depth = depth { $depth }
# A sequence of moves that the engine suggests, for screen readers.
analysis-line = Line { $number }: { $score } { $moves }
analysis-evaluation = Evaluation for White: { $score }
# The chess program, on its switch.
analysis-engine = Engine
analysis-show-lines = Show its lines
analysis-reply = The reply
analysis-better = The better move
analysis-save-game = Save the game
analysis-file-kind = Culica games
analysis-export-pgn = Export PGN
analysis-export-pdf = Export the game to print
analysis-copied-pgn = Copied the game as PGN

## Solved endings

ending-solving-one-of = Solving ending { $number } of { $count }…
# For screen readers.
ending-move = { $played }: { $verdict }
# An endgame of up to four pieces.
ending-solve = Solve this ending
ending-solving = Solving the ending…
ending-only-once = This is done only once. Then every move here has an exact value.
ending-mates = { WORD($side) } mates in { $moves }
ending-mate-too-late = { WORD($side) }'s mate in { $moves } comes too late.
# What a move does, in a narrow column.
ending-move-wins = Wins in { $moves }
ending-move-loses = Loses in { $moves }
ending-move-too-late = Mate in { $moves }, too late
ending-move-mates = Checkmate
# A verb: the move leads to a drawn game.
ending-move-draws = Draws
ending-move-lasts = Lasts the fifty moves
ending-draw = A draw with best play
ending-fifty-move-draw = Fifty-move draw
ending-may-be-late = The fifty-move rule may draw the game first.

## A review's controls

review-focus-mine = My mistakes ({ $count })
review-focus-named = { $name } ({ $count })
# Everyone's mistakes.
review-focus-all = All ({ $count })
review-reviewing = Reviewing…
review-accuracy = Accuracy
# A verb, on a narrow button.
review-refine = Refine
review-refine-name = Finish the deeper review
# These three take turns on one narrow button.
review-no-mistakes = No mistakes
review-mistakes-title = Mistakes
review-first-mistake = First mistake
review-next-mistake = Next mistake
review-previous-mistake = Previous mistake
# On a narrow button.
review-try-again = Try again
review-try-again-name = Try again from here
review-refining = Refining… { $percent }%
# $tally is a list of counts, such as “1 blunder, 2 mistakes”.
review-seat-figures = { $name }: { $percent }% accuracy; { $tally }
review-seat-tally = { $name }: { $tally }
review-graph-point = Move { $number }, { $played }: White's chances are { $percent }%
# Small, beside a percentage.
review-accuracy-caption = accuracy
review-graph = Graph of White's chances

## A second try at a mistake

# $name is a player's name, or a side or seat. It may be put before a colon.
review-retry-prompt = Find something better for { $name }
review-retry-sound-move = Yes, { $played } holds up
review-retry-title = Try again
review-retry-looking = The computer is looking…
review-retry-found = Well found
review-retry-sound-turn = Yes, that turn holds up
review-retry-wrong = Not that one
review-retry-better-turn = There is a better turn than that.

## A review's sentences

## A child may read these. $reader is "mover" where the reader made the mistake, and $side is the side that made it.
## $victim and $target are that side's pieces, and $attacker is one of $opponent's. $reply is the opponent's best move.

# The mistake that decided the game. There is little room.
review-turning-move-label = Turning point: { $played }
review-turning-turn-label = Turning point: turn { $number }
# $pegs is a list, such as “red on a1 and b1; blue on c2”. It may be put after a colon.
review-better-pegs =
    { $wins ->
        [one] About { $wins } more game in 100 is won with { $pegs }.
       *[other] About { $wins } more games in 100 are won with { $pegs }.
    }
review-count-blunders =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
review-count-mistakes =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
review-count-inaccuracies =
    { $count ->
        [one] { $count } inaccuracy
       *[other] { $count } inaccuracies
    }
# Joins those counts.
review-count-list = { $first }, { $second }
review-count-none = no mistakes
review-side-accuracy = { WORD($side) } played with { $percent }% accuracy.
review-seat-accuracy = Seat { $seat } played with { $percent }% accuracy.
review-turning-move = The turning point was { $played }.
review-turning-turn = The turning point was turn { $number }.
# What the side gets for the piece that it loses.
review-too-little = A { WORD($piece) } is too little in return.
review-inaccuracy = { $played } is an inaccuracy
review-mistake = { $played } is a mistake
review-blunder = { $played } is a blunder
review-headline-inaccuracy = That is inaccurate
review-headline-mistake = That is a mistake
review-headline-blunder = That is a blunder
review-mates-round-edge =
    { $reader ->
        [mover] The { WORD($attacker) } comes round the edge and mates your king: { $reply }.
       *[anyone] The { WORD($attacker) } comes round the edge and mates { WORD($side) }'s king: { $reply }.
    }
review-mates =
    { $reader ->
        [mover] The { WORD($attacker) } mates your king: { $reply }.
       *[anyone] The { WORD($attacker) } mates { WORD($side) }'s king: { $reply }.
    }
review-takes-and-mates =
    { $reader ->
        [mover] The { WORD($attacker) } takes your { WORD($victim) } and gives mate: { $reply }.
       *[anyone] The { WORD($attacker) } takes { WORD($side) }'s { WORD($victim) } and gives mate: { $reply }.
    }
review-forces-mate = { WORD($opponent) } can now force mate in { $moves }, starting with { $reply }.
review-takes-and-forces-mate =
    { $reader ->
        [mover] The { WORD($attacker) } takes your { WORD($victim) } with { $reply }, and { WORD($opponent) } forces mate in { $moves }.
       *[anyone] The { WORD($attacker) } takes { WORD($side) }'s { WORD($victim) } with { $reply }, and { WORD($opponent) } forces mate in { $moves }.
    }
review-takes-round-edge =
    { $reader ->
        [mover] The { WORD($attacker) } takes your { WORD($victim) } on { $square } from round the edge.
       *[anyone] The { WORD($attacker) } takes { WORD($side) }'s { WORD($victim) } on { $square } from round the edge.
    }
review-takes =
    { $reader ->
        [mover] The { WORD($attacker) } takes your { WORD($victim) } on { $square }.
       *[anyone] The { WORD($attacker) } takes { WORD($side) }'s { WORD($victim) } on { $square }.
    }
review-fork =
    { $reader ->
        [mover] The reply { $reply } is a fork, and wins your { WORD($victim) } on { $square }.
       *[anyone] The reply { $reply } is a fork, and wins { WORD($side) }'s { WORD($victim) } on { $square }.
    }
review-skewer =
    { $reader ->
        [mover] The reply { $reply } is a skewer, and wins your { WORD($victim) } on { $square }.
       *[anyone] The reply { $reply } is a skewer, and wins { WORD($side) }'s { WORD($victim) } on { $square }.
    }
review-pin =
    { $reader ->
        [mover] The reply { $reply } uses a pin to win your { WORD($victim) } on { $square }.
       *[anyone] The reply { $reply } uses a pin to win { WORD($side) }'s { WORD($victim) } on { $square }.
    }
review-discovery =
    { $reader ->
        [mover] The reply { $reply } uncovers an attack, and wins your { WORD($victim) } on { $square }.
       *[anyone] The reply { $reply } uncovers an attack, and wins { WORD($side) }'s { WORD($victim) } on { $square }.
    }
review-traps =
    { $reader ->
        [mover] The reply { $reply } traps your { WORD($victim) } on { $square }.
       *[anyone] The reply { $reply } traps { WORD($side) }'s { WORD($victim) } on { $square }.
    }
review-removes-defender =
    { $reader ->
        [mover] The reply { $reply } leaves your { WORD($victim) } on { $square } without its defender, and wins it.
       *[anyone] The reply { $reply } leaves { WORD($side) }'s { WORD($victim) } on { $square } without its defender, and wins it.
    }
review-wins-piece =
    { $reader ->
        [mover] { WORD($opponent) } replies { $reply }, and goes on to win your { WORD($victim) } on { $square }.
       *[anyone] { WORD($opponent) } replies { $reply }, and goes on to win { WORD($side) }'s { WORD($victim) } on { $square }.
    }
review-promotes = { WORD($opponent) } promotes a pawn on { $square }.
review-promotes-later = { WORD($opponent) } replies { $reply }, and goes on to promote a pawn on { $square }.
review-stalemates = This is stalemate: { WORD($opponent) } has no move, so the game is only a draw.
review-misses-mate = This misses a mate in { $moves }.
review-misses-piece = This misses the chance to win a { WORD($victim) }.
review-attacks =
    { $reader ->
        [mover] The reply { $reply } attacks your { WORD($target) }, and your chances fall from { $before }% to { $after }%.
       *[anyone] The reply { $reply } attacks { WORD($side) }'s { WORD($target) }, and { WORD($side) }'s chances fall from { $before }% to { $after }%.
    }
review-positional =
    { $reader ->
        [mover] Nothing is lost at once, but after { $reply } your chances fall from { $before }% to { $after }%.
       *[anyone] Nothing is lost at once, but after { $reply } { WORD($side) }'s chances fall from { $before }% to { $after }%.
    }
review-better = Better was { $better }.
review-better-mates = Better was { $better }, which mates in { $moves }.
review-better-wins = Better was { $better }, which wins a { WORD($victim) }.
review-better-promotes = Better was { $better }, which gets a pawn promoted.
review-missed-way-out = The whole rack could have gone down and won: { $pegs }.
review-strands = This leaves { WORD($colour) } in the rack with no place to go.
review-opens = This gives the others a place for a single { WORD($colour) } peg.
review-too-few =
    { $more ->
        [one] Another { $more } peg could have gone down.
       *[other] Another { $more } pegs could have gone down.
    }
review-way-out-title = A missed way out
review-better-turn-title = There was a better turn
review-draws = This ends the game in a draw.
review-misses-checkmate = This misses a checkmate.
review-misses-promotion = This misses the chance to promote a pawn.
review-one-too-few = One more peg could have gone down.
review-too-many = This spends pegs that were worth keeping for later.
review-worse-cube = This leaves a worse cube for the pegs that remain.

## Themes of puzzles: a name, and one sentence that explains it

# CuChess. Use the terms that chess players know.
theme-fork = Fork
theme-fork-meaning = One piece attacks two at once, and only one of them can be saved.
theme-skewer = Skewer
theme-skewer-meaning = An attacked piece must step aside, and the one behind it is taken.
theme-pin = Pin
theme-pin-meaning = A piece cannot move or defend, because it shields the king or a better piece.
theme-discovery = Discovered attack
theme-discovery-meaning = One piece steps aside to let another check or attack.
theme-trapped-piece = Trapped piece
theme-trapped-piece-meaning = An attacked piece has no safe square to go to.
theme-deflection = Deflection
theme-deflection-meaning = A defender is forced away from the piece that it guards.
theme-removing-defender = Removing the defender
theme-removing-defender-meaning = A defender is taken, and then the piece that it guarded.
theme-in-between = In-between move
theme-in-between-meaning = A capture can wait, because a more forcing move comes first.
theme-mate-threat = Threat of mate
theme-mate-threat-meaning = Mate is threatened, and stopping it costs material.
theme-hanging-piece = Hanging piece
theme-hanging-piece-meaning = A piece that nothing guards can simply be taken.
theme-good-trade = Good trade
theme-good-trade-meaning = A guarded piece is taken by one that is worth less.
# The theme of a puzzle.
theme-promotion = Promotion
theme-promotion-meaning = A pawn is promoted on the way.
theme-sacrifice = Sacrifice
theme-sacrifice-meaning = A piece is given up on the way.
theme-check-series = Check after check
theme-check-series-meaning = Two or more checks in a row leave the other side no time.
theme-stop-mate = Stopping mate
theme-stop-mate-meaning = Mate is threatened, and one move alone stops it without loss.
theme-out-of-check = Out of check
theme-out-of-check-meaning = Only one of the ways out of check is safe.
theme-safe-square = Safe square
theme-safe-square-meaning = An attacked piece has one good square to go to.
# A noun.
theme-block = Block
theme-block-meaning = A piece steps into the line of the attack.
theme-counterattack = Counterattack
theme-counterattack-meaning = A threat is met with a check, a capture or a greater threat.
theme-far-side-fork = Fork on opposite faces
theme-far-side-fork-meaning = One piece attacks two on opposite faces, which cannot be seen together.
theme-two-face-fork = Fork on two faces
theme-two-face-fork-meaning = One piece attacks two that stand on different faces.
theme-bent-line = Bent pin or skewer
theme-bent-line-meaning = The line of a pin or a skewer bends round an edge.
theme-face-rule = Trapped on a face
theme-face-rule-meaning = The king could flee, if check did not keep it on its face.
theme-hidden-threat = Threat round an edge
theme-hidden-threat-meaning = The threat comes from another face, where it is easy to miss.
theme-knight-leap = Knight round an edge
theme-knight-leap-meaning = A knight takes or mates by leaping to another face.
theme-bent-diagonal = Bent diagonal
theme-bent-diagonal-meaning = A bishop or queen takes or mates along a diagonal that bends round an edge.
# A base is one of the solid's two square ends.
theme-base = Round the end
theme-base-meaning = The winning capture or check runs between a long face and a base.
theme-edge = Round an edge
theme-edge-meaning = The winning capture or the mating check comes from another face.
theme-quiet-key = Quiet move
theme-quiet-key-meaning = The first move neither checks, takes nor promotes.
theme-endgame = Endgame
theme-endgame-meaning = At most four pieces are left, besides kings and pawns.
# CuBar. A child reads these.
theme-gap = Filling a gap
theme-gap-meaning = A peg fills a gap between two that stand.
theme-cross = Crossing rows
theme-cross-meaning = One new peg is in two rows.
theme-contest = Contested slot
theme-contest-meaning = Two colours want the same slot.
theme-limit = The limit of four
theme-limit-meaning = The limit of four bars a tempting slot.
theme-edges = Round the edges
theme-edges-meaning = Every row goes round an edge.
# The kinds of goal, by which puzzles are filtered too.
theme-mate = Mate in { $moves }
theme-helpmate = Helpmate in { $moves }
theme-selfmate = Selfmate in { $moves }
# To empty the rack in CuBar.
theme-go-out = Go out
theme-line = Author's line

## Collections of puzzles

puzzle-collection-cuchess = CuChess puzzles
puzzle-collection-cubar = CuBar puzzles
puzzle-rating-note = Puzzle ratings are model-estimated, from which computer strengths solve each puzzle. Yours rises and falls with your first try at each.
# A player's result at a puzzle, in a filter.
puzzle-status-new = New
puzzle-status-missed = Missed
puzzle-status-solved = Solved

## Solving a puzzle: the task and the status line

# A heading, with no full stop.
puzzle-task-win = Win material for { WORD($side) }
puzzle-task-defend = Find { WORD($side) }'s only defence
puzzle-task-improve = Find a better move for { WORD($side) }
puzzle-solved = Solved!
# "It" is the puzzle.
puzzle-will-come-back = Since it took help or a second try, it will come back.
# The solver is the part of the program that searches.
puzzle-no-solution = The solver finds no solution to this puzzle
puzzle-wait-for-reply = Wait for the reply
puzzle-is-over = This puzzle is over
puzzle-solution-coming = The solution…
puzzle-also-wins = That wins too; find the best
# In these, $played and $reply are moves in notation, and $side is the opponent.
puzzle-wrong-stalemate = Not { $played }: that is stalemate
puzzle-wrong-mate = Not { $played }: { WORD($side) } mates with { $reply }
puzzle-wrong-mate-in = Not { $played }: { WORD($side) } answers { $reply }, and mates in { $moves }
puzzle-wrong-defence = Not { $played }: { WORD($side) } answers { $reply }, and comes out ahead
puzzle-wrong-win = Not { $played }: { WORD($side) } answers { $reply }. Another move does better
puzzle-prompt-next = Now find { WORD($side) }'s next move
puzzle-wins-piece = That wins a { WORD($piece) }.
puzzle-prompt-win-most = Find the move that wins most
puzzle-prompt-win = Only one move does it
puzzle-prompt-defend = Something is threatened, and only one move holds
puzzle-prompt-improve = Any sound move will do
puzzle-wins-material = That wins material.
puzzle-only-defence = That is the only defence.
puzzle-better = That is better.

## Solving a CuBar puzzle. A child reads these

# $pegs is a list such as "2 red pegs and 1 blue peg". Put it after a colon if it would need another case.
puzzle-pegs-left = That is a legal turn, but it leaves { $pegs } in the rack
# $pegs is a list such as "2 red pegs and 1 blue peg".
puzzle-still-to-place = Still to place: { $pegs }. A click on a new peg lifts it again
# $pegs is as in "red on a1 and b1".
puzzle-solution-turn = The solution is to place { $pegs }
# $advice is a whole instruction.
puzzle-hint-turn = Hint: { $advice }
puzzle-click-last-slot = Click the slot where your { WORD($colour) } peg makes a row
puzzle-click-slot = Click a slot for a { WORD($colour) } peg
puzzle-hint-slot = Hint: a { WORD($colour) } peg goes on { $slot }
puzzle-needs-pegs = This puzzle asks for pegs to be placed
puzzle-rack-empty = The rack is empty.
puzzle-authors-turn = That is the author's turn.
puzzle-not-authors-turn = That is a legal turn, but not the author's
puzzle-looking-for-hint = Looking for a hint…
puzzle-choose-colour = Choose a colour and click slots, or drag pegs
puzzle-row-needs-three = A row needs three pegs. Add to it, or click a new peg to lift it
puzzle-last-peg-in-no-row = Your peg makes no row there. Click another slot
puzzle-makes-a-turn = That makes a turn. End it, or place more

## A player's own mistakes, as puzzles

# $opponent is a name, and $played a move in notation.
mistakes-note-move = Against { $opponent }, move { $number }. You played { $played }.
# A way out is a turn of CuBar that empties the rack.
mistakes-note-turn = Against { $opponent }, turn { $number }. You missed a way out here.
mistakes-same-move = Not { $played }: that is the move that you played in the game
mistakes-puzzle-title = From your own game
mistakes-last-for-today = That was the last of your mistakes for today
# A tile, with room for some 16 letters on each line.
mistakes-tile = My mistakes
mistakes-none-yet = After a review
mistakes-none-today = None today
mistakes-how-to-get = Review one of your games, and its mistakes will come back here as puzzles
mistakes-to-retry = { $count } from your games
# $day is a day and a month.
mistakes-next-due = Your next mistake comes back on { $day }

## The tiles for the ways to train. A short title and a caption have room for some 16 letters

run-tile-best = Your best: { $best }
theme-tile-weakest = Weakest: { $theme }
# A tile as a screen reader says it.
puzzle-tile-name = { $title }: { $caption }
puzzle-tile-stop = Click to leave
puzzle-daily = Puzzle of the day
puzzle-daily-new = New today
puzzle-daily-missed = Try it again
puzzle-daily-solved = ✓ Solved
# As many puzzles as can be solved in that time.
run-tile = Three-minute run
run-tile-invitation = Beat the clock
theme-results = Results by theme
theme-tile-invitation = Practise one

## The Puzzles screen

# It follows the first fault of a book, and counts the other faulty puzzles.
puzzle-book-more-faults = The panel names { $count } more.
puzzle-book-rest-open = The rest of the book is open.
puzzle-book-empty = This book has no puzzles. Make one in the Editor
puzzle-headline-solved = Well done!
puzzle-headline-solved-late = Solved, but not at first try
puzzle-headline-solved-hinted = Solved with a hint
puzzle-headline-wrong = That is not it
puzzle-headline-solution = The solution
puzzle-headline-last-peg = Place your last peg
puzzle-headline-all-pegs = Place all your pegs
puzzle-you-play = You play { WORD($side) }
puzzle-you-have-pegs =
    { $count ->
        [one] You have one peg
       *[other] You have { $count } pegs
    }
puzzle-number = Puzzle { $number }
# A label after a puzzle's title.
puzzle-by = by { $author }
# A label after a puzzle's title.
puzzle-rated-about = rated about { $rating }
puzzle-you-play-both = You play both sides
puzzle-missed-before = You missed this one before
# The heading of advice on finding the answer.
puzzle-how-to-look = How to look
puzzle-advice-cubar = Make rows of three or four of one colour. A row may go round an edge.
puzzle-advice-defend = Find the threat, and the face that it comes from. Then try each answer.
puzzle-advice-attack = Try each check, capture and threat, and look round every edge.
puzzle-look-check = Check
puzzle-look-capture = Capture
puzzle-look-threat = Threat
puzzle-hint-cost = A hint counts as a miss, and lowers your rating.
# Buttons, three to a narrow row.
puzzle-analyse = Analyse
puzzle-next = Next puzzle
puzzle-show-solution = Solution
puzzle-try-again = Try again
puzzle-skip = Skip
# Takes back the pegs that were put down.
puzzle-lift-all = Lift all
puzzle-end-turn = End turn
puzzle-no-other = There is no other puzzle here. Choose another collection or theme
puzzle-position-copied = Copied the position
puzzle-rating-value = Puzzle rating { $rating }
puzzle-tally = { $solved } of { $count } solved
puzzle-tally-streak = { $solved } of { $count } solved · { $streak } in a row
puzzle-tally-missed = { $solved } of { $count } solved · { $missed } to retry
puzzle-recent-results = { $right } right of the last { $tried }
# Under the player's puzzle rating.
puzzle-rating-label = Rating

## The three-minute run

run-rule = Three misses end the run.
run-rule-and-best = Three misses end the run. Your best is { $best }.
run-solved = { $solved } solved
run-misses =
    { $most ->
        [one] { $missed } of { $most } miss
       *[other] { $missed } of { $most } misses
    }
run-stop = Stop the run
run-again = Run again
run-restart = Start again
run-new-best = That is your best run so far!
run-none-solved = Take your time over the first few, and try again
run-best-is = Your best run is { $best }
run-time-is-up = Time is up: { $solved } solved
run-three-misses = Three misses: { $solved } solved

## Results by theme

theme-practise-weakest = Practise the weakest: { $theme }
theme-practise-named = Practise { $theme }
# It counts puzzles. There is little room.
theme-to-try = { $count } to try
theme-score = { $right } of { $tried } right
# A button.
theme-practise = Practise
theme-results-note = Each bar shows how many puzzles you solved at the first try. The weakest theme is at the top.

## The list of puzzles

puzzle-rating-band = { $least } to { $most }
puzzle-row-new = Puzzle { $number }, new: { $title }
puzzle-row-missed = Puzzle { $number }, missed: { $title }
puzzle-row-solved = Puzzle { $number }, solved: { $title }
puzzle-list-title = All puzzles
puzzle-list-empty = No puzzle fits the filter.
puzzle-filter-theme = Theme
puzzle-any-theme = Any theme
puzzle-filter-rating = Rating
puzzle-any-rating = Any rating
puzzle-filter-result = Result
puzzle-any-result = Any result

## Puzzle books

puzzle-collection = Collection
# Three buttons in a narrow row: a noun, a verb and a noun.
puzzle-list-name = List all puzzles
worksheet-title = Print a worksheet
puzzle-book-open = Open a book…
puzzle-book-open-title = Open a puzzle book
# A kind of file.
puzzle-book-files = Puzzle books
puzzle-book-save = Save a copy of this book…
puzzle-book-save-title = Save a copy of the book
puzzle-book-remove = Remove this book…
puzzle-book-remove-title = Remove this book?
puzzle-book-remove-yes = Remove
# The book.
puzzle-book-keep = Keep it
puzzle-make = Make a puzzle
puzzle-edit = Edit this puzzle
puzzle-delete = Delete this puzzle…
puzzle-delete-title = Delete this puzzle?
# The puzzle.
puzzle-keep = Keep it
puzzle-delete-warning = It will be gone from “{ $book }” for good.
puzzle-book-remove-warning = “{ $book }” will leave the list. Its file is kept aside.
puzzle-book-kept = The book is kept as { $path }

## The worksheet's dialog

worksheet-title-field = Title
# The name of the list of collections.
worksheet-source = Puzzles from
# The name of the list of themes.
worksheet-theme = With
worksheet-search = Search
worksheet-search-name = Search the puzzles
worksheet-none-fits = No puzzle fits.
worksheet-untick-all = Untick all
worksheet-none-ticked = Tick the puzzles to print.
worksheet-save-pdf = Save as PDF…
worksheet-save-web-page = Save as a web page…
# A kind of file.
worksheet-web-pages = Web pages
worksheet-save-title = Save the worksheet
worksheet-making = Making the worksheet…
worksheet-ticked = The ticked puzzles
worksheet-tick-all = Tick all { $count }
worksheet-summary =
    { $puzzles ->
        [one] { $puzzles } puzzle
       *[other] { $puzzles } puzzles
    } on { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    }, with solutions in a second file.
worksheet-saved = Saved { $path }
worksheet-saved-first = Saved { $path }. The solutions will follow
worksheet-saved-both = Saved { $path }, and the solutions beside it as { $solutions }.
# "Their" is the solutions'.
worksheet-solutions-renamed = Their usual name belongs to another file, which was kept.
worksheet-unsolved =
    { $count ->
        [one] No solution was found for { $count } puzzle.
       *[other] No solution was found for { $count } puzzles.
    }
worksheet-page-not-written = { $path } could not be written: { $cause }
worksheet-not-written = { $path }: not written: { $cause }

## A worksheet and its solutions, on paper or as a web page

# $pegs is a list such as "2 red pegs and 1 blue peg". Put it after a colon if it would need another case.
worksheet-caption-go-out = Go out in one turn, with { $pegs }
worksheet-caption-turn = Find the author's turn, with { $pegs }
# $goal is a whole sentence, such as "White mates in 2".
worksheet-heading = Puzzle { $number }: { $goal }
worksheet-credit = { $title } by { $author }
worksheet-rated-about = Rated about { $rating }
worksheet-solution-label = Puzzle { $number }:
worksheet-solutions = Solutions
worksheet-solutions-of = Solutions: { $title }
worksheet-number-in-app = (number { $number } in the app)
worksheet-no-solution = This puzzle has no solution.
worksheet-too-deep = No solution was found in the time allowed. The Editor's solver can search longer.
# The title of a last page, for texts that were too long for their place.
worksheet-notes = Notes
# Before a line for the pupil's name.
worksheet-name = Name
# A noun, before a short line to write on.
worksheet-answer = Answer
worksheet-rack = Your rack
# One line, of 60 letters at most.
worksheet-text-in-notes = The whole text is in the notes at the end.

## Printed games, and all printed pages

# $game is CuChess or CuBar.
print-untitled-game = A game of { $game }
# Of a tournament.
print-round = Round { $round }
print-annotator = Notes by { $name }
print-start = The start, with { $name } to move
print-review = Review: { $verdict }
# Under a diagram. $played is a move with its number.
print-after = After { $played }
print-variation-after = Variation, after { $played }
print-rack-size =
    { $count ->
        [one] { $name } has { $count } peg.
       *[other] { $name } has { $count } pegs.
    }
print-unfinished = The game is unfinished.
# Causes, which follow a colon.
print-too-much-text = there is too much text to print; the limit is 5 MB
print-no-font = no installed font can print this language; install one that can, such as Noto Sans, or choose another language
# The foot of a page. One line, of 110 letters at most.
print-joined-edges = Edges with the same number in a black dot are joined.
# The key to CuBar's pegs, at the foot of a page.
print-red-peg = red peg
print-yellow-peg = yellow peg
print-green-peg = green peg
print-blue-peg = blue peg

## The list of lessons

# The heading of the screen.
learn-title = Learn
# A button, and the heading of the rules reference.
learn-rules = Rules
learn-rules-tooltip = Every rule, with a diagram to play on
# A button and a heading: the page on which to explore the moves of a piece.
explorer-title = Explorer
explorer-tooltip = Put any piece on any square, and see its reach
# A button, on a course that is finished.
learn-course-again = Do it again
learn-reset = Reset progress…
learn-stars-earned = ★ { $earned } of { $all }
# A button. $lesson and $course are titles, here and below.
learn-course-start = Start: { $lesson }
learn-course-continue = Continue: { $lesson }
# A button. The course is “I know chess”, which teaches only what differs from chess.
learn-course-shortcut = { $course }: just what differs
learn-course-progress =
    { $total ->
        [one] { $solved } of { $total } exercise
       *[other] { $solved } of { $total } exercises
    }
# For screen readers. It counts exercises, as does the next.
learn-course-card = Course: { $course }, { $solved } of { $total } solved
learn-lesson-card = { $lesson }: { $solved } of { $total } solved
# How many right answers. One line of a card.
drill-card-summary = How many in a minute?
# The best score, in a corner of a card.
drill-card-best = Best: { $score }
# For screen readers.
drill-card = Timed drill: best score { $score }
learn-reset-question = All of { $player }'s stars and scores in { $game } will be forgotten.
learn-reset-title = Start again?
learn-reset-agree = Reset
# The stars and scores.
learn-reset-refuse = Keep them

## On several pages

learn-back-to-lessons = ← Lessons
learn-back-to-game = ← Back to the game
learn-back = ← Back
# A button. The net is the solid's surface, opened out flat.
learn-fold-net = Fold the net
# A button: unfold the solid.
learn-open-net = Open the net
# A button in CuBar, as are the next two. Use the same words as in a game.
learn-end-turn = End turn
# Take a peg from the bag.
learn-draw = Draw
learn-pass = Pass
# For screen readers.
learn-stars =
    { $most ->
        [one] { $earned } of { $most } star
       *[other] { $earned } of { $most } stars
    }
learn-rival-pegs =
    { $count ->
        [one] Rival: { $count } peg
       *[other] Rival: { $count } pegs
    }
# How many pegs the bag holds.
learn-bag = Bag: { $count }
# $pegs is a list, as in “2 red pegs and 1 blue peg”.
learn-rival-rack = Rival: { $pegs }

## The rules reference

# Names the list from which a rule is chosen.
learn-rule-list = Rule
# The previous rule. This and the next three share one narrow row of buttons.
learn-rule-previous = Previous
# Put the diagram back as it was.
learn-rule-reset = Reset
# Short for learn-fold-net.
learn-fold = Fold
# Short for learn-open-net.
learn-unfold = Open
# A heading: what Culica decides where the printed rules are silent.
learn-ruling = Our ruling, beyond the rulebook
learn-seat = Seat { $seat }
# A button that leads from a rule to its lesson.
learn-practise = Practise it: { $lesson }
learn-diagram-is-live = This diagram is live: click a piece to see its moves.

## Beside the board of an exercise

# Beside three stars.
exercise-well-done = Well done!
# Beside one or two stars.
exercise-solved = Solved
exercise-stars-to-win = Stars to win
# This and the next five stand under a piece's name, on one line.
exercise-king-moves = One step, any way
exercise-queen-moves = Straight or diagonally
exercise-rook-moves = In straight lines
exercise-bishop-moves = Along diagonals
exercise-knight-moves = Jumps in an L
exercise-pawn-moves = Forwards; takes diagonally
exercise-how-to-earn-stars = For three stars, start over and solve it with no wrong try and without being shown.
exercise-try-again = Try again
# Show the answer. This and the next two share one narrow row of buttons with learn-fold.
exercise-show-me = Show me
exercise-start-over = Start over
exercise-skip = Skip
exercise-number = Exercise { $number }
exercise-number-with-stars =
    { $stars ->
        [one] Exercise { $number }: { $stars } star
       *[other] Exercise { $number }: { $stars } stars
    }
exercise-hint = Hint: { $hint }
# One of the next two follows it.
exercise-your-moves = Your moves: { $moves }
exercise-fewest-moves = Fewest possible: { $moves }
exercise-most-moves = For three stars: { $moves } at most
exercise-next-lesson = Next lesson: { $lesson }
exercise-next-course = Next course: { $course }
# $game is CuChess or CuBar.
exercise-play-game = Play a game of { $game }

## The headline of an exercise: a few words

exercise-headline-solved = You did it!
exercise-headline-wrong = Have another go
# Fold the net into the solid.
exercise-headline-fold = Fold it up
# “It” is one piece, or any of several.
exercise-headline-reach = Where can it go?
exercise-headline-attacked = Which pieces are attacked?
exercise-headline-collect = Collect the stars
exercise-headline-mate = Give checkmate
exercise-headline-promote = Promote the pawn
# A drawn game of chess, here and in exercise-headline-draw.
exercise-headline-hold = Hold the draw
exercise-headline-check = Give check
exercise-headline-draw = Find the draw
exercise-headline-safe = Find a safe move
exercise-headline-develop = Bring a piece out
exercise-headline-free = Open a path
exercise-headline-pegs = Place all you can
exercise-headline-win = Win the game
# Leave the rival no place for a peg.
exercise-headline-deny = Leave no opening
exercise-headline-stop = Stop your rival
exercise-headline-cover = Cover the stars
# In CuBar.
exercise-headline-turn = Your turn
# In CuChess.
exercise-headline-move = Your move

## The status line of an exercise

exercise-status-solved = Solved. Press Enter to go on.
exercise-status-thinking = Black is thinking…
exercise-status-reply = Now the other side moves…
# Names the button learn-open-net.
exercise-status-open = Drag the solid to turn it, then press Open the net.
# Names the button learn-fold-net.
exercise-status-fold = Press Fold the net.
exercise-status-type = Type the move, and press Enter.
exercise-status-move = Click a white piece, then where it should go.
exercise-still-winning = You are still winning.
exercise-no-peg-fits = None of your pegs fits.
exercise-choose-colour = Choose a colour from your rack, then click slots.
exercise-end-turn = End your turn when you are ready. Click a peg to take it back.
exercise-click-stars = Click each star to put a peg there.
exercise-click-slot = Click a slot to put a peg there.
exercise-finish-row = Finish the row, or click a peg to take it back.
# $route is as in “along column e, over edge 6”. It may follow a colon.
exercise-show-move = Go from { $from } to { $to }, { $route }.
exercise-click-squares = Click { $squares }.
exercise-squares-left =
    { $count ->
        [one] { $count } square to click.
       *[other] { $count } squares to click.
    }
exercise-mate-distance =
    { $moves ->
        [one] From here, best play mates in { $moves } move.
       *[other] From here, best play mates in { $moves } moves.
    }
exercise-still-drawn =
    { $moves ->
        [one] It is still a draw. Take the pawn, or hold on for { $moves } move.
       *[other] It is still a draw. Take the pawn, or hold on for { $moves } moves.
    }
exercise-must-type = This time, type the move and press Enter.
exercise-piece-first = First click the white piece that should move, and then its new square.
# Place a peg, and not draw one.
exercise-must-place = You can place, so you must.
# The square that was clicked is not the answer.
exercise-wrong-square = Not { $square }.
# “Start over” is the button exercise-start-over, here and below.
exercise-dead-end = It cannot be done from here. Start over.
exercise-no-move-left = You have no move left. Start over.

## What is wrong with a try

exercise-unasked-mate = That is checkmate! But this exercise asks for something else.
exercise-stalemate = That is stalemate, and so only a draw.
exercise-no-mate = That is not check, so it cannot be mate.
exercise-not-as-asked = That is allowed, but it is not what was asked for.
exercise-not-best = There is a stronger move.
exercise-no-check = That does not attack Black's king.
exercise-no-draw = That is no draw: the game goes on.
# $from and $to are the squares of Black's move, here and in the next four.
exercise-escapes-check = That is check, but Black gets out of it: { $from } to { $to }.
exercise-black-takes = Black takes your { WORD($victim) }: { $from } to { $to }.
exercise-escapes-mate = That lets Black off the hook: { $from } to { $to }.
exercise-black-wins = Now Black wins: { $from } to { $to }.
exercise-black-draws = Now Black can hold the draw: { $from } to { $to }.
exercise-too-few-pegs =
    { $placed ->
        [one] You placed { $placed } peg, but { $most } can go down.
       *[other] You placed { $placed } pegs, but { $most } can go down.
    }
# Here and in the next, $pegs is as in “red on a1 and b1; green on d2”. It may follow a colon.
exercise-rival-can-place = Your rival can now place { $pegs }.
exercise-rival-can-win = Your rival can now place { $pegs }, and win.
# $pegs is a list that is not declined, as in “2 red pegs and 1 blue peg”. It may follow a colon.
exercise-no-win = That does not win: you still hold { $pegs }.
exercise-fifty-moves = Fifty moves have gone by, so it is a draw. Start over.
exercise-too-few-pieces = A lone knight or bishop cannot mate, so that is a draw.

## For a child who hardly reads: one sentence of easy words, about 36 characters at most, with no digits

exercise-child-rival = Now your rival plays.
exercise-child-take-back = Click that peg to take it back.
exercise-child-no-star = Not on a star: click it to lift it.
exercise-child-no-row = No row there: click it to lift it.
# Names the button learn-end-turn.
exercise-child-end-turn = Now press End turn.
# Unfold the cube.
exercise-child-open = Now open it again.
exercise-child-limit = Five in a row is too many.
exercise-child-straight = Rows must be straight.
exercise-child-must-place = You have a peg that fits.
exercise-child-rack = First click a peg in your rack.
exercise-child-row = Make a row of three on empty slots.

## Questions about attacks

quiz-headline-attacked = Which piece is attacked?
# “It” is the piece that is lit, which may be of any kind.
quiz-headline-attackers = Who attacks it?
quiz-headline-safe = Which square is safe?
quiz-click-attacked = Click a white piece that Black could take.
# “Lit” is highlighted.
quiz-click-attacker = Click a black piece that could take the lit { WORD($piece) }.
# A ring is a circle drawn on a square.
quiz-click-safe = Click a ring where Black could not take the lit { WORD($piece) }.
quiz-is-attacked = The { WORD($attacker) } on { $from } attacks { $square }.
quiz-is-not-attacked = Nothing attacks the { WORD($piece) } on { $square }.

## The timed drill

drill-title = Timed drill
drill-ready = Ready?
# The answer is correct.
drill-right = Right!
drill-missed = The answer is lit in green
drill-over = Time is up
drill-example = Spot attacks like this one, as fast as you can.
drill-result =
    { $points ->
        [one] You scored { $points } point.
       *[other] You scored { $points } points.
    }
drill-start = Start
drill-go-on = Go on
drill-again = Play again
drill-new-best = ★ A new best score!
# The time left, in large type beside the score.
drill-seconds = { $seconds } s
drill-score = Score: { $score }
drill-best = Your best: { $score }
drill-instructions =
    { $seconds ->
        [one] Answer as many questions as you can in a minute. Every attack comes round an edge. A wrong click costs { $seconds } second.
       *[other] Answer as many questions as you can in a minute. Every attack comes round an edge. A wrong click costs { $seconds } seconds.
    }
drill-penalty =
    { $seconds ->
        [one] That cost { $seconds } second. The clock waits while you look.
       *[other] That cost { $seconds } seconds. The clock waits while you look.
    }

## The explorer

explorer-piece = The piece
# Other pieces that are put in its way.
explorer-blockers = Blockers
# A button: remove all blockers.
explorer-clear = Clear
# “One” is a blocker.
explorer-blockers-help = Drag one on to the board, and about on it. Click one there to remove it.
# “It” is “the piece” of explorer-piece.
explorer-piece-help = Click any square to put it there, or drag it.
# Its reach is the squares that it can go to.
explorer-headline = The { WORD($piece) } and its reach
explorer-study = Study the { WORD($piece) }
explorer-blocker = Blocker of { WORD($side) }'s
explorer-put-blockers = Click squares to put blockers there, then press Escape.
explorer-pawn-on-base = A pawn never stands on a base.

## What a puzzle asks

# A house rule of CuBar.
learn-task-house-rule = The limit of four counts any colour
learn-task-mate = { WORD($side) } mates in { $moves }
learn-task-helpmate = Helpmate in { $moves }: { WORD($side) } starts, and helps { WORD($other) } to mate
learn-task-selfmate = Selfmate in { $moves }: { WORD($side) } forces { WORD($other) } to give mate
# A line is a series of moves.
learn-task-line = Find the line for { WORD($side) }
# Place every peg of the rack.
learn-task-go-out = Go out in one turn
learn-task-turn = Find the author's turn

## Why a puzzle cannot be used. These may follow a colon, so they have no capital and no full stop.

learn-goal-is-for-cubar = going out is a goal for CuBar, and this position is of CuChess
learn-goal-is-for-cuchess = mate is a goal for CuChess, and this position is of CuBar
learn-goal-empty-line = the author's line has no moves
learn-goal-empty-turn = the author's turn has no pegs
learn-goal-must-place = the author's turn must place pegs
learn-goal-game-over = the game is over already: a rack is empty, or nobody can place
learn-goal-no-move = { WORD($side) } has no move, so the game is over
learn-goal-mate-length =
    { $most ->
        [one] a mate takes 1 to { $most } move, not { $moves }
       *[other] a mate takes 1 to { $most } moves, not { $moves }
    }
# Here and in the next three, the quoted words, true and false are written in the file: keep them English.
learn-book-no-object = a puzzle is a JSON object with a "position" and a "goal"
# “It” is the puzzle.
learn-book-no-position = it has no "position"
learn-book-no-goal = its "goal" must be "mate in N", "helpmate in N" or "selfmate in N" with a number, "go out" or "line"
learn-book-not-boolean = "{ $field }" must be true or false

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
page-new-pegs = New in your rack: { $pegs }.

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

## Refusals: how one is put together
##
## A refusal reads "games.pgn, game 2, line 9: the cause". A cause has no capital and no full stop, since it may follow
## a colon. Both are added where it stands alone. The numbers of places are text, and cannot choose a plural.

file-error-at = { $place }: { $cause }
# A wide place, and a narrower one within it.
file-place-within = { $outer }, { $inner }
# $hint is a likely explanation.
file-error-with-hint = { $cause } ({ $hint })
file-place-game = game { $number }
file-place-line = line { $number }
file-place-line-and-column = line { $line }, column { $column }
file-place-position = the position on line { $line }
# $text is a move of CuChess, as the file has it.
file-place-move = move { $number }, { $text }
# $text is what one player did in CuBar, as the file has it.
file-place-turn = turn { $number }, { $text }
# "moves" is the name of a field in the file. Keep it.
file-place-entry = entry { $number } of "moves"
# A tag is a line such as [FEN "…"] at the head of a game. $name is its name.
pgn-place-tag = the { $name } tag

## Refusals: the disk

# $text is the system's own account, which is mostly in English. Name each cause in your own words, with $text after
# it in brackets.
file-system-error =
    { $kind ->
        [not-found] { $text }
        [permission-denied] { $text }
        [disk-full] { $text }
        [read-only-disk] { $text }
        [is-a-folder] { $text }
       *[other] { $text }
    }
file-read-only = the file is read-only
file-is-folder = this is a folder, not a file
# "cuchess" and "cubar" are words that one types. Keep them.
file-no-such-source = there is no such file, and this is not a position, cuchess or cubar

## Refusals: any file or pasted text

file-too-large = larger than the limit of 64 MB a file
file-too-many-moves = more than the limit of 100,000 moves in one game, variations included
file-too-deep = variations are nested more than the limit of 100 deep
file-too-many-tags = more than the limit of 1,000,000 tags in one game
file-newer-format = this is format { $format }, from a newer version of Culica than this one
file-is-puzzle-book = this is a puzzle book, not a game: open it in the window
file-not-text =
    { $kind ->
        [picture] this is a picture, not plain text
        [pdf] this is a PDF document, not plain text
        [rich-text] this is rich text, not plain text
        [archive-or-office] this is an archive or an office document, not plain text
        [office] this is an office document, not plain text
        [archive] this is an archive, not plain text
       *[binary] this is binary data, not plain text
    }
file-empty = this is empty: it holds no game and no position
# $count only chooses the plural. $total is the same number, to be shown.
file-no-such-game =
    { $count ->
        [1] there is no game { $number }: this holds only one game
       *[other] there is no game { $number }: this holds only { $total } games
    }
file-cubar-players = CuBar is for two to four players
file-position-too-long = this is far too long for a position
# "agreed" is a draw by agreement, and "adjudicated" an arbiter's ruling. In CuBar, "out" is that a player has no pegs
# left, and "blocked" that nobody can place.
file-game-over =
    { $status ->
        [checkmate] the game is already over (checkmate)
        [stalemate] the game is already over (stalemate)
        [insufficient-material] the game is already over (insufficient-material)
        [agreed] the game is already over (agreed)
        [resigned] the game is already over (resigned)
        [timeout] the game is already over (timeout)
        [adjudicated] the game is already over (adjudicated)
        [out] the game is already over (out)
        [blocked] the game is already over (blocked)
       *[other] the game is already over
    }

## Refusals: .culica files and other JSON
##
## A word in straight quotes is the name of a field in the file. Keep it.

file-json-no-format = this JSON is not a Culica file: it has no "format" number from 1
file-json-cut-off = the file is cut off before its end
file-json-syntax = this is not JSON: look for a wrong comma, quote or bracket
# $text says in English which value is missing or wrong, and where. Put your own words for "a value is missing or
# wrong" before it.
file-json-value = { $text }
# Keep "cuchess" and "cubar".
file-unknown-game = { $text } is neither cuchess nor cubar
file-not-cubar-position = this is no position of CuBar
file-no-bag = a CuBar game needs the order of its bag
# The four letters stand for colours in every language. Keep them.
file-not-a-peg = { $letter } is not r, y, g or b
# $count only chooses the plural. $total is the same number, to be shown.
file-no-such-entry =
    { $count ->
       *[other] there is no entry { $number } among { $total } moves
    }
file-entry-not-earlier = entry { $number } is not an earlier one
# "It" is an entry in the list of moves.
file-entry-no-move = it has no "move"
# "One" is a result. Keep "resigned", "agreed", "timeout" and "adjudicated", which are values in the file.
file-bad-result = only CuChess has one, and it is resigned with a winner, agreed with none, timeout or adjudicated
file-too-many-seats = there are more seats than any game has
# Both numbers count seats: those in the file, and those of its position.
file-wrong-seat-count = there are { $found }, and the game has { $wanted }
# "It" is a match of several rounds.
file-bad-series = it needs a round from 1 to "rounds", and points for each seat
file-not-a-time = { $text } is not a time such as 2025-03-31T19:30:00Z
file-not-an-arrow = { $text } is not an arrow such as Ga1a3
file-not-a-ring = { $text } is not a ringed square such as Ra1

## Refusals: PGN and lists of moves

pgn-nothing = this holds no move, no tag and no position
pgn-unclosed-tag = a tag must end with a quote and a bracket
# Keep "chess", which is what one must write.
pgn-unknown-rule = { $text } is no rule of ours: write "chess", or leave the tag out
pgn-ordinary-chess = this is a game of ordinary chess, not CuChess
# $variant is the name of a kind of chess, as the file has it.
pgn-other-variant = this is a game of { $variant }, not CuChess
pgn-no-cubar = a list of moves is for CuChess only, and CuBar games are kept in .culica files
pgn-may-be-ordinary-chess = nothing names CuChess, so it may be ordinary chess
pgn-null-move = a null move is not allowed: a side cannot pass
pgn-unclosed-comment = a comment is opened with { "{" } and never closed
pgn-unopened-comment = this closes a comment, but none is open
pgn-unclosed-variation = a variation is opened with ( and never closed
pgn-unopened-variation = a variation is closed with ), but none is open
pgn-variation-without-move = a variation must follow the move that it replaces
# A glyph is a numbered sign that annotates a move.
pgn-not-a-glyph = ${ $digits } is not a glyph: $0 to $255
pgn-list-not-plain = a list of moves to play on with cannot hold tags or variations
pgn-letters-ambiguous =
    { $languages ->
        [german-french] the piece letters could be German or French, which give different moves; write them in English
        [german-spanish] the piece letters could be German or Spanish, which give different moves; write them in English
       *[french-spanish] the piece letters could be French or Spanish, which give different moves; write them in English
    }
# It follows a cause in brackets, and says how the file was being read. It is not an order.
pgn-letters-used =
    { $language ->
        [german] read with German piece letters
        [french] read with French piece letters
       *[spanish] read with Spanish piece letters
    }

## Opening, saving and deleting
##
## $path is a file, and $cause is one of the refusals above.

file-not-read = { $path } could not be read: { $cause }.
# The next four follow file-not-read. "It" is the file.
file-kept-as = It is kept as { $path }.
file-left = It is left as it is.
file-left-unsaved = It is left as it is, and changes will not be saved.
file-devices-need-codes = Devices need new codes.
file-paste-refused = The pasted text: { $cause }
file-on-devices-elsewhere = { $path } is being played on devices from another window, so it cannot be opened here.
# Games is the name of a tab.
file-not-resumed = { $path } was not resumed, since Culica stopped while opening it. It is still in Games.
file-saved = Saved { $path }
file-not-saved = { $path } could not be saved: { $cause }
file-not-written = { $path } could not be written: { $cause }
file-not-deleted = { $path } could not be deleted: { $cause }
file-not-deleted-while-open = { $path } could not be deleted: it is open in another window
file-not-restored = { $path } could not be restored: { $cause }
file-book-not-removed = { $path } could not be removed: { $cause }
file-no-such-book = there is no book “{ $title }”

## Choosing a file

file-open-title = Open a game
# Two kinds of file in the system's dialog.
file-kind-openable = Games, positions and puzzle books
file-kind-all = All files
file-use-system-dialog = Choose the file in the system's dialog.
file-none-chosen = No file was chosen.
# A button.
file-type-a-path = Type a path instead
file-path-label = Path of the file
# A button that writes over a file.
file-replace = Replace
file-path-empty = Type the file's path.
file-path-is-folder = { $path } is a folder. Add the file's name.
file-path-no-file = There is no file { $path }.
file-path-no-folder = There is no folder { $path }.
file-path-exists = { $path } is there already.

## Choosing a game from a file of many

file-picker-title = Choose a game
file-picker-count =
    { $count ->
        [one] There is { $count } game here.
       *[other] There are { $count } games here.
    }
# A button.
file-picker-game = Game { $number }
# The heads of four narrow columns. An event is a tournament or the like.
file-picker-players = Players
file-picker-result = Result
file-picker-date = Date
file-picker-event = Event

## The window

window-plays-a-copy = Another window has this game, so this one plays on in a copy
window-unsaved-title = Quit without saving?
# $failure is file-not-saved, and "it" is that file. "File, Save as" names a menu and its item.
window-unsaved-question =
    { $failure }.

    If you quit now, the changes to it are lost. File, Save as can keep a game somewhere else.
window-quit-anyway = Quit anyway
# A button: do not quit.
window-stay = Stay
# $cause is one of the next three.
window-cannot-start = Culica cannot start: { $cause }.
window-no-display = there is no display to open a window on; culica-cli works without one
window-display-unreachable = the display cannot be reached, so no window can open; culica-cli works without one
window-no-opengl = no window can open, since this display has no usable OpenGL
