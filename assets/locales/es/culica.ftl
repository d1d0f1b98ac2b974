## The language

language-name = Español
language-name-in-english = Spanish
language-heading = Idioma
language-of-system = El idioma del sistema
language-made-by = Esta traducción la hizo un modelo de lenguaje y puede tener errores.
language-no-font = Ninguna fuente instalada tiene las letras de este idioma ({ $language }), así que la ventana está en inglés. Instala una, como Noto, y vuelve a abrir Culica.
language-file-error = No se puede leer la línea { $line } de { $path }, así que se omitió su mensaje.
language-folder-error = El nombre de { $path } no es una etiqueta de idioma, como it o pt-BR.

## Words on buttons everywhere

common-cancel = Cancelar
common-close = Cerrar
common-delete = Borrar
common-done = Listo
common-hint = Pista
common-next = Seguir
common-open = Abrir
common-save = Guardar
common-undo = Deshacer
common-more = Más
common-percent = { $number }%

## Names that Culica gives

name-guest = Visitante
# Singular, unlike "Blancas" and "Negras", because it is often the subject of a verb.
name-white = Bando blanco
name-black = Bando negro
name-computer = Máquina
name-computer-at-full-strength = Máquina, fuerza máxima
name-computer-at-level = Máquina, nivel { $level }
name-computer-at-rating = Máquina, puntuación { $rating }
name-numbered-computer = Máquina { $number }
name-player = Jugador { $number }
name-seat = Puesto { $number }

## The top bar

tab-home = Inicio
tab-play = Jugar
tab-analysis = Análisis
tab-learn = Aprender
tab-puzzles = Problemas
tab-editor = Editor
tab-games = Partidas
tab-players = Jugadores
tab-more = Más pestañas
menu-button = Menú
menu-new-game = Nueva partida

## The menus

menu-file = Archivo
menu-edit = Editar
menu-game = Partida
menu-view = Ver
menu-help = Ayuda
command-new-game = Nueva partida…
command-open = Abrir…
command-save-as = Guardar como…
command-export-pgn = Exportar PGN…
command-export-pdf = Exportar la partida como PDF…
command-export-svg = Exportar el diagrama como SVG…
command-export-png = Exportar el diagrama como PNG…
command-quit = Salir
command-redo = Rehacer
command-copy-position = Copiar la posición
command-copy-pgn = Copiar PGN
command-paste = Pegar una partida o posición
command-edit-position = Editar esta posición
command-settings = Ajustes…
command-pause = Pausar
command-step = Dejar que la máquina juegue una vez
command-offer-draw = Ofrecer tablas
command-resign = Rendirse…
command-rematch = Revancha
command-seats = Cambiar los puestos…
command-reveal-racks = Mostrar todos los atriles…
command-analyse = Analizar
command-review = Revisar la partida
command-play-from-here = Jugar desde aquí
command-comment = Comentar esta jugada…
command-promote = Subir la variante
command-delete-line = Borrar desde aquí
command-back = Jugada anterior
command-forward = Jugada siguiente
command-first = Inicio de la partida
command-last = Última jugada
command-roll-left = Deslizar el plano a la izquierda
command-roll-right = Deslizar el plano a la derecha
command-turn-board = Girar el tablero
command-swap-views = Intercambiar el plano y el sólido
command-threats = Mostrar amenazas
command-coach = Entrenador: avisar de una mala jugada
command-tracker = Mostrar el contador de fichas
command-mute = Silenciar
command-larger = Ampliar
command-smaller = Reducir
command-rules = Reglas del juego
command-lessons = Lecciones
command-shortcuts = Teclado y ratón
command-about = Acerca de Culica

## Keys, as a keyboard of the language names them

key-alt = Alt
key-ctrl = Ctrl
key-shift = Mayús
key-command = Cmd
key-option = Opción
key-left = Izquierda
key-right = Derecha
key-home = Inicio
key-end = Fin
key-page-up = RePág
key-page-down = AvPág
key-minus = Menos
key-tab = Tab
key-space = Espacio
key-escape = Esc
key-enter = Enter

## Keys and mouse: each input is followed by what it does

help-on-the-board = En el tablero
help-click = Dos clics, o arrastrar
help-click-does = Mover una pieza
help-letter = Una letra
help-letter-does = Empezar a escribir una jugada; Enter la hace
help-tab-does = Llevar el foco al tablero
help-arrows = Flechas
help-arrows-do = Recorrer el tablero y cruzar sus aristas
help-space-does = Levantar y soltar
help-escape-does = Devolver lo que tienes en la mano
help-right-click = Botón derecho: arrastre, clic
help-right-click-does = Dibujar una flecha o un círculo
help-modified-click = …con Mayús, Alt o ambas
help-modified-click-does = Rojo, azul o amarillo en vez de verde
help-digits-do = CuBar: tomar rojo, amarillo, verde o azul
help-enter-does = CuBar: mostrar tu atril, terminar el turno o robar
help-zero = 0, sin soltarlo
help-zero-does = CuBar: mirar tu atril
help-commands = Comandos

## About Culica

help-version = Versión { $version }, con licencia MIT o Apache 2.0.
help-unofficial = Esta aplicación no es oficial. Culica, CuChess y CuBar pertenecen a Culica Ltd.
help-font = El texto usa la fuente Inter, con licencia SIL Open Font License.
help-games-folder = Tus partidas se guardan en

## Settings

settings-title = Ajustes
settings-pieces = Piezas
settings-board = Tablero
settings-theme = Tema
settings-theme-system = Como el sistema
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-scale = Escala de la interfaz, hasta donde quepa en la ventana
settings-paper = Papel de los archivos PDF
settings-while-playing = Durante la partida
settings-coordinates = Nombres de las casillas
settings-second-view = Mostrar el plano y el sólido a la vez
settings-solid-turns = El sólido gira por sí mismo para mostrar cada jugada
settings-turn-for-mover = Girar el tablero hacia quien tiene el turno
settings-attacked-squares = Amenazas también tacha las casillas atacadas
settings-coach = Entrenador: avisar si una jugada pierde una pieza o permite mate
settings-comfort = Comodidad
settings-reduced-motion = Menos animaciones
settings-muted = Silenciar los sonidos
settings-system-dialogs = Elegir archivos con los diálogos del sistema

## Home

home-tagline = Dos juegos de fichas sobre un cubo
home-see-game = Ver la partida
home-continue = Continuar
home-open-game = Tu partida de { $game }
home-to-move = Turno de { $name }.
home-about-cuchess = Ajedrez alrededor de dos cubos unidos. Cada jugada puede cruzar una arista.
home-about-cubar = Haz filas de tres o cuatro con tus fichas ocultas. Gana quien las coloque todas primero.
home-play-computer = Contra la máquina
home-play-computer-name = Jugar a { $game } contra la máquina
home-play-friend = Contra alguien
home-play-friend-name = Jugar a { $game } contra otra persona
home-learn = ¿Primera vez? Aprende { $game }
home-more-choices = Más opciones…
home-more-choices-name = Más opciones de { $game }

## Choosing who plays

players-play-as = Jugar como { $name }
players-play-as-other = Jugar como otra persona
players-current = Juega: { $name }
players-progress-note = Se guarda el progreso de cada jugador
players-more = Más
players-new = Nuevo
players-new-name-hint = Nombre del nuevo jugador
players-new-name = Nuevo jugador
players-add-name = Añadir
players-keep-guest = Conservar lo que hice como Visitante
name-empty = Primero escribe un nombre.
name-duplicate = Ya hay alguien que se llama { $name }. Añade una inicial o un apodo.
name-too-long =
    { $count ->
        [one] Ese nombre tiene { $count } carácter y el máximo es { $most }.
       *[other] Ese nombre tiene { $count } caracteres y el máximo es { $most }.
    }

## New game

new-game-title = Empezar una partida
new-game-title-from-position = Jugar desde esta posición
new-game-start = Empezar
new-game-first-player-side = Jugador 1 lleva
new-game-either-side = Al azar
new-game-clock = Reloj
new-game-rated = Esta partida puntúa, salvo que deshagas una jugada o pidas ayuda.
new-game-unrated = Esta partida no puntúa.
new-game-no-clock = Sin reloj
new-game-own-clock = Otro
new-game-own-clock-name = Otro tiempo
new-game-clock-preset = { $minutes } min
new-game-clock-preset-name =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    } por bando, más { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    } por jugada
new-game-minutes-unit =
    { $count ->
        [one] minuto por bando, más
       *[other] minutos por bando, más
    }
new-game-seconds-unit =
    { $count ->
        [one] segundo por jugada
       *[other] segundos por jugada
    }
new-game-table = Mesa
new-game-two-seats = Dos puestos
new-game-three-seats = Tres puestos
new-game-four-seats = Cuatro puestos
new-game-racks = Atriles
new-game-racks-covered = Tapados entre turnos
new-game-racks-peek = Mantener y mirar
new-game-racks-open = A la vista
new-game-more = Más opciones
new-game-more-note = Encuentro, ventaja, reglas caseras y ayuda
new-game-match = Encuentro
new-game-one-game = Una partida
new-game-match-length =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
new-game-help = Ayuda
new-game-allow-undo = Permitir deshacer
new-game-allow-hints = Permitir pistas y análisis
new-game-house-rules = Reglas caseras
new-game-shuffled = Bases mezcladas
new-game-fifty-moves = Cincuenta jugadas como en ajedrez: desde la última captura o jugada de peón
new-game-draw-freely = Se puede robar aunque se pueda colocar
new-game-limit-any-colour = El límite de cuatro cuenta fichas de cualquier color
new-game-note-match =
    { $count ->
        [one] Encuentro a { $count } partida
       *[other] Encuentro a { $count } partidas
    }
new-game-note-odds = Ventaja
new-game-note-no-undo = Sin deshacer
new-game-note-no-hints = Sin pistas

## Seats. $seat is the title of a row, such as Player 1, Seat 2 or White

new-game-person-for = { $name } para { $seat }
new-game-other-person-for = Otra persona para { $seat }
new-game-computer-for = Máquina para { $seat }
new-game-even-note = La máquina, a tu nivel
new-game-own-device = Su propio aparato
new-game-own-device-for = Dispositivo propio para { $seat }
new-game-own-device-note = Escanea un código y juega desde un teléfono, una tableta u otro equipo
new-game-change-seats = Cambiar los puestos
new-game-change-seats-note = Cada puesto puede ser para alguien aquí, para alguien con su dispositivo o para la máquina.
new-game-change-seats-unrated = Tras un cambio, esta partida no puntuará.
new-game-change-seats-confirm = Cambiar

## Odds: a handicap for the stronger player

odds-pieces-for = { $seat }: ventaja de piezas
odds-pegs-for = Fichas para { $seat }
odds-time-for = { $seat }: ventaja de tiempo
odds-all-pieces = Todas las piezas
odds-knight = Un caballo menos
odds-rook = Una torre menos
odds-queen = Sin dama
odds-queen-and-rook = Sin dama y una torre menos
odds-queen-and-rooks = Sin dama ni torres
odds-full-time = Todo el tiempo
odds-half-time = La mitad del tiempo
odds-quarter-time = Un cuarto del tiempo
odds-tenth-time = Un décimo del tiempo
odds-starting-pegs =
    { $count ->
        [one] Empieza con { $count } ficha
       *[other] Empieza con { $count } fichas
    }
odds-other = Otra
odds-note = regla casera: { $odds }
odds-note-without-all = sin { WORD($piece, form: "plural") }
odds-note-without-only = sin { WORD($piece) }
odds-note-one-fewer = { WORD($piece, form: "a") } menos
odds-note-time = { $time } en el reloj
odds-note-pegs =
    { $count ->
        [one] { $count } ficha inicial
       *[other] { $count } fichas iniciales
    }

## The computer's strength

level-note = nivel { $level }
level-note-full = fuerza máxima
level-note-rating = puntuación { $rating }
level-label = Nivel { $level }
level-full = Fuerza máxima
level-full-short = Tope
level-even = A tu medida
level-even-short = Igual
level-even-detail = Para ti
level-even-description = El rival que debería darte una partida igualada, según tus resultados.
level-plain = O un nivel simple
level-plain-description = Un nivel simple juega al instante, no tiene estilo y nunca se rinde.

## The characters, whose names stay as they are. A child reads these

character-pip = Pip, el pollito, acaba de aprender cómo se mueven las piezas.
character-clover = Clover, la coneja, avanza a saltitos un peón tras otro.
character-mo = Mo, el topo, olvida que el cubo tiene parte de atrás.
character-duchess = Duchess, la gata, cree que la dama debe hacerlo todo.
character-hopper = Hopper, la rana, siempre prefiere saltar con un caballo.
character-bramble = Bramble, la cabra, embiste directo contra tu rey.
character-penny = Penny, la urraca, no se resiste a un cambio justo.
character-moss = Moss, la tortuga, se queda cerca de casa y espera tu error.
character-twist = Twist, la ardilla, disfruta atacando desde el otro lado de una arista.
character-ember = Ember, el zorro, persigue a tu rey jaque tras jaque.
character-bruno = Bruno, el oso, cambia piezas y te agota en el final.
character-sage = Sage, el búho, no tiene jugada favorita y casi nada se le escapa.
character-dot = Dot, la mariquita, a menudo no ve las filas que cruzan una arista.
character-nibbles = Nibbles, el hámster, pone todas las fichas que quepan.
character-ink = Ink, el pulpo, deduce qué fichas tienes y las bloquea.

## A newcomer's first opponent

new-game-experience = ¿Cuánto sabes de ajedrez?
new-game-experience-note = Tu respuesta decide tu primer rival. Después lo harán tus resultados.
new-game-experience-note-named = Tu respuesta decide tu primer rival, { $name }. Después lo harán tus resultados.
new-game-experience-new = Empiezo desde cero
new-game-experience-moves = Sé mover las piezas
new-game-experience-often = Juego a menudo
new-game-experience-club = Juego en un club o en torneos

## The stored games

games-title = Tus partidas
games-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
games-search-hint = Busca nombres, resultados, fechas
games-search = Buscar partidas
games-restore = Recuperar la partida borrada
games-none = Aquí se guardan todas las partidas que juegas.
games-none-found = Ninguna partida coincide con la búsqueda.
games-sort-by = Ordenar por
games-sort-date = Recientes
games-sort-date-name = Ordenar por última apertura
games-sort-players = Jugadores
games-sort-players-name = Ordenar por jugadores
games-sort-result = Resultado
games-sort-result-name = Ordenar por resultado
games-sort-game = Juego
games-sort-game-name = Ordenar por juego
games-picture = La última posición
games-resume = Reanudar
games-rounds = Rondas
games-more = Más opciones de esta partida
games-more-note = Reproducir, exportar o borrar
games-replay = Reproducir desde el inicio
games-export = Exportar…
games-export-title = Exportar la partida
games-file-kind = Partidas

## A stored game's card, which has little room

games-unreadable = No se puede leer
games-computer-seat = { $name } ({ $strength })
games-cuchess-length =
    { $count ->
        [one] CuChess, { $count } jugada
       *[other] CuChess, { $count } jugadas
    }
games-cuchess-round-length =
    { $count ->
        [one] CuChess, partida { $round } de { $rounds }, { $count } jugada
       *[other] CuChess, partida { $round } de { $rounds }, { $count } jugadas
    }
games-cubar-length =
    { $count ->
        [one] CuBar, { $count } turno
       *[other] CuBar, { $count } turnos
    }
games-cubar-round-length =
    { $count ->
        [one] CuBar, partida { $round } de { $rounds }, { $count } turno
       *[other] CuBar, partida { $round } de { $rounds }, { $count } turnos
    }
games-match-length =
    { $count ->
        [one] { $game }, encuentro a { $count } partida
       *[other] { $game }, encuentro a { $count } partidas
    }
games-match-won = { $name } gana el encuentro
games-match-shared = { $names } empatan el encuentro
games-match-led = { $name } va ganando
games-match-level = { $names } van a la par
games-match-score =
    { $count ->
        [one] { $score } tras { $count } partida
       *[other] { $score } tras { $count } partidas
    }
games-ending-checkmate = por jaque mate
games-ending-stalemate = por ahogado
games-ending-insufficient-material = por material insuficiente
games-ending-fifty-moves = por las cincuenta jugadas
games-ending-repetition = por repetición
games-ending-agreed = por acuerdo
games-ending-resigned = por rendición
games-ending-timeout = por tiempo
games-ending-out = por vaciar el atril
games-ending-blocked = por tener menos fichas
games-ending-adjudicated = por decisión arbitral: { $score }
games-ending-rewound = { $ending }, luego se deshizo

## The scoreboard

players-scoreboard = Clasificación
players-add = Añadir jugador
players-export = Exportar como CSV
players-export-title = Exportar la clasificación
players-file-kind = Hojas de cálculo
players-welcome = ¿Quién juega aquí?
players-welcome-note = Cada jugador tiene una imagen, una puntuación y un lugar en la clasificación.
players-column-rating = Puntos
players-column-stars = Estrellas
players-column-puzzles = Problemas
players-order-note = Va primero quien tiene más victorias.
players-rating-scale = La puntuación usa una escala propia de Culica, desde 0, para la máquina más fácil, hasta 2800. No se puede comparar con el Elo de ajedrez.
players-provisional-note = Un signo de interrogación indica pocas partidas puntuables.
players-page-of = Página de { $name }
players-removed = Borrados y unidos
players-was-merged = El perfil de { $name } se unió al de { $other }.
players-was-deleted = Se borró el perfil de { $name }.
players-restore = Recuperar
players-restore-name = Recuperar a { $name }
players-deleted = Se borró el perfil de { $name }. Puedes usar Recuperar, bajo la clasificación
players-tally = ganó { $won }, perdió { $lost }
players-tally-with-draws = ganó { $won }, empató { $drawn }, perdió { $lost }

