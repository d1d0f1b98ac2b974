### The rules reference, in reading order. Its diagrams are in assets/lessons/rules.toml.
###
### A ruling is our choice where the publisher's rulebook is silent or unclear. Squares and moves are not translated.

## CuChess: The board

rule-surface-title = The board
rule-surface-text = CuChess is played on the outside of two joined cubes: four long faces of 3 by 6 squares, and two bases of 3 by 3. The seam between the cubes is not an edge. The net shows all 90 squares flat, and edges with the same number are one edge of the solid.

## CuChess: The pegs

rule-pegs-title = The pegs
rule-pegs-text = Pawns are yellow, knights green, bishops red and rooks blue. The queen is red and the king blue, each with a gold sticker. Every peg of Black's also has a silver sticker.

## CuChess: The start and the turns

rule-start-title = The start and the turns
rule-start-text = Each side has twelve pawns on the row next to its base, and eight pieces on the base. White moves first. The sides then take turns, each moving one piece of its own.
rule-start-ruling-1 = The rulebook puts Black's rook once on each side of the queen. Here Black mirrors White, with that rook on s3, so each rook faces a rook along a column.

## CuChess: How the pieces move

rule-moves-title = How the pieces move
rule-moves-text = Lay a piece's face and one neighbouring face flat, side by side: there the piece moves and takes as it does in chess. Only a knight jumps over other pegs, and no piece lands on one of its own side. There is no castling.

## CuChess: One edge a move

rule-one-edge-title = One edge a move
rule-one-edge-text = A move may cross one edge, and never two. A rook on a1 reaches f1, j1, s1 and x1, but not g1. So no piece attacks the face opposite its own.
rule-one-edge-ruling-1 = In the rulebook's example a bishop leaves its base by two squares, which would cross two edges. The rule stands over the example.

## CuChess: Corners

rule-corners-title = Corners
rule-corners-text = Three squares meet at each corner of the solid, and no diagonal passes through it. A bishop on a1 reaches neither l1 nor x3. A queen goes to those as a rook does, and can only carry straight on. A king on a corner has seven neighbours, and a knight six jumps. Bishops are not bound to one colour.

## CuChess: Pawns

rule-pawns-title = Pawns
rule-pawns-text = A pawn walks along its column towards the enemy base, on to an empty square. It takes one step ahead and one column aside, over the long edges too, and never straight ahead.
rule-pawns-ruling-1 = As in chess, a pawn on its first row may step twice, if both squares are empty.

## CuChess: En passant

rule-en-passant-title = En passant
rule-en-passant-text = A pawn that has just stepped twice may be taken by an enemy pawn as if it had stepped once, but only on the very next move.
rule-en-passant-ruling-1 = The rulebook does not mention en passant. It applies as in chess, over an edge too.

## CuChess: Promotion

rule-promotion-title = Promotion
rule-promotion-text = A pawn that lands on the enemy base becomes a queen, rook, bishop or knight, as its player chooses.

## CuChess: A pawn at a corner

rule-pawn-corner-title = A pawn at a corner
rule-pawn-corner-text = A pawn on a corner square takes neither of the other squares of that corner. From a6 it steps to s3 only if that is empty, and takes on t3 alone.

## CuChess: Check

rule-check-title = Check
rule-check-text = A king that is attacked is in check, and the next move must end it: move the king, take the attacker or block its way. No move may leave your own king in check.

## CuChess: A king in check stays on its face

rule-face-rule-title = A king in check stays on its face
rule-face-rule-text = A king in check may not leave its face, not even to take the piece that gives check. Other pieces may still cross an edge to take or block.

## CuChess: Kings never touch

rule-kings-apart-title = Kings never touch
rule-kings-apart-text = A king may not step next to the other king.
rule-kings-apart-ruling-1 = A king always guards all its neighbours, over edges too.

## CuChess: Checkmate

rule-checkmate-title = Checkmate
rule-checkmate-text = A check that no move can end is checkmate. It wins, and outranks every draw. King and queen can always mate a lone king within 10 moves, and king and rook within 22.

## CuChess: Stalemate

rule-stalemate-title = Stalemate
rule-stalemate-text = If the side to move is not in check and has no legal move, the game is drawn.

## CuChess: Too few pieces

rule-material-title = Too few pieces
rule-material-text = A lone king against a lone king, a king and bishop, or a king and knight is drawn at once, since no mate is possible.

## CuChess: Repetition

rule-repetition-title = Repetition
rule-repetition-text = The game is drawn at once when a position stands for the third time, with the same pieces, the same side to move and the same legal en passant capture. The game's first position counts.

## CuChess: Fifty moves

rule-fifty-moves-title = Fifty moves
rule-fifty-moves-text = Once the last pawn has been taken or promoted, each side has fifty moves. If nobody has mated by then, the game is drawn at once. Captures do not restart the count, and it does not run while any pawn stands.

