## CuChess: New to chess

course-basics-title = Desde cero
course-basics-summary = El tablero, cada pieza, el jaque, el mate y una primera partida. No hace falta saber ajedrez.

## CuChess: New to chess: The board

lesson-board-title = El tablero
lesson-board-summary = Un sólido abierto en plano

lesson-board-fold-goal = CuChess es ajedrez por fuera de dos cubos unidos. El plano, esta cruz, es esa superficie extendida. Pliégalo y ábrelo otra vez.
lesson-board-fold-hint = Mira las aristas de colores: las dos con el mismo número se juntan.
lesson-board-fold-done = Cuatro caras largas y dos bases suman 90 casillas. Los botones de abajo a la izquierda sirven para deslizar el plano, girar el tablero y ver el sólido en grande.

lesson-board-twins-goal = Las aristas con el mismo número y color son una sola en el sólido. Haz clic en la casilla que toca i4 por la arista 1.
lesson-board-twins-wrong = Busca junto a la otra arista 1, a la izquierda del todo, en la misma fila que i4.
lesson-board-twins-hint = Señala i4 y su vecina se ilumina.
lesson-board-twins-done = Las filas dan toda la vuelta: tras la columna i viene la columna j. Si deslizas o giras el plano, en sus extremos queda otra arista, con su propio número.

lesson-board-base-goal = La cara de abajo es la base blanca, y todas las columnas llegan a ella. Haz clic en la casilla que toca e1 por la arista 6.
lesson-board-base-wrong = e1 está en el centro de su arista 6, así que su vecina está en el centro de la otra.
lesson-board-base-hint = Señala e1, o pliega el plano y mira.
lesson-board-base-done = La columna e sigue por z2, y2 y x2.

lesson-board-far-base-goal = La cara de arriba es la base negra. Haz clic en la casilla que toca h6 por la arista 4.
lesson-board-far-base-wrong = Busca la otra arista 4, arriba del todo.
lesson-board-far-base-hint = Señala h6 y su vecina se ilumina.
lesson-board-far-base-done = Muy lejos en el plano, y juntas en el sólido.

lesson-board-corner-goal = En una esquina del sólido solo se juntan tres casillas. Haz clic en las dos que comparten esquina con c1.
lesson-board-corner-wrong = Las dos tocan c1 por un lado, cada una en otra cara.
lesson-board-corner-hint = Una está a la derecha de c1, y la otra debajo.
lesson-board-corner-done = Un tablero plano tendría aquí una cuarta casilla. Como falta, ninguna diagonal pasa por una esquina.

## CuChess: New to chess: Pegs and stickers

lesson-pegs-title = Fichas y adhesivos
lesson-pegs-summary = Qué pieza es cada ficha

lesson-pegs-knights-goal = En el juego real son fichas lisas: peones amarillos, caballos verdes, alfiles rojos, torres azules. Haz clic en los dos caballos de la base de abajo.
lesson-pegs-knights-wrong = Los caballos son verdes, y los de las blancas están en la base de abajo.
lesson-pegs-knights-hint = Están en esquinas opuestas.
lesson-pegs-knights-done = Esta aplicación suele dibujar una figura de ajedrez en cada ficha. Se puede quitar en Ajustes.

lesson-pegs-queen-goal = Con una estrella dorada, una ficha roja es una dama, y una azul, un rey. Haz clic en la dama blanca.
lesson-pegs-queen-wrong = La dama es roja con una estrella dorada, y está en la base de abajo.
lesson-pegs-queen-hint = Está detrás del peón de b1.
lesson-pegs-queen-done = Su rey está al otro lado de la base, en y1.

lesson-pegs-king-goal = Todas las fichas de las negras llevan además una estrella plateada. Haz clic en el rey negro.
lesson-pegs-king-wrong = El rey de las negras es azul, con una estrella dorada y otra plateada.
lesson-pegs-king-hint = El ejército negro es el reflejo del blanco.
lesson-pegs-king-done = Cada bando tiene doce peones y, en su base, las ocho piezas de siempre.

lesson-pegs-first-move-goal = Empiezan las blancas. Haz clic en un peón o un caballo y luego en un punto para jugar. También puedes arrastrar.
lesson-pegs-first-move-hint = Los peones suben por el plano, hacia la base negra.
lesson-pegs-first-move-done = Eso es una jugada de CuChess. Ahora verás qué hace cada pieza en las aristas.

## CuChess: New to chess: The rook

lesson-rook-title = La torre
lesson-rook-summary = Recto, cruzando una arista

lesson-rook-face-goal = La torre va en línea recta, tan lejos como quiera. Haz clic en ella y recoge las estrellas.
lesson-rook-face-hint = Sube por la columna y luego sigue por la fila.
lesson-rook-face-done = Cuantas menos jugadas hagas, más estrellas ganas.

lesson-rook-edge-goal = La torre sigue recto al cruzar una arista, como si las dos caras fueran una. Recoge las estrellas.
lesson-rook-edge-hint = La fila 3 sigue tras el pliegue, hasta e3.
lesson-rook-edge-done = Todas las piezas pueden cruzar una arista.

lesson-rook-round-goal = Las aristas cortadas del plano no son barreras. Sal por la arista 1 y vuelve a entrar por el otro lado.
lesson-rook-round-hint = Levanta la torre y señala k4 para ver el camino.
lesson-rook-round-done = En el sólido, el camino de h4 a k4 es una línea recta.

lesson-rook-base-goal = Las columnas siguen por las bases. Ve por la columna e, cruza la arista 6 y recoge las estrellas.
lesson-rook-base-hint = Desde e4, la torre entra por z2 y va hacia la izquierda.
lesson-rook-base-done = Las casillas tenues junto a la cara de una pieza son sus vecinas ocultas. También puedes hacer clic en ellas.

lesson-rook-limit-goal = Ninguna jugada cruza dos aristas. Intenta llegar a la estrella en una jugada, mira por qué no se puede y hazlo en dos.
lesson-rook-limit-hint = Detente por el camino, en la cara d–f o en la cara j–l.
lesson-rook-limit-done = Una arista por jugada: esa es la regla principal de CuChess.

## CuChess: New to chess: The bishop

lesson-bishop-title = El alfil
lesson-bishop-summary = Diagonales y esquinas

lesson-bishop-face-goal = El alfil va en diagonal, tan lejos como quiera. Recoge las estrellas.
lesson-bishop-face-hint = Sube hacia la derecha y luego hacia la izquierda.
lesson-bishop-face-done = Una cara solo tiene tres casillas de ancho, así que el alfil llega pronto a una arista.

lesson-bishop-edge-goal = Una diagonal sigue al cruzar una arista. Recoge las estrellas.
lesson-bishop-edge-hint = Ve primero a e5.
lesson-bishop-edge-done = Cada una de esas jugadas cruzó una sola arista.

lesson-bishop-base-goal = Este alfil está en casa, en su base. Sácalo por la arista 6 hasta la estrella.
lesson-bishop-base-hint = Levántalo: las casillas tenues muestran la cara d–f junto a la base.
lesson-bishop-base-done = Justo delante de z2 está e1, así que las diagonales llevan a d1 y f1.

lesson-bishop-corner-goal = Ninguna diagonal pasa por una esquina ni une dos de sus casillas. La estrella está al lado, pero el alfil debe dar un rodeo.
lesson-bishop-corner-hint = Ve por la base: primero y3, luego x2.
lesson-bishop-corner-done = El alfil logró llegar a la casilla de al lado: aquí no está atado a un color.

lesson-bishop-hunt-goal = Una pieza captura a otra ocupando su casilla. Captura los tres peones; no se moverán.
lesson-bishop-hunt-hint = La primera diagonal sale por la arista 1.
lesson-bishop-hunt-done = El alfil rodea el sólido en zigzag, de arista en arista.

## CuChess: New to chess: The knight

lesson-knight-title = El caballo
lesson-knight-summary = Salta fichas y aristas

lesson-knight-face-goal = El caballo salta dos casillas en una dirección y una hacia un lado, por encima de todo. Recoge las estrellas.
lesson-knight-face-hint = Salta sobre los peones hasta c3.
lesson-knight-face-done = Nada bloquea a un caballo.

lesson-knight-edge-goal = Un salto puede cruzar una arista, aunque esté cortada. Recoge las estrellas.
lesson-knight-edge-hint = Desde h3, dos casillas a la derecha está la columna j.
lesson-knight-edge-done = Lejos de las esquinas, un caballo siempre tiene ocho saltos.

lesson-knight-corner-goal = En una esquina, algunos saltos cruzarían dos aristas. Haz clic en las seis casillas a las que llega este caballo.
lesson-knight-corner-hint = Dos están en su cara, dos en la cara de la izquierda y dos en la base.
lesson-knight-corner-done = Imagina cada cara vecina extendida al lado, de una en una, y salta como siempre.

lesson-knight-base-goal = Saca el caballo de su base por la arista 6 y captura los dos peones.
lesson-knight-base-hint = z3 toca d1, así que e2 está dos adelante y una al lado.
lesson-knight-base-done = Desde z3, un caballo puede salir a dos caras distintas.

## CuChess: New to chess: The queen

lesson-queen-title = La dama
lesson-queen-summary = Torre y alfil a la vez

lesson-queen-face-goal = La dama se mueve como una torre o como un alfil. Recoge las estrellas.
lesson-queen-face-hint = Diagonal, recta, diagonal.
lesson-queen-face-done = En su cara manda ella.

lesson-queen-edge-goal = La dama tampoco puede cruzar más de una arista por jugada. Recoge las estrellas.
lesson-queen-edge-hint = Empieza por la diagonal hasta e5.
lesson-queen-edge-done = En tres jugadas dio casi toda la vuelta.

lesson-queen-corner-goal = Desde una esquina, la dama pasa a la casilla vecina de esa esquina como una torre, y solo puede seguir recto. Recoge la estrella.
lesson-queen-corner-hint = No puede girar en x3. Detente en x2 o en y3.
lesson-queen-corner-done = En el sólido, a1, x3 e y2 parecen una línea, pero no lo son.

