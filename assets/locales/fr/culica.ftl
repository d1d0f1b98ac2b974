### The window, the PDFs and the phone page. docs/languages.md says how to correct or add a language.

## The language

language-name = Français
language-name-in-english = French
language-heading = Langue
language-of-system = La langue du système
language-made-by = Cette traduction a été faite par un modèle de langage et peut contenir des erreurs.
language-no-font = Aucune police installée n’a les lettres de cette langue ({ $language }) : la fenêtre est donc en anglais. Installes-en une, par exemple une police Noto, puis relance Culica.
language-file-error = La ligne { $line } du fichier { $path } est illisible : son message a été ignoré.
language-folder-error = { $path } ne porte pas le code d’une langue, comme it ou pt-BR.

## Words on buttons everywhere

common-cancel = Annuler
common-close = Fermer
common-delete = Supprimer
common-done = Terminé
common-hint = Indice
common-next = Suivant
common-open = Ouvrir
common-save = Enregistrer
common-undo = Défaire
common-more = Plus
common-percent = { $number } %

## Names that Culica gives

name-guest = Invité
name-white = Blanc
name-black = Noir
name-computer = Ordinateur
name-computer-at-full-strength = Ordinateur, force maximale
name-computer-at-level = Ordinateur, niveau { $level }
name-computer-at-rating = Ordinateur, cote { $rating }
name-numbered-computer = Ordinateur { $number }
name-player = Joueur { $number }
name-seat = Siège { $number }

## The top bar

tab-home = Accueil
tab-play = Jouer
tab-analysis = Analyse
tab-learn = Apprendre
tab-puzzles = Problèmes
tab-editor = Éditeur
tab-games = Parties
tab-players = Joueurs
tab-more = Autres onglets
menu-button = Menu
menu-new-game = Nouvelle partie

## The menus

menu-file = Fichier
menu-edit = Édition
menu-game = Partie
menu-view = Affichage
menu-help = Aide
command-new-game = Nouvelle partie…
command-open = Ouvrir…
command-save-as = Enregistrer sous…
command-export-pgn = Exporter en PGN…
command-export-pdf = Exporter la partie en PDF…
command-export-svg = Exporter le diagramme en SVG…
command-export-png = Exporter le diagramme en PNG…
command-quit = Quitter
command-redo = Refaire
command-copy-position = Copier la position
command-copy-pgn = Copier le PGN
command-paste = Coller une partie ou une position
command-edit-position = Modifier cette position
command-settings = Réglages…
command-pause = Pause
command-step = Faire jouer un coup à l’ordinateur
command-offer-draw = Proposer la nulle
command-resign = Abandonner…
command-rematch = Revanche
command-seats = Changer les sièges…
command-reveal-racks = Montrer toutes les réserves…
command-analyse = Analyser
command-review = Bilan de la partie
command-play-from-here = Jouer d’ici
command-comment = Commenter ce coup…
command-promote = Remonter la variante
command-delete-line = Supprimer à partir d’ici
command-back = Coup précédent
command-forward = Coup suivant
command-first = Début de la partie
command-last = Dernier coup
command-roll-left = Glisser le patron à gauche
command-roll-right = Glisser le patron à droite
command-turn-board = Retourner le plateau
command-swap-views = Échanger le patron et le solide
command-threats = Montrer les menaces
command-coach = Coach : avertir d’un mauvais coup
command-tracker = Montrer le compteur de picots
command-mute = Couper le son
command-larger = Agrandir
command-smaller = Réduire
command-rules = Règles du jeu
command-lessons = Leçons
command-shortcuts = Clavier et souris
command-about = À propos de Culica

## Keys, as a keyboard of the language names them

key-alt = Alt
key-ctrl = Ctrl
key-shift = Maj
key-command = Cmd
key-option = Option
key-left = Gauche
key-right = Droite
key-home = Début
key-end = Fin
key-page-up = Page préc.
key-page-down = Page suiv.
key-minus = Moins
key-tab = Tab
key-space = Espace
key-escape = Échap
key-enter = Entrée

## Keys and mouse: each input is followed by what it does

help-on-the-board = Sur le plateau
help-click = Deux clics, ou glisser
help-click-does = Déplacer une pièce
help-letter = Une lettre
help-letter-does = Taper un coup ; Entrée le joue
help-tab-does = Activer le plateau au clavier
help-arrows = Flèches
help-arrows-do = Parcourir le plateau et franchir ses arêtes
help-space-does = Prendre et poser
help-escape-does = Reposer ce que tu tiens
help-right-click = Clic droit glissé, clic droit
help-right-click-does = Tracer une flèche, entourer une case
help-modified-click = …avec Maj, Alt ou les deux
help-modified-click-does = Rouge, bleu ou jaune au lieu de vert
help-digits-do = CuBar : prendre rouge, jaune, vert ou bleu
help-enter-does = CuBar : voir ta réserve, finir le tour ou piocher
help-zero = 0, maintenu
help-zero-does = CuBar : jeter un œil à ta réserve
help-commands = Commandes

## About Culica

help-version = Version { $version }, sous licence MIT ou Apache 2.0.
help-unofficial = Cette application n’est pas officielle. Culica, CuChess et CuBar appartiennent à Culica Ltd.
help-font = Son texte est composé en Inter, sous licence SIL Open Font License.
help-games-folder = Tes parties sont rangées dans

## Settings

settings-title = Réglages
settings-pieces = Pièces
settings-board = Plateau
settings-theme = Thème
settings-theme-system = Comme le système
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-scale = Taille de l’interface, selon la place dans la fenêtre
settings-paper = Papier des fichiers PDF
settings-while-playing = Pendant la partie
settings-coordinates = Noms des cases
settings-second-view = Montrer ensemble le patron et le solide
settings-solid-turns = Laisser le solide tourner pour montrer chaque coup
settings-turn-for-mover = Tourner le plateau vers le camp qui joue
settings-attacked-squares = Menaces marque aussi d’une croix les cases attaquées
settings-coach = Coach : avertir si un coup perd une pièce ou permet un mat
settings-comfort = Confort
settings-reduced-motion = Moins d’animations
settings-muted = Couper les sons
settings-system-dialogs = Choisir les fichiers dans les fenêtres du système

## Home

home-tagline = Deux jeux de picots sur un cube
home-see-game = Voir la partie
home-continue = Continuer
home-open-game = Ta partie de { $game }
home-to-move = C’est à { $name } de jouer.
home-about-cuchess = Les échecs autour de deux cubes collés. Un coup peut franchir une arête.
home-about-cubar = Aligne trois ou quatre picots de ta réserve cachée. Le premier à tout poser gagne.
home-play-computer = Contre l’ordinateur
home-play-computer-name = Jouer à { $game } contre l’ordinateur
home-play-friend = Entre amis
home-play-friend-name = Jouer à { $game } entre amis
home-learn = Tu débutes ? Apprends { $game }
home-more-choices = Plus de choix…
home-more-choices-name = Plus de choix pour { $game }

## Choosing who plays

players-play-as = Jouer sous le nom { $name }
players-play-as-other = Jouer sous un autre nom
players-current = Joueur : { $name }
players-progress-note = Chaque joueur garde ses progrès
players-more = Plus
players-new = Nouveau
players-new-name-hint = Nom du nouveau joueur
players-new-name = Nouveau joueur
players-add-name = Ajouter
players-keep-guest = Garder mes progrès d’invité
name-empty = Tape d’abord un nom.
name-duplicate = Quelqu’un s’appelle déjà { $name }. Ajoute une initiale ou un surnom.
name-too-long =
    { $count ->
        [one] Ce nom a { $count } caractère, et le maximum est { $most }.
       *[other] Ce nom a { $count } caractères, et le maximum est { $most }.
    }

## New game

new-game-title = Nouvelle partie
new-game-title-from-position = Jouer à partir de cette position
new-game-start = Démarrer
new-game-first-player-side = Camp du joueur 1
new-game-either-side = Au hasard
new-game-clock = Pendule
new-game-rated = Cette partie compte, sauf si tu reprends un coup ou demandes de l’aide.
new-game-unrated = Cette partie ne compte pas.
new-game-no-clock = Sans pendule
new-game-own-clock = Autre
new-game-own-clock-name = Autre cadence
new-game-clock-preset = { $minutes } min
new-game-clock-preset-name =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } par joueur, plus { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    } par coup
new-game-minutes-unit =
    { $count ->
        [one] minute par joueur, plus
       *[other] minutes par joueur, plus
    }
new-game-seconds-unit =
    { $count ->
        [one] seconde par coup
       *[other] secondes par coup
    }
new-game-table = Table
new-game-two-seats = Deux sièges
new-game-three-seats = Trois sièges
new-game-four-seats = Quatre sièges
new-game-racks = Réserves
new-game-racks-covered = Cachées entre les tours
new-game-racks-peek = Maintenir pour voir
new-game-racks-open = Visibles
new-game-more = Plus de choix
new-game-more-note = Match, handicap, règles maison et aide
new-game-match = Match
new-game-one-game = Une partie
new-game-match-length =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
new-game-help = Aide
new-game-allow-undo = Permettre de défaire
new-game-allow-hints = Permettre indices et analyse
new-game-house-rules = Règles maison
new-game-shuffled = Bases mélangées
new-game-fifty-moves = Cinquante coups comme aux échecs : depuis la dernière prise ou le dernier coup de pion
new-game-draw-freely = On peut piocher même si on peut poser
new-game-limit-any-colour = La limite de quatre compte les picots de toute couleur
new-game-note-match =
    { $count ->
        [one] Match en { $count } partie
       *[other] Match en { $count } parties
    }
new-game-note-odds = Handicap
new-game-note-no-undo = Sans défaire
new-game-note-no-hints = Sans indices

## Seats. $seat is the title of a row, such as Player 1, Seat 2 or White

new-game-person-for = { $seat } : { $name }
new-game-other-person-for = { $seat } : quelqu’un d’autre
new-game-computer-for = { $seat } : ordinateur
new-game-even-note = L’ordinateur, à ton niveau
new-game-own-device = Sur son appareil
new-game-own-device-for = { $seat } : sur son appareil
new-game-own-device-note = Joue sur un téléphone, une tablette ou un autre ordinateur, en scannant un code
new-game-change-seats = Changer les sièges
new-game-change-seats-note = Chaque siège peut aller à une personne ici, à une personne sur son appareil ou à l’ordinateur.
new-game-change-seats-unrated = Après un changement, cette partie ne comptera pas pour la cote.
new-game-change-seats-confirm = Changer

## Odds: a handicap for the stronger player

odds-pieces-for = { $seat } : handicap de pièces
odds-pegs-for = { $seat } : picots
odds-time-for = { $seat } : handicap de temps
odds-all-pieces = Toutes les pièces
odds-knight = Un cavalier de moins
odds-rook = Une tour de moins
odds-queen = Sans dame
odds-queen-and-rook = Sans dame, une tour de moins
odds-queen-and-rooks = Sans dame ni tours
odds-full-time = Temps normal
odds-half-time = Moitié du temps
odds-quarter-time = Un quart du temps
odds-tenth-time = Un dixième du temps
odds-starting-pegs =
    { $count ->
        [one] Débute avec { $count } picot
       *[other] Débute avec { $count } picots
    }
odds-other = Autre
odds-note = règle maison : { $odds }
odds-note-without-all = sans { WORD($piece, form: "plural") }
odds-note-without-only = sans { WORD($piece) }
odds-note-one-fewer = { WORD($piece, form: "a") } de moins
odds-note-time = { $time } à la pendule
odds-note-pegs =
    { $count ->
        [one] { $count } picot au départ
       *[other] { $count } picots au départ
    }

## The computer's strength

level-note = niveau { $level }
level-note-full = force maximale
level-note-rating = cote { $rating }
level-label = Niveau { $level }
level-full = Force maximale
level-full-short = Max
level-even = À ta mesure
level-even-short = Égal
level-even-detail = Pour toi
level-even-description = L’adversaire qui devrait être de ta force, d’après tes résultats.
level-plain = Ou un simple niveau
level-plain-description = Un simple niveau joue tout de suite, n’a pas de style et n’abandonne jamais.

## The characters, whose names stay as they are. A child reads these

character-pip = Pip le poussin vient juste d’apprendre à déplacer les pièces.
character-clover = Clover le lapin fait bondir ses pions l’un après l’autre.
character-mo = Mo la taupe oublie que le cube a une face cachée.
character-duchess = Duchess la chatte pense que la dame doit tout faire.
character-hopper = Hopper la grenouille préfère toujours sauter avec un cavalier.
character-bramble = Bramble la chèvre fonce droit sur ton roi.
character-penny = Penny la pie ne résiste jamais à un échange équitable.
character-moss = Moss la tortue reste près de chez elle et attend ton erreur.
character-twist = Twist l’écureuil aime te surprendre par-delà une arête.
character-ember = Ember le renard chasse ton roi, échec après échec.
character-bruno = Bruno l’ours échange les pièces et t’épuise en finale.
character-sage = Sage la chouette n’a pas de coup préféré, et presque rien ne lui échappe.
character-dot = Dot la coccinelle rate souvent les lignes qui passent une arête.
character-nibbles = Nibbles le hamster pose autant de picots qu’il peut.
character-ink = Ink la pieuvre devine ce que tu as, et te bloque.

## A newcomer's first opponent

new-game-experience = Connais-tu bien les échecs ?
new-game-experience-note = Ta réponse choisit ton premier adversaire. Ensuite, ce seront tes résultats.
new-game-experience-note-named = Ta réponse choisit ton premier adversaire, { $name }. Ensuite, ce seront tes résultats.
new-game-experience-new = Je découvre les échecs
new-game-experience-moves = Je sais déplacer les pièces
new-game-experience-often = Je joue souvent
new-game-experience-club = Je joue en club ou en tournoi

## The stored games

games-title = Tes parties
games-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
games-search-hint = Chercher nom, résultat, date
games-search = Chercher dans les parties
games-restore = Récupérer la partie supprimée
games-none = Toutes tes parties sont gardées ici.
games-none-found = Aucune partie ne correspond.
games-sort-by = Trier par
games-sort-date = Date
games-sort-date-name = Trier par date d’ouverture
games-sort-players = Joueurs
games-sort-players-name = Trier par joueurs
games-sort-result = Résultat
games-sort-result-name = Trier par résultat
games-sort-game = Jeu
games-sort-game-name = Trier par jeu
games-picture = La dernière position
games-resume = Reprendre
games-rounds = Manches
games-more = Autres actions pour cette partie
games-more-note = Revoir, exporter ou supprimer
games-replay = Revoir depuis le début
games-export = Exporter…
games-export-title = Exporter la partie
games-file-kind = Parties

## A stored game's card, which has little room

games-unreadable = Illisible
games-computer-seat = { $name } ({ $strength })
games-cuchess-length =
    { $count ->
        [one] CuChess, { $count } coup
       *[other] CuChess, { $count } coups
    }
games-cuchess-round-length =
    { $count ->
        [one] CuChess, partie { $round } sur { $rounds }, { $count } coup
       *[other] CuChess, partie { $round } sur { $rounds }, { $count } coups
    }
games-cubar-length =
    { $count ->
        [one] CuBar, { $count } tour
       *[other] CuBar, { $count } tours
    }
games-cubar-round-length =
    { $count ->
        [one] CuBar, partie { $round } sur { $rounds }, { $count } tour
       *[other] CuBar, partie { $round } sur { $rounds }, { $count } tours
    }
games-match-length =
    { $count ->
        [one] { $game }, match en { $count } partie
       *[other] { $game }, match en { $count } parties
    }
games-match-won = { $name } gagne le match
games-match-shared = { $names } gagnent le match ex æquo
games-match-led = { $name } mène
games-match-level = { $names } à égalité
games-match-score =
    { $count ->
        [one] { $score } après { $count } partie
       *[other] { $score } après { $count } parties
    }
games-ending-checkmate = par échec et mat
games-ending-stalemate = par pat
games-ending-insufficient-material = faute de matériel
games-ending-fifty-moves = par les cinquante coups
games-ending-repetition = par répétition
games-ending-agreed = par accord
games-ending-resigned = par abandon
games-ending-timeout = au temps
games-ending-out = en posant tout
games-ending-blocked = avec le moins de picots
games-ending-adjudicated = par arbitrage, { $score }
games-ending-rewound = { $ending }, puis retour en arrière

## The scoreboard

players-scoreboard = Palmarès
players-add = Ajouter un joueur
players-export = Exporter en CSV
players-export-title = Exporter le palmarès
players-file-kind = Feuilles de calcul
players-welcome = Qui joue ici ?
players-welcome-note = Chaque joueur a une image, une cote et une place au palmarès.
players-column-rating = Cote
players-column-stars = Étoiles
players-column-puzzles = Problèmes
players-order-note = Le joueur qui a le plus de victoires est en tête.
players-rating-scale = La cote suit l’échelle de Culica, de 0 pour l’ordinateur le plus doux à 2800. Elle ne se compare pas à un classement d’échecs.
players-provisional-note = Un point d’interrogation signale qu’il y a peu de parties cotées.
players-page-of = { $name } : sa page
players-removed = Supprimés et fusionnés
players-was-merged = Le profil { $name } a été fusionné avec { $other }.
players-was-deleted = Le profil { $name } a été supprimé.
players-restore = Récupérer
players-restore-name = Récupérer { $name }
players-deleted = Profil { $name } supprimé. Pour annuler, choisis Récupérer, sous le palmarès
players-tally =
    { $won ->
        [one] { $won } gagnée
       *[other] { $won } gagnées
    }, { $lost ->
        [one] { $lost } perdue
       *[other] { $lost } perdues
    }
players-tally-with-draws =
    { $won ->
        [one] { $won } gagnée
       *[other] { $won } gagnées
    }, { $drawn ->
        [one] { $drawn } nulle
       *[other] { $drawn } nulles
    }, { $lost ->
        [one] { $lost } perdue
       *[other] { $lost } perdues
    }

## A player's page

players-back = Retour au palmarès
players-delete-note = Les parties sont gardées, et le profil peut être récupéré
players-merge = Fusionner…
players-name-guest = Donner un nom à l’invité…
players-edit = Nom et image…
players-played =
    { $count ->
        [one] { $count } partie jouée
       *[other] { $count } parties jouées
    }, { $won ->
        [one] { $won } gagnée
       *[other] { $won } gagnées
    }
