### The one word for each thing, which every message keeps to.
###
### Chess: check, checkmate, stalemate, draw, resign, promotion, en passant, move, variation, square, row, column,
###   diagonal, fork, pin, skewer, discovered attack, hanging piece, trapped piece, deflection, inaccuracy, mistake,
###   blunder, engine, evaluation, rating, puzzle, helpmate, selfmate, key, dual, threat, zugzwang, set play.
### The board: solid (the cube or tower, and its 3D view), net (the solid unfolded), face, edge, corner, base (a small
###   end of the tower), twin edges (the two sides of an edge that the net cuts), ghost (a faded copy of a face).
### CuBar: peg, slot, rack, bag, row, ring, turn, seat, to place, to draw (from the bag), to pass, to go out, round, match.
### The app: game, review, analysis, hint, coach, tracker, lesson, exercise, course, book, worksheet, host, watcher.

# Messages decline the words below, through WORD($piece) or WORD($piece, form: "plural").

## Pieces

pawn = pawn
    .plural = pawns
knight = knight
    .plural = knights
bishop = bishop
    .plural = bishops
rook = rook
    .plural = rooks
queen = queen
    .plural = queens
king = king
    .plural = kings

## Pieces with their side

white-pawn = white pawn
    .plural = white pawns
white-knight = white knight
    .plural = white knights
white-bishop = white bishop
    .plural = white bishops
white-rook = white rook
    .plural = white rooks
white-queen = white queen
    .plural = white queens
white-king = white king
    .plural = white kings
black-pawn = black pawn
    .plural = black pawns
black-knight = black knight
    .plural = black knights
black-bishop = black bishop
    .plural = black bishops
black-rook = black rook
    .plural = black rooks
black-queen = black queen
    .plural = black queens
black-king = black king
    .plural = black kings

## Sides

white = White
    .adjective = white
black = Black
    .adjective = black

## CuBar's colours

red = red
yellow = yellow
green = green
blue = blue
