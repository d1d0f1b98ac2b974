### The words of the courses, in reading order. Their boards and tasks are in assets/lessons/.
###
### A course and a lesson have a title and a summary, and those of a lesson must fit one line of a card. An exercise has:
###   headline   the task in a few words, above the board
###   goal       the task, beside the board, in about 140 characters at most
###   step-N     what to do at that move
###   wrong      said after a wrong try
###   hint       said when a hint is asked for
###   done       said once it is solved
###
### Squares (b3) and moves (Nx1-k2) are not translated. Keep every square and every edge's number: the board lights them.

## CuChess: New to chess

course-basics-title = New to chess
course-basics-summary = The board, each piece, check and mate, and a first game. You need not know any chess.

## CuChess: New to chess: The board

lesson-board-title = The board
lesson-board-summary = A solid, opened out flat

# Use the verbs of the buttons learn-fold-net and learn-open-net.
lesson-board-fold-goal = CuChess is chess on the outside of two joined cubes. This cross, the net, is that surface opened out flat. Fold it up, then open it again.
lesson-board-fold-hint = Watch the coloured edges: the two with the same number close up.
# The buttons are “Slide”, “Flip” and “Big solid”: use the same words.
lesson-board-fold-done = Four long faces and two bases make 90 squares. The buttons at the bottom left slide the net, flip the board and enlarge the solid.

lesson-board-twins-goal = Edges with the same number and colour are one edge of the solid. Click the square that touches i4 across edge 1.
lesson-board-twins-wrong = Look beside the other edge 1, at the far left, and in the same row as i4.
lesson-board-twins-hint = Point at i4, and its neighbour lights up.
lesson-board-twins-done = The rows go all the way round: after column i comes column j. Slide or flip the net, and another edge is at its ends, with its own number.

lesson-board-base-goal = The bottom face is White's base, and every column runs into it. Click the square that touches e1 across edge 6.
lesson-board-base-wrong = e1 is in the middle of its edge 6, so its neighbour is in the middle of the other.
# Use the verbs of the buttons learn-fold-net and learn-open-net.
lesson-board-base-hint = Point at e1, or fold the net and look.
lesson-board-base-done = Column e goes on through z2, y2 and x2.

lesson-board-far-base-goal = The top face is Black's base. Click the square that touches h6 across edge 4.
lesson-board-far-base-wrong = Find the other edge 4, at the very top.
lesson-board-far-base-hint = Point at h6, and its neighbour lights up.
lesson-board-far-base-done = Far apart in the net, and side by side on the solid.

lesson-board-corner-goal = At a corner of the solid only three squares meet. Click the two that meet c1 at its corner.
lesson-board-corner-wrong = Both touch c1 along a side, each on another face.
lesson-board-corner-hint = One is to the right of c1, and one is below it.
lesson-board-corner-done = A flat board would have a fourth square here. That gap is why no diagonal passes through a corner.

## CuChess: New to chess: Pegs and stickers

lesson-pegs-title = Pegs and stickers
lesson-pegs-summary = Which peg is which piece

lesson-pegs-knights-goal = On a real set the pieces are plain pegs: pawns yellow, knights green, bishops red, rooks blue. Click both knights on the bottom base.
lesson-pegs-knights-wrong = Knights are green, and White's stand on the bottom base.
lesson-pegs-knights-hint = They stand on opposite corners.
lesson-pegs-knights-done = This app usually draws a chess figure on each peg. Settings can turn that off.

lesson-pegs-queen-goal = A gold star makes a red peg a queen, and a blue peg a king. Click White's queen.
lesson-pegs-queen-wrong = The queen is red with a gold star, on the bottom base.
lesson-pegs-queen-hint = She stands behind the pawn on b1.
lesson-pegs-queen-done = Her king stands across the base from her, on y1.

lesson-pegs-king-goal = Every one of Black's pegs also carries a silver star. Click Black's king.
lesson-pegs-king-wrong = Black's king is blue, with a gold star and a silver one.
lesson-pegs-king-hint = Black's army is the mirror of White's.
lesson-pegs-king-done = Each side has twelve pawns, and the usual eight pieces on its base.

lesson-pegs-first-move-goal = White moves first. Click a pawn or a knight, then a dot, to make any move. Dragging works too.
lesson-pegs-first-move-hint = Pawns walk up the net, towards Black's base.
lesson-pegs-first-move-done = That is a move of CuChess. Now see what the edges do to each piece.

## CuChess: New to chess: The rook

lesson-rook-title = The rook
lesson-rook-summary = Straight, over one edge

lesson-rook-face-goal = The rook moves straight, as far as it likes. Click it, and collect the stars.
lesson-rook-face-hint = Up the column, then along the row.
lesson-rook-face-done = The fewer moves you take, the more stars you earn.

lesson-rook-edge-goal = A rook goes straight on over an edge, as if the two faces lay flat. Collect the stars.
lesson-rook-edge-hint = Row 3 goes on over the fold, to e3.
lesson-rook-edge-done = Every piece may cross an edge.

lesson-rook-round-goal = The net's cut edges are no barrier. Leave through edge 1, and come back in on the other side.
lesson-rook-round-hint = Pick up the rook and point at k4 to see the route.
lesson-rook-round-done = On the solid, the way from h4 to k4 is one straight line.

lesson-rook-base-goal = Columns run on across the bases. Follow column e over edge 6, and collect the stars.
lesson-rook-base-hint = From e4 the rook comes in at z2, heading left.
lesson-rook-base-done = The faded squares beside a piece's face are its hidden neighbours. You can click those too.

lesson-rook-limit-goal = No move may cross two edges. Try to reach the star in one move, see why not, and then take two.
lesson-rook-limit-hint = Stop on the way, on face d–f or on face j–l.
lesson-rook-limit-done = One edge a move: that is the main rule of CuChess.

## CuChess: New to chess: The bishop

lesson-bishop-title = The bishop
lesson-bishop-summary = Diagonals and corners

lesson-bishop-face-goal = The bishop moves diagonally, as far as it likes. Collect the stars.
lesson-bishop-face-hint = Up and to the right, then up and to the left.
lesson-bishop-face-done = A face is only three squares wide, so a bishop soon meets an edge.

lesson-bishop-edge-goal = A diagonal carries on over one edge. Collect the stars.
lesson-bishop-edge-hint = Go to e5 first.
lesson-bishop-edge-done = Each of those moves crossed just one edge.

lesson-bishop-base-goal = This bishop stands at home, on its base. Bring it out over edge 6 to the star.
lesson-bishop-base-hint = Pick it up: the faded squares show face d–f laid beside the base.
lesson-bishop-base-done = Straight out from z2 is e1, so the diagonals lead to d1 and f1.

lesson-bishop-corner-goal = No diagonal passes through a corner, or joins two squares of one. The star is next door, but the bishop must go round.
lesson-bishop-corner-hint = Go by the base: first y3, then x2.
lesson-bishop-corner-done = The bishop got next door in the end, so here it is not bound to one colour.

lesson-bishop-hunt-goal = A piece takes another by landing on it. Take all three pawns; they will not move.
lesson-bishop-hunt-hint = The first diagonal leaves through edge 1.
lesson-bishop-hunt-done = A bishop zigzags round the solid, an edge at a time.

## CuChess: New to chess: The knight

lesson-knight-title = The knight
lesson-knight-summary = Jumps over pegs and edges

lesson-knight-face-goal = The knight jumps two squares one way and one aside, over anything. Collect the stars.
lesson-knight-face-hint = Jump over the pawns to c3.
lesson-knight-face-done = Nothing blocks a knight.

lesson-knight-edge-goal = A jump may cross one edge, a cut one too. Collect the stars.
lesson-knight-edge-hint = From h3, two squares to the right is column j.
lesson-knight-edge-done = Away from the corners a knight always has eight jumps.

lesson-knight-corner-goal = At a corner, some jumps would cross two edges. Click all six squares that this knight can reach.
lesson-knight-corner-hint = Two are on its own face, two on the face to the left, and two on the base.
lesson-knight-corner-done = Lay one neighbouring face flat at a time, and jump as usual.

lesson-knight-base-goal = Bring the knight from its base over edge 6, and take both pawns.
lesson-knight-base-hint = z3 touches d1, so e2 is two ahead and one aside.
lesson-knight-base-done = From z3 a knight can come out on either of two faces.

## CuChess: New to chess: The queen

lesson-queen-title = The queen
lesson-queen-summary = Rook and bishop in one

lesson-queen-face-goal = The queen moves as a rook or as a bishop. Collect the stars.
lesson-queen-face-hint = Diagonal, straight, diagonal.
lesson-queen-face-done = She rules her own face.