## CuChess: New to chess: The king

lesson-king-title = El rey
lesson-king-summary = Un paso, incluso a otra cara

lesson-king-face-goal = El rey da un paso en cualquier dirección. Recoge las estrellas.
lesson-king-face-hint = Dos pasos en diagonal.
lesson-king-face-done = Lento, como siempre.

lesson-king-edge-goal = Si no está en jaque, el rey puede cruzar una arista. Sácalo de su base hasta las estrellas.
lesson-king-edge-hint = y1 toca h1 por la arista 7.
lesson-king-edge-done = El rey empieza justo detrás del peón de h1.

lesson-king-corner-goal = En una esquina, el rey solo tiene siete casillas vecinas. Haz clic en todas.
lesson-king-corner-hint = Tres están en su cara, dos en la cara de la izquierda y dos en la base.
lesson-king-corner-done = La octava sería la que falta en la esquina.

## CuChess: New to chess: The pawn

lesson-pawn-title = El peón
lesson-pawn-summary = Al paso y coronación

lesson-pawn-step-goal = El peón sube por su columna, y desde su fila inicial puede dar dos pasos. Llega a la estrella.
lesson-pawn-step-hint = Empieza con el paso doble.
lesson-pawn-step-done = Los peones blancos van hacia la fila 6, y los negros hacia la fila 1.

lesson-pawn-take-goal = El peón captura en diagonal, incluso cruzando una arista, y nunca de frente. Captura los dos peones con estrella.
lesson-pawn-take-hint = La columna j está junto a la columna i, tras la arista 1.
lesson-pawn-take-done = Aquí no hay peones de borde: cada columna tiene dos vecinas.

lesson-pawn-en-passant-goal = El peón negro acaba de dar dos pasos junto al tuyo. Captúralo al paso, como si hubiera dado solo uno.
lesson-pawn-en-passant-wrong = Solo se puede capturar al paso enseguida, en la jugada siguiente.
lesson-pawn-en-passant-hint = Ve a la casilla por la que pasó.
lesson-pawn-en-passant-done = Se llama «al paso» porque lo capturas mientras pasa.

lesson-pawn-en-passant-edge-goal = También se captura al paso cruzando una arista. Captura el peón que acaba de moverse.
lesson-pawn-en-passant-edge-wrong = En el sólido, uno de tus peones está justo al lado de j4.
lesson-pawn-en-passant-edge-hint = Mira tras la arista 1.
lesson-pawn-en-passant-edge-done = Un paso doble en la otra punta del plano puede pasar junto a tu peón.

lesson-pawn-promote-goal = El peón que llega a la base enemiga corona: se convierte en dama, torre, alfil o caballo. Recoge las dos estrellas.
lesson-pawn-promote-hint = La columna e cruza la arista 3 y entra en u2. Elige dama o torre.
lesson-pawn-promote-done = La fila 6 no es el final: se corona un paso después.

lesson-pawn-corner-goal = En una esquina, el peón solo tiene una diagonal y no puede capturar en la casilla de delante. Haz su única captura.
lesson-pawn-corner-wrong = El peón de a6 puede capturar algo.
lesson-pawn-corner-hint = s3 y l6 comparten su esquina. t3, no.
lesson-pawn-corner-done = Solo avanza a s3 si esa casilla está libre.

lesson-pawn-knight-goal = La dama no siempre es lo mejor. Recoge las dos estrellas en dos jugadas.
lesson-pawn-knight-hint = ¿Qué pieza va de t3 a c5 en una jugada?
lesson-pawn-knight-done = Puedes elegir cualquiera de las cuatro, haya lo que haya en el tablero.

## CuChess: New to chess: Check

lesson-check-title = El jaque
lesson-check-summary = Atacan a tu rey

lesson-check-give-goal = Un rey atacado está en jaque. Da jaque con la torre.
lesson-check-give-hint = Ponte en la fila o en la columna del rey.
lesson-check-give-done = Ahora las negras deben librarse del jaque.

lesson-check-edge-goal = Un jaque puede cruzar una arista, pero nunca dos. Una de tus torres está lo bastante cerca: da jaque.
lesson-check-edge-wrong = La torre debe llegar a la fila 5 en una cara vecina a la del rey.
lesson-check-edge-hint = La cara j–l es vecina de la del rey. La cara g–i es la opuesta.
lesson-check-edge-done = Ninguna pieza puede dar jaque a un rey en la cara opuesta.

lesson-check-face-goal = Un rey en jaque no puede salir de su cara. Intenta ir a d3 para verlo, y luego sal del jaque.
lesson-check-face-hint = Solo la columna b es segura.
lesson-check-face-done = En jaque, las aristas de la cara del rey son muros.

lesson-check-escapes-goal = Tu rey está en jaque. Haz clic en las tres casillas a las que puede ir.
lesson-check-escapes-hint = Debe quedarse en su cara y salir de la columna de la torre.
lesson-check-escapes-done = Sin jaque, también habría tenido la columna l.

lesson-check-take-goal = El peón da jaque desde el otro lado de la arista, así que tu rey ni siquiera puede capturarlo. Captúralo con otra pieza.
lesson-check-take-wrong = Así sales del jaque, pero el peón se puede capturar.
lesson-check-take-hint = Solo el rey está atado a su cara.
lesson-check-take-done = Tus demás piezas cruzan las aristas como siempre.

lesson-check-block-goal = Tu rey está en jaque y no tiene adónde ir en su cara. Tapa el jaque.
lesson-check-block-hint = El alfil puede llegar a la fila 1.
lesson-check-block-done = Esas son las tres formas de salir del jaque: huir, capturar o tapar.

lesson-check-pin-goal = Nunca puedes dejar a tu propio rey en jaque. Captura el peón con la pieza que sí puede moverse.
lesson-check-pin-wrong = El peón de b5 sigue ahí.
lesson-check-pin-hint = La torre de f3 tiene clavado al caballo.
lesson-check-pin-done = Las clavadas también cruzan una arista.

lesson-check-kings-goal = Dos reyes nunca se tocan, ni siquiera por una arista. Haz clic en las cinco casillas a las que puede ir tu rey.
lesson-check-kings-hint = El rey negro vigila tres de las casillas que rodean al tuyo.
lesson-check-kings-done = Un rey siempre vigila todas sus casillas vecinas.

## CuChess: New to chess: Checkmate

lesson-mate-title = El jaque mate
lesson-mate-summary = Atrapa al rey en su cara

lesson-mate-rooks-goal = El jaque mate es un jaque sin salida, y gana la partida. Una cara solo tiene tres columnas: da mate en una jugada.
lesson-mate-rooks-hint = Una torre ya vigila la columna b. Da jaque en la columna a.
lesson-mate-rooks-done = El rey no puede huir a la columna l. Señala las casillas que lo rodean para ver por qué no sirve ninguna.

lesson-mate-row-goal = El rey negro está encerrado por sus propios peones. Da mate en una jugada.
lesson-mate-row-hint = Da jaque por la fila 6, desde la cara vecina.
lesson-mate-row-done = La base está vacía y a un paso, pero un rey en jaque no puede ir allí.

lesson-mate-queen-goal = Tu rey puede proteger a la dama cuando se pone junto al rey rival. Da mate en una jugada.
lesson-mate-queen-hint = b5 toca todas las casillas que le quedan.
lesson-mate-queen-done = Cada cara tiene sus cuatro esquinas donde dar mate.

lesson-mate-base-goal = Una base solo mide tres por tres. Da mate en una jugada.
lesson-mate-base-hint = La columna e cruza la arista 3 y lleva al centro de la base.
lesson-mate-base-done = Una dama protegida en el centro de una base la cubre entera.

lesson-mate-rook-goal = Los reyes están frente a frente. Da mate en una jugada.
lesson-mate-rook-hint = Tu rey vigila la columna b. La torre necesita la columna a.
lesson-mate-rook-done = Rey y torre siempre pueden forzar el mate, en 22 jugadas como mucho.

lesson-mate-ladder-goal = Echa al rey de la columna central con un jaque y luego dale mate. Bastan dos jugadas.
lesson-mate-ladder-hint = Empieza con un jaque en la columna b.
lesson-mate-ladder-done = Los jaques retienen al rey en su cara, así que sigue dándolos.

lesson-mate-queen-two-goal = Rey y dama contra rey solo. Da mate en dos jugadas.
lesson-mate-queen-two-hint = Busca la jugada que le deje menos casillas.
lesson-mate-queen-two-done = Rey y dama siempre pueden forzar el mate, en 10 jugadas como mucho.

## CuChess: New to chess: Draws

lesson-draws-title = Las tablas
lesson-draws-summary = Cuando nadie gana

lesson-draws-stalemate-goal = Si un bando no tiene jugadas y no está en jaque, está ahogado y son tablas. Quita a las negras su última casilla sin dar jaque.
lesson-draws-stalemate-hint = Las torres lo vigilan todo menos a5. Usa tu rey.
lesson-draws-stalemate-done = Sin jaque, el rey puede cruzar aristas, así que para ahogarlo hay que quitarle también esas casillas.

lesson-draws-avoid-goal = Las negras no tienen jugadas, así que un descuido tuyo solo da tablas. Da mate en una jugada.
lesson-draws-avoid-hint = Da jaque por la fila 6.
lesson-draws-avoid-done = El jaque mate vale más que cualquier tipo de tablas.

lesson-draws-material-goal = Con solo un caballo o un alfil no hay mate, así que ese final es tablas al instante. Vas perdiendo: consigue las tablas.
lesson-draws-material-hint = Captura la última pieza negra.
lesson-draws-material-done = Rey contra rey también es tablas.

