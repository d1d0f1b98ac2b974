## CuChess: The board

rule-surface-title = Das Brett
rule-surface-text = CuChess wird außen auf zwei verbundenen Würfeln gespielt: auf vier langen Flächen mit 3 mal 6 Feldern und zwei Basen mit 3 mal 3. Die Naht zwischen den Würfeln ist keine Kante. Das Netz zeigt alle 90 Felder flach, und Kanten mit derselben Zahl sind am Körper eine Kante.

## CuChess: The pegs

rule-pegs-title = Die Stecker
rule-pegs-text = Bauern sind gelb, Springer grün, Läufer rot und Türme blau. Die Dame ist rot und der König blau, beide mit goldenem Aufkleber. Jeder Stecker von Schwarz hat außerdem einen silbernen Aufkleber.

## CuChess: The start and the turns

rule-start-title = Aufstellung und Ablauf
rule-start-text = Jede Seite hat zwölf Bauern auf der Reihe neben ihrer Basis und acht Figuren auf der Basis. Weiß beginnt. Dann ziehen die Seiten abwechselnd je eine eigene Figur.
rule-start-ruling-1 = Das Regelheft stellt den schwarzen Turm einmal auf die eine, einmal auf die andere Seite der Dame. Hier steht Schwarz spiegelbildlich zu Weiß, mit diesem Turm auf s3, sodass jedem Turm auf einer Linie ein Turm gegenübersteht.

## CuChess: How the pieces move

rule-moves-title = Wie die Figuren ziehen
rule-moves-text = Lege die Fläche einer Figur und eine Nachbarfläche flach nebeneinander: Dort zieht und schlägt die Figur wie im Schach. Nur der Springer überspringt andere Stecker, und keine Figur zieht auf ein Feld, auf dem schon eine eigene steht. Es gibt keine Rochade.

## CuChess: One edge a move

rule-one-edge-title = Eine Kante pro Zug
rule-one-edge-text = Ein Zug darf über eine Kante gehen, nie über zwei. Ein Turm auf a1 erreicht f1, j1, s1 und x1, aber nicht g1. Keine Figur greift also die Fläche gegenüber an.
rule-one-edge-ruling-1 = Im Beispiel des Regelhefts verlässt ein Läufer seine Basis zwei Felder weit, was über zwei Kanten ginge. Es gilt die Regel, nicht das Beispiel.

## CuChess: Corners

rule-corners-title = Ecken
rule-corners-text = An jeder Ecke des Körpers treffen sich drei Felder, und keine Diagonale führt hindurch. Ein Läufer auf a1 erreicht weder l1 noch x3. Eine Dame zieht wie ein Turm dorthin und kann nur geradeaus weiter. An einer Ecke hat ein König sieben Nachbarfelder und ein Springer sechs Sprünge. Läufer sind nicht an eine Farbe gebunden.

## CuChess: Pawns

rule-pawns-title = Bauern
rule-pawns-text = Ein Bauer geht auf seiner Linie in Richtung der gegnerischen Basis, auf ein leeres Feld. Er schlägt ein Feld schräg nach vorn, auch über die langen Kanten, aber nie geradeaus.
rule-pawns-ruling-1 = Wie im Schach darf ein Bauer von seiner Startreihe zwei Felder gehen, wenn beide leer sind.

## CuChess: En passant

rule-en-passant-title = En passant
rule-en-passant-text = Hat ein Bauer gerade einen Doppelschritt gemacht, darf ein gegnerischer Bauer ihn so schlagen, als wäre er nur ein Feld gegangen. Das geht nur gleich im nächsten Zug.
rule-en-passant-ruling-1 = Das Regelheft erwähnt en passant nicht. Es gilt wie im Schach, auch über eine Kante.

## CuChess: Promotion

rule-promotion-title = Umwandlung
rule-promotion-text = Ein Bauer, der die gegnerische Basis erreicht, wird nach Wahl Dame, Turm, Läufer oder Springer.

## CuChess: A pawn at a corner

rule-pawn-corner-title = Ein Bauer an der Ecke
rule-pawn-corner-text = Ein Bauer auf einem Eckfeld schlägt auf keinem der beiden anderen Felder dieser Ecke. Von a6 darf er nur dann nach s3, wenn das Feld leer ist, und schlagen kann er nur auf t3.

## CuChess: Check

rule-check-title = Schach
rule-check-text = Ein angegriffener König steht im Schach, und der nächste Zug muss es abwehren: Zieh den König weg, schlag den Angreifer oder zieh etwas dazwischen. Kein Zug darf den eigenen König im Schach lassen.

