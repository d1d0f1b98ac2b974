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
exercise-headline-find = Find the place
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