players-rating = Cote CuChess
players-rating-provisional =
    { $count ->
        [one] Première estimation, après { $count } partie cotée
       *[other] Première estimation, après { $count } parties cotées
    }
players-rating-settled =
    { $count ->
        [one] Après { $count } partie cotée
       *[other] Après { $count } parties cotées
    }
players-no-rating = Pas encore de cote. Elle vient des nouvelles parties de CuChess jouées sans défaire de coup, sans indices, sans Menaces et sans handicap.
players-rating-graph = La cote est passée de { $first } à { $last }
players-opponents = Résultats par adversaire
players-learning = Leçons et problèmes
players-exercises =
    { $solved ->
        [one] { $game } : { $solved } exercice sur { $count }
       *[other] { $game } : { $solved } exercices sur { $count }
    }
players-puzzles-solved = Problèmes résolus
players-puzzles-solved-and-missed = Problèmes résolus ({ $count } à refaire)
players-recent = Parties récentes
players-no-games = Aucune partie n’est encore finie.
players-no-games-yet = Aucune partie
players-recent-game = { $game }, { $date }
players-replay = Revoir la partie contre { $names } : { $result }
players-won = Gagnée
players-drawn = Nulle
players-lost = Perdue

## What to do next. $game is CuChess or CuBar

players-next = Ensuite
players-next-first-lesson = Une première leçon montre comment les pièces font le tour du cube.
players-next-lesson = Les dernières parties ont été dures. La prochaine leçon de { $game } peut t’aider.
players-next-puzzles = Les dernières parties ont été dures. Les problèmes exercent l’œil.
players-next-retry =
    { $count ->
        [one] { $count } problème attend un nouvel essai.
       *[other] { $count } problèmes attendent un nouvel essai.
    }
players-next-first-game = Essaie ce que tu as appris dans une partie de { $game }.
players-next-even-game = Joue à { $game } contre un adversaire de ta force.
players-start-lesson = Commencer la leçon
players-solve-puzzles = Faire des problèmes

## Under a player's name during a game

players-rating-change = cote { $before } → { $after }
players-rated-game = partie cotée
players-unrated-game = partie non cotée

## A player's name and picture

players-edit-title = Nom et image
players-add-title = Un nouveau joueur
players-keep = Garder
players-name = Nom
players-guest-note = Le nouveau joueur garde les parties, la cote, les étoiles et les problèmes de l’invité.
players-picture = Image
players-colour = Couleur
players-merge-title = Fusionner deux joueurs
players-merge-note = Choisis qui reçoit les parties, les étoiles et les problèmes du profil { $name }. Tu pourras annuler.
players-merge-into = Fusionner avec { $name }

## The pictures and their colours, for screen readers

avatar-rocket = fusée
avatar-flower = fleur
avatar-crown = couronne
avatar-boat = bateau
avatar-star = étoile
avatar-mushroom = champignon
avatar-kite = cerf-volant
avatar-moon = lune
avatar-guitar = guitare
avatar-ice-cream = glace
avatar-tree = arbre
avatar-planet = planète
avatar-blue = bleu
avatar-orange = orange
avatar-green = vert
avatar-purple = violet
avatar-red = rouge
avatar-teal = turquoise
avatar-pink = rose
avatar-brown = marron

## Why a move of CuChess is not allowed

reason-no-piece = il n’y a pas de pièce en { $from }
reason-not-your-piece = { WORD($piece, form: "the") } en { $from } est { WORD($side, form: "to") }, et c’est { WORD($mover, form: "to") } de jouer
reason-no-move = la pièce en { $from } doit aller sur une autre case
reason-wrong-shape =
    { $piece ->
        [pawn] le pion ne peut pas aller de { $from } à { $to } : un pion avance d’une case, ou de deux depuis sa rangée de départ, et prend en diagonale
        [knight] le cavalier ne peut pas aller de { $from } à { $to } : un cavalier saute de deux cases dans un sens et d’une sur le côté
        [bishop] le fou ne peut pas aller de { $from } à { $to } : un fou suit les diagonales
        [rook] la tour ne peut pas aller de { $from } à { $to } : une tour suit les rangées et les colonnes
        [queen] la dame ne peut pas aller de { $from } à { $to } : une dame suit les rangées, les colonnes et les diagonales
       *[king] le roi ne peut pas aller de { $from } à { $to } : un roi se déplace d’une case
    }
reason-two-edges = le chemin de { $from } à { $to } franchirait deux arêtes, et un coup ne peut en franchir qu’une
reason-through-corner = une diagonale ne peut pas passer par le coin où se touchent { $squares }
reason-corner-neighbour = { WORD($piece, form: "the") } en { $from } ne peut pas prendre en { $to }, une autre case du même coin : aucune diagonale ne les relie
reason-blocked = le chemin est barré par { WORD($piece, form: "the") } en { $square }
reason-own-piece = { WORD($side, form: "the") } ont déjà { WORD($piece, form: "a") } en { $to }
reason-nothing-to-take = le pion en { $from } n’a rien à prendre en { $to }, et il ne va en diagonale que pour prendre
reason-cannot-take-ahead = le pion en { $from } ne peut pas prendre droit devant lui, en { $to }
reason-into-check = le roi serait en échec en { $king }, attaqué par { WORD($attacker, form: "the") } en { $origin }
reason-still-in-check = le roi serait encore en échec en { $king }, attaqué par { WORD($attacker, form: "the") } en { $origin }
reason-leaves-face = un roi en échec ne peut pas quitter sa face : la case { $king } est attaquée depuis { $origin }, et { $to } est derrière une arête

## Why a turn of CuBar is not allowed

reason-game-over = la partie est finie
reason-not-your-turn = ce n’est pas ton tour
reason-nothing-placed = il faut poser au moins un picot dans un tour
reason-slot-taken = le trou { $slot } est occupé
reason-rack-lacks =
    { $held ->
        [0] la réserve n’a aucun picot { WORD($colour) }, et il en faudrait { $needed } pour { $slots }
        [one] la réserve n’a que { $held } picot { WORD($colour) }, et il en faudrait { $needed } pour { $slots }
       *[other] la réserve n’a que { $held } picots { WORD($colour, form: "plural") }, et il en faudrait { $needed } pour { $slots }
    }
reason-row-too-long = la ligne { $slots } dépasserait quatre picots
reason-mixed-row-too-long = la ligne { $slots } dépasserait quatre picots, car la règle maison compte toutes les couleurs
reason-no-row =
    { $count ->
        [1] { $slots } ne serait dans aucune ligne de trois de sa couleur
        [one] { $slots } ne serait dans aucune ligne de trois de sa couleur
       *[other] { $slots } ne seraient dans aucune ligne de trois d’une même couleur
    }
reason-diagonal = { $slots } sont en diagonale, et une diagonale n’est pas une ligne
reason-may-not-draw = tu peux poser ({ $pegs }), donc tu ne peux pas piocher
reason-may-not-pass = tu peux poser ({ $pegs }), donc tu ne peux pas passer
reason-bag-not-empty = tu ne peux passer que si le sac est vide : pioche un picot
reason-bag-empty = le sac est vide, il n’y a donc rien à piocher
reason-colour-chosen = tu ne choisis pas ce que tu pioches : écris seulement draw
reason-bag-lacks = le sac ne contient aucun picot { WORD($colour) }
reason-bag-disagrees = d’après l’ordre enregistré du sac, le prochain picot n’est pas { WORD($colour) }
reason-pegs-on-slots = { WORD($colour) } en { $slots }
reason-semicolon = { $first } ; { $second }

## Why typed text is no move

notation-not-a-move = ce n’est pas un coup ; écris par exemple b1-b3 ou Nz3-b2
notation-castling = il n’y a pas de roque à CuChess
notation-no-such-square = il n’y a pas de case { $text }
notation-wrong-piece = la pièce en { $square } est { WORD($piece, form: "a") }, pas { WORD($named, form: "a") }
notation-none-can-reach = { WORD($side, form: "the") } n’ont pas de { WORD($piece) } qui puisse aller ainsi en { $to }
notation-ambiguous = cela peut être { $moves }
notation-promotion-needed = une promotion doit nommer sa pièce : ajoute =Q, =R, =B ou =N
notation-bad-promotion = un pion est promu en dame, tour, fou ou cavalier
notation-not-a-promotion = seul un pion qui arrive sur la base adverse est promu
notation-not-a-turn = « { $text } » n’est pas un tour : écris les picots comme dans r:a1,b1,c1+g:d2, ou draw (piocher), ou pass (passer)
notation-not-a-colour = « { $text } » n’est pas une couleur : les couleurs sont r (rouge), y (jaune), g (vert) et b (bleu)
notation-missing-slot = il manque un trou dans « { $text } »
notation-not-a-slot = « { $text } » n’est pas un trou : les colonnes vont de a à l, de s à u et de x à z, et les rangées de 1 à 3
notation-slot-twice = { $slot } est nommé deux fois

## Why text is no position

notation-position-empty = la position est vide
notation-ordinary-chess = cette position a 8 groupes, ce sont donc des échecs ordinaires ; une position de CuChess en a 12
notation-cuchess-group-count = une position de CuChess a 12 groupes séparés par /, et celle-ci en a { $found }
notation-not-a-piece = groupe { $group } ({ $first }–{ $last }) : « { $letter } » n’est ni une pièce ni un nombre de 1 à 12
notation-group-length =
    { $needed ->
        [one] le groupe { $group } ({ $first }–{ $last }) doit avoir { $needed } case, et en a { $found }
       *[other] le groupe { $group } ({ $first }–{ $last }) doit avoir { $needed } cases, et en a { $found }
    }
notation-no-side = il manque le trait, w ou b, après le dernier groupe
notation-bad-side = le trait doit être w ou b, pas « { $text } »
notation-bad-en-passant = le champ de la prise en passant doit être une case ou -, pas « { $text } »
notation-bad-fifty-count = le compte des cinquante coups doit être un nombre entier, pas « { $text } »
notation-bad-move-number = le numéro du coup doit être un nombre entier, pas « { $text } »
notation-fifty-count-too-large = le compte des cinquante coups est trop grand : le maximum est { $most }
notation-move-number-too-large = le numéro du coup est trop grand : le maximum est { $most }
notation-surplus = « { $text } » suit le numéro du coup, là où la position devrait finir
notation-field-count = une position de CuBar a trois champs (le cube, les réserves et le siège qui doit jouer), pas { $found }
notation-cubar-group-count = une position de CuBar a neuf groupes de trous, pas { $found }
notation-bad-seat = le siège qui doit jouer doit être un nombre à partir de 1, pas « { $text } »
notation-in-group = groupe { $group } ({ $first }–{ $last }) : { $reason }
notation-in-rack = réserve { $rack } : { $reason }
notation-not-a-peg = « { $letter } » n’est pas un picot : les picots sont r, y, g et b
notation-not-a-count = { $text } n’est pas un nombre de trous vides de 1 à 12
notation-slot-count =
    { $needed ->
        [one] il doit avoir { $needed } trou, et en a { $found }
       *[other] il doit avoir { $needed } trous, et en a { $found }
    }
notation-blank-rack = rien n’est écrit ; une réserve vide s’écrit -
notation-rack-too-long =
    { $most ->
        [one] elle est trop longue : le jeu n’a que { $most } picot
       *[other] elle est trop longue : le jeu n’a que { $most } picots
    }

## Why a position cannot be played

setup-no-king = { WORD($side, form: "the") } n’ont pas de roi
setup-several-kings = { WORD($side, form: "the") } ont plus d’un roi : { $squares }
setup-pawns-on-base = un pion ne peut pas être sur une base : { $squares }
setup-waiting-side-in-check = le roi { WORD($side, form: "adjective") } en { $king } est mis en échec depuis { $squares }, mais c’est { WORD($mover, form: "to") } de jouer
setup-en-passant = { $square } ne peut pas être la case de prise en passant : aucun pion { WORD($side, form: "adjective") } ne vient de la traverser
setup-too-many-pegs =
    { $count ->
        [one] il y a { $count } picot { WORD($colour) }, et le jeu n’en a que { $most }
       *[other] il y a { $count } picots { WORD($colour, form: "plural") }, et le jeu n’en a que { $most }
    }
setup-row-too-long = la ligne { $slots } dépasse quatre picots
setup-rack-count = CuBar demande deux à quatre réserves, pas { $found }
setup-empty-racks = une seule réserve peut être vide, mais celles { $seats } le sont
setup-empty-rack-seat = du siège { $seat }
setup-no-such-seat = le siège { $seat } doit jouer, mais n’a pas de réserve
setup-wrong-bag =
    { $listed ->
        [0] l’ordre du sac n’a aucun picot { WORD($colour) }, mais la position en laisse { $left } dans le sac
        [one] l’ordre du sac a { $listed } picot { WORD($colour) }, mais la position en laisse { $left } dans le sac
       *[other] l’ordre du sac a { $listed } picots { WORD($colour, form: "plural") }, mais la position en laisse { $left } dans le sac
    }

## The status line

board-full-stop = { "." }
board-mistyped = « { $text } » : { $reason }
board-still-not-allowed = Ce n’est toujours pas permis.
board-no-escape = Échec et mat. Pas de fuite en { $square } : { $reason }
board-rule-button = La règle
board-read-rule = Lire la règle : { $title }

## Moves of CuChess in words

board-move =
    { CAPITAL(WORD($piece, form: "the")) } { WORD($side, form: "of") } va de { $from } à { $to }{ $victim ->
        [none] { "" }
       *[other] , prend { WORD($victim, form: "a") }
    }{ $promotion ->
        [none] { "" }
       *[other] , devient { WORD($promotion, form: "a") }
    }{ $check ->
        [checkmate] , avec échec et mat
        [check] , avec échec
       *[none] { "" }
    }.
board-route =
    { $way ->
        [column] par la colonne { $column }
        [row] par la rangée { $row }
        [diagonal] en diagonale
       *[jump] d’un saut de cavalier
    }{ $edge ->
        [none] { "" }
       *[other] , en franchissant { $edge ->
            [unnumbered] une arête
           *[other] l’arête { $edge }
        } vers { $face ->
            [white] la base blanche
            [black] la base noire
           *[other] la face { $face }
        }
    }
board-route-opposite = vers la face opposée
board-route-promoting = { $route }, pour devenir { WORD($promotion, form: "a") }
board-pointed-move = { CAPITAL(WORD($piece)) } de { $from } à { $to } : { $route }.
board-pointed-capture = { CAPITAL(WORD($piece)) } de { $from } à { $to } : { $route }, avec prise { WORD($victim, form: "of") }.
board-pointed-en-passant = Pion de { $from } à { $to } : { $route }, avec prise en passant du pion { $square }.
board-choose-promotion = Choisis ce que devient le pion : Q (dame), R (tour), B (fou) ou N (cavalier).
board-promote-to = Promouvoir en { WORD($piece) }
board-held-no-move = { CAPITAL(WORD($piece, form: "the")) } en { $from } ne peut pas bouger.
board-held-no-move-in-check = { CAPITAL(WORD($piece, form: "the")) } en { $from } n’a aucun coup qui pare l’échec.
board-held-stays =
    { $count ->
        [one] { CAPITAL(WORD($piece, form: "the")) } en { $from } peut aller sur { $count } case de sa face.
       *[other] { CAPITAL(WORD($piece, form: "the")) } en { $from } peut aller sur { $count } cases de sa face.
    }
board-held-crosses =
    { $count ->
        [one] { CAPITAL(WORD($piece, form: "the")) } en { $from } peut aller sur { $count } case : { $faces }.
       *[other] { CAPITAL(WORD($piece, form: "the")) } en { $from } peut aller sur { $count } cases : { $faces }.
    }
board-held-on-own-face =
    { $piece ->
       *[other] { $count } sur sa face
    }
board-held-on-face =
    { $face ->
        [white] { $count } sur la base blanche
        [black] { $count } sur la base noire
       *[other] { $count } sur la face { $face }
    }
board-held-over-edge =
    { $face ->
        [white] { $count } sur la base blanche par l’arête { $edge }
        [black] { $count } sur la base noire par l’arête { $edge }
       *[other] { $count } sur la face { $face } par l’arête { $edge }
    }
board-held-one-edge = Aucun coup ne franchit deux arêtes.

## Threats

board-no-danger = Aucune pièce { WORD($side, form: "of") } n’est en danger.
board-danger = En danger : { $pieces }.
board-danger-piece = { WORD($piece, form: "the") } { WORD($side, form: "of") } en { $square }
board-threat-piece = { WORD($piece, form: "the") } en { $square }
board-threats-to-piece =
    { $attacker_count ->
        [0] Rien n’attaque { WORD($piece, form: "the") } { WORD($side, form: "of") } en { $square }.
       *[other] { CAPITAL(WORD($enemy, form: "the")) } attaquent { WORD($piece, form: "the") } en { $square } avec { $attackers }.
    } { $defender_count ->
        [0] Rien ne
       *[other] { CAPITAL(WORD($side, form: "the")) }
    } { WORD($piece, form: "gender") ->
        [feminine] la
       *[masculine] le
    } { $defender_count ->
        [0] défend.
       *[other] défendent avec { $defenders }.
    }
board-threats-none = Rien n’attaque { $square }.
board-threats-by-one-side = { CAPITAL(WORD($side, form: "the")) } attaquent { $square } avec { $attackers }.
board-threats-by-both-sides = Les Blancs attaquent { $square } avec { $white }, et les Noirs avec { $black }.

## Turns of CuBar in words

board-told-placed = { $name } a posé { $pegs }
board-told-laid = { $name } a posé { $counts }
board-told-drew-colour = { $name } a pioché un picot { WORD($colour) }
board-told-drew = { $name } a pioché un picot
board-told-passed = { $name } a passé
board-told-count =
    { $count ->
        [one] { $count } { WORD($colour) }
       *[other] { $count } { WORD($colour, form: "plural") }
    }
board-advice-place = pose { $pegs }
board-advice-draw = pioche un picot
board-advice-pass = passe
board-rack-count =
    { $count ->
        [one] { $count } picot { WORD($colour) }
       *[other] { $count } picots { WORD($colour, form: "plural") }
    }