lesson-queen-edge-goal = The queen, too, may cross only one edge in a move. Collect the stars.
lesson-queen-edge-hint = Start with the diagonal to e5.
lesson-queen-edge-done = Three moves took her nearly all the way round.

lesson-queen-corner-goal = From a corner the queen reaches the next corner square as a rook does, and can only go straight on. Collect the star.
lesson-queen-corner-hint = She cannot bend at x3. Stop on x2 or on y3.
lesson-queen-corner-done = a1, x3 and y2 look like a line on the solid, but they are not one.

## CuChess: New to chess: The king

lesson-king-title = The king
lesson-king-summary = One step, over edges too

lesson-king-face-goal = The king steps one square in any direction. Collect the stars.
lesson-king-face-hint = Two diagonal steps.
lesson-king-face-done = Slow, as ever.

lesson-king-edge-goal = While he is not in check, the king may step over an edge. Walk him off his base to the stars.
lesson-king-edge-hint = y1 touches h1 across edge 7.
lesson-king-edge-done = The king starts right behind the pawn on h1.

lesson-king-corner-goal = On a corner square the king has only seven neighbours. Click them all.
lesson-king-corner-hint = Three are on his own face, two on the face to the left, and two on the base.
lesson-king-corner-done = The eighth would be the gap at the corner.

## CuChess: New to chess: The pawn

lesson-pawn-title = The pawn
lesson-pawn-summary = En passant and promotion

lesson-pawn-step-goal = A pawn walks up its column, and from its first row it may step twice. Reach the star.
lesson-pawn-step-hint = Begin with the double step.
lesson-pawn-step-done = White's pawns walk towards row 6, and Black's towards row 1.

lesson-pawn-take-goal = A pawn takes one column aside, over an edge too, and never straight ahead. Take the two starred pawns.
lesson-pawn-take-hint = Column j is next to column i, across edge 1.
lesson-pawn-take-done = There are no side pawns here: every column has two neighbours.

lesson-pawn-en-passant-goal = Black's pawn has just stepped twice, past yours. Take it en passant, as if it had stepped once.
lesson-pawn-en-passant-wrong = En passant is allowed only at once, on the very next move.
lesson-pawn-en-passant-hint = Move to the square that it passed over.
# In French, say instead where the name comes from.
lesson-pawn-en-passant-done = En passant is French for “in passing”.

lesson-pawn-en-passant-edge-goal = En passant works over an edge too. Take the pawn that has just moved.
lesson-pawn-en-passant-edge-wrong = One of your pawns stands right beside j4, on the solid.
lesson-pawn-en-passant-edge-hint = Look across edge 1.
lesson-pawn-en-passant-edge-done = A double step on the far side of the net may still pass your pawn.

lesson-pawn-promote-goal = A pawn that lands on the enemy base becomes a queen, rook, bishop or knight. Collect both stars.
lesson-pawn-promote-hint = Column e runs over edge 3 into u2. Choose a queen or a rook.
lesson-pawn-promote-done = Row 6 is not the end: promotion comes one step later.

lesson-pawn-corner-goal = From a corner square a pawn has only one diagonal, and may not take the corner square ahead. Make the one capture that it has.
lesson-pawn-corner-wrong = The pawn on a6 can take something.
lesson-pawn-corner-hint = s3 and l6 share its corner. t3 does not.
lesson-pawn-corner-done = It steps to s3 only when that square is empty.

lesson-pawn-knight-goal = A queen is not always best. Collect both stars in two moves.
lesson-pawn-knight-hint = Which piece goes from t3 to c5 in one move?
lesson-pawn-knight-done = You may choose any of the four, whatever is already on the board.

## CuChess: New to chess: Check

lesson-check-title = Check
lesson-check-summary = Your king is attacked

lesson-check-give-goal = A king that is attacked is in check. Give check with the rook.
lesson-check-give-hint = Get on to the king's row or column.
lesson-check-give-done = Black must now end the check.

lesson-check-edge-goal = A check can come over one edge, but never over two. One of your rooks is near enough: give check.
lesson-check-edge-wrong = The rook must reach row 5 on a face next to the king's.
lesson-check-edge-hint = Face j–l is next to the king's face. Face g–i is opposite it.
lesson-check-edge-done = No piece can check a king on the opposite face.

lesson-check-face-goal = A king in check may not leave his face. Try stepping to d3 to see that, then get out of check.
lesson-check-face-hint = Only column b is safe.
lesson-check-face-done = In check, the edges of the king's face are walls.

lesson-check-escapes-goal = Your king is in check. Click all three squares that he may go to.
lesson-check-escapes-hint = He must stay on his face, and leave the rook's column.
lesson-check-escapes-done = Out of check he would have had column l too.

lesson-check-take-goal = The pawn gives check from over the edge, so your king may not even take it. Take it with another piece.
lesson-check-take-wrong = That ends the check, but the pawn can be taken.
lesson-check-take-hint = Only the king is held to his face.
lesson-check-take-done = Your other pieces cross edges as freely as ever.

lesson-check-block-goal = Your king is in check and has nowhere to go on his face. Block the check.
lesson-check-block-hint = The bishop can reach row 1.
lesson-check-block-done = Those are the three ways out of check: move, take or block.

lesson-check-pin-goal = You may never leave your own king in check. Take the pawn with the piece that is free to move.
lesson-check-pin-wrong = The pawn on b5 is still there.
lesson-check-pin-hint = The knight is pinned by the rook on f3.
lesson-check-pin-done = Pins work round an edge.

lesson-check-kings-goal = Two kings never touch, not even over an edge. Click all five squares that your king may go to.
lesson-check-kings-hint = Black's king guards three of the squares round yours.
lesson-check-kings-done = A king always guards all his neighbours.

## CuChess: New to chess: Checkmate

lesson-mate-title = Checkmate
lesson-mate-summary = Trap the king on his face

lesson-mate-rooks-goal = Checkmate is a check that cannot be ended, and it wins. A face has only three columns: mate in one move.
lesson-mate-rooks-hint = One rook guards column b already. Check on column a.
lesson-mate-rooks-done = The king may not flee to column l. Point at the squares round him to see why each is barred.

lesson-mate-row-goal = Black's own pawns hem in the king. Mate in one move.
lesson-mate-row-hint = Check along row 6, from the next face.
lesson-mate-row-done = The base is empty and one step away, but a king in check cannot go there.

lesson-mate-queen-goal = Your king can guard the queen while she stands next to his rival. Mate in one move.
lesson-mate-queen-hint = b5 touches every square that he has.
lesson-mate-queen-done = Every face has its own four corners to be mated in.

lesson-mate-base-goal = A base is only three squares by three. Mate in one move.
lesson-mate-base-hint = Column e leads over edge 3 to the middle of the base.
lesson-mate-base-done = A guarded queen in the middle of a base covers all of it.

lesson-mate-rook-goal = The kings face each other. Mate in one move.
lesson-mate-rook-hint = Your king guards column b. The rook needs column a.
lesson-mate-rook-done = King and rook can always force mate, in 22 moves at most.

lesson-mate-ladder-goal = Check the king out of the middle column, then mate him. Two moves are enough.
lesson-mate-ladder-hint = Start with a check on column b.
lesson-mate-ladder-done = Checks keep a king on his face, so keep checking.

lesson-mate-queen-two-goal = King and queen against a lone king. Mate in two moves.
lesson-mate-queen-two-hint = Look for the move that leaves him the fewest squares.
lesson-mate-queen-two-done = King and queen can always force mate, in 10 moves at most.

## CuChess: New to chess: Draws

lesson-draws-title = Draws
lesson-draws-summary = When nobody wins

lesson-draws-stalemate-goal = A side that has no legal move and is not in check is stalemated, which is a draw. Take away Black's last square without giving check.
lesson-draws-stalemate-hint = The rooks guard everything but a5. Use your king.
lesson-draws-stalemate-done = Out of check a king may cross edges, so stalemate must bar those squares too.

lesson-draws-avoid-goal = Black has no move, so a careless one of yours only draws. Mate in one move.
lesson-draws-avoid-hint = Check along row 6.
lesson-draws-avoid-done = Checkmate outranks every kind of draw.

lesson-draws-material-goal = A lone knight or bishop can never mate, so that ending is drawn at once. You are behind: reach the draw.
lesson-draws-material-hint = Take Black's last piece.
lesson-draws-material-done = King against king is drawn too.

lesson-draws-repetition-goal = When a position stands for the third time, the game is drawn at once. The start counts as the first.
lesson-draws-repetition-step-1 = Jump the knight from z3 to b2.
lesson-draws-repetition-step-2 = Take it back home, to z3.
lesson-draws-repetition-step-3 = That is the second time. Go out to b2 again.
lesson-draws-repetition-step-4 = And home once more.
lesson-draws-repetition-wrong = Only going to and fro repeats the position.
lesson-draws-repetition-hint = Move the same knight to and fro.
lesson-draws-repetition-done = Three times: a draw, with no need to claim it. Players may also agree to a draw, or resign.

