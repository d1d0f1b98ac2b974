## Names that Culica gives

# Whoever has not said who they are.
name-guest = Guest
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
home-about-cuchess = Chess wrapped round two joined cubes. A move may cross one edge.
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
new-game-first-player-side = Player 1 is
# White or Black, by chance.
new-game-either-side = Either
new-game-clock = Clock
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
# Beside a tick box, on two short lines.
new-game-own-device =
    Own
    device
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
