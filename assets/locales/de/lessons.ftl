## CuChess: New to chess

course-basics-title = Neu im Schach
course-basics-summary = Das Brett, alle Figuren, Schach und Matt und eine erste Partie. Du musst noch kein Schach können.

## CuChess: New to chess: The board

lesson-board-title = Das Brett
lesson-board-summary = Ein Körper, flach ausgebreitet

lesson-board-fold-goal = CuChess ist Schach außen auf zwei verbundenen Würfeln. Dieses Kreuz, das Netz, ist ihre flache Hülle. Falte es und öffne es wieder.
lesson-board-fold-hint = Achte auf die bunten Kanten: Die zwei mit derselben Zahl treffen sich.
lesson-board-fold-done = Vier lange Flächen und zwei Basen ergeben 90 Felder. Unten links findest du „Schieben“ fürs Netz, „Drehen“ fürs Brett und „3D groß“.

lesson-board-twins-goal = Kanten mit gleicher Zahl und Farbe sind am Körper eine Kante. Klicke auf das Feld, das über Kante 1 an i4 grenzt.
lesson-board-twins-wrong = Schau neben der anderen Kante 1, ganz links, in derselben Reihe wie i4.
lesson-board-twins-hint = Zeige auf i4, dann leuchtet das Nachbarfeld auf.
lesson-board-twins-done = Die Reihen laufen ganz herum: Nach Linie i kommt Linie j. Schiebst oder drehst du das Netz, liegt an seinen Enden eine andere Kante mit eigener Nummer.

lesson-board-base-goal = Die untere Fläche ist die weiße Basis, und jede Linie führt hinein. Klicke auf das Feld, das über Kante 6 an e1 grenzt.
lesson-board-base-wrong = e1 liegt in der Mitte seiner Kante 6, also liegt das Nachbarfeld in der Mitte der anderen.
lesson-board-base-hint = Zeige auf e1, oder falte das Netz und schau nach.
lesson-board-base-done = Linie e läuft über z2, y2 und x2 weiter.

lesson-board-far-base-goal = Die obere Fläche ist die schwarze Basis. Klicke auf das Feld, das über Kante 4 an h6 grenzt.
lesson-board-far-base-wrong = Suche die andere Kante 4, ganz oben.
lesson-board-far-base-hint = Zeige auf h6, dann leuchtet das Nachbarfeld auf.
lesson-board-far-base-done = Im Netz weit auseinander, am Körper Seite an Seite.

lesson-board-corner-goal = An einer Ecke des Körpers treffen sich nur drei Felder. Klicke auf die beiden, die sich die Ecke mit c1 teilen.
lesson-board-corner-wrong = Beide grenzen mit einer Seite an c1, jedes auf einer anderen Fläche.
lesson-board-corner-hint = Eins liegt rechts von c1, eins darunter.
lesson-board-corner-done = Ein flaches Brett hätte hier ein viertes Feld. Wegen dieser Lücke führt keine Diagonale durch eine Ecke.

## CuChess: New to chess: Pegs and stickers

lesson-pegs-title = Stecker und Aufkleber
lesson-pegs-summary = Wer ist wer?

lesson-pegs-knights-goal = Im echten Spiel sind die Figuren Stecker: Bauern gelb, Springer grün, Läufer rot, Türme blau. Klicke auf beide Springer der unteren Basis.
lesson-pegs-knights-wrong = Springer sind grün, und die weißen stehen auf der unteren Basis.
lesson-pegs-knights-hint = Sie stehen in gegenüberliegenden Ecken.
lesson-pegs-knights-done = Diese App zeichnet normalerweise eine Schachfigur auf jeden Stecker. In den Einstellungen kannst du das abschalten.

lesson-pegs-queen-goal = Ein goldener Stern macht einen roten Stecker zur Dame und einen blauen zum König. Klicke auf die weiße Dame.
lesson-pegs-queen-wrong = Die Dame ist rot mit goldenem Stern und steht auf der unteren Basis.
lesson-pegs-queen-hint = Sie steht hinter dem Bauern auf b1.
lesson-pegs-queen-done = Ihr König steht ihr auf der Basis gegenüber, auf y1.

lesson-pegs-king-goal = Jeder Stecker von Schwarz trägt außerdem einen silbernen Stern. Klicke auf den schwarzen König.
lesson-pegs-king-wrong = Der schwarze König ist blau, mit einem goldenen und einem silbernen Stern.
lesson-pegs-king-hint = Schwarz steht wie das Spiegelbild von Weiß.
lesson-pegs-king-done = Jede Seite hat zwölf Bauern und die üblichen acht Figuren auf ihrer Basis.

lesson-pegs-first-move-goal = Weiß beginnt. Mach irgendeinen Zug: Klicke auf einen Bauern oder Springer und dann auf einen Punkt. Ziehen mit der Maus geht auch.
lesson-pegs-first-move-hint = Bauern gehen im Netz nach oben, zur schwarzen Basis.
lesson-pegs-first-move-done = Das war ein CuChess-Zug. Sieh dir jetzt an, was die Kanten für jede Figur bedeuten.

## CuChess: New to chess: The rook

lesson-rook-title = Der Turm
lesson-rook-summary = Gerade, über eine Kante

lesson-rook-face-goal = Der Turm zieht gerade, so weit er will. Klicke auf ihn und sammle die Sterne.
lesson-rook-face-hint = Die Linie hinauf, dann die Reihe entlang.
lesson-rook-face-done = Je weniger Züge du brauchst, desto mehr Sterne bekommst du.

lesson-rook-edge-goal = Ein Turm zieht gerade über eine Kante, als lägen beide Flächen flach. Sammle die Sterne.
lesson-rook-edge-hint = Reihe 3 läuft über den Knick weiter bis e3.
lesson-rook-edge-done = Jede Figur darf über eine Kante ziehen.

lesson-rook-round-goal = Die aufgeschnittenen Kanten des Netzes halten dich nicht auf. Zieh über Kante 1 hinaus und komm auf der anderen Seite herein.
lesson-rook-round-hint = Nimm den Turm auf und zeige auf k4, um den Weg zu sehen.
lesson-rook-round-done = Am Körper ist der Weg von h4 nach k4 ganz gerade.

lesson-rook-base-goal = Linien laufen über die Basen weiter. Folge Linie e über Kante 6 und sammle die Sterne.
lesson-rook-base-hint = Von e4 kommt der Turm bei z2 herein und zieht nach links.
lesson-rook-base-done = Die blassen Felder neben der Fläche einer Figur sind ihre versteckten Nachbarn. Auch die kannst du anklicken.

lesson-rook-limit-goal = Kein Zug darf über zwei Kanten gehen. Versuche den Stern in einem Zug zu erreichen, sieh, warum es nicht geht, und mach dann zwei Züge.
lesson-rook-limit-hint = Mach unterwegs halt, auf Fläche d–f oder auf Fläche j–l.
lesson-rook-limit-done = Eine Kante pro Zug: Das ist die Hauptregel von CuChess.

## CuChess: New to chess: The bishop

lesson-bishop-title = Der Läufer
lesson-bishop-summary = Diagonalen und Ecken

lesson-bishop-face-goal = Der Läufer zieht diagonal, so weit er will. Sammle die Sterne.
lesson-bishop-face-hint = Nach rechts oben, dann nach links oben.
lesson-bishop-face-done = Eine Fläche ist nur drei Felder breit, also stößt ein Läufer bald an eine Kante.

lesson-bishop-edge-goal = Eine Diagonale läuft über eine Kante weiter. Sammle die Sterne.
lesson-bishop-edge-hint = Zieh zuerst nach e5.
lesson-bishop-edge-done = Jeder dieser Züge ging über genau eine Kante.

lesson-bishop-base-goal = Dieser Läufer steht daheim auf seiner Basis. Bring ihn über Kante 6 zum Stern.
lesson-bishop-base-hint = Nimm ihn auf: Die blassen Felder zeigen Fläche d–f neben der Basis.
lesson-bishop-base-done = Geradeaus von z2 liegt e1, also führen die Diagonalen nach d1 und f1.

lesson-bishop-corner-goal = Keine Diagonale führt durch eine Ecke oder verbindet zwei ihrer Felder. Der Stern liegt nebenan, aber der Läufer muss außen herum.
lesson-bishop-corner-hint = Nimm den Weg über die Basis: erst y3, dann x2.
lesson-bishop-corner-done = Am Ende kam der Läufer doch nach nebenan. Hier ist er also nicht an eine Farbe gebunden.

lesson-bishop-hunt-goal = Eine Figur schlägt eine andere, indem sie auf deren Feld zieht. Schlag alle drei Bauern; sie bleiben stehen.
lesson-bishop-hunt-hint = Die erste Diagonale führt über Kante 1 hinaus.
lesson-bishop-hunt-done = Ein Läufer zieht im Zickzack um den Körper, Kante für Kante.

## CuChess: New to chess: The knight

lesson-knight-title = Der Springer
lesson-knight-summary = Über Stecker und Kanten

lesson-knight-face-goal = Der Springer springt zwei Felder geradeaus und eins zur Seite, über alles hinweg. Sammle die Sterne.
lesson-knight-face-hint = Spring über die Bauern nach c3.
lesson-knight-face-done = Nichts versperrt einem Springer den Weg.

lesson-knight-edge-goal = Ein Sprung darf über eine Kante gehen, auch über eine aufgeschnittene. Sammle die Sterne.
lesson-knight-edge-hint = Zwei Felder rechts von h3 liegt Linie j.
lesson-knight-edge-done = Fern der Ecken hat ein Springer immer acht Sprünge.

lesson-knight-corner-goal = An einer Ecke würden manche Sprünge über zwei Kanten gehen. Klicke auf alle sechs Felder, die dieser Springer erreicht.
lesson-knight-corner-hint = Zwei liegen auf seiner Fläche, zwei auf der Fläche links und zwei auf der Basis.
lesson-knight-corner-done = Lege immer nur eine Nachbarfläche flach daneben und spring wie gewohnt.

lesson-knight-base-goal = Bring den Springer von seiner Basis über Kante 6 und schlag beide Bauern.
lesson-knight-base-hint = z3 grenzt an d1, also liegt e2 zwei nach vorn und eins zur Seite.
lesson-knight-base-done = Von z3 kann ein Springer auf zwei verschiedene Flächen hinaus.

## CuChess: New to chess: The queen

lesson-queen-title = Die Dame
lesson-queen-summary = Turm und Läufer in einem

lesson-queen-face-goal = Die Dame zieht wie ein Turm oder wie ein Läufer. Sammle die Sterne.
lesson-queen-face-hint = Diagonal, gerade, diagonal.
lesson-queen-face-done = Sie beherrscht ihre Fläche.

lesson-queen-edge-goal = Auch die Dame darf pro Zug nur über eine Kante. Sammle die Sterne.
lesson-queen-edge-hint = Beginne mit der Diagonale nach e5.
lesson-queen-edge-done = Drei Züge haben sie fast ganz herumgebracht.

lesson-queen-corner-goal = Von einer Ecke erreicht die Dame das nächste Eckfeld wie ein Turm und kann dann nur geradeaus weiter. Hol den Stern.
lesson-queen-corner-hint = Auf x3 kann sie nicht abbiegen. Halte auf x2 oder y3.
lesson-queen-corner-done = a1, x3 und y2 sehen am Körper wie ein gerader Weg aus, sind aber keiner.