lesson-draws-last-pawn-goal = The count of fifty moves begins only when no pawn is left. Start it: take the last pawn.
lesson-draws-last-pawn-wrong = While any pawn stands, the count stays at nought.
lesson-draws-last-pawn-hint = Straight up column b.
lesson-draws-last-pawn-done = Now you have fifty moves to mate. Later captures do not restart the count.

lesson-draws-fifty-goal = Black has chased your king for almost fifty moves with no pawn on the board. Make the last move of the count.
lesson-draws-fifty-hint = Any move will do.
lesson-draws-fifty-done = Drawn. With clocks, running out of time loses, unless the other side has a lone king.

## CuChess: New to chess: Notation

lesson-notation-title = Notation
lesson-notation-summary = Read and write moves

lesson-notation-squares-goal = The long faces have columns a to l and rows 1 to 6. Click b1, then h4, then k6.
lesson-notation-squares-wrong = Find the letter under the net, and the number at its side.
lesson-notation-squares-hint = Columns j, k and l are at the left of the net.
lesson-notation-squares-done = White's pawns start on row 1, and Black's on row 6.

lesson-notation-bases-goal = White's base has columns x, y and z, and Black's has s, t and u. Click y2 and s3.
lesson-notation-bases-wrong = On both bases, row 3 is the one next to face a–c.
lesson-notation-bases-hint = One is empty, and a rook stands on the other.
lesson-notation-bases-done = The queens start on y3 and t3, and the kings on y1 and t1.

# Notation stays English in every language: K Q R B N for the pieces, and r y g b for the colours.
lesson-notation-read-goal = A move is written as the piece's letter, its square, a dash and its new square. Play Nx1-k2.
# Notation stays English in every language: K Q R B N for the pieces, and r y g b for the colours.
lesson-notation-read-wrong = N is a knight. Its square comes first, and then where it goes.
# Notation stays English in every language: K Q R B N for the pieces, and r y g b for the colours.
lesson-notation-read-hint = K, Q, R, B and N are king, queen, rook, bishop and knight.
# Notation stays English in every language: K Q R B N for the pieces, and r y g b for the colours.
lesson-notation-read-done = An x in place of the dash is a capture, + is check, and # is mate.

# Enter is the key. Notation stays English in every language: K Q R B N for the pieces, and r y g b for the colours.
lesson-notation-write-goal = A pawn has no letter. Type the move that the arrow shows, and press Enter.
lesson-notation-write-wrong = Read each square's letter and number from the border.
lesson-notation-write-hint = Type e1-e3.
lesson-notation-write-done = The short form, e3, is understood too. You can type your moves in any game.

# Notation stays English in every language: K Q R B N for the pieces, and r y g b for the colours.
lesson-notation-promotion-goal = A promotion ends with = and the new piece's letter. Type the move on the arrow, making a queen.
# Notation stays English in every language: K Q R B N for the pieces, and r y g b for the colours.
lesson-notation-promotion-wrong = Name both squares, then add = and the queen's letter.
# Notation stays English in every language: K Q R B N for the pieces, and r y g b for the colours.
lesson-notation-promotion-hint = Type b6-t3=Q.
lesson-notation-promotion-done = Now you can record a game played on a real set.

lesson-notation-set-up-goal = A set-up position needs one king a side, no pawn on a base, and no check on the side that waits. Click the peg that spoils this one.
lesson-notation-set-up-wrong = That one may stand there.
lesson-notation-set-up-hint = Look at the bases.
lesson-notation-set-up-done = Otherwise anything goes: a position need not be reachable from the start.

## CuChess: New to chess: First ideas

lesson-ideas-title = First ideas
lesson-ideas-summary = The centre is a band

lesson-ideas-band-goal = The centre is not four squares but a band: rows 3 and 4, all the way round. Claim a part of it with a pawn.
lesson-ideas-band-wrong = That does not reach row 3.
lesson-ideas-band-hint = Any double step will do.
lesson-ideas-band-done = No long face is more central than another.

lesson-ideas-develop-goal = Pieces do little while they sit on the base. Bring one out.
lesson-ideas-develop-wrong = A knight can jump out at once.
lesson-ideas-develop-hint = Both knights are free.
lesson-ideas-develop-done = Rooks, bishops and the queen must wait for the pawns to make way.

lesson-ideas-behind-goal = What looks far away in the net may be next door. Win a piece.
lesson-ideas-behind-wrong = One of Black's pieces is unguarded, and your rook attacks it.
lesson-ideas-behind-hint = Follow row 3 through edge 1.
lesson-ideas-behind-done = Before every move, look across the cut edges.

lesson-ideas-danger-goal = Your queen is attacked from round the back. Move her to a square where nothing can take her.
lesson-ideas-danger-hint = The bishop on h5 attacks her through edge 1, and a pawn guards it.
# “Show threats” and “Coach” are items of the “View” menu: use the same words.
lesson-ideas-danger-done = In a game, Show threats and Coach in the View menu help you to see this.

lesson-ideas-opposite-goal = No piece attacks the face opposite its own. Put your rook on the face opposite the queen's.
lesson-ideas-opposite-wrong = The queen is on face a–c, so the far side is face g–i.
lesson-ideas-opposite-hint = Go to the right along row 2.
lesson-ideas-opposite-done = She needs a move just to get near it.

lesson-ideas-fork-goal = A knight beside an edge attacks two faces at once.
lesson-ideas-fork-step-1 = Attack the king and the queen with one jump.
lesson-ideas-fork-step-2 = The king had to move. Take the queen.
lesson-ideas-fork-wrong = Your knight can win the queen.
lesson-ideas-fork-hint = Which square is a jump from both b5 and e4?
lesson-ideas-fork-done = Forks, pins and skewers all work round an edge.

# “Shuffled bases” is a choice in New game: use the same words.
lesson-ideas-shuffled-goal = In Shuffled bases, White's pieces start anywhere on the base, and Black mirrors them. Click Black's king, who mirrors yours.
lesson-ideas-shuffled-wrong = The king is blue, with a gold star.
lesson-ideas-shuffled-hint = Your king is in the middle of his base.
# “New game” is a dialog and a menu item: use the same words.
lesson-ideas-shuffled-done = New game offers this variation, and chess's own fifty-move rule as a house rule.

## CuChess: New to chess: A guided game

lesson-game-title = A guided game
lesson-game-summary = From first move to mate

lesson-game-opening-goal = Play a game as White, a move at a time.
lesson-game-opening-step-1 = Open a path for your queen: push the pawn on b1 two squares.
lesson-game-opening-step-2 = Black does the same. Take space on the next face too: d1 to d3.
lesson-game-opening-step-3 = That freed d1. Bring the bishop there from z2, over edge 6.
lesson-game-opening-step-4 = Now a knight: jump from z3 to e2.
lesson-game-opening-wrong = This game goes another way.
lesson-game-opening-hint = Pick up the piece that is named, and its dots appear.
lesson-game-opening-done = Both sides have a share of the band, and pieces in play.

lesson-game-middle-goal = The same game goes on.
lesson-game-middle-step-1 = Bring your queen off the base, to b1.
lesson-game-middle-step-2 = Black's pawn attacks b3, but your queen guards it. Bring out the other knight, from x1 to k2.
lesson-game-middle-step-3 = Black has taken your pawn. Take back with the queen.
lesson-game-middle-wrong = This game goes another way.
lesson-game-middle-hint = Pick up the piece that is named, and its dots appear.
lesson-game-middle-done = A pawn for a pawn, and your queen stands in the centre.

lesson-game-mate-goal = Much later, Black's king has strayed just off his base.
lesson-game-mate-step-1 = Fence him in: put the rook on y3, where it guards all of column b.
lesson-game-mate-step-2 = Black should have fled over an edge while he could. Mate with the queen.
lesson-game-mate-wrong = The rook and the queen need a column each.
lesson-game-mate-hint = The rook takes column b, and the queen column c.
lesson-game-mate-done = The queen checks, the rook bars the side step, and the king may not leave his face. You are ready to play.

## CuChess: I know chess

course-from-chess-title = I know chess
course-from-chess-summary = Only what differs from chess, in ten exercises. Then you can play.

## CuChess: I know chess: What differs

lesson-from-chess-title = What differs
lesson-from-chess-summary = Edges, corners, check

