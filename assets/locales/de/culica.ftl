## The language

language-name = Deutsch
language-name-in-english = German
language-heading = Sprache
language-of-system = Sprache des Systems
language-made-by = Diese Übersetzung stammt von einem Sprachmodell und kann Fehler enthalten.
language-no-font = Keine installierte Schrift hat die Zeichen für { $language }, daher ist das Fenster auf Englisch. Installiere eine, etwa eine Noto-Schrift, und starte Culica neu.
language-file-error = Zeile { $line } von { $path } ist nicht lesbar, daher wurde ihr Text ausgelassen.
language-folder-error = { $path } ist nicht nach einem Sprachkürzel wie it oder pt-BR benannt.

## Words on buttons everywhere

common-cancel = Abbrechen
common-close = Schließen
common-delete = Löschen
common-done = Fertig
common-hint = Tipp
common-next = Weiter
common-open = Öffnen
common-save = Speichern
common-undo = Rückgängig
common-more = Mehr
common-percent = { $number } %

## Names that Culica gives

name-guest = Gast
name-white = Weiß
name-black = Schwarz
name-computer = Computer
name-computer-at-full-strength = Computer, volle Stärke
name-computer-at-level = Computer, Stufe { $level }
name-computer-at-rating = Computer, Wertung { $rating }
name-numbered-computer = Computer { $number }
name-player = Spieler { $number }
name-seat = Platz { $number }

## The top bar

tab-home = Start
tab-play = Spielen
tab-analysis = Analyse
tab-learn = Lernen
tab-puzzles = Aufgaben
tab-editor = Editor
tab-games = Partien
tab-players = Spieler
tab-more = Weitere Tabs
menu-button = Menü
menu-new-game = Neue Partie

## The menus

menu-file = Datei
menu-edit = Bearbeiten
menu-game = Partie
menu-view = Ansicht
menu-help = Hilfe
command-new-game = Neue Partie…
command-open = Öffnen…
command-save-as = Speichern unter…
command-export-pgn = PGN exportieren…
command-export-pdf = Partie als PDF exportieren…
command-export-svg = Diagramm als SVG exportieren…
command-export-png = Diagramm als PNG exportieren…
command-quit = Beenden
command-redo = Wiederholen
command-copy-position = Stellung kopieren
command-copy-pgn = PGN kopieren
command-paste = Partie oder Stellung einfügen
command-edit-position = Diese Stellung bearbeiten
command-settings = Einstellungen…
command-pause = Anhalten
command-step = Computer einen Zug machen lassen
command-offer-draw = Remis anbieten
command-resign = Aufgeben…
command-rematch = Revanche
command-seats = Plätze ändern…
command-reveal-racks = Alle Vorräte zeigen…
command-analyse = Analysieren
command-review = Partie auswerten
command-play-from-here = Ab hier spielen
command-comment = Diesen Zug kommentieren…
command-promote = Variante aufwerten
command-delete-line = Ab hier löschen
command-back = Voriger Zug
command-forward = Nächster Zug
command-first = Anfang der Partie
command-last = Letzter Zug
command-roll-left = Netz nach links schieben
command-roll-right = Netz nach rechts schieben
command-turn-board = Brett drehen
command-swap-views = Netz und Körper tauschen
command-threats = Drohungen zeigen
command-coach = Trainer: vor schlechten Zügen warnen
command-tracker = Zählhilfe zeigen
command-mute = Ton aus
command-larger = Größer
command-smaller = Kleiner
command-rules = Spielregeln
command-lessons = Lektionen
command-shortcuts = Tasten und Maus
command-about = Über Culica

## Keys, as a keyboard of the language names them

key-alt = Alt
key-ctrl = Strg
key-shift = Umschalt
key-command = Cmd
key-option = Option
key-left = Links
key-right = Rechts
key-home = Pos1
key-end = Ende
key-page-up = Bild auf
key-page-down = Bild ab
key-minus = Minus
key-tab = Tab
key-space = Leertaste
key-escape = Esc
key-enter = Enter

## Keys and mouse: each input is followed by what it does

help-on-the-board = Auf dem Brett
help-click = Zwei Klicks oder Ziehen
help-click-does = Eine Figur ziehen
help-letter = Ein Buchstabe
help-letter-does = Einen Zug eintippen; Enter spielt ihn
help-tab-does = Den Fokus aufs Brett setzen
help-arrows = Pfeiltasten
help-arrows-do = Über das Brett und seine Kanten wandern
help-space-does = Aufnehmen und absetzen
help-escape-does = Zurückstellen, was du in der Hand hast
help-right-click = Ziehen oder Klicken mit rechts
help-right-click-does = Pfeil zeichnen, Feld einkreisen
help-modified-click = …mit Umschalt, Alt oder beiden
help-modified-click-does = Rot, Blau oder Gelb statt Grün
help-digits-do = CuBar: Rot, Gelb, Grün oder Blau nehmen
help-enter-does = CuBar: Vorrat zeigen, Zug beenden oder ziehen
help-zero = 0 gedrückt halten
help-zero-does = CuBar: in deinen Vorrat spicken
help-commands = Befehle

## About Culica

help-version = Version { $version }, unter der MIT- oder der Apache-2.0-Lizenz.
help-unofficial = Diese App ist inoffiziell. Culica, CuChess und CuBar gehören Culica Ltd.
help-font = Ihr Text ist in Inter gesetzt, unter der SIL Open Font License.
help-games-folder = Deine Partien liegen in

## Settings

settings-title = Einstellungen
settings-pieces = Figuren
settings-board = Brett
settings-theme = Design
settings-theme-system = Wie das System
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-scale = Größe der Anzeige, soweit das Fenster reicht
settings-paper = Papier für PDF-Dateien
settings-while-playing = Beim Spielen
settings-coordinates = Namen der Felder
settings-second-view = Netz und Körper zusammen zeigen
settings-solid-turns = Körper dreht sich von selbst zu jedem Zug
settings-turn-for-mover = Brett zu dem drehen, der am Zug ist
settings-attacked-squares = „Drohungen“ kreuzt auch alle angegriffenen Felder an
settings-coach = Trainer: warnen, wenn ein Zug eine Figur verliert oder Matt zulässt
settings-comfort = Komfort
settings-reduced-motion = Weniger Bewegung
settings-muted = Töne ausschalten
settings-system-dialogs = Dateien in den Dialogen des Systems wählen

## Home

home-tagline = Zwei Steckspiele auf einem Würfel
home-see-game = Partie ansehen
home-continue = Fortsetzen
home-open-game = Deine { $game }-Partie
home-to-move = { $name } ist am Zug.
home-about-cuchess = Schach rund um zwei verbundene Würfel. Ein Zug darf über eine Kante gehen.
home-about-cubar = Setze Dreier- und Viererreihen aus verdecktem Vorrat. Wer zuerst nichts mehr hat, gewinnt.
home-play-computer = Gegen den Computer
home-play-computer-name = { $game } gegen den Computer spielen
home-play-friend = Gegen Freunde
home-play-friend-name = { $game } gegen Freunde spielen
home-learn = Neu hier? Lerne { $game }
home-more-choices = Mehr Optionen…
home-more-choices-name = Mehr Optionen für { $game }

## Choosing who plays

players-play-as = Als { $name } spielen
players-play-as-other = Als jemand anderes spielen
players-current = Es spielt: { $name }
players-progress-note = Der Fortschritt wird für jeden Spieler gespeichert
players-more = Mehr
players-new = Neu
players-new-name-hint = Name des neuen Spielers
players-new-name = Neuer Spieler
players-add-name = Anlegen
players-keep-guest = Meinen Fortschritt als Gast behalten
name-empty = Gib zuerst einen Namen ein.
name-duplicate = Den Namen { $name } gibt es schon. Ergänze einen Buchstaben oder Spitznamen.
name-too-long =
    { $count ->
        [one] Dieser Name hat { $count } Zeichen, erlaubt sind höchstens { $most }.
       *[other] Dieser Name hat { $count } Zeichen, erlaubt sind höchstens { $most }.
    }

## New game

new-game-title = Neue Partie beginnen
new-game-title-from-position = Ab dieser Stellung spielen
new-game-start = Starten
new-game-first-player-side = Spieler 1 hat
new-game-either-side = Zufall
new-game-clock = Uhr
new-game-rated = Diese Partie zählt, solange du nichts zurücknimmst und keine Hilfe nutzt.
new-game-unrated = Diese Partie zählt nicht.
new-game-no-clock = Ohne Uhr
new-game-own-clock = Andere
new-game-own-clock-name = Andere Bedenkzeit
new-game-clock-preset = { $minutes } Min.
new-game-clock-preset-name =
    Je { $minutes } { $minutes ->
        [one] Minute
       *[other] Minuten
    }, plus { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    } pro Zug
new-game-minutes-unit =
    { $count ->
        [one] Minute je Seite, plus
       *[other] Minuten je Seite, plus
    }
new-game-seconds-unit =
    { $count ->
        [one] Sekunde pro Zug
       *[other] Sekunden pro Zug
    }
new-game-table = Tisch
new-game-two-seats = Zwei Plätze
new-game-three-seats = Drei Plätze
new-game-four-seats = Vier Plätze
new-game-racks = Vorräte
new-game-racks-covered = Zwischen Zügen verdeckt
new-game-racks-peek = Halten zum Spicken
new-game-racks-open = Offene Vorräte
new-game-more = Mehr Optionen
new-game-more-note = Match, Vorgaben, Hausregeln und Hilfen
new-game-match = Match
new-game-one-game = Eine Partie
new-game-match-length =
    { $count } { $count ->
        [one] Partie
       *[other] Partien
    }
new-game-help = Hilfen
new-game-allow-undo = Rücknahme erlauben
new-game-allow-hints = Tipps und Analyse erlauben
new-game-house-rules = Hausregeln
new-game-shuffled = Gemischte Basen
new-game-fifty-moves = 50-Züge-Regel wie im Schach, ab dem letzten Schlag- oder Bauernzug
new-game-draw-freely = Wer setzen könnte, darf stattdessen ziehen
new-game-limit-any-colour = Die Vierergrenze zählt Stecker aller Farben
new-game-note-match =
    Match über { $count } { $count ->
        [one] Partie
       *[other] Partien
    }
new-game-note-odds = Vorgabe
new-game-note-no-undo = Ohne Rücknahme
new-game-note-no-hints = Ohne Tipps

## Seats. $seat is the title of a row, such as Player 1, Seat 2 or White

new-game-person-for = { $name } für { $seat }
new-game-other-person-for = Jemand anderes für { $seat }
new-game-computer-for = Computer für { $seat }
new-game-even-note = Der Computer, so stark wie du
new-game-own-device = Eigenes Gerät
new-game-own-device-for = Eigenes Gerät für { $seat }
new-game-own-device-note = Scannt einen Code und spielt am Handy, Tablet oder an einem anderen Computer
new-game-change-seats = Plätze ändern
new-game-change-seats-note = Jeder Platz kann wechseln: zu jemandem hier, zu jemandem am eigenen Gerät oder zum Computer.
new-game-change-seats-unrated = Nach einer Änderung wird diese Partie nicht gewertet.
new-game-change-seats-confirm = Ändern

## Odds: a handicap for the stronger player

odds-pieces-for = Figurenvorgabe für { $seat }
odds-pegs-for = Stecker für { $seat }
odds-time-for = Zeitvorgabe für { $seat }
odds-all-pieces = Alle Figuren
odds-knight = Ein Springer weniger
odds-rook = Ein Turm weniger
odds-queen = Ohne Dame
odds-queen-and-rook = Ohne Dame, ein Turm weniger
odds-queen-and-rooks = Ohne Dame und Türme
odds-full-time = Volle Zeit
odds-half-time = Halbe Zeit
odds-quarter-time = Ein Viertel der Zeit
odds-tenth-time = Ein Zehntel der Zeit
odds-starting-pegs =
    Beginnt mit { $count } { $count ->
        [one] Stecker
       *[other] Steckern
    }
odds-other = Andere
odds-note = Hausregel: { $odds }
odds-note-without-all = ohne { WORD($piece, form: "plural") }
odds-note-without-only = ohne { WORD($piece, form: "accusative") }
odds-note-one-fewer = { WORD($piece, form: "a") } weniger
odds-note-time = { $time } auf der Uhr
odds-note-pegs =
    { $count ->
        [one] { $count } Stecker
       *[other] { $count } Stecker
    } zu Beginn

## The computer's strength

level-note = Stufe { $level }
level-note-full = volle Stärke
level-note-rating = Wertung { $rating }
level-label = Stufe { $level }
level-full = Volle Stärke
level-full-short = Voll
level-even = Gleich stark
level-even-short = Gleich
level-even-detail = Für dich
level-even-description = Ein Gegner, der nach deinen Ergebnissen etwa so stark ist wie du.
level-plain = Oder nur eine Stufe
level-plain-description = Eine reine Stufe zieht sofort, hat keinen Stil und gibt nie auf.

## The characters, whose names stay as they are. A child reads these

character-pip = Das Küken Pip hat gerade erst gelernt, wie die Figuren ziehen.
character-clover = Das Kaninchen Clover lässt Bauer um Bauer nach vorn hoppeln.
character-mo = Der Maulwurf Mo vergisst, dass der Würfel eine Rückseite hat.
character-duchess = Die Katze Duchess findet, dass die Dame alles machen soll.
character-hopper = Der Frosch Hopper hüpft am liebsten mit dem Springer.
character-bramble = Die Ziege Bramble stürmt direkt auf deinen König los.
character-penny = Die Elster Penny kann keinem fairen Tausch widerstehen.
character-moss = Die Schildkröte Moss bleibt daheim und wartet auf deinen Fehler.
character-twist = Das Eichhörnchen Twist greift gern um die Kante an.
character-ember = Der Fuchs Ember jagt deinen König mit Schach um Schach.
character-bruno = Der Bär Bruno tauscht Figuren ab und zermürbt dich im Endspiel.
character-sage = Die Eule Sage hat keinen Lieblingszug und übersieht fast nichts.
character-dot = Der Marienkäfer Dot übersieht oft Reihen, die um eine Kante gehen.
character-nibbles = Der Hamster Nibbles setzt so viele Stecker, wie nur passen.
character-ink = Der Krake Ink findet heraus, was du hast, und blockiert es.

## A newcomer's first opponent

new-game-experience = Wie gut kannst du Schach?
new-game-experience-note = Deine Antwort bestimmt deinen ersten Gegner. Danach zählen deine Ergebnisse.
new-game-experience-note-named = Deine Antwort bestimmt deinen ersten Gegner, { $name }. Danach zählen deine Ergebnisse.
new-game-experience-new = Schach ist neu für mich
new-game-experience-moves = Ich weiß, wie die Figuren ziehen
new-game-experience-often = Ich spiele oft
new-game-experience-club = Ich spiele im Verein oder auf Turnieren

## The stored games

games-title = Deine Partien
games-count =
    { $count } { $count ->
        [one] Partie
       *[other] Partien
    }
games-search-hint = Name, Ergebnis oder Datum suchen
games-search = Partien durchsuchen
games-restore = Gelöschte Partie zurückholen
games-none = Hier wird jede Partie gespeichert, die du spielst.
games-none-found = Keine Partie passt zur Suche.
games-sort-by = Sortieren
games-sort-date = Zuletzt geöffnet
games-sort-date-name = Nach dem letzten Öffnen sortieren
games-sort-players = Spieler
games-sort-players-name = Nach Spielern sortieren
games-sort-result = Ergebnis
games-sort-result-name = Nach Ergebnis sortieren
games-sort-game = Spiel
games-sort-game-name = Nach Spiel sortieren
games-picture = Die letzte Stellung
games-resume = Weiter
games-rounds = Runden
games-more = Mehr zu dieser Partie
games-more-note = Nachspielen, exportieren oder löschen
games-replay = Von Anfang an nachspielen
games-export = Exportieren…
games-export-title = Partie exportieren
games-file-kind = Partien

## A stored game's card, which has little room

games-unreadable = Nicht lesbar
games-computer-seat = { $name } ({ $strength })
games-cuchess-length =
    CuChess, { $count } { $count ->
        [one] Zug
       *[other] Züge
    }
games-cuchess-round-length =
    CuChess, Partie { $round } von { $rounds }, { $count } { $count ->
        [one] Zug
       *[other] Züge
    }
games-cubar-length =
    CuBar, { $count } { $count ->
        [one] Zug
       *[other] Züge
    }
games-cubar-round-length =
    CuBar, Partie { $round } von { $rounds }, { $count } { $count ->
        [one] Zug
       *[other] Züge
    }
games-match-length =
    { $game }, Match über { $count } { $count ->
        [one] Partie
       *[other] Partien
    }
games-match-won = { $name } gewinnt das Match
games-match-shared = { $names } teilen sich den Sieg
games-match-led = { $name } führt
games-match-level = { $names } liegen gleichauf
games-match-score =
    { $score } nach { $count } { $count ->
        [one] Partie
       *[other] Partien
    }
games-ending-checkmate = durch Schachmatt
games-ending-stalemate = durch Patt
games-ending-insufficient-material = durch zu wenig Material
games-ending-fifty-moves = nach fünfzig Zügen
games-ending-repetition = durch Wiederholung
games-ending-agreed = durch Einigung
games-ending-resigned = durch Aufgabe
games-ending-timeout = auf Zeit
games-ending-out = mit leerem Vorrat
games-ending-blocked = mit den wenigsten Steckern
games-ending-adjudicated = mit { $score } gewertet
games-ending-rewound = { $ending }, dann zurückgenommen

## The scoreboard

players-scoreboard = Rangliste
players-add = Spieler anlegen
players-export = Als CSV exportieren
players-export-title = Rangliste exportieren
players-file-kind = Tabellen
players-welcome = Wer spielt hier?
players-welcome-note = Alle bekommen ein Bild, eine Wertung und einen Platz in der Rangliste.
players-column-rating = Wertung
players-column-stars = Sterne
players-column-puzzles = Aufgaben
players-order-note = Wer am meisten gewonnen hat, steht oben.
players-rating-scale = Die Wertung hat Culicas eigene Skala, von 0 für den sanftesten Computer bis 2800. Mit Wertungszahlen im Schach ist sie nicht vergleichbar.
players-provisional-note = Ein Fragezeichen bedeutet: erst wenige gewertete Partien.
players-page-of = Seite von { $name }
players-removed = Gelöscht und zusammengeführt
players-was-merged = { $name } wurde mit { $other } zusammengeführt.
players-was-deleted = { $name } wurde gelöscht.
players-restore = Zurückholen
players-restore-name = { $name } zurückholen
players-deleted = { $name } wurde gelöscht. „Zurückholen“ unter der Rangliste macht das rückgängig
players-tally = { $won } gewonnen, { $lost } verloren
players-tally-with-draws = { $won } gewonnen, { $drawn } remis, { $lost } verloren