## CuChess: New to chess: The king

lesson-king-title = Der König
lesson-king-summary = Ein Schritt, auch über Kanten

lesson-king-face-goal = Der König geht ein Feld in jede Richtung. Sammle die Sterne.
lesson-king-face-hint = Zwei schräge Schritte.
lesson-king-face-done = Langsam wie immer.

lesson-king-edge-goal = Solange er nicht im Schach steht, darf der König über eine Kante gehen. Führe ihn von seiner Basis zu den Sternen.
lesson-king-edge-hint = y1 grenzt über Kante 7 an h1.
lesson-king-edge-done = Der König beginnt direkt hinter dem Bauern auf h1.

lesson-king-corner-goal = Auf einem Eckfeld hat der König nur sieben Nachbarfelder. Klicke auf alle.
lesson-king-corner-hint = Drei liegen auf seiner Fläche, zwei auf der Fläche links und zwei auf der Basis.
lesson-king-corner-done = Das achte wäre die Lücke an der Ecke.

## CuChess: New to chess: The pawn

lesson-pawn-title = Der Bauer
lesson-pawn-summary = En passant und Umwandlung

lesson-pawn-step-goal = Ein Bauer geht seine Linie hinauf, von seiner Startreihe auch zwei Felder. Erreiche den Stern.
lesson-pawn-step-hint = Beginne mit dem Doppelschritt.
lesson-pawn-step-done = Weiße Bauern gehen Richtung Reihe 6, schwarze Richtung Reihe 1.

lesson-pawn-take-goal = Ein Bauer schlägt schräg nach vorn, auch über eine Kante, aber nie geradeaus. Schlag die beiden Bauern mit Stern.
lesson-pawn-take-hint = Linie j liegt neben Linie i, hinter Kante 1.
lesson-pawn-take-done = Hier gibt es keine Randbauern: Jede Linie hat zwei Nachbarn.

lesson-pawn-en-passant-goal = Der schwarze Bauer ist gerade mit einem Doppelschritt an deinem vorbei. Schlag ihn en passant, als wäre er nur ein Feld gegangen.
lesson-pawn-en-passant-wrong = En passant ist nur sofort erlaubt, im allernächsten Zug.
lesson-pawn-en-passant-hint = Zieh auf das Feld, das er übersprungen hat.
lesson-pawn-en-passant-done = En passant ist Französisch und heißt „im Vorbeigehen“.

lesson-pawn-en-passant-edge-goal = En passant geht auch über eine Kante. Schlag den Bauern, der gerade gezogen hat.
lesson-pawn-en-passant-edge-wrong = Am Körper steht einer deiner Bauern direkt neben j4.
lesson-pawn-en-passant-edge-hint = Schau über Kante 1.
lesson-pawn-en-passant-edge-done = Auch ein Doppelschritt am anderen Ende des Netzes kann an deinem Bauern vorbeiführen.

lesson-pawn-promote-goal = Ein Bauer, der die gegnerische Basis erreicht, wird Dame, Turm, Läufer oder Springer. Sammle beide Sterne.
lesson-pawn-promote-hint = Linie e führt über Kante 3 nach u2. Wähle Dame oder Turm.
lesson-pawn-promote-done = Reihe 6 ist nicht das Ende: Die Umwandlung kommt einen Schritt später.

lesson-pawn-corner-goal = Auf einem Eckfeld hat ein Bauer nur eine Diagonale, und auf dem Eckfeld vor sich darf er nicht schlagen. Finde seinen einzigen Schlagzug.
lesson-pawn-corner-wrong = Der Bauer auf a6 kann etwas schlagen.
lesson-pawn-corner-hint = s3 und l6 liegen an seiner Ecke, t3 nicht.
lesson-pawn-corner-done = Nach s3 geht er nur, wenn das Feld leer ist.

lesson-pawn-knight-goal = Eine Dame ist nicht immer am besten. Sammle beide Sterne in zwei Zügen.
lesson-pawn-knight-hint = Welche Figur kommt in einem Zug von t3 nach c5?
lesson-pawn-knight-done = Du darfst jede der vier wählen, egal was schon auf dem Brett steht.

## CuChess: New to chess: Check

lesson-check-title = Schach
lesson-check-summary = Angriff auf deinen König

lesson-check-give-goal = Ein angegriffener König steht im Schach. Gib mit dem Turm Schach.
lesson-check-give-hint = Zieh auf die Reihe oder Linie des Königs.
lesson-check-give-done = Schwarz muss das Schach jetzt abwehren.

lesson-check-edge-goal = Ein Schach kann über eine Kante kommen, aber nie über zwei. Einer deiner Türme ist nah genug: Gib Schach.
lesson-check-edge-wrong = Der Turm muss Reihe 5 auf einer Fläche neben der des Königs erreichen.
lesson-check-edge-hint = Fläche j–l liegt neben der Fläche des Königs. Fläche g–i liegt ihr gegenüber.
lesson-check-edge-done = Keine Figur kann einem König auf der Fläche gegenüber Schach geben.

lesson-check-face-goal = Ein König im Schach darf seine Fläche nicht verlassen. Probiere den Schritt nach d3, und geh dann aus dem Schach.
lesson-check-face-hint = Nur Linie b ist sicher.
lesson-check-face-done = Im Schach werden die Kanten seiner Fläche für den König zu Mauern.

lesson-check-escapes-goal = Dein König steht im Schach. Klicke auf alle drei Felder, auf die er darf.
lesson-check-escapes-hint = Er muss auf seiner Fläche bleiben und die Linie des Turms verlassen.
lesson-check-escapes-done = Ohne Schach hätte er auch Linie l gehabt.

lesson-check-take-goal = Der Bauer gibt über die Kante Schach, also darf dein König ihn nicht einmal schlagen. Schlag ihn mit einer anderen Figur.
lesson-check-take-wrong = Das wehrt das Schach ab, aber du kannst den Bauern schlagen.
lesson-check-take-hint = Nur der König muss auf seiner Fläche bleiben.
lesson-check-take-done = Deine anderen Figuren ziehen so frei über Kanten wie immer.

lesson-check-block-goal = Dein König steht im Schach und kann auf seiner Fläche nirgends hin. Zieh eine Figur dazwischen.
lesson-check-block-hint = Der Läufer kann Reihe 1 erreichen.
lesson-check-block-done = Das sind die drei Wege aus dem Schach: wegziehen, schlagen oder dazwischenziehen.

lesson-check-pin-goal = Du darfst deinen König nie im Schach lassen. Schlag den Bauern mit der Figur, die frei ziehen kann.
lesson-check-pin-wrong = Der Bauer auf b5 ist noch da.
lesson-check-pin-hint = Der Turm auf f3 fesselt den Springer.
lesson-check-pin-done = Fesselungen wirken auch um eine Kante.

lesson-check-kings-goal = Zwei Könige berühren sich nie, auch nicht über eine Kante. Klicke auf alle fünf Felder, auf die dein König darf.
lesson-check-kings-hint = Der schwarze König bewacht drei der Felder um deinen.
lesson-check-kings-done = Ein König bewacht immer alle seine Nachbarfelder.

## CuChess: New to chess: Checkmate

lesson-mate-title = Schachmatt
lesson-mate-summary = Fang den König

lesson-mate-rooks-goal = Schachmatt ist ein Schach, das sich nicht abwehren lässt. Damit gewinnst du. Eine Fläche hat nur drei Linien: Setze in einem Zug matt.
lesson-mate-rooks-hint = Ein Turm bewacht schon Linie b. Gib auf Linie a Schach.
lesson-mate-rooks-done = Der König darf nicht auf Linie l fliehen. Zeige auf die Felder um ihn, um zu sehen, warum jedes gesperrt ist.

lesson-mate-row-goal = Die eigenen Bauern sperren den schwarzen König ein. Setze in einem Zug matt.
lesson-mate-row-hint = Gib auf Reihe 6 Schach, von der Nachbarfläche aus.
lesson-mate-row-done = Die Basis ist leer und nur einen Schritt entfernt, aber ein König im Schach darf nicht dorthin.

lesson-mate-queen-goal = Dein König kann die Dame decken, während sie neben seinem Gegner steht. Setze in einem Zug matt.
lesson-mate-queen-hint = b5 grenzt an alle Felder, die er hat.
lesson-mate-queen-done = Jede Fläche hat vier eigene Ecken zum Mattsetzen.

lesson-mate-base-goal = Eine Basis hat nur drei mal drei Felder. Setze in einem Zug matt.
lesson-mate-base-hint = Linie e führt über Kante 3 in die Mitte der Basis.
lesson-mate-base-done = Eine gedeckte Dame in der Mitte beherrscht die ganze Basis.

lesson-mate-rook-goal = Die Könige stehen sich gegenüber. Setze in einem Zug matt.
lesson-mate-rook-hint = Dein König bewacht Linie b. Der Turm braucht Linie a.
lesson-mate-rook-done = König und Turm können immer Matt erzwingen, in höchstens 22 Zügen.

lesson-mate-ladder-goal = Treib den König mit Schach von der mittleren Linie, dann setze ihn matt. Zwei Züge reichen.
lesson-mate-ladder-hint = Beginne mit einem Schach auf Linie b.
lesson-mate-ladder-done = Schachgebote halten den König auf seiner Fläche, also gib weiter Schach.

lesson-mate-queen-two-goal = König und Dame gegen den einsamen König. Setze in zwei Zügen matt.
lesson-mate-queen-two-hint = Suche den Zug, der ihm die wenigsten Felder lässt.
lesson-mate-queen-two-done = König und Dame können immer Matt erzwingen, in höchstens 10 Zügen.

## CuChess: New to chess: Draws

lesson-draws-title = Remis
lesson-draws-summary = Wenn niemand gewinnt

lesson-draws-stalemate-goal = Wer nicht ziehen kann und nicht im Schach steht, ist patt, und das ist remis. Nimm Schwarz das letzte Feld, ohne Schach zu geben.
lesson-draws-stalemate-hint = Die Türme bewachen alles außer a5. Nimm deinen König.
lesson-draws-stalemate-done = Ohne Schach darf ein König über Kanten gehen. Für ein Patt müssen also auch diese Felder gesperrt sein.

lesson-draws-avoid-goal = Schwarz hat keinen Zug. Wenn du nicht aufpasst, wird es also nur remis. Setze in einem Zug matt.
lesson-draws-avoid-hint = Gib auf Reihe 6 Schach.
lesson-draws-avoid-done = Schachmatt hat Vorrang vor jeder Art von Remis.

lesson-draws-material-goal = Ein Springer oder Läufer allein kann nie mattsetzen, also ist das sofort remis. Du liegst hinten: Rette dich ins Remis.
lesson-draws-material-hint = Schlag die letzte schwarze Figur.
lesson-draws-material-done = Auch König gegen König ist remis.

