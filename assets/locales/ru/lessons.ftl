## CuChess: New to chess

course-basics-title = Шахматы с нуля
course-basics-summary = Доска, все фигуры, шах и мат и первая партия. Знать шахматы не нужно.

## CuChess: New to chess: The board

lesson-board-title = Доска
lesson-board-summary = Объёмная и плоская
lesson-board-fold-goal = CuChess — это шахматы на поверхности двух соединённых кубов. Этот крест — их развёртка. Сверни доску, а потом разверни снова.
lesson-board-fold-hint = Следи за цветными рёбрами: два ребра с одним номером сомкнутся.
lesson-board-fold-done = Четыре длинные грани и две базы — всего 90 полей. Кнопки слева внизу: «Сдвиг» развёртки, «Переворот» доски и «3D крупно».
lesson-board-twins-goal = Рёбра одного номера и цвета — это одно ребро объёмной доски. Нажми на поле, которое граничит с i4 через ребро 1.
lesson-board-twins-wrong = Ищи у второго ребра 1, в самой левой части, на той же горизонтали, что и i4.
lesson-board-twins-hint = Наведи на i4, и соседнее поле подсветится.
lesson-board-twins-done = Горизонтали идут по кругу: после вертикали i идёт вертикаль j. Сдвинь или переверни развёртку, и на её концах окажется другое ребро со своим номером.
lesson-board-base-goal = Нижняя грань — база белых, и в неё ведут все вертикали. Нажми на поле, которое граничит с e1 через ребро 6.
lesson-board-base-wrong = Поле e1 — в середине своего ребра 6, значит, его сосед — в середине второго.
lesson-board-base-hint = Наведи на e1 или сверни доску и посмотри.
lesson-board-base-done = Вертикаль e продолжается через z2, y2 и x2.
lesson-board-far-base-goal = Верхняя грань — база чёрных. Нажми на поле, которое граничит с h6 через ребро 4.
lesson-board-far-base-wrong = Найди второе ребро 4, на самом верху.
lesson-board-far-base-hint = Наведи на h6, и соседнее поле подсветится.
lesson-board-far-base-done = На развёртке они далеко, а на объёмной доске — рядом.
lesson-board-corner-goal = В углу объёмной доски сходятся только три поля. Нажми на два, которые сходятся в углу с c1.
lesson-board-corner-wrong = Оба касаются c1 стороной, и каждое лежит на другой грани.
lesson-board-corner-hint = Одно справа от c1, другое под ним.
lesson-board-corner-done = На плоской доске здесь было бы четвёртое поле. Его нет, поэтому через угол не идут диагонали.

## CuChess: New to chess: Pegs and stickers

lesson-pegs-title = Фишки и наклейки
lesson-pegs-summary = Где какая фигура
lesson-pegs-knights-goal = В настоящем наборе фигуры — простые фишки: пешки жёлтые, кони зелёные, слоны красные, ладьи синие. Нажми на обоих коней на нижней базе.
lesson-pegs-knights-wrong = Кони зелёные, и у белых они стоят на нижней базе.
lesson-pegs-knights-hint = Они стоят в противоположных углах.
lesson-pegs-knights-done = Обычно программа рисует на каждой фишке шахматную фигуру. Это можно выключить в «Настройках».
lesson-pegs-queen-goal = С золотой звездой красная фишка становится ферзём, а синяя — королём. Нажми на белого ферзя.
lesson-pegs-queen-wrong = Ферзь красный, с золотой звездой, на нижней базе.
lesson-pegs-queen-hint = Он стоит за пешкой b1.
lesson-pegs-queen-done = Король стоит напротив него на той же базе, на y1.
lesson-pegs-king-goal = На каждой фишке чёрных есть ещё и серебряная звезда. Нажми на чёрного короля.
lesson-pegs-king-wrong = Король чёрных синий, с золотой и серебряной звёздами.
lesson-pegs-king-hint = Войско чёрных — зеркальное отражение белых.
lesson-pegs-king-done = У каждой стороны двенадцать пешек и обычные восемь фигур на базе.
lesson-pegs-first-move-goal = Белые ходят первыми. Сделай любой ход: нажми на пешку или коня, потом на точку. Можно и перетащить.
lesson-pegs-first-move-hint = Пешки идут по развёртке вверх, к базе чёрных.
lesson-pegs-first-move-done = Это и есть ход в CuChess. Теперь посмотрим, как каждая фигура ходит через рёбра.

## CuChess: New to chess: The rook

lesson-rook-title = Ладья
lesson-rook-summary = Прямо, через одно ребро
lesson-rook-face-goal = Ладья ходит по прямой на любое расстояние. Нажми на неё и собери звёзды.
lesson-rook-face-hint = Вверх по вертикали, потом по горизонтали.
lesson-rook-face-done = Чем меньше ходов, тем больше звёзд в награду.
lesson-rook-edge-goal = Через ребро ладья идёт прямо, будто обе грани лежат на столе. Собери звёзды.
lesson-rook-edge-hint = Горизонталь 3 идёт через сгиб к e3.
lesson-rook-edge-done = Пересечь ребро может любая фигура.
lesson-rook-round-goal = Разрезы развёртки — не преграда. Выйди через ребро 1 и вернись с другой стороны.
lesson-rook-round-hint = Возьми ладью и наведи на k4, чтобы увидеть путь.
lesson-rook-round-done = На объёмной доске путь с h4 на k4 — одна прямая линия.
lesson-rook-base-goal = Вертикали продолжаются на базах. Пройди по вертикали e через ребро 6 и собери звёзды.
lesson-rook-base-hint = С e4 ладья входит на z2 и идёт влево.
lesson-rook-base-done = Бледные поля возле грани с фигурой — её скрытые соседи. На них тоже можно нажимать.
lesson-rook-limit-goal = За ход нельзя пересечь два ребра. Попробуй дойти до звезды за один ход, узнай, что мешает, и дойди за два.
lesson-rook-limit-hint = Остановись по пути, на грани d–f или на грани j–l.
lesson-rook-limit-done = Одно ребро за ход — вот главное правило CuChess.

## CuChess: New to chess: The bishop

lesson-bishop-title = Слон
lesson-bishop-summary = Диагонали и углы
lesson-bishop-face-goal = Слон ходит по диагонали на любое расстояние. Собери звёзды.
lesson-bishop-face-hint = Вверх и вправо, потом вверх и влево.
lesson-bishop-face-done = Ширина грани — всего три поля, поэтому слон быстро доходит до ребра.
lesson-bishop-edge-goal = Диагональ продолжается через одно ребро. Собери звёзды.
lesson-bishop-edge-hint = Сначала пойди на e5.
lesson-bishop-edge-done = Каждый из этих ходов пересёк только одно ребро.
lesson-bishop-base-goal = Этот слон стоит дома, на своей базе. Выведи его через ребро 6 к звезде.
lesson-bishop-base-hint = Возьми его: бледные поля покажут грань d–f рядом с базой.
lesson-bishop-base-done = Прямо перед z2 лежит e1, поэтому диагонали ведут на d1 и f1.
lesson-bishop-corner-goal = Диагональ не проходит через угол и не соединяет поля одного угла. Звезда рядом, но слону придётся идти в обход.
lesson-bishop-corner-hint = Иди через базу: сначала y3, потом x2.
lesson-bishop-corner-done = Слон всё же попал на соседнее поле: здесь он не привязан к одному цвету.
lesson-bishop-hunt-goal = Чтобы взять чужую фигуру, нужно встать на её поле. Возьми все три пешки: они не убегут.
lesson-bishop-hunt-hint = Первая диагональ уходит через ребро 1.
lesson-bishop-hunt-done = Слон обходит доску зигзагом, ребро за ребром.

## CuChess: New to chess: The knight

lesson-knight-title = Конь
lesson-knight-summary = Через фишки и рёбра
lesson-knight-face-goal = Конь прыгает на два поля прямо и на одно вбок, через что угодно. Собери звёзды.
lesson-knight-face-hint = Перепрыгни через пешки на c3.
lesson-knight-face-done = Коню нет преград.
lesson-knight-edge-goal = Прыгать можно через одно ребро, даже разрезанное. Собери звёзды.
lesson-knight-edge-hint = Два поля вправо от h3 — это вертикаль j.
lesson-knight-edge-done = Вдали от углов у коня всегда восемь прыжков.
lesson-knight-corner-goal = В углу некоторые прыжки пересекли бы два ребра. Нажми на все шесть полей, куда может пойти этот конь.
lesson-knight-corner-hint = Два на его грани, два на грани слева и два на базе.
lesson-knight-corner-done = Прикладывай по одной соседней грани и прыгай как обычно.
lesson-knight-base-goal = Выведи коня с базы через ребро 6 и возьми обе пешки.
lesson-knight-base-hint = Поле z3 граничит с d1, так что e2 — это два вперёд и одно вбок.
lesson-knight-base-done = С z3 конь может выйти на любую из двух граней.

## CuChess: New to chess: The queen

lesson-queen-title = Ферзь
lesson-queen-summary = Ладья и слон вместе
lesson-queen-face-goal = Ферзь ходит как ладья или как слон. Собери звёзды.
lesson-queen-face-hint = По диагонали, прямо, по диагонали.
lesson-queen-face-done = На своей грани он хозяин.
lesson-queen-edge-goal = Ферзь тоже может пересечь за ход только одно ребро. Собери звёзды.
lesson-queen-edge-hint = Начни с хода по диагонали на e5.
lesson-queen-edge-done = За три хода он обошёл почти всю доску.
lesson-queen-corner-goal = Из угла ферзь идёт на соседнее угловое поле как ладья, а дальше — только прямо. Возьми звезду.
lesson-queen-corner-hint = Свернуть на x3 он не может. Остановись на x2 или на y3.
lesson-queen-corner-done = На объёмной доске a1, x3 и y2 похожи на линию, но это не линия.