lesson-draws-repetition-goal = Cuando una posición se da por tercera vez, son tablas al instante. La inicial cuenta como la primera.
lesson-draws-repetition-step-1 = Salta con el caballo de z3 a b2.
lesson-draws-repetition-step-2 = Devuélvelo a casa, a z3.
lesson-draws-repetition-step-3 = Ya es la segunda vez. Sal de nuevo a b2.
lesson-draws-repetition-step-4 = Y a casa otra vez.
lesson-draws-repetition-wrong = La posición solo se repite si vas y vuelves.
lesson-draws-repetition-hint = Ve y vuelve con el mismo caballo.
lesson-draws-repetition-done = Tres veces: tablas, sin tener que reclamarlas. También se pueden acordar tablas, o rendirse.

lesson-draws-last-pawn-goal = La cuenta de las cincuenta jugadas solo empieza cuando no quedan peones. Iníciala: captura el último.
lesson-draws-last-pawn-wrong = Mientras quede un peón, la cuenta sigue en cero.
lesson-draws-last-pawn-hint = Sube recto por la columna b.
lesson-draws-last-pawn-done = Ahora tienes cincuenta jugadas para dar mate. Otras capturas no reinician la cuenta.

lesson-draws-fifty-goal = Las negras llevan casi cincuenta jugadas persiguiendo a tu rey, sin peones en el tablero. Haz la última jugada de la cuenta.
lesson-draws-fifty-hint = Sirve cualquier jugada.
lesson-draws-fifty-done = Tablas. Con reloj, pierde quien agota su tiempo, salvo que al otro bando solo le quede el rey.

## CuChess: New to chess: Notation

lesson-notation-title = La notación
lesson-notation-summary = Leer y escribir jugadas

lesson-notation-squares-goal = Las caras largas tienen las columnas a–l y las filas 1 a 6. Haz clic en b1, luego en h4 y luego en k6.
lesson-notation-squares-wrong = Busca la letra bajo el plano y el número a su lado.
lesson-notation-squares-hint = Las columnas j, k y l están a la izquierda del plano.
lesson-notation-squares-done = Los peones blancos empiezan en la fila 1, y los negros en la fila 6.

lesson-notation-bases-goal = La base blanca tiene las columnas x, y, z, y la negra, s, t, u. Haz clic en y2 y en s3.
lesson-notation-bases-wrong = En las dos bases, la fila 3 es la que está junto a la cara a–c.
lesson-notation-bases-hint = Una está libre, y en la otra hay una torre.
lesson-notation-bases-done = Las damas empiezan en y3 y t3, y los reyes en y1 y t1.

lesson-notation-read-goal = Una jugada se escribe con la letra inglesa de la pieza, su casilla, un guion y la casilla nueva. Juega Nx1-k2.
lesson-notation-read-wrong = N es el caballo (knight en inglés). Primero va su casilla y luego su destino.
lesson-notation-read-hint = Las letras son las inglesas: K es el rey; Q, la dama; R, la torre; B, el alfil, y N, el caballo.
lesson-notation-read-done = Una x en vez del guion es captura, + es jaque y # es mate.

lesson-notation-write-goal = El peón no lleva letra. Escribe la jugada que muestra la flecha y pulsa Enter.
lesson-notation-write-wrong = Lee en el margen la letra y el número de cada casilla.
lesson-notation-write-hint = Escribe e1-e3.
lesson-notation-write-done = También vale la forma corta, e3. Puedes escribir tus jugadas en cualquier partida.

lesson-notation-promotion-goal = Una coronación acaba en = y la letra inglesa de la nueva pieza. Escribe la jugada de la flecha y corona en dama.
lesson-notation-promotion-wrong = Escribe las dos casillas y añade = y la letra de la dama, Q.
lesson-notation-promotion-hint = Escribe b6-t3=Q.
lesson-notation-promotion-done = Ya puedes anotar una partida jugada en un tablero de verdad.

lesson-notation-set-up-goal = Una posición montada pide un rey por bando, ningún peón en una base y que no esté en jaque quien espera. Haz clic en la ficha mal puesta.
lesson-notation-set-up-wrong = Esa sí puede estar ahí.
lesson-notation-set-up-hint = Mira las bases.
lesson-notation-set-up-done = Por lo demás, todo vale: no hace falta que se pueda llegar a la posición desde el inicio.

## CuChess: New to chess: First ideas

lesson-ideas-title = Primeras ideas
lesson-ideas-summary = El centro es una franja

lesson-ideas-band-goal = El centro no son cuatro casillas, sino una franja: las filas 3 y 4, en toda la vuelta. Ocupa una parte con un peón.
lesson-ideas-band-wrong = Así no llegas a la fila 3.
lesson-ideas-band-hint = Sirve cualquier paso doble.
lesson-ideas-band-done = Ninguna cara larga es más central que otra.

lesson-ideas-develop-goal = Las piezas hacen poco mientras siguen en la base. Saca una.
lesson-ideas-develop-wrong = Un caballo puede salir ya de un salto.
lesson-ideas-develop-hint = Los dos caballos están libres.
lesson-ideas-develop-done = Las torres, los alfiles y la dama deben esperar a que los peones abran paso.

lesson-ideas-behind-goal = Lo que parece lejos en el plano puede estar al lado. Gana una pieza.
lesson-ideas-behind-wrong = Una pieza negra está sin defensa, y tu torre la ataca.
lesson-ideas-behind-hint = Sigue la fila 3 por la arista 1.
lesson-ideas-behind-done = Antes de cada jugada, mira tras las aristas cortadas.

lesson-ideas-danger-goal = Atacan a tu dama por detrás. Llévala a una casilla donde nada pueda capturarla.
lesson-ideas-danger-hint = El alfil de h5 la ataca por la arista 1, y un peón lo defiende.
lesson-ideas-danger-done = En una partida, «Mostrar amenazas» y «Entrenador», del menú Ver, te ayudan a notarlo.

lesson-ideas-opposite-goal = Ninguna pieza ataca la cara opuesta a la suya. Pon tu torre en la cara opuesta a la de la dama.
lesson-ideas-opposite-wrong = La dama está en la cara a–c, así que la opuesta es la cara g–i.
lesson-ideas-opposite-hint = Ve a la derecha por la fila 2.
lesson-ideas-opposite-done = La dama necesita una jugada solo para acercarse.

lesson-ideas-fork-goal = Un caballo junto a una arista ataca dos caras a la vez.
lesson-ideas-fork-step-1 = Ataca al rey y a la dama con un solo salto.
lesson-ideas-fork-step-2 = El rey tuvo que moverse. Captura la dama.
lesson-ideas-fork-wrong = Tu caballo puede ganar la dama.
lesson-ideas-fork-hint = ¿Qué casilla está a un salto de b5 y también de e4?
lesson-ideas-fork-done = Los ataques dobles, las clavadas y las enfiladas también cruzan una arista.

lesson-ideas-shuffled-goal = En Bases mezcladas, las piezas blancas se colocan al azar en su base y las negras las imitan. Haz clic en el rey negro, reflejo del tuyo.
lesson-ideas-shuffled-wrong = El rey es azul, con una estrella dorada.
lesson-ideas-shuffled-hint = Tu rey está en el centro de su base.
lesson-ideas-shuffled-done = «Nueva partida» ofrece esta variante y, como regla casera, las cincuenta jugadas del ajedrez.

## CuChess: New to chess: A guided game

lesson-game-title = Una partida guiada
lesson-game-summary = Del inicio al mate

lesson-game-opening-goal = Juega una partida con las blancas, jugada a jugada.
lesson-game-opening-step-1 = Abre camino a tu dama: avanza dos casillas el peón de b1.
lesson-game-opening-step-2 = Las negras hacen lo mismo. Gana espacio también en la cara vecina: de d1 a d3.
lesson-game-opening-step-3 = Así quedó libre d1. Lleva allí el alfil de z2, por la arista 6.
lesson-game-opening-step-4 = Ahora un caballo: salta de z3 a e2.
lesson-game-opening-wrong = Esta partida va por otro camino.
lesson-game-opening-hint = Levanta la pieza indicada y aparecerán sus puntos.
lesson-game-opening-done = Los dos bandos tienen parte de la franja y piezas en juego.

lesson-game-middle-goal = Sigue la misma partida.
lesson-game-middle-step-1 = Saca tu dama de la base, a b1.
lesson-game-middle-step-2 = El peón negro ataca b3, pero tu dama lo defiende. Saca el otro caballo, de x1 a k2.
lesson-game-middle-step-3 = Las negras capturaron tu peón. Recaptura con la dama.
lesson-game-middle-wrong = Esta partida va por otro camino.
lesson-game-middle-hint = Levanta la pieza indicada y aparecerán sus puntos.
lesson-game-middle-done = Peón por peón, y tu dama está en el centro.

lesson-game-mate-goal = Mucho después, el rey negro se ha asomado fuera de su base.
lesson-game-mate-step-1 = Enciérralo: pon la torre en y3, desde donde vigila toda la columna b.
lesson-game-mate-step-2 = Las negras deberían haber huido por una arista mientras podían. Da mate con la dama.
lesson-game-mate-wrong = La torre y la dama necesitan una columna cada una.
lesson-game-mate-hint = La torre cubre la columna b, y la dama, la columna c.
lesson-game-mate-done = La dama da jaque, la torre impide el paso al lado y el rey no puede salir de su cara. Ya puedes jugar.

## CuChess: I know chess

course-from-chess-title = Ya sé ajedrez
course-from-chess-summary = Solo lo que cambia respecto al ajedrez, en diez ejercicios. Después ya puedes jugar.

## CuChess: I know chess: What differs

lesson-from-chess-title = Lo que cambia
lesson-from-chess-summary = Aristas, esquinas, jaque

lesson-from-chess-solid-goal = El tablero es el exterior de dos cubos unidos, abierto aquí en un plano. Pliégalo y ábrelo otra vez.
lesson-from-chess-solid-hint = Las aristas con el mismo número se juntan.
lesson-from-chess-solid-done = Cada ejército empieza en un extremo, su base, tras un anillo de doce peones.

lesson-from-chess-edges-goal = Las piezas se mueven como en ajedrez y siguen recto al cruzar una arista. Las filas rodean el sólido y las columnas entran en las bases.
lesson-from-chess-edges-hint = Sal por la arista 1 y luego baja por la columna.
lesson-from-chess-edges-done = Con una pieza en la mano, las casillas tenues muestran las caras que de verdad tiene al lado.