lesson-draws-repetition-goal = Steht eine Stellung zum dritten Mal auf dem Brett, ist die Partie sofort remis. Der Anfang zählt als erstes Mal.
lesson-draws-repetition-step-1 = Zieh den Springer von z3 nach b2.
lesson-draws-repetition-step-2 = Bring ihn wieder heim nach z3.
lesson-draws-repetition-step-3 = Das war das zweite Mal. Zieh wieder nach b2.
lesson-draws-repetition-step-4 = Und noch einmal heim.
lesson-draws-repetition-wrong = Nur mit Hin und Her wiederholt sich die Stellung.
lesson-draws-repetition-hint = Zieh denselben Springer hin und her.
lesson-draws-repetition-done = Dreimal: remis, ohne dass es jemand verlangen muss. Man kann sich auch auf Remis einigen oder aufgeben.

lesson-draws-last-pawn-goal = Die fünfzig Züge zählen erst, wenn kein Bauer mehr da ist. Starte die Zählung: Schlag den letzten Bauern.
lesson-draws-last-pawn-wrong = Solange ein Bauer steht, bleibt der Zähler auf null.
lesson-draws-last-pawn-hint = Linie b gerade hinauf.
lesson-draws-last-pawn-done = Jetzt hast du fünfzig Züge bis zum Matt. Späteres Schlagen startet die Zählung nicht neu.

lesson-draws-fifty-goal = Schwarz jagt deinen König seit fast fünfzig Zügen, ohne Bauern auf dem Brett. Mach den letzten Zug der Zählung.
lesson-draws-fifty-hint = Jeder Zug ist recht.
lesson-draws-fifty-done = Remis. Mit Uhren verliert, wer keine Zeit mehr hat, außer die andere Seite hat nur noch den König.

## CuChess: New to chess: Notation

lesson-notation-title = Notation
lesson-notation-summary = Züge lesen und schreiben

lesson-notation-squares-goal = Die langen Flächen haben die Linien a bis l und die Reihen 1 bis 6. Klicke auf b1, dann h4, dann k6.
lesson-notation-squares-wrong = Suche den Buchstaben unter dem Netz und die Zahl an seiner Seite.
lesson-notation-squares-hint = Die Linien j, k und l liegen links im Netz.
lesson-notation-squares-done = Die weißen Bauern beginnen auf Reihe 1, die schwarzen auf Reihe 6.

lesson-notation-bases-goal = Die weiße Basis hat die Linien x, y und z, die schwarze s, t und u. Klicke auf y2 und s3.
lesson-notation-bases-wrong = Auf beiden Basen liegt Reihe 3 neben Fläche a–c.
lesson-notation-bases-hint = Eins ist leer, auf dem anderen steht ein Turm.
lesson-notation-bases-done = Die Damen beginnen auf y3 und t3, die Könige auf y1 und t1.

lesson-notation-read-goal = Einen Zug schreibt man so: englischer Buchstabe der Figur, ihr Feld, ein Strich und ihr neues Feld. Spiele Nx1-k2.
lesson-notation-read-wrong = N ist der Springer, englisch „knight“. Erst kommt sein Feld, dann sein Ziel.
lesson-notation-read-hint = Die Buchstaben sind englisch: K ist König, Q Dame, R Turm, B Läufer und N Springer.
lesson-notation-read-done = Ein x statt des Strichs heißt Schlagen, + ist Schach und # ist Matt.

lesson-notation-write-goal = Ein Bauer hat keinen Buchstaben. Tippe den Zug ein, den der Pfeil zeigt, und drücke Enter.
lesson-notation-write-wrong = Lies Buchstabe und Zahl jedes Felds am Rand ab.
lesson-notation-write-hint = Tippe e1-e3 ein.
lesson-notation-write-done = Die Kurzform e3 geht auch. Du kannst deine Züge in jeder Partie eintippen.

lesson-notation-promotion-goal = Eine Umwandlung endet mit = und dem englischen Buchstaben der neuen Figur. Tippe den Zug des Pfeils ein und hol dir eine Dame.
lesson-notation-promotion-wrong = Nenne beide Felder, dann = und Q, den englischen Buchstaben der Dame.
lesson-notation-promotion-hint = Tippe b6-t3=Q ein.
lesson-notation-promotion-done = Jetzt kannst du eine Partie am echten Spiel mitschreiben.

lesson-notation-set-up-goal = Eine Stellung braucht je einen König, keinen Bauern auf einer Basis und kein Schach für die wartende Seite. Klicke auf den störenden Stecker.
lesson-notation-set-up-wrong = Der darf dort stehen.
lesson-notation-set-up-hint = Schau auf die Basen.
lesson-notation-set-up-done = Sonst ist alles erlaubt: Eine Stellung muss nicht vom Anfang aus erreichbar sein.

## CuChess: New to chess: First ideas

lesson-ideas-title = Erste Ideen
lesson-ideas-summary = Das Zentrum ist ein Band

lesson-ideas-band-goal = Das Zentrum sind nicht vier Felder, sondern ein Band: die Reihen 3 und 4, ganz herum. Sichere dir mit einem Bauern ein Stück davon.
lesson-ideas-band-wrong = Das reicht nicht bis Reihe 3.
lesson-ideas-band-hint = Jeder Doppelschritt ist recht.
lesson-ideas-band-done = Keine lange Fläche ist zentraler als eine andere.

lesson-ideas-develop-goal = Auf der Basis richten Figuren wenig aus. Bring eine heraus.
lesson-ideas-develop-wrong = Ein Springer kann sofort herausspringen.
lesson-ideas-develop-hint = Beide Springer sind frei.
lesson-ideas-develop-done = Türme, Läufer und Dame müssen warten, bis die Bauern Platz machen.

lesson-ideas-behind-goal = Was im Netz weit weg aussieht, kann gleich nebenan sein. Gewinne eine Figur.
lesson-ideas-behind-wrong = Eine schwarze Figur ist ungedeckt, und dein Turm greift sie an.
lesson-ideas-behind-hint = Folge Reihe 3 über Kante 1.
lesson-ideas-behind-done = Schau vor jedem Zug über die aufgeschnittenen Kanten.

lesson-ideas-danger-goal = Deine Dame wird hintenherum angegriffen. Zieh sie auf ein Feld, wo nichts sie schlagen kann.
lesson-ideas-danger-hint = Der Läufer auf h5 greift sie über Kante 1 an, und ein Bauer deckt ihn.
lesson-ideas-danger-done = In einer Partie helfen dir dabei „Drohungen zeigen“ und „Trainer“ im Menü „Ansicht“.

lesson-ideas-opposite-goal = Keine Figur greift die Fläche gegenüber an. Stell deinen Turm auf die Fläche gegenüber der Dame.
lesson-ideas-opposite-wrong = Die Dame steht auf Fläche a–c, gegenüber liegt also Fläche g–i.
lesson-ideas-opposite-hint = Zieh auf Reihe 2 nach rechts.
lesson-ideas-opposite-done = Sie braucht schon einen Zug, um nur in seine Nähe zu kommen.

lesson-ideas-fork-goal = Ein Springer an einer Kante greift zwei Flächen zugleich an.
lesson-ideas-fork-step-1 = Greif König und Dame mit einem Sprung an.
lesson-ideas-fork-step-2 = Der König musste ziehen. Schlag die Dame.
lesson-ideas-fork-wrong = Dein Springer kann die Dame gewinnen.
lesson-ideas-fork-hint = Welches Feld ist einen Sprung von b5 und von e4 entfernt?
lesson-ideas-fork-done = Gabeln, Fesselungen und Spieße wirken alle auch um eine Kante.

lesson-ideas-shuffled-goal = Bei „Gemischte Basen“ stehen die weißen Figuren irgendwo auf der Basis, die schwarzen gespiegelt. Klicke auf das Spiegelbild deines Königs.
lesson-ideas-shuffled-wrong = Der König ist blau, mit goldenem Stern.
lesson-ideas-shuffled-hint = Dein König steht in der Mitte seiner Basis.
lesson-ideas-shuffled-done = Diese Spielart findest du unter „Neue Partie“, dazu als Hausregel die 50-Züge-Regel wie im Schach.

## CuChess: New to chess: A guided game

lesson-game-title = Partie mit Anleitung
lesson-game-summary = Vom ersten Zug zum Matt

lesson-game-opening-goal = Spiele eine Partie mit Weiß, Zug für Zug.
lesson-game-opening-step-1 = Mach deiner Dame einen Weg frei: Zieh den Bauern auf b1 zwei Felder vor.
lesson-game-opening-step-2 = Schwarz macht dasselbe. Nimm dir auch auf der nächsten Fläche Raum: d1 nach d3.
lesson-game-opening-step-3 = Damit ist d1 frei. Bring den Läufer von z2 über Kante 6 dorthin.
lesson-game-opening-step-4 = Jetzt ein Springer: von z3 nach e2.
lesson-game-opening-wrong = Diese Partie geht anders weiter.
lesson-game-opening-hint = Nimm die genannte Figur auf, dann erscheinen ihre Punkte.
lesson-game-opening-done = Beide Seiten haben ein Stück vom Band und Figuren im Spiel.

lesson-game-middle-goal = Dieselbe Partie geht weiter.
lesson-game-middle-step-1 = Bring deine Dame von der Basis nach b1.
lesson-game-middle-step-2 = Der schwarze Bauer greift b3 an, aber deine Dame deckt das Feld. Bring den anderen Springer heraus, von x1 nach k2.
lesson-game-middle-step-3 = Schwarz hat deinen Bauern geschlagen. Schlag mit der Dame zurück.
lesson-game-middle-wrong = Diese Partie geht anders weiter.
lesson-game-middle-hint = Nimm die genannte Figur auf, dann erscheinen ihre Punkte.
lesson-game-middle-done = Bauer gegen Bauer, und deine Dame steht im Zentrum.

lesson-game-mate-goal = Viel später hat sich der schwarze König ein kleines Stück aus seiner Basis herausgewagt.
lesson-game-mate-step-1 = Sperr ihn ein: Stell den Turm auf y3, wo er die ganze Linie b bewacht.
lesson-game-mate-step-2 = Schwarz hätte rechtzeitig über eine Kante fliehen sollen. Setze mit der Dame matt.
lesson-game-mate-wrong = Turm und Dame brauchen je eine Linie.
lesson-game-mate-hint = Der Turm nimmt Linie b, die Dame Linie c.
lesson-game-mate-done = Die Dame gibt Schach, der Turm sperrt den Schritt zur Seite, und der König darf seine Fläche nicht verlassen. Jetzt kannst du spielen.

## CuChess: I know chess

course-from-chess-title = Ich kann Schach
course-from-chess-summary = Nur die Unterschiede zum Schach, in zehn Übungen. Dann kannst du spielen.

## CuChess: I know chess: What differs

lesson-from-chess-title = Was anders ist
lesson-from-chess-summary = Kanten, Ecken, Schach

lesson-from-chess-solid-goal = Das Brett ist die Außenseite zweier verbundener Würfel, hier flach ausgebreitet. Falte es und öffne es wieder.
lesson-from-chess-solid-hint = Kanten mit derselben Zahl treffen sich.
lesson-from-chess-solid-done = Jede Seite beginnt an einem Ende, ihrer Basis, hinter einem Ring aus zwölf Bauern.

lesson-from-chess-edges-goal = Die Figuren ziehen wie im Schach, an einer Kante einfach geradeaus weiter. Reihen laufen um den Körper, Linien führen in die Basen.
lesson-from-chess-edges-hint = Zieh über Kante 1 hinaus, dann die Linie hinunter.
lesson-from-chess-edges-done = Hältst du eine Figur, zeigen blasse Felder die Flächen, die wirklich neben ihr liegen.