## CuChess: New to chess: The king

lesson-king-title = Король
lesson-king-summary = Один шаг, и через ребро
lesson-king-face-goal = Король ходит на одно поле в любую сторону. Собери звёзды.
lesson-king-face-hint = Два шага по диагонали.
lesson-king-face-done = Как всегда, не спеша.
lesson-king-edge-goal = Пока нет шаха, король может шагнуть через ребро. Отведи его с базы к звёздам.
lesson-king-edge-hint = Поле y1 граничит с h1 через ребро 7.
lesson-king-edge-done = В начале король стоит прямо за пешкой h1.
lesson-king-corner-goal = На угловом поле у короля только семь соседних полей. Нажми на все.
lesson-king-corner-hint = Три на его грани, два на грани слева и два на базе.
lesson-king-corner-done = На месте восьмого — пустота в углу.

## CuChess: New to chess: The pawn

lesson-pawn-title = Пешка
lesson-pawn-summary = Взятие на проходе, превращение
lesson-pawn-step-goal = Пешка идёт вперёд по вертикали, а с начального места может шагнуть на два поля. Дойди до звезды.
lesson-pawn-step-hint = Начни с двойного шага.
lesson-pawn-step-done = Белые пешки идут к горизонтали 6, а чёрные — к горизонтали 1.
lesson-pawn-take-goal = Пешка бьёт наискосок, на соседнюю вертикаль, даже через ребро, но не прямо. Возьми две пешки со звёздами.
lesson-pawn-take-hint = Вертикаль j — соседка вертикали i через ребро 1.
lesson-pawn-take-done = Крайних пешек здесь нет: у каждой вертикали две соседки.
lesson-pawn-en-passant-goal = Чёрная пешка только что шагнула на два поля, мимо твоей. Возьми её на проходе, будто она шагнула на одно.
lesson-pawn-en-passant-wrong = Взять на проходе можно только сразу, следующим же ходом.
lesson-pawn-en-passant-hint = Пойди на поле, через которое она прошла.
lesson-pawn-en-passant-done = По-французски «на проходе» — en passant, сокращённо e.p.
lesson-pawn-en-passant-edge-goal = Брать на проходе можно и через ребро. Возьми пешку, которая только что пошла.
lesson-pawn-en-passant-edge-wrong = На объёмной доске одна из твоих пешек стоит рядом с j4.
lesson-pawn-en-passant-edge-hint = Загляни за ребро 1.
lesson-pawn-en-passant-edge-done = Двойной шаг на другом краю развёртки тоже может пройти мимо твоей пешки.
lesson-pawn-promote-goal = Дойдя до чужой базы, пешка становится ферзём, ладьёй, слоном или конём. Собери обе звезды.
lesson-pawn-promote-hint = Вертикаль e ведёт через ребро 3 на u2. Выбери ферзя или ладью.
lesson-pawn-promote-done = Горизонталь 6 — ещё не конец: до превращения остаётся один шаг.
lesson-pawn-corner-goal = На угловом поле у пешки только одна диагональ, а бить угловое поле впереди нельзя. Сделай её единственное взятие.
lesson-pawn-corner-wrong = Пешка a6 может кого-то взять.
lesson-pawn-corner-hint = Поля s3 и l6 лежат в её углу, а t3 — нет.
lesson-pawn-corner-done = На s3 она идёт, только если это поле свободно.
lesson-pawn-knight-goal = Ферзь не всегда лучше всех. Собери обе звезды за два хода.
lesson-pawn-knight-hint = Какая фигура попадёт с t3 на c5 за один ход?
lesson-pawn-knight-done = Можно выбрать любую из четырёх фигур, что бы ни стояло на доске.

## CuChess: New to chess: Check

lesson-check-title = Шах
lesson-check-summary = Твой король под ударом
lesson-check-give-goal = Нападение на короля называется шахом. Дай шах ладьёй.
lesson-check-give-hint = Встань на горизонталь или вертикаль короля.
lesson-check-give-done = Теперь чёрные обязаны защититься от шаха.
lesson-check-edge-goal = Шах можно дать через одно ребро, но не через два. Одна из твоих ладей достаточно близко: дай шах.
lesson-check-edge-wrong = Ладья должна попасть на горизонталь 5 на грани, соседней с гранью короля.
lesson-check-edge-hint = Грань j–l — рядом с гранью короля, а грань g–i — напротив.
lesson-check-edge-done = С противоположной грани шах не даст ни одна фигура.
lesson-check-face-goal = Под шахом король не может уйти со своей грани. Попробуй пойти на d3 и убедись, а потом уйди от шаха.
lesson-check-face-hint = Безопасна только вертикаль b.
lesson-check-face-done = Под шахом рёбра для короля становятся стенами.
lesson-check-escapes-goal = Твоему королю шах. Нажми на все три поля, куда он может пойти.
lesson-check-escapes-hint = Он должен остаться на своей грани и уйти с вертикали ладьи.
lesson-check-escapes-done = Без шаха он мог бы пойти и на вертикаль l.
lesson-check-take-goal = Пешка даёт шах из-за ребра, поэтому король не может даже взять её. Возьми её другой фигурой.
lesson-check-take-wrong = Шаха больше нет, но пешку можно было взять.
lesson-check-take-hint = К своей грани привязан только король.
lesson-check-take-done = Остальные фигуры ходят через рёбра как обычно.
lesson-check-block-goal = Твоему королю шах, и на своей грани ему некуда идти. Закройся от шаха.
lesson-check-block-hint = Слон может попасть на горизонталь 1.
lesson-check-block-done = Вот три защиты от шаха: уйти, взять или закрыться.
lesson-check-pin-goal = Оставлять своего короля под шахом нельзя. Возьми пешку той фигурой, которая может ходить.
lesson-check-pin-wrong = Пешка b5 всё ещё на месте.
lesson-check-pin-hint = Конь связан ладьёй f3.
lesson-check-pin-done = Связка действует и через ребро.
lesson-check-kings-goal = Короли не встают рядом, даже через ребро. Нажми на все пять полей, куда может пойти твой король.
lesson-check-kings-hint = Чёрный король бьёт три поля возле твоего.
lesson-check-kings-done = Король всегда бьёт все соседние поля.

## CuChess: New to chess: Checkmate

lesson-mate-title = Мат
lesson-mate-summary = Поймай короля на грани
lesson-mate-rooks-goal = Мат — это шах, от которого нет защиты, и это победа. На грани всего три вертикали: поставь мат в один ход.
lesson-mate-rooks-hint = Одна ладья уже держит вертикаль b. Дай шах по вертикали a.
lesson-mate-rooks-done = Убежать на вертикаль l король не может. Наведи на поля вокруг него и узнаешь, почему туда нельзя.
lesson-mate-row-goal = Чёрному королю мешают свои же пешки. Поставь мат в один ход.
lesson-mate-row-hint = Дай шах по горизонтали 6 с соседней грани.
lesson-mate-row-done = База пуста, и до неё один шаг, но под шахом королю туда нельзя.
lesson-mate-queen-goal = Твой король защитит ферзя, когда тот встанет рядом с чужим королём. Поставь мат в один ход.
lesson-mate-queen-hint = Рядом с b5 лежат все поля, куда он может пойти.
lesson-mate-queen-done = У каждой грани свои четыре угла, где можно получить мат.
lesson-mate-base-goal = База — это всего три на три поля. Поставь мат в один ход.
lesson-mate-base-hint = Вертикаль e ведёт через ребро 3 в центр базы.
lesson-mate-base-done = Защищённый ферзь в центре базы бьёт её всю.
lesson-mate-rook-goal = Короли стоят друг напротив друга. Поставь мат в один ход.
lesson-mate-rook-hint = Твой король держит вертикаль b. Ладье нужна вертикаль a.
lesson-mate-rook-done = Король и ладья всегда могут поставить мат, самое большее за 22 хода.
lesson-mate-ladder-goal = Прогони короля шахом со средней вертикали, а потом поставь мат. Хватит двух ходов.
lesson-mate-ladder-hint = Начни с шаха по вертикали b.
lesson-mate-ladder-done = Шахи держат короля на грани, так что давай их один за другим.
lesson-mate-queen-two-goal = Король и ферзь против одинокого короля. Поставь мат в два хода.
lesson-mate-queen-two-hint = Ищи ход, который оставит ему меньше всего полей.
lesson-mate-queen-two-done = Король и ферзь всегда могут поставить мат, самое большее за 10 ходов.

## CuChess: New to chess: Draws

lesson-draws-title = Ничья
lesson-draws-summary = Когда никто не победил
lesson-draws-stalemate-goal = Если ходов нет и шаха нет, это пат, то есть ничья. Отними у чёрных последнее поле, не давая шаха.
lesson-draws-stalemate-hint = Ладьи держат всё, кроме a5. Пойди королём.
lesson-draws-stalemate-done = Без шаха король ходит через рёбра, поэтому для пата нужно отнять и те поля.
lesson-draws-avoid-goal = У чёрных нет ходов, так что неосторожный ход даст только ничью. Поставь мат в один ход.
lesson-draws-avoid-hint = Дай шах по горизонтали 6.
lesson-draws-avoid-done = Мат важнее любой ничьей.
lesson-draws-material-goal = Одним конём или слоном мат не поставить, поэтому это сразу ничья. У тебя меньше фигур: добейся ничьей.
lesson-draws-material-hint = Возьми последнюю фигуру чёрных.
lesson-draws-material-done = Король против короля — тоже ничья.
lesson-draws-repetition-goal = Когда позиция возникает в третий раз, сразу наступает ничья. Начальная позиция — это первый раз.
lesson-draws-repetition-step-1 = Прыгни конём с z3 на b2.
lesson-draws-repetition-step-2 = Верни его домой, на z3.
lesson-draws-repetition-step-3 = Это второй раз. Снова выйди на b2.
lesson-draws-repetition-step-4 = И ещё раз домой.
lesson-draws-repetition-wrong = Позиция повторится, только если ходить туда и обратно.
lesson-draws-repetition-hint = Ходи тем же конём туда и обратно.
lesson-draws-repetition-done = Три раза — ничья, и требовать её не нужно. Ещё игроки могут согласиться на ничью или сдаться.
lesson-draws-last-pawn-goal = Отсчёт пятидесяти ходов начинается, только когда не осталось пешек. Начни его: возьми последнюю пешку.
lesson-draws-last-pawn-wrong = Пока есть хоть одна пешка, отсчёт стоит на нуле.
lesson-draws-last-pawn-hint = Прямо вверх по вертикали b.
lesson-draws-last-pawn-done = Теперь на мат у тебя пятьдесят ходов. Новые взятия не сбрасывают отсчёт.
lesson-draws-fifty-goal = Пешек нет, и чёрные гоняют твоего короля почти пятьдесят ходов. Сделай последний ход отсчёта.
lesson-draws-fifty-hint = Подойдёт любой ход.
lesson-draws-fifty-done = Ничья. А в игре с часами проигрывает тот, у кого вышло время, но против одинокого короля это ничья.