lesson-from-chess-one-edge-goal = Una jugada solo puede cruzar una arista. Hasta la dama necesita dos jugadas para llegar a esta estrella.
lesson-from-chess-one-edge-hint = Detente en una cara intermedia.
lesson-from-chess-one-edge-done = Por eso ninguna pieza ataca nunca la cara opuesta a la suya.

lesson-from-chess-corner-goal = Ninguna diagonal pasa por una esquina del sólido. Rodea esta esquina con el alfil hasta la casilla de al lado.
lesson-from-chess-corner-hint = Ve por la base.
lesson-from-chess-corner-done = El alfil cambió de color por el camino. Aquí puede llegar a todas las casillas.

lesson-from-chess-pawn-goal = Los peones también capturan cruzando aristas. Coronan en la base enemiga, un paso después de la fila 6. Recoge las estrellas.
lesson-from-chess-pawn-hint = La columna j está junto a la columna i, tras la arista 1.
lesson-from-chess-pawn-done = El paso doble y la captura al paso son como en ajedrez.

lesson-from-chess-face-rule-goal = La única regla nueva: un rey en jaque no puede salir de su cara. Haz clic en cada casilla a la que puede ir tu rey.
lesson-from-chess-face-rule-hint = La columna d está en otra cara. Ojo también con el peón.
lesson-from-chess-face-rule-done = Sin jaque, cruza las aristas libremente. En jaque, son muros.

lesson-from-chess-mate-goal = Por eso es fácil dar mate en medio del tablero. Da mate en una jugada.
lesson-from-chess-mate-hint = Una torre ya vigila la columna e.
lesson-from-chess-mate-done = Una cara solo tiene tres casillas de ancho, así que el rey siempre está cerca de un muro.

lesson-from-chess-no-capture-goal = Un rey en jaque ni siquiera puede capturar la pieza que lo ataca si está tras una arista. Da mate en una jugada.
lesson-from-chess-no-capture-hint = En la cara vecina, la dama no necesita protección.
lesson-from-chess-no-capture-done = Una dama sin protección da mate justo al lado del rey.

lesson-from-chess-spot-goal = Es fácil no ver un ataque que cruza una arista. Las negras atacan una de tus piezas: haz clic en ella.
lesson-from-chess-spot-hint = Sigue cada línea de las negras por las aristas cortadas.
lesson-from-chess-spot-done = Antes de cada jugada, mira tras la arista 1 y por las bases.

lesson-from-chess-king-headline = Pon tu rey a salvo
lesson-from-chess-king-goal = No hay enroque. En su lugar, la máquina casi siempre lleva el rey al centro de su base. Haz lo mismo.
lesson-from-chess-king-wrong = El rey es la pieza con una cruz, abajo del todo.
lesson-from-chess-king-hint = Un paso hacia arriba desde y1.
lesson-from-chess-king-done = Un último cambio: las cincuenta jugadas solo se cuentan cuando no quedan peones. Ya puedes jugar.

## CuChess: Seeing round an edge

course-edges-title = Ver tras las aristas
course-edges-summary = Muchas partidas se pierden por ataques que vienen de otra cara. Aprende a verlos y luego corre contra el reloj.

## CuChess: Seeing round an edge: What is attacked?

lesson-attacked-title = ¿Qué está atacado?
lesson-attacked-summary = Busca la pieza en peligro

lesson-attacked-row-goal = Una fila no acaba donde acaba el plano. Haz clic en la pieza blanca atacada por la torre.
lesson-attacked-row-hint = Sigue la fila de la torre hacia la derecha, por la arista 1.
lesson-attacked-row-done = Lo que sale por la derecha entra por la izquierda, en la misma fila.

lesson-attacked-diagonal-goal = Una diagonal también sigue tras una arista cortada. Haz clic en la pieza atacada por el alfil.
lesson-attacked-diagonal-hint = Cada paso a la derecha también sube o baja una fila, incluso en la arista.
lesson-attacked-diagonal-done = Cuenta las filas al cruzar: una diagonal nunca va en horizontal.

lesson-attacked-jump-goal = Un caballo puede saltar una arista cortada. Haz clic en la pieza a la que ataca.
lesson-attacked-jump-hint = Cuenta dos columnas a la derecha: i, luego j.
lesson-attacked-jump-done = Un caballo en la columna h o i ya está cerca del extremo izquierdo.

lesson-attacked-home-goal = Tu base no es un escondite: todas las columnas llegan a ella. Haz clic en la pieza atacada por la torre.
lesson-attacked-home-hint = Los arcos tenues muestran por dónde entra la columna e.
lesson-attacked-home-done = Una columna de un lado del plano sigue por una fila de la base.

lesson-attacked-far-base-goal = Desde una base, una torre apunta a cuatro columnas. Haz clic en la pieza atacada por esta.
lesson-attacked-far-base-hint = Sal de la base en cada una de las cuatro direcciones.
lesson-attacked-far-base-done = Desde s2 ve las columnas a, e, i y k.

lesson-attacked-limit-goal = Un ataque, como una jugada, solo cruza una arista. Haz clic en la pieza a la que de verdad ataca la dama.
lesson-attacked-limit-hint = Su fila es una trampa: cuenta las aristas. Luego prueba sus diagonales.
lesson-attacked-limit-done = La torre está en su fila, pero en la cara opuesta.

lesson-attacked-two-goal = Dos de tus piezas están atacadas. Haz clic en las dos.
lesson-attacked-two-hint = Mira las piezas negras una por una y sigue cada línea hasta el final.
lesson-attacked-two-done = Empieza por las atacantes: hay menos líneas que seguir.

## CuChess: Seeing round an edge: From where?

lesson-attackers-title = ¿Desde dónde?
lesson-attackers-summary = Busca quién ataca

lesson-attackers-row-goal = Atacan a tu caballo. Las dos torres están en su fila, pero solo una puede capturarlo. Haz clic en ella.
lesson-attackers-row-hint = Cuenta las aristas de cada camino.
lesson-attackers-row-done = La torre que parece más lejana es la más cercana.

lesson-attackers-base-goal = ¿Qué torre ataca a tu dama, en el centro de su base?
lesson-attackers-base-hint = Mira desde la dama hacia fuera, como si fuera una torre.
lesson-attackers-base-done = El centro de una base está en las columnas b, e, h y k.

lesson-attackers-knight-goal = ¿Qué caballo ataca a tu alfil?
lesson-attackers-knight-hint = Imagina un caballo en la casilla del alfil. ¿Adónde podría saltar?
lesson-attackers-knight-done = Los ataques van en los dos sentidos, así que puedes mirar desde tu propia pieza.

lesson-attackers-blocked-goal = Una pieza en medio corta el ataque, en cualquier cara. Haz clic en la pieza que ataca a tu dama.
lesson-attackers-blocked-hint = Una de las torres tiene el camino libre.
lesson-attackers-blocked-done = Tu propio peón frena a la otra torre.

lesson-attackers-corner-goal = Las esquinas engañan. Haz clic en la única pieza que ataca a tu torre.
lesson-attackers-corner-hint = Ninguna diagonal une dos casillas de una misma esquina.
lesson-attackers-corner-done = Los dos alfiles tocan la torre, y ninguno puede capturarla.

lesson-attackers-two-goal = Dos piezas atacan a tu dama. Haz clic en las dos.
lesson-attackers-two-hint = Mira por su columna, su fila y sus diagonales.
lesson-attackers-two-done = Una bajaba de la base, y la otra venía de la cara vecina.

## CuChess: Seeing round an edge: Which square is safe?

lesson-safe-title = ¿Qué casilla es segura?
lesson-safe-summary = Mira antes de mover

lesson-safe-knight-goal = Tu caballo puede saltar a cualquiera de los círculos. Haz clic en aquel donde no puedan capturarlo.
lesson-safe-knight-hint = Comprueba cada círculo con la torre y luego con el alfil.
lesson-safe-knight-done = Antes de soltar una pieza, pregúntate qué ataca su nueva casilla.

lesson-safe-pawns-goal = Los peones negros capturan hacia abajo, en diagonal. Haz clic en el círculo seguro para tu alfil.
lesson-safe-pawns-hint = Un peón junto a una arista también ataca la cara vecina.
lesson-safe-pawns-done = Un peón de la columna j vigila una casilla de la columna i.

lesson-safe-base-rook-goal = La torre negra parece lejana. Haz clic en el único círculo que no ataca.
lesson-safe-base-rook-hint = La columna t sale de la base por los dos extremos.
lesson-safe-base-rook-done = Desde una base nunca se ataca la otra: hay dos aristas de por medio.

lesson-safe-opposite-goal = Haz clic en el círculo donde la dama negra no puede capturar la tuya.
lesson-safe-opposite-hint = Hay una cara fuera de su alcance.
lesson-safe-opposite-done = La cara opuesta siempre está a salvo de ella.

lesson-safe-run-goal = Atacan a tu torre por su fila. Haz clic en el círculo donde está a salvo.
lesson-safe-run-hint = Puedes quedarte en la fila si te alejas lo suficiente.
lesson-safe-run-done = Tras una segunda arista, la misma fila es segura.

lesson-safe-home-goal = Dos torres apuntan a tu base desde los lados. Haz clic en el círculo seguro para tu dama.
lesson-safe-home-hint = Sigue las dos columnas por la base.
lesson-safe-home-done = Ahora prueba la Contrarreloj, en la lista de lecciones.

## CuChess: Tactics

course-tactics-title = Táctica
course-tactics-summary = Trucos cortos que ganan material: los del ajedrez, doblados en una arista, y los que solo tiene este sólido.

## CuChess: Tactics: Hanging pieces

lesson-hanging-title = Piezas colgadas
lesson-hanging-summary = Captura lo indefenso
lesson-hanging-headline = Gana una pieza