## A player's page

players-back = Volver a la clasificación
players-delete-note = Las partidas se conservan y el jugador se puede recuperar
players-merge = Unir…
players-name-guest = Dar nombre a Visitante…
players-edit = Nombre e imagen…
players-played =
    { $count ->
        [one] Jugó { $count } partida y ganó { $won }
       *[other] Jugó { $count } partidas y ganó { $won }
    }
players-rating = Puntuación de CuChess
players-rating-provisional =
    { $count ->
        [one] Provisional, tras { $count } partida puntuable
       *[other] Provisional, tras { $count } partidas puntuables
    }
players-rating-settled =
    { $count ->
        [one] Tras { $count } partida puntuable
       *[other] Tras { $count } partidas puntuables
    }
players-no-rating = Aún no hay. Se obtiene con partidas nuevas de CuChess sin deshacer, pistas, Amenazas ni ventaja.
players-rating-graph = La puntuación pasó de { $first } a { $last }
players-opponents = Resultados por rival
players-learning = Lecciones y problemas
players-exercises =
    { $count ->
        [one] { $game }: { $solved } de { $count } ejercicio
       *[other] { $game }: { $solved } de { $count } ejercicios
    }
players-puzzles-solved = Problemas resueltos
players-puzzles-solved-and-missed = Problemas resueltos ({ $count } por repetir)
players-recent = Partidas recientes
players-no-games = Aún no hay partidas terminadas.
players-no-games-yet = Aún sin partidas
players-recent-game = { $game }, { $date }
players-replay = Reproducir la partida contra { $names }: { $result }
players-won = Ganó
players-drawn = Empató
players-lost = Perdió

## What to do next. $game is CuChess or CuBar

players-next = Y ahora
players-next-first-lesson = La primera lección muestra cómo dan la vuelta al cubo las piezas.
players-next-lesson = Las últimas partidas fueron difíciles. La siguiente lección de { $game } puede ayudarte.
players-next-puzzles = Las últimas partidas fueron difíciles. Los problemas afinan la vista.
players-next-retry =
    { $count ->
        [one] { $count } problema espera otro intento.
       *[other] { $count } problemas esperan otro intento.
    }
players-next-first-game = Prueba lo que aprendiste en una partida de { $game }.
players-next-even-game = Juega a { $game } contra un rival de tu fuerza.
players-start-lesson = Empezar la lección
players-solve-puzzles = Resolver problemas

## Under a player's name during a game

players-rating-change = puntos { $before } → { $after }
players-rated-game = puntuable
players-unrated-game = no puntuable

## A player's name and picture

players-edit-title = Nombre e imagen
players-add-title = Un nuevo jugador
players-keep = Guardar
players-name = Nombre
players-guest-note = El nuevo jugador se queda con las partidas, la puntuación, las estrellas y los problemas de Visitante.
players-picture = Imagen
players-colour = Color
players-merge-title = Unir dos jugadores
players-merge-note = Elige quién recibe las partidas, las estrellas y los problemas de { $name }. Se puede deshacer.
players-merge-into = Unir con { $name }

## The pictures and their colours, for screen readers

avatar-rocket = cohete
avatar-flower = flor
avatar-crown = corona
avatar-boat = barco
avatar-star = estrella
avatar-mushroom = hongo
avatar-kite = cometa
avatar-moon = luna
avatar-guitar = guitarra
avatar-ice-cream = helado
avatar-tree = árbol
avatar-planet = planeta
avatar-blue = azul
avatar-orange = naranja
avatar-green = verde
avatar-purple = morado
avatar-red = rojo
avatar-teal = turquesa
avatar-pink = rosa
avatar-brown = marrón

## Why a move of CuChess is not allowed

reason-no-piece = no hay ninguna pieza en { $from }
reason-not-your-piece = { WORD($piece, form: "the") } de { $from } es de { WORD($side, form: "the") }, y juegan { WORD($mover, form: "the") }
reason-no-move = la pieza de { $from } debe ir a otra casilla
reason-wrong-shape =
    { $piece ->
        [pawn] el peón no puede ir de { $from } a { $to }: avanza una casilla, dos solo desde su fila inicial, y captura en diagonal
        [knight] el caballo no puede ir de { $from } a { $to }: salta dos casillas en una dirección y una hacia un lado
        [bishop] el alfil no puede ir de { $from } a { $to }: se mueve por diagonales
        [rook] la torre no puede ir de { $from } a { $to }: se mueve por filas y columnas
        [queen] la dama no puede ir de { $from } a { $to }: se mueve por filas, columnas y diagonales
       *[king] el rey no puede ir de { $from } a { $to }: se mueve una sola casilla
    }
reason-two-edges = el camino de { $from } a { $to } cruzaría dos aristas, y una jugada solo puede cruzar una
reason-through-corner = una diagonal no puede pasar por la esquina donde se juntan { $squares }
reason-corner-neighbour = { WORD($piece, form: "the") } de { $from } no puede capturar en { $to }, la casilla vecina de esa esquina: no hay diagonal entre las dos
reason-blocked = { WORD($piece, form: "the") } de { $square } bloquea el camino
reason-own-piece = { WORD($side, form: "the") } ya tienen { WORD($piece, form: "a") } en { $to }
reason-nothing-to-take = el peón de { $from } no tiene nada que capturar en { $to }, y solo va en diagonal para capturar
reason-cannot-take-ahead = el peón de { $from } no puede capturar de frente, en { $to }
reason-into-check = el rey quedaría en jaque en { $king }, por { WORD($attacker, form: "the") } de { $origin }
reason-still-in-check = el rey seguiría en jaque en { $king }, por { WORD($attacker, form: "the") } de { $origin }
reason-leaves-face = un rey en jaque no puede salir de su cara: lo atacan en { $king } desde { $origin }, y { $to } está al otro lado de una arista

## Why a turn of CuBar is not allowed

reason-game-over = la partida terminó
reason-not-your-turn = no es tu turno
reason-nothing-placed = en un turno hay que colocar al menos una ficha
reason-slot-taken = el hueco { $slot } está ocupado
reason-rack-lacks =
    { $held ->
        [0] el atril no tiene fichas { WORD($colour, form: "feminine-plural") }, y para { $slots } debería tener { $needed }
        [one] el atril solo tiene { $held } ficha { WORD($colour, form: "feminine") }, y para { $slots } debería tener { $needed }
       *[other] el atril solo tiene { $held } fichas { WORD($colour, form: "feminine-plural") }, y para { $slots } debería tener { $needed }
    }
reason-row-too-long = la fila { $slots } tendría más de cuatro fichas
reason-mixed-row-too-long = la fila { $slots } tendría más de cuatro fichas, porque la regla casera cuenta las de cualquier color
reason-no-row =
    { $count ->
        [1] la ficha de { $slots } no quedaría en una fila de tres de su color
       *[other] las fichas de { $slots } no quedarían en una fila de tres del mismo color
    }
reason-diagonal = los huecos { $slots } están en diagonal, y una diagonal no es una fila
reason-may-not-draw = puedes colocar ({ $pegs }), así que no puedes robar
reason-may-not-pass = puedes colocar ({ $pegs }), así que no puedes pasar
reason-bag-not-empty = solo puedes pasar con la bolsa vacía: roba una ficha
reason-bag-empty = la bolsa está vacía, así que no hay nada que robar
reason-colour-chosen = no puedes elegir qué robas: escribe solo draw
reason-bag-lacks = en la bolsa no hay ninguna ficha { WORD($colour, form: "feminine") }
reason-bag-disagrees = según el orden guardado de la bolsa, la siguiente ficha no es { WORD($colour, form: "feminine") }
reason-pegs-on-slots = { WORD($colour) } en { $slots }
reason-semicolon = { $first }; { $second }

## Why typed text is no move

notation-not-a-move = esto no es una jugada; escríbela como b1-b3 o Nz3-b2
notation-castling = en CuChess no hay enroque
notation-no-such-square = no existe la casilla { $text }
notation-wrong-piece = la pieza de { $square } es { WORD($piece, form: "a") }, no { WORD($named, form: "a") }
notation-none-can-reach = no hay { WORD($piece) } de { WORD($side, form: "the") } que pueda ir así a { $to }
notation-ambiguous = podría ser { $moves }
notation-promotion-needed = al coronar hay que indicar la pieza: añade =Q, =R, =B o =N
notation-bad-promotion = un peón corona en dama, torre, alfil o caballo
notation-not-a-promotion = solo corona un peón que llega a la base enemiga
notation-not-a-turn = «{ $text }» no es un turno: escribe las fichas como en r:a1,b1,c1+g:d2, o draw (robar), o pass (pasar)
notation-not-a-colour = «{ $text }» no es un color: los colores son r (rojo), y (amarillo), g (verde) y b (azul)
notation-missing-slot = falta un hueco en «{ $text }»
notation-not-a-slot = «{ $text }» no es un hueco: las columnas son a–l, s–u y x–z, y las filas van de 1 a 3
notation-slot-twice = el hueco { $slot } aparece dos veces

## Why text is no position

notation-position-empty = la posición está vacía
notation-ordinary-chess = esta posición tiene 8 grupos, así que es de ajedrez normal; una de CuChess tiene 12
notation-cuchess-group-count = una posición de CuChess tiene 12 grupos separados por /, y esta tiene { $found }
notation-not-a-piece = grupo { $group } ({ $first }–{ $last }): «{ $letter }» no es una pieza ni un número del 1 al 12
notation-group-length =
    { $needed ->
        [one] el grupo { $group } ({ $first }–{ $last }) necesita { $needed } casilla y tiene { $found }
       *[other] el grupo { $group } ({ $first }–{ $last }) necesita { $needed } casillas y tiene { $found }
    }
notation-no-side = tras el último grupo falta el bando que juega, w o b
notation-bad-side = el bando que juega debe ser w o b, no «{ $text }»
notation-bad-en-passant = el campo de captura al paso debe ser una casilla o -, no «{ $text }»
notation-bad-fifty-count = la cuenta de las cincuenta jugadas debe ser un número entero, no «{ $text }»
notation-bad-move-number = el número de jugada debe ser entero, no «{ $text }»
notation-fifty-count-too-large = la cuenta de las cincuenta jugadas es demasiado alta: el máximo es { $most }
notation-move-number-too-large = el número de jugada es demasiado alto: el máximo es { $most }
notation-surplus = sobra «{ $text }» tras el número de jugada, donde debería acabar la posición
notation-field-count = una posición de CuBar tiene tres campos (el cubo, los atriles y el puesto que juega), no { $found }
notation-cubar-group-count = una posición de CuBar tiene nueve grupos de huecos, no { $found }
notation-bad-seat = el puesto que juega debe ser un número a partir de 1, no «{ $text }»
notation-in-group = grupo { $group } ({ $first }–{ $last }): { $reason }
notation-in-rack = atril { $rack }: { $reason }
notation-not-a-peg = «{ $letter }» no es una ficha: las fichas son r, y, g, b
notation-not-a-count = { $text } no es una cantidad de 1 a 12 huecos libres
notation-slot-count =
    { $needed ->
        [one] necesita { $needed } hueco y tiene { $found }
       *[other] necesita { $needed } huecos y tiene { $found }
    }
notation-blank-rack = no hay nada escrito; un atril vacío se escribe -
notation-rack-too-long =
    { $most ->
        [one] es demasiado largo: el juego solo tiene { $most } ficha
       *[other] es demasiado largo: el juego solo tiene { $most } fichas
    }

## Why a position cannot be played

setup-no-king = { WORD($side, form: "the") } no tienen rey
setup-several-kings = { WORD($side, form: "the") } tienen más de un rey: { $squares }
setup-pawns-on-base = no puede haber peones en una base: { $squares }
setup-waiting-side-in-check = el rey { WORD($side, form: "masculine") } de { $king } recibe jaque desde { $squares }, pero juegan { WORD($mover, form: "the") }
setup-en-passant = no se puede capturar al paso en { $square }: ningún peón { WORD($side, form: "masculine") } acaba de pasar por ahí
setup-too-many-pegs =
    { $count ->
        [one] hay { $count } ficha { WORD($colour, form: "feminine") }, y el juego solo tiene { $most }
       *[other] hay { $count } fichas { WORD($colour, form: "feminine-plural") }, y el juego solo tiene { $most }
    }
setup-row-too-long = la fila { $slots } tiene más de cuatro fichas
setup-rack-count = CuBar necesita de dos a cuatro atriles, no { $found }
setup-empty-racks = solo puede haber un atril vacío, pero no tienen fichas { $seats }
setup-empty-rack-seat = el puesto { $seat }
setup-no-such-seat = le toca al puesto { $seat }, pero no tiene atril
setup-wrong-bag =
    { $listed ->
        [0] el orden de la bolsa no tiene fichas { WORD($colour, form: "feminine-plural") }, pero la posición deja { $left } en la bolsa
        [one] el orden de la bolsa tiene { $listed } ficha { WORD($colour, form: "feminine") }, pero la posición deja { $left } en la bolsa
       *[other] el orden de la bolsa tiene { $listed } fichas { WORD($colour, form: "feminine-plural") }, pero la posición deja { $left } en la bolsa
    }

## The status line

board-full-stop = { "." }
board-mistyped = «{ $text }»: { $reason }
board-still-not-allowed = Eso sigue sin estar permitido.
board-no-escape = Jaque mate. No hay escape por { $square }: { $reason }
board-rule-button = La regla
board-read-rule = Leer la regla: { $title }

## Moves of CuChess in words

board-move =
    { CAPITAL(WORD($piece)) } { WORD($piece, form: "gender") ->
        [feminine] { WORD($side, form: "feminine") }
       *[masculine] { WORD($side, form: "masculine") }
    } de { $from } a { $to }{ $victim ->
        [none] { "" }
       *[other] , captura { WORD($victim, form: "a") }
    }{ $promotion ->
        [none] { "" }
       *[other] , corona en { WORD($promotion) }
    }{ $check ->
        [checkmate] , con jaque mate
        [check] , con jaque
       *[none] { "" }
    }.
board-route =
    { $way ->
        [column] por la columna { $column }
        [row] por la fila { $row }
        [diagonal] en diagonal
       *[jump] con un salto de caballo
    }{ $edge ->
        [none] { "" }
       *[other] , cruzando { $edge ->
            [unnumbered] una arista
           *[other] la arista { $edge }
        } hasta { $face ->
            [white] la base blanca
            [black] la base negra
           *[other] la cara { $face }
        }
    }
board-route-opposite = a la cara opuesta
board-route-promoting = { $route }, y corona en { WORD($promotion) }
board-pointed-move = { CAPITAL(WORD($piece)) } de { $from } a { $to }: { $route }.
board-pointed-capture = { CAPITAL(WORD($piece)) } de { $from } a { $to }: { $route }; captura { WORD($victim, form: "the") }.
board-pointed-en-passant = Peón de { $from } a { $to }: { $route }; captura al paso el peón de { $square }.
board-choose-promotion = Elige en qué se convierte el peón: Q (dama), R (torre), B (alfil) o N (caballo).
board-promote-to = Coronar en { WORD($piece) }
board-held-no-move = { CAPITAL(WORD($piece, form: "the")) } de { $from } no puede moverse.
board-held-no-move-in-check = { CAPITAL(WORD($piece, form: "the")) } de { $from } no tiene ninguna jugada que libre al rey del jaque.
board-held-stays =
    { $count ->
        [one] { CAPITAL(WORD($piece, form: "the")) } de { $from } puede ir a { $count } casilla de su cara.
       *[other] { CAPITAL(WORD($piece, form: "the")) } de { $from } puede ir a { $count } casillas de su cara.
    }
board-held-crosses =
    { $count ->
        [one] { CAPITAL(WORD($piece, form: "the")) } de { $from } puede ir a { $count } casilla: { $faces }.
       *[other] { CAPITAL(WORD($piece, form: "the")) } de { $from } puede ir a { $count } casillas: { $faces }.
    }
board-held-on-own-face =
    { $piece ->
       *[other] { $count } en su cara
    }
board-held-on-face =
    { $face ->
        [white] { $count } en la base blanca
        [black] { $count } en la base negra
       *[other] { $count } en la cara { $face }
    }
board-held-over-edge =
    { $face ->
        [white] { $count } en la base blanca por la arista { $edge }
        [black] { $count } en la base negra por la arista { $edge }
       *[other] { $count } en la cara { $face } por la arista { $edge }
    }
board-held-one-edge = Ninguna jugada cruza dos aristas.

## Threats

board-no-danger = Ninguna pieza { WORD($side, form: "feminine") } está en peligro.
board-danger = En peligro: { $pieces }.
board-danger-piece =
    { WORD($piece, form: "the") } { WORD($piece, form: "gender") ->
        [feminine] { WORD($side, form: "feminine") }
       *[masculine] { WORD($side, form: "masculine") }
    } de { $square }
board-threat-piece = { WORD($piece, form: "the") } de { $square }
board-threats-to-piece =
    { CAPITAL(WORD($piece)) } { WORD($piece, form: "gender") ->
        [feminine] { WORD($side, form: "feminine") }
       *[masculine] { WORD($side, form: "masculine") }
    } en { $square }. { $attacker_count ->
        [0] No tiene atacantes
       *[other] { CAPITAL(WORD($enemy, form: "the")) } atacan con { $attackers }
    }. { $defender_count ->
        [0] No tiene defensores
       *[other] { CAPITAL(WORD($side, form: "the")) } defienden con { $defenders }
    }.
board-threats-none = Nada ataca { $square }.
board-threats-by-one-side = { CAPITAL(WORD($side, form: "the")) } atacan { $square } con { $attackers }.
board-threats-by-both-sides = Las blancas atacan { $square } con { $white }; las negras, con { $black }.