# Use the verbs of the buttons learn-fold-net and learn-open-net.
lesson-from-chess-solid-goal = The board is the outside of two joined cubes, shown here opened out flat. Fold it up, then open it again.
lesson-from-chess-solid-hint = Edges with the same number close up.
lesson-from-chess-solid-done = Each army starts on one end, its base, behind a ring of twelve pawns.

lesson-from-chess-edges-goal = Pieces move as in chess, and go straight on over an edge. Rows run round the solid, and columns run into the bases.
lesson-from-chess-edges-hint = Leave through edge 1, then go down the column.
lesson-from-chess-edges-done = With a piece in hand, faded squares show the faces that really lie next to it.

lesson-from-chess-one-edge-goal = A move may cross only one edge. Even the queen needs two moves to reach this star.
lesson-from-chess-one-edge-hint = Stop on a face that lies between.
lesson-from-chess-one-edge-done = So no piece ever attacks the face opposite its own.

lesson-from-chess-corner-goal = No diagonal passes through a corner of the solid. Take the bishop round this corner to the square next door.
lesson-from-chess-corner-hint = Go by the base.
lesson-from-chess-corner-done = The bishop changed colour on the way. Here it can reach every square.

lesson-from-chess-pawn-goal = Pawns take round the edges too. They promote on the enemy base, one step beyond row 6. Collect the stars.
lesson-from-chess-pawn-hint = Column j is next to column i, across edge 1.
lesson-from-chess-pawn-done = The double step and en passant are as in chess.

lesson-from-chess-face-rule-goal = The one new rule: a king in check may not leave his face. Click each square that your king may go to.
lesson-from-chess-face-rule-hint = Column d is on another face. Mind the pawn too.
lesson-from-chess-face-rule-done = Out of check he crosses edges freely. In check they are walls.

lesson-from-chess-mate-goal = That makes mates easy in the middle of the board. Mate in one move.
lesson-from-chess-mate-hint = One rook guards column e already.
lesson-from-chess-mate-done = A face is only three squares wide, so every king is near a wall.

lesson-from-chess-no-capture-goal = A king in check may not even take the checking piece, if it stands over an edge. Mate in one move.
lesson-from-chess-no-capture-hint = The queen needs no guard on the next face.
lesson-from-chess-no-capture-done = An unguarded queen gives mate from right beside the king.

lesson-from-chess-spot-goal = An attack round an edge is easy to miss. Black attacks one of your pieces: click it.
lesson-from-chess-spot-hint = Follow each of Black's lines through the cut edges.
lesson-from-chess-spot-done = Before every move, look across edge 1 and over the bases.

lesson-from-chess-king-headline = Make your king safe
lesson-from-chess-king-goal = There is no castling. Instead, the computer nearly always steps its king to the middle of his base. Do that.
lesson-from-chess-king-wrong = The king is the piece with a cross, at the very bottom.
lesson-from-chess-king-hint = One step up from y1.
lesson-from-chess-king-done = One last change: the fifty moves count only once no pawn is left. You are ready to play.

## CuChess: Seeing round an edge

course-edges-title = Seeing round an edge
course-edges-summary = Games are lost to attacks that come from another face. Learn to see them, then race the clock.

## CuChess: Seeing round an edge: What is attacked?

lesson-attacked-title = What is attacked?
lesson-attacked-summary = Find the piece in danger

lesson-attacked-row-goal = A row does not end where the net does. Click the white piece that the rook attacks.
lesson-attacked-row-hint = Follow the rook's row to the right, through edge 1.
lesson-attacked-row-done = What leaves at the right comes back in at the left, in the same row.

lesson-attacked-diagonal-goal = A diagonal goes on through a cut edge too. Click the piece that the bishop attacks.
lesson-attacked-diagonal-hint = Each step to the right is also one row up or down, even at the edge.
lesson-attacked-diagonal-done = Count the rows as you cross: a diagonal never runs level.

lesson-attacked-jump-goal = A knight can jump over a cut edge. Click the piece that it attacks.
lesson-attacked-jump-hint = Count two columns to the right: i, then j.
lesson-attacked-jump-done = A knight on column h or i is already close to the far left.

lesson-attacked-home-goal = Your base is no hiding place, for every column runs into it. Click the piece that the rook attacks.
lesson-attacked-home-hint = The faint arcs show where column e comes in.
lesson-attacked-home-done = A column from the side of the net runs along a row of the base.

lesson-attacked-far-base-goal = A rook on a base looks down four columns. Click the piece that this one attacks.
lesson-attacked-far-base-hint = Leave the base in each of the four directions.
lesson-attacked-far-base-done = From s2 it sees columns a, e, i and k.

lesson-attacked-limit-goal = An attack, like a move, crosses only one edge. Click the piece that the queen really attacks.
lesson-attacked-limit-hint = Her own row is a trap: count the edges. Then try her diagonals.
lesson-attacked-limit-done = The rook shares her row, but stands on the opposite face.

lesson-attacked-two-goal = Two of your pieces are attacked. Click both.
lesson-attacked-two-hint = Take Black's pieces one at a time, and follow each line to its end.
lesson-attacked-two-done = Start from the attackers: there are fewer lines to follow.

## CuChess: Seeing round an edge: From where?

lesson-attackers-title = From where?
lesson-attackers-summary = Find the attacker

lesson-attackers-row-goal = Your knight is attacked. Both rooks stand in its row, but only one can take it. Click that one.
lesson-attackers-row-hint = Count the edges on each way round.
lesson-attackers-row-done = The rook that looks further away is the nearer one.

lesson-attackers-base-goal = Which rook attacks your queen in the middle of her base?
lesson-attackers-base-hint = Look outwards from the queen, as if she were a rook.
lesson-attackers-base-done = The middle of a base lies on columns b, e, h and k.

lesson-attackers-knight-goal = Which knight attacks your bishop?
lesson-attackers-knight-hint = Imagine a knight on the bishop's square. Where could it jump?
lesson-attackers-knight-done = Attacks work both ways, so you can look outwards from your own piece.

lesson-attackers-blocked-goal = A piece in the way stops an attack, on any face. Click the piece that attacks your queen.
lesson-attackers-blocked-hint = One of the rooks has a clear road.
lesson-attackers-blocked-done = Your own pawn keeps the other rook out.

lesson-attackers-corner-goal = Corners play tricks. Click the one piece that attacks your rook.
lesson-attackers-corner-hint = No diagonal joins two squares of one corner.
lesson-attackers-corner-done = Both bishops touch the rook, and neither can take it.

lesson-attackers-two-goal = Two pieces attack your queen. Click both.
lesson-attackers-two-hint = Look along her column, her row and her diagonals.
lesson-attackers-two-done = One came down from the base, and one from the next face.

## CuChess: Seeing round an edge: Which square is safe?

lesson-safe-title = Which square is safe?
lesson-safe-summary = Look before you move

lesson-safe-knight-goal = Your knight can jump to any of the rings. Click the one where it cannot be taken.
lesson-safe-knight-hint = Try each ring against the rook, then against the bishop.
lesson-safe-knight-done = Ask what attacks the new square before you let go of a piece.

lesson-safe-pawns-goal = Black's pawns take downwards and one column aside. Click the safe ring for your bishop.
lesson-safe-pawns-hint = A pawn beside an edge attacks the next face too.
lesson-safe-pawns-done = A pawn on column j guards a square on column i.

lesson-safe-base-rook-goal = Black's rook looks far away. Click the one ring that it does not attack.
lesson-safe-base-rook-hint = Column t runs out of the base at both ends.
lesson-safe-base-rook-done = One base can never attack the other: that takes two edges.

lesson-safe-opposite-goal = Click the ring where Black's queen cannot take yours.
lesson-safe-opposite-hint = One face is out of her reach.
lesson-safe-opposite-done = The opposite face is always safe from her.

lesson-safe-run-goal = Your rook is attacked along its row. Click the ring where it is safe.
lesson-safe-run-hint = You may stay in the row, if you get far enough.
lesson-safe-run-done = Behind a second edge, the same row is safe.

lesson-safe-home-goal = Two rooks look into your base from the sides. Click the safe ring for your queen.
lesson-safe-home-hint = Trace both columns across the base.
lesson-safe-home-done = Now try the timed drill, in the list of lessons.

## CuChess: Tactics

course-tactics-title = Tactics
course-tactics-summary = Short tricks that win material: those of chess, bent round an edge, and those that only this solid has.

## CuChess: Tactics: Hanging pieces

lesson-hanging-title = Hanging pieces
lesson-hanging-summary = Take what nobody guards
lesson-hanging-headline = Win a piece

lesson-hanging-edge-goal = A piece that nothing guards is hanging. Your rook attacks two pieces: take the one that hangs.
lesson-hanging-edge-hint = Follow row 4 both ways, and look for guards.
lesson-hanging-edge-done = The knight had a pawn behind it. The bishop had nobody.

