### The one word for each thing, which every message keeps to. The reader is "tu", and no word gives the reader a gender.
###
### Chess: check = échec, checkmate = échec et mat (mat), stalemate = pat, draw = nulle, resign = abandonner,
###   promotion = promotion, en passant = en passant, move = coup, variation = variante, square = case, row = rangée,
###   column = colonne, diagonal = diagonale, fork = fourchette, pin = clouage, skewer = enfilade,
###   discovered attack = attaque à la découverte, hanging piece = pièce en prise, trapped piece = pièce enfermée,
###   deflection = déviation, inaccuracy = imprécision, mistake = erreur, blunder = gaffe, engine = moteur,
###   evaluation = évaluation, rating = cote, puzzle = problème, helpmate = mat aidé, selfmate = mat inverse, key = clé,
###   dual = dual, threat = menace, zugzwang = zugzwang, set play = jeu apparent, cooked = démoli, clock = pendule.
### The board (plateau): solid = solide, net = patron, face = face, edge = arête, corner = coin, base = base,
###   twin edges = arêtes jumelles, ghost = cases pâles.
### CuBar: peg = picot (never "pion", which is the pawn), slot = trou, gap = vide, rack = réserve, bag = sac, row = ligne,
###   ring = anneau, turn = tour, seat = siège, to place = poser, to draw = piocher, to pass = passer,
###   to go out = tout poser, round = manche, match = match.
### The app: game = partie, review = bilan, analysis = analyse, hint = indice, coach = coach, tracker = compteur,
###   lesson = leçon, exercise = exercice, course = cours, book = recueil, worksheet = fiche, host = hôte,
###   watcher = spectateur, house rule = règle maison, odds = handicap, undo = défaire, redo = refaire,
###   cancel = annuler (Undo and Cancel can show together, so they must differ).
###
### A name never follows "de" or "que", which would need eliding before a vowel. Squares take no elision: "de a1 à a3".
### A seat with no name is "Blanc" or "Noir", for a singular verb. A draw is never "c’est nul", which means "it is rubbish".
### The plural category "one" holds 0 too, so it shows its number.

## Pieces

pawn = pion
    .gender = masculine
    .plural = pions
    .the = le pion
    .a = un pion
    .of = du pion
    .your = ton pion
    .this = ce pion
knight = cavalier
    .gender = masculine
    .plural = cavaliers
    .the = le cavalier
    .a = un cavalier
    .of = du cavalier
    .your = ton cavalier
    .this = ce cavalier
bishop = fou
    .gender = masculine
    .plural = fous
    .the = le fou
    .a = un fou
    .of = du fou
    .your = ton fou
    .this = ce fou
rook = tour
    .gender = feminine
    .plural = tours
    .the = la tour
    .a = une tour
    .of = de la tour
    .your = ta tour
    .this = cette tour
queen = dame
    .gender = feminine
    .plural = dames
    .the = la dame
    .a = une dame
    .of = de la dame
    .your = ta dame
    .this = cette dame
king = roi
    .gender = masculine
    .plural = rois
    .the = le roi
    .a = un roi
    .of = du roi
    .your = ton roi
    .this = ce roi

## Pieces with their side

white-pawn = pion blanc
    .gender = masculine
    .plural = pions blancs
    .the = le pion blanc
    .a = un pion blanc
    .of = du pion blanc
    .your = ton pion blanc
    .this = ce pion blanc
white-knight = cavalier blanc
    .gender = masculine
    .plural = cavaliers blancs
    .the = le cavalier blanc
    .a = un cavalier blanc
    .of = du cavalier blanc
    .your = ton cavalier blanc
    .this = ce cavalier blanc
white-bishop = fou blanc
    .gender = masculine
    .plural = fous blancs
    .the = le fou blanc
    .a = un fou blanc
    .of = du fou blanc
    .your = ton fou blanc
    .this = ce fou blanc
white-rook = tour blanche
    .gender = feminine
    .plural = tours blanches
    .the = la tour blanche
    .a = une tour blanche
    .of = de la tour blanche
    .your = ta tour blanche
    .this = cette tour blanche
white-queen = dame blanche
    .gender = feminine
    .plural = dames blanches
    .the = la dame blanche
    .a = une dame blanche
    .of = de la dame blanche
    .your = ta dame blanche
    .this = cette dame blanche
white-king = roi blanc
    .gender = masculine
    .plural = rois blancs
    .the = le roi blanc
    .a = un roi blanc
    .of = du roi blanc
    .your = ton roi blanc
    .this = ce roi blanc
black-pawn = pion noir
    .gender = masculine
    .plural = pions noirs
    .the = le pion noir
    .a = un pion noir
    .of = du pion noir
    .your = ton pion noir
    .this = ce pion noir
black-knight = cavalier noir
    .gender = masculine
    .plural = cavaliers noirs
    .the = le cavalier noir
    .a = un cavalier noir
    .of = du cavalier noir
    .your = ton cavalier noir
    .this = ce cavalier noir
black-bishop = fou noir
    .gender = masculine
    .plural = fous noirs
    .the = le fou noir
    .a = un fou noir
    .of = du fou noir
    .your = ton fou noir
    .this = ce fou noir
black-rook = tour noire
    .gender = feminine
    .plural = tours noires
    .the = la tour noire
    .a = une tour noire
    .of = de la tour noire
    .your = ta tour noire
    .this = cette tour noire
black-queen = dame noire
    .gender = feminine
    .plural = dames noires
    .the = la dame noire
    .a = une dame noire
    .of = de la dame noire
    .your = ta dame noire
    .this = cette dame noire
black-king = roi noir
    .gender = masculine
    .plural = rois noirs
    .the = le roi noir
    .a = un roi noir
    .of = du roi noir
    .your = ton roi noir
    .this = ce roi noir

## Sides

white = Blancs
    .adjective = blanc
    .the = les Blancs
    .of = des Blancs
    .to = aux Blancs
black = Noirs
    .adjective = noir
    .the = les Noirs
    .of = des Noirs
    .to = aux Noirs

## CuBar's colours

red = rouge
    .plural = rouges
yellow = jaune
    .plural = jaunes
green = vert
    .plural = verts
blue = bleu
    .plural = bleus