## A player's page

players-back = Zurück zur Rangliste
players-delete-note = Die Partien bleiben, und der Spieler lässt sich zurückholen
players-merge = Zusammenführen…
players-name-guest = Dem Gast einen Namen geben…
players-edit = Name und Bild…
players-played =
    { $count } { $count ->
        [one] Partie
       *[other] Partien
    } gespielt, { $won } gewonnen
players-rating = CuChess-Wertung
players-rating-provisional =
    Erste Schätzung nach { $count } { $count ->
        [one] gewerteten Partie
       *[other] gewerteten Partien
    }
players-rating-settled =
    Nach { $count } { $count ->
        [one] gewerteten Partie
       *[other] gewerteten Partien
    }
players-no-rating = Noch keine. Sie entsteht aus neuen CuChess-Partien ohne Rücknahme, Tipps, „Drohungen“ und Vorgabe.
players-rating-graph = Die Wertung ging von { $first } auf { $last }
players-opponents = Ergebnisse nach Gegner
players-learning = Lektionen und Aufgaben
players-exercises =
    { $game }: { $solved } von { $count } { $count ->
        [one] Übung
       *[other] Übungen
    }
players-puzzles-solved = Gelöste Aufgaben
players-puzzles-solved-and-missed = Gelöste Aufgaben ({ $count } zum Üben)
players-recent = Letzte Partien
players-no-games = Noch ist keine Partie beendet.
players-no-games-yet = Noch keine Partie
players-recent-game = { $game }, { $date }
players-replay = Partie gegen { $names } nachspielen: { $result }
players-won = Gewonnen
players-drawn = Remis
players-lost = Verloren

## What to do next. $game is CuChess or CuBar

players-next = Als Nächstes
players-next-first-lesson = Die erste Lektion zeigt, wie die Figuren um den Würfel ziehen.
players-next-lesson = Die letzten Partien waren schwer. Vielleicht hilft die nächste Lektion zu { $game }.
players-next-puzzles = Die letzten Partien waren schwer. Aufgaben schärfen den Blick.
players-next-retry =
    { $count } { $count ->
        [one] Aufgabe wartet
       *[other] Aufgaben warten
    } auf einen neuen Versuch.
players-next-first-game = Probiere in einer Partie { $game } aus, was du gelernt hast.
players-next-even-game = Spiele { $game } gegen einen gleich starken Gegner.
players-start-lesson = Lektion starten
players-solve-puzzles = Aufgaben lösen

## Under a player's name during a game

players-rating-change = Wertung { $before } → { $after }
players-rated-game = gewertet
players-unrated-game = nicht gewertet

## A player's name and picture

players-edit-title = Name und Bild
players-add-title = Neuer Spieler
players-keep = Sichern
players-name = Name
players-guest-note = Der neue Spieler übernimmt Partien, Wertung, Sterne und Aufgaben des Gastes.
players-picture = Bild
players-colour = Farbe
players-merge-title = Zwei Spieler zusammenführen
players-merge-note = Wähle, wer die Partien, Sterne und Aufgaben von { $name } bekommt. Das lässt sich rückgängig machen.
players-merge-into = Mit { $name } zusammenführen

## The pictures and their colours, for screen readers

avatar-rocket = Rakete
avatar-flower = Blume
avatar-crown = Krone
avatar-boat = Boot
avatar-star = Stern
avatar-mushroom = Pilz
avatar-kite = Drachen
avatar-moon = Mond
avatar-guitar = Gitarre
avatar-ice-cream = Eis
avatar-tree = Baum
avatar-planet = Planet
avatar-blue = blau
avatar-orange = orange
avatar-green = grün
avatar-purple = lila
avatar-red = rot
avatar-teal = türkis
avatar-pink = rosa
avatar-brown = braun

## Why a move of CuChess is not allowed
## A learner reads these most. Each is a whole sentence with no capital and no full stop: the program adds both, or puts
## the sentence after a colon. $from, $to, $square, $king and $origin are squares, such as b3.

reason-no-piece = auf { $from } steht keine Figur
reason-not-your-piece = { WORD($piece, form: "the") } auf { $from } gehört { WORD($side) }, und { WORD($mover) } ist am Zug
reason-no-move = die Figur auf { $from } muss auf ein anderes Feld ziehen
reason-wrong-shape =
    { $piece ->
        [pawn] von { $from } nach { $to } kann der Bauer nicht ziehen: Er geht vorwärts, zwei Felder nur von seiner Startreihe, und schlägt schräg
        [knight] von { $from } nach { $to } kann der Springer nicht ziehen: Er springt zwei Felder geradeaus und eins zur Seite
        [bishop] von { $from } nach { $to } kann der Läufer nicht ziehen: Er zieht auf Diagonalen
        [rook] von { $from } nach { $to } kann der Turm nicht ziehen: Er zieht auf Reihen und Linien
        [queen] von { $from } nach { $to } kann die Dame nicht ziehen: Sie zieht auf Reihen, Linien und Diagonalen
       *[king] von { $from } nach { $to } kann der König nicht ziehen: Er zieht ein Feld weit
    }
reason-two-edges = der Weg von { $from } nach { $to } führt über zwei Kanten, und ein Zug darf nur über eine gehen
reason-through-corner = keine Diagonale führt durch die Ecke, an der { $squares } zusammenstoßen
reason-corner-neighbour = { WORD($piece, form: "the") } auf { $from } darf nicht auf das benachbarte Eckfeld { $to }: Keine Diagonale verbindet die beiden
reason-blocked = { WORD($piece, form: "the") } auf { $square } steht im Weg
reason-own-piece = auf { $to } steht schon { WORD($piece, form: "a") } von { WORD($side) }
reason-nothing-to-take = der Bauer auf { $from } hat auf { $to } nichts zu schlagen, und schräg zieht er nur zum Schlagen
reason-cannot-take-ahead = der Bauer auf { $from } kann nicht geradeaus auf { $to } schlagen
reason-into-check = der König stünde auf { $king } im Schach, durch { WORD($attacker, form: "the-acc") } auf { $origin }
reason-still-in-check = der König stünde auf { $king } noch immer im Schach, durch { WORD($attacker, form: "the-acc") } auf { $origin }
reason-leaves-face = ein König im Schach darf seine Fläche nicht verlassen: { $king } wird von { $origin } aus angegriffen, und { $to } liegt hinter einer Kante

## Why a turn of CuBar is not allowed
## Written as those of CuChess are. A slot is a hole for a peg. $slots is a list, such as "a1, b1 and c1".

reason-game-over = die Partie ist zu Ende
reason-not-your-turn = du bist nicht am Zug
reason-nothing-placed = in einem Zug muss mindestens ein Stecker gesetzt werden
reason-slot-taken = das Loch { $slot } ist besetzt
reason-rack-lacks =
    { $held ->
        [0] im Vorrat sind keine { WORD($colour, form: "en") } Stecker
        [one] im Vorrat ist nur { $held } { WORD($colour, form: "er") } Stecker
       *[other] im Vorrat sind nur { $held } { WORD($colour, form: "e") } Stecker
    }, und für { $slots } braucht es { $needed }
reason-row-too-long = die Reihe { $slots } wäre länger als vier
reason-mixed-row-too-long = die Reihe { $slots } wäre länger als vier, denn die Hausregel zählt Stecker aller Farben
reason-no-row =
    { $count ->
        [1] { $slots } läge in keiner Dreierreihe dieser Farbe
       *[other] { $slots } lägen in keiner Dreierreihe einer Farbe
    }
reason-diagonal = { $slots } liegen auf einer Diagonale, und eine Diagonale ist keine Reihe
reason-may-not-draw = du kannst setzen ({ $pegs }), also darfst du nicht ziehen
reason-may-not-pass = du kannst setzen ({ $pegs }), also darfst du nicht passen
reason-bag-not-empty = passen darfst du nur, wenn der Beutel leer ist: Zieh einen Stecker
reason-bag-empty = der Beutel ist leer, es gibt nichts zu ziehen
reason-colour-chosen = du kannst nicht wählen, was du ziehst: Schreib nur draw
reason-bag-lacks = im Beutel ist kein { WORD($colour, form: "er") } Stecker
reason-bag-disagrees = nach der gespeicherten Reihenfolge im Beutel ist der nächste Stecker nicht { WORD($colour, form: "adjective") }
reason-pegs-on-slots = { WORD($colour) } auf { $slots }
reason-semicolon = { $first }; { $second }

## Why typed text is no move
## Written as the reasons are. Examples of notation stay as they are. $text is what was typed.

notation-not-a-move = das ist kein Zug; schreib ihn wie b1-b3 oder Nz3-b2
notation-castling = in CuChess gibt es keine Rochade
notation-no-such-square = es gibt kein Feld { $text }
notation-wrong-piece = auf { $square } steht { WORD($piece, form: "a") } und { WORD($named, form: "no") }
notation-none-can-reach = { WORD($piece, form: "no") } von { WORD($side) } kann so nach { $to } ziehen
notation-ambiguous = das könnte { $moves } sein
notation-promotion-needed = bei einer Umwandlung musst du die Figur nennen: Ergänze =Q, =R, =B oder =N
notation-bad-promotion = ein Bauer wird in Dame, Turm, Läufer oder Springer umgewandelt
notation-not-a-promotion = umgewandelt wird nur ein Bauer, der die gegnerische Basis erreicht
notation-not-a-turn = „{ $text }“ ist kein Zug: Schreib Stecker wie in r:a1,b1,c1+g:d2, oder draw oder pass
notation-not-a-colour = „{ $text }“ ist keine Farbe: Die Farben sind r (Rot), y (Gelb), g (Grün) und b (Blau)
notation-missing-slot = in „{ $text }“ fehlt ein Loch
notation-not-a-slot = „{ $text }“ ist kein Loch: Die Linien sind a bis l, s bis u und x bis z, die Reihen 1 bis 3
notation-slot-twice = { $slot } kommt zweimal vor

## Why text is no position
## A position is written as groups parted by /, each running from the square $first to $last, and then further fields.
## $found is text, and cannot choose a plural.

notation-position-empty = die Stellung ist leer
notation-ordinary-chess = diese Stellung hat 8 Gruppen, ist also normales Schach; eine CuChess-Stellung hat 12
notation-cuchess-group-count = eine CuChess-Stellung hat 12 durch / getrennte Gruppen, diese hat { $found }
notation-not-a-piece = Gruppe { $group } ({ $first }–{ $last }): „{ $letter }“ ist weder eine Figur noch eine Zahl von 1 bis 12
notation-group-length =
    Gruppe { $group } ({ $first }–{ $last }) braucht { $needed } { $needed ->
        [one] Feld
       *[other] Felder
    } und hat { $found }
notation-no-side = nach der letzten Gruppe fehlt die Seite am Zug, w oder b
notation-bad-side = die Seite am Zug muss w oder b sein, nicht „{ $text }“
notation-bad-en-passant = die En-passant-Angabe muss ein Feld oder - sein, nicht „{ $text }“
notation-bad-fifty-count = der 50-Züge-Zähler muss eine ganze Zahl sein, nicht „{ $text }“
notation-bad-move-number = die Zugnummer muss eine ganze Zahl sein, nicht „{ $text }“
notation-fifty-count-too-large = der 50-Züge-Zähler ist zu groß: höchstens { $most }
notation-move-number-too-large = die Zugnummer ist zu groß: höchstens { $most }
notation-surplus = „{ $text }“ folgt auf die Zugnummer, mit der die Stellung enden sollte
notation-field-count = eine CuBar-Stellung hat drei Teile (Würfel, Vorräte und Platz am Zug), nicht { $found }
notation-cubar-group-count = eine CuBar-Stellung hat neun Gruppen von Löchern, nicht { $found }
notation-bad-seat = der Platz am Zug muss eine Zahl ab 1 sein, nicht „{ $text }“
notation-in-group = Gruppe { $group } ({ $first }–{ $last }): { $reason }
notation-in-rack = Vorrat { $rack }: { $reason }
notation-not-a-peg = „{ $letter }“ ist kein Stecker: Die Stecker sind r, y, g und b
notation-not-a-count = { $text } ist keine Anzahl von 1 bis 12 leeren Löchern
notation-slot-count =
    sie braucht { $needed } { $needed ->
        [one] Loch
       *[other] Löcher
    } und hat { $found }
notation-blank-rack = hier steht nichts; ein leerer Vorrat ist -
notation-rack-too-long =
    er ist zu lang: Das Spiel hat nur { $most ->
        [one] { $most } Stecker
       *[other] { $most } Stecker
    }

## Why a position cannot be played
## Written as the reasons are. $squares and $slots are lists.

setup-no-king = { WORD($side) } hat keinen König
setup-several-kings = { WORD($side) } hat mehr als einen König: { $squares }
setup-pawns-on-base = auf einer Basis darf kein Bauer stehen: { $squares }
setup-waiting-side-in-check = der { WORD($side, form: "e") } König auf { $king } steht von { $squares } aus im Schach, aber { WORD($mover) } ist am Zug
setup-en-passant = { $square } kann nicht das En-passant-Feld sein: Kein { WORD($side, form: "er") } Bauer hat es gerade übersprungen
setup-too-many-pegs =
    es gibt { $count } { $count ->
        [one] { WORD($colour, form: "en") }
       *[other] { WORD($colour, form: "e") }
    } Stecker, und das Spiel hat nur { $most }
setup-row-too-long = die Reihe { $slots } ist länger als vier
setup-rack-count = CuBar braucht zwei bis vier Vorräte, nicht { $found }
setup-empty-racks = nur ein Vorrat darf leer sein, aber die von { $seats } sind leer
setup-empty-rack-seat = Platz { $seat }
setup-no-such-seat = Platz { $seat } ist am Zug, hat aber keinen Vorrat
setup-wrong-bag =
    die Reihenfolge im Beutel hat { $listed ->
        [0] keine { WORD($colour, form: "en") }
        [one] { $listed } { WORD($colour, form: "en") }
       *[other] { $listed } { WORD($colour, form: "e") }
    } Stecker, aber die Stellung lässt { $left } im Beutel

## The status line

board-full-stop = { "." }
board-mistyped = „{ $text }“: { $reason }
board-still-not-allowed = Das ist immer noch nicht erlaubt.
board-no-escape = Schachmatt. Keine Flucht nach { $square }: { $reason }
board-rule-button = Die Regel
board-read-rule = Regel lesen: { $title }

## Moves of CuChess in words
## $face is "white" or "black" for a side's base, or else the columns of a long face, such as "d–f".

board-move =
    { CAPITAL(WORD($piece, form: "article")) } { WORD($side, form: "e") } { WORD($piece) } zieht von { $from } nach { $to }{ $victim ->
        [none] { "" }
       *[other] , schlägt { WORD($victim, form: "a-acc") }
    }{ $promotion ->
        [none] { "" }
       *[other] , wird in { WORD($promotion, form: "a-acc") } umgewandelt
    }{ $check ->
        [checkmate] , mit Schachmatt
        [check] , mit Schach
       *[none] { "" }
    }.
board-route =
    { $way ->
        [column] auf Linie { $column }
        [row] auf Reihe { $row }
        [diagonal] diagonal
       *[jump] mit einem Springerzug
    }{ $edge ->
        [none] { "" }
       *[other] , über { $edge ->
            [unnumbered] eine Kante
           *[other] Kante { $edge }
        } auf { $face ->
            [white] die weiße Basis
            [black] die schwarze Basis
           *[other] die Fläche { $face }
        }
    }
board-route-opposite = auf die Fläche gegenüber
board-route-promoting = { $route }, mit Umwandlung in { WORD($promotion, form: "a-acc") }
board-pointed-move = { WORD($piece) } von { $from } nach { $to }: { $route }.
board-pointed-capture = { WORD($piece) } von { $from } nach { $to }: { $route }, schlägt { WORD($victim, form: "the-acc") }.
board-pointed-en-passant = Bauer von { $from } nach { $to }: { $route }, schlägt den Bauern auf { $square } en passant.
board-choose-promotion = Wähle, was aus dem Bauern wird: Q (Dame), R (Turm), B (Läufer) oder N (Springer).
board-promote-to = In { WORD($piece, form: "a-acc") } umwandeln
board-held-no-move = { CAPITAL(WORD($piece, form: "the")) } auf { $from } kann nicht ziehen.
board-held-no-move-in-check = { CAPITAL(WORD($piece, form: "the")) } auf { $from } kann das Schach nicht abwehren.
board-held-stays =
    { CAPITAL(WORD($piece, form: "the")) } auf { $from } erreicht { $count } { $count ->
        [one] Feld
       *[other] Felder
    } auf der eigenen Fläche.
board-held-crosses =
    { CAPITAL(WORD($piece, form: "the")) } auf { $from } erreicht { $count } { $count ->
        [one] Feld
       *[other] Felder
    }: { $faces }.
board-held-on-own-face =
    { $piece ->
       *[other] { $count } auf der eigenen Fläche
    }
board-held-on-face =
    { $count } auf { $face ->
        [white] der weißen Basis
        [black] der schwarzen Basis
       *[other] Fläche { $face }
    }
board-held-over-edge =
    { $count } auf { $face ->
        [white] der weißen Basis
        [black] der schwarzen Basis
       *[other] Fläche { $face }
    } über Kante { $edge }
board-held-one-edge = Kein Zug geht über zwei Kanten.

## Threats

board-no-danger = Keine { WORD($side, form: "e") } Figur ist in Gefahr.
board-danger = In Gefahr: { $pieces }.
board-danger-piece = { WORD($piece, form: "article") } { WORD($side, form: "e") } { WORD($piece) } auf { $square }
board-threat-piece = { WORD($piece, form: "the-dat") } auf { $square }
board-threats-to-piece =
    { CAPITAL(WORD($piece, form: "article")) } { WORD($side, form: "e") } { WORD($piece) } auf { $square } { $attacker_count ->
        [0] wird nicht
       *[other] wird von { WORD($enemy) } mit { $attackers }
    } angegriffen und ist { $defender_count ->
        [0] nicht
       *[other] von { $defenders }
    } gedeckt.