lesson-hanging-base-goal = A piece on its own base can hang too. Take it.
lesson-hanging-base-hint = Follow your rook's column to its very end.
lesson-hanging-base-done = An open column leads right into the enemy's home.

lesson-hanging-false-guard-goal = One of Black's pieces only seems to be guarded. Take it.
lesson-hanging-false-guard-hint = How many edges lie between Black's rook and knight?
lesson-hanging-false-guard-done = A guard on the opposite face is no guard.

lesson-hanging-hidden-guard-goal = Your queen attacks two pieces. One has a guard that is hard to see. Take the other.
lesson-hanging-hidden-guard-hint = Look across edge 1 before you take.
lesson-hanging-hidden-guard-done = The rook guarded the knight from round the back.

## CuChess: Tactics: The fork

lesson-fork-title = The fork
lesson-fork-summary = Attack two at once
lesson-fork-headline = Find the fork

lesson-fork-knight-goal = A fork attacks two pieces at once, and only one can get away. Fork the king and the rook.
lesson-fork-knight-step-2 = Now collect your prize.
lesson-fork-knight-hint = They stand at opposite ends of the net, but close together on the solid.
lesson-fork-knight-done = A fork with check leaves no time to save the other piece.

lesson-fork-bishop-goal = A bishop in the middle of a face reaches into both of its neighbours. Fork the king and the rook.
lesson-fork-bishop-step-2 = Now collect your prize.
lesson-fork-bishop-hint = Where do a diagonal from the king and one from the rook meet?
lesson-fork-bishop-done = The two stood on opposite faces, so neither could help the other.

lesson-fork-pawn-goal = Even a pawn can fork. Attack both knights.
lesson-fork-pawn-step-2 = Now collect your prize.
lesson-fork-pawn-wrong = One knight is still attacked.
lesson-fork-pawn-hint = Only one column lies between the knights.
lesson-fork-pawn-done = A pawn for a knight is a fine trade.

lesson-fork-rook-goal = A rook on a base attacks four columns at once. Fork the king and the knight.
lesson-fork-rook-step-2 = Now collect your prize.
lesson-fork-rook-hint = Columns b and e cross in the middle of each base.
lesson-fork-rook-done = The middle of a base is a rook's best square.

## CuChess: Tactics: The pin

lesson-pin-title = The pin
lesson-pin-summary = A piece that may not move
lesson-pin-headline = Use a pin

lesson-pin-rook-goal = A piece that shields its king is pinned: it may not step aside. Pin the queen from a guarded square.
lesson-pin-rook-step-2 = Now collect your prize.
lesson-pin-rook-wrong = Take the queen while you can.
lesson-pin-rook-hint = The queen and the king share a row.
lesson-pin-rook-done = A queen is worth far more than a rook.

lesson-pin-bishop-goal = A pin works round an edge. Pin the rook with your bishop.
lesson-pin-bishop-step-2 = Now collect your prize.
lesson-pin-bishop-hint = Follow the diagonal from the king through the rook, and on through edge 1.
lesson-pin-bishop-done = Here a rook is worth nearly two bishops.

lesson-pin-pile-on-goal = The knight is pinned by your rook, but a pawn guards it. Attack it once more, with something cheap.
lesson-pin-pile-on-step-2 = Now collect your prize.
lesson-pin-pile-on-hint = A pinned piece cannot run from a pawn.
lesson-pin-pile-on-done = First pin it, then attack it again.

lesson-pin-no-guard-goal = A pinned piece guards nothing. Find the piece whose guard is pinned, and take it.
lesson-pin-no-guard-hint = Column e runs into the square of Black's king.
lesson-pin-no-guard-done = The knight may not take back, for that would expose its king.

## CuChess: Tactics: The skewer

lesson-skewer-title = The skewer
lesson-skewer-summary = Check, and take behind
lesson-skewer-headline = Find the skewer

lesson-skewer-column-goal = A skewer is a check with a piece behind the king. He must step aside, and you take it. Skewer the rook.
lesson-skewer-column-step-2 = Now collect your prize.
lesson-skewer-column-hint = Column h runs over edge 4 and down the middle of Black's base.
lesson-skewer-column-done = The rook looked far from its king, but stood right behind him.

lesson-skewer-row-goal = Skewer the king and the queen.
lesson-skewer-row-step-2 = Now collect your prize.
lesson-skewer-row-hint = The king must be in front, and the queen behind.
lesson-skewer-row-done = Row 4 goes on through edge 1.

lesson-skewer-bishop-goal = Skewer the king and the queen on a diagonal.
lesson-skewer-bishop-step-2 = Now collect your prize.
lesson-skewer-bishop-hint = A small step to the left is enough.
lesson-skewer-bishop-done = A king in check cannot cross the edge, so he could not go to guard her.

lesson-skewer-base-goal = Your rook can skewer the king and the queen without leaving its base.
lesson-skewer-base-step-2 = Now collect your prize.
lesson-skewer-base-hint = Which row of your base leads into column e?
lesson-skewer-base-done = One step on a base brings a rook to two new columns.

## CuChess: Tactics: The discovery

lesson-discovery-title = The discovery
lesson-discovery-summary = One move, two attacks
lesson-discovery-headline = Uncover an attack

lesson-discovery-check-goal = When your knight moves, the rook behind it gives check. Use that free move to attack the queen.
lesson-discovery-check-step-2 = Now collect your prize.
lesson-discovery-check-hint = Find a square that is one jump from the queen.
lesson-discovery-check-done = That is a discovered check. Black had no time to save the queen.

lesson-discovery-attack-goal = Your bishop stands between your rook and the queen. Move it away with check.
lesson-discovery-attack-step-2 = Now collect your prize.
lesson-discovery-attack-hint = The check comes from the other side of edge 1.
lesson-discovery-attack-done = The piece that moves makes one threat, and uncovers another.

lesson-discovery-pawn-goal = A pawn can uncover a check too. Make it attack something as it does.
lesson-discovery-pawn-step-2 = Now collect your prize.
lesson-discovery-pawn-hint = One step, or two?
lesson-discovery-pawn-done = One small step made two attacks.

lesson-discovery-double-headline = Give double check
lesson-discovery-double-goal = In a double check, no block or capture can stop both pieces, so the king must move. Mate in one move.
lesson-discovery-double-hint = Give check with the knight, and the rook gives check too.
lesson-discovery-double-done = Black attacks your rook, and it does not matter.

## CuChess: Tactics: Trapped pieces

lesson-trapped-title = Trapped pieces
lesson-trapped-summary = Attack what cannot run
lesson-trapped-headline = Trap a piece

lesson-trapped-bishop-goal = A piece with no safe square is lost as soon as you attack it. Attack the bishop with a pawn.
lesson-trapped-bishop-step-2 = Now collect your prize.
lesson-trapped-bishop-wrong = Go after the bishop.
lesson-trapped-bishop-hint = Pawns attack across edge 1.
lesson-trapped-bishop-done = Its own pawns shut the way back, and you guarded the rest.

lesson-trapped-rook-goal = Black's rook is boxed in by its own pawns. Attack it with one of yours.
lesson-trapped-rook-wrong = Go after the rook.
lesson-trapped-rook-hint = Keep a pawn that guards i3.
lesson-trapped-rook-done = The rook can only give itself up for a pawn.

lesson-trapped-knight-goal = A knight on a corner square has only six jumps. Attack it so that it has no safe one.
lesson-trapped-knight-step-2 = Now collect your prize.
lesson-trapped-knight-wrong = Take the knight.
lesson-trapped-knight-hint = Black's own pieces fill four of them, and one pawn of yours guards the rest.
lesson-trapped-knight-done = Keep your own knights away from the corners.

## CuChess: Tactics: Deflection

lesson-deflection-title = Deflection
lesson-deflection-summary = Get rid of the guard
lesson-deflection-headline = Get rid of the guard

lesson-deflection-take-goal = Your rook attacks the bishop, but the knight guards it. Take the guard first.
lesson-deflection-take-step-2 = Now collect your prize.
lesson-deflection-take-hint = Your bishop's diagonal crosses to the next face.
lesson-deflection-take-done = You gave one piece and took two.

lesson-deflection-chase-goal = The knight guards the bishop. Chase it away.
lesson-deflection-chase-step-2 = Now collect your prize.
lesson-deflection-chase-wrong = The bishop has lost its guard.
lesson-deflection-chase-hint = Attack the knight with something worth less.
lesson-deflection-chase-done = The knight could save itself or the bishop, but not both.

