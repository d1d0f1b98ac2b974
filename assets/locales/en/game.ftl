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
game-point-beside-king = Point beside it to see why.
# End is the key.
game-end-goes-back = End goes back to the game.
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
hint-must-draw = None of your pegs can be placed, so you must draw.
hint-must-pass = None of your pegs can be placed and the bag is empty, so you must pass.
hint-goes-out = This empties your rack and wins.
hint-only-pegs = These are the only pegs that you can place.
# An item of the list $colours in the next three messages, where $count is its length.
hint-saved-colour = { WORD($colour) }
hint-saves =
    { $count ->
        [one] This saves { $colours } for later, which still has a place.
       *[other] This saves { $colours } for later, which still have a place.
    }
# An opponent who holds just one peg of $colour could not place it.
hint-saves-and-blocks-one =
    { $count ->
        [one] This saves { $colours } for later, which still has a place, and leaves no place for a lone { WORD($colour) }.
       *[other] This saves { $colours } for later, which still have a place, and leaves no place for a lone { WORD($colour) }.
    }
hint-saves-and-blocks-pair =
    { $count ->
        [one] This saves { $colours } for later, which still has a place, and leaves no place for a pair of { WORD($colour) }s.
       *[other] This saves { $colours } for later, which still have a place, and leaves no place for a pair of { WORD($colour) }s.
    }
hint-blocks-one = This leaves no place for a lone { WORD($colour) }.
hint-blocks-pair = This leaves no place for a pair of { WORD($colour) }s.
# $left is how many pegs stay in the rack.
hint-sheds =
    { $count ->
        [one] This sheds a peg, and leaves you { $left }.
       *[other] This sheds { $count } pegs, and leaves you { $left }.
    }
hint-sheds-most =
    { $count ->
        [one] This sheds a peg, as many as any turn can, and leaves you { $left }.
       *[other] This sheds { $count } pegs, as many as any turn can, and leaves you { $left }.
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