## CuChess: New to chess: Notation

lesson-notation-title = Запись ходов
lesson-notation-summary = Читай и записывай ходы
lesson-notation-squares-goal = На длинных гранях вертикали идут от a до l, а горизонтали — от 1 до 6. Нажми на b1, потом на h4, потом на k6.
lesson-notation-squares-wrong = Ищи букву под развёрткой, а цифру — сбоку.
lesson-notation-squares-hint = Вертикали j, k и l — в левой части развёртки.
lesson-notation-squares-done = Белые пешки начинают на горизонтали 1, а чёрные — на горизонтали 6.
lesson-notation-bases-goal = На базе белых вертикали x, y и z, а на базе чёрных — s, t и u. Нажми на y2 и s3.
lesson-notation-bases-wrong = На обеих базах горизонталь 3 прилегает к грани a–c.
lesson-notation-bases-hint = Одно поле пусто, а на другом стоит ладья.
lesson-notation-bases-done = Ферзи начинают на y3 и t3, а короли — на y1 и t1.
lesson-notation-read-goal = Ход пишут так: английская буква фигуры, её поле, чёрточка и новое поле. Сыграй Nx1-k2.
lesson-notation-read-wrong = N — это конь. Сначала пишут его поле, потом — куда он идёт.
lesson-notation-read-hint = Буквы английские: K — король, Q — ферзь, R — ладья, B — слон, N — конь.
lesson-notation-read-done = Знак x вместо чёрточки — взятие, + — шах, а # — мат.
lesson-notation-write-goal = У пешки буквы нет. Введи латинскими буквами ход, который показывает стрелка, и нажми Enter.
lesson-notation-write-wrong = Букву и цифру каждого поля смотри на краю доски.
lesson-notation-write-hint = Введи e1-e3.
lesson-notation-write-done = Подойдёт и краткая запись, e3. Вводить ходы можно в любой партии.
lesson-notation-promotion-goal = При превращении в конце пишут = и букву новой фигуры. Введи ход по стрелке с превращением в ферзя.
lesson-notation-promotion-wrong = Назови оба поля, потом добавь = и английскую букву ферзя.
lesson-notation-promotion-hint = Введи b6-t3=Q.
lesson-notation-promotion-done = Теперь ты можешь записать партию, сыгранную на настоящем наборе.
lesson-notation-set-up-goal = В правильной позиции у сторон по одному королю, на базах нет пешек, а тот, кто ждёт хода, не стоит под шахом. Нажми на фишку, которая всё портит.
lesson-notation-set-up-wrong = Эта может там стоять.
lesson-notation-set-up-hint = Посмотри на базы.
lesson-notation-set-up-done = В остальном можно всё: позиция не обязана получаться из начальной.

## CuChess: New to chess: First ideas

lesson-ideas-title = Первые идеи
lesson-ideas-summary = Центр — это пояс
lesson-ideas-band-goal = Центр здесь — не четыре поля, а пояс: горизонтали 3 и 4 вокруг всей доски. Займи его часть пешкой.
lesson-ideas-band-wrong = Этот ход не доходит до горизонтали 3.
lesson-ideas-band-hint = Подойдёт любой двойной шаг.
lesson-ideas-band-done = Все длинные грани одинаково близки к центру.
lesson-ideas-develop-goal = Пока фигуры сидят на базе, от них мало толку. Выведи одну.
lesson-ideas-develop-wrong = Конь может выпрыгнуть сразу.
lesson-ideas-develop-hint = Оба коня свободны.
lesson-ideas-develop-done = Ладьи, слоны и ферзь ждут, пока пешки освободят дорогу.
lesson-ideas-behind-goal = То, что на развёртке далеко, может оказаться рядом. Выиграй фигуру.
lesson-ideas-behind-wrong = Одна из чёрных фигур не защищена, и твоя ладья на неё нападает.
lesson-ideas-behind-hint = Иди по горизонтали 3 через ребро 1.
lesson-ideas-behind-done = Перед каждым ходом заглядывай за разрезанные рёбра.
lesson-ideas-danger-goal = На твоего ферзя напали с обратной стороны. Уведи его на поле, где его никто не возьмёт.
lesson-ideas-danger-hint = Слон h5 нападает на него через ребро 1, а слона защищает пешка.
lesson-ideas-danger-done = В партии это помогут заметить «Показывать угрозы» и «Тренер» в меню «Вид».
lesson-ideas-opposite-goal = Ни одна фигура не бьёт противоположную грань. Поставь ладью на грань напротив ферзя.
lesson-ideas-opposite-wrong = Ферзь на грани a–c, значит, напротив — грань g–i.
lesson-ideas-opposite-hint = Иди вправо по горизонтали 2.
lesson-ideas-opposite-done = Ферзю нужен целый ход, чтобы только подобраться к ней.
lesson-ideas-fork-goal = Конь у ребра бьёт сразу две грани.
lesson-ideas-fork-step-1 = Напади одним прыжком на короля и ферзя.
lesson-ideas-fork-step-2 = Королю пришлось отойти. Бери ферзя.
lesson-ideas-fork-wrong = Твой конь может выиграть ферзя.
lesson-ideas-fork-hint = С какого поля один прыжок и до b5, и до e4?
lesson-ideas-fork-done = Вилки, связки и сквозные удары действуют и через ребро.
lesson-ideas-shuffled-goal = В варианте «Случайные базы» белые фигуры стоят на базе как угодно, а чёрные — зеркально. Нажми на чёрного короля: он стоит зеркально твоему.
lesson-ideas-shuffled-wrong = Король синий, с золотой звездой.
lesson-ideas-shuffled-hint = Твой король стоит в центре своей базы.
lesson-ideas-shuffled-done = В окне «Новая партия» есть и этот вариант, и домашнее правило 50 ходов как в шахматах.

## CuChess: New to chess: A guided game

lesson-game-title = Учебная партия
lesson-game-summary = От первого хода до мата
lesson-game-opening-goal = Сыграй партию за белых, ход за ходом.
lesson-game-opening-step-1 = Открой дорогу ферзю: двинь пешку b1 на два поля.
lesson-game-opening-step-2 = Чёрные делают то же. Займи место и на соседней грани: с d1 на d3.
lesson-game-opening-step-3 = Поле d1 освободилось. Выведи туда слона с z2, через ребро 6.
lesson-game-opening-step-4 = Теперь конь: прыгни с z3 на e2.
lesson-game-opening-wrong = В этой партии ход другой.
lesson-game-opening-hint = Возьми названную фигуру, и появятся её точки.
lesson-game-opening-done = У обеих сторон есть часть пояса и фигуры в игре.
lesson-game-middle-goal = Та же партия продолжается.
lesson-game-middle-step-1 = Выведи ферзя с базы на b1.
lesson-game-middle-step-2 = Чёрная пешка напала на пешку b3, но её защищает твой ферзь. Выведи второго коня, с x1 на k2.
lesson-game-middle-step-3 = Чёрные взяли твою пешку. Бери в ответ ферзём.
lesson-game-middle-wrong = В этой партии ход другой.
lesson-game-middle-hint = Возьми названную фигуру, и появятся её точки.
lesson-game-middle-done = Пешка за пешку, и твой ферзь стоит в центре.
lesson-game-mate-goal = Прошло много ходов, и чёрный король сошёл со своей базы.
lesson-game-mate-step-1 = Отрежь ему путь: поставь ладью на y3, откуда она держит всю вертикаль b.
lesson-game-mate-step-2 = Чёрным надо было бежать за ребро, пока можно. Поставь мат ферзём.
lesson-game-mate-wrong = Ладье нужна одна вертикаль, а ферзю — другая.
lesson-game-mate-hint = Ладье — вертикаль b, а ферзю — вертикаль c.
lesson-game-mate-done = Ферзь даёт шах, ладья не пускает вбок, а с грани королю не уйти. Теперь можно играть.

## CuChess: I know chess

course-from-chess-title = Я знаю шахматы
course-from-chess-summary = Только отличия от шахмат, в десяти упражнениях. Потом можно играть.

## CuChess: I know chess: What differs