board-threats-none = Nichts greift { $square } an.
board-threats-by-one-side = { WORD($side) } greift { $square } mit { $attackers } an.
board-threats-by-both-sides = Weiß greift { $square } mit { $white } an, Schwarz mit { $black }.

## Turns of CuBar in words
## To draw is to take a peg from the bag. $pegs is one or more of reason-pegs-on-slots, and may be put after a colon.

board-told-placed = { $name } hat { $pegs } gesetzt
board-told-laid = { $name } hat { $counts } gesetzt
board-told-drew-colour = { $name } hat einen { WORD($colour, form: "en") } Stecker gezogen
board-told-drew = { $name } hat einen Stecker gezogen
board-told-passed = { $name } hat gepasst
board-told-count = { $count }-mal { WORD($colour) }
board-advice-place = setze { $pegs }
board-advice-draw = zieh einen Stecker
board-advice-pass = passe
board-rack-count =
    { $count ->
        [one] { $count } { WORD($colour, form: "er") } Stecker
       *[other] { $count } { WORD($colour, form: "e") } Stecker
    }
board-rack-empty = keine Stecker

## Placing pegs

board-must-pass = Keiner deiner Stecker passt, und der Beutel ist leer. Du musst passen.
board-must-draw = Keiner deiner Stecker passt. Zieh einen aus dem Beutel.
board-go-on-at = Mach mit { WORD($colour) } auf { $slots } weiter, damit eine Dreierreihe entsteht.
board-go-on = Setze die Reihe fort: Die hellen Punkte zeigen, wo.
board-too-few-pegs = Deine { WORD($colour, form: "en") } Stecker reichen dort nicht für eine Dreierreihe. Klicke auf einen Stecker, um ihn zurückzunehmen.
board-no-row-yet = Noch keine Dreierreihe für { $slots }. Setze weiter, oder nimm einen Stecker per Klick zurück.
board-turn-can-go-on = Das ist ein gültiger Zug. Beende ihn oder setze weiter: Es geht noch mehr.
board-turn-is-complete = Das ist ein gültiger Zug, und mehr Stecker passen nicht. Beende deinen Zug.
board-last-peg = Dein letzter Stecker! Beende deinen Zug, um zu gewinnen.
board-colour-fits-nowhere = Deine { WORD($colour, form: "en") } Stecker passen gerade nirgends. Wähle eine andere Farbe.
board-colour-starts = Klicke auf ein leuchtendes Loch, um eine { WORD($colour, form: "e") } Reihe zu beginnen.
board-colour-starts-anywhere = Eine { WORD($colour, form: "e") } Reihe kann in fast jedem freien Loch beginnen. Klicke auf eines.
board-colour-finishes = Klicke auf ein Loch mit Häkchen, um { WORD($colour) } an eine Reihe zu setzen.
board-colour-starts-or-finishes = Ein Häkchen vollendet eine { WORD($colour, form: "e") } Reihe, in einem leuchtenden Loch beginnt eine.
board-choose-colour = Wähle eine Farbe aus deinem Vorrat und klicke auf Löcher, oder schiebe einen Stecker auf den Würfel.
board-choose-colour-first = Wähle zuerst eine Farbe aus deinem Vorrat.
board-turn-is-begun = Du hast einen Zug begonnen. Vollende die Reihe, oder nimm deine Stecker per Klick zurück.

## The rack

board-take-colour = { WORD($colour) } nehmen
board-take-from-pile = { WORD($colour) } nehmen: { $count } im Vorrat
board-colour-button = { WORD($colour) }
board-pile-playable = spielbar
board-pile-unplayable = passt nirgends
board-pile-new = { $count } neu gezogen
board-peg-new = neu

## Round the board

board-name = Brett
board-second-view = Zweite Ansicht des Bretts
board-view-slide = Schieben
board-view-flip = Drehen
board-view-big-net = Netz groß
board-view-big-solid = 3D groß
board-view-threats = Drohungen
board-move-box = Zug eintippen
board-move-box-cuchess = Zug tippen: b3
board-move-box-cubar = Tippe: r:a1,b1,c1
board-export-diagram = Diagramm exportieren

## Squares, as a screen reader says them

scene-empty-square = { $square }, leer
scene-occupied-square = { $square }, { $peg }
scene-piece = { WORD($piece) }
scene-peg = { WORD($colour, form: "er") } Stecker
scene-white-base = Weiße Basis
scene-black-base = Schwarze Basis
scene-comma = { $first }, { $second }
scene-mark-last-move = letzter Zug
scene-mark-selected = aufgenommen
scene-mark-check = im Schach
scene-mark-fault = fehlerhaft
scene-mark-hint = Tipp
scene-mark-destination = Zug hierher möglich
scene-mark-capture = Schlagen möglich
scene-mark-finish = vollendet eine Reihe
scene-mark-start = kann eine Reihe beginnen
scene-mark-star = Stern
scene-mark-recent = neu gesetzt
scene-mark-laid-by = gesetzt von { $initial }
scene-mark-attacked = angegriffen
scene-mark-in-danger = in Gefahr
scene-mark-ringed = eingekreist
scene-edge-words = kante

## The look of the board

scene-pieces-stickers = Aufkleber
scene-pieces-toy = Original
scene-pieces-classic = Klassisch
scene-theme-wood = Holz
scene-theme-meadow = Wiese
scene-theme-slate = Schiefer
scene-theme-plum = Pflaume

## Banners and shared dialogs

widget-saving-retried = Die Partie geht weiter, und das Speichern wird erneut versucht.
widget-repeated-error =
    { $text } ({ $count ->
        [one] { $count }-mal
       *[other] { $count }-mal
    })
widget-dismiss = Schließen
widget-write-racks-title = Verdeckte Vorräte in eine Datei schreiben?
widget-write-racks-question = Diese Partie ist nicht zu Ende, und ihre Datei enthält alle Vorräte und die Reihenfolge im Beutel. Wer sie liest, kann beides sehen.
widget-write-racks-yes = Schreiben
widget-text-too-long = Dieser Text ist zu lang, um ihn hier zu bearbeiten. Er bleibt ganz erhalten.
widget-picker = { $name }: { $choice }

## The headline above the board, which has room for a few words

game-headline-coach = Trainer: Bist du sicher?
game-headline-looking-back = Rückblick
game-headline-paused = Angehalten
game-headline-you-pass = Du passt
game-headline-passes = { $name } passt
game-headline-you-draw = Du ziehst einen Stecker
game-headline-draws = { $name } zieht einen Stecker
game-headline-placing = { $name } setzt…
game-headline-thinking = { $name } überlegt…
game-headline-your-turn = Du bist dran
game-headline-turn = { $name } ist dran
game-headline-you-are-in-check = Du stehst im Schach
game-headline-your-move = Du bist am Zug
game-headline-in-check = { $name } steht im Schach
game-headline-to-move = { $name } am Zug

## The status line: how the game stands

game-last-round = Die letzte Runde: { $result }.
game-point-beside-king = Zeige auf ein Feld neben dem König, um zu sehen, warum.
game-end-goes-back = Die Taste Ende führt zurück zur Partie.
game-nothing-fitted = Kein Stecker passte.
game-check-from =
    { $count ->
       *[other] Das Schach kommt von { $checkers }.
    }
game-checker = { WORD($piece, form: "the-dat") } auf { $square }
game-is-to-move = { $name } ist am Zug.
game-must-pass = { $name } hat keinen passenden Stecker, und der Beutel ist leer.
game-you-must-draw = Keiner deiner Stecker passt.
game-must-draw = { $name } hat keinen passenden Stecker.
game-look-away = Die anderen schauen weg, solange der Vorrat zu sehen ist.
game-hold-peek = Halte „Spicken“ gedrückt, um den Vorrat zu sehen.
game-clocks-paused = Angehalten: „Weiter“ oder ein Zug startet die Uhren.
game-click-a-piece = Klicke auf eine Figur, um zu sehen, wohin sie ziehen kann.
game-opened-at-start = Der Anfang der Partie. Mit der rechten Pfeiltaste gehst du die Züge durch.
game-search-failed = Der Computer konnte seine Suche nicht beenden. Mit „Weiter“ versucht er es noch einmal.
game-no-longer-rated = Diese Partie wird nicht mehr gewertet.
game-no-analysis = Diese Partie erlaubt keine Tipps und lässt sich daher erst nach dem Ende analysieren

## The status line: why a move cannot be made

game-refused-until-peek = Das ist nicht erlaubt. Versuche es noch einmal beim Spicken, dann siehst du, warum.
game-over-in-position = In dieser Stellung ist die Partie zu Ende.
game-is-over = Die Partie ist zu Ende.
game-not-latest-move = Das ist nicht der letzte Zug. Die Taste Ende führt zurück zur Partie.
game-not-your-turn = Du bist nicht dran: { $name } ist am Zug.
game-would-take-back-turn = Das würde den Zug von jemand anderem zurücknehmen. „Ab hier spielen“ fragt vorher alle.
game-earlier-turn = Das ist ein früherer Zug von jemand anderem. Die Taste Ende führt zurück zur Partie.
game-turn-plays-itself = { $name } hat keinen passenden Stecker. Dieser Zug läuft von selbst.
game-show-rack-first = Zeige zuerst den Vorrat von { $name }.
game-error-not-your-turn = du bist nicht am Zug
game-error-other-game = das ist ein Zug des anderen Spiels

## What a screen reader says after a jump to another move
## $jump is "view" for only looking, "back" for an undo, and "forward" for a redo.

game-jump-to-start =
    { $jump ->
        [view] Zu sehen ist der Anfang.
        [back] Bis zum Anfang zurückgenommen.
       *[forward] Die Partie steht am Anfang.
    }
game-jump-to-turn =
    { $jump ->
        [view] Zu sehen ist der Würfel nach Zug { $number }.
        [back] Zurückgenommen bis zum Stand nach Zug { $number }.
       *[forward] Die Partie steht nach Zug { $number }.
    }
game-jump-to-move =
    { $jump ->
        [view] Zu sehen ist die Stellung nach { $notation }.
        [back] Zurückgenommen bis zur Stellung nach { $notation }.
       *[forward] Die Partie steht bei der Stellung nach { $notation }.
    }

## The panel beside the board. Its buttons share a row, so they should be short.

game-round = Runde { $round } von { $rounds }
game-turns = Züge
game-more-name = Züge und Einstellung der Vorräte zeigen
game-less = Weniger
game-less-name = Züge ausblenden
game-moves = Züge
game-racks = Vorräte
game-racks-covered = Zwischen Zügen verdeckt
game-racks-peek = Halten zum Spicken
game-racks-open = Offene Vorräte
game-rack-disclosed = Der Vorrat von { $name } wurde in Zug { $turn } außer der Reihe gezeigt.
game-racks-disclosed = In Zug { $turn } waren alle Vorräte zu sehen.
game-tracker = Zählhilfe
game-notation = Notation
game-redo = Vor
game-comment = Kommentar
game-play-from-here = Ab hier spielen
game-back-to-game = Zurück zur Partie
game-resume = Weiter
game-pause = Pause
game-step = Ein Zug
game-offer-draw = Remis anbieten
game-resign = Aufgeben

## The game's dialogs

game-reveal-is-needed = Dafür braucht es die ganze Stellung samt Vorräten.
game-reveal-question = Für den Rest dieser Partie sind dann alle Vorräte zu sehen. Sind alle einverstanden?
game-open-racks-title = Vorräte aufdecken?
game-open-racks-question = Alle Vorräte sind dann zu sehen, und die Partie vermerkt das für alle sichtbar. Sind alle einverstanden?
game-open-racks-yes = Aufdecken
game-take-over-title = Platz übernehmen?
game-take-over-question = Wer den Platz eines Computers übernimmt, sieht dessen Vorrat.
game-take-over-yes = Übernehmen
game-move-seats-title = Plätze an Geräten ändern?
game-move-seats-shows-rack = Wer einen Platz bekommt, sieht dessen Vorrat. Deshalb erfahren es alle.
game-move-seats-shuts-out = Ein Gerät, das seinen Platz verliert, wird getrennt. Alle erfahren es.
game-move-seats-yes = Ändern
game-comment-title = Kommentar
game-comment-before-game = Vor der Partie
game-comment-before-move = Vor { $notation }
game-comment-after-move = Nach { $notation }
game-comment-before-turn = Vor Zug { $number }
game-comment-after-turn = Nach Zug { $number }
game-comment-keep = Sichern

## The players' cards and the bag

table-taken = { WORD($side) } hat geschlagen: { $pieces }
table-taken-piece = { WORD($piece) }
table-clock = Uhr von { WORD($side) }, { $time }
table-material-lead = { WORD($side) } hat einen Materialvorteil von { $lead }
table-holds-rack = Vorrat von { $name }: { $pegs }
table-holds-pegs =
    { $name } hat { $count ->
        [one] { $count } Stecker
       *[other] { $count } Stecker
    }
table-points = Punkte von { $name }: { $points }
table-laid =
    { $count ->
        [one] { $count } gesetzt
       *[other] { $count } gesetzt
    }
table-drew = hat gezogen
table-passed = hat gepasst
table-bag =
    Beutel: { $count ->
        [one] { $count } Stecker
       *[other] { $count } Stecker
    }

## The tray under the cube

table-no-hand-over = Kein Wechsel nötig: Dieser Zug läuft von selbst.
table-racks-hidden = Die Vorräte bleiben verdeckt. Alle sehen nur ihren eigenen.
table-racks-open = Alle Vorräte sind offen. Sie stehen neben den Namen.
table-hand-over = Übergib an { $name }
table-takes-colour = Vorrat verdeckt. { $name } nimmt eine Farbe:
table-watch-again = Nochmal sehen
table-peek = Spicken (halten)
table-show-rack = Vorrat zeigen
table-end-turn = Zug beenden
table-draw = Ziehen
table-pass = Passen

## Results

result-no-winner = Niemand gewinnt
result-draw = Remis
result-unfinished = Nicht beendet
result-wins = { $name } gewinnt
result-tie = { $names } teilen sich den Sieg
result-summary = { $result }. { $reason }
result-resigned = { $name } hat aufgegeben.
result-out-of-time = { $name } hat die Zeit überschritten.
result-adjudicated = Die Partie wurde mit { $score } gewertet.
result-lone-king = Die Zeit ist um, aber ein einsamer König kann nicht gewinnen.
result-checkmate = Schachmatt: Der König steht im Schach und hat keinen Ausweg.
result-stalemate = Patt: Die Seite am Zug steht nicht im Schach und kann nicht ziehen.
result-insufficient-material = Für ein Matt sind zu wenige Figuren übrig.
result-fifty-moves = Die fünfzig Züge sind um.
result-repetition = Dieselbe Stellung stand zum dritten Mal auf dem Brett.
result-agreed = Beide haben sich darauf geeinigt.
result-out = Wer zuerst den Vorrat leert, gewinnt.
result-blocked = Niemand kann setzen, und der Beutel ist leer. Wer die wenigsten Stecker hat, gewinnt.

## A match of several rounds

result-wins-match = { $name } gewinnt das Match
result-leads-match = { $name } führt im Match
result-match-tied = Das Match endet unentschieden
result-match-level = Im Match steht es unentschieden
result-tie-for-match = { $names } teilen sich den Sieg im Match
result-share-lead = { $names } führen gemeinsam
result-final-standings = Endstand
result-after-round = Nach Runde { $round } von { $rounds }: { $standing }
result-place = Rang { $place }: { $name } mit { $points }
result-shared-place = Geteilter Rang { $place }: { $name } mit { $points }

## After the game

result-next-round = Nächste Runde
result-new-match = Neues Match
result-rematch = Revanche
result-review = Auswerten
result-next-opponent = Nächster Gegner: { $name }
result-same-opponent = Nächster Gegner: wieder { $name }
result-even-at-rating = Gleich stark, mit Wertung { $rating }
result-even-at-level = Gleich stark, auf Stufe { $level }

## Questions, each with a title, a text and two buttons

offer-resign-title = Aufgeben?
offer-resign = { $loser } gibt auf, und { $winner } gewinnt.
offer-resign-yes = Ja, aufgeben
offer-play-on = Weiterspielen
offer-computer-resigns-title = Dein Gegner gibt auf
offer-computer-resigns = { $name } sieht keinen Ausweg mehr und möchte aufgeben. Du kannst den Sieg annehmen oder bis zum Matt weiterspielen.
offer-computer-resigns-yes = Sieg annehmen
offer-computer-resigns-no = Mattsetzen üben
offer-show-rack-again-title = Zu einem anderen Zug gehen?
offer-show-rack-again = Damit lässt sich der Vorrat von { $name } wieder ansehen, und die Partie vermerkt das für alle sichtbar. Sind alle einverstanden?
offer-show-rack-again-yes = Einverstanden
offer-show-rack-again-no = Hierbleiben
offer-draw-title = Remis?
offer-draw = { $name } bietet Remis an. Nimmt { $opponent } an?
offer-draw-yes = Annehmen
offer-draw-no = Ablehnen
offer-undo-title = Zurücknehmen?
offer-undo =
    { $name } möchte { $count ->
        [0] zu einem anderen Zug der Partie gehen
        [1] den letzten Zug zurücknehmen
       *[other] { $count } Züge zurücknehmen
    }. Dann wäre { $mover } am Zug.
offer-undo-by-host =
    Der Gastgeber möchte { $count ->
        [0] zu einem anderen Zug der Partie gehen
        [1] den letzten Zug zurücknehmen
       *[other] { $count } Züge zurücknehmen
    }. Dann wäre { $mover } am Zug.
offer-undo-yes = Erlauben
offer-reveal-title = Alle Vorräte zeigen?
offer-reveal = { $name } möchte für den Rest dieser Partie alle Vorräte zeigen.
offer-reveal-by-host = Der Gastgeber möchte für den Rest dieser Partie alle Vorräte zeigen.
offer-open-racks = { $name } möchte mit offenen Vorräten spielen.
offer-open-racks-by-host = Der Gastgeber möchte mit offenen Vorräten spielen.
offer-reveal-yes = Zeigen
offer-reveal-no = Verdeckt lassen
offer-next-round-title = Noch einmal spielen?
offer-next-round = { $name } ist bereit zum Weiterspielen.
offer-next-round-yes = Bereit
offer-next-round-no = Noch nicht

## How a question ended

offer-draw-pending = Du bietest Remis an…
offer-draw-declined = { $name } lehnt das Remis ab.
offer-draw-declined-by-computer = Der Computer lehnt das Remis ab und spielt weiter.
offer-undo-declined = { $name } möchte nichts zurücknehmen.
offer-reveal-declined = { $name } möchte, dass die Vorräte verdeckt bleiben.
offer-next-round-declined = { $name } ist noch nicht bereit für eine neue Partie.
offer-taken-back = Die Partie wurde zurückgesetzt. { $name } ist am Zug.
offer-racks-shown = Jetzt sind alle Vorräte zu sehen.