## Turns of CuBar in words

board-told-placed = { $name } colocó { $pegs }
board-told-laid = { $name } puso { $counts }
board-told-drew-colour = { $name } robó una ficha { WORD($colour, form: "feminine") }
board-told-drew = { $name } robó una ficha
board-told-passed = { $name } pasó
board-told-count =
    { $count ->
        [one] { $count } { WORD($colour, form: "feminine") }
       *[other] { $count } { WORD($colour, form: "feminine-plural") }
    }
board-advice-place = coloca { $pegs }
board-advice-draw = roba una ficha
board-advice-pass = pasa
board-rack-count =
    { $count ->
        [one] { $count } ficha { WORD($colour, form: "feminine") }
       *[other] { $count } fichas { WORD($colour, form: "feminine-plural") }
    }
board-rack-empty = 0 fichas

## Placing pegs

board-must-pass = No puedes colocar ninguna ficha y la bolsa está vacía, así que debes pasar.
board-must-draw = No puedes colocar ninguna ficha, así que roba una de la bolsa.
board-go-on-at = Sigue con { WORD($colour) } en { $slots } para hacer una fila de tres.
board-go-on = Continúa una fila: los puntos brillantes indican dónde.
board-too-few-pegs = No te alcanzan las fichas { WORD($colour, form: "feminine-plural") } para una fila de tres ahí. Haz clic en una para quitarla.
board-no-row-yet = Aún no hay fila de tres para { $slots }. Complétala o haz clic en una ficha para quitarla.
board-turn-can-go-on = Eso ya es un turno. Termínalo o coloca más: todavía puedes.
board-turn-is-complete = Eso ya es un turno, y no te encaja ninguna ficha más. Termina el turno.
board-last-peg = ¡Tu última ficha! Termina el turno para ganar.
board-colour-fits-nowhere = Tus fichas { WORD($colour, form: "feminine-plural") } no encajan ahora en ningún sitio. Elige otro color.
board-colour-starts = Haz clic en un hueco iluminado para empezar una fila { WORD($colour, form: "feminine") }.
board-colour-starts-anywhere = Una fila { WORD($colour, form: "feminine") } puede empezar en casi cualquier hueco libre. Haz clic en uno.
board-colour-finishes = Haz clic en un hueco con ✓ para añadir una ficha { WORD($colour, form: "feminine") } a una fila.
board-colour-starts-or-finishes = Un ✓ completa una fila { WORD($colour, form: "feminine") }, y en un hueco iluminado empieza otra.
board-choose-colour = Elige un color de tu atril y haz clic en los huecos, o arrastra una ficha al cubo.
board-choose-colour-first = Primero elige un color de tu atril.
board-turn-is-begun = Ya empezaste un turno. Completa la fila o haz clic en tus fichas para quitarlas.

## The rack

board-take-colour = Tomar { WORD($colour) }
board-take-from-pile = Tomar { WORD($colour) }: { $count } en el atril
board-colour-button = { WORD($colour) }
board-pile-playable = se pueden jugar
board-pile-unplayable = no encajan
board-pile-new =
    { $count ->
        [one] { $count } recién robada
       *[other] { $count } recién robadas
    }
board-peg-new = nueva

## Round the board

board-name = Tablero
board-second-view = Segunda vista del tablero
board-view-slide = Deslizar
board-view-flip = Girar
board-view-big-net = Ver plano
board-view-big-solid = Ver sólido
board-view-threats = Amenazas
board-move-box = Escribe una jugada
board-move-box-cuchess = Tu jugada: b3
board-move-box-cubar = Turno: r:a1,b1,c1
board-export-diagram = Exportar un diagrama

## Squares, as a screen reader says them

scene-empty-square = { $square }, libre
scene-occupied-square = { $square }, { $peg }
scene-piece = { WORD($piece) }
scene-peg = ficha { WORD($colour, form: "feminine") }
scene-white-base = Base blanca
scene-black-base = Base negra
scene-comma = { $first }, { $second }
scene-mark-last-move = última jugada
scene-mark-selected = en la mano
scene-mark-check = en jaque
scene-mark-fault = causa del error
scene-mark-hint = pista
scene-mark-destination = puede ir aquí
scene-mark-capture = puede capturar aquí
scene-mark-finish = completa una fila
scene-mark-start = puede empezar una fila
scene-mark-star = estrella
scene-mark-recent = recién colocada
scene-mark-laid-by = colocada por { $initial }
scene-mark-attacked = bajo ataque
scene-mark-in-danger = en peligro
scene-mark-ringed = con círculo
scene-edge-words = arista

## The look of the board

scene-pieces-stickers = Adhesivos
scene-pieces-toy = Juguete
scene-pieces-classic = Clásicas
scene-theme-wood = Madera
scene-theme-meadow = Pradera
scene-theme-slate = Pizarra
scene-theme-plum = Ciruela

## Banners and shared dialogs

widget-saving-retried = La partida sigue, y se volverá a intentar guardar.
widget-repeated-error =
    { $count ->
        [one] { $text } ({ $count } vez)
       *[other] { $text } ({ $count } veces)
    }
widget-dismiss = Cerrar
widget-write-racks-title = ¿Guardar los atriles ocultos en un archivo?
widget-write-racks-question = Esta partida no ha terminado, y su archivo contiene todos los atriles y el orden de la bolsa. Quien lo lea podrá verlos.
widget-write-racks-yes = Guardarlo
widget-text-too-long = Este texto es demasiado largo para editarlo aquí. Se conserva entero.
widget-picker = { $name }: { $choice }

## The headline above the board, which has room for a few words

game-headline-coach = Entrenador: ¿seguro?
game-headline-looking-back = Repasando
game-headline-paused = En pausa
game-headline-you-pass = Pasas
game-headline-passes = { $name } pasa
game-headline-you-draw = Robas una ficha
game-headline-draws = { $name } roba una ficha
game-headline-placing = { $name } está colocando…
game-headline-thinking = { $name } está pensando…
game-headline-your-turn = Tu turno
game-headline-turn = Turno de { $name }
game-headline-you-are-in-check = Estás en jaque
game-headline-your-move = Te toca
game-headline-in-check = { $name } está en jaque
game-headline-to-move = Turno de { $name }

## The status line: how the game stands

game-last-round = La última ronda: { $result }.
game-point-beside-king = Señala una casilla junto al rey para ver por qué.
game-end-goes-back = La tecla Fin vuelve a la partida.
game-nothing-fitted = Ninguna ficha encajaba.
game-check-from =
    { $count ->
        [one] Da jaque { $checkers }.
       *[other] Dan jaque { $checkers }.
    }
game-checker = { WORD($piece, form: "the") } de { $square }
game-is-to-move = Turno de { $name }.
game-must-pass = { $name } no tiene fichas que encajen y la bolsa está vacía.
game-you-must-draw = No te encaja ninguna ficha.
game-must-draw = { $name } no tiene fichas que encajen.
game-look-away = Que nadie más mire mientras se ve el atril.
game-hold-peek = Mantén pulsado Mirar para ver el atril.
game-clocks-paused = En pausa: pulsa Reanudar o juega para que corran los relojes.
game-click-a-piece = Haz clic en una pieza para ver adónde puede ir.
game-opened-at-start = El inicio de la partida. La flecha derecha recorre sus jugadas.
game-search-failed = La máquina no pudo terminar de calcular. Con Reanudar lo intenta de nuevo.
game-no-longer-rated = Esta partida ya no puntúa.
game-no-analysis = Esta partida no permite pistas, así que solo se puede analizar cuando termine

## The status line: why a move cannot be made

game-refused-until-peek = Eso no está permitido. Para ver por qué, repítelo mientras miras tu atril.
game-over-in-position = En esta posición la partida ya terminó.
game-is-over = La partida terminó.
game-not-latest-move = Esta no es la última jugada. Pulsa Fin para volver a la partida.
game-not-your-turn = No es tu turno, sino el de { $name }.
game-would-take-back-turn = Eso desharía el turno de otro jugador. «Jugar desde aquí» pregunta antes a todos.
game-earlier-turn = Este es un turno anterior de otro jugador. Pulsa Fin para volver a la partida.
game-turn-plays-itself = { $name } no tiene fichas que encajen. Ese turno se juega solo.
game-show-rack-first = Primero muestra el atril de { $name }.
game-error-not-your-turn = no es tu turno
game-error-other-game = esa jugada es del otro juego

## What a screen reader says after a jump to another move

game-jump-to-start =
    { $jump ->
        [view] Se muestra el inicio.
        [back] De vuelta al inicio.
       *[forward] La partida está en el inicio.
    }
game-jump-to-turn =
    { $jump ->
        [view] Se muestra el cubo tras el turno { $number }.
        [back] De vuelta al cubo tras el turno { $number }.
       *[forward] La partida está en la posición tras el turno { $number }.
    }
game-jump-to-move =
    { $jump ->
        [view] Se muestra la posición tras { $notation }.
        [back] De vuelta a la posición tras { $notation }.
       *[forward] La partida está en la posición tras { $notation }.
    }

## The panel beside the board. Its buttons share a row, so they should be short.

game-round = Ronda { $round } de { $rounds }
game-turns = Turnos
game-more-name = Mostrar los turnos y el ajuste de los atriles
game-less = Menos
game-less-name = Ocultar los turnos
game-moves = Jugadas
game-racks = Atriles
game-racks-covered = Tapados entre turnos
game-racks-peek = Mantener y mirar
game-racks-open = A la vista
game-rack-disclosed = El atril de { $name } se mostró cuando no le tocaba, en el turno { $turn }.
game-racks-disclosed = Todos los atriles quedaron a la vista en el turno { $turn }.
game-tracker = Contador
game-notation = Notación
game-redo = Rehacer
game-comment = Comentar
game-play-from-here = Jugar desde aquí
game-back-to-game = Volver a la partida
game-resume = Reanudar
game-pause = Pausar
game-step = Un paso
game-offer-draw = Ofrecer tablas
game-resign = Rendirse

## The game's dialogs

game-reveal-is-needed = Para eso hace falta toda la posición, con los atriles.
game-reveal-question = Todos los atriles quedarán a la vista el resto de la partida. ¿Están todos de acuerdo?
game-open-racks-title = ¿Destapar los atriles?
game-open-racks-question = Todos los atriles quedarán a la vista, y la partida lo indicará a todos. ¿Están todos de acuerdo?
game-open-racks-yes = Destaparlos
game-take-over-title = ¿Ocupar el puesto?
game-take-over-question = Quien ocupe el puesto de la máquina verá su atril.
game-take-over-yes = Ocuparlo
game-move-seats-title = ¿Cambiar los puestos de los dispositivos?
game-move-seats-shows-rack = Quien reciba un puesto verá su atril, así que se avisa a todos.
game-move-seats-shuts-out = El dispositivo que pierde su puesto queda fuera. Se avisa a todos.
game-move-seats-yes = Cambiarlos
game-comment-title = Comentario
game-comment-before-game = Antes de la partida
game-comment-before-move = Antes de { $notation }
game-comment-after-move = Después de { $notation }
game-comment-before-turn = Antes del turno { $number }
game-comment-after-turn = Después del turno { $number }
game-comment-keep = Guardar

## The players' cards and the bag

table-taken = { CAPITAL(WORD($side, form: "the")) } han capturado: { $pieces }
table-taken-piece = { WORD($piece) }
table-clock = Reloj de { WORD($side, form: "the") }, { $time }
table-material-lead = { CAPITAL(WORD($side, form: "the")) } llevan { $lead } de ventaja material
table-holds-rack = { $name } tiene { $pegs }
table-holds-pegs =
    { $count ->
        [one] { $name } tiene { $count } ficha
       *[other] { $name } tiene { $count } fichas
    }
table-points = Puntos de { $name }: { $points }
table-laid =
    { $count ->
        [one] puso { $count } ficha
       *[other] puso { $count } fichas
    }
table-drew = robó una ficha
table-passed = pasó
table-bag =
    { $count ->
        [one] Bolsa: { $count } ficha
       *[other] Bolsa: { $count } fichas
    }

## The tray under the cube

table-no-hand-over = No hace falta ceder la pantalla: este turno se juega solo.
table-racks-hidden = Los atriles siguen ocultos. Cada jugador ve solo el suyo.
table-racks-open = Todos los atriles están a la vista, junto a los nombres.
table-hand-over = Cede la pantalla a { $name }
table-takes-colour = Atril oculto. { $name } elige un color:
table-watch-again = Ver otra vez
table-peek = Mirar (mantén)
table-show-rack = Ver mi atril
table-end-turn = Terminar
table-draw = Robar
table-pass = Pasar

## Results

result-no-winner = Nadie gana
result-draw = Tablas
result-unfinished = Sin terminar
result-wins = Gana { $name }
result-tie = { $names } empatan
result-summary = { $result }. { $reason }
result-resigned = { $name } se rindió.
result-out-of-time = { $name } se quedó sin tiempo.
result-adjudicated = Por decisión arbitral: { $score }.
result-lone-king = Se agotó el tiempo, pero un rey solo no puede ganar.
result-checkmate = Jaque mate: el rey está en jaque y no tiene salida.
result-stalemate = Ahogado: el bando que juega no está en jaque y no tiene jugadas.
result-insufficient-material = No quedan piezas suficientes para dar mate.
result-fifty-moves = Se cumplieron las cincuenta jugadas.
result-repetition = La misma posición se dio por tercera vez.
result-agreed = Las acordaron los dos jugadores.
result-out = Gana quien vacía primero su atril.
result-blocked = Nadie puede colocar y la bolsa está vacía, así que gana quien tiene menos fichas.

## A match of several rounds

result-wins-match = { $name } gana el encuentro
result-leads-match = { $name } va ganando el encuentro
result-match-tied = El encuentro acaba en empate
result-match-level = El encuentro va empatado
result-tie-for-match = { $names } empatan el encuentro
result-share-lead = { $names } comparten el primer lugar
result-final-standings = Clasificación final
result-after-round = Tras la ronda { $round } de { $rounds }: { $standing }
result-place = Lugar { $place }: { $name } con { $points }
result-shared-place = Lugar { $place }, compartido: { $name } con { $points }

## After the game

result-next-round = Siguiente ronda
result-new-match = Otro encuentro
result-rematch = Revancha
result-review = Revisar
result-next-opponent = Próximo rival: { $name }
result-same-opponent = Próximo rival: otra vez { $name }
result-even-at-rating = A tu medida, con puntuación { $rating }
result-even-at-level = A tu medida, de nivel { $level }

## Questions, each with a title, a text and two buttons

offer-resign-title = ¿Te rindes?
offer-resign = { $loser } se rinde, y gana { $winner }.
offer-resign-yes = Sí, me rindo
offer-play-on = Seguir
offer-computer-resigns-title = Tu rival se rinde
offer-computer-resigns = { $name } no ve salvación y ofrece rendirse. Puedes ganar ya o seguir hasta el mate.
offer-computer-resigns-yes = Ganar ya
offer-computer-resigns-no = Practicar el mate
offer-show-rack-again-title = ¿Ir a otro turno?
offer-show-rack-again = Así se podrá ver otra vez el atril de { $name }, y la partida lo indicará a todos. ¿Están todos de acuerdo?
offer-show-rack-again-yes = Sí, de acuerdo
offer-show-rack-again-no = Seguir aquí
offer-draw-title = ¿Tablas?
offer-draw = { $name } ofrece tablas. { $opponent }, ¿aceptas?
offer-draw-yes = Aceptar
offer-draw-no = Rechazar
offer-undo-title = ¿Deshacer?
offer-undo =
    { $count ->
        [0] { $name } pide llevar la partida a otra jugada. Sería el turno de { $mover }.
        [1] { $name } pide deshacer la última jugada. Volvería a ser el turno de { $mover }.
       *[other] { $name } pide deshacer { $count } jugadas. Sería el turno de { $mover }.
    }
offer-undo-by-host =
    { $count ->
        [0] El anfitrión pide llevar la partida a otra jugada. Sería el turno de { $mover }.
        [1] El anfitrión pide deshacer la última jugada. Volvería a ser el turno de { $mover }.
       *[other] El anfitrión pide deshacer { $count } jugadas. Sería el turno de { $mover }.
    }
offer-undo-yes = Permitir
offer-reveal-title = ¿Mostrar todos los atriles?
offer-reveal = { $name } pide mostrar todos los atriles el resto de la partida.
offer-reveal-by-host = El anfitrión pide mostrar todos los atriles el resto de la partida.
offer-open-racks = { $name } pide jugar con los atriles a la vista.
offer-open-racks-by-host = El anfitrión pide jugar con los atriles a la vista.
offer-reveal-yes = Mostrarlos
offer-reveal-no = Dejarlos ocultos
offer-next-round-title = ¿Jugar otra vez?
offer-next-round = { $name } quiere seguir jugando.
offer-next-round-yes = Vamos
offer-next-round-no = Aún no

## How a question ended

offer-draw-pending = Ofreces tablas…
offer-draw-declined = { $name } rechaza las tablas.
offer-draw-declined-by-computer = La máquina rechaza las tablas y sigue jugando.
offer-undo-declined = { $name } no quiere volver atrás.
offer-reveal-declined = { $name } quiere que los atriles sigan ocultos.
offer-next-round-declined = { $name } aún no quiere jugar otra vez.
offer-taken-back = La partida volvió atrás. Turno de { $name }.
offer-racks-shown = Ahora todos los atriles están a la vista.

## The coach, who speaks to a learner, often a child. "That" is the move just made.