lesson-from-chess-one-edge-goal = Ein Zug darf nur über eine Kante gehen. Selbst die Dame braucht zwei Züge bis zu diesem Stern.
lesson-from-chess-one-edge-hint = Halte auf einer Fläche dazwischen.
lesson-from-chess-one-edge-done = Keine Figur greift also je die Fläche gegenüber an.

lesson-from-chess-corner-goal = Keine Diagonale führt durch eine Ecke des Körpers. Bring den Läufer um diese Ecke auf das Feld nebenan.
lesson-from-chess-corner-hint = Nimm den Weg über die Basis.
lesson-from-chess-corner-done = Der Läufer hat unterwegs die Feldfarbe gewechselt. Hier erreicht er jedes Feld.

lesson-from-chess-pawn-goal = Auch Bauern schlagen um die Kanten. Umgewandelt wird auf der gegnerischen Basis, einen Schritt hinter Reihe 6. Sammle die Sterne.
lesson-from-chess-pawn-hint = Linie j liegt neben Linie i, hinter Kante 1.
lesson-from-chess-pawn-done = Doppelschritt und en passant sind wie im Schach.

lesson-from-chess-face-rule-goal = Die einzige neue Regel: Ein König im Schach darf seine Fläche nicht verlassen. Klicke auf jedes Feld, auf das dein König darf.
lesson-from-chess-face-rule-hint = Linie d liegt auf einer anderen Fläche. Achte auch auf den Bauern.
lesson-from-chess-face-rule-done = Ohne Schach geht er frei über Kanten. Im Schach sind sie Mauern.

lesson-from-chess-mate-goal = So wird das Mattsetzen mitten auf dem Brett leicht. Setze in einem Zug matt.
lesson-from-chess-mate-hint = Ein Turm bewacht schon Linie e.
lesson-from-chess-mate-done = Eine Fläche ist nur drei Felder breit, also steht jeder König nah an einer Mauer.

lesson-from-chess-no-capture-goal = Ein König im Schach darf nicht einmal den Angreifer schlagen, wenn der hinter einer Kante steht. Setze in einem Zug matt.
lesson-from-chess-no-capture-hint = Auf der Nachbarfläche braucht die Dame keine Deckung.
lesson-from-chess-no-capture-done = Eine ungedeckte Dame setzt direkt neben dem König matt.

lesson-from-chess-spot-goal = Einen Angriff um die Kante übersieht man leicht. Schwarz greift eine deiner Figuren an: Klicke auf sie.
lesson-from-chess-spot-hint = Verfolge jeden Weg von Schwarz über die aufgeschnittenen Kanten.
lesson-from-chess-spot-done = Schau vor jedem Zug über Kante 1 und über die Basen.

lesson-from-chess-king-headline = Sichere deinen König
lesson-from-chess-king-goal = Es gibt keine Rochade. Stattdessen zieht der Computer seinen König fast immer in die Mitte der Basis. Mach das auch.
lesson-from-chess-king-wrong = Der König ist die Figur mit dem Kreuz, ganz unten.
lesson-from-chess-king-hint = Ein Schritt von y1 nach oben.
lesson-from-chess-king-done = Ein letzter Unterschied: Die fünfzig Züge zählen erst, wenn kein Bauer mehr da ist. Jetzt kannst du spielen.

## CuChess: Seeing round an edge

course-edges-title = Um die Kante sehen
course-edges-summary = Angriffe von einer anderen Fläche kosten Partien. Lerne sie zu sehen, und spiele dann gegen die Uhr.

## CuChess: Seeing round an edge: What is attacked?

lesson-attacked-title = Was ist angegriffen?
lesson-attacked-summary = Finde die Figur in Gefahr

lesson-attacked-row-goal = Eine Reihe endet nicht, wo das Netz endet. Klicke auf die weiße Figur, die der Turm angreift.
lesson-attacked-row-hint = Folge der Reihe des Turms nach rechts, über Kante 1.
lesson-attacked-row-done = Was rechts hinausgeht, kommt links wieder herein, in derselben Reihe.

lesson-attacked-diagonal-goal = Auch eine Diagonale läuft über eine aufgeschnittene Kante weiter. Klicke auf die Figur, die der Läufer angreift.
lesson-attacked-diagonal-hint = Jeder Schritt nach rechts geht auch eine Reihe hinauf oder hinunter, selbst an der Kante.
lesson-attacked-diagonal-done = Zähle beim Überqueren die Reihen: Eine Diagonale läuft nie waagerecht.

lesson-attacked-jump-goal = Ein Springer kann über eine aufgeschnittene Kante springen. Klicke auf die Figur, die er angreift.
lesson-attacked-jump-hint = Zähle zwei Linien nach rechts: i, dann j.
lesson-attacked-jump-done = Ein Springer auf Linie h oder i ist dem linken Rand schon ganz nah.

lesson-attacked-home-goal = Deine Basis ist kein Versteck, denn jede Linie führt hinein. Klicke auf die Figur, die der Turm angreift.
lesson-attacked-home-hint = Die blassen Bögen zeigen, wo Linie e hereinkommt.
lesson-attacked-home-done = Eine Linie von der Seite des Netzes läuft auf einer Reihe der Basis weiter.

lesson-attacked-far-base-goal = Ein Turm auf einer Basis blickt vier Linien entlang. Klicke auf die Figur, die dieser angreift.
lesson-attacked-far-base-hint = Verlasse die Basis in alle vier Richtungen.
lesson-attacked-far-base-done = Von s2 sieht er die Linien a, e, i und k.

lesson-attacked-limit-goal = Ein Angriff geht wie ein Zug nur über eine Kante. Klicke auf die Figur, die von der Dame wirklich angegriffen wird.
lesson-attacked-limit-hint = Ihre Reihe ist eine Falle: Zähle die Kanten. Prüfe dann ihre Diagonalen.
lesson-attacked-limit-done = Der Turm steht in ihrer Reihe, aber auf der Fläche gegenüber.

lesson-attacked-two-goal = Zwei deiner Figuren sind angegriffen. Klicke auf beide.
lesson-attacked-two-hint = Nimm dir die schwarzen Figuren einzeln vor und verfolge jeden Weg bis zum Ende.
lesson-attacked-two-done = Geh von den Angreifern aus: Dann musst du weniger Wege verfolgen.

## CuChess: Seeing round an edge: From where?

lesson-attackers-title = Von wo?
lesson-attackers-summary = Finde den Angreifer

lesson-attackers-row-goal = Dein Springer ist angegriffen. Beide Türme stehen in seiner Reihe, aber nur einer kann ihn schlagen. Klicke auf diesen.
lesson-attackers-row-hint = Zähle die Kanten in beide Richtungen.
lesson-attackers-row-done = Der Turm, der weiter weg aussieht, ist der nähere.

lesson-attackers-base-goal = Welcher Turm greift deine Dame in der Mitte ihrer Basis an?
lesson-attackers-base-hint = Schau von der Dame nach außen, als wäre sie ein Turm.
lesson-attackers-base-done = Die Mitte einer Basis liegt auf den Linien b, e, h und k.

lesson-attackers-knight-goal = Welcher Springer greift deinen Läufer an?
lesson-attackers-knight-hint = Denk dir einen Springer auf dem Feld des Läufers. Wohin könnte er springen?
lesson-attackers-knight-done = Angriffe gelten in beide Richtungen, also kannst du von deiner eigenen Figur aus schauen.

lesson-attackers-blocked-goal = Eine Figur im Weg stoppt einen Angriff, auf jeder Fläche. Klicke auf den Angreifer deiner Dame.
lesson-attackers-blocked-hint = Einer der Türme hat freie Bahn.
lesson-attackers-blocked-done = Dein eigener Bauer hält den anderen Turm auf.

lesson-attackers-corner-goal = Ecken sind tückisch. Klicke auf die eine Figur, die deinen Turm angreift.
lesson-attackers-corner-hint = Keine Diagonale verbindet zwei Felder einer Ecke.
lesson-attackers-corner-done = Beide Läufer berühren den Turm, und keiner kann ihn schlagen.

lesson-attackers-two-goal = Zwei Figuren greifen deine Dame an. Klicke auf beide.
lesson-attackers-two-hint = Schau ihre Linie, ihre Reihe und ihre Diagonalen entlang.
lesson-attackers-two-done = Ein Angriff kam von der Basis herab, einer von der Nachbarfläche.

## CuChess: Seeing round an edge: Which square is safe?

lesson-safe-title = Welches Feld ist sicher?
lesson-safe-summary = Erst schauen, dann ziehen

lesson-safe-knight-goal = Dein Springer kann in jeden der Kreise springen. Klicke auf den, in dem er nicht geschlagen werden kann.
lesson-safe-knight-hint = Prüfe bei jedem Kreis erst den Turm, dann den Läufer.
lesson-safe-knight-done = Bevor du eine Figur loslässt, frag dich: Wer greift ihr neues Feld an?

lesson-safe-pawns-goal = Schwarze Bauern schlagen schräg nach unten. Klicke auf den sicheren Kreis für deinen Läufer.
lesson-safe-pawns-hint = Ein Bauer an einer Kante greift auch die Nachbarfläche an.
lesson-safe-pawns-done = Ein Bauer auf Linie j bewacht ein Feld auf Linie i.

lesson-safe-base-rook-goal = Der schwarze Turm scheint weit weg. Klicke auf den einen Kreis, den er nicht angreift.
lesson-safe-base-rook-hint = Linie t führt an beiden Enden aus der Basis hinaus.
lesson-safe-base-rook-done = Von einer Basis lässt sich die andere nie angreifen: Dazwischen liegen zwei Kanten.

lesson-safe-opposite-goal = Klicke auf den Kreis, in dem die schwarze Dame deine nicht schlagen kann.
lesson-safe-opposite-hint = Eine Fläche erreicht sie nicht.
lesson-safe-opposite-done = Die Fläche gegenüber ist immer sicher vor ihr.

lesson-safe-run-goal = Dein Turm wird auf seiner Reihe angegriffen. Klicke auf den Kreis, in dem er sicher ist.
lesson-safe-run-hint = Du darfst in der Reihe bleiben, wenn du weit genug kommst.
lesson-safe-run-done = Hinter einer zweiten Kante ist dieselbe Reihe sicher.

lesson-safe-home-goal = Zwei Türme blicken von den Seiten in deine Basis. Klicke auf den sicheren Kreis für deine Dame.
lesson-safe-home-hint = Verfolge beide Linien über die Basis.
lesson-safe-home-done = Probiere jetzt das Zeittraining in der Liste der Lektionen.

## CuChess: Tactics

course-tactics-title = Taktik
course-tactics-summary = Kurze Tricks, die Material gewinnen: die aus dem Schach, um die Kante geknickt, und solche, die es nur hier gibt.

## CuChess: Tactics: Hanging pieces

lesson-hanging-title = Hängende Figuren
lesson-hanging-summary = Schlag, was niemand deckt
lesson-hanging-headline = Gewinne eine Figur