## The coach, who speaks to a learner, often a child. "That" is the move just made.
## $from and $to are the squares of the opponent's answer, and $route is "edge" if that goes from one face to another.

coach-looking = Der Trainer schaut…
coach-allows-checkmate =
    Das lässt Schachmatt zu: Achte auf { $from } nach { $to }{ $route ->
        [edge] , um eine Kante
       *[flat] { "" }
    }.
coach-allows-mate =
    Das lässt Matt in { $moves } zu: Achte auf { $from } nach { $to }{ $route ->
        [edge] , um eine Kante
       *[flat] { "" }
    }.
coach-loses-piece =
    So verlierst du { WORD($piece, form: "your-acc") } auf { $square }: Achte auf { $from } nach { $to }{ $route ->
        [edge] , um eine Kante
       *[flat] { "" }
    }.
coach-stalemates = Das ist Patt, also nur Remis.
coach-take-back = Zurücknehmen
coach-play-anyway = Trotzdem ziehen

## Hints

hint-looking = Tipp wird gesucht…
hint-peek = Spicke, um den Tipp zu sehen.

## Hints in CuChess. $piece is the piece to move, $other the piece that the reason is about, and $moves the length of a mate.

hint-piece =
    Tipp: { CAPITAL(WORD($piece, form: "the")) } auf { $square } hat einen Zug, der { $reason ->
        [checkmates] mattsetzt
        [forces-mate] Matt in { $moves } erzwingt
        [holds-out] am längsten standhält
        [promotes] dir { WORD($other, form: "new-acc") } bringt
        [wins] { WORD($other, form: "a-acc") } gewinnt
        [takes] { WORD($other, form: "a-acc") } schlägt
        [escapes-check] das Schach abwehrt
        [stops-mate] die Mattdrohung abwehrt
        [saves] { WORD($other, form: "your-acc") } rettet
        [checks] Schach gibt
        [threatens-mate] Matt droht
        [threatens] { WORD($other, form: "a-acc") } zu gewinnen droht
        [advances-pawn] einen Bauern voranbringt
        [develops] { WORD($other, form: "your-acc") } ins Spiel bringt
       *[improves] { WORD($other, form: "your-acc") } besser stellt
    }.
hint-ask-again = Frag noch einmal, um ihn zu sehen.
hint-move = Tipp: { WORD($piece) } von { $from } nach { $to }, { $route }.
hint-move-reason =
    Das { $reason ->
        [checkmates] setzt matt
        [forces-mate] erzwingt Matt in { $moves }
        [holds-out] hält am längsten stand
        [promotes] bringt dir { WORD($other, form: "new-acc") }
        [wins] gewinnt { WORD($other, form: "a-acc") }
        [takes] schlägt { WORD($other, form: "a-acc") }
        [escapes-check] wehrt das Schach ab
        [stops-mate] wehrt die Mattdrohung ab
        [saves] rettet { WORD($other, form: "your-acc") }
        [checks] gibt Schach
        [threatens-mate] droht Matt
        [threatens] droht { WORD($other, form: "a-acc") } zu gewinnen
        [advances-pawn] bringt einen Bauern voran
        [develops] bringt { WORD($other, form: "your-acc") } ins Spiel
       *[improves] stellt { WORD($other, form: "your-acc") } besser
    }.

## Hints in CuBar. "This" is the turn that is advised.

hint-turn = Tipp: { $advice }.
hint-again-places = Noch einmal „Tipp“ setzt die Stecker.
hint-again-places-one = Noch einmal „Tipp“ setzt den Stecker.
hint-must-draw = Keiner deiner Stecker passt, also musst du ziehen.
hint-must-pass = Keiner deiner Stecker passt, und der Beutel ist leer, also musst du passen.
hint-goes-out = Das leert deinen Vorrat und gewinnt.
hint-only-pegs = Nur diese Stecker kannst du setzen.
hint-saved-colour = { WORD($colour) }
hint-saves = Du kannst { $colours } später noch setzen.
hint-blocks-one = Wer nur einen { WORD($colour, form: "en") } Stecker hat, kann ihn dann nicht setzen.
hint-blocks-pair = Wer nur zwei { WORD($colour, form: "e") } Stecker hat, kann sie dann nicht setzen.
hint-sheds =
    So wirst du { $count ->
        [one] einen
       *[other] { $count }
    } Stecker los und hast noch { $left }.
hint-sheds-most =
    So wirst du { $count ->
        [one] einen
       *[other] { $count }
    } Stecker los, mehr geht nicht, und hast noch { $left }.

## CuBar's tracker, which counts pegs by colour. Each item of a list is used in that list alone, and can take its case.

tracker-needs-rack = Die Zählhilfe erscheint zusammen mit einem Vorrat, denn sie zählt dessen Stecker mit.
tracker-unseen = Noch nicht gesehen: { $pegs }.
tracker-unseen-colour = { $count }-mal { WORD($colour) }
tracker-holds-nothing = { $name } hat nichts.
tracker-holds-any = { $name } hat von jeder Farbe höchstens { $most }.
tracker-holds = { $name } hat { $pegs }.
tracker-holds-none = kein { WORD($colour) }
tracker-holds-up-to = bis zu { $most }-mal { WORD($colour) }
tracker-holds-exactly = { $count }-mal { WORD($colour) }
tracker-holds-between = { $least }- bis { $most }-mal { WORD($colour) }
tracker-free-draw = Zug { $turn }: { $name } hat gezogen. Das beweist nichts, denn die Hausregel erlaubt das jederzeit.
tracker-no-place =
    Zug { $turn }: { $name } hat { $action ->
        [pass] gepasst
       *[draw] gezogen
    }. Das beweist nichts, denn für keinen Stecker war Platz.
tracker-held =
    Zug { $turn }: { $name } hat { $action ->
        [pass] gepasst
       *[draw] gezogen
    }, hatte also { $limits }.
tracker-held-none = kein { $colours }
tracker-held-at-most = höchstens { $most }-mal { WORD($colour) }
tracker-held-at-most-each = höchstens je { $most }-mal { $colours }
tracker-held-none-colour = { WORD($colour) }
tracker-held-each-colour = { WORD($colour) }
tracker-held-both = { $first }; { $second }

## The list of moves

moves-no-turns = Noch keine Züge
moves-no-moves = Noch keine Züge
moves-reviewed-as = { $notation }, bewertet mit { $sign }
moves-comment = Kommentieren…
moves-promote = Variante aufwerten
moves-make-main-line = Zur Hauptvariante machen
moves-delete = Ab hier löschen
moves-promoted = Variante aufgewertet. „Rückgängig“ nimmt das zurück.
moves-made-main-line = Zur Hauptvariante gemacht. „Rückgängig“ nimmt das zurück.
moves-deleted = Züge ab dort gelöscht. „Rückgängig“ nimmt das zurück.
moves-your-mark = Dein Urteil
moves-mark-brilliant = Als glänzend markieren
moves-mark-good = Als gut markieren
moves-mark-interesting = Als interessant markieren
moves-mark-dubious = Als zweifelhaft markieren
moves-mark-mistake = Als Fehler markieren
moves-mark-blunder = Als Patzer markieren

## The editor

editor-tab-set-up = Aufbau
editor-tab-solver = Löser
editor-tab-puzzle = Aufgabe
editor-mend-first = Korrigiere zuerst die Stellung:
editor-redo = Vor
editor-analyse = Analyse
editor-play = Spielen…
editor-title-choose-piece = Wähle eine Figur
editor-title-choose-colour = Wähle eine Farbe
editor-title-place = Klicke aufs Brett
editor-title-erase = Klicke zum Entfernen
editor-title-solve = Stellung lösen
editor-title-compose = Aufgabe erstellen
editor-copied-position = Stellung kopiert

## Setting a position up

editor-paint-piece = { CAPITAL(WORD($piece, form: "a-acc")) } setzen
editor-paint-peg = Einen { WORD($colour, form: "en") } Stecker setzen
editor-no-en-passant = Kein en passant
editor-en-passant-square = En-passant-Feld
editor-move-pegs = Stecker bewegen
editor-move = Bewegen
editor-erase-pegs = Stecker entfernen
editor-erase = Entfernen
editor-rearrange = Verschieben und spiegeln
editor-more = Mehr
editor-game = Spiel
editor-start = Grundstellung
editor-clear = Leeren
editor-swap-colours = Farbtausch
editor-clear-cuchess = Brett leeren
editor-swap-cuchess = Farben und Zugrecht tauschen
editor-start-cubar = Anfangsstellung: neu austeilen
editor-clear-cubar = Würfel und Vorrat des Platzes am Zug leeren
editor-swap-cubar = Jede Farbe gegen die nächste tauschen
editor-shift-left = Eine Linie nach links schieben
editor-shift-up = Eine Reihe nach oben schieben
editor-shift-down = Eine Reihe nach unten schieben
editor-shift-right = Eine Linie nach rechts schieben
editor-roll = Eine Fläche weiter
editor-mirror = Spiegeln
editor-roll-name = Stellung auf die nächste Fläche rollen
editor-mirror-name = Links und rechts spiegeln
editor-white-to-move = Weiß am Zug
editor-whose-turn = Wer ist dran?
editor-black-to-move = Schwarz am Zug
editor-fifty-count = 50-Züge-Zähler
editor-fifty-count-name = Halbzüge für die 50-Züge-Regel
editor-move-number-name = Zugnummer
editor-position-text = Stellungstext
editor-house-rules = Hausregeln
editor-rule-fifty-moves = 50-Züge-Regel wie im Schach
editor-rule-draw-freely = Wer setzen könnte, darf ziehen
editor-rule-any-colour = Die Vierergrenze zählt alle Farben
editor-players =
    { $count ->
        [one] { $count } Spieler
       *[other] { $count } Spieler
    }
editor-seat = Platz { $seat }
editor-seat-to-move = Platz { $seat } am Zug
editor-add-to-rack = { WORD($colour) } zu Platz { $seat } hinzufügen
editor-count-in-rack = Anzahl { WORD($colour) } auf Platz { $seat }
editor-rack-help = Ein Klick legt einen in den Vorrat, ein Rechtsklick nimmt einen weg
editor-text-error = Der Stellungstext: { $reason }
editor-help-paint-piece = Klicke oder wische, um { WORD($piece, form: "a-acc") } zu setzen. Ein zweiter Klick entfernt die Figur
editor-help-paint-peg = Klicke oder wische, um einen { WORD($colour, form: "en") } Stecker zu setzen. Ein zweiter Klick entfernt ihn
editor-help-held = Setze den Stecker auf ein anderes Feld. Ziehst du ihn vom Brett, wird er entfernt
editor-help-cubar = Nimm eine aus der Ablage, oder verschiebe Stecker. Ein Rechtsklick entfernt einen
editor-help-cuchess = Nimm eine aus der Ablage, oder verschiebe Figuren. Ein Rechtsklick entfernt eine
editor-help-erase = Klicke auf Stecker oder wische darüber, um sie zu entfernen
editor-over-checkmate = Hier ist die Partie schon zu Ende: Es ist Schachmatt
editor-over-stalemate = Hier ist die Partie schon zu Ende: Es ist Patt
editor-over-material = Hier ist die Partie schon zu Ende: Keine Seite hat genug Figuren zum Matt
editor-over-fifty-moves = Hier ist die Partie schon zu Ende: Die fünfzig Züge sind um
editor-over-out = Hier ist die Partie schon zu Ende: Ein Vorrat ist leer
editor-over-blocked = Hier ist die Partie schon zu Ende: Der Beutel ist leer, und niemand kann setzen

## Making a puzzle

editor-cannot-save = Die Aufgabe lässt sich nicht speichern: { $reason }
editor-saved = Als Aufgabe { $number } in „{ $title }“ gespeichert. Verschicken kannst du sie über „Bücher“ im Tab „Aufgaben“
editor-will-replace = Sie ersetzt die Aufgabe Nummer { $number } im Buch.
editor-open-in-puzzles = In „Aufgaben“ öffnen
editor-save-puzzle = Aufgabe speichern
editor-save-question = Diese Aufgabe speichern?
editor-checking = Der Löser prüft sie…
editor-save-anyway = Trotzdem speichern
editor-replace = Ersetzen
editor-save-unchecked = Ungeprüft speichern
editor-keep-both = Beide behalten
editor-goal-go-out = Vorrat leeren
editor-goal-turn = Autorzug
editor-goal-line = Folge
editor-goal-line-name = Zugfolge des Autors
editor-moves = Die Züge
editor-take-back = Zurücknehmen
editor-number-of-moves = Zahl der Züge
editor-puzzle-title = Titel
editor-puzzle-author = Autor
editor-puzzle-note = Hinweis zum Lösen
editor-book = Buch
editor-book-title = Titel des Buchs
editor-new-book = Ein neues Buch
editor-choose-book = Buch wählen
editor-goal-saved = { $task }: in „{ $book }“ gespeichert
editor-goal-unsaved = Das Ziel: { $task }. Vor dem Speichern in „{ $book }“ wird das geprüft
editor-help-line = Spiele die Zugfolge mit den Zügen beider Seiten auf dem Brett, oder tippe sie ein
editor-help-turn = Wähle eine Farbe und setze den Zug auf dem Würfel, oder tippe ihn ein
editor-flaw-dual = Sie hat einen Dual: Nach { $line } kann { WORD($side) } { $choices } spielen
editor-flaw-second-way = Sie hat eine zweite Lösung: { $verdict }
editor-flaw-unproved = Sie ließ sich nicht beweisen: { $verdict }
editor-flaw-no-way = Sie hat keine Lösung: { $verdict }
editor-flaw-no-solution =
    Sie hat keine Lösung: Es gibt kein { $kind ->
        [helpmate] Hilfsmatt
        [selfmate] Selbstmatt
       *[mate] Matt
    } in { $moves }
editor-flaw-short-line = Sie hat eine kürzere Lösung: Hilfsmatt in { $moves } mit { $line }
editor-flaw-short =
    Sie hat eine kürzere Lösung: { $kind ->
        [helpmate] Hilfsmatt
        [selfmate] Selbstmatt
       *[mate] Matt
    } in { $moves } mit { $keys }
editor-flaw-two-lines = Sie hat mehr als eine Lösung, etwa { $first } und { $second }
editor-flaw-two-keys = Sie hat mehr als eine Lösung: Als erster Zug geht { $keys }

## Sending one problem

problem-paste-error = Die eingefügte Aufgabe: { $reason }
problem-send = Senden
problem-send-name = Diese Aufgabe senden
problem-copy = Als Text kopieren
problem-save-alone = Einzeln speichern…
problem-save-alone-title = Diese Aufgabe einzeln speichern
problem-file-kind = Aufgabenbücher
problem-copied = Stellung mit Ziel kopiert. Füge sie in Culica ein, um sie zu lösen

## Books

book-title-own = Meine Aufgaben
book-title-pasted = Eingefügte Aufgaben
book-title-new = Neues Buch
book-title-untitled = Eine Aufgabe
book-title-received = Erhaltene Aufgaben
book-title-by = Aufgaben von { $author }
book-too-many = mehr als die erlaubten 10.000 Aufgaben in einem Buch
book-place = Aufgabe { $number }
book-place-titled = Aufgabe { $number }, „{ $title }“

## The solver

solver-make-puzzle =
    Als Aufgabe: { $kind ->
        [helpmate] Hilfsmatt
        [selfmate] Selbstmatt
       *[mate] Matt
    } in { $moves }
solver-memory = Der Löser braucht höchstens { $megabytes } MB Speicher.
solver-mate = Matt
solver-helpmate = Hilfsmatt
solver-selfmate = Selbstmatt
solver-mate-meaning = Die Seite am Zug setzt gegen jede Verteidigung matt.
solver-helpmate-meaning = Die Seite am Zug beginnt und hilft der anderen, sie mattzusetzen.
solver-selfmate-meaning = Die Seite am Zug zwingt die andere, sie mattzusetzen.
solver-within = Bis zu
solver-solve = Lösen
solver-fewer = Ein Zug weniger
solver-more = Ein Zug mehr
solver-length = Züge bis zum Matt
solver-progress =
    { $kind ->
        [helpmate] Hilfsmatt
        [selfmate] Selbstmatt
       *[mate] Matt
    } in { $moves }: Zug { $done } von { $total }
solver-solving = Wird gelöst…
solver-progress-pieces = Geprüfte Figuren: { $done } von { $total }
solver-go-back = Klicke aufs Brett, um zurückzugehen
solver-stopped = Der Löser wurde angehalten
solver-working = Der Löser arbeitet
solver-help-cuchess = „Lösen“ findet alle Lösungen und prüft, ob die Aufgabe korrekt ist. Oder probiere einen Zug auf dem Brett
solver-help-cubar = Finde heraus, ob sich der Vorrat leeren lässt und wie viele Stecker höchstens passen

## The solver's report on a mate

solver-removable-piece = { CAPITAL(WORD($piece, form: "article")) } { WORD($side, form: "e") } { WORD($piece) } auf { $square } ist entbehrlich.
solver-listed-piece = { WORD($piece, form: "article") } { WORD($side, form: "e") } { WORD($piece) } auf { $square }
solver-removable-pieces = Entbehrlich ist { $pieces }.
solver-dual = Nach { $line } kann { WORD($side) } { $choices } spielen.
solver-none =
    { WORD($side) } hat kein { $kind ->
        [helpmate] Hilfsmatt
        [selfmate] Selbstmatt
       *[mate] Matt
    } in höchstens { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    }
solver-tried-fails =
    Kein { $kind ->
        [helpmate] Hilfsmatt
        [selfmate] Selbstmatt
       *[mate] Matt
    } in { $moves }: { $reason }
solver-tried-helps = Das hilft: { $line }
solver-tried-selfmates = { $played } erzwingt ein Selbstmatt in { $moves }
solver-tried-mates = { $played } führt zum Matt in { $moves }
solver-short-solution =
    Als { $kind ->
        [helpmate] Hilfsmatt
        [selfmate] Selbstmatt
       *[mate] Matt
    } in { $moves } hätte die Aufgabe eine Kurzlösung.