lesson-from-chess-title = В чём отличия
lesson-from-chess-summary = Рёбра, углы, шах
lesson-from-chess-solid-goal = Доска — это поверхность двух соединённых кубов. Здесь она развёрнута. Сверни её, а потом разверни снова.
lesson-from-chess-solid-hint = Рёбра с одним номером сомкнутся.
lesson-from-chess-solid-done = Каждое войско начинает на своём торце, базе, за кольцом из двенадцати пешек.
lesson-from-chess-edges-goal = Фигуры ходят как в шахматах и идут прямо через ребро. Горизонтали опоясывают доску, а вертикали ведут на базы.
lesson-from-chess-edges-hint = Выйди через ребро 1, потом иди вниз по вертикали.
lesson-from-chess-edges-done = Когда фигура в руке, бледные поля показывают грани, которые на самом деле лежат рядом.
lesson-from-chess-one-edge-goal = За ход можно пересечь только одно ребро. Даже ферзю нужно два хода, чтобы дойти до этой звезды.
lesson-from-chess-one-edge-hint = Остановись на грани между ними.
lesson-from-chess-one-edge-done = Поэтому ни одна фигура не бьёт противоположную грань.
lesson-from-chess-corner-goal = Через угол доски диагонали не проходят. Проведи слона вокруг этого угла на соседнее поле.
lesson-from-chess-corner-hint = Иди через базу.
lesson-from-chess-corner-done = По пути слон сменил цвет полей. Здесь ему доступно любое поле.
lesson-from-chess-pawn-goal = Пешки бьют и через рёбра. Превращаются они на чужой базе, на шаг дальше горизонтали 6. Собери звёзды.
lesson-from-chess-pawn-hint = Вертикаль j — соседка вертикали i через ребро 1.
lesson-from-chess-pawn-done = Двойной шаг и взятие на проходе — как в шахматах.
lesson-from-chess-face-rule-goal = Одно новое правило: под шахом король не может уйти со своей грани. Нажми на все поля, куда может пойти твой король.
lesson-from-chess-face-rule-hint = Вертикаль d — на другой грани. И не забудь про пешку.
lesson-from-chess-face-rule-done = Без шаха он свободно ходит через рёбра. Под шахом это стены.
lesson-from-chess-mate-goal = Поэтому мат легко поставить и посреди доски. Поставь мат в один ход.
lesson-from-chess-mate-hint = Одна ладья уже держит вертикаль e.
lesson-from-chess-mate-done = Ширина грани — всего три поля, так что король всегда у стены.
lesson-from-chess-no-capture-goal = Под шахом король не может даже взять напавшую фигуру, если она за ребром. Поставь мат в один ход.
lesson-from-chess-no-capture-hint = На соседней грани ферзю не нужна защита.
lesson-from-chess-no-capture-done = Ферзь без защиты ставит мат, стоя вплотную к королю.
lesson-from-chess-spot-goal = Нападение из-за ребра легко не заметить. Чёрные напали на одну из твоих фигур: нажми на неё.
lesson-from-chess-spot-hint = Проследи каждую линию чёрных через разрезанные рёбра.
lesson-from-chess-spot-done = Перед каждым ходом заглядывай за ребро 1 и на базы.
lesson-from-chess-king-headline = Укрой короля
lesson-from-chess-king-goal = Рокировки нет. Вместо неё компьютер почти всегда ставит короля в центр базы. Сделай так же.
lesson-from-chess-king-wrong = Король — фигура с крестом, в самом низу.
lesson-from-chess-king-hint = Один шаг вверх с y1.
lesson-from-chess-king-done = И последнее: пятьдесят ходов считают, только когда не осталось пешек. Теперь можно играть.

## CuChess: Seeing round an edge

course-edges-title = Взгляд за ребро
course-edges-summary = Партии проигрывают из-за ударов с другой грани. Научись их видеть, а потом обгони часы.

## CuChess: Seeing round an edge: What is attacked?

lesson-attacked-title = Кто под боем?
lesson-attacked-summary = Найди, кто в опасности
lesson-attacked-row-goal = Горизонталь не кончается на краю развёртки. Нажми на белую фигуру, на которую напала ладья.
lesson-attacked-row-hint = Иди по горизонтали ладьи вправо, через ребро 1.
lesson-attacked-row-done = Что уходит вправо, возвращается слева на той же горизонтали.
lesson-attacked-diagonal-goal = Диагональ тоже идёт через разрезанное ребро. Нажми на фигуру, на которую напал слон.
lesson-attacked-diagonal-hint = Каждый шаг вправо — это и шаг вверх или вниз, даже на ребре.
lesson-attacked-diagonal-done = На ребре считай горизонтали: диагональ никогда не идёт ровно вбок.
lesson-attacked-jump-goal = Конь может прыгнуть через разрезанное ребро. Нажми на фигуру, на которую он напал.
lesson-attacked-jump-hint = Отсчитай две вертикали вправо: i, потом j.
lesson-attacked-jump-done = С вертикали h или i коню уже недалеко до левого края.
lesson-attacked-home-goal = На базе не спрятаться: в неё ведут все вертикали. Нажми на фигуру, на которую напала ладья.
lesson-attacked-home-hint = Бледные дуги показывают, где входит вертикаль e.
lesson-attacked-home-done = Вертикаль с боковой части развёртки идёт по горизонтали базы.
lesson-attacked-far-base-goal = Ладья на базе смотрит вдоль четырёх вертикалей. Нажми на фигуру, на которую она напала.
lesson-attacked-far-base-hint = Выйди с базы в каждую из четырёх сторон.
lesson-attacked-far-base-done = С s2 она видит вертикали a, e, i и k.
lesson-attacked-limit-goal = Нападение, как и ход, пересекает только одно ребро. Нажми на фигуру, на которую ферзь и правда напал.
lesson-attacked-limit-hint = Его горизонталь — ловушка: посчитай рёбра. Потом проверь диагонали.
lesson-attacked-limit-done = Ладья стоит на его горизонтали, но на противоположной грани.
lesson-attacked-two-goal = Две твои фигуры под боем. Нажми на обе.
lesson-attacked-two-hint = Проверь чёрные фигуры по одной и проследи каждую линию до конца.
lesson-attacked-two-done = Начинай с нападающих: так меньше линий для проверки.

## CuChess: Seeing round an edge: From where?

lesson-attackers-title = Откуда?
lesson-attackers-summary = Найди, кто напал
lesson-attackers-row-goal = Твой конь под боем. Обе ладьи стоят на его горизонтали, но взять его может только одна. Нажми на неё.
lesson-attackers-row-hint = Посчитай рёбра в обе стороны.
lesson-attackers-row-done = Ладья, которая кажется дальше, на самом деле ближе.
lesson-attackers-base-goal = Какая ладья напала на твоего ферзя в центре базы?
lesson-attackers-base-hint = Посмотри от ферзя во все стороны, будто он ладья.
lesson-attackers-base-done = Центр базы лежит на вертикалях b, e, h и k.
lesson-attackers-knight-goal = Какой конь напал на твоего слона?
lesson-attackers-knight-hint = Представь коня на месте слона. Куда он мог бы прыгнуть?
lesson-attackers-knight-done = Удар действует в обе стороны, поэтому можно смотреть от своей фигуры.
lesson-attackers-blocked-goal = Фигура на пути закрывает от удара на любой грани. Нажми на фигуру, которая напала на твоего ферзя.
lesson-attackers-blocked-hint = У одной из ладей путь свободен.
lesson-attackers-blocked-done = Вторую ладью не пускает твоя пешка.
lesson-attackers-corner-goal = Углы обманчивы. Нажми на единственную фигуру, которая напала на твою ладью.
lesson-attackers-corner-hint = Диагональ не соединяет поля одного угла.
lesson-attackers-corner-done = Оба слона стоят рядом с ладьёй, и ни один не может её взять.
lesson-attackers-two-goal = На твоего ферзя напали две фигуры. Нажми на обе.
lesson-attackers-two-hint = Посмотри вдоль его вертикали, горизонтали и диагоналей.
lesson-attackers-two-done = Одна напала с базы, а другая — с соседней грани.

## CuChess: Seeing round an edge: Which square is safe?

lesson-safe-title = Какое поле безопасно?
lesson-safe-summary = Сначала смотри, потом ходи
lesson-safe-knight-goal = Твой конь может прыгнуть в любой кружок. Нажми на тот, где его не возьмут.
lesson-safe-knight-hint = Проверь каждый кружок: не бьёт ли его ладья, а потом слон.
lesson-safe-knight-done = Прежде чем отпустить фигуру, проверь, кто бьёт новое поле.
lesson-safe-pawns-goal = Чёрные пешки бьют вниз наискосок. Нажми на безопасный кружок для своего слона.
lesson-safe-pawns-hint = Пешка у ребра бьёт и соседнюю грань.
lesson-safe-pawns-done = Пешка на вертикали j бьёт поле на вертикали i.
lesson-safe-base-rook-goal = Кажется, что чёрная ладья далеко. Нажми на единственный кружок, который она не бьёт.
lesson-safe-base-rook-hint = Вертикаль t выходит с базы в обе стороны.
lesson-safe-base-rook-done = С одной базы нельзя напасть на другую: между ними два ребра.
lesson-safe-opposite-goal = Нажми на кружок, где чёрный ферзь не сможет взять твоего.
lesson-safe-opposite-hint = До одной грани ему не достать.
lesson-safe-opposite-done = На противоположной грани он никогда не страшен.
lesson-safe-run-goal = На твою ладью напали по горизонтали. Нажми на кружок, где она в безопасности.
lesson-safe-run-hint = Можно остаться на горизонтали, если уйти подальше.
lesson-safe-run-done = За вторым ребром та же горизонталь безопасна.
lesson-safe-home-goal = Две ладьи целятся в твою базу с боков. Нажми на безопасный кружок для своего ферзя.
lesson-safe-home-hint = Проследи обе вертикали через базу.
lesson-safe-home-done = Теперь открой «Тренировку на время» в списке уроков.

## CuChess: Tactics

course-tactics-title = Тактика
course-tactics-summary = Короткие приёмы, которые выигрывают материал: шахматные, но через ребро, и те, что есть только на этой доске.

## CuChess: Tactics: Hanging pieces

