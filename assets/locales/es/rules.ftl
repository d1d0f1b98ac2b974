## CuChess: The board

rule-surface-title = El tablero
rule-surface-text = CuChess se juega por fuera de dos cubos unidos: cuatro caras largas de 3 por 6 casillas y dos bases de 3 por 3. La unión entre los cubos no es una arista. El plano muestra las 90 casillas extendidas, y las aristas con el mismo número son una sola en el sólido.

## CuChess: The pegs

rule-pegs-title = Las fichas
rule-pegs-text = Los peones son amarillos; los caballos, verdes; los alfiles, rojos, y las torres, azules. La dama es roja y el rey azul, cada uno con un adhesivo dorado. Todas las fichas de las negras llevan además un adhesivo plateado.

## CuChess: The start and the turns

rule-start-title = El inicio y los turnos
rule-start-text = Cada bando tiene doce peones en la fila junto a su base, y ocho piezas en la base. Empiezan las blancas. Después los bandos se turnan, y cada uno mueve una pieza propia.
rule-start-ruling-1 = El reglamento pone la torre negra una vez a un lado de la dama y otra vez al otro. Aquí las negras son el reflejo de las blancas, con esa torre en s3, de modo que cada torre tiene otra enfrente en su columna.

## CuChess: How the pieces move

rule-moves-title = Cómo se mueven las piezas
rule-moves-text = Extiende la cara de una pieza y una cara vecina, una junto a otra: ahí la pieza se mueve y captura como en ajedrez. Solo el caballo salta por encima de otras fichas, y ninguna pieza puede ocupar la casilla de otra de su bando. No hay enroque.

## CuChess: One edge a move

rule-one-edge-title = Una arista por jugada
rule-one-edge-text = Una jugada puede cruzar una arista, nunca dos. Una torre en a1 llega a f1, j1, s1 y x1, pero no a g1. Por eso ninguna pieza ataca la cara opuesta a la suya.
rule-one-edge-ruling-1 = En el ejemplo del reglamento, un alfil sale dos casillas de su base, con lo que cruzaría dos aristas. La regla manda sobre el ejemplo.

## CuChess: Corners

rule-corners-title = Las esquinas
rule-corners-text = En cada esquina del sólido se juntan tres casillas, y ninguna diagonal pasa por ella. Un alfil en a1 no llega a l1 ni a x3. La dama va a ellas como una torre, y solo puede seguir recto. En una esquina, el rey tiene siete casillas vecinas, y el caballo, seis saltos. Los alfiles no están atados a un color.

## CuChess: Pawns

rule-pawns-title = Los peones
rule-pawns-text = El peón avanza por su columna hacia la base enemiga, a una casilla libre. Captura en diagonal, un paso hacia delante, también cruzando las aristas largas, y nunca de frente.
rule-pawns-ruling-1 = Como en ajedrez, un peón en su fila inicial puede dar dos pasos si las dos casillas están libres.

## CuChess: En passant

rule-en-passant-title = La captura al paso
rule-en-passant-text = Un peón enemigo puede capturar al que acaba de dar dos pasos como si hubiera dado uno, pero solo en la jugada siguiente.
rule-en-passant-ruling-1 = El reglamento no menciona la captura al paso. Se aplica como en ajedrez, también cruzando una arista.

## CuChess: Promotion

rule-promotion-title = La coronación
rule-promotion-text = El peón que llega a la base enemiga se convierte en dama, torre, alfil o caballo, a elección de su jugador.

## CuChess: A pawn at a corner

rule-pawn-corner-title = Un peón en una esquina
rule-pawn-corner-text = Un peón en una esquina no captura en ninguna de las otras dos casillas de esa esquina. Desde a6 avanza a s3 solo si está libre, y captura únicamente en t3.

## CuChess: Check

rule-check-title = El jaque
rule-check-text = Un rey atacado está en jaque, y la siguiente jugada debe librarlo: mover el rey, capturar al atacante o taparle el camino. Ninguna jugada puede dejar en jaque a tu propio rey.