solver-set-play = Satzspiel: wenn { WORD($side) } am Zug wäre
solver-sound-helpmate = Hilfsmatt in { $moves } mit einer Lösung. Die Aufgabe ist korrekt
solver-sound =
    { $kind ->
        [helpmate] Hilfsmatt
        [selfmate] Selbstmatt
       *[mate] Matt
    } in { $moves } mit einem Schlüsselzug: { $keys }. Die Aufgabe ist korrekt
solver-has-dual =
    { $kind ->
        [helpmate] Hilfsmatt
        [selfmate] Selbstmatt
       *[mate] Matt
    } in { $moves } mit einem Schlüsselzug: { $keys }. Aber es gibt einen Dual: Später führen mehrere Züge zum Ziel
solver-cooked-at-least =
    Hilfsmatt in { $moves }, aber nebenlösig: Es gibt mindestens { $count } { $count ->
        [one] Lösung
       *[other] Lösungen
    }
solver-cooked-helpmate =
    Hilfsmatt in { $moves }, aber nebenlösig: Es gibt { $count } { $count ->
        [one] Lösung
       *[other] Lösungen
    }
solver-cooked =
    { $kind ->
        [helpmate] Hilfsmatt
        [selfmate] Selbstmatt
       *[mate] Matt
    } in { $moves }, aber nebenlösig: { $count } { $count ->
        [one] erster Zug führt
       *[other] erste Züge führen
    } zum Ziel, und es sollte nur einer sein: { $keys }
solver-zugzwang = Zugzwang: Der Schlüsselzug droht nichts, aber { WORD($side) } muss ziehen.
solver-threat = Der Schlüsselzug droht { $threats }.
solver-long-threat =
    Der Schlüsselzug droht { $threats } mit { $kind ->
        [helpmate] Hilfsmatt
        [selfmate] Selbstmatt
       *[mate] Matt
    } in { $moves }.
solver-defence-mates = { $played } setzt matt
solver-defence = Auf { $played } folgt { $replies }
solver-long-defence = Auf { $played } folgt { $replies }, Matt in { $moves }
solver-try-stalemates = { $played } setzt patt
solver-try-wrong-king = { $played } setzt den falschen König matt
solver-try-too-slow = { $played } führt nicht rechtzeitig zum Matt
solver-try-fails = { $played } scheitert an { $reply }
solver-tries = Verführungen
solver-solution = Lösung
solver-solutions = Lösungen
solver-duals = Duale
solver-key = Schlüsselzug
solver-short-mates = Kurzmatts
solver-key-checks = Der Schlüsselzug gibt Schach.
solver-none-removable = Jede Figur wird gebraucht.

## The solver's report on a rack

solver-place = Setze { $pegs }.
solver-rack-many-ways = der Vorrat lässt sich auf mehrere Arten leeren, etwa mit { $pegs }
solver-rack-one-way = der Vorrat lässt sich nur auf eine Art leeren: { $pegs }
solver-rack-some-way = der Vorrat lässt sich leeren, vielleicht auch noch anders: { $pegs }
solver-rack-stuck = kein Stecker des Vorrats lässt sich setzen
solver-rack-no-way =
    der Vorrat lässt sich nicht leeren; man wird höchstens { $shed } von { $held } { $held ->
        [one] Stecker
       *[other] Steckern
    } los: { $pegs }
solver-rack-unproved =
    die Suche endete vorzeitig, ohne den Vorrat zu leeren; man wird mindestens { $shed } von { $held } { $held ->
        [one] Stecker
       *[other] Steckern
    } los: { $pegs }
solver-shed =
    { $count ->
        [one] { $count } Stecker
       *[other] { $count } Stecker
    } gesetzt
solver-way-out = So wird der Vorrat leer
solver-second-way-out = Ein zweiter Weg

## Solving a CuChess puzzle

attempt-right = Richtig.
attempt-hint-piece = Tipp: Zieh { WORD($piece, form: "the-acc") } auf { $square }
attempt-hint-move = Tipp: Spiele { $hint }
attempt-mate =
    { WORD($side) } zieht und setzt in { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    } matt
attempt-helpmate-last = Setze { WORD($side) } jetzt mit einem Zug von { WORD($mover) } matt
attempt-helpmate =
    Du spielst beide Seiten. Zieh für { WORD($mover) } so, dass { WORD($side) } in { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    } matt ist
attempt-selfmate =
    { WORD($side) } zieht und zwingt { WORD($opponent) }, in { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    } mattzusetzen
attempt-line = { WORD($side) } am Zug: Finde den Zug des Autors
attempt-solution = Die Lösung ist { $line }
attempt-not-authors = { $played } ist nicht der Zug des Autors
attempt-need-not-mate = Nicht { $played }: { WORD($side) } muss nicht mattsetzen und spielt { $answer }
attempt-no-selfmate-left = Nicht { $played }: { WORD($side) } antwortet { $answer }, und es gibt kein Selbstmatt in { $moves } mehr
attempt-no-mate = Nicht { $played }: Das ist kein Matt, denn { WORD($side) } hat { $answer }
attempt-no-mate-left = Nicht { $played }: { WORD($side) } antwortet { $answer }, und es gibt kein Matt in { $moves } mehr
attempt-stalemate = Nicht { $played }: Das ist Patt
attempt-wrong-king = Nicht { $played }: Das setzt den falschen König matt
attempt-too-slow = Nicht { $played }: Danach kommt das Matt zu spät
attempt-looking = Tipp wird gesucht…
attempt-checkmate = Schachmatt.
attempt-forced-checkmate = Schachmatt, wie du es erzwungen hast.
attempt-authors-line = Das ist die Zugfolge des Autors.

## Analysis

analysis-depth = Tiefe { $depth }
analysis-line = Variante { $number }: { $score } { $moves }
analysis-evaluation = Bewertung für Weiß: { $score }
analysis-engine = Engine
analysis-show-lines = Varianten zeigen
analysis-reply = Die Antwort
analysis-better = Der bessere Zug
analysis-save-game = Partie speichern
analysis-file-kind = Culica-Partien
analysis-export-pgn = PGN exportieren
analysis-export-pdf = Partie zum Drucken exportieren
analysis-copied-pgn = Partie als PGN kopiert

## Solved endings

ending-solving-one-of = Endspiel { $number } von { $count } wird gelöst…
ending-move = { $played }: { $verdict }
ending-solve = Dieses Endspiel lösen
ending-solving = Endspiel wird gelöst…
ending-only-once = Das geschieht nur einmal. Danach hat hier jeder Zug einen genauen Wert.
ending-mates = { WORD($side) } setzt matt in { $moves }
ending-mate-too-late = Das Matt in { $moves } kommt für { WORD($side) } zu spät.
ending-move-wins = Gewinnt in { $moves }
ending-move-loses = Verliert in { $moves }
ending-move-too-late = Matt in { $moves }, zu spät
ending-move-mates = Schachmatt
ending-move-draws = Remis
ending-move-lasts = Hält fünfzig Züge durch
ending-draw = Remis bei bestem Spiel
ending-fifty-move-draw = Remis nach fünfzig Zügen
ending-may-be-late = Die 50-Züge-Regel kann vorher zum Remis führen.

## A review's controls

review-focus-mine = Meine Fehler ({ $count })
review-focus-named = { $name } ({ $count })
review-focus-all = Alle ({ $count })
review-reviewing = Auswertung läuft…
review-accuracy = Genauigkeit
review-refine = Genauer
review-refine-name = Die genauere Auswertung abschließen
review-no-mistakes = Keine Fehler
review-mistakes-title = Fehler
review-first-mistake = Erster Fehler
review-next-mistake = Nächster Fehler
review-previous-mistake = Voriger Fehler
review-try-again = Nochmal
review-try-again-name = Ab hier noch einmal versuchen
review-refining = Wird genauer… { $percent } %
review-seat-figures = { $name }: { $percent } % Genauigkeit; { $tally }
review-seat-tally = { $name }: { $tally }
review-graph-point = Zug { $number }, { $played }: Die Chancen von Weiß liegen bei { $percent } %
review-accuracy-caption = Genauigkeit
review-graph = Verlauf der Chancen von Weiß

## A second try at a mistake

review-retry-prompt = Finde etwas Besseres für { $name }
review-retry-sound-move = Ja, { $played } ist gut
review-retry-title = Neuer Versuch
review-retry-looking = Der Computer schaut…
review-retry-found = Gut gesehen
review-retry-sound-turn = Ja, dieser Zug ist gut
review-retry-wrong = Leider nicht
review-retry-better-turn = Es gibt einen besseren Zug.

## A review's sentences

## A child may read these. $reader is "mover" where the reader made the mistake, and $side is the side that made it.
## $victim and $target are that side's pieces, and $attacker is one of $opponent's. $reply is the opponent's best move.

review-turning-move-label = Wendepunkt: { $played }
review-turning-turn-label = Wendepunkt: Zug { $number }
review-better-pegs =
    Mit { $pegs } gewinnt man von 100 Partien etwa { $wins ->
        [one] { $wins } mehr
       *[other] { $wins } mehr
    }.
review-count-blunders =
    { $count ->
        [one] { $count } Patzer
       *[other] { $count } Patzer
    }
review-count-mistakes =
    { $count ->
        [one] { $count } Fehler
       *[other] { $count } Fehler
    }
review-count-inaccuracies =
    { $count } { $count ->
        [one] Ungenauigkeit
       *[other] Ungenauigkeiten
    }
review-count-list = { $first }, { $second }
review-count-none = keine Fehler
review-side-accuracy = { WORD($side) } hat mit { $percent } % Genauigkeit gespielt.
review-seat-accuracy = Platz { $seat } hat mit { $percent } % Genauigkeit gespielt.
review-turning-move = Der Wendepunkt war { $played }.
review-turning-turn = Der Wendepunkt war Zug { $number }.
review-too-little = { CAPITAL(WORD($piece, form: "a")) } ist dafür zu wenig.
review-inaccuracy = { $played } ist eine Ungenauigkeit
review-mistake = { $played } ist ein Fehler
review-blunder = { $played } ist ein Patzer
review-headline-inaccuracy = Das ist ungenau
review-headline-mistake = Das ist ein Fehler
review-headline-blunder = Das ist ein Patzer
review-mates-round-edge =
    { CAPITAL(WORD($attacker, form: "the")) } kommt um die Kante und setzt { $reader ->
        [mover] deinen
       *[anyone] den { WORD($side, form: "en") }
    } König matt: { $reply }.
review-mates =
    { CAPITAL(WORD($attacker, form: "the")) } setzt { $reader ->
        [mover] deinen
       *[anyone] den { WORD($side, form: "en") }
    } König matt: { $reply }.
review-takes-and-mates =
    { CAPITAL(WORD($attacker, form: "the")) } schlägt { $reader ->
        [mover] { WORD($victim, form: "your-acc") }
       *[anyone] { WORD($victim, form: "gender") ->
            [feminine] die { WORD($side, form: "e") } { WORD($victim) }
           *[masculine] den { WORD($side, form: "en") } { WORD($victim, form: "accusative") }
        }
    } und setzt matt: { $reply }.
review-forces-mate = { WORD($opponent) } kann jetzt Matt in { $moves } erzwingen, beginnend mit { $reply }.
review-takes-and-forces-mate =
    { CAPITAL(WORD($attacker, form: "the")) } schlägt mit { $reply } { $reader ->
        [mover] { WORD($victim, form: "your-acc") }
       *[anyone] { WORD($victim, form: "gender") ->
            [feminine] die { WORD($side, form: "e") } { WORD($victim) }
           *[masculine] den { WORD($side, form: "en") } { WORD($victim, form: "accusative") }
        }
    }, und { WORD($opponent) } erzwingt Matt in { $moves }.
review-takes-round-edge =
    { CAPITAL(WORD($attacker, form: "the")) } kommt um die Kante und schlägt { $reader ->
        [mover] { WORD($victim, form: "your-acc") }
       *[anyone] { WORD($victim, form: "gender") ->
            [feminine] die { WORD($side, form: "e") } { WORD($victim) }
           *[masculine] den { WORD($side, form: "en") } { WORD($victim, form: "accusative") }
        }
    } auf { $square }.
review-takes =
    { CAPITAL(WORD($attacker, form: "the")) } schlägt { $reader ->
        [mover] { WORD($victim, form: "your-acc") }
       *[anyone] { WORD($victim, form: "gender") ->
            [feminine] die { WORD($side, form: "e") } { WORD($victim) }
           *[masculine] den { WORD($side, form: "en") } { WORD($victim, form: "accusative") }
        }
    } auf { $square }.
review-fork =
    Die Antwort { $reply } ist eine Gabel und gewinnt { $reader ->
        [mover] { WORD($victim, form: "your-acc") }
       *[anyone] { WORD($victim, form: "gender") ->
            [feminine] die { WORD($side, form: "e") } { WORD($victim) }
           *[masculine] den { WORD($side, form: "en") } { WORD($victim, form: "accusative") }
        }
    } auf { $square }.
review-skewer =
    Die Antwort { $reply } ist ein Spieß und gewinnt { $reader ->
        [mover] { WORD($victim, form: "your-acc") }
       *[anyone] { WORD($victim, form: "gender") ->
            [feminine] die { WORD($side, form: "e") } { WORD($victim) }
           *[masculine] den { WORD($side, form: "en") } { WORD($victim, form: "accusative") }
        }
    } auf { $square }.
review-pin =
    Die Antwort { $reply } nutzt eine Fesselung und gewinnt { $reader ->
        [mover] { WORD($victim, form: "your-acc") }
       *[anyone] { WORD($victim, form: "gender") ->
            [feminine] die { WORD($side, form: "e") } { WORD($victim) }
           *[masculine] den { WORD($side, form: "en") } { WORD($victim, form: "accusative") }
        }
    } auf { $square }.
review-discovery =
    Die Antwort { $reply } ist ein Abzugsangriff und gewinnt { $reader ->
        [mover] { WORD($victim, form: "your-acc") }
       *[anyone] { WORD($victim, form: "gender") ->
            [feminine] die { WORD($side, form: "e") } { WORD($victim) }
           *[masculine] den { WORD($side, form: "en") } { WORD($victim, form: "accusative") }
        }
    } auf { $square }.
review-traps =
    Die Antwort { $reply } fängt { $reader ->
        [mover] { WORD($victim, form: "your-acc") }
       *[anyone] { WORD($victim, form: "gender") ->
            [feminine] die { WORD($side, form: "e") } { WORD($victim) }
           *[masculine] den { WORD($side, form: "en") } { WORD($victim, form: "accusative") }
        }
    } auf { $square }.
review-removes-defender =
    Die Antwort { $reply } beseitigt die Deckung und gewinnt { $reader ->
        [mover] { WORD($victim, form: "your-acc") }
       *[anyone] { WORD($victim, form: "gender") ->
            [feminine] die { WORD($side, form: "e") } { WORD($victim) }
           *[masculine] den { WORD($side, form: "en") } { WORD($victim, form: "accusative") }
        }
    } auf { $square }.
review-wins-piece =
    { WORD($opponent) } antwortet { $reply } und gewinnt danach { $reader ->
        [mover] { WORD($victim, form: "your-acc") }
       *[anyone] { WORD($victim, form: "gender") ->
            [feminine] die { WORD($side, form: "e") } { WORD($victim) }
           *[masculine] den { WORD($side, form: "en") } { WORD($victim, form: "accusative") }
        }
    } auf { $square }.
review-promotes = { WORD($opponent) } wandelt auf { $square } einen Bauern um.
review-promotes-later = { WORD($opponent) } antwortet { $reply } und wandelt danach auf { $square } einen Bauern um.
review-stalemates = Das ist Patt: { WORD($opponent) } kann nicht ziehen, also endet die Partie nur remis.
review-misses-mate = Der Zug lässt ein Matt in { $moves } aus.
review-misses-piece = Der Zug lässt die Chance aus, { WORD($victim, form: "a-acc") } zu gewinnen.
review-attacks =
    Die Antwort { $reply } greift { $reader ->
        [mover] { WORD($target, form: "your-acc") } an, und deine Chancen
       *[anyone] { WORD($target, form: "gender") ->
            [feminine] die { WORD($side, form: "e") } { WORD($target) }
           *[masculine] den { WORD($side, form: "en") } { WORD($target, form: "accusative") }
        } an, und die Chancen von { WORD($side) }
    } sinken von { $before } % auf { $after } %.
review-positional =
    Nichts geht sofort verloren, aber nach { $reply } sinken { $reader ->
        [mover] deine Chancen
       *[anyone] die Chancen für { WORD($side) }
    } von { $before } % auf { $after } %.
review-better = Besser war { $better }.
review-better-mates = Besser war { $better } mit Matt in { $moves }.
review-better-wins = Besser war { $better }, was { WORD($victim, form: "a-acc") } gewinnt.
review-better-promotes = Besser war { $better }, was einen Bauern zur Umwandlung bringt.
review-missed-way-out = Der ganze Vorrat hätte gepasst und gewonnen: { $pegs }.
review-strands = So bleibt { WORD($colour) } im Vorrat und passt nirgends.
review-opens = Das gibt den anderen Platz für einen einzelnen { WORD($colour, form: "en") } Stecker.
review-too-few =
    Es { $more ->
        [one] hätte
       *[other] hätten
    } noch { $more } Stecker gepasst.
review-way-out-title = Sieg verpasst
review-better-turn-title = Es gab einen besseren Zug
review-draws = Damit endet die Partie remis.
review-misses-checkmate = Der Zug lässt ein Schachmatt aus.
review-misses-promotion = Der Zug lässt die Chance aus, einen Bauern umzuwandeln.
review-one-too-few = Es hätte noch ein Stecker gepasst.
review-too-many = Das verbraucht Stecker, die später nützlich gewesen wären.
review-worse-cube = So lassen sich die übrigen Stecker schwerer setzen.

## Themes of puzzles: a name, and one sentence that explains it