lesson-hanging-title = Висячие фигуры
lesson-hanging-summary = Бери то, что без защиты
lesson-hanging-headline = Выиграй фигуру
lesson-hanging-edge-goal = Фигуру без защиты называют висячей. Твоя ладья напала на две фигуры: возьми ту, что висит.
lesson-hanging-edge-hint = Пройди по горизонтали 4 в обе стороны и поищи защитников.
lesson-hanging-edge-done = За конём стояла пешка, а за слоном — никого.
lesson-hanging-base-goal = Фигура может висеть и на своей базе. Возьми её.
lesson-hanging-base-hint = Пройди по вертикали ладьи до самого конца.
lesson-hanging-base-done = Открытая вертикаль ведёт прямо в дом соперника.
lesson-hanging-false-guard-goal = Одна из чёрных фигур только кажется защищённой. Возьми её.
lesson-hanging-false-guard-hint = Сколько рёбер между чёрной ладьёй и конём?
lesson-hanging-false-guard-done = Защитник на противоположной грани — не защитник.
lesson-hanging-hidden-guard-goal = Твой ферзь напал на две фигуры. У одной есть незаметный защитник. Возьми другую.
lesson-hanging-hidden-guard-hint = Прежде чем брать, загляни за ребро 1.
lesson-hanging-hidden-guard-done = Ладья защищала коня с обратной стороны.

## CuChess: Tactics: The fork

lesson-fork-title = Вилка
lesson-fork-summary = Напади сразу на двоих
lesson-fork-headline = Найди вилку
lesson-fork-knight-goal = Вилка — это нападение сразу на две фигуры, и спастись может только одна. Сделай вилку королю и ладье.
lesson-fork-knight-step-2 = Теперь забирай добычу.
lesson-fork-knight-hint = На развёртке они в разных концах, а на объёмной доске — рядом.
lesson-fork-knight-done = Вилка с шахом не оставляет времени спасти вторую фигуру.
lesson-fork-bishop-goal = Слон в середине грани достаёт до обеих соседних. Сделай вилку королю и ладье.
lesson-fork-bishop-step-2 = Теперь забирай добычу.
lesson-fork-bishop-hint = Где сходятся диагонали от короля и от ладьи?
lesson-fork-bishop-done = Они стояли на противоположных гранях и не могли помочь друг другу.
lesson-fork-pawn-goal = Вилку может сделать даже пешка. Напади на обоих коней.
lesson-fork-pawn-step-2 = Теперь забирай добычу.
lesson-fork-pawn-wrong = Один конь всё ещё под боем.
lesson-fork-pawn-hint = Между конями только одна вертикаль.
lesson-fork-pawn-done = Конь за пешку — отличный размен.
lesson-fork-rook-goal = Ладья на базе бьёт сразу четыре вертикали. Сделай вилку королю и коню.
lesson-fork-rook-step-2 = Теперь забирай добычу.
lesson-fork-rook-hint = Вертикали b и e пересекаются в центре каждой базы.
lesson-fork-rook-done = Центр базы — лучшее поле для ладьи.

## CuChess: Tactics: The pin

lesson-pin-title = Связка
lesson-pin-summary = Фигура, которой не уйти
lesson-pin-headline = Используй связку
lesson-pin-rook-goal = Фигура, которая закрывает короля, связана: отойти ей нельзя. Свяжи ферзя с защищённого поля.
lesson-pin-rook-step-2 = Теперь забирай добычу.
lesson-pin-rook-wrong = Бери ферзя, пока можно.
lesson-pin-rook-hint = Ферзь и король стоят на одной горизонтали.
lesson-pin-rook-done = Ферзь гораздо дороже ладьи.
lesson-pin-bishop-goal = Связка действует через ребро. Свяжи ладью слоном.
lesson-pin-bishop-step-2 = Теперь забирай добычу.
lesson-pin-bishop-hint = Иди по диагонали от короля через ладью и дальше, через ребро 1.
lesson-pin-bishop-done = Здесь ладья стоит почти двух слонов.
lesson-pin-pile-on-goal = Конь связан твоей ладьёй, но его защищает пешка. Напади на него ещё раз, чем-нибудь дешёвым.
lesson-pin-pile-on-step-2 = Теперь забирай добычу.
lesson-pin-pile-on-hint = Связанной фигуре не убежать от пешки.
lesson-pin-pile-on-done = Сначала свяжи, потом напади ещё раз.
lesson-pin-no-guard-goal = Связанная фигура никого не защищает. Найди фигуру, чей защитник связан, и возьми её.
lesson-pin-no-guard-hint = Вертикаль e ведёт на поле чёрного короля.
lesson-pin-no-guard-done = Конь не может взять в ответ: он открыл бы своего короля.

## CuChess: Tactics: The skewer

lesson-skewer-title = Сквозной удар
lesson-skewer-summary = Дай шах и бери за королём
lesson-skewer-headline = Найди сквозной удар
lesson-skewer-column-goal = Сквозной удар — это шах королю, за которым стоит фигура. Король отходит, и ты её берёшь. Выиграй так ладью.
lesson-skewer-column-step-2 = Теперь забирай добычу.
lesson-skewer-column-hint = Вертикаль h идёт через ребро 4 и дальше по середине базы чёрных.
lesson-skewer-column-done = Казалось, ладья далеко от короля, а она стояла прямо за ним.
lesson-skewer-row-goal = Нанеси сквозной удар по королю и ферзю.
lesson-skewer-row-step-2 = Теперь забирай добычу.
lesson-skewer-row-hint = Король должен быть впереди, а ферзь — за ним.
lesson-skewer-row-done = Горизонталь 4 продолжается через ребро 1.
lesson-skewer-bishop-goal = Нанеси сквозной удар по королю и ферзю по диагонали.
lesson-skewer-bishop-step-2 = Теперь забирай добычу.
lesson-skewer-bishop-hint = Хватит маленького шага влево.
lesson-skewer-bishop-done = Под шахом король не мог пересечь ребро, чтобы защитить ферзя.
lesson-skewer-base-goal = Твоя ладья может нанести сквозной удар по королю и ферзю, не уходя с базы.
lesson-skewer-base-step-2 = Теперь забирай добычу.
lesson-skewer-base-hint = Какая горизонталь твоей базы ведёт на вертикаль e?
lesson-skewer-base-done = Один шаг по базе открывает ладье две новые вертикали.

## CuChess: Tactics: The discovery

lesson-discovery-title = Вскрытое нападение
lesson-discovery-summary = Один ход, два удара
lesson-discovery-headline = Вскрой нападение
lesson-discovery-check-goal = Когда твой конь отойдёт, ладья за ним даст шах. Воспользуйся этим и напади на ферзя.
lesson-discovery-check-step-2 = Теперь забирай добычу.
lesson-discovery-check-hint = Найди поле в одном прыжке от ферзя.
lesson-discovery-check-done = Это вскрытый шах. Чёрные не успели спасти ферзя.
lesson-discovery-attack-goal = Твой слон стоит между твоей ладьёй и чёрным ферзём. Отойди им с шахом.
lesson-discovery-attack-step-2 = Теперь забирай добычу.
lesson-discovery-attack-hint = Шах нужно дать с другой стороны ребра 1.
lesson-discovery-attack-done = Фигура своим ходом создаёт одну угрозу и открывает другую.
lesson-discovery-pawn-goal = Вскрытый шах можно дать и ходом пешки. Пусть она при этом на кого-нибудь нападёт.
lesson-discovery-pawn-step-2 = Теперь забирай добычу.
lesson-discovery-pawn-hint = Один шаг или два?
lesson-discovery-pawn-done = Один маленький шаг — и два нападения.
lesson-discovery-double-headline = Дай двойной шах
lesson-discovery-double-goal = При двойном шахе нельзя ни взять обе фигуры, ни закрыться от них: королю надо уходить. Поставь мат в один ход.
lesson-discovery-double-hint = Дай шах конём, и ладья тоже даст шах.
lesson-discovery-double-done = Чёрные напали на твою ладью, но это уже неважно.

## CuChess: Tactics: Trapped pieces

lesson-trapped-title = Ловля фигуры
lesson-trapped-summary = Напади, когда некуда бежать
lesson-trapped-headline = Поймай фигуру
lesson-trapped-bishop-goal = Фигура без безопасных полей гибнет, как только на неё нападут. Напади на слона пешкой.
lesson-trapped-bishop-step-2 = Теперь забирай добычу.
lesson-trapped-bishop-wrong = Охоться за слоном.
lesson-trapped-bishop-hint = Пешки бьют через ребро 1.
lesson-trapped-bishop-done = Путь назад закрыли его же пешки, а остальные поля были у тебя под боем.
lesson-trapped-rook-goal = Чёрную ладью заперли свои же пешки. Напади на неё своей пешкой.
lesson-trapped-rook-wrong = Охоться за ладьёй.
lesson-trapped-rook-hint = Оставь пешку, которая бьёт i3.
lesson-trapped-rook-done = Ладье остаётся только отдать себя за пешку.
lesson-trapped-knight-goal = У коня на угловом поле всего шесть прыжков. Напади так, чтобы ни один его не спас.
lesson-trapped-knight-step-2 = Теперь забирай добычу.
lesson-trapped-knight-wrong = Бери коня.
lesson-trapped-knight-hint = Четыре поля заняты чёрными фигурами, а остальные бьёт одна твоя пешка.
lesson-trapped-knight-done = Держи своих коней подальше от углов.

## CuChess: Tactics: Deflection