lesson-deflection-overload-goal = Black's rook has two jobs: it guards the knight and the bishop. Draw it away from one of them.
lesson-deflection-overload-step-2 = Now collect your prize.
lesson-deflection-overload-hint = Begin with the even trade.
lesson-deflection-overload-done = That is a deflection: the rook had to take back, and so left its post.

lesson-deflection-king-goal = The king guards his rook from the next face. Drive him away from it.
lesson-deflection-king-step-2 = Now collect your prize.
lesson-deflection-king-hint = A check on his column sends him the wrong way.
lesson-deflection-king-done = In check he could not cross the edge to stay beside it.

## CuChess: Tactics: Tricks of the solid

lesson-solid-tricks-title = Tricks of the solid
lesson-solid-tricks-summary = Not to be found in chess

lesson-solid-tricks-no-recapture-headline = Win a piece
lesson-solid-tricks-no-recapture-goal = The king guards the knight from over the edge. But a king in check stays on his face.
lesson-solid-tricks-no-recapture-hint = Take it with check.
lesson-solid-tricks-no-recapture-done = He may not take back, so the knight was free.

lesson-solid-tricks-bold-pawn-headline = Find the fork
lesson-solid-tricks-bold-pawn-goal = A piece that checks from over an edge needs no guard. Fork the king and the rook.
lesson-solid-tricks-bold-pawn-step-2 = Now collect your prize.
lesson-solid-tricks-bold-pawn-hint = The smallest piece will do.
lesson-solid-tricks-bold-pawn-done = On a flat board the king would just have taken the pawn.

lesson-solid-tricks-false-pin-headline = Win a piece
lesson-solid-tricks-false-pin-goal = Your knight seems to be pinned along row 3. Count the edges, and then win a piece.
lesson-solid-tricks-false-pin-hint = Your king is on the face opposite the rook.
lesson-solid-tricks-false-pin-done = A pin, like a move, cannot cross two edges.

lesson-solid-tricks-base-mate-goal = A base has only three rows, and rooks on the long faces can cover them. Mate in one move.
lesson-solid-tricks-base-mate-hint = One rook guards row 2 of the base already. Which columns lead into row 1?
lesson-solid-tricks-base-mate-done = The rooks never came near him.

## CuChess: The opening

course-openings-title = The opening
course-openings-summary = There is no opening book yet. These habits come from some 300 games that the computer played against itself.

## CuChess: The opening: First moves

lesson-first-moves-title = First moves
lesson-first-moves-summary = The computer's habits

lesson-first-moves-king-headline = Make your king safe
lesson-first-moves-king-goal = A king in check must stay on his face. Move yours to the square of his base from which he has the most room.
lesson-first-moves-king-wrong = Move the king, and keep him on the base.
lesson-first-moves-king-hint = Only one square of a base has eight neighbours on it.
lesson-first-moves-king-done = The computer does this early in nine games out of ten, and then keeps its king at home.

lesson-first-moves-shield-headline = Find the four shields
lesson-first-moves-shield-goal = Four columns cross the middle of your base. Click the four pawns that shield your king there.
lesson-first-moves-shield-wrong = That pawn's column passes the king by.
lesson-first-moves-shield-hint = Look outwards from the king, as if he were a rook.
lesson-first-moves-shield-done = The middle pawn of each face. The computer tends to leave these at home longest.

lesson-first-moves-path-goal = Your queen is shut in. Move a pawn so that she has a way off the base.
lesson-first-moves-path-wrong = Move a pawn that stands in the queen's way.
lesson-first-moves-path-hint = She looks at three pawns: one straight ahead, and two diagonally.
lesson-first-moves-path-done = The pawns on a1 and c1 let her out and leave the king's shield whole.

lesson-first-moves-queen-goal = In chess the queen waits. Here she can slip away round any edge, so bring her out early.
lesson-first-moves-queen-wrong = Bring the queen to a safe square off the base.
lesson-first-moves-queen-hint = Use the square that your pawn has left.
lesson-first-moves-queen-done = The computer tends to bring its queen out at about move 7.

lesson-first-moves-knight-goal = Knights come next, and need no pawn to make way. Bring one off the base.
lesson-first-moves-knight-wrong = Bring a knight to a safe square off the base.
lesson-first-moves-knight-hint = Both knights stand on corners of the base.
lesson-first-moves-knight-done = The computer likes the middle squares of row 2, above all e2 and k2.

lesson-first-moves-bishop-goal = Bishops leave the base diagonally, so the pawn straight in front is no help.
lesson-first-moves-bishop-step-1 = Move a pawn that frees the bishop on z2.
lesson-first-moves-bishop-step-2 = Now bring a bishop out.
lesson-first-moves-bishop-wrong = First the pawn, then the bishop.
lesson-first-moves-bishop-hint = Column e runs into z2. Its diagonals lead to the columns on either side.
lesson-first-moves-bishop-done = Rooks come last: the computer seldom brings one out in the first ten moves.

## CuChess: The opening: Early dangers

lesson-early-dangers-title = Early dangers
lesson-early-dangers-summary = Loose queens and raids

lesson-early-dangers-raid-headline = Punish the raid
lesson-early-dangers-raid-goal = About half of all early captures come round an edge. Black's queen has forgotten that.
lesson-early-dangers-raid-wrong = Look at what attacks the queen.
lesson-early-dangers-raid-hint = Which of your pieces stand next to column j?
lesson-early-dangers-raid-done = An early queen is strong, but she must look both ways.

lesson-early-dangers-threat-goal = After each of Black's moves, ask what it attacks. Click the piece that is now in danger.
lesson-early-dangers-threat-hint = The pawn that moved takes on both sides of its column.
lesson-early-dangers-threat-done = A quiet move at one end of the net was a threat at the other.

lesson-early-dangers-retreat-goal = Black's pawn attacks your queen. Move so that Black can take nothing.
lesson-early-dangers-retreat-hint = Stay out of reach of the pawns and the knight.
lesson-early-dangers-retreat-done = Nothing is lost, and she is still in play.

## CuChess: Endings

course-endings-title = Endings
course-endings-summary = Turn a won game into a win. Black defends perfectly, and any move counts that keeps the win.

## CuChess: Endings: King and queen

lesson-queen-ending-title = King and queen
lesson-queen-ending-summary = Mate in ten at most

lesson-queen-ending-base-goal = Black's king is on his base, and yours is close. Checks keep him there. Play on until mate.
lesson-queen-ending-base-hint = Check along a row of the base, from a square that he cannot reach.
lesson-queen-ending-base-done = A base is the smallest face, and so the easiest to mate on.

lesson-queen-ending-wall-goal = The queen cannot mate this king alone. Push him to the side of his face, and bring your king close.
lesson-queen-ending-wall-hint = Guard the squares over the edge, so that he cannot slip away. Leave him one move, or it is stalemate.
lesson-queen-ending-wall-done = The queen fences him in, and the king comes to help.

lesson-queen-ending-far-goal = Now from the start, with your king far away. Play on until mate.
lesson-queen-ending-far-hint = First hold him to one face with the queen. Then walk your king there, over your base.
lesson-queen-ending-far-done = Fence, approach, mate: that wins from any position.

## CuChess: Endings: King and rook

lesson-rook-ending-title = King and rook
lesson-rook-ending-summary = A win, with patience

lesson-rook-ending-fence-goal = Black's king could escape to column l. Shut that door with the rook, and then mate.
lesson-rook-ending-fence-hint = The rook guards a column on the next face. Then the kings must face each other.
lesson-rook-ending-fence-done = The rook stands outside the face, and your king does the pushing.

lesson-rook-ending-wait-goal = To mate, the kings must face each other with Black in check. Sometimes that takes a waiting move.
lesson-rook-ending-wait-hint = Put the rook on column l. If the kings stand wrong, move it along that column.
lesson-rook-ending-wait-done = A rook can lose a move, and a lone king cannot.

lesson-rook-ending-drive-goal = Drive the king to a short end of his face, and mate him there.
lesson-rook-ending-drive-hint = Guard column l with the rook, and keep your king on the other side of him.
lesson-rook-ending-drive-done = One side for the rook and one for the king leave him nowhere to go.

lesson-rook-ending-base-goal = Black's king will run from his base. Follow him, and mate.
lesson-rook-ending-base-hint = Take rows away with the rook, and keep your king a step or two behind him.
lesson-rook-ending-base-done = That is the hardest of the basic mates.

## CuChess: Endings: King and pawn

lesson-pawn-ending-title = King and pawn
lesson-pawn-ending-summary = Promote it, or catch it

lesson-pawn-ending-run-goal = Your king is too far away to help, so this is a race. Promote the pawn.
lesson-pawn-ending-run-hint = There is no time for a king move.
lesson-pawn-ending-run-done = Count the steps to the base before you run: the pawn's, and the other king's.