theme-fork = Gabel
theme-fork-meaning = Eine Figur greift zwei zugleich an, und nur eine lässt sich retten.
theme-skewer = Spieß
theme-skewer-meaning = Eine angegriffene Figur muss ausweichen, und die dahinter wird geschlagen.
theme-pin = Fesselung
theme-pin-meaning = Eine Figur kann nicht ziehen oder decken, weil sie den König oder eine wertvollere Figur schützt.
theme-discovery = Abzugsangriff
theme-discovery-meaning = Eine Figur zieht weg, damit eine andere Schach gibt oder angreift.
theme-trapped-piece = Gefangene Figur
theme-trapped-piece-meaning = Eine angegriffene Figur hat kein sicheres Feld.
theme-deflection = Ablenkung
theme-deflection-meaning = Ein Verteidiger wird gezwungen, die Deckung einer Figur aufzugeben.
theme-removing-defender = Verteidiger beseitigen
theme-removing-defender-meaning = Erst wird der Verteidiger geschlagen, dann die Figur, die er gedeckt hat.
theme-in-between = Zwischenzug
theme-in-between-meaning = Das Schlagen kann warten, denn zuerst kommt ein zwingenderer Zug.
theme-mate-threat = Mattdrohung
theme-mate-threat-meaning = Es droht Matt, und die Abwehr kostet Material.
theme-hanging-piece = Hängende Figur
theme-hanging-piece-meaning = Eine ungedeckte Figur lässt sich einfach schlagen.
theme-good-trade = Guter Tausch
theme-good-trade-meaning = Eine gedeckte Figur wird von einer geschlagen, die weniger wert ist.
theme-promotion = Umwandlung
theme-promotion-meaning = Unterwegs wird ein Bauer umgewandelt.
theme-sacrifice = Opfer
theme-sacrifice-meaning = Unterwegs wird eine Figur hergegeben.
theme-check-series = Schach auf Schach
theme-check-series-meaning = Zwei oder mehr Schachgebote in Folge lassen der anderen Seite keine Zeit.
theme-stop-mate = Matt abwehren
theme-stop-mate-meaning = Es droht Matt, und nur ein Zug wehrt es ohne Verlust ab.
theme-out-of-check = Schach abwehren
theme-out-of-check-meaning = Nur einer der Wege aus dem Schach ist sicher.
theme-safe-square = Sicheres Feld
theme-safe-square-meaning = Eine angegriffene Figur hat genau ein gutes Feld.
theme-block = Dazwischenziehen
theme-block-meaning = Eine Figur stellt sich dem Angriff in den Weg.
theme-counterattack = Gegenangriff
theme-counterattack-meaning = Auf eine Drohung folgt ein Schach, ein Schlagzug oder eine größere Drohung.
theme-far-side-fork = Gabel auf Gegenflächen
theme-far-side-fork-meaning = Eine Figur greift zwei auf gegenüberliegenden Flächen an, die man nie zugleich sieht.
theme-two-face-fork = Gabel auf zwei Flächen
theme-two-face-fork-meaning = Eine Figur greift zwei an, die auf verschiedenen Flächen stehen.
theme-bent-line = Fesselung oder Spieß mit Knick
theme-bent-line-meaning = Eine Fesselung oder ein Spieß knickt um eine Kante.
theme-face-rule = Auf der Fläche gefangen
theme-face-rule-meaning = Der König hätte einen Fluchtweg, aber im Schach muss er auf seiner Fläche bleiben.
theme-hidden-threat = Drohung um die Kante
theme-hidden-threat-meaning = Die Drohung kommt von einer anderen Fläche, wo man sie leicht übersieht.
theme-knight-leap = Springer um die Kante
theme-knight-leap-meaning = Ein Springer hüpft auf eine andere Fläche und schlägt oder setzt matt.
theme-bent-diagonal = Diagonale mit Knick
theme-bent-diagonal-meaning = Eine Diagonale knickt um eine Kante, und auf ihr schlägt ein Läufer oder eine Dame oder setzt matt.
theme-base = Über die Basis
theme-base-meaning = Der entscheidende Angriff führt von einer langen Fläche auf eine Basis oder umgekehrt.
theme-edge = Um die Kante
theme-edge-meaning = Der entscheidende Schlagzug oder das Matt kommt von einer anderen Fläche.
theme-quiet-key = Stiller Zug
theme-quiet-key-meaning = Der erste Zug gibt kein Schach, schlägt nicht und wandelt nicht um.
theme-endgame = Endspiel
theme-endgame-meaning = Außer Königen und Bauern sind höchstens vier Figuren übrig.
theme-gap = Lücke füllen
theme-gap-meaning = Ein Stecker füllt die Lücke zwischen zwei anderen.
theme-cross = Gekreuzte Reihen
theme-cross-meaning = Ein neuer Stecker gehört zu zwei Reihen.
theme-contest = Umkämpftes Loch
theme-contest-meaning = Zwei Farben wollen in dasselbe Loch.
theme-limit = Die Vierergrenze
theme-limit-meaning = Die Vierergrenze sperrt ein verlockendes Loch.
theme-edges = Um die Kanten
theme-edges-meaning = Jede Reihe geht um eine Kante.
theme-mate = Matt in { $moves }
theme-helpmate = Hilfsmatt in { $moves }
theme-selfmate = Selbstmatt in { $moves }
theme-go-out = Vorrat leeren
theme-line = Zugfolge des Autors

## Collections of puzzles

puzzle-collection-cuchess = CuChess-Aufgaben
puzzle-collection-cubar = CuBar-Aufgaben
puzzle-rating-note = Die Wertung einer Aufgabe schätzt ein Modell danach, welche Computerstufen sie lösen. Deine steigt und fällt mit jedem ersten Versuch.
puzzle-status-new = Neu
puzzle-status-missed = Nicht gelöst
puzzle-status-solved = Gelöst

## Solving a puzzle: the task and the status line

puzzle-task-win = Gewinne Material für { WORD($side) }
puzzle-task-defend = Finde die einzige Rettung für { WORD($side) }
puzzle-task-improve = Finde einen besseren Zug für { WORD($side) }
puzzle-solved = Gelöst!
puzzle-will-come-back = Du hast Hilfe oder einen zweiten Versuch gebraucht, also kommt sie wieder.
puzzle-no-solution = Der Löser findet für diese Aufgabe keine Lösung
puzzle-wait-for-reply = Warte auf die Antwort
puzzle-is-over = Diese Aufgabe ist beendet
puzzle-solution-coming = Die Lösung…
puzzle-also-wins = Das gewinnt auch; finde den besten Zug
puzzle-wrong-stalemate = Nicht { $played }: Das ist Patt
puzzle-wrong-mate = Nicht { $played }: { WORD($side) } setzt mit { $reply } matt
puzzle-wrong-mate-in = Nicht { $played }: { WORD($side) } antwortet { $reply } und setzt matt in { $moves }
puzzle-wrong-defence = Nicht { $played }: { WORD($side) } antwortet { $reply } und kommt in Vorteil
puzzle-wrong-win = Nicht { $played }: { WORD($side) } antwortet { $reply }. Ein anderer Zug ist besser
puzzle-prompt-next = Finde jetzt den nächsten Zug von { WORD($side) }
puzzle-wins-piece = Das gewinnt { WORD($piece, form: "a-acc") }.
puzzle-prompt-win-most = Finde den Zug, der am meisten gewinnt
puzzle-prompt-win = Nur ein Zug schafft es
puzzle-prompt-defend = Etwas droht, und nur ein Zug hilft
puzzle-prompt-improve = Jeder gute Zug zählt
puzzle-wins-material = Das gewinnt Material.
puzzle-only-defence = Das ist die einzige Rettung.
puzzle-better = Das ist besser.

## Solving a CuBar puzzle. A child reads these

puzzle-pegs-left = Der Zug ist erlaubt, aber im Vorrat ist noch etwas übrig: { $pegs }
puzzle-still-to-place = Noch zu setzen: { $pegs }. Ein Klick auf einen neuen Stecker nimmt ihn zurück
puzzle-solution-turn = Die Lösung ist { $pegs }
puzzle-hint-turn = Tipp: { $advice }
puzzle-click-last-slot = Klicke auf das Loch, in dem dein { WORD($colour, form: "er") } Stecker eine Reihe bildet
puzzle-click-slot = Klicke auf ein Loch für einen { WORD($colour, form: "en") } Stecker
puzzle-hint-slot = Tipp: Ein { WORD($colour, form: "er") } Stecker kommt auf { $slot }
puzzle-needs-pegs = In dieser Aufgabe musst du Stecker setzen
puzzle-rack-empty = Der Vorrat ist leer.
puzzle-authors-turn = Das ist der Zug des Autors.
puzzle-not-authors-turn = Der Zug ist erlaubt, aber nicht der des Autors
puzzle-looking-for-hint = Tipp wird gesucht…
puzzle-choose-colour = Wähle eine Farbe und klicke auf Löcher, oder schiebe Stecker hin
puzzle-row-needs-three = Eine Reihe braucht drei Stecker. Setze weiter, oder nimm einen neuen per Klick zurück
puzzle-last-peg-in-no-row = Dort bildet dein Stecker keine Reihe. Klicke auf ein anderes Loch
puzzle-makes-a-turn = Das ist ein gültiger Zug. Beende ihn oder setze weiter

## A player's own mistakes, as puzzles

mistakes-note-move = Gegen { $opponent }, Zug { $number }. Du hast { $played } gespielt.
mistakes-note-turn = Gegen { $opponent }, Zug { $number }. Hier hättest du deinen Vorrat leeren können.
mistakes-same-move = Nicht { $played }: Diesen Zug hast du in der Partie gespielt
mistakes-puzzle-title = Aus deiner Partie
mistakes-last-for-today = Für heute hast du alle deine Fehler geübt
mistakes-tile = Meine Fehler
mistakes-none-yet = Nach Auswertung
mistakes-none-today = Heute keine
mistakes-how-to-get = Werte eine deiner Partien aus, dann kommen ihre Fehler hier als Aufgaben wieder
mistakes-to-retry = { $count } aus Partien
mistakes-next-due = Dein nächster Fehler kommt am { $day } wieder

## The tiles for the ways to train. A short title and a caption have room for some 16 letters

run-tile-best = Dein Rekord: { $best }
theme-tile-weakest = Schwäche: { $theme }
puzzle-tile-name = { $title }: { $caption }
puzzle-tile-stop = Zum Verlassen klicken
puzzle-daily = Aufgabe des Tages
puzzle-daily-new = Heute neu
puzzle-daily-missed = Versuch’s nochmal
puzzle-daily-solved = ✓ Gelöst
run-tile = Drei-Minuten-Lauf
run-tile-invitation = Gegen die Uhr
theme-results = Ergebnisse nach Thema
theme-tile-invitation = Übe eins

## The Puzzles screen

puzzle-book-more-faults = Die Seitenleiste nennt noch { $count }.
puzzle-book-rest-open = Der Rest des Buchs ist geöffnet.
puzzle-book-empty = Dieses Buch hat keine Aufgaben. Erstelle eine im Editor
puzzle-headline-solved = Gut gemacht!
puzzle-headline-solved-late = Gelöst, aber nicht auf Anhieb
puzzle-headline-solved-hinted = Mit Tipp gelöst
puzzle-headline-wrong = Das ist es nicht
puzzle-headline-solution = Die Lösung
puzzle-headline-last-peg = Setze den letzten Stecker
puzzle-headline-all-pegs = Setze alle Stecker
puzzle-you-play = Du spielst { WORD($side) }
puzzle-you-have-pegs =
    Du hast { $count ->
        [one] einen
       *[other] { $count }
    } Stecker
puzzle-number = Aufgabe { $number }
puzzle-by = von { $author }
puzzle-rated-about = Wertung etwa { $rating }
puzzle-you-play-both = Du spielst beide Seiten
puzzle-missed-before = Die hast du schon einmal versucht
puzzle-how-to-look = So suchst du
puzzle-advice-cubar = Bilde Reihen aus drei oder vier Steckern einer Farbe. Eine Reihe darf um eine Kante gehen.
puzzle-advice-defend = Finde die Drohung und die Fläche, von der sie kommt. Prüfe dann jede Antwort.
puzzle-advice-attack = Prüfe jedes Schach, jeden Schlagzug und jede Drohung, und schau um jede Kante.
puzzle-look-check = Schach
puzzle-look-capture = Schlagzug
puzzle-look-threat = Drohung
puzzle-hint-cost = Ein Tipp zählt als Fehlversuch und senkt deine Wertung.
puzzle-analyse = Analyse
puzzle-next = Nächste Aufgabe
puzzle-show-solution = Lösung
puzzle-try-again = Nochmal
puzzle-skip = Auslassen
puzzle-lift-all = Alle zurück
puzzle-end-turn = Zug beenden
puzzle-no-other = Hier gibt es keine andere Aufgabe. Wähle eine andere Sammlung oder ein anderes Thema
puzzle-position-copied = Stellung kopiert
puzzle-rating-value = Aufgabenwertung { $rating }
puzzle-tally = { $solved } von { $count } gelöst
puzzle-tally-streak = { $solved } von { $count } gelöst · { $streak } in Folge
puzzle-tally-missed = { $solved } von { $count } gelöst · { $missed } zum Üben
puzzle-recent-results = { $right } der letzten { $tried } richtig
puzzle-rating-label = Wertung

## The three-minute run

run-rule = Drei Fehler beenden den Lauf.
run-rule-and-best = Drei Fehler beenden den Lauf. Dein Rekord ist { $best }.
run-solved = { $solved } gelöst
run-misses =
    { $missed } von { $most } { $most ->
        [one] Fehler
       *[other] Fehlern
    }
run-stop = Lauf beenden
run-again = Neuer Lauf
run-restart = Neu starten
run-new-best = Das ist dein bisher bester Lauf!
run-none-solved = Lass dir bei den ersten Aufgaben Zeit, und versuche es noch einmal
run-best-is = Dein Rekord ist { $best }
run-time-is-up = Die Zeit ist um: { $solved } gelöst
run-three-misses = Drei Fehler: { $solved } gelöst

## Results by theme

theme-practise-weakest = Schwächstes Thema üben: { $theme }
theme-practise-named = Üben: { $theme }
theme-to-try = { $count } offen
theme-score = { $right } von { $tried } richtig
theme-practise = Üben
theme-results-note = Jeder Balken zeigt, wie viele Aufgaben du auf Anhieb gelöst hast. Das schwächste Thema steht oben.

## The list of puzzles

puzzle-rating-band = { $least } bis { $most }
puzzle-row-new = Aufgabe { $number }, neu: { $title }
puzzle-row-missed = Aufgabe { $number }, nicht gelöst: { $title }
puzzle-row-solved = Aufgabe { $number }, gelöst: { $title }
puzzle-list-title = Alle Aufgaben
puzzle-list-empty = Keine Aufgabe passt zum Filter.
puzzle-filter-theme = Thema
puzzle-any-theme = Alle Themen
puzzle-filter-rating = Wertung
puzzle-any-rating = Jede Wertung
puzzle-filter-result = Ergebnis
puzzle-any-result = Jedes Ergebnis

## Puzzle books

puzzle-collection = Sammlung
puzzle-list-name = Alle Aufgaben auflisten
worksheet-title = Arbeitsblatt drucken
puzzle-book-open = Buch öffnen…
puzzle-book-open-title = Aufgabenbuch öffnen
puzzle-book-files = Aufgabenbücher
puzzle-book-save = Kopie dieses Buchs speichern…
puzzle-book-save-title = Kopie des Buchs speichern
puzzle-book-remove = Dieses Buch entfernen…
puzzle-book-remove-title = Dieses Buch entfernen?
puzzle-book-remove-yes = Entfernen
puzzle-book-keep = Behalten
puzzle-make = Aufgabe erstellen
puzzle-edit = Diese Aufgabe bearbeiten
puzzle-delete = Diese Aufgabe löschen…
puzzle-delete-title = Diese Aufgabe löschen?
puzzle-keep = Behalten
puzzle-delete-warning = Sie verschwindet für immer aus „{ $book }“.
puzzle-book-remove-warning = „{ $book }“ verschwindet aus der Liste. Die Datei wird aufbewahrt.
puzzle-book-kept = Das Buch wird als { $path } aufbewahrt

## The worksheet's dialog

worksheet-title-field = Titel
worksheet-source = Aufgaben aus
worksheet-theme = Mit
worksheet-search = Suchen
worksheet-search-name = Aufgaben durchsuchen
worksheet-none-fits = Keine Aufgabe passt.
worksheet-untick-all = Alle abwählen
worksheet-none-ticked = Wähle die Aufgaben zum Drucken.
worksheet-save-pdf = Als PDF speichern…
worksheet-save-web-page = Als Webseite speichern…
worksheet-web-pages = Webseiten
worksheet-save-title = Arbeitsblatt speichern
worksheet-making = Arbeitsblatt wird erstellt…
worksheet-ticked = Die gewählten Aufgaben
worksheet-tick-all = Alle { $count } wählen
worksheet-summary =
    { $puzzles } { $puzzles ->
        [one] Aufgabe
       *[other] Aufgaben
    } auf { $pages } { $pages ->
        [one] Seite
       *[other] Seiten
    }, mit Lösungen in einer zweiten Datei.
worksheet-saved = { $path } gespeichert
worksheet-saved-first = { $path } gespeichert. Die Lösungen folgen
worksheet-saved-both = { $path } gespeichert, die Lösungen daneben als { $solutions }.
worksheet-solutions-renamed = Ihren üblichen Namen trägt eine andere Datei, die erhalten bleibt.
worksheet-unsolved =
    Für { $count } { $count ->
        [one] Aufgabe
       *[other] Aufgaben
    } wurde keine Lösung gefunden.
worksheet-page-not-written = { $path } konnte nicht geschrieben werden: { $cause }
worksheet-not-written = { $path }: nicht geschrieben: { $cause }

## A worksheet and its solutions, on paper or as a web page

worksheet-caption-go-out = Leere den Vorrat in einem Zug: { $pegs }
worksheet-caption-turn = Finde den Zug des Autors. Im Vorrat: { $pegs }
worksheet-heading = Aufgabe { $number }: { $goal }
worksheet-credit = { $title } von { $author }
worksheet-rated-about = Wertung etwa { $rating }
worksheet-solution-label = Aufgabe { $number }:
worksheet-solutions = Lösungen
worksheet-solutions-of = Lösungen: { $title }
worksheet-number-in-app = (Nummer { $number } in der App)
worksheet-no-solution = Diese Aufgabe hat keine Lösung.
worksheet-too-deep = In der erlaubten Zeit wurde keine Lösung gefunden. Der Löser im Editor kann länger suchen.
worksheet-notes = Anmerkungen
worksheet-name = Name
worksheet-answer = Antwort
worksheet-rack = Dein Vorrat
worksheet-text-in-notes = Der ganze Text steht in den Anmerkungen am Ende.

## Printed games, and all printed pages

print-untitled-game = Eine Partie { $game }
print-round = Runde { $round }
print-annotator = Anmerkungen von { $name }
print-start = Der Anfang, { $name } am Zug
print-review = Auswertung: { $verdict }
print-after = Nach { $played }
print-variation-after = Variante, nach { $played }
print-rack-size =
    { $name } hat { $count ->
        [one] { $count } Stecker
       *[other] { $count } Stecker
    }.