lesson-deflection-title = Отвлечение
lesson-deflection-summary = Избавься от защитника
lesson-deflection-headline = Избавься от защитника
lesson-deflection-take-goal = Твоя ладья напала на слона, но его защищает конь. Сначала возьми защитника.
lesson-deflection-take-step-2 = Теперь забирай добычу.
lesson-deflection-take-hint = Диагональ твоего слона ведёт на соседнюю грань.
lesson-deflection-take-done = Одна фигура отдана, а две взяты.
lesson-deflection-chase-goal = Конь защищает слона. Прогони его.
lesson-deflection-chase-step-2 = Теперь забирай добычу.
lesson-deflection-chase-wrong = Слон остался без защиты.
lesson-deflection-chase-hint = Напади на коня чем-нибудь подешевле.
lesson-deflection-chase-done = Конь мог спасти себя или слона, но не обоих.
lesson-deflection-overload-goal = У чёрной ладьи два дела: она защищает коня и слона. Отвлеки её от одного из них.
lesson-deflection-overload-step-2 = Теперь забирай добычу.
lesson-deflection-overload-hint = Начни с равного размена.
lesson-deflection-overload-done = Это отвлечение: ладье пришлось брать в ответ, и она ушла с поста.
lesson-deflection-king-goal = Король защищает свою ладью с соседней грани. Отгони его от неё.
lesson-deflection-king-step-2 = Теперь забирай добычу.
lesson-deflection-king-hint = Шах по вертикали уведёт его не в ту сторону.
lesson-deflection-king-done = Под шахом он не мог пересечь ребро, чтобы остаться рядом с ней.

## CuChess: Tactics: Tricks of the solid

lesson-solid-tricks-title = Хитрости этой доски
lesson-solid-tricks-summary = В шахматах такого нет
lesson-solid-tricks-no-recapture-headline = Выиграй фигуру
lesson-solid-tricks-no-recapture-goal = Король защищает коня из-за ребра. Но под шахом король остаётся на своей грани.
lesson-solid-tricks-no-recapture-hint = Возьми его с шахом.
lesson-solid-tricks-no-recapture-done = Брать в ответ король не может, так что конь достался даром.
lesson-solid-tricks-bold-pawn-headline = Найди вилку
lesson-solid-tricks-bold-pawn-goal = Фигуре, которая даёт шах из-за ребра, защита не нужна. Сделай вилку королю и ладье.
lesson-solid-tricks-bold-pawn-step-2 = Теперь забирай добычу.
lesson-solid-tricks-bold-pawn-hint = Хватит самой маленькой фигуры.
lesson-solid-tricks-bold-pawn-done = На плоской доске король просто взял бы пешку.
lesson-solid-tricks-false-pin-headline = Выиграй фигуру
lesson-solid-tricks-false-pin-goal = Кажется, что твой конь связан по горизонтали 3. Посчитай рёбра и выиграй фигуру.
lesson-solid-tricks-false-pin-hint = Твой король стоит на грани напротив ладьи.
lesson-solid-tricks-false-pin-done = Связка, как и ход, не пересекает два ребра.
lesson-solid-tricks-base-mate-goal = На базе всего три горизонтали, и ладьи могут держать их с длинных граней. Поставь мат в один ход.
lesson-solid-tricks-base-mate-hint = Одна ладья уже держит горизонталь 2 на базе. Какие вертикали ведут на горизонталь 1?
lesson-solid-tricks-base-mate-done = Ладьи даже не подошли к нему.

## CuChess: The opening

course-openings-title = Дебют
course-openings-summary = Теории дебютов пока нет. Эти советы взяты примерно из 300 партий, которые компьютер сыграл сам с собой.

## CuChess: The opening: First moves

lesson-first-moves-title = Первые ходы
lesson-first-moves-summary = Привычки компьютера
lesson-first-moves-king-headline = Укрой короля
lesson-first-moves-king-goal = Под шахом король остаётся на своей грани. Поставь своего на то поле базы, где ему просторнее всего.
lesson-first-moves-king-wrong = Пойди королём, но не уводи его с базы.
lesson-first-moves-king-hint = Только у одного поля базы все восемь соседей лежат на ней.
lesson-first-moves-king-done = В девяти партиях из десяти компьютер делает это рано, а потом держит короля дома.
lesson-first-moves-shield-headline = Найди четыре щита
lesson-first-moves-shield-goal = Через центр твоей базы идут четыре вертикали. Нажми на четыре пешки, которые прикрывают там короля.
lesson-first-moves-shield-wrong = Вертикаль этой пешки проходит мимо короля.
lesson-first-moves-shield-hint = Посмотри от короля во все стороны, будто он ладья.
lesson-first-moves-shield-done = Это средние пешки каждой грани. Обычно компьютер дольше всего оставляет их дома.
lesson-first-moves-path-goal = Твой ферзь заперт. Пойди пешкой так, чтобы он мог выйти с базы.
lesson-first-moves-path-wrong = Пойди пешкой, которая мешает ферзю.
lesson-first-moves-path-hint = Он смотрит на три пешки: на одну прямо и на две по диагонали.
lesson-first-moves-path-done = Пешки a1 и c1 выпускают ферзя и не ломают щит короля.
lesson-first-moves-queen-goal = В шахматах ферзь выжидает. Здесь он может ускользнуть за любое ребро, так что выводи его рано.
lesson-first-moves-queen-wrong = Выведи ферзя с базы на безопасное поле.
lesson-first-moves-queen-hint = Используй поле, которое освободила пешка.
lesson-first-moves-queen-done = Обычно компьютер выводит ферзя примерно на 7-м ходу.
lesson-first-moves-knight-goal = Следом идут кони, и пешки им не мешают. Выведи одного с базы.
lesson-first-moves-knight-wrong = Выведи коня с базы на безопасное поле.
lesson-first-moves-knight-hint = Оба коня стоят в углах базы.
lesson-first-moves-knight-done = Компьютер любит средние поля горизонтали 2, особенно e2 и k2.
lesson-first-moves-bishop-goal = Слоны выходят с базы по диагонали, поэтому ход пешкой прямо перед ними не поможет.
lesson-first-moves-bishop-step-1 = Пойди пешкой, которая освободит слона z2.
lesson-first-moves-bishop-step-2 = Теперь выведи слона.
lesson-first-moves-bishop-wrong = Сначала пешка, потом слон.
lesson-first-moves-bishop-hint = Вертикаль e ведёт на z2. Диагонали оттуда идут на соседние с ней вертикали.
lesson-first-moves-bishop-done = Ладьи выходят последними: в первые десять ходов компьютер выводит их редко.

## CuChess: The opening: Early dangers

lesson-early-dangers-title = Ранние опасности
lesson-early-dangers-summary = Ферзи и их набеги
lesson-early-dangers-raid-headline = Накажи за набег
lesson-early-dangers-raid-goal = Около половины ранних взятий идёт через ребро. Чёрный ферзь об этом забыл.
lesson-early-dangers-raid-wrong = Посмотри, кто нападает на ферзя.
lesson-early-dangers-raid-hint = Какие твои фигуры стоят рядом с вертикалью j?
lesson-early-dangers-raid-done = Ранний ферзь силён, но должен смотреть по сторонам.
lesson-early-dangers-threat-goal = После каждого хода чёрных спроси себя, на что они напали. Нажми на фигуру, которая теперь в опасности.
lesson-early-dangers-threat-hint = Пешка, которая пошла, бьёт по обе стороны от своей вертикали.
lesson-early-dangers-threat-done = Тихий ход на одном краю развёртки оказался угрозой на другом.
lesson-early-dangers-retreat-goal = Чёрная пешка напала на твоего ферзя. Пойди так, чтобы чёрные ничего не могли взять.
lesson-early-dangers-retreat-hint = Держись подальше от пешек и коня.
lesson-early-dangers-retreat-done = Ничего не потеряно, и ферзь по-прежнему в игре.

## CuChess: Endings

course-endings-title = Окончания
course-endings-summary = Доведи выигранную партию до победы. Чёрные защищаются идеально. Годится любой ход, который сохраняет выигрыш.

## CuChess: Endings: King and queen

lesson-queen-ending-title = Король и ферзь
lesson-queen-ending-summary = Хватит десяти ходов
lesson-queen-ending-base-goal = Чёрный король на своей базе, а твой рядом. Шахи не дадут ему уйти. Играй до мата.
lesson-queen-ending-base-hint = Дай шах по горизонтали базы с поля, до которого ему не достать.
lesson-queen-ending-base-done = База — самая маленькая грань, и мат на ней ставить проще всего.
lesson-queen-ending-wall-goal = В одиночку ферзь не поставит мат этому королю. Оттесни его к краю грани и подведи своего короля.
lesson-queen-ending-wall-hint = Держи поля за ребром, чтобы он не ускользнул. Оставь ему один ход, иначе будет пат.
lesson-queen-ending-wall-done = Ферзь отрезает путь, а король приходит на помощь.
lesson-queen-ending-far-goal = Теперь с самого начала, когда твой король далеко. Играй до мата.
lesson-queen-ending-far-hint = Сначала запри его ферзём на одной грани. Потом веди туда своего короля через свою базу.
lesson-queen-ending-far-done = Отрезать, подойти, поставить мат: так выигрывают в любой позиции.

## CuChess: Endings: King and rook

lesson-rook-ending-title = Король и ладья
lesson-rook-ending-summary = Победа требует терпения
lesson-rook-ending-fence-goal = Чёрный король может убежать на вертикаль l. Закрой эту дверь ладьёй, а потом поставь мат.
lesson-rook-ending-fence-hint = Ладья держит вертикаль на соседней грани. Потом короли должны встать друг напротив друга.
lesson-rook-ending-fence-done = Ладья стоит за пределами грани, а теснит твой король.
lesson-rook-ending-wait-goal = Для мата нужен шах, когда короли стоят друг напротив друга. Иногда для этого нужен выжидательный ход.
lesson-rook-ending-wait-hint = Поставь ладью на вертикаль l. Если короли стоят не так, пойди ею по этой вертикали.
lesson-rook-ending-wait-done = Ладья может выждать, а одинокий король — нет.
lesson-rook-ending-drive-goal = Загони короля к короткому краю грани и поставь там мат.
lesson-rook-ending-drive-hint = Держи ладьёй вертикаль l, а своего короля — по другую сторону от чужого.
lesson-rook-ending-drive-done = С одной стороны ладья, с другой король — и идти ему некуда.
lesson-rook-ending-base-goal = Чёрный король побежит со своей базы. Догони его и поставь мат.
lesson-rook-ending-base-hint = Отнимай ладьёй горизонтали, а своего короля держи в шаге или двух позади.
lesson-rook-ending-base-done = Это самый трудный из простых матов.