board-rack-empty = zéro picot

## Placing pegs

board-must-pass = Tu ne peux poser aucun picot et le sac est vide : passe.
board-must-draw = Tu ne peux poser aucun picot : pioches-en un dans le sac.
board-go-on-at = Continue avec du { WORD($colour) } en { $slots } pour faire une ligne de trois.
board-go-on = Continue la ligne : les points clairs montrent où.
board-too-few-pegs = Tu n’as pas assez de picots { WORD($colour, form: "plural") } pour une ligne de trois ici. Clique sur un picot pour le retirer.
board-no-row-yet = Pas encore de ligne de trois pour { $slots }. Complète-la, ou clique sur un picot pour le retirer.
board-turn-can-go-on = Ton tour est valable. Finis-le, ou pose encore : c’est possible.
board-turn-is-complete = Ton tour est valable, et tu ne peux plus rien poser. Finis ton tour.
board-last-peg = Tu as tout posé ! Finis ton tour pour gagner.
board-colour-fits-nowhere = Tes picots { WORD($colour, form: "plural") } ne vont nulle part pour l’instant. Choisis une autre couleur.
board-colour-starts = Clique sur un trou lumineux pour commencer une ligne de picots { WORD($colour, form: "plural") }.
board-colour-starts-anywhere = Une ligne de picots { WORD($colour, form: "plural") } peut commencer dans presque tous les trous libres. Clique sur l’un d’eux.
board-colour-finishes = Clique sur un trou coché pour ajouter du { WORD($colour) } à une ligne.
board-colour-starts-or-finishes = Une coche finit une ligne de picots { WORD($colour, form: "plural") }, et un trou lumineux en commence une.
board-choose-colour = Choisis une couleur dans ta réserve et clique sur des trous, ou glisse un picot sur le cube.
board-choose-colour-first = Choisis d’abord une couleur dans ta réserve.
board-turn-is-begun = Tu as commencé un tour. Finis la ligne, ou clique sur tes picots pour les retirer.

## The rack

board-take-colour = Prendre du { WORD($colour) }
board-take-from-pile = Prendre du { WORD($colour) } : { $count } en réserve
board-colour-button = { WORD($colour) }
board-pile-playable = couleur jouable
board-pile-unplayable = aucune place
board-pile-new =
    { $count ->
        [one] { $count } pioché à l’instant
       *[other] { $count } piochés à l’instant
    }
# "Neuf" would read as nine, and "nouveau" has no room.
board-peg-new = +1

## Round the board

board-name = Plateau
board-second-view = Seconde vue du plateau
board-view-slide = Glisser
board-view-flip = Retourner
board-view-big-net = Vue patron
board-view-big-solid = Vue solide
board-view-threats = Menaces
board-move-box = Tape un coup
board-move-box-cuchess = Tape un coup : b3
board-move-box-cubar = Tape : r:a1,b1,c1
board-export-diagram = Exporter un diagramme

## Squares, as a screen reader says them

scene-empty-square = { $square }, vide
scene-occupied-square = { $square }, { $peg }
scene-piece = { WORD($piece) }
scene-peg = picot { WORD($colour) }
scene-white-base = Base blanche
scene-black-base = Base noire
scene-comma = { $first }, { $second }
scene-mark-last-move = dernier coup
scene-mark-selected = en main
scene-mark-check = en échec
scene-mark-fault = en cause
scene-mark-hint = indice
scene-mark-destination = déplacement possible
scene-mark-capture = prise possible
scene-mark-finish = finit une ligne
scene-mark-start = peut commencer une ligne
scene-mark-star = étoile
scene-mark-recent = vient d’être posé
scene-mark-laid-by = posé par { $initial }
scene-mark-attacked = sous attaque
scene-mark-in-danger = en danger
scene-mark-ringed = case entourée
scene-edge-words = arête

## The look of the board

scene-pieces-stickers = Gommettes
scene-pieces-toy = Jouet
scene-pieces-classic = Classique
scene-theme-wood = Bois
scene-theme-meadow = Prairie
scene-theme-slate = Ardoise
scene-theme-plum = Prune

## Banners and shared dialogs

widget-saving-retried = La partie continue, et l’enregistrement sera retenté.
widget-repeated-error =
    { $count ->
        [one] { $text } ({ $count } fois)
       *[other] { $text } ({ $count } fois)
    }
widget-dismiss = Fermer
widget-write-racks-title = Écrire les réserves cachées dans un fichier ?
widget-write-racks-question = Cette partie n’est pas finie, et son fichier contient toutes les réserves et l’ordre du sac. En le lisant, on peut les voir.
widget-write-racks-yes = L’écrire
widget-text-too-long = Ce texte est trop long pour être modifié ici. Il est gardé en entier.
widget-picker = { $name } : { $choice }

## The headline above the board, which has room for a few words

game-headline-coach = Coach : vraiment ?
game-headline-looking-back = Coups passés
game-headline-paused = En pause
game-headline-you-pass = Tu passes
game-headline-passes = { $name } passe
game-headline-you-draw = Tu pioches un picot
game-headline-draws = { $name } pioche un picot
game-headline-placing = { $name } pose…
game-headline-thinking = { $name } réfléchit…
game-headline-your-turn = À ton tour
game-headline-turn = À { $name } de jouer
game-headline-you-are-in-check = Ton roi est en échec
game-headline-your-move = À toi de jouer
game-headline-in-check = { $name } est en échec
game-headline-to-move = À { $name } de jouer

## The status line: how the game stands

game-last-round = Dernière manche : { $result }.
game-point-beside-king = Pointe une case voisine du roi pour voir pourquoi.
game-end-goes-back = La touche Fin ramène à la partie.
game-nothing-fitted = Aucun picot ne pouvait être posé.
game-check-from =
    { $count ->
       *[other] L’échec est donné par { $checkers }.
    }
game-checker = { WORD($piece, form: "the") } en { $square }
game-is-to-move = C’est à { $name } de jouer.
game-must-pass = { $name } ne peut rien poser, et le sac est vide.
game-you-must-draw = Tu ne peux poser aucun picot.
game-must-draw = { $name } ne peut rien poser.
game-look-away = Les autres regardent ailleurs tant que la réserve est visible.
game-hold-peek = Maintiens Voir pour afficher la réserve.
game-clocks-paused = En pause : Reprendre, ou un coup, relance la pendule.
game-click-a-piece = Clique sur une pièce pour voir où elle peut aller.
game-opened-at-start = Début de la partie. La flèche droite fait défiler les coups.
game-search-failed = L’ordinateur n’a pas pu finir sa recherche. Reprendre le fait réessayer.
game-no-longer-rated = Cette partie n’est plus cotée.
game-no-analysis = Cette partie se joue sans indices : on ne peut l’analyser qu’une fois finie

## The status line: why a move cannot be made

game-refused-until-peek = Ce n’est pas permis. Pour savoir pourquoi, réessaie en regardant ta réserve.
game-over-in-position = La partie est finie dans cette position.
game-is-over = La partie est finie.
game-not-latest-move = Ce n’est pas le dernier coup. Appuie sur Fin pour revenir à la partie.
game-not-your-turn = Ce n’est pas ton tour : c’est à { $name } de jouer.
game-would-take-back-turn = Cela déferait le tour d’un autre joueur. « Jouer d’ici » demande d’abord l’avis de tous.
game-earlier-turn = C’est un ancien tour d’un autre joueur. Appuie sur Fin pour revenir à la partie.
game-turn-plays-itself = { $name } ne peut rien poser. Ce tour se joue tout seul.
game-show-rack-first = { $name } doit d’abord afficher sa réserve.
game-error-not-your-turn = ce n’est pas ton tour
game-error-other-game = c’est un coup de l’autre jeu

## What a screen reader says after a jump to another move

game-jump-to-start =
    { $jump ->
        [view] Voici le début.
        [back] Retour au début.
       *[forward] La partie en est au début.
    }
game-jump-to-turn =
    { $jump ->
        [view] Voici le cube après le tour { $number }.
        [back] Retour au cube après le tour { $number }.
       *[forward] La partie en est au cube après le tour { $number }.
    }
game-jump-to-move =
    { $jump ->
        [view] Voici la position après { $notation }.
        [back] Retour à la position après { $notation }.
       *[forward] La partie en est à la position après { $notation }.
    }

## The panel beside the board. Its buttons share a row, so they should be short.

game-round = Manche { $round } sur { $rounds }
game-turns = Tours
game-more-name = Afficher les tours et le réglage des réserves
game-less = Moins
game-less-name = Masquer les tours
game-moves = Coups
game-racks = Réserves
game-racks-covered = Cachées entre les tours
game-racks-peek = Maintenir pour voir
game-racks-open = Visibles
game-rack-disclosed = { $name } : sa réserve a été montrée hors de son tour, au tour { $turn }.
game-racks-disclosed = Toutes les réserves étaient visibles au tour { $turn }.
game-tracker = Compteur
game-notation = Notation
game-redo = Refaire
game-comment = Commenter
game-play-from-here = Jouer d’ici
game-back-to-game = Retour à la partie
game-resume = Reprendre
game-pause = Pause
game-step = Un coup
game-offer-draw = Proposer la nulle
game-resign = Abandonner

## The game's dialogs

game-reveal-is-needed = Il faut pour cela toute la position, réserves comprises.
game-reveal-question = Toutes les réserves seront visibles jusqu’à la fin de la partie. Tout le monde est d’accord ?
game-open-racks-title = Rendre les réserves visibles ?
game-open-racks-question = Toutes les réserves seront visibles, et la partie l’indiquera à tous. Tout le monde est d’accord ?
game-open-racks-yes = Les montrer
game-take-over-title = Prendre ce siège ?
game-take-over-question = Qui prend le siège d’un ordinateur verra sa réserve.
game-take-over-yes = Le prendre
game-move-seats-title = Changer les sièges des appareils ?
game-move-seats-shows-rack = Qui reçoit un siège verra sa réserve : tous les joueurs sont donc prévenus.
game-move-seats-shuts-out = Un appareil qui perd son siège est déconnecté. Tous les joueurs sont prévenus.
game-move-seats-yes = Changer
game-comment-title = Commentaire
game-comment-before-game = Avant la partie
game-comment-before-move = Avant { $notation }
game-comment-after-move = Après { $notation }
game-comment-before-turn = Avant le tour { $number }
game-comment-after-turn = Après le tour { $number }
game-comment-keep = Garder

## The players' cards and the bag

table-taken = { CAPITAL(WORD($side, form: "the")) } ont pris : { $pieces }
table-taken-piece = { WORD($piece) }
table-clock = Pendule { WORD($side, form: "of") }, { $time }
table-material-lead = { CAPITAL(WORD($side, form: "the")) } ont un avantage matériel de { $lead }
table-holds-rack = { $name } a { $pegs }
table-holds-pegs =
    { $count ->
        [one] { $name } a { $count } picot
       *[other] { $name } a { $count } picots
    }
table-points = Points pour { $name } : { $points }
table-laid =
    { $count ->
        [one] { $count } picot posé
       *[other] { $count } picots posés
    }
table-drew = a pioché
table-passed = a passé
table-bag =
    { $count ->
        [one] Sac : { $count } picot
       *[other] Sac : { $count } picots
    }

## The tray under the cube

table-no-hand-over = Inutile de passer l’écran : ce tour se joue tout seul.
table-racks-hidden = Les réserves restent cachées. Chacun ne voit que la sienne.
table-racks-open = Toutes les réserves sont visibles, à côté des noms.
table-hand-over = Passe l’écran à { $name }
table-takes-colour = Réserve cachée. { $name } prend une couleur :
table-watch-again = Revoir
table-peek = Voir (maintenir)
table-show-rack = Voir ma réserve
table-end-turn = Fin du tour
table-draw = Piocher
table-pass = Passer

## Results

result-no-winner = Pas de vainqueur
result-draw = Nulle
result-unfinished = Inachevée
result-wins = { $name } gagne
result-tie = { $names } à égalité
result-summary = { $result }. { $reason }
result-resigned = { $name } a abandonné.
result-out-of-time = { $name } n’a plus de temps.
result-adjudicated = Décision de l’arbitre : { $score }.
result-lone-king = Le temps est écoulé, mais un roi seul ne peut pas gagner.
result-checkmate = Échec et mat : le roi est en échec, sans issue.
result-stalemate = Pat : le camp qui doit jouer n’est pas en échec et n’a aucun coup.
result-insufficient-material = Il reste trop peu de pièces pour mater.
result-fifty-moves = Les cinquante coups sont écoulés.
result-repetition = La même position est apparue pour la troisième fois.
result-agreed = Les deux joueurs l’ont acceptée.
result-out = Le premier qui vide sa réserve gagne.
result-blocked = Personne ne peut poser et le sac est vide : le joueur qui a le moins de picots gagne.

## A match of several rounds

result-wins-match = { $name } gagne le match
result-leads-match = { $name } mène le match
result-match-tied = Match nul
result-match-level = Égalité dans le match
result-tie-for-match = { $names } gagnent le match ex æquo
result-share-lead = { $names } mènent à égalité
result-final-standings = Classement final
result-after-round = Après la manche { $round } sur { $rounds } : { $standing }
result-place = Place { $place } : { $name } avec { $points }
result-shared-place = Place { $place }, à égalité : { $name } avec { $points }

## After the game

result-next-round = Manche suivante
result-new-match = Nouveau match
result-rematch = Revanche
result-review = Bilan
result-next-opponent = Adversaire suivant : { $name }
result-same-opponent = Adversaire suivant : encore { $name }
result-even-at-rating = À ta mesure, cote { $rating }
result-even-at-level = À ta mesure, niveau { $level }

## Questions, each with a title, a text and two buttons

offer-resign-title = Abandonner ?
offer-resign = { $loser } abandonne, et { $winner } gagne.
offer-resign-yes = Oui, abandonner
offer-play-on = Continuer
offer-computer-resigns-title = Ton adversaire renonce
offer-computer-resigns = { $name } ne voit plus d’issue et propose d’abandonner. Tu peux gagner tout de suite, ou jouer jusqu’au mat.
offer-computer-resigns-yes = Gagner maintenant
offer-computer-resigns-no = M’entraîner à mater
offer-show-rack-again-title = Aller à un autre tour ?
offer-show-rack-again = { $name } pourra de nouveau afficher sa réserve, et la partie l’indiquera à tous. Tout le monde est d’accord ?
offer-show-rack-again-yes = Oui, d’accord
offer-show-rack-again-no = Rester ici
offer-draw-title = Partie nulle ?
offer-draw = { $name } propose la nulle. { $opponent }, acceptes-tu ?
offer-draw-yes = Accepter
offer-draw-no = Refuser
offer-undo-title = Revenir en arrière ?
offer-undo =
    { $count ->
        [0] { $name } demande à aller à un autre coup. Ce serait à { $mover } de jouer.
        [1] { $name } demande à défaire le dernier coup. { $mover } rejouerait.
        [one] { $name } demande à défaire { $count } coup. Ce serait à { $mover } de jouer.
       *[other] { $name } demande à défaire { $count } coups. Ce serait à { $mover } de jouer.
    }
offer-undo-by-host =
    { $count ->
        [0] L’hôte demande à aller à un autre coup. Ce serait à { $mover } de jouer.
        [1] L’hôte demande à défaire le dernier coup. { $mover } rejouerait.
        [one] L’hôte demande à défaire { $count } coup. Ce serait à { $mover } de jouer.
       *[other] L’hôte demande à défaire { $count } coups. Ce serait à { $mover } de jouer.
    }
offer-undo-yes = Accepter
offer-reveal-title = Montrer toutes les réserves ?
offer-reveal = { $name } demande à montrer toutes les réserves jusqu’à la fin de la partie.
offer-reveal-by-host = L’hôte demande à montrer toutes les réserves jusqu’à la fin de la partie.
offer-open-racks = { $name } demande à jouer avec les réserves visibles.
offer-open-racks-by-host = L’hôte demande à jouer avec les réserves visibles.
offer-reveal-yes = Les montrer
offer-reveal-no = Les garder cachées
offer-next-round-title = Rejouer ?
offer-next-round = { $name } veut bien continuer.
offer-next-round-yes = On y va
offer-next-round-no = Pas encore

## How a question ended

offer-draw-pending = Tu proposes la nulle…
offer-draw-declined = { $name } refuse la nulle.
offer-draw-declined-by-computer = L’ordinateur refuse la nulle et continue.
offer-undo-declined = { $name } ne veut pas revenir en arrière.
offer-reveal-declined = { $name } veut que les réserves restent cachées.
offer-next-round-declined = { $name } ne veut pas encore rejouer.
offer-taken-back = La partie est revenue en arrière. C’est à { $name } de jouer.
offer-racks-shown = Toutes les réserves sont maintenant visibles.

## The coach, who speaks to a learner, often a child. "That" is the move just made.

coach-looking = Le coach regarde…
coach-allows-checkmate =
    { $route ->
        [edge] Ce coup permet un mat : regarde de { $from } à { $to }, par-delà une arête.
       *[flat] Ce coup permet un mat : regarde de { $from } à { $to }.
    }
coach-allows-mate =
    { $route ->
        [edge] Ce coup permet un mat en { $moves } : regarde de { $from } à { $to }, par-delà une arête.
       *[flat] Ce coup permet un mat en { $moves } : regarde de { $from } à { $to }.
    }
coach-loses-piece =
    { $route ->
        [edge] Ce coup perd { WORD($piece, form: "your") } en { $square } : regarde de { $from } à { $to }, par-delà une arête.
       *[flat] Ce coup perd { WORD($piece, form: "your") } en { $square } : regarde de { $from } à { $to }.
    }
coach-stalemates = C’est pat, donc seulement une nulle.
coach-take-back = Changer de coup
coach-play-anyway = Jouer quand même

## Hints

hint-looking = Recherche d’un indice…
hint-peek = Regarde ta réserve pour voir l’indice.

## Hints in CuChess. $piece is the piece to move, $other the piece that the reason is about, and $moves the length of a mate.

