### Spanish for both Spain and Latin America. The reader is "tú", of either gender; there is no "vosotros".
### Regional words are avoided: the computer as a player is "la máquina", and as a device "el equipo"; a phone is a
### "teléfono"; nothing is ever "cogido". Quotation marks are « ». The one word for each thing:
###
### Chess: check jaque, checkmate jaque mate, stalemate ahogado, draw tablas, resign rendirse, promotion coronación,
###   en passant al paso, move jugada, to take capturar, variation variante, square casilla, row fila, column columna,
###   diagonal diagonal, fork ataque doble, pin clavada, skewer enfilada, discovered attack ataque a la descubierta,
###   hanging piece pieza colgada, trapped piece pieza atrapada, deflection desviación, inaccuracy imprecisión,
###   mistake error, blunder error grave, engine motor, evaluation evaluación, rating puntuación (a puzzle's:
###   dificultad), puzzle problema, helpmate mate ayudado, selfmate mate inverso, key clave, dual dual, threat amenaza,
###   zugzwang zugzwang, set play juego aparente, try ensayo, cooked demolido, odds ventaja.
### The board: solid sólido, net plano, face cara, edge arista, corner esquina, base base, twin edges aristas gemelas,
###   ghost copia tenue, to fold plegar, to unfold abrir.
### CuBar: peg ficha, slot hueco, gap espacio, rack atril, bag bolsa, row fila, ring anillo, turn turno, seat puesto,
###   to place colocar (poner for small children), to draw robar, to pass pasar, to go out vaciar el atril,
###   round ronda, match encuentro, house rule regla casera.
### The app: game partida (CuChess or CuBar: juego), review revisión, analysis análisis, hint pista, coach entrenador,
###   tracker contador, lesson lección, exercise ejercicio, course curso, book libro, worksheet hoja de ejercicios,
###   host anfitrión, watcher espectador, solver solucionador.

# "of" and "to" hold the contractions "del" and "al". Colours are feminine where they agree with "ficha".

## Pieces

pawn = peón
    .plural = peones
    .gender = masculine
    .the = el peón
    .a = un peón
    .of = del peón
    .to = al peón
    .this = este peón
knight = caballo
    .plural = caballos
    .gender = masculine
    .the = el caballo
    .a = un caballo
    .of = del caballo
    .to = al caballo
    .this = este caballo
bishop = alfil
    .plural = alfiles
    .gender = masculine
    .the = el alfil
    .a = un alfil
    .of = del alfil
    .to = al alfil
    .this = este alfil
rook = torre
    .plural = torres
    .gender = feminine
    .the = la torre
    .a = una torre
    .of = de la torre
    .to = a la torre
    .this = esta torre
queen = dama
    .plural = damas
    .gender = feminine
    .the = la dama
    .a = una dama
    .of = de la dama
    .to = a la dama
    .this = esta dama
king = rey
    .plural = reyes
    .gender = masculine
    .the = el rey
    .a = un rey
    .of = del rey
    .to = al rey
    .this = este rey

## Pieces with their side

white-pawn = peón blanco
    .plural = peones blancos
    .gender = masculine
    .the = el peón blanco
    .a = un peón blanco
    .of = del peón blanco
    .to = al peón blanco
    .this = este peón blanco
white-knight = caballo blanco
    .plural = caballos blancos
    .gender = masculine
    .the = el caballo blanco
    .a = un caballo blanco
    .of = del caballo blanco
    .to = al caballo blanco
    .this = este caballo blanco
white-bishop = alfil blanco
    .plural = alfiles blancos
    .gender = masculine
    .the = el alfil blanco
    .a = un alfil blanco
    .of = del alfil blanco
    .to = al alfil blanco
    .this = este alfil blanco
white-rook = torre blanca
    .plural = torres blancas
    .gender = feminine
    .the = la torre blanca
    .a = una torre blanca
    .of = de la torre blanca
    .to = a la torre blanca
    .this = esta torre blanca
white-queen = dama blanca
    .plural = damas blancas
    .gender = feminine
    .the = la dama blanca
    .a = una dama blanca
    .of = de la dama blanca
    .to = a la dama blanca
    .this = esta dama blanca
white-king = rey blanco
    .plural = reyes blancos
    .gender = masculine
    .the = el rey blanco
    .a = un rey blanco
    .of = del rey blanco
    .to = al rey blanco
    .this = este rey blanco
black-pawn = peón negro
    .plural = peones negros
    .gender = masculine
    .the = el peón negro
    .a = un peón negro
    .of = del peón negro
    .to = al peón negro
    .this = este peón negro
black-knight = caballo negro
    .plural = caballos negros
    .gender = masculine
    .the = el caballo negro
    .a = un caballo negro
    .of = del caballo negro
    .to = al caballo negro
    .this = este caballo negro
black-bishop = alfil negro
    .plural = alfiles negros
    .gender = masculine
    .the = el alfil negro
    .a = un alfil negro
    .of = del alfil negro
    .to = al alfil negro
    .this = este alfil negro
black-rook = torre negra
    .plural = torres negras
    .gender = feminine
    .the = la torre negra
    .a = una torre negra
    .of = de la torre negra
    .to = a la torre negra
    .this = esta torre negra
black-queen = dama negra
    .plural = damas negras
    .gender = feminine
    .the = la dama negra
    .a = una dama negra
    .of = de la dama negra
    .to = a la dama negra
    .this = esta dama negra
black-king = rey negro
    .plural = reyes negros
    .gender = masculine
    .the = el rey negro
    .a = un rey negro
    .of = del rey negro
    .to = al rey negro
    .this = este rey negro

## Sides

white = Blancas
    .the = las blancas
    .masculine = blanco
    .feminine = blanca
black = Negras
    .the = las negras
    .masculine = negro
    .feminine = negra

## CuBar's colours

red = rojo
    .feminine = roja
    .feminine-plural = rojas
yellow = amarillo
    .feminine = amarilla
    .feminine-plural = amarillas
green = verde
    .feminine = verde
    .feminine-plural = verdes
blue = azul
    .feminine = azul
    .feminine-plural = azules
