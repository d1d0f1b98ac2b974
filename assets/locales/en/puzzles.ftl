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
puzzle-wrong-win = Not { $played }: { WORD($side) } answers { $reply }. There is more to be won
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
puzzle-makes-a-turn = That makes a turn. End it, or place more

## A player's own mistakes, as puzzles

# $opponent is a name, and $played a move in notation.
mistakes-note-move = Against { $opponent }, move { $number }. You played { $played }: find something better.
# A way out is a turn of CuBar that empties the rack.
mistakes-note-turn = Against { $opponent }, turn { $number }. You missed a way out here.
mistakes-same-move = Not { $played }: that is the move that you played in the game
mistakes-puzzle-title = From your own game
mistakes-last-for-today = That was the last of your mistakes for today
# A tile, with room for some 16 letters on each line.
mistakes-tile = My mistakes
mistakes-none-yet = None yet
mistakes-none-today = None today
mistakes-how-to-get = Review one of your games, and its mistakes will come back here as puzzles
mistakes-to-retry = { $count } to retry
# $day is a day and a month.
mistakes-next-due = Your next mistake comes back on { $day }

## The tiles for the ways to train. A short title and a caption have room for some 16 letters

run-tile-best = Your best: { $best }
theme-tile-weakest = Weakest: { $theme }
# A tile as a screen reader says it.
puzzle-tile-name = { $title }: { $caption }
puzzle-tile-stop = Click to stop
puzzle-daily = Puzzle of the day
puzzle-daily-short = Daily puzzle
puzzle-daily-new = New today
puzzle-daily-missed = Try it again
puzzle-daily-solved = ✓ Solved
# As many puzzles as can be solved in that time.
run-tile = Three-minute run
run-tile-short = 3-minute run
run-tile-invitation = Beat the clock
theme-results = Results by theme
theme-tile-short = Themes
theme-tile-invitation = Practise one

## The Puzzles screen

# It follows the first fault of a book, and counts the other faulty puzzles.
puzzle-book-more-faults = The panel names { $count } more.
puzzle-book-rest-open = The rest of the book is open.
puzzle-book-empty = This book has no puzzles. Make one in the Editor
puzzle-headline-solved = ✓ Solved
puzzle-headline-solved-late = Solved, but not at first try
puzzle-headline-wrong = ✗ That is not it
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
puzzle-list = List
puzzle-print = Print
puzzle-books = Books
puzzle-list-name = List all puzzles
worksheet-title = Print a worksheet
puzzle-books-tooltip = Open, send and make puzzle books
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