hint-piece =
    { $reason ->
        [checkmates] Indice : { WORD($piece, form: "the") } en { $square } a un coup qui fait échec et mat.
        [forces-mate] Indice : { WORD($piece, form: "the") } en { $square } a un coup qui force le mat en { $moves }.
        [holds-out] Indice : { WORD($piece, form: "the") } en { $square } a un coup qui résiste le plus longtemps.
        [promotes] Indice : { WORD($piece, form: "the") } en { $square } a un coup qui te donne { WORD($other, form: "a") } de plus.
        [wins] Indice : { WORD($piece, form: "the") } en { $square } a un coup qui gagne { WORD($other, form: "a") }.
        [takes] Indice : { WORD($piece, form: "the") } en { $square } a un coup qui prend { WORD($other, form: "a") }.
        [escapes-check] Indice : { WORD($piece, form: "the") } en { $square } a un coup qui pare l’échec.
        [stops-mate] Indice : { WORD($piece, form: "the") } en { $square } a un coup qui pare la menace de mat.
        [saves] Indice : { WORD($piece, form: "the") } en { $square } a un coup qui sauve { WORD($other, form: "your") }.
        [checks] Indice : { WORD($piece, form: "the") } en { $square } a un coup qui fait échec.
        [threatens-mate] Indice : { WORD($piece, form: "the") } en { $square } a un coup qui menace de mater.
        [threatens] Indice : { WORD($piece, form: "the") } en { $square } a un coup qui menace de gagner { WORD($other, form: "a") }.
        [advances-pawn] Indice : { WORD($piece, form: "the") } en { $square } a un coup qui avance un pion.
        [develops] Indice : { WORD($piece, form: "the") } en { $square } a un coup qui met { WORD($other, form: "your") } en jeu.
       *[improves] Indice : { WORD($piece, form: "the") } en { $square } a un coup qui trouve une meilleure case pour { WORD($other, form: "your") }.
    }
hint-ask-again = Redemande pour le voir.
hint-move = Indice : { WORD($piece) } de { $from } à { $to }, { $route }.
hint-move-reason =
    { $reason ->
        [checkmates] Ce coup fait échec et mat.
        [forces-mate] Ce coup force le mat en { $moves }.
        [holds-out] Ce coup résiste le plus longtemps.
        [promotes] Ce coup te donne { WORD($other, form: "a") } de plus.
        [wins] Ce coup gagne { WORD($other, form: "a") }.
        [takes] Ce coup prend { WORD($other, form: "a") }.
        [escapes-check] Ce coup pare l’échec.
        [stops-mate] Ce coup pare la menace de mat.
        [saves] Ce coup sauve { WORD($other, form: "your") }.
        [checks] Ce coup fait échec.
        [threatens-mate] Ce coup menace de mater.
        [threatens] Ce coup menace de gagner { WORD($other, form: "a") }.
        [advances-pawn] Ce coup avance un pion.
        [develops] Ce coup met { WORD($other, form: "your") } en jeu.
       *[improves] Ce coup trouve une meilleure case pour { WORD($other, form: "your") }.
    }

## Hints in CuBar. "This" is the turn that is advised.

hint-turn = Indice : { $advice }.
hint-again-places = Appuie encore sur Indice pour les poser.
hint-again-places-one = Appuie encore sur Indice pour le poser.
hint-must-draw = Tu ne peux poser aucun picot : tu dois piocher.
hint-must-pass = Tu ne peux poser aucun picot et le sac est vide : tu dois passer.
hint-goes-out = Ce tour vide ta réserve et gagne.
hint-only-pegs = Ce sont les seuls picots que tu peux poser.
hint-saved-colour = le { WORD($colour) }
hint-saves = Tu pourras poser { $colours } plus tard.
hint-blocks-one = Qui n’a qu’un { WORD($colour) } ne pourra pas le poser.
hint-blocks-pair = Qui n’a que deux { WORD($colour, form: "plural") } ne pourra pas les poser.
hint-sheds =
    { $count ->
        [one] Tu poses ainsi { $count } picot, et il t’en reste { $left }.
       *[other] Tu poses ainsi { $count } picots, et il t’en reste { $left }.
    }
hint-sheds-most =
    { $count ->
        [one] Tu poses ainsi { $count } picot, le maximum possible, et il t’en reste { $left }.
       *[other] Tu poses ainsi { $count } picots, le maximum possible, et il t’en reste { $left }.
    }

## CuBar's tracker, which counts pegs by colour. Each item of a list is used in that list alone, and can take its case.

tracker-needs-rack = Le compteur s’affiche avec la réserve d’un joueur, car il compte ses picots.
tracker-unseen = Pas encore vus : { $pegs }.
tracker-unseen-colour =
    { $count ->
        [one] { $count } { WORD($colour) }
       *[other] { $count } { WORD($colour, form: "plural") }
    }
tracker-holds-nothing = { $name } n’a rien.
tracker-holds-any = { $name } a jusqu’à { $most } de chaque couleur.
tracker-holds = { $name } a { $pegs }.
tracker-holds-none = zéro { WORD($colour) }
tracker-holds-up-to =
    { $most ->
        [one] jusqu’à { $most } { WORD($colour) }
       *[other] jusqu’à { $most } { WORD($colour, form: "plural") }
    }
tracker-holds-exactly =
    { $count ->
        [one] { $count } { WORD($colour) }
       *[other] { $count } { WORD($colour, form: "plural") }
    }
tracker-holds-between =
    { $most ->
        [one] { $least } à { $most } { WORD($colour) }
       *[other] { $least } à { $most } { WORD($colour, form: "plural") }
    }
tracker-free-draw = Tour { $turn } : { $name } a pioché, ce qui ne prouve rien, car la règle maison permet toujours de piocher.
tracker-no-place =
    { $action ->
        [pass] Tour { $turn } : { $name } a passé, ce qui ne prouve rien, car aucun picot n’avait de place.
       *[draw] Tour { $turn } : { $name } a pioché, ce qui ne prouve rien, car aucun picot n’avait de place.
    }
tracker-held =
    { $action ->
        [pass] Tour { $turn } : { $name } a passé. Sa réserve alors : { $limits }.
       *[draw] Tour { $turn } : { $name } a pioché. Sa réserve alors : { $limits }.
    }
tracker-held-none = aucun { $colours }
tracker-held-at-most =
    { $most ->
        [one] au plus { $most } { WORD($colour) }
       *[other] au plus { $most } { WORD($colour, form: "plural") }
    }
tracker-held-at-most-each = au plus { $most } par couleur en { $colours }
tracker-held-none-colour = { WORD($colour) }
tracker-held-each-colour = { WORD($colour) }
tracker-held-both = { $first } ; { $second }

## The list of moves

moves-no-turns = Pas encore de tour
moves-no-moves = Pas encore de coup
moves-reviewed-as = { $notation }, noté { $sign } au bilan
moves-comment = Commenter…
moves-promote = Remonter la variante
moves-make-main-line = En faire la ligne principale
moves-delete = Supprimer à partir d’ici
moves-promoted = Variante remontée. « Défaire » la remet en place.
moves-made-main-line = C’est maintenant la ligne principale. « Défaire » la remet en place.
moves-deleted = Coups supprimés à partir de là. « Défaire » les remet.
moves-your-mark = Ton avis
moves-mark-brilliant = Marquer comme brillant
moves-mark-good = Marquer comme bon
moves-mark-interesting = Marquer comme intéressant
moves-mark-dubious = Marquer comme douteux
moves-mark-mistake = Marquer comme erreur
moves-mark-blunder = Marquer comme gaffe

## The editor

editor-tab-set-up = Position
editor-tab-solver = Solveur
editor-tab-puzzle = Problème
editor-mend-first = Corrige d’abord la position :
editor-redo = Refaire
editor-analyse = Analyser
editor-play = Jouer…
editor-title-choose-piece = Choisis une pièce
editor-title-choose-colour = Choisis une couleur
editor-title-place = Clique sur le plateau
editor-title-erase = Clique pour retirer
editor-title-solve = Résoudre la position
editor-title-compose = Créer un problème
editor-copied-position = Position copiée

## Setting a position up

editor-paint-piece = Placer { WORD($piece, form: "a") }
editor-paint-peg = Placer un picot { WORD($colour) }
editor-no-en-passant = Pas de prise en passant
editor-en-passant-square = Case de prise en passant
editor-move-pegs = Déplacer les picots
editor-move = Déplacer
editor-erase-pegs = Effacer des picots
editor-erase = Effacer
editor-rearrange = Décaler et refléter
editor-more = Plus
editor-game = Jeu
editor-start = Position de départ
editor-clear = Vider
editor-swap-colours = Inverser
editor-clear-cuchess = Vider le plateau
editor-swap-cuchess = Inverser les couleurs et le trait
editor-start-cubar = Position de départ : nouvelle donne
editor-clear-cubar = Vider le cube et la réserve de qui doit jouer
editor-swap-cubar = Remplacer chaque couleur par la suivante
editor-shift-left = Décaler d’une colonne à gauche
editor-shift-up = Décaler d’une rangée vers le haut
editor-shift-down = Décaler d’une rangée vers le bas
editor-shift-right = Décaler d’une colonne à droite
editor-roll = Décaler d’une face
editor-mirror = Miroir
editor-roll-name = Faire passer la position sur la face suivante
editor-mirror-name = Échanger la gauche et la droite
editor-white-to-move = Trait aux Blancs
editor-whose-turn = À qui de jouer ?
editor-black-to-move = Trait aux Noirs
editor-fifty-count = Compte des 50 coups
editor-fifty-count-name = Demi-coups comptés pour la règle des cinquante coups
editor-move-number-name = Numéro du coup
editor-position-text = Texte de la position
editor-house-rules = Règles maison
editor-rule-fifty-moves = Cinquante coups comme aux échecs
editor-rule-draw-freely = On peut piocher même si on peut poser
editor-rule-any-colour = La limite de quatre compte toute couleur
editor-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
editor-seat = Siège { $seat }
editor-seat-to-move = Au siège { $seat } de jouer
editor-add-to-rack = Ajouter du { WORD($colour) } au siège { $seat }
editor-count-in-rack = Nombre de { WORD($colour, form: "plural") } au siège { $seat }
editor-rack-help = Un clic en ajoute un à la réserve, un clic droit en retire un
editor-text-error = Texte de la position : { $reason }
editor-help-paint-piece = Clique ou balaie pour placer { WORD($piece, form: "a") }. Un second clic l’enlève
editor-help-paint-peg = Clique ou balaie pour placer un picot { WORD($colour) }. Un second clic l’enlève
editor-help-held = Pose-le sur une autre case. Glissé hors du plateau, il est retiré
editor-help-cubar = Prends-en une dans la boîte, ou glisse les picots. Un clic droit en retire un
editor-help-cuchess = Prends-en une dans la boîte, ou glisse les pièces. Un clic droit en retire une
editor-help-erase = Clique sur les picots pour les retirer, ou balaie-les
editor-over-checkmate = Ici, la partie est déjà finie : c’est échec et mat
editor-over-stalemate = Ici, la partie est déjà finie : c’est pat
editor-over-material = Ici, la partie est déjà finie : aucun camp n’a de quoi mater
editor-over-fifty-moves = Ici, la partie est déjà finie : les cinquante coups sont écoulés
editor-over-out = Ici, la partie est déjà finie : une réserve est vide
editor-over-blocked = Ici, la partie est déjà finie : le sac est vide et personne ne peut poser

## Making a puzzle

editor-cannot-save = Impossible d’enregistrer le problème : { $reason }
editor-saved = Problème { $number } enregistré dans « { $title } ». Pour l’envoyer, choisis Recueils dans l’onglet Problèmes
editor-will-replace = Il remplacera le problème numéro { $number } du recueil.
editor-open-in-puzzles = Ouvrir dans Problèmes
editor-save-puzzle = Enregistrer le problème
editor-save-question = Enregistrer ce problème ?
editor-checking = Le solveur le vérifie…
editor-save-anyway = Enregistrer ainsi
editor-replace = Remplacer
editor-save-unchecked = Garder sans vérifier
editor-keep-both = Garder les deux
editor-goal-go-out = Tout poser
editor-goal-turn = Tour de l’auteur
editor-goal-line = Suite
editor-goal-line-name = Suite de l’auteur
editor-moves = Les coups
editor-take-back = Reculer
editor-number-of-moves = Nombre de coups
editor-puzzle-title = Titre
editor-puzzle-author = Auteur
editor-puzzle-note = Note pour qui cherche
editor-book = Recueil
editor-book-title = Titre du recueil
editor-new-book = Un nouveau recueil
editor-choose-book = Choisir un recueil
editor-goal-saved = { $task } : enregistré dans « { $book } »
editor-goal-unsaved = Le but : { $task }. Il sera vérifié avant d’être enregistré dans « { $book } »
editor-help-line = Joue la suite sur le plateau, avec les coups des deux camps, ou tape-la
editor-help-turn = Choisis une couleur et joue le tour sur le cube, ou tape-le
editor-flaw-dual = Il a un dual : après { $line }, { WORD($side, form: "the") } ont { $choices }
editor-flaw-second-way = Il a une seconde solution : { $verdict }
editor-flaw-unproved = Il n’a pas pu être prouvé : { $verdict }
editor-flaw-no-way = Il n’a pas de solution : { $verdict }
editor-flaw-no-solution =
    { $kind ->
        [helpmate] Il n’a pas de solution : il n’y a pas de mat aidé en { $moves }
        [selfmate] Il n’a pas de solution : il n’y a pas de mat inverse en { $moves }
       *[mate] Il n’a pas de solution : il n’y a pas de mat en { $moves }
    }
editor-flaw-short-line = Il a une solution plus courte : mat aidé en { $moves }, par { $line }
editor-flaw-short =
    { $kind ->
        [helpmate] Il a une solution plus courte : mat aidé en { $moves }, par { $keys }
        [selfmate] Il a une solution plus courte : mat inverse en { $moves }, par { $keys }
       *[mate] Il a une solution plus courte : mat en { $moves }, par { $keys }
    }
editor-flaw-two-lines = Il a plusieurs solutions, comme { $first } et { $second }
editor-flaw-two-keys = Il a plusieurs solutions : le premier coup peut être { $keys }

## Sending one problem

problem-paste-error = Problème collé : { $reason }
problem-send = Envoyer
problem-send-name = Envoyer ce problème
problem-copy = Copier comme texte
problem-save-alone = Enregistrer à part…
problem-save-alone-title = Enregistrer ce problème à part
problem-file-kind = Recueils de problèmes
problem-copied = Position copiée avec son but. Colle-la dans Culica pour la résoudre

## Books

book-title-own = Mes problèmes
book-title-pasted = Problèmes collés
book-title-new = Nouveau recueil
book-title-untitled = Un problème
book-title-received = Problèmes reçus
book-title-by = Problèmes créés par { $author }
book-too-many = la limite de 10 000 problèmes par recueil est dépassée
book-place = problème { $number }
book-place-titled = problème { $number }, « { $title } »

## The solver

solver-make-puzzle =
    { $kind ->
        [helpmate] En faire un problème : mat aidé en { $moves }
        [selfmate] En faire un problème : mat inverse en { $moves }
       *[mate] En faire un problème : mat en { $moves }
    }
solver-memory = Le solveur utilise au plus { $megabytes } Mo de mémoire.
solver-mate = Mat
solver-helpmate = Mat aidé
solver-selfmate = Mat inverse
solver-mate-meaning = Le camp au trait mate, contre toute défense.
solver-helpmate-meaning = Le camp au trait commence, et les deux camps s’entraident pour qu’il soit maté.
solver-selfmate-meaning = Le camp au trait oblige l’autre à le mater.
solver-within = Au plus
solver-solve = Résoudre
solver-fewer = Un coup de moins
solver-more = Un coup de plus
solver-length = Coups jusqu’au mat
solver-progress =
    { $kind ->
        [helpmate] Mat aidé en { $moves } : coup { $done } sur { $total }
        [selfmate] Mat inverse en { $moves } : coup { $done } sur { $total }
       *[mate] Mat en { $moves } : coup { $done } sur { $total }
    }
solver-solving = Recherche…
solver-progress-pieces = Pièces vérifiées : { $done } sur { $total }
solver-go-back = Clique sur le plateau pour revenir
solver-stopped = Le solveur a été arrêté
solver-working = Le solveur cherche
solver-help-cuchess = Résoudre trouve toutes les solutions et vérifie que le problème est correct. Ou essaie un coup sur le plateau
solver-help-cubar = Cherche si l’on peut tout poser, et combien de picots au plus

## The solver's report on a mate

solver-removable-piece = On peut retirer { WORD($piece, form: "the") } { WORD($side, form: "of") } en { $square } sans rien changer.
solver-listed-piece = { WORD($piece, form: "the") } { WORD($side, form: "of") } en { $square }
solver-removable-pieces = On peut retirer sans rien changer { $pieces }.
solver-dual = Après { $line }, { WORD($side, form: "the") } ont { $choices }.
solver-none =
    { $kind ->
        [helpmate] { $moves ->
            [one] { CAPITAL(WORD($side, form: "the")) } n’ont pas de mat aidé en { $moves } coup ou moins
           *[other] { CAPITAL(WORD($side, form: "the")) } n’ont pas de mat aidé en { $moves } coups ou moins
        }
        [selfmate] { $moves ->
            [one] { CAPITAL(WORD($side, form: "the")) } n’ont pas de mat inverse en { $moves } coup ou moins
           *[other] { CAPITAL(WORD($side, form: "the")) } n’ont pas de mat inverse en { $moves } coups ou moins
        }
       *[mate] { $moves ->
            [one] { CAPITAL(WORD($side, form: "the")) } n’ont pas de mat en { $moves } coup ou moins
           *[other] { CAPITAL(WORD($side, form: "the")) } n’ont pas de mat en { $moves } coups ou moins
        }
    }
solver-tried-fails =
    { $kind ->
        [helpmate] Pas de mat aidé en { $moves } : { $reason }
        [selfmate] Pas de mat inverse en { $moves } : { $reason }
       *[mate] Pas de mat en { $moves } : { $reason }
    }