lesson-hanging-edge-goal = Eine ungedeckte Figur hängt. Dein Turm greift zwei Figuren an: Schlag die hängende.
lesson-hanging-edge-hint = Folge Reihe 4 in beide Richtungen und achte auf Deckungen.
lesson-hanging-edge-done = Der Springer hatte einen Bauern hinter sich. Der Läufer hatte niemanden.

lesson-hanging-base-goal = Auch auf der eigenen Basis kann eine Figur hängen. Schlag sie.
lesson-hanging-base-hint = Folge der Linie deines Turms bis ganz ans Ende.
lesson-hanging-base-done = Eine offene Linie führt direkt ins gegnerische Lager.

lesson-hanging-false-guard-goal = Eine schwarze Figur ist nur scheinbar gedeckt. Schlag sie.
lesson-hanging-false-guard-hint = Wie viele Kanten liegen zwischen dem schwarzen Turm und dem Springer?
lesson-hanging-false-guard-done = Eine Deckung von der Fläche gegenüber ist keine.

lesson-hanging-hidden-guard-goal = Deine Dame greift zwei Figuren an. Eine hat eine versteckte Deckung. Schlag die andere.
lesson-hanging-hidden-guard-hint = Schau über Kante 1, bevor du schlägst.
lesson-hanging-hidden-guard-done = Der Turm hat den Springer hintenherum gedeckt.

## CuChess: Tactics: The fork

lesson-fork-title = Die Gabel
lesson-fork-summary = Zwei auf einmal angreifen
lesson-fork-headline = Finde die Gabel

lesson-fork-knight-goal = Eine Gabel greift zwei Figuren zugleich an, und nur eine kann fliehen. Nimm König und Turm in die Gabel.
lesson-fork-knight-step-2 = Jetzt hol dir deine Beute.
lesson-fork-knight-hint = Im Netz stehen sie an entgegengesetzten Enden, am Körper nah beieinander.
lesson-fork-knight-done = Eine Gabel mit Schach lässt keine Zeit, die andere Figur zu retten.

lesson-fork-bishop-goal = Ein Läufer mitten auf einer Fläche reicht in beide Nachbarflächen. Nimm König und Turm in die Gabel.
lesson-fork-bishop-step-2 = Jetzt hol dir deine Beute.
lesson-fork-bishop-hint = Wo treffen sich eine Diagonale vom König und eine vom Turm?
lesson-fork-bishop-done = Die beiden standen auf gegenüberliegenden Flächen und konnten einander nicht helfen.

lesson-fork-pawn-goal = Sogar einem Bauern gelingt eine Gabel. Greif beide Springer an.
lesson-fork-pawn-step-2 = Jetzt hol dir deine Beute.
lesson-fork-pawn-wrong = Ein Springer ist noch angegriffen.
lesson-fork-pawn-hint = Zwischen den Springern liegt nur eine Linie.
lesson-fork-pawn-done = Ein Bauer gegen einen Springer ist ein guter Tausch.

lesson-fork-rook-goal = Ein Turm auf einer Basis greift vier Linien zugleich an. Nimm König und Springer in die Gabel.
lesson-fork-rook-step-2 = Jetzt hol dir deine Beute.
lesson-fork-rook-hint = Die Linien b und e kreuzen sich in der Mitte jeder Basis.
lesson-fork-rook-done = Die Mitte einer Basis ist das beste Feld für einen Turm.

## CuChess: Tactics: The pin

lesson-pin-title = Die Fesselung
lesson-pin-summary = Wer nicht wegziehen darf
lesson-pin-headline = Nutze eine Fesselung

lesson-pin-rook-goal = Eine Figur, die ihren König abschirmt, ist gefesselt: Sie darf nicht zur Seite. Fessle die Dame von einem gedeckten Feld aus.
lesson-pin-rook-step-2 = Jetzt hol dir deine Beute.
lesson-pin-rook-wrong = Schlag die Dame, solange es geht.
lesson-pin-rook-hint = Dame und König stehen in einer Reihe.
lesson-pin-rook-done = Eine Dame ist viel mehr wert als ein Turm.

lesson-pin-bishop-goal = Eine Fesselung wirkt auch um eine Kante. Fessle den Turm mit deinem Läufer.
lesson-pin-bishop-step-2 = Jetzt hol dir deine Beute.
lesson-pin-bishop-hint = Folge der Diagonale vom König durch den Turm und weiter über Kante 1.
lesson-pin-bishop-done = Hier ist ein Turm fast zwei Läufer wert.

lesson-pin-pile-on-goal = Der Springer ist von deinem Turm gefesselt, aber von einem Bauern gedeckt. Greif den Springer noch einmal an, mit etwas, das wenig wert ist.
lesson-pin-pile-on-step-2 = Jetzt hol dir deine Beute.
lesson-pin-pile-on-hint = Eine gefesselte Figur kann vor einem Bauern nicht weglaufen.
lesson-pin-pile-on-done = Erst fesseln, dann noch einmal angreifen.

lesson-pin-no-guard-goal = Eine gefesselte Figur deckt nichts. Finde die Figur, deren Verteidiger gefesselt ist, und schlag sie.
lesson-pin-no-guard-hint = Linie e führt auf das Feld des schwarzen Königs.
lesson-pin-no-guard-done = Der Springer darf nicht zurückschlagen, sonst stünde sein König im Schach.

## CuChess: Tactics: The skewer

lesson-skewer-title = Der Spieß
lesson-skewer-summary = Schach, dann dahinter schlagen
lesson-skewer-headline = Finde den Spieß

lesson-skewer-column-goal = Ein Spieß ist ein Schach mit einer Figur hinter dem König. Er muss ausweichen, und du schlägst sie. Spieße den Turm auf.
lesson-skewer-column-step-2 = Jetzt hol dir deine Beute.
lesson-skewer-column-hint = Linie h läuft über Kante 4 und mitten durch die schwarze Basis.
lesson-skewer-column-done = Der Turm schien weit weg von seinem König, stand aber direkt hinter ihm.

lesson-skewer-row-goal = Spieße König und Dame auf.
lesson-skewer-row-step-2 = Jetzt hol dir deine Beute.
lesson-skewer-row-hint = Der König muss vorn stehen, die Dame dahinter.
lesson-skewer-row-done = Reihe 4 läuft über Kante 1 weiter.

lesson-skewer-bishop-goal = Spieße König und Dame auf einer Diagonale auf.
lesson-skewer-bishop-step-2 = Jetzt hol dir deine Beute.
lesson-skewer-bishop-hint = Ein kleiner Schritt nach links genügt.
lesson-skewer-bishop-done = Ein König im Schach darf nicht über die Kante, also konnte er sie nicht decken.

lesson-skewer-base-goal = Dein Turm kann König und Dame aufspießen, ohne seine Basis zu verlassen.
lesson-skewer-base-step-2 = Jetzt hol dir deine Beute.
lesson-skewer-base-hint = Welche Reihe deiner Basis führt in Linie e?
lesson-skewer-base-done = Ein Schritt auf einer Basis bringt einen Turm auf zwei neue Linien.

## CuChess: Tactics: The discovery

lesson-discovery-title = Der Abzug
lesson-discovery-summary = Ein Zug, zwei Angriffe
lesson-discovery-headline = Finde den Abzug

lesson-discovery-check-goal = Zieht dein Springer weg, gibt der Turm dahinter Schach. Nutze diesen geschenkten Zug, um die Dame anzugreifen.
lesson-discovery-check-step-2 = Jetzt hol dir deine Beute.
lesson-discovery-check-hint = Finde ein Feld, das einen Sprung von der Dame entfernt ist.
lesson-discovery-check-done = Das ist ein Abzugsschach. Schwarz hatte keine Zeit, die Dame zu retten.

lesson-discovery-attack-goal = Dein Läufer steht zwischen deinem Turm und der Dame. Zieh ihn mit Schach weg.
lesson-discovery-attack-step-2 = Jetzt hol dir deine Beute.
lesson-discovery-attack-hint = Das Schach kommt von jenseits der Kante 1.
lesson-discovery-attack-done = Die Figur, die abzieht, droht selbst etwas und gibt eine zweite Drohung frei.

lesson-discovery-pawn-goal = Auch ein Bauer kann ein Abzugsschach geben. Lass ihn dabei etwas angreifen.
lesson-discovery-pawn-step-2 = Jetzt hol dir deine Beute.
lesson-discovery-pawn-hint = Ein Schritt oder zwei?
lesson-discovery-pawn-done = Ein kleiner Schritt, zwei Angriffe.

lesson-discovery-double-headline = Gib Doppelschach
lesson-discovery-double-goal = Beim Doppelschach hilft kein Schlagen und kein Dazwischenziehen, der König muss ziehen. Setze in einem Zug matt.
lesson-discovery-double-hint = Gib mit dem Springer Schach, dann gibt auch der Turm Schach.
lesson-discovery-double-done = Schwarz greift deinen Turm an, aber das macht nichts.

## CuChess: Tactics: Trapped pieces

lesson-trapped-title = Gefangene Figuren
lesson-trapped-summary = Angreifen, was festsitzt
lesson-trapped-headline = Fang eine Figur

lesson-trapped-bishop-goal = Eine Figur ohne sicheres Feld ist verloren, sobald du sie angreifst. Greif den Läufer mit einem Bauern an.
lesson-trapped-bishop-step-2 = Jetzt hol dir deine Beute.
lesson-trapped-bishop-wrong = Hol dir den Läufer.
lesson-trapped-bishop-hint = Bauern greifen über Kante 1 an.
lesson-trapped-bishop-done = Die eigenen Bauern versperrten ihm den Rückweg, und den Rest hast du bewacht.

lesson-trapped-rook-goal = Der schwarze Turm ist von den eigenen Bauern eingesperrt. Greif ihn mit einem deiner Bauern an.
lesson-trapped-rook-wrong = Hol dir den Turm.
lesson-trapped-rook-hint = Lass einen Bauern stehen, der i3 bewacht.
lesson-trapped-rook-done = Der Turm kann sich nur noch für einen Bauern hergeben.

lesson-trapped-knight-goal = Ein Springer auf einem Eckfeld hat nur sechs Sprünge. Greif ihn so an, dass keiner davon sicher ist.
lesson-trapped-knight-step-2 = Jetzt hol dir deine Beute.
lesson-trapped-knight-wrong = Schlag den Springer.
lesson-trapped-knight-hint = Auf vier Feldern stehen schwarze Figuren, und einer deiner Bauern bewacht den Rest.
lesson-trapped-knight-done = Halte deine eigenen Springer von den Ecken fern.

## CuChess: Tactics: Deflection

lesson-deflection-title = Ablenkung
lesson-deflection-summary = Weg mit der Deckung
lesson-deflection-headline = Beseitige die Deckung

lesson-deflection-take-goal = Dein Turm greift den Läufer an, aber der Springer deckt ihn. Schlag zuerst den Verteidiger.
lesson-deflection-take-step-2 = Jetzt hol dir deine Beute.
lesson-deflection-take-hint = Die Diagonale deines Läufers führt auf die Nachbarfläche.
lesson-deflection-take-done = Du hast eine Figur gegeben und zwei bekommen.

lesson-deflection-chase-goal = Der Springer deckt den Läufer. Verjage ihn.
lesson-deflection-chase-step-2 = Jetzt hol dir deine Beute.
lesson-deflection-chase-wrong = Der Läufer hat seine Deckung verloren.
lesson-deflection-chase-hint = Greif den Springer mit etwas an, das weniger wert ist.
lesson-deflection-chase-done = Der Springer konnte sich oder den Läufer retten, aber nicht beide.