lesson-hanging-edge-goal = Una pieza que nadie defiende está colgada. Tu torre ataca dos piezas: captura la colgada.
lesson-hanging-edge-hint = Sigue la fila 4 en los dos sentidos y busca defensores.
lesson-hanging-edge-done = El caballo tenía un peón detrás. El alfil no tenía a nadie.

lesson-hanging-base-goal = Una pieza también puede estar colgada en su propia base. Captúrala.
lesson-hanging-base-hint = Sigue la columna de tu torre hasta el final.
lesson-hanging-base-done = Una columna abierta lleva directo a la casa del enemigo.

lesson-hanging-false-guard-goal = Una pieza negra solo parece defendida. Captúrala.
lesson-hanging-false-guard-hint = ¿Cuántas aristas hay entre la torre y el caballo negros?
lesson-hanging-false-guard-done = Un defensor en la cara opuesta no defiende nada.

lesson-hanging-hidden-guard-goal = Tu dama ataca dos piezas. Una tiene un defensor difícil de ver. Captura la otra.
lesson-hanging-hidden-guard-hint = Mira tras la arista 1 antes de capturar.
lesson-hanging-hidden-guard-done = La torre defendía al caballo por detrás.

## CuChess: Tactics: The fork

lesson-fork-title = El ataque doble
lesson-fork-summary = Ataca a dos a la vez
lesson-fork-headline = Busca el ataque doble

lesson-fork-knight-goal = Un ataque doble amenaza dos piezas a la vez, y solo una puede escapar. Ataca al rey y a la torre.
lesson-fork-knight-step-2 = Ahora recoge tu premio.
lesson-fork-knight-hint = Están en extremos opuestos del plano, pero muy cerca en el sólido.
lesson-fork-knight-done = Un ataque doble con jaque no deja tiempo para salvar la otra pieza.

lesson-fork-bishop-goal = Un alfil en el centro de una cara llega a las dos vecinas. Ataca a la vez al rey y a la torre.
lesson-fork-bishop-step-2 = Ahora recoge tu premio.
lesson-fork-bishop-hint = ¿Dónde se cruzan una diagonal del rey y una de la torre?
lesson-fork-bishop-done = Estaban en caras opuestas, así que no podían ayudarse.

lesson-fork-pawn-goal = Hasta un peón puede hacer un ataque doble. Ataca a los dos caballos.
lesson-fork-pawn-step-2 = Ahora recoge tu premio.
lesson-fork-pawn-wrong = Un caballo sigue atacado.
lesson-fork-pawn-hint = Entre los caballos hay una sola columna.
lesson-fork-pawn-done = Un peón por un caballo es un gran cambio.

lesson-fork-rook-goal = Desde una base, una torre ataca cuatro columnas. Ataca a la vez al rey y al caballo.
lesson-fork-rook-step-2 = Ahora recoge tu premio.
lesson-fork-rook-hint = Las columnas b y e se cruzan en el centro de cada base.
lesson-fork-rook-done = El centro de una base es la mejor casilla para una torre.

## CuChess: Tactics: The pin

lesson-pin-title = La clavada
lesson-pin-summary = Una pieza inmóvil
lesson-pin-headline = Usa una clavada

lesson-pin-rook-goal = Una pieza que tapa a su rey está clavada: no puede apartarse. Clava la dama desde una casilla protegida.
lesson-pin-rook-step-2 = Ahora recoge tu premio.
lesson-pin-rook-wrong = Captura la dama mientras puedas.
lesson-pin-rook-hint = La dama y el rey están en la misma fila.
lesson-pin-rook-done = Una dama vale mucho más que una torre.

lesson-pin-bishop-goal = Una clavada también cruza una arista. Clava la torre con tu alfil.
lesson-pin-bishop-step-2 = Ahora recoge tu premio.
lesson-pin-bishop-hint = Sigue la diagonal que va del rey a la torre, y continúa por la arista 1.
lesson-pin-bishop-done = Aquí una torre vale casi dos alfiles.

lesson-pin-pile-on-goal = Tu torre clava al caballo, pero un peón lo defiende. Atácalo otra vez, con algo de poco valor.
lesson-pin-pile-on-step-2 = Ahora recoge tu premio.
lesson-pin-pile-on-hint = Una pieza clavada no puede huir de un peón.
lesson-pin-pile-on-done = Primero se clava y luego se vuelve a atacar.

lesson-pin-no-guard-goal = Una pieza clavada no defiende nada. Busca la pieza cuyo defensor está clavado y captúrala.
lesson-pin-no-guard-hint = La columna e llega a la casilla del rey negro.
lesson-pin-no-guard-done = El caballo no puede recapturar, porque destaparía a su rey.

## CuChess: Tactics: The skewer

lesson-skewer-title = La enfilada
lesson-skewer-summary = Jaque, y cae la de atrás
lesson-skewer-headline = Busca la enfilada

lesson-skewer-column-goal = Una enfilada es un jaque con una pieza detrás del rey. Él debe apartarse y tú la capturas. Gana así la torre.
lesson-skewer-column-step-2 = Ahora recoge tu premio.
lesson-skewer-column-hint = La columna h cruza la arista 4 y sigue por el centro de la base negra.
lesson-skewer-column-done = La torre parecía lejos de su rey, pero estaba justo detrás.

lesson-skewer-row-goal = Haz una enfilada al rey y a la dama.
lesson-skewer-row-step-2 = Ahora recoge tu premio.
lesson-skewer-row-hint = El rey debe quedar delante, y la dama detrás.
lesson-skewer-row-done = La fila 4 sigue por la arista 1.

lesson-skewer-bishop-goal = Haz una enfilada al rey y a la dama por una diagonal.
lesson-skewer-bishop-step-2 = Ahora recoge tu premio.
lesson-skewer-bishop-hint = Basta un pasito a la izquierda.
lesson-skewer-bishop-done = Un rey en jaque no puede cruzar la arista, así que no pudo ir a defenderla.

lesson-skewer-base-goal = Tu torre puede hacer una enfilada al rey y a la dama sin salir de su base.
lesson-skewer-base-step-2 = Ahora recoge tu premio.
lesson-skewer-base-hint = ¿Qué fila de tu base lleva a la columna e?
lesson-skewer-base-done = Un paso en la base da a la torre dos columnas nuevas.

## CuChess: Tactics: The discovery

lesson-discovery-title = La descubierta
lesson-discovery-summary = Una jugada, dos ataques
lesson-discovery-headline = Descubre un ataque

lesson-discovery-check-goal = Al mover tu caballo, la torre de detrás da jaque. Usa esa jugada gratis para atacar a la dama.
lesson-discovery-check-step-2 = Ahora recoge tu premio.
lesson-discovery-check-hint = Busca una casilla a un salto de la dama.
lesson-discovery-check-done = Eso es un jaque a la descubierta. Las negras no tuvieron tiempo de salvar la dama.

lesson-discovery-attack-goal = Tu alfil está entre tu torre y la dama. Apártalo dando jaque.
lesson-discovery-attack-step-2 = Ahora recoge tu premio.
lesson-discovery-attack-hint = El jaque viene del otro lado de la arista 1.
lesson-discovery-attack-done = La pieza que se mueve crea una amenaza y descubre otra.

lesson-discovery-pawn-goal = Un peón también puede descubrir un jaque. Haz que además ataque algo.
lesson-discovery-pawn-step-2 = Ahora recoge tu premio.
lesson-discovery-pawn-hint = ¿Un paso o dos?
lesson-discovery-pawn-done = Un pasito creó dos ataques.

lesson-discovery-double-headline = Da jaque doble
lesson-discovery-double-goal = En un jaque doble no se pueden tapar ni capturar las dos piezas, así que el rey debe moverse. Da mate en una jugada.
lesson-discovery-double-hint = Da jaque con el caballo, y la torre también lo dará.
lesson-discovery-double-done = Las negras atacan tu torre, y no importa.

## CuChess: Tactics: Trapped pieces

lesson-trapped-title = Piezas atrapadas
lesson-trapped-summary = Ataca lo que no puede huir
lesson-trapped-headline = Atrapa una pieza

lesson-trapped-bishop-goal = Una pieza sin casillas seguras está perdida en cuanto la atacas. Ataca al alfil con un peón.
lesson-trapped-bishop-step-2 = Ahora recoge tu premio.
lesson-trapped-bishop-wrong = Persigue al alfil.
lesson-trapped-bishop-hint = Los peones atacan cruzando la arista 1.
lesson-trapped-bishop-done = Sus propios peones le cerraban la retirada, y tú vigilabas el resto.

lesson-trapped-rook-goal = La torre negra está encerrada por sus propios peones. Atácala con uno de los tuyos.
lesson-trapped-rook-wrong = Persigue a la torre.
lesson-trapped-rook-hint = Deja un peón que vigile i3.
lesson-trapped-rook-done = La torre solo puede entregarse por un peón.

lesson-trapped-knight-goal = Un caballo en una esquina solo tiene seis saltos. Atácalo sin dejarle ninguno seguro.
lesson-trapped-knight-step-2 = Ahora recoge tu premio.
lesson-trapped-knight-wrong = Captura el caballo.
lesson-trapped-knight-hint = Las piezas negras ocupan cuatro de esas casillas, y un peón tuyo vigila el resto.
lesson-trapped-knight-done = Mantén tus caballos lejos de las esquinas.

## CuChess: Tactics: Deflection

lesson-deflection-title = La desviación
lesson-deflection-summary = Líbrate del defensor
lesson-deflection-headline = Líbrate del defensor

lesson-deflection-take-goal = Tu torre ataca al alfil, pero el caballo lo defiende. Captura primero al defensor.
lesson-deflection-take-step-2 = Ahora recoge tu premio.
lesson-deflection-take-hint = La diagonal de tu alfil pasa a la cara vecina.
lesson-deflection-take-done = Diste una pieza y capturaste dos.