solver-tried-helps = Ce coup aide : { $line }
solver-tried-selfmates = { $played } force un mat inverse en { $moves }
solver-tried-mates = { $played } mate en { $moves }
solver-short-solution =
    { $kind ->
        [helpmate] Comme mat aidé en { $moves }, il aurait une solution courte.
        [selfmate] Comme mat inverse en { $moves }, il aurait une solution courte.
       *[mate] Comme mat en { $moves }, il aurait une solution courte.
    }
solver-set-play = Jeu apparent : si { WORD($side, form: "the") } devaient jouer
solver-sound-helpmate = Mat aidé en { $moves }, avec une seule solution. Il est correct
solver-sound =
    { $kind ->
        [helpmate] Mat aidé en { $moves }, avec une seule clé : { $keys }. Il est correct
        [selfmate] Mat inverse en { $moves }, avec une seule clé : { $keys }. Il est correct
       *[mate] Mat en { $moves }, avec une seule clé : { $keys }. Il est correct
    }
solver-has-dual =
    { $kind ->
        [helpmate] Mat aidé en { $moves }, avec une seule clé : { $keys }. Mais il a un dual : un choix de coups par la suite
        [selfmate] Mat inverse en { $moves }, avec une seule clé : { $keys }. Mais il a un dual : un choix de coups par la suite
       *[mate] Mat en { $moves }, avec une seule clé : { $keys }. Mais il a un dual : un choix de coups par la suite
    }
solver-cooked-at-least =
    { $count ->
        [one] Mat aidé en { $moves }, mais il est démoli : il a au moins { $count } solution
       *[other] Mat aidé en { $moves }, mais il est démoli : il a au moins { $count } solutions
    }
solver-cooked-helpmate =
    { $count ->
        [one] Mat aidé en { $moves }, mais il est démoli : il a { $count } solution
       *[other] Mat aidé en { $moves }, mais il est démoli : il a { $count } solutions
    }
solver-cooked =
    { $kind ->
        [helpmate] { $count ->
            [one] Mat aidé en { $moves }, mais il est démoli : { $count } premier coup marche, et il n’en faut qu’un : { $keys }
           *[other] Mat aidé en { $moves }, mais il est démoli : { $count } premiers coups marchent, et il n’en faut qu’un : { $keys }
        }
        [selfmate] { $count ->
            [one] Mat inverse en { $moves }, mais il est démoli : { $count } premier coup marche, et il n’en faut qu’un : { $keys }
           *[other] Mat inverse en { $moves }, mais il est démoli : { $count } premiers coups marchent, et il n’en faut qu’un : { $keys }
        }
       *[mate] { $count ->
            [one] Mat en { $moves }, mais il est démoli : { $count } premier coup marche, et il n’en faut qu’un : { $keys }
           *[other] Mat en { $moves }, mais il est démoli : { $count } premiers coups marchent, et il n’en faut qu’un : { $keys }
        }
    }
solver-zugzwang = Zugzwang : la clé ne menace rien, mais { WORD($side, form: "the") } doivent jouer.
solver-threat = La clé menace { $threats }.
solver-long-threat =
    { $kind ->
        [helpmate] La clé menace { $threats }, avec mat aidé en { $moves }.
        [selfmate] La clé menace { $threats }, avec mat inverse en { $moves }.
       *[mate] La clé menace { $threats }, avec mat en { $moves }.
    }
solver-defence-mates = { $played } donne le mat
solver-defence = Si { $played }, alors { $replies }
solver-long-defence = Si { $played }, alors { $replies }, mat en { $moves }
solver-try-stalemates = { $played } fait pat
solver-try-wrong-king = { $played } mate le mauvais roi
solver-try-too-slow = { $played } ne mène pas au mat à temps
solver-try-fails = { $played } est réfuté par { $reply }
solver-tries = Essais qui échouent de peu
solver-solution = Solution
solver-solutions = Solutions
solver-duals = Duals
solver-key = Clé
solver-short-mates = Mats courts
solver-key-checks = La clé donne échec.
solver-none-removable = Chaque pièce est nécessaire.

## The solver's report on a rack

solver-place = Pose { $pegs }.
solver-rack-many-ways = on peut tout poser de plusieurs façons, par exemple { $pegs }
solver-rack-one-way = on peut tout poser d’une seule façon : { $pegs }
solver-rack-some-way = on peut tout poser, peut-être aussi autrement : { $pegs }
solver-rack-stuck = aucun picot de la réserve ne peut être posé
solver-rack-no-way =
    { $held ->
        [one] on ne peut pas tout poser ; sur { $held } picot, on en pose au plus { $shed } : { $pegs }
       *[other] on ne peut pas tout poser ; sur { $held } picots, on en pose au plus { $shed } : { $pegs }
    }
solver-rack-unproved =
    { $held ->
        [one] la recherche s’est arrêtée sans trouver comment tout poser ; sur { $held } picot, on en pose au moins { $shed } : { $pegs }
       *[other] la recherche s’est arrêtée sans trouver comment tout poser ; sur { $held } picots, on en pose au moins { $shed } : { $pegs }
    }
solver-shed =
    { $count ->
        [one] { $count } picot posé
       *[other] { $count } picots posés
    }
solver-way-out = Comment tout poser
solver-second-way-out = Une seconde façon

## Solving a CuChess puzzle

attempt-right = Exact.
attempt-hint-piece = Indice : joue { WORD($piece, form: "the") } qui est en { $square }
attempt-hint-move = Indice : joue { $hint }
attempt-mate =
    { $moves ->
        [one] { CAPITAL(WORD($side, form: "the")) } jouent et font mat en { $moves } coup
       *[other] { CAPITAL(WORD($side, form: "the")) } jouent et font mat en { $moves } coups
    }
attempt-helpmate-last = Maintenant, mate { WORD($side, form: "the") } avec un coup { WORD($mover, form: "of") }
attempt-helpmate =
    { $moves ->
        [one] Tu joues les deux camps. Joue pour { WORD($mover, form: "the") }, afin que { WORD($side, form: "the") } soient matés en { $moves } coup
       *[other] Tu joues les deux camps. Joue pour { WORD($mover, form: "the") }, afin que { WORD($side, form: "the") } soient matés en { $moves } coups
    }
attempt-selfmate =
    { $moves ->
        [one] { CAPITAL(WORD($side, form: "the")) } jouent et obligent { WORD($opponent, form: "the") } à mater en { $moves } coup
       *[other] { CAPITAL(WORD($side, form: "the")) } jouent et obligent { WORD($opponent, form: "the") } à mater en { $moves } coups
    }
attempt-line = Trait { WORD($side, form: "to") } : trouve le coup de l’auteur
attempt-solution = La solution est { $line }
attempt-not-authors = Le coup de l’auteur n’est pas { $played }
attempt-need-not-mate = Pas { $played } : { WORD($side, form: "the") } ne sont pas obligés de mater, et jouent { $answer }
attempt-no-selfmate-left = Pas { $played } : { WORD($side, form: "the") } répondent { $answer }, et il n’y a plus de mat inverse en { $moves }
attempt-no-mate = Pas { $played } : ce n’est pas mat, car { WORD($side, form: "the") } ont { $answer }
attempt-no-mate-left = Pas { $played } : { WORD($side, form: "the") } répondent { $answer }, et il n’y a plus de mat en { $moves }
attempt-stalemate = Pas { $played } : c’est pat
attempt-wrong-king = Pas { $played } : ce coup mate le mauvais roi
attempt-too-slow = Pas { $played } : ensuite, le mat arrive trop tard
attempt-looking = Recherche d’un indice…
attempt-checkmate = Échec et mat.
attempt-forced-checkmate = Échec et mat, comme tu l’as imposé.
attempt-authors-line = C’est la suite de l’auteur.

## Analysis

analysis-depth = profondeur { $depth }
analysis-line = Suite { $number } : { $score } { $moves }
analysis-evaluation = Évaluation pour les Blancs : { $score }
analysis-engine = Moteur
analysis-show-lines = Afficher les suites
analysis-reply = La réponse
analysis-better = Le meilleur coup
analysis-save-game = Enregistrer la partie
analysis-file-kind = Parties Culica
analysis-export-pgn = Exporter en PGN
analysis-export-pdf = Exporter la partie à imprimer
analysis-copied-pgn = Partie copiée en PGN

## Solved endings

ending-solving-one-of = Résolution de la finale { $number } sur { $count }…
ending-move = { $played } : { $verdict }
ending-solve = Résoudre cette finale
ending-solving = Résolution de la finale…
ending-only-once = Cela ne se fait qu’une fois. Ensuite, chaque coup a ici une valeur exacte.
ending-mates = { CAPITAL(WORD($side, form: "the")) } matent en { $moves }
ending-mate-too-late = Le mat en { $moves } { WORD($side, form: "of") } arrive trop tard.
ending-move-wins = Gagne en { $moves }
ending-move-loses = Perd en { $moves }
ending-move-too-late = Mat en { $moves }, trop tard
ending-move-mates = Mat
ending-move-draws = Nulle
ending-move-lasts = Tient les cinquante coups
ending-draw = Nulle avec le meilleur jeu
ending-fifty-move-draw = Nulle des cinquante coups
ending-may-be-late = La règle des cinquante coups peut donner la nulle avant.

## A review's controls

review-focus-mine = Mes erreurs ({ $count })
review-focus-named = { $name } ({ $count })
review-focus-all = Toutes ({ $count })
review-reviewing = Bilan en cours…
review-accuracy = Précision
review-refine = Affiner
review-refine-name = Finir le bilan approfondi
review-no-mistakes = Aucune erreur
review-mistakes-title = Erreurs
review-first-mistake = Première erreur
review-next-mistake = Erreur suivante
review-previous-mistake = Erreur précédente
review-try-again = Réessayer
review-try-again-name = Réessayer à partir d’ici
review-refining = Affinage… { $percent } %
review-seat-figures = { $name } : { $percent } % de précision ; { $tally }
review-seat-tally = { $name } : { $tally }
review-graph-point = Coup { $number }, { $played } : les Blancs ont { $percent } % de chances
review-accuracy-caption = précision
review-graph = Courbe des chances des Blancs

## A second try at a mistake

review-retry-prompt = Trouve mieux pour { $name }
review-retry-sound-move = Oui, { $played } tient bon
review-retry-title = Réessayer
review-retry-looking = L’ordinateur regarde…
review-retry-found = Bien trouvé
review-retry-sound-turn = Oui, ce tour tient bon
review-retry-wrong = Pas celui-là
review-retry-better-turn = Il y a un meilleur tour.

## A review's sentences

## A child may read these. $reader is "mover" where the reader made the mistake, and $side is the side that made it.

review-turning-move-label = Tournant : { $played }
review-turning-turn-label = Tournant : tour { $number }
review-better-pegs =
    { $wins ->
        [one] On gagne environ { $wins } partie de plus sur 100 avec { $pegs }.
       *[other] On gagne environ { $wins } parties de plus sur 100 avec { $pegs }.
    }
review-count-blunders =
    { $count ->
        [one] { $count } gaffe
       *[other] { $count } gaffes
    }
review-count-mistakes =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
review-count-inaccuracies =
    { $count ->
        [one] { $count } imprécision
       *[other] { $count } imprécisions
    }
review-count-list = { $first }, { $second }
review-count-none = aucune erreur
review-side-accuracy = { CAPITAL(WORD($side, form: "the")) } ont joué avec { $percent } % de précision.
review-seat-accuracy = Le siège { $seat } a joué avec { $percent } % de précision.
review-turning-move = Le tournant a été { $played }.
review-turning-turn = Le tournant a été le tour { $number }.
review-too-little = { CAPITAL(WORD($piece, form: "a")) } en échange, c’est trop peu.
review-inaccuracy = { $played } est une imprécision
review-mistake = { $played } est une erreur
review-blunder = { $played } est une gaffe
review-headline-inaccuracy = C’est imprécis
review-headline-mistake = C’est une erreur
review-headline-blunder = C’est une gaffe
review-mates-round-edge =
    { $reader ->
        [mover] { CAPITAL(WORD($attacker, form: "the")) } franchit l’arête et mate ton roi : { $reply }.
       *[anyone] { CAPITAL(WORD($attacker, form: "the")) } franchit l’arête et mate le roi { WORD($side, form: "adjective") } : { $reply }.
    }
review-mates =
    { $reader ->
        [mover] { CAPITAL(WORD($attacker, form: "the")) } mate ton roi : { $reply }.
       *[anyone] { CAPITAL(WORD($attacker, form: "the")) } mate le roi { WORD($side, form: "adjective") } : { $reply }.
    }
review-takes-and-mates =
    { $reader ->
        [mover] { CAPITAL(WORD($attacker, form: "the")) } prend { WORD($victim, form: "your") } et fait mat : { $reply }.
       *[anyone] { CAPITAL(WORD($attacker, form: "the")) } prend { WORD($victim, form: "the") } { WORD($side, form: "of") } et fait mat : { $reply }.
    }
review-forces-mate = { CAPITAL(WORD($opponent, form: "the")) } peuvent maintenant forcer le mat en { $moves }, en commençant par { $reply }.
review-takes-and-forces-mate =
    { $reader ->
        [mover] { CAPITAL(WORD($attacker, form: "the")) } prend { WORD($victim, form: "your") } par { $reply }, et { WORD($opponent, form: "the") } forcent le mat en { $moves }.
       *[anyone] { CAPITAL(WORD($attacker, form: "the")) } prend { WORD($victim, form: "the") } { WORD($side, form: "of") } par { $reply }, et { WORD($opponent, form: "the") } forcent le mat en { $moves }.
    }
review-takes-round-edge =
    { $reader ->
        [mover] { CAPITAL(WORD($attacker, form: "the")) } franchit l’arête et prend { WORD($victim, form: "your") } en { $square }.
       *[anyone] { CAPITAL(WORD($attacker, form: "the")) } franchit l’arête et prend { WORD($victim, form: "the") } { WORD($side, form: "of") } en { $square }.
    }
review-takes =
    { $reader ->
        [mover] { CAPITAL(WORD($attacker, form: "the")) } prend { WORD($victim, form: "your") } en { $square }.
       *[anyone] { CAPITAL(WORD($attacker, form: "the")) } prend { WORD($victim, form: "the") } { WORD($side, form: "of") } en { $square }.
    }
review-fork =
    { $reader ->
        [mover] La réponse { $reply } est une fourchette, et gagne { WORD($victim, form: "your") } en { $square }.
       *[anyone] La réponse { $reply } est une fourchette, et gagne { WORD($victim, form: "the") } { WORD($side, form: "of") } en { $square }.
    }
review-skewer =
    { $reader ->
        [mover] La réponse { $reply } est une enfilade, et gagne { WORD($victim, form: "your") } en { $square }.
       *[anyone] La réponse { $reply } est une enfilade, et gagne { WORD($victim, form: "the") } { WORD($side, form: "of") } en { $square }.
    }
review-pin =
    { $reader ->
        [mover] La réponse { $reply } profite d’un clouage pour gagner { WORD($victim, form: "your") } en { $square }.
       *[anyone] La réponse { $reply } profite d’un clouage pour gagner { WORD($victim, form: "the") } { WORD($side, form: "of") } en { $square }.
    }
review-discovery =
    { $reader ->
        [mover] La réponse { $reply } démasque une attaque, et gagne { WORD($victim, form: "your") } en { $square }.
       *[anyone] La réponse { $reply } démasque une attaque, et gagne { WORD($victim, form: "the") } { WORD($side, form: "of") } en { $square }.
    }
review-traps =
    { $reader ->
        [mover] La réponse { $reply } enferme { WORD($victim, form: "your") } en { $square }.
       *[anyone] La réponse { $reply } enferme { WORD($victim, form: "the") } { WORD($side, form: "of") } en { $square }.
    }
review-removes-defender =
    { $reader ->
        [mover] La réponse { $reply } laisse { WORD($victim, form: "your") } en { $square } sans défenseur, et gagne cette pièce.
       *[anyone] La réponse { $reply } laisse { WORD($victim, form: "the") } { WORD($side, form: "of") } en { $square } sans défenseur, et gagne cette pièce.
    }
review-wins-piece =
    { $reader ->
        [mover] { CAPITAL(WORD($opponent, form: "the")) } répondent { $reply }, puis gagnent { WORD($victim, form: "your") } en { $square }.
       *[anyone] { CAPITAL(WORD($opponent, form: "the")) } répondent { $reply }, puis gagnent { WORD($victim, form: "the") } { WORD($side, form: "of") } en { $square }.
    }
review-promotes = { CAPITAL(WORD($opponent, form: "the")) } font une promotion en { $square }.
review-promotes-later = { CAPITAL(WORD($opponent, form: "the")) } répondent { $reply }, puis font une promotion en { $square }.
review-stalemates = C’est pat : { WORD($opponent, form: "the") } n’ont aucun coup, la partie est donc seulement nulle.
review-misses-mate = Ce coup rate un mat en { $moves }.
review-misses-piece = Ce coup rate l’occasion de gagner { WORD($victim, form: "a") }.
review-attacks =
    { $reader ->
        [mover] La réponse { $reply } attaque { WORD($target, form: "your") }, et tes chances tombent de { $before } % à { $after } %.
       *[anyone] La réponse { $reply } attaque { WORD($target, form: "the") } { WORD($side, form: "of") }, et leurs chances tombent de { $before } % à { $after } %.
    }
review-positional =
    { $reader ->
        [mover] Rien n’est perdu tout de suite, mais après { $reply } tes chances tombent de { $before } % à { $after } %.
       *[anyone] Rien n’est perdu tout de suite, mais après { $reply } les chances { WORD($side, form: "of") } tombent de { $before } % à { $after } %.
    }
review-better = Mieux valait { $better }.
review-better-mates = Mieux valait { $better }, qui mate en { $moves }.
review-better-wins = Mieux valait { $better }, qui gagne { WORD($victim, form: "a") }.
review-better-promotes = Mieux valait { $better }, qui mène à une promotion.
review-missed-way-out = On pouvait tout poser et gagner : { $pegs }.
review-strands = Ce tour laisse dans la réserve du { WORD($colour) } qui ne va nulle part.
review-opens = Ce tour offre aux autres une place pour un picot { WORD($colour) } seul.
review-too-few =
    { $more ->
        [one] On pouvait poser { $more } picot de plus.
       *[other] On pouvait poser { $more } picots de plus.
    }