## CuChess: A king in check stays on its face

rule-face-rule-title = Im Schach bleibt der König auf seiner Fläche
rule-face-rule-text = Ein König im Schach darf seine Fläche nicht verlassen, nicht einmal, um den Angreifer zu schlagen. Andere Figuren dürfen weiter über eine Kante, um zu schlagen oder dazwischenzuziehen.

## CuChess: Kings never touch

rule-kings-apart-title = Könige berühren sich nie
rule-kings-apart-text = Ein König darf nicht neben den anderen König ziehen.
rule-kings-apart-ruling-1 = Ein König bewacht immer alle seine Nachbarfelder, auch über Kanten.

## CuChess: Checkmate

rule-checkmate-title = Schachmatt
rule-checkmate-text = Ein Schach, das kein Zug abwehren kann, ist Schachmatt. Wer mattsetzt, gewinnt, und das hat Vorrang vor jedem Remis. König und Dame können einen einsamen König immer in höchstens 10 Zügen mattsetzen, König und Turm in höchstens 22.

## CuChess: Stalemate

rule-stalemate-title = Patt
rule-stalemate-text = Steht die Seite am Zug nicht im Schach und hat keinen erlaubten Zug, ist die Partie remis.

## CuChess: Too few pieces

rule-material-title = Zu wenige Figuren
rule-material-text = König gegen König, gegen König und Läufer oder gegen König und Springer ist sofort remis, weil kein Matt möglich ist.

## CuChess: Repetition

rule-repetition-title = Wiederholung
rule-repetition-text = Die Partie ist sofort remis, wenn eine Stellung zum dritten Mal entsteht, mit denselben Figuren, derselben Seite am Zug und derselben Möglichkeit, en passant zu schlagen. Die Anfangsstellung der Partie zählt mit.

## CuChess: Fifty moves

rule-fifty-moves-title = Fünfzig Züge
rule-fifty-moves-text = Sobald der letzte Bauer geschlagen oder umgewandelt ist, hat jede Seite fünfzig Züge. Hat bis dahin niemand mattgesetzt, ist die Partie sofort remis. Schlagen startet die Zählung nicht neu, und solange ein Bauer steht, läuft sie nicht.

## CuChess: Resigning, agreeing and clocks

rule-agreement-title = Aufgeben, Einigung und Uhren
rule-agreement-text = Jede Seite darf aufgeben, und beide dürfen sich auf Remis einigen. Mit Uhren verliert, wer keine Zeit mehr hat. Hat die andere Seite nur noch den König, ist es remis.

## CuChess: Writing moves

rule-notation-title = Züge aufschreiben
rule-notation-text = Die langen Flächen haben die Linien a bis l und die Reihen 1 bis 6. Die weiße Basis hat die Linien x, y und z, die schwarze s, t und u, mit den Reihen 1 bis 3. Ein Zug besteht aus dem englischen Buchstaben der Figur (K König, Q Dame, R Turm, B Läufer, N Springer, keiner für Bauern) und beiden Feldern: b1-b3, Qy3xb4+, a6-s3=Q, Rb2-b6#. Auch Kurzformen wie b3 und Qxb4 kannst du eintippen.

## CuChess: Variations

rule-variations-title = Spielarten
rule-variations-text = Bei „Gemischte Basen“ beginnen die acht weißen Figuren auf beliebigen Feldern der Basis, in einer von 45.360 Aufstellungen, und Schwarz spiegelt sie. Eine Hausregel, die nur auf Wunsch gilt, zählt die fünfzig Züge wie im Schach: ab dem letzten Schlag- oder Bauernzug.

## CuChess: Set-up positions

rule-set-ups-title = Aufgebaute Stellungen
rule-set-ups-text = Eine Stellung ist spielbar, wenn jede Seite einen König hat, kein Bauer auf einer Basis steht und die wartende Seite nicht im Schach ist. Vor einem En-passant-Feld muss sein Bauer stehen, und die beiden Felder, über die er kam, müssen leer sein. Die Stellung muss nicht vom Anfang aus erreichbar sein.

## CuBar: The deal and the turns

