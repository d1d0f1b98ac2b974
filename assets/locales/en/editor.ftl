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
editor-title-set-up = Set up a position
editor-title-solve = Solve the position
editor-title-compose = Make a puzzle
editor-copied-position = Copied the position

## Setting a position up

# Chooses what a click puts on the board.
editor-paint-piece = Paint a { WORD($piece) }
editor-paint-peg = Paint a { WORD($colour) } peg
# Short for “en passant”, on a very narrow button.
editor-en-passant-at = e.p. { $square }
editor-en-passant-none = e.p. –
editor-no-en-passant = No en passant
editor-en-passant-square = En passant square
editor-move-pegs = Move pegs
editor-erase-pegs = Erase pegs
# The start position, a noun. This and the next two buttons share a row.
editor-start = Start
editor-clear = Clear
editor-swap-colours = Swap colours
editor-start-cuchess = Start position
editor-clear-cuchess = Clear the board
editor-swap-cuchess = Swap colours, and the side to move
editor-start-cubar = Start position: a new deal
editor-clear-cubar = Clear the cube and the mover's rack
editor-swap-cubar = Swap colours, each for the next
editor-shift-left = Shift one column left
editor-shift-up = Shift one row up
editor-shift-down = Shift one row down
editor-shift-right = Shift one column right
# Two verbs, on buttons that share a row with four arrows.
editor-roll = Roll
editor-mirror = Mirror
editor-roll-name = Roll the position on to the next face
editor-mirror-name = Mirror left and right
editor-white-to-move = White to move
editor-black-to-move = Black to move
# Before a number, in a very narrow box.
editor-fifty-count = 50-rule
editor-fifty-count-name = Half-moves towards the fifty-move draw
# A noun before a number, in a very narrow box.
editor-move-number = Move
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
editor-help-cubar = Choose a colour and click slots, or drag pegs about. A right click removes one
editor-help-cuchess = Drag pieces about, or choose one to paint with. A right click removes one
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
analysis-no-lines = No lines to show here
analysis-engine-off = Switch the engine on to see its best lines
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
review-retry-undo = Undo, and try again.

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