lesson-deflection-chase-goal = El caballo defiende al alfil. Échalo de ahí.
lesson-deflection-chase-step-2 = Ahora recoge tu premio.
lesson-deflection-chase-wrong = El alfil se quedó sin defensor.
lesson-deflection-chase-hint = Ataca al caballo con algo que valga menos.
lesson-deflection-chase-done = El caballo podía salvarse o salvar al alfil, pero no las dos cosas.

lesson-deflection-overload-goal = La torre negra tiene dos tareas: defiende al caballo y al alfil. Aléjala de uno de ellos.
lesson-deflection-overload-step-2 = Ahora recoge tu premio.
lesson-deflection-overload-hint = Empieza por el cambio de igual valor.
lesson-deflection-overload-done = Eso es una desviación: la torre tuvo que recapturar y dejó su sitio.

lesson-deflection-king-goal = El rey defiende su torre desde la cara vecina. Aléjalo de ella.
lesson-deflection-king-step-2 = Ahora recoge tu premio.
lesson-deflection-king-hint = Un jaque en su columna lo manda hacia el otro lado.
lesson-deflection-king-done = En jaque no podía cruzar la arista para seguir junto a ella.

## CuChess: Tactics: Tricks of the solid

lesson-solid-tricks-title = Trucos del sólido
lesson-solid-tricks-summary = No existen en el ajedrez

lesson-solid-tricks-no-recapture-headline = Gana una pieza
lesson-solid-tricks-no-recapture-goal = El rey defiende al caballo desde el otro lado de la arista. Pero un rey en jaque se queda en su cara.
lesson-solid-tricks-no-recapture-hint = Captúralo con jaque.
lesson-solid-tricks-no-recapture-done = No puede recapturar, así que el caballo salió gratis.

lesson-solid-tricks-bold-pawn-headline = Busca el ataque doble
lesson-solid-tricks-bold-pawn-goal = Una pieza que da jaque tras una arista no necesita defensa. Ataca a la vez al rey y a la torre.
lesson-solid-tricks-bold-pawn-step-2 = Ahora recoge tu premio.
lesson-solid-tricks-bold-pawn-hint = Basta la pieza más pequeña.
lesson-solid-tricks-bold-pawn-done = En un tablero plano, el rey habría capturado el peón sin más.

lesson-solid-tricks-false-pin-headline = Gana una pieza
lesson-solid-tricks-false-pin-goal = Tu caballo parece clavado en la fila 3. Cuenta las aristas y gana una pieza.
lesson-solid-tricks-false-pin-hint = Tu rey está en la cara opuesta a la torre.
lesson-solid-tricks-false-pin-done = Una clavada, como una jugada, no puede cruzar dos aristas.

lesson-solid-tricks-base-mate-goal = Una base solo tiene tres filas, y las torres pueden cubrirlas desde las caras largas. Da mate en una jugada.
lesson-solid-tricks-base-mate-hint = Una torre ya vigila la fila 2 de la base. ¿Qué columnas llevan a la fila 1?
lesson-solid-tricks-base-mate-done = Las torres ni siquiera se le acercaron.

## CuChess: The opening

course-openings-title = La apertura
course-openings-summary = Aún no hay libro de aperturas. Estas costumbres salen de unas 300 partidas de la máquina contra sí misma.

## CuChess: The opening: First moves

lesson-first-moves-title = Primeras jugadas
lesson-first-moves-summary = Lo que hace la máquina

lesson-first-moves-king-headline = Pon tu rey a salvo
lesson-first-moves-king-goal = Un rey en jaque debe quedarse en su cara. Lleva el tuyo a la casilla de su base donde tenga más espacio.
lesson-first-moves-king-wrong = Mueve el rey sin sacarlo de la base.
lesson-first-moves-king-hint = Solo una casilla de la base tiene ocho vecinas en ella.
lesson-first-moves-king-done = La máquina lo hace pronto en nueve de cada diez partidas, y luego deja el rey en casa.

lesson-first-moves-shield-headline = Busca los cuatro escudos
lesson-first-moves-shield-goal = Cuatro columnas cruzan el centro de tu base. Haz clic en los cuatro peones que protegen ahí a tu rey.
lesson-first-moves-shield-wrong = La columna de ese peón no pasa por el rey.
lesson-first-moves-shield-hint = Mira desde el rey hacia fuera, como si fuera una torre.
lesson-first-moves-shield-done = El peón central de cada cara. La máquina suele dejarlos para el final.

lesson-first-moves-path-goal = Tu dama está encerrada. Mueve un peón para que pueda salir de la base.
lesson-first-moves-path-wrong = Mueve un peón que le cierre el paso a la dama.
lesson-first-moves-path-hint = Apunta a tres peones: uno de frente y dos en diagonal.
lesson-first-moves-path-done = Los peones de a1 y c1 la dejan salir sin romper el escudo del rey.

lesson-first-moves-queen-goal = En ajedrez, la dama espera. Aquí puede escaparse por cualquier arista, así que sácala pronto.
lesson-first-moves-queen-wrong = Lleva la dama a una casilla segura fuera de la base.
lesson-first-moves-queen-hint = Usa la casilla que dejó tu peón.
lesson-first-moves-queen-done = La máquina suele sacar la dama hacia la jugada 7.

lesson-first-moves-knight-goal = Luego van los caballos, que no necesitan que un peón les abra paso. Saca uno de la base.
lesson-first-moves-knight-wrong = Lleva un caballo a una casilla segura fuera de la base.
lesson-first-moves-knight-hint = Los dos caballos están en esquinas de la base.
lesson-first-moves-knight-done = A la máquina le gustan las casillas centrales de la fila 2, sobre todo e2 y k2.

lesson-first-moves-bishop-goal = Los alfiles salen de la base en diagonal, así que no sirve mover el peón que tienen delante.
lesson-first-moves-bishop-step-1 = Mueve un peón que libere al alfil de z2.
lesson-first-moves-bishop-step-2 = Ahora saca un alfil.
lesson-first-moves-bishop-wrong = Primero el peón, luego el alfil.
lesson-first-moves-bishop-hint = La columna e llega a z2. Sus diagonales llevan a las columnas de los lados.
lesson-first-moves-bishop-done = Las torres van al final: la máquina rara vez saca una en las diez primeras jugadas.

## CuChess: The opening: Early dangers

lesson-early-dangers-title = Primeros peligros
lesson-early-dangers-summary = Asaltos y damas expuestas

lesson-early-dangers-raid-headline = Castiga el asalto
lesson-early-dangers-raid-goal = Cerca de la mitad de las primeras capturas cruzan una arista. A la dama negra se le olvidó.
lesson-early-dangers-raid-wrong = Mira qué ataca a la dama.
lesson-early-dangers-raid-hint = ¿Qué piezas tuyas están junto a la columna j?
lesson-early-dangers-raid-done = Una dama que sale pronto es fuerte, pero debe mirar a los dos lados.

lesson-early-dangers-threat-goal = Tras cada jugada de las negras, pregúntate qué ataca. Haz clic en la pieza que ahora está en peligro.
lesson-early-dangers-threat-hint = El peón que se movió captura a los dos lados de su columna.
lesson-early-dangers-threat-done = Una jugada tranquila en un extremo del plano era una amenaza en el otro.

lesson-early-dangers-retreat-goal = El peón negro ataca a tu dama. Juega de modo que las negras no puedan capturar nada.
lesson-early-dangers-retreat-hint = Quédate fuera del alcance de los peones y del caballo.
lesson-early-dangers-retreat-done = No perdiste nada, y la dama sigue en juego.

## CuChess: Endings

course-endings-title = Finales
course-endings-summary = Remata una partida ganada. Las negras se defienden a la perfección, y vale cualquier jugada que siga ganando.

## CuChess: Endings: King and queen

lesson-queen-ending-title = Rey y dama
lesson-queen-ending-summary = Mate en diez como mucho

lesson-queen-ending-base-goal = El rey negro está en su base, y el tuyo, cerca. Los jaques lo retienen ahí. Juega hasta el mate.
lesson-queen-ending-base-hint = Da jaque por una fila de la base, desde una casilla a la que no llegue.
lesson-queen-ending-base-done = La base es la cara más pequeña, y por eso la más fácil para dar mate.

lesson-queen-ending-wall-goal = La dama sola no puede dar mate a este rey. Empújalo a un lado de su cara y acerca tu rey.
lesson-queen-ending-wall-hint = Vigila las casillas tras la arista para que no se escape. Déjale una jugada, o será ahogado.
lesson-queen-ending-wall-done = La dama lo encierra y el rey acude a ayudar.

lesson-queen-ending-far-goal = Ahora desde el principio, con tu rey lejos. Juega hasta el mate.
lesson-queen-ending-far-hint = Primero retenlo en una cara con la dama. Luego lleva allí tu rey, pasando por tu base.
lesson-queen-ending-far-done = Encerrar, acercarse y dar mate: así se gana desde cualquier posición.

## CuChess: Endings: King and rook

lesson-rook-ending-title = Rey y torre
lesson-rook-ending-summary = Se gana con paciencia

lesson-rook-ending-fence-goal = El rey negro podría escapar a la columna l. Cierra esa puerta con la torre y luego da mate.
lesson-rook-ending-fence-hint = La torre vigila una columna de la cara vecina. Después, los reyes deben quedar frente a frente.
lesson-rook-ending-fence-done = La torre se queda fuera de la cara, y tu rey es el que empuja.

lesson-rook-ending-wait-goal = Para el mate, los reyes deben estar frente a frente al dar jaque. A veces hace falta una jugada de espera.
lesson-rook-ending-wait-hint = Pon la torre en la columna l. Si los reyes no están bien situados, muévela por esa columna.
lesson-rook-ending-wait-done = Una torre puede perder un tiempo; un rey solo, no.

lesson-rook-ending-drive-goal = Lleva al rey a un extremo corto de su cara y dale mate ahí.
lesson-rook-ending-drive-hint = Vigila la columna l con la torre y mantén tu rey al otro lado del suyo.
lesson-rook-ending-drive-done = Con la torre por un lado y el rey por el otro, no tiene adónde ir.