review-way-out-title = On pouvait tout poser
review-better-turn-title = Il y avait un meilleur tour
review-draws = Ce coup rend la partie nulle.
review-misses-checkmate = Ce coup rate un échec et mat.
review-misses-promotion = Ce coup rate l’occasion de promouvoir un pion.
review-one-too-few = On pouvait poser un picot de plus.
review-too-many = Ce tour dépense des picots qu’il valait mieux garder.
review-worse-cube = Ce tour laisse un moins bon cube pour les picots qui restent.

## Themes of puzzles: a name, and one sentence that explains it

theme-fork = Fourchette
theme-fork-meaning = Une pièce en attaque deux à la fois, et une seule peut être sauvée.
theme-skewer = Enfilade
theme-skewer-meaning = Une pièce attaquée doit s’écarter, et celle de derrière est prise.
theme-pin = Clouage
theme-pin-meaning = Une pièce ne peut ni bouger ni défendre, car elle abrite le roi ou une pièce plus forte.
theme-discovery = Attaque à la découverte
theme-discovery-meaning = Une pièce s’écarte pour qu’une autre attaque ou fasse échec.
theme-trapped-piece = Pièce enfermée
theme-trapped-piece-meaning = Une pièce attaquée n’a aucune case sûre.
theme-deflection = Déviation
theme-deflection-meaning = Un défenseur est forcé de quitter la pièce qu’il protège.
theme-removing-defender = Élimination du défenseur
theme-removing-defender-meaning = On prend un défenseur, puis la pièce qu’il protégeait.
theme-in-between = Coup intermédiaire
theme-in-between-meaning = Une prise peut attendre, car un coup plus pressant passe avant.
theme-mate-threat = Menace de mat
theme-mate-threat-meaning = Un mat menace, et le parer coûte du matériel.
theme-hanging-piece = Pièce en prise
theme-hanging-piece-meaning = Une pièce que rien ne protège peut simplement être prise.
theme-good-trade = Bon échange
theme-good-trade-meaning = Une pièce protégée est prise par une autre qui vaut moins.
theme-promotion = Promotion
theme-promotion-meaning = Un pion est promu en chemin.
theme-sacrifice = Sacrifice
theme-sacrifice-meaning = On donne une pièce en chemin.
theme-check-series = Série d’échecs
theme-check-series-meaning = Deux échecs de suite ou plus ne laissent aucun répit à l’adversaire.
theme-stop-mate = Parer le mat
theme-stop-mate-meaning = Un mat menace, et un seul coup le pare sans perte.
theme-out-of-check = Parer l’échec
theme-out-of-check-meaning = Une seule façon de parer l’échec est sûre.
theme-safe-square = Case sûre
theme-safe-square-meaning = Une pièce attaquée n’a qu’une bonne case.
theme-block = Interposition
theme-block-meaning = Une pièce se met sur le chemin de l’attaque.
theme-counterattack = Contre-attaque
theme-counterattack-meaning = On répond à une menace par un échec, une prise ou une menace plus forte.
theme-far-side-fork = Fourchette sur faces opposées
theme-far-side-fork-meaning = Une pièce en attaque deux sur des faces opposées, qu’on ne voit pas ensemble.
theme-two-face-fork = Fourchette sur deux faces
theme-two-face-fork-meaning = Une pièce en attaque deux sur des faces différentes.
theme-bent-line = Clouage ou enfilade coudés
theme-bent-line-meaning = La ligne d’un clouage ou d’une enfilade se plie sur une arête.
theme-face-rule = Piégé sur une face
theme-face-rule-meaning = Le roi pourrait fuir, si l’échec ne le retenait pas sur sa face.
theme-hidden-threat = Menace par-delà une arête
theme-hidden-threat-meaning = La menace vient d’une autre face, où on la voit mal.
theme-knight-leap = Cavalier par-delà une arête
theme-knight-leap-meaning = Un cavalier prend ou mate en sautant sur une autre face.
theme-bent-diagonal = Diagonale coudée
theme-bent-diagonal-meaning = Un fou ou une dame prend ou mate par une diagonale qui se plie sur une arête.
theme-base = Par la base
theme-base-meaning = La prise ou l’échec qui gagne passe entre une grande face et une base.
theme-edge = Par-delà une arête
theme-edge-meaning = La prise gagnante ou le mat vient d’une autre face.
theme-quiet-key = Coup tranquille
theme-quiet-key-meaning = Le premier coup n’est ni un échec, ni une prise, ni une promotion.
theme-endgame = Finale
theme-endgame-meaning = Il reste au plus quatre pièces, en plus des rois et des pions.
theme-gap = Combler un vide
theme-gap-meaning = Un picot comble le vide entre deux autres.
theme-cross = Lignes croisées
theme-cross-meaning = Un nouveau picot est dans deux lignes.
theme-contest = Trou disputé
theme-contest-meaning = Deux couleurs veulent le même trou.
theme-limit = La limite de quatre
theme-limit-meaning = La limite de quatre interdit un trou tentant.
theme-edges = Par-delà les arêtes
theme-edges-meaning = Chaque ligne franchit une arête.
theme-mate = Mat en { $moves }
theme-helpmate = Mat aidé en { $moves }
theme-selfmate = Mat inverse en { $moves }
theme-go-out = Tout poser
theme-line = Suite de l’auteur

## Collections of puzzles

puzzle-collection-cuchess = Problèmes de CuChess
puzzle-collection-cubar = Problèmes de CuBar
puzzle-rating-note = La cote des problèmes est estimée par un modèle, selon les niveaux de l’ordinateur qui les résolvent. La tienne monte ou baisse à ton premier essai sur chacun.
puzzle-status-new = Nouveau
puzzle-status-missed = Raté
puzzle-status-solved = Résolu

## Solving a puzzle: the task and the status line

puzzle-task-win = Gagne du matériel pour { WORD($side, form: "the") }
puzzle-task-defend = Trouve la seule défense { WORD($side, form: "of") }
puzzle-task-improve = Trouve un meilleur coup pour { WORD($side, form: "the") }
puzzle-solved = Résolu !
puzzle-will-come-back = Il a fallu de l’aide ou un second essai : il reviendra.
puzzle-no-solution = Le solveur ne trouve pas de solution à ce problème
puzzle-wait-for-reply = Attends la réponse
puzzle-is-over = Ce problème est terminé
puzzle-solution-coming = La solution…
puzzle-also-wins = Ce coup gagne aussi ; trouve le meilleur
puzzle-wrong-stalemate = Pas { $played } : c’est pat
puzzle-wrong-mate = Pas { $played } : { WORD($side, form: "the") } matent par { $reply }
puzzle-wrong-mate-in = Pas { $played } : { WORD($side, form: "the") } répondent { $reply }, et matent en { $moves }
puzzle-wrong-defence = Pas { $played } : { WORD($side, form: "the") } répondent { $reply }, et prennent l’avantage
puzzle-wrong-win = Pas { $played } : { WORD($side, form: "the") } répondent { $reply }. Un autre coup est meilleur
puzzle-prompt-next = Trouve maintenant le coup suivant { WORD($side, form: "of") }
puzzle-wins-piece = Ce coup gagne { WORD($piece, form: "a") }.
puzzle-prompt-win-most = Trouve le coup qui gagne le plus
puzzle-prompt-win = Un seul coup y arrive
puzzle-prompt-defend = Il y a une menace, et un seul coup tient
puzzle-prompt-improve = Tout coup solide convient
puzzle-wins-material = Ce coup gagne du matériel.
puzzle-only-defence = C’est la seule défense.
puzzle-better = C’est mieux.

## Solving a CuBar puzzle. A child reads these

puzzle-pegs-left = Ce tour est permis, mais il laisse { $pegs } dans la réserve
puzzle-still-to-place = Encore à poser : { $pegs }. Clique sur un nouveau picot pour le retirer
puzzle-solution-turn = La solution est de poser { $pegs }
puzzle-hint-turn = Indice : { $advice }
puzzle-click-last-slot = Clique sur le trou où ton picot { WORD($colour) } fait une ligne
puzzle-click-slot = Clique sur un trou pour un picot { WORD($colour) }
puzzle-hint-slot = Indice : un picot { WORD($colour) } va en { $slot }
puzzle-needs-pegs = Ce problème demande de poser des picots
puzzle-rack-empty = La réserve est vide.
puzzle-authors-turn = C’est le tour de l’auteur.
puzzle-not-authors-turn = Ce tour est permis, mais ce n’est pas celui de l’auteur
puzzle-looking-for-hint = Recherche d’un indice…
puzzle-choose-colour = Choisis une couleur et clique sur des trous, ou glisse des picots
puzzle-row-needs-three = Il faut trois picots pour une ligne. Complète-la, ou clique sur un nouveau picot pour le retirer
puzzle-last-peg-in-no-row = Ici, ton picot ne forme pas de ligne. Clique sur un autre trou
puzzle-makes-a-turn = Ton tour est valable. Finis-le, ou pose encore

## A player's own mistakes, as puzzles

mistakes-note-move = Contre { $opponent }, coup { $number }. Tu as joué { $played }.
mistakes-note-turn = Contre { $opponent }, tour { $number }. Ici, tu pouvais tout poser.
mistakes-same-move = Pas { $played } : c’est le coup que tu as joué dans la partie
mistakes-puzzle-title = Tiré de ta partie
mistakes-last-for-today = C’était ta dernière erreur à revoir aujourd’hui
mistakes-tile = Mes erreurs
mistakes-none-yet = Après un bilan
mistakes-none-today = Rien aujourd’hui
mistakes-how-to-get = Fais le bilan d’une de tes parties : ses erreurs reviendront ici en problèmes
mistakes-to-retry = { $count } de tes parties
mistakes-next-due = Ta prochaine erreur revient le { $day }

## The tiles for the ways to train. A short title and a caption have room for some 16 letters

run-tile-best = Ton record : { $best }
theme-tile-weakest = À revoir : { $theme }
puzzle-tile-name = { $title } : { $caption }
puzzle-tile-stop = Clique pour quitter
puzzle-daily = Problème du jour
puzzle-daily-new = Tout nouveau
puzzle-daily-missed = Réessaie
puzzle-daily-solved = ✓ Résolu
run-tile = Course de 3 minutes
run-tile-invitation = Bats le chrono
theme-results = Résultats par thème
theme-tile-invitation = Entraîne-toi

## The Puzzles screen

puzzle-book-more-faults = Le panneau en indique { $count } de plus.
puzzle-book-rest-open = Le reste du recueil est ouvert.
puzzle-book-empty = Ce recueil n’a aucun problème. Crées-en un dans l’Éditeur
puzzle-headline-solved = Bravo !
puzzle-headline-solved-late = Résolu, mais pas du premier coup
puzzle-headline-solved-hinted = Résolu avec un indice
puzzle-headline-wrong = Ce n’est pas ça
puzzle-headline-solution = La solution
puzzle-headline-last-peg = Pose ton dernier picot
puzzle-headline-all-pegs = Pose tous tes picots
puzzle-you-play = Tu as { WORD($side, form: "the") }
puzzle-you-have-pegs =
    { $count ->
        [one] Tu as { $count } picot
       *[other] Tu as { $count } picots
    }
puzzle-number = Problème { $number }
puzzle-by = par { $author }
puzzle-rated-about = cote d’environ { $rating }
puzzle-you-play-both = Tu joues les deux camps
puzzle-missed-before = Tu l’as déjà raté
puzzle-how-to-look = Comment chercher
puzzle-advice-cubar = Fais des lignes de trois ou quatre d’une même couleur. Une ligne peut franchir une arête.
puzzle-advice-defend = Trouve la menace, et la face d’où elle vient. Puis essaie chaque réponse.
puzzle-advice-attack = Essaie chaque échec, chaque prise et chaque menace, et regarde derrière chaque arête.
puzzle-look-check = Échec
puzzle-look-capture = Prise
puzzle-look-threat = Menace
puzzle-hint-cost = Un indice compte comme un échec et fait baisser ta cote.
puzzle-analyse = Analyser
puzzle-next = Suivant
puzzle-show-solution = Solution
puzzle-try-again = Réessayer
puzzle-skip = Sauter
puzzle-lift-all = Tout retirer
puzzle-end-turn = Fin du tour
puzzle-no-other = Il n’y a pas d’autre problème ici. Choisis une autre collection ou un autre thème
puzzle-position-copied = Position copiée
puzzle-rating-value = Cote en problèmes : { $rating }
puzzle-tally =
    { $solved ->
        [one] { $solved } résolu sur { $count }
       *[other] { $solved } résolus sur { $count }
    }
puzzle-tally-streak =
    { $solved ->
        [one] { $solved } résolu sur { $count } · { $streak } de suite
       *[other] { $solved } résolus sur { $count } · { $streak } de suite
    }
puzzle-tally-missed =
    { $solved ->
        [one] { $solved } résolu sur { $count } · { $missed } à refaire
       *[other] { $solved } résolus sur { $count } · { $missed } à refaire
    }
puzzle-recent-results = Derniers essais : { $right } sur { $tried }
puzzle-rating-label = Cote

## The three-minute run

run-rule = Trois erreurs arrêtent la course.
run-rule-and-best = Trois erreurs arrêtent la course. Ton record est de { $best }.
run-solved =
    { $solved ->
        [one] { $solved } résolu
       *[other] { $solved } résolus
    }
run-misses =
    { $missed ->
        [one] { $missed } erreur sur { $most }
       *[other] { $missed } erreurs sur { $most }
    }
run-stop = Arrêter la course
run-again = Rejouer
run-restart = Recommencer
run-new-best = C’est ta meilleure course !
run-none-solved = Prends ton temps sur les premiers, et réessaie
run-best-is = Ton record est de { $best }
run-time-is-up =
    { $solved ->
        [one] Temps écoulé : { $solved } résolu
       *[other] Temps écoulé : { $solved } résolus
    }
run-three-misses =
    { $solved ->
        [one] Trois erreurs : { $solved } résolu
       *[other] Trois erreurs : { $solved } résolus
    }

## Results by theme

theme-practise-weakest = Travailler le plus faible : { $theme }
theme-practise-named = Travailler : { $theme }
theme-to-try = { $count } à faire
theme-score =
    { $right ->
        [one] { $right } réussi sur { $tried }
       *[other] { $right } réussis sur { $tried }
    }
theme-practise = Travailler
theme-results-note = Chaque barre montre combien de problèmes tu as résolus du premier coup. Le thème le plus faible est en haut.

## The list of puzzles

puzzle-rating-band = { $least } à { $most }
puzzle-row-new = Problème { $number }, nouveau : { $title }
puzzle-row-missed = Problème { $number }, raté : { $title }
puzzle-row-solved = Problème { $number }, résolu : { $title }
puzzle-list-title = Tous les problèmes
puzzle-list-empty = Aucun problème ne correspond au filtre.
puzzle-filter-theme = Thème
puzzle-any-theme = Tout thème
puzzle-filter-rating = Cote
puzzle-any-rating = Toute cote
puzzle-filter-result = Résultat
puzzle-any-result = Tout résultat

## Puzzle books

puzzle-collection = Collection
puzzle-list-name = Lister tous les problèmes
worksheet-title = Imprimer une fiche
puzzle-book-open = Ouvrir un recueil…
puzzle-book-open-title = Ouvrir un recueil de problèmes
puzzle-book-files = Recueils de problèmes
puzzle-book-save = Enregistrer une copie du recueil…
puzzle-book-save-title = Enregistrer une copie du recueil
puzzle-book-remove = Retirer ce recueil…
puzzle-book-remove-title = Retirer ce recueil ?
puzzle-book-remove-yes = Retirer
puzzle-book-keep = Garder
puzzle-make = Créer un problème
puzzle-edit = Modifier ce problème
puzzle-delete = Supprimer ce problème…
puzzle-delete-title = Supprimer ce problème ?
puzzle-keep = Garder
puzzle-delete-warning = Il disparaîtra de « { $book } » pour de bon.
puzzle-book-remove-warning = « { $book } » quittera la liste. Son fichier est mis de côté.
puzzle-book-kept = Le recueil est gardé sous { $path }

## The worksheet's dialog

worksheet-title-field = Titre
worksheet-source = Source
worksheet-theme = Avec
worksheet-search = Chercher
worksheet-search-name = Chercher dans les problèmes
worksheet-none-fits = Aucun problème ne correspond.
worksheet-untick-all = Tout décocher
worksheet-none-ticked = Coche les problèmes à imprimer.
worksheet-save-pdf = Enregistrer en PDF…
worksheet-save-web-page = Enregistrer en page web…
worksheet-web-pages = Pages web
worksheet-save-title = Enregistrer la fiche
worksheet-making = Création de la fiche…
worksheet-ticked = Les problèmes cochés
worksheet-tick-all = Tout cocher ({ $count })
worksheet-summary =
    { $puzzles ->
        [one] { $puzzles } problème
       *[other] { $puzzles } problèmes
    } sur { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    }, avec les solutions dans un second fichier.
worksheet-saved = Fichier { $path } enregistré
worksheet-saved-first = Fichier { $path } enregistré. Les solutions vont suivre
worksheet-saved-both = Fichier { $path } enregistré, avec les solutions à côté, sous { $solutions }.
worksheet-solutions-renamed = Leur nom habituel est celui d’un autre fichier, qui a été gardé.
worksheet-unsolved =
    { $count ->
        [one] Aucune solution n’a été trouvée pour { $count } problème.
       *[other] Aucune solution n’a été trouvée pour { $count } problèmes.
    }
worksheet-page-not-written = Impossible d’écrire { $path } : { $cause }
worksheet-not-written = { $path } : non écrit : { $cause }

## A worksheet and its solutions, on paper or as a web page

worksheet-caption-go-out = Pose tout en un tour, avec { $pegs }
worksheet-caption-turn = Trouve le tour de l’auteur, avec { $pegs }
worksheet-heading = Problème { $number } : { $goal }
worksheet-credit = { $title }, par { $author }
worksheet-rated-about = Cote d’environ { $rating }
worksheet-solution-label = Problème { $number } :
worksheet-solutions = Solutions
worksheet-solutions-of = Solutions : { $title }
worksheet-number-in-app = (numéro { $number } dans l’application)
worksheet-no-solution = Ce problème n’a pas de solution.
worksheet-too-deep = Aucune solution trouvée dans le temps prévu. Le solveur de l’Éditeur peut chercher plus longtemps.
worksheet-notes = Notes
worksheet-name = Nom
worksheet-answer = Réponse
worksheet-rack = Ta réserve
worksheet-text-in-notes = Le texte entier est dans les notes, à la fin.