coach-looking = El entrenador está mirando…
coach-allows-checkmate =
    { $route ->
        [edge] Eso permite jaque mate: mira la jugada de { $from } a { $to }, que cruza una arista.
       *[flat] Eso permite jaque mate: mira la jugada de { $from } a { $to }.
    }
coach-allows-mate =
    { $route ->
        [edge] Eso permite mate en { $moves }: mira la jugada de { $from } a { $to }, que cruza una arista.
       *[flat] Eso permite mate en { $moves }: mira la jugada de { $from } a { $to }.
    }
coach-loses-piece =
    { $route ->
        [edge] Así pierdes tu { WORD($piece) } de { $square }: mira la jugada de { $from } a { $to }, que cruza una arista.
       *[flat] Así pierdes tu { WORD($piece) } de { $square }: mira la jugada de { $from } a { $to }.
    }
coach-stalemates = Eso es ahogado, así que solo son tablas.
coach-take-back = Deshacerla
coach-play-anyway = Jugarla igual

## Hints

hint-looking = Buscando una pista…
hint-peek = Mira tu atril para ver la pista.

## Hints in CuChess. $piece is the piece to move, $other the piece that the reason is about, and $moves the length of a mate.

hint-piece =
    Pista: { WORD($piece, form: "the") } de { $square } tiene una jugada que { $reason ->
        [checkmates] da jaque mate
        [forces-mate] fuerza mate en { $moves }
        [holds-out] resiste más que ninguna
        [promotes] corona en { WORD($other) }
        [wins] gana { WORD($other, form: "a") }
        [takes] captura { WORD($other, form: "a") }
        [escapes-check] te libra del jaque
        [stops-mate] evita la amenaza de mate
        [saves] salva tu { WORD($other) }
        [checks] da jaque
        [threatens-mate] amenaza mate
        [threatens] amenaza ganar { WORD($other, form: "a") }
        [advances-pawn] avanza un peón
        [develops] pone en juego tu { WORD($other) }
       *[improves] lleva tu { WORD($other) } a una casilla mejor
    }.
hint-ask-again = Pide otra pista para verla.
hint-move = Pista: { WORD($piece) } de { $from } a { $to }, { $route }.
hint-move-reason =
    { $reason ->
        [checkmates] Da jaque mate.
        [forces-mate] Fuerza mate en { $moves }.
        [holds-out] Es la que más resiste.
        [promotes] Corona en { WORD($other) }.
        [wins] Gana { WORD($other, form: "a") }.
        [takes] Captura { WORD($other, form: "a") }.
        [escapes-check] Te libra del jaque.
        [stops-mate] Evita la amenaza de mate.
        [saves] Salva tu { WORD($other) }.
        [checks] Da jaque.
        [threatens-mate] Amenaza mate.
        [threatens] Amenaza ganar { WORD($other, form: "a") }.
        [advances-pawn] Avanza un peón.
        [develops] Pone en juego tu { WORD($other) }.
       *[improves] Lleva tu { WORD($other) } a una casilla mejor.
    }

## Hints in CuBar. "This" is the turn that is advised.

hint-turn = Pista: { $advice }.
hint-again-places = Pulsa Pista otra vez para colocarlas.
hint-again-places-one = Pulsa Pista otra vez para colocarla.
hint-must-draw = No puedes colocar ninguna ficha, así que debes robar.
hint-must-pass = No puedes colocar ninguna ficha y la bolsa está vacía, así que debes pasar.
hint-goes-out = Así vacías tu atril y ganas.
hint-only-pegs = Son las únicas fichas que puedes colocar.
hint-saved-colour = el { WORD($colour) }
hint-saves = Podrás colocar { $colours } más tarde.
hint-blocks-one = Quien tenga una sola ficha { WORD($colour, form: "feminine") } no podrá colocarla.
hint-blocks-pair = Quien tenga dos fichas { WORD($colour, form: "feminine-plural") } no podrá colocarlas.
hint-sheds =
    { $count ->
        [one] Así colocas una ficha y te quedas con { $left }.
       *[other] Así colocas { $count } fichas y te quedas con { $left }.
    }
hint-sheds-most =
    { $count ->
        [one] Así colocas una ficha, el máximo posible, y te quedas con { $left }.
       *[other] Así colocas { $count } fichas, el máximo posible, y te quedas con { $left }.
    }

## CuBar's tracker, which counts pegs by colour. Each item of a list is used in that list alone, and can take its case.

tracker-needs-rack = El contador aparece con el atril de un jugador, porque cuenta esas fichas.
tracker-unseen = Sin ver: { $pegs }.
tracker-unseen-colour =
    { $count ->
        [one] { $count } { WORD($colour, form: "feminine") }
       *[other] { $count } { WORD($colour, form: "feminine-plural") }
    }
tracker-holds-nothing = { $name } no tiene nada.
tracker-holds-any = { $name } tiene hasta { $most } de cualquier color.
tracker-holds = { $name } tiene { $pegs }.
tracker-holds-none = 0 { WORD($colour, form: "feminine-plural") }
tracker-holds-up-to =
    { $most ->
        [one] hasta { $most } { WORD($colour, form: "feminine") }
       *[other] hasta { $most } { WORD($colour, form: "feminine-plural") }
    }
tracker-holds-exactly =
    { $count ->
        [one] { $count } { WORD($colour, form: "feminine") }
       *[other] { $count } { WORD($colour, form: "feminine-plural") }
    }
tracker-holds-between = de { $least } a { $most } { WORD($colour, form: "feminine-plural") }
tracker-free-draw = Turno { $turn }: { $name } robó, lo que no prueba nada, porque la regla casera deja robar siempre.
tracker-no-place =
    { $action ->
        [pass] Turno { $turn }: { $name } pasó, lo que no prueba nada, porque ninguna ficha tenía sitio.
       *[draw] Turno { $turn }: { $name } robó, lo que no prueba nada, porque ninguna ficha tenía sitio.
    }
tracker-held =
    { $action ->
        [pass] Turno { $turn }: { $name } pasó, así que { $limits }.
       *[draw] Turno { $turn }: { $name } robó, así que { $limits }.
    }
tracker-held-none = no tenía fichas { $colours }
tracker-held-at-most =
    { $most ->
        [one] tenía como mucho { $most } { WORD($colour, form: "feminine") }
       *[other] tenía como mucho { $most } { WORD($colour, form: "feminine-plural") }
    }
tracker-held-at-most-each = tenía como mucho { $most } de cada uno de estos colores: { $colours }
tracker-held-none-colour = { WORD($colour, form: "feminine-plural") }
tracker-held-each-colour = { WORD($colour) }
tracker-held-both = { $first }; { $second }

## The list of moves

moves-no-turns = Aún no hay turnos
moves-no-moves = Aún no hay jugadas
moves-reviewed-as = { $notation }, valorada con { $sign }
moves-comment = Comentar…
moves-promote = Subir la variante
moves-make-main-line = Hacerla línea principal
moves-delete = Borrar desde aquí
moves-promoted = Se subió la variante. Se puede deshacer.
moves-made-main-line = Ahora es la línea principal. Se puede deshacer.
moves-deleted = Se borraron las jugadas desde ahí. Se puede deshacer.
moves-your-mark = Tu marca
moves-mark-brilliant = Marcar como brillante
moves-mark-good = Marcar como buena
moves-mark-interesting = Marcar como interesante
moves-mark-dubious = Marcar como dudosa
moves-mark-mistake = Marcar como error
moves-mark-blunder = Marcar como error grave

## The editor

editor-tab-set-up = Montar
editor-tab-solver = Resolver
editor-tab-puzzle = Problema
editor-mend-first = Primero corrige la posición:
editor-redo = Rehacer
editor-analyse = Analizar
editor-play = Jugar…
editor-title-choose-piece = Elige una pieza
editor-title-choose-colour = Elige un color
editor-title-place = Haz clic en el tablero
editor-title-erase = Haz clic para quitar
editor-title-solve = Resolver la posición
editor-title-compose = Crear un problema
editor-copied-position = Posición copiada

## Setting a position up

editor-paint-piece = Poner { WORD($piece, form: "a") }
editor-paint-peg = Poner una ficha { WORD($colour, form: "feminine") }
editor-no-en-passant = Sin captura al paso
editor-en-passant-square = Casilla de captura al paso
editor-move-pegs = Mover fichas
editor-move = Mover
editor-erase-pegs = Quitar fichas
editor-erase = Quitar
editor-rearrange = Mover y reflejar
editor-more = Más
editor-game = Juego
editor-start = Posición inicial
editor-clear = Vaciar
editor-swap-colours = Cambiar colores
editor-clear-cuchess = Vaciar el tablero
editor-swap-cuchess = Cambiar los colores y el bando que juega
editor-start-cubar = Posición inicial: un nuevo reparto
editor-clear-cubar = Vaciar el cubo y el atril de quien juega
editor-swap-cubar = Cambiar cada color por el siguiente
editor-shift-left = Desplazar una columna a la izquierda
editor-shift-up = Desplazar una fila hacia arriba
editor-shift-down = Desplazar una fila hacia abajo
editor-shift-right = Desplazar una columna a la derecha
editor-roll = Mover una cara
editor-mirror = Reflejar
editor-roll-name = Rotar la posición a la cara siguiente
editor-mirror-name = Reflejar izquierda y derecha
editor-white-to-move = Juegan blancas
editor-whose-turn = ¿A quién le toca?
editor-black-to-move = Juegan negras
editor-fifty-count = Cuenta de 50 jugadas
editor-fifty-count-name = Medias jugadas para las tablas por cincuenta jugadas
editor-move-number-name = Número de jugada
editor-position-text = Texto de la posición
editor-house-rules = Reglas caseras
editor-rule-fifty-moves = Cincuenta jugadas como en ajedrez
editor-rule-draw-freely = Se puede robar aunque se pueda colocar
editor-rule-any-colour = El límite de cuatro cuenta cualquier color
editor-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
editor-seat = Puesto { $seat }
editor-seat-to-move = Juega el puesto { $seat }
editor-add-to-rack = Añadir una ficha { WORD($colour, form: "feminine") } al puesto { $seat }
editor-count-in-rack = Fichas { WORD($colour, form: "feminine-plural") } del puesto { $seat }
editor-rack-help = Un clic añade una al atril, y un clic derecho quita una
editor-text-error = El texto de la posición: { $reason }
editor-help-paint-piece = Haz clic o arrastra para poner { WORD($piece, form: "a") }. Otro clic quita la pieza
editor-help-paint-peg = Haz clic o arrastra para poner una ficha { WORD($colour, form: "feminine") }. Otro clic la quita
editor-help-held = Ponla en otra casilla. Si la sacas del tablero, se quita
editor-help-cubar = Toma uno de la bandeja, o arrastra las fichas. Un clic derecho quita una
editor-help-cuchess = Toma una de la bandeja, o arrastra las piezas. Un clic derecho quita una
editor-help-erase = Haz clic en las fichas para quitarlas, o arrastra sobre ellas
editor-over-checkmate = Aquí la partida ya terminó: es jaque mate
editor-over-stalemate = Aquí la partida ya terminó: es ahogado
editor-over-material = Aquí la partida ya terminó: ningún bando tiene piezas para dar mate
editor-over-fifty-moves = Aquí la partida ya terminó: se cumplieron las cincuenta jugadas
editor-over-out = Aquí la partida ya terminó: hay un atril vacío
editor-over-blocked = Aquí la partida ya terminó: la bolsa está vacía y nadie puede colocar

## Making a puzzle

editor-cannot-save = No se puede guardar el problema: { $reason }
editor-saved = Guardado como problema { $number } de «{ $title }». Para enviarlo, usa Libros en la pestaña Problemas
editor-will-replace = Reemplazará el problema número { $number } del libro.
editor-open-in-puzzles = Abrirlo en Problemas
editor-save-puzzle = Guardar el problema
editor-save-question = ¿Guardar este problema?
editor-checking = El solucionador lo está comprobando…
editor-save-anyway = Guardar igual
editor-replace = Reemplazar
editor-save-unchecked = Guardar sin probar
editor-keep-both = Dejar los dos
editor-goal-go-out = Vaciar
editor-goal-turn = Turno del autor
editor-goal-line = Línea
editor-goal-line-name = Línea del autor
editor-moves = Las jugadas
editor-take-back = Deshacer
editor-number-of-moves = Número de jugadas
editor-puzzle-title = Título
editor-puzzle-author = Autor
editor-puzzle-note = Nota para quien lo resuelva
editor-book = Libro
editor-book-title = Título del libro
editor-new-book = Un libro nuevo
editor-choose-book = Elige un libro
editor-goal-saved = { $task }: guardado en «{ $book }»
editor-goal-unsaved = El objetivo: { $task }. Se comprueba antes de guardarlo en «{ $book }»
editor-help-line = Juega la línea en el tablero, con las jugadas de ambos bandos, o escríbela
editor-help-turn = Elige un color y coloca el turno en el cubo, o escríbelo
editor-flaw-dual = Tiene un dual: tras { $line }, { WORD($side, form: "the") } tienen { $choices }
editor-flaw-second-way = Tiene una segunda solución: { $verdict }
editor-flaw-unproved = No se pudo demostrar: { $verdict }
editor-flaw-no-way = No tiene solución: { $verdict }
editor-flaw-no-solution =
    { $kind ->
        [helpmate] No tiene solución: no hay mate ayudado en { $moves }
        [selfmate] No tiene solución: no hay mate inverso en { $moves }
       *[mate] No tiene solución: no hay mate en { $moves }
    }
editor-flaw-short-line = Tiene una solución más corta: mate ayudado en { $moves }, con { $line }
editor-flaw-short =
    { $kind ->
        [helpmate] Tiene una solución más corta: mate ayudado en { $moves }, con { $keys }
        [selfmate] Tiene una solución más corta: mate inverso en { $moves }, con { $keys }
       *[mate] Tiene una solución más corta: mate en { $moves }, con { $keys }
    }
editor-flaw-two-lines = Tiene más de una solución, como { $first } y { $second }
editor-flaw-two-keys = Tiene más de una solución: la primera jugada puede ser { $keys }

## Sending one problem

problem-paste-error = El problema pegado: { $reason }
problem-send = Enviar
problem-send-name = Enviar este problema
problem-copy = Copiar como texto
problem-save-alone = Guardar aparte…
problem-save-alone-title = Guardar este problema aparte
problem-file-kind = Libros de problemas
problem-copied = Se copió la posición con su objetivo. Pégala en Culica para resolverla

## Books

book-title-own = Mis problemas
book-title-pasted = Problemas pegados
book-title-new = Libro nuevo
book-title-untitled = Un problema
book-title-received = Problemas recibidos
book-title-by = Problemas de { $author }
book-too-many = supera el límite de 10 000 problemas por libro
book-place = problema { $number }
book-place-titled = problema { $number }, «{ $title }»

## The solver

solver-make-puzzle =
    { $kind ->
        [helpmate] Crear un problema: mate ayudado en { $moves }
        [selfmate] Crear un problema: mate inverso en { $moves }
       *[mate] Crear un problema: mate en { $moves }
    }
solver-memory = El solucionador usa como mucho { $megabytes } MB de memoria.
solver-mate = Mate
solver-helpmate = Ayudado
solver-selfmate = Inverso
solver-mate-meaning = El bando que juega da mate contra cualquier defensa.
solver-helpmate-meaning = El bando que juega empieza, y ambos colaboran para que reciba mate.
solver-selfmate-meaning = El bando que juega obliga al otro a darle mate.
solver-within = Máximo
solver-solve = Resolver
solver-fewer = Una jugada menos
solver-more = Una jugada más
solver-length = Jugadas hasta el mate
solver-progress =
    { $kind ->
        [helpmate] Mate ayudado en { $moves }: jugada { $done } de { $total }
        [selfmate] Mate inverso en { $moves }: jugada { $done } de { $total }
       *[mate] Mate en { $moves }: jugada { $done } de { $total }
    }
solver-solving = Resolviendo…
solver-progress-pieces = Piezas comprobadas: { $done } de { $total }
solver-go-back = Haz clic en el tablero para volver
solver-stopped = Se detuvo el solucionador
solver-working = El solucionador está trabajando
solver-help-cuchess = Resolver busca todas las soluciones y comprueba que el problema sea correcto. O prueba una jugada en el tablero
solver-help-cubar = Averigua si quien juega puede vaciar el atril, y cuántas fichas puede colocar

## The solver's report on a mate

solver-removable-piece =
    Se puede quitar { WORD($piece, form: "the") } { WORD($piece, form: "gender") ->
        [feminine] { WORD($side, form: "feminine") }
       *[masculine] { WORD($side, form: "masculine") }
    } de { $square } sin que cambie nada.
solver-listed-piece =
    { WORD($piece, form: "the") } { WORD($piece, form: "gender") ->
        [feminine] { WORD($side, form: "feminine") }
       *[masculine] { WORD($side, form: "masculine") }
    } de { $square }
solver-removable-pieces = Se puede quitar { $pieces } sin que cambie nada.
solver-dual = Tras { $line }, { WORD($side, form: "the") } tienen { $choices }.
solver-none =
    { $kind ->
        [helpmate] { $moves ->
            [one] { CAPITAL(WORD($side, form: "the")) } no tienen mate ayudado en { $moves } jugada
           *[other] { CAPITAL(WORD($side, form: "the")) } no tienen mate ayudado en { $moves } jugadas o menos
        }
        [selfmate] { $moves ->
            [one] { CAPITAL(WORD($side, form: "the")) } no tienen mate inverso en { $moves } jugada
           *[other] { CAPITAL(WORD($side, form: "the")) } no tienen mate inverso en { $moves } jugadas o menos
        }
       *[mate] { $moves ->
            [one] { CAPITAL(WORD($side, form: "the")) } no tienen mate en { $moves } jugada
           *[other] { CAPITAL(WORD($side, form: "the")) } no tienen mate en { $moves } jugadas o menos
        }
    }