## CuChess: A king in check stays on its face

rule-face-rule-title = Un rey en jaque se queda en su cara
rule-face-rule-text = Un rey en jaque no puede salir de su cara, ni siquiera para capturar la pieza que le da jaque. Las demás piezas sí pueden cruzar una arista para capturar o tapar.

## CuChess: Kings never touch

rule-kings-apart-title = Los reyes nunca se tocan
rule-kings-apart-text = Un rey no puede ponerse junto al otro.
rule-kings-apart-ruling-1 = Un rey siempre vigila todas sus casillas vecinas, también tras las aristas.

## CuChess: Checkmate

rule-checkmate-title = El jaque mate
rule-checkmate-text = Un jaque que no se puede parar con ninguna jugada es jaque mate. Gana la partida y está por encima de cualquier tipo de tablas. Rey y dama siempre pueden dar mate a un rey solitario en 10 jugadas como mucho; rey y torre, en 22.

## CuChess: Stalemate

rule-stalemate-title = El ahogado
rule-stalemate-text = Si el bando que juega no está en jaque y no tiene ninguna jugada legal, la partida acaba en tablas.

## CuChess: Too few pieces

rule-material-title = Material insuficiente
rule-material-text = Un rey solo contra otro rey solo, contra rey y alfil o contra rey y caballo es tablas al instante, porque no hay mate posible.

## CuChess: Repetition

rule-repetition-title = La repetición
rule-repetition-text = La partida acaba en tablas en cuanto una posición se da por tercera vez, con las mismas piezas, el mismo bando en turno y la misma captura al paso legal. La primera posición de la partida cuenta.

## CuChess: Fifty moves

rule-fifty-moves-title = Cincuenta jugadas
rule-fifty-moves-text = Cuando el último peón es capturado o corona, cada bando tiene cincuenta jugadas. Si para entonces nadie ha dado mate, son tablas al instante. Las capturas no reinician la cuenta, y esta no corre mientras quede algún peón.

## CuChess: Resigning, agreeing and clocks

rule-agreement-title = Rendición, acuerdo y relojes
rule-agreement-text = Un jugador puede rendirse, y los dos pueden acordar tablas. Con reloj, quien agota su tiempo pierde, o hace tablas si al otro solo le queda el rey.

## CuChess: Writing moves

rule-notation-title = Escribir las jugadas
rule-notation-text = Las caras largas tienen las columnas a–l y las filas 1 a 6. La base blanca tiene las columnas x, y, z, y la negra, s, t, u, con las filas 1 a 3. Una jugada lleva la letra inglesa de la pieza (K rey, Q dama, R torre, B alfil, N caballo; ninguna para el peón) y las dos casillas: b1-b3, Qy3xb4+, a6-s3=Q, Rb2-b6#. También se pueden escribir formas cortas, como b3 y Qxb4.

## CuChess: Variations

rule-variations-title = Variantes
rule-variations-text = En Bases mezcladas, las ocho piezas blancas se reparten al azar por la base (hay 45 360 formas), y las negras son su reflejo. Una regla casera, que solo se aplica si la eliges, cuenta las cincuenta jugadas como en ajedrez: desde la última captura o jugada de peón.

## CuChess: Set-up positions

rule-set-ups-title = Posiciones montadas
rule-set-ups-text = Una posición se puede jugar si cada bando tiene un rey, no hay peones en las bases y el bando que espera no está en jaque. Una casilla de captura al paso debe tener su peón delante, y las dos casillas por las que vino deben estar libres. No hace falta que se pueda llegar a la posición desde el inicio.

## CuBar: The deal and the turns