rule-deal-title = Austeilen und Ablauf
rule-deal-text = Zwei bis vier spielen auf einem Würfel mit 54 Löchern. Im Beutel sind je 14 rote, gelbe, grüne und blaue Stecker. Alle ziehen 7 und halten sie verdeckt. Alle sehen den Würfel, wie viele Stecker in jedem Vorrat und im Beutel sind und wer gezogen hat, aber nicht, was. Platz 1 beginnt, dann geht es reihum.
rule-deal-ruling-1 = Die Löcher heißen wie die Felder in CuChess, mit den Reihen 1 bis 3.

## CuBar: Rows

rule-rows-title = Reihen
rule-rows-text = In einem Zug setzt du einen oder mehrere Stecker aus deinem Vorrat in leere Löcher. Am Ende muss jeder neue Stecker in einer geraden, lückenlosen Dreier- oder Viererreihe seiner Farbe stehen.

## CuBar: Rows go over edges

rule-rings-title = Reihen gehen über Kanten
rule-rings-text = Eine Reihe darf geradeaus über eine Kante des Würfels weiterlaufen.
rule-rings-ruling-1 = Gerade heißt: auf einem der neun Ringe aus zwölf Löchern, die um den Würfel laufen. Jedes Loch liegt auf zwei davon.

## CuBar: No diagonals

rule-diagonals-title = Keine Diagonalen
rule-diagonals-text = Drei Stecker auf einer Diagonale sind keine Reihe.
rule-diagonals-ruling-1 = Das Regelheft verlangt nur eine gerade Linie. Hier ist das nie eine Diagonale.

## CuBar: Adding to what stands

rule-adding-title = Anbauen
rule-adding-text = Ein oder zwei Stecker genügen, wenn sie mit Steckern auf dem Würfel eine Dreier- oder Viererreihe bilden, egal wer diese gesetzt hat. Du darfst eine Reihe verlängern, quer dazu bauen oder eine Lücke füllen.
rule-adding-ruling-1 = Angebaute Stecker haben die Farbe ihrer Reihe.

## CuBar: The limit of four

rule-limit-title = Die Vierergrenze
rule-limit-text = Keine Reihe darf länger als vier sein, weder auf einer Fläche noch um eine Kante.
rule-limit-ruling-1 = Eine Reihe hat eine Farbe, also dürfen sich verschiedene Farben beliebig berühren.

## CuBar: Several steps in a turn

rule-steps-title = Mehrere Schritte in einem Zug
rule-steps-text = In einem Zug darfst du beliebig viele Reihen setzen oder ergänzen, in allen Farben und jeder Reihenfolge.
rule-steps-ruling-1 = Stecker, die du früher im Zug gesetzt hast, zählen schon mit. Fünf einer Farbe lassen sich also als Kreuz setzen.
rule-steps-ruling-2 = Du musst nicht alles setzen, was du könntest.

## CuBar: Drawing and passing

rule-drawing-title = Ziehen und Passen
rule-drawing-text = Wer nicht setzen kann, zieht einen Stecker aus dem Beutel.
rule-drawing-ruling-1 = Wer setzen kann, muss setzen.
rule-drawing-ruling-2 = Das Ziehen beendet den Zug, auch wenn der neue Stecker passen würde.
rule-drawing-ruling-3 = Wer bei leerem Beutel nicht setzen kann, muss passen.

## CuBar: Going out

rule-going-out-title = Den Vorrat leeren
rule-going-out-text = Wer zuerst den Vorrat leert, gewinnt. Es gibt keine Uhren und kein Aufgeben: Wenn jemand geht, übernimmt der Computer den Platz. Bei einer Revanche rücken alle einen Platz weiter.

## CuBar: A blocked game

rule-blocked-title = Eine blockierte Partie
rule-blocked-text = Kann niemand mehr einen Zug machen, gewinnt, wer die wenigsten Stecker hat.
rule-blocked-ruling-1 = Das gilt, sobald der Beutel leer ist und niemand setzen kann, ohne dass erst alle passen.
rule-blocked-ruling-2 = Bei Gleichstand wird der Sieg geteilt.

## CuBar: House rules and set-ups

rule-bar-variations-title = Hausregeln und eigene Stellungen
rule-bar-variations-text = Zwei Hausregeln gelten nur auf Wunsch: Wer setzen könnte, darf trotzdem ziehen, aber nicht passen; und die Vierergrenze zählt angrenzende Stecker aller Farben. Eine aufgebaute Stellung ist spielbar, wenn sie höchstens 14 Stecker je Farbe hat, keine Reihe länger als vier ist und es zwei bis vier Vorräte gibt, davon höchstens einer leer. Ihre Stecker müssen nicht in Reihen stehen.