solver-tried-fails =
    { $kind ->
        [helpmate] No hay mate ayudado en { $moves }: { $reason }
        [selfmate] No hay mate inverso en { $moves }: { $reason }
       *[mate] No hay mate en { $moves }: { $reason }
    }
solver-tried-helps = Eso ayuda: { $line }
solver-tried-selfmates = { $played } fuerza un mate inverso en { $moves }
solver-tried-mates = { $played } da mate en { $moves }
solver-short-solution =
    { $kind ->
        [helpmate] Como mate ayudado en { $moves }, tendría una solución corta.
        [selfmate] Como mate inverso en { $moves }, tendría una solución corta.
       *[mate] Como mate en { $moves }, tendría una solución corta.
    }
solver-set-play = Juego aparente: si jugaran { WORD($side, form: "the") }
solver-sound-helpmate = Mate ayudado en { $moves }, con una sola solución. Es correcto
solver-sound =
    { $kind ->
        [helpmate] Mate ayudado en { $moves }, con una sola clave: { $keys }. Es correcto
        [selfmate] Mate inverso en { $moves }, con una sola clave: { $keys }. Es correcto
       *[mate] Mate en { $moves }, con una sola clave: { $keys }. Es correcto
    }
solver-has-dual =
    { $kind ->
        [helpmate] Mate ayudado en { $moves }, con una sola clave: { $keys }. Pero tiene un dual: más adelante sirven varias jugadas
        [selfmate] Mate inverso en { $moves }, con una sola clave: { $keys }. Pero tiene un dual: más adelante sirven varias jugadas
       *[mate] Mate en { $moves }, con una sola clave: { $keys }. Pero tiene un dual: más adelante sirven varias jugadas
    }
solver-cooked-at-least =
    { $count ->
        [one] Mate ayudado en { $moves }, pero está demolido: tiene { $count } solución o más
       *[other] Mate ayudado en { $moves }, pero está demolido: tiene { $count } soluciones o más
    }
solver-cooked-helpmate =
    { $count ->
        [one] Mate ayudado en { $moves }, pero está demolido: tiene { $count } solución
       *[other] Mate ayudado en { $moves }, pero está demolido: tiene { $count } soluciones
    }
solver-cooked =
    { $kind ->
        [helpmate] { $count ->
            [one] Mate ayudado en { $moves }, pero está demolido: sirve { $count } primera jugada, y un problema debe tener solo una: { $keys }
           *[other] Mate ayudado en { $moves }, pero está demolido: sirven { $count } primeras jugadas, y un problema debe tener solo una: { $keys }
        }
        [selfmate] { $count ->
            [one] Mate inverso en { $moves }, pero está demolido: sirve { $count } primera jugada, y un problema debe tener solo una: { $keys }
           *[other] Mate inverso en { $moves }, pero está demolido: sirven { $count } primeras jugadas, y un problema debe tener solo una: { $keys }
        }
       *[mate] { $count ->
            [one] Mate en { $moves }, pero está demolido: sirve { $count } primera jugada, y un problema debe tener solo una: { $keys }
           *[other] Mate en { $moves }, pero está demolido: sirven { $count } primeras jugadas, y un problema debe tener solo una: { $keys }
        }
    }
solver-zugzwang = Zugzwang: la clave no amenaza nada, pero { WORD($side, form: "the") } tienen que jugar.
solver-threat = La clave amenaza { $threats }.
solver-long-threat =
    { $kind ->
        [helpmate] La clave amenaza { $threats }, con mate ayudado en { $moves }.
        [selfmate] La clave amenaza { $threats }, con mate inverso en { $moves }.
       *[mate] La clave amenaza { $threats }, con mate en { $moves }.
    }
solver-defence-mates = { $played } da el mate
solver-defence = Si { $played }, entonces { $replies }
solver-long-defence = Si { $played }, entonces { $replies }, mate en { $moves }
solver-try-stalemates = { $played } ahoga al rey
solver-try-wrong-king = { $played } da mate al rey equivocado
solver-try-too-slow = { $played } no lleva al mate a tiempo
solver-try-fails = { $played } falla por { $reply }
solver-tries = Ensayos que casi funcionan
solver-solution = Solución
solver-solutions = Soluciones
solver-duals = Duales
solver-key = Clave
solver-short-mates = Mates cortos
solver-key-checks = La clave da jaque.
solver-none-removable = Todas las piezas son necesarias.

## The solver's report on a rack

solver-place = Coloca { $pegs }.
solver-rack-many-ways = el atril se puede vaciar de varias formas, como { $pegs }
solver-rack-one-way = el atril se puede vaciar de una sola forma: { $pegs }
solver-rack-some-way = el atril se puede vaciar, quizá también de otras formas: { $pegs }
solver-rack-stuck = no se puede colocar ninguna ficha del atril
solver-rack-no-way =
    { $held ->
        [one] el atril no se puede vaciar; puedes colocar como mucho { $shed } de { $held } ficha: { $pegs }
       *[other] el atril no se puede vaciar; puedes colocar como mucho { $shed } de { $held } fichas: { $pegs }
    }
solver-rack-unproved =
    { $held ->
        [one] la búsqueda se cortó sin lograr vaciar el atril; puedes colocar al menos { $shed } de { $held } ficha: { $pegs }
       *[other] la búsqueda se cortó sin lograr vaciar el atril; puedes colocar al menos { $shed } de { $held } fichas: { $pegs }
    }
solver-shed =
    { $count ->
        [one] { $count } ficha colocada
       *[other] { $count } fichas colocadas
    }
solver-way-out = Cómo vaciarlo
solver-second-way-out = Otra forma de vaciarlo

## Solving a CuChess puzzle

attempt-right = Correcto.
attempt-hint-piece = Pista: mueve { WORD($piece, form: "the") } de { $square }
attempt-hint-move = Pista: juega { $hint }
attempt-mate =
    { $moves ->
        [one] Juegan { WORD($side, form: "the") } y dan mate en { $moves } jugada
       *[other] Juegan { WORD($side, form: "the") } y dan mate en { $moves } jugadas
    }
attempt-helpmate-last = Ahora da mate a { WORD($side, form: "the") } con una jugada de { WORD($mover, form: "the") }
attempt-helpmate =
    { $moves ->
        [one] Llevas los dos bandos. Juega con { WORD($mover, form: "the") } para que { WORD($side, form: "the") } reciban mate en { $moves } jugada
       *[other] Llevas los dos bandos. Juega con { WORD($mover, form: "the") } para que { WORD($side, form: "the") } reciban mate en { $moves } jugadas
    }
attempt-selfmate =
    { $moves ->
        [one] Juegan { WORD($side, form: "the") } y obligan a { WORD($opponent, form: "the") } a dar mate en { $moves } jugada
       *[other] Juegan { WORD($side, form: "the") } y obligan a { WORD($opponent, form: "the") } a dar mate en { $moves } jugadas
    }
attempt-line = Juegan { WORD($side, form: "the") }: encuentra la jugada del autor
attempt-solution = La solución es { $line }
attempt-not-authors = La jugada del autor no es { $played }
attempt-need-not-mate = No sirve { $played }: { WORD($side, form: "the") } no tienen por qué dar mate, y juegan { $answer }
attempt-no-selfmate-left = No sirve { $played }: { WORD($side, form: "the") } responden { $answer } y ya no hay mate inverso en { $moves }
attempt-no-mate = No sirve { $played }: no es mate, porque { WORD($side, form: "the") } tienen { $answer }
attempt-no-mate-left = No sirve { $played }: { WORD($side, form: "the") } responden { $answer } y ya no hay mate en { $moves }
attempt-stalemate = No sirve { $played }: es ahogado
attempt-wrong-king = No sirve { $played }: da mate al rey equivocado
attempt-too-slow = No sirve { $played }: después el mate no llega a tiempo
attempt-looking = Buscando una pista…
attempt-checkmate = Jaque mate.
attempt-forced-checkmate = Jaque mate, tal como lo forzaste.
attempt-authors-line = Esa es la línea del autor.

## Analysis

analysis-depth = profundidad { $depth }
analysis-line = Línea { $number }: { $score } { $moves }
analysis-evaluation = Evaluación para las blancas: { $score }
analysis-engine = Motor
analysis-show-lines = Mostrar líneas
analysis-reply = La respuesta
analysis-better = La mejor jugada
analysis-save-game = Guardar la partida
analysis-file-kind = Partidas de Culica
analysis-export-pgn = Exportar PGN
analysis-export-pdf = Exportar la partida para imprimir
analysis-copied-pgn = Partida copiada como PGN

## Solved endings

ending-solving-one-of = Resolviendo el final { $number } de { $count }…
ending-move = { $played }: { $verdict }
ending-solve = Resolver este final
ending-solving = Resolviendo el final…
ending-only-once = Solo se hace una vez. Después, cada jugada tendrá aquí un valor exacto.
ending-mates = { CAPITAL(WORD($side, form: "the")) } dan mate en { $moves }
ending-mate-too-late = El mate en { $moves } de { WORD($side, form: "the") } llega tarde.
ending-move-wins = Gana en { $moves }
ending-move-loses = Pierde en { $moves }
ending-move-too-late = Mate en { $moves }, pero tarde
ending-move-mates = Jaque mate
ending-move-draws = Tablas
ending-move-lasts = Aguanta las 50 jugadas
ending-draw = Tablas con el mejor juego
ending-fifty-move-draw = Tablas por 50 jugadas
ending-may-be-late = Puede que antes sean tablas por la regla de las cincuenta jugadas.

## A review's controls

review-focus-mine = Mis errores ({ $count })
review-focus-named = { $name } ({ $count })
review-focus-all = Todos ({ $count })
review-reviewing = Revisando…
review-accuracy = Precisión
review-refine = Afinar
review-refine-name = Terminar la revisión a fondo
review-no-mistakes = Sin errores
review-mistakes-title = Errores
review-first-mistake = Primer error
review-next-mistake = Siguiente error
review-previous-mistake = Error anterior
review-try-again = Reintentar
review-try-again-name = Reintentar desde aquí
review-refining = Afinando… { $percent }%
review-seat-figures = { $name }: { $percent }% de precisión; { $tally }
review-seat-tally = { $name }: { $tally }
review-graph-point = Jugada { $number }, { $played }: las posibilidades de las blancas son del { $percent }%
review-accuracy-caption = precisión
review-graph = Gráfico de las posibilidades de las blancas

## A second try at a mistake

review-retry-prompt = Encuentra algo mejor para { $name }
review-retry-sound-move = Sí, { $played } funciona
review-retry-title = Inténtalo otra vez
review-retry-looking = La máquina está mirando…
review-retry-found = Bien visto
review-retry-sound-turn = Sí, ese turno funciona
review-retry-wrong = Así no
review-retry-better-turn = Hay un turno mejor que ese.

## A review's sentences

review-turning-move-label = Momento clave: { $played }
review-turning-turn-label = Momento clave: turno { $number }
review-better-pegs =
    { $wins ->
        [one] De cada 100 partidas, se gana cerca de { $wins } más con { $pegs }.
       *[other] De cada 100 partidas, se ganan unas { $wins } más con { $pegs }.
    }
review-count-blunders =
    { $count ->
        [one] { $count } error grave
       *[other] { $count } errores graves
    }
review-count-mistakes =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
review-count-inaccuracies =
    { $count ->
        [one] { $count } imprecisión
       *[other] { $count } imprecisiones
    }
review-count-list = { $first }, { $second }
review-count-none = sin errores
review-side-accuracy = { CAPITAL(WORD($side, form: "the")) } jugaron con un { $percent }% de precisión.
review-seat-accuracy = El puesto { $seat } jugó con un { $percent }% de precisión.
review-turning-move = El momento clave fue { $played }.
review-turning-turn = El momento clave fue el turno { $number }.
review-too-little = { CAPITAL(WORD($piece, form: "a")) } es muy poco a cambio.
review-inaccuracy = { $played } es una imprecisión
review-mistake = { $played } es un error
review-blunder = { $played } es un error grave
review-headline-inaccuracy = Es una imprecisión
review-headline-mistake = Es un error
review-headline-blunder = Es un error grave
review-mates-round-edge =
    { $reader ->
        [mover] { CAPITAL(WORD($attacker, form: "the")) } cruza la arista y da mate a tu rey: { $reply }.
       *[anyone] { CAPITAL(WORD($attacker, form: "the")) } cruza la arista y da mate al rey { WORD($side, form: "masculine") }: { $reply }.
    }
review-mates =
    { $reader ->
        [mover] { CAPITAL(WORD($attacker, form: "the")) } da mate a tu rey: { $reply }.
       *[anyone] { CAPITAL(WORD($attacker, form: "the")) } da mate al rey { WORD($side, form: "masculine") }: { $reply }.
    }
review-takes-and-mates =
    { $reader ->
        [mover] { CAPITAL(WORD($attacker, form: "the")) } captura tu { WORD($victim) } y da mate: { $reply }.
       *[anyone] { CAPITAL(WORD($attacker, form: "the")) } captura { WORD($victim, form: "the") } de { WORD($side, form: "the") } y da mate: { $reply }.
    }
review-forces-mate = Ahora { WORD($opponent, form: "the") } pueden forzar mate en { $moves }, empezando con { $reply }.
review-takes-and-forces-mate =
    { $reader ->
        [mover] { CAPITAL(WORD($attacker, form: "the")) } captura tu { WORD($victim) } con { $reply }, y { WORD($opponent, form: "the") } fuerzan mate en { $moves }.
       *[anyone] { CAPITAL(WORD($attacker, form: "the")) } captura { WORD($victim, form: "the") } de { WORD($side, form: "the") } con { $reply }, y { WORD($opponent, form: "the") } fuerzan mate en { $moves }.
    }
review-takes-round-edge =
    { $reader ->
        [mover] { CAPITAL(WORD($attacker, form: "the")) } captura tu { WORD($victim) } en { $square } desde el otro lado de la arista.
       *[anyone] { CAPITAL(WORD($attacker, form: "the")) } captura { WORD($victim, form: "the") } de { WORD($side, form: "the") } en { $square } desde el otro lado de la arista.
    }
review-takes =
    { $reader ->
        [mover] { CAPITAL(WORD($attacker, form: "the")) } captura tu { WORD($victim) } en { $square }.
       *[anyone] { CAPITAL(WORD($attacker, form: "the")) } captura { WORD($victim, form: "the") } de { WORD($side, form: "the") } en { $square }.
    }
review-fork =
    { $reader ->
        [mover] La respuesta { $reply } es un ataque doble y te cuesta { WORD($victim, form: "the") } de { $square }.
       *[anyone] La respuesta { $reply } es un ataque doble y les cuesta a { WORD($side, form: "the") } { WORD($victim, form: "the") } de { $square }.
    }
review-skewer =
    { $reader ->
        [mover] La respuesta { $reply } es una enfilada y te cuesta { WORD($victim, form: "the") } de { $square }.
       *[anyone] La respuesta { $reply } es una enfilada y les cuesta a { WORD($side, form: "the") } { WORD($victim, form: "the") } de { $square }.
    }
review-pin =
    { $reader ->
        [mover] La respuesta { $reply } aprovecha una clavada para ganar tu { WORD($victim) } en { $square }.
       *[anyone] La respuesta { $reply } aprovecha una clavada para ganar { WORD($victim, form: "the") } de { WORD($side, form: "the") } en { $square }.
    }
review-discovery =
    { $reader ->
        [mover] La respuesta { $reply } descubre un ataque y te cuesta { WORD($victim, form: "the") } de { $square }.
       *[anyone] La respuesta { $reply } descubre un ataque y les cuesta a { WORD($side, form: "the") } { WORD($victim, form: "the") } de { $square }.
    }
review-traps =
    { $reader ->
        [mover] La respuesta { $reply } atrapa tu { WORD($victim) } en { $square }.
       *[anyone] La respuesta { $reply } atrapa { WORD($victim, form: "the") } de { WORD($side, form: "the") } en { $square }.
    }
review-removes-defender =
    { $reader ->
        [mover] La respuesta { $reply } elimina la defensa y te cuesta { WORD($victim, form: "the") } de { $square }.
       *[anyone] La respuesta { $reply } elimina la defensa y les cuesta a { WORD($side, form: "the") } { WORD($victim, form: "the") } de { $square }.
    }
review-wins-piece =
    { $reader ->
        [mover] { CAPITAL(WORD($opponent, form: "the")) } responden { $reply } y acaban capturando tu { WORD($victim) } en { $square }.
       *[anyone] { CAPITAL(WORD($opponent, form: "the")) } responden { $reply } y acaban capturando { WORD($victim, form: "the") } de { WORD($side, form: "the") } en { $square }.
    }
review-promotes = { CAPITAL(WORD($opponent, form: "the")) } coronan un peón en { $square }.
review-promotes-later = { CAPITAL(WORD($opponent, form: "the")) } responden { $reply } y acaban coronando un peón en { $square }.
review-stalemates = Es ahogado: { WORD($opponent, form: "the") } no tienen jugadas, así que solo son tablas.
review-misses-mate = Se escapa un mate en { $moves }.
review-misses-piece = Se escapa la ocasión de ganar { WORD($victim, form: "a") }.
review-attacks =
    { $reader ->
        [mover] La respuesta { $reply } ataca tu { WORD($target) }, y tus posibilidades bajan del { $before }% al { $after }%.
       *[anyone] La respuesta { $reply } ataca { WORD($target, form: "the") } de { WORD($side, form: "the") }, cuyas posibilidades bajan del { $before }% al { $after }%.
    }