print-unfinished = Die Partie ist nicht beendet.
print-too-much-text = das ist zu viel Text zum Drucken; die Grenze liegt bei 5 MB
print-no-font = keine installierte Schrift kann diese Sprache drucken; installiere eine passende, etwa Noto Sans, oder wähle eine andere Sprache
print-joined-edges = Kanten mit derselben Zahl im schwarzen Punkt gehören zusammen.
print-red-peg = roter Stecker
print-yellow-peg = gelber Stecker
print-green-peg = grüner Stecker
print-blue-peg = blauer Stecker

## The list of lessons

learn-title = Lernen
learn-rules = Regeln
learn-rules-tooltip = Alle Regeln, mit Diagrammen zum Ausprobieren
explorer-title = Erkunden
explorer-tooltip = Stell eine Figur auf ein Feld und sieh, wohin sie kommt
learn-course-again = Wiederholen
learn-reset = Fortschritt löschen…
learn-stars-earned = ★ { $earned } von { $all }
learn-course-start = Starten: { $lesson }
learn-course-continue = Weiter: { $lesson }
learn-course-shortcut = { $course }: nur die Unterschiede
learn-course-progress =
    { $solved } von { $total } { $total ->
        [one] Übung
       *[other] Übungen
    }
learn-course-card = Kurs: { $course }, { $solved } von { $total } gelöst
learn-lesson-card = { $lesson }: { $solved } von { $total } gelöst
drill-card-summary = Wie viele in einer Minute?
drill-card-best = Rekord: { $score }
drill-card = Zeittraining: Rekord { $score }
learn-reset-question = Alle Sterne und Punkte von { $player } in { $game } werden gelöscht.
learn-reset-title = Von vorn beginnen?
learn-reset-agree = Löschen
learn-reset-refuse = Behalten

## On several pages

learn-back-to-lessons = ← Lektionen
learn-back-to-game = ← Zurück zur Partie
learn-back = ← Zurück
learn-fold-net = Netz falten
learn-open-net = Netz öffnen
learn-end-turn = Zug beenden
learn-draw = Ziehen
learn-pass = Passen
learn-stars =
    { $earned } von { $most } { $most ->
        [one] Stern
       *[other] Sternen
    }
learn-rival-pegs =
    Gegner: { $count ->
        [one] { $count } Stecker
       *[other] { $count } Stecker
    }
learn-bag = Beutel: { $count }
learn-rival-rack = Gegner: { $pegs }

## The rules reference

learn-rule-list = Regel
learn-rule-previous = Zurück
learn-rule-reset = Von vorn
learn-fold = Falten
learn-unfold = Öffnen
learn-ruling = Unsere Auslegung, über das Regelheft hinaus
learn-seat = Platz { $seat }
learn-practise = Üben: { $lesson }
learn-diagram-is-live = Probier es aus: Klicke auf eine Figur, um ihre Züge zu sehen.

## Beside the board of an exercise

exercise-well-done = Gut gemacht!
exercise-solved = Gelöst
exercise-stars-to-win = Sterne zu gewinnen
exercise-king-moves = Ein Schritt in jede Richtung
exercise-queen-moves = Gerade oder diagonal
exercise-rook-moves = In geraden Linien
exercise-bishop-moves = Auf Diagonalen
exercise-knight-moves = Springt im L
exercise-pawn-moves = Vorwärts; schlägt schräg
exercise-how-to-earn-stars = Für drei Sterne beginne von vorn und löse die Übung ohne Fehlversuch und ohne „Zeig’s mir“.
exercise-try-again = Nochmal
exercise-show-me = Zeig’s mir
exercise-start-over = Von vorn
exercise-skip = Weiter
exercise-number = Übung { $number }
exercise-number-with-stars =
    Übung { $number }: { $stars } { $stars ->
        [one] Stern
       *[other] Sterne
    }
exercise-hint = Tipp: { $hint }
exercise-your-moves = Deine Züge: { $moves }
exercise-fewest-moves = Bestmöglich: { $moves }
exercise-most-moves = Für drei Sterne: höchstens { $moves }
exercise-next-lesson = Nächste Lektion: { $lesson }
exercise-next-course = Nächster Kurs: { $course }
exercise-play-game = Eine Partie { $game } spielen

## The headline of an exercise: a few words

exercise-headline-solved = Geschafft!
exercise-headline-wrong = Versuch’s noch einmal
exercise-headline-fold = Falte das Netz
exercise-headline-reach = Wohin kann die Figur?
exercise-headline-attacked = Was ist angegriffen?
exercise-headline-collect = Sammle die Sterne
exercise-headline-mate = Setze matt
exercise-headline-promote = Wandle den Bauern um
exercise-headline-hold = Halte das Remis
exercise-headline-check = Gib Schach
exercise-headline-draw = Finde das Remis
exercise-headline-safe = Finde einen sicheren Zug
exercise-headline-develop = Bring eine Figur heraus
exercise-headline-free = Mach einen Weg frei
exercise-headline-pegs = Setze, so viel du kannst
exercise-headline-win = Gewinne die Partie
exercise-headline-deny = Lass keinen Platz
exercise-headline-stop = Stopp deinen Gegner
exercise-headline-cover = Bedecke die Sterne
exercise-headline-turn = Du bist dran
exercise-headline-move = Du bist am Zug

## The status line of an exercise

exercise-status-solved = Gelöst. Mit Enter geht es weiter.
exercise-status-thinking = Schwarz überlegt…
exercise-status-reply = Jetzt zieht die andere Seite…
exercise-status-open = Dreh den Körper mit der Maus und drücke dann „Netz öffnen“.
exercise-status-fold = Drücke „Netz falten“.
exercise-status-type = Tippe den Zug ein und drücke Enter.
exercise-status-move = Klicke auf eine weiße Figur und dann auf ihr Ziel.
exercise-still-winning = Du stehst weiter auf Gewinn.
exercise-no-peg-fits = Keiner deiner Stecker passt.
exercise-choose-colour = Wähle eine Farbe aus deinem Vorrat und klicke dann auf Löcher.
exercise-end-turn = Beende deinen Zug, wenn du so weit bist. Ein Klick auf einen Stecker nimmt ihn zurück.
exercise-click-stars = Klicke auf jeden Stern, um dort einen Stecker zu setzen.
exercise-click-slot = Klicke auf ein Loch, um dort einen Stecker zu setzen.
exercise-finish-row = Vollende die Reihe, oder nimm einen Stecker per Klick zurück.
exercise-show-move = Zieh von { $from } nach { $to }, { $route }.
exercise-click-squares = Klicke auf { $squares }.
exercise-squares-left =
    Noch { $count } { $count ->
        [one] Feld
       *[other] Felder
    }.
exercise-mate-distance =
    Von hier ist es bei bestem Spiel Matt in { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    }.
exercise-still-drawn =
    Es ist weiter remis. Schlag den Bauern, oder halte noch { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    } durch.
exercise-must-type = Tippe den Zug diesmal ein und drücke Enter.
exercise-piece-first = Klicke zuerst auf die weiße Figur, die ziehen soll, dann auf ihr neues Feld.
exercise-must-place = Du kannst setzen, also musst du.
exercise-wrong-square = Nicht { $square }.
exercise-dead-end = Von hier aus geht es nicht mehr. Drücke „Von vorn“.
exercise-no-move-left = Du hast keinen Zug mehr. Drücke „Von vorn“.

## What is wrong with a try

exercise-unasked-mate = Das ist Schachmatt! Aber in dieser Übung geht es um etwas anderes.
exercise-stalemate = Das ist Patt, also nur Remis.
exercise-no-mate = Das ist kein Schach, also auch kein Matt.
exercise-not-as-asked = Das ist erlaubt, aber danach war nicht gefragt.
exercise-not-best = Es gibt einen stärkeren Zug.
exercise-no-check = Das greift den schwarzen König nicht an.
exercise-no-draw = Das ist kein Remis: Die Partie geht weiter.
exercise-escapes-check = Das ist Schach, aber Schwarz wehrt es ab: { $from } nach { $to }.
exercise-black-takes = Schwarz schlägt { WORD($victim, form: "your-acc") }: { $from } nach { $to }.
exercise-escapes-mate = So kommt Schwarz davon: { $from } nach { $to }.
exercise-black-wins = Jetzt gewinnt Schwarz: { $from } nach { $to }.
exercise-black-draws = Jetzt kann Schwarz remis halten: { $from } nach { $to }.
exercise-too-few-pegs =
    Du hast { $placed ->
        [one] { $placed } Stecker
       *[other] { $placed } Stecker
    } gesetzt, aber es passen { $most }.
exercise-rival-can-place = Dein Gegner kann jetzt { $pegs } setzen.
exercise-rival-can-win = Dein Gegner kann jetzt { $pegs } setzen und gewinnen.
exercise-no-win = Das gewinnt nicht. Noch im Vorrat: { $pegs }.
exercise-fifty-moves = Fünfzig Züge sind um, also ist es remis. Drücke „Von vorn“.
exercise-too-few-pieces = Ein Springer oder Läufer allein kann nicht mattsetzen, also ist das remis.

## For a child who hardly reads: one sentence of easy words, about 36 characters at most, with no digits

exercise-child-rival = Jetzt ist dein Gegner dran.
exercise-child-take-back = Klick den Stecker wieder weg.
exercise-child-no-star = Kein Stern: Klick ihn wieder weg.
exercise-child-no-row = Keine Reihe: Klick ihn wieder weg.
exercise-child-end-turn = Drück jetzt „Zug beenden“.
exercise-child-open = Jetzt öffne ihn wieder.
exercise-child-limit = Fünf in einer Reihe sind zu viel.
exercise-child-straight = Reihen müssen gerade sein.
exercise-child-must-place = Du hast einen Stecker, der passt.
exercise-child-rack = Klick erst einen Stecker im Vorrat.
exercise-child-row = Füll drei Löcher in einer Reihe.

## Questions about attacks

quiz-headline-attacked = Welche Figur ist angegriffen?
quiz-headline-attackers = Wer greift sie an?
quiz-headline-safe = Welches Feld ist sicher?
quiz-click-attacked = Klicke auf eine weiße Figur, die Schwarz schlagen könnte.
quiz-click-attacker =
    Klicke auf eine schwarze Figur, die { WORD($piece, form: "gender") ->
        [feminine] die markierte
       *[masculine] den markierten
    } { WORD($piece, form: "accusative") } schlagen könnte.
quiz-click-safe =
    Klicke auf einen Kreis, in dem Schwarz { WORD($piece, form: "gender") ->
        [feminine] die markierte
       *[masculine] den markierten
    } { WORD($piece, form: "accusative") } nicht schlagen könnte.
quiz-is-attacked = { CAPITAL(WORD($attacker, form: "the")) } auf { $from } greift { $square } an.
quiz-is-not-attacked = Nichts greift { WORD($piece, form: "the-acc") } auf { $square } an.

## The timed drill

drill-title = Zeittraining
drill-ready = Bereit?
drill-right = Richtig!
drill-missed = Die Antwort leuchtet grün
drill-over = Die Zeit ist um
drill-example = Entdecke solche Angriffe, so schnell du kannst.
drill-result =
    Du hast { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    } erreicht.
drill-start = Start
drill-go-on = Weiter
drill-again = Nochmal
drill-new-best = ★ Neuer Rekord!
drill-seconds = { $seconds } s
drill-score = Punkte: { $score }
drill-best = Dein Rekord: { $score }
drill-instructions =
    Beantworte in einer Minute so viele Fragen wie möglich. Jeder Angriff kommt um eine Kante. Ein falscher Klick kostet { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    }.
drill-penalty =
    Das hat { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    } gekostet. Die Uhr wartet, solange du schaust.

## The explorer

explorer-piece = Die Figur
explorer-blockers = Hindernisse
explorer-clear = Leeren
explorer-blockers-help = Zieh eins aufs Brett und verschiebe es dort. Ein Klick darauf entfernt es.
explorer-piece-help = Klicke auf ein Feld, um sie dorthin zu stellen, oder zieh sie hin.
explorer-headline = Wohin { WORD($piece, form: "the") } kommt
explorer-study = { CAPITAL(WORD($piece, form: "the-acc")) } erkunden
explorer-blocker = Hindernis von { WORD($side) }
explorer-put-blockers = Klicke auf Felder, um Hindernisse zu setzen, und drücke dann Esc.
explorer-pawn-on-base = Ein Bauer steht nie auf einer Basis.

## What a puzzle asks

learn-task-house-rule = Die Vierergrenze zählt alle Farben
learn-task-mate = { WORD($side) } setzt matt in { $moves }
learn-task-helpmate = Hilfsmatt in { $moves }: { WORD($side) } beginnt und hilft { WORD($other) } beim Mattsetzen
learn-task-selfmate = Selbstmatt in { $moves }: { WORD($side) } zwingt { WORD($other) } zum Mattsetzen
learn-task-line = Finde die Zugfolge für { WORD($side) }
learn-task-go-out = Leere den Vorrat in einem Zug
learn-task-turn = Finde den Zug des Autors

## Why a puzzle cannot be used. These may follow a colon, so they have no capital and no full stop.

learn-goal-is-for-cubar = den Vorrat zu leeren ist ein Ziel für CuBar, und das ist eine CuChess-Stellung
learn-goal-is-for-cuchess = Matt ist ein Ziel für CuChess, und das ist eine CuBar-Stellung
learn-goal-empty-line = die Zugfolge des Autors hat keine Züge
learn-goal-empty-turn = der Zug des Autors hat keine Stecker
learn-goal-must-place = der Zug des Autors muss Stecker setzen
learn-goal-game-over = die Partie ist schon zu Ende: Ein Vorrat ist leer, oder niemand kann setzen
learn-goal-no-move = { WORD($side) } kann nicht ziehen, also ist die Partie zu Ende
learn-goal-mate-length =
    ein Matt dauert 1 bis { $most } { $most ->
        [one] Zug
       *[other] Züge
    }, nicht { $moves }
learn-book-no-object = eine Aufgabe ist ein JSON-Objekt mit "position" und "goal"
learn-book-no-position = sie hat keine "position"
learn-book-no-goal = ihr "goal" muss "mate in N", "helpmate in N" oder "selfmate in N" mit einer Zahl, "go out" oder "line" sein
learn-book-not-boolean = "{ $field }" muss true oder false sein

## The window: the dialog with the codes

devices-title = Am eigenen Gerät spielen
devices-scan = Alle scannen ihren eigenen Code mit der Handykamera. Jeder Code gilt nur einmal.
devices-watch-code = Code für Zuschauer
devices-help = Klappt es nicht?
devices-try-again = Nochmal
devices-another-port = Anderen Port nutzen
devices-pass-and-play = Stattdessen abwechselnd hier spielen
devices-watchers = Zuschauer
devices-copy-link = Link kopieren
devices-give-new-code = Neuen Code vergeben
devices-give-to-screen = An diesem Bildschirm spielen
devices-give-to-computer = Dem Computer geben
devices-joined = Dabei
devices-away = Getrennt
devices-address = Adresse
devices-address-loopback = Diese Adresse geht nur in einem Browser auf diesem Computer. Verbinde dich mit einem Netzwerk, oder wähle eine andere.
devices-address-unlikely = Handys zu Hause erreichen diese Adresse wohl nicht.
devices-unencrypted = Die Partie wird unverschlüsselt übertragen. Spiele also in einem Netzwerk, dem du vertraust.
devices-cannot-join = Geräte können nicht beitreten.
devices-qr-code = QR-Code für { $name }
devices-qr-code-watchers = QR-Code für Zuschauer
devices-copy-link-for = Link für { $name } kopieren
devices-copy-link-watchers = Link für Zuschauer kopieren
devices-seat-of = Platz von { $name }
devices-change-seat = Ändern…
devices-has-joined = { $name } ist dabei
devices-is-away = { $name } ist nicht verbunden
devices-help-wifi = Verbinde jedes Gerät mit demselben WLAN wie diesen Computer, ohne VPN. Über mobile Daten ist er nicht erreichbar.
devices-help-guest = Gäste-, Hotel- und Schul-WLANs trennen Geräte oft voneinander. Ein Handy-Hotspot, den alle nutzen, tut das nicht.
devices-help-firewall = Vielleicht stört eine Firewall auf diesem Computer. Erlaube Culica in privaten Netzwerken, oder öffne den Port aus dem Link.
devices-help-address = Hat dieser Computer mehrere Adressen, probiere eine andere aus der Liste.

## The window: what a network address leads to

devices-network-wifi = WLAN
devices-network-local = lokales Netzwerk
devices-network-public = öffentlich, vielleicht aus dem Internet erreichbar
devices-network-virtual = Container oder virtuelle Maschinen
devices-network-vpn = VPN
devices-network-unconfigured = kein Router
devices-network-loopback = nur dieser Computer

## The window: questions before a change

devices-address-title = Adresse ändern?
devices-address-yes = Ändern
devices-address-effect = Alle, die schon dabei sind, müssen einen neuen Code scannen.
devices-all-to-screen-title = Abwechselnd hier spielen?
devices-all-to-screen-effect = Alle Geräte werden getrennt, und alle spielen abwechselnd an diesem Bildschirm.
devices-could-show-rack = Das könnte einen verdeckten Vorrat zeigen. Deshalb erfahren es alle.
devices-all-are-told = Alle erfahren es.
devices-new-code-title = Neuen Code vergeben?
devices-new-code-yes = Neuen Code vergeben
devices-new-code-effect = Der alte Code gilt dann nicht mehr, und wer den neuen scannt, spielt für { $name }.
devices-to-screen-title = An diesem Bildschirm spielen?
devices-play-here = Hier spielen
devices-to-screen-effect = Das Gerät von { $name } wird getrennt, und dieser Platz wird hier gespielt.
devices-to-computer-title = Den Platz dem Computer geben?
devices-to-computer-yes = Übergeben
devices-to-computer-effect = Das Gerät von { $name } wird getrennt, und der Computer spielt weiter.

## The window: during the game

devices-button = Geräte
devices-button-offline = Geräte: offline
devices-button-away =
    Geräte: { $count ->
        [one] { $count } getrennt
       *[other] { $count } getrennt
    }
devices-withdraw = Zurückziehen
devices-waiting-for =
    { $count ->
        [one] { $names } muss
       *[other] { $names } müssen
    } noch antworten…
devices-card-here = am Gerät
devices-card-away = getrennt
devices-card-invited = noch nicht da