## CuChess: Endings: King and pawn

lesson-pawn-ending-title = Король и пешка
lesson-pawn-ending-summary = Проведи её или догони
lesson-pawn-ending-run-goal = Твой король слишком далеко, чтобы помочь, так что это гонка. Преврати пешку.
lesson-pawn-ending-run-hint = На ход королём нет времени.
lesson-pawn-ending-run-done = Прежде чем бежать, сосчитай шаги до базы: и пешки, и чужого короля.
lesson-pawn-ending-escort-goal = В шахматах это была бы ничья. Здесь король не может остановить защищённую пешку. Преврати её.
lesson-pawn-ending-escort-hint = Шагни вбок и веди короля рядом с пешкой.
lesson-pawn-ending-escort-done = Король рядом со своей пешкой всегда побеждает одинокого короля.
lesson-pawn-ending-corner-goal = Пешка, которая превращается на угловом поле, тоже выигрывает. Преврати её.
lesson-pawn-ending-corner-hint = Защищай пешку и занимай королём поля рядом с её путём.
lesson-pawn-ending-corner-done = На этой доске нет ладейных пешек: у каждой вертикали две стороны.
lesson-pawn-ending-guard-goal = На этот раз, если побежать, пешка погибнет. Найди единственный ход к победе, а потом преврати пешку.
lesson-pawn-ending-guard-hint = Твой король должен подойти к пешке не позже чёрного.
lesson-pawn-ending-guard-done = Сначала защити её, и спешить будет некуда.
lesson-pawn-ending-catch-goal = Теперь защищаешься ты. Стоять перед пешкой здесь бесполезно: выиграй её, пока не подошёл её король.
lesson-pawn-ending-catch-hint = Иди к полю перед пешкой.
lesson-pawn-ending-catch-done = Одинокий король делает ничью, забрав пешку.
lesson-pawn-ending-catch-round-goal = К ничьей ведёт только один ход. Догони пешку.
lesson-pawn-ending-catch-round-hint = Иди к ребру 1 и не пускай чёрного короля на свой путь.
lesson-pawn-ending-catch-round-done = Короткий путь шёл с обратной стороны.

## CuBar: First steps

course-first-steps-title = Первые шаги
course-first-steps-summary = Следи за рукой. Читать почти не нужно.

## CuBar: First steps: Rows

lesson-cubar-rows-title = Ряды
lesson-cubar-rows-summary = Три или четыре в ряд
lesson-cubar-rows-three-goal = Поставь фишку на каждую звезду.
lesson-cubar-rows-three-wrong = Ставь фишки на звёзды.
lesson-cubar-rows-three-hint = Нажми, куда показывает рука.
lesson-cubar-rows-three-done = Три фишки — это ряд!
lesson-cubar-rows-column-goal = Сделай ряд из трёх где хочешь.
lesson-cubar-rows-column-hint = Нажми на три лунки подряд.
lesson-cubar-rows-column-done = Ряд идёт вбок или вверх!
lesson-cubar-rows-rack-goal = Возьми жёлтые и закрой звёзды.
lesson-cubar-rows-rack-wrong = Ставь жёлтые фишки на звёзды.
lesson-cubar-rows-rack-hint = Сначала нажми на жёлтые фишки.
lesson-cubar-rows-rack-done = Ты умеешь выбирать цвет!
lesson-cubar-rows-choose-goal = Сделай ряд из трёх одинаковых.
lesson-cubar-rows-choose-hint = Посчитай фишки каждого цвета.
lesson-cubar-rows-choose-done = Синих было три!
lesson-cubar-rows-four-goal = Сделай один ряд из всех четырёх.
lesson-cubar-rows-four-wrong = Поставь все четыре фишки.
lesson-cubar-rows-four-hint = Иди дальше, за линию.
lesson-cubar-rows-four-done = В ряду может быть и четыре!

## CuBar: First steps: Oops!

lesson-cubar-take-back-title = Ой!
lesson-cubar-take-back-summary = Сними фишку
lesson-cubar-take-back-place-goal = Теперь поставь её на звезду.
lesson-cubar-take-back-place-wrong = Ставь фишки на звёзды.
lesson-cubar-take-back-place-hint = Нажми, куда показывает рука.
lesson-cubar-take-back-place-done = Ошибку всегда можно исправить!
lesson-cubar-take-back-colour-goal = Поставь туда зелёную фишку.
lesson-cubar-take-back-colour-wrong = Ставь зелёные фишки на звёзды.
lesson-cubar-take-back-colour-hint = Сначала нажми на зелёную фишку.
lesson-cubar-take-back-colour-done = Весь ряд одного цвета!

## CuBar: First steps: Round the cube

lesson-cubar-edges-title = Вокруг куба
lesson-cubar-edges-summary = Ряды идут через рёбра
lesson-cubar-edges-fold-goal = Сверни доску в куб.
lesson-cubar-edges-fold-hint = Нажми зелёную кнопку.
lesson-cubar-edges-fold-done = Из креста вышел куб!
lesson-cubar-edges-side-goal = Поставь фишку на каждую звезду.
lesson-cubar-edges-side-wrong = Ставь фишки на звёзды.
lesson-cubar-edges-side-hint = Одна звезда далеко слева.
lesson-cubar-edges-side-done = Ряд идёт вокруг куба!
lesson-cubar-edges-top-goal = Иди по звёздам через верх.
lesson-cubar-edges-top-wrong = Ставь фишки на звёзды.
lesson-cubar-edges-top-hint = Одна звезда на самом верху.
lesson-cubar-edges-top-done = Ряды идут и через верх!

## CuBar: First steps: Adding on

lesson-cubar-adding-title = Добавляем
lesson-cubar-adding-summary = Хватит и одной фишки
lesson-cubar-adding-one-goal = Сделай красный ряд длиннее.
lesson-cubar-adding-one-hint = Поставь фишку на галочку.
lesson-cubar-adding-one-done = Добавлять можно к любому ряду!
lesson-cubar-adding-two-goal = Добавь две свои фишки к старой.
lesson-cubar-adding-two-wrong = Поставь обе свои фишки.
lesson-cubar-adding-two-hint = Строй вверх от жёлтого ряда.
lesson-cubar-adding-two-done = Одна фишка стоит в двух рядах!
lesson-cubar-adding-match-goal = Найди фишку для этого ряда.
lesson-cubar-adding-match-hint = Возьми синюю и найди галочку.
lesson-cubar-adding-match-done = Синяя — к синим!
lesson-cubar-adding-gap-goal = Заполни пропуск, и выйдет ряд.
lesson-cubar-adding-gap-hint = Посмотри между двумя рядами.
lesson-cubar-adding-gap-done = Твоя фишка соединила две другие!
lesson-cubar-adding-diagonal-goal = Сделай прямой ряд, а не косой.
lesson-cubar-adding-diagonal-hint = Две фишки уже стоят в линию.
lesson-cubar-adding-diagonal-done = Годятся только прямые ряды!

## CuBar: First steps: Your first game

lesson-cubar-first-game-title = Твоя первая игра
lesson-cubar-first-game-summary = Сыграй до конца и победи
lesson-cubar-first-game-start-goal = Выложи все фишки раньше всех.
lesson-cubar-first-game-start-step-1 = Начни с красного ряда.
lesson-cubar-first-game-start-step-2 = Поставь зелёную фишку на звезду.
lesson-cubar-first-game-start-wrong = Ставь фишки на звёзды.
lesson-cubar-first-game-start-hint = Нажми, куда показывает рука.
lesson-cubar-first-game-start-done = Сопернику пришлось тянуть фишку!
lesson-cubar-first-game-middle-goal = Игра продолжается.
lesson-cubar-first-game-middle-step-1 = Ставить нечего, тяни фишку.
lesson-cubar-first-game-middle-step-2 = Добавь две свои к синей.
lesson-cubar-first-game-middle-wrong = Ставь фишки на звёзды.
lesson-cubar-first-game-middle-hint = Нажми, куда показывает рука.
lesson-cubar-first-game-middle-done = Осталось всего две фишки!
lesson-cubar-first-game-win-goal = Закончи игру.
lesson-cubar-first-game-win-step-1 = Тяни (в партии фишку дадут сразу).
lesson-cubar-first-game-win-step-2 = Поставь последние фишки и победи.
lesson-cubar-first-game-win-wrong = Поставь все свои фишки.
lesson-cubar-first-game-win-hint = Три жёлтые фишки — это ряд.
lesson-cubar-first-game-win-done = Фишек нет — твоя победа!

## CuBar: All the rules

course-all-rules-title = Все правила
course-all-rules-summary = Предел в четыре фишки, большие ходы, мешок и два пути к победе.

## CuBar: All the rules: Never five

lesson-cubar-limit-title = Пять нельзя
lesson-cubar-limit-summary = Четыре — это предел
lesson-cubar-limit-full-goal = Ряд не может быть длиннее четырёх. Один из этих рядов полон: добавь свою фишку к другому.
lesson-cubar-limit-full-hint = Посчитай фишки в каждом ряду.
lesson-cubar-limit-full-done = Теперь оба ряда закрыты.
lesson-cubar-limit-gap-goal = Заполнять пропуск тоже нельзя, если выйдет пять. Попробуй лунку в кружке, а потом найди подходящее место.
lesson-cubar-limit-gap-hint = Добавь фишку к паре с внешнего конца.
lesson-cubar-limit-gap-done = Предел действует и через рёбра.
lesson-cubar-limit-colours-goal = Предел считают только для одного цвета. Поставь зелёные на звёзды, сразу за красным рядом.
lesson-cubar-limit-colours-wrong = Поставь этот ряд на звёзды.
lesson-cubar-limit-colours-hint = Разные цвета могут стоять вплотную.
lesson-cubar-limit-colours-done = Если хочешь, в окне «Новая партия» есть домашнее правило, по которому считают фишки любого цвета.

