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
board-turn-can-go-on = That makes a turn. End it, or place more: you still can.
board-turn-is-complete = That makes a turn, and no more of your pegs fit. End your turn.
board-colour-fits-nowhere = Your { WORD($colour) } pegs fit nowhere just now. Choose another colour.
board-colour-starts = Click a slot with a bright dot to start a row of { WORD($colour) }.
# A tick is the mark ✓.
board-colour-finishes = Click a slot with a tick to add { WORD($colour) } to a row.
board-colour-starts-or-finishes = A tick finishes a row of { WORD($colour) }, and a bright dot starts one.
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