lesson-rook-ending-base-goal = El rey negro huirá de su base. Síguelo y dale mate.
lesson-rook-ending-base-hint = Quítale filas con la torre y mantén tu rey uno o dos pasos detrás.
lesson-rook-ending-base-done = Ese es el más difícil de los mates básicos.

## CuChess: Endings: King and pawn

lesson-pawn-ending-title = Rey y peón
lesson-pawn-ending-summary = Corónalo o atrápalo

lesson-pawn-ending-run-goal = Tu rey está demasiado lejos para ayudar, así que es una carrera. Corona el peón.
lesson-pawn-ending-run-hint = No hay tiempo para mover el rey.
lesson-pawn-ending-run-done = Antes de correr, cuenta los pasos hasta la base: los del peón y los del otro rey.

lesson-pawn-ending-escort-goal = En ajedrez serían tablas. Aquí un rey no puede frenar un peón protegido. Corónalo.
lesson-pawn-ending-escort-hint = Hazte a un lado y sube con tu rey junto al peón.
lesson-pawn-ending-escort-done = Un rey junto a su peón siempre gana contra un rey solo.

lesson-pawn-ending-corner-goal = Un peón que corona en una esquina también gana. Corónalo.
lesson-pawn-ending-corner-hint = Mantén el peón protegido y domina con tu rey las casillas junto a su camino.
lesson-pawn-ending-corner-done = En este sólido no hay peón de torre: cada columna tiene dos lados.

lesson-pawn-ending-guard-goal = Esta vez, si corres pierdes el peón. Encuentra la única jugada que gana y luego corona.
lesson-pawn-ending-guard-hint = Tu rey debe llegar al peón tan pronto como el negro.
lesson-pawn-ending-guard-done = Protégelo primero, y ya no habrá prisa.

lesson-pawn-ending-catch-goal = Ahora defiendes tú. Aquí no sirve bloquear un peón, así que debes capturarlo antes de que llegue su rey.
lesson-pawn-ending-catch-hint = Ve hacia la casilla de delante del peón.
lesson-pawn-ending-catch-done = Un rey solitario hace tablas al capturar el peón.

lesson-pawn-ending-catch-round-goal = Solo una jugada hace tablas. Atrapa el peón.
lesson-pawn-ending-catch-round-hint = Ve hacia la arista 1 y no dejes que el rey negro te corte el paso.
lesson-pawn-ending-catch-round-done = El camino corto iba por detrás.

## CuBar: First steps

course-first-steps-title = Primeros pasos
course-first-steps-summary = Sigue la mano. Hay muy poco que leer.

## CuBar: First steps: Rows

lesson-cubar-rows-title = Filas
lesson-cubar-rows-summary = Tres o cuatro iguales

lesson-cubar-rows-three-goal = Pon una ficha en cada estrella.
lesson-cubar-rows-three-wrong = Pon tus fichas en las estrellas.
lesson-cubar-rows-three-hint = Haz clic donde señala la mano.
lesson-cubar-rows-three-done = ¡Tres fichas hacen una fila!

lesson-cubar-rows-column-goal = Haz una fila de tres donde quieras.
lesson-cubar-rows-column-hint = Haz clic en tres huecos seguidos.
lesson-cubar-rows-column-done = ¡Van de lado o de arriba abajo!

lesson-cubar-rows-rack-goal = Elige amarillo y tapa las estrellas.
lesson-cubar-rows-rack-wrong = Pon amarillas en las estrellas.
lesson-cubar-rows-rack-hint = Primero haz clic en las amarillas.
lesson-cubar-rows-rack-done = ¡Elegiste un color!

lesson-cubar-rows-choose-goal = Busca tres iguales y haz una fila.
lesson-cubar-rows-choose-hint = Cuenta las fichas de cada color.
lesson-cubar-rows-choose-done = ¡Había tres azules!

lesson-cubar-rows-four-goal = Haz una fila con las cuatro.
lesson-cubar-rows-four-wrong = Usa las cuatro fichas.
lesson-cubar-rows-four-hint = Sigue más allá de la raya.
lesson-cubar-rows-four-done = ¡Una fila puede tener cuatro!

## CuBar: First steps: Oops!

lesson-cubar-take-back-title = ¡Uy!
lesson-cubar-take-back-summary = Quita una ficha

lesson-cubar-take-back-place-goal = Ahora ponla en la estrella.
lesson-cubar-take-back-place-wrong = Pon tus fichas en las estrellas.
lesson-cubar-take-back-place-hint = Haz clic donde señala la mano.
lesson-cubar-take-back-place-done = ¡Siempre puedes corregir!

lesson-cubar-take-back-colour-goal = Pon ahí una ficha verde.
lesson-cubar-take-back-colour-wrong = Pon fichas verdes en las estrellas.
lesson-cubar-take-back-colour-hint = Primero haz clic en la ficha verde.
lesson-cubar-take-back-colour-done = ¡Una fila es de un solo color!

## CuBar: First steps: Round the cube

lesson-cubar-edges-title = La vuelta al cubo
lesson-cubar-edges-summary = Las filas se doblan

lesson-cubar-edges-fold-goal = Pliégalo para hacer un cubo.
lesson-cubar-edges-fold-hint = Pulsa el botón verde.
lesson-cubar-edges-fold-done = ¡La figura plana es un cubo!

lesson-cubar-edges-side-goal = Pon una ficha en cada estrella.
lesson-cubar-edges-side-wrong = Pon tus fichas en las estrellas.
lesson-cubar-edges-side-hint = Hay una estrella muy a la izquierda.
lesson-cubar-edges-side-done = ¡La fila da la vuelta por detrás!

lesson-cubar-edges-top-goal = Sigue las estrellas por arriba.
lesson-cubar-edges-top-wrong = Pon tus fichas en las estrellas.
lesson-cubar-edges-top-hint = Mira la cara de arriba.
lesson-cubar-edges-top-done = ¡Las filas también van por arriba!

## CuBar: First steps: Adding on

lesson-cubar-adding-title = Añadir
lesson-cubar-adding-summary = A veces basta una ficha

lesson-cubar-adding-one-goal = Alarga la fila roja.
lesson-cubar-adding-one-hint = Pon tu ficha en un ✓.
lesson-cubar-adding-one-done = ¡Puedes añadir a cualquier fila!

lesson-cubar-adding-two-goal = Usa una del cubo y las dos tuyas.
lesson-cubar-adding-two-wrong = Usa tus dos fichas.
lesson-cubar-adding-two-hint = Sube desde la fila amarilla.
lesson-cubar-adding-two-done = ¡Una ficha está en dos filas!

lesson-cubar-adding-match-goal = Busca la ficha que va en la fila.
lesson-cubar-adding-match-hint = Elige azul y busca un ✓.
lesson-cubar-adding-match-done = ¡Azul con azul!

lesson-cubar-adding-gap-goal = Llena un espacio y haz una fila.
lesson-cubar-adding-gap-hint = Mira entre las dos filas.
lesson-cubar-adding-gap-done = ¡Tu ficha unió otras dos!

lesson-cubar-adding-diagonal-goal = Haz una fila recta, no inclinada.
lesson-cubar-adding-diagonal-hint = Ya hay dos fichas en línea.
lesson-cubar-adding-diagonal-done = ¡Solo valen las filas rectas!

## CuBar: First steps: Your first game

lesson-cubar-first-game-title = Tu primera partida
lesson-cubar-first-game-summary = Juega hasta el final y gana

lesson-cubar-first-game-start-goal = Acaba tus fichas antes que nadie.
lesson-cubar-first-game-start-step-1 = Empieza con una fila roja.
lesson-cubar-first-game-start-step-2 = Pon tu ficha verde en la estrella.
lesson-cubar-first-game-start-wrong = Pon tus fichas en las estrellas.
lesson-cubar-first-game-start-hint = Haz clic donde señala la mano.
lesson-cubar-first-game-start-done = ¡Tu rival tuvo que robar una ficha!

lesson-cubar-first-game-middle-goal = La partida sigue.
lesson-cubar-first-game-middle-step-1 = Nada encaja: roba una ficha.
lesson-cubar-first-game-middle-step-2 = Junta tus dos azules con otra.
lesson-cubar-first-game-middle-wrong = Pon tus fichas en las estrellas.
lesson-cubar-first-game-middle-hint = Haz clic donde señala la mano.
lesson-cubar-first-game-middle-done = ¡Solo quedan dos fichas!

lesson-cubar-first-game-win-goal = Termina la partida.
lesson-cubar-first-game-win-step-1 = Roba (en partida real se hace solo).
lesson-cubar-first-game-win-step-2 = Pon tus últimas fichas y gana.
lesson-cubar-first-game-win-wrong = Usa todas tus fichas.
lesson-cubar-first-game-win-hint = Tres amarillas hacen una fila.
lesson-cubar-first-game-win-done = ¡No te quedan fichas: ganaste!

## CuBar: All the rules

course-all-rules-title = Todas las reglas
course-all-rules-summary = El límite de cuatro, los turnos grandes, robar y las dos formas de ganar.

## CuBar: All the rules: Never five

lesson-cubar-limit-title = Nunca cinco
lesson-cubar-limit-summary = Cuatro es el límite

lesson-cubar-limit-full-goal = Ninguna fila puede tener más de cuatro fichas. Una de estas está llena: añade tu ficha a la otra.
lesson-cubar-limit-full-hint = Cuenta las fichas de cada fila.
lesson-cubar-limit-full-done = Ahora las dos filas están cerradas.

lesson-cubar-limit-gap-goal = Al llenar un espacio tampoco puedes juntar cinco. Prueba el hueco del círculo y luego busca un sitio que sirva.
lesson-cubar-limit-gap-hint = Añade por el extremo de fuera de una pareja.
lesson-cubar-limit-gap-done = El límite también cuenta al cruzar aristas.

lesson-cubar-limit-colours-goal = El límite cuenta un solo color. Pon verde en las estrellas, justo tras la fila roja.
lesson-cubar-limit-colours-wrong = Pon esta fila en las estrellas.
lesson-cubar-limit-colours-hint = Los colores distintos pueden tocarse.
lesson-cubar-limit-colours-done = Si lo prefieres, «Nueva partida» tiene una regla casera que cuenta fichas de cualquier color.