review-positional =
    { $reader ->
        [mover] No se pierde nada de inmediato, pero tras { $reply } tus posibilidades bajan del { $before }% al { $after }%.
       *[anyone] No se pierde nada de inmediato, pero tras { $reply } las posibilidades de { WORD($side, form: "the") } bajan del { $before }% al { $after }%.
    }
review-better = Era mejor { $better }.
review-better-mates = Era mejor { $better }, que da mate en { $moves }.
review-better-wins = Era mejor { $better }, que gana { WORD($victim, form: "a") }.
review-better-promotes = Era mejor { $better }, que logra coronar un peón.
review-missed-way-out = Se podía vaciar el atril y ganar: { $pegs }.
review-strands = Así el { WORD($colour) } se queda en el atril sin ningún sitio.
review-opens = Así los demás tienen sitio para una ficha { WORD($colour, form: "feminine") } suelta.
review-too-few =
    { $more ->
        [one] Se podía colocar { $more } ficha más.
       *[other] Se podían colocar { $more } fichas más.
    }
review-way-out-title = Se podía vaciar el atril
review-better-turn-title = Había un turno mejor
review-draws = Así la partida acaba en tablas.
review-misses-checkmate = Se escapa un jaque mate.
review-misses-promotion = Se escapa la ocasión de coronar un peón.
review-one-too-few = Se podía colocar una ficha más.
review-too-many = Así se gastan fichas que convenía guardar.
review-worse-cube = Así el cubo queda peor para las fichas restantes.

## Themes of puzzles: a name, and one sentence that explains it

theme-fork = Ataque doble
theme-fork-meaning = Una pieza ataca a dos a la vez, y solo una puede salvarse.
theme-skewer = Enfilada
theme-skewer-meaning = Una pieza atacada debe apartarse, y cae la que está detrás.
theme-pin = Clavada
theme-pin-meaning = Una pieza no puede moverse ni defender, porque tapa al rey o a una pieza de más valor.
theme-discovery = Ataque a la descubierta
theme-discovery-meaning = Una pieza se aparta para que otra dé jaque o ataque.
theme-trapped-piece = Pieza atrapada
theme-trapped-piece-meaning = Una pieza atacada no tiene ninguna casilla segura.
theme-deflection = Desviación
theme-deflection-meaning = Se obliga a un defensor a alejarse de la pieza que protege.
theme-removing-defender = Eliminación del defensor
theme-removing-defender-meaning = Se captura un defensor, y después la pieza que protegía.
theme-in-between = Jugada intermedia
theme-in-between-meaning = Una captura puede esperar, porque antes hay una jugada que obliga a responder.
theme-mate-threat = Amenaza de mate
theme-mate-threat-meaning = Se amenaza mate, y evitarlo cuesta material.
theme-hanging-piece = Pieza colgada
theme-hanging-piece-meaning = Una pieza que nadie defiende se puede capturar sin más.
theme-good-trade = Buen cambio
theme-good-trade-meaning = Se captura una pieza defendida con otra que vale menos.
theme-promotion = Coronación
theme-promotion-meaning = Por el camino corona un peón.
theme-sacrifice = Sacrificio
theme-sacrifice-meaning = Por el camino se entrega una pieza.
theme-check-series = Jaque tras jaque
theme-check-series-meaning = Dos o más jaques seguidos no dan respiro al otro bando.
theme-stop-mate = Evitar el mate
theme-stop-mate-meaning = Hay amenaza de mate, y solo una jugada lo evita sin perder nada.
theme-out-of-check = Salir del jaque
theme-out-of-check-meaning = Solo una de las formas de salir del jaque es segura.
theme-safe-square = Casilla segura
theme-safe-square-meaning = Una pieza atacada tiene una sola casilla buena.
theme-block = Interposición
theme-block-meaning = Una pieza se pone en la línea del ataque.
theme-counterattack = Contraataque
theme-counterattack-meaning = Se responde a una amenaza con un jaque, una captura o una amenaza mayor.
theme-far-side-fork = Doble en caras opuestas
theme-far-side-fork-meaning = Una pieza ataca a dos en caras opuestas, que no se ven a la vez.
theme-two-face-fork = Doble en dos caras
theme-two-face-fork-meaning = Una pieza ataca a dos que están en caras distintas.
theme-bent-line = Clavada o enfilada doblada
theme-bent-line-meaning = La línea de una clavada o una enfilada se dobla en una arista.
theme-face-rule = Atrapado en una cara
theme-face-rule-meaning = El rey podría huir si el jaque no lo retuviera en su cara.
theme-hidden-threat = Amenaza tras la arista
theme-hidden-threat-meaning = La amenaza viene de otra cara, donde es fácil no verla.
theme-knight-leap = Caballo tras la arista
theme-knight-leap-meaning = Un caballo captura o da mate saltando a otra cara.
theme-bent-diagonal = Diagonal doblada
theme-bent-diagonal-meaning = Un alfil o una dama captura o da mate por una diagonal que se dobla en una arista.
theme-base = Por la base
theme-base-meaning = La captura o el jaque decisivo va entre una cara larga y una base.
theme-edge = Tras la arista
theme-edge-meaning = La captura decisiva o el mate viene de otra cara.
theme-quiet-key = Jugada tranquila
theme-quiet-key-meaning = La primera jugada no da jaque, no captura ni corona.
theme-endgame = Final
theme-endgame-meaning = Quedan como mucho cuatro piezas, sin contar reyes ni peones.
theme-gap = Llenar un espacio
theme-gap-meaning = Una ficha llena el espacio entre otras dos.
theme-cross = Filas cruzadas
theme-cross-meaning = Una ficha nueva está en dos filas.
theme-contest = Hueco disputado
theme-contest-meaning = Dos colores quieren el mismo hueco.
theme-limit = El límite de cuatro
theme-limit-meaning = El límite de cuatro prohíbe un hueco tentador.
theme-edges = Por las aristas
theme-edges-meaning = Todas las filas cruzan una arista.
theme-mate = Mate en { $moves }
theme-helpmate = Mate ayudado en { $moves }
theme-selfmate = Mate inverso en { $moves }
theme-go-out = Vaciar el atril
theme-line = Línea del autor

## Collections of puzzles

puzzle-collection-cuchess = Problemas de CuChess
puzzle-collection-cubar = Problemas de CuBar
puzzle-rating-note = La dificultad de cada problema la estima un modelo, según qué niveles de la máquina lo resuelven. Tu puntuación sube o baja con tu primer intento en cada uno.
puzzle-status-new = Nuevo
puzzle-status-missed = Fallado
puzzle-status-solved = Resuelto

## Solving a puzzle: the task and the status line

puzzle-task-win = Gana material con { WORD($side, form: "the") }
puzzle-task-defend = Encuentra la única defensa de { WORD($side, form: "the") }
puzzle-task-improve = Encuentra una jugada mejor para { WORD($side, form: "the") }
puzzle-solved = ¡Resuelto!
puzzle-will-come-back = Como hizo falta ayuda u otro intento, volverá a salir.
puzzle-no-solution = El solucionador no encuentra solución a este problema
puzzle-wait-for-reply = Espera la respuesta
puzzle-is-over = Este problema ya terminó
puzzle-solution-coming = La solución…
puzzle-also-wins = Eso también gana; busca lo mejor
puzzle-wrong-stalemate = No sirve { $played }: es ahogado
puzzle-wrong-mate = No sirve { $played }: { WORD($side, form: "the") } dan mate con { $reply }
puzzle-wrong-mate-in = No sirve { $played }: { WORD($side, form: "the") } responden { $reply } y dan mate en { $moves }
puzzle-wrong-defence = No sirve { $played }: { WORD($side, form: "the") } responden { $reply } y salen ganando
puzzle-wrong-win = No sirve { $played }: { WORD($side, form: "the") } responden { $reply }. Hay una jugada mejor
puzzle-prompt-next = Ahora encuentra la siguiente jugada de { WORD($side, form: "the") }
puzzle-wins-piece = Eso gana { WORD($piece, form: "a") }.
puzzle-prompt-win-most = Encuentra la jugada que más gana
puzzle-prompt-win = Solo una jugada lo logra
puzzle-prompt-defend = Hay una amenaza, y solo una jugada resiste
puzzle-prompt-improve = Sirve cualquier jugada correcta
puzzle-wins-material = Eso gana material.
puzzle-only-defence = Esa es la única defensa.
puzzle-better = Eso es mejor.

## Solving a CuBar puzzle. A child reads these

puzzle-pegs-left = Ese turno vale, pero deja { $pegs } en el atril
puzzle-still-to-place = Falta colocar: { $pegs }. Un clic en una ficha nueva la quita
puzzle-solution-turn = La solución es colocar { $pegs }
puzzle-hint-turn = Pista: { $advice }
puzzle-click-last-slot = Haz clic en el hueco donde tu ficha { WORD($colour, form: "feminine") } forma una fila
puzzle-click-slot = Haz clic en un hueco para una ficha { WORD($colour, form: "feminine") }
puzzle-hint-slot = Pista: en { $slot } va una ficha { WORD($colour, form: "feminine") }
puzzle-needs-pegs = En este problema hay que colocar fichas
puzzle-rack-empty = El atril está vacío.
puzzle-authors-turn = Ese es el turno del autor.
puzzle-not-authors-turn = Ese turno vale, pero no es el del autor
puzzle-looking-for-hint = Buscando una pista…
puzzle-choose-colour = Elige un color y haz clic en los huecos, o arrastra fichas
puzzle-row-needs-three = Una fila necesita tres fichas. Complétala o haz clic en una ficha nueva para quitarla
puzzle-last-peg-in-no-row = Ahí tu ficha no forma una fila. Haz clic en otro hueco
puzzle-makes-a-turn = Eso ya es un turno. Termínalo o coloca más

## A player's own mistakes, as puzzles

mistakes-note-move = Contra { $opponent }, jugada { $number }. Jugaste { $played }.
mistakes-note-turn = Contra { $opponent }, turno { $number }. Aquí podías vaciar el atril.
mistakes-same-move = No sirve { $played }: es la jugada que hiciste en la partida
mistakes-puzzle-title = De una partida tuya
mistakes-last-for-today = Ese era el último de tus errores por hoy
mistakes-tile = Mis errores
mistakes-none-yet = Tras una revisión
mistakes-none-today = Hoy no hay
mistakes-how-to-get = Revisa una de tus partidas y sus errores volverán aquí como problemas
mistakes-to-retry = { $count } de tus partidas
mistakes-next-due = Tu próximo error vuelve el { $day }

## The tiles for the ways to train. A short title and a caption have room for some 16 letters

run-tile-best = Tu récord: { $best }
theme-tile-weakest = A mejorar: { $theme }
puzzle-tile-name = { $title }: { $caption }
puzzle-tile-stop = Clic para salir
puzzle-daily = Problema del día
puzzle-daily-new = Nuevo hoy
puzzle-daily-missed = Prueba otra vez
puzzle-daily-solved = ✓ Resuelto
run-tile = Carrera de tres minutos
run-tile-invitation = Gánale al reloj
theme-results = Resultados por tema
theme-tile-invitation = Practica uno

## The Puzzles screen

puzzle-book-more-faults = El panel indica { $count } más.
puzzle-book-rest-open = El resto del libro está abierto.
puzzle-book-empty = Este libro no tiene problemas. Crea uno en el Editor
puzzle-headline-solved = ¡Muy bien!
puzzle-headline-solved-late = Resuelto, pero no a la primera
puzzle-headline-solved-hinted = Resuelto con una pista
puzzle-headline-wrong = No es así
puzzle-headline-solution = La solución
puzzle-headline-last-peg = Coloca tu última ficha
puzzle-headline-all-pegs = Coloca todas tus fichas
puzzle-you-play = Juegas con { WORD($side, form: "the") }
puzzle-you-have-pegs =
    { $count ->
        [one] Tienes una ficha
       *[other] Tienes { $count } fichas
    }
puzzle-number = Problema { $number }
puzzle-by = de { $author }
puzzle-rated-about = dificultad: cerca de { $rating }
puzzle-you-play-both = Llevas los dos bandos
puzzle-missed-before = Este lo fallaste antes
puzzle-how-to-look = Cómo buscar
puzzle-advice-cubar = Haz filas de tres o cuatro del mismo color. Una fila puede cruzar una arista.
puzzle-advice-defend = Busca la amenaza y la cara de la que viene. Luego prueba cada respuesta.
puzzle-advice-attack = Prueba cada jaque, captura y amenaza, y mira tras cada arista.
puzzle-look-check = Jaque
puzzle-look-capture = Captura
puzzle-look-threat = Amenaza
puzzle-hint-cost = Una pista cuenta como fallo y baja tu puntuación.
puzzle-analyse = Analizar
puzzle-next = Siguiente
puzzle-show-solution = Solución
puzzle-try-again = Reintentar
puzzle-skip = Saltar
puzzle-lift-all = Quitar todo
puzzle-end-turn = Terminar
puzzle-no-other = Aquí no hay más problemas. Elige otra colección u otro tema
puzzle-position-copied = Posición copiada
puzzle-rating-value = Puntuación en problemas: { $rating }
puzzle-tally = Resueltos: { $solved } de { $count }
puzzle-tally-streak = Resueltos: { $solved } de { $count } · racha de { $streak }
puzzle-tally-missed = Resueltos: { $solved } de { $count } · { $missed } por repetir
puzzle-recent-results = Aciertos recientes: { $right } de { $tried }
puzzle-rating-label = Puntos

## The three-minute run

run-rule = Con tres fallos se acaba la carrera.
run-rule-and-best = Con tres fallos se acaba la carrera. Tu récord es { $best }.
run-solved = Resueltos: { $solved }
run-misses =
    { $most ->
        [one] { $missed } de { $most } fallo
       *[other] { $missed } de { $most } fallos
    }
run-stop = Parar la carrera
run-again = Otra carrera
run-restart = Reiniciar
run-new-best = ¡Es tu mejor carrera hasta ahora!
run-none-solved = Tómate con calma los primeros y prueba otra vez
run-best-is = Tu récord es { $best }
run-time-is-up = Se acabó el tiempo: resolviste { $solved }
run-three-misses = Tres fallos: resolviste { $solved }

## Results by theme

theme-practise-weakest = Practicar el más flojo: { $theme }
theme-practise-named = Practicar: { $theme }
theme-to-try = { $count } por hacer
theme-score = { $right } de { $tried } bien
theme-practise = Practicar
theme-results-note = Cada barra muestra cuántos problemas resolviste a la primera. El tema más flojo está arriba.

## The list of puzzles

puzzle-rating-band = { $least } a { $most }
puzzle-row-new = Problema { $number }, nuevo: { $title }
puzzle-row-missed = Problema { $number }, fallado: { $title }
puzzle-row-solved = Problema { $number }, resuelto: { $title }
puzzle-list-title = Todos los problemas
puzzle-list-empty = Ningún problema coincide con el filtro.
puzzle-filter-theme = Tema
puzzle-any-theme = Cualquier tema
puzzle-filter-rating = Dificultad
puzzle-any-rating = Toda dificultad
puzzle-filter-result = Resultado
puzzle-any-result = Resueltos o no

## Puzzle books

puzzle-collection = Colección
puzzle-list-name = Ver todos los problemas
worksheet-title = Imprimir una hoja de ejercicios
puzzle-book-open = Abrir un libro…
puzzle-book-open-title = Abrir un libro de problemas
puzzle-book-files = Libros de problemas
puzzle-book-save = Guardar una copia de este libro…
puzzle-book-save-title = Guardar una copia del libro
puzzle-book-remove = Quitar este libro…
puzzle-book-remove-title = ¿Quitar este libro?
puzzle-book-remove-yes = Quitar
puzzle-book-keep = Conservar
puzzle-make = Crear un problema
puzzle-edit = Editar este problema
puzzle-delete = Borrar este problema…
puzzle-delete-title = ¿Borrar este problema?
puzzle-keep = Conservar
puzzle-delete-warning = Desaparecerá de «{ $book }» para siempre.
puzzle-book-remove-warning = «{ $book }» saldrá de la lista. Su archivo se guarda aparte.
puzzle-book-kept = El libro se conserva como { $path }

## The worksheet's dialog

worksheet-title-field = Título
worksheet-source = Problemas de
worksheet-theme = Con
worksheet-search = Buscar
worksheet-search-name = Buscar problemas
worksheet-none-fits = Ningún problema coincide.
worksheet-untick-all = Desmarcar todo
worksheet-none-ticked = Marca los problemas que quieras imprimir.
worksheet-save-pdf = Guardar como PDF…
worksheet-save-web-page = Guardar como página web…
worksheet-web-pages = Páginas web
worksheet-save-title = Guardar la hoja de ejercicios
worksheet-making = Creando la hoja de ejercicios…
worksheet-ticked = Los problemas marcados
worksheet-tick-all = Marcar todo ({ $count })
worksheet-summary =
    { $puzzles ->
        [one] { $puzzles } problema
       *[other] { $puzzles } problemas
    } en { $pages ->
        [one] { $pages } página
       *[other] { $pages } páginas
    }, con las soluciones en otro archivo.
worksheet-saved = Se guardó { $path }
worksheet-saved-first = Se guardó { $path }. Enseguida vienen las soluciones
worksheet-saved-both = Se guardó { $path } y, al lado, las soluciones como { $solutions }.
worksheet-solutions-renamed = Su nombre habitual ya era el de otro archivo, que se conservó.
worksheet-unsolved =
    { $count ->
        [one] No se encontró solución para { $count } problema.
       *[other] No se encontró solución para { $count } problemas.
    }
worksheet-page-not-written = No se pudo escribir { $path }: { $cause }
worksheet-not-written = { $path }: no se escribió: { $cause }

## A worksheet and its solutions, on paper or as a web page

