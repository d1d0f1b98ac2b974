### German. The reader is "du". The one word for each thing, which every message keeps to:
###
### Chess: check Schach, checkmate Schachmatt (Matt), stalemate Patt, draw Remis, resign aufgeben, promotion Umwandlung,
###   en passant en passant, move Zug, variation Variante, square Feld, row Reihe, column Linie, diagonal Diagonale,
###   piece Figur, fork Gabel, pin Fesselung, skewer Spieß, discovered attack Abzugsangriff, hanging piece hängende Figur,
###   trapped piece gefangene Figur, deflection Ablenkung, inaccuracy Ungenauigkeit, mistake Fehler, blunder Patzer,
###   engine Engine, evaluation Bewertung, rating Wertung, puzzle Aufgabe, helpmate Hilfsmatt, selfmate Selbstmatt,
###   key Schlüsselzug, dual Dual, threat Drohung, zugzwang Zugzwang, set play Satzspiel, try Verführung,
###   cooked nebenlösig, solver Löser, odds Vorgabe.
### The board: solid Körper, net Netz, face Fläche, edge Kante, corner Ecke, base Basis, twin edges Kanten mit derselben
###   Zahl, ghost blasse Felder, fold falten, unfold öffnen, a ring drawn on a square Kreis.
### CuBar: peg Stecker, slot Loch, rack Vorrat, bag Beutel, row Reihe, ring Ring, turn Zug, seat Platz, to place setzen,
###   to draw ziehen, to pass passen, to go out den Vorrat leeren, round Runde, match Match.
### The app: game Partie, review Auswertung, analysis Analyse, hint Tipp, coach Trainer, tracker Zählhilfe, lesson Lektion,
###   exercise Übung, course Kurs, book Buch, worksheet Arbeitsblatt, host Gastgeber, watcher Zuschauer.

# A form with no case in its name is nominative. The forms e, en and er are the adjective with that ending.

## Pieces

pawn = Bauer
    .gender = masculine
    .plural = Bauern
    .accusative = Bauern
    .article = der
    .the = der Bauer
    .the-acc = den Bauern
    .the-dat = dem Bauern
    .a = ein Bauer
    .a-acc = einen Bauern
    .no = kein Bauer
    .this = dieser Bauer
    .your-acc = deinen Bauern
    .new-acc = einen neuen Bauern
knight = Springer
    .gender = masculine
    .plural = Springer
    .accusative = Springer
    .article = der
    .the = der Springer
    .the-acc = den Springer
    .the-dat = dem Springer
    .a = ein Springer
    .a-acc = einen Springer
    .no = kein Springer
    .this = dieser Springer
    .your-acc = deinen Springer
    .new-acc = einen neuen Springer
bishop = Läufer
    .gender = masculine
    .plural = Läufer
    .accusative = Läufer
    .article = der
    .the = der Läufer
    .the-acc = den Läufer
    .the-dat = dem Läufer
    .a = ein Läufer
    .a-acc = einen Läufer
    .no = kein Läufer
    .this = dieser Läufer
    .your-acc = deinen Läufer
    .new-acc = einen neuen Läufer
rook = Turm
    .gender = masculine
    .plural = Türme
    .accusative = Turm
    .article = der
    .the = der Turm
    .the-acc = den Turm
    .the-dat = dem Turm
    .a = ein Turm
    .a-acc = einen Turm
    .no = kein Turm
    .this = dieser Turm
    .your-acc = deinen Turm
    .new-acc = einen neuen Turm
queen = Dame
    .gender = feminine
    .plural = Damen
    .accusative = Dame
    .article = die
    .the = die Dame
    .the-acc = die Dame
    .the-dat = der Dame
    .a = eine Dame
    .a-acc = eine Dame
    .no = keine Dame
    .this = diese Dame
    .your-acc = deine Dame
    .new-acc = eine neue Dame
king = König
    .gender = masculine
    .plural = Könige
    .accusative = König
    .article = der
    .the = der König
    .the-acc = den König
    .the-dat = dem König
    .a = ein König
    .a-acc = einen König
    .no = kein König
    .this = dieser König
    .your-acc = deinen König
    .new-acc = einen neuen König

## Pieces with their side

white-pawn = weißer Bauer
    .plural = weiße Bauern
    .a-acc = einen weißen Bauern
white-knight = weißer Springer
    .plural = weiße Springer
    .a-acc = einen weißen Springer
white-bishop = weißer Läufer
    .plural = weiße Läufer
    .a-acc = einen weißen Läufer
white-rook = weißer Turm
    .plural = weiße Türme
    .a-acc = einen weißen Turm
white-queen = weiße Dame
    .plural = weiße Damen
    .a-acc = eine weiße Dame
white-king = weißer König
    .plural = weiße Könige
    .a-acc = einen weißen König
black-pawn = schwarzer Bauer
    .plural = schwarze Bauern
    .a-acc = einen schwarzen Bauern
black-knight = schwarzer Springer
    .plural = schwarze Springer
    .a-acc = einen schwarzen Springer
black-bishop = schwarzer Läufer
    .plural = schwarze Läufer
    .a-acc = einen schwarzen Läufer
black-rook = schwarzer Turm
    .plural = schwarze Türme
    .a-acc = einen schwarzen Turm
black-queen = schwarze Dame
    .plural = schwarze Damen
    .a-acc = eine schwarze Dame
black-king = schwarzer König
    .plural = schwarze Könige
    .a-acc = einen schwarzen König

## Sides

white = Weiß
    .adjective = weiß
    .e = weiße
    .en = weißen
    .er = weißer
black = Schwarz
    .adjective = schwarz
    .e = schwarze
    .en = schwarzen
    .er = schwarzer

## CuBar's colours

red = Rot
    .adjective = rot
    .e = rote
    .en = roten
    .er = roter
yellow = Gelb
    .adjective = gelb
    .e = gelbe
    .en = gelben
    .er = gelber
green = Grün
    .adjective = grün
    .e = grüne
    .en = grünen
    .er = grüner
blue = Blau
    .adjective = blau
    .e = blaue
    .en = blauen
    .er = blauer