rule-deal-title = El reparto y los turnos
rule-deal-text = Juegan de dos a cuatro, en un cubo de 54 huecos. La bolsa tiene 14 fichas de cada color: rojo, amarillo, verde y azul. Cada jugador roba 7 y las oculta. Todos ven el cubo, cuántas fichas hay en cada atril y en la bolsa, y quién robó, pero no qué. Empieza el puesto 1, y el turno va pasando.
rule-deal-ruling-1 = Los huecos se nombran como las casillas de CuChess, con las filas 1 a 3.

## CuBar: Rows

rule-rows-title = Las filas
rule-rows-text = En un turno colocas una o más fichas de tu atril en huecos libres. Al terminar, cada ficha nueva debe estar en una fila recta de tres o cuatro fichas de su color, sin espacios.

## CuBar: Rows go over edges

rule-rings-title = Las filas cruzan aristas
rule-rings-text = Una fila puede seguir recto al cruzar una arista del cubo.
rule-rings-ruling-1 = Recto significa por uno de los nueve anillos de doce huecos que rodean el cubo. Cada hueco está en dos de ellos.

## CuBar: No diagonals

rule-diagonals-title = Sin diagonales
rule-diagonals-text = Tres fichas en diagonal no son una fila.
rule-diagonals-ruling-1 = El reglamento solo pide una línea recta. Aquí nunca es una diagonal.

## CuBar: Adding to what stands

rule-adding-title = Añadir a lo que ya hay
rule-adding-text = Bastan una o dos fichas si forman una fila de tres o cuatro con otras que ya están en el cubo, sin importar quién las puso. Puedes alargar una fila, cruzarla o llenar un espacio.
rule-adding-ruling-1 = Las fichas añadidas son del color de su fila.

## CuBar: The limit of four

rule-limit-title = El límite de cuatro
rule-limit-text = Ninguna fila puede tener más de cuatro fichas, ni en una cara ni cruzando una arista.
rule-limit-ruling-1 = Una fila es de un solo color, así que los colores distintos pueden tocarse libremente.

## CuBar: Several steps in a turn

rule-steps-title = Varios pasos en un turno
rule-steps-text = En un turno puedes hacer o alargar tantas filas como quieras, de cualquier color y en cualquier orden.
rule-steps-ruling-1 = Las fichas colocadas antes en el mismo turno cuentan como ya puestas, así que cinco de un color pueden formar una cruz.
rule-steps-ruling-2 = No es obligatorio colocar todas las que encajen.

## CuBar: Drawing and passing

rule-drawing-title = Robar y pasar
rule-drawing-text = Quien no puede colocar roba una ficha de la bolsa.
rule-drawing-ruling-1 = Quien puede colocar debe hacerlo.
rule-drawing-ruling-2 = Robar termina el turno, aunque la ficha nueva encaje.
rule-drawing-ruling-3 = Con la bolsa vacía, quien no puede colocar pasa.

## CuBar: Going out

rule-going-out-title = Vaciar el atril
rule-going-out-text = Gana quien vacía primero su atril. No hay relojes ni rendición: la máquina ocupa el puesto de quien se va. En la revancha todos avanzan un puesto.

## CuBar: A blocked game

rule-blocked-title = Una partida bloqueada
rule-blocked-text = Si nadie puede jugar, gana quien tiene menos fichas.
rule-blocked-ruling-1 = Eso ocurre en cuanto la bolsa está vacía y nadie puede colocar, sin una ronda de pases.
rule-blocked-ruling-2 = Un empate es una victoria compartida.

## CuBar: House rules and set-ups

rule-bar-variations-title = Reglas caseras y posiciones montadas
rule-bar-variations-text = Hay dos reglas caseras, que solo se aplican si las eliges: se puede robar, pero no pasar, aunque se pueda colocar; y el límite de cuatro cuenta las fichas que se tocan, sean del color que sean. Una posición montada se puede jugar si tiene como mucho 14 fichas de cada color, ninguna fila de más de cuatro y de dos a cuatro atriles, con uno vacío como mucho. No hace falta que sus fichas formen filas.