lesson-pawn-ending-escort-goal = In chess this would be a draw. Here a king cannot hold up a guarded pawn. Promote it.
lesson-pawn-ending-escort-hint = Step aside, and walk your king up beside the pawn.
lesson-pawn-ending-escort-done = A king who stands beside his pawn always wins against a lone king.

lesson-pawn-ending-corner-goal = A pawn that promotes on a corner square wins too. Promote it.
lesson-pawn-ending-corner-hint = Keep the pawn guarded, and take the squares beside its path with your king.
lesson-pawn-ending-corner-done = This solid has no rook's pawn: every column has two sides.

lesson-pawn-ending-guard-goal = This time running loses the pawn. Find the one move that wins, and then promote.
lesson-pawn-ending-guard-hint = Your king must reach the pawn as soon as Black's does.
lesson-pawn-ending-guard-done = Guard it first, and there is no hurry.

lesson-pawn-ending-catch-goal = Now you defend. Blocking a pawn is no use here, so you must win it before its king arrives.
lesson-pawn-ending-catch-hint = Head for the square in front of the pawn.
lesson-pawn-ending-catch-done = A lone king draws by taking the pawn.

lesson-pawn-ending-catch-round-goal = Only one move draws. Catch the pawn.
lesson-pawn-ending-catch-round-hint = Go towards edge 1, and keep Black's king off your path.
lesson-pawn-ending-catch-round-done = The short way led round the back.

## CuBar: First steps

course-first-steps-title = First steps
course-first-steps-summary = Follow the hand. There is very little to read.

## CuBar: First steps: Rows
## A child who hardly reads sees these. Each is one sentence of easy words, about 36 characters at most, with no
## digits.

lesson-cubar-rows-title = Rows
lesson-cubar-rows-summary = Three or four alike

lesson-cubar-rows-three-goal = Put a peg on each star.
lesson-cubar-rows-three-wrong = Put your pegs on the stars.
lesson-cubar-rows-three-hint = Click where the hand points.
lesson-cubar-rows-three-done = Three pegs make a row!

lesson-cubar-rows-column-goal = Make a row of three, anywhere.
lesson-cubar-rows-column-hint = Click three slots in a line.
lesson-cubar-rows-column-done = Rows go across or up and down!

lesson-cubar-rows-rack-goal = Take yellow, then fill the stars.
lesson-cubar-rows-rack-wrong = Put yellow pegs on the stars.
lesson-cubar-rows-rack-hint = Click the yellow pegs first.
lesson-cubar-rows-rack-done = You picked a colour!

lesson-cubar-rows-choose-goal = Find three alike, and make a row.
lesson-cubar-rows-choose-hint = Count the pegs of each colour.
lesson-cubar-rows-choose-done = Blue had three!

lesson-cubar-rows-four-goal = Make one row with all four.
lesson-cubar-rows-four-wrong = Use all four pegs.
lesson-cubar-rows-four-hint = Go on past the line.
lesson-cubar-rows-four-done = A row can have four!

## CuBar: First steps: Oops!
## A child who hardly reads sees these. Each is one sentence of easy words, about 36 characters at most, with no
## digits.

lesson-cubar-take-back-title = Oops!
lesson-cubar-take-back-summary = Take a peg back

lesson-cubar-take-back-place-goal = Now put it on the star.
lesson-cubar-take-back-place-wrong = Put your pegs on the stars.
lesson-cubar-take-back-place-hint = Click where the hand points.
lesson-cubar-take-back-place-done = You can always fix a slip!

lesson-cubar-take-back-colour-goal = Put a green peg there.
lesson-cubar-take-back-colour-wrong = Put green pegs on the stars.
lesson-cubar-take-back-colour-hint = Click the green peg first.
lesson-cubar-take-back-colour-done = A row is all one colour!

## CuBar: First steps: Round the cube
## A child who hardly reads sees these. Each is one sentence of easy words, about 36 characters at most, with no
## digits.

lesson-cubar-edges-title = Round the cube
lesson-cubar-edges-summary = Rows bend over edges

# Use the verbs of the buttons learn-fold-net and learn-open-net.
lesson-cubar-edges-fold-goal = Fold it into a cube.
lesson-cubar-edges-fold-hint = Press the green button.
lesson-cubar-edges-fold-done = The flat shape is a cube!

lesson-cubar-edges-side-goal = Put a peg on each star.
lesson-cubar-edges-side-wrong = Put your pegs on the stars.
lesson-cubar-edges-side-hint = One star is far to the left.
lesson-cubar-edges-side-done = The row goes round the back!

lesson-cubar-edges-top-goal = Follow the stars over the top.
lesson-cubar-edges-top-wrong = Put your pegs on the stars.
lesson-cubar-edges-top-hint = One star is on the top face.
lesson-cubar-edges-top-done = Rows go over the top too!

## CuBar: First steps: Adding on
## A child who hardly reads sees these. Each is one sentence of easy words, about 36 characters at most, with no
## digits.

lesson-cubar-adding-title = Adding on
lesson-cubar-adding-summary = One peg can be enough

lesson-cubar-adding-one-goal = Make the red row longer.
lesson-cubar-adding-one-hint = Put your peg on a tick.
lesson-cubar-adding-one-done = You can add to any row!

lesson-cubar-adding-two-goal = Use one old peg and your two.
lesson-cubar-adding-two-wrong = Use both of your pegs.
lesson-cubar-adding-two-hint = Build up from the yellow row.
lesson-cubar-adding-two-done = One peg is in two rows!

lesson-cubar-adding-match-goal = Find the peg that fits the row.
lesson-cubar-adding-match-hint = Take blue, and find a tick.
lesson-cubar-adding-match-done = Blue goes with blue!

lesson-cubar-adding-gap-goal = Fill a gap to make a row.
lesson-cubar-adding-gap-hint = Look between the two rows.
lesson-cubar-adding-gap-done = Your peg joined two others!

lesson-cubar-adding-diagonal-goal = Make a straight row, not a slant.
lesson-cubar-adding-diagonal-hint = Two pegs are in line already.
lesson-cubar-adding-diagonal-done = Only straight rows count!

## CuBar: First steps: Your first game
## A child who hardly reads sees these. Each is one sentence of easy words, about 36 characters at most, with no
## digits.

lesson-cubar-first-game-title = Your first game
lesson-cubar-first-game-summary = Play a whole game, and win

lesson-cubar-first-game-start-goal = Be the first with no pegs left.
lesson-cubar-first-game-start-step-1 = Start with a red row.
lesson-cubar-first-game-start-step-2 = Add your green peg on the star.
lesson-cubar-first-game-start-wrong = Put your pegs on the stars.
lesson-cubar-first-game-start-hint = Click where the hand points.
lesson-cubar-first-game-start-done = Your rival had to draw a peg!

lesson-cubar-first-game-middle-goal = The game goes on.
lesson-cubar-first-game-middle-step-1 = Nothing fits, so draw a peg.
lesson-cubar-first-game-middle-step-2 = Build on blue with your two.
lesson-cubar-first-game-middle-wrong = Put your pegs on the stars.
lesson-cubar-first-game-middle-hint = Click where the hand points.
lesson-cubar-first-game-middle-done = Only two pegs to go!

lesson-cubar-first-game-win-goal = Finish the game.
lesson-cubar-first-game-win-step-1 = Draw (real games do it for you).
lesson-cubar-first-game-win-step-2 = Lay your last pegs to win.
lesson-cubar-first-game-win-wrong = Use all of your pegs.
lesson-cubar-first-game-win-hint = Three yellow pegs make a row.
lesson-cubar-first-game-win-done = No pegs left, so you win!

## CuBar: All the rules

course-all-rules-title = All the rules
course-all-rules-summary = The limit of four, big turns, drawing, and the two ways to win.

## CuBar: All the rules: Never five

lesson-cubar-limit-title = Never five
lesson-cubar-limit-summary = Four is the limit

lesson-cubar-limit-full-goal = No row may be longer than four. One of these rows is full: add your peg to the other.
lesson-cubar-limit-full-hint = Count the pegs in each row.
lesson-cubar-limit-full-done = Now both rows are closed.

lesson-cubar-limit-gap-goal = Filling a gap must not make five either. Try the ringed slot, then find a place that works.
lesson-cubar-limit-gap-hint = Add to the outer end of a pair.
lesson-cubar-limit-gap-done = The limit counts round the edges too.

lesson-cubar-limit-colours-goal = The limit counts one colour only. Lay green on the stars, right after the red row.
lesson-cubar-limit-colours-wrong = Put this row on the stars.
lesson-cubar-limit-colours-hint = Different colours may touch.
# “New game” is a dialog and a menu item: use the same words.
lesson-cubar-limit-colours-done = New game has a house rule that counts pegs of any colour, if you prefer.