lesson-deflection-overload-goal = Der schwarze Turm hat doppelt zu tun: Er deckt Springer und Läufer. Lenke ihn von einem der beiden ab.
lesson-deflection-overload-step-2 = Jetzt hol dir deine Beute.
lesson-deflection-overload-hint = Beginne mit dem gleichwertigen Tausch.
lesson-deflection-overload-done = Das ist eine Ablenkung: Der Turm musste zurückschlagen und verließ so seinen Posten.

lesson-deflection-king-goal = Der König deckt seinen Turm von der Nachbarfläche aus. Treib ihn weg.
lesson-deflection-king-step-2 = Jetzt hol dir deine Beute.
lesson-deflection-king-hint = Ein Schach auf seiner Linie schickt ihn in die falsche Richtung.
lesson-deflection-king-done = Im Schach durfte er nicht über die Kante, um beim Turm zu bleiben.

## CuChess: Tactics: Tricks of the solid

lesson-solid-tricks-title = Tricks am Körper
lesson-solid-tricks-summary = Das gibt es im Schach nicht

lesson-solid-tricks-no-recapture-headline = Gewinne eine Figur
lesson-solid-tricks-no-recapture-goal = Der König deckt den Springer über die Kante. Aber ein König im Schach bleibt auf seiner Fläche.
lesson-solid-tricks-no-recapture-hint = Schlag mit Schach.
lesson-solid-tricks-no-recapture-done = Er darf nicht zurückschlagen, also gab es den Springer umsonst.

lesson-solid-tricks-bold-pawn-headline = Finde die Gabel
lesson-solid-tricks-bold-pawn-goal = Eine Figur, die über eine Kante Schach gibt, braucht keine Deckung. Nimm König und Turm in die Gabel.
lesson-solid-tricks-bold-pawn-step-2 = Jetzt hol dir deine Beute.
lesson-solid-tricks-bold-pawn-hint = Die kleinste Figur genügt.
lesson-solid-tricks-bold-pawn-done = Auf einem flachen Brett hätte der König den Bauern einfach geschlagen.

lesson-solid-tricks-false-pin-headline = Gewinne eine Figur
lesson-solid-tricks-false-pin-goal = Dein Springer scheint auf Reihe 3 gefesselt. Zähle die Kanten und gewinne dann eine Figur.
lesson-solid-tricks-false-pin-hint = Dein König steht auf der Fläche gegenüber dem Turm.
lesson-solid-tricks-false-pin-done = Eine Fesselung kann wie ein Zug nicht über zwei Kanten gehen.

lesson-solid-tricks-base-mate-goal = Eine Basis hat nur drei Reihen, und Türme auf den langen Flächen können sie beherrschen. Setze in einem Zug matt.
lesson-solid-tricks-base-mate-hint = Ein Turm bewacht schon Reihe 2 der Basis. Welche Linien führen in Reihe 1?
lesson-solid-tricks-base-mate-done = Die Türme kamen nie in seine Nähe.

## CuChess: The opening

course-openings-title = Die Eröffnung
course-openings-summary = Ein Eröffnungsbuch gibt es noch nicht. Diese Faustregeln stammen aus rund 300 Partien des Computers gegen sich selbst.

## CuChess: The opening: First moves

lesson-first-moves-title = Erste Züge
lesson-first-moves-summary = So macht es der Computer

lesson-first-moves-king-headline = Sichere deinen König
lesson-first-moves-king-goal = Ein König im Schach muss auf seiner Fläche bleiben. Zieh deinen auf das Feld der Basis, wo er am meisten Platz hat.
lesson-first-moves-king-wrong = Zieh den König, aber lass ihn auf der Basis.
lesson-first-moves-king-hint = Nur ein Feld einer Basis hat dort acht Nachbarn.
lesson-first-moves-king-done = Der Computer macht das in neun von zehn Partien früh und lässt seinen König dann daheim.

lesson-first-moves-shield-headline = Finde die vier Beschützer
lesson-first-moves-shield-goal = Vier Linien führen durch die Mitte deiner Basis. Klicke auf die vier Bauern, die deinen König dort schützen.
lesson-first-moves-shield-wrong = Die Linie dieses Bauern führt am König vorbei.
lesson-first-moves-shield-hint = Schau vom König nach außen, als wäre er ein Turm.
lesson-first-moves-shield-done = Der mittlere Bauer jeder Fläche. Diese lässt der Computer meist am längsten daheim.

lesson-first-moves-path-goal = Deine Dame ist eingesperrt. Zieh einen Bauern so, dass sie von der Basis kommt.
lesson-first-moves-path-wrong = Zieh einen Bauern, der der Dame im Weg steht.
lesson-first-moves-path-hint = Sie blickt auf drei Bauern: einen geradeaus und zwei diagonal.
lesson-first-moves-path-done = Die Bauern auf a1 und c1 lassen sie heraus, und der Schutz des Königs bleibt ganz.

lesson-first-moves-queen-goal = Im Schach wartet die Dame. Hier kann sie um jede Kante entwischen, also bring sie früh heraus.
lesson-first-moves-queen-wrong = Bring die Dame auf ein sicheres Feld außerhalb der Basis.
lesson-first-moves-queen-hint = Nimm das Feld, das dein Bauer verlassen hat.
lesson-first-moves-queen-done = Der Computer bringt seine Dame meist um den 7. Zug heraus.

lesson-first-moves-knight-goal = Dann kommen die Springer, und kein Bauer muss ihnen Platz machen. Bring einen von der Basis.
lesson-first-moves-knight-wrong = Bring einen Springer auf ein sicheres Feld außerhalb der Basis.
lesson-first-moves-knight-hint = Beide Springer stehen in Ecken der Basis.
lesson-first-moves-knight-done = Der Computer mag die mittleren Felder von Reihe 2, vor allem e2 und k2.

lesson-first-moves-bishop-goal = Läufer verlassen die Basis diagonal, also hilft der Bauer direkt davor nicht.
lesson-first-moves-bishop-step-1 = Zieh einen Bauern, der den Läufer auf z2 befreit.
lesson-first-moves-bishop-step-2 = Bring jetzt einen Läufer heraus.
lesson-first-moves-bishop-wrong = Erst der Bauer, dann der Läufer.
lesson-first-moves-bishop-hint = Linie e führt nach z2. Die Diagonalen von dort führen auf die Linien daneben.
lesson-first-moves-bishop-done = Türme kommen zuletzt: Der Computer bringt in den ersten zehn Zügen selten einen heraus.

## CuChess: The opening: Early dangers

lesson-early-dangers-title = Frühe Gefahren
lesson-early-dangers-summary = Damen auf Raubzug

lesson-early-dangers-raid-headline = Bestrafe den Raubzug
lesson-early-dangers-raid-goal = Etwa die Hälfte aller frühen Schlagzüge kommt um eine Kante. Die schwarze Dame hat das vergessen.
lesson-early-dangers-raid-wrong = Schau, wer die Dame angreift.
lesson-early-dangers-raid-hint = Welche deiner Figuren stehen neben Linie j?
lesson-early-dangers-raid-done = Eine frühe Dame ist stark, aber sie muss nach beiden Seiten schauen.

lesson-early-dangers-threat-goal = Frag dich nach jedem schwarzen Zug, was er angreift. Klicke auf die Figur, die jetzt in Gefahr ist.
lesson-early-dangers-threat-hint = Der Bauer, der gezogen hat, schlägt nach beiden Seiten seiner Linie.
lesson-early-dangers-threat-done = Ein stiller Zug am einen Ende des Netzes war am anderen eine Drohung.

lesson-early-dangers-retreat-goal = Der schwarze Bauer greift deine Dame an. Zieh so, dass Schwarz nichts schlagen kann.
lesson-early-dangers-retreat-hint = Bleib außer Reichweite der Bauern und des Springers.
lesson-early-dangers-retreat-done = Nichts ist verloren, und sie ist weiter im Spiel.

## CuChess: Endings

course-endings-title = Endspiele
course-endings-summary = Mach aus einer Gewinnstellung einen Sieg. Schwarz verteidigt sich perfekt, und jeder Zug zählt, der den Gewinn festhält.

## CuChess: Endings: King and queen

lesson-queen-ending-title = König und Dame
lesson-queen-ending-summary = Matt in höchstens zehn

lesson-queen-ending-base-goal = Der schwarze König steht auf seiner Basis, und deiner ist nah. Schachgebote halten ihn dort. Spiele bis zum Matt.
lesson-queen-ending-base-hint = Gib auf einer Reihe der Basis Schach, von einem Feld, das er nicht erreicht.
lesson-queen-ending-base-done = Eine Basis ist die kleinste Fläche, also ist das Matt dort am leichtesten.

lesson-queen-ending-wall-goal = Allein kann die Dame diesen König nicht mattsetzen. Dränge ihn an den Rand seiner Fläche und hol deinen König heran.
lesson-queen-ending-wall-hint = Bewache die Felder hinter der Kante, damit er nicht entwischt. Lass ihm einen Zug, sonst ist es Patt.
lesson-queen-ending-wall-done = Die Dame sperrt ihn ein, und der König kommt zu Hilfe.

lesson-queen-ending-far-goal = Jetzt von Anfang an, dein König steht weit weg. Spiele bis zum Matt.
lesson-queen-ending-far-hint = Halte ihn zuerst mit der Dame auf einer Fläche fest. Führe dann deinen König über deine Basis dorthin.
lesson-queen-ending-far-done = Einsperren, herankommen, mattsetzen: Das gewinnt aus jeder Stellung.

## CuChess: Endings: King and rook

lesson-rook-ending-title = König und Turm
lesson-rook-ending-summary = Mit Geduld zum Sieg

lesson-rook-ending-fence-goal = Der schwarze König könnte auf Linie l entkommen. Schließ diese Tür mit dem Turm, und setze dann matt.
lesson-rook-ending-fence-hint = Der Turm bewacht eine Linie der Nachbarfläche. Dann müssen sich die Könige gegenüberstehen.
lesson-rook-ending-fence-done = Der Turm steht außerhalb der Fläche, und das Drängen übernimmt dein König.

lesson-rook-ending-wait-goal = Zum Matt müssen sich die Könige gegenüberstehen, wenn du Schach gibst. Manchmal braucht es dafür einen Wartezug.
lesson-rook-ending-wait-hint = Stell den Turm auf Linie l. Stehen die Könige falsch, zieh ihn auf dieser Linie weiter.
lesson-rook-ending-wait-done = Ein Turm kann einen Wartezug machen, ein einsamer König nicht.

lesson-rook-ending-drive-goal = Treib den König an ein kurzes Ende seiner Fläche und setze ihn dort matt.
lesson-rook-ending-drive-hint = Bewache Linie l mit dem Turm und halte deinen König auf der anderen Seite des schwarzen.
lesson-rook-ending-drive-done = Auf einer Seite der Turm, auf der anderen der König: Da bleibt ihm kein Ausweg.