## CuBar: All the rules: Big turns

lesson-cubar-turns-title = Turnos grandes
lesson-cubar-turns-summary = Varias filas a la vez

lesson-cubar-turns-two-colours-goal = Un turno puede tener muchos pasos, de cualquier color. Coloca cuatro fichas antes de terminar este.
lesson-cubar-turns-two-colours-hint = Haz una fila roja; luego elige amarillo y alarga su fila.
lesson-cubar-turns-two-colours-done = Termina el turno solo cuando no quieras colocar más.

lesson-cubar-turns-cross-goal = Puedes aprovechar las fichas que acabas de poner. Coloca las cinco azules.
lesson-cubar-turns-cross-hint = Cinco en línea son demasiadas. Haz una cruz, una T o una L.
lesson-cubar-turns-cross-done = Dos filas de tres compartieron una ficha.

lesson-cubar-turns-most-goal = Coloca todas las fichas que puedas. Caben seis.
lesson-cubar-turns-most-hint = Primero el rojo, luego el verde.
lesson-cubar-turns-most-done = A menudo hay más de una forma.

## CuBar: All the rules: Drawing

lesson-cubar-drawing-title = Robar
lesson-cubar-drawing-summary = Cuando nada encaja

lesson-cubar-drawing-draw-goal = Juegan de dos a cuatro, con siete fichas ocultas cada uno. Si no puedes colocar, robas de la bolsa. Aquí nada encaja: pulsa Robar.
lesson-cubar-drawing-draw-hint = El botón Robar está junto a tu atril.
lesson-cubar-drawing-draw-done = Robaste una ficha azul, y ahí acaba tu turno. Los demás ven que robaste, pero no qué.

lesson-cubar-drawing-must-goal = Si puedes colocar, debes hacerlo. Prueba Robar para verlo y luego juega tu turno.
lesson-cubar-drawing-must-hint = La fila verde tiene sitio en los dos extremos.
lesson-cubar-drawing-must-done = Una regla casera de «Nueva partida» te deja robar cuando quieras.

lesson-cubar-drawing-wait-goal = La ficha robada espera a tu siguiente turno.
lesson-cubar-drawing-wait-step-1 = Dos fichas amarillas no bastan. Pulsa Robar.
lesson-cubar-drawing-wait-step-2 = Robaste una amarilla y tu rival puso azul. Ahora haz tu fila.
lesson-cubar-drawing-wait-hint = Primero roba. Así tendrás tres.
lesson-cubar-drawing-wait-done = Tu atril está vacío, así que ganas.

lesson-cubar-drawing-pass-goal = Al final de una partida, la bolsa puede estar vacía. Si entonces nada encaja, pasas. Pulsa Pasar.
lesson-cubar-drawing-pass-hint = El botón Pasar está junto a tu atril.
lesson-cubar-drawing-pass-done = El turno pasa al siguiente jugador.

## CuBar: All the rules: Winning

lesson-cubar-winning-title = Ganar
lesson-cubar-winning-summary = Sin fichas, o con menos

lesson-cubar-winning-out-goal = Gana quien se queda primero sin fichas. Consíguelo en este turno.
lesson-cubar-winning-out-hint = Añade la roja a su fila. Dos azules pueden cruzar la fila azul.
lesson-cubar-winning-out-done = Eso es vaciar el atril. En la revancha todos avanzan un puesto, así que empieza otro jugador.

lesson-cubar-winning-room-goal = Gana en este turno. Cuidado: un color puede bloquear al otro.
lesson-cubar-winning-room-hint = Los dos colores encajan en d2, pero el rojo no tiene otro sitio.
lesson-cubar-winning-room-done = Coloca primero la ficha con menos opciones.

lesson-cubar-winning-blocked-goal = Si la bolsa está vacía y nadie puede colocar, gana quien tiene menos fichas. Cada uno tiene tres: coloca una y gana.
lesson-cubar-winning-blocked-hint = Prueba cada color: ahora un ✓ muestra dónde encaja.
lesson-cubar-winning-blocked-done = Ya nadie puede colocar, y tus dos fichas ganan a sus tres.

lesson-cubar-winning-shared-goal = En una partida bloqueada, quienes empatan con menos fichas comparten la victoria. Quédate con dos, como tu rival.
lesson-cubar-winning-shared-hint = Prueba cada color: ahora un ✓ muestra dónde encaja.
lesson-cubar-winning-shared-done = Dos fichas cada uno: victoria compartida.

## CuBar: Strategy

course-strategy-title = Estrategia
course-strategy-summary = Encuentra los sitios que otros no ven y no le dejes ninguno a tu rival.

## CuBar: Strategy: Hidden places

lesson-cubar-hidden-places-title = Sitios ocultos
lesson-cubar-hidden-places-summary = Espacios tras una arista

lesson-cubar-hidden-places-side-goal = Entre dos filas llenas aún puede quedar un espacio. Encuéntralo y gana.
lesson-cubar-hidden-places-side-hint = Las dos filas verdes están más cerca de lo que parece.
lesson-cubar-hidden-places-side-done = Antes de robar, mira tras las aristas cortadas.

lesson-cubar-hidden-places-top-goal = Tu última ficha encaja entre dos que el plano ha separado. Gana.
lesson-cubar-hidden-places-top-hint = Pliega el plano y mira arriba.
lesson-cubar-hidden-places-top-done = Las caras de arriba y de abajo tocan los cuatro lados.

lesson-cubar-hidden-places-three-goal = Tres fichas sueltas, y algunas quieren el mismo hueco. Colócalas todas.
lesson-cubar-hidden-places-three-hint = Cuenta los sitios de cada color y empieza por el que tenga menos.
lesson-cubar-hidden-places-three-done = Cada ficha ocupó el sitio que le sobraba a la siguiente.

## CuBar: Strategy: Thinking ahead

lesson-cubar-ahead-title = Anticiparse
lesson-cubar-ahead-summary = Lo que das a tu rival

lesson-cubar-ahead-close-goal = Aquí ves la última ficha de tu rival, que es azul. Haz una fila a la que no pueda añadirla.
lesson-cubar-ahead-close-hint = En una fila de tres cabe una más.
lesson-cubar-ahead-close-done = Una fila de cuatro no le da nada a una ficha suelta.

lesson-cubar-ahead-block-goal = La última ficha de tu rival es roja, y la fila roja tiene un extremo abierto. Bloquéalo.
lesson-cubar-ahead-block-hint = Haz que tu fila verde pase por d2.
lesson-cubar-ahead-block-done = Una fila de otro color es un muro.

lesson-cubar-ahead-hold-goal = Debes colocar algo, pero no todo. Tu rival tiene dos fichas rojas: no les des sitio.
lesson-cubar-ahead-hold-hint = Cualquier ficha roja del cubo sirve de apoyo a otras dos.
lesson-cubar-ahead-hold-done = La primera fila de un color ayuda a todos.

## CuBar: Strategy: Blocking

lesson-cubar-blocking-title = Bloquear
lesson-cubar-blocking-summary = Impide que gane tu rival

lesson-cubar-blocking-fill-goal = La última ficha de tu rival es amarilla, y la fila amarilla está abierta por los dos extremos. Ciérralos a la vez.
lesson-cubar-blocking-fill-hint = Ninguna fila puede tener más de cuatro fichas.
lesson-cubar-blocking-fill-done = La cuarta ficha cierra una fila por los dos extremos.

lesson-cubar-blocking-end-goal = Tu ficha verde encaja en los dos extremos de la fila corta. Uno le da sitio a tu rival. Elige el otro.
lesson-cubar-blocking-end-hint = ¿Quedaría un solo hueco entre tu ficha y otra verde?
lesson-cubar-blocking-end-done = Dos fichas con un hueco en medio invitan a una tercera.

lesson-cubar-blocking-walls-goal = La última ficha de tu rival es roja, y tú no tienes rojas. Bloquea los dos extremos de la fila roja.
lesson-cubar-blocking-walls-hint = Tienes dos filas que poner, y la fila roja tiene dos extremos.
lesson-cubar-blocking-walls-done = Ibas a poner esas filas de todos modos, así que ponlas donde estorben.

lesson-cubar-blocking-weakest-goal = Tu rival está a punto de colocar sus dos fichas. No puedes bloquearlo todo, pero sí impedir que gane.
lesson-cubar-blocking-weakest-hint = ¿Qué color de tu rival tiene un solo sitio?
lesson-cubar-blocking-weakest-done = Bloquea el color con menos sitios.

## CuBar: Strategy: Reading your rival

lesson-cubar-reading-title = Leer a tu rival
lesson-cubar-reading-summary = Lo que revela al robar

lesson-cubar-reading-draw-headline = ¿Qué color le falta?
lesson-cubar-reading-draw-goal = Tu rival acaba de robar porque no podía colocar: seguro que le faltaba un color. Haz clic en cada ficha de ese color.
lesson-cubar-reading-draw-wrong = Una ficha suelta de ese color no tenía sitio, así que tu rival puede tener una.
lesson-cubar-reading-draw-hint = Quien puede colocar debe hacerlo. ¿En qué fila cabe una ficha suelta?
lesson-cubar-reading-draw-done = Solo la ficha recién robada puede ser roja. En una partida, el Contador anota estos datos por ti.

lesson-cubar-reading-count-headline = ¿Dónde encajaría el rojo?
lesson-cubar-reading-count-goal = A tu rival le queda una ficha. Antes de jugar, haz clic en cada hueco donde encajaría si fuera roja.
lesson-cubar-reading-count-wrong = Ahí, una ficha roja no quedaría en una fila de tres o cuatro.
lesson-cubar-reading-count-hint = Las dos filas rojas están llenas, así que busca espacios.
lesson-cubar-reading-count-done = Esos son los huecos que hay que tapar. Ya puedes enfrentarte al rival más fuerte.