## CuBar: All the rules: Big turns

lesson-cubar-turns-title = Big turns
lesson-cubar-turns-summary = Several rows at once

lesson-cubar-turns-two-colours-goal = A turn can have many steps, in any colours. Place four pegs before you end this one.
lesson-cubar-turns-two-colours-hint = Lay a red row, then take yellow and add to its row.
lesson-cubar-turns-two-colours-done = End your turn only when you are ready.

lesson-cubar-turns-cross-goal = You can build on pegs that you have just put down. Place all five blue pegs.
lesson-cubar-turns-cross-hint = Five in a line is too long. Make a cross, a T or an L.
lesson-cubar-turns-cross-done = Two rows of three shared one peg.

lesson-cubar-turns-most-goal = Place as many pegs as you can. Six will fit.
lesson-cubar-turns-most-hint = Do red first, then green.
lesson-cubar-turns-most-done = There is often more than one way.

## CuBar: All the rules: Drawing

lesson-cubar-drawing-title = Drawing
lesson-cubar-drawing-summary = When nothing fits

# “Draw” is a button: use the word of learn-draw.
lesson-cubar-drawing-draw-goal = Two to four players each start with seven hidden pegs. If you cannot place, you draw from the bag. Nothing fits here, so press Draw.
# “Draw” is a button: use the word of learn-draw.
lesson-cubar-drawing-draw-hint = The Draw button is beside your rack.
lesson-cubar-drawing-draw-done = You drew a blue peg, and that ends your turn. The others see that you drew, but not what.

# “Draw” is a button: use the word of learn-draw.
lesson-cubar-drawing-must-goal = If you can place, you must. Try Draw to see that, and then make your turn.
lesson-cubar-drawing-must-hint = The green row has room at both ends.
# “New game” is a dialog and a menu item: use the same words.
lesson-cubar-drawing-must-done = A house rule in New game lets you draw whenever you like.

lesson-cubar-drawing-wait-goal = A drawn peg waits for your next turn.
# “Draw” is a button: use the word of learn-draw.
lesson-cubar-drawing-wait-step-1 = Two yellow pegs are not enough. Draw.
lesson-cubar-drawing-wait-step-2 = You drew yellow, and the other player laid blue. Now lay your row.
lesson-cubar-drawing-wait-hint = Draw first. Then you will have three.
lesson-cubar-drawing-wait-done = Your rack is empty, so you win.

# “Pass” is a button: use the word of learn-pass.
lesson-cubar-drawing-pass-goal = Late in a game the bag may be empty. If nothing fits then, you pass. Press Pass.
# “Pass” is a button: use the word of learn-pass.
lesson-cubar-drawing-pass-hint = The Pass button is beside your rack.
lesson-cubar-drawing-pass-done = The turn goes on to the next player.

## CuBar: All the rules: Winning

lesson-cubar-winning-title = Winning
lesson-cubar-winning-summary = Go out, or hold fewest

lesson-cubar-winning-out-goal = The first player with no pegs left wins. Win in this turn.
lesson-cubar-winning-out-hint = Add red to its row. Two blue pegs can cross the blue row.
lesson-cubar-winning-out-done = That is called going out. In a rematch everyone moves up a seat, so another player starts.

lesson-cubar-winning-room-goal = Win in this turn. Take care: one colour can block the other.
lesson-cubar-winning-room-hint = Both colours fit on d2, but red fits nowhere else.
lesson-cubar-winning-room-done = Place the peg that has the fewest choices first.

lesson-cubar-winning-blocked-goal = If the bag is empty and nobody can place, the fewest pegs win. You each hold three: place one, and win.
lesson-cubar-winning-blocked-hint = Try each colour: a tick now shows where it fits.
lesson-cubar-winning-blocked-done = Nobody can place now, and your two pegs beat three.

lesson-cubar-winning-shared-goal = In a blocked game, players who tie for the fewest pegs share the win. Get down to two, like the other player.
lesson-cubar-winning-shared-hint = Try each colour: a tick now shows where it fits.
lesson-cubar-winning-shared-done = Two pegs each: you both win.

## CuBar: Strategy

course-strategy-title = Strategy
course-strategy-summary = Find the places that others miss, and leave your rival none.

## CuBar: Strategy: Hidden places

lesson-cubar-hidden-places-title = Hidden places
lesson-cubar-hidden-places-summary = Gaps round an edge

lesson-cubar-hidden-places-side-goal = Two full rows can still leave a gap between them. Find it, and win.
lesson-cubar-hidden-places-side-hint = The two green rows are closer than they look.
lesson-cubar-hidden-places-side-done = Before you draw, look across the cut edges.

lesson-cubar-hidden-places-top-goal = Your last peg fits in a gap that the net has pulled apart. Win.
# Use the verbs of the buttons learn-fold-net and learn-open-net.
lesson-cubar-hidden-places-top-hint = Fold the net, and look at the top.
lesson-cubar-hidden-places-top-done = The top and the bottom face touch all four sides.

lesson-cubar-hidden-places-three-goal = Three lone pegs, and some want the same slot. Place them all.
lesson-cubar-hidden-places-three-hint = Count the places for each colour, and start with the one that has fewest.
lesson-cubar-hidden-places-three-done = Each peg took the place that the next could spare.

## CuBar: Strategy: Thinking ahead

lesson-cubar-ahead-title = Thinking ahead
lesson-cubar-ahead-summary = What you give your rival

lesson-cubar-ahead-close-goal = Here you can see your rival's last peg, which is blue. Lay a row that it cannot be added to.
lesson-cubar-ahead-close-hint = A row of three has room for one more.
lesson-cubar-ahead-close-done = A row of four gives a lone peg nothing.

lesson-cubar-ahead-block-goal = Your rival's last peg is red, and the red row has one open end. Block it.
lesson-cubar-ahead-block-hint = Lay your green row through d2.
lesson-cubar-ahead-block-done = A row of another colour is a wall.

lesson-cubar-ahead-hold-goal = You must place something, but not everything. Your rival holds two red pegs: give them no place.
lesson-cubar-ahead-hold-hint = Any red peg on the cube is a start for two more.
lesson-cubar-ahead-hold-done = The first row of a colour helps everyone.

## CuBar: Strategy: Blocking

lesson-cubar-blocking-title = Blocking
lesson-cubar-blocking-summary = Stop your rival's win

lesson-cubar-blocking-fill-goal = Your rival's last peg is yellow, and the yellow row is open at both ends. Close both at once.
lesson-cubar-blocking-fill-hint = No row may be longer than four.
lesson-cubar-blocking-fill-done = The fourth peg closes a row at both ends.

lesson-cubar-blocking-end-goal = Your green peg fits at either end of the short row. One of them gives your rival a place. Choose the other.
lesson-cubar-blocking-end-hint = Would your peg stand two slots from another green one?
lesson-cubar-blocking-end-done = Two pegs with one slot between them invite a third.

lesson-cubar-blocking-walls-goal = Your rival's last peg is red, and you have none. Block both ends of the red row.
lesson-cubar-blocking-walls-hint = You have two rows to lay, and the red row has two ends.
lesson-cubar-blocking-walls-done = You had to lay those rows anyway, so lay them where they hurt.

lesson-cubar-blocking-weakest-goal = Your rival is about to place both pegs. You cannot block everything, but you can stop the win.
lesson-cubar-blocking-weakest-hint = Which of your rival's colours has only one place?
lesson-cubar-blocking-weakest-done = Block the colour with the fewest places.

## CuBar: Strategy: Reading your rival

lesson-cubar-reading-title = Reading your rival
lesson-cubar-reading-summary = What a draw tells you

lesson-cubar-reading-draw-headline = Which colour is missing?
lesson-cubar-reading-draw-goal = Your rival has just had to draw, so one colour was surely not in that rack. Click each peg of that colour.
lesson-cubar-reading-draw-wrong = A lone peg of that colour had no place, so your rival may hold one.
lesson-cubar-reading-draw-hint = A player who can place must. Which row has room for a lone peg?
# “Tracker” is an aid in a game of CuBar: use the same word.
lesson-cubar-reading-draw-done = Only the peg just drawn can be red. In a game, the Tracker keeps such facts for you.

lesson-cubar-reading-count-headline = Where would red fit?
lesson-cubar-reading-count-goal = Your rival has one peg left. Before you move, click each slot where it would fit if it were red.
lesson-cubar-reading-count-wrong = A red peg there would be in no row of three or four.
lesson-cubar-reading-count-hint = Both red rows are full, so look for gaps.
lesson-cubar-reading-count-done = Those are the slots to fill. You are ready for the strongest opponent.