worksheet-caption-go-out = Vacía el atril en un turno, con { $pegs }
worksheet-caption-turn = Encuentra el turno del autor, con { $pegs }
worksheet-heading = Problema { $number }: { $goal }
worksheet-credit = { $title }, de { $author }
worksheet-rated-about = Dificultad: cerca de { $rating }
worksheet-solution-label = Problema { $number }:
worksheet-solutions = Soluciones
worksheet-solutions-of = Soluciones: { $title }
worksheet-number-in-app = (número { $number } en la aplicación)
worksheet-no-solution = Este problema no tiene solución.
worksheet-too-deep = No se encontró solución en el tiempo previsto. El solucionador del Editor puede buscar más.
worksheet-notes = Notas
worksheet-name = Nombre
worksheet-answer = Respuesta
worksheet-rack = Tu atril
worksheet-text-in-notes = El texto completo está en las notas del final.

## Printed games, and all printed pages

print-untitled-game = Una partida de { $game }
print-round = Ronda { $round }
print-annotator = Comentarios de { $name }
print-start = El inicio; turno de { $name }
print-review = Revisión: { $verdict }
print-after = Tras { $played }
print-variation-after = Variante, tras { $played }
print-rack-size =
    { $count ->
        [one] { $name } tiene { $count } ficha.
       *[other] { $name } tiene { $count } fichas.
    }
print-unfinished = La partida está sin terminar.
print-too-much-text = hay demasiado texto para imprimir; el límite es de 5 MB
print-no-font = ninguna fuente instalada puede imprimir este idioma; instala una, como Noto Sans, o elige otro idioma
print-joined-edges = Las aristas con el mismo número en un punto negro están unidas.
print-red-peg = ficha roja
print-yellow-peg = ficha amarilla
print-green-peg = ficha verde
print-blue-peg = ficha azul

## The list of lessons

learn-title = Aprender
learn-rules = Reglas
learn-rules-tooltip = Cada regla, con un diagrama en el que jugar
explorer-title = Explorador
explorer-tooltip = Pon cualquier pieza en cualquier casilla y mira su alcance
learn-course-again = Repetirlo
learn-reset = Borrar el progreso…
learn-stars-earned = ★ { $earned } de { $all }
learn-course-start = Empezar: { $lesson }
learn-course-continue = Continuar: { $lesson }
learn-course-shortcut = { $course }: solo lo que cambia
learn-course-progress =
    { $total ->
        [one] { $solved } de { $total } ejercicio
       *[other] { $solved } de { $total } ejercicios
    }
learn-course-card = Curso: { $course }; resueltos: { $solved } de { $total }
learn-lesson-card = { $lesson }; resueltos: { $solved } de { $total }
drill-card-summary = ¿Cuántas en un minuto?
drill-card-best = Récord: { $score }
drill-card = Contrarreloj: récord de { $score }
learn-reset-question = Se borrarán todas las estrellas y los récords de { $player } en { $game }.
learn-reset-title = ¿Empezar de nuevo?
learn-reset-agree = Borrar
learn-reset-refuse = Conservarlos

## On several pages

learn-back-to-lessons = ← Lecciones
learn-back-to-game = ← Volver a la partida
learn-back = ← Atrás
learn-fold-net = Plegar el plano
learn-open-net = Abrir el plano
learn-end-turn = Terminar
learn-draw = Robar
learn-pass = Pasar
learn-stars =
    { $most ->
        [one] { $earned } de { $most } estrella
       *[other] { $earned } de { $most } estrellas
    }
learn-rival-pegs =
    { $count ->
        [one] Rival: { $count } ficha
       *[other] Rival: { $count } fichas
    }
learn-bag = Bolsa: { $count }
learn-rival-rack = Rival: { $pegs }

## The rules reference

learn-rule-list = Regla
learn-rule-previous = Anterior
learn-rule-reset = Reiniciar
learn-fold = Plegar
learn-unfold = Abrir
learn-ruling = Nuestro criterio, más allá del reglamento
learn-seat = Puesto { $seat }
learn-practise = Practícala: { $lesson }
learn-diagram-is-live = Este diagrama es interactivo: haz clic en una pieza para ver sus jugadas.

## Beside the board of an exercise

exercise-well-done = ¡Muy bien!
exercise-solved = Resuelto
exercise-stars-to-win = Estrellas por ganar
exercise-king-moves = Un paso en cualquier sentido
exercise-queen-moves = Recto o en diagonal
exercise-rook-moves = En línea recta
exercise-bishop-moves = Por las diagonales
exercise-knight-moves = Salta en forma de L
exercise-pawn-moves = Avanza; captura en diagonal
exercise-how-to-earn-stars = Para ganar tres estrellas, reinicia y resuélvelo sin fallos y sin ver la respuesta.
exercise-try-again = Reintentar
exercise-show-me = Muéstrame
exercise-start-over = Reiniciar
exercise-skip = Saltar
exercise-number = Ejercicio { $number }
exercise-number-with-stars =
    { $stars ->
        [one] Ejercicio { $number }: { $stars } estrella
       *[other] Ejercicio { $number }: { $stars } estrellas
    }
exercise-hint = Pista: { $hint }
exercise-your-moves = Tus jugadas: { $moves }
exercise-fewest-moves = Mínimo posible: { $moves }
exercise-most-moves = Para tres estrellas: { $moves } como mucho
exercise-next-lesson = Siguiente lección: { $lesson }
exercise-next-course = Siguiente curso: { $course }
exercise-play-game = Jugar una partida de { $game }

## The headline of an exercise: a few words

exercise-headline-solved = ¡Lo lograste!
exercise-headline-wrong = Prueba otra vez
exercise-headline-fold = Pliégalo
exercise-headline-reach = ¿Adónde puede ir?
exercise-headline-attacked = ¿Qué piezas están atacadas?
exercise-headline-collect = Recoge las estrellas
exercise-headline-mate = Da jaque mate
exercise-headline-promote = Corona el peón
exercise-headline-hold = Mantén las tablas
exercise-headline-check = Da jaque
exercise-headline-draw = Encuentra las tablas
exercise-headline-safe = Busca una jugada segura
exercise-headline-develop = Saca una pieza
exercise-headline-free = Abre un camino
exercise-headline-pegs = Coloca todas las que puedas
exercise-headline-win = Gana la partida
exercise-headline-deny = No le dejes sitio
exercise-headline-stop = Frena a tu rival
exercise-headline-cover = Tapa las estrellas
exercise-headline-turn = Tu turno
exercise-headline-move = Te toca

## The status line of an exercise

exercise-status-solved = Resuelto. Pulsa Enter para seguir.
exercise-status-thinking = Las negras están pensando…
exercise-status-reply = Ahora juega el otro bando…
exercise-status-open = Arrastra el sólido para girarlo y luego pulsa «Abrir el plano».
exercise-status-fold = Pulsa «Plegar el plano».
exercise-status-type = Escribe la jugada y pulsa Enter.
exercise-status-move = Haz clic en una pieza blanca y luego en su destino.
exercise-still-winning = Sigues ganando.
exercise-no-peg-fits = No te encaja ninguna ficha.
exercise-choose-colour = Elige un color de tu atril y haz clic en los huecos.
exercise-end-turn = Termina el turno cuando quieras. Haz clic en una ficha para quitarla.
exercise-click-stars = Haz clic en cada estrella para poner una ficha.
exercise-click-slot = Haz clic en un hueco para poner una ficha.
exercise-finish-row = Completa la fila o haz clic en una ficha para quitarla.
exercise-show-move = Ve de { $from } a { $to }, { $route }.
exercise-click-squares = Haz clic en { $squares }.
exercise-squares-left =
    { $count ->
        [one] Falta { $count } casilla.
       *[other] Faltan { $count } casillas.
    }
exercise-mate-distance =
    { $moves ->
        [one] Desde aquí, con las mejores jugadas, hay mate en { $moves } jugada.
       *[other] Desde aquí, con las mejores jugadas, hay mate en { $moves } jugadas.
    }
exercise-still-drawn =
    { $moves ->
        [one] Siguen siendo tablas. Captura el peón o aguanta { $moves } jugada.
       *[other] Siguen siendo tablas. Captura el peón o aguanta { $moves } jugadas.
    }
exercise-must-type = Esta vez, escribe la jugada y pulsa Enter.
exercise-piece-first = Primero haz clic en la pieza blanca que debe moverse, y luego en su nueva casilla.
exercise-must-place = Puedes colocar, así que debes hacerlo.
exercise-wrong-square = No es { $square }.
exercise-dead-end = Desde aquí ya no se puede. Pulsa Reiniciar.
exercise-no-move-left = No te quedan jugadas. Pulsa Reiniciar.

## What is wrong with a try

exercise-unasked-mate = ¡Es jaque mate! Pero este ejercicio pide otra cosa.
exercise-stalemate = Eso es ahogado, así que solo son tablas.
exercise-no-mate = Eso no es jaque, así que no puede ser mate.
exercise-not-as-asked = Está permitido, pero no es lo que se pide.
exercise-not-best = Hay una jugada más fuerte.
exercise-no-check = Eso no ataca al rey negro.
exercise-no-draw = Eso no son tablas: la partida sigue.
exercise-escapes-check = Es jaque, pero las negras se libran: de { $from } a { $to }.
exercise-black-takes = Las negras capturan tu { WORD($victim) }: de { $from } a { $to }.
exercise-escapes-mate = Así las negras se escapan: de { $from } a { $to }.
exercise-black-wins = Ahora ganan las negras: de { $from } a { $to }.
exercise-black-draws = Ahora las negras pueden hacer tablas: de { $from } a { $to }.
exercise-too-few-pegs =
    { $placed ->
        [one] Colocaste { $placed } ficha, pero caben { $most }.
       *[other] Colocaste { $placed } fichas, pero caben { $most }.
    }
exercise-rival-can-place = Ahora tu rival puede colocar { $pegs }.
exercise-rival-can-win = Ahora tu rival puede colocar { $pegs }, y ganar.
exercise-no-win = Así no ganas: aún tienes { $pegs }.
exercise-fifty-moves = Pasaron cincuenta jugadas, así que son tablas. Pulsa Reiniciar.
exercise-too-few-pieces = Con solo un caballo o un alfil no se puede dar mate, así que son tablas.

## For a child who hardly reads: one sentence of easy words, about 36 characters at most, with no digits

exercise-child-rival = Ahora juega tu rival.
exercise-child-take-back = Haz clic en esa ficha para quitarla.
exercise-child-no-star = No hay estrella: haz clic y quítala.
exercise-child-no-row = No hay fila: haz clic y quítala.
exercise-child-end-turn = Ahora pulsa Terminar.
exercise-child-open = Ahora ábrelo otra vez.
exercise-child-limit = Cinco en fila son demasiadas.
exercise-child-straight = Las filas deben ser rectas.
exercise-child-must-place = Tienes una ficha que encaja.
exercise-child-rack = Primero elige una ficha de tu atril.
exercise-child-row = Pon tres en fila, en huecos libres.

## Questions about attacks

quiz-headline-attacked = ¿Qué pieza está atacada?
quiz-headline-attackers = ¿Quién la ataca?
quiz-headline-safe = ¿Qué casilla es segura?
quiz-click-attacked = Haz clic en una pieza blanca que las negras puedan capturar.
quiz-click-attacker = Haz clic en una pieza negra que pueda capturar { WORD($piece, form: "the") } que brilla.
quiz-click-safe = Haz clic en un círculo donde las negras no puedan capturar { WORD($piece, form: "the") } que brilla.
quiz-is-attacked = { CAPITAL(WORD($attacker, form: "the")) } de { $from } ataca { $square }.
quiz-is-not-attacked = Nada ataca { WORD($piece, form: "to") } de { $square }.

## The timed drill

drill-title = Contrarreloj
drill-ready = ¿Empezamos?
drill-right = ¡Correcto!
drill-missed = La respuesta brilla en verde
drill-over = Se acabó el tiempo
drill-example = Descubre ataques como este lo más rápido que puedas.
drill-result =
    { $points ->
        [one] Hiciste { $points } punto.
       *[other] Hiciste { $points } puntos.
    }
drill-start = Empezar
drill-go-on = Seguir
drill-again = Jugar otra vez
drill-new-best = ★ ¡Nuevo récord!
drill-seconds = { $seconds } s
drill-score = Puntos: { $score }
drill-best = Tu récord: { $score }
drill-instructions =
    { $seconds ->
        [one] Responde todas las preguntas que puedas en un minuto. Cada ataque cruza una arista. Un clic equivocado cuesta { $seconds } segundo.
       *[other] Responde todas las preguntas que puedas en un minuto. Cada ataque cruza una arista. Un clic equivocado cuesta { $seconds } segundos.
    }
drill-penalty =
    { $seconds ->
        [one] Eso costó { $seconds } segundo. El reloj espera mientras miras.
       *[other] Eso costó { $seconds } segundos. El reloj espera mientras miras.
    }

## The explorer

explorer-piece = La pieza
explorer-blockers = Obstáculos
explorer-clear = Quitar
explorer-blockers-help = Arrastra uno al tablero y muévelo. Haz clic en él para quitarlo.
explorer-piece-help = Haz clic en una casilla para ponerla ahí, o arrástrala.
explorer-headline = { CAPITAL(WORD($piece, form: "the")) } y su alcance
explorer-study = Estudiar { WORD($piece, form: "the") }
explorer-blocker = Obstáculo { WORD($side, form: "masculine") }
explorer-put-blockers = Haz clic en las casillas para poner obstáculos y luego pulsa Esc.
explorer-pawn-on-base = Un peón nunca está en una base.

## What a puzzle asks

learn-task-house-rule = El límite de cuatro cuenta cualquier color
learn-task-mate = { CAPITAL(WORD($side, form: "the")) } dan mate en { $moves }
learn-task-helpmate = Mate ayudado en { $moves }: { WORD($side, form: "the") } empiezan y ayudan a { WORD($other, form: "the") } a dar mate
learn-task-selfmate = Mate inverso en { $moves }: { WORD($side, form: "the") } obligan a { WORD($other, form: "the") } a dar mate
learn-task-line = Encuentra la línea de { WORD($side, form: "the") }
learn-task-go-out = Vacía el atril en un turno
learn-task-turn = Encuentra el turno del autor

## Why a puzzle cannot be used. These may follow a colon, so they have no capital and no full stop.

learn-goal-is-for-cubar = vaciar el atril es un objetivo de CuBar, y esta posición es de CuChess
learn-goal-is-for-cuchess = el mate es un objetivo de CuChess, y esta posición es de CuBar
learn-goal-empty-line = la línea del autor no tiene jugadas
learn-goal-empty-turn = el turno del autor no tiene fichas
learn-goal-must-place = el turno del autor debe colocar fichas
learn-goal-game-over = la partida ya terminó: hay un atril vacío o nadie puede colocar
learn-goal-no-move = { WORD($side, form: "the") } no tienen jugadas, así que la partida terminó
learn-goal-mate-length =
    { $most ->
        [one] un mate lleva de 1 a { $most } jugada, no { $moves }
       *[other] un mate lleva de 1 a { $most } jugadas, no { $moves }
    }
learn-book-no-object = un problema es un objeto JSON con "position" y "goal"
learn-book-no-position = no tiene "position"
learn-book-no-goal = su "goal" debe ser "mate in N", "helpmate in N" o "selfmate in N" con un número, "go out" o "line"
learn-book-not-boolean = "{ $field }" debe ser true o false

## The window: the dialog with the codes

devices-title = Juega en tu propio dispositivo
devices-scan = Cada jugador escanea su código con la cámara del teléfono. Cada código sirve una vez.
devices-watch-code = Código de espectador
devices-help = ¿Nadie puede unirse?
devices-try-again = Reintentar
devices-another-port = Usar otro puerto
devices-pass-and-play = Jugar por turnos en esta pantalla
devices-watchers = Espectadores
devices-copy-link = Copiar enlace
devices-give-new-code = Darle un código nuevo
devices-give-to-screen = Jugarlo en esta pantalla
devices-give-to-computer = Dárselo a la máquina
devices-joined = Se unió
devices-away = Ausente
devices-address = Dirección
devices-address-loopback = Solo un navegador de este equipo puede usar esta dirección. Conéctate a una red o elige otra.
devices-address-unlikely = Es poco probable que los teléfonos de casa lleguen a esta dirección.
devices-unencrypted = La partida se envía sin cifrar, así que juega en una red de confianza.
devices-cannot-join = Los dispositivos no pueden unirse.
devices-qr-code = Código QR para { $name }
devices-qr-code-watchers = Código QR para espectadores
devices-copy-link-for = Copiar el enlace para { $name }
devices-copy-link-watchers = Copiar el enlace para espectadores
devices-seat-of = Puesto de { $name }
devices-change-seat = Cambiar…
devices-has-joined = { $name } se unió
devices-is-away = { $name } está ausente
devices-help-wifi = Conecta cada dispositivo a la misma red wifi que este equipo, con la VPN apagada. Con datos móviles no se llega.
devices-help-guest = Las redes wifi de invitados, hoteles y escuelas suelen aislar los dispositivos. Eso no pasa si todos usan la conexión compartida de un teléfono.
devices-help-firewall = Quizá lo impida un cortafuegos (firewall) de este equipo. Permite Culica en redes privadas o abre el puerto del enlace.
devices-help-address = Si este equipo tiene varias direcciones, prueba otra de la lista.

## The window: what a network address leads to

devices-network-wifi = wifi
devices-network-local = red local
devices-network-public = pública, quizá abierta a internet
devices-network-virtual = contenedores o máquinas virtuales
devices-network-vpn = VPN
devices-network-unconfigured = sin router
devices-network-loopback = solo este equipo