lesson-rook-ending-base-goal = Der schwarze König wird von seiner Basis fliehen. Folge ihm und setze matt.
lesson-rook-ending-base-hint = Nimm ihm mit dem Turm Reihen weg, und bleib mit deinem König ein, zwei Schritte hinter ihm.
lesson-rook-ending-base-done = Das ist das schwerste der Grundmatts.

## CuChess: Endings: King and pawn

lesson-pawn-ending-title = König und Bauer
lesson-pawn-ending-summary = Umwandeln oder abfangen

lesson-pawn-ending-run-goal = Dein König ist zu weit weg, um zu helfen, also ist das ein Wettlauf. Wandle den Bauern um.
lesson-pawn-ending-run-hint = Für einen Königszug ist keine Zeit.
lesson-pawn-ending-run-done = Zähle vor dem Loslaufen die Schritte zur Basis: die des Bauern und die des anderen Königs.

lesson-pawn-ending-escort-goal = Im Schach wäre das remis. Hier kann ein König einen gedeckten Bauern nicht aufhalten. Wandle ihn um.
lesson-pawn-ending-escort-hint = Geh zur Seite und führe deinen König neben dem Bauern nach vorn.
lesson-pawn-ending-escort-done = Ein König neben seinem Bauern gewinnt immer gegen einen einsamen König.

lesson-pawn-ending-corner-goal = Auch ein Bauer, der auf einem Eckfeld umgewandelt wird, gewinnt. Wandle ihn um.
lesson-pawn-ending-corner-hint = Halte den Bauern gedeckt und besetze mit deinem König die Felder neben seinem Weg.
lesson-pawn-ending-corner-done = Dieser Körper kennt keine Randbauern: Jede Linie hat zwei Seiten.

lesson-pawn-ending-guard-goal = Wenn der Bauer diesmal losläuft, geht er verloren. Finde den einzigen Gewinnzug und wandle dann um.
lesson-pawn-ending-guard-hint = Dein König muss genauso schnell beim Bauern sein wie der schwarze.
lesson-pawn-ending-guard-done = Deck ihn zuerst, dann hat es keine Eile.

lesson-pawn-ending-catch-goal = Jetzt verteidigst du. Blockieren nützt hier nichts, also musst du den Bauern erobern, bevor sein König kommt.
lesson-pawn-ending-catch-hint = Lauf zu dem Feld vor dem Bauern.
lesson-pawn-ending-catch-done = Ein einsamer König hält remis, indem er den Bauern schlägt.

lesson-pawn-ending-catch-round-goal = Nur ein Zug hält remis. Fang den Bauern ab.
lesson-pawn-ending-catch-round-hint = Geh Richtung Kante 1 und lass dir vom schwarzen König nicht den Weg versperren.
lesson-pawn-ending-catch-round-done = Der kurze Weg führte hintenherum.

## CuBar: First steps

course-first-steps-title = Erste Schritte
course-first-steps-summary = Folge der Hand. Es gibt nur wenig zu lesen.

## CuBar: First steps: Rows
## A child who hardly reads sees these. Each is one sentence of easy words, about 36 characters at most, with no
## digits.

lesson-cubar-rows-title = Reihen
lesson-cubar-rows-summary = Drei oder vier gleiche

lesson-cubar-rows-three-goal = Setz auf jeden Stern einen Stecker.
lesson-cubar-rows-three-wrong = Setz deine Stecker auf die Sterne.
lesson-cubar-rows-three-hint = Klick, wohin die Hand zeigt.
lesson-cubar-rows-three-done = Drei Stecker sind eine Reihe!

lesson-cubar-rows-column-goal = Mach irgendwo eine Dreierreihe.
lesson-cubar-rows-column-hint = Klick drei Löcher nebeneinander.
lesson-cubar-rows-column-done = Reihen können liegen oder stehen!

lesson-cubar-rows-rack-goal = Nimm Gelb und füll die Sterne.
lesson-cubar-rows-rack-wrong = Setz gelbe Stecker auf die Sterne.
lesson-cubar-rows-rack-hint = Klick erst auf die gelben Stecker.
lesson-cubar-rows-rack-done = Du hast eine Farbe gewählt!

lesson-cubar-rows-choose-goal = Mach aus drei gleichen eine Reihe.
lesson-cubar-rows-choose-hint = Zähl die Stecker jeder Farbe.
lesson-cubar-rows-choose-done = Von Blau gab es drei!

lesson-cubar-rows-four-goal = Mach eine Reihe aus allen vier.
lesson-cubar-rows-four-wrong = Nimm alle vier Stecker.
lesson-cubar-rows-four-hint = Mach hinter dem Strich weiter.
lesson-cubar-rows-four-done = Auch vier Stecker sind eine Reihe!

## CuBar: First steps: Oops!
## A child who hardly reads sees these. Each is one sentence of easy words, about 36 characters at most, with no
## digits.

lesson-cubar-take-back-title = Hoppla!
lesson-cubar-take-back-summary = Stecker zurücknehmen

lesson-cubar-take-back-place-goal = Setz ihn jetzt auf den Stern.
lesson-cubar-take-back-place-wrong = Setz deine Stecker auf die Sterne.
lesson-cubar-take-back-place-hint = Klick, wohin die Hand zeigt.
lesson-cubar-take-back-place-done = Fehler kannst du immer ausbessern!

lesson-cubar-take-back-colour-goal = Setz einen grünen Stecker dorthin.
lesson-cubar-take-back-colour-wrong = Setz grüne Stecker auf die Sterne.
lesson-cubar-take-back-colour-hint = Klick erst auf den grünen Stecker.
lesson-cubar-take-back-colour-done = Eine Reihe hat nur eine Farbe!

## CuBar: First steps: Round the cube
## A child who hardly reads sees these. Each is one sentence of easy words, about 36 characters at most, with no
## digits.

lesson-cubar-edges-title = Um den Würfel
lesson-cubar-edges-summary = Reihen gehen um Kanten

lesson-cubar-edges-fold-goal = Falte das zu einem Würfel.
lesson-cubar-edges-fold-hint = Drück den grünen Knopf.
lesson-cubar-edges-fold-done = Die flache Form ist ein Würfel!

lesson-cubar-edges-side-goal = Setz auf jeden Stern einen Stecker.
lesson-cubar-edges-side-wrong = Setz deine Stecker auf die Sterne.
lesson-cubar-edges-side-hint = Ein Stern ist ganz links.
lesson-cubar-edges-side-done = Die Reihe geht hintenherum!

lesson-cubar-edges-top-goal = Folge den Sternen bis nach oben.
lesson-cubar-edges-top-wrong = Setz deine Stecker auf die Sterne.
lesson-cubar-edges-top-hint = Ein Stern ist ganz oben.
lesson-cubar-edges-top-done = Reihen gehen auch oben drüber!

## CuBar: First steps: Adding on
## A child who hardly reads sees these. Each is one sentence of easy words, about 36 characters at most, with no
## digits.

lesson-cubar-adding-title = Anbauen
lesson-cubar-adding-summary = Ein Stecker kann reichen

lesson-cubar-adding-one-goal = Mach die rote Reihe länger.
lesson-cubar-adding-one-hint = Setz den Stecker auf ein Häkchen.
lesson-cubar-adding-one-done = Du darfst an jede Reihe anbauen!

lesson-cubar-adding-two-goal = Bau deine zwei an einen Stecker an.
lesson-cubar-adding-two-wrong = Nimm deine beiden Stecker.
lesson-cubar-adding-two-hint = Bau von der gelben Reihe nach oben.
lesson-cubar-adding-two-done = Ein Stecker ist in zwei Reihen!

lesson-cubar-adding-match-goal = Finde den Stecker, der passt.
lesson-cubar-adding-match-hint = Nimm Blau und such ein Häkchen.
lesson-cubar-adding-match-done = Blau passt zu Blau!

lesson-cubar-adding-gap-goal = Füll eine Lücke für eine Reihe.
lesson-cubar-adding-gap-hint = Schau zwischen die zwei Reihen.
lesson-cubar-adding-gap-done = Dein Stecker verbindet zwei andere!

lesson-cubar-adding-diagonal-goal = Mach die Reihe gerade, nicht schräg.
lesson-cubar-adding-diagonal-hint = Zwei Stecker stehen schon richtig.
lesson-cubar-adding-diagonal-done = Nur gerade Reihen zählen!

## CuBar: First steps: Your first game
## A child who hardly reads sees these. Each is one sentence of easy words, about 36 characters at most, with no
## digits.

lesson-cubar-first-game-title = Deine erste Partie
lesson-cubar-first-game-summary = Spiel bis zum Sieg

lesson-cubar-first-game-start-goal = Werde vorm Gegner alle Stecker los.
lesson-cubar-first-game-start-step-1 = Fang mit einer roten Reihe an.
lesson-cubar-first-game-start-step-2 = Setz deinen grünen auf den Stern.
lesson-cubar-first-game-start-wrong = Setz deine Stecker auf die Sterne.
lesson-cubar-first-game-start-hint = Klick, wohin die Hand zeigt.
lesson-cubar-first-game-start-done = Dein Gegner musste an den Beutel!

lesson-cubar-first-game-middle-goal = Die Partie geht weiter.
lesson-cubar-first-game-middle-step-1 = Nichts passt, also zieh einen.
lesson-cubar-first-game-middle-step-2 = Bau mit deinen zwei an Blau an.
lesson-cubar-first-game-middle-wrong = Setz deine Stecker auf die Sterne.
lesson-cubar-first-game-middle-hint = Klick, wohin die Hand zeigt.
lesson-cubar-first-game-middle-done = Nur noch zwei Stecker!

lesson-cubar-first-game-win-goal = Spiel die Partie zu Ende.
lesson-cubar-first-game-win-step-1 = Zieh (im Spiel geht das von selbst).
lesson-cubar-first-game-win-step-2 = Setz die letzten und gewinne.
lesson-cubar-first-game-win-wrong = Nimm alle deine Stecker.
lesson-cubar-first-game-win-hint = Drei gelbe Stecker sind eine Reihe.
lesson-cubar-first-game-win-done = Alle weg, du hast gewonnen!

## CuBar: All the rules

course-all-rules-title = Alle Regeln
course-all-rules-summary = Die Vierergrenze, große Züge, das Ziehen und die zwei Wege zum Sieg.

## CuBar: All the rules: Never five

lesson-cubar-limit-title = Niemals fünf
lesson-cubar-limit-summary = Vier ist die Grenze

lesson-cubar-limit-full-goal = Keine Reihe darf länger als vier sein. Eine dieser Reihen ist voll: Setze deinen Stecker an die andere.
lesson-cubar-limit-full-hint = Zähle die Stecker in jeder Reihe.
lesson-cubar-limit-full-done = Jetzt sind beide Reihen geschlossen.

lesson-cubar-limit-gap-goal = Auch eine gefüllte Lücke darf keine fünf ergeben. Probiere das eingekreiste Loch, und finde dann eine Stelle, die passt.
lesson-cubar-limit-gap-hint = Setze an das äußere Ende eines Paars.
lesson-cubar-limit-gap-done = Die Grenze gilt auch um die Kanten.

lesson-cubar-limit-colours-goal = Die Grenze zählt nur eine Farbe. Setze Grün auf die Sterne, gleich hinter die rote Reihe.
lesson-cubar-limit-colours-wrong = Setze diese Reihe auf die Sterne.
lesson-cubar-limit-colours-hint = Verschiedene Farben dürfen sich berühren.
lesson-cubar-limit-colours-done = Wenn du magst: Unter „Neue Partie“ gibt es eine Hausregel, die Stecker aller Farben zählt.