## Why the server cannot start. Each is given a capital and a full stop.

server-port-in-use = Port { $port } von { $address } wird von einem anderen Programm oder einem anderen Culica benutzt
server-no-such-address = { $address } ist derzeit keine Adresse dieses Computers
server-cannot-listen = auf { $address } lassen sich keine Verbindungen annehmen: { $reason }

## The server's refusals

server-bad-invitation = Dieser Code wurde schon benutzt oder gehört nicht zu dieser Partie. Bitte den Gastgeber um einen neuen.
server-unknown-key = Dafür braucht es den Schlüssel, den man beim Beitreten bekommt.
server-watcher = Wer zuschaut, kann nicht spielen.
server-stale = Die Partie ist seit diesem Stand weitergegangen.
server-not-your-turn = Du bist nicht am Zug.
server-busy = Der Gastgeber ist beschäftigt. Versuche es noch einmal.
server-game-over = Die Partie ist zu Ende.
server-not-now = Das geht gerade nicht.
server-foreign-origin = Host oder Origin gehört nicht zu diesem Server. Nutze den Link so, wie der Gastgeber ihn zeigt.
server-too-many-requests = Zu viele Anfragen. Warte kurz.
server-too-slow = Der Inhalt der Anfrage kam nicht rechtzeitig an.
server-not-found = Diese Seite gibt es nicht.
server-wrong-method = Diese Seite erlaubt diese Methode nicht.
server-body-too-large =
    Der Inhalt einer Anfrage darf höchstens { $count } { $count ->
        [one] Byte
       *[other] Bytes
    } haben.
server-malformed = Die Anfrage ist nicht lesbar: { $reason }.
server-body-cut-short = Die Anfrage ist nicht lesbar: Ihr Inhalt bricht ab.
server-not-a-websocket = Die Anfrage ist nicht lesbar: Diese Route ist ein WebSocket.

## Why the server closes a connection. Each has room for 123 bytes: 60 Cyrillic letters, or 40 Chinese characters.

server-close-too-many-pages = Zu viele Seiten haben diese Partie geöffnet.
server-close-too-many-requests = Zu viele Anfragen.
server-close-bad-message = Eine Nachricht muss angeben, wie das Brett zu zeichnen ist.
server-close-no-seat = Zu diesem Schlüssel gehört kein Platz mehr.

## The phone page: fixed text

page-needs-javascript = Culica braucht JavaScript.
page-join = Der Partie beitreten
page-players = Spieler
page-board = Brett
page-your-rack = Dein Vorrat
page-tools = Ansicht und Hilfe
page-roll-left = Fläche links
page-roll-right = Fläche rechts
page-whole-net = Ganzes Netz
page-more = Mehr
page-type-move = Zug eintippen
page-play-typed = Spielen
page-notices = Meldungen
page-moves = Züge
page-joining = Du trittst bei…
page-try-again = Nochmal
page-invited = Du bist zu einer Partie eingeladen. Der Code für einen Platz gilt nur einmal. Tritt also in dem Browser bei, in dem du spielen willst.
page-scan = Scanne deinen Code auf dem Bildschirm des Gastgebers, um beizutreten.
page-finding = Partie wird gesucht
page-not-joined = Du konntest nicht beitreten
page-shut-out-title = Dieser Link gilt nicht mehr
page-shut-out = Der Gastgeber hat deinen Platz geändert oder eine andere Partie begonnen. Bitte um einen neuen Code.
page-unreachable = Der Gastgeber ist nicht erreichbar.
page-reconnecting = Der Gastgeber ist nicht erreichbar. Neuer Versuch…
page-close-up = Nah heran
page-resign-title = Aufgeben?
page-resign-effect = Du gibst auf, und die andere Seite gewinnt.
page-resign-yes = Ja, aufgeben
page-resign-no = Weiterspielen
page-promotion-title = Bauer umwandeln in
page-move-example = Tippe einen Zug ein, etwa b1-b3
page-turn-example = Tippe einen Zug ein, etwa r:a1,b1,c1

## The phone page: entering a move

page-bad-promotion = Dazu kann ein Bauer nicht werden.
page-no-such-slot = Dieses Loch gibt es nicht.
page-no-such-colour = Diese Farbe gibt es nicht.
page-no-such-square = Dieses Feld gibt es nicht.
page-choose-promotion = Wähle, was aus dem Bauern wird.
page-turn-may-grow = Das ist ein gültiger Zug. Beende ihn oder setze weiter.
page-turn-complete = Das ist ein gültiger Zug, und mehr Stecker passen nicht.
page-choose-peg = Wähle einen Stecker aus deinem Vorrat.
page-tap-target = Tippe auf ein markiertes Feld, um { WORD($piece, form: "the-acc") } zu ziehen.
page-cannot-stop-check = { CAPITAL(WORD($piece, form: "this")) } kann das Schach nicht abwehren.
page-no-move = { CAPITAL(WORD($piece, form: "this")) } kann nicht ziehen.
page-go-on = Setze { WORD($colour) } in ein markiertes Loch, damit eine Dreierreihe entsteht.
page-tap-slot = Tippe auf ein markiertes Loch, um { WORD($colour) } zu setzen.
page-colour-fits-nowhere = Deine { WORD($colour, form: "en") } Stecker passen gerade nirgends. Wähle eine andere Farbe.
page-no-row-yet = Noch keine Dreierreihe für { $slots }. Setze weiter, oder tippe einen Stecker an, um ihn zurückzunehmen.

## The phone page: the headline, which has one line of about 22 letters

page-you-win = Du gewinnst!
page-paused = Angehalten
page-in-check = Du stehst im Schach
page-your-move = Du bist am Zug
page-your-turn = Du bist dran
page-turn-of = { $name } ist dran

## The phone page: under the headline

page-paused-advice = { $name } ist dran. Mit einem Zug oder mit „Weiter“ läuft die Partie wieder.
page-must-draw = Keiner deiner Stecker passt, also ziehst du einen.
page-must-pass = Nichts lässt sich setzen, und der Beutel ist leer, also passt du.
page-how-to-place = Wähle einen Stecker aus deinem Vorrat und tippe dann auf ein Loch.
page-how-to-move = Tippe auf eine Figur und dann auf ihr Zielfeld.
page-about-to-begin = Die Partie beginnt gleich.
page-you-drew = Du hast einen { WORD($colour, form: "en") } Stecker gezogen.
page-new-pegs = Neu in deinem Vorrat: { $pegs }.

## The phone page: buttons, with little room

page-next-round = Nächste Runde
page-play-again = Neue Partie
page-resume = Weiter
page-draw-peg = Ziehen
page-pass = Passen
page-end-turn = Zug beenden
page-clear = Alle zurück
page-offer-draw = Remis anbieten
page-resign = Aufgeben

## The phone page: under a player's name, with room for about 10 letters. The player's gender is unknown.

page-note-you = du
page-note-invited = eingeladen
page-note-away = getrennt
page-note-laid =
    { $count ->
        [one] { $count } gesetzt
       *[other] { $count } gesetzt
    }
page-note-drew = gezogen
page-note-passed = gepasst

## The phone page: titles, and what a screen reader says

page-title = { $headline } – Culica
page-game-and-round = { $game } · Runde { $round } von { $rounds }
page-bag = Stecker im Beutel: { $count }
page-rack-size =
    { $count ->
        [one] { $count } im Vorrat
       *[other] { $count } im Vorrat
    }
page-points = Punkte: { $points }
page-pegs =
    { $count ->
        [one] { $count }-mal { WORD($colour) }
       *[other] { $count }-mal { WORD($colour) }
    }
page-pegs-no-room =
    { $count ->
        [one] { $count }-mal { WORD($colour) }, kein Platz
       *[other] { $count }-mal { WORD($colour) }, kein Platz
    }
page-close-up-of = Nahansicht der Linien { $columns }

## What every player is told

devices-notice-new-code = Der Gastgeber hat dem Platz von { $name } einen neuen Code gegeben.
devices-notice-at-screen = Der Platz von { $name } wird jetzt am Bildschirm des Gastgebers gespielt.
devices-notice-on-device = Der Platz von { $name } wird jetzt an einem Gerät gespielt.
devices-notice-computer = Auf dem Platz von { $name } spielt jetzt der Computer.

## Refusals: how one is put together
##
## A refusal reads "games.pgn, game 2, line 9: the cause". A cause has no capital and no full stop, since it may follow
## a colon. Both are added where it stands alone. The numbers of places are text, and cannot choose a plural.

file-error-at = { $place }: { $cause }
file-place-within = { $outer }, { $inner }
file-error-with-hint = { $cause } ({ $hint })
file-place-game = Partie { $number }
file-place-line = Zeile { $number }
file-place-line-and-column = Zeile { $line }, Spalte { $column }
file-place-position = die Stellung in Zeile { $line }
file-place-move = Zug { $number }, { $text }
file-place-turn = Zug { $number }, { $text }
file-place-entry = Eintrag { $number } von "moves"
pgn-place-tag = das Tag { $name }

## Refusals: the disk

file-system-error =
    { $kind ->
        [not-found] Datei oder Ordner nicht gefunden ({ $text })
        [permission-denied] der Zugriff wurde verweigert ({ $text })
        [disk-full] der Datenträger ist voll ({ $text })
        [read-only-disk] der Datenträger ist schreibgeschützt ({ $text })
        [is-a-folder] das ist ein Ordner ({ $text })
       *[other] das System meldet einen Fehler ({ $text })
    }
file-read-only = die Datei ist schreibgeschützt
file-is-folder = das ist ein Ordner, keine Datei
file-no-such-source = diese Datei gibt es nicht, und das ist weder eine Stellung noch cuchess oder cubar

## Refusals: any file or pasted text

file-too-large = größer als die erlaubten 64 MB pro Datei
file-too-many-moves = mehr als die erlaubten 100.000 Züge in einer Partie, Varianten mitgezählt
file-too-deep = die Varianten sind tiefer als die erlaubten 100 Ebenen verschachtelt
file-too-many-tags = mehr als die erlaubten 1.000.000 Tags in einer Partie
file-newer-format = das ist Format { $format } aus einer neueren Version von Culica
file-is-puzzle-book = das ist ein Aufgabenbuch, keine Partie: Öffne es im Fenster
file-not-text =
    das { $kind ->
        [picture] ist ein Bild
        [pdf] ist ein PDF-Dokument
        [rich-text] ist formatierter Text
        [archive-or-office] ist ein Archiv oder ein Office-Dokument
        [office] ist ein Office-Dokument
        [archive] ist ein Archiv
       *[binary] sind Binärdaten
    }, kein reiner Text
file-empty = das ist leer: Es enthält keine Partie und keine Stellung
file-no-such-game =
    es gibt keine Partie { $number }: Der Text enthält nur { $count ->
        [1] eine Partie
       *[other] { $total } Partien
    }
file-cubar-players = CuBar ist für zwei bis vier Spieler
file-position-too-long = das ist viel zu lang für eine Stellung
file-game-over =
    { $status ->
        [checkmate] die Partie ist schon zu Ende (Schachmatt)
        [stalemate] die Partie ist schon zu Ende (Patt)
        [insufficient-material] die Partie ist schon zu Ende (zu wenig Material)
        [agreed] die Partie ist schon zu Ende (Remis vereinbart)
        [resigned] die Partie ist schon zu Ende (aufgegeben)
        [timeout] die Partie ist schon zu Ende (Zeit überschritten)
        [adjudicated] die Partie ist schon zu Ende (Schiedsspruch)
        [out] die Partie ist schon zu Ende (Vorrat geleert)
        [blocked] die Partie ist schon zu Ende (blockiert)
       *[other] die Partie ist schon zu Ende
    }

## Refusals: .culica files and other JSON
##
## A word in straight quotes is the name of a field in the file. Keep it.

file-json-no-format = dieses JSON ist keine Culica-Datei: Es hat keine "format"-Nummer ab 1
file-json-cut-off = die Datei bricht vor ihrem Ende ab
file-json-syntax = das ist kein JSON: Prüfe Kommas, Anführungszeichen und Klammern
file-json-value = ein Wert fehlt oder ist falsch: { $text }
file-unknown-game = { $text } ist weder cuchess noch cubar
file-not-cubar-position = das ist keine CuBar-Stellung
file-no-bag = eine CuBar-Partie braucht die Reihenfolge im Beutel
file-not-a-peg = { $letter } ist nicht r, y, g oder b
file-no-such-entry =
    es gibt keinen Eintrag { $number } bei { $total } { $count ->
        [one] Zug
       *[other] Zügen
    }
file-entry-not-earlier = Eintrag { $number } ist kein früherer
file-entry-no-move = ihm fehlt "move"
file-bad-result = das gibt es nur in CuChess, und zwar resigned mit Sieger, agreed ohne Sieger, timeout oder adjudicated
file-too-many-seats = es gibt mehr Plätze, als eine Partie haben kann
file-wrong-seat-count = es sind { $found }, und die Partie hat { $wanted }
file-bad-series = es braucht eine Runde von 1 bis "rounds" und Punkte für jeden Platz
file-not-a-time = { $text } ist keine Zeitangabe wie 2025-03-31T19:30:00Z
file-not-an-arrow = { $text } ist kein Pfeil wie Ga1a3
file-not-a-ring = { $text } ist kein eingekreistes Feld wie Ra1

## Refusals: PGN and lists of moves

pgn-nothing = das enthält keinen Zug, kein Tag und keine Stellung
pgn-unclosed-tag = ein Tag muss mit einem Anführungszeichen und einer Klammer enden
pgn-unknown-rule = { $text } ist keine unserer Regeln: Schreib "chess", oder lass das Tag weg
pgn-ordinary-chess = das ist eine normale Schachpartie, kein CuChess
pgn-other-variant = das ist eine Partie { $variant }, kein CuChess
pgn-no-cubar = Zuglisten gibt es nur für CuChess, und CuBar-Partien stehen in .culica-Dateien
pgn-may-be-ordinary-chess = CuChess wird nirgends genannt, es könnte also normales Schach sein
pgn-null-move = ein Nullzug ist nicht erlaubt: Keine Seite darf passen
pgn-unclosed-comment = ein Kommentar wird mit { "{" } geöffnet und nie geschlossen
pgn-unopened-comment = das schließt einen Kommentar, aber keiner ist offen
pgn-unclosed-variation = eine Variante wird mit ( geöffnet und nie geschlossen
pgn-unopened-variation = eine Variante wird mit ) geschlossen, aber keine ist offen
pgn-variation-without-move = eine Variante muss auf den Zug folgen, den sie ersetzt
pgn-not-a-glyph = ${ $digits } ist kein Kommentarzeichen: $0 bis $255
pgn-list-not-plain = eine Zugliste zum Weiterspielen darf keine Tags oder Varianten enthalten
pgn-letters-ambiguous =
    die Figurenbuchstaben könnten { $languages ->
        [german-french] deutsch oder französisch
        [german-spanish] deutsch oder spanisch
       *[french-spanish] französisch oder spanisch
    } sein, was verschiedene Züge ergibt; schreib sie auf Englisch
pgn-letters-used =
    mit { $language ->
        [german] deutschen
        [french] französischen
       *[spanish] spanischen
    } Figurenbuchstaben gelesen

## Opening, saving and deleting
##
## $path is a file, and $cause is one of the refusals above.

file-not-read = { $path } konnte nicht gelesen werden: { $cause }.
file-kept-as = Die Datei wird als { $path } aufbewahrt.
file-left = Die Datei bleibt, wie sie ist.
file-left-unsaved = Die Datei bleibt, wie sie ist, und Änderungen werden nicht gespeichert.
file-devices-need-codes = Die Geräte brauchen neue Codes.
file-paste-refused = Der eingefügte Text: { $cause }
file-on-devices-elsewhere = { $path } wird von einem anderen Fenster aus an Geräten gespielt und lässt sich daher hier nicht öffnen.
file-not-resumed = { $path } wurde nicht fortgesetzt, weil Culica beim Öffnen beendet wurde. Die Partie steht weiter unter „Partien“.
file-saved = { $path } gespeichert
file-not-saved = { $path } konnte nicht gespeichert werden: { $cause }
file-not-written = { $path } konnte nicht geschrieben werden: { $cause }
file-not-deleted = { $path } konnte nicht gelöscht werden: { $cause }
file-not-deleted-while-open = { $path } konnte nicht gelöscht werden: Die Datei ist in einem anderen Fenster geöffnet
file-not-restored = { $path } konnte nicht zurückgeholt werden: { $cause }
file-book-not-removed = { $path } konnte nicht entfernt werden: { $cause }
file-no-such-book = es gibt kein Buch „{ $title }“

## Choosing a file

file-open-title = Partie öffnen
file-kind-openable = Partien, Stellungen und Aufgabenbücher
file-kind-all = Alle Dateien
file-use-system-dialog = Wähle die Datei im Dialog des Systems.
file-none-chosen = Es wurde keine Datei gewählt.
file-type-a-path = Stattdessen Pfad eintippen
file-path-label = Pfad der Datei
file-replace = Ersetzen
file-path-empty = Gib den Pfad der Datei ein.
file-path-is-folder = { $path } ist ein Ordner. Ergänze den Namen der Datei.
file-path-no-file = Es gibt keine Datei { $path }.
file-path-no-folder = Es gibt keinen Ordner { $path }.
file-path-exists = { $path } gibt es schon.

## Choosing a game from a file of many

file-picker-title = Partie wählen
file-picker-count =
    Hier gibt es { $count } { $count ->
        [one] Partie
       *[other] Partien
    }.
file-picker-game = Partie { $number }
file-picker-players = Spieler
file-picker-result = Ergebnis
file-picker-date = Datum
file-picker-event = Turnier

## The window

window-plays-a-copy = Ein anderes Fenster hat diese Partie geöffnet, daher geht es hier in einer Kopie weiter
window-unsaved-title = Ohne Speichern beenden?
window-unsaved-question =
    { $failure }.

    Wenn du jetzt beendest, gehen die Änderungen daran verloren. Mit „Datei“, „Speichern unter“ kannst du eine Partie woanders ablegen.

window-quit-anyway = Trotzdem beenden
window-stay = Bleiben
window-cannot-start = Culica kann nicht starten: { $cause }.
window-no-display = es gibt keine Anzeige für ein Fenster; culica-cli läuft auch ohne
window-display-unreachable = die Anzeige ist nicht erreichbar, daher öffnet sich kein Fenster; culica-cli läuft auch ohne
window-no-opengl = es öffnet sich kein Fenster, weil diese Anzeige kein nutzbares OpenGL hat
