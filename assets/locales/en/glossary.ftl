# The words that messages decline, through WORD($piece) or WORD($piece, form: "plural").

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