## CuBar: All the rules: Big turns

lesson-cubar-turns-title = Большие ходы
lesson-cubar-turns-summary = Несколько рядов сразу
lesson-cubar-turns-two-colours-goal = В одном ходе может быть много шагов любыми цветами. Поставь четыре фишки и только потом закончи ход.
lesson-cubar-turns-two-colours-hint = Выложи красный ряд, потом возьми жёлтую и добавь к её ряду.
lesson-cubar-turns-two-colours-done = Заканчивай ход, только когда всё готово.
lesson-cubar-turns-cross-goal = Можно строить и от фишек, которые только что поставлены. Поставь все пять синих.
lesson-cubar-turns-cross-hint = Пять в линию — слишком много. Сделай крест, букву Т или Г.
lesson-cubar-turns-cross-done = У двух рядов из трёх одна общая фишка.
lesson-cubar-turns-most-goal = Поставь как можно больше фишек. Поместятся шесть.
lesson-cubar-turns-most-hint = Сначала красные, потом зелёные.
lesson-cubar-turns-most-done = Часто способов бывает несколько.

## CuBar: All the rules: Drawing

lesson-cubar-drawing-title = Мешок
lesson-cubar-drawing-summary = Когда нечего ставить
lesson-cubar-drawing-draw-goal = Игроков от двух до четырёх, у каждого по семь скрытых фишек. Если ставить нечего, тянут из мешка. Сейчас так и есть: нажми «Тянуть».
lesson-cubar-drawing-draw-hint = Кнопка «Тянуть» — рядом с твоим запасом.
lesson-cubar-drawing-draw-done = Тебе досталась синяя фишка, и ход окончен. Другие видят, что ты тянешь фишку, но не видят какую.
lesson-cubar-drawing-must-goal = Если есть что поставить, нужно ставить. Нажми «Тянуть» и убедись, а потом сделай ход.
lesson-cubar-drawing-must-hint = У зелёного ряда есть место с обоих концов.
lesson-cubar-drawing-must-done = Домашнее правило в окне «Новая партия» разрешает тянуть когда угодно.
lesson-cubar-drawing-wait-goal = Вытянутая фишка ждёт твоего следующего хода.
lesson-cubar-drawing-wait-step-1 = Двух жёлтых фишек мало. Нажми «Тянуть».
lesson-cubar-drawing-wait-step-2 = Тебе досталась жёлтая, а соперник поставил синие. Теперь выложи свой ряд.
lesson-cubar-drawing-wait-hint = Сначала тяни. Тогда у тебя будет три.
lesson-cubar-drawing-wait-done = Твой запас пуст, и это победа.
lesson-cubar-drawing-pass-goal = К концу партии мешок может опустеть. Если тогда нечего ставить, ты пасуешь. Нажми «Пас».
lesson-cubar-drawing-pass-hint = Кнопка «Пас» — рядом с твоим запасом.
lesson-cubar-drawing-pass-done = Ход переходит к следующему игроку.

## CuBar: All the rules: Winning

lesson-cubar-winning-title = Победа
lesson-cubar-winning-summary = Два способа победить
lesson-cubar-winning-out-goal = Побеждает тот, у кого раньше всех кончатся фишки. Победи этим ходом.
lesson-cubar-winning-out-hint = Добавь красную к её ряду. Две синие могут пересечь синий ряд.
lesson-cubar-winning-out-done = Это называется «выложить всё». В реванше все сдвигаются на одно место, и начинает другой игрок.
lesson-cubar-winning-room-goal = Победи этим ходом. Осторожно: один цвет может помешать другому.
lesson-cubar-winning-room-hint = На d2 подходят оба цвета, но красной больше некуда встать.
lesson-cubar-winning-room-done = Сначала ставь фишку, у которой меньше всего мест.
lesson-cubar-winning-blocked-goal = Если мешок пуст и никто не может ставить, побеждает тот, у кого меньше фишек. У вас с соперником по три: поставь одну и победи.
lesson-cubar-winning-blocked-hint = Попробуй каждый цвет: галочка покажет, куда он подходит.
lesson-cubar-winning-blocked-done = Теперь никто не может ставить, а у тебя две фишки против трёх.
lesson-cubar-winning-shared-goal = В тупике победу делят все, у кого меньше всего фишек. Оставь себе две, как у соперника.
lesson-cubar-winning-shared-hint = Попробуй каждый цвет: галочка покажет, куда он подходит.
lesson-cubar-winning-shared-done = По две фишки у каждого: победа общая.

## CuBar: Strategy

course-strategy-title = Стратегия
course-strategy-summary = Находи места, которых другие не видят, и не оставляй их сопернику.

## CuBar: Strategy: Hidden places

lesson-cubar-hidden-places-title = Скрытые места
lesson-cubar-hidden-places-summary = Пропуски за ребром
lesson-cubar-hidden-places-side-goal = Даже между двумя полными рядами может быть пропуск. Найди его и победи.
lesson-cubar-hidden-places-side-hint = Два зелёных ряда ближе, чем кажется.
lesson-cubar-hidden-places-side-done = Прежде чем тянуть, загляни за разрезанные рёбра.
lesson-cubar-hidden-places-top-goal = Твоя последняя фишка подходит в пропуск, который разорвала развёртка. Победи.
lesson-cubar-hidden-places-top-hint = Сверни доску и посмотри сверху.
lesson-cubar-hidden-places-top-done = Верхняя и нижняя грани касаются всех четырёх боковых.
lesson-cubar-hidden-places-three-goal = Три одиночные фишки, и некоторым нужна одна и та же лунка. Поставь все.
lesson-cubar-hidden-places-three-hint = Посчитай места для каждого цвета и начни с того, у которого их меньше.
lesson-cubar-hidden-places-three-done = Каждая фишка заняла место, без которого следующая могла обойтись.

## CuBar: Strategy: Thinking ahead

lesson-cubar-ahead-title = Думай наперёд
lesson-cubar-ahead-summary = Что ты даёшь сопернику
lesson-cubar-ahead-close-goal = Здесь видно последнюю фишку соперника: она синяя. Выложи ряд, к которому её нельзя добавить.
lesson-cubar-ahead-close-hint = В ряду из трёх есть место ещё для одной.
lesson-cubar-ahead-close-done = Ряд из четырёх ничего не даёт одиночной фишке.
lesson-cubar-ahead-block-goal = Последняя фишка соперника красная, а у красного ряда открыт один конец. Закрой его.
lesson-cubar-ahead-block-hint = Проведи свой зелёный ряд через d2.
lesson-cubar-ahead-block-done = Ряд другого цвета — это стена.
lesson-cubar-ahead-hold-goal = Что-то поставить нужно, но не обязательно всё. У соперника две красные фишки: не дай им места.
lesson-cubar-ahead-hold-hint = Любая красная фишка на кубе — начало ряда для ещё двух.
lesson-cubar-ahead-hold-done = Первый ряд каждого цвета помогает всем.

## CuBar: Strategy: Blocking

lesson-cubar-blocking-title = Преграды
lesson-cubar-blocking-summary = Не дай сопернику победить
lesson-cubar-blocking-fill-goal = Последняя фишка соперника жёлтая, а жёлтый ряд открыт с обоих концов. Закрой оба сразу.
lesson-cubar-blocking-fill-hint = Ряд не может быть длиннее четырёх.
lesson-cubar-blocking-fill-done = Четвёртая фишка закрывает ряд с обоих концов.
lesson-cubar-blocking-end-goal = Твоя зелёная фишка подходит к любому концу короткого ряда. Один из них даст место сопернику. Выбери другой.
lesson-cubar-blocking-end-hint = Не встанет ли твоя фишка через лунку от другой зелёной?
lesson-cubar-blocking-end-done = Две фишки с одной лункой между ними зовут третью.
lesson-cubar-blocking-walls-goal = Последняя фишка соперника красная, а у тебя красных нет. Закрой оба конца красного ряда.
lesson-cubar-blocking-walls-hint = Ты можешь выложить два ряда, а у красного ряда два конца.
lesson-cubar-blocking-walls-done = Эти ряды всё равно нужно выложить, так пусть они мешают сопернику.
lesson-cubar-blocking-weakest-goal = Соперник вот-вот поставит обе фишки. Всё не закрыть, но помешать победе можно.
lesson-cubar-blocking-weakest-hint = У какого цвета соперника только одно место?
lesson-cubar-blocking-weakest-done = Закрывай цвет, у которого меньше всего мест.

## CuBar: Strategy: Reading your rival

lesson-cubar-reading-title = Разгадай соперника
lesson-cubar-reading-summary = О чём говорит мешок
lesson-cubar-reading-draw-headline = Какого цвета нет?
lesson-cubar-reading-draw-goal = Сопернику только что пришлось тянуть, значит, одного цвета у него точно не было. Нажми на все фишки этого цвета.
lesson-cubar-reading-draw-wrong = Для одиночной фишки этого цвета места не было, так что она может быть у соперника.
lesson-cubar-reading-draw-hint = Кто может ставить, тот обязан. В каком ряду есть место для одиночной фишки?
lesson-cubar-reading-draw-done = Красной может быть только вытянутая фишка. В партии такие вещи за тебя помнит «Счётчик».
lesson-cubar-reading-count-headline = Куда подойдёт красная?
lesson-cubar-reading-count-goal = У соперника осталась одна фишка. Перед своим ходом нажми на все лунки, куда она подойдёт, если она красная.
lesson-cubar-reading-count-wrong = Там красная фишка не попадёт в ряд из трёх или четырёх.
lesson-cubar-reading-count-hint = Оба красных ряда полны, так что ищи пропуски.
lesson-cubar-reading-count-done = Эти лунки и нужно занять. Теперь тебе по плечу самый сильный соперник.