## The window: questions before a change

devices-address-title = ¿Cambiar la dirección?
devices-address-yes = Cambiarla
devices-address-effect = Quienes ya se unieron deberán escanear un código nuevo.
devices-all-to-screen-title = ¿Jugar todos aquí?
devices-all-to-screen-effect = Todos los dispositivos quedan fuera, y se juega por turnos en esta pantalla.
devices-could-show-rack = Eso podría mostrar un atril oculto, así que se avisa a todos.
devices-all-are-told = Se avisa a todos.
devices-new-code-title = ¿Dar un código nuevo?
devices-new-code-yes = Dar un código nuevo
devices-new-code-effect = El código anterior deja de servir, y quien escanee el nuevo jugará por { $name }.
devices-to-screen-title = ¿Jugar en esta pantalla?
devices-play-here = Jugar aquí
devices-to-screen-effect = El dispositivo de { $name } queda fuera, y ese puesto se juega aquí.
devices-to-computer-title = ¿Dar el puesto a la máquina?
devices-to-computer-yes = Dárselo
devices-to-computer-effect = El dispositivo de { $name } queda fuera, y sigue jugando la máquina.

## The window: during the game

devices-button = Conexiones
devices-button-offline = Conexiones: sin red
devices-button-away =
    { $count ->
        [one] Conexiones: falta { $count }
       *[other] Conexiones: faltan { $count }
    }
devices-withdraw = Retirar
devices-waiting-for =
    { $count ->
        [one] Esperando a que responda { $names }…
       *[other] Esperando a que respondan { $names }…
    }
devices-card-here = a distancia
devices-card-away = ausente
devices-card-invited = aún no llega

## Why the server cannot start. Each is given a capital and a full stop.

server-port-in-use = el puerto { $port } de { $address } lo está usando otro programa, u otro Culica
server-no-such-address = { $address } no es ahora una dirección de este equipo
server-cannot-listen = no se puede escuchar en { $address }: { $reason }

## The server's refusals

server-bad-invitation = Este código ya se usó o no es de esta partida. Pide otro al anfitrión.
server-unknown-key = Hace falta la clave que se recibe al unirse a la partida.
server-watcher = Un espectador no puede jugar.
server-stale = La partida avanzó desde esa versión.
server-not-your-turn = No es tu turno.
server-busy = El anfitrión está ocupado. Inténtalo otra vez.
server-game-over = La partida terminó.
server-not-now = Eso no se puede hacer ahora.
server-foreign-origin = El Host o el Origin no es el de este servidor. Usa el enlace tal como lo muestra el anfitrión.
server-too-many-requests = Demasiadas solicitudes. Espera un segundo.
server-too-slow = El cuerpo no llegó a tiempo.
server-not-found = Esa página no existe.
server-wrong-method = Esa página no admite este método.
server-body-too-large =
    { $count ->
        [one] El cuerpo puede tener como mucho { $count } byte.
       *[other] El cuerpo puede tener como mucho { $count } bytes.
    }
server-malformed = No se puede leer la solicitud: { $reason }.
server-body-cut-short = No se puede leer la solicitud: su cuerpo está incompleto.
server-not-a-websocket = No se puede leer la solicitud: esta ruta es un WebSocket.

## Why the server closes a connection. Each has room for 123 bytes: 60 Cyrillic letters, or 40 Chinese characters.

server-close-too-many-pages = Hay demasiadas páginas con esta partida abierta.
server-close-too-many-requests = Demasiadas solicitudes.
server-close-bad-message = El mensaje debe indicar cómo dibujar el tablero.
server-close-no-seat = Esta clave ya no tiene puesto.

## The phone page: fixed text

page-needs-javascript = Culica necesita JavaScript.
page-join = Unirse a la partida
page-players = Jugadores
page-board = Tablero
page-your-rack = Tu atril
page-tools = Vista y ayuda
page-roll-left = Cara de la izquierda
page-roll-right = Cara de la derecha
page-whole-net = Plano entero
page-more = Más
page-type-move = Escribe una jugada
page-play-typed = Jugar
page-notices = Avisos
page-moves = Jugadas
page-joining = Entrando…
page-try-again = Reintentar
page-invited = Te invitan a una partida. El código de un puesto sirve una sola vez, así que únete desde el navegador en el que vayas a jugar.
page-scan = Escanea tu código en la pantalla del anfitrión para unirte a la partida.
page-finding = Buscando la partida
page-not-joined = No pudiste unirte
page-shut-out-title = Este enlace ya no sirve
page-shut-out = El anfitrión cambió tu puesto o empezó otra partida. Pide un código nuevo.
page-unreachable = No hay conexión con el anfitrión.
page-reconnecting = No hay conexión con el anfitrión. Reintentando…
page-close-up = De cerca
page-resign-title = ¿Te rindes?
page-resign-effect = Te rindes y gana tu rival.
page-resign-yes = Sí, me rindo
page-resign-no = Seguir
page-promotion-title = Tu peón se convierte en
page-move-example = Escribe una jugada, como b1-b3
page-turn-example = Escribe un turno, como r:a1,b1,c1

## The phone page: entering a move

page-bad-promotion = Un peón no puede convertirse en eso.
page-no-such-slot = Ese hueco no existe.
page-no-such-colour = Ese color no existe.
page-no-such-square = Esa casilla no existe.
page-choose-promotion = Elige en qué se convierte el peón.
page-turn-may-grow = Eso ya es un turno. Termínalo o coloca más.
page-turn-complete = Eso ya es un turno, y no te encaja ninguna ficha más.
page-choose-peg = Elige una ficha de tu atril.
page-tap-target = Toca una casilla marcada para mover { WORD($piece, form: "the") }.
page-cannot-stop-check = { CAPITAL(WORD($piece, form: "this")) } no puede librar al rey del jaque.
page-no-move = { CAPITAL(WORD($piece, form: "this")) } no puede moverse.
page-go-on = Sigue con { WORD($colour) } en un hueco marcado para hacer una fila de tres.
page-tap-slot = Toca un hueco marcado para colocar una ficha { WORD($colour, form: "feminine") }.
page-colour-fits-nowhere = Tus fichas { WORD($colour, form: "feminine-plural") } no encajan ahora en ningún sitio. Elige otro color.
page-no-row-yet = Aún no hay fila de tres para { $slots }. Complétala o toca una ficha para quitarla.

## The phone page: the headline, which has one line of about 22 letters

page-you-win = ¡Ganaste!
page-paused = En pausa
page-in-check = Estás en jaque
page-your-move = Te toca
page-your-turn = Tu turno
page-turn-of = Turno de { $name }

## The phone page: under the headline

page-paused-advice = Es el turno de { $name }. La partida sigue con una jugada o con Reanudar.
page-must-draw = No te encaja ninguna ficha, así que robas una.
page-must-pass = Nada encaja y la bolsa está vacía, así que pasas.
page-how-to-place = Elige una ficha de tu atril y toca un hueco.
page-how-to-move = Toca una pieza y luego la casilla a la que va.
page-about-to-begin = La partida está a punto de empezar.
page-you-drew = Robaste una ficha { WORD($colour, form: "feminine") }.
page-new-pegs = Nuevo en tu atril: { $pegs }.

## The phone page: buttons, with little room

page-next-round = Otra ronda
page-play-again = Jugar otra vez
page-resume = Reanudar
page-draw-peg = Robar
page-pass = Pasar
page-end-turn = Terminar
page-clear = Quitar
page-offer-draw = Ofrecer tablas
page-resign = Rendirse

## The phone page: under a player's name, with room for about 10 letters. The player's gender is unknown.

page-note-you = tú
page-note-invited = por llegar
page-note-away = ausente
page-note-laid =
    { $count ->
       *[other] puso { $count }
    }
page-note-drew = robó
page-note-passed = pasó

## The phone page: titles, and what a screen reader says

page-title = { $headline } – Culica
page-game-and-round = { $game } · Ronda { $round } de { $rounds }
page-bag = Fichas en la bolsa: { $count }
page-rack-size = { $count } en el atril
page-points = puntos: { $points }
page-pegs =
    { $count ->
        [one] { $count } { WORD($colour, form: "feminine") }
       *[other] { $count } { WORD($colour, form: "feminine-plural") }
    }
page-pegs-no-room =
    { $count ->
        [one] { $count } { WORD($colour, form: "feminine") }, sin sitio
       *[other] { $count } { WORD($colour, form: "feminine-plural") }, sin sitio
    }
page-close-up-of = Columnas { $columns } de cerca

## What every player is told

devices-notice-new-code = El anfitrión dio un código nuevo al puesto de { $name }.
devices-notice-at-screen = El puesto de { $name } se juega ahora en la pantalla del anfitrión.
devices-notice-on-device = El puesto de { $name } se juega ahora desde un dispositivo.
devices-notice-computer = El puesto de { $name } lo juega ahora la máquina.

## Refusals: how one is put together

file-error-at = { $place }: { $cause }
file-place-within = { $outer }, { $inner }
file-error-with-hint = { $cause } ({ $hint })
file-place-game = partida { $number }
file-place-line = línea { $number }
file-place-line-and-column = línea { $line }, columna { $column }
file-place-position = la posición de la línea { $line }
file-place-move = jugada { $number }, { $text }
file-place-turn = turno { $number }, { $text }
file-place-entry = entrada { $number } de "moves"
pgn-place-tag = la etiqueta { $name }

## Refusals: the disk

file-system-error =
    { $kind ->
        [not-found] no existe el archivo o la carpeta ({ $text })
        [permission-denied] no hay permiso ({ $text })
        [disk-full] el disco está lleno ({ $text })
        [read-only-disk] el disco es de solo lectura ({ $text })
        [is-a-folder] es una carpeta ({ $text })
       *[other] error del sistema ({ $text })
    }
file-read-only = el archivo es de solo lectura
file-is-folder = es una carpeta, no un archivo
file-no-such-source = no existe ese archivo, y tampoco es una posición, cuchess ni cubar

## Refusals: any file or pasted text

file-too-large = supera el límite de 64 MB por archivo
file-too-many-moves = supera el límite de 100 000 jugadas por partida, incluidas las variantes
file-too-deep = las variantes superan el límite de 100 niveles
file-too-many-tags = supera el límite de 1 000 000 de etiquetas por partida
file-newer-format = es el formato { $format }, de una versión de Culica más reciente que esta
file-is-puzzle-book = es un libro de problemas, no una partida: ábrelo en la ventana
file-not-text =
    { $kind ->
        [picture] es una imagen
        [pdf] es un documento PDF
        [rich-text] es texto enriquecido
        [archive-or-office] es un archivo comprimido o un documento de oficina
        [office] es un documento de oficina
        [archive] es un archivo comprimido
       *[binary] son datos binarios
    }, no texto sin formato
file-empty = está vacío: no contiene ninguna partida ni posición
file-no-such-game =
    { $count ->
        [1] no existe la partida { $number }: solo hay una
       *[other] no existe la partida { $number }: solo hay { $total }
    }
file-cubar-players = CuBar es para dos, tres o cuatro jugadores
file-position-too-long = es demasiado largo para ser una posición
file-game-over =
    { $status ->
        [checkmate] la partida ya terminó (jaque mate)
        [stalemate] la partida ya terminó (ahogado)
        [insufficient-material] la partida ya terminó (material insuficiente)
        [agreed] la partida ya terminó (tablas acordadas)
        [resigned] la partida ya terminó (rendición)
        [timeout] la partida ya terminó (tiempo agotado)
        [adjudicated] la partida ya terminó (decisión arbitral)
        [out] la partida ya terminó (atril vacío)
        [blocked] la partida ya terminó (nadie puede colocar)
       *[other] la partida ya terminó
    }

## Refusals: .culica files and other JSON

file-json-no-format = este JSON no es un archivo de Culica: no tiene un número "format" a partir de 1
file-json-cut-off = el archivo está cortado antes del final
file-json-syntax = esto no es JSON: busca una coma, comilla, llave o corchete mal puesto
file-json-value = falta un valor o es incorrecto: { $text }
file-unknown-game = { $text } no es cuchess ni cubar
file-not-cubar-position = esto no es una posición de CuBar
file-no-bag = una partida de CuBar necesita el orden de su bolsa
file-not-a-peg = { $letter } no es r, y, g ni b
file-no-such-entry =
    { $count ->
        [one] no existe la entrada { $number } en una lista de { $total } jugada
       *[other] no existe la entrada { $number } en una lista de { $total } jugadas
    }
file-entry-not-earlier = la entrada { $number } no es anterior a esta
file-entry-no-move = no tiene "move"
file-bad-result = solo CuChess lo tiene, y es resigned con ganador, agreed sin él, timeout o adjudicated
file-too-many-seats = hay más puestos de los que tiene cualquier juego
file-wrong-seat-count = hay { $found }, y la partida tiene { $wanted }
file-bad-series = necesita una ronda de 1 a "rounds", y puntos para cada puesto
file-not-a-time = { $text } no es una fecha y hora como 2025-03-31T19:30:00Z
file-not-an-arrow = { $text } no es una flecha como Ga1a3
file-not-a-ring = { $text } no es una casilla con círculo como Ra1

## Refusals: PGN and lists of moves

pgn-nothing = no contiene ninguna jugada, etiqueta ni posición
pgn-unclosed-tag = una etiqueta debe acabar en comillas y corchete
pgn-unknown-rule = { $text } no es una de nuestras reglas: escribe "chess" o quita la etiqueta
pgn-ordinary-chess = es una partida de ajedrez normal, no de CuChess
pgn-other-variant = es una partida de { $variant }, no de CuChess
pgn-no-cubar = una lista de jugadas solo sirve para CuChess; las partidas de CuBar se guardan en archivos .culica
pgn-may-be-ordinary-chess = nada menciona CuChess, así que puede ser ajedrez normal
pgn-null-move = no se permite una jugada nula: un bando no puede pasar
pgn-unclosed-comment = un comentario se abre con { "{" } y nunca se cierra
pgn-unopened-comment = esto cierra un comentario, pero no hay ninguno abierto
pgn-unclosed-variation = una variante se abre con ( y nunca se cierra
pgn-unopened-variation = una variante se cierra con ), pero no hay ninguna abierta
pgn-variation-without-move = una variante debe ir tras la jugada a la que sustituye
pgn-not-a-glyph = ${ $digits } no es un signo de anotación: van de $0 a $255
pgn-list-not-plain = una lista de jugadas para continuar no puede tener etiquetas ni variantes
pgn-letters-ambiguous =
    las letras de las piezas pueden ser { $languages ->
        [german-french] alemanas o francesas
        [german-spanish] alemanas o españolas
       *[french-spanish] francesas o españolas
    }, y dan jugadas distintas; escríbelas en inglés
pgn-letters-used =
    leído con las letras de las piezas en { $language ->
        [german] alemán
        [french] francés
       *[spanish] español
    }

## Opening, saving and deleting

file-not-read = No se pudo leer { $path }: { $cause }.
file-kept-as = Se conserva como { $path }.
file-left = Se deja como está.
file-left-unsaved = Se deja como está, y no se guardarán los cambios.
file-devices-need-codes = Los dispositivos necesitan códigos nuevos.
file-paste-refused = El texto pegado: { $cause }
file-on-devices-elsewhere = { $path } se está jugando con dispositivos desde otra ventana, así que no se puede abrir aquí.
file-not-resumed = No se reanudó { $path }, porque Culica se detuvo al abrirlo. Sigue en Partidas.
file-saved = Se guardó { $path }
file-not-saved = No se pudo guardar { $path }: { $cause }
file-not-written = No se pudo escribir { $path }: { $cause }
file-not-deleted = No se pudo borrar { $path }: { $cause }
file-not-deleted-while-open = No se pudo borrar { $path }: está abierto en otra ventana
file-not-restored = No se pudo recuperar { $path }: { $cause }
file-book-not-removed = No se pudo quitar { $path }: { $cause }
file-no-such-book = no existe el libro «{ $title }»

## Choosing a file

file-open-title = Abrir una partida
file-kind-openable = Partidas, posiciones y libros de problemas
file-kind-all = Todos los archivos
file-use-system-dialog = Elige el archivo en el diálogo del sistema.
file-none-chosen = No se eligió ningún archivo.
file-type-a-path = Escribir una ruta
file-path-label = Ruta del archivo
file-replace = Reemplazar
file-path-empty = Escribe la ruta del archivo.
file-path-is-folder = { $path } es una carpeta. Añade el nombre del archivo.
file-path-no-file = No existe el archivo { $path }.
file-path-no-folder = No existe la carpeta { $path }.
file-path-exists = { $path } ya existe.

## Choosing a game from a file of many

file-picker-title = Elige una partida
file-picker-count =
    { $count ->
        [one] Aquí hay { $count } partida.
       *[other] Aquí hay { $count } partidas.
    }
file-picker-game = Partida { $number }
file-picker-players = Jugadores
file-picker-result = Resultado
file-picker-date = Fecha
file-picker-event = Torneo

## The window

window-plays-a-copy = Otra ventana tiene esta partida, así que aquí se sigue con una copia
window-unsaved-title = ¿Salir sin guardar?
window-unsaved-question =
    { $failure }.

    Si sales ahora, se perderán sus cambios. Con Archivo, Guardar como, puedes guardar una partida en otro lugar.
window-quit-anyway = Salir igual
window-stay = No salir
window-cannot-start = Culica no puede iniciarse: { $cause }.
window-no-display = no hay pantalla en la que abrir una ventana; culica-cli funciona sin ella
window-display-unreachable = no hay acceso a la pantalla, así que no se puede abrir ninguna ventana; culica-cli funciona sin ella
window-no-opengl = no se puede abrir ninguna ventana, porque esta pantalla no tiene un OpenGL utilizable