## CuChess: Resigning, agreeing and clocks

rule-agreement-title = Resigning, agreeing and clocks
rule-agreement-text = A player may resign, and both may agree to a draw. With clocks, a player who runs out of time loses, or draws if the other has a lone king.

## CuChess: Writing moves

rule-notation-title = Writing moves
# Notation stays English in every language: K Q R B N for the pieces, and r y g b for the colours.
rule-notation-text = The long faces have columns a to l and rows 1 to 6. White's base has columns x, y and z, and Black's s, t and u, with rows 1 to 3. A move is the piece's letter (none for a pawn) and both squares: b1-b3, Qy3xb4+, a6-s3=Q, Rb2-b6#. Short forms such as b3 and Qxb4 can be typed too.

## CuChess: Variations

rule-variations-title = Variations
# “Shuffled bases” is a choice in New game: use the same words.
rule-variations-text = In Shuffled bases, White's eight pieces start on any squares of the base, in one of 45,360 ways, and Black mirrors them. A house rule, off unless you choose it, counts the fifty moves as chess does: from the last capture or pawn move.

## CuChess: Set-up positions

rule-set-ups-title = Set-up positions
rule-set-ups-text = A position can be played if each side has one king, no pawn stands on a base, and the side that waits is not in check. An en passant square needs its pawn in front of it, and the two squares that it came by empty. The position need not be reachable from the start.

## CuBar: The deal and the turns

rule-deal-title = The deal and the turns
rule-deal-text = Two to four play, on one cube of 54 slots. The bag holds 14 pegs each of red, yellow, green and blue. Each player draws 7 and hides them. Everyone sees the cube, how many pegs each rack and the bag hold, and who drew, but not what. Seat 1 starts, and the turn goes round.
rule-deal-ruling-1 = The slots are named as CuChess's squares are, with rows 1 to 3.

## CuBar: Rows

rule-rows-title = Rows
rule-rows-text = A turn puts one or more pegs from your rack into empty slots. When it ends, every new peg must stand in a straight, unbroken row of three or four of its colour.

## CuBar: Rows go over edges

rule-rings-title = Rows go over edges
rule-rings-text = A row may carry straight on over an edge of the cube.
rule-rings-ruling-1 = Straight means along one of the nine rings of twelve slots that go round the cube. Each slot lies on two of them.

## CuBar: No diagonals

rule-diagonals-title = No diagonals
rule-diagonals-text = Three pegs on a diagonal are not a row.
rule-diagonals-ruling-1 = The rulebook asks only for a straight line. Here that is never a diagonal.

## CuBar: Adding to what stands

rule-adding-title = Adding to what stands
rule-adding-text = One or two pegs are enough if they make a row of three or four with pegs already on the cube, whoever put those there. You may lengthen a row, build across one, or fill a gap.
rule-adding-ruling-1 = Added pegs match the colour of their row.

## CuBar: The limit of four

rule-limit-title = The limit of four
rule-limit-text = No row may be longer than four, on one face or round an edge.
rule-limit-ruling-1 = A row is of one colour, so different colours may touch freely.

## CuBar: Several steps in a turn

rule-steps-title = Several steps in a turn
rule-steps-text = A turn may lay or add to any number of rows, in any colours and any order.
rule-steps-ruling-1 = Pegs placed earlier in the turn count as standing on the cube, so five of a colour can go down as a cross.
rule-steps-ruling-2 = You need not place all that you could.

## CuBar: Drawing and passing

rule-drawing-title = Drawing and passing
rule-drawing-text = A player who cannot place draws one peg from the bag.
rule-drawing-ruling-1 = A player who can place must place.
rule-drawing-ruling-2 = A draw ends the turn, even if the new peg would fit.
rule-drawing-ruling-3 = With the bag empty, a player who cannot place passes.

## CuBar: Going out

rule-going-out-title = Going out
rule-going-out-text = The first player to empty a rack wins. There are no clocks and no resigning: the computer takes the seat of a player who leaves. In a rematch everyone moves up a seat.

## CuBar: A blocked game

rule-blocked-title = A blocked game
rule-blocked-text = If nobody can move, the player with the fewest pegs wins.
rule-blocked-ruling-1 = That happens as soon as the bag is empty and nobody can place, with no round of passes.
rule-blocked-ruling-2 = A tie is a shared win.

## CuBar: House rules and set-ups

rule-bar-variations-title = House rules and set-ups
rule-bar-variations-text = Two house rules are off unless you choose them: a player may draw, but not pass, although able to place; and the limit of four counts touching pegs of any colour. A set-up position can be played if it has at most 14 pegs of a colour, no row longer than four, and two to four racks, at most one of them empty. Its pegs need not stand in rows.