## Printed games, and all printed pages

print-untitled-game = Une partie de { $game }
print-round = Ronde { $round }
print-annotator = Commentée par { $name }
print-start = Le départ : à { $name } de jouer
print-review = Bilan : { $verdict }
print-after = Après { $played }
print-variation-after = Variante, après { $played }
print-rack-size =
    { $count ->
        [one] { $name } a { $count } picot.
       *[other] { $name } a { $count } picots.
    }
print-unfinished = La partie n’est pas finie.
print-too-much-text = il y a trop de texte à imprimer ; la limite est de 5 Mo
print-no-font = aucune police installée ne peut imprimer cette langue ; installes-en une, comme Noto Sans, ou choisis une autre langue
print-joined-edges = Les arêtes qui portent le même numéro dans un rond noir se rejoignent.
print-red-peg = picot rouge
print-yellow-peg = picot jaune
print-green-peg = picot vert
print-blue-peg = picot bleu

## The list of lessons

learn-title = Apprendre
learn-rules = Règles
learn-rules-tooltip = Chaque règle, avec un diagramme où jouer
explorer-title = Explorateur
explorer-tooltip = Pose une pièce sur une case, et vois sa portée
learn-course-again = Refaire
learn-reset = Effacer les progrès…
learn-stars-earned = ★ { $earned } sur { $all }
learn-course-start = Commencer : { $lesson }
learn-course-continue = Continuer : { $lesson }
learn-course-shortcut = { $course } : juste ce qui change
learn-course-progress =
    { $solved ->
        [one] { $solved } exercice sur { $total }
       *[other] { $solved } exercices sur { $total }
    }
learn-course-card =
    { $solved ->
        [one] Cours : { $course }, { $solved } résolu sur { $total }
       *[other] Cours : { $course }, { $solved } résolus sur { $total }
    }
learn-lesson-card =
    { $solved ->
        [one] { $lesson } : { $solved } résolu sur { $total }
       *[other] { $lesson } : { $solved } résolus sur { $total }
    }
drill-card-summary = Combien en une minute ?
drill-card-best = Record : { $score }
drill-card = Défi chrono : record { $score }
learn-reset-question = { $player } perdra toutes ses étoiles et tous ses scores à { $game }.
learn-reset-title = Tout recommencer ?
learn-reset-agree = Effacer
learn-reset-refuse = Les garder

## On several pages

learn-back-to-lessons = ← Leçons
learn-back-to-game = ← Retour à la partie
learn-back = ← Retour
learn-fold-net = Plier le patron
learn-open-net = Déplier le patron
learn-end-turn = Fin du tour
learn-draw = Piocher
learn-pass = Passer
learn-stars =
    { $earned ->
        [one] { $earned } étoile sur { $most }
       *[other] { $earned } étoiles sur { $most }
    }
learn-rival-pegs =
    { $count ->
        [one] Adversaire : { $count } picot
       *[other] Adversaire : { $count } picots
    }
learn-bag = Sac : { $count }
learn-rival-rack = Adversaire : { $pegs }

## The rules reference

learn-rule-list = Règle
learn-rule-previous = Précédent
learn-rule-reset = Rétablir
learn-fold = Plier
learn-unfold = Déplier
learn-ruling = Notre choix, au-delà du livret
learn-seat = Siège { $seat }
learn-practise = S’entraîner : { $lesson }
learn-diagram-is-live = Ce diagramme est interactif : clique sur une pièce pour voir ses coups.

## Beside the board of an exercise

exercise-well-done = Bravo !
exercise-solved = Résolu
exercise-stars-to-win = Étoiles à gagner
exercise-king-moves = Un pas, dans tous les sens
exercise-queen-moves = Tout droit ou en diagonale
exercise-rook-moves = En ligne droite
exercise-bishop-moves = En diagonale
exercise-knight-moves = Saute en L
exercise-pawn-moves = Avance ; prend en diagonale
exercise-how-to-earn-stars = Pour trois étoiles, recommence et réussis sans erreur et sans te faire montrer la réponse.
exercise-try-again = Réessayer
exercise-show-me = Montre-moi
exercise-start-over = Recommencer
exercise-skip = Sauter
exercise-number = Exercice { $number }
exercise-number-with-stars =
    { $stars ->
        [one] Exercice { $number } : { $stars } étoile
       *[other] Exercice { $number } : { $stars } étoiles
    }
exercise-hint = Indice : { $hint }
exercise-your-moves = Tes coups : { $moves }
exercise-fewest-moves = Minimum possible : { $moves }
exercise-most-moves = Pour trois étoiles : { $moves } au plus
exercise-next-lesson = Leçon suivante : { $lesson }
exercise-next-course = Cours suivant : { $course }
exercise-play-game = Jouer une partie de { $game }

## The headline of an exercise: a few words

exercise-headline-solved = Tu as réussi !
exercise-headline-wrong = Essaie encore
exercise-headline-fold = Plie-le
exercise-headline-reach = Où peut-elle aller ?
exercise-headline-attacked = Quelles pièces sont attaquées ?
exercise-headline-collect = Ramasse les étoiles
exercise-headline-mate = Fais échec et mat
exercise-headline-promote = Fais une promotion
exercise-headline-hold = Tiens la nulle
exercise-headline-check = Fais échec
exercise-headline-draw = Trouve la nulle
exercise-headline-safe = Trouve un coup sûr
exercise-headline-develop = Sors une pièce
exercise-headline-free = Ouvre un chemin
exercise-headline-pegs = Pose le plus possible
exercise-headline-win = Gagne la partie
exercise-headline-deny = Ne laisse aucune place
exercise-headline-stop = Arrête ton adversaire
exercise-headline-cover = Couvre les étoiles
exercise-headline-turn = À ton tour
exercise-headline-move = À toi de jouer

## The status line of an exercise

exercise-status-solved = Résolu. Appuie sur Entrée pour continuer.
exercise-status-thinking = Les Noirs réfléchissent…
exercise-status-reply = À l’autre camp de jouer…
exercise-status-open = Fais glisser le solide pour le tourner, puis appuie sur Déplier le patron.
exercise-status-fold = Appuie sur Plier le patron.
exercise-status-type = Tape le coup, puis appuie sur Entrée.
exercise-status-move = Clique sur une pièce blanche, puis là où elle doit aller.
exercise-still-winning = Ta position est toujours gagnante.
exercise-no-peg-fits = Tu ne peux poser aucun picot.
exercise-choose-colour = Choisis une couleur dans ta réserve, puis clique sur des trous.
exercise-end-turn = Finis ton tour quand tu veux. Clique sur un picot pour le retirer.
exercise-click-stars = Clique sur chaque étoile pour y poser un picot.
exercise-click-slot = Clique sur un trou pour y poser un picot.
exercise-finish-row = Finis la ligne, ou clique sur un picot pour le retirer.
exercise-show-move = Va de { $from } à { $to }, { $route }.
exercise-click-squares = Clique sur { $squares }.
exercise-squares-left =
    { $count ->
        [one] Encore { $count } case à cliquer.
       *[other] Encore { $count } cases à cliquer.
    }
exercise-mate-distance =
    { $moves ->
        [one] D’ici, en jouant au mieux, tu mates en { $moves } coup.
       *[other] D’ici, en jouant au mieux, tu mates en { $moves } coups.
    }
exercise-still-drawn =
    { $moves ->
        [one] La nulle tient toujours. Prends le pion, ou résiste encore { $moves } coup.
       *[other] La nulle tient toujours. Prends le pion, ou résiste encore { $moves } coups.
    }
exercise-must-type = Cette fois, tape le coup et appuie sur Entrée.
exercise-piece-first = Clique d’abord sur la pièce blanche à jouer, puis sur sa nouvelle case.
exercise-must-place = Tu peux poser, donc tu dois le faire.
exercise-wrong-square = Pas { $square }.
exercise-dead-end = On ne peut plus y arriver d’ici. Choisis Recommencer.
exercise-no-move-left = Tu n’as plus de coup. Choisis Recommencer.

## What is wrong with a try

exercise-unasked-mate = C’est échec et mat ! Mais cet exercice demande autre chose.
exercise-stalemate = C’est pat, donc seulement une nulle.
exercise-no-mate = Ce n’est pas un échec, donc ce n’est pas mat.
exercise-not-as-asked = C’est permis, mais ce n’est pas ce qui est demandé.
exercise-not-best = Il y a un coup plus fort.
exercise-no-check = Ce coup n’attaque pas le roi noir.
exercise-no-draw = Ce n’est pas une nulle : la partie continue.
exercise-escapes-check = C’est un échec, mais les Noirs s’en sortent : de { $from } à { $to }.
exercise-black-takes = Les Noirs prennent { WORD($victim, form: "your") } : de { $from } à { $to }.
exercise-escapes-mate = Les Noirs s’échappent : de { $from } à { $to }.
exercise-black-wins = Maintenant, les Noirs gagnent : de { $from } à { $to }.
exercise-black-draws = Maintenant, les Noirs tiennent la nulle : de { $from } à { $to }.
exercise-too-few-pegs =
    { $placed ->
        [one] Tu as posé { $placed } picot, mais on peut en poser { $most }.
       *[other] Tu as posé { $placed } picots, mais on peut en poser { $most }.
    }
exercise-rival-can-place = Ton adversaire peut maintenant poser { $pegs }.
exercise-rival-can-win = Ton adversaire peut maintenant poser { $pegs }, et gagner.
exercise-no-win = Ce tour ne gagne pas : il te reste { $pegs }.
exercise-fifty-moves = Cinquante coups ont passé : la partie est nulle. Choisis Recommencer.
exercise-too-few-pieces = Un cavalier ou un fou seul ne peut pas mater : la partie est donc nulle.

## For a child who hardly reads: one sentence of easy words, about 36 characters at most, with no digits

exercise-child-rival = À l’autre de jouer.
exercise-child-take-back = Clique sur ce picot pour l’enlever.
exercise-child-no-star = Pas d’étoile : clique pour l’ôter.
exercise-child-no-row = Pas de ligne : clique pour l’ôter.
exercise-child-end-turn = Appuie sur Fin du tour.
exercise-child-open = Maintenant, déplie-le.
exercise-child-limit = Cinq à la suite, c’est trop.
exercise-child-straight = Une ligne doit être droite.
exercise-child-must-place = Tu peux poser un picot.
exercise-child-rack = Prends un picot dans ta réserve.
exercise-child-row = Remplis trois trous vides alignés.

## Questions about attacks

quiz-headline-attacked = Quelle pièce est attaquée ?
quiz-headline-attackers = Qui l’attaque ?
quiz-headline-safe = Quelle case est sûre ?
quiz-click-attacked = Clique sur une pièce blanche que les Noirs peuvent prendre.
quiz-click-attacker = Clique sur une pièce noire qui peut prendre { WORD($piece, form: "the") } sur la case allumée.
quiz-click-safe = Clique sur un cercle où les Noirs ne pourraient pas prendre { WORD($piece, form: "the") } de la case allumée.
quiz-is-attacked = { CAPITAL(WORD($attacker, form: "the")) } en { $from } attaque { $square }.
quiz-is-not-attacked = Rien n’attaque { WORD($piece, form: "the") } en { $square }.

## The timed drill

drill-title = Défi chrono
drill-ready = On y va ?
drill-right = Exact !
drill-missed = La réponse est allumée en vert
drill-over = Temps écoulé
drill-example = Repère les attaques comme celle-ci, le plus vite possible.
drill-result =
    { $points ->
        [one] Tu as marqué { $points } point.
       *[other] Tu as marqué { $points } points.
    }
drill-start = Démarrer
drill-go-on = Continuer
drill-again = Rejouer
drill-new-best = ★ Nouveau record !
drill-seconds = { $seconds } s
drill-score = Score : { $score }
drill-best = Ton record : { $score }
drill-instructions =
    { $seconds ->
        [one] Réponds à un maximum de questions en une minute. Chaque attaque franchit une arête. Un mauvais clic coûte { $seconds } seconde.
       *[other] Réponds à un maximum de questions en une minute. Chaque attaque franchit une arête. Un mauvais clic coûte { $seconds } secondes.
    }
drill-penalty =
    { $seconds ->
        [one] Cela coûte { $seconds } seconde. Le chrono attend pendant que tu regardes.
       *[other] Cela coûte { $seconds } secondes. Le chrono attend pendant que tu regardes.
    }

## The explorer

explorer-piece = La pièce
explorer-blockers = Obstacles
explorer-clear = Vider
explorer-blockers-help = Glisses-en un sur le plateau, et déplace-le. Clique dessus pour le retirer.
explorer-piece-help = Clique sur une case pour l’y mettre, ou glisse-la.
explorer-headline = { CAPITAL(WORD($piece, form: "the")) } et sa portée
explorer-study = Étudier { WORD($piece, form: "the") }
explorer-blocker = Obstacle { WORD($side, form: "adjective") }
explorer-put-blockers = Clique sur des cases pour y mettre des obstacles, puis appuie sur Échap.
explorer-pawn-on-base = Un pion n’est jamais sur une base.

## What a puzzle asks

learn-task-house-rule = La limite de quatre compte toute couleur
learn-task-mate = { CAPITAL(WORD($side, form: "the")) } matent en { $moves }
learn-task-helpmate = Mat aidé en { $moves } : { WORD($side, form: "the") } commencent, et aident { WORD($other, form: "the") } à mater
learn-task-selfmate = Mat inverse en { $moves } : { WORD($side, form: "the") } obligent { WORD($other, form: "the") } à mater
learn-task-line = Trouve la suite pour { WORD($side, form: "the") }
learn-task-go-out = Pose tout en un tour
learn-task-turn = Trouve le tour de l’auteur

## Why a puzzle cannot be used. These may follow a colon, so they have no capital and no full stop.

learn-goal-is-for-cubar = tout poser est un but de CuBar, et c’est une position de CuChess
learn-goal-is-for-cuchess = le mat est un but de CuChess, et c’est une position de CuBar
learn-goal-empty-line = la suite de l’auteur n’a aucun coup
learn-goal-empty-turn = le tour de l’auteur n’a aucun picot
learn-goal-must-place = le tour de l’auteur doit poser des picots
learn-goal-game-over = la partie est déjà finie : une réserve est vide, ou personne ne peut poser
learn-goal-no-move = { WORD($side, form: "the") } n’ont aucun coup, la partie est donc finie
learn-goal-mate-length =
    { $most ->
        [one] un mat prend de 1 à { $most } coup, pas { $moves }
       *[other] un mat prend de 1 à { $most } coups, pas { $moves }
    }
learn-book-no-object = un problème est un objet JSON avec "position" et "goal"
learn-book-no-position = il n’a pas de "position"
learn-book-no-goal = son "goal" doit être "mate in N", "helpmate in N" ou "selfmate in N" avec un nombre, "go out" ou "line"
learn-book-not-boolean = "{ $field }" doit valoir true ou false

## The window: the dialog with the codes

devices-title = Jouer sur ton appareil
devices-scan = Chaque joueur scanne son code avec l’appareil photo d’un téléphone. Un code ne sert qu’une fois.
devices-watch-code = Code des spectateurs
devices-help = Ça ne marche pas ?
devices-try-again = Réessayer
devices-another-port = Utiliser un autre port
devices-pass-and-play = Jouer plutôt à tour de rôle sur cet écran
devices-watchers = Spectateurs
devices-copy-link = Copier le lien
devices-give-new-code = Donner un nouveau code
devices-give-to-screen = Le jouer sur cet écran
devices-give-to-computer = Le donner à l’ordinateur
devices-joined = En ligne
devices-away = Hors ligne
devices-address = Adresse
devices-address-loopback = Seul un navigateur de cet ordinateur peut utiliser cette adresse. Connecte-toi à un réseau, ou choisis-en une autre.
devices-address-unlikely = Les téléphones de la maison n’atteindront sans doute pas cette adresse.
devices-unencrypted = La partie est envoyée sans chiffrement : joue sur un réseau de confiance.
devices-cannot-join = Les appareils ne peuvent pas se connecter.
devices-qr-code = Code QR pour { $name }
devices-qr-code-watchers = Code QR des spectateurs
devices-copy-link-for = Copier le lien pour { $name }
devices-copy-link-watchers = Copier le lien des spectateurs
devices-seat-of = Siège : { $name }
devices-change-seat = Changer…
devices-has-joined = { $name } a rejoint la partie
devices-is-away = { $name } est hors ligne
devices-help-wifi = Mets chaque appareil sur le même Wi-Fi que cet ordinateur, sans VPN. Les données mobiles ne l’atteignent pas.
devices-help-guest = Les Wi-Fi d’invités, d’hôtel et d’école isolent souvent les appareils. Le partage de connexion d’un téléphone, utilisé par tous, évite cela.
devices-help-firewall = Un pare-feu de cet ordinateur bloque peut-être. Autorise Culica sur les réseaux privés, ou ouvre le port indiqué dans le lien.
devices-help-address = Si cet ordinateur a plusieurs adresses, essaies-en une autre dans la liste.

## The window: what a network address leads to

devices-network-wifi = Wi-Fi
devices-network-local = réseau local
devices-network-public = publique, peut-être ouverte à Internet
devices-network-virtual = conteneurs ou machines virtuelles
devices-network-vpn = VPN
devices-network-unconfigured = pas de routeur
devices-network-loopback = cet ordinateur seulement

## The window: questions before a change

devices-address-title = Changer d’adresse ?
devices-address-yes = Changer
devices-address-effect = Toutes les personnes connectées devront scanner un nouveau code.
devices-all-to-screen-title = Jouer à tour de rôle ?
devices-all-to-screen-effect = Tous les appareils sont déconnectés, et chacun joue à son tour sur cet écran.
devices-could-show-rack = Cela pourrait montrer une réserve cachée : tous les joueurs sont donc prévenus.
devices-all-are-told = Tous les joueurs sont prévenus.
devices-new-code-title = Donner un nouveau code ?
devices-new-code-yes = Donner un nouveau code
devices-new-code-effect = L’ancien code ne marche plus, et qui scanne le nouveau joue pour { $name }.
devices-to-screen-title = Jouer sur cet écran ?
devices-play-here = Jouer ici
devices-to-screen-effect = { $name } : son appareil est déconnecté, et son siège se joue ici.
devices-to-computer-title = Donner le siège à l’ordinateur ?
devices-to-computer-yes = Le donner
devices-to-computer-effect = { $name } : son appareil est déconnecté, et l’ordinateur continue.