## CuBar: All the rules: Big turns

lesson-cubar-turns-title = Große Züge
lesson-cubar-turns-summary = Mehrere Reihen auf einmal

lesson-cubar-turns-two-colours-goal = Ein Zug kann viele Schritte haben, in beliebigen Farben. Setze vier Stecker, bevor du diesen beendest.
lesson-cubar-turns-two-colours-hint = Setze eine rote Reihe, nimm dann Gelb und baue an die gelbe Reihe an.
lesson-cubar-turns-two-colours-done = Beende deinen Zug erst, wenn du so weit bist.

lesson-cubar-turns-cross-goal = Du kannst an Stecker anbauen, die du gerade gesetzt hast. Setze alle fünf blauen Stecker.
lesson-cubar-turns-cross-hint = Fünf hintereinander sind zu lang. Mach ein Kreuz, ein T oder ein L.
lesson-cubar-turns-cross-done = Zwei Dreierreihen teilen sich einen Stecker.

lesson-cubar-turns-most-goal = Setze so viele Stecker, wie du kannst. Sechs passen.
lesson-cubar-turns-most-hint = Erst Rot, dann Grün.
lesson-cubar-turns-most-done = Oft gibt es mehr als einen Weg.

## CuBar: All the rules: Drawing

lesson-cubar-drawing-title = Ziehen
lesson-cubar-drawing-summary = Wenn nichts passt

lesson-cubar-drawing-draw-goal = Zwei bis vier spielen mit je sieben verdeckten Steckern. Wer nicht setzen kann, zieht aus dem Beutel. Hier passt nichts: Drücke „Ziehen“.
lesson-cubar-drawing-draw-hint = Der Knopf „Ziehen“ ist neben deinem Vorrat.
lesson-cubar-drawing-draw-done = Du hast einen blauen Stecker gezogen, und damit endet dein Zug. Die anderen sehen, dass du gezogen hast, aber nicht, was.

lesson-cubar-drawing-must-goal = Wenn du setzen kannst, musst du. Probiere „Ziehen“, um das zu sehen, und mach dann deinen Zug.
lesson-cubar-drawing-must-hint = Die grüne Reihe hat an beiden Enden Platz.
lesson-cubar-drawing-must-done = Mit einer Hausregel unter „Neue Partie“ darfst du ziehen, wann du willst.

lesson-cubar-drawing-wait-goal = Ein gezogener Stecker wartet auf deinen nächsten Zug.
lesson-cubar-drawing-wait-step-1 = Zwei gelbe Stecker reichen nicht. Drücke „Ziehen“.
lesson-cubar-drawing-wait-step-2 = Du hast Gelb gezogen, und dein Gegner hat Blau gesetzt. Setze jetzt deine Reihe.
lesson-cubar-drawing-wait-hint = Zieh zuerst. Dann hast du drei.
lesson-cubar-drawing-wait-done = Dein Vorrat ist leer, also gewinnst du.

lesson-cubar-drawing-pass-goal = Spät in der Partie kann der Beutel leer sein. Kannst du dann nichts setzen, passt du. Drücke „Passen“.
lesson-cubar-drawing-pass-hint = Der Knopf „Passen“ ist neben deinem Vorrat.
lesson-cubar-drawing-pass-done = Dann geht es reihum weiter.

## CuBar: All the rules: Winning

lesson-cubar-winning-title = Gewinnen
lesson-cubar-winning-summary = Zwei Wege zum Sieg

lesson-cubar-winning-out-goal = Wer zuerst keine Stecker mehr hat, gewinnt. Gewinne in diesem Zug.
lesson-cubar-winning-out-hint = Setze Rot an die rote Reihe. Zwei blaue Stecker können die blaue Reihe kreuzen.
lesson-cubar-winning-out-done = Du hast deinen Vorrat geleert. Bei einer Revanche rücken alle einen Platz weiter, also beginnt jemand anderes.

lesson-cubar-winning-room-goal = Gewinne in diesem Zug. Vorsicht: Eine Farbe kann die andere blockieren.
lesson-cubar-winning-room-hint = Beide Farben passen auf d2, aber Rot passt sonst nirgends.
lesson-cubar-winning-room-done = Setze zuerst den Stecker mit den wenigsten Möglichkeiten.

lesson-cubar-winning-blocked-goal = Ist der Beutel leer und niemand kann setzen, gewinnt, wer die wenigsten Stecker hat. Ihr habt je drei: Setze einen und gewinne.
lesson-cubar-winning-blocked-hint = Probiere jede Farbe: Ein Häkchen zeigt jetzt, wo sie passt.
lesson-cubar-winning-blocked-done = Jetzt kann niemand mehr setzen, und deine zwei Stecker gewinnen gegen drei.

lesson-cubar-winning-shared-goal = In einer blockierten Partie teilen sich alle mit den wenigsten Steckern den Sieg. Komm auf zwei, so wie dein Gegner.
lesson-cubar-winning-shared-hint = Probiere jede Farbe: Ein Häkchen zeigt jetzt, wo sie passt.
lesson-cubar-winning-shared-done = Je zwei Stecker: Ihr gewinnt beide.

## CuBar: Strategy

course-strategy-title = Strategie
course-strategy-summary = Finde die Stellen, die andere übersehen, und lass deinem Gegner keine.

## CuBar: Strategy: Hidden places

lesson-cubar-hidden-places-title = Versteckte Stellen
lesson-cubar-hidden-places-summary = Lücken um die Kante

lesson-cubar-hidden-places-side-goal = Auch zwischen zwei vollen Reihen kann eine Lücke bleiben. Finde sie und gewinne.
lesson-cubar-hidden-places-side-hint = Die beiden grünen Reihen sind sich näher, als es aussieht.
lesson-cubar-hidden-places-side-done = Schau über die aufgeschnittenen Kanten, bevor du aus dem Beutel ziehst.

lesson-cubar-hidden-places-top-goal = Dein letzter Stecker passt in eine Lücke, die das Netz auseinandergerissen hat. Gewinne.
lesson-cubar-hidden-places-top-hint = Falte das Netz und schau auf die obere Fläche.
lesson-cubar-hidden-places-top-done = Die obere und die untere Fläche berühren alle vier Seiten.

lesson-cubar-hidden-places-three-goal = Drei einzelne Stecker, und manche wollen in dasselbe Loch. Setze sie alle.
lesson-cubar-hidden-places-three-hint = Zähle die Stellen für jede Farbe und beginne mit der, die am wenigsten hat.
lesson-cubar-hidden-places-three-done = Jeder Stecker nahm die Stelle, die der nächste nicht brauchte.

## CuBar: Strategy: Thinking ahead

lesson-cubar-ahead-title = Vorausdenken
lesson-cubar-ahead-summary = Was du dem Gegner schenkst

lesson-cubar-ahead-close-goal = Hier siehst du den letzten Stecker deines Gegners: Er ist blau. Setze eine Reihe, an die er nicht passt.
lesson-cubar-ahead-close-hint = Eine Dreierreihe hat Platz für einen mehr.
lesson-cubar-ahead-close-done = Eine Viererreihe bietet einem einzelnen Stecker nichts.

lesson-cubar-ahead-block-goal = Der letzte Stecker deines Gegners ist rot, und die rote Reihe hat ein offenes Ende. Blockiere es.
lesson-cubar-ahead-block-hint = Setze deine grüne Reihe durch d2.
lesson-cubar-ahead-block-done = Eine Reihe in anderer Farbe ist eine Mauer.

lesson-cubar-ahead-hold-goal = Du musst etwas setzen, aber nicht alles. Dein Gegner hat zwei rote Stecker: Gib ihnen keinen Platz.
lesson-cubar-ahead-hold-hint = Jeder rote Stecker auf dem Würfel ist ein Anfang für zwei weitere.
lesson-cubar-ahead-hold-done = Die erste Reihe einer Farbe hilft allen.

## CuBar: Strategy: Blocking

lesson-cubar-blocking-title = Blockieren
lesson-cubar-blocking-summary = Halte den Gegner auf

lesson-cubar-blocking-fill-goal = Der letzte Stecker deines Gegners ist gelb, und die gelbe Reihe ist an beiden Enden offen. Schließ beide auf einmal.
lesson-cubar-blocking-fill-hint = Keine Reihe darf länger als vier sein.
lesson-cubar-blocking-fill-done = Der vierte Stecker schließt eine Reihe an beiden Enden.

lesson-cubar-blocking-end-goal = Dein grüner Stecker passt an beide Enden der kurzen Reihe. An einem davon schaffst du Platz für deinen Gegner. Wähle das andere.
lesson-cubar-blocking-end-hint = Stünde dein Stecker zwei Löcher von einem anderen grünen entfernt?
lesson-cubar-blocking-end-done = Zwei Stecker mit einem Loch dazwischen laden einen dritten ein.

lesson-cubar-blocking-walls-goal = Der letzte Stecker deines Gegners ist rot, und du hast kein Rot. Blockiere beide Enden der roten Reihe.
lesson-cubar-blocking-walls-hint = Du kannst zwei Reihen setzen, und die rote Reihe hat zwei Enden.
lesson-cubar-blocking-walls-done = Diese Reihen musstest du sowieso setzen, also setze sie dorthin, wo sie stören.

lesson-cubar-blocking-weakest-goal = Dein Gegner setzt gleich beide Stecker. Du kannst nicht alles blockieren, aber den Sieg verhindern.
lesson-cubar-blocking-weakest-hint = Welche Farbe deines Gegners passt nur an einer Stelle?
lesson-cubar-blocking-weakest-done = Blockiere die Farbe mit den wenigsten Stellen.

## CuBar: Strategy: Reading your rival

lesson-cubar-reading-title = Den Gegner durchschauen
lesson-cubar-reading-summary = Was das Ziehen verrät

lesson-cubar-reading-draw-headline = Welche Farbe fehlt?
lesson-cubar-reading-draw-goal = Dein Gegner musste gerade ziehen, also war eine Farbe sicher nicht in seinem Vorrat. Klicke auf jeden Stecker dieser Farbe.
lesson-cubar-reading-draw-wrong = Für einen einzelnen Stecker dieser Farbe war kein Platz, also kann dein Gegner einen haben.
lesson-cubar-reading-draw-hint = Wer setzen kann, muss. Welche Reihe hat Platz für einen einzelnen Stecker?
lesson-cubar-reading-draw-done = Nur der eben gezogene Stecker kann rot sein. In einer Partie merkt sich die Zählhilfe so etwas für dich.

lesson-cubar-reading-count-headline = Wo würde Rot passen?
lesson-cubar-reading-count-goal = Dein Gegner hat noch einen Stecker. Klicke vor deinem Zug auf jedes Loch, in das er passen würde, wenn er rot wäre.
lesson-cubar-reading-count-wrong = Ein roter Stecker stünde dort in keiner Dreier- oder Viererreihe.
lesson-cubar-reading-count-hint = Beide roten Reihen sind voll, also suche nach Lücken.
lesson-cubar-reading-count-done = Diese Löcher solltest du füllen. Du bist bereit für den stärksten Gegner.