## The window: during the game

devices-button = Appareils
devices-button-offline = Appareils : hors ligne
devices-button-away =
    { $count ->
        [one] Appareils : { $count } absent
       *[other] Appareils : { $count } absents
    }
devices-withdraw = Retirer
devices-waiting-for =
    { $count ->
        [one] { $names } doit encore répondre…
       *[other] { $names } doivent encore répondre…
    }
devices-card-here = sur un appareil
devices-card-away = hors ligne
devices-card-invited = pas encore là

## Why the server cannot start. Each is given a capital and a full stop.

server-port-in-use = le port { $port } de l’adresse { $address } est utilisé par un autre programme, ou par un autre Culica
server-no-such-address = { $address } n’est pas une adresse de cet ordinateur en ce moment
server-cannot-listen = impossible d’écouter sur { $address } : { $reason }

## The server's refusals

server-bad-invitation = Ce code a déjà servi, ou n’est pas pour cette partie. Demandes-en un nouveau à l’hôte.
server-unknown-key = Il faut la clé que l’on reçoit en rejoignant la partie.
server-watcher = Un spectateur ne peut pas jouer.
server-stale = La partie a avancé depuis cette révision.
server-not-your-turn = Ce n’est pas ton tour.
server-busy = L’hôte est occupé. Réessaie.
server-game-over = La partie est finie.
server-not-now = Ce n’est pas possible maintenant.
server-foreign-origin = L’en-tête Host ou Origin n’est pas celui de ce serveur. Utilise le lien tel que l’hôte l’affiche.
server-too-many-requests = Trop de requêtes. Attends une seconde.
server-too-slow = Le corps de la requête n’est pas arrivé à temps.
server-not-found = Cette page n’existe pas.
server-wrong-method = Cette page n’accepte pas cette méthode.
server-body-too-large =
    { $count ->
        [one] Le corps d’une requête fait au plus { $count } octet.
       *[other] Le corps d’une requête fait au plus { $count } octets.
    }
server-malformed = La requête est illisible : { $reason }.
server-body-cut-short = La requête est illisible : son corps est tronqué.
server-not-a-websocket = La requête est illisible : cette route est un WebSocket.

## Why the server closes a connection. Each has room for 123 bytes: 60 Cyrillic letters, or 40 Chinese characters.

server-close-too-many-pages = Cette partie est ouverte dans trop de pages.
server-close-too-many-requests = Trop de requêtes.
server-close-bad-message = Un message doit dire comment dessiner le plateau.
server-close-no-seat = Cette clé ne donne plus droit à un siège.

## The phone page: fixed text

page-needs-javascript = Culica a besoin de JavaScript.
page-join = Rejoindre la partie
page-players = Joueurs
page-board = Plateau
page-your-rack = Ta réserve
page-tools = Affichage et aide
page-roll-left = Face de gauche
page-roll-right = Face de droite
page-whole-net = Patron
page-more = Plus
page-type-move = Tape un coup
page-play-typed = Jouer
page-notices = Annonces
page-moves = Coups
page-joining = Connexion…
page-try-again = Réessayer
page-invited = On t’invite à une partie. Le code d’un siège ne sert qu’une fois : utilise le navigateur dans lequel tu vas jouer.
page-scan = Scanne ton code sur l’écran de l’hôte pour rejoindre la partie.
page-finding = Recherche de la partie
page-not-joined = Connexion impossible
page-shut-out-title = Ce lien ne marche plus
page-shut-out = L’hôte a déplacé ton siège, ou commencé une autre partie. Demande un nouveau code.
page-unreachable = L’hôte est injoignable.
page-reconnecting = L’hôte est injoignable. Nouvel essai…
page-close-up = Gros plan
page-resign-title = Abandonner ?
page-resign-effect = Tu abandonnes, et ton adversaire gagne.
page-resign-yes = Oui, abandonner
page-resign-no = Continuer
page-promotion-title = Ton pion devient
page-move-example = Tape un coup, comme b1-b3
page-turn-example = Tape un tour, comme r:a1,b1,c1

## The phone page: entering a move

page-bad-promotion = Un pion ne peut pas devenir cela.
page-no-such-slot = Ce trou n’existe pas.
page-no-such-colour = Cette couleur n’existe pas.
page-no-such-square = Cette case n’existe pas.
page-choose-promotion = Choisis ce que devient le pion.
page-turn-may-grow = Ton tour est valable. Finis-le, ou pose encore.
page-turn-complete = Ton tour est valable, et tu ne peux plus rien poser.
page-choose-peg = Choisis un picot dans ta réserve.
page-tap-target = Touche une case marquée pour déplacer { WORD($piece, form: "the") }.
page-cannot-stop-check = { CAPITAL(WORD($piece, form: "this")) } ne peut pas parer l’échec.
page-no-move = { CAPITAL(WORD($piece, form: "this")) } ne peut pas bouger.
page-go-on = Continue avec du { WORD($colour) } sur un trou marqué pour faire une ligne de trois.
page-tap-slot = Touche un trou marqué pour poser du { WORD($colour) }.
page-colour-fits-nowhere = Tes picots { WORD($colour, form: "plural") } ne vont nulle part pour l’instant. Choisis une autre couleur.
page-no-row-yet = Pas encore de ligne de trois pour { $slots }. Complète-la, ou touche un picot pour le retirer.

## The phone page: the headline, which has one line of about 22 letters

page-you-win = Tu as gagné !
page-paused = En pause
page-in-check = Ton roi est en échec
page-your-move = À toi de jouer
page-your-turn = À ton tour
page-turn-of = À { $name } de jouer

## The phone page: under the headline

page-paused-advice = C’est à { $name } de jouer. Un coup, ou Reprendre, relance la partie.
page-must-draw = Tu ne peux rien poser, donc tu pioches.
page-must-pass = Tu ne peux rien poser et le sac est vide, donc tu passes.
page-how-to-place = Choisis un picot dans ta réserve, puis touche un trou.
page-how-to-move = Touche une pièce, puis la case où elle va.
page-about-to-begin = La partie va commencer.
page-you-drew = Tu as pioché un picot { WORD($colour) }.
page-new-pegs = Nouveau dans ta réserve : { $pegs }.

## The phone page: buttons, with little room

page-next-round = Manche suivante
page-play-again = Rejouer
page-resume = Reprendre
page-draw-peg = Piocher
page-pass = Passer
page-end-turn = Fin du tour
page-clear = Effacer
page-offer-draw = Proposer la nulle
page-resign = Abandonner

## The phone page: under a player's name, with room for about 10 letters. The player's gender is unknown.

page-note-you = toi
page-note-invited = en attente
page-note-away = hors ligne
page-note-laid =
    { $count ->
        [one] a posé { $count }
       *[other] a posé { $count }
    }
page-note-drew = a pioché
page-note-passed = a passé

## The phone page: titles, and what a screen reader says

page-title = { $headline } – Culica
page-game-and-round = { $game } · Manche { $round } sur { $rounds }
page-bag = Picots dans le sac : { $count }
page-rack-size =
    { $count ->
        [one] { $count } en réserve
       *[other] { $count } en réserve
    }
page-points = points : { $points }
page-pegs =
    { $count ->
        [one] { $count } { WORD($colour) }
       *[other] { $count } { WORD($colour, form: "plural") }
    }
page-pegs-no-room =
    { $count ->
        [one] { $count } { WORD($colour) }, aucune place
       *[other] { $count } { WORD($colour, form: "plural") }, aucune place
    }
page-close-up-of = Gros plan sur les colonnes { $columns }

## What every player is told

devices-notice-new-code = { $name } : l’hôte a donné un nouveau code à son siège.
devices-notice-at-screen = { $name } : son siège se joue maintenant sur l’écran de l’hôte.
devices-notice-on-device = { $name } : son siège se joue maintenant sur un appareil.
devices-notice-computer = { $name } : son siège est maintenant joué par l’ordinateur.

## Refusals: how one is put together

file-error-at = { $place } : { $cause }
file-place-within = { $outer }, { $inner }
file-error-with-hint = { $cause } ({ $hint })
file-place-game = partie { $number }
file-place-line = ligne { $number }
file-place-line-and-column = ligne { $line }, colonne { $column }
file-place-position = la position à la ligne { $line }
file-place-move = coup { $number }, { $text }
file-place-turn = tour { $number }, { $text }
file-place-entry = entrée { $number } de "moves"
pgn-place-tag = la balise { $name }

## Refusals: the disk

file-system-error =
    { $kind ->
        [not-found] fichier ou dossier introuvable ({ $text })
        [permission-denied] accès refusé ({ $text })
        [disk-full] le disque est plein ({ $text })
        [read-only-disk] le disque est en lecture seule ({ $text })
        [is-a-folder] c’est un dossier ({ $text })
       *[other] erreur du système ({ $text })
    }
file-read-only = le fichier est en lecture seule
file-is-folder = c’est un dossier, pas un fichier
file-no-such-source = ce fichier n’existe pas, et ce n’est ni une position, ni cuchess, ni cubar

## Refusals: any file or pasted text

file-too-large = la limite de 64 Mo par fichier est dépassée
file-too-many-moves = la limite de 100 000 coups par partie, variantes comprises, est dépassée
file-too-deep = la limite de 100 niveaux de variantes imbriquées est dépassée
file-too-many-tags = la limite de 1 000 000 de balises par partie est dépassée
file-newer-format = c’est le format { $format }, d’une version de Culica plus récente que celle-ci
file-is-puzzle-book = c’est un recueil de problèmes, pas une partie : ouvre-le dans la fenêtre
file-not-text =
    { $kind ->
        [picture] c’est une image, pas du texte brut
        [pdf] c’est un document PDF, pas du texte brut
        [rich-text] c’est du texte enrichi, pas du texte brut
        [archive-or-office] c’est une archive ou un document bureautique, pas du texte brut
        [office] c’est un document bureautique, pas du texte brut
        [archive] c’est une archive, pas du texte brut
       *[binary] ce sont des données binaires, pas du texte brut
    }
file-empty = c’est vide : il n’y a ni partie ni position
file-no-such-game =
    { $count ->
        [1] il n’y a pas de partie { $number } : il n’y en a qu’une
       *[other] il n’y a pas de partie { $number } : il n’y en a que { $total }
    }
file-cubar-players = CuBar se joue de deux à quatre
file-position-too-long = c’est bien trop long pour une position
file-game-over =
    { $status ->
        [checkmate] la partie est déjà finie (échec et mat)
        [stalemate] la partie est déjà finie (pat)
        [insufficient-material] la partie est déjà finie (matériel insuffisant)
        [agreed] la partie est déjà finie (nulle par accord)
        [resigned] la partie est déjà finie (abandon)
        [timeout] la partie est déjà finie (temps écoulé)
        [adjudicated] la partie est déjà finie (décision de l’arbitre)
        [out] la partie est déjà finie (réserve vidée)
        [blocked] la partie est déjà finie (jeu bloqué)
       *[other] la partie est déjà finie
    }

## Refusals: .culica files and other JSON

file-json-no-format = ce JSON n’est pas un fichier Culica : il n’a pas de numéro "format" à partir de 1
file-json-cut-off = le fichier est coupé avant sa fin
file-json-syntax = ce n’est pas du JSON : cherche une erreur de virgule, de guillemet ou de crochet
file-json-value = une valeur manque ou est fausse : { $text }
file-unknown-game = { $text } n’est ni cuchess ni cubar
file-not-cubar-position = ce n’est pas une position de CuBar
file-no-bag = une partie de CuBar a besoin de l’ordre de son sac
file-not-a-peg = { $letter } n’est pas r, y, g ou b
file-no-such-entry =
    { $count ->
        [one] il n’y a pas d’entrée { $number } sur { $total } coup
       *[other] il n’y a pas d’entrée { $number } sur { $total } coups
    }
file-entry-not-earlier = l’entrée { $number } n’est pas une entrée précédente
file-entry-no-move = elle n’a pas de "move"
file-bad-result = seul CuChess en a un, et c’est resigned avec un vainqueur, agreed sans vainqueur, timeout ou adjudicated
file-too-many-seats = il y a plus de sièges qu’aucun jeu n’en a
file-wrong-seat-count = il y en a { $found }, et la partie en a { $wanted }
file-bad-series = il lui faut une manche de 1 à "rounds", et des points pour chaque siège
file-not-a-time = { $text } n’est pas une date comme 2025-03-31T19:30:00Z
file-not-an-arrow = { $text } n’est pas une flèche comme Ga1a3
file-not-a-ring = { $text } n’est pas une case entourée comme Ra1

## Refusals: PGN and lists of moves

pgn-nothing = il n’y a ni coup, ni balise, ni position
pgn-unclosed-tag = une balise doit finir par un guillemet et un crochet
pgn-unknown-rule = { $text } n’est pas une de nos règles : écris "chess", ou retire la balise
pgn-ordinary-chess = c’est une partie d’échecs ordinaires, pas de CuChess
pgn-other-variant = c’est une partie de la variante { $variant }, pas de CuChess
pgn-no-cubar = une liste de coups ne sert qu’à CuChess, et les parties de CuBar sont gardées dans des fichiers .culica
pgn-may-be-ordinary-chess = rien n’indique CuChess, ce sont donc peut-être des échecs ordinaires
pgn-null-move = un coup nul n’est pas permis : un camp ne peut pas passer
pgn-unclosed-comment = un commentaire est ouvert par { "{" } et jamais fermé
pgn-unopened-comment = ceci ferme un commentaire, mais aucun n’est ouvert
pgn-unclosed-variation = une variante est ouverte par ( et jamais fermée
pgn-unopened-variation = une variante est fermée par ), mais aucune n’est ouverte
pgn-variation-without-move = une variante doit suivre le coup qu’elle remplace
pgn-not-a-glyph = ${ $digits } n’est pas un signe d’annotation : de $0 à $255
pgn-list-not-plain = une liste de coups à jouer ne peut contenir ni balises ni variantes
pgn-letters-ambiguous =
    { $languages ->
        [german-french] les lettres des pièces peuvent être allemandes ou françaises, ce qui donne des coups différents ; écris-les en anglais
        [german-spanish] les lettres des pièces peuvent être allemandes ou espagnoles, ce qui donne des coups différents ; écris-les en anglais
       *[french-spanish] les lettres des pièces peuvent être françaises ou espagnoles, ce qui donne des coups différents ; écris-les en anglais
    }
pgn-letters-used =
    { $language ->
        [german] lu avec les lettres allemandes des pièces
        [french] lu avec les lettres françaises des pièces
       *[spanish] lu avec les lettres espagnoles des pièces
    }

## Opening, saving and deleting

file-not-read = Impossible de lire { $path } : { $cause }.
file-kept-as = Il est gardé sous { $path }.
file-left = Il est laissé tel quel.
file-left-unsaved = Il est laissé tel quel, et les changements ne seront pas enregistrés.
file-devices-need-codes = Les appareils ont besoin de nouveaux codes.
file-paste-refused = Texte collé : { $cause }
file-on-devices-elsewhere = { $path } se joue sur des appareils depuis une autre fenêtre : impossible de l’ouvrir ici.
file-not-resumed = La partie { $path } n’a pas été reprise, car Culica s’est arrêté en l’ouvrant. Elle est toujours dans Parties.
file-saved = Fichier { $path } enregistré
file-not-saved = Impossible d’enregistrer { $path } : { $cause }
file-not-written = Impossible d’écrire { $path } : { $cause }
file-not-deleted = Impossible de supprimer { $path } : { $cause }
file-not-deleted-while-open = Impossible de supprimer { $path } : il est ouvert dans une autre fenêtre
file-not-restored = Impossible de récupérer { $path } : { $cause }
file-book-not-removed = Impossible de retirer { $path } : { $cause }
file-no-such-book = il n’y a pas de recueil « { $title } »

## Choosing a file

file-open-title = Ouvrir une partie
file-kind-openable = Parties, positions et recueils de problèmes
file-kind-all = Tous les fichiers
file-use-system-dialog = Choisis le fichier dans la fenêtre du système.
file-none-chosen = Aucun fichier n’a été choisi.
file-type-a-path = Taper plutôt un chemin
file-path-label = Chemin du fichier
file-replace = Remplacer
file-path-empty = Tape le chemin du fichier.
file-path-is-folder = { $path } est un dossier. Ajoute le nom du fichier.
file-path-no-file = Il n’y a pas de fichier { $path }.
file-path-no-folder = Il n’y a pas de dossier { $path }.
file-path-exists = { $path } existe déjà.

## Choosing a game from a file of many

file-picker-title = Choisir une partie
file-picker-count =
    { $count ->
        [one] Il y a { $count } partie ici.
       *[other] Il y a { $count } parties ici.
    }
file-picker-game = Partie { $number }
file-picker-players = Joueurs
file-picker-result = Résultat
file-picker-date = Date
file-picker-event = Tournoi

## The window

window-plays-a-copy = Cette partie est ouverte dans une autre fenêtre : celle-ci continue sur une copie
window-unsaved-title = Quitter sans enregistrer ?
window-unsaved-question =
    { $failure }.

    Si tu quittes maintenant, ses changements seront perdus. Fichier, Enregistrer sous permet de garder une partie ailleurs.
window-quit-anyway = Quitter quand même
window-stay = Rester
window-cannot-start = Culica ne peut pas démarrer : { $cause }.
window-no-display = il n’y a pas d’écran où ouvrir une fenêtre ; culica-cli fonctionne sans écran
window-display-unreachable = l’écran est inaccessible, aucune fenêtre ne peut donc s’ouvrir ; culica-cli fonctionne sans écran
window-no-opengl = aucune fenêtre ne peut s’ouvrir, car cet écran n’a pas d’OpenGL utilisable
